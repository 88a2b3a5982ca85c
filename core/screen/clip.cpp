#include "core/screen/media.h"
#include "core/script/problem.h"

#include <QBuffer>

#include <sndfile.hh>

#include <numeric>

namespace framewise {
namespace {

QBuffer& bufferAt(void* buffer)
{
    return *static_cast<QBuffer*>(buffer);
}

/// A sound file in memory.
class SoundFile
{
public:
    explicit SoundFile(const QByteArray& bytes)
    {
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        handle = SndfileHandle(m_access, &m_buffer);
    }

private:
    static sf_count_t seek(sf_count_t offset, int from, void* data)
    {
        QBuffer& buffer = bufferAt(data);
        const qint64 start = from == SEEK_CUR ? buffer.pos() : from == SEEK_END ? buffer.size() : 0;
        buffer.seek(start + std::clamp<qint64>(offset, -start, buffer.size() - start));
        return buffer.pos();
    }

    QBuffer m_buffer;
    SF_VIRTUAL_IO m_access{[](void* data) -> sf_count_t { return bufferAt(data).size(); }, &seek,
                           [](void* into, sf_count_t count, void* data) -> sf_count_t {
                               return bufferAt(data).read(static_cast<char*>(into), count);
                           },
                           nullptr, [](void* data) -> sf_count_t { return bufferAt(data).pos(); }};

public:
    /// Last, so that it is closed first.
    SndfileHandle handle;
};

} // namespace

Clip::Clip(QByteArray file) : bytes(std::move(file))
{
    constexpr int fastest = 192'000;
    const SoundFile sound(bytes);
    sampleRate = sound.handle.samplerate();
    if (sound.handle.error() != 0 || sampleRate <= 0 || sampleRate > fastest)
        throw Failure(0, QObject::tr("It is damaged, or is not a WAV, Ogg, MP3 or FLAC sound."));
    seconds = static_cast<double>(sound.handle.frames()) / sampleRate;
}

std::vector<std::int16_t> Clip::samples() const
{
    constexpr std::size_t mostSamples = std::size_t{600} * 48'000;
    constexpr int block = 4096;
    SoundFile sound(bytes);
    const int channels = sound.handle.channels();
    std::vector<float> read(static_cast<std::size_t>(block * channels));
    std::vector<std::int16_t> mono;
    for (sf_count_t count = 0;
         mono.size() < mostSamples && (count = sound.handle.readf(read.data(), block)) > 0;) {
        for (auto first = read.begin(); count-- > 0; first += channels) {
            const double level = std::accumulate(first, first + channels, 0.0) / channels;
            mono.push_back(static_cast<std::int16_t>(std::fmin(std::fmax(level, -1), 1) * 32'767));
        }
    }
    return mono;
}

} // namespace framewise
