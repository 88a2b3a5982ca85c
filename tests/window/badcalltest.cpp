#include "core/run/host/host.h"
#include "core/run/host/library.h"
#include "core/run/love/names.h"
#include "core/screen/picking.h"
#include "core/script/phrase.h"
#include "tests/support/lessons.h"
#include "widgets/paint/surface.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

/// Every function that a script can call, with seeded arguments that no one should give it.
class BadCallTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void failsWithALineOrDraws()
    {
        const QStringList numbers{"0",   "1",    "3",   "-1",     "0.5",  "0/0",
                                  "1/0", "-1/0", "1e9", "-1e300", "2^31", "40"};
        const QStringList others{"nil",
                                 "'fill'",
                                 "'line'",
                                 "('é'):rep(999)",
                                 "'\\255%'",
                                 "{}",
                                 "{1, 0/0, 1e300, 4, 5, 6}",
                                 "true",
                                 "print",
                                 "canvas",
                                 "love.graphics.getFont()"};
        QRandomGenerator random(1);
        const auto pick = [&random](const QStringList& from) { return from[random.bounded(from.size())]; };
        int failed = 0;
        int drawn = 0;
        const QStringList luaJit{"bit.band",       "bit.lshift",    "bit.tohex", "coroutine.resume",
                                 "coroutine.wrap", "debug.getinfo", "dofile",    "getfenv",
                                 "io.lines",       "io.open",       "io.write",  "loadstring",
                                 "setfenv",        "table.foreach", "table.maxn"};
        for (const QString& name : libraryNames() + Host::names() + love::allNames() + luaJit) {
            QString calls;
            for (int call = 0; call < 30; ++call) {
                QStringList arguments{name};
                for (int left = random.bounded(9); left > 0; --left)
                    arguments << pick(random.bounded(arguments.size() == 1 ? 2 : 8) == 0 ? others : numbers);
                // What it may have set must not upset the drawing that follows.
                calls += phrase(QString("pcall(%1) pcall(sample) "), arguments.join(u','));
            }
            const auto run =
                runScript(phrase(QString("g = love.graphics canvas = g.newCanvas(4, 4) "
                                         "function love.conf(t) end function sample() g.line(0, 0, 9, 9) "
                                         "g.print('a') g.points(1, 1) g.circle('line', 5, 5, 3) end\n"
                                         "function love.draw() %1 g.setCanvas() end"),
                                 calls),
                          1);
            if (const std::optional<Problem>& error = run->error()) {
                QVERIFY2(error->line > 0 && !error->message.isEmpty(),
                         qPrintable(name + ": " + error->message));
                ++failed;
                continue;
            }
            const ScreenPointer screen = run->screenAt(1);
            QVERIFY2(!windowImage(screenAfter(*screen, screen->calls.size()).drawn).isNull(),
                     qPrintable(name));
            ++drawn;
        }
        QVERIFY(drawn > 10 * failed);
    }

    void anObjectCanStillBeDrawn_data()
    {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("methods");
        QTest::newRow("batch") << "g.newSpriteBatch(image)" << "add set setColor setTexture clear";
        QTest::newRow("mesh") << "g.newMesh({ { 0, 0 }, { 9, 0, 1, 0, 0 }, { 0, 9, 0, 1 } })"
                              << "setVertex setVertices setVertexMap setTexture getVertex";
        QTest::newRow("text") << "g.newText(g.getFont())" << "add addf set setf getWidth setFont";
        QTest::newRow("pixels") << "love.image.newImageData(4, 4)"
                                << "getPixel setPixel paste mapPixel clone";
        QTest::newRow("sound") << "love.sound.newSoundData(4)" << "getSample setSample";
        QTest::newRow("curve") << "love.math.newBezierCurve(0, 0, 9, 9)"
                               << "evaluate render renderSegment getControlPoint setControlPoint";
        QTest::newRow("file") << "io.open('a', 'w')" << "write read seek lines close";
    }
    void anObjectCanStillBeDrawn()
    {
        QFETCH(QString, object);
        QFETCH(QString, methods);
        const auto run = runScript(phrase(QString(R"(g = love.graphics
            image = g.newImage(love.image.newImageData(2, 2)) object = %1
            odd = { 0, 1, 2, 3, -1, 0.5, 0/0, 1/0, 1e5, -1e300, "left", "*a", {}, { { 0/0, 1e300 } }, image, object, print }
            function any() return odd[math.random(math.random(#odd))] end
            function love.draw()
              for round = 1, 60 do for name in ("%2"):gmatch("%a+") do
                local first = odd[math.random(#odd)]
                pcall(object[name], object, unpack({ first, any(), any(), any(), any(), any() }, 1, math.random(6)))
                pcall(g.draw, object)
              end end
            end)"),
                                          object, methods),
                                   1);
        QVERIFY2(!run->error(), qPrintable(run->error().value_or(Problem{}).message));
        const ScreenPointer screen = run->screenAt(1);
        QVERIFY(!windowImage(screenAfter(*screen, screen->calls.size()).drawn).isNull());
    }
};

FRAMEWISE_TEST(BadCallTest)
#include "badcalltest.moc"
