#include "core/stage/layers.h"

namespace framewise {
namespace {

/// The keys that one handle moves: across, and up or down.
using KeyPair = std::pair<QStringList, QStringList>;

QList<KeyPair> movableKeys(const StageItem& item)
{
    if (QLatin1String(item.kind->name) == u"box")
        return {{{"left", "right"}, {"top", "bottom"}}, {{"right"}, {"bottom"}}};
    if (QLatin1String(item.kind->name) == u"curve")
        return {};
    return {{{"x"}, {"y"}}, {{"to_x"}, {"to_y"}}, {{"left"}, {}},  {{"right"}, {}},
            {{}, {"top"}},  {{}, {"bottom"}},     {{}, {"ground"}}};
}

/// The mean of the keys' values, or nothing if the item lacks one of them.
std::optional<double> meanOfKeys(const Canvas& canvas, const StageItem& item, const QStringList& keys,
                                 double forNone)
{
    double sum = 0;
    for (const QString& key : keys)
        sum += canvas.number(item, qPrintable(key)).value_or(noNumber);
    return std::isnan(sum) ? std::nullopt
                           : std::optional(keys.isEmpty() ? forNone : sum / static_cast<double>(keys.size()));
}

} // namespace

void drawItemHandles(Canvas& canvas, int picked)
{
    const std::vector<StageItem>& items = canvas.session.stage().items;
    std::vector<int> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    // Where handles coincide, as a body's and its arrow's do, only the first is kept.
    std::ranges::stable_sort(order, {}, [&](int index) {
        return items[index].kind->isBody ? 0 : index == picked ? 1 : 2;
    });
    canvas.handles.clear();
    const QRectF& stage = canvas.map.stage();
    for (const int index : order) {
        for (const auto& [across, along] : movableKeys(items[index])) {
            const auto x = meanOfKeys(canvas, items[index], across, stage.left() + 0.9 * stage.width());
            const auto y = meanOfKeys(canvas, items[index], along, stage.center().y());
            if (!x || !y)
                continue;
            const QPointF place = canvas.map.toScreen({*x, *y});
            if (std::ranges::find(canvas.handles, place, &Handle::position) != canvas.handles.end())
                continue;
            canvas.add(shape::Box{boundsOf(place, (index == picked ? 7 : 5) * canvas.scale), 2},
                       canvas.pen(Colour::Text, 1.5),
                       index == picked ? Ink::paint(Quantity::Angle) : Colour::Card);
            canvas.handles.push_back({.kind = Handle::Kind::Item,
                                      .position = place,
                                      .reach = 24 * canvas.scale,
                                      .body = index,
                                      .keys = {across, along}});
        }
    }
}

} // namespace framewise
