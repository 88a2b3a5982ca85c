#include "core/lesson/stage.h"

// A new kind of stage item is a file in items/, which defines its function, and a line here.
// clang-format off
#define FRAMEWISE_ITEM_KINDS(kind) \
    kind(bodyItem) \
    kind(arrowItem) \
    kind(trailItem) \
    kind(wallsItem) \
    kind(mirrorItem) \
    kind(circleItem) \
    kind(terrainItem) \
    kind(triangleItem) \
    kind(labelItem) \
    kind(boxItem) \
    kind(markerItem) \
    kind(curveItem) \
    kind(propItem) \
    kind(forceItem) \
    kind(rodItem) \
    kind(springItem) \
    kind(barItem) \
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
