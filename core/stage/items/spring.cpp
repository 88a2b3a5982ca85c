#include "core/stage/canvas.h"

#include <numbers>

namespace framewise {
namespace {

void drawSpring(Canvas& canvas, const StageItem& item)
{
    constexpr int pointsPerCoil = 14;
    constexpr double straightEnd = 0.07;
    const auto line = canvas.reach(item);
    if (!line || line->length() < 0.5)
        return;
    const int coils = qRound(std::clamp(canvas.number(item, "coils").value_or(10), 1.0, 60.0));
    const auto given = canvas.number(item, "radius");
    const double radius = given ? std::abs(canvas.map.length(*given)) : 11 * canvas.scale;
    const QPointF along = QPointF(line->dx(), line->dy()) / line->length();
    const QPointF aside(along.y(), -along.x());
    // A helix, seen a little from one end.
    shape::Line wire{{line->p1()}};
    for (int i = 0; i <= coils * pointsPerCoil; ++i) {
        const double turn = 2 * std::numbers::pi * i / pointsPerCoil;
        const double share =
            std::lerp(straightEnd, 1 - straightEnd, static_cast<double>(i) / (coils * pointsPerCoil));
        wire.points << line->pointAt(share) + aside * radius * std::sin(turn) +
                           along * 0.3 * radius * (1 - std::cos(turn));
    }
    wire.points << line->p2();
    const Ink ink = canvas.inkOf(item, Colour::Muted);
    canvas.add(std::move(wire), canvas.pen(ink, 2.5));
    canvas.reserveAlong(line->p1(), line->p2());
    canvas.label(canvas.textOf(item), ink, line->center(), aside, radius / canvas.scale + 4);
}

} // namespace

ItemKind springItem()
{
    return {.name = "spring",
            .title = QT_TRANSLATE_NOOP("StagePage", "Spring"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{{"x", at.across(0.1)},
                                       {"y", at.along(0.6)},
                                       {"to_x", at.across(0.4)},
                                       {"to_y", at.along(0.6)}};
                },

            .required = {"x", "y", "to_x", "to_y"},
            .optional = {"coils", "radius"},
            .text = ItemKind::TextKey::Optional,
            .isMirroredByPin = true,
            .draw = &drawSpring};
}

} // namespace framewise
