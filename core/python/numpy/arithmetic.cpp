// The operators and the functions that work item by item.
#include "core/python/library/basics.h"
#include "core/python/numpy/array.h"

#include <cmath>
#include <numbers>

namespace framewise::python::numpy {
namespace {

/// The type of a result.
enum class Gives : std::uint8_t {
    /// The wider of the operands' types.
    Same,
    /// The same, but there is no such operation on bools alone.
    Signed,
    /// The same, but there is no such operation on floats.
    Bits,
    /// Ints for bools.
    Number,
    /// Floats. For bools numpy gives floats of 16 bits, which are refused.
    Real,
    Float,
    Truth
};

/// A name is a `pureName`, so it starts with this.
constexpr std::string_view prefix = "np.";

Type resultType(lua_State* lua, const char* name, Gives gives, Type operands)
{
    if ((gives == Gives::Signed && operands == Type::Truth) ||
        (gives == Gives::Bits && operands == Type::Float))
        raiseError(lua, "TypeError",
                   "ufunc '" + std::string(name + prefix.size()) + "' not supported for the input types");
    if (gives == Gives::Real && operands == Type::Truth)
        refuse(lua, std::string(name) + " of bools");
    switch (gives) {
    case Gives::Number: return std::max(operands, Type::Whole);
    case Gives::Real:
    case Gives::Float: return Type::Float;
    case Gives::Truth: return Type::Truth;
    default: return operands;
    }
}

double power(double base, double exponent)
{
    return std::pow(base, exponent);
}

template <typename Operation, typename Operand = double>
double applying(double left, double right)
{
    return static_cast<double>(Operation()(static_cast<Operand>(left), static_cast<Operand>(right)));
}

struct Binary {
    const char* name;
    Gives gives;
    double (*apply)(double, double);
    /// The operator's name in its methods, such as "add" for `__add__`, `__radd__` and `__iadd__`.
    const char* sign = nullptr;
};

constexpr auto binaries = std::to_array<Binary>({
    {"np.add", Gives::Same, applying<std::plus<>>, "add"},
    {"np.subtract", Gives::Signed, applying<std::minus<>>, "sub"},
    {"np.multiply", Gives::Same, applying<std::multiplies<>>, "mul"},
    {"np.divide", Gives::Float, applying<std::divides<>>, "truediv"},
    {"np.floor_divide", Gives::Number,
     [](double a, double b) { return b == 0 ? a / b : floatFloorQuotient(a, b); }, "floordiv"},
    {"np.mod", Gives::Number, floatModulo, "mod"},
    {"np.power", Gives::Number, power, "pow"},
    {"np.bitwise_and", Gives::Bits, applying<std::bit_and<>, Integer>, "and"},
    {"np.bitwise_or", Gives::Bits, applying<std::bit_or<>, Integer>, "or"},
    {"np.bitwise_xor", Gives::Bits, applying<std::bit_xor<>, Integer>, "xor"},
    {"np.less", Gives::Truth, applying<std::less<>>, "lt"},
    {"np.less_equal", Gives::Truth, applying<std::less_equal<>>, "le"},
    {"np.greater", Gives::Truth, applying<std::greater<>>, "gt"},
    {"np.greater_equal", Gives::Truth, applying<std::greater_equal<>>, "ge"},
    {"np.equal", Gives::Truth, applying<std::equal_to<>>, "eq"},
    {"np.not_equal", Gives::Truth, applying<std::not_equal_to<>>, "ne"},
    {"np.logical_and", Gives::Truth, applying<std::logical_and<>, bool>},
    {"np.logical_or", Gives::Truth, applying<std::logical_or<>, bool>},
    {"np.logical_xor", Gives::Truth, applying<std::not_equal_to<>, bool>},
    {"np.maximum", Gives::Same, [](double a, double b) { return a > b || std::isnan(a) ? a : b; }},
    {"np.minimum", Gives::Same, [](double a, double b) { return a < b || std::isnan(a) ? a : b; }},
    {"np.fmod", Gives::Number, [](double a, double b) { return std::fmod(a, b); }},
    {"np.arctan2", Gives::Real, [](double y, double x) { return std::atan2(y, x); }},
    {"np.hypot", Gives::Real, [](double x, double y) { return std::hypot(x, y); }},
    {"np.copysign", Gives::Real, [](double a, double b) { return std::copysign(a, b); }},
    {"np.heaviside", Gives::Real,
     [](double x, double atZero) { return x == 0  ? atZero
                                          : x > 0 ? 1
                                          : x < 0 ? 0
                                                  : x; }},
});

double applyToInts(lua_State* lua, const Binary& rule, double left, double right)
{
    if (rule.apply == power && right < 0)
        raiseError(lua, "ValueError", "Integers to negative integer powers are not allowed.");
    const double result = rule.apply(converted(lua, Type::Whole, left), converted(lua, Type::Whole, right));
    // An int that is divided by zero gives zero.
    return right == 0 && !std::isfinite(result) ? 0 : std::round(result);
}

Tensor combine(lua_State* lua, const Binary& rule, Tensor left, Tensor right)
{
    Tensor result(lua, resultType(lua, rule.name, rule.gives, std::max(left.type, right.type)),
                  commonShape(lua, left.shape, right.shape));
    const auto stepThrough = [&](Tensor& operand) {
        if (operand.shape.rank > 0)
            stretch(lua, operand, result.shape);
        return operand.shape.rank > 0 ? 1 : 0;
    };
    const int leftStep = stepThrough(left);
    const int rightStep = stepThrough(right);
    result.cells.resize(result.shape.count());
    const double* a = left.cells.data();
    const double* b = right.cells.data();
    for (double& cell : result.cells) {
        cell = result.type == Type::Whole ? applyToInts(lua, rule, *a, *b) : rule.apply(*a, *b);
        a += leftStep;
        b += rightStep;
    }
    return result;
}

/// For some powers `**` takes a short cut, whose last bit may not be that of `np.power`.
Binary withShortCut(Binary rule, const Tensor& bases, const Tensor& exponent)
{
    if (rule.apply != power || exponent.shape.rank > 0)
        return rule;
    if (exponent.cells[0] == 2)
        rule.apply = [](double base, double) { return base * base; };
    else if (exponent.cells[0] == 0.5 && bases.type == Type::Float)
        rule.apply = [](double base, double) { return std::sqrt(base); };
    else if (exponent.cells[0] == -1 && bases.type == Type::Float)
        rule.apply = [](double base, double) { return 1 / base; };
    return rule;
}

enum class Use : std::uint8_t { Function, Operator, Reflected, InPlace };

int runBinary(lua_State* lua, const Binary& rule, Use use)
{
    if (use != Use::Function && !isArrayLike(lua, 2))
        return pushNotImplemented(lua);
    Tensor left = checkTensor(lua, use == Use::Reflected ? 2 : 1);
    Tensor right = checkTensor(lua, use == Use::Reflected ? 1 : 2);
    const Binary chosen = use == Use::Function ? rule : withShortCut(rule, left, right);
    Tensor result = combine(lua, chosen, std::move(left), std::move(right));
    if (use != Use::InPlace)
        return pushTensor(lua, result);
    if (const Type own = dataAt<Array>(lua, 1).type; result.type > own) {
        raiseError(lua, "TypeError",
                   "Cannot cast ufunc '" + std::string(rule.name + prefix.size()) + "' output from dtype('" +
                       nameOf(result.type) + "') to dtype('" + nameOf(own) +
                       "') with casting rule 'same_kind'");
    }
    overwrite(lua, 1, std::move(result));
    lua_pushvalue(lua, 1);
    return 1;
}

struct Unary {
    const char* name;
    Gives gives;
    double (*apply)(double);
    const char* sign = nullptr;
};

constexpr auto unaries = std::to_array<Unary>({
    {"np.negative", Gives::Signed, [](double x) { return -x; }, "neg"},
    {"np.positive", Gives::Signed, [](double x) { return x; }, "pos"},
    {"np.abs", Gives::Same, [](double x) { return std::abs(x); }, "abs"},
    {"np.sign", Gives::Signed, [](double x) { return x > 0    ? 1
                                                     : x < 0  ? -1
                                                     : x == 0 ? 0
                                                              : x; }},
    {"np.square", Gives::Number, [](double x) { return x * x; }},
    {"np.fabs", Gives::Real, [](double x) { return std::abs(x); }},
    {"np.sqrt", Gives::Real, [](double x) { return std::sqrt(x); }},
    {"np.cbrt", Gives::Real, [](double x) { return std::cbrt(x); }},
    {"np.exp", Gives::Real, [](double x) { return std::exp(x); }},
    {"np.expm1", Gives::Real, [](double x) { return std::expm1(x); }},
    {"np.log", Gives::Real, [](double x) { return std::log(x); }},
    {"np.log2", Gives::Real, [](double x) { return std::log2(x); }},
    {"np.log10", Gives::Real, [](double x) { return std::log10(x); }},
    {"np.log1p", Gives::Real, [](double x) { return std::log1p(x); }},
    {"np.sin", Gives::Real, [](double x) { return std::sin(x); }},
    {"np.cos", Gives::Real, [](double x) { return std::cos(x); }},
    {"np.tan", Gives::Real, [](double x) { return std::tan(x); }},
    {"np.arcsin", Gives::Real, [](double x) { return std::asin(x); }},
    {"np.arccos", Gives::Real, [](double x) { return std::acos(x); }},
    {"np.arctan", Gives::Real, [](double x) { return std::atan(x); }},
    {"np.sinh", Gives::Real, [](double x) { return std::sinh(x); }},
    {"np.cosh", Gives::Real, [](double x) { return std::cosh(x); }},
    {"np.tanh", Gives::Real, [](double x) { return std::tanh(x); }},
    {"np.arcsinh", Gives::Real, [](double x) { return std::asinh(x); }},
    {"np.arccosh", Gives::Real, [](double x) { return std::acosh(x); }},
    {"np.arctanh", Gives::Real, [](double x) { return std::atanh(x); }},
    {"np.radians", Gives::Real, [](double x) { return x * (std::numbers::pi / 180); }},
    {"np.degrees", Gives::Real, [](double x) { return x * (180 / std::numbers::pi); }},
    {"np.floor", Gives::Real, [](double x) { return std::floor(x); }},
    {"np.ceil", Gives::Real, [](double x) { return std::ceil(x); }},
    {"np.trunc", Gives::Real, [](double x) { return std::trunc(x); }},
    {"np.rint", Gives::Real, [](double x) { return std::nearbyint(x); }},
    {"np.isnan", Gives::Truth, [](double x) { return std::isnan(x) ? 1.0 : 0.0; }},
    {"np.isinf", Gives::Truth, [](double x) { return std::isinf(x) ? 1.0 : 0.0; }},
    {"np.isfinite", Gives::Truth, [](double x) { return std::isfinite(x) ? 1.0 : 0.0; }},
    {"np.logical_not", Gives::Truth, [](double x) { return x == 0 ? 1.0 : 0.0; }},
});

template <typename Apply>
int pushMapped(lua_State* lua, Tensor items, const Apply& apply)
{
    std::ranges::transform(items.cells, items.cells.begin(), apply);
    return pushTensor(lua, items);
}

int runUnary(lua_State* lua, const Unary& rule)
{
    if (rule.gives == Gives::Real && lua_type(lua, 1) == LUA_TNUMBER)
        return pushFloat(lua, rule.apply(lua_tonumber(lua, 1)));
    Tensor items = checkTensor(lua, 1);
    items.type = resultType(lua, rule.name, rule.gives, items.type);
    return pushMapped(lua, std::move(items), rule.apply);
}

int invert(lua_State* lua)
{
    Tensor items = checkTensor(lua, 1);
    const double allSet = resultType(lua, "np.invert", Gives::Bits, items.type) == Type::Truth ? 1 : -1;
    return pushMapped(lua, std::move(items), [allSet](double x) { return allSet - x; });
}

/// Unlike Python's own `round`, numpy's scales the number.
int roundItems(lua_State* lua)
{
    Tensor items = checkTensor(lua, 1);
    const Integer decimals = isGiven(lua, 2) ? checkInt(lua, 2) : 0;
    if (items.type != Type::Float && decimals >= 0)
        return pushTensor(lua, items);
    const double scale = std::pow(10.0, std::abs(static_cast<double>(decimals)));
    return pushMapped(lua, std::move(items), [=](double x) {
        return decimals < 0 ? std::nearbyint(x / scale) * scale : std::nearbyint(x * scale) / scale;
    });
}

const Binary& binaryNamed(std::string_view name)
{
    return *std::ranges::find(binaries, name, &Binary::name);
}

int clip(lua_State* lua)
{
    Tensor items = checkTensor(lua, 1);
    if (isGiven(lua, 2))
        items = combine(lua, binaryNamed("np.maximum"), std::move(items), checkTensor(lua, 2));
    if (isGiven(lua, 3))
        items = combine(lua, binaryNamed("np.minimum"), std::move(items), checkTensor(lua, 3));
    return pushTensor(lua, items);
}

int hasItem(lua_State* lua)
{
    return pushBool(lua, isArrayLike(lua, 2) &&
                             combine(lua, binaryNamed("np.equal"), checkTensor(lua, 1), checkTensor(lua, 2))
                                 .cells.contains(1.0));
}

template <std::size_t index, Use use>
int binaryFunction(lua_State* lua)
{
    return runBinary(lua, binaries[index], use);
}

template <std::size_t index>
void addBinary(Part& part)
{
    const Binary& rule = binaries[index];
    part.functions.emplace_back((std::string(rule.name + prefix.size()) + "(x1, x2)").c_str(),
                                binaryFunction<index, Use::Function>, rule.name);
    const auto addMethod = [&](const std::string& start, lua_CFunction function) {
        part.methods.emplace_back((start + rule.sign + "__(self, other)").c_str(), function);
    };
    if (rule.sign)
        addMethod("__", binaryFunction<index, Use::Operator>);
    if (rule.sign && rule.gives != Gives::Truth) {
        addMethod("__r", binaryFunction<index, Use::Reflected>);
        addMethod("__i", binaryFunction<index, Use::InPlace>);
    }
}

template <std::size_t index>
void addUnary(Part& part)
{
    const Unary& rule = unaries[index];
    const lua_CFunction function = [](lua_State* lua) { return runUnary(lua, unaries[index]); };
    part.functions.emplace_back((std::string(rule.name + prefix.size()) + "(x)").c_str(), function,
                                rule.name);
    if (rule.sign)
        part.methods.emplace_back((QByteArray("__") + rule.sign + "__(self)").constData(), function);
}

template <std::size_t... binary, std::size_t... unary>
Part makeArithmetic(std::index_sequence<binary...> /*binaries*/, std::index_sequence<unary...> /*unaries*/)
{
    Part part{.functions = {{"invert(x)", invert}, {"clip(a, a_min, a_max)", clip, "np.clip"}},
              .methods = {{"__invert__(self)", invert},
                          {"__contains__(self, item)", hasItem},
                          {"clip(self, min=, max=)", clip}},
              .shared = {{"round(a, decimals=)", roundItems, "np.round"}}};
    (addBinary<binary>(part), ...);
    (addUnary<unary>(part), ...);
    return part;
}

} // namespace

const Part& arithmeticPart()
{
    static const Part part = makeArithmetic(std::make_index_sequence<binaries.size()>(),
                                            std::make_index_sequence<unaries.size()>());
    return part;
}

} // namespace framewise::python::numpy
