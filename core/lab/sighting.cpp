#include "core/lab/sighting.h"

#include <QRect>

#include <algorithm>
#include <cmath>
#include <complex>
#include <functional>
#include <limits>
#include <numbers>
#include <tuple>
#include <utility>

namespace framewise::sighting {
namespace {

Rgb operator+(Rgb a, Rgb b)
{
    return {a.red + b.red, a.green + b.green, a.blue + b.blue};
}

Rgb operator-(Rgb a, Rgb b)
{
    return {a.red - b.red, a.green - b.green, a.blue - b.blue};
}

Rgb operator/(Rgb a, float divisor)
{
    return {a.red / divisor, a.green / divisor, a.blue / divisor};
}

Rgb operator*(Rgb a, float factor)
{
    return {a.red * factor, a.green * factor, a.blue * factor};
}

float dot(Rgb a, Rgb b)
{
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

float apart(Rgb a, Rgb b)
{
    return std::sqrt(dot(a - b, a - b));
}

double apart(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

/// Colours that are nearer than this, of 255 in each channel, differ by little more than a camera's noise.
constexpr float leastContrast = 18;

/// Beyond its edges, a picture repeats them.
Rgb colourAt(const StillPixels& picture, QPointF place)
{
    const int x = std::clamp(static_cast<int>(place.x()), 0, picture.size.width() - 1);
    const int y = std::clamp(static_cast<int>(place.y()), 0, picture.size.height() - 1);
    const auto* pixel =
        reinterpret_cast<const std::uint8_t*>(picture.rgba.constData()) + 4 * (y * picture.size.width() + x);
    return {static_cast<float>(pixel[0]), static_cast<float>(pixel[1]), static_cast<float>(pixel[2])};
}

/// How like a shadow a colour is, from 0 to 1. A shadow darkens what is behind it, but keeps its hue and does
/// not make it black.
float shadeOf(Rgb colour, Rgb behind)
{
    const float light = dot(colour, behind) / std::max(dot(behind, behind), 1.0F);
    if (light >= 1 || light < 0.2F)
        return 0;
    const float tint = apart(colour, behind * light) / std::max(apart(colour, behind), leastContrast);
    return std::clamp((0.14F - tint) / 0.06F, 0.0F, 1.0F);
}

using Picture = std::function<Rgb(QPointF)>;

/// The median, channel by channel, of the colours that `colourOf` gives on a circle.
template <typename ColourOf>
Rgb medianRound(QPointF middle, double radius, const ColourOf& colourOf)
{
    constexpr int count = 31;
    std::vector<Rgb> colours(count);
    for (int i = 0; i < count; ++i)
        colours[i] = colourOf(middle + QLineF::fromPolar(radius, 360.0 * i / count).p2());
    Rgb median;
    for (const auto channel : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
        std::ranges::nth_element(colours, colours.begin() + count / 2, {}, channel);
        median.*channel = colours[count / 2].*channel;
    }
    return median;
}

/// Samples of a square part of a picture, summed so that the mean of any box of them is quick to find.
template <typename Value>
class Grid
{
public:
    /// The samples are `stride` pixels apart, and reach `half` of them to each side of the middle.
    template <typename ValueAt>
    Grid(QPointF middle, int half, int stride, const ValueAt& valueAt)
        : m_middle(std::floor(middle.x()) + 0.5, std::floor(middle.y()) + 0.5), m_half(half),
          m_stride(stride), m_side(2 * half + 2), m_sums(static_cast<std::size_t>(m_side) * m_side)
    {
        for (int y = 1; y < m_side; ++y) {
            Value row{};
            for (int x = 1; x < m_side; ++x) {
                row = row + valueAt(placeOf({x - 1 - half, y - 1 - half}));
                m_sums[y * m_side + x] = m_sums[(y - 1) * m_side + x] + row;
            }
        }
    }

    /// Cells count from the middle.
    QPointF placeOf(QPoint cell) const { return m_middle + cell * m_stride; }

    /// The box reaches `half` cells to each side, and must lie within the grid.
    Value meanAt(QPoint cell, int half) const
    {
        const int side = 2 * half + 1;
        const Value* top = &m_sums[(cell.y() + m_half - half) * m_side + cell.x() + m_half - half];
        const Value* bottom = top + side * m_side;
        return (bottom[side] - top[side] - (bottom[0] - top[0])) / static_cast<float>(side * side);
    }

private:
    QPointF m_middle;
    int m_half;
    int m_stride;
    int m_side;
    std::vector<Value> m_sums;
};

/// How much a box differs from the eight round it. The least difference counts most, so that a part of a
/// larger thing does not pass for a whole one.
template <typename Value, typename Difference>
float standingOut(const Grid<Value>& grid, QPoint cell, int half, const Difference& difference)
{
    const Value inner = grid.meanAt(cell, half);
    float sum = 0;
    float least = std::numeric_limits<float>::max();
    for (const QPoint way : {QPoint(-1, -1), {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}) {
        const float amount = difference(inner, grid.meanAt(cell + way * (2 * half + 1), half));
        sum += amount;
        least = std::min(least, amount);
    }
    return (sum / 8 + least) / 2;
}

struct Disc {
    QPointF middle;
    double radius = 0;
};

/// Tries discs of every size that hold a place, for the one that stands out most in colour and in having
/// moved.
std::optional<Disc> discAt(QPointF place, const Picture& colourOf, const StillPixels& background)
{
    std::optional<Disc> best;
    float bestScore = leastContrast;
    const int longestSide = std::min(background.size.width(), background.size.height()) / 3;
    for (int stride = 1; 5 * stride <= longestSide; stride += (stride + 1) / 2) {
        constexpr int mostHalf = 3;
        constexpr int gridHalf = 4 * mostHalf + 2;
        const Grid<Rgb> colours(place, gridHalf, stride, colourOf);
        const Grid<float> changes(place, gridHalf, stride,
                                  [&](QPointF at) { return apart(colourOf(at), colourAt(background, at)); });
        for (int half = stride == 1 ? 1 : 2; half <= mostHalf; ++half) {
            for (int y = -half; y <= half; ++y) {
                for (int x = -half; x <= half; ++x) {
                    // People click near the middle of what they mean.
                    const float offCentre = static_cast<float>(x * x + y * y) / ((half + 1) * (half + 1));
                    const float amount =
                        standingOut(colours, {x, y}, half, [](Rgb a, Rgb b) { return apart(a, b); }) +
                        std::max(standingOut(changes, {x, y}, half, std::minus()), 0.0F);
                    if (const float score = amount / (1 + 0.5F * offCentre); score > bestScore) {
                        bestScore = score;
                        best = Disc{colours.placeOf({x, y}), 1.15 * (half + 0.5) * stride};
                    }
                }
            }
        }
    }
    return best;
}

/// True for a shadow on the surroundings into which some of a thing's colour has run, as it does in a video.
bool isTingedShadow(Rgb colour, Rgb thing, Rgb surroundings)
{
    const float squared = std::max(dot(surroundings, surroundings), 1.0F);
    const Rgb hue = thing - surroundings * (dot(thing, surroundings) / squared);
    const float tinge = dot(colour, hue) / std::max(dot(hue, hue), 1.0F);
    const Rgb rest = colour - thing * tinge;
    const float light = dot(rest, surroundings) / squared;
    return apart(hue, {}) > 2 * leastContrast && tinge > -0.1F && tinge < 0.5F && light > 0.1F &&
           tinge + light < 0.9F && apart(rest, surroundings * light) < leastContrast;
}

/// Splits a disc's colours into two groups, and returns those that tell it from its surroundings.
std::vector<Rgb> coloursOf(const Disc& disc, const Picture& colourOf)
{
    const Rgb surroundings = medianRound(disc.middle, 1.8 * disc.radius + 1, colourOf);
    std::vector<Rgb> samples;
    for (int i = 0, count = 100; i < count; ++i) {
        constexpr double goldenAngle = 137.508; // Degrees. It spreads the samples evenly.
        const double distance = 0.75 * disc.radius * std::sqrt((i + 0.5) / count);
        samples.push_back(colourOf(disc.middle + QLineF::fromPolar(distance, i * goldenAngle).p2()));
    }
    const auto farthestFrom = [&](Rgb colour) {
        return std::ranges::max(samples, {}, [colour](Rgb sample) { return apart(sample, colour); });
    };
    std::vector<Rgb> colours{farthestFrom(surroundings)};
    colours.push_back(farthestFrom(colours[0]));
    for (int pass = 0; pass < 4; ++pass) {
        const auto others = std::ranges::partition(
            samples, [&](Rgb sample) { return apart(sample, colours[0]) <= apart(sample, colours[1]); });
        const auto meanOf = [](auto first, auto last) {
            Rgb sum;
            std::for_each(first, last, [&sum](Rgb sample) { sum = sum + sample; });
            return sum / static_cast<float>(last - first);
        };
        colours[0] = meanOf(samples.begin(), others.begin());
        colours[1] = others.empty() ? colours[0] : meanOf(others.begin(), others.end());
    }
    for (const int other : {0, 1}) {
        if (isTingedShadow(colours[1 - other], colours[other], surroundings))
            return {colours[other]};
    }
    // A second colour that is only a paler form of the first is the thing's edge, or its shadow.
    const Rgb first = colours[0] - surroundings;
    const Rgb second = colours[1] - surroundings;
    if (dot(second, second) < 0.15F * dot(first, first) ||
        dot(first, second) > 0.92F * std::sqrt(dot(first, first) * dot(second, second)))
        colours.pop_back();
    return colours;
}

/// The share of the thing in each pixel of a picture.
struct Coverage {
    const Looks& looks;
    const StillPixels& picture;
    const StillPixels& background;
    /// How much lighter the picture is than the background, as when the camera has changed its exposure.
    Rgb lightening;
    /// Within this disc, the background is taken to be of the one colour `filling`.
    Disc patch;
    Rgb filling;

    float operator()(QPointF place) const
    {
        if (!QRectF({}, picture.size).contains(place))
            return 0;
        const bool isPatched = patch.radius > 0 && apart(place, patch.middle) < patch.radius;
        const Rgb behind = (isPatched ? filling : colourAt(background, place)) + lightening;
        const Rgb change = colourAt(picture, place) - behind;
        float most = 0;
        for (const Rgb colour : looks.colours) {
            const Rgb whole = colour - behind;
            const float wholeSquared = std::max(dot(whole, whole), 4 * leastContrast * leastContrast);
            const float share = dot(change, whole) / wholeSquared;
            if (share <= most)
                continue;
            // What is left of the change is of some other colour, such as a hand's.
            const float strayShare = (dot(change, change) - share * share * wholeSquared) / wholeSquared;
            const float likeness = 1 / (1 + 60 * strayShare * strayShare);
            // A thing can be lit more brightly than when it was clicked, but not by any amount.
            most = std::max(most, std::min({share, 1.0F, 2.8F - share}) * likeness);
        }
        return most;
    }

    /// How surely a pixel is a shadow. That shows only if the thing has a hue of its own, or the pixel is
    /// much paler than the thing.
    float shadeAt(QPointF place, bool isPale) const
    {
        const Rgb behind = colourAt(background, place) + lightening;
        float shade = shadeOf(colourAt(picture, place), behind);
        for (const Rgb colour : looks.colours)
            shade *= isPale ? 1 : 1 - shadeOf(colour, behind);
        return shade;
    }
};

/// A place, the thing's share in it, and how surely it is a shadow.
using CoverageSample = std::tuple<QPointF, float, float>;

/// As the square of a complex number, an offset adds to its opposite, and cancels one at right angles.
std::complex<double> complexSquare(QPointF offset)
{
    return {offset.x() * offset.x() - offset.y() * offset.y(), 2 * offset.x() * offset.y()};
}

/// Measures the samples whose share is above `least`, by the ellipse that is spread as widely as they are.
Outline outlineOf(const std::vector<CoverageSample>& samples, double least, int stride)
{
    QPointF sum;
    std::complex<double> squares;
    double norms = 0;
    double weights = 0;
    for (const auto& [place, share, shade] : samples) {
        const double weight = share > least ? share : 0;
        sum += weight * place;
        squares += weight * complexSquare(place);
        norms += weight * QPointF::dotProduct(place, place);
        weights += weight;
    }
    const double area = weights * stride * stride;
    constexpr double leastAreaWithShape = 30;
    if (area < leastAreaWithShape)
        return {};
    const QPointF middle = sum / weights;
    const std::complex<double> uneven = squares / weights - complexSquare(middle);
    const double even = norms / weights - QPointF::dotProduct(middle, middle) - std::abs(uneven);
    const double radius = std::sqrt(2 * even + stride * stride / 3.0);
    // Specks draw a ball out too, but they add little to its area.
    const bool isOneBall = area < 1.21 * std::numbers::pi * radius * radius;
    const std::complex<double> stretch = isOneBall ? 0 : 2.0 * std::sqrt(uneven);
    return {area, radius, {stretch.real(), stretch.imag()}};
}

/// Moves a sighting to the centroid of the coverage round it, and measures its area and its outline.
void centre(Sighting& sighting, const Coverage& coverage, QPointF shift)
{
    const double radius = 1.35 * coverage.looks.extent + 1.5;
    // A blur is at most as long as the thing moves in a frame.
    const QPointF blur = shift / 2;
    const double blurSquared = std::max(QPointF::dotProduct(blur, blur), 1e-9);
    const int stride = 1 + static_cast<int>(radius / 24);
    const int half = qRound((2 * radius + std::sqrt(blurSquared)) / stride);
    const QPointF middle(std::floor(sighting.place.x()) + 0.5, std::floor(sighting.place.y()) + 0.5);
    std::vector<CoverageSample> samples;
    for (int y = -half; y <= half; ++y) {
        for (int x = -half; x <= half; ++x) {
            const QPointF place = middle + QPointF(x, y) * stride;
            if (const float share = coverage(place); share > 0.05F)
                samples.emplace_back(place, share, coverage.shadeAt(place, share < 0.7F));
        }
    }
    // Faint shares are noise, or a shadow, and would pull the centroid aside.
    const double faint = 0.55 * sighting.clarity;
    const auto settled = [&](double shadowsBeyond) {
        Sighting moved = sighting;
        for (int pass = 0; pass < 8; ++pass) {
            QPointF moment;
            double weights = 0;
            moved.area = 0;
            for (const auto& [place, share, shade] : samples) {
                const QPointF offset = place - moved.place;
                const QPointF aside =
                    offset - std::clamp(QPointF::dotProduct(offset, blur) / blurSquared, -1.0, 1.0) * blur;
                const double asideSquared = QPointF::dotProduct(aside, aside);
                if (share <= faint || asideSquared > radius * radius)
                    continue;
                const double lit = asideSquared > shadowsBeyond * shadowsBeyond ? 1 - shade : 1;
                moment += offset * (share - faint) * lit;
                weights += (share - faint) * lit;
                moved.area += share * lit * stride * stride;
            }
            if (weights > 0)
                moved.place += moment / weights;
        }
        return moved;
    };
    // Leaving shadows out takes a mottled thing's grey patches too, so it is done only where one pulls hard.
    const Sighting whole = settled(radius);
    const Sighting lit = settled(0.8 * coverage.looks.radius);
    sighting = apart(whole.place, lit.place) > 0.3 * coverage.looks.radius ? lit : whole;
    // A shadow that is paler than this pulls little.
    sighting.outline = outlineOf(samples, 0.85 * sighting.clarity, stride);
    const auto usualAt = [&](QPointF at) { return colourAt(coverage.background, at); };
    const Rgb behind = medianRound(sighting.place, radius, usualAt);
    // The mixture lets a black thing count too.
    sighting.isGrey = shadeOf((coverage.looks.colours[0] + behind) / 2, behind) > 0;
}

Sighting likeliest(const Coverage& coverage, const Expectation& expected)
{
    const double radius = coverage.looks.radius;
    const int stride = 1 + static_cast<int>(radius / 4);
    const int inner = std::max(1, qRound(0.75 * radius / stride - 0.5));
    const int outer = 2 * inner + 2;
    const int reach = qRound(expected.reach / stride);
    const Grid<float> grid(expected.place, reach + outer, stride, coverage);
    const double innerShare = std::pow((2.0 * inner + 1) / (2 * outer + 1), 2);
    struct Candidate {
        QPointF place;
        double clarity = 0;
        double score = 0;
    };
    std::vector<Candidate> candidates{{expected.place}};
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const double clarity =
                (grid.meanAt({x, y}, inner) - grid.meanAt({x, y}, outer)) / (1 - innerShare);
            const double remoteness = (x * x + y * y) / (reach * reach + 1.0);
            if (clarity > 0.03 && remoteness <= 1)
                candidates.push_back({grid.placeOf({x, y}), clarity, clarity / (1 + 1.5 * remoteness)});
        }
    }
    const Candidate best = std::ranges::max(candidates, {}, &Candidate::score);
    Sighting sighting{best.place, best.clarity};
    centre(sighting, coverage, expected.shift);
    const double ownReach = 2 * coverage.looks.extent + apart(expected.shift, {}) / 2;
    sighting.hasRival = std::ranges::any_of(candidates, [&](const Candidate& other) {
        return other.score > 0.8 * best.score && apart(other.place, sighting.place) > ownReach;
    });
    return sighting;
}

/// Learns the size and the colours from `colourOf`, and finds the thing with those in the picture.
std::optional<Acquaintance> meetIn(const Picture& colourOf, QPointF place, const StillPixels& picture,
                                   const Background& background)
{
    const auto seenWith = [&](const Looks& looks) {
        return Acquaintance{looks, find(looks, {place, {}, looks.radius / 2}, picture, background)};
    };
    // A click at the thing's edge can suggest too large a disc, so the second look is from its middle.
    Acquaintance met;
    for (int look = 0; look < 2; ++look) {
        const std::optional<Disc> disc = discAt(place, colourOf, background.pixels());
        if (!disc)
            return std::nullopt;
        const QPointF clicked = std::exchange(place, disc->middle);
        met = seenWith({disc->radius, disc->radius, coloursOf(*disc, colourOf)});
        // An edge or a stain that never moves does not stand out from the background.
        if (met.sighting.clarity < 0.2)
            return std::nullopt;
        place = met.sighting.place;
        if (apart(place, clicked) < disc->radius / 2)
            break;
    }
    // The whole thing is in view once a wider look finds no more of it.
    for (Acquaintance narrow = met; narrow.looks.extent < 4 * met.looks.radius;) {
        const Acquaintance wide = seenWith({met.looks.radius, 1.3 * narrow.looks.extent, met.looks.colours});
        // What lies all to one side is something else, such as the hand that holds the thing.
        if (apart(wide.sighting.place, place) > met.looks.radius)
            break;
        if (wide.sighting.area < 1.05 * narrow.sighting.area)
            return narrow.looks.extent > met.looks.extent ? wide : met;
        narrow = wide;
    }
    return met;
}

} // namespace

std::pair<double, double> Outline::stretchAt(QPointF shift) const
{
    const std::complex<double> whole = complexSquare(stretch);
    // An even smear spreads a ball as widely as two balls do that are 1/√3 of its length apart.
    const std::complex<double> blur = complexSquare(shift) / 3.0;
    const double exposed = std::norm(blur) > 0 ? std::clamp((whole / blur).real(), 0.0, 1.0) : 0;
    return {std::sqrt(std::abs(whole - exposed * blur)) / radius, apart(stretch, {}) / radius};
}

Sighting find(const Looks& looks, const Expectation& expected, const StillPixels& picture,
              const Background& background)
{
    const StillPixels& usual = background.pixels();
    const auto usualAt = [&usual](QPointF at) { return colourAt(usual, at); };
    const Rgb lightening = medianRound(expected.place, 3 * looks.extent + 4,
                                       [&](QPointF at) { return colourAt(picture, at) - usualAt(at); });
    const Sighting moving = likeliest({looks, picture, usual, lightening}, expected);

    // A thing that rests for most of the footage is in the background too, where it would hide itself.
    const bool isClear = moving.clarity > 0.4;
    const Expectation nearby{isClear ? moving.place : expected.place,
                             {},
                             2.2 * looks.extent + (isClear ? 0 : apart(expected.shift, {}))};
    const Disc everywhere{nearby.place, std::numeric_limits<double>::max()};
    const Rgb filling = medianRound(nearby.place, nearby.reach + 1.5 * looks.extent, usualAt);
    const Sighting resting = likeliest({looks, usual, usual, {}, everywhere, filling}, nearby);
    const Disc patch{resting.place, 1.4 * looks.extent + 1};
    const Rgb round = medianRound(patch.middle, patch.radius + 1, usualAt);
    // Unlike a part of the scenery that has its colour, the thing is at some time not there.
    const Rgb change = medianRound(patch.middle, looks.radius / 2, [&](QPointF at) {
        return colourAt(background.lightest(), at) - colourAt(background.darkest(), at);
    });
    const Rgb inside = medianRound(patch.middle, looks.radius / 2, usualAt);
    if (resting.clarity < 0.45 || apart(change, {}) < 0.7F * apart(inside, round))
        return moving;
    return likeliest({looks, picture, usual, lightening, patch, round}, expected);
}

std::optional<Acquaintance> meet(QPointF place, const StillPixels& picture, const Background& background)
{
    const auto asFilmed = [&](QPointF at) { return colourAt(picture, at); };
    const auto usualAt = [&](QPointF at) { return colourAt(background.pixels(), at); };
    const auto withoutShadows = [&](QPointF at) {
        return asFilmed(at) + (usualAt(at) - asFilmed(at)) * shadeOf(asFilmed(at), usualAt(at));
    };
    const std::optional<Acquaintance> whole = meetIn(asFilmed, place, picture, background);
    const std::optional<Acquaintance> lit = meetIn(withoutShadows, place, picture, background);
    if (!whole || !lit)
        return whole;
    // A grey thing goes with the shadows, and leaves only specks.
    const Rgb behind = medianRound(lit->sighting.place, 2 * lit->looks.extent, usualAt);
    const bool isLeft = lit->sighting.clarity > 0.4 && lit->looks.radius > 0.4 * whole->looks.radius &&
                        shadeOf(lit->looks.colours[0], behind) == 0;
    const bool tookInShadow = whole->looks.colours.size() > 1 ||
                              shadeOf(whole->looks.colours[0], behind) > 0 ||
                              whole->looks.extent > 1.3 * lit->looks.extent ||
                              apart(whole->sighting.place, lit->sighting.place) > 0.3 * lit->looks.radius;
    return isLeft && tookInShadow ? lit : whole;
}

} // namespace framewise::sighting
