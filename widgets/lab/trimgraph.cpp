#include "widgets/lab/trimgraph.h"

#include "core/lab/sheet.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace framewise {
namespace {

/// A long column is drawn as its least and its greatest value in each of this many parts.
constexpr int trimGraphParts = 400;
constexpr qsizetype mostTrimDots = 150;

double shareAlong(double value, double least, double greatest)
{
    return greatest > least ? (value - least) / (greatest - least) : 0.5;
}

QPolygonF trimOutlineOf(const std::vector<double>& keys, const std::vector<double>& values)
{
    QPolygonF outline;
    const std::size_t stride = keys.size() / trimGraphParts + 1;
    for (std::size_t first = 0; first < keys.size(); first += stride) {
        std::size_t low = first;
        std::size_t high = first;
        for (std::size_t row = first; row < std::min(first + stride, keys.size()); ++row) {
            low = std::isnan(values[low]) || values[row] < values[low] ? row : low;
            high = std::isnan(values[high]) || values[row] > values[high] ? row : high;
        }
        if (std::isnan(values[low]))
            continue;
        outline << QPointF(keys[std::min(low, high)], values[std::min(low, high)]);
        if (low != high)
            outline << QPointF(keys[std::max(low, high)], values[std::max(low, high)]);
    }
    const QRectF bounds = outline.boundingRect();
    for (QPointF& point : outline)
        point = {shareAlong(point.x(), keys.front(), keys.back()),
                 shareAlong(point.y(), bounds.top(), bounds.bottom())};
    return outline;
}

} // namespace

TrimGraph::TrimGraph(const Theme& theme) : m_theme(theme)
{
    setObjectName(QStringLiteral("table.graph"));
    setAccessibleName(tr("Graph of the measurements"));
    setCursor(Qt::SplitHCursor);
    setMinimumHeight(theme.barPx(110));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TrimGraph::setData(const RealData& laid)
{
    const bool isSame = laid.readings == m_data.readings &&
                        std::ranges::equal(laid.matches, m_data.matches, {}, &Match::column, &Match::column);
    m_data = laid;
    if (!isSame) {
        m_outlines.clear();
        for (const Match& match : laid.matches)
            m_outlines.push_back(
                trimOutlineOf(laid.readings->key.values, laid.readings->columns[match.column].values));
    }
    update();
}

QRectF TrimGraph::plotArea() const
{
    const double margin = m_theme.barPx(16);
    return QRectF(rect()).adjusted(margin, fontMetrics().height() + margin, -margin, -margin);
}

double TrimGraph::xOf(double key) const
{
    const std::vector<double>& keys = m_data.readings->key.values;
    return plotArea().left() + plotArea().width() * shareAlong(std::clamp(key, keys.front(), keys.back()),
                                                               keys.front(), keys.back());
}

void TrimGraph::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = m_theme.colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours.border);
    painter.setBrush(colours.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    if (isEmpty()) {
        painter.setPen(colours.muted);
        painter.drawText(plotArea(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Type in the table, or paste cells from a spreadsheet."));
        return;
    }
    const QRectF area = plotArea();
    constexpr std::array hues{Quantity::Y, Quantity::X, Quantity::VelocityY, Quantity::VelocityX};
    // Each column has a lane, since dense ones would hide each other.
    const auto lanes = static_cast<double>(std::clamp<std::size_t>(m_outlines.size(), 1, hues.size()));
    const double labelWidth = area.width() / lanes;
    const double gap = m_theme.barPx(10);
    const double laneHeight = (area.height() + gap) / lanes;
    double labelLeft = area.left();
    for (std::size_t i = 0; i < std::min(m_outlines.size(), hues.size()); ++i) {
        const double bottom = area.top() + laneHeight * static_cast<double>(i + 1) - gap;
        const double height = laneHeight - gap;
        const bool isFlipped = m_data.matches[i].scale < 0;
        const QPolygonF outline = QTransform(area.width(), 0, 0, isFlipped ? height : -height, area.left(),
                                             isFlipped ? bottom - height : bottom)
                                      .map(m_outlines[i]);
        const bool isDotted = outline.size() <= mostTrimDots;
        painter.setPen(
            QPen(colours.of(hues[i]), isDotted ? m_theme.barPx(6) : 1, Qt::SolidLine, Qt::RoundCap));
        isDotted ? painter.drawPoints(outline) : painter.drawPolyline(outline);
        const QString label =
            fontMetrics().elidedText(headingOf(m_data.readings->columns[m_data.matches[i].column]),
                                     Qt::ElideMiddle, qRound(labelWidth) - 12);
        painter.drawText(QPointF(labelLeft, fontMetrics().height() + 2), label);
        labelLeft += fontMetrics().horizontalAdvance(label) + 12;
    }
    const double margin = m_theme.barPx(6);
    const QRectF band = area.adjusted(-margin, -margin, margin, margin);
    for (const auto& [end, edge] :
         {std::pair(m_data.from, band.left()), std::pair(m_data.to, band.right())}) {
        const double x = xOf(end);
        if (std::isfinite(end))
            painter.fillRect(QRectF(QPointF(x, band.top()), QPointF(edge, band.bottom())).normalized(),
                             withAlpha(colours.panel, 0.8));
        painter.setPen(QPen(colours.accent, 2));
        painter.setBrush(colours.card);
        painter.drawLine(QLineF(x, band.top(), x, band.bottom()));
        painter.drawRoundedRect(QRectF(x - margin, band.center().y() - 2.5 * margin, 2 * margin, 5 * margin),
                                margin, margin);
    }
}

void TrimGraph::mousePressEvent(QMouseEvent* event)
{
    if (isEmpty())
        return;
    // A press anywhere takes the nearer handle, so that a finger need not hit it.
    m_dragsEnd = event->position().x() > (xOf(m_data.from) + xOf(m_data.to)) / 2;
}

void TrimGraph::mouseMoveEvent(QMouseEvent* event)
{
    if (isEmpty() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const std::vector<double>& keys = m_data.readings->key.values;
    const double wanted = std::lerp(keys.front(), keys.back(),
                                    shareAlong(event->position().x(), plotArea().left(), plotArea().right()));
    auto nearest = std::min(std::ranges::lower_bound(keys, wanted), keys.end() - 1);
    if (nearest != keys.begin() && wanted - *(nearest - 1) < *nearest - wanted)
        --nearest;
    emit trimmed(m_dragsEnd ? m_data.from : std::min(*nearest, m_data.to),
                 m_dragsEnd ? std::max(*nearest, m_data.from) : m_data.to);
}

} // namespace framewise
