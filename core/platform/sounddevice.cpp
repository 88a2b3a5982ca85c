#include "core/platform/sound.h"

#include <QAudioSink>
#include <QMediaDevices>

#include <algorithm>

namespace framewise::platform {

namespace {

class QtSoundDevice : public SoundDevice
{
public:
    QtSoundDevice(const QAudioDevice& device, const QAudioFormat& format) : m_sink(device, format)
    {
        constexpr int bufferMicroseconds = 80'000;
        m_sink.setBufferSize(format.bytesForDuration(bufferMicroseconds));
    }

    bool start() override
    {
        m_stream = m_stream ? m_stream : m_sink.start();
        return m_stream != nullptr;
    }

    void stop() override
    {
        m_sink.stop();
        m_stream = nullptr;
    }

    bool isPlaying() const override { return m_sink.state() != QAudio::StoppedState; }
    std::size_t room() override
    {
        return static_cast<std::size_t>(std::max<qsizetype>(m_sink.bytesFree(), 0)) / sizeof(std::int16_t);
    }

    void write(std::span<const std::int16_t> samples) override
    {
        m_stream->write(reinterpret_cast<const char*>(samples.data()), std::ssize(std::as_bytes(samples)));
    }

private:
    QAudioSink m_sink;
    QIODevice* m_stream = nullptr;
};

} // namespace

std::unique_ptr<SoundDevice> SoundDevice::open(int sampleRate)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return nullptr;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return std::make_unique<QtSoundDevice>(device, format);
}

} // namespace framewise::platform
