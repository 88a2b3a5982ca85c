#include "core/analysis/following.h"
#include "core/analysis/kinematics.h"
#include "core/analysis/nonfinite.h"
#include "core/analysis/search.h"
#include "core/explanation/working.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

QString sourceAt(Run& run, const std::optional<Cursor>& cursor)
{
    return cursor && !cursor->atEnd()
               ? QString::number(cursor->frame) + ": " +
                     explain(run, cursor->frame)->executions[cursor->statement - 1].source()
               : "nothing";
}

QString find(Run& run, Search search)
{
    search.proceed(run);
    return sourceAt(run, search.found());
}

} // namespace

class ExplanationTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void writesTheWorking_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("working");
        QTest::newRow("the design's") << "v = 20.0 b = 0.8 r = -v * b"
                                      << "-(20) * 0.8";
        QTest::newRow("negative") << "v = -3 r = 1 - v"
                                  << "1 - (-3)";
        QTest::newRow("never evaluated") << "v = 1 r = v > 2 and w.x"
                                         << "1 > 2 and w.x";
        QTest::newRow("own function") << "function f() return 5 end r = f() + 1"
                                      << "5 + 1";
        QTest::newRow("library by another name") << "local c = math.cos v = 0 r = c(v)"
                                                 << "math.cos(0)";
        QTest::newRow("float that matters") << "v = 2.0 r = v .. ''"
                                            << "2.0 .. ''";
        QTest::newRow("not finite") << "v = 0 / 0 w = -1 / 0 r = v + w"
                                    << "(0/0) + (-1/0)";
        QTest::newRow("across lines") << "v = 2 r = v + -- why\n  v"
                                      << "2 + 2";
        QTest::newRow("table") << "t = {} r = #t"
                               << "left out";
    }
    void writesTheWorking()
    {
        QFETCH(QString, code);
        QFETCH(QString, working);
        const auto run = runScript(code, 0);
        QCOMPARE(
            QString::fromStdString(
                exactWorking(explain(*run, 0)->executions.back(), run->calculator()).value_or("left out")),
            working);
    }

    void marksRoundingThatDoesNotAddUp()
    {
        const auto shown = [](const char* code) {
            const auto run = runScript(code, 0);
            return shownWorking(explain(*run, 0)->executions.back(), run->calculator());
        };
        const ShownWorking third = shown("v = 1 / 3 r = v * 3");
        QVERIFY(third.piecesRounded && third.resultRounded);
        QCOMPARE(third.result, "1");
        const ShownWorking tenths = shown("v = 0.1 r = v + 0.2");
        QVERIFY(!tenths.piecesRounded && !tenths.resultRounded);
        QCOMPARE(shown("v = 390.000001 r = v > 390").pieces.first().text, "390.000001");
        QCOMPARE(shown("r = math.cos(math.rad(90))").result, "0");
    }

    void listsCalledStatementsFirstWithTheirOwnChanges()
    {
        const auto run = runScript("t = { { x = 1 } }\nfunction push(b)\n b.x = b.x + 1\n return "
                                   "7\nend\nfunction update()\n y = push(t[1])\nend",
                                   1);
        const ExplanationPointer explanation = explain(*run, 1);
        QStringList seen;
        for (int i = 0; i < explanation->size(); ++i) {
            seen << QString::number(explanation->executions[i].line());
            for (const Change& change : explanation->changes(i))
                seen << QString::fromStdString(change.name + '=' + luaLiteral(change.after));
        }
        QCOMPARE(seen.join(' '), "3 t[1].x=2 4 7 y=7");
    }

    void anyRouteGivesTheSameState()
    {
        const Recipe recipe{.script = sourceFile("tests/data/language.lua"),
                            .inputs = {{{40, "count = count + 100"}, {700, "a = math.random()"}}, {}}};
        const auto straight = startRun(recipe);
        std::vector<State> expected;
        for (int frame = 0; frame <= 1500; ++frame) {
            straight->advanceTo(frame);
            expected.push_back(straight->stateAt(frame));
        }
        // A budget this small thins the checkpoints several times.
        Run run(std::make_shared<Project>(recipe.script), recipe.seed, recipe.inputs, {}, 300'000);
        QRandomGenerator random(1);
        for (int i = 0; i < 150; ++i) {
            const int frame = random.bounded(1501);
            if (i % 10 == 0) {
                Inputs other = recipe.inputs;
                other.add({random.bounded(1500), "b = 9"});
                run.setInputs(other);
                run.advanceTo(frame);
                run.setInputs(recipe.inputs);
                run.watch({Formula(i % 20 == 0 ? "wave" : "wave * 2")});
            }
            run.advanceTo(frame);
            const ExplanationPointer explanation = explain(run, frame);
            QVERIFY(sameState(explanation->stateAfter(explanation->size()), expected[frame]));
            QVERIFY(sameState(run.stateAt(frame), expected[frame]));
        }
        run.watch({Formula("wave")});
        QVERIFY(run.fillColumns(700));
        for (int frame = 1; frame <= run.lastFrame(); ++frame)
            QCOMPARE(Value(run.columns().of(Formula("wave"))[frame]),
                     expected[frame].at({std::string("wave")}));
    }

    void pairsHasAFixedOrder()
    {
        const auto run = runScript(
            "r = '' for k in pairs({ z = 1, a = 1, [10] = 1, [2] = 1, [-1.5] = 1 }) do r = r .. k .. ' ' end",
            0);
        QCOMPARE(run->valueAt(0, Formula("r")), Value(std::string("-1.5 2 10 a z ")));
    }

    void pointsOutTheFirstNonFiniteValue()
    {
        const auto run = runScript("n = 3 best = math.huge x = 0\nfunction update()\n n = n - 1\n local "
                                   "share = 0 / n\n x = x + share\nend",
                                   50);
        QVERIFY(!run->error());
        QVERIFY(!NonFiniteFinder().find(*run, 2));
        QCOMPARE(sourceAt(*run, NonFiniteFinder().find(*run, 50).value_or(NonFinite{}).cursor),
                 "3: local share = 0 / n");
    }

    void harmlessInfinitiesDoNotHideALaterNaN()
    {
        const auto run =
            runScript("n = 0\nfunction update()\n n = n + math.min(1 / 0, 1)\n x = 0 / (n - 90)\nend", 100);
        QCOMPARE(NonFiniteFinder().find(*run, 100).value_or(NonFinite{}).cursor, (Cursor{90, 2}));
    }

    void findsWhatLastChangedAValue()
    {
        const auto run = runLesson("gravity", 300);
        QCOMPARE(find(*run, lastChange(run->project(), Formula("vy"), {25})), "25: vy = -vy * bounce");
        QCOMPARE(find(*run, lastChange(run->project(), Formula("vx"), {60})), "25: vx = vx * (1 - friction)");
        QCOMPARE(find(*run, lastChange(run->project(), Formula("gravity"), {300})), "0: gravity = 1");
        // At rest, vy ends each frame as it began, but a statement still changes it.
        QCOMPARE(find(*run, lastChange(run->project(), Formula("vy"), {300})), "300: vy = 0");
    }

    void followsAnOperandThroughLocalsAndCalls()
    {
        const auto run = runScript(
            "g = 2\nfunction half(v)\n local h = v / 2\n return h\nend\nfunction update()\n y = half(g)\nend",
            3);
        const auto originOfFirst = [&](int statement) {
            const ExplanationPointer explanation = explain(*run, 3);
            const auto origin = originOf(*explanation, statement,
                                         explanation->executions[statement - 1].readings.back().operand);
            return origin ? find(*run, originSearch(run->project(), *explanation, *origin)) : "none";
        };
        QCOMPARE(originOfFirst(3), "3: return h");
        QCOMPARE(originOfFirst(2), "3: local h = v / 2");
        QCOMPARE(originOfFirst(1), "3: y = half(g)");
    }

    void followsAnOperandToItsOwnOrigin_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("operand");
        QTest::addColumn<int>("line");
        QTest::newRow("the first of two equal calls") << "y = wind() + engine()" << "wind()" << 1;
        QTest::newRow("the second") << "y = wind() + engine()" << "engine()" << 2;
        QTest::newRow("a library call round one") << "y = math.abs(wind())" << "math.abs(wind())" << 0;
        QTest::newRow("a field of a table with no name") << "local v = new(1) scale(v) y = v.x" << "v.x" << 4;
        QTest::newRow("a field as it was made") << "local v = new(1) y = v.x" << "v.x" << 3;
        QTest::newRow("a field changed after it was read") << "y = ball.x + scale(ball)" << "ball.x" << 3;
        QTest::newRow("a field of a closure's table") << "local v = hidden() y = v.x" << "v.x" << 4;
    }
    void followsAnOperandToItsOwnOrigin()
    {
        QFETCH(QString, body);
        QFETCH(QString, operand);
        QFETCH(int, line);
        const auto run = runScript("function wind() return 2 end\nfunction engine() return 2 end\nfunction "
                                   "new(x) return {x = x} end\n"
                                   "function scale(v) v.x = v.x * 3 return 0 end\n"
                                   "do local t = new(5) scale(t) function hidden() return t end end\n"
                                   "function update() ball = new(2) " +
                                       body + " end",
                                   1);
        const ExplanationPointer explanation = explain(*run, 1);
        const Execution& last = explanation->executions.back();
        const auto read = std::ranges::find(last.readings, operand, [&](const Reading& reading) {
            return last.program->text(reading.operand);
        });
        const auto origin = originOf(*explanation, explanation->size(), read->operand);
        auto search =
            origin ? std::optional(originSearch(run->project(), *explanation, *origin)) : std::nullopt;
        const std::optional<Cursor> found = search && search->proceed(*run) ? search->found() : std::nullopt;
        QCOMPARE(found ? explain(*run, found->frame)->executions[found->statement - 1].line() : 0, line);
    }

    void runsUntilAConditionBothWays()
    {
        const auto run = runLesson("gravity", 0);
        // vy is -20 after frame 25 and gains 1 a frame.
        QCOMPARE(find(*run, {{30}, Direction::Forward, whereTrue(Formula("vy > 0"))}),
                 "46: vy = vy + gravity");
        QCOMPARE(find(*run, {{60}, Direction::Back, whereTrue(Formula("y > 390"))}), "25: y = y + vy");
        QCOMPARE(find(*run, {{10}, Direction::Back, whereTrue(Formula("y > 390"))}), "nothing");
    }

    void findsWhereTwoRunsPart()
    {
        const auto run = runLesson("gravity", 0, {.set = {{"bounce", "0.5"}}});
        QCOMPARE(find(*run, firstParting(runLesson("gravity", 0), {Formula("y"), Formula("vy")})),
                 "25: vy = -vy * bounce");
    }

    void slopeAndAreaNameTheLineThatBreaksThem()
    {
        // With no event to name in the teacher's words, the line is named.
        const auto run =
            runScript(QString(loadLesson("gravity")->script.text).remove("event(\"bounce\")"), 30);
        const Motion motion = loadLesson("gravity")->motion(Axis::Vertical, {});
        run->watch({motion.position, motion.velocity});
        run->fillColumns(0);
        const Kinematics kinematics(*run, motion);
        QCOMPARE(kinematics.area(0, 24), 24.0 * 25 / 2);
        VERIFY_CONTAINS(kinematics.describeArea(0, 24), "= 300, the same as");
        VERIFY_CONTAINS(kinematics.describeSlope(5), "5 ÷ 1 = 5, the same as vy");
        VERIFY_CONTAINS(kinematics.describeSlope(25), "“y = bottom - radius”");
        VERIFY_CONTAINS(kinematics.describeArea(20, 30), "“vy = -vy * bounce”");
    }

    void stepsThroughOneBodyOfMany()
    {
        const auto run = runLesson("swarm", 5, {.set = {{"count", "1000"}}});
        const ExplanationPointer explanation = explain(*run, 5);
        const std::vector<int> stops =
            stopsIn(*explanation, loadLesson("swarm")->subject().under(Integer{700}).path);
        QVERIFY(explanation->size() > 5000 && stops.size() > 3 && stops.size() < 50);
        const auto changes = explanation->allChanges();
        for (const int stop : stops) {
            for (const Change& change : changes[stop - 1])
                QVERIFY2(change.name.starts_with("balls[700]."), change.name.c_str());
        }
    }
};

FRAMEWISE_TEST(ExplanationTest)
#include "explanationtest.moc"
