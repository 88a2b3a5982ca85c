#pragma once

#include "core/python/runtime/objects.h"

#include <array>
#include <cmath>

/// VPython's `vector` and pygame's `Vector2` and `Vector3`, which are the module `_vectors`. The runtime
/// tries these functions before it asks a class, since a program of physics does little else.
namespace framewise::python {

struct Vector : Header {
    enum class Family : std::uint8_t { VPython, Pygame2, Pygame3 };

    /// The z of a `Vector2` is 0.
    std::array<double, 3> parts{};
    Family family = Family::VPython;
    /// Its class may have operators of its own, and its user value is the table of its other attributes.
    bool isOfSubclass = false;
    /// Its first user value is None, or a function to call after the program has set its x, y or z.
    bool isWatched = false;
    /// What an assignment to `pos` does, if it is the `pos` of the body that is its second user value.
    enum class Moving : std::uint8_t { AsksClass, ChangesIt, ReplacesIt } moving = Moving::AsksClass;

    int size() const { return family == Family::Pygame2 ? 2 : 3; }
    bool isPygames() const { return family != Family::VPython; }
};

/// Null unless the value at this index is one.
inline Vector* vectorAt(lua_State* lua, int index)
{
    return kindOfData(lua, index) == Kind::Vector ? &dataAt<Vector>(lua, index) : nullptr;
}

/// The place of "x", "y" or "z" among a vector's parts. It is negative for any other name.
inline int placeOfPart(const Vector& vector, std::string_view name)
{
    return name.size() == 1 && name[0] >= 'x' && name[0] - 'x' < vector.size() ? name[0] - 'x' : -1;
}

/// Pushes a vector of zeros, of the class at a stack index. It returns 1.
int pushZeroVector(lua_State* lua, int type);
/// These return false, and leave the stack as it is, for what only the class can answer.
bool tryVectorArithmetic(lua_State* lua, Operator sign, int left, int right, bool inPlace);
bool pushOfVector(lua_State* lua, int index, std::string_view name);
/// Pops the value.
bool setOfVector(lua_State* lua, int index, std::string_view name);
/// Moves a body to the vector on top of the stack, and pops that, if the key is `pos`.
bool tryMoving(lua_State* lua, int body, int key);
/// Pushes `-v` for a vector that is not of a subclass.
int pushOpposite(lua_State* lua, int index);
/// Takes a string of steps in postfix order, and their operands. It returns nothing if it cannot do them all.
/// 'o' takes an operand that is probably a vector, 'n' a number, and 'r' one that is no int. The bytes of a
/// constant follow 'k', or 'w' if it is whole. 'f' checks that an operand is the function for the next step,
/// and 'v' that it is `vector`. '~' negates, '^' raises to a power, and the other letters are `fusedSteps`.
int workOutFused(lua_State* lua);

void openVectors(lua_State* lua);

/// The arithmetic itself, which is the same whether or not it is fused.
namespace vectors {

using Parts = std::array<double, 3>;

/// Adds or subtracts.
inline Parts sumOf(Operator sign, const Parts& a, const Parts& b)
{
    return sign == Operator::Add ? Parts{a[0] + b[0], a[1] + b[1], a[2] + b[2]}
                                 : Parts{a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
inline Parts scaled(const Parts& a, double by)
{
    return {a[0] * by, a[1] * by, a[2] * by};
}
inline Parts divided(const Parts& a, double by)
{
    return {a[0] / by, a[1] / by, a[2] / by};
}
inline double dotOf(const Parts& a, const Parts& b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
inline Parts crossOf(const Parts& a, const Parts& b)
{
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
inline double magnitudeOf(const Parts& a)
{
    return std::sqrt(dotOf(a, a));
}
inline Parts unitOf(const Parts& a)
{
    const double size = magnitudeOf(a);
    return size == 0 ? Parts{} : divided(a, size);
}

/// The letter that `fusedSteps` has for the function at this index, or 0.
char stepOfFunction(lua_State* lua, int index);
Vector& pushVector(lua_State* lua, Vector::Family family, const Parts& parts, int userValues = 0);

} // namespace vectors

} // namespace framewise::python
