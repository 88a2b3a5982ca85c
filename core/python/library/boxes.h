#pragma once

#include "core/python/runtime/objects.h"

/// The attributes of pygame's rectangles, which games read and set too often to leave them to Python. A box
/// is an object that stores x, y, w and h, and works out the others, such as `right` and `center`.
namespace framewise::python {

/// These return false, and leave the stack as it is, unless the value is a box and the name is one of those.
/// A subclass may have its own meaning for a name, so it is served only once it `hasBeenAsked`.
bool pushOfBox(lua_State* lua, int index, std::string_view name, bool hasBeenAsked);
/// Pops the value.
bool setOfBox(lua_State* lua, int index, std::string_view name, bool hasBeenAsked);

/// Opens the module `_boxes`.
void openBoxes(lua_State* lua);

} // namespace framewise::python
