#include "core/python/numpy/array.h"

#include <cmath>

namespace framewise::python::numpy {
namespace {

/// A calculation holds a few copies of an array at once.
constexpr Integer mostCells = limits::shelvedNumbers / 2;

[[noreturn]] void refuseAxes(lua_State* lua)
{
    refuse(lua, "arrays of more than " + std::to_string(mostAxes) + " dimensions");
}

Type typeOfNumber(Kind kind)
{
    return kind == Kind::Float ? Type::Float : kind == Kind::Bool ? Type::Truth : Type::Whole;
}

Tensor readNested(lua_State* lua, int index, int depth);

Tensor readSequence(lua_State* lua, int index, int depth)
{
    if (depth == mostAxes)
        refuseAxes(lua);
    const Sequence items(lua, index);
    Tensor all(lua, items.size() == 0 ? Type::Float : Type::Truth, lineOf(lua, items.size()));
    Extents inner;
    for (int place = 0; place < all.shape[0]; ++place) {
        items.push(place);
        const Tensor item = readNested(lua, lua_gettop(lua), depth + 1);
        lua_pop(lua, 1);
        if (place == 0) {
            inner = item.shape;
            for (int axis = 0; axis < inner.rank; ++axis)
                all.shape.add(lua, inner[axis]);
        } else if (item.shape != inner) {
            raiseError(
                lua, "ValueError",
                "setting an array element with a sequence. The requested array has an inhomogeneous shape.");
        }
        all.type = std::max(all.type, item.type);
        all.cells.append(item.cells.data(), item.cells.size());
    }
    return all;
}

Tensor readNested(lua_State* lua, int index, int depth)
{
    const Kind kind = kindOf(lua, index);
    if (isNumber(kind)) {
        Tensor number(lua, typeOfNumber(kind), {});
        number.cells.append(checkFloat(lua, index));
        return number;
    }
    if (kind == Kind::Array) {
        const Array& array = dataAt<Array>(lua, index);
        return tensorOf(lua, array, array.layout);
    }
    if (kind == Kind::List || kind == Kind::Tuple)
        return readSequence(lua, index, depth);
    if (kind != Kind::Range)
        refuse(lua, "numpy arrays of '" + typeName(lua, index) + "'");
    const Steps& steps = dataAt<Range>(lua, index).steps;
    Tensor range(lua, Type::Whole, lineOf(lua, steps.count));
    for (Integer place = 0; place < steps.count; ++place)
        range.cells.append(static_cast<double>(steps.at(place)));
    return range;
}

} // namespace

void Extents::add(lua_State* lua, Integer size)
{
    if (size < 0)
        raiseError(lua, "ValueError", "negative dimensions are not allowed");
    if (rank == mostAxes)
        refuseAxes(lua);
    // An empty axis counts as 1, so that a walk through the other axes is bounded too.
    Integer cells = std::min(size, mostCells + 1);
    for (int axis = 0; axis < rank; ++axis)
        cells *= std::max(sizes[axis], 1);
    if (cells > mostCells)
        raiseError(lua, "MemoryError",
                   "Unable to allocate an array of more than " + std::to_string(mostCells) + " items");
    sizes[rank++] = static_cast<int>(size);
}

int Extents::count(int from, int to) const
{
    int cells = 1;
    for (int axis = from; axis < std::min(to, rank); ++axis)
        cells *= sizes[axis];
    return cells;
}

std::string Extents::text() const
{
    std::string text = "(";
    for (int axis = 0; axis < rank; ++axis)
        text += (axis > 0 ? "," : "") + std::to_string(sizes[axis]);
    return text + (rank == 1 ? ",)" : ")");
}

Extents lineOf(lua_State* lua, Integer size)
{
    Extents shape;
    shape.add(lua, size);
    return shape;
}

Extents checkExtents(lua_State* lua, int index, std::optional<int> total)
{
    Extents shape;
    std::optional<int> unknown;
    const auto addAxis = [&](int argument) {
        const Integer size = checkInt(lua, argument);
        const bool isUnknown = size == -1 && total && !unknown;
        if (isUnknown)
            unknown = shape.rank;
        shape.add(lua, isUnknown ? 1 : size);
    };
    if (isNumber(kindOf(lua, index)))
        addAxis(index);
    else
        forEachItem(lua, index, [&] { addAxis(-1); });
    if (unknown && shape.count() > 0)
        shape.sizes[*unknown] = *total / shape.count();
    if (total && shape.count() != *total)
        raiseError(lua, "ValueError",
                   "cannot reshape array of size " + std::to_string(*total) + " into shape " + shape.text());
    return shape;
}

int checkAxis(lua_State* lua, int index, int rank)
{
    if (kindOf(lua, index) == Kind::Tuple)
        refuse(lua, "a tuple of axes");
    const Integer axis = checkInt(lua, index);
    if (axis < -rank || axis >= rank)
        raiseError(lua, "IndexError",
                   "axis " + std::to_string(axis) + " is out of bounds for array of dimension " +
                       std::to_string(rank));
    return static_cast<int>(axis < 0 ? axis + rank : axis);
}

Layout Layout::packed(const Extents& shape, int stride)
{
    Layout layout{.shape = shape};
    for (int axis = shape.rank - 1; axis >= 0; stride *= shape[axis--])
        layout.strides[axis] = stride;
    return layout;
}

void Layout::add(lua_State* lua, Integer size, int stride)
{
    shape.add(lua, size);
    strides[shape.rank - 1] = stride;
}

Layout Layout::part(int from, int to, int start) const
{
    Layout some{.shape = {.rank = to - from}, .first = start};
    std::copy(shape.sizes.begin() + from, shape.sizes.begin() + to, some.shape.sizes.begin());
    std::copy(strides.begin() + from, strides.begin() + to, some.strides.begin());
    return some;
}

Layout Layout::transposed() const
{
    Layout turned = *this;
    for (int axis = 0; axis < shape.rank; ++axis) {
        turned.shape.sizes[axis] = shape[shape.rank - 1 - axis];
        turned.strides[axis] = strides[shape.rank - 1 - axis];
    }
    return turned;
}

Tensor::Tensor(lua_State* lua, Type ownType, const Extents& ownShape) : type(ownType), shape(ownShape)
{
    if (const int count = shape.count(); count > fewCells) {
        charge(lua, count / 2);
        cells.reserve(count);
    }
}

bool isArrayLike(lua_State* lua, int index)
{
    const Kind kind = kindOf(lua, index);
    return isNumber(kind) || kind == Kind::Array || kind == Kind::List || kind == Kind::Tuple ||
           kind == Kind::Range;
}

Tensor checkTensor(lua_State* lua, int index)
{
    return readNested(lua, lua_absindex(lua, index), 0);
}

Type checkType(lua_State* lua, int index, Type otherwise)
{
    if (!isGiven(lua, index))
        return otherwise;
    const bool isClass = kindOf(lua, index) == Kind::Class;
    if (isClass)
        pushAttribute(lua, index, "__name__");
    const std::string name = strOf(lua, isClass ? -1 : index);
    lua_pop(lua, isClass ? 1 : 0);
    if (name == "float" || name == "float64" || name == "double" || name == "d" || name == "f8")
        return Type::Float;
    if (name == "int" || name == "int64" || name == "i8")
        return Type::Whole;
    if (name != "bool")
        refuse(lua, "numpy arrays of '" + name + "'");
    return Type::Truth;
}

const char* nameOf(Type type)
{
    return type == Type::Float ? "float64" : type == Type::Whole ? "int64" : "bool";
}

double converted(lua_State* lua, Type type, double number)
{
    if (type == Type::Float)
        return number;
    if (type == Type::Truth)
        return number != 0 ? 1 : 0;
    if (std::isnan(number))
        raiseError(lua, "ValueError", "cannot convert float NaN to integer");
    if (std::abs(number) >= 0x1p53)
        refuse(lua, "numpy ints of 2**53 or more");
    return static_cast<double>(static_cast<Integer>(number));
}

int pushCell(lua_State* lua, Type type, double cell)
{
    if (type == Type::Float)
        return pushFloat(lua, cell);
    return type == Type::Truth ? pushBool(lua, cell != 0)
                               : pushInt(lua, static_cast<Integer>(converted(lua, type, cell)));
}

Extents commonShape(lua_State* lua, const Extents& left, const Extents& right)
{
    if (left == right || right.rank == 0)
        return left;
    Extents shape;
    for (int back = std::max(left.rank, right.rank); back > 0; --back) {
        const int one = back > left.rank ? 1 : left[left.rank - back];
        const int other = back > right.rank ? 1 : right[right.rank - back];
        if (one != other && one != 1 && other != 1)
            raiseError(lua, "ValueError",
                       "operands could not be broadcast together with shapes " + left.text() + " " +
                           right.text() + " ");
        shape.add(lua, one == 1 ? other : one);
    }
    return shape;
}

void stretch(lua_State* lua, Tensor& tensor, const Extents& shape)
{
    if (tensor.shape == shape)
        return;
    const Layout own = Layout::packed(tensor.shape);
    Layout repeating{.shape = shape};
    for (int axis = 0; axis < own.shape.rank; ++axis) {
        const int target = axis + shape.rank - own.shape.rank;
        if (own.shape[axis] == 1)
            continue;
        if (target < 0 || own.shape[axis] != shape[target])
            raiseError(lua, "ValueError",
                       "could not broadcast input array from shape " + own.shape.text() + " into shape " +
                           shape.text());
        repeating.strides[target] = own.strides[axis];
    }
    Tensor stretched(lua, tensor.type, shape);
    repeating.forEachCell([&](int cell) { stretched.cells.append(tensor.cells[cell]); });
    tensor = std::move(stretched);
}

} // namespace framewise::python::numpy
