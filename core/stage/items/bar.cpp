#include "core/picture/numbers.h"
#include "core/stage/canvas.h"

namespace framewise {
namespace {

/// Bars that name the same corner stack up there into one chart.
void drawBar(Canvas& canvas, const StageItem& item)
{
    const auto value = canvas.number(item, "value");
    const double least = std::min(canvas.number(item, "least").value_or(0), 0.0);
    const double most = canvas.number(item, "most").value_or(0);
    if (!value || most <= least || !canvas.hasText())
        return;
    const double scale = std::min(canvas.scale, 1.25);
    const bool onLeft = item.form == u"left";
    QRectF card(0, 0, std::min(200 * scale, std::max(0.44 * canvas.area.width(), 150.0)), 34 * scale);
    card.moveTop(canvas.area.top() + (canvas.session.stage().yUp ? 8 : 20) * canvas.scale +
                 card.height() * canvas.barsDrawn[onLeft ? 0 : 1]++);
    card.moveLeft(onLeft ? canvas.area.left() + 32 * canvas.scale
                         : canvas.area.right() - 8 * scale - card.width());
    canvas.fill(shape::Box{card.toRect()}, {Colour::Card, 0.88});
    canvas.reserveText(card);

    const QRectF inner = card.adjusted(8 * scale, 2 * scale, -8 * scale, -4 * scale);
    const Typeface typeface{qRound(13 * scale)};
    const QString full = canvas.textOf(item);
    const QString text = canvas.fitted(roundedNumbers(full), typeface, inner.width());
    const Quantity colour = canvas.colourOf(item);
    canvas.write(text, {inner.topLeft(), canvas.measure(text, typeface)}, typeface, colour, {}, full);

    const QRectF track = inner.adjusted(0, inner.height() - 10 * scale, 0, 0);
    const auto xOf = [&](double amount) {
        return track.left() + track.width() * std::clamp((amount - least) / (most - least), 0.0, 1.0);
    };
    canvas.fill(shape::Box{track, 2 * scale}, Colour::Grid);
    canvas.fill(
        shape::Box{QRectF(QPointF(xOf(0), track.top()), QPointF(xOf(*value), track.bottom())).normalized()},
        Ink::paint(colour));
    canvas.line({xOf(0), track.top() - scale}, {xOf(0), track.bottom() + scale},
                canvas.pen(Colour::Muted, 1));
}

} // namespace

ItemKind barItem()
{
    return {.name = "bar",
            .title = QT_TRANSLATE_NOOP("StagePage", "Bar of a chart"),
            .usualKeys =
                [](const NewPlace& /*at*/) {
                    return QVariantMap{{"value", 5}, {"most", 10}, {"text", QObject::tr("Bar")}};
                },

            .required = {"value", "most"},
            .optional = {"least"},
            .formKey = "corner",
            .forms = {"right", "left"},
            .text = ItemKind::TextKey::Required,
            .draw = &drawBar};
}

} // namespace framewise
