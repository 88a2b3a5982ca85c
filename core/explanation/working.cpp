#include "core/explanation/working.h"

#include "core/explanation/workingwriter.h"
#include "core/run/formula.h"
#include "core/script/syntax.h"

#include <QSet>

namespace framewise {
namespace {

bool hasOperand(const QList<Piece>& pieces)
{
    return std::ranges::any_of(pieces, [](const Piece& piece) { return piece.operand != none; });
}

/// The plainest style in which the working evaluates to the result. That evaluation only vets the
/// text: every number shown is one that the frame itself computed.
std::optional<WorkingStyle> exactStyle(const Execution& execution, const Worked& worked,
                                       Calculator& calculator)
{
    const Value& result = worked.result;
    const auto isCut = [](const Value& value) {
        const auto* text = std::get_if<std::string>(&value);
        return text && text->size() > limits::shownStringBytes;
    };
    if (!isScalar(result) || isCut(result) || std::ranges::any_of(execution.readings, isCut, &Reading::value))
        return std::nullopt;
    for (const bool keepFloats : {false, true}) {
        const WrittenWorking written = writeWorking(execution, {worked.expression}, {allDigits, keepFloats});
        const auto value = written.isComplete
                               ? calculator.evaluateConstant(written.source(), execution.language())
                               : std::nullopt;
        if (value && sameValue(*value, result))
            return WorkingStyle{allDigits, keepFloats};
    }
    return std::nullopt;
}

/// For a statement that does not come to one scalar, or that gets it from a call.
ShownWorking shownLoosely(const Execution& execution)
{
    const Statement& statement = *execution.statement;
    const Syntax& syntax = execution.syntax();
    ShownWorking shown{.result = resultText(execution)};
    shown.pieces = looseWorking(execution, shownDigits, &shown.piecesRounded);
    std::vector<Value> results = execution.results;
    if (statement.call != none && !execution.failed) {
        const std::vector<int>& arguments = syntax.expressions[statement.call].parts;
        QStringList texts;
        for (const int argument : arguments) {
            // A Python keyword is an entry round its value.
            const Expression& given = syntax.expressions[argument];
            const std::optional<Value> value =
                recordedValue(execution, given.kind == Expression::Kind::Entry ? given.parts[0] : argument);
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
        return isScalar(value.result) ? std::optional(execution.language().literal(value.result))
                                      : std::nullopt;
    const auto style = exactStyle(execution, value, calculator);
    if (!style)
        return std::nullopt;
    return writeWorking(execution, {value.expression}, *style).source();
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
            return execution.syntax().expressions[value].isOperation();
        });
    if (values.empty() || execution.failed || isPlainLoop)
        return {};
    const WrittenWorking written = writeWorking(execution, values, {.digits = digits, .isLoose = true});
    if (anyRounded)
        *anyRounded = written.anyRounded;
    return hasOperand(written.pieces) ? written.pieces : QList<Piece>();
}

ShownWorking shownWorking(const Execution& execution, Calculator& calculator)
{
    const std::vector<int>& values = execution.statement->values;
    const std::optional<Value> result =
        execution.returnsOne() && values.size() == 1 ? execution.results.front() : execution.result();
    if (!result || !isScalar(*result) ||
        (isImpureCall(execution, values[0]) && !looseWorking(execution, shownDigits).isEmpty()))
        return shownLoosely(execution);
    const Value shownResult = roundedValue(*result, shownDigits);
    ShownWorking shown{.result = execution.textOf(*result),
                       .resultRounded = !valuesAgree(shownResult, *result)};
    const std::optional<WorkingStyle> exact = exactStyle(execution, {values[0], *result}, calculator);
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
        const WrittenWorking written = writeWorking(execution, {values[0]}, {digits, exact->keepFloats});
        const Value value =
            calculator.evaluateConstant(written.source(), execution.language()).value_or(Value());
        const auto computed = toNumber(value);
        const auto actual = toNumber(*result);
        const bool close = computed && actual && std::abs(*computed - *actual) <= 0.01 * std::abs(*actual);
        if (!valuesAgree(value, *result) && !close && digits < allDigits)
            continue;
        if (hasOperand(written.pieces)) {
            shown.pieces = written.pieces;
            shown.piecesRounded = written.anyRounded;
            shown.resultRounded = !valuesAgree(value, shownResult);
        }
        break;
    }
    return shown;
}

QList<QList<Piece>> indexWorkings(const Execution& execution)
{
    const Syntax& syntax = execution.syntax();
    QList<QList<Piece>> lines;
    QSet<QString> seen;
    for (const Reading& reading : execution.readings) {
        const Expression& index = syntax.expressions[reading.operand];
        const Expression& bare =
            index.kind == Expression::Kind::Unary ? syntax.expressions[index.parts[0]] : index;
        if (bare.kind == Expression::Kind::Constant || !isScalar(reading.value) || index.outer.first == 0 ||
            !syntax.tokens[index.outer.first - 1].is("[") || !syntax.tokens[index.outer.last + 1].is("]"))
            continue;
        QList<Piece> line{{execution.program->textOnOneLine(index.outer)}};
        const WrittenWorking written =
            index.isOperation() || index.isCall()
                ? writeWorking(execution, {reading.operand},
                               {.digits = shownDigits, .isLoose = true, .isIndex = true})
                : WrittenWorking();
        if (hasOperand(written.pieces))
            line << Piece{QString::fromUtf8(written.anyRounded ? " ≈ " : " = ")} << written.pieces;
        // A rounded index would hide why it picks nothing.
        const bool hasOrigin =
            !index.isOperation() && (!index.isCall() || isImpureCall(execution, reading.operand));
        line << Piece{QString::fromUtf8(written.anyRounded ? " → " : " = ")}
             << Piece{execution.textOf(reading.value, allDigits), hasOrigin ? reading.operand : none};
        if (const QString text = plainText(line); !seen.contains(text)) {
            seen << text;
            lines << line;
        }
    }
    return lines;
}

QString plainText(const QList<Piece>& pieces)
{
    QString text;
    for (const Piece& piece : pieces)
        text += piece.text;
    return text;
}

QString resultText(const Execution& execution)
{
    if (execution.failed)
        return QObject::tr("error");
    if (execution.goesOn)
        return QObject::tr("goes on");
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
