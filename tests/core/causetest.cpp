#include "core/analysis/search.h"
#include "core/explanation/causes.h"
#include "core/explanation/placement.h"
#include "core/explanation/report.h"
#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

namespace {

/// The last time that a statement which starts with this text ran, in a script's last frame.
struct Asked {
    Asked(const QString& code, int frames, const QString& source = QStringLiteral("r ="))
        : run(runScript(code, frames)), frame(explain(*run, frames, Detail::ForShowing)),
          statement(frame->size())
    {
        while (statement > 1 && !frame->executions[statement - 1].source().startsWith(source))
            --statement;
    }

    /// The frame and the statement to which a question leads, or else the questions that there are.
    QString answerTo(const QString& question) const
    {
        QStringList questions;
        for (const Cause& cause : causesOfValues(*frame, statement, run->calculator())) {
            questions << cause.text;
            const auto origin = cause.origin ? cause.origin : originOf(*frame, statement, cause.operand);
            if (cause.text != question || !origin)
                continue;
            Search search = originSearch(run->project(), *frame, *origin);
            if (search.proceed(*run) && search.found()) {
                const Cursor found = *search.found();
                return QString::number(found.frame) + ": " +
                       explain(*run, found.frame)->executions[found.statement - 1].source();
            }
        }
        return questions.join(u' ');
    }

    std::unique_ptr<Run> run;
    ExplanationPointer frame;
    int statement;
};

} // namespace

/// What "why?" offers besides the values in a working, and what a statement is said to have changed.
class CauseTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void followsWhatChoseAValue_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("answer");
        QTest::newRow("an index") << "r = nums[n]" << "Why is n 2?" << "0: n = 2";
        QTest::newRow("on the way to a field") << "r = things[n].x" << "Why is n 2?" << "0: n = 2";
        QTest::newRow("a field as the index")
            << "r = nums[pick.n]" << "Why is pick.n 1?" << "0: pick = { n = 1 }";
        QTest::newRow("within arithmetic") << "r = nums[n - 1]" << "Why is n 2?" << "0: n = 2";
        QTest::newRow("a call as the index") << "r = nums[one()]" << "Why is one() 1?" << "2: return 1";
        QTest::newRow("of a function") << "r = ({ one, one })[n]()" << "Why is n 2?" << "0: n = 2";
        QTest::newRow("of a target") << "r, nums[pick.n] = 0, 0" << "Why is pick.n 1?"
                                     << "0: pick = { n = 1 }";
        QTest::newRow("a local's table")
            << "local p = things[n] r = p.x" << "Where does p come from?" << "2: local p = things[n]";
        QTest::newRow("a variable's table")
            << "aim = things[n] r = aim.x" << "Where does aim come from?" << "1: aim = things[n]";
        QTest::newRow("a length") << "nums[3] = 0 nums[1] = 0 r = #nums"
                                  << "What last changed the size of nums?" << "1: nums[3] = 0";
    }
    void followsWhatChoseAValue()
    {
        QFETCH(QString, body);
        QFETCH(QString, question);
        QFETCH(QString, answer);
        const Asked asked("nums = { 5, 6 } things = { { x = 1 }, { x = 2 } } n = 2 pick = { n = 1 }\n"
                          "function one() return 1 end function update() " +
                              body + " end",
                          2, "r");
        QCOMPARE(asked.answerTo(question), answer);
    }

    void followsALoopToItsListAndItsBounds()
    {
        const QString setUp = "t = { 4 } t[2] = 9 n = 3 function update() ";
        const Asked list(setUp + "for _, v in ipairs(t) do if v == 9 then break end end end", 1, "for");
        QCOMPARE(list.answerTo("Why is t[2] 9?"), "0: t[2] = 9");
        QCOMPARE(Asked(setUp + "for i = 1, n do end end", 1, "for").answerTo("Why is n 3?"), "0: n = 3");
    }

    void tellsClosuresOfTheSameCodeApart()
    {
        const QString code =
            "function counter(step) local sum = 0 return function() r = sum + step sum = r end end\n"
            "a = counter(1) function update() b = b or counter(10) a() b() end";
        const Asked asked(code, 3);
        QCOMPARE(asked.answerTo("Why is sum 20?"), "2: sum = r");
        QCOMPARE(asked.answerTo("Why is step 10?"), "1: b = b or counter(10)");
        VERIFY_CONTAINS(asked.answerTo("Where was this function made?"), "1: return function");
    }

    void saysWhyALineRan_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("reasons");
        QTest::newRow("nothing in the way") << "if yes then end r = 1" << "";
        QTest::newRow("nested") << "if yes then if 1 < 2 then r = 1 end end"
                                << "1 < 2 was true; yes was true";
        QTest::newRow("else") << "if no then elseif 2 < 1 then else r = 1 end"
                              << "2 < 1 was false; no was false";
        QTest::newRow("an early return") << "if no then return end r = 1" << "no was false";
        QTest::newRow("a return avoided further in")
            << "if yes then if no then return end end r = 1" << "no was false";
        QTest::newRow("a break") << "for i = 1, 3 do if i == 3 then break end r = i end"
                                 << "i == 3 was false; the loop reached i = 2";
        QTest::newRow("a loop that is over") << "for i = 1, 2 do if no then break end end r = 1" << "";
        QTest::newRow("a test of an earlier pass")
            << "for i = 1, 2 do if i == 1 then if no then break end end r = i end"
            << "i == 1 was false; the loop reached i = 2";
        QTest::newRow("while") << "local n = 0 while n < 2 do n = n + 1 r = n end" << "n < 2 was true";
        QTest::newRow("repeat, once") << "repeat r = 1 until yes" << "";
        QTest::newRow("repeat, again")
            << "local n = 0 repeat n = n + 1 r = n until n == 3" << "n == 3 was false";
        QTest::newRow("a call") << "local function f() r = 1 end if yes then f() end"
                                << "called by f(); yes was true";
        QTest::newRow("a call that failed")
            << "local function f() r = no.x end if yes then f() end" << "called by f(); yes was true";
        QTest::newRow("an iterator") << "local function f() r = 1 end for _ in f do end"
                                     << "called by for _ in f do";
    }
    void saysWhyALineRan()
    {
        QFETCH(QString, body);
        QFETCH(QString, reasons);
        const Asked asked("yes = true function update() " + body + " end", 1);
        QStringList said;
        for (const Cause& cause : causesOfRunning(*asked.frame, asked.statement))
            said << QString(cause.text).remove("Line 1: ");
        QCOMPARE(said.takeLast(), "Framewise called update()");
        QCOMPARE(said.join("; "), reasons);
    }

    void namesOnlyTheTransformsThatStillHold_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("said");
        QTest::newRow("left by a function")
            << "local function f() g.translate(3, 4) end f()" << "(13, 24) translate(3, 4)";
        QTest::newRow("popped") << "g.push() g.translate(3, 4) g.pop()" << "";
        QTest::newRow("undone") << "g.scale(2) g.translate(3, 4) g.translate(-3, -4)" << "(20, 40) scale(2)";
        QTest::newRow("reset") << "g.scale(2) g.translate(3, 4) g.origin()" << "";
        QTest::newRow("replaced") << "local t = love.math.newTransform(3, 4) g.scale(2) g.replaceTransform(t)"
                                  << "(13, 24) replaceTransform(t)";
        QTest::newRow("reset within a push")
            << "g.scale(1 + 2) g.push() g.origin() g.pop()" << "(30, 60) scale(3)";
    }
    void namesOnlyTheTransformsThatStillHold()
    {
        QFETCH(QString, body);
        QFETCH(QString, said);
        const Asked asked("g = love.graphics function love.draw() " + body +
                              " g.circle('fill', 10, 20, 5) end",
                          2, "g.circle");
        const Placement placement = placementOf(*asked.frame, asked.statement).value_or(Placement());
        QString text = placement.position;
        for (const Placement::Move& move : placement.moves)
            text += u' ' + move.call;
        QCOMPARE(text, said);
    }

    void followsAShapeToItsCanvas()
    {
        const Asked asked("g = love.graphics c = g.newCanvas(50, 50) function love.draw() g.setCanvas(c)\n"
                          "g.circle('fill', 10, 20, 5) g.setCanvas() g.draw(c, 100, 0) end",
                          1, "g.circle");
        QCOMPARE(asked.answerTo("Where is its canvas drawn?"), "1: g.draw(c, 100, 0)");
    }

    void aChangeHasTheValuesThatWereThere_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("said");
        QTest::newRow("insert") << "table.insert(t, 1, { x = 7 })"
                                << "t[1] is inserted, and the rest move down; t[1].x: 8 → 7";
        QTest::newRow("append") << "table.insert(t, { x = 7 })" << "t[4].x: nil → 7";
        QTest::newRow("remove") << "table.remove(t, 2)" << "t[2] is removed, and the rest move up";
        QTest::newRow("sort") << "table.sort(t, function(a, b) return a.x < b.x end)"
                              << "t is put in another order";
        QTest::newRow("move") << "table.move(t, 2, 3, 1)" << "t[1].x: 8 → 5; t[2].x: 5 → 6";
        QTest::newRow("the last fills a gap") << "t[1], t[3] = t[3], nil" << "t[1].x: 8 → 6; t[3].x: 6 → nil";
        QTest::newRow("a table gives way") << "t[1] = 3" << "t[1].x: 8 → nil; t[1]: table → 3";
        QTest::newRow("a field becomes a table") << "t[1] = { x = {} }" << "t[1].x: 8 → table";
        QTest::newRow("after a shift") << "local p = t[3] table.remove(t, 1) p.x = 0" << "t[2].x: 6 → 0";
        QTest::newRow("after it left") << "local p = table.remove(t, 1) p.x = 0" << "";
        QTest::newRow("by its other name")
            << "local p = t[1] u = { v = { p } } t = nil p.x = 0" << "u.v[1].x: 8 → 0";
        QTest::newRow("once it has joined")
            << "local p = { q = {} } p.q.x = 1 t[4] = p p.q.x = 2" << "t[4].q.x: 1 → 2";
        QTest::newRow("a huge table")
            << "local big = {} for i = 1, 2000 do big[i] = i end u = big" << "u: nil → table";
    }
    void aChangeHasTheValuesThatWereThere()
    {
        QFETCH(QString, body);
        QFETCH(QString, said);
        const auto run =
            runScript("t = { { x = 8 }, { x = 5 }, { x = 6 } } function update() " + body + " end", 1);
        const ExplanationPointer frame = explain(*run, 1);
        for (const std::vector<Change>& changes :
             {frame->allChanges(Shifts::Summed).back(), frame->changes(frame->size() - 1)}) {
            QStringList texts;
            for (const Change& change : changes)
                texts << changeText(change, [](const Value& value) { return displayText(value); });
            QCOMPARE(texts.join("; "), said);
        }
    }

    void everyStatementCanBeAskedAbout()
    {
        const auto run = runScript(sourceFile("tests/data/language.lua"), 3);
        for (int number = 0; number <= 3; ++number) {
            const ExplanationPointer frame = explain(*run, number, Detail::ForShowing);
            for (int statement = 1; statement <= frame->size(); ++statement) {
                const QList<Cause> reasons = causesOfRunning(*frame, statement);
                QVERIFY(!reasons.isEmpty());
                for (const Cause& cause : reasons + causesOfValues(*frame, statement, run->calculator())) {
                    if (!cause.origin)
                        continue;
                    Search search = originSearch(run->project(), *frame, *cause.origin);
                    QVERIFY2(search.proceed(*run) && search.found(), qPrintable(cause.text));
                }
            }
        }
    }

    void theCommandLineShowsTheSameCauses()
    {
        const QTemporaryDir folder;
        put(folder, "main.lua", R"(local V = {} V.__index = V
            function V:plus(x) return setmetatable({ x = self.x + x, y = self.y }, V) end
            v, xs, n = setmetatable({ x = 1, y = 2 }, V), { 10, 30 }, 2
            function love.draw()
              w = v:plus(n):plus(n)
              love.graphics.translate(n * 50, 0)
              love.graphics.circle("fill", xs[n], 5, 1)
            end)");
        const QString text = test::framewise({"explain", folder.path(), "--frame", "1"}).out;
        VERIFY_CONTAINS(text, "= (3, 2):plus(2)\n");
        VERIFY_CONTAINS(text, "[n = 2]\n");
        VERIFY_CONTAINS(text, "drawn at (130, 5) after translate(100, 0) [Line 6]\n");
    }
};

FRAMEWISE_TEST(CauseTest)
#include "causetest.moc"
