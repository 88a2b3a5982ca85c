#include "core/analysis/goals.h"

#include <QObject>

namespace framewise {

namespace {

/// The trial without what the recipe has already, which would only lengthen a message.
Overrides differences(Overrides trial, const Recipe& recipe)
{
    trial.set.removeIf([&recipe](const StartValues::iterator& value) {
        try {
            return overridden(recipe, {.set = {{value.key(), value.value()}}}).script == recipe.script;
        } catch (const Failure&) {
            return false;
        }
    });
    if (trial.seed == recipe.seed)
        trial.seed.reset();
    return trial;
}

} // namespace

void GoalCheck::startTrial()
{
    m_frame = 0;
    m_run = startRun(overridden(m_recipe, m_goal.trials[m_trial]));
    m_history = std::make_unique<History>(*m_run);
    m_happened = m_goal.eventually.isEmpty();
    m_run->advanceTo(0);
    if (const auto& error = m_run->error())
        throw Failure(0, error->message);
    const double frames = toPlotted(m_history->evaluate(m_goal.frames, {0}));
    if (!(frames >= 1 && frames <= limits::frames))
        throw Failure(
            0, phrase(QObject::tr("“%1” must be from %2 to %3."), m_goal.frames.text(), 1, limits::frames));
    m_lastFrame = static_cast<int>(frames);
}

bool GoalCheck::holds(const Formula& condition)
{
    QString error;
    const Value value = m_history->evaluate(condition, {m_frame}, &error);
    if (!error.isEmpty())
        throw Failure(0, error);
    return isTruthy(value);
}

/// Throws a Failure if the frame breaks the goal.
void GoalCheck::checkFrame()
{
    m_run->advanceTo(++m_frame);
    if (const auto& error = m_run->error(); error && m_frame > m_run->lastFrame())
        throw Failure(0, error->message);
    if (!m_goal.always.isEmpty() && !holds(m_goal.always))
        throw Failure(0, {});
    m_happened = m_happened || holds(m_goal.eventually);
    if (m_frame == m_lastFrame && !(m_happened && (m_goal.finally.isEmpty() || holds(m_goal.finally))))
        throw Failure(0, {});
}

std::optional<GoalResult> GoalCheck::proceed(QDeadlineTimer deadline)
{
    try {
        while (m_trial < m_goal.trials.size()) {
            if (!m_run)
                startTrial();
            checkFrame();
            if (m_frame == m_lastFrame) {
                m_run.reset();
                ++m_trial;
            }
            if (deadline.hasExpired())
                return std::nullopt;
        }
    } catch (const Failure& failure) {
        return GoalResult{false, differences(m_goal.trials[m_trial], m_recipe), m_frame,
                          failure.problem().message};
    }
    return GoalResult{.met = true};
}

GoalResult judge(const Lesson& lesson, const Code& code, const Goal& goal)
{
    std::optional<GoalResult> best;
    for (const Recipe& attempt : attemptsAt(lesson, code, goal)) {
        const GoalResult result = GoalCheck(goal, attempt).proceed().value_or(GoalResult{});
        if (result.met)
            return result;
        best = best.value_or(result);
    }
    return best.value_or(GoalResult{});
}

QString describeTrial(const Overrides& trial)
{
    QStringList parts;
    for (auto it = trial.set.begin(); it != trial.set.end(); ++it)
        parts << it.key() + " = " + it.value();
    if (trial.seed)
        parts << QObject::tr("seed %1").arg(*trial.seed);
    return parts.join(QStringLiteral(", "));
}

QString describeResult(const GoalResult& result)
{
    if (result.met)
        return QObject::tr("Met");
    const QString trial = describeTrial(result.trial);
    const QString where = trial.isEmpty()
                              ? QObject::tr("Not met at frame %1.").arg(result.frame)
                              : phrase(QObject::tr("Not met at frame %1, with %2."), result.frame, trial);
    return (where + u' ' + result.reason).trimmed();
}

} // namespace framewise
