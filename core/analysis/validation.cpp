#include "core/analysis/validation.h"

#include "core/analysis/scene.h"
#include "core/lesson/anchors.h"
#include "core/lesson/work.h"
#include "core/picture/algebra.h"
#include "core/script/advice.h"
#include "core/script/startvalues.h"
#include "core/script/text.h"

#include <QObject>
#include <QSet>

namespace framewise {
namespace {

class Validator
{
public:
    explicit Validator(const Lesson& lesson) : m_lesson(lesson) {}

    std::vector<Problem> run()
    {
        attempt([this] { checkVariant({}); });
        // Everything else starts from the lesson's own script, and would only repeat its fault.
        if (!m_problems.empty())
            return m_problems;
        for (const Variant& variant : m_lesson.variants)
            attempt([&] { checkVariant(variant.name); }, variant.name);
        if (m_lesson.saved)
            attempt([this] { play(openingRecipe(m_lesson), openingFileLines(m_lesson), m_lesson.frames); });
        for (const Button& button : m_lesson.buttons)
            attempt([&] { checkButton(button); });
        if (m_problems.empty() && !m_lesson.fileText.isEmpty())
            checkNames();
        for (const Goal& goal : m_lesson.goals) {
            const auto step = std::ranges::find(m_lesson.steps, goal.id, &WalkthroughStep::goal);
            const Recipe start = startOf(m_lesson, {{}, step == m_lesson.steps.end() ? QString() : step->id});
            for (const Overrides& trial : goal.trials)
                attempt([&] { overridden(start, trial); });
        }
        for (const WalkthroughStep& step : m_lesson.steps)
            attempt([&] { checkStep(step); });
        for (const Note& note : m_lesson.algebra)
            attempt([&] { checkAlgebra(note.texts, note.line); });
        attempt([this] { checkFocus(); });
        return m_problems;
    }

private:
    template <typename Check>
    void attempt(Check check, const QString& variant = {})
    {
        try {
            check();
        } catch (const Failure& failure) {
            Problem& problem = m_problems.emplace_back(failure.problem());
            if (!variant.isEmpty())
                problem.message = QObject::tr("In variant “%1”: %2").arg(variant, problem.message);
        }
    }

    void play(const Recipe& recipe, const QList<int>& fileLines, int frames)
    {
        try {
            const auto run = startRun(recipe);
            run->advanceTo(frames);
            if (const auto& error = run->error())
                throw Failure(*error);
            for (const ProgramPointer& file : run->chunks().files()) {
                for (const QString& name : namesIn(file->source()))
                    m_names << name;
            }
        } catch (const Failure& failure) {
            throw Failure(inFile(failure.problem(), fileLines));
        }
    }

    void checkVariant(const QString& name)
    {
        const Recipe recipe = recipeOf(m_lesson, name);
        play(recipe, scriptOf(m_lesson, name).fileLines, m_lesson.frames);
        const Project project(recipe.script, recipe.modules, recipe.folder);
        for (const Control& control : m_lesson.controls) {
            if (findStartValue(project, control.variable))
                m_controlled << control.variable;
        }
        const Variant* variant = m_lesson.variant(name);
        const AnchoredLines lines(recipe.script);
        for (const Note& note : variant ? variant->notes : m_lesson.notes) {
            if (lines.find(note.anchor).isEmpty())
                m_problems.push_back(
                    {note.line, QObject::tr("The script has no line “%1”.").arg(note.anchor)});
        }
    }

    static void checkAlgebra(const QStringList& lines, int line)
    {
        for (const QString& text : lines) {
            if (!hasMatchingBrackets(text))
                throw Failure(line, QObject::tr("The brackets in “%1” do not match.").arg(text));
        }
    }

    /// A passage or a note's algebra may belong to any one variant.
    void checkFocus() const
    {
        std::vector<AnchoredLines> scripts{AnchoredLines(m_lesson.script.text)};
        for (const Variant& variant : m_lesson.variants)
            scripts.emplace_back(scriptOf(m_lesson, variant.name).text);
        const auto require = [&scripts](const QString& passage, int line) {
            if (std::ranges::all_of(
                    scripts, [&](const AnchoredLines& lines) { return lines.passage(passage).isEmpty(); }))
                throw Failure(line, QObject::tr("The script has no line “%1”.").arg(passage));
        };
        for (const QString& passage : m_lesson.focus)
            require(passage, m_lesson.focusLine);
        for (const Note& note : m_lesson.algebra)
            require(note.anchor, note.line);
    }

    void checkStep(const WalkthroughStep& step) const
    {
        const Scene scene = sceneOf(m_lesson, step);
        checkAlgebra(scene.algebra, step.line);
        const AnchoredLines lines(scene.recipe.script);
        for (const QString& passage : step.view.lines) {
            if (lines.passage(passage).isEmpty())
                throw Failure(step.line, QObject::tr("The script has no line “%1”.").arg(passage));
        }
        for (const QString& name : step.view.hiddenItems + step.view.omittedItems) {
            if (std::ranges::none_of(m_lesson.stageOf(step.run.variant).items,
                                     [&name](const StageItem& item) { return item.isCalled(name); }))
                throw Failure(step.line, QObject::tr("The stage has no item “%1”.").arg(name));
        }
    }

    void checkButton(const Button& button)
    {
        Recipe recipe = recipeOf(m_lesson, Overrides{.set = button.set, .line = button.line});
        recipe.inputs.add({1, button.run});
        try {
            play(recipe, {}, 2);
        } catch (const Failure& failure) {
            throw Failure(button.line, failure.problem().message);
        }
    }

    void checkFormula(const Formula& formula, int line, const QStringList& alsoKnown = {})
    {
        for (const QString& name : formula.names()) {
            if (!m_names.contains(name) && !alsoKnown.contains(name))
                m_problems.push_back({line, QObject::tr("The script has no variable “%1”.").arg(name) +
                                                suggestion(name, m_names.values())});
        }
    }

    void checkNames()
    {
        m_names << QStringLiteral("frame") << (m_lesson.crowd ? m_lesson.crowd->name : QString());
        for (const Control& control : m_lesson.controls) {
            if (!m_controlled.contains(control.variable)) {
                m_problems.push_back(
                    {control.line,
                     QObject::tr("The script's top level gives no value to “%1”.").arg(control.variable) +
                         suggestion(control.variable, m_names.values())});
            }
        }
        for (const StageItem& item : m_lesson.stage.items) {
            for (const Formula& formula :
                 item.line > 0 ? item.formulas.values() + formulasIn(item.text) : QList<Formula>())
                checkFormula(formula, item.line, {"t"});
            for (auto it = item.assignments.begin(); it != item.assignments.end(); ++it) {
                checkFormula(Formula(it.key()), item.line);
                checkFormula(*it, item.line, {"pointer_x", "pointer_y"});
            }
        }
        for (const Goal& goal : m_lesson.goals) {
            QStringList known{"start", "before", "at"};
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

    const Lesson& m_lesson;
    std::vector<Problem> m_problems;
    /// Every name in any of the lesson's scripts.
    QSet<QString> m_names;
    QSet<QString> m_controlled;
};

} // namespace

QList<int> stepsWithStaleWords(const Lesson& before, const Lesson& now)
{
    const auto answerOf = [](const Lesson& lesson, const WalkthroughStep& step) {
        const PosedQuestion posed = sceneOf(lesson, step).question.value_or(PosedQuestion());
        QStringList shown;
        for (const double value : posed.right)
            shown << QString::number(roundedForDisplay(value));
        return shown;
    };
    QList<int> numbers;
    for (int index = 0; before.script.text != now.script.text && index < std::ssize(now.steps); ++index) {
        const WalkthroughStep& step = now.steps[index];
        const auto old = std::ranges::find(before.steps, step.id, &WalkthroughStep::id);
        if (old == before.steps.end() || !step.question || step.question->reveal.isEmpty() ||
            step.question->reveal != old->question.value_or(Question()).reveal)
            continue;
        try {
            if (answerOf(before, *old) != answerOf(now, step))
                numbers << index + 1;
        } catch (const Failure&) {
            continue; // `validate` reports that.
        }
    }
    return numbers;
}

std::vector<Problem> validate(const Lesson& lesson)
{
    return Validator(lesson).run();
}

} // namespace framewise
