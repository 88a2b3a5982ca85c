#include "core/run/inputs.h"

#include <algorithm>

namespace framewise {

const QStringList& keyNames()
{
    static const QStringList names{"left", "right", "up", "down"};
    return names;
}

bool Inputs::isDown(QAnyStringView key, int frame) const
{
    return std::ranges::any_of(holds, [&](const Hold& hold) {
        return hold.first <= frame && frame <= hold.last && QAnyStringView(hold.key) == key;
    });
}

int Inputs::statementCount(int frame) const
{
    return static_cast<int>(std::ranges::count(statements, frame, &InputStatement::frame));
}

void Inputs::add(const InputStatement& statement)
{
    statements.insert(std::ranges::upper_bound(statements, statement.frame, {}, &InputStatement::frame),
                      statement);
}

void Inputs::press(const QString& key, int frame)
{
    if (isDown(key, frame))
        return;
    const auto open = std::ranges::find_if(
        holds, [&](const Hold& hold) { return hold.last == frame - 1 && hold.key == key; });
    if (open != holds.end())
        open->last = frame;
    else
        holds.push_back({key, frame, frame});
}

void Inputs::dropAfter(int frame)
{
    std::erase_if(statements, [frame](const InputStatement& statement) { return statement.frame > frame; });
    std::erase_if(holds, [frame](const Hold& hold) { return hold.first > frame; });
    for (Hold& hold : holds)
        hold.last = std::min(hold.last, frame);
}

std::optional<int> firstDifference(const Inputs& left, const Inputs& right)
{
    std::optional<int> first;
    const auto note = [&first](int frame) { first = std::min(frame, first.value_or(frame)); };
    const auto [a, b] = std::ranges::mismatch(left.statements, right.statements);
    if (a != left.statements.end())
        note(a->frame);
    if (b != right.statements.end())
        note(b->frame);
    // Keys can only come to differ where a hold starts or has just ended.
    const auto [c, d] = std::ranges::mismatch(left.holds, right.holds);
    for (const auto& [from, to] : {std::pair(c, left.holds.end()), std::pair(d, right.holds.end())}) {
        for (auto hold = from; hold != to; ++hold) {
            for (const int frame : {hold->first, hold->last + 1}) {
                if (left.isDown(hold->key, frame) != right.isDown(hold->key, frame))
                    note(frame);
            }
        }
    }
    return first;
}

} // namespace framewise
