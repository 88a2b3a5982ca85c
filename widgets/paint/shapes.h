#pragma once

#include "core/picture/shape.h"
#include "widgets/theme/theme.h"

class QPainter;

namespace framewise {

void paintShapes(QPainter& painter, const Shapes& shapes, const Colours& colours);

} // namespace framewise
