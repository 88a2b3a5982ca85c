#include "core/run/diagnosis.h"

#include "core/run/library.h"
#include "core/run/machine.h"
#include "core/script/advice.h"

namespace framewise {

QString diagnose(Machine& machine, const Problem& problem)
{
    const Syntax& syntax = machine.program()->syntax();
    const auto asText = [](std::string_view name) { return QString::fromStdString(std::string(name)); };

    QStringList known;
    const State state = machine.state();
    for (std::size_t table = 0; table < std::min<std::size_t>(state.tables.size(), 100); ++table) {
        for (const State::Entry& entry : state.tables[table]) {
            if (const auto* name = std::get_if<std::string>(&entry.key))
                known << (table == 0 ? asText(*name) : u'.' + asText(*name));
        }
    }
    for (const Local& local : syntax.locals)
        known << asText(local.name);
    known << libraryNames() << QStringList{"key", "event", "print"};

    // Lua names the variable in `a + b` but not in `a > b` or `math.abs(a)`.
    if (problem.message.contains(u"nil") && !problem.message.contains(u"a nil value (")) {
        for (const Operand& operand : syntax.operands) {
            const Token& token = syntax.tokens[operand.span.first];
            if (operand.kind == Operand::Kind::Name && operand.local == none && !operand.isTarget &&
                token.line == problem.line && !known.contains(asText(token.text)))
                return adviseOnRuntime(
                    QStringLiteral("attempt to use a nil value (global '%1')").arg(asText(token.text)),
                    known);
        }
    }
    return adviseOnRuntime(problem.message, known);
}

} // namespace framewise
