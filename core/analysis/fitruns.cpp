#include "core/analysis/fitruns.h"

#include "core/lab/gap.h"

#include <QObject>

namespace framewise {
namespace {

std::string providedName(std::size_t range)
{
    return "framewise_fitted_" + std::to_string(range);
}

/// The recipe with a provided name in place of each start value that is varied.
Recipe withProvidedNames(const FitRequest& request)
{
    Recipe recipe = request.recipe;
    for (std::size_t i = 0; i < request.ranges.size(); ++i) {
        const QString& variable = request.ranges[i].variable;
        const QString name = QString::fromStdString(providedName(i));
        const QString assignment = recipe.language->fromLua(variable) + " = ";
        std::erase_if(recipe.inputs.statements, [&assignment](const InputStatement& input) {
            return input.frame == 0 && input.code.startsWith(assignment);
        });
        recipe = overridden(recipe, {.set = {{variable, name}}});
    }
    return recipe;
}

} // namespace

FitRuns::FitRuns(const FitRequest& request, const Timing& timing, std::vector<FitTarget> targets)
    : m_run(startRun(withProvidedNames(request))), m_targets(std::move(targets)), m_openings(m_targets)
{
    QList<Formula> variables;
    for (FitTarget& opening : m_openings) {
        variables << opening.variable;
        opening.points.times.resize(opening.points.times.size() / 4);
        opening.points.values.resize(opening.points.times.size());
    }
    m_run->watch(variables, request.subject, timing);
}

void FitRuns::start(const std::vector<Value>& values)
{
    std::vector<std::pair<std::string, Value>> provided;
    provided.reserve(values.size());
    for (const Value& value : values)
        provided.emplace_back(providedName(provided.size()), value);
    m_run->restartWith(provided);
    m_isPastOpening = false;
    for (std::size_t i = 0; i < m_targets.size(); ++i)
        m_openings[i].weight = m_targets[i].weight;
}

bool FitRuns::reach(const std::vector<FitTarget>& targets, QDeadlineTimer deadline)
{
    if (!m_run->advanceTo(0, deadline))
        return false;
    for (const FitTarget& target : targets) {
        const auto needed = [&] { return lastFrameFor(target.points, m_run->times()); };
        // A step may grow, so a forecast from the first few frames is not followed far.
        while (!m_run->isOver() && m_run->lastFrame() < needed()) {
            if (!m_run->advanceTo(std::min(needed(), 2 * m_run->lastFrame() + 256), deadline) ||
                (m_run->lastFrame() < needed() && deadline.hasExpired()))
                return false;
        }
    }
    return true;
}

Reals FitRuns::residualsAgainst(const std::vector<FitTarget>& targets) const
{
    Reals all;
    for (const auto& [variable, points, weight] : targets) {
        const Points residuals = residualsOf(points, m_run->columns().of(variable), m_run->times());
        if (residuals.values.size() < points.values.size())
            return {};
        for (const double residual : residuals.values)
            all.push_back(residual * weight);
    }
    return all;
}

std::optional<Reals> FitRuns::proceed(double bar, QDeadlineTimer deadline)
{
    if (!m_isPastOpening && std::isfinite(bar)) {
        if (!reach(m_openings, deadline))
            return std::nullopt;
        m_isPastOpening = true;
        if (sumOfSquares(residualsAgainst(m_openings)) > 1.1 * bar)
            return Reals();
    }
    if (!reach(m_targets, deadline))
        return std::nullopt;
    return residualsAgainst(m_targets);
}

Problem FitRuns::shortfall() const
{
    if (const auto& error = m_run->error())
        return *error;
    for (const FitTarget& target : m_targets) {
        const double end = m_run->times().at(m_run->lastFrame());
        if (end < target.points.times.back() - 1e-9)
            return {0, phrase(QObject::tr("The program ends after %1 s, but the data goes on to %2 s."),
                              displayText(end, 3), displayText(target.points.times.back(), 3))};
        if (residualsAgainst({target}).empty())
            return {0, QObject::tr("“%1” is not a number at the time of every point.")
                           .arg(m_run->project().language().fromLua(target.variable.text()))};
    }
    return {0, QObject::tr("The program's numbers grow too large.")};
}

} // namespace framewise
