#include "core/python/emitter/writer.h"

#include <bit>

namespace framewise::python {
namespace {

/// In the order of `Operator`.
constexpr std::array<std::string_view, 19> operatorSigns{
    "+", "-", "*", "/", "//", "%", "**", "@", "&", "|", "^", "<<", ">>", "<", "<=", ">", ">=", "==", "!="};

Operator operatorOf(std::string_view sign)
{
    return static_cast<Operator>(std::ranges::find(operatorSigns, sign) - operatorSigns.begin());
}

std::string numberOfSign(std::string_view sign)
{
    return std::to_string(static_cast<int>(operatorOf(sign)));
}

std::string meant(Meaning meaning)
{
    return "_m=" + std::to_string(static_cast<int>(meaning)) + ' ';
}

/// An int wraps round to itself. A float loses its digits, unless it is huge, and anything else gives 0.
std::string mayBeWhole(const std::string& atom)
{
    return atom + "+0x8000000000000000+0x8000000000000000==" + atom;
}

/// This also holds for 0.0, and for a few other whole floats.
std::string mayBeWholeOrZero(const std::string& atom)
{
    const std::string bound = std::to_string(wholeBound);
    return atom + '+' + bound + '-' + bound + "==" + atom;
}

std::string overflows(const std::string& atom)
{
    return atom + '+' + std::to_string(wholeBound) + "<0";
}

} // namespace

void Writer::unary(int index, const Atom& result)
{
    const std::string_view sign = m_tree.wordAt(index);
    const Atom operand = value(node(index).parts[0]);
    if (sign == "not")
        return put(result, "=not(", operand, "==true or ", operand, " and ", call("truth", {operand}), ");");
    if (sign != "-" || m_vectors.contains(index))
        return put(result, "=", call("unary", {operand, quoted(sign)}), ";");
    put(result, "=-", operand, ";");
    if (!isNeverWhole(index))
        put("if ", overflows(result), " then ", result, "=", call("widen", {result}), " end");
}

void Writer::binary(int index, const Atom& result)
{
    const std::vector<int>& parts = node(index).parts;
    const std::string_view sign = m_tree.wordAt(index);
    if (m_tree.formOf(index) == Form::Chain)
        return chain(index, result);
    if (sign == "and" || sign == "or") {
        const Label decided = label();
        into(parts[0], result);
        jumpOn(result, sign == "or", decided);
        into(parts[1], result);
        return place(decided);
    }
    // A long sum needs only one temporary.
    const bool reuses = (sign == "+" || sign == "-") && node(parts[0]).isOperation();
    if (reuses)
        into(parts[0], result);
    const Atom left = reuses ? result : value(parts[0]);
    arithmetic(index, left, value(parts[1]), result);
}

void Writer::arithmetic(int index, const Atom& left, const Atom& right, const Atom& result)
{
    const bool inPlace = m_tree.wordAt(index).ends_with('=');
    const std::string sign(m_tree.wordAt(index).substr(0, m_tree.wordAt(index).size() - (inPlace ? 1 : 0)));
    const std::string own = (inPlace ? meant(Meaning::InPlace) : "") + result + '=' + left + ' ' + sign +
                            ' ' + right + ' ' + (inPlace ? meant(Meaning::AsWritten) : "");
    const std::string general =
        result + '=' + call("operate", {left, right, numberOfSign(sign), inPlace ? "true" : "false"});
    const int divisor = node(index).parts[1];
    const double constant = node(divisor).kind == Is::Constant && !right.starts_with('"')
                                ? QByteArray::fromStdString(right).toDouble()
                                : 0;
    if (m_vectors.contains(index))
        return put(general, ";");
    if (sign == "+" || sign == "-" || sign == "*") {
        put(own, ";");
        if (isNeverWhole(index))
            return;
        // Two factors below this cannot overflow.
        constexpr double smallFactor = 0x1p31;
        const bool isLeftSmall = isWholeLiteral(node(index).parts[0]) && !left.starts_with('_') &&
                                 QByteArray::fromStdString(left).toDouble() < smallFactor;
        const Atom& other = isLeftSmall ? right : left;
        if (sign == "*" && (isLeftSmall || (constant > 0 && constant < smallFactor)))
            put("if ", mayBeWhole(other), " and not(", other, "<0x7FFFFFFF and ", other,
                ">-0x7FFFFFFF) then ", result, "=", call("product", {left, right, result}), " end");
        else if (sign == "*")
            put("if ", mayBeWhole(result), " then ", result, "=", call("product", {left, right, result}),
                " end");
        else
            put("if ", overflows(result), " then ", result, "=", call("widen", {result}), " end");
    } else if (sign == "/" && constant > 0 &&
               (!isWholeLiteral(divisor) || std::has_single_bit(static_cast<std::uint64_t>(constant)))) {
        put(own, ";");
    } else if (sign == "/") {
        // Lua divides by zero without an error, and rounds each of two large ints first.
        const bool hasFloat = isNeverWhole(node(index).parts[0]) || isNeverWhole(divisor);
        const std::string test = constant > 0 && !hasFloat ? mayBeWhole(left)
                                 : hasFloat                ? right + "==0"
                                                           : mayBeWholeOrZero(right);
        put("if ", test, " then ", general, " else ", own, " end");
    } else if (sign == "//" && constant > 0 && isWholeLiteral(divisor)) {
        put("if ", mayBeWhole(left), " and ", left, "+1~=", left, " then ", own, " else ", general, " end");
    } else if (sign == "**" && constant >= 3 && constant <= 10 && isWholeLiteral(divisor)) {
        // Such a power of a float below this cannot overflow. Lua would square by multiplying.
        put("if ", left, "+", std::to_string(wholeBound), "~=0 and ", left, "<1e30 and ", left, ">-1e30",
            isNeverWhole(node(index).parts[0]) ? "" : " and not(" + mayBeWhole(left) + ')', " then ", result,
            "=", left, "^", right, " else ", general, " end");
    } else if (sign == "%" && constant > 0) {
        // The remainder is never -0.0 in Python.
        put(own, " if ", result, "==0 then ", result, "=", result, "+0 end");
    } else {
        put(general, ";");
    }
}

std::string Writer::signAfter(int operand) const
{
    const Token& sign = m_tree.tokens[node(operand).outer.last + 1];
    const bool isNegated =
        sign.is("not") || (sign.is("is") && m_tree.tokens[node(operand).outer.last + 2].is("not"));
    return !isNegated ? std::string(sign.text) : sign.is("is") ? "not is" : "not in";
}

void Writer::chain(int index, const Atom& result)
{
    const std::vector<int>& parts = node(index).parts;
    const Label decided = label();
    Atom left = value(parts[0]);
    for (std::size_t next = 1; next < parts.size(); ++next) {
        const Atom right = value(parts[next]);
        const std::string sign = signAfter(parts[next - 1]);
        put(result, sign.starts_with("not") ? "=not " : "=",
            sign.ends_with("is")   ? call("same", {left, right})
            : sign.ends_with("in") ? call("contains", {right, left})
                                   : call("operate", {left, right, numberOfSign(sign)}),
            ";");
        if (next + 1 < parts.size())
            jumpOn(result, false, decided);
        left = right;
    }
    place(decided);
}

void Writer::jumpOn(const Atom& atom, bool truth, const Label& where)
{
    put(truth ? "if (" : "if not(", atom, "==true or ", atom, " and ", call("truth", {atom}), ") then goto ",
        where, " end");
}

void Writer::jumpOnComparison(int index, bool truth, const Label& where)
{
    const std::vector<int>& parts = node(index).parts;
    const Label fails = truth ? label() : where;
    Atom left = value(parts[0]);
    for (std::size_t next = 1; next < parts.size(); ++next) {
        const Atom right = value(parts[next]);
        const std::string sign = signAfter(parts[next - 1]);
        const bool isNegated = sign.starts_with("not") || sign == "!=";
        std::string test = left;
        (test += sign.find_first_of("<>") == 0 ? sign : "==") += right;
        if (sign.find_first_of("<>") == 0)
            put(meant(sign.starts_with('>') ? Meaning::Swapped : Meaning::AsWritten));
        else if (sign.ends_with("in"))
            test = call("contains", {right, left});
        else if (sign.ends_with('=')) // Only what is no number can be equal to a number without being it.
            test += " or " +
                    (std::isdigit(static_cast<unsigned char>(right[0]))
                         ? left + '+' + std::to_string(wholeBound) + "==0 and "
                         : "") +
                    call(sign == "==" ? "equal" : "notUnequal", {left, right});
        else if (right != "_N" && right != "true" && right != "false")
            // What differs in Lua is not the same, unless it is a NaN.
            test.insert(0, "(").append(" or ").append(left).append("~=").append(left).append(") and ").append(
                call("same", {left, right}));
        put(isNegated ? "if (" : "if not(", test, ") then goto ", fails, " end");
        left = right;
    }
    if (truth)
        put("goto ", where, " ::", fails, "::");
}

void Writer::jump(int index, bool truth, const Label& where)
{
    const Temporaries taken(m_temporaries);
    const std::vector<int>& parts = node(index).parts;
    const std::string_view sign = node(index).isOperation() ? m_tree.wordAt(index) : "";
    moveToLine(m_tree.lineOf(node(index)));
    // An explanation needs the comparison's value.
    if (m_tree.formOf(index) == Form::Chain && m_mode != Mode::Probed) {
        jumpOnComparison(index, truth, where);
    } else if (sign == "not" && node(index).kind == Is::Unary) {
        jump(parts[0], !truth, where);
    } else if (sign == "and" || sign == "or") {
        const bool decides = sign == "or";
        const Label past = label();
        jump(parts[0], decides, decides == truth ? where : past);
        jump(parts[1], truth, where);
        place(past);
    } else {
        jumpOn(value(index), truth, where);
    }
}

} // namespace framewise::python
