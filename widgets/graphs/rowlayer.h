#pragma once

#include "widgets/graphs/rows.h"
#include "widgets/theme/theme.h"

#include <qcustomplot.h>

namespace framewise {

/// How a set of graphs is drawn.
struct GraphStyle {
    Colours colours;
    double scale = 1;
};

/// Draws one row inside its axes: curves, marks, cursor and heading. It reads the run's columns in
/// place and thins them to the pixels, where QCustomPlot's own graphs would copy and stroke them all.
class RowLayer : public QCPLayerable
{
public:
    RowLayer(QCPAxisRect* axes, Row row, const Session& session, const ViewState& view,
             const GraphStyle& style);

    const Row& row() const { return m_row; }
    QCPAxisRect* axes() const { return m_axes; }

    /// Shows these frames, and fits the value axis to them.
    void setFrames(double first, double last);
    /// The frame under the pointer, whose value is shown.
    void setHover(std::optional<int> frame) { m_hover = frame; }
    double frameAt(QPointF pixel) const;
    double valueAt(QPointF pixel) const { return valueAxis()->pixelToCoord(pixel.y()); }
    QPointF pointOf(double frame, double value) const;
    /// The heading and the value at the cursor, for a screen reader.
    QString description() const;
    /// Where the value at the cursor is written.
    QRectF readoutBox() const;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override;
    QRect clipRect() const override;
    void draw(QCPPainter* painter) override;

private:
    QCPAxis* timeAxis() const { return m_axes->axis(QCPAxis::atBottom); }
    QCPAxis* valueAxis() const { return m_axes->axis(QCPAxis::atLeft); }
    const Motion& motion() const { return m_session.motion(m_row.axis); }
    QColor colour() const { return m_style.colours.of(m_row.quantity); }
    QPen pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) const;
    QPointF place(const Series& across, int frame, double value) const;
    Series acrossIn(Session::Which run) const;
    Series sketched() const;

    void drawCurve(QPainter& painter, const Series& series, const Series& across, int first, int last,
                   const QPen& with) const;
    void drawBand(QPainter& painter, const Series& series, int first, int last, const QPen& with) const;
    void drawComparisons(QPainter& painter) const;
    void drawOwnCurve(QPainter& painter, const Series& series) const;
    void drawEvents(QPainter& painter) const;
    void drawCursor(QPainter& painter, const Series& series) const;
    void drawHeading(QPainter& painter) const;
    void drawHover(QPainter& painter, const Series& series) const;
    void drawTag(QPainter& painter, const QString& text, const QColor& colour, QPointF point,
                 Qt::Alignment side) const;

    // The tools, in rowtools.cpp.
    void drawSlope(QPainter& painter, const Series& series) const;
    void drawArea(QPainter& painter, const Series& series) const;
    void drawSketch(QPainter& painter) const;

    QCPAxisRect* m_axes;
    Row m_row;
    const Session& m_session;
    const ViewState& m_view;
    const GraphStyle& m_style;
    /// The whole frames at or just beyond the two ends.
    int m_first = 0;
    int m_last = 0;
    /// Units of the time axis in a frame.
    double m_frameLength = 1;
    std::optional<int> m_hover;
};

/// The frames that the area tool spans: those chosen, or else the last few, as far as they are played.
std::pair<int, int> areaFrames(const Session& session, const ViewState& view);

} // namespace framewise
