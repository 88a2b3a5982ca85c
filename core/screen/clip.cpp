#include "core/platform/sound.h"
#include "core/screen/media.h"
#include "core/script/problem.h"

#include <QObject>

#include <numeric>

#include <QObject>

namespace framewise {

Clip::Clip(QByteArray file) : bytes(std::move(file))
{
    constexpr int fastest = 192'000;
    const auto sound = platform::SoundFile::open(bytes);
    sampleRate = sound ? sound->sampleRate() : 0;
    if (sampleRate <= 0 || sampleRate > fastest)
        throw Failure(0, QObject::tr("It is damaged, or is not a WAV, Ogg, MP3 or FLAC sound."));
    channels = sound->channels();
    seconds = static_cast<double>(sound->length()) / sampleRate;
}

std::vector<std::int16_t> Clip::samples() const
{
    constexpr std::size_t mostSamples = std::size_t{600} * 48'000;
    constexpr int block = 4096;
    const auto sound = platform::SoundFile::open(bytes);
    std::vector<float> read(static_cast<std::size_t>(block * channels));
    std::vector<std::int16_t> mono;
    for (std::int64_t count = 0; mono.size() < mostSamples && (count = sound->read(read)) > 0;) {
        for (auto first = read.begin(); count-- > 0; first += channels) {
            const double level = std::accumulate(first, first + channels, 0.0) / channels;
            mono.push_back(static_cast<std::int16_t>(std::fmin(std::fmax(level, -1), 1) * 32'767));
        }
    }
    return mono;
}

} // namespace framewise
