#include "core/explanation/workingwriter.h"

#include "core/script/syntax.h"

#include <numbers>

namespace framewise {
namespace {

/// Stock Lua calls it `math.atan`, which in a LÖVE program takes one argument.
const QString luaJitAngle = QStringLiteral("math.atan2");

bool isConstant(const QString& text, const Value& value)
{
    return ((text == u"math.pi" || text == u"np.pi") && value == Value(std::numbers::pi)) ||
           (text == u"math.huge" && value == Value(std::numeric_limits<double>::infinity()));
}

bool hasGlimpse(const Value& value)
{
    const auto* table = std::get_if<TableRef>(&value);
    return table && table->glimpse >= 0;
}

class WorkingWriter
{
public:
    WorkingWriter(const Execution& execution, const std::vector<int>& values, WorkingStyle style)
        : m_execution(execution), m_syntax(execution.syntax()), m_style(style),
          m_span{node(values.front()).outer.first, node(values.back()).outer.last}
    {
        const auto isWhole = [&values](int expression) { return std::ranges::count(values, expression) > 0; };
        for (const Reading& reading : execution.readings) {
            if (!style.isIndex || !isWhole(reading.operand))
                offer(reading, node(reading.operand).span);
        }
        if (!style.isLoose)
            return;
        for (const Reading& reading : execution.computed) {
            // Arithmetic on vectors is written out, as that on numbers is.
            const auto* table = std::get_if<TableRef>(&reading.value);
            if (!isScalar(reading.value) && !isWhole(reading.operand) &&
                !(table && table->kind == TableRef::Kind::Vector))
                offer(reading, node(reading.operand).outer);
        }
        for (const int value : values) {
            if (isImpureCall(execution, value) && (!node(value).parts.empty() || shownReceiver(node(value))))
                m_opened[node(value).span.first] = value;
        }
    }

    WrittenWorking write()
    {
        for (int at = m_span.first; at <= m_span.last; ++at) {
            const Token& token = m_syntax.tokens[at];
            if (!std::exchange(m_touches, false) && at > m_span.first &&
                token.offset > m_syntax.tokens[at - 1].end())
                append(QStringLiteral(" "));
            const auto found = m_outermost.find(at);
            if (const auto call = m_opened.find(at); call != m_opened.end())
                open(node(call->second), at);
            else if (m_style.isLoose && token.is("function"))
                skipFunction(at);
            else if (isUpdatingSign(token))
                writeUpdatingSign(at);
            else if (found == m_outermost.end())
                append(m_execution.program->text({at, at}));
            else if (!substitute(*found->second, at))
                return std::move(m_written);
        }
        if (m_bracketsRest)
            append(QStringLiteral(")"));
        m_written.isComplete = true;
        return std::move(m_written);
    }

private:
    const Expression& node(int index) const { return m_syntax.expressions[index]; }

    /// An operand is listed after those inside it, so the outermost one is kept.
    void offer(const Reading& reading, Span span)
    {
        if (!m_span.contains(span))
            return;
        const Reading*& kept = m_outermost[span.first];
        kept = kept && kept->operand > reading.operand ? kept : &reading;
    }

    /// What a method was called on, if that has a value to show. What a list holds is of no matter to
    /// `append`.
    const Reading* shownReceiver(const Expression& call) const
    {
        const Reading* receiver =
            call.kind == Expression::Kind::MethodCall && m_syntax.wordOf(call) != "append"
                ? m_execution.reading(call.object)
                : nullptr;
        return receiver && (hasGlimpse(receiver->value) || isScalar(receiver->value)) ? receiver : nullptr;
    }

    /// Writes a call's name, or its last word if it is long, and moves `at` up to its arguments.
    void open(const Expression& call, int& at)
    {
        constexpr qsizetype longestName = 16;
        at = call.kind == Expression::Kind::MethodCall ? call.word : node(call.object).outer.last;
        if (const Reading* receiver = shownReceiver(call)) {
            appendValue(*receiver);
            append(m_execution.program->text({at - 1, at}));
            return;
        }
        const QString name = m_execution.program->text({call.span.first, at}).simplified();
        append(name.size() <= longestName || m_syntax.tokens[at].kind != Token::Kind::Name
                   ? name
                   : m_execution.program->text({at, at}));
    }

    static bool isUpdatingSign(const Token& token)
    {
        return token.kind == Token::Kind::Symbol && token.text.size() > 1 && token.text.ends_with('=') &&
               !token.isAnyOf({"==", "~=", "!=", "<=", ">=", ":="});
    }

    /// Writes the sign of Python's `x -= a + b` so that the working reads `x - (a + b)`.
    void writeUpdatingSign(int at)
    {
        const std::string_view sign = m_syntax.tokens[at].text;
        const Expression& rest = node(node(m_execution.statement->values.front()).parts.back());
        const std::string_view inner = m_syntax.wordOf(rest);
        const bool bindsFirst =
            inner == "**" || ((sign == "+=" || sign == "-=") && inner.find_first_of("*/%") == 0);
        m_bracketsRest =
            rest.outer.first == rest.span.first &&
            (rest.kind == Expression::Kind::Other || (rest.kind == Expression::Kind::Binary && !bindsFirst));
        append(asText(sign).chopped(1) + (m_bracketsRest ? " (" : ""));
        m_touches = m_bracketsRest;
    }

    void skipFunction(int& at)
    {
        append(QStringLiteral("function"));
        at = std::ranges::find_if(m_syntax.functions, [at](const Function& function) {
                 return function.parametersEnd > at;
             })->end;
    }

    void appendValue(const Reading& reading)
    {
        m_written.pieces.append({m_execution.textOf(reading.value, m_style.digits), reading.operand});
        m_written.anyRounded =
            m_written.anyRounded || m_written.pieces.last().text != m_execution.textOf(reading.value, 12);
    }

    void append(const QString& text)
    {
        if (m_written.pieces.isEmpty() || m_written.pieces.last().operand != none)
            m_written.pieces.append(Piece{});
        m_written.pieces.last().text += text;
    }

    bool followsUnaryMinus(int at) const
    {
        if (at < 2 || !m_syntax.tokens[at - 1].is("-"))
            return false;
        const Token& before = m_syntax.tokens[at - 2];
        return (before.kind == Token::Kind::Symbol || before.kind == Token::Kind::Keyword) &&
               !before.isAnyOf({")", "]", "}", "..."});
    }

    /// Writes the operand that starts at token `at`, and moves `at` to the last token that it replaced.
    bool substitute(const Reading& reading, int& at)
    {
        const Expression& operand = m_syntax.expressions[reading.operand];
        if (const Reading* callee =
                operand.kind == Expression::Kind::Call ? m_execution.reading(operand.object) : nullptr) {
            const auto* function = std::get_if<FunctionRef>(&callee->value);
            if (function && function->pureName) {
                const bool keepsName = m_execution.program->text(operand.object) == luaJitAngle &&
                                       function->pureName != luaJitAngle;
                m_written.namesLuaJitAngle = m_written.namesLuaJitAngle || keepsName;
                append(keepsName ? luaJitAngle : QString::fromLatin1(function->pureName));
                at = m_syntax.expressions[operand.object].outer.last;
                return true;
            }
        }
        const int first =
            std::exchange(at, at == operand.span.first ? operand.span.last : operand.outer.last);
        const QString source = m_execution.program->text(operand.span);
        if (isConstant(source, reading.value)) {
            append(source);
            return true;
        }
        if (m_style.isLoose && (!isScalar(reading.value) || reading.count != 1)) {
            // A table is shown by its glimpse. Anything else that is no scalar keeps its name.
            if (reading.count == 1 && hasGlimpse(reading.value))
                appendValue(reading);
            else
                append(source.simplified());
            return true;
        }
        if (!isScalar(reading.value))
            return false;
        const Value value = roundedValue(reading.value, m_style.digits);
        m_written.anyRounded = m_written.anyRounded || !valuesAgree(value, reading.value);
        const QString literal = asText(m_execution.language().literal(value, m_style.keepFloats));
        const Token& before = m_syntax.tokens[std::max(first - 1, 0)];
        const Token& after = m_syntax.tokens[at + 1];
        // Digits that touch a `..` would be read as a malformed number.
        const bool touchesDots = (before.is("..") && before.end() == m_syntax.tokens[first].offset) ||
                                 (after.is("..") && after.offset == m_syntax.tokens[at].end());
        const bool standsAlone = m_style.isLoose &&
                                 (first == m_span.first || before.isAnyOf({"(", ",", "="})) &&
                                 (at == m_span.last || after.isAnyOf({")", ",", "}"}));
        const bool bracketed = toNumber(value) && !literal.startsWith(u'(') && !standsAlone &&
                               (literal.startsWith(u'-') || followsUnaryMinus(first) || touchesDots);
        if (bracketed)
            append(QStringLiteral("("));
        m_written.pieces.append({literal, reading.operand});
        // `f()and x` needs a space once its `)` is gone.
        if (bracketed || (after.kind == Token::Kind::Keyword && after.offset == m_syntax.tokens[at].end() &&
                          at < m_span.last))
            append(bracketed ? QStringLiteral(")") : QStringLiteral(" "));
        return true;
    }

    const Execution& m_execution;
    const Syntax& m_syntax;
    WorkingStyle m_style;
    Span m_span;
    // The operands to replace, and the calls whose arguments are shown. Both are keyed by their first token.
    std::map<int, const Reading*> m_outermost;
    std::map<int, int> m_opened;
    WrittenWorking m_written;
    /// A bracket has been opened that closes at the end, and no space may follow what was written last.
    bool m_bracketsRest = false;
    bool m_touches = false;
};

} // namespace

Value roundedValue(const Value& value, int digits)
{
    const auto* number = std::get_if<double>(&value);
    return number ? Value(roundedForDisplay(*number, digits)) : value;
}

bool valuesAgree(const Value& left, const Value& right)
{
    const auto a = toNumber(left);
    const auto b = toNumber(right);
    if (!a || !b || !std::isfinite(*a) || !std::isfinite(*b))
        return sameValue(left, right);
    return std::abs(*a - *b) <= 1e-12 * std::max({1.0, std::abs(*a), std::abs(*b)});
}

std::string WrittenWorking::source() const
{
    QString text = plainText(pieces);
    return (namesLuaJitAngle ? text.replace(luaJitAngle + u'(', QStringLiteral("math.atan(")) : text)
        .toStdString();
}

WrittenWorking writeWorking(const Execution& execution, const std::vector<int>& values, WorkingStyle style)
{
    return WorkingWriter(execution, values, style).write();
}

} // namespace framewise
