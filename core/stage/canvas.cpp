#include "core/stage/canvas.h"

namespace framewise {
namespace {

/// The margin round the stage, in pixels at a scale of 1.
constexpr double stageMargin = 17;
constexpr double smallestRadius = 2.5;

} // namespace

Canvas::Canvas(const Session& shown, const Sheet& sheet, const std::optional<QRectF>& closeUp)
    : LabelledDrawing(sheet), session(shown), map(shown, sheet.area, stageMargin * sheet.scale, closeUp)
{
    constexpr double legibleRadius = 12.5;
    constexpr double mostSlack = 7;
    const StageItem* body = firstBody();
    if (body && (body->form == u"ball" || body->form == u"box") && session.bodies().size() == 1 && scale >= 1)
        m_slack = std::clamp(legibleRadius - std::abs(map.length(session.usualRadius())), 0.0, mostSlack);
}

std::optional<QLineF> Canvas::reach(const StageItem& item) const
{
    const auto from = place(item);
    const auto x = number(item, "to_x");
    const auto y = number(item, "to_y");
    return from && x && y ? std::optional(QLineF(map.toScreen(*from), map.toScreen({*x, *y}))) : std::nullopt;
}

Quantity Canvas::colourOf(const StageItem& item) const
{
    return pin ? pinnedColour : item.colour.value_or(session.bodies()[item.body].colour);
}

Formula Canvas::formula(const StageItem& item, const char* key) const
{
    return session.bound(item.formulas.value(QLatin1String(key)));
}

std::optional<double> Canvas::number(const StageItem& item, const char* key) const
{
    const auto found = item.formulas.find(QLatin1String(key));
    const auto value = found == item.formulas.end() ? std::nullopt : toNumber(evaluate(*found));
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
    const auto found = std::ranges::find_if(
        items, [this](const StageItem& item) { return item.kind->isBody && session.isFollowed(item.body); });
    return found == items.end() ? nullptr : &*found;
}

double Canvas::bodyRadius(std::optional<double> radius) const
{
    return std::max(std::abs(map.length(radius.value_or(10))), smallestRadius) + m_slack;
}

void Canvas::arrow(QPointF from, QPointF to, Ink ink, double width)
{
    const double length = QLineF(from, to).length();
    if (length < 0.5)
        return;
    add(shape::Arrow{from, to, std::min((4 + 2.8 * width) * scale, std::max(length, 6 * scale))},
        pen(ink, width));
    reserveAlong(from, to);
}

void Canvas::reserveAlong(QPointF from, QPointF to)
{
    constexpr int mostPieces = 80;
    for (int i = 0, count = std::min(qRound(QLineF(from, to).length() / (8 * scale)) + 1, mostPieces);
         i <= count; ++i)
        reserve(boundsOf(from + (to - from) * i / count, 2.5 * scale));
}

void Canvas::angle(QPointF centre, double radius, double from, double degrees)
{
    add(shape::Arc{centre, radius, map.anticlockwise(from), map.anticlockwise(std::fmod(degrees, 360))},
        pen(Quantity::Angle, 1.5), {Quantity::Angle, 0.2});
}

} // namespace framewise
