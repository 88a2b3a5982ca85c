#pragma once

#include "core/screen/screen.h"

#include <QPainter>

/// Painting those of a program's shapes that are made of pixels.
namespace framewise {

inline constexpr QImage::Format quickFormat = QImage::Format_ARGB32_Premultiplied;

QTransform transformOf(const Affine& affine);
QColor colourOfParts(const Rgba& colour);
/// Converts a texture to the format that Qt paints fastest, without its alpha if `isOpaque`.
QImage imageOfTexture(const std::shared_ptr<const Texture>& texture, bool isOpaque);

/// Paints the shape's part of the image into the shape's box.
void paintPicture(QPainter& painter, const Drawn& shape, QImage image, const QColor& colour);
/// Paints one triangle of a mesh. The image may be null.
void paintTriangle(QPainter& painter, std::array<Vertex, 3> corners, const QImage& image,
                   const QColor& colour);
/// Paints the line's letters, each in the colour that the shape's tints give it.
void paintLetters(QPainter& painter, const Drawn& shape, const Drawn::TextLine& line, const QColor& colour);

/// Multiplies each channel of the colour by the same channel of the tint.
QColor tintedColour(const QColor& colour, const Rgba& tint);

} // namespace framewise
