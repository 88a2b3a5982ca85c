#include "widgets/graphs/rowlayer.h"

#include "core/picture/damage.h"
#include "core/plot/chartpicture.h"
#include "core/plot/rowpicture.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

namespace framewise {

RowLayer::RowLayer(QCPAxisRect* axes, Row row, const Session& session, const ViewState& view,
                   const GraphStyle& style)
    : QCPLayerable(axes->parentPlot(), QStringLiteral("axes"), axes), m_axes(axes), m_row(std::move(row)),
      m_session(session), m_view(view), m_style(style)
{
    setParent(axes);
}

bool RowLayer::setZoom(const GraphZoom& zoom)
{
    if (m_row.chart && m_row.chart->isToScale)
        return keepToScale();
    const PlotMapping before =
        std::exchange(m_mapping, fitRow(m_session, m_view, m_row, zoom.first(), zoom.last()));
    // During play an axis never shrinks, and grows only for a curve that would leave it.
    const bool keepsPlaying = std::exchange(m_wasPlaying, m_session.playing()) && m_session.playing();
    if (keepsPlaying && before.first == m_mapping.first && before.last == m_mapping.last)
        m_mapping.values = {std::min(before.values.low, m_mapping.values.low),
                            std::max(before.values.high, m_mapping.values.high)};
    if (const auto chosen = zoom.values.find(m_row.zoomKey()); chosen != zoom.values.end())
        m_mapping.values = {chosen->first, chosen->second};
    m_showsReplay = false;
    setRanges();
    return m_mapping.across != before.across || m_mapping.values != before.values;
}

bool RowLayer::keepToScale()
{
    if (!m_row.chart || !m_row.chart->isToScale)
        return false;
    const PlotMapping before = std::exchange(m_mapping, fitRow(m_session, m_view, m_row, 0, 0));
    const QSizeF size = m_axes->size().expandedTo({1, 1});
    const double perPixel =
        std::max(m_mapping.across.size() / size.width(), m_mapping.values.size() / size.height());
    const auto widened = [](PlotMapping::Range range, double span) {
        return PlotMapping::Range{range.low - (span - range.size()) / 2,
                                  range.high + (span - range.size()) / 2};
    };
    m_mapping.across = widened(m_mapping.across, perPixel * size.width());
    m_mapping.values = widened(m_mapping.values, perPixel * size.height());
    setRanges();
    return m_mapping.across != before.across || m_mapping.values != before.values;
}

void RowLayer::showReplay()
{
    if (m_row.chart)
        return;
    m_mapping = fitReplayRow(m_session, m_view, m_row);
    m_showsReplay = true;
    setRanges();
}

void RowLayer::setRanges()
{
    m_axes->axis(QCPAxis::atBottom)->setRange(m_mapping.across.low, m_mapping.across.high);
    m_axes->axis(QCPAxis::atLeft)->setRange(m_mapping.values.low, m_mapping.values.high);
}

void RowLayer::zoomValues(GraphZoom& zoom, double factor, double fixed) const
{
    const auto [low, high] = m_mapping.values;
    fixed = std::isfinite(fixed) ? std::clamp(fixed, low, high) : low / 2 + high / 2;
    const PlotMapping::Range zoomed{fixed + (low - fixed) * factor, fixed + (high - fixed) * factor};
    if (zoomed.size() > std::max(std::abs(fixed) * 1e-9, 1e-100) && zoomed.size() < 1e200)
        zoom.values[m_row.zoomKey()] = {zoomed.low, zoomed.high};
}

const HeadingBoxes& RowLayer::fitHeading(QSize corner)
{
    m_corner = corner;
    return m_heading = headingBoxes(m_session, m_view, m_row,
                                    {m_axes->outerRect(), m_style.scale, &measureText}, corner);
}

void RowLayer::compose(std::optional<int> hover)
{
    m_mapping.corner = m_corner;
    m_mapping.axes = {m_axes->topLeft(), m_axes->size().expandedTo({1, 1})};
    const Sheet sheet{m_axes->outerRect(), m_style.scale, &measureText};
    Shapes shapes = m_showsReplay ? replayRowPicture(m_session, m_row, m_mapping, sheet)
                                  : rowPicture(m_session, m_view, m_row, m_mapping, sheet, hover);
    for (const QRect& part : damageBetween(m_shapes, shapes))
        parentPlot()->update(part);
    m_shapes = std::move(shapes);
}

QString RowLayer::description() const
{
    if (m_row.chart) {
        QStringList parts{phrase(QObject::tr("The program's plot “%1”"), m_row.title)};
        for (const RowSeries& series : seriesOf(m_session, m_view, m_row)) {
            if (const std::optional<int> point = pointAtCursor(m_session, series))
                parts << phrase(
                    QObject::tr("%1 is %2 at %3"), series.name.isEmpty() ? m_row.title : series.name,
                    displayText(series.curve->up.at(*point)), displayText(series.curve->across.at(*point)));
        }
        return parts.join(QStringLiteral(", "));
    }
    return QStringLiteral("%1 (%2): %3")
        .arg(m_row.title, m_row.unit, displayText(valueAtCursor(m_session, m_row)));
}

void RowLayer::draw(QCPPainter* painter)
{
    paintShapes(*painter, m_shapes, m_style.colours);
}

} // namespace framewise
