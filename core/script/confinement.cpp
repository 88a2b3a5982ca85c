#include "core/script/confinement.h"

#include "core/script/linemerge.h"
#include "core/script/program.h"
#include "core/script/startvalues.h"
#include "core/script/syntax.h"
#include "core/script/text.h"

namespace framewise {
namespace {

/// The variable that a target is, or is a field of. It is empty for a local that is not of the top level.
QString variableOf(const Syntax& syntax, int target)
{
    const Expression& root = syntax.expressions[syntax.rootOf(target)];
    const bool isShared = root.isName() && (root.local == none || syntax.locals[root.local].topLevel);
    return isShared ? QString::fromUtf8(syntax.wordOf(root)) : QString();
}

/// The lines of the statement that gives a start value, if it has them to itself and sets nothing else.
QList<int> linesOwnedBy(const Program& program, const QString& name)
{
    const Syntax& syntax = program.syntax();
    const auto start = findStartValue(program, name);
    for (const Statement& statement : syntax.statements) {
        const auto [first, last] = statement.span;
        if (!start || statement.targets.size() != 1 || program.text(statement.targets[0]) != name ||
            syntax.tokens[last].end() != start->end)
            continue;
        if ((first > 0 && syntax.tokens[first - 1].line == syntax.firstLine(statement)) ||
            (last + 2 < std::ssize(syntax.tokens) &&
             syntax.tokens[last + 1].line == syntax.lastLine(statement)))
            break;
        QList<int> lines(syntax.lastLine(statement) - syntax.firstLine(statement) + 1);
        std::iota(lines.begin(), lines.end(), syntax.firstLine(statement));
        return lines;
    }
    return {};
}

/// Copies the student's value into a line that sets other values too, so that the line can stay fixed.
QString withSharedValue(const Program& given, const Program& changed, const QString& name)
{
    const auto ours = findStartValue(given, name);
    const auto theirs = findStartValue(changed, name);
    const QString value =
        theirs ? QString::fromStdString(changed.source().substr(theirs->begin, theirs->end - theirs->begin))
               : QString();
    return ours && !value.isEmpty() && !value.contains(u"function") && !value.contains(u":=")
               ? withStartValue(*ours, QString(value).replace(u'\n', u' '))
               : QString::fromStdString(given.source());
}

/// Tells which of a student's statements would change something that was given.
class Givens
{
public:
    Givens(const Program& given, const Allowance& allowance, const Program& merged, const QList<int>& sources)
        : m_given(given), m_merged(merged), m_syntax(merged.syntax()), m_sources(sources),
          m_changeable(allowance.names)
    {
        readGiven(allowance.lines);
        for (const QString& name : allowance.otherNames)
            m_setAt[name] = 0;
        for (const Statement& statement : m_syntax.statements) {
            if (!m_syntax.runsInSetUp(statement.function))
                continue;
            if (isStudents(statement)) {
                m_lastCall =
                    statement.definesFunction() ? m_lastCall : std::max(m_lastCall, orderOf(statement));
                continue;
            }
            // A function counts from the start, or a student's own could take its place with a `return`.
            for (const int target : statement.targets) {
                const QString name = variableOf(m_syntax, target);
                const int order = statement.definesFunction() ? 0 : orderOf(statement);
                m_setAt[name] = std::min(order, m_setAt.value(name, order));
            }
        }
        m_setAt.remove({});
    }

    bool isChangedBy(const Statement& statement) const
    {
        const auto isGiven = [&](int target) { return isGivenAt(statement, target); };
        const auto isLoophole = [&](const Expression& name) {
            return name.isName() && !name.isTarget && name.function == statement.function &&
                   statement.span.contains(name.span) && reachesGivens(name);
        };
        return isStudents(statement) &&
               ((statement.kind == Statement::Kind::Return && statement.function == 0) ||
                std::ranges::any_of(statement.targets, isGiven) ||
                std::ranges::any_of(m_syntax.expressions, isLoophole));
    }

private:
    void readGiven(const QSet<int>& passages)
    {
        const Syntax& syntax = m_given.syntax();
        for (const Statement& statement : syntax.statements) {
            const bool isFree = passages.contains(syntax.firstLine(statement));
            const bool isSetUp = syntax.runsInSetUp(statement.function);
            m_runsInFrames = m_runsInFrames || (isFree && !isSetUp);
            for (const int target : statement.targets) {
                if (isFree && isSetUp)
                    m_changeable << m_given.text(target);
                if (const QString name = variableOf(syntax, target); !isSetUp && !name.isEmpty()) {
                    m_moving << name;
                    m_movers << syntax.functions[statement.function].name;
                }
            }
        }
        for (const Expression& name : syntax.expressions) {
            if (name.isName() && name.function == 0 && passages.contains(syntax.lineOf(name)))
                m_movers.removeAll(std::string(syntax.wordOf(name)));
        }
    }

    bool isStudents(const Statement& statement) const
    {
        return m_sources.value(m_syntax.firstLine(statement) - 1) > 0;
    }

    /// When a statement of the set-up runs. The top level comes before `love.load`.
    int orderOf(const Statement& statement) const
    {
        return m_syntax.firstLine(statement) +
               (statement.function == 0 ? 0 : static_cast<int>(m_sources.size()));
    }

    bool isLibrary(const QString& name) const
    {
        static const QStringList library{"math",  "string", "table", "love",  "key",
                                         "mouse", "event",  "pairs", "ipairs"};
        static const QStringList ofPython{"abs", "min", "max",   "round", "range",
                                          "len", "int", "float", "sum"};
        const bool isOne =
            library.contains(name) || (m_given.language() == Language::python() && ofPython.contains(name));
        return isOne && m_given.mentions(name.toStdString()) && !m_given.assigns(name);
    }

    bool isGivenAt(const Statement& statement, int target) const
    {
        const QString name = variableOf(m_syntax, target);
        if (m_changeable.contains(name) || m_changeable.contains(m_merged.text(target)))
            return false;
        // In Python the given code sets `math` itself, by importing it. Importing it again changes nothing.
        if (name == u"math" && m_given.language() == Language::python())
            return statement.kind != Statement::Kind::Other;
        if (isLibrary(name) || !m_setAt.contains(name))
            return isLibrary(name);
        // A name that is set up later is only borrowed, as when a formula has a step called `t`.
        if (m_syntax.runsInSetUp(statement.function))
            return m_setAt[name] < orderOf(statement);
        // Code that runs in frames may move what moves already. Any other function is called by the set-up.
        return m_runsInFrames ? m_syntax.expressions[target].isName() && !m_moving.contains(name)
                              : m_setAt[name] < m_lastCall;
    }

    /// True for a name through which a given could be changed without an assignment to it.
    bool reachesGivens(const Expression& name) const
    {
        static const QStringList reflection{"_G", "_ENV", "rawset", "getmetatable", "load", "debug"};
        const std::string word(m_syntax.wordOf(name));
        const bool isInSetUp = !m_runsInFrames || m_syntax.runsInSetUp(name.function);
        return (name.isGlobal() && reflection.contains(word.c_str()) && !m_given.mentions(word) &&
                !m_merged.assigns(word.c_str())) ||
               (name.isGlobal() && word == "math" && !name.isIndexed) ||
               (isInSetUp && m_movers.contains(word));
    }

    const Program& m_given;
    const Program& m_merged;
    const Syntax& m_syntax;
    const QList<int>& m_sources;
    QStringList m_changeable;
    /// For each given variable and function, the `orderOf` the fixed statement that first sets it.
    QHash<QString, int> m_setAt;
    /// The variables that the given code changes in frames, and the functions that do that.
    QSet<QString> m_moving;
    QList<std::string> m_movers;
    /// Whether the student may write code that runs after the set-up.
    bool m_runsInFrames = false;
    /// The `orderOf` the student's last statement that could call a function of their own.
    int m_lastCall = 0;
};

/// Takes the statements that would change a given out of the merged lines. It returns nothing if one of them
/// is the head of a block, which cannot go alone.
std::optional<QString> withGivensKept(const Program& given, const Allowance& allowance, MergedLines& merged)
{
    std::string code = merged.lines.join(u'\n').toStdString();
    if (!compiles(code, given.language()))
        return QString::fromStdString(code);
    const Program program(QString::fromStdString(code), given.language());
    const Syntax& syntax = program.syntax();
    const Givens givens(given, allowance, program, merged.sources);
    for (const Statement& statement : syntax.statements) {
        using enum Statement::Kind;
        if (!givens.isChangedBy(statement))
            continue;
        merged.putBack << merged.sources[syntax.firstLine(statement) - 1];
        if (statement.kind == Condition || statement.kind == LoopCondition || statement.kind == For)
            return std::nullopt;
        const std::size_t first = syntax.tokens[statement.span.first].offset;
        // It may lie in a Python block that has just been taken out.
        const bool leavesGap = given.language() == Language::python() && code[first] != ' ';
        for (std::size_t at = first;
             at < syntax.tokens[given.language() == Language::python() ? statement.end : statement.span.last]
                      .end();
             ++at)
            code[at] = code[at] == '\n' ? '\n' : ' ';
        // Python's blocks cannot be empty, and a bare number does nothing.
        if (leavesGap)
            code[first] = '0';
    }
    return QString::fromStdString(code);
}

} // namespace

Confined confine(const QString& given, const QString& changed, const Allowance& allowance,
                 const Language& language)
{
    if (given == changed || !compiles(given.toStdString(), language) ||
        !compiles(changed.toStdString(), language))
        return {changed, {}};
    const Program theirs(withoutComments(changed, language), language);
    auto ours = std::make_unique<Program>(withoutComments(given, language), language);
    QSet<int> freeLines = allowance.lines;
    for (const QString& name : allowance.names) {
        const QList<int> owned = linesOwnedBy(*ours, name);
        freeLines += QSet<int>(owned.begin(), owned.end());
        if (const QString shared = owned.isEmpty() ? withSharedValue(*ours, theirs, name) : QString();
            !shared.isEmpty() && compiles(shared.toStdString(), language))
            ours = std::make_unique<Program>(shared, language);
    }
    MergedLines merged = mergeLines(*ours, freeLines, QString::fromStdString(theirs.source()));
    const QString code = withGivensKept(*ours, allowance, merged).value_or(given);
    std::ranges::sort(merged.putBack);
    merged.putBack.erase(std::ranges::unique(merged.putBack).begin(), merged.putBack.end());
    return {merged.putBack.isEmpty() ? changed : code, merged.putBack};
}

} // namespace framewise
