#include "tests/window/app.h"
#include "widgets/sound/mixer.h"

#include <QProcess>
#include <QSettings>

#include <complex>

using namespace framewise;
using namespace framewise::test;

namespace {

/// How strongly a pitch sounds in some samples.
double strength(std::span<const std::int16_t> samples, double hertz)
{
    std::complex<double> sum;
    for (std::size_t i = 0; i < samples.size(); ++i)
        sum += static_cast<double>(samples[i]) *
               std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(i) / Mixer::sampleRate);
    return std::abs(sum) / Mixer::sampleRate;
}

const char* const chord = R"(script = '''
n = 0
function update()
  n = n + 1
  if n == 2 then
    event("note", 500)
    event("note", 700)
  end
end
'''
sounds = [{ event = "note", volume = 1, pitch = "event[1]" }])";

} // namespace

class SoundTest : public framewise::test::TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

private slots:
    void isRecordedFromANullSink()
    {
        skipOnWindowsWithout("pulseaudio");
        // The socket is the private one that main() points the whole test program at.
        const QString socket = qEnvironmentVariable("PULSE_SERVER").mid(5);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", m_folder.path());
        QProcess server;
        server.setProcessEnvironment(environment);
        server.start("pulseaudio", {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L",
                                    "module-null-sink sink_name=silent norewinds=1", "-L",
                                    "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 20'000);
        QProcess recorder;
        recorder.start("parec", {"-d", "silent.monitor", "--format=s16le", "--rate=44100", "--channels=1",
                                 "--latency-msec=20"});
        QVERIFY(recorder.waitForReadyRead(20'000));
        const auto stop = qScopeGuard([&] {
            for (QProcess* process : {&recorder, &server}) {
                process->terminate();
                process->waitForFinished();
            }
        });

        App app(put(m_folder, "chord.toml", chord));
        const auto recordAfter = [&](const QString& keys) {
            recorder.readAll();
            app.press(keys);
            std::ignore =
                QTest::qWaitFor([&] { return recorder.bytesAvailable() > 3 * Mixer::sampleRate; }, 20'000);
            const QByteArray bytes = recorder.readAll();
            std::vector<std::int16_t> samples(static_cast<std::size_t>(bytes.size()) / 2);
            std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
            return samples;
        };
        const auto stepped = recordAfter("Right Right");
        QVERIFY(strength(stepped, 500) > 50 && strength(stepped, 700) > 50 &&
                strength(stepped, 600) < strength(stepped, 500) / 5);
        QCOMPARE(strength(recordAfter("Left Left Alt+Shift+Right F9"), 500), 0.0);
        QVERIFY(strength(recordAfter("Home Space"), 500) > 50);
        QCOMPARE(strength(recordAfter("Ctrl+M Home Right Right"), 500), 0.0);
        QVERIFY(App("squash").workspace.commands[Command::Mute]->isChecked());
        QSettings().clear();
    }

    void withNoDeviceEverythingElseWorks()
    {
        App app("squash");
        int heard = 0;
        app.workspace.follow(Changed::Events, this,
                             [&] { heard += static_cast<int>(app.session.heard().size()); });
        app.press("Right", 60);
        QCOMPARE(app.cursor(), Cursor{60});
        QCOMPARE(heard, std::ssize(app.session.journal().eventsIn(1, 60)));
        QVERIFY(heard > 0);
    }
};

FRAMEWISE_TEST(SoundTest)
#include "soundtest.moc"
