#include "widgets/export/worksheet.h"

#include "core/analysis/goals.h"
#include "core/analysis/linediff.h"
#include "core/analysis/scene.h"
#include "core/lesson/anchors.h"
#include "core/lesson/plan.h"
#include "core/lesson/writer.h"
#include "core/picture/scales.h"
#include "core/plot/rows.h"
#include "core/session/model.h"
#include "core/stage/stagepicture.h"
#include "widgets/export/paper.h"
#include "widgets/export/pictures.h"
#include "widgets/theme/theme.h"

namespace framewise {
namespace {

using Kind = PrintOptions::Kind;
using Voice = Paper::Voice;

constexpr int pictureHeight = 200;
constexpr int sketchHeight = 330;

bool isBlank(const QList<double>& answer)
{
    return std::ranges::all_of(answer, [](double value) { return std::isnan(value); });
}

class Printer
{
    Q_DECLARE_TR_FUNCTIONS(Printer)
public:
    Printer(LessonPointer lesson, const PrintOptions& options)
        : m_lesson(std::move(lesson)), m_options(options), m_paper(options.paper, m_lesson->title),
          m_script(m_lesson->steps.empty() || options.kind == Kind::HandIn ? options.work.code.recipe.script
                                                                           : m_lesson->script.text)
    {
    }

    QByteArray print()
    {
        printHead();
        for (const WalkthroughStep& step : m_lesson->steps) {
            if (step.question)
                printQuestion(step);
        }
        for (const WalkthroughStep& step :
             m_options.kind == Kind::HandIn ? std::vector<WalkthroughStep>() : missingExercises())
            printQuestion(step);
        for (const Goal& goal : m_lesson->goals)
            printGoal(goal);
        if (isKey()) {
            printMathematics();
            printPlan();
        }
        return m_paper.finish();
    }

private:
    bool isKey() const { return m_options.kind == Kind::AnswerKey; }
    bool isHandIn() const { return m_options.kind == Kind::HandIn; }

    void printHead()
    {
        m_paper.write(isKey() ? tr("%1: answers").arg(m_lesson->title) : m_lesson->title, Voice::Title);
        if (!isKey()) {
            m_paper.gap(8);
            m_paper.write(tr("Name: %1   Date: %2").arg(QString(44, u'_'), QString(16, u'_')));
        }
        m_paper.write(m_lesson->symptom.isEmpty() ? m_lesson->summary : tr("“%1”").arg(m_lesson->symptom));
        m_paper.write(isHandIn() ? tr("My code") : tr("The code"), Voice::Heading);
        if (!isHandIn() && !m_script.contains(u"love.")) {
            m_paper.write(
                tr("The top lines run once: that is frame 0. Then update() runs once in every frame.") +
                    u' ' + (m_lesson->stage.yUp ? tr("Here y grows upward.") : tr("Here y grows downward.")),
                Voice::Aside);
        }
        m_paper.writeCode(m_script, true);
        const Modules& modules =
            m_lesson->steps.empty() || isHandIn() ? m_options.work.code.recipe.modules : m_lesson->modules;
        for (auto module = modules.begin(); module != modules.end(); ++module) {
            m_paper.write(module.key(), Voice::Heading);
            m_paper.writeCode(*module, true);
        }
        const Drafts& drafts = m_options.work.code.drafts;
        for (const DraftKey& key : isHandIn() ? drafts.keys() : QList<DraftKey>()) {
            if (drafts[key].script == m_script || drafts[key].script == startOf(*m_lesson, key).script)
                continue;
            m_paper.write(tr("My code: %1").arg(draftTitle(*m_lesson, key)), Voice::Heading);
            m_paper.writeCode(drafts[key].script, true);
        }
    }

    /// Every worksheet has a trace table and axes to draw on, even if its walkthrough has neither.
    std::vector<WalkthroughStep> missingExercises()
    {
        constexpr int tableFrames = 4;
        const Recipe recipe = m_lesson->steps.empty() ? m_options.work.code.recipe : recipeOf(*m_lesson);
        const int sketchFrames = std::clamp(m_lesson->frames / 4, 12, 40);
        open(recipe, {sketchFrames});
        const bool isRandom = m_session.project().mentions("random");
        if (m_view.axes().isEmpty() || m_session.lastFrame() < sketchFrames || m_session.nonFinite())
            return {};
        const Axis axis = m_view.axes().last();
        const Motion& motion = m_session.motion(axis);
        const auto lacks = [this](Question::Kind kind) {
            return std::ranges::none_of(m_lesson->steps, [kind](const WalkthroughStep& step) {
                return step.question && step.question->kind == kind;
            });
        };
        const QString caption = isRandom ? tr("Where the code draws a random number, choose one yourself. "
                                              "The computer's run will differ from yours.")
                                         : QString();
        WalkthroughStep step{
            .caption = caption, .run = overridesOf(*m_lesson, recipe), .view = m_view.view()};
        std::vector<WalkthroughStep> steps;
        if (lacks(Question::Kind::Table)) {
            Question table{.kind = Question::Kind::Table,
                           .prompt =
                               tr("Trace the code by hand, and fill in the values at the end of each frame."),
                           .until = {tableFrames},
                           .columns = {motion.position, motion.velocity}};
            table.columns.removeAll(Formula());
            step.question = table;
            steps.push_back(step);
        }
        if (lacks(Question::Kind::Sketch) && !motion.velocity.isEmpty()) {
            double largest = 1;
            for (const double velocity : m_session.column(motion.velocity))
                largest = std::max(largest, std::abs(velocity));
            step.question = Question{
                .kind = Question::Kind::Sketch,
                .prompt = tr("Sketch the position and the velocity up to frame %1.").arg(sketchFrames),
                .until = {sketchFrames},
                .axis = axis,
                .range = roundStep(1.5 * largest)};
            steps.push_back(step);
        }
        return steps;
    }

    void open(const Recipe& recipe, Cursor cursor)
    {
        m_playhead.open(m_lesson, recipe);
        m_playhead.seek(cursor);
        m_model.scheduler.finish();
        m_view.set(ViewState::MathsAxes, m_options.mathsAxes);
    }

    void printDifferences(const QString& from, const QString& to, const QString& heading)
    {
        QStringList lines;
        for (const DifferingLine& line : differingLines(from, to))
            lines << (line.added ? tr("new:") : tr("old:")).leftJustified(8) +
                         QString::number(line.line).rightJustified(3) + "  " + line.text;
        if (lines.isEmpty())
            return;
        m_paper.write(heading, Voice::Aside);
        // Where most of the code changes, it is shorter and clearer to give all of it.
        const bool isRewritten = lines.size() > to.count(u'\n') / 2 && lines.size() > 10;
        m_paper.writeCode(isRewritten ? to : lines.join(u'\n'), isRewritten);
    }

    /// What someone with no computer needs beside the code: the values, and the inputs to come.
    void printGiven(const PosedQuestion& posed)
    {
        constexpr qsizetype mostValues = 24;
        const Moment& moment = m_session.moment();
        QStringList values;
        const auto add = [&values](const std::string& name, const Value& value) {
            values << QString::fromStdString(name) + " = " + displayText(value);
        };
        if (const auto& crowd = m_lesson->crowd)
            moment.state.forEachScalar(childText(pathText(crowd->list), Integer{1}),
                                       moment.state.entries(crowd->list).empty()
                                           ? Value()
                                           : moment.state.entries(crowd->list).front().value,
                                       add);
        for (const State::Entry& entry : moment.state.tables.front()) {
            if (isScalar(entry.value))
                add(childText({}, entry.key), entry.value);
        }
        const Execution* execution = moment.execution();
        const QString where = execution ? phrase(tr("In frame %1, just after “%2”:"), posed.from.frame,
                                                 execution->sourceOnOneLine())
                                        : tr("At the end of frame %1:").arg(posed.from.frame);
        m_paper.write(where + u' ' +
                          values.mid(0, mostValues)
                              .join(QStringLiteral(",  "))
                              .replace(QStringLiteral(" = "), QStringLiteral("\u00A0=\u00A0")),
                      Voice::Aside);
        for (const Hold& hold : m_session.recipe().inputs.holds) {
            if (hold.last >= posed.from.frame && hold.first <= posed.until.frame)
                m_paper.write(phrase(m_session.project().usesLove()
                                         ? tr("“%1” is held down in frames %2 to %3.")
                                         : tr("key(\"%1\") is true in frames %2 to %3."),
                                     hold.key, hold.first, hold.last),
                              Voice::Aside);
        }
        for (const InputStatement& input : m_session.recipe().inputs.statements) {
            if (input.frame >= posed.from.frame && input.frame <= posed.until.frame)
                m_paper.write(phrase(tr("Frame %1 starts with “%2”."), input.frame, input.code),
                              Voice::Aside);
        }
    }

    void printPicture(const WalkthroughStep& step, const PosedQuestion& posed, const QList<double>& given)
    {
        const bool isSketch = posed.question.kind == Question::Kind::Sketch;
        // Only what the step itself shows, since any other pane could give its answer away.
        View view = step.view;
        view.tools.clear();
        view.span.reset();
        if (isSketch)
            view.curves.clear();
        m_view.setView(view);
        const bool hasStage = view.panes.contains(Pane::Stage) && !m_session.draws();
        const bool hasGraphs = isSketch || view.panes.contains(Pane::Graphs);
        if (!hasStage && !hasGraphs)
            return;
        if (isSketch)
            m_view.setSketch(
                Sketch{posed.question.axis, posed.from.frame, given, posed.question.range, false, {}});
        if (isSketch && (isKey() || !isBlank(given)))
            m_playhead.seek(posed.until);
        else
            m_playhead.setCeiling(posed.from);
        m_model.scheduler.finish();
        const int rows = hasGraphs ? static_cast<int>(rowsOf(m_session, m_view).size()) : 0;
        QRect area = m_paper.block(isSketch ? sketchHeight : std::max(pictureHeight, 90 * rows));
        if (!hasGraphs)
            area.setWidth(
                std::min(area.width(), qRound(area.height() * stageAspect(m_session, view.closeUp))));
        drawStageAndGraphs(m_paper.painter(), area, m_session, m_view,
                           !hasStage    ? 0
                           : !hasGraphs ? 1
                           : isSketch   ? 0.36
                                        : 0.45,
                           0.8);
        m_paper.gap(6);
    }

    void printQuestion(const WalkthroughStep& step)
    {
        const Scene scene = sceneOf(*m_lesson, step);
        if (!scene.question)
            return;
        const PosedQuestion& posed = *scene.question;
        QList<double> given = isHandIn() ? m_options.work.answers.value(step.id) : QList<double>();
        given.resize(posed.right.size(), toPlotted({}));
        const bool isSketch = posed.question.kind == Question::Kind::Sketch;
        open(scene.recipe, scene.cursor);
        m_playhead.pin(scene.pinned);

        const int changedLines =
            isHandIn() ? 0 : static_cast<int>(differingLines(m_script, scene.recipe.script).size());
        m_paper.keepTogether(14 * changedLines + (isSketch     ? sketchHeight + 170
                                                  : isHandIn() ? 120
                                                               : pictureHeight + 240));
        m_paper.write(tr("Question %1").arg(++m_questions), Voice::Heading);
        m_paper.write((scene.caption + u' ' + posed.question.prompt).trimmed());
        if (!isHandIn()) {
            printDifferences(m_script, scene.recipe.script, tr("For this question, the code is changed:"));
            printGiven(posed);
        }
        m_paper.writeAlgebra(scene.algebra);
        // A picture of a later moment in the same run would answer the question before.
        const bool answersEarlier = std::ranges::any_of(m_asked, [&scene](const Scene& earlier) {
            return earlier.recipe == scene.recipe && earlier.question &&
                   earlier.question->until <= scene.cursor;
        });
        m_asked.push_back(scene);
        if (isSketch || (!isHandIn() && (isKey() || !answersEarlier)))
            printPicture(step, posed, given);
        const QStringList unread = isHandIn() ? m_options.work.unreadAnswers.value(step.id) : QStringList();
        printAnswer(posed, given, unread);
        if (isKey())
            m_paper.write(posed.question.reveal, Voice::Answer);
        if (isHandIn()) {
            const bool blank = isBlank(given) && unread.isEmpty();
            m_paper.write(blank                  ? tr("Not answered.")
                          : posed.isRight(given) ? tr("✓ This matches the run.")
                                                 : tr("✗ This does not match the run."),
                          !blank && posed.isRight(given) ? Voice::Answer : Voice::Aside);
        }
    }

    void printAnswer(const PosedQuestion& posed, const QList<double>& given, const QStringList& unread)
    {
        const Question& question = posed.question;
        const QList<double>& shown = isKey() ? posed.right : given;
        const auto cell = [&](qsizetype index) {
            return std::isnan(shown[index]) ? unread.value(index) : displayText(shown[index]);
        };
        if (question.kind == Question::Kind::Number) {
            m_paper.gap(6);
            m_paper.write(
                tr("Answer: %1 %2").arg(cell(0).isEmpty() ? QString(16, u'_') : cell(0), question.unit),
                isKey() ? Voice::Answer : Voice::Body);
        }
        for (int i = 0; i < std::ssize(question.choices); ++i) {
            const bool marked = shown.first() == i + 1;
            m_paper.write((marked ? "☒  " : "☐  ") + question.choices[i].text,
                          marked && isKey() ? Voice::Answer : Voice::Body, 10);
            m_paper.write(isKey() ? question.choices[i].why : QString(), Voice::Aside, 32);
        }
        if (question.kind != Question::Kind::Table)
            return;
        const qsizetype count = question.columns.size();
        QList<QStringList> rows{{tr("frame")}};
        for (int frame = posed.from.frame; frame <= posed.until.frame; ++frame)
            rows[0] << QString::number(frame);
        for (qsizetype row = 0; row < count; ++row) {
            rows << QStringList{question.columns[row].text(), displayText(posed.given[row])};
            for (qsizetype index = row; index < shown.size(); index += count)
                rows.last() << cell(index);
        }
        m_paper.table(rows);
    }

    void printGoal(const Goal& goal)
    {
        const auto step = std::ranges::find(m_lesson->steps, goal.id, &WalkthroughStep::goal);
        const std::optional<Scene> scene =
            step == m_lesson->steps.end() ? std::nullopt : std::optional(sceneOf(*m_lesson, *step));
        m_paper.keepTogether(isHandIn() ? 90 : 220);
        m_paper.write(tr("Challenge"), Voice::Heading);
        m_paper.write(scene && !step->caption.isEmpty() ? scene->caption : QString());
        m_paper.write(tr("Goal: %1").arg(goal.text));
        if (isHandIn()) {
            const GoalResult result = judge(*m_lesson, m_options.work.code, goal);
            m_paper.write((result.met ? "✓ " : "✗ ") + describeResult(result),
                          result.met ? Voice::Answer : Voice::Aside);
            return;
        }
        const QString start = scene ? scene->recipe.script : m_script;
        printDifferences(m_script, start, tr("For this question, the code is changed:"));
        for (const Variant& variant : m_lesson->variants) {
            if (variant.isSolution && isKey())
                printDifferences(start, recipeOf(*m_lesson, variant.name).script,
                                 tr("One solution: %1").arg(variant.summary));
        }
        if (!isKey()) {
            m_paper.write(tr("Write the lines that you would change, and say why."), Voice::Aside);
            m_paper.rule(5);
        }
    }

    /// The derivations, which the key has since they answer questions.
    void printMathematics()
    {
        bool hasHeading = false;
        const auto print = [&](const QString& lead, const QStringList& algebra) {
            m_paper.keepTogether(70 + 45 * static_cast<int>(algebra.size()));
            if (!std::exchange(hasHeading, true))
                m_paper.write(tr("The mathematics"), Voice::Heading);
            m_paper.write(lead);
            m_paper.writeAlgebra(algebra);
        };
        for (const WalkthroughStep& step : m_lesson->steps) {
            if (!step.algebra.isEmpty() && !step.question) {
                const Scene scene = sceneOf(*m_lesson, step);
                print(scene.caption, scene.algebra);
            }
        }
        for (const Note& note : m_lesson->algebra) {
            if (const std::optional<QStringList> lines = algebraInRun(*m_lesson, note))
                print(note.anchor, *lines);
        }
    }

    void printPlan()
    {
        QStringList notes;
        int number = 0;
        for (const WalkthroughStep& step : m_lesson->steps) {
            ++number;
            if (!step.teacher.isEmpty())
                notes << phrase(tr("Step %1: %2"), number, sceneOf(*m_lesson, step).teacher);
        }
        auto sections = planSections(m_lesson->plan);
        sections << std::pair(tr("Step by step"), notes) << std::pair(tr("Hints"), m_lesson->hints);
        sections.removeIf([](const auto& section) { return section.second.isEmpty(); });
        if (!sections.isEmpty()) {
            m_paper.keepTogether(400);
            m_paper.write(tr("Lesson plan"), Voice::Title);
        }
        for (const auto& [heading, items] : sections) {
            m_paper.write(heading, Voice::Heading);
            for (const QString& item : items)
                m_paper.write("• " + item);
        }
    }

    LessonPointer m_lesson;
    const PrintOptions& m_options;
    Paper m_paper;
    /// The code at the head of the sheet.
    QString m_script;
    StillModel m_model;
    Playhead& m_playhead = m_model.playhead;
    const Session& m_session = m_model.session;
    ViewState& m_view = m_model.view;
    int m_questions = 0;
    std::vector<Scene> m_asked;
};

} // namespace

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

QByteArray printLesson(const LessonPointer& lesson, const PrintOptions& options)
{
    return Printer(lesson, options).print();
}

} // namespace framewise
