#include "core/script/syntax.h"

#include <map>

namespace framewise {
namespace {

/// The uses of one name, for a global and for top-level locals.
struct NameUses {
    std::vector<int> locals;
    bool assignsGlobal = false;
    std::vector<const Expression*> inFunctions;
};

std::map<std::string_view, NameUses> usesByName(const Syntax& syntax)
{
    std::map<std::string_view, NameUses> all;
    for (int local = 0; local < std::ssize(syntax.locals); ++local) {
        if (syntax.locals[local].isVariable)
            all[syntax.locals[local].name].locals.push_back(local);
    }
    for (const Expression& use : syntax.expressions) {
        const auto uses = use.isName() ? all.find(syntax.wordOf(use)) : all.end();
        if (uses == all.end() || (use.local != none && !syntax.locals[use.local].isVariable))
            continue;
        uses->second.assignsGlobal = uses->second.assignsGlobal || (use.local == none && use.isTarget);
        if (use.function != 0)
            uses->second.inFunctions.push_back(&use);
    }
    return all;
}

} // namespace

int Syntax::topLevelLocal(std::string_view name) const
{
    return indexWhere(locals, [name](const Local& local) { return local.topLevel && local.name == name; });
}

bool Syntax::isShown(const Expression& name) const
{
    if (name.local != none)
        return locals[name.local].isVariable;
    return !hasOwnGlobals && std::ranges::none_of(locals, [&](const Local& local) {
        return local.isVariable && local.name == wordOf(name);
    });
}

void settleNames(Syntax& syntax)
{
    for (auto& [name, uses] : usesByName(syntax)) {
        if (uses.locals.size() == 1 && !uses.assignsGlobal)
            continue;
        if (!uses.assignsGlobal)
            std::erase_if(uses.inFunctions, [](const Expression* use) { return use->local == none; });
        const auto first = std::ranges::min_element(uses.inFunctions, {}, [&syntax](const Expression* use) {
            return std::pair(syntax.functions[use->function].name != "update", use->span.first);
        });
        const int shown = first == uses.inFunctions.end() ? uses.locals.back() : (*first)->local;
        for (const int local : uses.locals) {
            syntax.locals[local].isVariable = local == shown;
            syntax.locals[local].isHidden = local != shown;
            if (uses.assignsGlobal || local != uses.locals.front())
                syntax.namesakes.push_back(local);
        }
    }
}

std::vector<Assigned> assignmentsIn(const Syntax& syntax)
{
    std::vector<Assigned> all;
    for (const Statement& statement : syntax.statements) {
        if (statement.kind != Statement::Kind::Assignment && statement.kind != Statement::Kind::Local)
            continue;
        for (std::size_t i = 0; i < std::min(statement.targets.size(), statement.values.size()); ++i)
            all.push_back(
                {&syntax.expressions[statement.targets[i]], &syntax.expressions[statement.values[i]]});
    }
    for (const Expression& entry : syntax.expressions) {
        if (entry.kind == Expression::Kind::Entry && entry.word != none)
            all.push_back({&entry, &syntax.expressions[entry.parts.front()]});
    }
    return all;
}

} // namespace framewise
