#include "core/analysis/sketchmarks.h"

/// Each feature has two thresholds. A clear one in either curve must show at least faintly in the other, so
/// a shaky hand cannot lose a mark on a feature that is itself borderline.
namespace framewise {
namespace {

using Speeds = QList<double>;

/// A crossing of zero or a jump: the indexes between which it happens, and whether it goes up.
struct Turn {
    qsizetype first = 0;
    qsizetype last = 0;
    bool rises = false;
};

/// Bridges the gaps in a drawing with straight lines, and holds its ends level.
Speeds bridged(Speeds values)
{
    qsizetype known = -1;
    for (qsizetype at = 0; at <= values.size(); ++at) {
        if (at < values.size() && std::isnan(values[at]))
            continue;
        const double to = at < values.size() ? values[at] : values[known];
        const double from = known < 0 ? to : values[known];
        for (qsizetype gap = known + 1; gap < at; ++gap)
            values[gap] =
                std::lerp(from, to, static_cast<double>(gap - known) / static_cast<double>(at - known));
        known = at;
    }
    return values;
}

/// Where the curve goes from beyond the margin on one side of zero to beyond it on the other.
QList<Turn> crossingsOf(const Speeds& values, double margin)
{
    QList<Turn> crossings;
    qsizetype clear = -1;
    for (qsizetype at = 0; at < values.size(); ++at) {
        if (std::abs(values[at]) <= margin)
            continue;
        if (clear >= 0 && values[clear] * values[at] < 0) {
            qsizetype zero = clear + 1;
            while (values[zero] * values[clear] > 0)
                ++zero;
            crossings << Turn{zero - 1, zero, values[at] > 0};
        }
        clear = at;
    }
    return crossings;
}

/// Where the curve changes by more than `size` in a moment, and several times as fast as it usually does.
QList<Turn> jumpsOf(const Speeds& values, double size, double steepness)
{
    const qsizetype moment = std::max<qsizetype>(1, values.size() / 16);
    Speeds changes;
    for (qsizetype at = 0; at + moment < values.size(); ++at)
        changes << values[at + moment] - values[at];
    Speeds sorted = changes;
    std::ranges::sort(sorted, {}, [](double change) { return std::abs(change); });
    const double least = std::max(size, steepness * std::abs(sorted.value(sorted.size() / 2)));
    QList<Turn> jumps;
    for (qsizetype at = 0; at < changes.size(); ++at) {
        const bool rises = changes[at] > 0;
        if (std::abs(changes[at]) <= least)
            continue;
        if (jumps.isEmpty() || jumps.last().rises != rises || jumps.last().last < at)
            jumps << Turn{at, at, rises};
        jumps.last().last = at + moment;
    }
    return jumps;
}

/// Whether each of the turns has one like it among the others, no more than `slack` frames away.
bool areAmong(const QList<Turn>& turns, const QList<Turn>& others, qsizetype slack)
{
    return std::ranges::all_of(turns, [&](const Turn& turn) {
        return std::ranges::any_of(others, [&](const Turn& other) {
            return other.rises == turn.rises &&
                   std::abs(other.first + other.last - turn.first - turn.last) <= 2 * slack;
        });
    });
}

/// How far a stretch of a curve rises, bows, and winds like an S. These are its first Legendre coefficients.
std::array<double, 3> formOf(const Speeds& values, qsizetype first, qsizetype last)
{
    constexpr int samples = 64;
    std::array<double, 3> form{};
    for (int sample = 0; sample < samples; ++sample) {
        const double share = (sample + 0.5) / samples;
        const double place = std::lerp(static_cast<double>(first), static_cast<double>(last), share);
        const auto below = static_cast<qsizetype>(place);
        const double value =
            std::lerp(values[below], values[std::min(below + 1, last)], place - std::floor(place)) -
            values[first];
        const double x = 2 * share - 1;
        form[0] += 6 * value * x / samples;
        form[1] += 3.75 * value * (3 * x * x - 1) / samples;
        form[2] += 5 * value * (5 * x * x - 3) * x / samples;
    }
    return form;
}

/// How far a stretch of a curve gets from the straight line that fits it best.
double strayingOf(const Speeds& values, qsizetype first, qsizetype last)
{
    const double slope = formOf(values, first, last)[0] / static_cast<double>(last - first);
    Speeds gaps;
    for (qsizetype at = first; at <= last; ++at)
        gaps << values[at] - slope * static_cast<double>(at);
    const auto [least, most] = std::ranges::minmax(gaps);
    return (most - least) / 2;
}

class SketchJudge
{
public:
    SketchJudge(const PosedQuestion& posed, const Speeds& drawn)
        : m_real(posed.right), m_drawn(bridged(drawn)), m_start(posed.given.value(0)),
          m_range(posed.question.range), m_slack(std::max<qsizetype>(1, m_real.size() / 7))
    {
        const auto [least, most] = std::ranges::minmax(m_real);
        const double largest = std::max(-least, most);
        m_nearZero = 0.08 * (largest > 0 ? std::min(m_range, 2 * largest) : m_range);
    }

    bool startsRight() const
    {
        const auto [low, high] = std::ranges::minmax({m_start, m_real.first()});
        return m_drawn.first() >= low - 0.15 * m_range && m_drawn.first() <= high + 0.15 * m_range;
    }

    bool hasRightSign() const
    {
        qsizetype wrong = 0;
        for (qsizetype at = 0; at < m_real.size(); ++at) {
            const auto agrees = [&, drawn = m_drawn[at]](double real) {
                return std::abs(real) > m_nearZero ? drawn * real > 0 && std::abs(drawn) > m_nearZero / 4
                                                   : drawn * real > 0 || std::abs(drawn) < 1.5 * m_nearZero;
            };
            const qsizetype first = std::max<qsizetype>(at - m_slack, 0);
            wrong += std::ranges::any_of(m_real.mid(first, at + m_slack + 1 - first), agrees) ? 0 : 1;
        }
        return 10 * wrong <= m_real.size();
    }

    /// These give nothing if neither curve clearly has such a feature.
    std::optional<bool> crossesRight() const
    {
        return compare([this](const Speeds& values, bool clearly) {
            return crossingsOf(values, m_nearZero * (clearly ? 2 : 0.5));
        });
    }

    std::optional<bool> jumpsRight() const
    {
        return compare([this](const Speeds& values, bool clearly) {
            return jumpsOf(values, sizeOf(values) * (clearly ? 0.5 : 0.25), clearly ? 4 : 2);
        });
    }

    /// Says how the form between the jumps is wrong; it is empty if that is right.
    QString faultOfForm() const
    {
        QList<Turn> real = jumpsOf(m_real, 0.35 * sizeOf(m_real), 3);
        QList<Turn> drawn = jumpsOf(m_drawn, 0.35 * sizeOf(m_drawn), 3);
        if (drawn.size() != real.size())
            drawn = real;
        for (QList<Turn>* jumps : {&real, &drawn}) {
            jumps->prepend(Turn());
            jumps->append(Turn{m_real.size() - 1});
        }
        for (qsizetype piece = 0; piece + 1 < real.size(); ++piece) {
            if (std::min(real[piece + 1].first - real[piece].last,
                         drawn[piece + 1].first - drawn[piece].last) < std::max<qsizetype>(m_slack, 2))
                continue;
            const auto wanted = formOf(m_real, real[piece].last, real[piece + 1].first);
            const auto given = formOf(m_drawn, drawn[piece].last, drawn[piece + 1].first);
            for (std::size_t part = 0; part < wanted.size(); ++part) {
                if (const QString fault =
                        faultIn(part, wanted[part] / sizeOf(m_real), given[part] / sizeOf(m_drawn));
                    !fault.isEmpty())
                    return fault;
            }
            // A pause or a step in a line can leave its form nearly as it was.
            if (strayingOf(m_real, real[piece].last, real[piece + 1].first) < 0.01 * sizeOf(m_real) &&
                strayingOf(m_drawn, drawn[piece].last, drawn[piece + 1].first) >
                    std::max(0.08 * sizeOf(m_drawn), 0.08 * m_range))
                return QObject::tr("It bends where the run does not.");
        }
        return {};
    }

private:
    /// The height that a curve's features are measured against. A nearly level one must not have its wobbles
    /// magnified.
    double sizeOf(const Speeds& values) const
    {
        const auto [least, most] = std::ranges::minmax(values);
        return std::max(most - least, 0.4 * m_range);
    }

    static QString faultIn(std::size_t part, double wanted, double given)
    {
        const double clear = std::array{0.25, 0.15, 0.11}[part];
        const bool lacksIt = std::abs(wanted) > clear && given * std::copysign(1, wanted) < 0.3 * clear;
        const bool addsIt = std::abs(wanted) < 0.3 * clear && std::abs(given) > 1.2 * clear;
        if (part == 0)
            return lacksIt  ? QObject::tr("It slopes the wrong way, or not at all.")
                   : addsIt ? QObject::tr("It should end as high as it starts.")
                            : QString();
        return lacksIt  ? QObject::tr("It does not curve as the run does.")
               : addsIt ? QObject::tr("It bends where the run does not.")
                        : QString();
    }

    template <typename Find>
    std::optional<bool> compare(Find find) const
    {
        const QList<Turn> real = find(m_real, true);
        const QList<Turn> drawn = find(m_drawn, true);
        if (real.isEmpty() && drawn.isEmpty())
            return std::nullopt;
        return areAmong(real, find(m_drawn, false), m_slack) && areAmong(drawn, find(m_real, false), m_slack);
    }

    Speeds m_real;
    Speeds m_drawn;
    double m_start;
    double m_range;
    /// How many frames early or late a feature may be drawn.
    qsizetype m_slack;
    double m_nearZero = 0;
};

} // namespace

Credit creditForSketch(const PosedQuestion& posed, const QList<double>& drawn)
{
    Speeds values = drawn;
    values.resize(posed.right.size(), noNumber);
    // A sketch drawn by the keys, or in a hurry, has gaps. What counts is how far it reaches.
    const auto isDrawn = [](double value) { return std::isfinite(value); };
    std::ranges::replace_if(values, std::not_fn(isDrawn), noNumber);
    const qsizetype reach =
        std::find_if(values.rbegin(), values.rend(), isDrawn).base() - std::ranges::find_if(values, isDrawn);
    if (2 * reach < values.size())
        return {0, QObject::tr("It covers only part of the time.")};

    const SketchJudge judge(posed, values);
    QStringList faults;
    int features = 0;
    const auto look = [&](std::optional<bool> isRight, const QString& fault) {
        features += isRight ? 1 : 0;
        if (!isRight.value_or(true))
            faults << fault;
    };
    if (5 * reach < 4 * values.size())
        look(false, QObject::tr("It covers only part of the time."));
    look(judge.startsRight(), QObject::tr("It starts at the wrong value."));
    look(judge.hasRightSign(), QObject::tr("It has the wrong sign for some of the time."));
    look(judge.faultOfForm().isEmpty(), judge.faultOfForm());
    look(judge.crossesRight(), QObject::tr("It does not cross zero where the run does."));
    look(judge.jumpsRight(), QObject::tr("It does not jump where the run does."));
    if (posed.question.tolerance > 0) {
        qsizetype close = 0;
        for (qsizetype at = 0; at < values.size(); ++at)
            close += posed.matches(at, values[at]) ? 1 : 0;
        look(10 * close >= 9 * values.size(),
             QObject::tr("It is further from the run than the question allows."));
    }
    const int quarters = 4 * (features - static_cast<int>(faults.size())) / features;
    return {quarters < 2 ? 0 : quarters / 4.0, faults.join(u' ')};
}

} // namespace framewise
