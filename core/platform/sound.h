#pragma once

#include <QByteArray>

#include <cstdint>
#include <memory>
#include <span>

/// Linux has libsndfile and Qt Multimedia. The builds that carry all their libraries have miniaudio instead.
namespace framewise::platform {

class SoundFile
{
public:
    /// Null if the bytes are no WAV, Ogg, MP3 or FLAC sound.
    static std::unique_ptr<SoundFile> open(const QByteArray& bytes);
    virtual ~SoundFile() = default;

    virtual int sampleRate() const = 0;
    virtual int channels() const = 0;
    /// The number of samples in one channel.
    virtual std::int64_t length() = 0;
    /// Fills `samples` with the channels in turn, and returns how many of each it has read.
    virtual std::int64_t read(std::span<float> samples) = 0;
};

/// The usual speaker, in mono.
class SoundDevice
{
public:
    /// Opens the speaker, which can be slow. Returns null if there is none.
    static std::unique_ptr<SoundDevice> open(int sampleRate);
    virtual ~SoundDevice() = default;

    /// Starts the speaker, unless it is playing already. Returns false if it cannot play.
    virtual bool start() = 0;
    virtual void stop() = 0;
    virtual bool isPlaying() const = 0;
    /// How many samples can be written now.
    virtual std::size_t room() = 0;
    virtual void write(std::span<const std::int16_t> samples) = 0;
};

} // namespace framewise::platform
