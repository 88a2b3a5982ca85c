#include "widgets/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace framewise {
namespace {

// In seconds. The rise avoids a click; the tone has died away by the end of its length.
constexpr double toneRise = 0.002;
constexpr double toneDecay = 0.05;
constexpr double toneLength = 0.3;
constexpr std::size_t mostVoices = 16;

} // namespace

void Mixer::add(Tone tone)
{
    if (m_voices.size() < mostVoices && std::isfinite(tone.hertz) && tone.volume > 0)
        m_voices.push_back({{std::clamp(tone.hertz, 40.0, 8000.0), std::min(tone.volume, 1.0)}});
}

void Mixer::setSounds(const std::vector<Sounding>& sounds)
{
    constexpr double longestDrift = 0.4; // Seconds.
    std::map<int, Take> takes;
    for (const Sounding& sound : sounds) {
        if (!m_clips.contains(sound.clip))
            m_clips[sound.clip] = sound.clip->samples();
        Take& take = takes[sound.take] = {sound, &m_clips[sound.clip]};
        const auto old = m_takes.find(sound.take);
        if (old != m_takes.end() && old->second.sound.clip == sound.clip &&
            std::abs(std::remainder(old->second.sound.seconds - sound.seconds,
                                    sound.loops ? sound.clip->seconds : 1e9)) < longestDrift)
            take.sound.seconds = old->second.sound.seconds;
    }
    m_takes = std::move(takes);
    std::erase_if(m_clips, [](const auto& decoded) { return decoded.first.use_count() == 1; });
}

void Mixer::stop()
{
    m_voices.clear();
    m_takes.clear();
}

double Mixer::Take::next()
{
    const auto length = static_cast<double>(samples->size());
    double place = sound.seconds * sound.clip->sampleRate;
    place = sound.loops ? std::fmod(place, length) : place;
    sound.seconds += sound.pitch / sampleRate;
    if (!(place >= 0 && place + 1 < length))
        return 0;
    const auto before = static_cast<std::size_t>(place);
    return sound.volume *
           std::lerp(double{1} * (*samples)[before], double{1} * (*samples)[before + 1],
                     place - std::floor(place)) /
           32'768;
}

void Mixer::render(std::span<std::int16_t> samples)
{
    for (std::int16_t& sample : samples) {
        double sum = 0;
        for (Voice& voice : m_voices) {
            const double time = static_cast<double>(voice.sample++) / sampleRate;
            const double phase = 2 * std::numbers::pi * voice.tone.hertz * time;
            // The overtone lets a small speaker carry a low note.
            sum += voice.tone.volume * std::min(time / toneRise, 1.0) * std::exp(-time / toneDecay) *
                   (std::sin(phase) + 0.3 * std::sin(2 * phase));
        }
        for (auto& [number, take] : m_takes)
            sum += 1.5 * take.next();
        sample = static_cast<std::int16_t>(std::tanh(0.6 * sum) * 32'000);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.sample > toneLength * sampleRate; });
}

} // namespace framewise
