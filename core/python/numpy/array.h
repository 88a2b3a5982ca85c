#pragma once

#include "core/python/numpy/tensor.h"

namespace framewise::python::numpy {

/// An `ndarray`. Its user value keeps its cells alive: that is its `Row`, or for a view the array that has
/// them.
struct Array : Header {
    Type type = Type::Float;
    bool isView = false;
    /// The cells lie in this row of the shelf, unless they are few, and follow an array in the arena.
    int row = 0;
    double* cells = nullptr;
    Layout layout;
    /// The index of the item or the row that was set last, or else of the first.
    int latest = 0;

    double at(const Shelf& shelf, int cell) const { return cells ? cells[cell] : shelf.at(row).at(cell); }
    void set(Shelf& shelf, int cell, double number) const
    {
        if (cells)
            cells[cell] = number;
        else
            shelf.set(row, cell, number);
    }
};

/// Null unless the value at this index is an array.
Array* arrayAt(lua_State* lua, int index);
Array& pushZeros(lua_State* lua, Type type, const Extents& shape);
/// These return 1. What has no axes is pushed as a plain number.
int pushTensor(lua_State* lua, const Tensor& tensor);
int pushView(lua_State* lua, int array, const Layout& layout);
/// The items that a layout picks from an array's cells.
Tensor tensorOf(lua_State* lua, const Array& array, const Layout& layout);
/// Replaces the value at an index by an array of its items, unless it is one. A number gives one item.
Array& makeArray(lua_State* lua, int index);
/// Stores values in all of the array at an index.
void overwrite(lua_State* lua, int array, Tensor values);

/// What one file adds to numpy.
struct Part {
    Builtins functions;
    Builtins methods;
    /// Those that are both, such as `sum`.
    Builtins shared;
    Builtins properties;
};
const Part& arithmeticPart();
const Part& creationPart();
const Part& indexingPart();
const Part& printingPart();
const Part& randomPart();
const Part& reductionsPart();
const Part& shapingPart();

/// Plain data of which a run has one, in its arena.
template <typename Data>
Data& stateOf(lua_State* lua, const char* name)
{
    if (lua_getfield(lua, LUA_REGISTRYINDEX, name) == LUA_TNIL) {
        lua_pop(lua, 1);
        new (lua_newuserdatauv(lua, sizeof(Data), 0)) Data{};
        lua_pushvalue(lua, -1);
        lua_setfield(lua, LUA_REGISTRYINDEX, name);
    }
    Data& data = dataAt<Data>(lua, -1);
    lua_pop(lua, 1);
    return data;
}

} // namespace framewise::python::numpy
