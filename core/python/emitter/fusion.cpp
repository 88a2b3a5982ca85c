// Writes arithmetic on VPython's vectors as one call of `workOutFused`, which makes no vector but the last.
//
// Its operands are read in a way that runs none of the program's code. If they are not what it expects, it
// gives nil, and the expression is worked out again in the ordinary way.
#include "core/python/emitter/writer.h"

#include <cmath>

namespace framewise::python {
namespace {

/// The step for one of `fusedSteps`, or 0.
char letterOf(std::string_view name, std::size_t vectors)
{
    const auto* step = std::ranges::find(fusedSteps, name, &FusedStep::name);
    return step != fusedSteps.end() && step->vectors == vectors ? step->letter : '\0';
}

} // namespace

/// True for a constant, a name, or an attribute or item of such a value.
bool Writer::isQuiet(int index) const
{
    const Expression& expression = node(index);
    if (expression.kind == Is::Constant)
        return m_tree.tokens[expression.word].kind == Token::Kind::Number;
    if (expression.isName())
        return expression.local == none ? !isOuterLocal(index) : !m_tree.bindings[expression.local].isMember;
    if (expression.kind != Is::Field || !isQuiet(expression.object))
        return false;
    const int key = expression.key;
    return key == none || (!mayBeFraction(key) && (isQuiet(key) || isNeighbour(key)));
}

/// True for an index such as `i + 1`.
bool Writer::isNeighbour(int index) const
{
    const Expression& sum = node(index);
    return sum.kind == Is::Binary && (m_tree.wordOf(sum) == "+" || m_tree.wordOf(sum) == "-") &&
           node(sum.parts[0]).isName() && isQuiet(sum.parts[0]) && isWholeLiteral(sum.parts[1]);
}

/// The atom is nil or false where the value is not simply there.
Writer::Atom Writer::quietly(int index)
{
    const Expression& expression = node(index);
    if (expression.isName() && expression.local != none)
        return localAtom(expression.local);
    if (expression.isName() && m_ownGlobals.contains(m_tree.nameOf(index)))
        return "_G[" + quoted(attributeKey(m_tree.nameOf(index))) + ']';
    if (expression.isName() || expression.kind == Is::Constant)
        return value(index);
    if (expression.kind == Is::Binary) {
        const Atom start = quietly(expression.parts[0]);
        return start + " and " + start + std::string(m_tree.wordOf(expression)) + value(expression.parts[1]);
    }
    Atom result = temporary();
    const Temporaries taken(m_temporaries);
    put(result, "=", quietly(expression.object), ";");
    const Atom item = expression.key != none ? result + '[' + quietly(expression.key) + ']'
                                             : '(' + result + '[' + std::to_string(guardedKey) + "] or " +
                                                   result + ")[" + keyOf(index) + ']';
    put("if ", result, " then ", result, "=", item, " end");
    return result;
}

/// Adds an expression's steps, in the order that they are done. False if one cannot be fused.
bool Writer::addSteps(int index, Fusion& fusion) const
{
    const Expression& expression = node(index);
    const auto addAll = [&](const std::vector<int>& parts, char step, int callee = none) {
        if (step == 0 || !std::ranges::all_of(parts, [&](int part) { return addSteps(part, fusion); }))
            return false;
        if (callee != none) {
            fusion.operands.push_back(callee);
            fusion.steps += step == 'v' ? "" : "f";
        }
        fusion.steps += step;
        return true;
    };
    const std::string_view word = expression.word == none ? "" : m_tree.wordOf(expression);
    const bool isOperand = index == fusion.known;
    if (!isOperand && expression.kind == Is::Field && expression.key == none &&
        m_vectors.contains(expression.object)) {
        fusion.pays = true;
        return word != "norm" &&
               addAll({expression.object},
                      word == "x" || word == "y" || word == "z" ? word[0] : letterOf(word, 1));
    }
    if (expression.kind == Is::Constant && isQuiet(index)) {
        bool isDecimal = false;
        const double number = QByteArrayView(word).toDouble(&isDecimal);
        if (isDecimal && std::isfinite(number)) {
            fusion.steps += isWholeLiteral(index) ? 'w' : 'k';
            fusion.steps.append(reinterpret_cast<const char*>(&number), sizeof number);
            ++fusion.constants;
            return true;
        }
    }
    if (isOperand || isQuiet(index)) {
        fusion.operands.push_back(index);
        fusion.steps += m_vectors.contains(index) ? 'o' : isNeverWhole(index) ? 'r' : 'n';
        return true;
    }
    if (expression.kind == Is::MethodCall) {
        fusion.pays = true;
        std::vector<int> parts = expression.parts;
        parts.insert(parts.begin(), expression.object);
        return (word == "norm" || parts.size() == 2) && addAll(parts, letterOf(word, parts.size()));
    }
    if (expression.kind == Is::Call && node(expression.object).isName() && isQuiet(expression.object)) {
        fusion.pays = true;
        const std::string_view name = m_tree.nameOf(expression.object);
        const bool constructs = (name == "vector" || name == "vec") && expression.parts.size() == 3;
        return addAll(expression.parts, constructs ? 'v' : letterOf(name, expression.parts.size()),
                      expression.object);
    }
    fusion.pays = fusion.pays || m_vectors.contains(index);
    if (expression.kind == Is::Unary)
        return word == "-" && addAll(expression.parts, '~');
    const std::string_view sign = word.substr(0, word.find('='));
    return expression.kind == Is::Binary && m_tree.formOf(index) == Form::Plain &&
           (sign == "**" || (sign.size() == 1 && sign.find_first_of("+-*/") == 0)) &&
           addAll(expression.parts, sign == "**" ? '^' : sign[0]);
}

void Writer::fuseOr(int index, const Atom& result, const Step& ordinary, int known, const Atom& itsValue)
{
    const Span span = node(index).span;
    Fusion fusion{.known = known};
    if (!m_tree.framework->hasScene || m_mode == Mode::Probed || m_isUnfused ||
        m_tree.tokens[span.first].line != m_tree.tokens[span.last].line || !addSteps(index, fusion) ||
        !fusion.pays || fusion.operands.size() + fusion.constants > mostFusedOperands)
        return ordinary();
    {
        const Temporaries taken(m_temporaries);
        Atoms arguments{quoted(fusion.steps)};
        for (const int operand : fusion.operands)
            arguments.push_back(operand == known ? itsValue : quietly(operand));
        put(result, "=", call("fused", arguments), " if not ", result, " then");
    }
    const QScopedValueRollback isUnfused(m_isUnfused, true);
    ordinary();
    put("end");
}

} // namespace framewise::python
