#include "core/lesson/setup.h"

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

SourceText scriptOf(const Lesson& lesson, const QString& variant)
{
    SourceText script = lesson.script;
    if (const Variant* found = lesson.variant(variant)) {
        for (const Edit& edit : found->edits)
            applyEdit(script, edit);
    }
    return script;
}

Setup setupOf(const Lesson& lesson, const QString& variant)
{
    requireVariant(lesson, variant, 0);
    const Setup setup{variant, scriptOf(lesson, variant).text, lesson.seed, lesson.inputs};
    return variant.isEmpty() ? setup : changed(setup, lesson.variant(variant)->changes);
}

Setup setupOf(const Lesson& lesson, const Changes& changes)
{
    requireVariant(lesson, changes.variant, changes.line);
    return changed(setupOf(lesson, changes.variant), changes);
}

Setup openingSetup(const Lesson& lesson)
{
    if (!lesson.saved)
        return setupOf(lesson);
    const SavedWork& saved = *lesson.saved;
    const auto script = saved.script ? std::optional(saved.script->text) : std::nullopt;
    return setupOf(lesson, Changes{saved.variant, script, {}, saved.seed, saved.inputs, saved.line});
}

QList<int> openingFileLines(const Lesson& lesson)
{
    if (lesson.saved && lesson.saved->script)
        return lesson.saved->script->fileLines;
    return scriptOf(lesson, lesson.saved ? lesson.saved->variant : QString()).fileLines;
}

Setup changed(Setup setup, const Changes& changes)
{
    setup.script = changes.script.value_or(setup.script);
    setup.seed = changes.seed.value_or(setup.seed);
    setup.inputs = changes.inputs.value_or(setup.inputs);
    for (auto it = changes.set.begin(); it != changes.set.end(); ++it) {
        std::optional<Program> program;
        try {
            program.emplace(setup.script);
        } catch (const Failure&) {
            return setup;
        }
        const auto start = findStartValue(*program, it.key());
        if (!start) {
            throw Failure(changes.line,
                          QObject::tr("The script's top level gives no value to “%1”.").arg(it.key()) +
                              suggestion(it.key(), startNames(*program)));
        }
        setup.script = withStartValue(*program, *start, it.value());
    }
    return setup;
}

std::unique_ptr<Run> startRun(const Setup& setup)
{
    return std::make_unique<Run>(std::make_shared<Program>(setup.script), setup.seed, setup.inputs);
}

Problem inFile(Problem problem, const QList<int>& fileLines)
{
    if (!fileLines.isEmpty())
        problem.line = fileLines[std::clamp<qsizetype>(problem.line - 1, 0, fileLines.size() - 1)];
    return problem;
}

void requireVariantsToFit(const Lesson& lesson)
{
    for (const Variant& variant : lesson.variants)
        setupOf(lesson, variant.name);
}

double secondsPerFrame(const Lesson& lesson, Run& run)
{
    for (const Motion& motion : lesson.motions) {
        const bool isGiven = lesson.inSeconds && motion.step != Motion().step && run.lastFrame() >= 0;
        const double step = isGiven ? toPlotted(run.valueAt(0, lesson.bound(motion.step, 1))) : 0;
        if (step > 1e-100 && step < 1e100)
            return step;
    }
    return 1 / framesPerSecond(lesson, run);
}

double framesPerSecond(const Lesson& lesson, Run& run)
{
    constexpr double usual = 30;
    const auto& literal = lesson.fps.literal();
    const double fps = toPlotted(literal               ? *literal
                                 : run.lastFrame() < 0 ? Value()
                                                       : run.valueAt(0, lesson.fps));
    return fps >= 0.01 && fps <= 10'000 ? fps : usual;
}

} // namespace framewise
