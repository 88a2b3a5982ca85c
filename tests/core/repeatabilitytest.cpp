#include "core/explanation/explanation.h"
#include "tests/support/lessons.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

/// `#` of a table with holes shows when Lua resized it, which depends on the hashes of its other keys and
/// on when the collector cleared the dead ones.
const char* const holes = R"(
t, things, sum = {}, {}, 0
for i = 1, 6 do things[i] = {} end
function update()
  t[math.random(12)] = 1
  t[math.random(12)] = nil
  t["k" .. math.random(6)] = 1
  t["k" .. math.random(6)] = nil
  things[math.random(6)] = {}
  t[things[math.random(6)]] = 1
  for i = 1, 6 do if i ~= sum % 6 then t[things[i]] = nil end end
  if math.random(40) == 1 then t = {} end
  sum = sum + #t
end)";

} // namespace

/// A run depends on its files, seed and inputs, and on nothing else.
class RepeatabilityTest : public framewise::test::TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

private slots:
    void notOnTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::newRow("decimal comma") << "de_DE";
        QTest::newRow("dictionary order") << "en_US";
    }
    void notOnTheLocale()
    {
        QFETCH(QString, locale);
        QCOMPARE(
            execute("localedef", {"-i", locale, "-f", "UTF-8", m_folder.filePath(locale + ".UTF-8")}).status,
            0);
        const QMap<QString, QString> variables{{"LOCPATH", m_folder.path()}, {"LC_ALL", locale + ".UTF-8"}};
        const QString script =
            "names = {'b', 'A', 'a', 'B'} table.sort(names)\n"
            "print('x=' .. 1.5, ('%.2f'):format(1 / 7), tonumber('2,5'), 'a' < 'B', table.concat(names))";
        const QString expected = execute("lua5.4", {"-"}, script).out;
        // The locale is really there, and would change the result.
        QVERIFY(execute("lua5.4", {"-e", "os.setlocale('')", "-"}, script, variables).out != expected);

        const QString lesson = put(
            m_folder, "a.toml",
            ("script = '''\n" + script +
             "\nfunction update() end'''\n"
             "[[goals]]\nid = 'g'\ntext = 'g'\nframes = 1\nfinally = \"'' .. 1.5 == '1.5' and 'B' < 'a'\"")
                .toUtf8());
        QCOMPARE(execute(FRAMEWISE_PROGRAM, {"run", lesson, "--frames", "0"}, {}, variables).error, expected);
        QCOMPARE(execute(FRAMEWISE_PROGRAM, {"check", lesson, "--goals"}, {}, variables).status, 0);
    }

    void notOnTheProcess()
    {
        const QString script = put(m_folder, "holes.lua", holes);
        QSet<QString> results;
        for (int i = 0; i < 8; ++i)
            results << framewise::test::framewise({"run", script, "--frames", "3000", "--vars", "sum"}).out;
        QCOMPARE(results.size(), 1);
        QCOMPARE(results.begin()->count('\n'), 3002);
    }

    void notOnWhatWasLookedAt()
    {
        const auto untouched = runScript(holes, 3000);
        const auto inspected = runScript(holes, 0);
        QRandomGenerator random(1);
        for (int frame = 1; frame <= 3000; frame += random.bounded(1, 40)) {
            inspected->watch({Formula("sum"), Formula(QString("t.other%1").arg(frame)), Formula("#t + 1")});
            inspected->advanceTo(frame);
            inspected->stateAt(random.bounded(frame));
            explain(*inspected, frame);
            inspected->valueAt(frame, Formula(QString("t.k1 or unknown%1").arg(frame)));
        }
        inspected->advanceTo(3000);
        QCOMPARE(numbers(*inspected, 0, 3000, "sum"), numbers(*untouched, 0, 3000, "sum"));
    }

    void notOnBeingSuspended()
    {
        const QString script =
            put(m_folder, "slow.lua", "x = 0\nfunction update() for i = 1, 2000000 do x = x + 1 end end");
        // Each stop is longer than the backstop, and the program has little time but for its frames.
        const Output output = execute("sh", {"-c", R"("$0" run "$1" --frames 40 --vars x & job=$!
            for i in 1 2 3; do sleep 0.1; kill -STOP $job; sleep 0.6; kill -CONT $job; done; wait $job)",
                                             FRAMEWISE_PROGRAM, script});
        QCOMPARE(output.status, 0);
        QVERIFY(output.out.endsWith("\n40,80000000\n"));
    }

    void aSmallScriptNeedsLittleAddressSpace()
    {
#if defined(__SANITIZE_ADDRESS__)
        QSKIP("The sanitizer reserves terabytes of its own.");
#endif
        // In kilobytes: enough for the libraries, but not for 128 MB for each of this lesson's sandboxes.
        const Output output =
            execute("sh", {"-c", R"(ulimit -v 260000; "$0" check gravity)", FRAMEWISE_PROGRAM});
        QCOMPARE(output.out + output.error, "gravity: OK\n");
    }
};

FRAMEWISE_TEST(RepeatabilityTest)
#include "repeatabilitytest.moc"
