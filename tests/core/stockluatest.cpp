#include "core/analysis/csv.h"
#include "core/explanation/working.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

Output stockLua(const QString& source)
{
    return execute("lua5.4", {"-"}, source);
}

void addScripts()
{
    QTest::addColumn<QString>("script");
    QTest::newRow("language") << sourceFile("tests/data/language.lua");
    for (const QString& id : loadCourse().ids()) {
        const LessonPointer lesson = loadLesson(id);
        if (lesson->script.text.contains("love."))
            continue;
        QTest::newRow(qPrintable(id)) << lesson->script.text;
        for (const Variant& variant : lesson->variants)
            QTest::newRow(qPrintable(id + '/' + variant.name)) << recipeOf(*lesson, variant.name).script;
    }
}

const char* const host =
    "function event() end function key(name) return name == 'up' or name == 'right' end\n"
    "local function same(a, b) return a == b or (a ~= a and b ~= b) end\n";
const Inputs keysDown{{}, {{"up", 0, 1000}, {"right", 0, 1000}}};

} // namespace

/// Stock lua5.4 is the judge of the numbers and of the working.
class StockLuaTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void givesTheSameNumbers_data() { addScripts(); }
    void givesTheSameNumbers()
    {
        QFETCH(QString, script);
        const auto run = startRun({.script = script, .seed = 77, .inputs = keysDown});
        run->advanceTo(120);
        QVERIFY(!run->error());
        QString checks;
        int count = 0;
        for (const int frame : {0, 1, 2, 60, 120}) {
            checks += QString("while _frame < %1 do _frame = _frame + 1 update() end\n").arg(frame);
            const State state = run->stateAt(frame);
            state.forEachScalar({}, TableRef{0}, [&](const std::string& name, const Value& value) {
                // An error's text names its file, which differs.
                if (name != "why") {
                    checks += QString("assert(same(%1, %2), '%1')\n")
                                  .arg(QString::fromStdString(name),
                                       QString::fromStdString(luaLiteral(value, true)));
                    ++count;
                }
            });
        }
        const Output output = stockLua(host + QString("math.randomseed(77) local _frame = 0\n") + script +
                                       '\n' + checks + "io.write('\\nchecked')");
        QCOMPARE(output.error, "");
        QVERIFY(output.out.endsWith("checked") && count >= 5);
    }

    void evaluatesEveryWorkingToItsResult_data() { addScripts(); }
    void evaluatesEveryWorkingToItsResult()
    {
        QFETCH(QString, script);
        const auto run = startRun({.script = script, .inputs = keysDown});
        run->advanceTo(30);
        QString checks;
        for (const int frame : {0, 1, 2, 3, 4, 25, 30}) {
            const ExplanationPointer explanation = explain(*run, frame);
            QCOMPARE(explanation->coverage, Explanation::Coverage::Whole);
            for (const Execution& execution : explanation->executions) {
                const auto working = exactWorking(execution, run->calculator());
                const Value result = execution.result().value_or(TableRef{});
                const bool hasTable = execution.source().contains('#') || execution.source().contains('{');
                QVERIFY2(working || !isScalar(result) || hasTable ||
                             execution.source().contains("max(two())"),
                         qPrintable(execution.source()));
                if (working)
                    checks +=
                        QString::fromStdString("assert(same((" + *working + "), " + luaLiteral(result, true) +
                                               "), " + luaLiteral(*working) + ")\n");
            }
        }
        QVERIFY(!checks.isEmpty());
        const Output output = stockLua(host + checks + "io.write('checked')");
        QCOMPARE(output.error, "");
        QCOMPARE(output.out, "checked");
    }

    void matchesPatternsAsStockLuaDoes()
    {
        const QStringList pieces =
            QString("a b . %a %d %s %W [ab] [^a] [0-9] * + - ? ( ) () ^ $ %1 %b() %f[%w] % [").split(' ');
        const QString letters = "aab1 ()";
        QRandomGenerator random(11);
        QString script =
            "said = {}\n"
            "local function say(ok, ...)\n"
            "  said[#said + 1] = ok and table.concat({ tostring((...)), select(2, ...) }, ',') or 'error'\n"
            "end\n"
            "local function all(s, p) local t = '' for a in s:gmatch(p) do t = t .. a .. '|' end return t "
            "end\n"
            "local function try(s, p)\n"
            "  say(pcall(string.find, s, p)) say(pcall(string.match, s, p, 2))\n"
            "  say(pcall(string.gsub, s, p, '<%0>')) say(pcall(all, s, p))\n"
            "end\n";
        for (int i = 0; i < 1000; ++i) {
            QString text;
            QString pattern;
            for (int left = random.bounded(9); left > 0; --left)
                text += letters[random.bounded(letters.size())];
            for (int left = random.bounded(5); left > 0; --left)
                pattern += pieces[random.bounded(pieces.size())];
            script += "try('" + text + "', '" + pattern + "')\n";
        }
        script += "for _, line in ipairs(said) do print(line) end function update() end\n";
        const QTemporaryDir folder;
        const QStringList wanted = stockLua(script).out.split('\n');
        QVERIFY(wanted.size() > 4000);
        QCOMPARE(test::framewise({"run", put(folder, "a.lua", script.toUtf8()), "--frames", "0"})
                     .error.split('\n'),
                 wanted);
    }

    void sortsTiesAsStockLuaDoes()
    {
        const QString script = "t = {} for i = 1, 60 do t[i] = { k = i % 4, i = i } end\n"
                               "table.sort(t, function(a, b) return a.k < b.k end)\n"
                               "order = '' for _, v in ipairs(t) do order = order .. v.i .. ' ' end\n";
        QCOMPARE(runScript(script, 0)->valueAt(0, Formula("order")),
                 Value(stockLua(script + "io.write(order)").out.toStdString()));
    }
};

FRAMEWISE_TEST(StockLuaTest)
#include "stockluatest.moc"
