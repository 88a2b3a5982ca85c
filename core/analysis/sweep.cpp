#include "core/analysis/sweep.h"

#include "core/analysis/guess.h"

#include <QObject>

#include <cmath>

namespace framewise {
namespace {

/// Returns the times at which the values pass their middle, up and down in turn. They start at frame `first`.
std::vector<double> middleCrossings(const Column& values, int first, const Times& times)
{
    Column sorted = values;
    std::ranges::sort(sorted);
    // A crossing counts once the values have left this band round the level, so that noise makes none.
    const double band = std::max(0.02 * (sorted.back() - sorted.front()), 1e-9 * std::abs(sorted.back()));
    // The median is where a swing that dies away comes to rest.
    double level = sorted[sorted.size() / 2];
    if (level - 2 * band <= sorted.front() || level + 2 * band >= sorted.back())
        level = (sorted.front() + sorted.back()) / 2;
    std::vector<double> crossings;
    bool isAbove = values[0] > level;
    double latest = 0;
    for (int i = 1; i < std::ssize(values); ++i) {
        if ((values[i] > level) != (values[i - 1] > level))
            latest = times.at(first + i - (values[i] - level) / (values[i] - values[i - 1]));
        if ((values[i] > level) != isAbove && std::abs(values[i] - level) > band) {
            isAbove = !isAbove;
            crossings.push_back(latest);
        }
    }
    return crossings;
}

double periodBetween(const std::vector<double>& crossings, double step)
{
    if (crossings.size() < 3)
        throw Failure(0, QObject::tr("There is no whole period in these frames."));
    // With as many cycles between upward crossings as between downward ones, an error in the level cancels.
    const std::size_t cycles = crossings.size() == 3 ? 1 : (crossings.size() - 2) / 2 * 2;
    Column lengths;
    double period = 0;
    for (std::size_t i = 0; i < cycles; ++i)
        period += lengths.emplace_back(crossings[i + 2] - crossings[i]) / static_cast<double>(cycles);
    if (const auto [shortest, longest] = std::ranges::minmax(lengths);
        longest - shortest > 0.1 * period + step)
        throw Failure(0, QObject::tr("The cycles differ in length, so there is no one period."));
    return period;
}

} // namespace

Sweep::Sweep(Lesson lesson, Request request)
    : m_lesson(std::move(lesson)), m_request(std::move(request)),
      m_measurement(SweepMeasure::parse(m_request.plan.measure))
{
    if (const QString problem = problemWith(m_request.plan); !problem.isEmpty())
        throw Failure(0, problem);
    // A drag on the stage sets a computed start value by an input, which would undo each run's own value.
    std::erase_if(m_request.recipe.inputs.statements, [this](const InputStatement& input) {
        return input.frame == 0 &&
               input.code.startsWith(m_request.recipe.language->fromLua(m_request.plan.variable) + " = ");
    });
    SweepPlan& plan = m_request.plan;
    if (m_request.isWhole)
        plan.runs = static_cast<int>(
            std::min<double>(plan.runs, std::abs(std::round(plan.to) - std::round(plan.from)) + 1));
    recipeWith(plan.from);
}

Recipe Sweep::recipeWith(double value) const
{
    const QString literal = QString::fromStdString(luaLiteral(fromNumber(value)));
    return overridden(m_request.recipe, {.set = {{m_request.plan.variable, literal}}});
}

bool Sweep::proceed(QDeadlineTimer deadline)
{
    const SweepPlan& plan = m_request.plan;
    while (std::ssize(m_rows) < plan.runs) {
        const double share = static_cast<double>(m_rows.size()) / std::max(plan.runs - 1, 1);
        const double exact = m_request.isWhole
                                 ? std::round(std::lerp(std::round(plan.from), std::round(plan.to), share))
                                 : std::lerp(plan.from, plan.to, share);
        // Rounding noise is left out, so that the values are those that someone would type.
        const bool isZero = std::abs(exact) < 1e-14 * std::min(std::abs(plan.from), std::abs(plan.to));
        SweepRow row{.value = isZero || exact == 0 ? 0 : toSignificantDigits(exact, 14), .hasFailed = true};
        try {
            if (!m_run) {
                using enum SweepMeasure::Kind;
                const Recipe recipe = recipeWith(row.value);
                const bool needsColumn = m_measurement.kind != AtEnd && m_measurement.kind != TimeOf;
                m_run = startRun(recipe);
                m_run->watch({needsColumn ? Formula(m_measurement.of) : Formula()}, m_request.subject,
                             guessedTiming(m_lesson, recipe, *m_run, m_request.corrections));
            }
            if (!m_run->advanceTo(plan.frames, deadline))
                return false;
            if (const auto& error = m_run->error())
                throw Failure(*error);
            row.hasFailed = false;
            row.measured = measure();
        } catch (const Failure& failure) {
            row.blank = failure.problem();
        }
        m_run.reset();
        m_rows.push_back(row);
        if (deadline.hasExpired())
            break;
    }
    return std::ssize(m_rows) == plan.runs;
}

double Sweep::measure()
{
    using enum SweepMeasure::Kind;
    const auto& [kind, of] = m_measurement;
    const int last = m_run->lastFrame();
    if (kind == TimeOf) {
        const std::vector<Event>& events = m_run->journal().events;
        const auto found = std::ranges::find(events, of, &Event::name);
        if (found == events.end())
            throw Failure(0, QObject::tr("The event “%1” does not happen in these frames.").arg(of));
        return m_run->times().at(found->frame);
    }
    const Formula formula = Formula(of).shownIn(*m_request.recipe.language);
    const auto lacksNumber = [&formula](auto frame) {
        return phrase(QObject::tr("“%1” is not a number in frame %2."), formula.label(), frame);
    };
    QString error;
    const double atEnd = toNumber(m_run->valueAt(last, formula, &error)).value_or(noNumber);
    if (!std::isfinite(atEnd))
        throw Failure(0, error.isEmpty() ? lacksNumber(last) : error);
    if (kind == AtEnd)
        return atEnd;
    // A variable may get its first value late, but from then on it must be a number.
    const Column& column = m_run->columns().of(formula);
    const auto first = std::ranges::find_if(column, [](double value) { return !std::isnan(value); });
    if (first == column.end())
        throw Failure(0, lacksNumber(last));
    Column values;
    for (auto frame = static_cast<int>(first - column.begin()); frame <= last; ++frame) {
        // What comes between a program's loops, or after them, has no value of its own.
        values.push_back(m_run->journal().isInterlude(frame) ? values.back() : column[frame]);
        if (!std::isfinite(values.back()))
            throw Failure(0, lacksNumber(frame));
    }
    if (kind != Period)
        return kind == Most ? std::ranges::max(values) : std::ranges::min(values);
    return periodBetween(middleCrossings(values, static_cast<int>(first - column.begin()), m_run->times()),
                         m_run->times().stepOf(m_run->hasEnded() ? last - 1 : last));
}

} // namespace framewise
