// What the slope, area and sketch tools add to a row.

#include "core/analysis/kinematics.h"
#include "widgets/graphs/rowlayer.h"

namespace framewise {

std::pair<int, int> areaFrames(const Session& session, const ViewState& view)
{
    constexpr int usualFrames = 10;
    const int whole = std::max(session.moment().lastWholeFrame(), 0);
    const auto [first, last] = view.view().area.value_or(std::pair(whole - usualFrames, whole));
    const int played = std::max(session.horizon(), 0);
    return {std::clamp(first, 0, played), std::clamp(last, 0, played)};
}

void RowLayer::drawSlope(QPainter& painter, const Series& series) const
{
    const int frame = m_session.moment().lastWholeFrame();
    const Kinematics kinematics = m_session.kinematics(m_row.axis);
    const QColor velocityColour =
        m_style.colours.of(m_row.axis == Axis::Horizontal ? Quantity::VelocityX : Quantity::VelocityY);
    const Qt::Alignment side =
        pointOf(frame, 0).x() > m_axes->right() - 90 * m_style.scale ? Qt::AlignLeft : Qt::AlignRight;
    if (frame < std::max(m_session.moment().cursor.frame, 1) || kinematics.timeStep(frame) == 0 ||
        !std::isfinite(series.at(frame) + series.at(frame - 1)))
        return;
    if (m_row.kind == Row::Kind::Velocity) {
        const double used = kinematics.velocityUsed(frame);
        painter.setPen(pen(withAlpha(velocityColour, 0.5), 5));
        painter.drawLine(pointOf(frame - 1, used), pointOf(frame, used));
        drawTag(painter, displayText(used), velocityColour, pointOf(frame, used), side);
    } else if (m_row.kind == Row::Kind::Position) {
        const QPointF from = pointOf(frame - 1, series.at(frame - 1));
        const QPointF to = pointOf(frame, series.at(frame));
        const QPointF corner(to.x(), from.y());
        painter.setPen(pen(m_style.colours.text, 2));
        painter.setBrush(withAlpha(velocityColour, 0.25));
        painter.drawPolygon(QPolygonF{from, corner, to});
        painter.setPen(pen(velocityColour, 3.5));
        painter.drawLine(corner, to);
        drawTag(painter, QObject::tr("run %1").arg(displayText(kinematics.timeStep(frame))),
                m_style.colours.text, (from + corner) / 2,
                to.y() < from.y() ? Qt::AlignBottom : Qt::AlignTop);
        drawTag(painter, QObject::tr("rise %1").arg(displayText(kinematics.displacement(frame - 1, frame))),
                velocityColour, side == Qt::AlignRight ? (corner + to) / 2 : QPointF(from.x(), to.y()), side);
    }
}

void RowLayer::drawArea(QPainter& painter, const Series& series) const
{
    const auto [first, last] = areaFrames(m_session, m_view);
    const Kinematics kinematics = m_session.kinematics(m_row.axis);
    if (last <= first)
        return;
    if (m_row.kind == Row::Kind::Velocity) {
        const double spacing = pointOf(1, 0).x() - pointOf(0, 0).x();
        const double gap = spacing > 4 ? 0.6 : 0;
        const int stride = std::max(static_cast<int>(1 / spacing), 1);
        for (int frame = std::max(first, m_first) + 1; frame <= std::min(last, m_last); frame += stride) {
            const double used = kinematics.velocityUsed(frame);
            if (std::isfinite(used) && kinematics.timeStep(frame) != 0)
                painter.fillRect(QRectF(pointOf(frame - 1, 0), pointOf(frame - 1 + stride, used))
                                     .normalized()
                                     .adjusted(gap, 0, -gap, 0),
                                 withAlpha(colour(), 0.35));
        }
        const double area = kinematics.area(first, last);
        drawTag(painter, QObject::tr("area %1").arg(displayText(area)), colour(),
                pointOf((first + last) / 2.0, 0),
                (area > 0) == m_row.reversed ? Qt::AlignTop : Qt::AlignBottom);
    } else if (m_row.kind == Row::Kind::Position && std::isfinite(series.at(first) + series.at(last))) {
        const QPointF from = pointOf(first, series.at(first));
        const QPointF to = pointOf(last, series.at(last));
        const QPointF corner(to.x(), from.y());
        painter.fillRect(QRectF(QPointF(from.x(), m_axes->top()), QPointF(to.x(), m_axes->bottom())),
                         withAlpha(colour(), 0.08));
        painter.setPen(pen(m_style.colours.muted, 1, Qt::DashLine));
        painter.drawLine(from, corner);
        painter.setPen(pen(colour(), 5));
        painter.drawLine(corner, to);
        drawTag(painter, QObject::tr("change %1").arg(displayText(kinematics.displacement(first, last))),
                colour(), (corner + to) / 2,
                to.x() > m_axes->right() - 100 * m_style.scale ? Qt::AlignLeft : Qt::AlignRight);
    }
}

/// The student's velocities, or the positions that they lead to, by frame.
Series RowLayer::sketched() const
{
    const auto& sketch = m_view.sketch();
    if (!sketch || (m_row.kind != Row::Kind::Position && m_row.kind != Row::Kind::Velocity))
        return {};
    std::vector<double> values(static_cast<std::size_t>(sketch->first), toPlotted({}));
    if (m_row.kind == Row::Kind::Position) {
        std::ranges::copy(sketch->positions(m_session), std::back_inserter(values));
    } else {
        values.push_back(toPlotted({}));
        std::ranges::copy(sketch->velocities, std::back_inserter(values));
    }
    return Series(std::move(values));
}

void RowLayer::drawSketch(QPainter& painter) const
{
    const auto& sketch = m_view.sketch();
    if (!sketch)
        return;
    const QColor& ink = m_style.colours.keyword;
    const Series series = sketched();
    const bool isPad = m_row.kind == Row::Kind::Velocity;
    if (isPad && sketch->editable) {
        const QRectF pad(QPointF(pointOf(sketch->first, 0).x(), m_axes->top()),
                         QPointF(pointOf(sketch->last(), 0).x(), m_axes->bottom()));
        painter.fillRect(pad, withAlpha(ink, 0.07));
        if (std::ranges::all_of(sketch->velocities, [](double value) { return std::isnan(value); }))
            drawTag(painter, QObject::tr("Draw here"), ink, {pad.center().x(), pad.top()}, Qt::AlignBottom);
    }
    drawCurve(painter, series, {}, 0, m_last, pen(ink, isPad ? 3.5 : 2.5, Qt::DotLine));
    if (const int frame = sketch->ghostFrame.value_or(-1); std::isfinite(series.at(frame))) {
        painter.setPen(pen(ink, 2));
        painter.setBrush(m_style.colours.card);
        painter.drawEllipse(pointOf(frame, series.at(frame)), 5 * m_style.scale, 5 * m_style.scale);
    }
}

} // namespace framewise
