#include "core/run/diagnosis.h"

#include "core/run/host/library.h"
#include "core/run/machine.h"
#include "core/script/runtimeadvice.h"
#include "core/script/syntax.h"

#include <QRegularExpression>

namespace framewise {

Problem diagnose(Machine& machine, const Problem& problem)
{
    const Syntax& syntax = machine.program()->syntax();
    const auto asText = [](std::string_view name) { return QString::fromStdString(std::string(name)); };

    QStringList known;
    const State state = machine.variables().state();
    for (std::size_t table = 0; table < std::min<std::size_t>(state.tables.size(), 100); ++table) {
        for (const State::Entry& entry : state.tables[table]) {
            if (const auto* name = std::get_if<std::string>(&entry.key))
                known << (table == 0 ? asText(*name) : u'.' + asText(*name));
        }
    }
    // A global that has no value may have been meant for a local that is declared further down.
    static const QRegularExpression missingGlobal(QStringLiteral(R"(a nil value \(global '(\w+)'\))"));
    const QString missing = missingGlobal.match(problem.message).captured(1);
    if (const int local = syntax.topLevelLocal(missing.toStdString());
        local != none && syntax.locals[local].line > problem.line)
        return {
            problem.line,
            phrase(
                QObject::tr(
                    "“%1” has no value here, because “local %1” comes later, on line %2. Move that line up."),
                missing, syntax.locals[local].line)};
    const auto isIn = [&problem](const Token& token) { return token.line == problem.line && token.is("in"); };
    if (problem.message.startsWith(u"attempt to call a table value") &&
        std::ranges::any_of(syntax.tokens, isIn))
        return {problem.line,
                QObject::tr("To go through a table, write “for _, v in ipairs(t) do”, or use pairs.")};
    for (const Local& local : syntax.locals)
        known << asText(local.name);
    known << libraryNames() << Host::names();

    // Lua names the variable in `a + b` but not in `a > b` or `math.abs(a)`.
    if (problem.message.contains(u"nil") && !problem.message.contains(u"a nil value (")) {
        for (const Expression& expression : syntax.expressions) {
            const Token& token = syntax.tokens[expression.span.first];
            if (expression.kind == Expression::Kind::Name && expression.local == none &&
                !expression.isTarget && token.line == problem.line && !known.contains(asText(token.text)))
                return adviseOnRuntime(
                    {problem.line,
                     QStringLiteral("attempt to use a nil value (global '%1')").arg(asText(token.text))},
                    known);
        }
    }
    return adviseOnRuntime(problem, known);
}

} // namespace framewise
