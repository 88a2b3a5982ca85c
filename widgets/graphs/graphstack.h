#pragma once

#include "widgets/graphs/rowlayer.h"

namespace framewise {

/// The graphs of a session, one above another on one time axis. It only draws, on screen or on paper.
class GraphStack : public QCustomPlot
{
public:
    GraphStack(const Session& session, const ViewState& view, const GraphZoom& zoom);

    void setGraphStyle(const GraphStyle& style);
    /// Brings the rows and their ranges up to date, and asks for a repaint.
    void refresh();
    /// Lays the rows out in the viewport, and makes their pictures. `refresh` does so while it is on screen.
    void compose();
    /// Paints them.
    void drawOn(QCPPainter& painter);

    const std::vector<RowLayer*>& rows() const { return m_layers; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    /// QCustomPlot would work out its ticks again for each painting. `compose` does so when they change.
    void updateLayout() override {}
    /// The frame under the pointer, whose value is shown.
    void setHover(std::optional<int> frame);
    /// Until the next refresh, shows the run that is being replayed as far as it has got.
    void showReplay();
    /// In pixels: below this, the rows would print over each other.
    int leastHeight() const;
    /// The room to leave free at the top right of a row, for buttons.
    virtual QSize cornerOf(const RowLayer& /*row*/) const { return {0, 0}; }
    /// The rows have been laid out.
    virtual void composed() {}

private:
    void build();
    bool fitMargins();
    void styleAxis(QCPAxis* axis, bool isTime, bool labelled, const Chart* chart) const;

    const Session& m_session;
    const ViewState& m_view;
    const GraphZoom& m_zoom;
    GraphStyle m_style;
    /// The style for the room that each row has.
    GraphStyle m_fitted;
    std::vector<Row> m_rows;
    std::vector<RowLayer*> m_layers;

    /// The rows to a column: all of them, or half where the two axes stand side by side.
    std::size_t m_depth = 1;
    bool m_built = false;
    bool m_countsSeconds = false;
    QRect m_laidOutFor;
    bool m_rangesChanged = false;
    std::optional<int> m_hover;
};

} // namespace framewise
