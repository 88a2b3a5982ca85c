// Arrays as text, laid out as numpy lays them out.
#include "core/python/numpy/array.h"

#include <charconv>
#include <cmath>

namespace framewise::python::numpy {
namespace {

constexpr int lineWidth = 75;
/// Of an array with more items, only a few are shown at each end of each axis.
constexpr int mostShown = 1000;
constexpr int shownAtEdge = 3;

struct PrintOptions {
    int precision = 8;
    bool suppressesExponents = false;
};

PrintOptions& printOptionsOf(lua_State* lua)
{
    return stateOf<PrintOptions>(lua, "numpy.printoptions");
}

/// A float's text, in the parts that line up.
struct Digits {
    std::string whole;
    std::string fraction;
    /// With its sign.
    std::string exponent;
};

Digits splitDigits(double number, std::chars_format format, std::optional<int> precision)
{
    // The smallest float has over 300 zeros after its point.
    std::array<char, 400> buffer{};
    char* const start = buffer.data();
    char* const end = (precision ? std::to_chars(start, start + buffer.size(), number, format, *precision)
                                 : std::to_chars(start, start + buffer.size(), number, format))
                          .ptr;
    char* const letter = std::find(start, end, 'e');
    char* const point = std::find(start, letter, '.');
    return {{start, point}, {std::min(point + 1, letter), letter}, {std::min(letter + 1, end), end}};
}

std::string paddedTo(std::size_t width, const std::string& text, char filler = ' ')
{
    return std::string(width - std::min(width, text.size()), filler) + text;
}

/// Writes the items of one array, all at the same width.
class ItemWriter
{
public:
    ItemWriter(Type type, const std::vector<double>& items, const PrintOptions& options)
        : m_type(type), m_precision(options.precision)
    {
        if (type == Type::Float && needsExponents(items, options))
            m_format = std::chars_format::scientific;
        for (const double item : items) {
            if (type != Type::Float || !std::isfinite(item)) {
                m_width = std::max(m_width, type == Type::Truth ? std::string_view("False").size()
                                                                : wordFor(item).size());
                continue;
            }
            const Digits digits = fewestDigits(item);
            m_fraction = std::max(m_fraction, digits.fraction.size());
            m_exponent = std::max(m_exponent, digits.exponent.size());
        }
        for (const double item : items)
            m_width = std::max(m_width, write(item).size());
    }

    std::string write(double item) const
    {
        if (m_type != Type::Float || !std::isfinite(item))
            return paddedTo(m_width, wordFor(item));
        if (m_format == std::chars_format::fixed) {
            Digits digits = fewestDigits(item);
            digits.fraction.resize(m_fraction, ' ');
            return paddedTo(m_width, digits.whole + '.' + digits.fraction);
        }
        const Digits digits = splitDigits(item, m_format, static_cast<int>(m_fraction));
        return paddedTo(m_width, digits.whole + '.' + digits.fraction + 'e' + digits.exponent.front() +
                                     paddedTo(m_exponent - 1, digits.exponent.substr(1), '0'));
    }

private:
    static bool needsExponents(const std::vector<double>& items, const PrintOptions& options)
    {
        double least = std::numeric_limits<double>::max();
        double most = 0;
        for (const double item : items) {
            if (std::isfinite(item) && item != 0) {
                least = std::min(least, std::abs(item));
                most = std::max(most, std::abs(item));
            }
        }
        return most >= 1e8 || (!options.suppressesExponents && (least < 1e-4 || most / least > 1000));
    }

    std::string wordFor(double item) const
    {
        if (m_type == Type::Truth)
            return item != 0 ? "True" : "False";
        return m_type == Type::Whole ? std::to_string(static_cast<Integer>(item)) : floatRepr(item);
    }

    Digits fewestDigits(double item) const
    {
        Digits digits = splitDigits(item, m_format, {});
        if (std::ssize(digits.fraction) > m_precision)
            digits = splitDigits(item, m_format, m_precision);
        digits.fraction.erase(digits.fraction.find_last_not_of('0') + 1);
        return digits;
    }

    Type m_type;
    int m_precision;
    std::chars_format m_format = std::chars_format::fixed;
    std::size_t m_width = 0;
    std::size_t m_fraction = 0;
    std::size_t m_exponent = 0;
};

class ArrayWriter
{
public:
    ArrayWriter(lua_State* lua, const Array& array, bool isRepr)
        : m_shelf(shelfOf(lua)), m_array(array), m_shape(array.layout.shape), m_comma(isRepr ? "," : ""),
          m_margin(isRepr ? std::string_view("array(").size() : 0)
    {
        gather(0, array.layout.first);
        charge(lua, std::ssize(m_items) * 20);
        m_writer.emplace(array.type, m_items, printOptionsOf(lua));
    }

    /// Writes the next part of the array that starts at this axis, with its brackets.
    std::string write(int axis)
    {
        const bool isLast = axis + 1 == m_shape.rank;
        const std::size_t indent = m_margin + axis + 1;
        // Each line leaves room for all the brackets that may close it.
        const std::size_t room = lineWidth - m_shape.rank - m_comma.size();
        std::string text = "[";
        std::size_t column = indent;
        forEachShown(axis, [&](std::optional<int> place) {
            const std::string word = !place   ? "..."
                                     : isLast ? m_writer->write(m_items[m_written++])
                                              : write(axis + 1);
            if (place != 0) {
                text += m_comma;
                column += m_comma.size() + 1;
                if (isLast && column + word.size() <= room) {
                    text += ' ';
                } else {
                    text.erase(text.find_last_not_of(' ') + 1);
                    text +=
                        std::string(std::max(m_shape.rank - axis - 1, 1), '\n') + std::string(indent, ' ');
                    column = indent;
                }
            }
            text += word;
            column += word.size();
        });
        return text + ']';
    }

private:
    /// Visits the places along an axis, and nothing for those that are left out.
    template <typename Visit>
    void forEachShown(int axis, const Visit& visit) const
    {
        const int size = m_shape[axis];
        for (int place = 0; place < size; ++place) {
            if (place == shownAtEdge && size > 2 * shownAtEdge && m_shape.count() > mostShown) {
                visit(std::nullopt);
                place = size - shownAtEdge;
            }
            visit(place);
        }
    }

    void gather(int axis, int cell)
    {
        if (axis == m_shape.rank)
            return m_items.push_back(m_array.at(m_shelf, cell));
        forEachShown(axis, [&](std::optional<int> place) {
            if (place)
                gather(axis + 1, cell + *place * m_array.layout.strides[axis]);
        });
    }

    const Shelf& m_shelf;
    const Array& m_array;
    const Extents& m_shape;
    std::string m_comma;
    std::size_t m_margin;
    std::vector<double> m_items;
    std::size_t m_written = 0;
    std::optional<ItemWriter> m_writer;
};

int arrayStr(lua_State* lua)
{
    const Array& array = dataAt<Array>(lua, 1);
    return pushStr(lua, array.layout.shape.count() == 0 ? "[]" : ArrayWriter(lua, array, false).write(0));
}

int arrayRepr(lua_State* lua)
{
    const Array& array = dataAt<Array>(lua, 1);
    if (array.layout.shape.count() > 0)
        return pushStr(lua, "array(" + ArrayWriter(lua, array, true).write(0) + ")");
    pushAttribute(lua, 1, "shape");
    const std::string shape = array.layout.shape.rank > 1 ? "shape=" + reprOf(lua, -1) + ", " : "";
    return pushStr(lua, "array([], " + shape + "dtype=" + nameOf(array.type) + ")");
}

int setPrintOptions(lua_State* lua)
{
    PrintOptions& options = printOptionsOf(lua);
    if (isGiven(lua, 1))
        options.precision = static_cast<int>(std::clamp<Integer>(checkInt(lua, 1), 0, 50));
    if (isGiven(lua, 2))
        options.suppressesExponents = isTrue(lua, 2);
    return pushNone(lua);
}

} // namespace

const Part& printingPart()
{
    static const Part part{.functions = {{"set_printoptions(precision=, *, suppress=)", setPrintOptions}},
                           .methods = {{"__str__(self)", arrayStr}, {"__repr__(self)", arrayRepr}}};
    return part;
}

} // namespace framewise::python::numpy
