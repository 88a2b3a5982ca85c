#include "widgets/lab/tabledialog.h"
#include "core/lab/sheet.h"
#include "tests/window/app.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>

using namespace framewise;
using namespace framewise::test;

class TableDialogTest : public TestCase
{
    Q_OBJECT

    /// With no bytes, it edits the measurements on screen.
    static QDialog* openOver(App& app, const QByteArray& bytes = {})
    {
        const auto take = [&app](const RealData& data) { app.workspace.edits.setData(data); };
        const Measurables program = measurablesIn(app.workspace);
        if (bytes.isEmpty())
            editTable(&app.window, app.workspace, program, app.session.data(), take);
        else
            openTable(&app.window, app.workspace, program, bytes, "lab.csv", take);
        return app.find<QDialog>("table.dialog");
    }

    /// A tab and a line break stand for their keys.
    static void typeKeys(App& app, const QString& text)
    {
        for (const QChar letter : text) {
            if (letter == u'\t' || letter == u'\n')
                app.press(letter == u'\t' ? "Tab" : "Return");
            else
                app.type(letter);
            QCoreApplication::processEvents();
        }
    }

    static void retypeBox(App& app, const QString& name, const QString& text)
    {
        app.find(name)->setFocus();
        app.press("Ctrl+A");
        typeKeys(app, text + '\t');
    }

    static void pick(App& app, const QString& name, const QString& text)
    {
        auto* choice = app.find<QComboBox>(name);
        QVERIFY(choice->findText(text) >= 0);
        choice->showPopup();
        choice->view()->setCurrentIndex(choice->model()->index(choice->findText(text), 0));
        QTest::keyClick(choice->view(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static void paste(App& app, const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        app.press("Ctrl+V");
    }

    static Points pointsIn(const App& app)
    {
        return app.session.data().pointsOf(app.session.data().matches.at(0));
    }

private slots:
    void aUsualFileNeedsOnlyEnter()
    {
        App app("cannon", 0, {1024, 768});
        QDialog* dialog = openOver(app, "Time (s);y (cm)\n0;0\n0,5;250\n");
        QVERIFY(dialog->width() <= 1024 && dialog->height() <= 768);
        QVERIFY(!app.find("table.question")->isVisible() && !app.find("table.run")->isVisible());
        typeKeys(app, "\n");
        QCOMPARE(app.session.data().matches.at(0).variable.text(), "y");
        QCOMPARE(pointsIn(app).values, (std::vector<double>{0, 2.5}));

        QTRY_VERIFY(!app.find("table.dialog"));
        const RealData before = app.session.data();
        openOver(app);
        typeKeys(app, "\n");
        QVERIFY(app.session.data() == before);
    }

    void thePreviewShowsTheNumbersThatWillBeUsed()
    {
        App app("cannon");
        openOver(app, "t (s),y (cm)\n1,50\n2,250\n");
        const auto cell = [&app](int row, int column) {
            return app.find<QTableView>("table.grid")->model()->index(row, column).data().toString();
        };
        QCOMPARE(cell(1, 0), "2");
        const QImage upright = app.find("table.graph")->grab().toImage();
        app.click("table.flip1");
        QVERIFY(app.find("table.graph")->grab().toImage() != upright);
        retypeBox(app, "table.zero1", "50");
        retypeBox(app, "table.start", "0.5");
        QCOMPARE((QStringList{cell(0, 1), cell(1, 0), cell(1, 1)}),
                 (QStringList{"50 → 0", "2 → 1.5", "250 → -2"}));
    }

    void asksTrimsAndFlips()
    {
        App app("cannon");
        QDialog* dialog =
            openOver(app, "t Run #1;p Run #1;t Run #2;p Run "
                          "#2\n0;1;0;1,000\n1;1;100;2,000\n;;200;3,000\n;;300;4,000\n;;400;5,000\n");
        VERIFY_CONTAINS(app.text("table.question"), "unit of “t”");
        pick(app, "table.run", "Run #2");
        pick(app, "table.decimal", "“1,000” has no decimals");
        pick(app, "table.key", "Time, in milliseconds");
        pick(app, "table.use1", "x");
        QWidget* graph = app.find("table.graph");
        App::drag(graph, {16, 60}, {graph->width() / 4.0, 60});
        retypeBox(app, "table.to", "0,3");
        retypeBox(app, "table.zero1", "5000");
        QTest::mouseClick(app.find("table.flip1"), Qt::LeftButton, {},
                          {8, app.find("table.flip1")->height() / 2});
        QTest::keyClick(dialog, Qt::Key_Return);
        QCOMPARE(app.session.data().matches.at(0).variable.text(), "x");
        QCOMPARE(pointsIn(app).values, (std::vector<double>{3000, 2000, 1000}));
        QCOMPARE(pointsIn(app).times[0], 0.0);
        QCOMPARE(pointsIn(app).times[2], 0.2);
    }

    void takesTypedAndPastedCells()
    {
        App app("pendulum");
        QDialog* dialog = openOver(app);
        const QAbstractItemModelTester tester(app.find<QTableView>("table.grid")->model());
        typeKeys(app, "\n");
        VERIFY_CONTAINS(app.text("table.remarks"), "no points yet");
        typeKeys(app, "25\t1s\t");
        VERIFY_CONTAINS(app.text("table.remarks"), "“1s” is not a number");
        typeKeys(app, "1,01\t");
        app.press("Esc");
        paste(app, "64\t1.6\r\n100\tlong\r\n");
        VERIFY_CONTAINS(app.text("table.remarks"), "Nothing was pasted");
        paste(app, "64\t1.6\r\n100\t2\r\n");
        retypeBox(app, "table.name0", "L (cm)");
        retypeBox(app, "table.name1", "T (s)");
        pick(app, "table.key", "Start value: length");

        QTest::keyClick(dialog, Qt::Key_Escape);
        QTest::keyClick(app.find<QMessageBox>(), Qt::Key_Return);
        QTRY_VERIFY(!app.find<QMessageBox>());
        QVERIFY(dialog->isVisible());
        QTest::keyClick(dialog, Qt::Key_Return);
        QCOMPARE(app.session.data().against, "length");
        QCOMPARE(csvOf(*app.session.data().readings), "L,T (s)\n0.25,1.01\n0.64,1.6\n1,2\n");
    }

    void takesAWholePastedTableAndRefusesWords()
    {
        App app("cannon");
        openOver(app);
        paste(app, "x (m)\tt (s)\n1\t0\n2\t0.5\n");
        typeKeys(app, "\n");
        QCOMPARE(csvOf(*app.session.data().readings), "t (s),x (m)\n0,1\n0.5,2\n");
        QTRY_VERIFY(!app.find("table.dialog"));
        QVERIFY(!openOver(app, "Only words"));
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "lab.csv: There are no rows of numbers");
    }

    void becomesTheLessonsInTheEditor()
    {
        App app("cannon");
        app.workspace.author.begin();
        openOver(app, "t (s),y (m)\n0,0\n0.5,2.5\n");
        typeKeys(app, "\n");
        const auto button = [&app]() -> QWidget* {
            for (QPushButton* one : app.window.findChildren<QPushButton*>()) {
                if (one->isVisible() && one->text() == u"Put these measurements in the lesson")
                    return one;
            }
            return nullptr;
        };
        QTRY_VERIFY(button());
        QTest::mouseClick(button(), Qt::LeftButton);
        QVERIFY(!app.session.ownData());
        VERIFY_CONTAINS(app.session.lesson().fileText, "table = '''\nt (s),y (m)\n0,0\n0.5,2.5\n'''");
        app.workspace.edits.undo();
        app.workspace.edits.undo();
        QVERIFY(!app.session.lesson().data.readings);
        QCOMPARE(pointsIn(app).values[1], 2.5);
    }
};

FRAMEWISE_TEST(TableDialogTest)
#include "tabledialogtest.moc"
