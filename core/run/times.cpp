#include "core/run/times.h"

#include <algorithm>
#include <cmath>

namespace framewise {
namespace {

/// Sums of steps differ by their rounding.
bool isNearlyWhole(double frames)
{
    return std::abs(frames - std::round(frames)) < 1e-5;
}

} // namespace

void Times::restart(double step)
{
    m_known.clear();
    m_step = step;
}

void Times::extend(const Column& clock, const Column& steps, const Timing& timing,
                   const std::vector<int>& interludes)
{
    const std::size_t lag = timing.stepIsSetAhead() ? 1 : 0;
    const auto advancesBy = [&](double step) {
        const double count = (clock[1] - clock[0]) / step;
        return count > 0.5 && isNearlyWhole(count);
    };
    // In `for t in times`, the clock gets its first value in frame 1, which then takes no time.
    const bool startsLate = clock.size() > 1 && std::isnan(clock[0]) && clock[1] == 0;
    if (timing.mayPause) {
        m_followsClock = true;
        if (m_known.size() < 2)
            m_known.assign(clock.empty() ? 0 : 1, !clock.empty() && std::isfinite(clock[0]) ? clock[0] : 0);
    } else if (startsLate && m_known.size() < 3) {
        m_followsClock = true;
        m_known.assign(2, clock[1]);
    } else if (m_known.size() < 2) {
        // Only frame 1 shows whether a guessed clock counts.
        m_followsClock =
            !clock.empty() && std::isfinite(clock[0]) &&
            (!timing.isGuessed || clock.size() < 2 ||
             (steps.empty() ? advancesBy(m_step) : advancesBy(steps[0]) || advancesBy(steps[1])));
        m_known.assign(m_followsClock || !steps.empty() ? 1 : 0, m_followsClock ? clock[0] : 0);
    }
    for (std::size_t frame = m_known.size(); frame < (m_followsClock ? clock : steps).size(); ++frame) {
        if (std::ranges::binary_search(interludes, static_cast<int>(frame))) {
            m_known.push_back(m_known.back());
            continue;
        }
        const double byClock = m_followsClock ? clock[frame] - clock[frame - 1] : 0;
        if (timing.mayPause && !(std::abs(byClock) > 0)) {
            m_known.push_back(std::isfinite(clock[frame]) ? std::max(m_known.back(), clock[frame])
                                                          : m_known.back());
            continue;
        }
        const double given = byClock > 0 || steps.empty() ? byClock : steps[frame - lag];
        m_step = given > 0 && given < 1e100 ? given : m_step;
        const bool isOnClock = byClock == m_step && m_known.back() == clock[frame - 1];
        m_known.push_back(isOnClock ? clock[frame]
                                    : m_known.back() + (given == 0 && !steps.empty() ? 0 : m_step));
    }
}

double Times::at(double frame) const
{
    if (m_known.empty())
        return frame * m_step;
    const auto last = static_cast<double>(m_known.size() - 1);
    if (!(frame > 0 && frame < last))
        return frame > 0 ? m_known.back() + (frame - last) * m_step : m_known.front() + frame * m_step;
    const auto before = static_cast<std::size_t>(frame);
    return std::lerp(m_known[before], m_known[before + 1], frame - std::floor(frame));
}

double Times::frameAt(double seconds) const
{
    const auto next = std::ranges::lower_bound(m_known, seconds);
    const auto before = static_cast<double>(std::max<std::ptrdiff_t>(next - m_known.begin() - 1, 0));
    const bool isKnown = next != m_known.begin() && next != m_known.end();
    return before + (seconds - at(before)) / (isKnown ? *next - at(before) : m_step);
}

double Times::frameIn(const Times& other, double frame) const
{
    const double seconds = at(frame);
    if (other.at(frame) == seconds)
        return frame;
    const double found = std::clamp(other.frameAt(seconds), -1e9, 1e9);
    return isNearlyWhole(found) ? std::round(found) : found;
}

} // namespace framewise
