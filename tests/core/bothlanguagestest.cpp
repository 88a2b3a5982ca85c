#include "core/analysis/scene.h"
#include "core/explanation/working.h"
#include "core/script/syntax.h"
#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

namespace {

struct LessonPair {
    explicit LessonPair(const QString& id) : lua(loadLesson(id)), python(loadLesson(id, Language::python()))
    {
    }

    LessonPointer lua;
    LessonPointer python;
};

QStringList variantsOf(const Lesson& lesson)
{
    QStringList names{""};
    for (const Variant& variant : lesson.variants)
        names << variant.name;
    return names;
}

/// Gives either language the same random numbers, so that its scripts can be compared number for number.
Recipe withSharedDice(Recipe recipe)
{
    if (*recipe.language == Language::lua()) {
        recipe.script.prepend(R"(do
  local state = 12345
  function math.random(low, high)
    state = state * 16807 % 2147483647
    if not low then return state / 2147483647 end
    if not high then low, high = 1, low end
    return low + state % (high - low + 1)
  end
end
)");
    } else {
        recipe.script.replace("import random\n", R"(class Dice:
    state = 12345
    def roll(self):
        self.state = self.state * 16807 % 2147483647
        return self.state
    def random(self): return self.roll() / 2147483647
    def randint(self, low, high): return low + self.roll() % (high - low + 1)
    def choice(self, items): return items[self.roll() % len(items)]
random = Dice()
)");
    }
    return recipe;
}

/// Powers may differ in their last bit, and a run adds such differences up.
bool agree(const Value& one, const Value& other)
{
    const double first = toPlotted(one);
    const double second = toPlotted(other);
    return std::abs(first - second) <= 1e-8 * (1 + std::abs(first)) || displayText(one) == displayText(other);
}

QStringList eventsOf(const Run& run)
{
    QStringList events;
    for (const Event& event : run.journal().events) {
        events << QString::number(event.frame) + event.name;
        for (const Value& argument : event.arguments)
            events.last() += ' ' + displayText(argument);
    }
    return events;
}

/// Says how two runs differ in their events, or in any of Lua's variables at every so many frames.
QString differenceBetween(const Recipe& luaRecipe, const Recipe& pythonRecipe, int frames, int spacing)
{
    const auto lua = startRun(withSharedDice(luaRecipe));
    const auto python = startRun(withSharedDice(pythonRecipe));
    for (int frame = frames % spacing; frame <= frames; frame += spacing) {
        for (Run* run : {lua.get(), python.get()}) {
            run->advanceTo(frame);
            if (const auto& error = run->error())
                return error->message;
        }
        const State expected = lua->stateAt(frame);
        const State actual = python->stateAt(frame);
        QString difference;
        for (const State::Entry& variable : expected.tables.front()) {
            expected.forEachScalar(
                pathText({variable.key}), variable.value, [&](const std::string& name, const Value& value) {
                    // No formula reads item 0 of a Lua list, and a Python list has no place for it.
                    const Value& twin = actual.at(parsePath(name).value_or(Path()));
                    if (!name.ends_with("[0]") && !agree(value, twin))
                        difference =
                            QString("%1 is %2, not %3")
                                .arg(QString::fromStdString(name), displayText(twin), displayText(value));
                });
        }
        if (!difference.isEmpty())
            return QString("in frame %1, ").arg(frame) + difference;
    }
    return eventsOf(*lua) == eventsOf(*python) ? QString() : "the events differ";
}

/// All the words and the code that a lesson shows.
QStringList textsOf(const Lesson& lesson)
{
    QStringList texts{lesson.title, lesson.summary, lesson.symptom, lesson.script.text, lesson.plan.notes};
    texts << lesson.hints << lesson.plan.aims << lesson.plan.before;
    for (const Plan::Timing& timing : lesson.plan.timings)
        texts << timing.activity;
    for (const Note& note : lesson.notes)
        texts << note.texts;
    for (const Button& button : lesson.buttons)
        texts << button.label << button.run;
    for (const Variant& variant : lesson.variants) {
        texts << variant.title << variant.summary << scriptOf(lesson, variant.name).text;
        for (const Note& note : variant.notes)
            texts << note.texts;
    }
    for (const Goal& goal : lesson.goals) {
        texts << goal.text << goal.changeable;
        for (const Check& check : goal.checks)
            texts << check.failure;
    }
    for (const WalkthroughStep& step : lesson.steps) {
        const Question question = step.question.value_or(Question());
        texts << step.caption << step.teacher << step.run.script.value_or(QString()) << question.prompt
              << question.reveal << step.view.runName << step.view.pinnedName;
        for (const Choice& choice : question.choices)
            texts << choice.text << choice.why;
    }
    return texts;
}

/// True for a statement that works a finite number out from the numbers that it has read.
bool isArithmetic(const Execution& execution)
{
    const auto isNumber = [](const Value& value) {
        return !std::holds_alternative<bool>(value) && std::isfinite(toPlotted(value));
    };
    return execution.statement->kind == Statement::Kind::Assignment &&
           isNumber(execution.result().value_or(Value())) && !execution.readings.empty() &&
           std::ranges::all_of(execution.readings, isNumber, &Reading::value);
}

} // namespace

/// The two scripts of each built-in lesson.
class BothLanguagesTest : public TestCase
{
    Q_OBJECT
    static void addPairs()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : loadCourse().ids())
            QTest::newRow(qPrintable(id)) << id;
    }

private slots:
    void everyVariantGivesTheSameNumbersAndEvents_data() { addPairs(); }
    void everyVariantGivesTheSameNumbersAndEvents()
    {
        QFETCH(QString, id);
        const auto [lua, python] = LessonPair(id);
        QCOMPARE(python->language->id, "python");
        for (const QString& variant : variantsOf(*lua)) {
            const QString difference =
                differenceBetween(recipeOf(*lua, variant), recipeOf(*python, variant), lua->frames, 7);
            QVERIFY2(difference.isEmpty(), qPrintable(variant + ": " + difference));
        }
    }

    /// Python stops at a division by zero or the root of a negative number, where Lua goes on.
    void everySliderAndButtonDoesTheSame_data() { addPairs(); }
    void everySliderAndButtonDoesTheSame()
    {
        QFETCH(QString, id);
        const auto [lua, python] = LessonPair(id);
        const int frames = id == u"swarm" ? 6 : lua->frames;
        for (StartValues set : sliderSettings(*lua)) {
            set.removeIf([&script = lua->script.text](const auto& value) {
                return !Project(script).assigns(value.key());
            });
            Recipe one = recipeOf(*lua, Overrides{.set = set});
            Recipe other = recipeOf(*python, Overrides{.set = set});
            for (std::size_t i = 0; i < lua->buttons.size() && !lua->buttons[i].run.isEmpty(); ++i) {
                one.inputs.add({20 + static_cast<int>(i), lua->buttons[i].run});
                other.inputs.add({20 + static_cast<int>(i), python->buttons[i].run});
            }
            const QString difference = differenceBetween(one, other, frames, frames);
            QVERIFY2(difference.isEmpty(), qPrintable(set.values().join(' ') + ": " + difference));
        }
    }

    void everyStepHasTheSameRunAndAnswer_data() { addPairs(); }
    void everyStepHasTheSameRunAndAnswer()
    {
        QFETCH(QString, id);
        const auto [lua, python] = LessonPair(id);
        QCOMPARE(python->steps.size(), lua->steps.size());
        for (std::size_t i = 0; i < lua->steps.size(); ++i) {
            const Scene one = sceneOf(*lua, lua->steps[i]);
            const Scene other = sceneOf(*python, python->steps[i]);
            const PosedQuestion asked = one.question.value_or(PosedQuestion());
            const PosedQuestion twin = other.question.value_or(PosedQuestion());
            const int last = std::max({one.cursor.frame, asked.until.frame, 1});
            const QString step = lua->steps[i].id + ": ";
            const QString difference = differenceBetween(one.recipe, other.recipe, last, last);
            QVERIFY2(difference.isEmpty(), qPrintable(step + difference));
            QCOMPARE(other.cursor.frame, one.cursor.frame);
            QCOMPARE(twin.until.frame, asked.until.frame);
            // With their own random numbers, these lessons have other numbers in their words.
            if ((id == u"wander" || id == u"swarm") && asked.question.kind != Question::Kind::Choice)
                continue;
            QVERIFY2(std::ranges::equal(twin.right, asked.right, &agree), qPrintable(step));
            if (id != u"wander" && id != u"swarm") {
                QCOMPARE(other.algebra, one.algebra);
                QCOMPARE(twin.question.reveal, asked.question.reveal);
            }
        }
    }

    void aPythonLessonShowsNoLua_data() { addPairs(); }
    void aPythonLessonShowsNoLua()
    {
        QFETCH(QString, id);
        static const QRegularExpression formula(R"(\{[^{}]*\})");
        static const QRegularExpression lua(
            R"(Lua|~=|\^|`|--|#\w|“end”|\b(nil|elseif|ipairs|love\.|(in a|each|empty) table)\b|math\.(abs|min|max|rad|deg|random)\b|)"
            R"(math\.atan\(\w+,|^ *(local|function|end)\b|\b(then|do)$|= (true|false)\b)",
            QRegularExpression::MultilineOption);
        for (QString text : textsOf(*loadLesson(id, Language::python())))
            QVERIFY2(!text.remove(formula).contains(lua), qPrintable(text));
    }

    void everyPythonFrameIsExplainedWholeWithItsWorkings_data() { addPairs(); }
    void everyPythonFrameIsExplainedWholeWithItsWorkings()
    {
        QFETCH(QString, id);
        const auto [lua, python] = LessonPair(id);
        for (const QString& variant : variantsOf(*lua)) {
            const Overrides changes{.variant = variant,
                                    .set = id == u"swarm" ? StartValues{{"count", "2"}} : StartValues()};
            const int frames = variant.isEmpty() ? lua->frames : std::min(lua->frames, 60);
            const auto run = runLesson(id, frames, changes, Language::python());
            QCOMPARE(run->lastFrame(), frames);
            for (const Problem& warning : run->warnings())
                QFAIL(qPrintable(warning.message));
            for (int frame = 0; frame <= frames; ++frame) {
                const ExplanationPointer explanation = explain(*run, frame);
                QVERIFY2(explanation->coverage == Explanation::Coverage::Whole &&
                             explanation->unprobedLines.empty() && explanation->size() > 0,
                         qPrintable(variant + " frame " + QString::number(frame)));
                for (const Execution& execution : explanation->executions)
                    QVERIFY2(!isArithmetic(execution) || exactWorking(execution, run->calculator()),
                             qPrintable(execution.source()));
            }
        }
    }
};

FRAMEWISE_TEST(BothLanguagesTest)
#include "bothlanguagestest.moc"
