#pragma once

#include "core/python/library/library.h"

#include <QVarLengthArray>

/// The part of numpy that is written in C++. The rest is in `resources/python/numpy.py`.
///
/// Every item is held as a double, so an array of ints stops at 2^53, where it would cease to be exact.
namespace framewise::python::numpy {

using Type = Series::Type;

inline constexpr int mostAxes = 4;
/// An array of up to so many items needs neither the heap nor the shelf, which keeps vectors cheap.
inline constexpr int fewCells = 16;

/// An array's shape.
struct Extents {
    int rank = 0;
    std::array<int, mostAxes> sizes{};

    /// Adds an axis after the others, or raises an error if no array can be so large.
    void add(lua_State* lua, Integer size);
    int operator[](int axis) const { return sizes[axis]; }
    /// How many items the axes from `from` up to but not including `to` have together.
    int count(int from = 0, int to = mostAxes) const;
    /// As numpy's messages write it, such as "(2,3)".
    std::string text() const;
    bool operator==(const Extents&) const = default;
};
Extents lineOf(lua_State* lua, Integer size);
/// Reads an int, or a sequence of them. If a `total` is given, a size of -1 is whatever makes it up.
Extents checkExtents(lua_State* lua, int index, std::optional<int> total = {});
/// Reads an axis, which may count from the end.
int checkAxis(lua_State* lua, int index, int rank);

/// Where an array's items are among the cells that it shares with its views.
struct Layout {
    Extents shape;
    std::array<int, mostAxes> strides{};
    int first = 0;

    /// Row after row, with no gaps.
    static Layout packed(const Extents& shape, int stride = 1);
    void add(lua_State* lua, Integer size, int stride);
    /// Only the axes from `from` up to but not including `to`, starting at the given cell.
    Layout part(int from, int to, int start) const;
    Layout transposed() const;

    /// Calls `visit` with each item's cell, row after row.
    template <typename Visit>
    void forEachCell(const Visit& visit) const
    {
        if (shape.rank == 0)
            visit(first);
        else
            walk(visit, 0, first);
    }

private:
    template <typename Visit>
    void walk(const Visit& visit, int axis, int cell) const
    {
        for (int left = shape[axis]; left > 0; --left, cell += strides[axis]) {
            if (axis + 1 == shape.rank)
                visit(cell);
            else
                walk(visit, axis + 1, cell);
        }
    }
};

using Cells = QVarLengthArray<double, fewCells>;

/// A copy of an array's items, row after row, to calculate with. A single number has no axes.
struct Tensor {
    /// It has room for its cells, which the caller appends. This charges for that work.
    Tensor(lua_State* lua, Type ownType, const Extents& ownShape);

    Type type;
    Extents shape;
    Cells cells;
};

/// True for a number, a sequence or an array.
bool isArrayLike(lua_State* lua, int index);
/// Reads any of those.
Tensor checkTensor(lua_State* lua, int index);
/// Reads a `dtype` argument.
Type checkType(lua_State* lua, int index, Type otherwise);
const char* nameOf(Type type);
/// The number as an array of that type holds it.
double converted(lua_State* lua, Type type, double number);
/// Pushes a float, an int or a bool, and returns 1.
int pushCell(lua_State* lua, Type type, double cell);

/// The shape to which both can be stretched. It raises a ValueError if there is none.
Extents commonShape(lua_State* lua, const Extents& left, const Extents& right);
/// Repeats the items so that they fill a shape, as numpy broadcasts. It raises a ValueError if they cannot.
void stretch(lua_State* lua, Tensor& tensor, const Extents& shape);

} // namespace framewise::python::numpy
