#include "core/plot/chartframes.h"

#include <cmath>

namespace framewise {

ChartFrames::ChartFrames(const ChartCurve& curve, const Journal& journal, const Columns& columns)
    : m_curve(curve), m_columns(columns)
{
    constexpr int mostLoops = 100;
    // A loop that plots once in each pass has a frame for each point. One that follows it plots them all in
    // one.
    if (!curve.frames.empty() && curve.frames.front() != curve.frames.back())
        m_tie = Tie::Noted;
    if (m_tie == Tie::Noted || curve.look.form != ChartCurve::Form::Points || curve.up.size() < 3)
        return;
    const std::vector<int>& interludes = journal.interludes;
    auto after = std::ranges::lower_bound(interludes, curve.frame);
    // The loops are tried from the latest back. The frames from `start` to `end` are one, with what is on
    // each side.
    for (int end = curve.frame, tried = 0; end > 0 && tried < mostLoops; ++tried) {
        const int start = after == interludes.begin() ? 0 : *--after;
        const int spare = curve.up.size() - (end - start - 1);
        const bool isCounted = std::abs(spare) <= 1;
        for (const int first : {start, start + 1}) {
            if (isCounted && agreesFrom(first, start == 0)) {
                std::tie(m_tie, m_first, m_end) = std::tuple(Tie::Counted, first, end);
                return;
            }
        }
        if (m_tie == Tie::None && (isCounted || runsAlongTime(start, end)))
            std::tie(m_tie, m_first, m_end) = std::tuple(isCounted ? Tie::Counted : Tie::Timed,
                                                         isCounted && spare < 1 ? start + 1 : start, end);
        end = start;
    }
}

bool ChartFrames::agreesFrom(int firstFrame, bool isOnlyLoop) const
{
    const int point = m_curve.up.size() / 2;
    const auto holds = [&](const Coordinates& along) {
        return along.at(point) != along.at(point - 1) &&
               std::ranges::any_of(m_columns.watches, [&](const Columns::Watch& watch) {
                   return m_columns.at(watch.formula, firstFrame + point) == along.at(point);
               });
    };
    // Several loops may have the same times, so those cannot tell which one it was.
    return holds(m_curve.up) || (isOnlyLoop && holds(m_curve.across));
}

bool ChartFrames::runsAlongTime(int start, int end) const
{
    const Coordinates& across = m_curve.across;
    const double from = m_columns.times->at(start);
    const double to = m_columns.times->at(end - 1);
    const double tolerance = std::min(1.5 / across.size(), 0.1) * (to - from);
    return m_columns.timing.inSeconds && across.rises && std::abs(across.least - from) < tolerance &&
           std::abs(across.greatest - to) < tolerance;
}

std::optional<int> ChartFrames::frameOf(int point) const
{
    switch (m_tie) {
    case Tie::Noted: return m_curve.frames[point];
    case Tie::Counted: return std::min(m_first + point, m_end);
    case Tie::Timed:
        return qRound(std::clamp<double>(m_columns.times->frameAt(m_curve.across.at(point)), m_first, m_end));
    default: return {};
    }
}

std::optional<int> ChartFrames::pointOf(int frame) const
{
    if (m_tie == Tie::None || frame < frameOf(0) || (m_tie != Tie::Noted && frame > m_end))
        return {};
    // This finds the last point that is not of a later frame.
    int low = 0;
    for (int high = m_curve.up.size(); high - low > 1;) {
        const int middle = low + (high - low) / 2;
        (frameOf(middle) <= frame ? low : high) = middle;
    }
    return low;
}

} // namespace framewise
