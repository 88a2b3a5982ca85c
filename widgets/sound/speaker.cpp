#include "widgets/sound/speaker.h"

#include "core/platform/browser.h"
#include "core/platform/sound.h"
#include "widgets/sound/mixer.h"

#include <QSettings>
#include <QTimer>

namespace framewise {

class Speaker::Output : public QObject
{
public:
    Output()
    {
        m_timer.setInterval(10);
        connect(&m_timer, &QTimer::timeout, this, &Output::feed);
    }

    void open() { m_device = platform::SoundDevice::open(Mixer::sampleRate); }

    /// Any thread may call this. The change is made on the output's own.
    void play(const std::function<void(Mixer&)>& change)
    {
        QMetaObject::invokeMethod(this, [this, change] {
            if (!m_device || !m_device->start())
                return;
            change(m_mixer);
            m_quietSince.invalidate();
            m_timer.start();
            feed();
        });
    }

private:
    void feed()
    {
        constexpr int lingerMilliseconds = 2000;
        std::vector<std::int16_t> samples(m_device->room());
        m_mixer.render(samples);
        m_device->write(samples);
        if (m_mixer.silent() && !m_quietSince.isValid())
            m_quietSince.start();
        // An open stream keeps waking the processor, even in silence.
        if ((m_quietSince.isValid() && m_quietSince.hasExpired(lingerMilliseconds)) ||
            !m_device->isPlaying()) {
            m_timer.stop();
            m_device->stop();
            m_mixer.stop();
        }
    }

    Mixer m_mixer;
    std::unique_ptr<platform::SoundDevice> m_device;
    QTimer m_timer{this};
    QElapsedTimer m_quietSince;
};

Speaker::Speaker(Workspace& workspace) : m_workspace(workspace), m_muted(QSettings().value("muted").toBool())
{
    workspace.commands.onSwitch(
        Command::Mute, [this] { return m_muted; },
        [this](bool on) { QSettings().setValue("muted", m_muted = on); });
    workspace.follow(Changed::Events, this, [this] {
        for (const Event& event : m_workspace.session.heard())
            play(event);
    });
    workspace.follow(Changed::Opening, this, [this] {
        if (!m_workspace.session.lesson().sounds.empty())
            openOutput();
    });
    workspace.follow(Changed::Moment, this, &Speaker::playProgramSounds);
}

void Speaker::openOutput()
{
    if (m_output)
        return;
    m_output = new Output;
    if constexpr (platform::isBrowser) {
        // A page has one thread, and its device opens at once.
        m_output->setParent(this);
        return m_output->open();
    }
    m_output->moveToThread(&m_thread);
    connect(&m_thread, &QThread::started, m_output, &Output::open);
    connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_thread.start();
}

void Speaker::playProgramSounds()
{
    const Session& session = m_workspace.session;
    const ScreenPointer& screen = session.moment().screen;
    if (screen && !screen->sounds.empty() && session.playing())
        openOutput();
    std::vector<Sounding> sounds =
        screen && session.playing() && !m_muted ? screen->sounds : std::vector<Sounding>();
    if (!m_output || (!std::exchange(m_hasProgramSounds, !sounds.empty()) && sounds.empty()))
        return;
    for (Sounding& sound : sounds) {
        sound.volume *= loudness;
        sound.pitch = std::ldexp(sound.pitch, m_workspace.player.speed());
    }
    m_output->play([sounds](Mixer& mixer) { mixer.setSounds(sounds); });
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::play(const Event& event)
{
    const Session& session = m_workspace.session;
    const auto sound = std::ranges::find(session.lesson().sounds, event.name, &Sound::event);
    if (!m_output || m_muted || sound == session.lesson().sounds.end())
        return;
    const auto lookup = [&](const Path& path) -> std::optional<Value> {
        if (path.front() != Value(std::string("event")))
            return std::nullopt;
        const double position = path.size() == 2 ? toPlotted(path[1]) : 0;
        if (position >= 1 && position <= static_cast<double>(event.arguments.size()))
            return event.arguments[static_cast<std::size_t>(position) - 1];
        return path.size() == 1 ? Value(TableRef{}) : Value();
    };
    const auto number = [&](const Formula& formula) {
        return toPlotted(session.evaluateWith(formula, lookup));
    };
    const Tone tone{number(sound->pitch), std::min(number(sound->volume), 1.0) * loudness};
    m_output->play([tone](Mixer& mixer) { mixer.add(tone); });
}

} // namespace framewise
