#include "core/analysis/furthertrials.h"

#include "core/script/startvalues.h"
#include "core/script/text.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

#include <numeric>
#include <random>
#include <set>

namespace framewise {
namespace {

/// A start value that is a number in each listed trial that has it.
struct Varied {
    std::set<double> listed;
    /// It counts something, or may do, so fractions would be unfair.
    bool staysWhole = false;
};

/// Two listed trials that differ only in amounts and seeds.
struct TrialPair {
    const Overrides* from = nullptr;
    QMap<QString, std::pair<double, double>> amounts;
    bool hasOtherSeed = false;
};

QString formulasOf(const Goal& goal)
{
    QStringList lines{"frame " + goal.frames.text()};
    for (const Check& check : goal.checks)
        lines << check.always.text() << check.eventually.text() << check.finally.text();
    for (const Measure& measure : goal.measures)
        lines << measure.value.text() << measure.when.text();
    return lines.join(u'\n');
}

QString bareCodeOf(const Recipe& recipe)
{
    QStringList files;
    for (const QString& code : QStringList{recipe.script} + recipe.modules.values())
        files << withoutComments(code, *recipe.language);
    return files.join(u'\n');
}

/// In the pattern, NAME stands for the variable.
bool isUsedAs(const QString& name, QString pattern, const QString& code)
{
    pattern.replace(QStringLiteral("NAME"), "\\b" + QRegularExpression::escape(name) + "\\b");
    return code.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

class TrialMaker
{
public:
    TrialMaker(const Goal& goal, const Recipe& given, const Recipe& attempt)
        : m_goal(goal), m_terms(bareCodeOf(given) + u'\n' + formulasOf(goal)), m_code(bareCodeOf(attempt)),
          m_random(seedOf(m_code))
    {
        const std::vector<StartValues> starts = startsOfTrials(given);
        for (const StartValues& start : starts) {
            for (const auto& [name, literal] : start.asKeyValueRange()) {
                if (const auto number = numberIn(literal))
                    m_varied[name].listed.insert(*number);
            }
        }
        for (auto varied = m_varied.begin(); varied != m_varied.end(); ++varied)
            varied->staysWhole = staysWhole(varied.key(), varied->listed);
        for (std::size_t from = 0; from < starts.size(); ++from) {
            for (std::size_t to = 0; to < starts.size(); ++to)
                pairIfAlike(goal.trials[from], starts[from], goal.trials[to], starts[to], given);
        }
    }

    std::vector<Overrides> make(int count)
    {
        constexpr int drawsForEach = 40;
        std::vector<Overrides> trials;
        // Only where whole numbers leave no room between the listed ones does a trial lie beyond them.
        for (const bool isBeyond : {false, true}) {
            for (int draw = 0; draw < drawsForEach * count && !m_pairs.empty() && std::ssize(trials) < count;
                 ++draw) {
                if (const auto trial = trialOn(m_pairs[below(std::ssize(m_pairs))], isBeyond))
                    trials.push_back(*trial);
            }
            if (!trials.empty())
                break;
        }
        return trials;
    }

private:
    /// Spacing does not count, since it differs between a lesson and its student copy.
    static quint32 seedOf(const QString& code)
    {
        const QByteArray digest =
            QCryptographicHash::hash(code.simplified().remove(u' ').toUtf8(), QCryptographicHash::Sha256);
        return qFromBigEndian<quint32>(digest.constData());
    }

    static std::optional<double> numberIn(const QString& literal)
    {
        bool isNumber = false;
        const double number = literal.toDouble(&isNumber);
        return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
    }

    /// The standard fixes the generator's numbers, but not those of its distributions.
    qint64 below(qint64 limit) { return static_cast<qint64>(m_random()) % limit; }

    /// Each trial's start values, with the given code's numbers for those that only other trials set.
    std::vector<StartValues> startsOfTrials(const Recipe& given) const
    {
        StartValues usual;
        if (compiles(given.script.toStdString(), *given.language)) {
            const Project project = given.project();
            for (const Overrides& trial : m_goal.trials) {
                for (const QString& name : trial.set.keys()) {
                    const auto start = findStartValue(project, name).value_or(StartValue());
                    if (const auto number = toNumber(start.literal.value_or(Value()));
                        number && !m_goal.changeable.contains(name))
                        usual[name] = QString::fromStdString(exactNumber(*number));
                }
            }
        }
        std::vector<StartValues> starts(m_goal.trials.size(), usual);
        for (std::size_t index = 0; index < starts.size(); ++index)
            starts[index].insert(m_goal.trials[index].set);
        return starts;
    }

    /// Whole numbers stay whole, unless few are left between them and nothing counts with them.
    bool staysWhole(const QString& name, const std::set<double>& listed) const
    {
        constexpr double enoughRoom = 8;
        constexpr double largest = 1e9;
        if (std::ranges::any_of(listed, [](double n) { return n != std::floor(n) || std::abs(n) > largest; }))
            return false;
        const QString counting = QStringLiteral(
            R"(^(?=.*NAME).*(\b(for|while|until|range|frame|floor|ceil|int|random|randint|rep)\b|[=~!]=|%|//|\[))");
        return *listed.rbegin() - *listed.begin() + 1 - static_cast<double>(listed.size()) >= enoughRoom ||
               isUsedAs(name, counting, m_terms) ||
               isUsedAs(name, QStringLiteral(R"(\b(for|while|range)\b.*NAME)"), m_code);
    }

    /// True for a number that only names a case, as in `level == 2` or `planets[level]`.
    bool isLabel(const QString& name) const
    {
        return isUsedAs(name,
                        QStringLiteral(R"(NAME *[=~!]= *-?(?!0\b(?!\.))[\d.]++(?! *[-+*/^])|\[ *NAME *\])"),
                        m_terms);
    }

    void pairIfAlike(const Overrides& from, const StartValues& first, const Overrides& to,
                     const StartValues& second, const Recipe& given)
    {
        if (from.inputs.value_or(given.inputs) != to.inputs.value_or(given.inputs) ||
            first.keys() != second.keys())
            return;
        TrialPair pair{&from, {}, from.seed.value_or(given.seed) != to.seed.value_or(given.seed)};
        for (const auto& [name, literal] : first.asKeyValueRange()) {
            const auto one = numberIn(literal);
            const auto other = numberIn(second[name]);
            if (literal == second[name] || (one && one == other))
                continue;
            // Opposite signs are two cases, such as left and right, with a standstill between them.
            if (!one || !other || *one * *other < 0 || isLabel(name))
                return;
            pair.amounts[name] = {*one, *other};
        }
        if (pair.hasOtherSeed || !pair.amounts.isEmpty())
            m_pairs.push_back(pair);
    }

    /// How far along a pair to go. Where it can, that makes all its whole numbers whole without rounding.
    double shareOf(const TrialPair& pair)
    {
        qint64 parts = 0;
        int wholes = 0;
        for (const auto& [name, ends] : pair.amounts.asKeyValueRange()) {
            if (m_varied[name].staysWhole) {
                parts = std::gcd(parts, static_cast<qint64>(ends.second - ends.first));
                ++wholes;
            }
        }
        parts = wholes > 1 && parts > 1 ? parts : 100;
        // Near a listed trial, its answer would still be good enough.
        const qint64 margin = std::max<qint64>(parts / 4, 1);
        return static_cast<double>(margin + below(parts - 2 * margin + 1)) / static_cast<double>(parts);
    }

    /// All values go the same share of the way, so that two which are equal or in proportion stay so.
    std::optional<Overrides> trialOn(const TrialPair& pair, bool isBeyond)
    {
        constexpr int digits = 10;
        constexpr qint64 seeds = 1'000'000;
        const double share = isBeyond ? 2 : shareOf(pair);
        Overrides trial = *pair.from;
        for (const auto& [name, ends] : pair.amounts.asKeyValueRange()) {
            const Varied& varied = m_varied[name];
            const double exact = toSignificantDigits(std::lerp(ends.first, ends.second, share), digits);
            const double value = varied.staysWhole ? std::round(exact) : exact;
            if (varied.listed.contains(value) || value * (ends.first + ends.second) <= 0)
                return std::nullopt;
            trial.set[name] = QString::number(value, 'g', digits);
        }
        if (pair.hasOtherSeed)
            trial.seed = 1 + below(seeds);
        return trial;
    }

    const Goal& m_goal;
    /// The given code with the goal's formulas, and the attempt's code.
    QString m_terms;
    QString m_code;
    std::mt19937 m_random;
    QMap<QString, Varied> m_varied;
    std::vector<TrialPair> m_pairs;
};

} // namespace

std::vector<Overrides> furtherTrials(const Goal& goal, const Recipe& given, const Recipe& attempt, int count)
{
    return goal.trials.size() > 1 ? TrialMaker(goal, given, attempt).make(count) : std::vector<Overrides>();
}

} // namespace framewise
