#pragma once

#include "core/screen/screen.h"

/// Paints shapes into pixels that a program can read back. It uses no GUI, and gives the same on every
/// system.
namespace framewise {

/// Red, green, blue and alpha bytes, row by row.
struct PixelView {
    QSize size;
    QByteArrayView bytes;
};

/// Such bytes for an area of a surface, which can be changed.
struct Raster {
    QRect area;
    char* bytes = nullptr;
};

/// Paints the pixels whose centres a shape covers, with pygame's blending, and returns the work as
/// instructions. Only a picture or a text may have a transform. A picture with no texture shows the source.
std::int64_t rasterise(const Raster& target, const Drawn& shape, PixelView source);

} // namespace framewise
