// Guesses which of a VPython program's operations are on vectors. A wrong guess only costs time.
#include "core/python/emitter/writer.h"

namespace framewise::python {

/// A list has the name of its items, and all attributes that are spelt alike have one name.
std::string Writer::holderOf(int index) const
{
    while (node(index).kind == Is::Call || (node(index).kind == Is::Field && node(index).key != none))
        index = node(index).object;
    if (node(index).isName())
        return variableOf(index);
    return node(index).word == none ? "" : '.' + std::string(m_tree.wordAt(index));
}

bool Writer::mayBeVector(int index) const
{
    const Expression& expression = node(index);
    if (expression.isOperation()) {
        const std::string_view sign = m_tree.wordOf(expression);
        return m_tree.formOf(index) == Form::Plain && sign.find_first_of("+-*/") == 0 &&
               (sign.size() == 1 || sign[1] == '=') &&
               std::ranges::any_of(expression.parts, [this](int part) { return m_vectors.contains(part); });
    }
    if (expression.kind == Is::Entry || m_tree.formOf(index) == Form::List)
        return !expression.parts.empty() && m_vectors.contains(expression.parts[0]);
    return m_vectorHolders.contains(holderOf(index));
}

void Writer::findVectors()
{
    m_vectorHolders = {".pos", ".axis"};
    for (const std::string maker : {"vector", "vec", "norm", "hat", "cross", "proj", "rotate"})
        m_vectorHolders.insert({maker, '.' + maker});
    // Each pair is what is given a value, and that value.
    std::vector<std::pair<int, int>> flows;
    const auto addLoop = [&](int pattern, int iterable) {
        const Walk walk = walkOf(pattern, iterable, [] { return Atom(); });
        for (std::ptrdiff_t place = 1; place <= std::ssize(walk.iterables); ++place)
            flows.emplace_back(*(walk.targets.end() - place), *(walk.iterables.end() - place));
    };
    for (const Action& action : m_tree.actions) {
        if (action.act == Act::For)
            addLoop(action.patterns[0], action.value);
        else if ((action.act == Act::Assign || action.act == Act::Update) && action.value != none)
            flows.emplace_back(action.patterns[0], action.value);
    }
    for (int index = 0; index < std::ssize(m_tree.expressions); ++index) {
        const Expression& one = node(index);
        if (m_tree.formOf(index) == Form::Clause)
            addLoop(one.parts[0], one.parts[1]);
        else if (one.kind == Is::Entry && one.word != none)
            flows.emplace_back(index, index);
        else if (one.kind == Is::MethodCall && m_tree.wordOf(one) == "append" && one.parts.size() == 1)
            flows.emplace_back(one.object, one.parts[0]);
    }
    constexpr int rounds = 5;
    for (int round = 0; round < rounds; ++round) {
        for (int index = 0; index < std::ssize(m_tree.expressions); ++index) {
            if (mayBeVector(index))
                m_vectors.insert(index);
        }
        for (const auto& [holder, given] : flows) {
            if (m_vectors.contains(given) && !holderOf(holder).empty())
                m_vectorHolders.insert(holderOf(holder));
        }
    }
}

} // namespace framewise::python
