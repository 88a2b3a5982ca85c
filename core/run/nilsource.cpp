#include "core/run/diagnosis.h"

#include "core/run/love/names.h"
#include "core/script/advice.h"
#include "core/script/syntax.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// Assignments are followed this far, since they may go round in a circle.
constexpr int longestChain = 4;

/// An expression in one of the program's files.
struct Mention {
    const Program* program = nullptr;
    const Expression* expression = nullptr;

    const Syntax& syntax() const { return program->syntax(); }
    std::string_view spelling() const { return syntax().wordOf(*expression); }
    QString word() const { return asText(spelling()); }
    SourceLine place() const { return {program->file(), syntax().lineOf(*expression)}; }
    Mention object() const { return {program, &syntax().expressions[expression->object]}; }
    bool isName() const { return expression->isName(); }
    bool isGlobal() const { return expression->isGlobal(); }
    bool isField() const { return expression->isNamedField(); }
    /// Fields count as the same if their names are, since their tables are not known.
    bool meansSameAs(const Mention& other) const
    {
        return spelling() == other.spelling() && isName() == other.isName() &&
               expression->local == other.expression->local &&
               (expression->local == none || program == other.program);
    }
};

class NilTrail
{
public:
    NilTrail(const std::vector<ProgramPointer>& files, const Problem& fromLua, const QStringList& known)
        : m_files(files), m_problem(fromLua), m_known(known)
    {
        for (const ProgramPointer& file : files) {
            for (const auto& [target, value] : assignmentsIn(file->syntax()))
                m_assignments.push_back({{file.get(), target}, {file.get(), value}});
            for (const Expression& expression : file->syntax().expressions) {
                if (expression.isTarget || expression.kind == Expression::Kind::Entry)
                    m_targets.push_back({file.get(), &expression});
            }
        }
    }

    std::optional<Problem> follow() const
    {
        // Lua names the variable in `a + b`, but not in `a > b` or `math.abs(a)`.
        static const QRegularExpression culprit(QStringLiteral(R"(a nil value \((\w+) '(\w+)'\))"));
        const QRegularExpressionMatch named = culprit.match(m_problem.message);
        for (const Mention& use : usesInFailedStatement()) {
            const bool isNamed =
                use.word() == named.captured(2) && use.isField() == (named.captured(1) == u"field");
            if (named.hasMatch() ? !isNamed : !mayBeNil(use))
                continue;
            if (const auto problem = explain(use, isNamed))
                return problem;
        }
        return std::nullopt;
    }

private:
    struct Assignment {
        Mention target;
        Mention value;
    };

    /// The variables and fields that it reads, which may be on other lines than the one that Lua gives.
    std::vector<Mention> usesInFailedStatement() const
    {
        std::vector<Mention> uses;
        const auto file = std::ranges::find(m_files, m_problem.file, &Program::file);
        if (file == m_files.end())
            return uses;
        const Syntax& syntax = (*file)->syntax();
        for (const Statement& statement : syntax.statements) {
            if (syntax.firstLine(statement) > m_problem.line || syntax.lastLine(statement) < m_problem.line)
                continue;
            for (const Expression& expression : syntax.expressions) {
                const Mention use{file->get(), &expression};
                if (statement.span.contains(expression.span) && expression.function == statement.function &&
                    !expression.isTarget && (use.isName() || use.isField()) && uses.size() < mostUses)
                    uses.push_back(use);
            }
            if (uses.size() == mostUses)
                break;
        }
        return uses;
    }

    /// False for what has a value, and for what the code itself expects may have none, as in `a or 0`.
    bool mayBeNil(const Mention& use) const
    {
        const std::vector<Token>& tokens = use.syntax().tokens;
        const Span span = use.expression->outer;
        const bool isTested =
            tokens[span.last + 1].is("or") ||
            (span.first > 0 && (tokens[span.first - 1].is("not") ||
                                (tokens[span.first - 1].is("if") && tokens[span.last + 1].is("and"))));
        return !isTested && !(use.isGlobal() && m_known.contains(use.word()));
    }

    std::optional<Problem> explain(const Mention& use, bool isNamed) const
    {
        if (const auto missing = missingFromLove(use))
            return missing;
        if (const auto source = undefinedSourceOf(use, longestChain)) {
            const QString there =
                source->place().file == m_problem.file
                    ? QString::number(use.place().line)
                    : phrase(QStringLiteral("%1 (%2)"), use.place().line,
                             m_problem.file.isEmpty() ? QStringLiteral("main.lua") : m_problem.file);
            return Problem::at(
                source->place(),
                adviceFor(*source) + u' ' +
                    phrase(QObject::tr("That leaves “%1” without a value on line %2."), use.word(), there));
        }
        if (!use.isGlobal())
            return isNamed || !isUndefined(use) ? std::nullopt
                                                : std::optional(Problem::at(use.place(), adviceFor(use)));
        return Problem::at(use.place(), whyGlobalIsNil(use, isNamed));
    }

    QString whyGlobalIsNil(const Mention& use, bool isNamed) const
    {
        const Syntax& syntax = use.syntax();
        if (const int local = syntax.topLevelLocal(use.spelling());
            local != none && syntax.locals[local].line > use.place().line)
            return phrase(QObject::tr("“%1” has no value here, because “local %1” comes "
                                      "later, on line %2. Move that line up."),
                          use.word(), syntax.locals[local].line);
        // A name that the program does set is no misspelling, unless that line only changes it.
        for (const Mention& target : m_targets) {
            if (target.meansSameAs(use) && !readsItself(target))
                return phrase(QObject::tr("“%1” has no value (it is nil). %2 sets it, but "
                                          "has not run yet, or gave it nil."),
                              use.word(), lineText(target.place()));
        }
        return adviceFor(use, isNamed);
    }

    static bool readsItself(const Mention& target)
    {
        return std::ranges::any_of(target.syntax().expressions, [&](const Expression& other) {
            const Mention read{target.program, &other};
            return !other.isTarget && read.meansSameAs(target) && read.place() == target.place();
        });
    }

    /// True if nothing can have given it a value.
    bool isUndefined(const Mention& use) const
    {
        if (!use.isGlobal() && !use.isField())
            return false;
        const QString word = use.word();
        const auto names = [&](const QString& name) {
            return use.isField() ? name.endsWith(u'.' + word) : name == word;
        };
        const auto isSame = [&use](const Mention& target) { return target.meansSameAs(use); };
        return std::ranges::none_of(m_known, names) && std::ranges::none_of(m_targets, isSame) &&
               loveNameOf(use, longestChain).isEmpty() &&
               std::ranges::none_of(m_files,
                                    [&word](const ProgramPointer& file) { return file->hasString(word); });
    }

    std::optional<Mention> undefinedSourceOf(const Mention& use, int stepsLeft) const
    {
        // A field that many lines set would otherwise branch out at every step.
        int branchesLeft = stepsLeft > 0 ? 4 : 0;
        for (const auto& [target, value] : m_assignments) {
            if (!target.meansSameAs(use) || !(value.isName() || value.isField()) || !mayBeNil(value))
                continue;
            if (branchesLeft-- == 0)
                break;
            if (const auto source = isUndefined(value) ? value : undefinedSourceOf(value, stepsLeft - 1))
                return source;
        }
        return std::nullopt;
    }

    /// If Lua's message has the name, it also tells whether a function was wanted.
    QString adviceFor(const Mention& undefined, bool isNamed = false) const
    {
        // The name that was meant may have no value yet, or have lost it by this very mistake.
        QStringList names = m_known;
        for (const Mention& target : m_targets) {
            if (target.isGlobal())
                names << target.word();
            else if (!target.isName())
                names << u'.' + target.word();
        }
        for (const Local& local : undefined.syntax().locals)
            names << asText(local.name);
        names.removeDuplicates();
        if (undefined.isField()) {
            const QStringList fields =
                names.filter(u".").replaceInStrings(QRegularExpression(QStringLiteral(R"(.*\.)")), QString());
            return QObject::tr("“%1” has no value (it is nil).")
                       .arg(undefined.program->textOnOneLine(undefined.expression->span)) +
                   suggestion(undefined.word(), fields);
        }
        const QString asLuaSays =
            QStringLiteral("attempt to use a nil value (global '%1')").arg(undefined.word());
        return adviseOnRuntime({0, isNamed ? m_problem.message : asLuaSays}, names).message;
    }

    /// The whole name, such as "love.graphics.circle" for `LG.circle`; empty unless it is under `love`.
    QString loveNameOf(const Mention& use, int stepsLeft) const
    {
        QString fields;
        Mention root = use;
        for (; root.isField(); root = root.object())
            fields.prepend(u'.' + root.word());
        if (!root.isName() || root.spelling() == "love")
            return root.isName() && m_known.contains(u"love") ? "love" + fields : QString();
        const auto alias = std::ranges::find_if(
            m_assignments, [&root](const Assignment& one) { return one.target.meansSameAs(root); });
        const QString start = alias == m_assignments.end() || stepsLeft == 0
                                  ? QString()
                                  : loveNameOf(alias->value, stepsLeft - 1);
        return start.isEmpty() ? start : start + fields;
    }

    /// For a name under `love` that is misspelt, or that LÖVE has and Framewise does not.
    std::optional<Problem> missingFromLove(const Mention& use) const
    {
        QString name = loveNameOf(use, longestChain);
        const auto isOwn = [&use](const Mention& target) {
            return use.isField() && target.isField() && target.meansSameAs(use) &&
                   target.object().meansSameAs(use.object());
        };
        if (name.isEmpty() || love::allNames().contains(name) || std::ranges::any_of(m_targets, isOwn))
            return std::nullopt;
        // Up to the end of the dotted name, such as love.physics.newWorld.
        const std::vector<Token>& tokens = use.syntax().tokens;
        for (int last = use.expression->span.last; tokens[last + 1].is("."); last += 2)
            name += u'.' + asText(tokens[last + 2].text);
        return Problem::at(use.place(), QObject::tr("Framewise has no “%1”.").arg(name) +
                                            suggestion(name, love::allNames()));
    }

    /// Each use is compared with the whole program, so a huge statement is not read to its end.
    static constexpr std::size_t mostUses = 100;

    const std::vector<ProgramPointer>& m_files;
    const Problem& m_problem;
    const QStringList& m_known;
    std::vector<Assignment> m_assignments;
    /// All that is given a value anywhere, functions and the variables of loops included.
    std::vector<Mention> m_targets;
};

} // namespace

std::optional<Problem> sourceOfNil(const std::vector<ProgramPointer>& files, const Problem& fromLua,
                                   const QStringList& known)
{
    static const QRegularExpression aboutNil(
        QStringLiteral(R"(^(attempt to|bad |'for'|(table )?index is).*\bnil\b)"));
    return fromLua.message.contains(aboutNil) ? NilTrail(files, fromLua, known).follow() : std::nullopt;
}

} // namespace framewise
