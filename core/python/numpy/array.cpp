#include "core/python/numpy/array.h"

namespace framewise::python {
namespace numpy {

Array* arrayAt(lua_State* lua, int index)
{
    return kindOf(lua, index) == Kind::Array ? &dataAt<Array>(lua, index) : nullptr;
}

Array& pushZeros(lua_State* lua, Type type, const Extents& shape)
{
    const int count = shape.count();
    const bool isSmall = count <= fewCells;
    auto& array =
        pushNew<Array>(lua, "ndarray", Kind::Array, isSmall ? 0 : 1, isSmall ? count * sizeof(double) : 0);
    array.type = type;
    array.layout = Layout::packed(shape);
    if (isSmall) {
        array.cells = reinterpret_cast<double*>(&array + 1);
        std::fill_n(array.cells, count, 0.0);
    } else {
        array.row = pushRow(lua, count).number;
        lua_setiuservalue(lua, -2, 1);
    }
    return array;
}

int pushTensor(lua_State* lua, const Tensor& tensor)
{
    if (tensor.shape.rank == 0)
        return pushCell(lua, tensor.type, tensor.cells[0]);
    const Array& array = pushZeros(lua, tensor.type, tensor.shape);
    Shelf& shelf = shelfOf(lua);
    for (int cell = 0; cell < tensor.cells.size(); ++cell)
        array.set(shelf, cell, converted(lua, tensor.type, tensor.cells[cell]));
    return 1;
}

int pushView(lua_State* lua, int array, const Layout& layout)
{
    const Array& whole = dataAt<Array>(lua, array);
    if (layout.shape.rank == 0)
        return pushCell(lua, whole.type, whole.at(shelfOf(lua), layout.first));
    auto& view = pushNew<Array>(lua, "ndarray", Kind::Array, 1);
    view.type = whole.type;
    view.isView = true;
    view.row = whole.row;
    view.cells = whole.cells;
    view.layout = layout;
    if (whole.isView)
        lua_getiuservalue(lua, array, 1);
    else
        lua_pushvalue(lua, array);
    lua_setiuservalue(lua, -2, 1);
    return 1;
}

Tensor tensorOf(lua_State* lua, const Array& array, const Layout& layout)
{
    Tensor tensor(lua, array.type, layout.shape);
    const Shelf& shelf = shelfOf(lua);
    layout.forEachCell([&](int cell) { tensor.cells.append(array.at(shelf, cell)); });
    return tensor;
}

Array& makeArray(lua_State* lua, int index)
{
    if (!arrayAt(lua, index)) {
        Tensor items = checkTensor(lua, index);
        if (items.shape.rank == 0)
            items.shape.add(lua, 1);
        pushTensor(lua, items);
        lua_replace(lua, index);
    }
    return dataAt<Array>(lua, index);
}

} // namespace numpy

void openNumpy(lua_State* lua)
{
    using namespace numpy;
    const std::array parts{&arithmeticPart(), &creationPart(),   &indexingPart(), &printingPart(),
                           &randomPart(),     &reductionsPart(), &shapingPart()};
    pushNewType(lua, "ndarray", Kind::Array);
    for (const Part* part : parts) {
        define(lua, part->methods);
        define(lua, part->shared);
        defineProperties(lua, part->properties);
    }
    setAttribute(lua, -2, "ndarray");
    for (const Part* part : parts) {
        define(lua, part->functions);
        define(lua, part->shared);
    }
}

std::optional<Series> seriesOfArray(lua_State* lua, int index)
{
    const auto& array = dataAt<numpy::Array>(lua, index);
    const numpy::Layout& layout = array.layout;
    if (layout.shape.rank != 1)
        return {};
    if (!array.cells)
        return Series{shelfOf(lua).at(array.row), array.type, layout.shape[0], layout.first,
                      layout.strides[0]};
    Series series{.type = array.type, .size = layout.shape[0]};
    layout.forEachCell([&](int cell) { series.numbers.append(array.cells[cell]); });
    return series;
}

Integer sizeOfArray(lua_State* lua, int index)
{
    return dataAt<numpy::Array>(lua, index).layout.shape[0];
}

void pushItemOfArray(lua_State* lua, int index, Integer item)
{
    const numpy::Layout& layout = dataAt<numpy::Array>(lua, index).layout;
    numpy::pushView(
        lua, index,
        layout.part(1, layout.shape.rank, layout.first + static_cast<int>(item) * layout.strides[0]));
}

Integer latestOfArray(lua_State* lua, int index)
{
    return std::min<Integer>(dataAt<numpy::Array>(lua, index).latest, sizeOfArray(lua, index) - 1);
}

} // namespace framewise::python
