#include "core/plot/timewindow.h"

namespace framewise {
namespace {

// In frames.
constexpr double shortestSpan = 5;
constexpr double firstSpan = 30;
constexpr double scrollingSpan = 240;
/// Wide enough for one frame's slope triangle to be read.
constexpr double slopeSpan = 8;
/// The cursor stays this share of the window from its left edge at most.
constexpr double lead = 0.92;

} // namespace

void TimeWindow::bringIntoView(int frame)
{
    m_first = std::max(std::clamp(m_first, frame - lead * m_span, frame - (1 - lead) * m_span), 0.0);
}

void TimeWindow::follow(const Session& session, const ViewState& view)
{
    const int frame = session.moment().cursor.frame;
    const int played = std::max(session.horizon(), frame);
    const bool cursorMoved = std::exchange(m_followedFrame, frame) != frame;
    if (const auto& sketch = view.sketch(); sketch && m_mode == Mode::Automatic) {
        const double length = sketch->last() - sketch->first;
        m_first = std::max(sketch->first - length / 3, 0.0);
        m_span = sketch->last() - m_first + length / 30;
    } else if (m_mode == Mode::WholeRun) {
        m_first = 0;
        m_span = std::max(played / lead, shortestSpan);
    } else if (m_mode == Mode::Chosen) {
        if (cursorMoved)
            bringIntoView(frame);
    } else if (view.shows(Tool::Slope)) {
        m_span = slopeSpan;
        m_first = std::max(frame - 5.0, 0.0);
    } else {
        // From Play's first frame on, a wider start saves the axis from jumping again at once.
        m_span = session.playing() && played < 2 * firstSpan ? std::max(m_span, 2 * firstSpan)
                 : played == 0 || m_span < firstSpan         ? firstSpan
                                                             : m_span;
        while (m_span > firstSpan && played < m_span / 4 && !session.playing())
            m_span /= 2;
        while (m_span < scrollingSpan && played > lead * m_span)
            m_span *= 2;
        m_first = played <= lead * m_span ? 0 : m_first;
        bringIntoView(frame);
    }
}

void TimeWindow::zoom(double factor, double fixed)
{
    const double span = std::clamp(m_span * factor, shortestSpan, limits::frames / lead);
    m_first = std::max(fixed - (fixed - m_first) * span / m_span, 0.0);
    m_span = span;
    m_mode = Mode::Chosen;
}

void TimeWindow::pan(double frames)
{
    m_first = std::clamp<double>(m_first + frames, 0, limits::frames);
    m_mode = Mode::Chosen;
}

} // namespace framewise
