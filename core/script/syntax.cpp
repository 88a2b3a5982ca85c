#include "core/script/syntax.h"

#include <algorithm>
#include <map>

namespace framewise {
namespace {

/// The uses of one name, for a global and for top-level locals.
struct NameUses {
    std::vector<int> locals;
    bool assignsGlobal = false;
    std::vector<const Operand*> inFunctions;
};

std::map<std::string_view, NameUses> usesByName(const Syntax& syntax)
{
    std::map<std::string_view, NameUses> all;
    for (int local = 0; local < std::ssize(syntax.locals); ++local) {
        if (syntax.locals[local].isVariable)
            all[syntax.locals[local].name].locals.push_back(local);
    }
    for (const Operand& operand : syntax.operands) {
        const auto uses = operand.kind == Operand::Kind::Name ? all.find(syntax.nameOf(operand)) : all.end();
        if (uses == all.end() || (operand.local != none && !syntax.locals[operand.local].isVariable))
            continue;
        uses->second.assignsGlobal =
            uses->second.assignsGlobal || (operand.local == none && operand.isTarget);
        if (operand.function != 0)
            uses->second.inFunctions.push_back(&operand);
    }
    return all;
}

} // namespace

int Syntax::topLevelLocal(std::string_view name) const
{
    const auto found = std::ranges::find_if(
        locals, [name](const Local& local) { return local.topLevel && local.name == name; });
    return found == locals.end() ? none : static_cast<int>(found - locals.begin());
}

bool Syntax::isShown(const Operand& operand) const
{
    if (operand.local != none)
        return locals[operand.local].isVariable;
    return std::ranges::none_of(
        locals, [&](const Local& local) { return local.isVariable && local.name == nameOf(operand); });
}

bool Syntax::givesSeveral(Span expression) const
{
    return std::ranges::any_of(operands, [expression](const Operand& operand) {
        return (operand.kind == Operand::Kind::Call || operand.kind == Operand::Kind::Vararg) &&
               operand.span.first == expression.first && operand.span.last == expression.last;
    });
}

void settleNames(Syntax& syntax)
{
    for (auto& [name, uses] : usesByName(syntax)) {
        if (uses.locals.size() == 1 && !uses.assignsGlobal)
            continue;
        if (!uses.assignsGlobal)
            std::erase_if(uses.inFunctions, [](const Operand* use) { return use->local == none; });
        const auto first = std::ranges::min_element(uses.inFunctions, {}, [&syntax](const Operand* use) {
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

} // namespace framewise
