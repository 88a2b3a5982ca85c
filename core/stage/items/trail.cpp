#include "core/stage/canvas.h"
#include <QtMath>

namespace framewise {
namespace {

void drawTrail(Canvas& canvas, const StageItem& item)
{
    const Session& session = canvas.session;
    const int length = qRound(std::clamp(canvas.number(item, "frames").value_or(150), 1.0, 2000.0));
    const int shown = std::min(session.moment().lastWholeFrame(), session.lastFrame());
    const int last = qFloor(session.frameIn(canvas.run(), shown));
    const int stride = session.stride();
    const int first = qCeil(session.frameIn(canvas.run(), std::max(shown / stride - length + 1, 0) * stride));
    const QPointF now = canvas.place(item).value_or(QPointF(noNumber, noNumber));
    // A coordinate that is fixed, or that the script lacks, has no column to speak of.
    const auto reader = [&](const char* key, double fixed) {
        const Formula formula = canvas.formula(item, key);
        const Column& column = session.column(formula, canvas.run());
        const bool isFixed = column.empty() || isNil(session.evaluate(formula));
        return [&column, isFixed, fixed](int frame) {
            return isFixed ? fixed : frame < std::ssize(column) ? column[frame] : noNumber;
        };
    };
    const auto x = reader("x", now.x());
    const auto y = reader("y", now.y());
    const double radius = 2.5 * std::clamp(canvas.scale, 0.7, 1.35);
    QPointF previous;
    for (int frame = first; frame <= last; frame += stride) {
        if (!std::isfinite(x(frame) + y(frame)))
            continue;
        const QPointF place = canvas.map.toScreen({x(frame), y(frame)});
        if (!canvas.area.contains(place) || place == previous)
            continue;
        previous = place;
        // In steps, so that most dots need no repainting from one frame to the next.
        constexpr double shades = 6;
        const double age = std::round(shades * (last - frame) / std::max(last - first, 40 * stride)) / shades;
        canvas.fill(shape::Disc{place, radius}, Ink::paint(canvas.colourOf(item), 0.95 - 0.6 * age));
    }
}

} // namespace

ItemKind trailItem()
{
    return {.name = "trail",
            .title = QT_TRANSLATE_NOOP("StagePage", "Trail"),
            .usualKeys = [](const NewPlace& at) { return QVariantMap{{"x", at.x()}, {"y", at.y()}}; },

            .required = {"x", "y"},
            .optional = {"frames"},
            .isMirroredByPin = true,
            .traced = {"x", "y"},
            .draw = &drawTrail};
}

} // namespace framewise
