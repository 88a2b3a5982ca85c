#include "app/requestedrun.h"

#include "core/analysis/csv.h"
#include "core/analysis/guess.h"
#include "core/analysis/nonfinite.h"
#include "core/lesson/archive.h"
#include "core/lesson/loader.h"
#include "core/lesson/work.h"
#include "core/script/advice.h"
#include "core/script/startvalues.h"
#include "core/script/warnings.h"

#include <QFileInfo>

#include <iostream>

namespace framewise {

void write(std::ostream& stream, const QString& text)
{
    stream << text.toStdString() << std::flush;
}

void report(const QString& file, const Problem& problem)
{
    write(std::cerr, locatedIn(file, problem) + u'\n');
}

LessonPointer lessonNamed(const QString& name, const Options& options)
{
    const LessonPointer lesson = requestedLesson(name, options);
    if (options.code && options.code != lesson->language)
        report(name, {0, QObject::tr("This has only a %1 script, so --code changes nothing.")
                             .arg(lesson->language->title)});
    return lesson;
}

RequestedRun::RequestedRun(const QString& name, const Options& options)
    : lesson(lessonNamed(name, options)), recipe(requestedRecipe(*lesson, options)),
      variables(requestedVariables(options, *lesson->language)),
      m_fileLines(options.variant ? scriptOf(*lesson, *options.variant).fileLines
                                  : openingFileLines(*lesson)),
      m_namesFolder(lesson->origin != name || isArchive(name))
{
    if (const auto overridden = overriddenScript(*lesson); overridden && !options.variant)
        report(name, *overridden);
    try {
        run = startRun(recipe);
    } catch (const Failure& failure) {
        throw Failure(located(failure.problem()));
    }
    if (options.time)
        m_timing = guessedTiming(*lesson, recipe, *run, workOf(*lesson).additions.corrections);
    for (const Problem& warning : run->warnings())
        report(name, located(warning));
    for (const InputStatement& input : options.overrides.inputs.value_or(Inputs{}).statements) {
        for (const Problem& warning : recipe.language->warningsAbout(Program(input.code, *recipe.language)))
            report("--at " + input.code, {0, warning.message});
    }
}

void RequestedRun::advance(int frame, int firstPrinted)
{
    QList<Formula> shown;
    for (const Motion& motion : lesson->bodies[0].motions)
        shown << lesson->bound(motion.position) << lesson->bound(motion.velocity);
    run->watch(shown, {}, m_timing);
    run->advanceTo(frame);
    for (const OutputLine& line : run->journal().output) {
        if (line.frame >= firstPrinted)
            write(std::cerr, line.text + u'\n');
    }
    if (const auto found = NonFiniteFinder().find(*run, frame))
        report(lesson->origin, inFile(found->problem, m_fileLines));
    if (const auto& skipped = run->journal().skipped)
        report(lesson->origin, inFile(*skipped, m_fileLines));
}

void RequestedRun::reportShortPreview() const
{
    if (const ScreenPointer screen = run->screenAt(0); screen && screen->cutShort)
        report(lesson->origin, inFile(*screen->cutShort, m_fileLines));
}

void RequestedRun::failIfStopped() const
{
    if (const auto& error = run->error())
        throw Failure(located(*error));
}

Problem RequestedRun::located(const Problem& inScript) const
{
    return inProgram(inFile(inScript, m_fileLines));
}

Problem RequestedRun::inProgram(Problem problem) const
{
    if (problem.file.isEmpty() && problem.line > 0 && m_namesFolder && *lesson->language != Language::lua())
        problem.file =
            isArchive(lesson->origin) ? mainFileOf(*lesson->language) : QFileInfo(lesson->origin).fileName();
    return problem;
}

QList<Formula> requestedColumns(Run& run, const QList<Formula>& variables)
{
    if (variables.isEmpty())
        return scalarVariables(run, run.lastFrame());
    // A variable may get its first value at any frame, so only one that nothing assigns is a mistake.
    std::vector<ProgramPointer> chunks = run.chunks().files();
    std::ranges::copy(run.chunks().inputs(), std::back_inserter(chunks));
    for (const Formula& variable : variables) {
        const QString name = variable.names().value(0);
        const bool assigned = std::ranges::any_of(
            chunks, [&name](const ProgramPointer& chunk) { return chunk->assigns(name); });
        if (!assigned && run.lastFrame() >= 0 && isNil(run.valueAt(run.lastFrame(), Formula(name))))
            throw UsageError(QObject::tr("The script has no variable “%1”.").arg(name) +
                             suggestion(name, startNames(*run.program())));
    }
    return variables;
}

} // namespace framewise
