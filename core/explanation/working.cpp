#include "core/explanation/working.h"

#include "core/run/formula.h"
#include "core/script/syntax.h"

#include <QObject>

#include <cmath>
#include <numbers>

namespace framewise {
namespace {

constexpr int allDigits = std::numeric_limits<double>::max_digits10;

struct Style {
    int digits = allDigits;
    /// Writes 20.0 rather than 20, which `//`, `..` and very large products can tell apart.
    bool keepFloats = false;
};

Value rounded(const Value& value, int digits)
{
    const auto* number = std::get_if<double>(&value);
    return number ? Value(roundedForDisplay(*number, digits)) : value;
}

/// True apart from the noise of binary fractions, so that 0.1 + 0.2 = 0.3.
bool agree(const Value& left, const Value& right)
{
    const auto a = toNumber(left);
    const auto b = toNumber(right);
    if (!a || !b || !std::isfinite(*a) || !std::isfinite(*b))
        return sameValue(left, right);
    return std::abs(*a - *b) <= 1e-12 * std::max({1.0, std::abs(*a), std::abs(*b)});
}

bool isConstant(const QString& text, const Value& value)
{
    return (text == u"math.pi" && value == Value(std::numbers::pi)) ||
           (text == u"math.huge" && value == Value(std::numeric_limits<double>::infinity()));
}

class WorkingWriter
{
public:
    WorkingWriter(const Execution& execution, Style style)
        : m_execution(execution), m_syntax(execution.program->syntax()), m_style(style)
    {
        // An operand is listed after those inside it, so the outermost one is kept.
        for (const Reading& reading : execution.readings) {
            const Reading*& kept = m_outermost[m_syntax.expressions[reading.operand].span.first];
            kept = kept && kept->operand > reading.operand ? kept : &reading;
        }
    }

    /// False if an operand cannot be written.
    bool write()
    {
        const Span span = valueSpan();
        for (int at = span.first; at <= span.last; ++at) {
            const Token& token = m_syntax.tokens[at];
            if (at > span.first && token.offset > m_syntax.tokens[at - 1].end())
                append(QStringLiteral(" "));
            const auto found = m_outermost.find(at);
            if (found == m_outermost.end())
                append(m_execution.program->text({at, at}));
            else if (!substitute(*found->second, at))
                return false;
        }
        return true;
    }

    std::string text() const
    {
        QString all;
        for (const Piece& piece : pieces)
            all += piece.text;
        return all.toStdString();
    }

    QList<Piece> pieces;
    bool anyRounded = false;

private:
    Span valueSpan() const { return m_syntax.expressions[m_execution.statement->values.front()].outer; }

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
                append(QString::fromLatin1(function->pureName));
                at = m_syntax.expressions[operand.object].outer.last;
                return true;
            }
        }
        const int first = std::exchange(at, operand.span.last);
        const QString source = m_execution.program->text(operand.span);
        if (isConstant(source, reading.value)) {
            append(source);
            return true;
        }
        if (!isScalar(reading.value))
            return false;
        const Value value = rounded(reading.value, m_style.digits);
        anyRounded = anyRounded || !agree(value, reading.value);
        const QString literal = QString::fromStdString(luaLiteral(value, m_style.keepFloats));
        const Token& before = m_syntax.tokens[std::max(first - 1, 0)];
        const Token& after = m_syntax.tokens[at + 1];
        // Digits that touch a `..` would be read as a malformed number.
        const bool touchesDots = (before.is("..") && before.end() == m_syntax.tokens[first].offset) ||
                                 (after.is("..") && after.offset == m_syntax.tokens[at].end());
        const bool bracketed = toNumber(value) && !literal.startsWith(u'(') &&
                               (literal.startsWith(u'-') || followsUnaryMinus(first) || touchesDots);
        if (bracketed)
            append(QStringLiteral("("));
        pieces.append({literal, reading.operand});
        // `f()and x` needs a space once its `)` is gone.
        if (bracketed || (after.kind == Token::Kind::Keyword && after.offset == m_syntax.tokens[at].end() &&
                          at < valueSpan().last))
            append(bracketed ? QStringLiteral(")") : QStringLiteral(" "));
        return true;
    }

    const Execution& m_execution;
    const Syntax& m_syntax;
    Style m_style;
    std::map<int, const Reading*> m_outermost;
};

/// The plainest style in which the working evaluates to the result. That evaluation only vets the
/// text: every number shown is one that the frame itself computed.
std::optional<Style> exactStyle(const Execution& execution, const Value& result, Calculator& calculator)
{
    const auto isCut = [](const Value& value) {
        const auto* text = std::get_if<std::string>(&value);
        return text && text->size() > limits::shownStringBytes;
    };
    if (!isScalar(result) || isCut(result) || std::ranges::any_of(execution.readings, isCut, &Reading::value))
        return std::nullopt;
    for (const bool keepFloats : {false, true}) {
        WorkingWriter writer(execution, {allDigits, keepFloats});
        const auto value = writer.write() ? calculator.evaluateConstant(writer.text()) : std::nullopt;
        if (value && sameValue(*value, result))
            return Style{allDigits, keepFloats};
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> exactWorking(const Execution& execution, Calculator& calculator)
{
    const auto result = execution.result();
    const auto style = result ? exactStyle(execution, *result, calculator) : std::nullopt;
    if (!style)
        return std::nullopt;
    WorkingWriter writer(execution, *style);
    writer.write();
    return writer.text();
}

ShownWorking shownWorking(const Execution& execution, Calculator& calculator)
{
    const std::optional<Value> result =
        execution.returnsOne() ? execution.results.front() : execution.result();
    if (!result)
        return {.result = resultText(execution)};
    const Value shownResult = rounded(*result, shownDigits);
    ShownWorking shown{.result = displayText(*result), .resultRounded = !agree(shownResult, *result)};
    const std::optional<Style> exact = exactStyle(execution, *result, calculator);
    if (!exact)
        return shown;

    // More digits are shown where fewer would mislead, as in 390 > 390 being true.
    for (const int digits : {shownDigits, 8, 12, allDigits}) {
        WorkingWriter writer(execution, {digits, exact->keepFloats});
        writer.write();
        const Value value = calculator.evaluateConstant(writer.text()).value_or(Value());
        const auto computed = toNumber(value);
        const auto actual = toNumber(*result);
        const bool close = computed && actual && std::abs(*computed - *actual) <= 0.01 * std::abs(*actual);
        if (!agree(value, *result) && !close && digits < allDigits)
            continue;
        if (std::ranges::any_of(writer.pieces, [](const Piece& piece) { return piece.operand != none; })) {
            shown.pieces = writer.pieces;
            shown.piecesRounded = writer.anyRounded;
            shown.resultRounded = !agree(value, shownResult);
        }
        break;
    }
    return shown;
}

QString resultText(const Execution& execution)
{
    if (execution.failed)
        return QObject::tr("error");
    if (execution.statement->kind == Statement::Kind::For && execution.results.empty())
        return QObject::tr("done");
    QStringList texts;
    const std::size_t targets = execution.statement->targets.size();
    for (const Value& value : execution.results) {
        if (targets == 0 || static_cast<std::size_t>(texts.size()) < targets)
            texts << displayText(value);
    }
    return texts.join(QStringLiteral(", "));
}

} // namespace framewise
