#pragma once

#include "core/plot/rowpicture.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace framewise {

/// How a set of graphs is drawn.
struct GraphStyle {
    Colours colours;
    double scale = 1;
};

/// Paints one row's picture inside QCustomPlot's axes. The picture is thinned to the pixels, where
/// QCustomPlot's own graphs would copy and stroke every frame.
class RowLayer : public QCPLayerable
{
public:
    RowLayer(QCPAxisRect* axes, Row row, const Session& session, const ViewState& view,
             const GraphStyle& style);

    const Row& row() const { return m_row; }
    QCPAxisRect* axes() const { return m_axes; }

    /// Shows the zoom's frames, and fits the value axis to them unless it is zoomed too. True if an axis has
    /// changed.
    bool setZoom(const GraphZoom& zoom);
    /// Widens one axis of a chart whose units are to be equally long. True if that changes it.
    bool keepToScale();
    /// Until the zoom is set again, shows the run that is being replayed.
    void showReplay();
    /// `factor` multiplies the value axis's span, and the value `fixed` stays where it is.
    void zoomValues(GraphZoom& zoom, double factor, double fixed) const;
    const Shapes& shapes() const { return m_shapes; }
    const PlotMapping& mapping() const { return m_mapping; }
    /// Makes the picture, once the axes have been laid out, and repaints what differs. `hover` is the frame
    /// under the pointer.
    void compose(std::optional<int> hover);

    double frameAt(QPointF pixel) const { return frameUnder(m_session, m_row, m_mapping, pixel); }
    double valueAt(QPointF pixel) const { return m_mapping.valueAt(pixel); }
    QPointF pointOf(double frame, double value) const { return m_mapping.pointOf(frame, value); }
    /// The heading and the value at the cursor, for a screen reader.
    QString description() const;
    /// Lays the heading out, leaving this much free at the top right.
    const HeadingBoxes& fitHeading(QSize corner);
    const HeadingBoxes& heading() const { return m_heading; }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* /*painter*/) const override {}
    void draw(QCPPainter* painter) override;

private:
    void setRanges();

    QCPAxisRect* m_axes;
    Row m_row;
    const Session& m_session;
    const ViewState& m_view;
    const GraphStyle& m_style;
    PlotMapping m_mapping;
    HeadingBoxes m_heading;
    QSize m_corner;
    Shapes m_shapes;

    bool m_wasPlaying = false;
    bool m_showsReplay = false;
};

} // namespace framewise
