#pragma once

#include "core/screen/screen.h"

#include <QImage>

/// A graphics card keeps whatever four numbers its blending leaves in a pixel, and Qt only those in which no
/// colour exceeds the alpha. A surface's image holds the card's numbers, whatever its format says.
namespace framewise {

/// Blends a shape into the target by LÖVE's equations. The two layers hold the shape as if it were opaque,
/// and as it is; `corner` is their place in the target.
void blendLayers(QImage& target, QPoint corner, const QImage& opaque, const QImage& translucent,
                 const DrawnBase& mark);

} // namespace framewise
