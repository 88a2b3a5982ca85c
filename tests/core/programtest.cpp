#include "core/analysis/guess.h"
#include "core/analysis/shapesubject.h"
#include "core/explanation/report.h"
#include "core/lesson/loader.h"
#include "core/lesson/reference.h"
#include "core/script/typing.h"
#include "core/session/linemarks.h"
#include "core/session/model.h"
#include "tests/support/lessons.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace framewise;
using namespace framewise::test;

namespace {

QJsonArray explained(const QString& path, int frame)
{
    return QJsonDocument::fromJson(
               test::framewise({"explain", path, "--frame", QString::number(frame), "--json"}).out.toUtf8())
        .array();
}

bool zipFolder(const QTemporaryDir& folder, const QStringList& files)
{
    skipOnWindowsWithout("zip");
    QProcess zip;
    zip.setWorkingDirectory(folder.path());
    zip.start("zip", QStringList{"-q", "game.love"} + files);
    return zip.waitForFinished() && zip.exitCode() == 0;
}

} // namespace

/// Programs that nobody has made a lesson of.
class ProgramTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void opensAsAFileAFolderOrAnArchive()
    {
        const QTemporaryDir folder;
        put(folder, "lib/Pace.lua", "\xEF\xBB\xBFreturn {\r\n step = 120 }");
        put(folder, "main.lua",
            "local pace = require 'lib.pace'\nx = 0\nfunction love.update(dt) x = x + pace.step * dt end");
        QVERIFY(zipFolder(folder, {"main.lua", "lib/Pace.lua"}));
        for (const QString& path : {folder.path(), folder.filePath("main.lua"), folder.filePath("game.love")})
            QCOMPARE(test::framewise({"run", path, "--frames", "2", "--vars", "x"}).out,
                     "frame,x\n0,0\n1,2\n2,4\n");
    }

    void takesKeysAndTheMouse()
    {
        const QTemporaryDir folder;
        put(folder, "main.lua", R"(held, log = 0, ""
            function love.keypressed(k) log = log .. "+" .. k end
            function love.keyreleased(k) log = log .. "/" .. k end
            function love.mousepressed(x, y, b) log = log .. "@" .. x .. ":" .. y .. ":" .. b end
            function love.update() if love.keyboard.isDown("space") then held = held + 1 end end)");
        const Output output =
            test::framewise({"run", folder.path(), "--frames", "9", "--vars", "held,log", "--hold",
                             "space:2-4", "--hold", "mouse1:7-8", "--pointer", "7:200,150"});
        VERIFY_CONTAINS(output.out, "\n9,3,'+space/space@200:150:1\n");
        QCOMPARE(test::framewise({"run", folder.path(), "--frames", "9", "--hold", "spcae:2-4"}).status, 2);
    }

    void readsOnlyItsOwnFolderAndWritesNowhere()
    {
        const QTemporaryDir folder;
        const QString secret = put(folder, "secret.lua", "return 1");
        put(folder, "game/main.lua",
            ("found = 0 for _, name in ipairs({'../secret.lua', 'link.lua', '" + secret +
             "'}) do\n"
             "  if love.filesystem.read(name) or pcall(require, name:sub(1, -5)) then found = found + 1 end "
             "end\n"
             "love.filesystem.write('best.txt', 7) best = tonumber((love.filesystem.read('best.txt')))\n"
             "function love.update() end")
                .toUtf8());
#ifndef Q_OS_WIN // There this would make a shortcut, which is an ordinary file.
        QVERIFY(QFile::link(secret, folder.filePath("game/link.lua")));
#endif
        QCOMPARE(
            test::framewise({"run", folder.filePath("game"), "--frames", "0", "--vars", "found,best"}).out,
            "frame,found,best\n0,0,7\n");
        QVERIFY(!QFile::exists(folder.filePath("game/best.txt")));
    }

    void refusesBadPicturesAndArchives()
    {
        const QTemporaryDir folder;
        const auto errorOf = [](const QString& path) {
            return test::framewise({"run", path, "--frames", "1"}).error;
        };
        put(folder, "main.lua", "\nlove.graphics.newImage('a.png') function love.draw() end");
        put(folder, "a.png", "not a picture");
        VERIFY_CONTAINS(errorOf(folder.path()), "main.lua:2: ");
        VERIFY_CONTAINS(errorOf(folder.path()), "a.png");
        // The start of a PNG file of 16,000 × 16,000 pixels.
        put(folder, "a.png",
            QByteArray::fromHex("89504e470d0a1a0a0000000d4948445200003e8000003e80080600000000000000"
                                "0000000149444154"));
        VERIFY_CONTAINS(errorOf(folder.path()), "4,096");
        VERIFY_CONTAINS(errorOf(put(folder, "broken.love", "PK\x03\x04 and no more")), "broken.love");
        put(folder, "zeros.ogg", QByteArray(60'000'000, '\0'));
        QVERIFY(zipFolder(folder, {"main.lua", "zeros.ogg"}));
        VERIFY_CONTAINS(errorOf(folder.filePath("game.love")), "48 MB");
    }

    void explainsArgumentsReturnsAndOtherFiles()
    {
        const QTemporaryDir folder;
        put(folder, "twice.lua", "return function(n)\n  return n * 2\nend");
        put(folder, "main.lua",
            "twice = require 'twice'\na, b = 3, 4\nfunction love.update()\n  a, b = b - 1, twice(a + "
            "b)\nend");
        const QJsonArray statements = explained(folder.path(), 1);
        QCOMPARE(statements.size(), 2);
        QCOMPARE(statements[0]["file"], "twice.lua");
        QCOMPARE(statements[0]["values"][0]["working"], "7 * 2");
        QCOMPARE(statements[1]["values"][0]["working"], "4 - 1");
        QCOMPARE(statements[1]["values"][1]["result"], 14);
        QVERIFY(statements[1]["file"].isUndefined());
    }

    void explainsWhatIsInBrackets()
    {
        const QTemporaryDir folder;
        put(folder, "main.lua",
            "grid, y = { 7, 8 }, 1\nfunction love.update()\n v = -- the next\n grid[y + 1]\nend");
        VERIFY_CONTAINS(test::framewise({"explain", folder.path(), "--frame", "1"}).out,
                        "v = grid[y + 1]\n         [y + 1 = 1 + 1 = 2]\n");
    }

    void explainsALoopsBounds()
    {
        const QTemporaryDir folder;
        put(folder, "main.lua", "n = 5\nfunction love.update()\n for i = n - 1, n * 2 do end\nend");
        VERIFY_CONTAINS(test::framewise({"explain", folder.path(), "--frame", "1"}).out, "= 5 - 1, 5 * 2\n");
    }

    void aMainFileThatOnlyPrintsIsForLove()
    {
        const QTemporaryDir folder;
        put(folder, "main.lua", "print(10 / 2)");
        const Output output = test::framewise({"run", folder.path(), "--frames", "3"});
        QCOMPARE(output.status, 0);
        QCOMPARE(output.error, "5\n");
    }

    void showsSmallTablesAndRemovals()
    {
        const QTemporaryDir folder;
        put(folder, "main.lua", R"lua(local P = {}
            local function point(x, y) return setmetatable({ x = x, y = y }, P) end
            function P.__add(a, b) return point(a.x + b.x, a.y + b.y) end
            function P.__tostring(p) return "(" .. p.x .. ", " .. p.y .. ")" end
            here, pace, rocks = point(30, 10), point(7, 1), { { x = 1 }, { x = 500 } }
            function love.update()
              here = here + pace
              table.remove(rocks, 1)
            end)lua");
        const QString text = test::framewise({"explain", folder.path(), "--frame", "1"}).out;
        VERIFY_CONTAINS(text, "(30, 10) + (7, 1)");
        VERIFY_CONTAINS(text, "removed");
        QVERIFY2(!text.contains("→ 500"), qPrintable(text));
    }

    void whyFollowsAValueThroughATemporaryTable()
    {
        StillModel model;
        const auto lesson =
            std::make_shared<Lesson>(lessonFromScript("a, b = { x = 2 }, { x = 5 }\n"
                                                      "function copy(v) return { x = v.x } end\n"
                                                      "function sub(v, w) v.x = v.x - w.x return v end\n"
                                                      "function update() gap = sub(copy(a), b).x * 10 end",
                                                      {}));
        model.open(lesson, recipeOf(*lesson), 1);
        model.stepper.askWhy(Formula("gap"), {1});
        const Execution* product = model.session.moment().execution();
        QVERIFY(product);
        const auto field = std::ranges::find(product->readings, Value(Integer{-3}), &Reading::value);
        QVERIFY(field != product->readings.end());
        model.stepper.askWhyOfOperand(field->operand);
        QCOMPARE(model.session.moment().execution()->source(), "v.x = v.x - w.x");
    }

    void whyGoesPastWhereATableJoinedAList()
    {
        StillModel model;
        const auto lesson = std::make_shared<Lesson>(lessonFromScript(
            "shots = {}\n"
            "function make() local shot = {} shot.v = 3 * 4 return shot end\n"
            "function update() if #shots == 0 then table.insert(shots, make()) else x = shots[1].v end end",
            {}));
        model.open(lesson, recipeOf(*lesson), 3);
        model.stepper.goTo({3, 2});
        model.stepper.askWhyOfOperand(model.session.moment().execution()->readings.back().operand);
        QCOMPARE(model.session.moment().execution()->source(), "shot.v = 3 * 4");
    }

    void aShapeIsFollowedWhileItsListShifts_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::newRow("an index") << "for i = 1, #shots do g.circle('fill', shots[i].x, shots[i].y, 4) end";
        QTest::newRow("in a table")
            << "for i = 1, #shots do g.circle('fill', world.shots[i].x,\n world.shots[i].y, 4) end";
        QTest::newRow("a helper") << "for _, s in ipairs(shots) do dot(s.x, s.y) end";
        QTest::newRow("both") << "for i = 1, #shots do dot(shots[i].x, shots[i].y) end";
    }
    void aShapeIsFollowedWhileItsListShifts()
    {
        QFETCH(QString, drawing);
        // Shot n stays at x = 10 n, and the oldest goes in each frame.
        const auto run = runScript("local g, shots = love.graphics, {} world = {shots = shots}\n"
                                   "for n = 1, 9 do shots[n] = {x = 10 * n, y = 5} end\n"
                                   "function dot(x, y) g.circle('fill', x, y, 4) end\n"
                                   "function love.update() table.remove(shots, 1) end\n"
                                   "function love.draw()\n" +
                                       drawing + "\nend",
                                   5);
        const ScreenPointer screen = run->screenAt(3);
        const Formula& x = drawnValues()[0];
        run->watch({x}, subjectOfShape(*run, *screen, screen->calls.back().shape.number, "shape"));
        run->fillColumns(0);
        for (int frame = 1; frame <= 5; ++frame)
            QCOMPARE(run->columns().at(x, frame), 90.0);
    }

    void resultsInTheMarginComeFromOnePass()
    {
        StillModel model;
        const auto lesson = std::make_shared<Lesson>(
            lessonFromScript("function update()\n"
                             "  for i = 1, 2 do\n    if i == 1 then x = 7 end\n  end\nend",
                             {}));
        model.open(lesson, recipeOf(*lesson), 1);
        QCOMPARE(lineMarksOf(model.session, {}).results.value(3).text, "false");
        QVERIFY(!lineMarksOf(model.session, {}).skipped.contains(3));
    }

    void aMissingArgumentPointsAtTheCall()
    {
        const auto run = runScript(
            "x = 0\nfunction move(dt)\n  x = x + 5 * dt\nend\nfunction love.update(dt)\n  move()\nend", 1);
        const Problem problem = run->error().value_or(Problem{});
        QCOMPARE(problem.line, 6);
        VERIFY_CONTAINS(problem.message, "dt");
    }

    void findsTheBodiesOfAScriptThatDrawsNothing()
    {
        const auto guess = [](const char* script, const Corrections& corrections = {}) {
            return guessMotion({.script = script}, 100, corrections, {});
        };
        const auto across = [](const Body& body) {
            const Motion& motion = body.along(Axis::Horizontal);
            return motion.position.text() + ' ' + motion.velocity.text();
        };
        const char* const carts =
            "x1, x2, v1, v2 = 0, 90, 2, -1 function update() x1 = x1 + v1 x2 = x2 + v2 end";
        QCOMPARE(guess(carts).bodies.size(), 2);
        QCOMPARE(across(guess(carts).bodies[1]), "x2 v2");
        QCOMPARE(across(guess(carts, {{correctionKey(1, Axis::Horizontal, true), "v1"}}).bodies[1]), "x2 v1");
        QCOMPARE(across(guess("ball = { pos = { x = 0, y = 0 }, vel = { x = 1, y = 0 } }\n"
                              "function update() ball.pos.x = ball.pos.x + ball.vel.x end")
                            .bodies.at(0)),
                 "ball.pos.x ball.vel.x");
        QVERIFY(guess("dots = { { x = 0, y = 0 }, { x = 5, y = 9 } }\n"
                      "function update() for _, d in ipairs(dots) do d.x = d.x + 1 end end")
                    .crowd);

        // 3 m/s for 100 frames of 0.02 s is 6 m.
        const Guess metres =
            guess("x, y, vx, vy, dt = 0, 0, 3, 10, 0.02\n"
                  "function update() vy = vy - 9.8 * dt x = x + vx * dt y = y + vy * dt end");
        QCOMPARE(metres.bodies.at(0).along(Axis::Horizontal).timeStep.text(), "dt");
        QVERIFY(metres.yUp && metres.bounds.right() >= 6 && metres.bounds.width() < 30);
    }

    void everyExampleAndStarterRuns()
    {
        QStringList programs;
        for (const Topic& topic : loadReference())
            programs << topic.example;
        for (const QString& name : QDir(SOURCE_DIR "/resources/starters").entryList({"*.lua"}))
            programs << sourceFile("resources/starters/" + name);
        programs.removeAll({});
        QVERIFY(programs.size() > 10);
        for (const QString& program : programs) {
            const auto run =
                runScript(program, 120, {{}, {{"space", 5, 9}, {"right", 20, 50}, {"mouse1", 60, 70}}});
            QVERIFY2(!run->error() && run->warnings().empty(), qPrintable(program));
            QCOMPARE(explain(*run, 60, Detail::ForShowing)->coverage, Explanation::Coverage::Whole);
        }
    }

    void understandsCodeThatIsBeingTyped()
    {
        QCOMPARE(indentOfLastLine("function f()\n  if x then -- end\n"), 4);
        QCOMPARE(indentOfLastLine("function f()\n  if x then y = 1 end\n"), 2);
        QCOMPARE(indentOfLastLine("function f()\n  y = 1\n  end"), 0);
        const OpenCall call = callAtEnd("love.graphics.circle('a,b', f(1, 2), ").value_or(OpenCall{});
        QCOMPARE(call.function, "love.graphics.circle");
        QCOMPARE(call.argument, 2);
        QVERIFY(!callAtEnd("f(1)"));
    }
};

FRAMEWISE_TEST(ProgramTest)
#include "programtest.moc"
