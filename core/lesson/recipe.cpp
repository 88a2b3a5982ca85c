#include "core/lesson/recipe.h"

#include "core/lesson/anchors.h"
#include "core/script/advice.h"
#include "core/script/startvalues.h"

#include <QObject>

namespace framewise {
namespace {

void requireVariant(const Lesson& lesson, const QString& name, int line)
{
    if (name.isEmpty() || lesson.variant(name))
        return;
    QStringList names;
    for (const Variant& variant : lesson.variants)
        names << variant.name;
    throw Failure(line, QObject::tr("The lesson has no variant “%1”.").arg(name) + suggestion(name, names));
}

} // namespace

QString Recipe::code(const QString& file) const
{
    try {
        return file.isEmpty()                      ? script
               : modules.contains(file) || !folder ? modules.value(file)
                                                   : folder->readText(file);
    } catch (const Failure&) {
        return {}; // Requiring it says why.
    }
}

SourceText scriptOf(const Lesson& lesson, const QString& variant)
{
    SourceText script = lesson.script;
    if (const Variant* found = lesson.variant(variant)) {
        for (const Replacement& replacement : found->replacements)
            applyReplacement(script, replacement, *lesson.language);
    }
    return script;
}

Recipe recipeOf(const Lesson& lesson, const QString& variant)
{
    requireVariant(lesson, variant, 0);
    const QString script = scriptOf(lesson, variant).text;
    const Recipe recipe{variant,        script,        lesson.seed, lesson.inputs,
                        lesson.modules, lesson.folder, lesson.fps,  lesson.language};
    return variant.isEmpty() ? recipe : overridden(recipe, lesson.variant(variant)->overrides);
}

Recipe recipeOf(const Lesson& lesson, const Overrides& overrides)
{
    requireVariant(lesson, overrides.variant, overrides.line);
    return overridden(recipeOf(lesson, overrides.variant), overrides);
}

Recipe openingRecipe(const Lesson& lesson)
{
    return recipeOf(lesson, lesson.saved.value_or(SavedWork()).run);
}

QList<int> openingFileLines(const Lesson& lesson)
{
    const SavedWork saved = lesson.saved.value_or(SavedWork());
    return saved.run.script ? saved.fileLines : scriptOf(lesson, saved.run.variant).fileLines;
}

Recipe overridden(Recipe recipe, const Overrides& overrides)
{
    recipe.script = overrides.script.value_or(recipe.script);
    recipe.seed = overrides.seed.value_or(recipe.seed);
    recipe.inputs = overrides.inputs.value_or(recipe.inputs);
    recipe.modules.insert(overrides.modules);
    for (auto it = overrides.set.begin(); it != overrides.set.end(); ++it) {
        std::optional<Project> project;
        try {
            project.emplace(recipe.project());
        } catch (const Failure&) {
            return recipe;
        }
        const auto start = findStartValue(*project, it.key());
        if (!start) {
            throw Failure(overrides.line,
                          QObject::tr("The script's top level gives no value to “%1”.").arg(it.key()) +
                              suggestion(it.key(), startNames(*project->main())));
        }
        recipe.setCode(start->program->file(), withStartValue(*start, it.value()));
    }
    return recipe;
}

std::unique_ptr<Run> startRun(const Recipe& recipe)
{
    return std::make_unique<Run>(std::make_shared<Project>(recipe.project()), recipe.seed, recipe.inputs,
                                 recipe.fps);
}

Problem inFile(Problem problem, const QList<int>& fileLines)
{
    if (!fileLines.isEmpty() && problem.file.isEmpty())
        problem.line = fileLines[std::clamp<qsizetype>(problem.line - 1, 0, fileLines.size() - 1)];
    return problem;
}

void requireVariantsToFit(const Lesson& lesson)
{
    for (const Variant& variant : lesson.variants)
        recipeOf(lesson, variant.name);
}

QString clockName(const Project& project)
{
    for (const char* name :
         {"t", "time", "clock", "elapsed", "seconds", "elapsed_time", "total_time", "sim_time"}) {
        if (project.assigns(QLatin1String(name)))
            return QLatin1String(name);
    }
    return {};
}

Timing timingOf(const Lesson& lesson, const Recipe& recipe, const Project& project)
{
    if (!lesson.inSeconds)
        return {};
    const Formula across = lesson.motion(Axis::Horizontal, recipe.variant).timeStep;
    const Formula step = across.isEmpty() ? lesson.motion(Axis::Vertical, recipe.variant).timeStep : across;
    if (lesson.clock.isEmpty() && !lesson.foundClock.isEmpty())
        return {.inSeconds = true, .step = step, .clock = lesson.foundClock, .mayPause = true};
    return {.inSeconds = true,
            .step = step,
            // A game's own timers restart, and the step that it is given is known.
            .clock = !lesson.clock.isEmpty() || project.framework().givesTimeStep ||
                             (project.framework().setsOwnPace && project.draws())
                         ? lesson.clock
                         : Formula(clockName(project)),
            .isGuessed = lesson.clock.isEmpty()};
}

} // namespace framewise
