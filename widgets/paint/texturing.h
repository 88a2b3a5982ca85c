#pragma once

#include "core/screen/screen.h"

#include <QPainter>

/// Painting those of a program's shapes that are made of pixels.
namespace framewise {

inline constexpr QImage::Format quickFormat = QImage::Format_ARGB32_Premultiplied;

QTransform transformOf(const Affine& affine);
QColor colourOfParts(const Rgba& colour);
/// In the format that Qt paints fastest, and without its alpha if `isOpaque`.
QImage imageOfTexture(const std::shared_ptr<const Texture>& texture, bool isOpaque);

/// The shape's part of the image, in its box.
void paintPicture(QPainter& painter, const Drawn& shape, QImage image, const QColor& colour);
/// One triangle of a mesh, whose image may be null.
void paintTriangle(QPainter& painter, std::array<Vertex, 3> corners, const QImage& image,
                   const QColor& colour);
/// The line's letters, each in the colour that the shape's tints give it.
void paintLetters(QPainter& painter, const Drawn& shape, const Drawn::TextLine& line, const QColor& colour);

/// Each part of the one multiplied by the other's.
QColor tintedColour(const QColor& colour, const Rgba& tint);

} // namespace framewise
