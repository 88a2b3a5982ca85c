#pragma once

#include "core/picture/shape.h"

class QPainter;

namespace framewise {

/// A sprite that does not walk, with a radius of 1, in the painter's brush.
void drawThing(QPainter& painter, shape::Sprite::Form form);

} // namespace framewise
