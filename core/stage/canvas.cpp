#include "core/stage/canvas.h"

#include <QLineF>

#include <numbers>

namespace framewise {
namespace {

/// Round the stage, in pixels at a scale of 1.
constexpr double stageMargin = 17;
constexpr double smallestRadius = 2.5;

} // namespace

Canvas::Canvas(const Session& shown, const Sheet& sheet)
    : Drawing(sheet), session(shown), map(shown, sheet.area, stageMargin * sheet.scale)
{
}

Formula Canvas::formula(const StageItem& item, const char* key) const
{
    return session.bound(item.formulas.value(QLatin1String(key)));
}

std::optional<double> Canvas::number(const StageItem& item, const char* key) const
{
    const auto found = item.formulas.find(QLatin1String(key));
    const auto value = found == item.formulas.end() ? std::nullopt : toNumber(session.evaluate(*found));
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<QPointF> Canvas::place(const StageItem& item) const
{
    const auto coordinate = [&](const char* key, double middle) {
        const QStringList names = formula(item, key).names();
        const bool isLacking = names.size() == 1 && isNil(session.evaluate(Formula(names.first()))) &&
                               !session.project().assigns(names.first());
        return isLacking ? std::optional(middle) : std::nullopt;
    };
    auto x = number(item, "x");
    auto y = number(item, "y");
    if (x && !y)
        y = coordinate("y", map.stage().center().y());
    else if (y && !x)
        x = coordinate("x", map.stage().center().x());
    return x && y ? std::optional(QPointF(*x, *y)) : std::nullopt;
}

const StageItem* Canvas::firstBody() const
{
    const std::vector<StageItem>& items = session.stage().items;
    const auto found = std::ranges::find_if(items, [this](const StageItem& item) {
        return item.kind->isBody && &session.bodies()[item.body] == &session.body();
    });
    return found == items.end() ? nullptr : &*found;
}

double Canvas::bodyRadius(std::optional<double> radius) const
{
    return std::max(std::abs(map.length(radius.value_or(10))), smallestRadius);
}

void Canvas::arrow(QPointF from, QPointF to, Ink ink, double width)
{
    const double length = QLineF(from, to).length();
    if (length < 0.5)
        return;
    add(shape::Arrow{from, to, std::min((4 + 2.8 * width) * scale, std::max(length, 6 * scale))},
        pen(ink, width));
    for (int i = 0, count = qRound(length / (8 * scale)) + 1; i <= count; ++i)
        reserve(boundsOf(from + (to - from) * i / count, 2.5 * scale));
}

void Canvas::angle(QPointF centre, double radius, double from, double degrees)
{
    add(shape::Arc{centre, radius, map.anticlockwise(from), map.anticlockwise(std::fmod(degrees, 360))},
        pen(Quantity::Angle, 1.5), {Quantity::Angle, 0.2});
}

void Canvas::label(const QString& text, Ink ink, QPointF point, QPointF direction, double distance)
{
    if (hasText() && !text.isEmpty())
        m_labels.push_back({text, ink, point, direction, distance * scale});
}

QRectF Canvas::bestPlace(const Label& label, QSizeF size) const
{
    const double preferred = std::atan2(label.direction.y(), label.direction.x());
    QRectF best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const double further : {0, 14, 30}) {
        for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
            const double angle = preferred + eighths * std::numbers::pi / 4;
            const QPointF unit =
                label.direction.isNull() ? QPointF() : QPointF(std::cos(angle), std::sin(angle));
            const auto side = [](double part) { return std::clamp(part * 1.4, -1.0, 1.0) / 2; };
            QRectF place({}, size);
            place.moveCenter(label.point + unit * (label.distance + further * scale) +
                             QPointF(side(unit.x()) * size.width(), side(unit.y()) * size.height()));
            place.moveLeft(std::max(std::min(place.left(), area.right() - size.width()), area.left()));
            place.moveTop(std::max(std::min(place.top(), area.bottom() - size.height()), area.top()));
            double cost = further + std::abs(eighths) * 2;
            for (const QRectF& taken : m_reserved) {
                const QRectF overlap = place & taken;
                cost += overlap.isEmpty() ? 0 : 40 + overlap.width() * overlap.height();
            }
            if (cost < leastCost) {
                leastCost = cost;
                best = place;
            }
            if (cost == 0)
                return best;
        }
    }
    return best;
}

void Canvas::placeLabels()
{
    const Typeface typeface = type(14);
    // Labels that cannot move go first, so that the others can avoid them.
    std::ranges::stable_partition(m_labels, [](const Label& label) { return label.direction.isNull(); });
    for (const Label& label : std::exchange(m_labels, {})) {
        const QString text = fitted(label.text, typeface, area.width() - 6 * scale);
        const QRectF place = bestPlace(label, measure(text, typeface) + QSizeF(6, 0) * scale);
        reserve(place);
        write(text, place, typeface, label.ink, {Colour::Card, 0.8});
    }
}

} // namespace framewise
