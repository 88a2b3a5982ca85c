#include "core/python/library/basics.h"
#include "core/python/library/bigint.h"
#include "core/python/library/dice.h"
#include "core/python/library/unicode.h"
#include "core/run/host/host.h"

#include <QCryptographicHash>

#include <bit>
#include <cmath>
#include <unordered_map>

namespace framewise::python {
namespace {

using SeedWords = std::vector<std::uint32_t>;

// Seeds.

SeedWords seedWordsOf(std::uint64_t number)
{
    return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> 32)};
}

/// The first byte is the highest.
SeedWords seedWordsOf(const QByteArray& bytes)
{
    SeedWords words((bytes.size() + 3) / 4);
    for (qsizetype i = 0; i < bytes.size(); ++i)
        words[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[bytes.size() - 1 - i])} << (i % 4 * 8);
    return words;
}

/// CPython's `hash`, which is the number modulo a Mersenne prime. Doubling rotates the bits of that.
std::int64_t cpythonHashOfFloat(double number)
{
    if (!std::isfinite(number))
        return number < 0 ? -314159 : 314159;
    constexpr int width = 61;
    constexpr int digits = std::numeric_limits<double>::digits;
    int exponent = 0;
    const auto mantissa =
        static_cast<std::uint64_t>(std::ldexp(std::frexp(std::abs(number), &exponent), digits));
    const int turn = ((exponent - digits) % width + width) % width;
    const auto size = static_cast<std::int64_t>((mantissa << turn & ((std::uint64_t{1} << width) - 1)) |
                                                mantissa >> (width - turn));
    return number >= 0 ? size : size == 1 ? -2 : -size;
}

/// What stands in for the system's entropy: the run's seed, and how often it has been asked for before.
SeedWords freshSeedWords(lua_State* lua)
{
    constexpr const char* counter = "fresh seeds";
    lua_getfield(lua, LUA_REGISTRYINDEX, counter);
    const Integer count = lua_tointeger(lua, -1);
    lua_pushinteger(lua, count + 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, counter);
    const Host* host = hostOf(lua);
    SeedWords words = seedWordsOf(static_cast<std::uint64_t>(host ? host->seed() : 0));
    words.push_back(static_cast<std::uint32_t>(count));
    return words;
}

SeedWords seedWordsAt(lua_State* lua, int index)
{
    if (!isGiven(lua, index))
        return freshSeedWords(lua);
    const Kind kind = kindOf(lua, index);
    if (kind == Kind::Float)
        return seedWordsOf(static_cast<std::uint64_t>(cpythonHashOfFloat(lua_tonumber(lua, index))));
    if (isWhole(kind))
        return seedWordsOf(QByteArray::fromHex(QByteArray::fromStdString(digitsOf(lua, index, 16))));
    if (kind != Kind::Str) {
        raiseError(lua, "TypeError",
                   "The only supported seed types are: None,\nint, float, str, bytes, and bytearray.");
    }
    const QByteArray text = QByteArrayView(scannedStr(lua, index)).toByteArray();
    return seedWordsOf(text + QCryptographicHash::hash(text, QCryptographicHash::Sha512));
}

int seedDice(lua_State* lua)
{
    SeedWords words = seedWordsAt(lua, 2);
    while (words.size() > 1 && words.back() == 0)
        words.pop_back();
    charge(lua, Twister::size + std::ssize(words));
    Dice& dice = Dice::of(lua);
    dice.seedWords(words);
    dice.spareGauss.reset();
    return pushNone(lua);
}

int newDice(lua_State* lua)
{
    pushType(lua, "Random");
    // CPython's methods would draw their numbers through those of a subclass.
    if (!lua_rawequal(lua, 1, -1))
        refuse(lua, "class …(random.Random)");
    lua_newtable(lua);
    new (lua_newuserdatauv(lua, sizeof(Dice), 0)) Dice{};
    lua_rawseti(lua, -2, stateKey);
    lua_insert(lua, -2);
    adoptClass(lua);
    lua_replace(lua, 1);
    seedDice(lua);
    lua_settop(lua, 1);
    return 1;
}

int stateOfDice(lua_State* lua)
{
    constexpr int version = 3;
    const Dice& dice = Dice::of(lua);
    charge(lua, Twister::size);
    luaL_checkstack(lua, Twister::size + LUA_MINSTACK, nullptr);
    pushInt(lua, version);
    for (const std::uint32_t word : dice.words)
        pushInt(lua, word);
    pushInt(lua, dice.used);
    packTuple(lua, Twister::size + 1);
    if (dice.spareGauss)
        pushFloat(lua, *dice.spareGauss);
    else
        pushNone(lua);
    return packTuple(lua, 3);
}

int restoreDice(lua_State* lua)
{
    const auto pushParts = [lua](int tuple, Integer size) {
        if (kindOf(lua, tuple) != Kind::Tuple || Sequence(lua, tuple).size() != size)
            raiseError(lua, "ValueError", "state vector is the wrong size");
        for (Integer i = 0; i < size; ++i)
            Sequence(lua, tuple).push(i);
    };
    charge(lua, Twister::size);
    luaL_checkstack(lua, Twister::size + LUA_MINSTACK, nullptr);
    pushParts(2, 3);
    pushParts(4, Twister::size + 1);
    Dice restored;
    int index = 6;
    for (std::uint32_t& word : restored.words)
        word = static_cast<std::uint32_t>(checkInt(lua, index++));
    restored.used = static_cast<std::uint32_t>(checkInt(lua, index));
    restored.spareGauss = isGiven(lua, 5) ? std::optional(checkFloat(lua, 5)) : std::nullopt;
    Dice::of(lua) = restored;
    return pushNone(lua);
}

// Whole numbers.

int pushRandomBits(lua_State* lua, Integer count)
{
    constexpr int wordBits = 32;
    Dice& dice = Dice::of(lua);
    if (count <= 62)
        return pushInt(lua, static_cast<Integer>(dice.bits(static_cast<int>(count))));
    chargeText(lua, count);
    QByteArray bytes;
    for (; count > 0; count -= wordBits) {
        const std::uint64_t word = dice.bits(static_cast<int>(std::min<Integer>(count, wordBits)));
        for (int shift = 0; shift < wordBits; shift += 8)
            bytes += static_cast<char>(word >> shift);
    }
    std::ranges::reverse(bytes);
    pushDigits(lua, bytes.toHex().toStdString(), 16);
    return 1;
}

int randomBits(lua_State* lua)
{
    const Integer count = checkInt(lua, 2);
    if (count < 0)
        raiseError(lua, "ValueError", "number of bits must be non-negative");
    return pushRandomBits(lua, count);
}

/// Replaces the positive int on top of the stack by a random one below it.
void replaceByRandomBelow(lua_State* lua)
{
    const int bound = lua_gettop(lua);
    if (const auto narrow = narrowAt(lua, bound)) {
        pushInt(lua, Dice::of(lua).below(*narrow));
    } else {
        while (pushRandomBits(lua, bitLength(lua, bound)), !isLess(lua, bound + 1, bound))
            lua_pop(lua, 1);
    }
    lua_replace(lua, bound);
}

/// Turns an argument of `randrange` into an int. A whole float will do.
void makeRangeArgument(lua_State* lua, int index, const char* name)
{
    if (lua_isinteger(lua, index))
        return;
    if (kindOf(lua, index) != Kind::Float)
        pushAsIndex(lua, index);
    else if (pushTruncated(lua, lua_tonumber(lua, index)); !isEqual(lua, index, -1))
        raiseError(lua, "ValueError", std::string("non-integer ") + name + " for randrange()");
    lua_replace(lua, index);
}

int randomInRange(lua_State* lua)
{
    enum : std::uint8_t { start = 2, stop, step, count };
    const auto checkCount = [lua](int index, const auto& details) {
        if (nearestFloat(lua, index) <= 0)
            raiseError(lua, "ValueError", "empty range for randrange()" + details());
    };
    const auto noDetails = [] { return std::string(); };
    makeRangeArgument(lua, start, "arg 1");
    if (!isGiven(lua, stop)) {
        if (!lua_isnil(lua, step))
            raiseError(lua, "TypeError", "Missing a non-None stop argument");
        lua_settop(lua, start);
        checkCount(start, noDetails);
        replaceByRandomBelow(lua);
        return 1;
    }
    makeRangeArgument(lua, stop, "stop");
    if (!lua_isnil(lua, step))
        makeRangeArgument(lua, step, "step");
    pushOperation(lua, Operator::Subtract, stop, start);
    if (lua_isnil(lua, step) || narrowAt(lua, step) == 1) {
        checkCount(count, [lua] {
            return " (" + digitsOf(lua, start) + ", " + digitsOf(lua, stop) + ", " + digitsOf(lua, count) +
                   ')';
        });
        replaceByRandomBelow(lua);
    } else {
        if (!isTrue(lua, step))
            raiseError(lua, "ValueError", "zero step for randrange()");
        // The width is divided by the step, and rounded up.
        pushOperation(lua, Operator::Add, count, step);
        pushInt(lua, nearestFloat(lua, step) > 0 ? 1 : -1);
        pushOperation(lua, Operator::Subtract, count + 1, count + 2);
        pushOperation(lua, Operator::FloorDivide, count + 3, step);
        checkCount(count + 4, noDetails);
        replaceByRandomBelow(lua);
        pushOperation(lua, Operator::Multiply, step, count + 4);
    }
    pushOperation(lua, Operator::Add, start, lua_gettop(lua));
    return 1;
}

int randomBetween(lua_State* lua)
{
    pushInt(lua, 1);
    pushOperation(lua, Operator::Add, 3, 4);
    lua_replace(lua, 3);
    lua_pushnil(lua);
    lua_replace(lua, 4);
    return randomInRange(lua);
}

// Sequences, which are the argument at index 2.

int pushPopulationItem(lua_State* lua, Integer index)
{
    charge(lua, 5);
    pushInt(lua, index);
    pushItem(lua, 2, lua_gettop(lua));
    lua_remove(lua, -2);
    return 1;
}

int chooseOne(lua_State* lua)
{
    const Integer size = lengthOf(lua, 2);
    if (size == 0)
        raiseError(lua, "IndexError", "Cannot choose from an empty sequence");
    return pushPopulationItem(lua, Dice::of(lua).below(size));
}

int shuffleItems(lua_State* lua)
{
    for (Integer last = lengthOf(lua, 2) - 1; last > 0; --last, lua_settop(lua, 2)) {
        const Integer other = Dice::of(lua).below(last + 1);
        pushInt(lua, last);
        pushInt(lua, other);
        pushPopulationItem(lua, last);
        pushPopulationItem(lua, other);
        setItem(lua, 2, 3);
        setItem(lua, 2, 4);
    }
    return pushNone(lua);
}

/// Reads the running totals of an argument that has a number for each item.
std::vector<double> runningWeights(lua_State* lua, int index, bool areSummed, const std::string& name)
{
    std::vector<double> totals;
    forEachItem(lua, index, [&] {
        charge(lua, 5);
        totals.push_back((areSummed || totals.empty() ? 0 : totals.back()) + checkFloat(lua, -1));
    });
    if (std::ssize(totals) != lengthOf(lua, 2))
        raiseError(lua, "ValueError", "The number of " + name + " does not match the population");
    if (totals.empty())
        raiseError(lua, "IndexError", "list index out of range");
    if (totals.back() <= 0)
        raiseError(lua, "ValueError", "Total of " + name + " must be greater than zero");
    if (!std::isfinite(totals.back()))
        raiseError(lua, "ValueError", "Total of " + name + " must be finite");
    return totals;
}

/// Pushes a list of so many items. `pick` gives each one's index, or its place among the running totals.
template <typename Pick>
int pushPickedItems(lua_State* lua, Integer count, const std::vector<double>& totals, const Pick& pick)
{
    packList(lua);
    const Sequence picked(lua, lua_gettop(lua));
    for (Integer i = 0; i < count; ++i) {
        const auto place = pick(i);
        pushPopulationItem(lua, totals.empty() ? static_cast<Integer>(place)
                                               : std::upper_bound(totals.begin(), totals.end() - 1, place) -
                                                     totals.begin());
        picked.append();
    }
    return 1;
}

int chooseMany(lua_State* lua)
{
    enum : std::uint8_t { weights = 3, summedWeights, count };
    const bool areSummed = isGiven(lua, summedWeights);
    if (areSummed && isGiven(lua, weights))
        raiseError(lua, "TypeError", "Cannot specify both weights and cumulative weights");
    if (isWhole(kindOf(lua, weights)))
        raiseError(lua, "TypeError",
                   "The number of choices must be a keyword argument: k=" + reprOf(lua, weights));
    std::vector<double> totals;
    if (areSummed || isGiven(lua, weights))
        totals = runningWeights(lua, areSummed ? summedWeights : weights, areSummed, "weights");
    const double total = totals.empty() ? static_cast<double>(lengthOf(lua, 2)) : totals.back();
    return pushPickedItems(lua, lua_isnil(lua, count) ? 1 : checkInt(lua, count), totals,
                           [&](Integer) { return Dice::of(lua).nextDouble() * total; });
}

int sampleItems(lua_State* lua)
{
    const Kind kind = kindOf(lua, 2);
    if (kind == Kind::Dict || kind == Kind::Array ||
        (kind != Kind::List && kind != Kind::Tuple && kind != Kind::Range &&
         !hasSpecial(lua, 2, "__getitem__")))
        raiseError(lua, "TypeError", "Population must be a sequence.  For dicts or sets, use sorted(d).");
    const std::vector<double> totals =
        isGiven(lua, 4) ? runningWeights(lua, 4, false, "counts") : std::vector<double>();
    const Integer size =
        totals.empty() ? lengthOf(lua, 2) : static_cast<Integer>(std::min(totals.back(), 0x1p62));
    const Integer count = checkInt(lua, 3);
    if (count < 0 || count > size)
        raiseError(lua, "ValueError", "Sample larger than population or is negative");
    charge(lua, std::min<Integer>(count, limits::frameInstructions) * 20);
    // CPython draws from a shrinking pool if that takes less room than a set of what it has drawn.
    const double setRoom =
        21 +
        (count > 5 ? std::pow(4, std::ceil(std::log(3.0 * static_cast<double>(count)) / std::log(4.0))) : 0);
    Dice& dice = Dice::of(lua);
    // For each place that has been drawn, this has the item that now lies there.
    std::unordered_map<Integer, Integer> moved;
    const auto itemAt = [&moved](Integer place) { return moved.contains(place) ? moved[place] : place; };
    return pushPickedItems(lua, count, totals, [&](Integer drawn) {
        if (static_cast<double>(size) <= setRoom) {
            const Integer place = dice.below(size - drawn);
            const Integer item = itemAt(place);
            moved.insert_or_assign(place, itemAt(size - drawn - 1));
            return item;
        }
        for (;;) {
            if (const Integer place = dice.below(size); moved.emplace(place, place).second)
                return place;
        }
    });
}

} // namespace

Dice& Dice::of(lua_State* lua)
{
    if (lua_rawgeti(lua, 1, stateKey) != LUA_TUSERDATA)
        raiseError(lua, "TypeError", "expected a 'Random' object, not '" + typeName(lua, 1) + '\'');
    Dice& dice = dataAt<Dice>(lua, -1);
    lua_pop(lua, 1);
    return dice;
}

std::uint64_t Dice::bits(int count)
{
    if (count <= 32)
        return count == 0 ? 0 : next() >> (32 - count);
    const std::uint64_t low = next();
    return low | bits(count - 32) << 32;
}

Integer Dice::below(Integer bound)
{
    const auto width = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(bound)));
    for (;;) {
        if (const auto drawn = static_cast<Integer>(bits(width)); drawn < bound)
            return drawn;
    }
}

void openRandom(lua_State* lua)
{
    static const Builtins constructor{{"__new__(cls, x=)", newDice}};
    static const Builtins methods{
        {"seed(self, a=)", seedDice},
        {"getstate(self)", stateOfDice},
        {"setstate(self, state)", restoreDice},
        {"getrandbits(self, k)", randomBits},
        {"randrange(self, start, stop=, step=)", randomInRange},
        {"randint(self, a, b)", randomBetween},
        {"choice(self, seq)", chooseOne},
        {"choices(self, population, weights=, *, cum_weights=, k=)", chooseMany},
        {"shuffle(self, x)", shuffleItems},
        {"sample(self, population, k, *, counts=)", sampleItems},
    };
    const int home = lua_gettop(lua);
    pushNewType(lua, "Random", Kind::Object);
    for (const Builtins* group : {&constructor, &methods, &distributionMethods()})
        define(lua, *group);
    lua_pushvalue(lua, -1);
    setAttribute(lua, home, "Random");
    // The module's functions are the methods of one hidden object.
    callFunction(lua, 0);
    for (const Builtins* group : {&methods, &distributionMethods()}) {
        for (const Builtin& method : *group) {
            pushAttribute(lua, home + 1, method.name());
            setAttribute(lua, home, method.name());
        }
    }
    lua_settop(lua, home);
}

} // namespace framewise::python
