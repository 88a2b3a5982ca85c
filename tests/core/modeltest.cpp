#include "core/session/model.h"
#include "core/plot/tools.h"
#include "core/session/goalwatch.h"
#include "core/session/linemarks.h"
#include "tests/support/lessons.h"

namespace framewise::test {
namespace {

using namespace std::chrono_literals;

/// `gravity`, at 30 frames a second. Until it lands, vy = n and y = 90 + n(n + 1) / 2.
struct Falling {
    Falling()
    {
        const LessonPointer lesson = loadLesson("gravity");
        model.open(lesson, recipeOf(*lesson));
    }
    int frame() const { return model.session.moment().cursor.frame; }
    double valueOf(const char* formula) const { return toPlotted(model.session.evaluate(Formula(formula))); }
    QString scriptWith(const char* before, const char* after) const
    {
        return QString(model.session.recipe().script).replace(before, after);
    }

    ManualClock clock;
    Model model{clock};
};

/// Counts what the user is told from here on.
struct Remarks : QObject {
    explicit Remarks(const Model& model)
    {
        model.transactor.follow(Changed::Remark, this, [this] { ++count; });
    }
    int count = 0;
};

/// Three balls, of which number i starts at 100 i and has the velocity i. `n` counts the frames.
LessonPointer crowdWith(const char* update)
{
    return std::make_shared<Lesson>(readLesson(QStringLiteral(R"(format = 1
title = "Crowd"
bodies = { list = "balls", name = "b" }
horizontal = { position = "b.x", velocity = "b.vx" }
script = '''
n, balls = 0, {}
for i = 1, 3 do balls[i] = {x = 100 * i, vx = i} end
function update() n = n + 1 %1 end
''')")
                                                   .arg(update)));
}

/// A drop is made in frames 1, 11, 21 and so on. The one of frame 41 is picked in frame 50: k frames
/// after frame 40, it has vy = g k and y = g k (k + 1) / 2, and it is removed once y is over 300.
struct Rain : StillModel {
    Rain()
    {
        const auto lesson = std::make_shared<Lesson>(readLesson(QStringLiteral(R"(format = 1
title = "Rain"
bodies = { list = "drops", name = "d" }
vertical = { position = "d.y", velocity = "d.vy" }
script = '''
drops, g, n = {}, 0.5, 0
function update()
  n = n + 1
  if n % 10 == 1 then table.insert(drops, {y = 0, vy = 0, born = n}) end
  for i = #drops, 1, -1 do
    local d = drops[i]
    d.vy = d.vy + g
    d.y = d.y + d.vy
    if d.y > 300 then table.remove(drops, i) end
  end
end
''')")));
        open(lesson, recipeOf(*lesson), 50);
        stepper.follow(3);
    }
    double valueOf(const char* formula) const { return toPlotted(session.evaluate(Formula(formula))); }
};

} // namespace

class ModelTest : public TestCase
{
    Q_OBJECT
private slots:
    void playKeepsPaceWithTheClock_data()
    {
        QTest::addColumn<int>("speed");
        QTest::addColumn<int>("frames");
        QTest::newRow("quarter") << -2 << 15;
        QTest::newRow("normal") << 0 << 60;
        QTest::newRow("four times") << 2 << 240;
    }
    void playKeepsPaceWithTheClock()
    {
        QFETCH(int, speed);
        QFETCH(int, frames);
        Falling falling;
        falling.model.player.setSpeed(speed);
        falling.model.player.play();
        falling.clock.advance(2s);
        // The last tick may be up to a sixtieth of a second old.
        COMPARE_NEAR(falling.frame(), frames, 2);

        falling.model.player.pause();
        const int paused = falling.frame();
        falling.clock.advance(2s);
        QCOMPARE(falling.frame(), paused);
    }

    void aFallWithNoSidewaysMotionIsInMetresAndSeconds()
    {
        const auto lesson = std::make_shared<Lesson>(lessonFromScript(
            "dt, y, vy = 0.2, 80, 0\nfunction update()\n  vy = vy - 9.8 * dt\n  y = y + vy * dt\nend", {}));
        StillModel model;
        model.open(lesson, recipeOf(*lesson), 10);
        model.scheduler.finish();
        QVERIFY(model.session.lesson().inSeconds);
        QCOMPARE(model.session.lesson().stage.unit, "m");
        QCOMPARE(model.session.times().at(10), 2.0);
    }

    void aSpeedIsNotTakenForTheOtherAxisByItsLastLetter()
    {
        const auto lesson = std::make_shared<Lesson>(lessonFromScript(
            "x, y, speedy = 0, 50, 3\nfunction update()\n  x = x + speedy\n  y = y + math.sin(x)\nend", {}));
        StillModel model;
        model.open(lesson, recipeOf(*lesson), 10);
        model.scheduler.finish();
        QCOMPARE(model.session.motion(Axis::Horizontal).velocity.text(), "speedy");
        QVERIFY(model.session.motion(Axis::Vertical).velocity.text() != "speedy");
    }

    void playStopsExactlyWhereItIsToldTo()
    {
        Falling falling;
        falling.model.player.setSpeed(2);
        falling.model.player.playTo({7});
        falling.clock.advance(2s);
        QVERIFY(!falling.model.player.playing());
        QCOMPARE(falling.valueOf("y"), 118);
    }

    void aRemovalIsNoMovementWithinItsFrameEither()
    {
        // The second starts at 200, and is the first once the statement has run.
        const auto lesson = crowdWith("if n == 5 then table.remove(balls, 1) end");
        StillModel model;
        model.open(lesson, recipeOf(*lesson), 4);
        model.stepper.follow(2);
        while (model.session.moment().cursor < Cursor{5}) {
            model.stepper.stepStatement(Direction::Forward);
            QCOMPARE(toPlotted(model.session.evaluate(Formula("b.x"))), 200);
        }
    }

    void losingThePickedBodyIsSaid_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("remarks");
        QTest::newRow("removed") << "if n == 5 then table.remove(balls, 2) end" << 1;
        QTest::newRow("shifted") << "if n == 5 then table.remove(balls, 1) end" << 0;
        QTest::newRow("made anew")
            << "for i, b in ipairs(balls) do balls[i] = {x = b.x, y = b.y, vx = b.vx} end" << 0;
    }
    void losingThePickedBodyIsSaid()
    {
        QFETCH(QString, code);
        const auto lesson = crowdWith(qPrintable(code));
        StillModel model;
        Remarks remarks(model);
        model.open(lesson, recipeOf(*lesson), 2);
        model.stepper.follow(2);
        for (int frame = 3; frame < 9; ++frame)
            model.stepper.goTo({frame});
        QTEST(remarks.count, "remarks");
    }

    void aPickedBodyIsFollowedAgainWhereItExists()
    {
        Rain rain;
        rain.stepper.goTo({80});
        QVERIFY(std::isnan(rain.valueOf("d.born")));
        rain.stepper.goTo({74});
        QCOMPARE(rain.valueOf("d.born"), 41);
    }

    void steppingByLineGoesOnAfterThePickedBodyIsRemoved()
    {
        // It is removed in frame 75.
        Rain rain;
        rain.stepper.goTo({74});
        while (rain.session.moment().cursor.frame < 76)
            rain.stepper.stepStatement(Direction::Forward);
        QVERIFY(std::isnan(rain.valueOf("d.born")));
    }

    void anAreaStartsWhenItsBodyDoes()
    {
        // From k = 1 to k = 5, y goes from 0.5 to 7.5.
        Rain rain;
        rain.stepper.goTo({45});
        rain.view.show(Tool::Area, true);
        VERIFY_CONTAINS(toolReading(rain.session, rain.view), "41 to 45 = 7 px, the same");
    }

    void theMarginIgnoresABodyThatIsRemoved()
    {
        Rain rain;
        rain.stepper.goTo({55});
        QCOMPARE(lineMarksOf(rain.session, {}).results[8].text, "60");
    }

    void aComparisonIsOfTheSameBody()
    {
        Rain rain;
        rain.stepper.goTo({56});
        rain.stepper.setPinned(true);
        // With less gravity the drop has another slot, and the new table changes every later identity.
        rain.edits.type(QString(rain.session.recipe().script)
                            .replace("0.5", "0.4")
                            .replace("n = n + 1", "n = n + 1 wind = {}"));
        runTyping(rain.transactor);
        const Formula y = rain.session.motion(Axis::Vertical).position;
        for (int k = 1; k <= 16; ++k) {
            COMPARE_NEAR(rain.session.column(y).at(40 + k), 0.4 * k * (k + 1) / 2, 1e-9);
            QCOMPARE(rain.session.column(y, Session::Which::Pinned).at(40 + k), 0.5 * k * (k + 1) / 2);
        }
    }

    void theFollowedMemberIsATableAndNotASlot_data()
    {
        QTest::addColumn<int>("pickedIn");
        QTest::addColumn<int>("slot");
        QTest::newRow("picked before the list shifts") << 2 << 3;
        QTest::newRow("picked after it") << 8 << 2;
    }
    void theFollowedMemberIsATableAndNotASlot()
    {
        QFETCH(int, pickedIn);
        QFETCH(int, slot);
        // The third starts at 300 and gains 3 a frame. From frame 5 on, it is the second.
        const auto lesson = crowdWith(
            "for _, b in ipairs(balls) do b.x = b.x + b.vx end if n == 5 then table.remove(balls, 1) end");
        StillModel model;
        model.open(lesson, recipeOf(*lesson), pickedIn);
        model.stepper.follow(slot);
        for (const int frame : {10, 1, 7}) {
            model.stepper.goTo({frame});
            QCOMPARE(model.session.followed(), frame < 5 ? 3 : 2);
            QCOMPARE(toPlotted(model.session.evaluate(Formula("b.x + 0"))), 300 + 3 * frame);
            const Column& column = model.session.column(model.session.motion(Axis::Horizontal).position);
            for (int played = 0; played <= 10; ++played)
                QCOMPARE(column.at(played), 300 + 3 * played);
        }
    }

    void tablesMadeAnewInEachFrameAreFollowedBySlot()
    {
        const auto lesson =
            crowdWith("for i, b in ipairs(balls) do balls[i] = {x = b.x + b.vx, vx = b.vx} end");
        StillModel model;
        model.open(lesson, recipeOf(*lesson), 3);
        model.stepper.follow(2);
        model.stepper.goTo({6});
        const Column& column = model.session.column(model.session.motion(Axis::Horizontal).position);
        for (int played = 0; played <= 6; ++played)
            QCOMPARE(column.at(played), 200 + 2 * played);
    }

    void typingRunsAfterAPauseAndIsOneUndoStep()
    {
        Falling falling;
        falling.model.stepper.goTo({10});
        falling.model.edits.type(falling.scriptWith("gravity = 1", "gravity = "));
        falling.clock.advance(50ms);
        falling.model.edits.type(falling.scriptWith("gravity = 1", "gravity = 2"));
        falling.clock.advance(50ms);
        QCOMPARE(falling.valueOf("y"), 145);
        falling.clock.advance(1s);
        QCOMPARE(falling.valueOf("y"), 200);
        falling.model.edits.undo();
        QCOMPARE(falling.valueOf("y"), 145);
        QVERIFY(!falling.model.edits.canUndo());
    }

    void aLongReplayShowsTheLastMomentAndCanBeCancelled()
    {
        Falling falling;
        falling.model.stepper.goTo({10});
        falling.clock.setHurried(true);
        falling.model.stepper.goTo({100'000});
        falling.clock.advance(1ms);
        QVERIFY(falling.model.session.busy());
        QCOMPARE(falling.valueOf("y"), 145);

        falling.model.stepper.cancel();
        falling.clock.setHurried(false);
        falling.clock.advance(1s);
        QVERIFY(!falling.model.session.busy());
        QVERIFY(falling.frame() >= 10 && falling.frame() < 100'000);
    }

    void aDistantStepIsReachedInSlices()
    {
        const auto lesson = std::make_shared<Lesson>(readLesson(R"(format = 1
title = "Far"
script = "x = 0 function update() x = x + 2 if x == 6000 then event('there') end end"
steps = [{ id = "far", caption = "x is {x}", event = "there" }])"));
        ManualClock clock;
        Model model(clock);
        model.open(lesson, recipeOf(*lesson));
        clock.setHurried(true);
        model.guide.next();
        QVERIFY(!model.guide.active());
        clock.advance(5s);
        QCOMPARE(model.guide.scene().caption, "x is 6000");
        QCOMPARE(model.session.moment().cursor.frame, 3000);
    }

    void aSearchInSlicesFindsTheSameStatement()
    {
        for (const bool hurried : {false, true}) {
            Falling falling;
            falling.clock.setHurried(hurried);
            falling.model.stepper.runUntil(Formula("y >= 300"), Direction::Forward);
            falling.clock.advance(1s);
            QCOMPARE(falling.frame(), 20);
            QCOMPARE(falling.valueOf("y"), 300);
        }
    }

    void aSearchThatFindsNothingSaysSoAndStays()
    {
        Falling falling;
        falling.model.stepper.goTo({10});
        Remarks remarks(falling.model);
        falling.model.stepper.runUntil(Formula("y > 1000"), Direction::Back);
        QCOMPARE(remarks.count, 1);
        QCOMPARE(falling.frame(), 10);
    }

    void aCommandIsToldOnceAndWhole()
    {
        Falling falling;
        QList<Changes> told;
        QObject pane;
        falling.model.transactor.follow(~Changes(), &pane,
                                        [&told, &session = falling.model.session](Changes changes) {
                                            told << changes;
                                            QCOMPARE(toPlotted(session.evaluate(Formula("vy"))), 20);
                                        });
        {
            const Transaction transaction(falling.model.transactor);
            falling.model.stepper.goTo({10});
            falling.model.edits.setValues({{"gravity", 2.0}}, Edits::From::Start);
            falling.model.view.show(Tool::Area, true);
        }
        QCOMPARE(told.size(), 1);
        QVERIFY(told[0].testFlags(Changed::Recipe | Changed::Moment | Changed::View));
    }

    void urgentWorkGoesFirst()
    {
        ManualClock clock;
        Transactor transactor;
        Scheduler scheduler(clock, transactor);
        QString order;
        const auto writing = [&order](char letter) {
            return [&order, letter](QDeadlineTimer) {
                order += QLatin1Char(letter);
                return true;
            };
        };
        Job goals(scheduler, Scheduler::Urgency::Background, writing('g'));
        Job search(scheduler, Scheduler::Urgency::Search, writing('s'));
        Job replay(scheduler, Scheduler::Urgency::Replay, writing('r'));
        for (Job* job : {&goals, &search, &replay})
            job->start();
        scheduler.finish();
        QCOMPARE(order, "rs");
        clock.advance(1s);
        QCOMPARE(order, "rsg");
    }

    void goalsAreTriedAgainAfterAChange()
    {
        Falling falling;
        const Lesson& lesson = falling.model.session.lesson();
        GoalWatch watch(falling.model.transactor, falling.model.session, falling.model.scheduler);
        watch.setGoals({lesson.goals.at(0)});
        falling.clock.advance(1s);
        QVERIFY(watch.result(0) && !watch.result(0).value_or(GoalResult()).met);
        falling.model.edits.type(recipeOf(lesson, "solution").script);
        falling.clock.advance(2s);
        QVERIFY(watch.result(0).value_or(GoalResult()).met);
    }
};

FRAMEWISE_TEST(ModelTest)

} // namespace framewise::test

#include "modeltest.moc"
