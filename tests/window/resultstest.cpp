#include "core/authoring/stepedits.h"
#include "core/lesson/loader.h"
#include "tests/window/app.h"
#include "widgets/tools/resultsdialog.h"
#include "widgets/tools/resultsview.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

using namespace framewise;
using namespace framewise::test;

class ResultsTest : public TestCase
{
    Q_OBJECT
private slots:
    void isChosenInADialogAndFollowsTheCode()
    {
        App app("cannon");
        app.workspace.commands[Command::Results]->trigger();
        auto* dialog = app.find<ResultsDialog>();
        QVERIFY(dialog);
        app.find<QSpinBox>("results.runs")->setValue(201);
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(dialog->isVisible());
        app.find<QSpinBox>("results.runs")->setValue(3);
        app.find<QComboBox>("results.of")->setEditText("x");
        QTest::keyClick(dialog, Qt::Key_Return);
        const ResultsView& view = *app.find<ResultsView>();
        QTRY_COMPARE(view.table().reasons.size(), 3);
        COMPARE_NEAR(view.table().up.values[1], 20 * 20 / 9.81, 1e-9);

        app.workspace.edits.setValues({{"speed", 10.0}}, Edits::From::Start);
        QTRY_COMPARE(view.table().reasons.size(), 3);
        COMPARE_NEAR(view.table().up.values[1], 10 * 10 / 9.81, 1e-9);
        view.copy();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "angle (°)\tx (m)\n0\t0\n45\t10");
    }

    void suggestsThePeriodOfWhatSwings_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("varied");
        QTest::addColumn<QString>("measure");
        QTest::newRow("pendulum") << "pendulum" << "length" << "period(angle)";
        QTest::newRow("spring") << "spring" << "k" << "period(x)";
        QTest::newRow("force") << "force" << "force" << "x";
    }
    void suggestsThePeriodOfWhatSwings()
    {
        QFETCH(QString, id);
        App app(id);
        app.workspace.commands[Command::Results]->trigger();
        QTest::keyClick(app.find<ResultsDialog>(), Qt::Key_Return);
        const SweepPlan plan = app.workspace.view.view().results.value_or(SweepPlan());
        QTEST(plan.variable, "varied");
        QTEST(plan.measure, "measure");
    }

    void typedTimingsGetALineOfTheirOwn()
    {
        App app("lab-pendulum");
        app.workspace.edits.setValues({{"angle", 1.0}}, Edits::From::Start);
        SweepPlan plan{"length", 0.2, 1.2, 3, "period(angle)", 300, Derived::Plain, Derived::Square, true};
        app.workspace.view.showResults(plan);
        const ResultsView& view = *app.find<ResultsView>();
        QTRY_COMPARE(view.table().runs, 3);

        // These have T² = 9 L exactly.
        app.click("results.measurements");
        auto* grid = app.find<QTableView>("table.grid");
        QVERIFY(grid);
        QCOMPARE(grid->model()->headerData(0, Qt::Horizontal).toString(), "length (m)");
        QCOMPARE(grid->model()->headerData(1, Qt::Horizontal).toString(), "T (s)");
        QGuiApplication::clipboard()->setText("0.25\t1.5\n");
        QTest::keySequence(grid, QKeySequence::Paste);
        QTest::keyClick(grid, Qt::Key_Down);
        for (const char key : std::string("1\t3\r")) {
            QTest::keyClick(grid->window()->focusWidget(), key);
            QCoreApplication::processEvents();
        }
        QCOMPARE(grid->currentIndex(), grid->model()->index(2, 0));
        QTest::mouseClick(grid->window()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
        QTRY_COMPARE(view.table().reasons.size(), 5);
        VERIFY_CONTAINS(app.text("results.equation"), "Program: T² = 4.024 s²/m × length");
        VERIFY_CONTAINS(app.text("results.equation"), "Measured: T² = 9 s²/m × length");
        view.copy();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(),
                        "Source\tlength (m)\tT (s)\tT² (s²)\nProgram\t0.2\t");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Measured\t1\t3\t9\n");

        // Periods are not shown among speeds, and are still there afterwards.
        app.workspace.view.showResults({"length", 0.2, 1.2, 3, "most(v)"});
        QTRY_COMPARE(view.table().runs, 3);
        QVERIFY(!view.table().hasOwnRows());
        plan.up = Derived::Reciprocal;
        app.workspace.view.showResults(plan);
        QTRY_COMPARE(view.table().runs, 3);
        QCOMPARE(view.table().up.values.back(), 1 / 3.0);

        const QTemporaryDir folder;
        app.saveWith(Command::SaveAs, folder.filePath("mine.toml"));
        app.workspace.commands[Command::Undo]->trigger();
        QTRY_VERIFY(!view.table().hasOwnRows());
        App again(folder.filePath("mine.toml"));
        again.workspace.view.showResults(plan);
        QTRY_COMPARE(again.find<ResultsView>()->table().reasons.size(), 5);
    }

    void measurementsAreInTheTablesUnits()
    {
        const RealData data{
            .readings = std::make_shared<Readings>(Readings{{}, {"L", "cm", {50}}, {{"T", "ms", {1400}}}}),
            .matches = {Match()},
            .against = "length"};
        const ResultsTable table =
            resultsTable(*loadLesson("lab-pendulum"), {}, {"length", 0.2, 1.2, 3, "period(angle)"}, {}, data);
        QCOMPARE(table.across.values.at(0), 0.5);
        QCOMPARE(table.up.values.at(0), 1.4);
    }

    void staysWhenItsStepIsLeft()
    {
        App app("lab-pendulum", 0, {390, 664});
        app.workspace.guide.goTo(app.session.lesson().indexOf(app.session.lesson().step("table")));
        QVERIFY(app.settle());
        const ResultsView& view = *app.find<ResultsView>();
        // On a phone the panes take turns, and the step is about this one.
        QVERIFY(view.isVisible());
        app.press("F4");
        QVERIFY(!app.workspace.guide.active() && view.isVisible());
        QTRY_COMPARE(view.table().reasons.size(), 6);
    }

    void aLongUnitFitsItsHeading()
    {
        App app("gravity");
        app.workspace.view.showResults(
            {.variable = "gravity", .from = 1, .to = 2, .runs = 2, .measure = "x", .frames = 5});
        QTRY_COMPARE(app.find<ResultsView>()->table().reasons.size(), 2);
        const QHeaderView& header = *app.find<ResultsView>()->findChild<QTableView*>()->horizontalHeader();
        QTRY_VERIFY(header.sectionSize(1) > header.fontMetrics().horizontalAdvance("(px/frame²)"));
    }

    void waitsForAStepsAnswer()
    {
        const QTemporaryDir folder;
        const QString path = put(
            folder, "results.toml",
            "format = 6\ntitle = 'Steady'\n"
            "script = '''\nvx = 1\nx = 0\nfunction update()\n x = x + vx\nend\n'''\n"
            "[[steps]]\nid = 'ask'\ncaption = 'Look.'\ntools = ['results']\n"
            "results = { vary = 'vx', from = 1, to = 3, runs = 3, measure = 'x', frames = 10, fit = true }\n"
            "question = { kind = 'number', prompt = 'Where?', answer = 'x', until = { frame = 10 } }\n");
        App app(path);
        if (!app.workspace.guide.active())
            app.press("F4");
        QTRY_VERIFY(app.session.ceiling());
        app.settle();
        const ResultsView& view = *app.find<ResultsView>();
        QVERIFY(view.table().columns.isEmpty());
        VERIFY_CONTAINS(app.text("results.note"), "hidden");
        for (int press = 0; press < 3 && app.session.ceiling(); ++press)
            app.press("PgDown");
        QTRY_COMPARE(view.table().up.values, (Column{10, 20, 30}));
        VERIFY_CONTAINS(app.text("results.equation"), "x = 10 frame × vx");

        const LessonPointer lesson = loadLesson(path);
        LessonText file(lesson->fileText);
        file.remove({"steps", 0, "results"});
        setStepView(file, *lesson, 0, {.view = app.workspace.view.view()});
        QVERIFY(loadLesson(put(folder, "again.toml", file.text().toUtf8()))->steps[0].view.results ==
                lesson->steps[0].view.results);
    }
};

FRAMEWISE_TEST(ResultsTest)
#include "resultstest.moc"
