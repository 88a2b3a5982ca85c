#include "core/python/library/vectors.h"

#include "core/python/library/basics.h"
#include "core/python/runtime/inner.h"

#include <cmath>

namespace framewise::python {
namespace vectors {
namespace {

using Family = Vector::Family;

/// In the order of `Family`.
constexpr std::array<const char*, 3> classNames{"vector", "Vector2", "Vector3"};

const char* classOf(Family family)
{
    return classNames.at(static_cast<std::size_t>(family));
}

void store(lua_State* lua, int index, const Parts& parts)
{
    auto& vector = dataAt<Vector>(lua, index);
    std::copy_n(parts.begin(), vector.size(), vector.parts.begin());
    for (int place = 0; Sandbox::of(lua).observer() && place < vector.size(); ++place) {
        pushStr(lua, std::string_view("xyz").substr(place, 1));
        reportWrite(lua, index);
    }
}

void storePart(lua_State* lua, int index, Integer place, double part)
{
    Parts parts = dataAt<Vector>(lua, index).parts;
    parts.at(place) = part;
    store(lua, index, parts);
}

/// Reads an operand for a vector like this one. Pygame also takes a tuple or a list of as many numbers.
bool readParts(lua_State* lua, int index, const Vector& like, Parts& parts)
{
    if (const Vector* vector = vectorAt(lua, index)) {
        parts = vector->parts;
        return vector->family == like.family;
    }
    const Kind kind = kindOf(lua, index);
    if (!like.isPygames() || (kind != Kind::Tuple && kind != Kind::List && kind != Kind::Array) ||
        lengthOf(lua, index) != like.size())
        return false;
    bool isNumeric = true;
    for (int place = 0; isNumeric && place < like.size(); ++place, lua_pop(lua, 1)) {
        kind == Kind::Array ? pushItemOfArray(lua, index, place) : Sequence(lua, index).push(place);
        isNumeric = isNumber(kindOf(lua, -1));
        parts.at(place) = isNumeric ? checkFloat(lua, -1) : 0;
    }
    return isNumeric;
}

const Vector& checkVector(lua_State* lua, int index)
{
    const Vector* vector = vectorAt(lua, index);
    if (!vector)
        raiseError(lua, "TypeError",
                   "Argument has incorrect type (expected vector, got " + typeName(lua, index) + ')');
    return *vector;
}

/// The second argument of a product.
Parts checkOther(lua_State* lua, const char* pygamesMessage)
{
    Parts parts{};
    if (!checkVector(lua, 1).isPygames())
        return checkVector(lua, 2).parts;
    if (!readParts(lua, 2, checkVector(lua, 1), parts))
        raiseError(lua, "TypeError", pygamesMessage);
    return parts;
}

Parts quotient(lua_State* lua, const Vector& vector, double divisor, bool floors)
{
    if (divisor == 0)
        raiseError(lua, "ZeroDivisionError",
                   vector.isPygames() ? "division by zero" : "float division by zero");
    if (!vector.isPygames())
        return divided(vector.parts, divisor);
    // Pygame multiplies by the reciprocal, which can differ in the last bit.
    const Parts parts = scaled(vector.parts, 1 / divisor);
    return floors ? Parts{std::floor(parts[0]), std::floor(parts[1]), std::floor(parts[2])} : parts;
}

/// One of the operands is a vector. `first` and `second` are null for an operand that is none.
bool calculate(lua_State* lua, Operator sign, int left, int right, const Vector* first, const Vector* second,
               bool inPlace)
{
    const Vector& own = first ? *first : *second;
    const int other = first ? right : left;
    const bool sums = sign == Operator::Add || sign == Operator::Subtract;
    const bool divides = sign == Operator::Divide || (sign == Operator::FloorDivide && own.isPygames());
    Parts result{};
    if (sums && first && second && first->family == second->family) {
        result = sumOf(sign, first->parts, second->parts);
    } else if (const bool isPlain = lua_type(lua, other) == LUA_TNUMBER;
               isPlain || isNumber(kindOf(lua, other))) {
        const double by = isPlain ? lua_tonumber(lua, other) : checkFloat(lua, other);
        if (sign == Operator::Multiply)
            result = scaled(own.parts, by);
        else if (divides && first)
            result = quotient(lua, own, by, sign == Operator::FloorDivide);
        else
            return false;
    } else if (Parts a{}, b{}; !readParts(lua, left, own, a) || !readParts(lua, right, own, b)) {
        return false;
    } else if (sums) {
        result = sumOf(sign, a, b);
    } else {
        return sign == Operator::Multiply && own.isPygames() && pushFloat(lua, dotOf(a, b)) != 0;
    }
    if (inPlace && first && own.isPygames()) {
        store(lua, left, result);
        lua_pushvalue(lua, left);
    } else {
        pushVector(lua, own.family, result);
    }
    return true;
}

void tellWatcher(lua_State* lua, int index)
{
    if (lua_getiuservalue(lua, index, 1); !isNone(lua, -1))
        callFunction(lua, 0);
    lua_pop(lua, 1);
}

template <Operator sign, int left = 1, bool inPlace = false>
int operation(lua_State* lua)
{
    return calculate(lua, sign, left, 3 - left, vectorAt(lua, left), vectorAt(lua, 3 - left), inPlace)
               ? 1
               : pushNotImplemented(lua);
}

int areEqual(lua_State* lua)
{
    constexpr double pygamesTolerance = 1e-6;
    const Vector& own = checkVector(lua, 1);
    Parts other{};
    if (!readParts(lua, 2, own, other))
        return pushNotImplemented(lua);
    return pushBool(lua, std::ranges::equal(own.parts, other, [&own](double a, double b) {
                        return a == b || (own.isPygames() && std::abs(a - b) < pygamesTolerance);
                    }));
}

/// Takes a vector, and either another or its parts.
int initialize(lua_State* lua)
{
    const auto& own = dataAt<Vector>(lua, 1);
    const auto isGivenAt = [lua](int place) { return !lua_isnoneornil(lua, place + 2); };
    const int count = isGivenAt(2) ? 3 : isGivenAt(1) ? 2 : isGivenAt(0) ? 1 : 0;
    Parts parts{};
    if (count == own.size()) {
        for (int place = 0; place < count; ++place)
            parts.at(place) = isGivenAt(place) ? checkFloat(lua, place + 2) : 0;
    } else if (own.isPygames() && count == 1 && isNumber(kindOf(lua, 2))) {
        parts.fill(checkFloat(lua, 2));
    } else if (count == 1 ? !readParts(lua, 2, own, parts) : count > 0 || !own.isPygames()) {
        const std::string size = std::to_string(own.size());
        if (!own.isPygames())
            raiseError(lua, "TypeError", "A vector needs 3 components.");
        raiseError(lua, "ValueError",
                   "Vector" + size + " must be set with " + size + " real numbers, a sequence of " + size +
                       " real numbers, or another Vector" + size + " instance");
    }
    store(lua, 1, parts);
    return pushNone(lua);
}

int copied(lua_State* lua)
{
    const Vector& own = checkVector(lua, 1);
    return pushVector(lua, own.family, own.parts), 1;
}

int negated(lua_State* lua)
{
    checkVector(lua, 1);
    return pushOpposite(lua, 1);
}

int squaredLength(lua_State* lua)
{
    const Parts& parts = checkVector(lua, 1).parts;
    return pushFloat(lua, dotOf(parts, parts));
}

int length(lua_State* lua)
{
    return pushFloat(lua, magnitudeOf(checkVector(lua, 1).parts));
}

int pushUnit(lua_State* lua, const Vector& own)
{
    if (own.isPygames() && magnitudeOf(own.parts) == 0)
        raiseError(lua, "ValueError", "Can't normalize Vector of length Zero");
    pushVector(lua, own.family, unitOf(own.parts));
    return 1;
}

int unit(lua_State* lua)
{
    return pushUnit(lua, checkVector(lua, 1));
}

int dot(lua_State* lua)
{
    const Parts other = checkOther(lua, "Cannot perform dot product with this type.");
    return pushFloat(lua, dotOf(checkVector(lua, 1).parts, other));
}

int cross(lua_State* lua)
{
    const Parts b = checkOther(lua, "cannot calculate cross Product");
    const Vector& own = checkVector(lua, 1);
    const Parts product = crossOf(own.parts, b);
    if (own.size() == 2)
        return pushFloat(lua, product[2]);
    return pushVector(lua, own.family, product), 1;
}

int pushParts(lua_State* lua)
{
    const Vector& own = checkVector(lua, 1);
    for (int place = 0; place < own.size(); ++place)
        pushFloat(lua, own.parts.at(place));
    return packList(lua, own.size());
}

template <bool isRepr>
int written(lua_State* lua)
{
    const Vector& own = checkVector(lua, 1);
    std::string text;
    for (int place = 0; place < own.size(); ++place) {
        pushFloat(lua, own.parts.at(place));
        text += (place > 0 ? ", " : "") + formatted(lua, lua_gettop(lua), "g");
    }
    if (isRepr)
        text = classOf(own.family) + ('(' + text + ')');
    return pushStr(lua, own.isPygames() == isRepr ? '<' + text + '>' : isRepr ? text : '[' + text + ']');
}

Integer checkPlace(lua_State* lua)
{
    const int size = checkVector(lua, 1).size();
    const Integer place = checkInt(lua, 2);
    if (place < -size || place >= size)
        raiseError(lua, "IndexError", "subscript out of range.");
    return place < 0 ? place + size : place;
}

int item(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Slice)
        return pushFloat(lua, checkVector(lua, 1).parts.at(checkPlace(lua)));
    pushParts(lua);
    return pushItem(lua, 3, 2), 1;
}

int setItemOf(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Slice)
        return storePart(lua, 1, checkPlace(lua), checkFloat(lua, 3)), pushNone(lua);
    pushParts(lua);
    lua_pushvalue(lua, 3);
    setItem(lua, 4, 2);
    Parts parts{};
    if (!readParts(lua, 4, checkVector(lua, 1), parts))
        raiseError(lua, "ValueError", "Cannot assign slice of different length.");
    return store(lua, 1, parts), pushNone(lua);
}

const Builtins& commonMethods()
{
    using enum Operator;
    static const Builtins methods{{"__init__(self, x=, y=, z=)", &initialize},
                                  {"__add__(self, other)", &operation<Add>},
                                  {"__radd__(self, other)", &operation<Add, 2>},
                                  {"__sub__(self, other)", &operation<Subtract>},
                                  {"__rsub__(self, other)", &operation<Subtract, 2>},
                                  {"__mul__(self, other)", &operation<Multiply>},
                                  {"__rmul__(self, other)", &operation<Multiply, 2>},
                                  {"__truediv__(self, other)", &operation<Divide>},
                                  {"__eq__(self, other)", &areEqual},
                                  {"__neg__(self)", &negated},
                                  {"__pos__(self)", &copied},
                                  {"__copy__(self)", &copied},
                                  {"__deepcopy__(self, memo)", &copied},
                                  {"__str__(self)", &written<false>},
                                  {"__repr__(self)", &written<true>},
                                  {"dot(self, other)", &dot},
                                  {"cross(self, other)", &cross}};
    return methods;
}

const Builtins& pygamesMethods()
{
    using enum Operator;
    static const Builtins methods{
        {"__floordiv__(self, other)", &operation<FloorDivide>},
        {"__iadd__(self, other)", &operation<Add, 1, true>},
        {"__isub__(self, other)", &operation<Subtract, 1, true>},
        {"__imul__(self, other)", &operation<Multiply, 1, true>},
        {"__itruediv__(self, other)", &operation<Divide, 1, true>},
        {"__ifloordiv__(self, other)", &operation<FloorDivide, 1, true>},
        {"__bool__(self)",
         [](lua_State* lua) { return pushBool(lua, checkVector(lua, 1).parts != Parts{}); }},
        {"__len__(self)", [](lua_State* lua) { return pushInt(lua, checkVector(lua, 1).size()); }},
        {"__iter__(self)",
         [](lua_State* lua) { return pushParts(lua), pushSource(lua, 2), wrapSource(lua); }},
        {"__getitem__(self, index)", &item},
        {"__setitem__(self, index, value)", &setItemOf},
        {"update(self, x=, y=, z=)", &initialize},
        {"copy(self)", &copied},
        {"length(self)", &length},
        {"length_squared(self)", &squaredLength},
        {"normalize(self)", &unit}};
    return methods;
}

const Builtins& functions()
{
    static const Builtins all{{"mag(A)", &length, "mag"},
                              {"mag2(A)", &squaredLength, "mag2"},
                              {"norm(A)", &unit, "norm"},
                              {"hat(A)", &unit, "hat"},
                              {"dot(A, B)", &dot, "dot"},
                              {"cross(A, B)", &cross, "cross"},
                              // This sets all the parts of a vector, and does not call its watcher.
                              {"assign(target, source)",
                               [](lua_State* lua) {
                                   checkVector(lua, 1);
                                   return store(lua, 1, checkVector(lua, 2).parts), pushNone(lua);
                               }},
                              {"watched(source, watcher)",
                               [](lua_State* lua) {
                                   pushVector(lua, Family::VPython, checkVector(lua, 1).parts, 2).isWatched =
                                       true;
                                   return lua_pushvalue(lua, 2), lua_setiuservalue(lua, -2, 1), 1;
                               }},
                              // After this, an assignment to the body's `pos` no longer asks its class.
                              {"entrust(pos, body, watcher, keeps)", [](lua_State* lua) {
                                   if (!checkVector(lua, 1).isWatched)
                                       return pushNone(lua);
                                   dataAt<Vector>(lua, 1).moving = lua_toboolean(lua, 4)
                                                                       ? Vector::Moving::ChangesIt
                                                                       : Vector::Moving::ReplacesIt;
                                   lua_settop(lua, 3);
                                   lua_setiuservalue(lua, 1, 1);
                                   lua_setiuservalue(lua, 1, 2);
                                   return pushNone(lua);
                               }}};
    return all;
}

} // namespace

char stepOfFunction(lua_State* lua, int index)
{
    // The module's first functions are in the order of `fusedSteps`.
    static const Builtin* const first = functions().data();
    const Builtin* builtin = Builtin::at(lua, index);
    if (!std::less()(builtin, first) && std::less()(builtin, first + fusedSteps.size()))
        return fusedSteps[builtin - first].letter;
    return 0;
}

Vector& pushVector(lua_State* lua, Family family, const Parts& parts, int userValues)
{
    auto& made = pushNew<Vector>(lua, classOf(family), Kind::Vector, userValues);
    made.family = family;
    made.parts = {parts[0], parts[1], made.size() == 3 ? parts[2] : 0};
    return made;
}

} // namespace vectors

int pushZeroVector(lua_State* lua, int type)
{
    // Each of the three classes has its family, counted from 1.
    if (const Integer family = numberIn(lua, type, stateKey); family > 0)
        return vectors::pushVector(lua, static_cast<Vector::Family>(family - 1), {}), 1;
    lua_rawgeti(lua, type, ancestorsKey);
    Integer family = 0;
    for (int place = 1; family == 0 && lua_rawgeti(lua, -1, place) != LUA_TNIL; ++place, lua_pop(lua, 1))
        family = numberIn(lua, -1, stateKey);
    lua_pop(lua, 1);
    vectors::pushVector(lua, static_cast<Vector::Family>(family - 1), {}, 1).isOfSubclass = true;
    lua_newtable(lua);
    lua_setiuservalue(lua, -2, 1);
    lua_pushvalue(lua, type);
    adoptClass(lua);
    return 1;
}

bool tryVectorArithmetic(lua_State* lua, Operator sign, int left, int right, bool inPlace)
{
    const Vector* first = vectorAt(lua, left);
    const Vector* second = vectorAt(lua, right);
    // A subclass may have operators of its own, and an array or an object on the left has the first say.
    return (first ? !first->isOfSubclass : second && lua_type(lua, left) == LUA_TNUMBER) &&
           !(second && second->isOfSubclass) &&
           vectors::calculate(lua, sign, left, right, first, second, inPlace);
}

int pushOpposite(lua_State* lua, int index)
{
    const auto& own = dataAt<Vector>(lua, index);
    return vectors::pushVector(lua, own.family, vectors::scaled(own.parts, -1)), 1;
}

bool tryMoving(lua_State* lua, int body, int key)
{
    const int given = lua_gettop(lua);
    const int own = given + 2;
    const Vector* goal = vectorAt(lua, given);
    if (!goal || goal->isPygames() || !lua_istable(lua, body) || textAt(lua, key) != "\xFFpos")
        return false;
    const Vector* place = nullptr;
    if (lua_rawgeti(lua, body, guardedKey) == LUA_TTABLE)
        place = (lua_pushvalue(lua, key), lua_rawget(lua, given + 1), vectorAt(lua, own));
    if (!place || place->moving == Vector::Moving::AsksClass ||
        (lua_getiuservalue(lua, own, 2), !lua_rawequal(lua, -1, body)))
        return lua_settop(lua, given), false;
    if (place->moving == Vector::Moving::ChangesIt) {
        vectors::store(lua, own, goal->parts);
    } else {
        lua_pushvalue(lua, key);
        Vector& made = vectors::pushVector(lua, Vector::Family::VPython, goal->parts, 2);
        made.isWatched = true;
        made.moving = place->moving;
        for (const int userValue : {1, 2}) {
            lua_getiuservalue(lua, own, userValue);
            lua_setiuservalue(lua, -2, userValue);
        }
        lua_rawset(lua, given + 1);
        if (Sandbox::of(lua).observer())
            pushStr(lua, "pos"), reportWrite(lua, body);
    }
    vectors::tellWatcher(lua, own);
    return lua_settop(lua, given - 1), true;
}

bool pushOfVector(lua_State* lua, int index, std::string_view name)
{
    const auto& own = dataAt<Vector>(lua, index);
    if (const int place = placeOfPart(own, name); place >= 0)
        pushFloat(lua, own.parts.at(place));
    else if (!own.isPygames() && name == "mag")
        pushFloat(lua, vectors::magnitudeOf(own.parts));
    else if (!own.isPygames() && name == "hat")
        vectors::pushUnit(lua, own);
    else
        return false;
    return true;
}

bool setOfVector(lua_State* lua, int index, std::string_view name)
{
    const auto& own = dataAt<Vector>(lua, index);
    const int place = placeOfPart(own, name);
    if (place < 0 || lua_isnil(lua, -1))
        return false;
    vectors::storePart(lua, index, place, checkFloat(lua, -1));
    if (own.isWatched)
        vectors::tellWatcher(lua, index);
    lua_pop(lua, 1);
    return true;
}

void openVectors(lua_State* lua)
{
    for (Integer family = 1; const char* name : vectors::classNames) {
        pushNewType(lua, name, Kind::Vector);
        setNumber(lua, -1, stateKey, family);
        define(lua, vectors::commonMethods());
        if (family++ > 1)
            define(lua, vectors::pygamesMethods());
        pushNone(lua);
        setAttribute(lua, -2, "__hash__");
        setAttribute(lua, -2, name);
    }
    define(lua, vectors::functions());
}

} // namespace framewise::python
