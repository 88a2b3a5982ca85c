#include "core/explanation/workingwriter.h"

#include "core/script/syntax.h"

#include <cmath>
#include <numbers>

namespace framewise {
namespace {

/// Stock Lua calls it `math.atan`, which in a LÖVE program takes one argument.
const QString luaJitAngle = QStringLiteral("math.atan2");

bool isConstant(const QString& text, const Value& value)
{
    return (text == u"math.pi" && value == Value(std::numbers::pi)) ||
           (text == u"math.huge" && value == Value(std::numeric_limits<double>::infinity()));
}

class WorkingWriter
{
public:
    WorkingWriter(const Execution& execution, const std::vector<int>& values, WorkingStyle style)
        : m_execution(execution), m_syntax(execution.program->syntax()), m_style(style),
          m_span{node(values.front()).outer.first, node(values.back()).outer.last}
    {
        const auto isWhole = [&values](int expression) {
            return std::ranges::find(values, expression) != values.end();
        };
        for (const Reading& reading : execution.readings) {
            if (!style.isIndex || !isWhole(reading.operand))
                offer(reading, node(reading.operand).span);
        }
        if (!style.isLoose)
            return;
        for (const Reading& reading : execution.computed) {
            if (!isScalar(reading.value) && !isWhole(reading.operand))
                offer(reading, node(reading.operand).outer);
        }
        for (const int value : values) {
            if (isImpureCall(execution, value) && (!node(value).parts.empty() || shownReceiver(node(value))))
                m_opened[node(value).span.first] = value;
        }
    }

    /// False if an operand cannot be written.
    bool write()
    {
        const Span span = m_span;
        for (int at = span.first; at <= span.last; ++at) {
            const Token& token = m_syntax.tokens[at];
            if (at > span.first && token.offset > m_syntax.tokens[at - 1].end())
                append(QStringLiteral(" "));
            const auto found = m_outermost.find(at);
            if (const auto call = m_opened.find(at); call != m_opened.end())
                open(node(call->second), at);
            else if (m_style.isLoose && token.is("function"))
                skipFunction(at);
            else if (found == m_outermost.end())
                append(m_execution.program->text({at, at}));
            else if (!substitute(*found->second, at))
                return false;
        }
        return true;
    }

    QList<Piece> pieces;
    bool anyRounded = false;

private:
    const Expression& node(int index) const { return m_syntax.expressions[index]; }

    /// An operand is listed after those inside it, so the outermost one is kept.
    void offer(const Reading& reading, Span span)
    {
        if (span.first < m_span.first || span.last > m_span.last)
            return;
        const Reading*& kept = m_outermost[span.first];
        kept = kept && kept->operand > reading.operand ? kept : &reading;
    }

    /// What a method was called on, if that has a value to show.
    const Reading* shownReceiver(const Expression& call) const
    {
        const Reading* receiver =
            call.kind == Expression::Kind::MethodCall ? m_execution.reading(call.object) : nullptr;
        const auto* table = receiver ? std::get_if<TableRef>(&receiver->value) : nullptr;
        return receiver && (table ? table->glimpse >= 0 : isScalar(receiver->value)) ? receiver : nullptr;
    }

    /// Writes a call's name, or its last word if it is long, and moves `at` up to its arguments.
    void open(const Expression& call, int& at)
    {
        constexpr qsizetype longestName = 16;
        at = call.kind == Expression::Kind::MethodCall ? call.word : node(call.object).outer.last;
        if (const Reading* receiver = shownReceiver(call)) {
            appendValue(*receiver);
            append(u':' + m_execution.program->text({at, at}));
            return;
        }
        const QString name = m_execution.program->text({call.span.first, at}).simplified();
        append(name.size() <= longestName || m_syntax.tokens[at].kind != Token::Kind::Name
                   ? name
                   : m_execution.program->text({at, at}));
    }

    void skipFunction(int& at)
    {
        append(QStringLiteral("function"));
        at = std::ranges::find_if(m_syntax.functions, [at](const Function& function) {
                 return function.parametersEnd > at;
             })->end;
    }

    /// A table by its glimpse. Anything else that is no scalar keeps its name.
    void substituteObject(const Reading& reading, const QString& source)
    {
        const auto* table = std::get_if<TableRef>(&reading.value);
        if (table && table->glimpse >= 0)
            appendValue(reading);
        else
            append(source.simplified());
    }

    void appendValue(const Reading& reading)
    {
        pieces.append({m_execution.textOf(reading.value, m_style.digits), reading.operand});
        anyRounded = anyRounded || pieces.last().text != m_execution.textOf(reading.value, 12);
    }

    void append(const QString& text)
    {
        if (pieces.isEmpty() || pieces.last().operand != none)
            pieces.append(Piece{});
        pieces.last().text += text;
    }

    bool followsUnaryMinus(int at) const
    {
        if (at < 2 || !m_syntax.tokens[at - 1].is("-"))
            return false;
        const Token& before = m_syntax.tokens[at - 2];
        const bool endsValue = (before.kind != Token::Kind::Symbol && before.kind != Token::Kind::Keyword) ||
                               before.is(")") || before.is("]") || before.is("}") || before.is("...");
        return !endsValue;
    }

    /// Writes the operand that starts at token `at`, and moves `at` to the last token that it replaced.
    bool substitute(const Reading& reading, int& at)
    {
        const Expression& operand = m_syntax.expressions[reading.operand];
        if (const Reading* callee =
                operand.kind == Expression::Kind::Call ? m_execution.reading(operand.object) : nullptr) {
            const auto* function = std::get_if<FunctionRef>(&callee->value);
            if (function && function->pureName) {
                const bool keepsName = m_execution.program->text(operand.object) == luaJitAngle;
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
            substituteObject(reading.count == 1 ? reading : Reading(), source);
            return true;
        }
        if (!isScalar(reading.value))
            return false;
        const Value value = roundedValue(reading.value, m_style.digits);
        anyRounded = anyRounded || !valuesAgree(value, reading.value);
        const QString literal = QString::fromStdString(luaLiteral(value, m_style.keepFloats));
        const Token& before = m_syntax.tokens[std::max(first - 1, 0)];
        const Token& after = m_syntax.tokens[at + 1];
        // Digits that touch a `..` would be read as a malformed number.
        const bool touchesDots = (before.is("..") && before.end() == m_syntax.tokens[first].offset) ||
                                 (after.is("..") && after.offset == m_syntax.tokens[at].end());
        const auto isAny = [](const Token& token, std::initializer_list<std::string_view> signs) {
            return std::ranges::any_of(signs, [&token](std::string_view sign) { return token.is(sign); });
        };
        const bool standsAlone = m_style.isLoose &&
                                 (first == m_span.first || isAny(before, {"(", ",", "="})) &&
                                 (at == m_span.last || isAny(after, {")", ",", "}"}));
        const bool bracketed = toNumber(value) && !literal.startsWith(u'(') && !standsAlone &&
                               (literal.startsWith(u'-') || followsUnaryMinus(first) || touchesDots);
        if (bracketed)
            append(QStringLiteral("("));
        pieces.append({literal, reading.operand});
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
    // By their first token.
    std::map<int, const Reading*> m_outermost;
    std::map<int, int> m_opened;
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

std::string WrittenWorking::lua() const
{
    return plainText(pieces).replace(luaJitAngle + u'(', QStringLiteral("math.atan(")).toStdString();
}

WrittenWorking writeWorking(const Execution& execution, const std::vector<int>& values, WorkingStyle style)
{
    WorkingWriter writer(execution, values, style);
    const bool isComplete = writer.write();
    return {std::move(writer.pieces), writer.anyRounded, isComplete};
}

} // namespace framewise
