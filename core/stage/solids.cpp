// How each form of object in a scene looks. The light comes from the upper left, in front.
#include "core/stage/slabs.h"

#include "core/screen/polygon.h"

#include <QLineF>

#include <numbers>

namespace framewise {
namespace {

constexpr Triple towardLight{-0.36, -0.58, 0.73};
constexpr double fullTurn = 2 * std::numbers::pi;

/// The smallest convex polygon that holds the points.
QList<QPointF> hullOf(QList<QPointF> points)
{
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QList<QPointF> hull;
    for (int side = 0; side < 2; ++side, std::ranges::reverse(points)) {
        const qsizetype first = hull.size();
        for (const QPointF point : points) {
            while (hull.size() >= first + 2 && turnOf(hull[hull.size() - 2], hull.last(), point) <= 0)
                hull.removeLast();
            hull << point;
        }
        hull.removeLast();
    }
    return hull;
}

class SolidDrawer
{
public:
    SolidDrawer(Drawing& drawing, const Solid& solid, const Block& block, double pixelsPerUnit)
        : m_drawing(drawing), m_solid(solid), m_middle(block.middle), m_along(block.halves[0]),
          m_above(block.halves[1]), m_across(block.halves[2]), m_pixelsPerUnit(pixelsPerUnit)
    {
    }

    void ellipsoid() const
    {
        // The outline's own axes are the square root of this matrix, which does not turn the highlight.
        const Triple across{m_along.x, m_above.x, m_across.x};
        const Triple down{m_along.y, m_above.y, m_across.y};
        const double area = across.cross(down).length();
        const double trace = std::sqrt(across.dot(across) + down.dot(down) + 2 * area);
        m_drawing.add(shape::Ball{flattened(m_middle),
                                  QPointF(across.dot(across) + area, across.dot(down)) / trace,
                                  QPointF(across.dot(down), down.dot(down) + area) / trace},
                      {}, ink(1));
    }

    void box() const
    {
        for (const auto& [out, first, second] : {std::array{m_along, m_above, m_across},
                                                 {m_above, m_across, m_along},
                                                 {m_across, m_along, m_above}}) {
            const Triple normal = out.unitOr(first.cross(second));
            const double side = normal.z < 0 ? -1 : 1;
            const Triple centre = m_middle + out * side;
            face({centre + first + second, centre + first - second, centre - first - second,
                  centre - first + second},
                 normal * side);
        }
    }

    void pyramid() const
    {
        const Triple base = m_middle - m_along;
        const Triple tip = m_middle + m_along;
        const QList<Triple> corners{base + m_above + m_across, base + m_above - m_across,
                                    base - m_above - m_across, base - m_above + m_across};
        face(corners, m_along * -1);
        for (qsizetype index = 0; index < corners.size(); ++index) {
            const Triple next = corners[(index + 1) % corners.size()];
            const Triple normal = (corners[index] - tip).cross(next - tip);
            face({tip, corners[index], next}, normal * (normal.dot(tip - base) < 0 ? -1 : 1));
        }
    }

    /// A cylinder, or with a `taper` of 0 a cone.
    void barrel(double taper) const
    {
        barrel(m_middle - m_along, m_middle + m_along, m_above, m_across, taper);
    }

    void arrow() const
    {
        const double length = 2 * m_along.length();
        const double scale = m_drawing.scale;
        const auto given = [this](double size, double usual) {
            return size > 0 ? size * m_pixelsPerUnit : usual;
        };
        // The usual shaft is a tenth of the length, which would make a long arrow hide the scene.
        const double shaft =
            std::max(given(m_solid.shaftWidth, std::min(length / 10, 7 * scale)), 2.5 * scale);
        const double fullHead = given(m_solid.headLength, std::max(3 * shaft, 11 * scale));
        const double shrink = std::min(length / 2 / fullHead, 1.0);
        const double head =
            given(m_solid.headWidth, std::max(2 * shaft, 0.8 * std::min(fullHead, 22 * scale)));
        const auto [along, above, across] = axesAlong(m_along, {0, 0, 1});
        const Triple tip = m_middle + m_along;
        const Triple neck = tip - along * (fullHead * shrink);
        for (const bool isHead : {along.z < 0, along.z >= 0}) {
            const double radius = (isHead ? head : shaft) * shrink / 2;
            barrel(isHead ? neck : m_middle - m_along, isHead ? tip : neck, above * radius, across * radius,
                   isHead ? 0 : 1);
        }
    }

    void helix() const
    {
        constexpr int pointsPerCoil = 20;
        const double coils = m_solid.coils > 0 ? std::min(m_solid.coils, 200.0) : 5;
        const int count = std::max(qRound(coils * pointsPerCoil), 1);
        QList<Triple> points;
        for (int index = 0; index <= count; ++index) {
            const double share = 1.0 * index / count;
            points << m_middle + m_along * (2 * share - 1) +
                          spoke(share * coils * fullTurn, m_across, m_above);
        }
        const double thickness =
            m_solid.thickness > 0 ? m_solid.thickness * m_pixelsPerUnit : m_above.length() / 10;
        const Triple axis = m_along.unitOr({});
        wire(points, thickness, [&](Triple point) {
            const Triple offset = point - m_middle;
            return (offset - axis * offset.dot(axis)).z >= -1e-6;
        });
    }

    void ring() const
    {
        constexpr int count = 64;
        const auto inner = [this](Triple half) { return half - half.unitOr({}) * m_along.length(); };
        QList<Triple> points;
        for (int index = 0; index <= count; ++index)
            points << m_middle + spoke(index * fullTurn / count, inner(m_above), inner(m_across));
        wire(points, 2 * m_along.length(), [this](Triple point) { return point.z >= m_middle.z - 1e-6; });
    }

private:
    Ink ink(double light) const { return inkOfColour(m_solid.colour, light, m_solid.opacity); }
    static Triple spoke(double radians, Triple first, Triple second)
    {
        return first * std::cos(radians) + second * std::sin(radians);
    }
    /// An edge keeps what is thin in sight, and tells two faces of one colour apart.
    Stroke edge(double light) const { return m_drawing.pen(ink(light), 1); }

    void face(const QList<Triple>& corners, Triple outward) const
    {
        const Triple normal = outward.unitOr({});
        if (normal.z < 1e-6)
            return;
        const double light = 0.46 + 0.46 * std::max(normal.dot(towardLight), 0.0);
        shape::Polygon polygon;
        std::ranges::transform(corners, std::back_inserter(polygon.corners), flattened);
        m_drawing.add(std::move(polygon), edge(light + 0.12), ink(light));
    }

    void barrel(Triple base, Triple top, Triple above, Triple across, double taper) const
    {
        const int sides = std::max(above.length(), across.length()) > 12 ? 48 : 12;
        std::array<QList<Triple>, 2> ends;
        QList<QPointF> points;
        for (int index = 0; index < sides; ++index) {
            const Triple radius = spoke(index * fullTurn / sides, above, across);
            ends[0] << base + radius;
            ends[1] << top + radius * taper;
            points << flattened(ends[0].last()) << flattened(ends[1].last());
        }
        Triple aside = (top - base).cross({0, 0, 1}).unitOr({0, 1, 0});
        aside = aside * (aside.dot(towardLight) < 0 ? -1 : 1);
        const QPointF reach = flattened(aside * std::hypot(above.dot(aside), across.dot(aside)));
        m_drawing.add(shape::Barrel{hullOf(points), flattened(base) + reach, flattened(base) - reach},
                      reach.manhattanLength() < m_drawing.scale ? edge(0.9) : Stroke(), ink(1));
        face(ends[0], base - top);
        if (taper > 0)
            face(ends[1], top - base);
    }

    /// A bent wire, darker where it is not `isNear`.
    void wire(const QList<Triple>& points, double thickness, const std::function<bool(Triple)>& isNear) const
    {
        const double width = std::clamp(thickness, 2.2 * m_drawing.scale, 2000.0);
        shape::Line whole;
        std::ranges::transform(points, std::back_inserter(whole.points), flattened);
        m_drawing.add(whole, {ink(0.55), width});
        for (auto first = points.begin();
             (first = std::find_if(first, points.end(), isNear)) != points.end();) {
            const auto end = std::find_if_not(first, points.end(), isNear);
            m_drawing.add(shape::Line{whole.points.mid(first - points.begin(), end - first)},
                          {ink(1), width > 6 ? 0.7 * width : width});
            first = end;
        }
    }

    Drawing& m_drawing;
    const Solid& m_solid;
    Triple m_middle;
    Triple m_along;
    Triple m_above;
    Triple m_across;
    double m_pixelsPerUnit;
};

} // namespace

Ink inkOfColour(Triple colour, double light, double opacity)
{
    const auto share = [](double number) { return number > 0 ? std::min(number, 1.0) : 0; };
    // The darker a colour is to the eye, the more it is lifted, unless it is meant to be dark.
    const double brightest = share(std::max({colour.x, colour.y, colour.z}));
    const double lift = 0.3 * share(brightest - colour.dot({0.3, 0.59, 0.11}) - 0.2);
    const auto channel = [&](double part) {
        return static_cast<std::uint32_t>(qRound(255 * share(light * std::lerp(share(part), 1.0, lift))));
    };
    return Ink::literal(channel(colour.x) << 16U | channel(colour.y) << 8U | channel(colour.z),
                        share(opacity));
}

void drawSolid(Drawing& drawing, const Solid& solid, const Block& block, double pixelsPerUnit)
{
    const SolidDrawer drawer(drawing, solid, block, pixelsPerUnit);
    switch (solid.form) {
    case Solid::Form::Ellipsoid: return drawer.ellipsoid();
    case Solid::Form::Box: return drawer.box();
    case Solid::Form::Cylinder: return drawer.barrel(1);
    case Solid::Form::Cone: return drawer.barrel(0);
    case Solid::Form::Pyramid: return drawer.pyramid();
    case Solid::Form::Ring: return drawer.ring();
    case Solid::Form::Helix: return drawer.helix();
    case Solid::Form::Arrow: return drawer.arrow();
    default: return;
    }
}

} // namespace framewise
