#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

/// What LÖVE's library must do here that real LÖVE cannot judge.
class LoveLibraryTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void aWeakTableKeepsItsEntriesAndCanBeStepped()
    {
        const auto run = runScript("n = 0 function update()\n"
                                   "  kind = { __mode = 'v' } held = setmetatable({ {} }, kind)\n"
                                   "  for i = 1, 3000 do local litter = { i } end n = n + #held\nend",
                                   3);
        QCOMPARE(number(*run, 3, "n"), 3.0);
        QCOMPARE(explain(*run, 2)->coverage, Explanation::Coverage::Whole);
    }

    void aNameWithWideLettersIsAVariableOnlyInLove()
    {
        const auto run = runScript("größe = 5 function love.update() größe = größe * 2 end", 2);
        QCOMPARE(number(*run, 2, "größe"), 20.0);
        QCOMPARE(explain(*run, 2)->coverage, Explanation::Coverage::Whole);
        QCOMPARE(problemOf([] { runScript("\ngröße = 5 function update() end", 1); }).line, 2);
    }

    void aCoroutineIsPartOfACheckpoint()
    {
        const auto run = runScript("local function square(n) return n * n end\n"
                                   "squares = coroutine.wrap(function()\n"
                                   "  for n = 1, 999 do coroutine.yield(square(n)) end end)\n"
                                   "function love.update() x = squares() end",
                                   40);
        for (const int frame : {40, 7, 23}) {
            QCOMPARE(explain(*run, frame)->coverage, Explanation::Coverage::Whole);
            QCOMPARE(number(*run, frame, "x"), 1.0 * frame * frame);
        }
    }

    void stopsWithItsLine_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* code, const char* cause) { QTest::newRow(code) << code << cause; };
        row("love.physics.newWorld(0, 9)", "Box2D");
        row("pcall(love.physics.setMeter, 64)", "lessons");
        row("love.graphics.newCanvas():newImageData():getPixel(0, 0)", "as shapes");
        row("love.graphics.newShader('').setmap(love.graphics.newMesh(3), 'abcd')", "ParticleSystem");
        row("require('ffi')", "no “ffi”");
        row("coroutine.resume(coroutine.create(function() while true do end end))", "never finishes");
        row("local function f() coroutine.wrap(f)() end f()", "keeps calling itself");
        row("coroutine.resume(coroutine.create(function() local s = 'x' while true do s = s .. s end end))",
            "more memory");
        row("table.insert({}, -1e15, 0)", "never finishes");
        row("local t = { 1 } for i in pairs(t) do t[i], t[i + 1] = nil, i end", "never finishes");
        row("love.graphics.newMesh(1e9)", "more memory");
        row("love.graphics.newSpriteBatch(love.graphics.newCanvas(), 1e9):set(1e9)", "more memory");
        row("love.sound.newSoundData(1e9)", "more memory");
        row("love.image.newImageData(2, 2):setPixel(2, 0, 1, 1, 1)", "no pixel at 2, 0");
    }
    void stopsWithItsLine()
    {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        const Problem problem =
            runScript("function love.update()\n" + code + "\nend", 1)->error().value_or(Problem{});
        VERIFY_CONTAINS(problem.message, cause);
        QCOMPARE(problem.line, 2);
    }

    void canvasesThatFeedEachOtherStayWithinMemory()
    {
        // Kept whole, the 100 frames of 3,000 shapes would need over 60 MB.
        const auto run = runScript(R"(local g = love.graphics
            local trail, scene = g.newCanvas(), g.newCanvas()
            function love.draw()
              g.setCanvas(scene) g.clear()
              for x = 1, 3000 do g.rectangle("fill", x, 0, 1, 1) end
              g.setCanvas(trail) g.draw(scene) g.setCanvas()
            end)",
                                   100);
        QVERIFY(!run->error());
    }

    void ioWritesOnlyToTheRunsMemory()
    {
        const QTemporaryDir folder;
        put(folder, "secret.txt", "1");
        put(folder, "game/best.txt", "7\n");
        put(folder, "game/main.lua", R"(local file = io.open("best.txt", "a") file:write(8) file:close()
            first, second = io.open("best.txt"):read("*n", "*n")
            found = io.open("../secret.txt") or io.open("../new.txt", "w") or 0
            function love.update() end)");
        QCOMPARE(
            test::framewise({"run", folder.filePath("game"), "--frames", "0", "--vars", "first,second,found"})
                .out,
            "frame,first,second,found\n0,7,8,0\n");
        QCOMPARE(QFileInfo(folder.filePath("game/best.txt")).size(), 2);
    }

    void aSkippedVideoIsOverAtOnce()
    {
        const auto run =
            runScript("film = love.graphics.newVideo('intro.ogv') film:play()\n"
                      "function love.draw() love.graphics.draw(film) over = not film:isPlaying() end",
                      1);
        QCOMPARE(firstBreak(*run, "over ~= false"), -1);
        QVERIFY(!run->error() && run->journal().skipped);
    }

    void aPushedEventReachesItsHandlerInTheNextFrame()
    {
        const auto run =
            runScript("score = 0 function love.handlers.goal(points) score = score + points end\n"
                      "function love.update() love.event.push('goal', 3) end",
                      3);
        QCOMPARE(numbers(*run, 1, 3, "score"), (QList<double>{0, 3, 6}));
    }
};

FRAMEWISE_TEST(LoveLibraryTest)
#include "lovelibrarytest.moc"
