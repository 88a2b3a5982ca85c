#include "widgets/paint/crowd.h"

#include <QPaintEngine>
#include <QtMath>
#include <numbers>

namespace framewise {
namespace {

constexpr std::size_t fewestStamped = 100;
/// In pixels.
constexpr double largestStamped = 40;
constexpr int degreesPerNotch = 5;

} // namespace

CrowdPainter::CrowdPainter(QPainter& painter, QColor colour, bool boxes, std::size_t count)
    : m_painter(painter), m_colour(colour), m_boxes(boxes),
      m_stamped(count >= fewestStamped && painter.paintEngine()->type() == QPaintEngine::Raster)
{
}

void CrowdPainter::fill(QPainter& painter, QPointF centre, double radius, double degrees) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_colour);
    if (!m_boxes) {
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    const double corner = qDegreesToRadians(degrees + 45);
    const QPointF arm = QPointF(std::cos(corner), std::sin(corner)) * radius * std::numbers::sqrt2;
    const QPointF across(-arm.y(), arm.x());
    const std::array corners{centre + arm, centre + across, centre - arm, centre - across};
    painter.drawConvexPolygon(corners.data(), corners.size());
}

void CrowdPainter::draw(QPointF centre, double radius, double degrees)
{
    if (!m_stamped || radius > largestStamped) {
        fill(m_painter, centre, radius, degrees);
        return;
    }
    const int notch = m_boxes ? qRound((degrees + 90) / degreesPerNotch) % (90 / degreesPerNotch) : 0;
    const int half = qCeil(qRound(2 * radius) * 0.72) + 1;
    QImage& stamp = m_stamps[{qRound(2 * radius), notch}];
    if (stamp.isNull()) {
        const double ratio = m_painter.device()->devicePixelRatioF();
        stamp = QImage(QSize(2, 2) * half * ratio, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        fill(painter, QPointF(half, half), radius, notch * degreesPerNotch);
    }
    m_painter.drawImage(centre.toPoint() - QPoint(half, half), stamp);
}

} // namespace framewise
