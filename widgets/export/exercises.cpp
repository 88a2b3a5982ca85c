#include "widgets/export/exercises.h"

#include "core/analysis/linediff.h"
#include "core/lesson/writer.h"
#include "core/picture/scales.h"
#include "widgets/export/pictures.h"

namespace framewise {

Exercises::Exercises(Paper& paper, LessonPointer lesson, const PrintOptions& options)
    : m_paper(paper), m_lesson(std::move(lesson)), m_options(options)
{
    constexpr int enoughQuestions = 2;
    const bool isHandIn = options.kind == PrintOptions::Kind::HandIn;
    std::vector<WalkthroughStep> steps = m_lesson->steps;
    std::erase_if(steps, [](const WalkthroughStep& step) { return !step.question; });
    if (!isHandIn && steps.size() < enoughQuestions && options.leftOut.isEmpty())
        std::ranges::copy(stockQuestions(), std::back_inserter(steps));
    for (const WalkthroughStep& step : steps) {
        const Scene scene = sceneOf(*m_lesson, step);
        if (scene.question && (isHandIn || !options.leftOut.contains(step.id)))
            m_questions.push_back({step, scene, *scene.question});
    }
}

std::vector<Goal> Exercises::goals() const
{
    std::vector<Goal> goals = m_lesson->goals;
    std::erase_if(goals, [this](const Goal& goal) { return m_options.leftOut.contains(goal.id); });
    return goals;
}

/// A lesson with hardly any questions gets a trace table and axes to draw on.
std::vector<WalkthroughStep> Exercises::stockQuestions()
{
    constexpr int tableFrames = 4;
    const Session& session = m_model.session;
    const Recipe recipe = m_lesson->steps.empty() ? m_options.work.versions.recipe : recipeOf(*m_lesson);
    const int sketchFrames = std::clamp(m_lesson->frames / 4, 12, 40);
    open(recipe, {sketchFrames});
    if (m_model.view.axes().isEmpty() || session.lastFrame() < sketchFrames || session.nonFinite())
        return {};
    const Axis axis = m_model.view.axes().last();
    const Motion& motion = session.motion(axis);
    const auto lacks = [this](Question::Kind kind) {
        return std::ranges::none_of(m_lesson->steps, [kind](const WalkthroughStep& step) {
            return step.question && step.question->kind == kind;
        });
    };
    const QString caption = session.project().mentions("random")
                                ? tr("Where the code draws a random number, choose one yourself. "
                                     "The computer's run will differ from yours.")
                                : QString();
    WalkthroughStep step{
        .caption = caption, .run = overridesOf(*m_lesson, recipe), .view = {.panes = {Pane::Code}}};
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
        for (const double velocity : session.column(motion.velocity))
            largest = std::max(largest, std::abs(velocity));
        step.question =
            Question{.kind = Question::Kind::Sketch,
                     .prompt = tr("Sketch the position and the velocity up to frame %1.").arg(sketchFrames),
                     .until = {sketchFrames},
                     .axis = axis,
                     .range = roundStep(1.5 * largest)};
        steps.push_back(step);
    }
    // With the picture as it was guessed, these can be posed.
    m_lesson = std::make_shared<Lesson>(session.lesson());
    return steps;
}

void Exercises::open(const Recipe& recipe, Cursor cursor)
{
    m_model.open(m_lesson, recipe);
    m_model.playhead.seek(cursor);
    m_model.scheduler.finish();
    m_model.view.set(ViewState::MathsAxes, m_options.mathsAxes);
}

const Session& Exercises::open(const Exercise& exercise)
{
    open(exercise.scene.recipe, exercise.scene.cursor);
    m_model.playhead.pin(exercise.scene.pinned);
    m_model.playhead.setCeiling(exercise.posed.from);
    return m_model.session;
}

void Exercises::drawView(const QRect& area, const View& view)
{
    const double stageShare = !view.panes.contains(Pane::Stage)   ? 0
                              : view.panes.contains(Pane::Graphs) ? 0.45
                                                                  : 1;
    m_model.view.setView(view);
    m_model.scheduler.finish();
    drawStageAndGraphs(m_paper.painter(), area, m_model.session, m_model.view, stageShare, 0.72);
}

void Exercises::drawSketch(const QRect& area, const Exercise& exercise, const QList<double>& drawn,
                           bool showsAnswer)
{
    const PosedQuestion& posed = exercise.posed;
    QList<double> velocities = drawn;
    velocities.resize(posed.right.size(), noNumber);
    m_model.view.setSketch(
        Sketch{posed.question.axis, posed.from.frame, velocities, posed.question.range, false, {}});
    if (showsAnswer) {
        m_model.playhead.setCeiling(std::nullopt);
        m_model.playhead.seek(posed.until);
    }
    // A stock question, which has no id, asks for the position too.
    drawView(area, {.panes = {Pane::Graphs},
                    .rows = exercise.step.id.isEmpty() ? View().rows : QList{MotionRow::Velocity}});
}

void Exercises::printTable(const PosedQuestion& posed, const QList<double>& values, const QStringList& unread)
{
    const qsizetype count = posed.question.columns.size();
    QList<QStringList> rows{{tr("frame")}};
    for (int frame = posed.from.frame; frame <= posed.until.frame; ++frame)
        rows[0] << QString::number(frame);
    for (qsizetype row = 0; row < count; ++row) {
        rows << QStringList{posed.question.columns[row].label(), displayText(posed.given[row])};
        for (qsizetype index = row; index < posed.right.size(); index += count)
            rows.last() << (std::isnan(values.value(index, noNumber)) ? unread.value(index)
                                                                      : displayText(values[index]));
    }
    m_paper.table(rows);
}

bool Exercises::printDifferences(const QString& from, const QString& to, const QString& heading)
{
    QStringList lines;
    for (const DifferingLine& line : differingLines(from, to))
        lines << (line.added ? tr("new:") : tr("old:")).leftJustified(8) +
                     QString::number(line.line).rightJustified(3) + "  " + line.text;
    if (lines.isEmpty())
        return false;
    m_paper.write(heading, Paper::Voice::Aside);
    // Where most of the code changes, it is shorter and clearer to give all of it.
    const bool isRewritten = lines.size() > to.count(u'\n') && lines.size() > 10;
    m_paper.writeCode(isRewritten ? to : lines.join(u'\n'), isRewritten);
    return true;
}

} // namespace framewise
