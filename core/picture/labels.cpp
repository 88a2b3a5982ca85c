#include "core/picture/labels.h"

#include <QLineF>
#include <numbers>

namespace framewise {
namespace {

QLineF shortestLineTo(const QRectF& box, QPointF point)
{
    return {point,
            {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())}};
}

} // namespace

void LabelledDrawing::label(const QString& text, Ink ink, QPointF point, QPointF direction, double distance)
{
    if (!text.isEmpty())
        m_labels.push_back({text, ink, point, direction, direction.isNull() ? 0 : distance * scale});
}

bool LabelledDrawing::misleads(const Label& wanted, const QRectF& place) const
{
    const double own = shortestLineTo(place, wanted.point).length();
    return std::ranges::any_of(
        m_things, [&](QPointF thing) { return shortestLineTo(place, thing).length() + 4 * scale < own; });
}

std::optional<QRectF> LabelledDrawing::bestPlace(const Label& wanted, QSizeF size, const QRectF& within) const
{
    const double preferred = wanted.direction.isNull()
                                 ? -std::numbers::pi / 2
                                 : std::atan2(wanted.direction.y(), wanted.direction.x());
    std::optional<QRectF> best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const double further : {0, 12, 26, 44, 66}) {
        for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
            const double angle = preferred + eighths * std::numbers::pi / 4;
            const QPointF unit(std::cos(angle), std::sin(angle));
            const auto side = [&wanted](double part) {
                return wanted.direction.isNull() ? 0 : std::clamp(part * 1.4, -1.0, 1.0) / 2;
            };
            QRectF place({}, size);
            place.moveCenter(wanted.point + unit * (wanted.distance + further * scale) +
                             QPointF(side(unit.x()) * size.width(), side(unit.y()) * size.height()));
            place.moveLeft(std::max(std::min(place.left(), within.right() - size.width()), within.left()));
            place.moveTop(std::max(std::min(place.top(), within.bottom() - size.height()), within.top()));
            if (std::ranges::any_of(m_texts, [&place](const QRectF& text) { return text.intersects(place); }))
                continue;

            double cost = further + std::abs(eighths) * 2 + (misleads(wanted, place) ? 30 : 0);
            for (const QRectF& taken : m_reserved) {
                const QRectF overlap = place & taken;
                cost += overlap.isEmpty() ? 0 : 40 + overlap.width() * overlap.height();
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = place;
            }
        }
        if (leastCost <= further + 8)
            break;
    }
    return best;
}

std::vector<PlacedLabel> LabelledDrawing::placeLabels(const QRectF& within, double typeSize)
{
    const Typeface typeface = type(typeSize);
    // Labels that belong on one spot go first, so that the others can avoid them.
    std::ranges::stable_partition(m_labels, [](const Label& one) { return one.direction.isNull(); });
    const std::vector<Label> labels = std::exchange(m_labels, {});
    std::ranges::transform(labels, std::back_inserter(m_things), &Label::point);
    for (const Shape& one : shapes) {
        if (const auto* arrow = std::get_if<shape::Arrow>(&one.geometry))
            m_things.push_back(arrow->tip);
    }
    std::vector<PlacedLabel> placed;
    for (const Label& wanted : labels) {
        const QString text = fitted(roundedNumbers(wanted.text), typeface, within.width() - 9 * scale);
        const auto place = bestPlace(wanted, measure(text, typeface) + QSizeF(9, 1) * scale, within);
        if (!place)
            continue;
        reserveText(*place);
        // A label that has been pushed away, or is nearer to something else, is tied to its own point.
        const QLineF tie = shortestLineTo(*place, wanted.point);
        if (tie.length() > wanted.distance + 20 * scale || misleads(wanted, *place))
            line(tie.pointAt(std::min(wanted.distance / tie.length(), 0.5)), tie.p2(),
                 pen(wanted.ink.faded(0.7), 1));
        write(text, *place, typeface, wanted.ink, {Colour::Card, 0.88}, wanted.text);
        placed.push_back({text, *place, wanted.point});
    }
    return placed;
}

QString fullTextAt(const Shapes& shapes, QPointF point)
{
    for (const Shape& one : shapes) {
        if (const auto* text = std::get_if<shape::Text>(&one.geometry);
            text && text->bounds.contains(point) && !text->full.isEmpty())
            return text->full;
    }
    return {};
}

} // namespace framewise
