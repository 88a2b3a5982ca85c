#include "core/analysis/fitting.h"

#include "core/analysis/guess.h"
#include "core/lab/gap.h"
#include "core/script/startvalues.h"

#include <cmath>
#include <numeric>

namespace framewise {
namespace {

/// Noise alone leaves each residual unlike its neighbour. A pattern means that the model, or a value that was
/// not fitted, is wrong.
bool leavesPattern(const Points& measured, const Points& residuals)
{
    const std::vector<double>& misses = residuals.values;
    if (misses.size() < 10)
        return false;
    const auto [least, greatest] = std::ranges::minmax(measured.values);
    const double rms = rmsOf(residuals);
    const double alike = std::inner_product(misses.begin() + 1, misses.end(), misses.begin(), 0.0);
    return rms > 0.01 * (greatest - least) && alike > 0.7 * rms * rms * static_cast<double>(misses.size());
}

/// More points than this slow every run down, and hardly move the answer.
constexpr std::size_t mostFittedPoints = 2000;
/// The share of a range over which a slope is measured, unless that shows no change.
constexpr double finestSlopeStep = 2e-6;
constexpr int balancingRounds = 8;

Points thinnedForFit(const Points& points)
{
    const std::size_t count = std::min(points.times.size(), mostFittedPoints);
    Points kept;
    for (std::uint64_t i = 0; i < count; ++i) {
        const auto row =
            static_cast<std::size_t>(i * (points.times.size() - 1) / std::max<std::size_t>(count - 1, 1));
        kept.times.push_back(points.times[row]);
        kept.values.push_back(points.values[row]);
    }
    return kept;
}

double spreadOfPoints(const Points& points)
{
    const auto [least, most] = std::ranges::minmax(points.values);
    return most > least ? most - least : std::max(std::abs(most), 1.0);
}

Reals slopeBetween(const Reals& low, const Reals& high, double distance)
{
    Reals slope;
    for (std::size_t row = 0; row < std::min(low.size(), high.size()); ++row)
        slope.push_back((high[row] - low[row]) / distance);
    return slope;
}

/// The number without the digits below the first of `unit`.
double roundedToPlaceOf(double number, double unit)
{
    const auto placeOf = [](double size) { return static_cast<int>(std::floor(std::log10(size))); };
    return std::abs(number) < std::pow(10.0, placeOf(unit)) / 2
               ? 0
               : toSignificantDigits(number,
                                     std::clamp(placeOf(std::abs(number)) - placeOf(unit) + 1, 1, 17));
}

} // namespace

QString FittedValue::describeError() const
{
    if (standing != Standing::Determined)
        return standing == Standing::AtEnd ? Fitting::tr("at the end of its range")
                                           : Fitting::tr("not determined");
    return QStringLiteral("± ") + displayText(toSignificantDigits(error, 2));
}

Fitting::Fitting(const Lesson& lesson, FitRequest request) : m_request(std::move(request))
{
    const std::unique_ptr<Run> run = startRun(m_request.recipe);
    m_timing = guessedTiming(lesson, m_request.recipe, *run, m_request.corrections);
    QList<Formula> variables;
    for (const Match& match : m_request.data.matches)
        variables << match.variable;
    run->watch(variables, m_request.subject, m_timing);
    run->advanceTo(1);
    run->fillColumns(0);
    m_runs.emplace(m_request, m_timing, targetsFor(*run));
    readStart(*run);
    findStep(*run);
    attempt(m_values, [this](const Reals&) {
        // A program that fails as it stands cannot show which values must be whole.
        if (m_runs->run().error())
            m_isWhole.assign(m_isWhole.size(), false);
        findWhole(0);
    });
}

std::vector<FitTarget> Fitting::targetsFor(const Run& run)
{
    std::vector<FitTarget> targets;
    std::size_t count = 0;
    for (const Match& match : m_request.data.matches) {
        if (match.variable.isEmpty())
            continue;
        const Points& points = m_allPoints.emplace_back(
            pointsDue(m_request.data.pointsOf(match), run.columns().of(match.variable), run.times()));
        if (points.times.empty())
            throw Failure(0, tr("“%1” has no points after the run's start.")
                                 .arg(m_request.data.readings->columns[match.column].name));
        m_spreads.push_back(spreadOfPoints(points));
        targets.push_back({match.variable, thinnedForFit(points), 1 / m_spreads.back()});
        count += points.times.size();
    }
    if (count <= m_request.ranges.size())
        throw Failure(0, tr("A fit needs more points than it has values to find."));
    return targets;
}

void Fitting::readStart(Run& run)
{
    for (const auto& [variable, from, to] : m_request.ranges) {
        const double now = run.lastFrame() < 0 ? noNumber : toPlotted(run.valueAt(0, Formula(variable)));
        m_original.push_back(now);
        m_values.push_back(std::isfinite(now) ? std::clamp(now, from, to) : (from + to) / 2);
        // Until it is known to take fractions, a whole value stays whole.
        m_isWhole.push_back(m_values.back() == std::round(m_values.back()));
    }
}

void Fitting::findStep(Run& run)
{
    // Inputs are timed in frames, so another step would move them.
    const Inputs& inputs = m_request.recipe.inputs;
    if (run.lastFrame() < 0 || inputs.playsAfter(0) ||
        inputs.statementCount(0) < std::ssize(inputs.statements))
        return;
    const Formula step = m_timing.watchedStep();
    for (const QString& name : step.path() ? QStringList{step.text()} : step.names()) {
        const double length = toPlotted(run.valueAt(0, Formula(name)));
        // In a step such as `substeps * dt`, the smallest factor is the time.
        if (length > 0 && (m_step.isEmpty() || length < m_stepLength) &&
            findStartValue(run.project(), name)) {
            m_step = name;
            m_stepLength = length;
        }
    }
    if (std::ranges::count(m_request.ranges, m_step, &FitRange::variable) > 0)
        m_step.clear();
}

Reals Fitting::valuesAt(const Reals& place) const
{
    Reals values;
    for (std::size_t i = 0; i < place.size(); ++i) {
        const double value = std::lerp(m_request.ranges[i].from, m_request.ranges[i].to, place[i]);
        values.push_back(m_isWhole[i] ? std::round(value) : value);
    }
    return values;
}

Reals Fitting::placeOf(const Reals& values) const
{
    Reals place;
    for (std::size_t i = 0; i < values.size(); ++i)
        place.push_back(std::clamp((values[i] - m_request.ranges[i].from) / spanOf(i), 0.0, 1.0));
    return place;
}

void Fitting::attempt(const Reals& values, Then then, double bar)
{
    std::vector<Value> typed;
    typed.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i)
        typed.push_back(m_isWhole[i] ? fromNumber(std::round(values[i])) : Value(values[i]));
    m_runs->start(typed);
    m_then = std::move(then);
    m_bar = bar;
    ++m_result.runs;
}

bool Fitting::proceed(QDeadlineTimer deadline)
{
    while (m_then) {
        const std::optional<Reals> residuals = m_runs->proceed(m_bar, deadline);
        if (residuals)
            std::exchange(m_then, nullptr)(*residuals);
        if (deadline.hasExpired())
            break;
    }
    return !m_then;
}

double Fitting::progress() const
{
    // Nearly all the time goes on the wide search, and on another with the step halved, if that is needed.
    const double share = m_search ? m_search->progress() : 0;
    return m_residuals.empty() ? 0.7 * share : m_isHalved ? 0.7 + 0.3 * share : 0.7;
}

void Fitting::search(double reach, const std::function<void()>& then)
{
    m_search.emplace(placeOf(m_values), reach);
    goOnSearching(then);
}

void Fitting::goOnSearching(const std::function<void()>& then)
{
    const LeastSquares::Try* wanted = m_search->wanted();
    if (!wanted)
        return then();
    attempt(
        valuesAt(wanted->place),
        [this, then](const Reals& residuals) {
            m_search->tell(residuals);
            goOnSearching(then);
        },
        wanted->bar);
}

/// A count, as in `range(n)`, stops the program if it is given as a float.
void Fitting::findWhole(std::size_t range)
{
    if (range == m_values.size())
        return findBest();
    const bool wasWhole = m_isWhole[range];
    m_isWhole[range] = false;
    Reals values = m_values;
    values[range] += (placeOf(values)[range] < 0.5 ? 1e-6 : -1e-6) * spanOf(range);
    attempt(values, [this, range, wasWhole](const Reals&) {
        m_isWhole[range] = wasWhole && m_runs->run().error();
        findWhole(range + 1);
    });
}

void Fitting::findBest()
{
    if (m_request.onlyChecks) {
        return attempt(m_values, [this](const Reals& residuals) {
            m_residuals = residuals;
            if (!residuals.empty())
                balance(0);
        });
    }
    search(1, [this] {
        if (m_search->bestResiduals().empty()) {
            return attempt(m_values, [this](const Reals&) {
                Problem problem = m_runs->shortfall();
                problem.message.prepend(tr("No values in these ranges can be fitted.") + u' ');
                throw Failure(problem);
            });
        }
        takeBest();
        balance(m_spreads.size() > 1 ? balancingRounds : 0);
    });
}

/// The weights of several targets and the best values depend on each other, so they are found in turns. A
/// misfit looks like wandering residuals, so those are allowed for only at the end.
void Fitting::balance(int rounds)
{
    weighByScatter(rounds == 0);
    search(0, [this, rounds] {
        takeBest();
        if (rounds > 0)
            return balance(rounds - 1);
        weighByScatter(true);
        measureSlope(0, finestSlopeStep);
    });
}

void Fitting::takeBest()
{
    if (m_search->bestResiduals().empty())
        return;
    m_values = valuesAt(m_search->best());
    m_residuals = m_search->bestResiduals();
}

/// Weighs each target by how well it has been fitted, so that each residual counts as a variance of 1.
void Fitting::weighByScatter(bool allowsForWander)
{
    const auto count = static_cast<double>(m_residuals.size());
    const double freedom = (count - static_cast<double>(m_values.size())) / count;
    auto first = m_residuals.begin();
    for (std::size_t i = 0; i < m_spreads.size(); ++i) {
        FitTarget& target = m_runs->targets()[i];
        const Reals own(first, first + std::ssize(target.points.times));
        const double variance = sumOfSquares(own) / static_cast<double>(own.size()) *
                                (allowsForWander ? correlationLength(own) : 1) / freedom;
        // No data is taken to be better than this, or a perfect column would drown all the others.
        const double scatter = std::max(std::sqrt(variance), 1e-6 * m_spreads[i] * target.weight);
        target.weight /= scatter;
        first =
            std::ranges::transform(own, first, [scatter](double residual) { return residual / scatter; }).out;
    }
}

void Fitting::attemptMoves(std::size_t range, const Reals& moves, std::vector<Reals> results,
                           const std::function<void(const std::vector<Reals>&)>& then)
{
    if (results.size() == moves.size())
        return then(results);
    Reals values = m_values;
    values[range] += moves[results.size()];
    attempt(values, [=, this](const Reals& residuals) mutable {
        results.push_back(residuals);
        attemptMoves(range, moves, results, then);
    });
}

/// The best place is often at the very edge of a jump, as where a bounce moves to another frame. A slope
/// across that would make the error seem tiny, so one is taken a little way off on each side.
void Fitting::measureSlope(std::size_t range, double step)
{
    if (range == m_values.size())
        return judgeErrors();
    // A value that acts only by jumps needs a wide step, and is known no better than that.
    const bool isWide = step > finestSlopeStep || m_isWhole[range];
    const double outer = m_isWhole[range] ? std::ceil(step * spanOf(range)) : step * spanOf(range);
    const double inner = isWide ? 0 : outer / 2;
    attemptMoves(range, {-outer, -inner, inner, outer}, {}, [=, this](const std::vector<Reals>& results) {
        Reals gentle = slopeBetween(results[0], results[1], outer - inner);
        Reals steep = slopeBetween(results[2], results[3], outer - inner);
        if (gentle.empty() || (!steep.empty() && sumOfSquares(steep) < sumOfSquares(gentle)))
            std::swap(gentle, steep);
        const bool isFlat = sumOfSquares(gentle) == 0;
        if (isFlat && step < 0.1)
            return measureSlope(range, std::max(4 * step, 1e-3));
        if (!steep.empty() && !isFlat && (isWide || sumOfSquares(steep) < 1.2 * sumOfSquares(gentle)))
            std::ranges::transform(gentle, steep, gentle.begin(),
                                   [](double one, double other) { return (one + other) / 2; });
        gentle.resize(m_residuals.size());
        m_slopes.push_back(gentle);
        m_play.push_back(step > finestSlopeStep ? outer / 2 : 0);
        measureSlope(range + 1, finestSlopeStep);
    });
}

bool Fitting::isAtEnd(std::size_t range) const
{
    return std::abs(placeOf(m_values)[range] - 0.5) > 0.5 - 1e-4;
}

void Fitting::judgeErrors()
{
    using enum FittedValue::Standing;
    const Reals errors = standardErrors(m_slopes);
    for (std::size_t i = 0; i < errors.size(); ++i) {
        const double error = std::max(errors[i], m_play[i]);
        // A value picked blindly from the range would be about this far out.
        const bool isVague = error > 0.3 * spanOf(i);
        // Data that press a value against the end of a narrow range have said something about it.
        const double push =
            std::abs(std::inner_product(m_residuals.begin(), m_residuals.end(), m_slopes[i].begin(), 0.0));
        const bool isPressed = std::isfinite(error) && push * error > 1;
        m_result.values.push_back({m_request.ranges[i].variable, m_values[i], error,
                                   isAtEnd(i) && (isPressed || !isVague) ? AtEnd
                                   : isVague                             ? Undetermined
                                                                         : Determined});
    }
    if (m_request.onlyChecks)
        return confirmOriginal();
    // Rounding may widen the gap by a thousandth, or by a trifle beside the errors.
    m_allowedCost = std::max(1.002 * sumOfSquares(m_residuals), sumOfSquares(m_residuals) + 0.02);
    roundOff(0, -1);
}

void Fitting::confirmOriginal()
{
    for (std::size_t i = 0; i < m_values.size(); ++i) {
        if (!(std::abs(m_values[i] - m_original[i]) <= m_result.values[i].error / 2))
            return m_result.values.clear();
        m_result.values[i].value = m_values[i] = m_original[i];
    }
    halveStep();
}

/// Tries ever more digits until a value fits as well as it did. One that is not determined first tries what
/// it was before.
void Fitting::roundOff(std::size_t range, int moreDigits)
{
    if (range == m_values.size())
        return halveStep();
    const FittedValue& fitted = m_result.values[range];
    const bool triesOriginal = moreDigits < 0 && fitted.standing == FittedValue::Standing::Undetermined &&
                               std::isfinite(m_original[range]);
    moreDigits = triesOriginal ? -1 : std::max(moreDigits, 0);
    const double unit = std::min(fitted.error, 0.1 * spanOf(range)) / 10 * std::pow(0.1, moreDigits);
    Reals values = m_values;
    values[range] = triesOriginal ? m_original[range]
                                  : std::clamp(roundedToPlaceOf(values[range], unit),
                                               m_request.ranges[range].from, m_request.ranges[range].to);
    attempt(values, [=, this](const Reals& residuals) {
        const bool fits = !residuals.empty() && sumOfSquares(residuals) <= m_allowedCost;
        if (!fits && moreDigits < 12)
            return roundOff(range, moreDigits + 1);
        if (fits)
            m_result.values[range].value = m_values[range] = values[range];
        roundOff(range + 1, -1);
    });
}

void Fitting::halveStep()
{
    attempt(m_values, [this](const Reals& whole) {
        const Run& run = m_runs->run();
        for (std::size_t i = 0; i < m_allPoints.size(); ++i) {
            m_result.residuals.push_back(
                residualsOf(m_allPoints[i], run.columns().of(m_runs->targets()[i].variable), run.times()));
            if (leavesPattern(m_allPoints[i], m_result.residuals.back()))
                m_result.misfit = tr("The residuals make a pattern, so these values may be off.");
        }
        if (m_step.isEmpty())
            return;
        FitRequest halved = m_request;
        halved.recipe = overridden(halved.recipe, {.set = {{m_step, asText(luaLiteral(m_stepLength / 2))}}});
        // A slider may have set the step by an input.
        std::erase_if(halved.recipe.inputs.statements, [&](const InputStatement& input) {
            return input.code.startsWith(halved.recipe.language->fromLua(m_step) + " = ");
        });
        m_runs.emplace(halved, m_timing, std::vector(m_runs->targets()));
        attempt(m_values, [this, whole](const Reals& residuals) {
            // A change that is small beside the errors cannot move a value by much of its own.
            m_isHalved = sumOfSquares(slopeBetween(whole, residuals, 1)) > 0.25;
            if (m_isHalved)
                search(0.1, [this] { compareWithHalved(); });
        });
    });
}

void Fitting::compareWithHalved()
{
    const Reals halved = valuesAt(m_search->best());
    const Language& language = *m_request.recipe.language;
    QStringList changes;
    for (std::size_t i = 0; i < halved.size(); ++i) {
        const auto& [variable, value, error, standing] = m_result.values[i];
        const double shift = std::abs(halved[i] - value);
        if (standing == FittedValue::Standing::Determined &&
            shift > std::max({error / 2, 0.005 * std::abs(value), 0.001 * spanOf(i)}))
            changes << phrase(tr("%1 is %2, not %3"), language.fromLua(variable),
                              displayText(roundedToPlaceOf(halved[i], shift / 10), 6), displayText(value, 6));
    }
    if (!changes.isEmpty())
        m_result.stepBias = phrase(
            tr("The time step is biasing the fit. With %1 halved, %2. Make %1 smaller, and fit again."),
            language.fromLua(m_step), changes.join(QStringLiteral("; ")));
}

} // namespace framewise
