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
};

FRAMEWISE_TEST(BadCallTest)
#include "badcalltest.moc"
