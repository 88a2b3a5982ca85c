#include "core/explanation/causes.h"

#include "core/explanation/placement.h"
#include "core/explanation/working.h"
#include "core/script/syntax.h"

namespace framewise {
namespace {

class CauseLister
{
public:
    CauseLister(const Explanation& explanation, int statement)
        : m_explanation(explanation), m_statement(statement),
          m_execution(explanation.executions[statement - 1]), m_syntax(m_execution.syntax())
    {
    }

    QList<Cause> list(Calculator& calculator)
    {
        const ShownWorking shown = shownWorking(m_execution, calculator);
        addOperands(shown.pieces + QList<Piece>{{shown.result, shown.resultOperand}});
        for (const QList<Piece>& index : indexWorkings(m_execution))
            addOperands(index);
        if (m_execution.statement->kind == Statement::Kind::For)
            addLoop();
        for (const Reading& reading : m_execution.readings) {
            addHolder(reading.operand);
            if (isMeasured(reading))
                addSize(reading);
        }
        if (const int drawer = canvasDrawerOf(m_explanation, m_statement))
            add({QObject::tr("Where is its canvas drawn?"), Origin{{m_explanation.frame, drawer}}});
        if (isInClosure())
            add({QObject::tr("Where was this function made?"),
                 originOfFunction(m_explanation, m_explanation.calls[m_execution.call].closure)});
        return m_causes;
    }

private:
    const Expression& node(int index) const { return m_syntax.expressions[index]; }
    QString nameOf(int expression) const { return m_execution.program->text(expression).simplified(); }
    /// True if the code takes the length of what was read.
    bool isMeasured(const Reading& reading) const
    {
        const int first = node(reading.operand).outer.first;
        return (first > 0 && m_syntax.tokens[first - 1].is("#")) ||
               (first > 1 && m_syntax.tokens[first - 2].text == "len");
    }

    static QString whereFrom(const QString& name)
    {
        return QObject::tr("Where does %1 come from?").arg(menuSized(name));
    }

    void add(const Cause& cause)
    {
        if (std::ranges::find(m_causes, cause.text, &Cause::text) == m_causes.end())
            m_causes << cause;
    }

    void addOperands(const QList<Piece>& pieces)
    {
        for (const Piece& piece : pieces) {
            if (piece.operand == none)
                continue;
            add({whyText(nameOf(piece.operand), piece.text), {}, piece.operand});
            m_asked << nameOf(piece.operand);
        }
    }

    /// Only a loop's first pass has what its head read.
    void addLoop()
    {
        int first = m_statement;
        const auto isFirstPass = [this](const Execution& pass) {
            return pass.statement == m_execution.statement && pass.call == m_execution.call &&
                   !pass.readings.empty();
        };
        while (first > 0 && !isFirstPass(m_explanation.executions[first - 1]))
            --first;
        if (first == 0)
            return;
        const Execution& head = m_explanation.executions[first - 1];
        const Expression& iterator = node(head.statement->values.front());
        const bool isOverTable = iterator.kind == Expression::Kind::Call && iterator.parts.size() == 1 &&
                                 m_syntax.wordAt(iterator.object).ends_with("pairs");
        if (const Reading* list = isOverTable ? head.reading(iterator.parts.front()) : nullptr) {
            addMember(*list);
            addSize(*list);
            return;
        }
        for (const Reading& bound : head.readings) {
            if (isMeasured(bound) ||
                (bound.operand == head.statement->values.front() && !isScalar(bound.value)))
                addSize(bound);
            else if (toNumber(bound.value) && node(bound.operand).kind != Expression::Kind::Constant &&
                     !m_asked.contains(nameOf(bound.operand)))
                add({whyText(nameOf(bound.operand), displayText(bound.value)),
                     originOf(m_explanation, first, bound.operand)});
        }
    }

    void addMember(const Reading& list)
    {
        const auto* table = std::get_if<TableRef>(&list.value);
        const std::vector<Value>& pass = m_execution.results;
        if (!table || pass.size() < 2 || !isScalar(pass[0]))
            return;
        const QString name = QString::fromStdString(childText(nameOf(list.operand).toStdString(), pass[0]));
        add({isScalar(pass[1]) ? whyText(name, displayText(pass[1])) : whereFrom(name),
             originOfField(m_explanation, m_statement - 1, *table, pass[0])});
    }

    void addSize(const Reading& list)
    {
        if (const auto* table = std::get_if<TableRef>(&list.value))
            add({QObject::tr("What last changed the size of %1?").arg(menuSized(nameOf(list.operand))),
                 originOfSize(m_explanation, list.after, *table)});
    }

    /// In `p.x`, whatever chose `p` is as much a cause as what set its `x`.
    void addHolder(int operand)
    {
        const int root = m_syntax.rootOf(operand);
        const Expression& name = node(root);
        if (root == operand || !name.isName() || m_asked.contains(nameOf(root)))
            return;
        m_asked << nameOf(root);
        const bool isChosen =
            m_syntax.isShown(name)
                ? isEverPicked(name)
                : name.local != none && m_syntax.locals[name.local].function == m_execution.function();
        if (auto origin = isChosen ? originOfHolder(m_explanation, m_statement, root) : std::nullopt)
            add({whereFrom(nameOf(root)), std::move(origin)});
    }

    /// True if a function gives the variable a table that exists already, as in `target = enemies[i]`.
    bool isEverPicked(const Expression& variable) const
    {
        return std::ranges::any_of(m_syntax.statements, [&](const Statement& statement) {
            if (statement.function == 0 || statement.targets.size() != 1 || statement.values.size() != 1)
                return false;
            const Expression& target = node(statement.targets.front());
            const Expression::Kind given = node(statement.values.front()).kind;
            return target.isName() && target.local == variable.local &&
                   m_syntax.wordOf(target) == m_syntax.wordOf(variable) &&
                   (given == Expression::Kind::Name || given == Expression::Kind::Field);
        });
    }

    /// True in a function that another function makes, perhaps many times over.
    bool isInClosure() const
    {
        const int end = m_syntax.functions[m_execution.function()].end;
        return std::ranges::any_of(m_syntax.functions, [end](const Function& outer) {
            return outer.parametersEnd < end && end < outer.end;
        });
    }

    const Explanation& m_explanation;
    int m_statement;
    const Execution& m_execution;
    const Syntax& m_syntax;
    QList<Cause> m_causes;
    /// The names that have a question already.
    QStringList m_asked;
};

} // namespace

QString menuSized(const QString& text)
{
    constexpr qsizetype longest = 40;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString whyText(const QString& name, const QString& value)
{
    return phrase(QObject::tr("Why is %1 %2?"), menuSized(name.simplified()), menuSized(value));
}

QList<Cause> causesOfValues(const Explanation& explanation, int statement, Calculator& calculator)
{
    return CauseLister(explanation, statement).list(calculator);
}

} // namespace framewise
