#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace framewise {

struct Tone {
    double hertz = 440;
    /// From 0 to 1.
    double volume = 1;
};

/// Adds up short struck tones, so that one never cuts another off.
class Mixer
{
public:
    static constexpr int sampleRate = 44'100;

    void add(Tone tone);
    bool silent() const { return m_voices.empty(); }
    /// Fills the buffer with the next mono samples.
    void render(std::span<std::int16_t> samples);

private:
    struct Voice {
        Tone tone;
        int sample = 0;
    };
    std::vector<Voice> m_voices;
};

} // namespace framewise
