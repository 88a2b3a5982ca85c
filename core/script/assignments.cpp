#include "core/script/assignments.h"

#include <algorithm>

namespace framewise {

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
