#pragma once

#include "core/screen/screen.h"

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace framewise {

struct Tone {
    double hertz = 440;
    /// The loudness, from 0 to 1.
    double volume = 1;
};

/// Adds up short struck tones and a program's sounds, so that one never cuts another off.
class Mixer
{
public:
    static constexpr int sampleRate = 44'100;

    void add(Tone tone);
    /// Plays these, and stops any others.
    void setSounds(const std::vector<Sounding>& sounds);
    bool silent() const { return m_voices.empty() && m_takes.empty(); }
    void stop();
    /// Fills the buffer with the next mono samples.
    void render(std::span<std::int16_t> samples);

private:
    struct Voice {
        Tone tone;
        int sample = 0;
    };
    struct Take {
        Sounding sound;
        const std::vector<std::int16_t>* samples = nullptr;

        /// Returns the sound's next sample, from -1 to 1, and moves on.
        double next();
    };

    std::vector<Voice> m_voices;
    std::map<int, Take> m_takes;
    /// The decoded samples of each clip. They are kept for as long as the clip's run lives.
    std::map<std::shared_ptr<const Clip>, std::vector<std::int16_t>> m_clips;
};

} // namespace framewise
