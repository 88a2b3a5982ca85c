#include "tests/window/app.h"
#include "widgets/code/codeview.h"
#include "widgets/controls/numberbox.h"
#include "widgets/graphs/graphview.h"
#include "widgets/tools/differencetable.h"
#include "widgets/tools/tracetable.h"
#include "widgets/tools/variabletable.h"

#include <QAbstractItemModelTester>
#include <QClipboard>

using namespace framewise;
using namespace framewise::test;

/// Reading graphs, changing code, comparing runs and meeting goals.
class StudentTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void askingWhyAtTheJumpLandsOnTheLineThatTurnsVy()
    {
        App app("gravity", 80);
        auto* graphs = app.find<GraphView>();
        QTest::mouseDClick(graphs, Qt::LeftButton, {}, graphs->rows()[1]->pointOf(65, 0).toPoint());
        QCOMPARE(app.cursor().frame, 65);
        QCOMPARE(app.statement(), "vy = -vy * bounce");
        // The working's numbers are links: the second is bounce.
        app.find("code.working")->findChild<QLabel*>()->setFocus();
        app.press("Tab Tab Return");
        QTRY_COMPARE(app.statement(), "bounce = 0.8");
        QCOMPARE(app.cursor().frame, 0);
    }

    void movingGravityGainsHeightAgainstTheGhost()
    {
        App app("gravity", 52);
        app.find<NumberBox>("control.bounce")->setFocus();
        app.press("Ctrl+A 1 Return");
        app.click(Command::Pin);
        app.retype("vy = vy + gravity", "");
        app.retype("y = y + vy", "y = y + vy\nvy = vy + gravity");
        QVERIFY(app.settle());
        QCOMPARE(app.cursor(), Cursor{52});
        QCOMPARE(390 - app.value("y"), 351.0);
        const Column& ghost = app.session.column(Formula("y"), Session::Which::Pinned);
        QCOMPARE(390 - *std::min_element(ghost.begin() + 25, ghost.end()), 300.0);
        QCOMPARE(app.find<DifferenceTable>()->model()->index(0, 1).data().toString(), "vy = vy + gravity");
        app.click(Command::Parting);
        QCOMPARE(app.cursor().frame, 1);
        QCOMPARE(app.statement(), "y = y + vy");
    }

    void fixingTheStickyWallMeetsItsGoal()
    {
        App app("bug-sticky-wall");
        const QString status = "goal." + app.session.lesson().goals[0].id;
        QTRY_VERIFY(app.text(status).startsWith("✗ After 30 frames"));
        QCOMPARE(app.text("clinic.hint"), "");
        app.click("clinic.next-hint");
        QCOMPARE(app.text("clinic.hint"), "Hint 1: " + app.session.lesson().hints[0]);
        app.retype("wall then", "wall then\nx = wall");
        QTRY_COMPARE(app.text(status), "★ Goal met. Well done!");
    }

    void brokenCodeKeepsTheLastGoodRun()
    {
        App app("gravity", 24);
        app.retype("y = y + vy", "y += vy");
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.text("notice.text"), "Line 16: Lua has no +=");
        VERIFY_CONTAINS(app.text("notice.text"), "still show the code from before");
        app.press("Ctrl+Return");
        QTRY_VERIFY(!app.workspace.player.playing());
        VERIFY_CONTAINS(app.text("toast"), "cannot be played");
        QCOMPARE(app.value("y"), 390.0);
        QVERIFY(app.find<CodeView>()->marks().results.isEmpty());
        app.retype("y += vy", "y = y + vz");
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.text("notice.text"), "“vz” has no value");
        QCOMPARE(app.cursor(), Cursor{24});
        app.press("Esc");
        QCOMPARE(app.statement(), "y = y + vz");
        app.press("Ctrl+E");
        app.click(Command::Revert);
        QCOMPARE(app.find<CodeView>()->text(), app.session.lesson().script.text);
        app.press("Ctrl+Z");
        VERIFY_CONTAINS(app.find<CodeView>()->text(), "y + vz");
    }

    void anInputMethodsPreviewIsNotCode()
    {
        App app("gravity");
        app.press("Ctrl+E Ctrl+End");
        app.type("-- caf");
        const auto compose = [&app](const QString& committed, const QString& preview) {
            QInputMethodEvent event(preview, {});
            event.setCommitString(committed);
            QCoreApplication::sendEvent(app.find<CodeView>(), &event);
            app.settle();
        };
        compose({}, "´");
        QVERIFY(app.find<CodeView>()->text().endsWith("caf´") && app.session.recipe().script.endsWith("caf"));
        compose("é", "^");
        QVERIFY(app.find<CodeView>()->text().endsWith("café^") &&
                app.session.recipe().script.endsWith("café"));
        app.press("Ctrl+E");
        QVERIFY(app.find<CodeView>()->text().endsWith("café") &&
                app.session.recipe().script.endsWith("café"));
    }

    void pastedAndComposedLinesEndAsTypedOnesDo()
    {
        App app("gravity");
        app.press("Ctrl+E Ctrl+End");
        QGuiApplication::clipboard()->setText("a = 1\r\nb = 2\r");
        app.press("Ctrl+V");
        for (const char* text : {"c = 3\r\nif c then", "\r", "d = math.flo"}) {
            QInputMethodEvent event;
            event.setCommitString(text);
            QCoreApplication::sendEvent(app.find<CodeView>(), &event);
        }
        app.press("Tab");
        VERIFY_CONTAINS(app.find<CodeView>()->text(), "a = 1\nb = 2\nc = 3\nif c then\n  d = math.floor");
    }

    void aCallTipOutlastsThePanesMoving()
    {
        App app("gravity");
        app.press("Ctrl+E Ctrl+End");
        app.type("a = math.floor(");
        auto* code = app.find<CodeView>();
        QVERIFY(code->isCallTipActive());
        app.workspace.view.show(Pane::Graphs, false);
        QVERIFY(!code->isCallTipActive());
        QTRY_VERIFY(code->isCallTipActive());
    }

    void completesNamesInANewScript()
    {
        App app("gravity");
        app.press("Ctrl+N Ctrl+End");
        app.window.move(-5000, 0);
        app.type("w = math.pi\n"); // Off the screen, there is nowhere to put the list.
        app.window.move(0, 0);
        app.type("z = math.flo");
        app.press("Tab");
        app.type("(2.5)");
        QVERIFY(app.settle());
        QCOMPARE(app.value("z"), 2.0);
    }

    void breakpointsAndConditionsWorkBothWays()
    {
        App app("gravity");
        auto* code = app.find<CodeView>();
        QTest::mouseClick(code->viewport(), Qt::LeftButton, {}, {20, code->lineBox(19).center().y()});
        app.press("F8 F8 Space");
        QTRY_VERIFY_WITH_TIMEOUT(!app.workspace.player.playing(), 60'000);
        QCOMPARE(app.cursor(), (Cursor{25, 6}));
        app.press("F6");
        QCOMPARE(app.cursor(), (Cursor{65, 6}));
        app.press("Shift+F6 Ctrl+U");
        app.type("vyy > 0\n");
        QVERIFY(QApplication::activeModalWidget());
        app.press("Ctrl+A");
        app.type("vy > 0\n");
        QVERIFY(app.settle());
        QCOMPARE(app.cursor(), (Cursor{46, 1}));
    }

    void stepsIntoOverAndOut()
    {
        const QTemporaryDir folder;
        App app(put(folder, "a.lua",
                    "x = 0\nfunction two()\n local a = 1\n return a + 1\nend\nfunction update()\n x = x + "
                    "1\n x = x + two()\nend\n"));
        app.press("F10 F10");
        QCOMPARE(app.statement(), "x = x + two()");
        app.press("F11 F11");
        QCOMPARE(app.statement(), "local a = 1");
        app.press("Shift+F11");
        QCOMPARE(app.cursor(), (Cursor{2, 4}));
    }

    void slopeAreaAndFurtherGraphs()
    {
        App app("gravity", 24);
        app.click(Command::Slope);
        app.settle();
        auto* graphs = app.find<GraphView>();
        QVERIFY(graphs->width() >= 600);
        // y = 90 + n(n + 1) / 2, and the handles start on frames 14 and 24.
        const auto onCurve = [graphs](int frame) {
            return graphs->rows()[0]->pointOf(frame, 90 + frame * (frame + 1) / 2.0);
        };
        App::drag(graphs, onCurve(14), onCurve(4));
        VERIFY_CONTAINS(app.text("graphs.reading"), "290 ÷ 20 = 14.5");
        App::drag(graphs, onCurve(24), onCurve(4));
        VERIFY_CONTAINS(app.text("graphs.reading"), "tangent at frame 4 has a slope of 4");
        VERIFY_CONTAINS(app.text("graphs.reading"), "px/frame: the velocity");
        QCOMPARE(app.cursor(), Cursor{24});
        app.press("Right");
        app.click(Command::Area);
        app.settle();
        App::drag(graphs, graphs->rows()[1]->pointOf(0, 5), graphs->rows()[1]->pointOf(10, 5));
        VERIFY_CONTAINS(app.text("graphs.reading"),
                        "0 to 10 = 55 px, the same as the displacement (the change in y)");
        app.press("Left Alt+7 Ctrl+G");
        app.type("vy * vy\n");
        app.press("Ctrl+Shift+G Return");
        app.choose("graphs.more", "Speed");
        QVERIFY(app.settle());
        for (const char* part : {"Acceleration (px/frame², down is +): 1", "vy * vy (): 576",
                                 "Speed (px/frame): 24.515", "vy against y"})
            VERIFY_CONTAINS(App::spoken(graphs), part);
    }

    void theTraceTablePastesIntoASpreadsheet()
    {
        App app("gravity", 2);
        app.press("Ctrl+T");
        const QAbstractItemModelTester tester(app.find<TraceTable>()->model());
        app.click("trace.copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "frame\ty\tvy\n0\t90\t0\n1\t91\t1\n2\t93\t2\n");
        app.press("Ctrl+I Down");
        const QAbstractItemModel* variables = app.find<VariableTable>()->model();
        QCOMPARE(variables->index(3, 0).data().toString() + ' ' + variables->index(3, 1).data().toString() +
                     variables->index(3, 2).data().toString(),
                 "vy 2 →3");
    }
};

FRAMEWISE_TEST(StudentTest)
#include "studenttest.moc"
