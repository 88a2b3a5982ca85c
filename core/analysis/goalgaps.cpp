#include "core/analysis/goalgaps.h"

#include "core/analysis/guess.h"
#include "core/lab/gap.h"
#include "core/lesson/work.h"

#include <QObject>
#include <QRegularExpression>

namespace framewise {

GoalGaps::GoalGaps(const Lesson& lesson)
{
    for (const Match& match : lesson.data.matches) {
        if (!lesson.data.isTimed() || match.variable.isEmpty())
            continue;
        if (m_matches.isEmpty())
            m_matches[QStringLiteral("gap")] = match;
        m_matches["gap_" + QString(match.variable.text()).replace(u'.', u'_')] = match;
    }
    if (!m_matches.isEmpty())
        m_lesson = std::make_shared<Lesson>(lesson);
}

void GoalGaps::watch(Run& run, const Recipe& recipe, std::map<std::string, Value>& values) const
{
    QList<Formula> variables;
    for (const auto& [name, match] : m_matches.asKeyValueRange()) {
        variables << match.variable;
        values[name.toStdString()] = std::numeric_limits<double>::infinity();
    }
    if (!m_lesson)
        return;
    run.watch(variables, m_lesson->subject(), guessedTiming(*m_lesson, recipe, run, {}));
    run.fillColumns(0);
}

void GoalGaps::measure(Run& run, std::map<std::string, Value>& values) const
{
    for (const auto& [name, match] : m_matches.asKeyValueRange()) {
        const Points points = m_lesson->data.pointsOf(match);
        const double gap = gapBetween(points, run.columns().of(match.variable), run.times());
        // A clock that is started late must not leave the hard points behind.
        const auto first = std::ranges::lower_bound(points.times, 0.0);
        if (!std::isnan(gap) && first != points.times.end() && run.times().at(0) <= *first)
            values[name.toStdString()] = gap;
    }
}

void GoalGaps::requireToFit(const Goal& goal) const
{
    QStringList early;
    QStringList used;
    for (const Check& check : goal.checks) {
        early << check.always.names();
        used << check.eventually.names() << check.finally.names();
    }
    for (const auto& [name, match] : m_matches.asKeyValueRange()) {
        if (early.contains(name))
            throw Failure(
                goal.line,
                QObject::tr("“%1” is known only in the last frame, so use it in “finally”.").arg(name));
        if (!used.contains(name))
            continue;
        const Recipe recipe = startOfChallenge(*m_lesson, goal);
        const std::unique_ptr<Run> run = startRun(recipe);
        run->watch({}, m_lesson->subject(), guessedTiming(*m_lesson, recipe, *run, {}));
        run->advanceTo(1);
        const int needed = lastFrameFor(m_lesson->data.pointsOf(match), run->times());
        if (run->lastFrame() > 0 && toPlotted(run->valueAt(0, goal.frames)) < needed)
            throw Failure(
                goal.line,
                phrase(QObject::tr(
                           "To measure “%1”, the goal's “frames” must be at least %2, where the data ends."),
                       name, needed));
    }
}

bool asksForGap(const Lesson& lesson, const Goal& goal)
{
    static const QRegularExpression gap(QStringLiteral("^gap(_|$)"));
    return lesson.data.isTimed() && std::ranges::any_of(goal.checks, [](const Check& check) {
               return (check.eventually.names() + check.finally.names()).indexOf(gap) >= 0;
           });
}

bool asksAboutData(const Lesson& lesson, const WalkthroughStep& step)
{
    const auto goal = std::ranges::find(lesson.goals, step.goal, &Goal::id);
    return (step.question && lesson.data.isTimed()) ||
           (goal != lesson.goals.end() && asksForGap(lesson, *goal));
}

} // namespace framewise
