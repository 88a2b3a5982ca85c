#include "tests/window/app.h"
#include "widgets/code/codeview.h"
#include "widgets/graphs/graphview.h"

#include <QAbstractButton>
#include <QRandomGenerator>
#include <QSettings>

using namespace framewise;
using namespace framewise::test;

/// Seeded random commands, clicks, drags and typing. FRAMEWISE_WALK sets how many, which is also the seed.
class RandomWalkTest : public framewise::test::TestCase
{
    Q_OBJECT
    QRandomGenerator m_random;

    template <typename List>
    auto pick(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    void act(App& app)
    {
        // These would wait for an answer in a dialog.
        static const QRegularExpression skipped("^(Lessons|New|Open.*|MyWork|Save|SaveAs|StudentCopy|Export.*"
                                                "|CopyPicture|Quit|Shortcuts|About|Plan|"
                                                "NewLesson|Mark.*|Plot.*|RunUntil)$");
        const int kind = m_random.bounded(100);
        if (kind < 55) {
            if (QAction* action = pick(app.workspace.commands.all()); !action->objectName().contains(skipped))
                action->trigger();
        } else if (kind < 75) {
            app.pressWithoutWaiting(pick(QStringList{"Left", "Right", "Up", "Down", "PgDown", "PgUp", "Tab",
                                                     "Ctrl+Z", "Alt+Right", "Alt+Down"}));
        } else if (kind < 82 && !app.find<CodeView>()->isReadOnly() && app.find<CodeView>()->isVisible()) {
            app.find<CodeView>()->setFocus();
            app.type(pick(
                QStringList{"\nx = x / 0\n", "\nvy = 1e300\n", "(", "\ny = nil\n", "\nradius = -1\n", "2"}));
        } else if (kind < 98) {
            const auto point = [&] {
                return QPoint(m_random.bounded(app.window.width()),
                              70 + m_random.bounded(app.window.height() - 70));
            };
            const QPoint from = point();
            QWidget* widget = app.window.childAt(from);
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (widget && (!button || !button->findChild<QMenu*>()) &&
                !widget->objectName().contains(skipped))
                App::drag(widget, widget->mapFrom(&app.window, from),
                          widget->mapFrom(&app.window, button ? from : point()));
        } else {
            app.window.document().open(loadLesson(pick(loadCourse().ids())));
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // As a real event loop does.
    }

    /// With the run pinned against itself, no value, curve or legend may tell the two apart.
    static void compareWithItself(App& app)
    {
        const Session& session = app.session;
        Playhead& playhead = app.window.model().playhead;
        const std::optional<Recipe> pinned = session.pinned();
        playhead.pin(session.recipe());
        app.workspace.scheduler.finish();
        for (const Row& row : rowsOf(session, app.workspace.view)) {
            QCOMPARE(displayText(valueAtCursor(session, row, Session::Which::Pinned)),
                     displayText(valueAtCursor(session, row)));
            const Samples own = seriesIn(session, Session::Which::Own, row).values;
            const Samples theirs = seriesIn(session, Session::Which::Pinned, row).values;
            for (int frame = 0; frame < own.size(); ++frame) {
                QCOMPARE(session.frameIn(Session::Which::Pinned, frame), frame);
                QCOMPARE(theirs.at(frame), own.at(frame));
            }
        }
        for (const StageItem& item : session.stage().items) {
            for (const Formula& formula : item.formulas)
                QCOMPARE(displayText(session.evaluate(formula, Session::Which::Pinned)),
                         displayText(session.evaluate(formula)));
        }
        playhead.pin(pinned);
    }

private slots:
    void theSameMotionAtTwoRatesDrawsTheSameCurve()
    {
        const QTemporaryDir folder;
        App app(put(folder, "throw.toml", R"(title = "Throw"
time = "seconds"
fps = "fps"
vertical = { position = "y", velocity = "vy", step = "dt" }
script = '''
fps = 30
dt, y, vy = 1 / fps, 0, 12
function update()
  y = y + vy * dt - 5 * dt * dt
  vy = vy - 10 * dt
end''')"),
                45);
        m_random.seed(1);
        int points = 0;
        for (int i = 0; i < 60; ++i) {
            app.workspace.stepper.setPinned(false);
            app.workspace.stepper.setPinned(true);
            app.workspace.edits.setValues({{"fps", m_random.bounded(8, 120) * 1.0}}, Edits::From::Start);
            app.workspace.stepper.goTo({m_random.bounded(20, 150)});
            app.workspace
                .commands[pick(QList{Command::ZoomIn, Command::ZoomOut, Command::WholeRun,
                                     Command::CountSeconds, Command::Flip})]
                ->trigger();
            app.settle();
            const RowLayer& layer = *app.find<GraphView>()->rows().front();
            const PlotMapping& map = layer.mapping();

            for (const Shape& one : layer.shapes()) {
                const auto* trace = std::get_if<shape::Trace>(&one.geometry);
                for (const QPointF point : trace ? trace->points : QList<QPointF>()) {
                    const double frame = map.frameAt(point);
                    const double seconds = frame / app.session.fps();
                    COMPARE_NEAR(point.y(), map.pointOf(frame, 12 * seconds - 5 * seconds * seconds).y(),
                                 0.01);
                    points += one.stroke.pattern == Stroke::Pattern::Dashed ? 1 : 0;
                }
            }
        }
        QVERIFY(points > 300);
        QSettings().clear();
    }

    void whatIsShownIsAlwaysTheRunOfTheRecipe()
    {
        App app("gravity");
        const int count = qEnvironmentVariableIsSet("FRAMEWISE_WALK")
                              ? qEnvironmentVariableIntValue("FRAMEWISE_WALK")
                              : 1000;
        m_random.seed(count);
        for (int i = 0; i < count; ++i) {
            act(app);
            if (i % 10 != 0)
                continue;
            runTyping(app.workspace.transactor);
            app.window.model().playhead.cancel();
            app.workspace.scheduler.finish();
            QCOMPARE(app.find<CodeView>()->text(), app.session.recipe().script);
            const Moment& moment = app.session.moment();
            if (!app.session.runIsCurrent() || moment.failed())
                continue;
            const auto fresh = startRun(app.session.recipe());
            fresh->advanceTo(moment.cursor.frame);
            const State expected =
                moment.cursor.atEnd()
                    ? fresh->stateAt(moment.cursor.frame)
                    : explain(*fresh, moment.cursor.frame)->stateAfter(moment.cursor.statement);
            QVERIFY2(sameState(moment.state, expected), qPrintable(QString("after action %1").arg(i)));
            compareWithItself(app);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("after action %1").arg(i)));
        }
        QSettings().clear();
    }
};

FRAMEWISE_TEST(RandomWalkTest)
#include "randomwalktest.moc"
