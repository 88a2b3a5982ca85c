#include "core/explanation/explanation.h"

#include "core/script/syntax.h"

namespace framewise {

int Execution::line() const
{
    return isInput ? 0 : syntax().firstLine(*statement);
}

int Execution::lastLine() const
{
    return isInput ? 0 : syntax().lastLine(*statement);
}

QString Execution::source() const
{
    return program->text(statement->span);
}

QString Execution::sourceOnOneLine() const
{
    return program->textOnOneLine(statement->span);
}

QString Execution::valueText() const
{
    const std::vector<int>& values = statement->values;
    return values.empty() ? QString() : program->textOnOneLine(syntax().expressions[values[0]].outer);
}

QString Execution::targetText() const
{
    return statement->targets.size() == 1 ? program->text(statement->targets[0]) : QString();
}

bool Execution::reads(const Value& name) const
{
    return std::ranges::any_of(readings, [&](const Reading& reading) {
        return Value(std::string(syntax().wordAt(reading.operand))) == name;
    });
}

bool Execution::cameFromCall(const Reading& reading) const
{
    return syntax().expressions[reading.operand].isCall();
}

int Execution::function() const
{
    return statement->function;
}

int Execution::firstToken() const
{
    return statement->span.first;
}

bool Execution::isLoopHead() const
{
    return statement->kind == Statement::Kind::For || statement->kind == Statement::Kind::LoopCondition;
}

bool Execution::returnsOne() const
{
    return statement->kind == Statement::Kind::Return && results.size() == 1;
}

bool Execution::constructsTable() const
{
    return !statement->values.empty() &&
           syntax().expressions[statement->values[0]].kind == Expression::Kind::Table;
}

const Reading* Execution::reading(int operand) const
{
    for (const std::vector<Reading>* list : {&readings, &computed}) {
        if (const auto found = std::ranges::find(*list, operand, &Reading::operand); found != list->end())
            return &*found;
    }
    return nullptr;
}

QString Execution::textOf(const Value& value, int digits) const
{
    const auto* table = std::get_if<TableRef>(&value);
    if (!table || table->glimpse < 0)
        return language().display(value, digits);
    return glimpseText(glimpses[table->glimpse], *table, language(), digits);
}

QString glimpseText(const Glimpse& glimpse, const TableRef& table, const Language& language, int digits)
{
    if (glimpse.told)
        return *glimpse.told;
    using enum TableRef::Kind;
    std::string keys;
    QStringList values;
    QStringList fields;
    for (const auto& [key, field] : glimpse.fields) {
        keys += childText({}, key);
        values << (isScalar(field) ? language.display(field, digits) : QStringLiteral("…"));
        // The name of a dict's entry is its key in square brackets.
        const QString index = language.nameOf({std::string("d"), key}, [table](const Path&) { return table; })
                                  .mid(2)
                                  .section(u']', 0, -2);
        const bool isInOrder =
            table.isSequence() || (table.kind == Table && key == Value(Integer{values.size()}));
        fields << (isInOrder           ? values.last()
                   : table.kind == Set ? index
                   : table.kind == Dict
                       ? index + ": " + values.last()
                       : asText(childText({}, key)) + (table.kind == Table ? " = " : "=") + values.last());
    }
    const QString listed = fields.join(QStringLiteral(", "));
    if (table.isSequence())
        return table.kind == Tuple ? u'(' + listed + (fields.size() == 1 ? ",)" : ")") : u'[' + listed + u']';
    const bool isPoint = values.size() > 1 && table.kind != Dict && table.kind != Set &&
                         std::string_view("xyz").substr(0, static_cast<std::size_t>(values.size())) == keys;
    if (isPoint && table.kind == Vector)
        return (values.size() == 2 ? QStringLiteral("Vector2(%1)") : QStringLiteral("<%1>"))
            .arg(values.join(QStringLiteral(", ")));
    return isPoint                                        ? u'(' + values.join(QStringLiteral(", ")) + u')'
           : table.kind == Object || table.kind == Vector ? u'(' + listed + u')'
                                                          : u'{' + listed + u'}';
}

bool Execution::isCondition() const
{
    return statement->kind == Statement::Kind::Condition || statement->kind == Statement::Kind::LoopCondition;
}

std::optional<Value> Execution::result() const
{
    const bool assignsOne = statement->kind != Statement::Kind::For && statement->targets.size() == 1 &&
                            !statement->sharesValue && statement->values.size() == 1;
    if (failed || goesOn || !(assignsOne || isCondition()))
        return std::nullopt;
    return results.empty() ? Value() : results.front();
}

State Explanation::stateAfter(int count) const
{
    State state = start;
    for (int i = 0; i < count; ++i) {
        for (const Write& write : executions[i].writes)
            state.set(write.table, write.key, write.after);
    }
    return state;
}

std::vector<std::pair<int, Value>> Explanation::writesTo(const Path& path) const
{
    std::vector<std::pair<int, Value>> writes;
    const Path above(path.begin(), path.end() - 1);
    const Value owner = isNil(start.at(above)) ? stateAfter(size()).at(above) : start.at(above);
    for (int i = 0; i < size(); ++i) {
        for (const Write& write : executions[i].writes) {
            if (owner == Value(TableRef{write.table}) && sameValue(write.key, path.back()))
                writes.emplace_back(i + 1, write.after);
        }
    }
    return writes;
}

} // namespace framewise
