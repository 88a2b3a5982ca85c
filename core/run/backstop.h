#pragma once

#include "core/platform/system.h"
#include "core/script/limits.h"

#include <optional>

namespace framewise {

/// Notices work that counting instructions misses. It measures processor time, so a busy or suspended
/// computer does not set it off, and allows for each counted instruction, so a slow one does not either.
class Backstop
{
public:
    void reset() { *this = {}; }

    bool expired(std::int64_t instructions)
    {
        // The processor's clock is slow to read, so the wall's says when to look at it.
        constexpr std::chrono::milliseconds interval{10};
        const Clock::time_point now = Clock::now();
        m_nextLook = m_nextLook.value_or(now + interval);
        if (now < *m_nextLook)
            return false;
        m_nextLook = now + interval;
        const std::chrono::nanoseconds used = platform::threadTime();
        m_started = m_started.value_or(used);
        return used - *m_started > limits::frameTime + instructions * limits::timePerInstruction;
    }

    /// Called for each large block. True once one instruction has kept asking for larger ones for too
    /// long, as calling a table that is its own `__call` does. No hook runs then.
    bool stuckAskingFor(std::size_t bytes)
    {
        if (!m_hunger) {
            m_hunger = {bytes, std::nullopt};
            return false;
        }
        if (bytes <= m_hunger->bytes)
            return false;
        const std::chrono::nanoseconds used = platform::threadTime();
        m_hunger = {bytes, m_hunger->since.value_or(used)};
        return used - m_hunger->since.value_or(used) > limits::instructionTime;
    }

    /// The script has gone on to other instructions.
    void progressed() { m_hunger.reset(); }

private:
    using Clock = std::chrono::steady_clock;

    struct Hunger {
        std::size_t bytes = 0;
        std::optional<std::chrono::nanoseconds> since;
    };

    std::optional<Clock::time_point> m_nextLook;
    std::optional<std::chrono::nanoseconds> m_started;
    std::optional<Hunger> m_hunger;
};

} // namespace framewise
