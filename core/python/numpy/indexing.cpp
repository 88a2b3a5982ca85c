// Reading and storing an array's items: by ints, slices, masks and lists of indexes.
#include "core/python/numpy/array.h"

#include <set>

namespace framewise::python {
namespace numpy {
namespace {

int checkPlace(lua_State* lua, Integer place, const Extents& shape, int axis)
{
    if (place < -shape[axis] || place >= shape[axis]) {
        raiseError(lua, "IndexError",
                   "index " + std::to_string(place) + " is out of bounds for axis " + std::to_string(axis) +
                       " with size " + std::to_string(shape[axis]));
    }
    return static_cast<int>(place < 0 ? place + shape[axis] : place);
}

/// The items that a key picks from an array.
class Selection
{
public:
    Selection(lua_State* lua, const Layout& whole) : m_lua(lua), m_whole(whole), m_view{.first = whole.first}
    {
    }

    void narrowBy(int key)
    {
        if (kindOf(m_lua, key) == Kind::Tuple) {
            const Sequence parts(m_lua, key);
            for (Integer part = 0; part < parts.size(); ++part) {
                parts.push(part);
                take(lua_gettop(m_lua));
                lua_pop(m_lua, 1);
            }
        } else {
            take(key);
        }
        keepOtherAxes();
    }

    void keepOtherAxes()
    {
        for (; m_axis < m_whole.shape.rank; ++m_axis)
            m_view.add(m_lua, m_whole.shape[m_axis], m_whole.strides[m_axis]);
    }

    /// Null if the key has a mask or a list, which give a copy.
    const Layout* view() const { return m_picks ? nullptr : &m_view; }
    /// The index along the first axis, if the key has an int for it.
    std::optional<int> row() const { return m_row; }

    Extents shape() const
    {
        if (!m_picks)
            return m_view.shape;
        Extents shape = m_view.part(0, *m_pickedAt, 0).shape;
        for (int axis = 0; axis < m_picks->shape.rank; ++axis)
            shape.add(m_lua, m_picks->shape[axis]);
        for (int axis = *m_pickedAt; axis < m_view.shape.rank; ++axis)
            shape.add(m_lua, m_view.shape[axis]);
        return shape;
    }

    template <typename Visit>
    void forEachCell(const Visit& visit) const
    {
        if (!m_picks)
            return m_view.forEachCell(visit);
        m_view.part(0, *m_pickedAt, m_view.first).forEachCell([&](int start) {
            for (const double pick : m_picks->cells)
                m_view.part(*m_pickedAt, m_view.shape.rank, start + static_cast<int>(pick))
                    .forEachCell(visit);
        });
    }

private:
    void take(int key)
    {
        const Kind kind = kindOf(m_lua, key);
        if (kind == Kind::None)
            return m_view.add(m_lua, 1, 0);
        requireAxes(1);
        if (kind == Kind::Slice)
            return takeSlice(key);
        // The axes of lists stand where the lists do, unless a slice parts them, when they come first.
        m_pickedAt = m_pickedAt.value_or(m_view.shape.rank) == m_view.shape.rank ? m_view.shape.rank : 0;
        if (kind == Kind::Int) {
            const int place = checkPlace(m_lua, lua_tointeger(m_lua, key), m_whole.shape, m_axis);
            m_row = m_axis == 0 ? place : m_row;
            m_view.first += place * m_whole.strides[m_axis++];
            return;
        }
        if (kind == Kind::Bool)
            refuse(m_lua, "a single bool as an array's index");
        if (isNumber(kind) || !isArrayLike(m_lua, key)) {
            raiseError(m_lua, "IndexError",
                       "only integers, slices (`:`), ellipsis (`...`), numpy.newaxis (`None`) and integer or "
                       "boolean arrays are valid indices");
        }
        Tensor indexes = checkTensor(m_lua, key);
        addPicks(indexes.type == Type::Truth ? offsetsOfMask(indexes) : offsetsOfPlaces(std::move(indexes)));
    }

    void requireAxes(int count) const
    {
        if (m_axis + count > m_whole.shape.rank) {
            raiseError(m_lua, "IndexError",
                       "too many indices for array: array is " + std::to_string(m_whole.shape.rank) +
                           "-dimensional, but " + std::to_string(m_axis + count) + " were indexed");
        }
    }

    void takeSlice(int key)
    {
        const Steps steps = stepsOfSlice(m_lua, key, m_whole.shape[m_axis]);
        const int stride = m_whole.strides[m_axis++];
        m_view.first += steps.count > 0 ? static_cast<int>(steps.first) * stride : 0;
        m_view.add(m_lua, steps.count, steps.count > 1 ? static_cast<int>(steps.step) * stride : stride);
    }

    Tensor offsetsOfPlaces(Tensor places)
    {
        if (places.type == Type::Float && !places.cells.isEmpty())
            raiseError(m_lua, "IndexError", "arrays used as indices must be of integer (or boolean) type");
        for (double& cell : places.cells) {
            const auto place = static_cast<Integer>(converted(m_lua, Type::Whole, cell));
            cell = checkPlace(m_lua, place, m_whole.shape, m_axis) * m_whole.strides[m_axis];
        }
        ++m_axis;
        return places;
    }

    Tensor offsetsOfMask(const Tensor& mask)
    {
        requireAxes(mask.shape.rank);
        const Layout masked = m_whole.part(m_axis, m_axis + mask.shape.rank, 0);
        if (masked.shape != mask.shape)
            raiseError(m_lua, "IndexError",
                       "boolean index did not match indexed array: the shapes are " + mask.shape.text() +
                           " and " + masked.shape.text());
        m_axis += mask.shape.rank;
        Tensor offsets(m_lua, Type::Whole, lineOf(m_lua, std::ranges::count(mask.cells, 1.0)));
        const double* isPicked = mask.cells.data();
        masked.forEachCell([&](int cell) {
            if (*isPicked++ != 0)
                offsets.cells.append(cell);
        });
        return offsets;
    }

    void addPicks(Tensor offsets)
    {
        if (m_picks) {
            stretch(m_lua, offsets, commonShape(m_lua, m_picks->shape, offsets.shape));
            stretch(m_lua, *m_picks, offsets.shape);
            std::ranges::transform(offsets.cells, m_picks->cells, offsets.cells.begin(), std::plus());
        }
        m_picks = std::move(offsets);
    }

    lua_State* m_lua;
    const Layout& m_whole;
    /// The next axis of the whole array.
    int m_axis = 0;
    /// The axes that slices have left.
    Layout m_view;
    /// How far from each of the view's cells the items lie that masks and lists pick, and before which of the
    /// view's axes theirs stand.
    std::optional<Tensor> m_picks;
    std::optional<int> m_pickedAt;
    std::optional<int> m_row;
};

/// Reports a store in one row of an array, or in any of them.
void reportStore(lua_State* lua, int index, std::optional<int> row)
{
    auto& array = dataAt<Array>(lua, index);
    array.latest = row.value_or(array.latest);
    // `r[i][0] = x` fills row i as `r[i, 0] = x` does.
    if (array.isView && array.layout.shape.rank == 1) {
        lua_getiuservalue(lua, index, 1);
        if (auto& whole = dataAt<Array>(lua, -1); whole.layout.shape.rank == 2 && row)
            whole.latest = (array.layout.first + *row * array.layout.strides[0]) / whole.layout.strides[0];
        lua_pop(lua, 1);
    }
    if (!Sandbox::of(lua).observer())
        return;
    for (int each = row.value_or(0); each <= row.value_or(array.layout.shape[0] - 1); ++each) {
        lua_pushinteger(lua, each + 1);
        reportWrite(lua, index);
    }
    if (!array.isView || array.layout.shape.count() == 0)
        return;
    // The array that it is a view of has changed too, in the rows that the view reaches.
    lua_getiuservalue(lua, index, 1);
    const Layout& whole = dataAt<Array>(lua, -1).layout;
    std::set<int> rows;
    const Layout& own = array.layout;
    (row ? own.part(1, own.shape.rank, own.first + *row * own.strides[0]) : own).forEachCell([&](int cell) {
        rows.insert(cell / whole.strides[0]);
    });
    for (const int each : rows) {
        lua_pushinteger(lua, each + 1);
        reportWrite(lua, -2);
    }
    lua_pop(lua, 1);
}

void store(lua_State* lua, int index, const Selection& selection, Tensor values)
{
    const Array& array = dataAt<Array>(lua, index);
    if (const Extents shape = selection.shape(); shape.rank > 0 || values.cells.size() == 1)
        stretch(lua, values, shape);
    else
        raiseError(lua, "ValueError", "setting an array element with a sequence.");
    Shelf& shelf = shelfOf(lua);
    const double* value = values.cells.data();
    selection.forEachCell([&](int cell) { array.set(shelf, cell, converted(lua, array.type, *value++)); });
    reportStore(lua, index, selection.row());
}

int pushRowOf(lua_State* lua, int array, int place)
{
    const Layout& layout = dataAt<Array>(lua, array).layout;
    return pushView(lua, array, layout.part(1, layout.shape.rank, layout.first + place * layout.strides[0]));
}

int getItem(lua_State* lua)
{
    const Array& array = dataAt<Array>(lua, 1);
    const Layout& layout = array.layout;
    const Shelf& shelf = shelfOf(lua);
    if (lua_isinteger(lua, 2)) {
        const int place = checkPlace(lua, lua_tointeger(lua, 2), layout.shape, 0);
        return layout.shape.rank == 1
                   ? pushCell(lua, array.type, array.at(shelf, layout.first + place * layout.strides[0]))
                   : pushRowOf(lua, 1, place);
    }
    Selection selection(lua, layout);
    selection.narrowBy(2);
    if (selection.view())
        return pushView(lua, 1, *selection.view());
    Tensor items(lua, array.type, selection.shape());
    selection.forEachCell([&](int cell) { items.cells.append(array.at(shelf, cell)); });
    return pushTensor(lua, items);
}

int putItem(lua_State* lua)
{
    const Array& array = dataAt<Array>(lua, 1);
    const Layout& layout = array.layout;
    if (layout.shape.rank == 1 && lua_isinteger(lua, 2) && lua_type(lua, 3) == LUA_TNUMBER) {
        const int place = checkPlace(lua, lua_tointeger(lua, 2), layout.shape, 0);
        array.set(shelfOf(lua), layout.first + place * layout.strides[0],
                  converted(lua, array.type, lua_tonumber(lua, 3)));
        reportStore(lua, 1, place);
    } else {
        Selection selection(lua, layout);
        selection.narrowBy(2);
        store(lua, 1, selection, checkTensor(lua, 3));
    }
    return pushNone(lua);
}

/// A source, whose upvalues are the array and the next index.
int nextRow(lua_State* lua)
{
    const Integer place = lua_tointeger(lua, lua_upvalueindex(2));
    if (place == sizeOfArray(lua, lua_upvalueindex(1))) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, place + 1);
    lua_replace(lua, lua_upvalueindex(2));
    return pushRowOf(lua, lua_upvalueindex(1), static_cast<int>(place));
}

int iterate(lua_State* lua)
{
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextRow, 2);
    return wrapSource(lua);
}

int fill(lua_State* lua)
{
    overwrite(lua, 1, checkTensor(lua, 2));
    return pushNone(lua);
}

} // namespace

void overwrite(lua_State* lua, int array, Tensor values)
{
    Selection all(lua, dataAt<Array>(lua, array).layout);
    all.keepOtherAxes();
    store(lua, array, all, std::move(values));
}

const Part& indexingPart()
{
    static const Part part{
        .methods = {
            {"__getitem__(self, key)", getItem},
            {"__setitem__(self, key, value)", putItem},
            {"__iter__(self)", iterate},
            {"__len__(self)", [](lua_State* lua) { return pushInt(lua, sizeOfArray(lua, 1)); }},
            {"fill(self, value)", fill},
        }};
    return part;
}

} // namespace numpy

int readArray(lua_State* lua)
{
    return numpy::getItem(lua);
}

int storeInArray(lua_State* lua)
{
    return numpy::putItem(lua);
}

} // namespace framewise::python
