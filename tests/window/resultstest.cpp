#include "core/authoring/stepedits.h"
#include "core/lesson/loader.h"
#include "tests/window/app.h"
#include "widgets/tools/resultsdialog.h"
#include "widgets/tools/resultsview.h"

#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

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
