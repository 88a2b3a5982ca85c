// Works out a whole expression of numbers and VPython's vectors, as emitter/fusion.cpp writes it.
#include "core/python/library/basics.h"
#include "core/python/library/vectors.h"
#include "core/python/runtime/inner.h"

#include <QtEndian>

#include <cmath>

namespace framewise::python {
namespace vectors {
namespace {

struct Term {
    enum class Type : std::uint8_t { Float, Whole, Vector };

    /// A number is the first.
    Parts parts;
    Type type;

    bool isVector() const { return type == Type::Vector; }
    void setVector(const Parts& given) { parts = given, type = Type::Vector; }
    void setNumber(double number, bool isWhole = false)
    {
        parts[0] = number, type = isWhole ? Type::Whole : Type::Float;
    }
};

/// Each of these functions returns false where the ordinary way must decide, as for any error.
bool readOtherNumber(lua_State* lua, int index, Term& term)
{
    const Kind kind = kindOf(lua, index);
    if (kind != Kind::Int && kind != Kind::BigInt && kind != Kind::Float)
        return false;
    term.setNumber(kind == Kind::Float ? lua_tonumber(lua, index) : nearestFloat(lua, index),
                   kind != Kind::Float);
    return std::isfinite(term.parts[0]);
}

inline bool readTerm(lua_State* lua, int index, Term& term, char step)
{
    if (step != 'o' && lua_type(lua, index) == LUA_TNUMBER) {
        term.setNumber(lua_tonumber(lua, index), step == 'n' && lua_isinteger(lua, index));
        return true;
    }
    if (const Vector* vector = vectorAt(lua, index)) {
        term.setVector(vector->parts);
        return !vector->isOfSubclass && !vector->isPygames();
    }
    return readOtherNumber(lua, index, term);
}

bool combineNumbers(char sign, Term& left, const Term& right)
{
    const double a = left.parts[0];
    const double b = right.parts[0];
    double& result = left.parts[0] = sign == '+'   ? a + b
                                     : sign == '-' ? a - b
                                     : sign == '*' ? a * b
                                     : sign == '/' ? a / b
                                                   : std::pow(a, b);
    if (left.type == Term::Type::Float || right.type == Term::Type::Float) {
        left.type = Term::Type::Float;
        return std::isfinite(result) && (sign != '/' || b != 0);
    }
    // A float holds each int below this exactly.
    constexpr double exactWholes = 0x1p53;
    if (sign == '/')
        left.type = Term::Type::Float;
    else
        result += 0.0; // No int is -0.
    return sign != '^' && std::abs(a) < exactWholes && std::abs(b) < exactWholes &&
           std::abs(result) < exactWholes;
}

inline bool combine(char sign, Term& left, const Term& right)
{
    if (!left.isVector() && !right.isVector())
        return combineNumbers(sign, left, right);
    if (left.isVector() && right.isVector()) {
        left.parts = sumOf(sign == '+' ? Operator::Add : Operator::Subtract, left.parts, right.parts);
        return sign == '+' || sign == '-';
    }
    const double by = (left.isVector() ? right : left).parts[0];
    if (sign == '*')
        left.setVector(scaled((left.isVector() ? left : right).parts, by));
    else if (sign == '/' && left.isVector() && by != 0)
        left.parts = divided(left.parts, by);
    else
        return false;
    return true;
}

bool measure(char step, Term& term)
{
    if (!term.isVector())
        return false;
    if (step == 'h')
        term.parts = unitOf(term.parts);
    else if (step == 'm')
        term.setNumber(magnitudeOf(term.parts));
    else
        term.setNumber(step == 's' ? dotOf(term.parts, term.parts) : term.parts[step - 'x']);
    return true;
}

bool multiply(char step, Term& left, const Term& right)
{
    if (!left.isVector() || !right.isVector())
        return false;
    step == 'd' ? left.setNumber(dotOf(left.parts, right.parts))
                : left.setVector(crossOf(left.parts, right.parts));
    return true;
}

/// Makes the first of three numbers a vector of them.
bool construct(lua_State* lua, int type, Term* terms)
{
    const int top = lua_gettop(lua);
    pushType(lua, "vector");
    // The old module `visual` gives the class an `__init__` in Python.
    const bool isPlain =
        lua_rawequal(lua, type, -1) && (lua_rawgeti(lua, type, functionKey), lua_iscfunction(lua, -1));
    lua_settop(lua, top);
    const bool areNumbers = !terms[0].isVector() && !terms[1].isVector() && !terms[2].isVector();
    terms->setVector({terms[0].parts[0], terms[1].parts[0], terms[2].parts[0]});
    return isPlain && areNumbers;
}

} // namespace
} // namespace vectors

int workOutFused(lua_State* lua)
{
    using namespace vectors;
    std::array<Term, mostFusedOperands> terms;
    Term* end = terms.data();
    int operand = 1;
    int made = 0;
    // An operand that is a vector has the metatable, which is quicker than to look for it.
    int model = 0;
    for (const char* step = lua_tostring(lua, 1); *step != 0; ++step) {
        bool goesOn = false;
        switch (*step) {
        case 'k':
        case 'w':
            end++->setNumber(qFromUnaligned<double>(step + 1), *step == 'w');
            step += sizeof(double);
            continue;
        case 'r':
        case 'n':
        case 'o':
            if (!readTerm(lua, ++operand, *end, *step))
                return 0;
            model = end++->isVector() ? operand : model;
            continue;
        case 'f':
            if (stepOfFunction(lua, ++operand) != step[1])
                return 0;
            continue;
        case 'v': end -= 2, goesOn = construct(lua, ++operand, end - 1); break;
        case '~': goesOn = combine('*', end[-1], {{-1}, Term::Type::Whole}); break;
        case 'c':
        case 'd': --end, goesOn = multiply(*step, end[-1], *end); break;
        case '+':
        case '-':
        case '*':
        case '/':
        case '^': --end, goesOn = combine(*step, end[-1], *end); break;
        default: goesOn = measure(*step, end[-1]);
        }
        if (!goesOn)
            return 0;
        made += end[-1].isVector() ? 1 : 0;
    }
    const Term& result = terms[0];
    if (result.type == Term::Type::Whole)
        return 0;
    // An explanation makes every vector on the way, and what is made later must get the same serials.
    Arena& arena = Sandbox::of(lua).arena();
    arena.skipSerials(result.isVector() ? made - 1 : made);
    if (!result.isVector()) {
        lua_pushnumber(lua, result.parts[0]);
    } else if (model == 0) {
        pushVector(lua, Vector::Family::VPython, result.parts);
    } else {
        void* block = lua_newuserdatauv(lua, sizeof(Vector), 0);
        new (block) Vector{{Kind::Vector, arena.lastSerial()}, result.parts};
        lua_getmetatable(lua, model);
        lua_setmetatable(lua, -2);
    }
    return 1;
}

} // namespace framewise::python
