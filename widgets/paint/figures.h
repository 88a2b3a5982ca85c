#pragma once

#include "core/picture/shape.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace framewise {

/// Vector art for a body, in units of its radius, with y down and facing right. Its colour is the painter's
/// brush. A figure is four units tall with its feet at the origin; a skeleton is centred there.
void drawFigure(QPainter& painter, shape::Sprite::Form form, Pose pose, const Colours& colours);

} // namespace framewise
