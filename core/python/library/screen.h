#pragma once

#include "core/python/runtime/inner.h"
#include "core/run/display/display.h"
#include "core/screen/raster.h"

/// The module `_screen`, through which Python's libraries draw, play sounds and hear of keys.
///
/// A colour is a tuple of red, green, blue and alpha, from 0 to 255. A target or a source is a picture, which
/// has real pixels, or None for the window, which has shapes. A shape covers the pixels whose centres it
/// holds.
namespace framewise::python {

/// Its user value is its own `Pixels`, unless it is a file's picture that has not been changed.
struct PictureHandle : Header {
    QSize size;
    /// Its number in `Media`; none if it has pixels of its own.
    int texture = none;
    /// Whether it has no clear pixel, once that is known.
    std::optional<bool> isOpaque;
};

/// Stops the run if the program's framework has no screen.
display::Display& displayOf(lua_State* lua);
Rgba checkColour(lua_State* lua, int index);
/// A number of pixels. It is kept within a range in which sums of such cannot overflow.
double checkLength(lua_State* lua, int index);
/// Reads a sequence of so many such numbers.
std::array<double, 4> checkLengths(lua_State* lua, int index, int count);
PictureHandle& checkPicture(lua_State* lua, int index);
PixelView viewOfPicture(lua_State* lua, int index);
/// The pixels of the picture at a stack index, which nothing else shares.
Raster rasterOfPicture(lua_State* lua, int index);
bool isOpaquePicture(lua_State* lua, int index);
/// Pushes a copy of a part of a picture or of the window.
PictureHandle& pushCopyOfSource(lua_State* lua, int source, const QRect& part);
/// The argument as a path in the program's folder.
QString checkPath(lua_State* lua, int index);

/// Loads something through `Media`, and turns its Failure into an exception.
template <typename Load>
int loadMedium(lua_State* lua, const QString& path, const Load& load)
{
    display::Display& screen = displayOf(lua);
    constexpr int lookUpCost = 200;
    charge(lua, lookUpCost);
    try {
        const int number = load(screen.media);
        screen.sandbox.excuseTime();
        return number;
    } catch (const Failure& failure) {
        raiseError(lua,
                   screen.chunks.project()->folder().find(path).isEmpty() ? "FileNotFoundError" : "OSError",
                   failure.problem().message.toStdString());
    }
}

// Each of these gives the module on top of the stack some of its functions.
void defineScreenPictures(lua_State* lua);
void defineScreenShapes(lua_State* lua);

} // namespace framewise::python
