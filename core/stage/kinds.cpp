#include "core/lesson/stage.h"

// A new kind of stage item is a file in items/, which defines its function, and a line here. The lesson
// editor lists them in this order.
// clang-format off
#define FRAMEWISE_ITEM_KINDS(kind) \
    kind(bodyItem) \
    kind(arrowItem) \
    kind(forceItem) \
    kind(trailItem) \
    kind(springItem) \
    kind(rodItem) \
    kind(barItem) \
    kind(terrainItem) \
    kind(wallsItem) \
    kind(boxItem) \
    kind(propItem) \
    kind(labelItem) \
    kind(markerItem) \
    kind(mirrorItem) \
    kind(circleItem) \
    kind(triangleItem) \
    kind(curveItem) \
    kind(gripItem)
// clang-format on

namespace framewise {

#define FRAMEWISE_DECLARE(function) ItemKind function();
FRAMEWISE_ITEM_KINDS(FRAMEWISE_DECLARE)

const std::vector<ItemKind>& itemKinds()
{
#define FRAMEWISE_CALL(function) (function)(),
    static const std::vector<ItemKind> all{FRAMEWISE_ITEM_KINDS(FRAMEWISE_CALL)};
    return all;
}

} // namespace framewise
