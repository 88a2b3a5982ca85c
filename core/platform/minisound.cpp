#include "core/platform/sound.h"

#include <miniaudio.h>

#include <algorithm>
#include <deque>
#include <mutex>

namespace framewise::platform {

namespace {

class MiniaudioSound : public SoundFile
{
public:
    explicit MiniaudioSound(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        const ma_decoder_config floats = ma_decoder_config_init(ma_format_f32, 0, 0);
        m_isOpen = ma_decoder_init_memory(m_bytes.constData(), static_cast<std::size_t>(m_bytes.size()),
                                          &floats, &m_decoder) == MA_SUCCESS;
    }

    ~MiniaudioSound() override
    {
        if (m_isOpen)
            ma_decoder_uninit(&m_decoder);
    }

    bool isOpen() const { return m_isOpen; }
    int sampleRate() const override { return static_cast<int>(m_decoder.outputSampleRate); }
    int channels() const override { return static_cast<int>(m_decoder.outputChannels); }

    std::int64_t length() override
    {
        ma_uint64 count = 0;
        ma_decoder_get_length_in_pcm_frames(&m_decoder, &count);
        return static_cast<std::int64_t>(count);
    }

    std::int64_t read(std::span<float> samples) override
    {
        ma_uint64 count = 0;
        ma_decoder_read_pcm_frames(&m_decoder, samples.data(), samples.size() / m_decoder.outputChannels,
                                   &count);
        return static_cast<std::int64_t>(count);
    }

private:
    QByteArray m_bytes;
    ma_decoder m_decoder{};
    bool m_isOpen = false;
};

class MiniaudioDevice : public SoundDevice
{
public:
    /// It keeps a tenth of a second ahead.
    explicit MiniaudioDevice(int sampleRate) : m_ahead(static_cast<std::size_t>(sampleRate) / 10)
    {
        ma_device_config config = ma_device_config_init(ma_device_type_playback);
        config.playback.format = ma_format_s16;
        config.playback.channels = 1;
        config.sampleRate = static_cast<ma_uint32>(sampleRate);
        config.pUserData = this;
        config.dataCallback = [](ma_device* device, void* output, const void* /*input*/, ma_uint32 count) {
            static_cast<MiniaudioDevice*>(device->pUserData)
                ->take({static_cast<std::int16_t*>(output), count});
        };
        m_isOpen = ma_device_init(nullptr, &config, &m_device) == MA_SUCCESS;
    }

    ~MiniaudioDevice() override
    {
        if (m_isOpen)
            ma_device_uninit(&m_device);
    }

    bool isOpen() const { return m_isOpen; }
    bool start() override { return isPlaying() || ma_device_start(&m_device) == MA_SUCCESS; }
    bool isPlaying() const override { return ma_device_is_started(&m_device) != 0; }

    void stop() override
    {
        ma_device_stop(&m_device);
        const std::scoped_lock lock(m_mutex);
        m_waiting.clear();
    }

    std::size_t room() override
    {
        const std::scoped_lock lock(m_mutex);
        return m_ahead - m_waiting.size();
    }

    void write(std::span<const std::int16_t> samples) override
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.insert(m_waiting.end(), samples.begin(), samples.end());
    }

private:
    /// On the device's own thread. The output starts silent.
    void take(std::span<std::int16_t> output)
    {
        const std::scoped_lock lock(m_mutex);
        const auto end = m_waiting.begin() + std::min(std::ssize(output), std::ssize(m_waiting));
        std::copy(m_waiting.begin(), end, output.begin());
        m_waiting.erase(m_waiting.begin(), end);
    }

    std::size_t m_ahead;
    std::mutex m_mutex;
    std::deque<std::int16_t> m_waiting;
    ma_device m_device{};
    bool m_isOpen = false;
};

} // namespace

std::unique_ptr<SoundFile> SoundFile::open(const QByteArray& bytes)
{
    auto file = std::make_unique<MiniaudioSound>(bytes);
    return file->isOpen() ? std::move(file) : nullptr;
}

std::unique_ptr<SoundDevice> SoundDevice::open(int sampleRate)
{
    auto device = std::make_unique<MiniaudioDevice>(sampleRate);
    return device->isOpen() ? std::move(device) : nullptr;
}

} // namespace framewise::platform
