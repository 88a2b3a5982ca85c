#include "core/plot/bestfit.h"

#include "core/plot/units.h"
#include "core/script/value.h"

#include <cmath>
#include <set>

namespace framewise {

std::optional<BestFit> BestFit::of(std::vector<QPointF> points, int degree)
{
    std::erase_if(points, [](QPointF point) { return !std::isfinite(point.x() + point.y()); });
    std::set<double> places;
    BestFit fit;
    for (const QPointF point : points) {
        if (places.size() < 3)
            places.insert(point.x());
        fit.m_largest = {std::max(fit.m_largest.x(), std::abs(point.x())),
                         std::max(fit.m_largest.y(), std::abs(point.y()))};
    }
    if (std::ssize(places) <= degree)
        return std::nullopt;
    const auto mean = [&points](const auto& term) {
        double sum = 0;
        for (const QPointF point : points)
            sum += term(point.x(), point.y());
        return sum / static_cast<double>(points.size());
    };
    // The polynomials 1, u and `bend` are orthogonal over the points, so each has its coefficient by itself.
    const double middle = fit.m_middle = mean([](double x, double) { return x; });
    const double level = mean([](double, double y) { return y; });
    const double spread = mean([=](double x, double) { return std::pow(x - middle, 2); });
    const double skew = mean([=](double x, double) { return std::pow(x - middle, 3); }) / spread;
    const auto bend = [=](double x) { return (x - middle) * (x - middle - skew) - spread; };
    const double slope = mean([=](double x, double y) { return (x - middle) * (y - level); }) / spread;
    const double curve = degree < 2 ? 0 : mean([=](double x, double y) {
                                              return bend(x) * (y - level);
                                          }) / mean([=](double x, double) { return bend(x) * bend(x); });
    fit.m_degree = degree;
    fit.m_centred = {level - curve * spread, slope - curve * skew, curve};
    const double variance = mean([=](double, double y) { return std::pow(y - level, 2); });
    if (std::sqrt(variance) > 1e-12 * fit.m_largest.y())
        fit.m_explained =
            1 - mean([&fit](double x, double y) { return std::pow(y - fit.at(x), 2); }) / variance;
    return fit;
}

double BestFit::at(double across) const
{
    return m_centred[0] + (across - m_middle) * (m_centred[1] + (across - m_middle) * m_centred[2]);
}

double BestFit::coefficient(int power) const
{
    const double value = power == 0   ? at(0)
                         : power == 1 ? m_centred[1] - 2 * m_middle * m_centred[2]
                                      : m_centred[2];
    return std::abs(value) * std::pow(m_largest.x(), power) <= 1e-9 * m_largest.y() ? 0 : value;
}

QString BestFit::equation(const Axis& across, const Axis& up) const
{
    const std::array units{up.unit, unitPer(up.unit, across.unit),
                           unitPer(up.unit, unitTimes(across.unit, across.unit))};
    const bool isOneWord = std::ranges::all_of(across.name, [](QChar letter) {
        return letter.isLetterOrNumber() || letter == u'_' || letter == u'.';
    });
    const QString name = isOneWord ? across.name : u'(' + across.name + u')';
    const std::array<QString, 3> factors{QString(), " × " + name, " × " + name + u'²'};
    QString sum;
    for (int power = m_degree; power >= 0; --power) {
        const double value = coefficient(power);
        if (value == 0 && (power > 0 || !sum.isEmpty()))
            continue;
        const QString number = displayText(sum.isEmpty() ? value : std::abs(value), labelDigits);
        sum += (sum.isEmpty() ? ""
                : value < 0   ? " − "
                              : " + ") +
               withUnit(typeset(number), units[power]) + factors[power];
    }
    return up.name + " = " + sum;
}

} // namespace framewise
