#include "core/analysis/csv.h"
#include "core/analysis/goals.h"
#include "core/analysis/kinematics.h"
#include "core/analysis/nonfinite.h"
#include "core/analysis/search.h"
#include "core/lesson/reader.h"
#include "tests/support/lessons.h"

#include <numbers>

using namespace framewise;
using namespace framewise::test;

namespace {

std::unique_ptr<Run> runWith(const QString& script, const StartValues& set)
{
    auto run = startRun(overridden({.script = script}, {.set = set}));
    run->advanceTo(1);
    return run;
}

QString slopeOf(const QString& script)
{
    const auto run = runScript(script, 0);
    const Motion motion{.position = Formula("x"), .velocity = Formula("vx")};
    run->watch({motion.position, motion.velocity});
    run->advanceTo(3);
    run->fillColumns(0);
    return Kinematics(*run, motion).describeSlope(3);
}

} // namespace

/// What is shown for a variable or a formula is what the script has.
class NumberTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void aSharedNameStandsForTheVariableThatMovesThings_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("line");
        QTest::newRow("a later local") << "x = 0 vx = 1\nfunction update() x = x + vx end\nlocal vx = "
                                          "5\nfunction faster() vx = vx + 1 end"
                                       << 3;
        QTest::newRow("an earlier global") << "x = 0 vx = 5\nfunction other() vx = 7 end\nlocal vx = "
                                              "1\nfunction update() other() x = x + vx end"
                                           << 3;
        QTest::newRow("two locals") << "x = 0 local vx = 1\nfunction update() x = x + vx end\nlocal vx = "
                                       "5\nfunction other() return vx end"
                                    << 3;
        QTest::newRow("through a call") << "x = 0 vx = 1\nfunction move() x = x + vx end\nlocal vx = "
                                           "5\nfunction other() return vx end function update() move() end"
                                        << 3;
    }
    void aSharedNameStandsForTheVariableThatMovesThings()
    {
        QFETCH(QString, script);
        QFETCH(int, line);
        const auto run = runScript(script, 2);
        QCOMPARE(numbers(*run, 0, 2, "vx"), (QList<double>{1, 1, 1}));
        QCOMPARE(explain(*run, 2)->coverage, Explanation::Coverage::Whole);
        QCOMPARE(run->warnings().size(), 1U);
        QCOMPARE(run->warnings().front().line, line);
        QCOMPARE(number(*runWith(script, {{"vx", "3"}}), 1, "x"), 3.0);
        QCOMPARE(number(*runScript(script, 1, {{{1, "vx = 4"}}, {}}), 1, "x"), 4.0);
    }

    void formulasAgreeWithStockLuaOnTablesAndFunctions()
    {
        const QString script =
            "home, away = {x = 0}, {x = 0} target = home list = {away, home} root = math.sqrt\n"
            "function update() end function idle() end state = idle";
        const auto run = runScript(script, 1);
        for (const QString formula :
             {"target == home", "target == away", "target ~= home", "list[2] == target", "type(target)",
              "type(update)", "type(root)", "type(home.x)", "state == idle", "state == update",
              "update ~= nil", "home == idle", "(state and list)[1].x"}) {
            const QString expected =
                execute("lua5.4", {"-"}, script + " io.write(tostring(" + formula + "))").out;
            QCOMPARE(run->calculator().fill('{' + formula + '}', run->stateAt(1).lookup()), expected);
            QCOMPARE(displayText(run->valueAt(1, Formula(formula))).remove('"'), expected);
        }
        QCOMPARE(History(*run).evaluate(Formula("target == before.home and target ~= start.away"), {1}),
                 Value(true));
        QString error;
        run->valueAt(1, Formula("idle()"), &error);
        VERIFY_CONTAINS(error, "cannot call");
    }

    void aStartValueLeavesItsNeighbours()
    {
        for (const QString values : {"table.unpack{60, 90}", "table.unpack({60, 90})",
                                     "string.byte('<Z', 1, 2)", "two'a'", "60, 90"}) {
            const QString two = "function two() return 60, 90 end function update() end ";
            QCOMPARE(number(*runWith(two + "x, y = " + values, {{"x", "5"}}), 0, "x * 1000 + y"), 5090.0);
            QCOMPARE(number(*runWith(two + "x, y = " + values, {{"y", "5"}}), 0, "x * 1000 + y"), 60'005.0);
            QCOMPARE(number(*runWith(two + "v = {" + values + '}', {{"v[1]", "5"}}), 0, "v[1] * 1000 + v[2]"),
                     5090.0);
        }
    }

    void slopeAllowsForRoundingButNotForMore()
    {
        VERIFY_CONTAINS(slopeOf("x, vx = 384400000, 0.1 function update() x = x + vx end"),
                        "= 0.1, the same as vx");
        // Doubles near 1e14 are 1/64 apart, and 6/64 is the nearest to 0.1.
        VERIFY_CONTAINS(slopeOf("x, vx = 1e14, 0.1 function update() x = x + vx end"),
                        "0.09375 ÷ 1 ≈ 0.0938, and vx is 0.1. They differ only");
        VERIFY_CONTAINS(slopeOf("x, vx = 0, 1e-10 function update() x = x + 2 * vx end"),
                        "2e−10, but vx is 1e−10");
        VERIFY_CONTAINS(slopeOf("x, vx = 0, 1000 function update() x = x + vx + 0.001 end"),
                        "1000.001, but vx is 1000.");
    }

    void onlyRoundingNoiseReadsAsZero()
    {
        QCOMPARE(displayText(6 * std::cos(std::numbers::pi / 2)), "0");
        QCOMPARE(displayText(0.1 + 0.2 - 0.3), "0");
        QCOMPARE(displayText(1e-13), "1e−13");
        QCOMPARE(displayText(1.6e-19 * 1000), "1.6e−16");
        QCOMPARE(displayText(9.11e-31 / 7), "1.3e−31");
    }

    void aPercentSignInAFormulaStaysText()
    {
        const Goal goal{
            .frames = Formula("frame%2"), .checks = {{.finally = Formula("true")}}, .trials = {{}}};
        const auto result = GoalCheck({}, goal, {.script = "function update() end"}).proceed();
        VERIFY_CONTAINS(result.value_or(GoalResult{}).reason, "“frame%2” must be from 1 to 2000000");
    }

    void everyVariableHasItsOwnColumn()
    {
        const auto run = runScript("frame = 7 version = 'Lua 5.4'", 0);
        QCOMPARE(csvOf(*run, scalarVariables(*run, 0), 0, 0),
                 "frame,frame (variable),version\n0,7,Lua 5.4\n");
    }

    void anInfinityThatTheCompilerWorkedOutIsPointedOut()
    {
        for (const QString constant : {"1e308 * 10", "1e999"}) {
            const auto run = runScript(
                "n = 0\nfunction update()\n n = n + 1\n if n == 50 then\n big = " + constant + "\n end\nend",
                60);
            const NonFinite found = NonFiniteFinder().find(*run, 60).value_or(NonFinite{});
            QCOMPARE(found.cursor.frame, 50);
            QCOMPARE(found.problem.line, 5);
        }
    }

    void searchesSeeIntoFramesTooLargeToFollow_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("fields")
            << "t = {} for i = 1, 110000 do t[i] = 0 end function update() t[9] = math.min(t[9] + 1, 2) end";
        QTest::newRow("statements")
            << "t = {[9] = 0} function update() for i = 1, 110000 do end t[9] = math.min(t[9] + 1, 2) end";
    }
    void searchesSeeIntoFramesTooLargeToFollow()
    {
        QFETCH(QString, script);
        const auto run = runScript(script, 3);
        for (Search search : {Search({0}, Direction::Forward, whereTrue(Formula("t[9] == 2"))),
                              lastChange(run->project(), Formula("t[9]"), {3}),
                              lastChange(run->project(), Formula("t[9]"), {2})}) {
            search.proceed(*run);
            QCOMPARE(search.found(), Cursor{2});
        }
    }
};

FRAMEWISE_TEST(NumberTest)
#include "numbertest.moc"
