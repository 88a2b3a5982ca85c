#include "core/run/diagnosis.h"

#include "core/run/host/library.h"
#include "core/run/love/love.h"
#include "core/run/machine.h"
#include "core/script/advice.h"
#include "core/script/runtimeadvice.h"
#include "core/script/syntax.h"

#include <QRegularExpression>

namespace framewise {

namespace {

QString asText(std::string_view name)
{
    return QString::fromStdString(std::string(name));
}

const Program& programAt(const std::vector<ProgramPointer>& files, QStringView file)
{
    const auto found = std::ranges::find(files, file, &Program::file);
    return found == files.end() ? *files.front() : **found;
}

/// For a name under `love` that is misspelt, or that LÖVE has and Framewise does not.
std::optional<QString> missingFromLove(const Program& program, const Problem& problem)
{
    static const QRegularExpression missingField(QStringLiteral(R"(a nil value \(field '(\w+)'\))"));
    const QString missing = missingField.match(problem.message).captured(1);
    const Syntax& syntax = program.syntax();
    for (const Expression& field : syntax.expressions) {
        if (field.kind != Expression::Kind::Field || syntax.lineOf(field) != problem.line ||
            asText(syntax.wordOf(field)) != missing)
            continue;
        // Up to the end of the dotted name, such as love.physics.newWorld.
        Span span = field.span;
        while (syntax.tokens[span.last + 1].is("."))
            span.last += 2;
        const QString name = program.text(span);
        if (name.startsWith(u"love."))
            return QObject::tr("Framewise has no “%1”.").arg(name) + suggestion(name, love::allNames());
    }
    return std::nullopt;
}

/// A function that fails on a parameter has done nothing wrong: its caller has.
std::optional<Problem> faultOfCall(const std::vector<ProgramPointer>& files,
                                   const std::vector<FailedCall>& calls, const Problem& problem)
{
    if (calls.size() < 2 || calls.front().place != problem.place())
        return std::nullopt;
    const Syntax& syntax = programAt(files, problem.file).syntax();
    static const QRegularExpression culprit(QStringLiteral(R"(a (\w+) value \((\w+) '(\w+)'\))"));
    const QRegularExpressionMatch named = culprit.match(problem.message);
    const bool lacksSelf = named.captured(3) == u"self" && named.captured(2) == u"local";
    const auto isMissing = [&](const Expression& use) {
        const QString name = asText(syntax.wordOf(use));
        if (use.kind != Expression::Kind::Name || use.local == none || syntax.lineOf(use) != problem.line ||
            (named.hasMatch() ? name != named.captured(3) : !problem.message.contains(u"nil")))
            return false;
        const auto isSet = [&use](const Expression& other) {
            return other.isTarget && other.local == use.local;
        };
        return (lacksSelf || calls.front().nilParameters.contains(name)) &&
               std::ranges::none_of(syntax.expressions, isSet);
    };
    const auto use = std::ranges::find_if(syntax.expressions, isMissing);
    if (use == syntax.expressions.end())
        return std::nullopt;
    const QString name = asText(syntax.wordOf(*use));
    const QString function = asText(syntax.functions[use->function].name);
    // A class library, or a function that lacked the value itself, only passed it on.
    const auto caller = std::find_if(calls.begin() + 1, calls.end() - 1, [&name](const FailedCall& call) {
        return !call.takesAnyNumber && !call.nilParameters.contains(name);
    });
    const QString there = problem.file == caller->place.file
                              ? QString::number(problem.line)
                              : phrase(QStringLiteral("%1 (%2)"), problem.line, problem.file);
    return Problem::at(
        caller->place,
        lacksSelf ? phrase(QObject::tr("This call gives “%1” no “self”, which line %2 needs. Call it with a "
                                       "colon, not a dot."),
                           function, there)
                  : phrase(QObject::tr("This call gives “%1” no value for “%2”, which line %3 needs."),
                           function.isEmpty() ? QStringLiteral("function") : function, name, there));
}

Problem reword(Machine& machine, const Program& program, const Problem& problem)
{
    const Syntax& syntax = program.syntax();
    QStringList known;
    const State state = machine.variables().state();
    for (std::size_t table = 0; table < std::min<std::size_t>(state.tables.size(), 100); ++table) {
        for (const State::Entry& entry : state.tables[table]) {
            if (const auto* name = std::get_if<std::string>(&entry.key))
                known << (table == 0 ? asText(*name) : u'.' + asText(*name));
        }
    }
    // A global that has no value may have been meant for a local that is declared further down.
    static const QRegularExpression missingGlobal(QStringLiteral(R"(a nil value \(global '(\w+)'\))"));
    const QString missing = missingGlobal.match(problem.message).captured(1);
    if (const int local = syntax.topLevelLocal(missing.toStdString());
        local != none && syntax.locals[local].line > problem.line)
        return {
            problem.line,
            phrase(
                QObject::tr(
                    "“%1” has no value here, because “local %1” comes later, on line %2. Move that line up."),
                missing, syntax.locals[local].line)};
    const auto isIn = [&problem](const Token& token) { return token.line == problem.line && token.is("in"); };
    if (problem.message.startsWith(u"attempt to call a table value") &&
        std::ranges::any_of(syntax.tokens, isIn))
        return {problem.line,
                QObject::tr("To go through a table, write “for _, v in ipairs(t) do”, or use pairs.")};
    for (const Local& local : syntax.locals)
        known << asText(local.name);
    known << libraryNames() << Host::names();
    if (machine.project().usesLove())
        known << QStringLiteral("love");

    // Lua names the variable in `a + b` but not in `a > b` or `math.abs(a)`.
    if (problem.message.contains(u"nil") && !problem.message.contains(u"a nil value (")) {
        for (const Expression& expression : syntax.expressions) {
            const Token& token = syntax.tokens[expression.span.first];
            if (expression.kind == Expression::Kind::Name && expression.local == none &&
                !expression.isTarget && token.line == problem.line && !known.contains(asText(token.text)))
                return adviseOnRuntime(
                    {problem.line,
                     QStringLiteral("attempt to use a nil value (global '%1')").arg(asText(token.text))},
                    known);
        }
    }
    return adviseOnRuntime(problem, known);
}

} // namespace

Problem diagnose(Machine& machine, const Problem& problem)
{
    const std::vector<ProgramPointer> files = machine.chunks().files();
    if (auto fault = faultOfCall(files, machine.sandbox().failedCalls(), problem))
        return std::move(*fault);
    const Program& program = programAt(files, problem.file);
    if (const auto message = machine.project().usesLove() ? missingFromLove(program, problem) : std::nullopt)
        return Problem::at(problem.place(), *message);
    Problem reworded = reword(machine, program, problem);
    reworded.file = problem.file;
    return reworded;
}

} // namespace framewise
