#include "tests/window/app.h"
#include "widgets/code/codeview.h"
#include "widgets/controls/numberbox.h"
#include "widgets/graphs/graphview.h"
#include "widgets/stage/stageview.h"
#include "widgets/tools/outputtable.h"
#include "widgets/tools/tracetable.h"
#include "widgets/transport/timeline.h"

using namespace framewise;
using namespace framewise::test;

namespace {

Handle handleOf(App& app, Handle::Kind kind, int index = 0)
{
    app.settle();
    for (const Handle& handle : app.find<StageView>()->handles()) {
        if (handle.kind == kind && index-- == 0)
            return handle;
    }
    return {};
}

} // namespace

/// Playing, stepping, and everything that makes an input.
class SteppingTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void walksThroughABounce()
    {
        App app("gravity");
        QVERIFY(!app.workspace.player.playing());
        app.press("F8 F8 Space");
        QTRY_VERIFY_WITH_TIMEOUT(app.cursor().frame > 66, 60'000);
        app.press("Space");
        for (int i = 0; i < 100 && app.cursor().frame > 65; ++i)
            app.press("Alt+Shift+Left");
        QCOMPARE(app.cursor(), Cursor{65});
        app.press("Left Down Down Down");
        QCOMPARE(app.statement(), "y = y + vy");
        auto* stage = app.find<StageView>();
        COMPARE_NEAR(stage->mapping().toStage(handleOf(app, Handle::Kind::Body).position).y(), 410, 1e-6);
        VERIFY_CONTAINS(App::spoken(stage), "y = 410");
        VERIFY_CONTAINS(App::spoken(app.find<GraphView>()), "Position y (px, down is +): 410");
        app.press("Down", 3);
        VERIFY_CONTAINS(App::spoken(app.find("code.working")),
                        "Line 19. vy = -vy * bounce. = -(20) * 0.8. = −16. The minus sign");
        VERIFY_CONTAINS(App::spoken(stage), "y = 390, vy = −16");
        const LineMarks& marks = app.find<CodeView>()->marks();
        QCOMPARE(marks.first, 19);
        QCOMPARE(marks.results[16].text, "410");
        QVERIFY(!marks.results.contains(20) && !marks.skipped.contains(22));
        app.press("Right");
        QVERIFY(marks.skipped.contains(22) && !marks.skipped.contains(24));
        app.press("Up", 12);
        QCOMPARE(app.cursor().frame, 64);
    }

    void transportKeysWorkFromEveryPane()
    {
        App app("gravity");
        app.press("Ctrl+T Ctrl+E");
        for (QWidget* pane : std::initializer_list<QWidget*>{app.find<CodeView>(), app.find<NumberBox>(),
                                                             app.find<QSlider>("control.bounce"),
                                                             app.find<TraceTable>(), app.find<StageView>(),
                                                             app.find<GraphView>(), app.find<Timeline>()}) {
            pane->setFocus();
            app.press("Ctrl+R Alt+Shift+Right Alt+Right Alt+Right Alt+Left Alt+Down Alt+Down Alt+Up");
            QCOMPARE(app.cursor(), (Cursor{27, 1}));
            app.press("Ctrl+Return");
            QVERIFY(app.workspace.player.playing());
            QTest::keyClick(pane, Qt::Key_Enter, Qt::ControlModifier | Qt::KeypadModifier);
            QVERIFY(!app.workspace.player.playing());
        }
        QCOMPARE(app.session.recipe().script, app.session.lesson().script.text);
    }

    void aSliderEditsTheCodeAndUndoes()
    {
        App app("gravity", 25);
        auto* slider = app.find<QSlider>("control.bounce");
        App::drag(slider, {slider->width() * 0.77, slider->height() / 2.0},
                  {slider->width() + 20.0, slider->height() / 2.0});
        VERIFY_CONTAINS(app.find<CodeView>()->text(), "bounce = 1\n");
        QCOMPARE(app.cursor(), Cursor{25});
        QCOMPARE(app.value("vy"), -25.0);
        app.press("Ctrl+Z");
        QCOMPARE(app.value("vy"), -20.0);
        QVERIFY(!app.workspace.edits.canUndo());
        app.press("Ctrl+Shift+Z");
        QCOMPARE(app.find<NumberBox>("control.bounce")->value(), 1.0);
    }

    void numberBoxesTakeCommaAndPoint()
    {
        App app("gravity");
        auto* box = app.find<NumberBox>("control.gravity");
        box->setLocale(QLocale(QLocale::German));
        for (const QString typed : {"2,5", "1.5"}) {
            box->setFocus();
            app.press("Ctrl+A");
            app.type(typed + '\n');
            VERIFY_CONTAINS(app.session.recipe().script, "gravity = " + QString(typed).replace(',', '.'));
        }
        QCOMPARE(box->text(), "1,5");
        box->setFocus();
        app.press("Ctrl+A 5 0 Return");
        QCOMPARE(app.value("gravity"), 9.9);
    }

    void anInputInThePastReplacesTheFutureUndoably()
    {
        App app("gravity", 20);
        app.click("button.Slower");
        app.press("Left", 11);
        app.click("button.Faster");
        QCOMPARE(app.statement(), "faster()");
        QCOMPARE(app.value("vx"), 7.5);
        QVERIFY(app.session.recipe().inputs.statements == (std::vector<InputStatement>{{11, "faster()"}}));
        QCOMPARE(app.session.horizon(), 10);
        app.press("Up");
        QVERIFY(app.statement().startsWith("vy = "));
        app.press("Ctrl+Z");
        QVERIFY(app.session.recipe().inputs.statements == (std::vector<InputStatement>{{21, "slower()"}}));
        QCOMPARE(app.session.horizon(), 20);
    }

    void draggingTheBallAndItsArrow()
    {
        App app("gravity");
        auto* stage = app.find<StageView>();
        App::drag(stage->viewport(), handleOf(app, Handle::Kind::Body).position,
                  stage->mapping().toScreen({200, 150}));
        COMPARE_NEAR(app.value("x"), 200, 2);
        VERIFY_CONTAINS(app.session.recipe().script,
                        phrase(QString("x = %1\ny = %2\n"), app.value("x"), app.value("y")));
        app.press("Right", 5);
        const Handle tip = handleOf(app, Handle::Kind::ArrowTip);
        App::drag(stage->viewport(), tip.position, tip.position + QPointF(5 * tip.stretch, 0));
        COMPARE_NEAR(app.value("vx"), 10, 1);
        QCOMPARE(app.session.recipe().inputs.statements.size(), 1U);
        QCOMPARE(app.cursor().frame, 6);
    }

    void movingABodyKeepsItsFormulaAndANewSeedChangesTheRun()
    {
        App app("vector");
        const Recipe before = app.session.recipe();
        app.find<StageView>()->setFocus();
        const double x = app.value("x");
        app.press("Ctrl+Right");
        QCOMPARE(app.value("x"), x + 10);
        QCOMPARE(app.session.recipe().script, before.script);
        app.press("F9");
        QVERIFY(app.session.recipe().seed != before.seed);
    }

    void graphsAndTimelineMoveTheCursor()
    {
        App app("gravity", 100);
        auto* graphs = app.find<GraphView>();
        const RowLayer* row = graphs->rows()[0];
        App::drag(graphs, row->pointOf(80, 300), row->pointOf(40, 300));
        COMPARE_NEAR(app.cursor().frame, 40, 1); // A pixel is more than a frame.
        QVERIFY(row->pointOf(0, 390).y() > row->pointOf(0, 90).y());
        app.choose("graphs.more", app.workspace.commands[Command::Flip]->text());
        app.settle();
        QVERIFY(graphs->rows()[0]->pointOf(0, 390).y() < graphs->rows()[0]->pointOf(0, 90).y());
        app.press("Ctrl+] Ctrl+]");
        QCOMPARE(app.workspace.view.zoom().last() - app.workspace.view.zoom().first(), 30.0);
        auto* timeline = app.find<Timeline>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {qRound(timeline->xOf(150)), 20});
        QCOMPARE(app.cursor(), Cursor{150});
    }

    void anErrorKeepsTheWindowAndTheEarlierFrames()
    {
        const QTemporaryDir folder;
        App app(
            put(folder, "a.lua", "x = 0\nfunction update()\n  x = x + 1\n  while x == 3 do\n  end\nend\n"),
            50);
        QCOMPARE(app.cursor().frame, 3);
        QCOMPARE(app.statement(), "while x == 3 do");
        VERIFY_CONTAINS(app.text("notice.text"), "Line 4: This frame never finishes");
        app.press("Left");
        QCOMPARE(app.value("x"), 2.0);
    }

    void wildValuesAreShownAsTheyAre()
    {
        const QTemporaryDir folder;
        App app(put(folder, "a.lua",
                    "x, y, vx, vy = 1, 1e300, 1e100, -1e300\nfunction update()\n  x = x * vx\n  y = y - vy\n "
                    " vy = x - x\nend\n"));
        app.press("Alt+5 Alt+7 Right");
        VERIFY_CONTAINS(App::spoken(app.find<GraphView>()), "2e+300");
        app.press("Right", 5);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(App::spoken(app.find<StageView>()), "x = ∞, vx = 1e+100, y = NaN");
        VERIFY_CONTAINS(app.text("notice.text"), "Line 3: In frame 4, “x = x * vx”");
    }

    void arrowKeysTakeOverFromTheRecordedRun()
    {
        App app("sine-jump");
        QVERIFY(!app.session.recipe().inputs.empty());
        app.press("Up");
        QCOMPARE(app.cursor(), Cursor{0});
        app.press("Alt+Right", 15);
        COMPARE_NEAR(app.value("y"), 100.4057, 5e-5);
        QVERIFY(app.session.recipe().inputs.holds == (std::vector<Hold>{{"up", 1, 1}}));

        QTest::mousePress(app.find("key.right"), Qt::LeftButton);
        app.press("Space");
        QTRY_VERIFY(app.cursor().frame > 18);
        app.press("Space");
        QTest::mouseRelease(app.find("key.right"), Qt::LeftButton);
        QVERIFY(app.session.recipe().inputs.holds.back() == (Hold{"right", 16, app.cursor().frame}));
        app.press("Ctrl+R Alt+Right");
        QCOMPARE(app.value("y"), 10.0);
    }

    void outputFollowsTheCursorAndJumps()
    {
        App app("patrol", 120);
        app.press("Ctrl+J");
        auto* output = app.find<OutputTable>();
        const QModelIndex first = output->model()->index(0, 0);
        // From 276 at 6 a frame, it passes 488 in frame 36.
        QCOMPARE(first.data().toString(), "36");
        QTest::mouseClick(output->viewport(), Qt::LeftButton, {}, output->visualRect(first).center());
        QCOMPARE(app.cursor(), Cursor{36});
    }

    void clickingABodyFollowsIt()
    {
        App app("swarm", 30);
        const Handle other = handleOf(app, Handle::Kind::OtherBody, 7);
        QTest::mouseClick(app.find<StageView>()->viewport(), Qt::LeftButton, {}, other.position.toPoint());
        QVERIFY(app.settle());
        QCOMPARE(app.session.followed(), other.body);
        const Formula x = app.find<GraphView>()->rows()[0]->row().value;
        QVERIFY(x.label().startsWith(QString("balls[%1].").arg(other.body)));
        QCOMPARE(app.session.column(x)[10],
                 toPlotted(app.window.model().playhead.runs().shown().valueAt(10, x)));
        app.press("Down", 40);
        QVERIFY(app.cursor().frame > 31);
    }

    void aLongReplayCanBeCancelled()
    {
        const QTemporaryDir folder;
        App app(put(folder, "a.lua", "x = 0\nfunction update()\n  for i = 1, 900 do x = x + 1 end\nend\n"));
        app.find<Timeline>()->setMaximum(100'000);
        app.find<Timeline>()->setFocus();
        app.pressWithoutWaiting("End");
        QVERIFY(app.session.busy());
        app.press("Ctrl+.");
        QVERIFY(!app.session.busy() && app.cursor().frame < 100'000);
        QCOMPARE(app.value("x"), 900.0 * app.cursor().frame);
    }

    void aProgramsOwnPlotMovesTheCursor()
    {
        const QTemporaryDir folder;
        App app(put(folder, "walk.py",
                    "import matplotlib.pyplot as plt\nx, v, t, dt = 0, 2, 0, 0.125\nxs = [x]\nwhile t < 5:\n "
                    "   x += v * dt\n    t += dt\n    xs.append(x)\nplt.plot(xs)\nplt.title('A walk')\n"));
        auto* graphs = app.find<GraphView>();
        QTRY_COMPARE(graphs->rows().size(), 3U);
        app.settle();
        const QPointF point = graphs->rows().back()->mapping().pixelOf(12, 3);
        App::drag(graphs, point, point);
        app.settle();
        QCOMPARE(app.cursor(), Cursor{12});
        VERIFY_CONTAINS(App::spoken(graphs), "A walk is 3 at 12");
        app.press("End");
        QCOMPARE(app.cursor(), Cursor{41});
        QCOMPARE(app.find<Timeline>()->maximum(), 41);
        app.choose("graphs.more", "A walk");
        QCOMPARE(graphs->rows().size(), 2U);
    }

    void pausesAtTheLimitOfARun()
    {
        App app("gravity", 1'999'998);
        app.press("Space");
        QTRY_VERIFY(!app.workspace.player.playing());
        QCOMPARE(app.cursor(), Cursor{2'000'000});
        VERIFY_CONTAINS(app.text("toast"), "limit");
    }

    void theBrowserOpensALesson()
    {
        App app("gravity");
        app.click(Command::Lessons);
        app.click("lesson.walls");
        QTRY_COMPARE(app.session.lesson().origin, "walls");
        app.choose("header.variant", app.session.lesson().variants[0].title);
        QCOMPARE(app.session.recipe().variant, "wall-at-zero");
        VERIFY_CONTAINS(app.text("notice.text"), app.session.lesson().variants[0].summary);
    }
};

FRAMEWISE_TEST(SteppingTest)
#include "steppingtest.moc"
