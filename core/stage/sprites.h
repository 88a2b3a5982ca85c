#pragma once

#include "core/lesson/stage.h"
#include "core/picture/shape.h"

/// What bodies and props have in common: their artwork.
namespace framewise {

/// The names of the forms, in the order of `shape::Sprite::Form`.
const QStringList& spriteForms();

/// The place and the radius are in pixels.
shape::Sprite spriteOf(const Canvas& canvas, const StageItem& item, QPointF place, double radius);
/// The rectangle round the sprite, before it is turned or stretched.
QRectF outlineOf(const StageItem& item, QPointF place, double radius);

} // namespace framewise
