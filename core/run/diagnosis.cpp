#include "core/run/diagnosis.h"

#include "core/run/host/luastack.h"
#include "core/run/machine.h"
#include "core/script/advice.h"
#include "core/script/syntax.h"

#include <QRegularExpression>

namespace framewise {

namespace {

const Program& programAt(const std::vector<ProgramPointer>& files, QStringView file)
{
    const auto found = std::ranges::find(files, file, &Program::file);
    return found == files.end() ? *files.front() : **found;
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
        if (!use.isName() || use.local == none || syntax.lineOf(use) != problem.line ||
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

/// The names that exist, as `adviseOnRuntime` takes them.
QStringList knownNames(Machine& machine)
{
    QStringList known;
    const State state = machine.variables().state();
    for (std::size_t table = 0; table < std::min<std::size_t>(state.tables.size(), 100); ++table) {
        for (const State::Entry& entry : state.tables[table]) {
            if (const auto* name = std::get_if<std::string>(&entry.key))
                known << (table == 0 ? asText(*name) : u'.' + asText(*name));
        }
    }
    if (!machine.sandbox().guest())
        known << libraryNames() << Host::names() << machine.project().framework().library;
    known.removeAll(QString());
    return known;
}

Problem reword(const Syntax& syntax, const Problem& problem, QStringList known)
{
    const auto isIn = [&problem](const Token& token) { return token.line == problem.line && token.is("in"); };
    if (problem.message.startsWith(u"attempt to call a table value") &&
        std::ranges::any_of(syntax.tokens, isIn))
        return {problem.line,
                QObject::tr("To go through a table, write “for _, v in ipairs(t) do”, or use pairs.")};
    for (const Local& local : syntax.locals)
        known << asText(local.name);
    return adviseOnRuntime(problem, known);
}

} // namespace

Problem diagnose(Machine& machine, const Problem& problem)
{
    const std::vector<ProgramPointer> files = machine.chunks().files();
    const QStringList known = knownNames(machine);
    if (const Guest* guest = machine.sandbox().guest())
        return guest->advise(problem, programAt(files, problem.file), known);
    if (auto fault = faultOfCall(files, machine.sandbox().failedCalls(), problem)) {
        // The call may have lacked the value for a reason of its own.
        const auto source =
            sourceOfNil(files, Problem::at(fault->place(), QStringLiteral("attempt to pass nil")), known);
        if (source)
            fault = Problem::at(source->place(), source->place() == fault->place()
                                                     ? fault->message + u' ' + source->message
                                                     : source->message);
        return std::move(*fault);
    }
    if (auto source = sourceOfNil(files, problem, known))
        return std::move(*source);
    Problem reworded = reword(programAt(files, problem.file).syntax(), problem, known);
    reworded.file = problem.file;
    return reworded;
}

} // namespace framewise
