#include "core/explanation/report.h"
#include "core/explanation/working.h"
#include "tests/support/lessons.h"
#include "tests/support/programs.h"

using namespace framewise;
using namespace framewise::test;

namespace {

QString printedBy(const Run& run)
{
    QString text;
    for (const OutputLine& line : run.journal().output)
        text += line.text + '\n';
    return text;
}

QString printedByStockLua(const QString& script, int frames)
{
    const Output output = execute("lua5.4", {"-"}, script + QString("\nupdate()").repeated(frames));
    return output.out + output.error;
}

QString numbered(const QString& pattern, int first, int last)
{
    QString text;
    for (int i = first; i <= last; ++i)
        text += pattern.arg(i);
    return text;
}

} // namespace

/// Whatever stock Lua runs must run here, with the same results.
class ValidLuaTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    /// FRAMEWISE_PROGRAMS sets how many.
    void randomProgramsMatchStockLuaAndAreExplained()
    {
        const int count = std::max(qEnvironmentVariableIntValue("FRAMEWISE_PROGRAMS"), 400);
        for (int seed = 1; seed <= count; ++seed) {
            const QString script = randomProgram(seed);
            const QByteArray which = QString("seed %1:\n%2").arg(QString::number(seed), script).toUtf8();
            const auto run = runScript(script, 2);
            QVERIFY2(!run->error(), qPrintable(locatedIn(which, run->error().value_or(Problem{}))));
            QVERIFY2(printedBy(*run) == printedByStockLua(script, 2), which.constData());
            for (int frame = 0; frame <= 2; ++frame) {
                const ExplanationPointer explanation = explain(*run, frame);
                QVERIFY2(explanation->coverage == Explanation::Coverage::Whole &&
                             explanation->unprobedLines.empty(),
                         which.constData());
            }
        }
    }

    void runsWhereProbesDoNotFit_data()
    {
        QTest::addColumn<QString>("function");
        // Each is within one of Lua's limits, by less than the probes need.
        QTest::newRow("registers") << "function big() local a = 1 return select('#'" +
                                          QString(", a").repeated(250) + ") end";
        QTest::newRow("nesting") << "function big() local a = 1 return " +
                                        QString("math.abs(").repeated(150) + 'a' + QString(150, ')') + " end";
        QTest::newRow("upvalues") << "do " + numbered("local a%1 = 1 ", 1, 130) + "local function outer() " +
                                         numbered("local a%1 = 1 ", 131, 254) + "big = function() return 0" +
                                         numbered(" + a%1", 1, 254) + " end end outer() end";
    }
    void runsWhereProbesDoNotFit()
    {
        QFETCH(QString, function);
        const QString script = "x = 0\n" + function + "\nfunction update()\n x = x + big()\n print(x)\nend";
        const auto run = runScript(script, 2);
        QCOMPARE(printedBy(*run), printedByStockLua(script, 2));
        QCOMPARE(run->warnings().back().line, 2);
        VERIFY_CONTAINS(run->warnings().back().message, "It still runs");
        QCOMPARE(explain(*run, 2)->executions.front().source(), "x = x + big()");
    }

    void aFrameThatCannotBeFollowedSaysSo()
    {
        const auto run = runScript("x = 0\nfunction update() local a = 1 x = x + select('#'" +
                                       QString(", a").repeated(249) + ") end",
                                   2);
        QCOMPARE(number(*run, 2, "x"), 2.0 * 249);
        VERIFY_CONTAINS(describeCoverage(*explain(*run, 2)), "starts on line 2");
    }

    void runsAsStockLuaDoes_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("locals with no values") << "function update() local dx, dy print(dx, dy) end";
        QTest::newRow("a first line that starts with #") << "# a comment\nfunction update() print(1) end";
        QTest::newRow("the name in a caught error")
            << "function update() print(pcall(string.rep)) print(pcall(math.floor, {})) end";
        QTest::newRow("next on a large table")
            << "t = {} for i = 1, 50000 do t[i] = i end\n"
               "function update() local sum = 0 for k, v in next, t do sum = sum + v t[k] = v % 7 > 0 and v "
               "or nil end print(sum) end";
        QTest::newRow("next within next") << "t = {} for i = 1, 100 do t['k' .. i] = i end\n"
                                             "function update() local sum = 0 for _, a in next, t do for _, "
                                             "b in next, t do sum = sum + a * b end end print(sum) end";
        QTest::newRow("next with long keys that start alike")
            << "t = {} for i = 1, 3 do t[('x'):rep(2000) .. i] = i end\n"
               "function update() local sum = 0 for _, v in next, t do sum = sum + v end print(sum) end";
        QTest::newRow("every pair of 400 bodies")
            << "t = {} for i = 1, 400 do t[i] = {x = i} end\n"
               "function update() local n = 0 for _, a in pairs(t) do for _, b in pairs(t) do\n"
               "if math.sqrt((a.x - b.x) ^ 2) < 10 then n = n + 1 end end end print(n) end";
        QTest::newRow("nearly a megabyte of code")
            << "x = 0 " +
                   numbered("function f%1(a) local b = a + x if b > 3 then x = b % 5 end end\n", 1, 9000) +
                   "function update() f9000(7) print(x) end";
    }
    void runsAsStockLuaDoes()
    {
        QFETCH(QString, script);
        const auto run = runScript(script, 2);
        QCOMPARE(run->error().value_or(Problem{}).message, "");
        QCOMPARE(printedBy(*run), printedByStockLua(script, 2));
    }
};

FRAMEWISE_TEST(ValidLuaTest)
#include "validluatest.moc"
