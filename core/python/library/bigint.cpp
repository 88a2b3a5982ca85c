#include "core/python/library/bigint.h"

#include <tommath.h>

#include <cfloat>
#include <cmath>

namespace framewise::python {

namespace {

/// About 315,000 decimal digits. It bounds the time that one multiplication or division takes.
constexpr Integer mostBitsInInt = Integer{1} << 20;
/// CPython's own limit on converting to and from text, in a base that is not a power of two.
constexpr std::size_t mostConvertedDigits = 4300;

/// An int that Lua cannot hold. Its digits follow it in the userdata.
struct StoredInt : Header {
    int used = 0;
    int isNegative = 0;

    mp_digit* digits() { return reinterpret_cast<mp_digit*>(this + 1); }
};

void requireRoomForBits(lua_State* lua, double bits)
{
    if (bits > static_cast<double>(mostBitsInInt))
        raiseError(lua, "MemoryError", "a whole number cannot have more than 315000 digits");
}

/// A whole number that LibTomMath is working on.
class BigInteger : public mp_int
{
public:
    explicit BigInteger(lua_State* lua) : mp_int{}, m_lua(lua) { check(mp_init(this)); }
    BigInteger(lua_State* lua, int index) : BigInteger(lua)
    {
        if (const auto narrow = narrowAt(lua, index)) {
            mp_set_i64(this, *narrow);
            return;
        }
        auto& stored = dataAt<StoredInt>(lua, index);
        check(mp_grow(this, stored.used));
        std::copy_n(stored.digits(), stored.used, dp);
        used = stored.used;
        sign = stored.isNegative ? MP_NEG : MP_ZPOS;
    }
    ~BigInteger() { mp_clear(this); }
    Q_DISABLE_COPY(BigInteger)

    void check(mp_err status) const
    {
        if (status != MP_OKAY)
            raiseError(m_lua, "MemoryError", "");
    }
    int bits() const { return mp_count_bits(this); }
    bool isNegative() const { return sign == MP_NEG; }
    /// Its size, as work is counted: the same on every system, whatever the size of a digit there.
    Integer words() const { return bits() / 64 + 1; }

    void push() const
    {
        if (bits() < 64 && isNarrow(mp_get_i64(this))) {
            lua_pushinteger(m_lua, mp_get_i64(this));
            return;
        }
        requireRoomForBits(m_lua, bits());
        auto& stored = pushNew<StoredInt>(m_lua, "int", Kind::BigInt, 0, used * sizeof(mp_digit));
        stored.used = used;
        stored.isNegative = isNegative();
        std::copy_n(dp, used, stored.digits());
    }

    /// Divides this, rounding down, and gives the remainder the divisor's sign.
    void divideBy(const BigInteger& divisor, BigInteger& remainder)
    {
        charge(m_lua, std::max<Integer>(words() - divisor.words(), 1) * divisor.words() / 2);
        check(mp_div(this, &divisor, this, &remainder));
        if (remainder.used > 0 && remainder.sign != divisor.sign) {
            check(mp_decr(this));
            check(mp_add(&remainder, &divisor, &remainder));
        }
    }

private:
    lua_State* m_lua;
};

/// The float that is nearest to the exact quotient. It is infinite if that is too large.
double nearestQuotient(lua_State* lua, BigInteger& top, BigInteger& bottom)
{
    const double sign = top.sign == bottom.sign ? 1 : -1;
    top.sign = bottom.sign = MP_ZPOS;
    // The whole quotient is given two or three bits more than the float will keep.
    const int scale = std::max(top.bits() - bottom.bits(), DBL_MIN_EXP) - DBL_MANT_DIG - 2;
    BigInteger& scaled = scale < 0 ? top : bottom;
    scaled.check(mp_mul_2d(&scaled, std::abs(scale), &scaled));
    BigInteger remainder(lua);
    top.check(mp_div(&top, &bottom, &top, &remainder));

    const int spare = std::max(top.bits() - DBL_MANT_DIG, 2);
    const std::uint64_t quotient = mp_get_mag_u64(&top) | (remainder.used > 0 ? 1U : 0U);
    const std::uint64_t half = std::uint64_t{1} << (spare - 1);
    const std::uint64_t rounded = (quotient + half - 1 + (quotient >> spare & 1U)) >> spare;
    return sign * std::ldexp(static_cast<double>(rounded), scale + spare);
}

void raiseToPower(lua_State* lua, BigInteger& base, const BigInteger& exponent)
{
    // Of 0, 1 and -1, all odd powers are alike, and so are all even ones but the zeroth.
    if (base.bits() <= 1) {
        if (exponent.used == 0)
            mp_set(&base, 1);
        else if (mp_iseven(&exponent))
            base.sign = MP_ZPOS;
        return;
    }
    requireRoomForBits(lua, (base.bits() - 1) * mp_get_double(&exponent));
    const std::uint32_t times = mp_get_mag_u32(&exponent);
    const Integer words = Integer{base.bits()} * times / 64;
    charge(lua, words * words / 64);
    base.check(mp_expt_u32(&base, times, &base));
}

[[noreturn]] void raiseTooManyDigits(lua_State* lua, const std::string& detail)
{
    raiseError(lua, "ValueError",
               "Exceeds the limit (4300 digits) for integer string conversion" + detail +
                   "; use sys.set_int_max_str_digits() to increase the limit");
}

} // namespace

int compareWholes(lua_State* lua, int left, int right)
{
    const BigInteger first(lua, left);
    const BigInteger second(lua, right);
    charge(lua, first.words() + second.words());
    return mp_cmp(&first, &second);
}

void pushBigOperation(lua_State* lua, Operator sign, int left, int right)
{
    BigInteger result(lua, left);
    BigInteger other(lua, right);
    charge(lua, result.words() + other.words());
    switch (sign) {
    case Operator::Add: result.check(mp_add(&result, &other, &result)); break;
    case Operator::Subtract: result.check(mp_sub(&result, &other, &result)); break;
    case Operator::And: result.check(mp_and(&result, &other, &result)); break;
    case Operator::Or: result.check(mp_or(&result, &other, &result)); break;
    case Operator::Xor: result.check(mp_xor(&result, &other, &result)); break;
    case Operator::Power: raiseToPower(lua, result, other); break;
    case Operator::Multiply:
        charge(lua, result.words() * other.words() / 16);
        result.check(mp_mul(&result, &other, &result));
        break;
    case Operator::ShiftLeft:
        if (result.used == 0)
            break;
        requireRoomForBits(lua, mp_get_double(&other));
        charge(lua, mp_get_i32(&other) / 64);
        result.check(mp_mul_2d(&result, mp_get_i32(&other), &result));
        break;
    case Operator::ShiftRight:
        result.check(mp_signed_rsh(&result, other.bits() > 30 ? result.bits() : mp_get_i32(&other), &result));
        break;
    case Operator::Divide: {
        const double quotient = nearestQuotient(lua, result, other);
        if (std::isinf(quotient))
            raiseError(lua, "OverflowError", "integer division result too large for a float");
        lua_pushnumber(lua, quotient);
        return;
    }
    default: {
        BigInteger remainder(lua);
        result.divideBy(other, remainder);
        if (sign == Operator::Modulo)
            mp_exch(&result, &remainder);
    }
    }
    result.push();
}

void pushModularPower(lua_State* lua, int base, int exponent, int modulus)
{
    BigInteger result(lua, base);
    BigInteger times(lua, exponent);
    BigInteger divisor(lua, modulus);
    if (divisor.bits() == 1) {
        lua_pushinteger(lua, 0);
        return;
    }
    charge(lua, divisor.words() * (result.words() + divisor.words() * times.bits() / 2));
    const bool isNegative = divisor.isNegative();
    divisor.sign = MP_ZPOS;
    result.check(mp_mod(&result, &divisor, &result));
    if (times.isNegative()) {
        charge(lua, divisor.words() * divisor.bits());
        if (mp_invmod(&result, &divisor, &result) != MP_OKAY)
            raiseError(lua, "ValueError", "base is not invertible for the given modulus");
        times.sign = MP_ZPOS;
    }
    result.check(mp_exptmod(&result, &times, &divisor, &result));
    if (isNegative && result.used > 0)
        result.check(mp_sub(&result, &divisor, &result));
    result.push();
}

int bitLength(lua_State* lua, int index)
{
    return BigInteger(lua, index).bits();
}

bool pushDigits(lua_State* lua, const std::string& digits, int base)
{
    const std::string_view figures = std::string_view(digits).substr(digits.starts_with('-') ? 1 : 0);
    const auto isFigure = [base](char figure) {
        const int letter = (figure | ' ') - 'a';
        return (figure >= '0' && figure <= '9' ? figure - '0' : letter >= 0 ? letter + 10 : base) < base;
    };
    if (figures.empty() || !std::ranges::all_of(figures, isFigure))
        return false;
    if (figures.size() > mostConvertedDigits && !std::has_single_bit(static_cast<unsigned>(base)))
        raiseTooManyDigits(lua, ": value has " + std::to_string(figures.size()) + " digits");
    charge(lua, Integer{std::ssize(figures)} * std::ssize(figures) / 64);
    BigInteger whole(lua);
    whole.check(mp_read_radix(&whole, digits.c_str(), base));
    whole.push();
    return true;
}

std::string digitsOf(lua_State* lua, int index, int base)
{
    if (const auto narrow = narrowAt(lua, index))
        return QByteArray::number(static_cast<qlonglong>(*narrow), base).toStdString();
    const BigInteger whole(lua, index);
    const std::size_t most = base == 10 ? mostConvertedDigits : mostBitsInInt;
    // No digit stands for as many as four bits in base 10.
    if (static_cast<std::size_t>(whole.bits()) > 4 * most)
        raiseTooManyDigits(lua, "");
    charge(lua, whole.words() * whole.words() * 4);
    QByteArray digits(whole.bits() + 2, '\0');
    whole.check(mp_to_radix(&whole, digits.data(), digits.size(), nullptr, base));
    std::string text = digits.toLower().constData();
    if (text.size() > most + (whole.isNegative() ? 1 : 0))
        raiseTooManyDigits(lua, "");
    return text;
}

int pushTruncated(lua_State* lua, double number)
{
    if (std::abs(number) < 0x1p62) {
        lua_pushinteger(lua, static_cast<Integer>(number));
        return 1;
    }
    if (std::isnan(number))
        raiseError(lua, "ValueError", "cannot convert float NaN to integer");
    if (std::isinf(number))
        raiseError(lua, "OverflowError", "cannot convert float infinity to integer");
    int exponent = 0;
    BigInteger whole(lua);
    mp_set_i64(&whole, static_cast<Integer>(std::ldexp(std::frexp(number, &exponent), DBL_MANT_DIG)));
    whole.check(mp_mul_2d(&whole, exponent - DBL_MANT_DIG, &whole));
    whole.push();
    return 1;
}

void pushWide(lua_State* lua, Integer whole)
{
    if (isNarrow(whole)) {
        lua_pushinteger(lua, whole);
        return;
    }
    BigInteger big(lua);
    mp_set_i64(&big, whole);
    big.push();
}

double nearestFloat(lua_State* lua, int index)
{
    if (const auto narrow = narrowAt(lua, index))
        return static_cast<double>(*narrow);
    // A mass such as 6 * 10**24 comes here in every step, so the digits are read where they lie. The highest
    // 63 bits are kept, and the last of them is set if any lower one is, which settles a tie.
    auto& stored = dataAt<StoredInt>(lua, index);
    const mp_digit* digits = stored.digits();
    const int bits =
        (stored.used - 1) * MP_DIGIT_BIT + static_cast<int>(std::bit_width(digits[stored.used - 1]));
    const int dropped = bits - 63;
    std::uint64_t kept = 0;
    for (int place = 0; place < stored.used; ++place) {
        const std::uint64_t digit = digits[place];
        const int shift = std::max(place * MP_DIGIT_BIT - dropped, -63);
        kept |= shift >= 0 ? digit << shift : digit >> -shift | (digit << (64 + shift) != 0 ? 1U : 0U);
    }
    return std::ldexp(static_cast<double>(kept), dropped) * (stored.isNegative ? -1 : 1);
}

} // namespace framewise::python
