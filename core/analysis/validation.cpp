#include "core/analysis/validation.h"

#include "core/analysis/allowance.h"
#include "core/analysis/goalgaps.h"
#include "core/lesson/anchors.h"
#include "core/lesson/twins.h"
#include "core/lesson/work.h"
#include "core/picture/algebra.h"
#include "core/script/advice.h"
#include "core/script/startvalues.h"
#include "core/script/text.h"

#include <QObject>

namespace framewise {
namespace {

void checkAlgebra(const QStringList& lines, int line)
{
    for (const QString& text : lines) {
        if (!hasMatchingBrackets(text))
            throw Failure(line, QObject::tr("The brackets in “%1” do not match.").arg(text));
    }
}

QList<double> shownAnswer(const Scene& scene)
{
    QList<double> right = scene.question.value_or(PosedQuestion()).right;
    std::ranges::transform(right, right.begin(), [](double value) { return roundedForDisplay(value); });
    return right;
}

} // namespace

Validation::Validation(LessonPointer lesson, LessonPointer before)
    : m_lesson(std::move(lesson)), m_before(std::move(before))
{
    m_tasks.emplace_back([this] {
        if (!checkVariant({}))
            return false;
        // Everything else starts from the lesson's own script, and would only repeat its fault.
        if (problems.empty())
            addTasks();
        return true;
    });
}

void Validation::includeTwin()
{
    m_includesTwin = m_lesson->twinScript.has_value();
}

bool Validation::checkTwin()
{
    const QString title = otherThan(*m_lesson->language).title;
    const auto report = [&](const Problem& problem) {
        problems.push_back(
            {problem.line, phrase(QObject::tr("In the %1 script: %2"), title, problem.message)});
    };
    try {
        if (!m_twin)
            m_twin = std::make_unique<Validation>(twinOf(*m_lesson));
        if (!m_twin->proceed(m_deadline))
            return false;
        std::ranges::for_each(m_twin->problems, report);
    } catch (const Failure& failure) {
        report(failure.problem());
    }
    return true;
}

void Validation::addTasks()
{
    const Lesson& lesson = *m_lesson;
    const auto addQuick = [this](const std::function<void()>& check) {
        m_tasks.emplace_back([check] {
            check();
            return true;
        });
    };
    for (const Variant& variant : lesson.variants) {
        m_tasks.emplace_back([this, name = variant.name] {
            try {
                return checkVariant(name);
            } catch (const Failure& failure) {
                Problem problem = failure.problem();
                problem.message = QObject::tr("In variant “%1”: %2").arg(name, problem.message);
                throw Failure(problem);
            }
        });
    }
    if (lesson.saved)
        m_tasks.emplace_back(
            [&] { return play(openingRecipe(lesson), openingFileLines(lesson), lesson.frames); });
    for (const Button& button : lesson.buttons)
        m_tasks.emplace_back([&] { return checkButton(button); });
    addQuick([&] {
        if (problems.empty() && !lesson.fileText.isEmpty())
            checkNames();
    });
    for (const Goal& goal : lesson.goals) {
        addQuick([&] { requireAllowanceToFit(goal, startOfChallenge(lesson, goal)); });
        addQuick([&] { GoalGaps(lesson).requireToFit(goal); });
        for (const Overrides& trial : goal.trials)

            addQuick([&] { overridden(startOfChallenge(lesson, goal), trial); });
    }
    for (const WalkthroughStep& step : lesson.steps)
        m_tasks.emplace_back([&] { return checkStep(step); });
    for (const Note& note : lesson.algebra)
        addQuick([&] { checkAlgebra(note.texts, note.line); });
    addQuick([this] { checkFocus(); });
    // Most mistakes are in what the scripts share, and would only be told twice.
    m_tasks.emplace_back([this] { return !m_includesTwin || !problems.empty() || checkTwin(); });
}

bool Validation::proceed(QDeadlineTimer deadline)
{
    m_deadline = deadline;
    do {
        try {
            if (!m_tasks.empty() && !m_tasks.front()())
                return false;
        } catch (const Failure& failure) {
            problems.push_back(failure.problem());
        }
        m_run.reset();
        if (!m_tasks.empty())
            m_tasks.pop_front();
    } while (!m_tasks.empty() && !deadline.hasExpired());
    return m_tasks.empty();
}

bool Validation::play(const Recipe& recipe, const QList<int>& fileLines, int frames)
{
    try {
        if (!m_run)
            m_run = startRun(recipe);
        if (!m_run->advanceTo(frames, m_deadline))
            return false;
        if (const auto& error = m_run->error())
            throw Failure(*error);
    } catch (const Failure& failure) {
        throw Failure(inFile(failure.problem(), fileLines));
    }
    for (const ProgramPointer& file : m_run->chunks().files()) {
        for (const QString& name : namesIn(file->source(), file->language()))
            m_names << name;
    }
    return true;
}

bool Validation::checkVariant(const QString& name)
{
    const Recipe recipe = recipeOf(*m_lesson, name);
    if (!play(recipe, scriptOf(*m_lesson, name).fileLines, m_lesson->frames))
        return false;
    for (const Control& control : m_lesson->controls) {
        if (findStartValue(m_run->project(), control.variable))
            m_controlled << control.variable;
    }
    const Variant* variant = m_lesson->variant(name);
    const AnchoredLines lines(recipe.script, *recipe.language);
    for (const Note& note : variant ? variant->notes : m_lesson->notes) {
        if (lines.find(note.anchor).isEmpty())
            problems.push_back({note.line, QObject::tr("The script has no line “%1”.").arg(note.anchor)});
    }
    return true;
}

bool Validation::checkButton(const Button& button)
{
    Recipe recipe = recipeOf(*m_lesson, Overrides{.set = button.set, .line = button.line});
    recipe.inputs.add({1, button.run});
    try {
        return play(recipe, {}, 2);
    } catch (const Failure& failure) {
        throw Failure(button.line, failure.problem().message);
    }
}

bool Validation::checkStep(const WalkthroughStep& step)
{
    const std::optional<Scene> scene = sceneOf(*m_lesson, step, m_run, m_deadline);
    if (!scene)
        return false;
    checkAlgebra(scene->algebra, step.line);
    if (const auto& results = step.view.results)
        overridden(scene->recipe, {.set = {{results->variable, "0"}}, .line = step.line});
    const AnchoredLines lines(scene->recipe.script, *m_lesson->language);
    for (const QString& passage : step.view.lines) {
        if (lines.passage(passage).isEmpty())
            throw Failure(step.line, QObject::tr("The script has no line “%1”.").arg(passage));
    }
    for (const QString& name : step.view.hiddenItems + step.view.omittedItems) {
        if (!(name == dataItem && m_lesson->data.readings) &&
            std::ranges::none_of(m_lesson->stageOf(step.run.variant).items,
                                 [&name](const StageItem& item) { return item.isCalled(name); }))
            throw Failure(step.line, QObject::tr("The stage has no item “%1”.").arg(name));
    }
    const WalkthroughStep* old =
        m_before && m_before->script.text != m_lesson->script.text ? m_before->step(step.id) : nullptr;
    const QString reveal = step.question.value_or(Question()).reveal;
    if (!old || reveal.isEmpty() || reveal != old->question.value_or(Question()).reveal)
        return true;
    m_tasks.emplace_back([this, old, now = shownAnswer(*scene), number = m_lesson->indexOf(&step) + 1] {
        try {
            const std::optional<Scene> then = sceneOf(*m_before, *old, m_run, m_deadline);
            if (then && shownAnswer(*then) != now)
                staleSteps << number;
            return then.has_value();
        } catch (const Failure&) {
            return true; // The step did not fit its run before, so it had no answer to compare.
        }
    });
    return true;
}

/// A passage or a note's algebra may belong to any one variant.
void Validation::checkFocus() const
{
    std::vector<AnchoredLines> scripts{AnchoredLines(m_lesson->script.text, *m_lesson->language)};
    for (const Variant& variant : m_lesson->variants)
        scripts.emplace_back(scriptOf(*m_lesson, variant.name).text, *m_lesson->language);
    const auto require = [&scripts](const QString& passage, int line) {
        if (std::ranges::all_of(scripts,
                                [&](const AnchoredLines& lines) { return lines.passage(passage).isEmpty(); }))
            throw Failure(line, QObject::tr("The script has no line “%1”.").arg(passage));
    };
    for (const QString& passage : m_lesson->focus)
        require(passage, m_lesson->focusLine);
    for (const Note& note : m_lesson->algebra)
        require(note.anchor, note.line);
}

void Validation::checkFormula(const Formula& formula, int line, const QStringList& alsoKnown)
{
    for (const QString& name : formula.names()) {
        if (!m_names.contains(name) && !alsoKnown.contains(name))
            problems.push_back({line, QObject::tr("The script has no variable “%1”.").arg(name) +
                                          suggestion(name, m_names.values())});
    }
}

void Validation::checkNames()
{
    m_names << QStringLiteral("frame") << (m_lesson->crowd ? m_lesson->crowd->name : QString());
    for (const Control& control : m_lesson->controls) {
        if (!m_controlled.contains(control.variable)) {
            problems.push_back(
                {control.line,
                 QObject::tr("The script's top level gives no value to “%1”.").arg(control.variable) +
                     suggestion(control.variable, m_names.values())});
        }
    }
    for (const StageItem& item : m_lesson->stage.items) {
        for (const Formula& formula :
             item.line > 0 ? item.formulas.values() + formulasIn(item.text) : QList<Formula>())
            checkFormula(formula, item.line, {"t"});
        for (auto it = item.assignments.begin(); it != item.assignments.end(); ++it) {
            checkFormula(Formula(it.key()), item.line);
            checkFormula(*it, item.line, {"pointer_x", "pointer_y"});
        }
    }
    for (const Goal& goal : m_lesson->goals) {
        QStringList known = QStringList{"start", "before", "at"} + GoalGaps(*m_lesson).names();
        QList<Formula> formulas{goal.frames};
        for (const Measure& measure : goal.measures) {
            known << measure.name;
            formulas << measure.value << measure.when;
        }
        for (const Check& check : goal.checks)
            formulas << check.always << check.eventually << check.finally << formulasIn(check.failure);
        for (const Formula& formula : formulas)
            checkFormula(formula, goal.line, known);
    }
}

} // namespace framewise
