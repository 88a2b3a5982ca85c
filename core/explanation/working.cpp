#include "core/explanation/working.h"

#include "core/run/formula.h"
#include "core/script/syntax.h"

#include <QObject>

#include <cmath>
#include <numbers>

namespace framewise {
namespace {

constexpr int allDigits = std::numeric_limits<double>::max_digits10;

/// Stock Lua calls it `math.atan`, which in a LÖVE program takes one argument.
const QString luaJitAngle = QStringLiteral("math.atan2");

struct Style {
    int digits = allDigits;
    /// Writes 20.0 rather than 20, which `//`, `..` and very large products can tell apart.
    bool keepFloats = false;
    /// Tables are shown, and a call that is a whole value shows its arguments instead of its result.
    bool isLoose = false;
    /// What is written stands in square brackets, and so was read as a whole too.
    bool isIndex = false;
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
    /// For a row of expressions, from the first to the last.
    WorkingWriter(const Execution& execution, const std::vector<int>& values, Style style)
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
            if (isImpureCall(execution, value) && !node(value).parts.empty())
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

    std::string text() const
    {
        QString all;
        for (const Piece& piece : pieces)
            all += piece.text;
        return all.replace(luaJitAngle + u'(', QStringLiteral("math.atan(")).toStdString();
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

    /// Writes a call's name, or its last word if it is long, and moves `at` up to its arguments.
    void open(const Expression& call, int& at)
    {
        constexpr qsizetype longestName = 16;
        at = call.kind == Expression::Kind::MethodCall ? call.word : node(call.object).outer.last;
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
        if (!table || table->glimpse < 0) {
            append(source.simplified());
            return;
        }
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
        const Value value = rounded(reading.value, m_style.digits);
        anyRounded = anyRounded || !agree(value, reading.value);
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
    Style m_style;
    Span m_span;
    // By their first token.
    std::map<int, const Reading*> m_outermost;
    std::map<int, int> m_opened;
};

/// The plainest style in which the working evaluates to the result. That evaluation only vets the
/// text: every number shown is one that the frame itself computed.
std::optional<Style> exactStyle(const Execution& execution, const Worked& worked, Calculator& calculator)
{
    const Value& result = worked.result;
    const auto isCut = [](const Value& value) {
        const auto* text = std::get_if<std::string>(&value);
        return text && text->size() > limits::shownStringBytes;
    };
    if (!isScalar(result) || isCut(result) || std::ranges::any_of(execution.readings, isCut, &Reading::value))
        return std::nullopt;
    for (const bool keepFloats : {false, true}) {
        WorkingWriter writer(execution, {worked.expression}, {allDigits, keepFloats});
        const auto value = writer.write() ? calculator.evaluateConstant(writer.text()) : std::nullopt;
        if (value && sameValue(*value, result))
            return Style{allDigits, keepFloats};
    }
    return std::nullopt;
}

/// For a statement that does not come to one scalar, or that gets it from a call.
ShownWorking shownLoosely(const Execution& execution)
{
    const Statement& statement = *execution.statement;
    const Syntax& syntax = execution.program->syntax();
    ShownWorking shown{.result = resultText(execution)};
    shown.pieces = looseWorking(execution, shownDigits, &shown.piecesRounded);
    std::vector<Value> results = execution.results;
    if (statement.call != none && !execution.failed) {
        const std::vector<int>& arguments = syntax.expressions[statement.call].parts;
        QStringList texts;
        for (const int argument : arguments) {
            const std::optional<Value> value = recordedValue(execution, argument);
            texts << (value ? execution.textOf(*value) : QStringLiteral("…"));
            results.push_back(value.value_or(Value()));
        }
        if (std::ranges::any_of(
                arguments, [&syntax](int argument) { return syntax.expressions[argument].isOperation(); }))
            shown.result = texts.join(QStringLiteral(", "));
    }
    shown.resultRounded =
        shown.piecesRounded || std::ranges::any_of(results, [&execution](const Value& value) {
            return execution.textOf(value) != execution.textOf(value, 12);
        });
    if (statement.kind != Statement::Kind::For && statement.values.size() == 1 && results.size() == 1 &&
        execution.reading(statement.values[0]) &&
        (syntax.expressions[statement.values[0]].isOperation() ||
         isImpureCall(execution, statement.values[0])))
        shown.resultOperand = statement.values[0];
    return shown;
}

} // namespace

std::optional<std::string> exactWorking(const Execution& execution, const Worked& value,
                                        Calculator& calculator)
{
    if (value.expression == none)
        return isScalar(value.result) ? std::optional(luaLiteral(value.result)) : std::nullopt;
    const auto style = exactStyle(execution, value, calculator);
    if (!style)
        return std::nullopt;
    WorkingWriter writer(execution, {value.expression}, *style);
    writer.write();
    return writer.text();
}

std::optional<std::string> exactWorking(const Execution& execution, Calculator& calculator)
{
    const auto result = execution.result();
    return result ? exactWorking(execution, {execution.statement->values.front(), *result}, calculator)
                  : std::nullopt;
}

QList<Piece> looseWorking(const Execution& execution, int digits, bool* anyRounded)
{
    const Statement& statement = *execution.statement;
    const std::vector<int> values = statement.call == none ? statement.values : std::vector{statement.call};
    const bool isPlainLoop =
        statement.kind == Statement::Kind::For && std::ranges::none_of(values, [&execution](int value) {
            return execution.program->syntax().expressions[value].isOperation();
        });
    if (values.empty() || execution.failed || isPlainLoop)
        return {};
    WorkingWriter writer(execution, values, {.digits = digits, .isLoose = true});
    writer.write();
    if (anyRounded)
        *anyRounded = writer.anyRounded;
    const bool readsAny =
        std::ranges::any_of(writer.pieces, [](const Piece& piece) { return piece.operand != none; });
    const bool isBareCall =
        statement.call != none && execution.program->syntax().expressions[statement.call].parts.empty();
    return readsAny && !isBareCall ? writer.pieces : QList<Piece>();
}

ShownWorking shownWorking(const Execution& execution, Calculator& calculator)
{
    const std::vector<int>& values = execution.statement->values;
    const std::optional<Value> result =
        execution.returnsOne() && values.size() == 1 ? execution.results.front() : execution.result();
    if (!result || !isScalar(*result) ||
        (isImpureCall(execution, values[0]) && !looseWorking(execution, shownDigits).isEmpty()))
        return shownLoosely(execution);
    const Value shownResult = rounded(*result, shownDigits);
    ShownWorking shown{.result = displayText(*result), .resultRounded = !agree(shownResult, *result)};
    const std::optional<Style> exact = exactStyle(execution, {values[0], *result}, calculator);
    if (!exact) {
        // It read a table, or a LÖVE program's arithmetic is not stock Lua's. The numbers are still those
        // read.
        constexpr int digitsThatDecide = 14;
        shown.pieces =
            looseWorking(execution, toNumber(*result) ? shownDigits : digitsThatDecide, &shown.piecesRounded);
        shown.resultRounded = shown.resultRounded || (shown.piecesRounded && toNumber(*result));
        return shown;
    }

    // More digits are shown where fewer would mislead, as in 390 > 390 being true.
    for (const int digits : {shownDigits, 8, 12, allDigits}) {
        WorkingWriter writer(execution, {values[0]}, {digits, exact->keepFloats});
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

QStringList indexWorkings(const Execution& execution)
{
    const Syntax& syntax = execution.program->syntax();
    QStringList lines;
    for (const Reading& reading : execution.readings) {
        const Expression& index = syntax.expressions[reading.operand];
        if ((!index.isOperation() && !index.isCall()) || !isScalar(reading.value) || index.outer.first == 0 ||
            !syntax.tokens[index.outer.first - 1].is("[") || !syntax.tokens[index.outer.last + 1].is("]"))
            continue;
        WorkingWriter writer(execution, {reading.operand},
                             {.digits = shownDigits, .isLoose = true, .isIndex = true});
        writer.write();
        QString working = QString::fromUtf8(writer.anyRounded ? " ≈ " : " = ");
        for (const Piece& piece : writer.pieces)
            working += piece.text;
        lines << execution.program->textOnOneLine(index.outer) + working +
                     (writer.anyRounded ? " → " : " = ") + displayText(reading.value);
    }
    lines.removeDuplicates();
    return lines;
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
            texts << execution.textOf(value);
    }
    return texts.join(QStringLiteral(", "));
}

} // namespace framewise
