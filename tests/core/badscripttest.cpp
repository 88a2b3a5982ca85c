#include "core/explanation/report.h"
#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

class BadScriptTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void stopsWithALineAndKeepsEarlierFrames_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* code, const char* cause) {
            QTest::newRow(name) << code << cause;
        };
        row("endless loop", "while true do end", "never finishes");
        row("endless repeat", "repeat local y = x until y < 0", "never finishes");
        row("endless counting", "for i = 1, math.huge do end", "never finishes");
        row("many short loops", "local function f() for i = 1, 3 do end end for i = 1, 1e18 do f() end",
            "never finishes");
        row("endless iterator", "for _ in function() return 1 end do end", "never finishes");
        row("endless library iterator", "for _ in type, 1 do end", "never finishes");
        row("comparing huge strings in a for … in",
            "local s, t = ('1'):rep(900000), ('1'):rep(900001) for _ in type, 1 do x = s < t and s < t and 3 "
            "end",
            "never finishes");
        row("goto", "::again:: goto again", "never finishes");
        row("tail calls", "local function f() return f() end f()", "never finishes");
        row("recursion", "local function f() return 1 + f() end f()", "keeps calling itself");
        row("recursion through update", "x = 2 update()", "keeps calling itself");
        row("pcall round a loop", "while true do pcall(function() while true do end end) end",
            "never finishes");
        row("xpcall round a loop", "while true do xpcall(function() while true do end end, print) end",
            "never finishes");
        row("an endless handler", "xpcall(error, function() while true do end end)", "never finishes");
        row("coroutine", "coroutine.wrap(print)()", "“coroutine” has no value");
        row("__gc", "setmetatable({}, { __gc = function() while true do end end })", "__gc");
        row("__close",
            "local function f() local c <close> = setmetatable({}, { __close = f }) while true do end end "
            "f()",
            "never finishes");
        row("patterns", "string.find(('a'):rep(99), ('a*'):rep(99) .. 'b')", "never finishes");
        row("growing by gsub", "local s = 'a' while true do s = s:gsub('^a', {a = s .. 'a'}) end",
            "more memory");
        row("growing by a capture", "local s = 'a' while true do s = s:gsub('^.+', ('%0'):rep(64)) end",
            "more memory");
        row("string.rep", "string.rep('', 1 << 62)", "never finishes");
        row("table.move", "table.move({}, 1, 1 << 62, 2)", "never finishes");
        row("table.sort", "table.sort(setmetatable({}, { __len = function() return 1 << 30 end }))",
            "never finishes");
        row("table.unpack", "while true do table.unpack({}, 1, 100000) end", "never finishes");
        row("table.concat",
            "table.concat(setmetatable({}, { __index = function() return '' end }), '', 1, 1 << 60)",
            "never finishes");
        row("false __len", "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)",
            "never finishes");
        row("sparse keys", "local t = {} for i = 60, 0, -1 do t[1 << i] = 1 end table.insert(t, 1, 0)",
            "never finishes");
        row("huge strings", "local s = ('x'):rep(400000) while true do local t = s .. s end",
            "never finishes");
        row("comparing huge strings",
            "local s, t = ('1'):rep(900000), ('1'):rep(900001) while s < t do local n = s + 0 end",
            "never finishes");
        row("its own __call", "local t = {} setmetatable(t, { __call = t }) t()", "never finishes");
        row("growing string", "local s = 'x' while true do s = s .. s end", "more memory");
        row("growing table", "local t = {} while true do t[#t + 1] = { 1, 2, 3, 4, 5, 6, 7, 8 } end",
            "more memory");
        row("pcall round a memory hog", "pcall(function() local s = 'x' while true do s = s .. s end end)",
            "more memory");
        row("printing", "local s = ('x'):rep(5000) while true do print(s) end", "32 MB");
        row("globals", "for i = 1, 10000 do _G['v' .. i] = i end", "10,000 global variables");
        row("files", "io.open('secret')", "“io” has no value");
        row("programs", "os.execute('true')", "no function called “execute”");
        row("unknown key", "key('spcae')", "“space”");
        row("endless drawing", "while true do love.graphics.circle('fill', 0, 0, 9) end", "50,000 shapes");
        row("a huge canvas", "love.graphics.newCanvas(1e6, 1e6)", "4,096");
        row("a picture elsewhere", "love.graphics.newImage('../a.png')", "a.png");
        row("a module elsewhere", "require('../a')", "../a");
        row("loading", "load('return 1')", "no function called “load”");
        row("integer modulo zero", "x = x % 0", "by zero");
        row("integer division by zero", "x = x // (x - 3)", "by zero");
        row("error object with words",
            "error(setmetatable({}, { __tostring = function() return 'too fast' end }))", "too fast");
        row("error object that never says",
            "error(setmetatable({}, { __tostring = function() while true do end end }))", "never finishes");
        row("empty error", "error('')", "no message");
        row("a table in a sum", "x = x + math",
            "Arithmetic needs numbers, but this is a table. Look at “math”.");
        row("+ to join strings", "x = 'x is ' + x", "two dots");
        row("comparing kinds", "x = x < 'a'", "compares a number with a string");
        row("a field of a number", "x = x.y", "Only a table has fields, but this is a number");
        row("a wrong argument", "x = math.abs({})", "“abs” needs a number, but was given a table");
        row("an empty range", "x = math.random(5, 1)", "smaller one comes first");
        row("a fraction", "x = math.random(1.5)", "whole number");
        row("no pairs", "for v in math do end", "ipairs(t)");
        row("no such position", "table.remove({1}, 5)", "no such position");
        row("a loop to nowhere", "for i = 1, {} do end", "counts with numbers");
        row("error object", "error({})", "no message");
        row("misspelt name", "x = x + gravty", "Did you mean “gravity”?");
        row("misspelt in a comparison", "if x > Gravity then x = 0 end", "Did you mean “gravity”?");
        row("cos without math", "x = cos(1)", "math.cos");
        row("misspelt library function", "x = math.flor(1)", "Did you mean “floor”?");
    }
    void stopsWithALineAndKeepsEarlierFrames()
    {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        const auto run = runScript("x = 0 gravity = 1\nfunction update()\n x = x + 1\n if x == 3 then\n " +
                                       code + "\n end\nend",
                                   10);
        const Problem problem = run->error().value_or(Problem{});
        QCOMPARE(problem.line, 5);
        VERIFY_CONTAINS(problem.message, cause);
        QCOMPARE(numbers(*run, 0, run->lastFrame(), "x"), (QList<double>{0, 1, 2}));
        const ExplanationPointer explanation = explain(*run, 3);
        QVERIFY(explanation->executions.back().failed);
        QCOMPARE(explanation->executions.back().line(), 5);
        QCOMPARE(number(*run, 2, "x"), 2.0);
    }

    void namesTheCauseOfASyntaxError_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* code, int line, const char* advice) {
            QTest::newRow(code) << code << line << advice;
        };
        row("  vy += 1", 3, "vy = vy + …");
        row("  ball.x -= 1", 3, "ball.x = ball.x - …");
        row("  x++", 3, "x = x + 1");
        row("  x = -5 m/s", 3, "has no unit");
        row("  x = 2 kg", 3, "has no unit");
        row("  if x != 1 then end", 3, "~=");
        row("  if x > 1 && x < 2 then end", 3, "Write and");
        row("  if !x then end", 3, "Write not");
        row("  if (x > 1) {\n    x = 1\n  }", 3, "braces");
        row("  if x > 1 {\n    x = 1\n  }", 3, "braces");
        row("  if x then\n    x = 1\n  else if y then\n    x = 2\n  end", 5, "elseif");
        row("  if x = 1 then end", 3, "==");
        row("  if x then\n    x = 1", 3, "no “end”");
        row("  if x > 1\n    x = 1\n  end", 3, "“then”");
        row("  print(“hi”)", 3, "curly quote");
        row("  x = −1", 3, "Type -");
        row("  x =\u00A01", 3, "invisible");
        row("  // note", 3, "--");
        row("  x = x +\n  y = 1", 3, "stops after “+”");
        row("  end", 4, "closes nothing");
        row("  Function jump()\n  end", 3, "Write function");
        row("  if x Then end", 3, "Write then");
        row("  var y = 1", 3, "Write local");
        row("  if x > 0,5 then end", 3, "Write 0.5");
    }
    void namesTheCauseOfASyntaxError()
    {
        QFETCH(QString, code);
        QFETCH(int, line);
        QFETCH(QString, advice);
        const Problem problem =
            problemOf([&] { runScript("x = 0\nfunction update()\n" + code + "\nend\n", 1); });
        VERIFY_CONTAINS(problem.message, advice);
        QCOMPARE(problem.line, line);
    }

    void warnsOfWhatRunsButWasNotMeant_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* code, const char* warning) {
            QTest::newRow(code) << code << warning;
        };
        row("g = 9,81", "2: Lua reads 9,81 as two numbers. Write 9.81, with a point.");
        row("x = x + 0,5", "2: Lua reads 0,5 as two numbers. Write 0.5, with a point.");
        row("x = math.max(x * 0,5, 0)", "2: Lua reads 0,5 as two numbers. Write 0.5, with a point.");
        row("b = {x = 1,5}", "2: Lua reads 1,5 as two numbers. Write 1.5, with a point.");
        row("g = 1,000",
            "2: Lua reads 1,000 as two numbers. Write 1.000 for a fraction, or 1000 for thousands.");
        row("g = x, x", "2: This line has more values than variables, so Lua drops the last.");
        row("a,b=10,20,30", "2: This line has more values than variables, so Lua drops the last.");
        row("function update() local x = x + 1 end",
            "2: This “local” makes a new x, and the old one does not change. Remove “local”.");
        row("function update() local x = x + 1 print(x) end", "");
        row("alive = True", "2: Lua does not know True. Write true instead.");
        row("a,b = 0,5 t = {0,5, x+1,2} math.random(0,5) for i=0,5 do end", "");
    }
    void warnsOfWhatRunsButWasNotMeant()
    {
        QFETCH(QString, code);
        QFETCH(QString, warning);
        const auto run = runScript("x = 1\n" + code, 0);
        QString warnings;
        for (const Problem& one : run->warnings())
            warnings += locatedIn({}, one).mid(1);
        QCOMPARE(warnings, warning);
    }

    void namesTheLineOfAnErrorThatLuaPutsElsewhere()
    {
        const auto errorIn = [](const char* script) {
            return runScript(script, 1)->error().value_or(Problem{});
        };
        QCOMPARE(errorIn("x, n = 1, 0\nfunction update()\n x = x + 1\n local y = 3\n x = x // n\nend").line,
                 5);
        QCOMPARE(
            errorIn("function half(v)\n return v / 2\nend\nfunction update()\n x = half(1)\n update()\nend")
                .line,
            6);
        VERIFY_CONTAINS(errorIn("function update()\n x = vx + 1\nend\nlocal vx = 1").message,
                        "“local vx” comes later, on line 4");
        VERIFY_CONTAINS(errorIn("function update()\n f()\nend\nlocal function f() end").message,
                        "“local f” comes later");
    }

    void blamesTheSourceOfANil_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* code, const char* message) {
            QTest::newRow(code) << code << message;
        };
        row("vx = xv\nx = x + vx", "3: “xv” has no value (it is nil). Did you mean “vx”? That leaves “vx” "
                                   "without a value on line 4.");
        row("local far = sped\nlocal step = far\nif step > 1 then end",
            "3: “sped” has no value (it is nil). Did you mean “speed”?");
        row("ball.vx = ball.sise\nx = x + ball.vx",
            "3: “ball.sise” has no value (it is nil). Did you mean “size”?");
        row("b = { far = sped }\nx = x + b.far", "3: “sped”");
        row("love.graphics.circle('fill',\nx, x, ball.sise)", "4: “ball.sise”");
        row("local function half(v) return v / 2 end\nvx = sped\nx = half(vx)", "4: “sped”");
        row("x = x + vy\nvy = 1", "3: “vy” has no value (it is nil). Line 4 sets it, but has not run yet");
        row("sped = sped + 1", "3: “sped” has no value (it is nil). Did you mean “speed”?");
        row("x = math.max(extra or 0, sped)", "3: “sped”");
        row("LG = love.graphics\nLG.newCubeImage('a.png')",
            "4: Framewise has no “love.graphics.newCubeImage”.");
        row("local P = love.thread\nP.newThread()", "4: Framewise has no “love.thread.newThread”.");
        row("local cube = love.graphics.newCubeImage\ncube()",
            "4: Framewise has no “love.graphics.newCubeImage”.");
    }
    void blamesTheSourceOfANil()
    {
        QFETCH(QString, code);
        QFETCH(QString, message);
        const auto run = runScript(
            "x, vx, speed, ball = 0, 1, 2, { size = 3 }\nfunction love.update()\n" + code + "\nend", 1);
        VERIFY_CONTAINS(locatedIn({}, run->error().value_or(Problem{})), u':' + message);
    }

    void warnsOfWhatLoveWouldNotDo_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* code, const char* warning) {
            QTest::newRow(code) << code << warning;
        };
        row("function love.Draw() end", "LÖVE never calls “love.Draw”. Did you mean “love.draw”?");
        row("love.keyPressed = function() end", "“love.keypressed”");
        row("function love:update(dt) end", "Write love.update instead");
        row("function love:draw() end", "");
        row("function draw() end", "“love.draw”");
        row("function draw() end function love.draw() draw() end", "");
        row("function love.resize() end function love.helper() end love.helper()", "");
        // LÖVE 11.4 refuses each of these.
        row("x = 7 // 2 + 9 // 2", "“//” is Lua 5.4's");
        row("x = 1 << 2", "“<<”");
        row("x = ~1", "“~”");
        row("local a <const> = 1", "“<const>”");
        row("x = table.unpack({ 1 })", "Write unpack instead");
        row("x = x or math.type(1)", "“math.type”");
        row("x = utf8.len('a')", "require");
        row("x = '//' ~= 1 local utf8 = require('utf8') x = utf8.len('a')", "");
        row("local unpack = table.unpack or unpack", "");
        row("local unpack = unpack or table.unpack", "");
        row("x = math.type and math.type(1)", "");
        row("if math.type then x = math.type(1) end", "");
        row("function table.pack(...) return { ... } end x = table.pack(1)", "");
        row("function update() x = 7 // 2 end", "");
    }
    void warnsOfWhatLoveWouldNotDo()
    {
        QFETCH(QString, code);
        QFETCH(QString, warning);
        const auto run = runScript("function love.load() end\n" + code, 0);
        QCOMPARE(run->warnings().size(), warning.isEmpty() ? 0U : 1U);
        for (const Problem& one : run->warnings()) {
            QCOMPARE(one.line, 2);
            VERIFY_CONTAINS(one.message, warning);
        }
    }

    void namesAMissingUpdate()
    {
        VERIFY_CONTAINS(runScript("x = 1", 1)->error().value_or(Problem{}).message, "function update()");
        const Problem misspelt = runScript("x = 1\nfunction Update() end", 1)->error().value_or(Problem{});
        VERIFY_CONTAINS(misspelt.message, "Rename “Update”");
        QCOMPARE(misspelt.line, 2);
    }

    void refusesDeepNestingButNotLongSums()
    {
        VERIFY_CONTAINS(
            problemOf([] { runScript("x = " + QString(5000, '(') + '1' + QString(5000, ')'), 0); }).message,
            "nested");
        QCOMPARE(number(*runScript("y = 1 x = " + QString(40, '(') + 'y' + QString(40, ')'), 0), 0, "x"),
                 1.0);
        QCOMPARE(number(*runScript("y = 1 x = 0" + QString(" + y").repeated(20'000), 0), 0, "x"), 20'000.0);
    }

    void runsExactlyWithMoreValuesThanItCanShow()
    {
        const auto run = runScript(
            "x = 0 t = {} for i = 1, 200000 do t[i] = i end function update() x = t[200000] end", 1);
        const ExplanationPointer explanation = explain(*run, 1);
        QCOMPARE(explanation->coverage, Explanation::Coverage::Beginning);
        VERIFY_CONTAINS(describeCoverage(*explanation), "100,000 variables and fields");
        QCOMPARE(explanation->end.at({std::string("x")}), Value(Integer{200'000}));
    }

    void endsAtTwoMillionFrames()
    {
        const auto run = runScript("x = 0 function update() x = x + 1 end", 3'000'000);
        QCOMPARE(run->lastFrame(), 2'000'000);
        QCOMPARE(number(*run, 54'321, "x"), 54'321.0);
    }

    void aLongReplayYieldsAtItsDeadline()
    {
        const auto run = runScript("x = 0 function update() x = x + 1 end", 0);
        QVERIFY(!run->advanceTo(100'000, QDeadlineTimer(0)));
        QVERIFY(run->lastFrame() < 1000);
        QVERIFY(run->advanceTo(100'000));
        QCOMPARE(number(*run, 100'000, "x"), 100'000.0);
    }
};

FRAMEWISE_TEST(BadScriptTest)
#include "badscripttest.moc"
