#pragma once

#include <QMap>
#include <QRectF>
#include <QString>
#include <optional>

namespace framewise {

class Session;
class ViewState;

/// Which frames the graphs show, and whatever else the user has zoomed.
class GraphZoom
{
public:
    double first() const { return m_first; }
    double last() const { return m_first + m_span; }

    /// Keeps the cursor in view. Left to itself, the window holds the step's frames, or else those that have
    /// been played and a few more. Past the lesson's length it turns a page at a time.
    void follow(const Session& session, const ViewState& view);
    /// `factor` multiplies the span; the frame `fixed` stays where it is.
    void zoom(double factor, double fixed);
    void pan(double frames);
    void showWholeRun() { m_mode = Mode::WholeRun; }

    /// By a row's `zoomKey`: the least and the greatest value in view.
    QMap<QString, std::pair<double, double>> values;
    /// The `zoomKey` of the one row that is shown by itself; empty while all are shown.
    QString soleRow;
    /// The part of the stage that is in view, in its units.
    std::optional<QRectF> stage;
    /// The degrees by which the user has turned a program's scene from face on: round, and then upward.
    std::optional<QPointF> turn;
    /// While true, the time axis stays put, as it must under a dragging pointer.
    bool isHeld = false;

private:
    enum class Mode : std::uint8_t { Automatic, Chosen, WholeRun };
    void bringIntoView(int frame);

    Mode m_mode = Mode::Automatic;
    double m_first = 0;
    double m_span = 60;
    /// A window that was panned stays until the cursor moves.
    int m_followedFrame = -1;
};

} // namespace framewise
