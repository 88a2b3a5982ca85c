#pragma once

#include <QPointF>
#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace framewise {

/// The line or the parabola that has the least sum of squared misses.
class BestFit
{
public:
    /// `degree` is 1 or 2. Points that are not finite are left out, and there is no fit unless the rest have
    /// more than `degree` different places across.
    static std::optional<BestFit> of(std::vector<QPointF> points, int degree);

    double at(double across) const;
    /// What multiplies this power of the value across. It is 0 if that term is only rounding noise.
    double coefficient(int power) const;
    /// The share of the values' variance that the fit accounts for, which is known as R².
    double explained() const { return m_explained; }

    struct Axis {
        QString name;
        QString unit;
    };
    /// Such as "y = −4.905 m/s² × t² + 6 m".
    QString equation(const Axis& across, const Axis& up) const;

private:
    int m_degree = 1;
    /// The fit is made in the distance from this middle, since far from 0 its sums would lose their digits.
    double m_middle = 0;
    std::array<double, 3> m_centred{};
    QPointF m_largest;
    double m_explained = 1;
};

} // namespace framewise
