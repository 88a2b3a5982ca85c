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
        sample = static_cast<std::int16_t>(std::tanh(0.6 * sum) * 32'000);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.sample > toneLength * sampleRate; });
}

} // namespace framewise
