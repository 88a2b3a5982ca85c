#include "core/stage/layers.h"

#include "core/stage/canvas.h"
#include <set>

namespace framewise {
namespace {

/// One square of an endless pattern that is tied to the stage, so that a moving view shows its motion.
struct Patch {
    QPointF corner;
    double size = 0;
    double column = 0;
    double row = 0;

    /// A number from 0 to 1 that looks random, but is always the same for this square.
    double chance(int which) const
    {
        const double noise = std::sin(column * 127.1 + row * 311.7 + which * 74.7) * 43758.5453;
        return noise - std::floor(noise);
    }
    QPointF spot(int which = 0) const
    {
        return corner + QPointF(chance(10 + which), chance(20 + which)) * size;
    }
    bool isOdd() const { return std::fmod(std::abs(column + row), 2) >= 1; }
};

/// `side` is in the stage's units.
std::vector<Patch> patchesOf(const Canvas& canvas, double side)
{
    constexpr int mostAcross = 48;
    const QRectF seen = canvas.map.inView(canvas.area);
    std::vector<Patch> patches;
    for (int i = -1; i <= seen.width() / side + 2 && i < mostAcross; ++i) {
        for (int j = -1; j <= seen.height() / side + 2 && j < mostAcross; ++j) {
            const QPointF cell(std::floor(seen.left() / side) + i, std::floor(seen.top() / side) + j);
            const double size = canvas.map.length(side);
            patches.push_back(
                {canvas.map.toScreen((cell + QPointF(0.5, 0.5)) * side) - QPointF(size, size) / 2, size,
                 cell.x(), cell.y()});
        }
    }
    return patches;
}

/// Fills the view with a colour that goes from one strength at the top to another at the bottom.
void wash(Canvas& canvas, Colour colour, double top, double bottom)
{
    constexpr int bands = 32;
    const QRect whole = canvas.area.toAlignedRect();
    for (int band = 0; band < bands; ++band) {
        const int from = whole.height() * band / bands;
        canvas.fill(shape::Bars{{QRect(whole.left(), whole.top() + from, whole.width(),
                                       whole.height() * (band + 1) / bands - from)}},
                    {colour, std::lerp(top, bottom, band / (bands - 1.0))});
    }
}

void drawHills(Canvas& canvas, double height, double waves, double strength)
{
    constexpr int pieces = 40;
    const QRectF& area = canvas.area;
    shape::Polygon hills{{area.bottomRight(), area.bottomLeft()}};
    for (int i = 0; i <= pieces; ++i) {
        const double x = area.left() + area.width() * i / pieces;
        const double phase = canvas.map.toStage({x, 0}).x() / canvas.map.stage().width() * waves + waves;
        hills.corners << QPointF(x, area.bottom() -
                                        height * canvas.map.screen().height() *
                                            (1 + 0.22 * std::sin(phase) + 0.1 * std::sin(2.3 * phase)));
    }
    canvas.fill(std::move(hills), {Colour::Hill, strength});
}

void drawSky(Canvas& canvas)
{
    wash(canvas, Colour::Sky, 1, 0.3);
    const Stage& stage = canvas.session.stage();
    // A view that climbs or falls has no horizon to keep.
    const bool hasHorizon = stage.y.literal().has_value();
    for (const Patch& patch : patchesOf(canvas, canvas.map.stage().width() / 3.3)) {
        const QPointF spot =
            patch.corner + QPointF(0.2 + 0.6 * patch.chance(2), 0.2 + 0.6 * patch.chance(3)) * patch.size;
        const double size = patch.size * (0.055 + 0.04 * patch.chance(1));
        if (patch.chance(0) < 0.4 ||
            (hasHorizon && spot.y() > canvas.area.bottom() - 0.5 * canvas.map.screen().height()))
            continue;
        canvas.fill(shape::Box{{spot + QPointF(-2.3, -0.2) * size, QSizeF(4.6, 1.2) * size}, 0.6 * size},
                    Colour::Cloud);
        canvas.fill(shape::Disc{spot + QPointF(-0.6, -0.2) * size, 1.1 * size}, Colour::Cloud);
        canvas.fill(shape::Disc{spot + QPointF(0.85, 0) * size, 0.8 * size}, Colour::Cloud);
    }
    if (hasHorizon) {
        drawHills(canvas, 0.3, 7, 0.4);
        drawHills(canvas, 0.2, 10, 0.5);
    }
}

void drawChequers(Canvas& canvas, Colour colour, double weak, double strong)
{
    wash(canvas, colour, weak, weak);
    shape::Bars squares;
    for (const Patch& patch : patchesOf(canvas, gridStep(canvas))) {
        if (patch.isOdd())
            squares.bars << QRectF(patch.corner, QSizeF(patch.size, patch.size)).toRect();
    }
    canvas.fill(std::move(squares), {colour, strong});
}

void drawLawn(Canvas& canvas)
{
    drawChequers(canvas, Colour::Hill, 0.6, 0.75);
    for (const Patch& patch : patchesOf(canvas, 2 * gridStep(canvas))) {
        const double size = 3.5 * canvas.scale;
        for (const double lean : {-0.9, 0.0, 0.9})
            canvas.line(patch.spot() + QPointF(lean / 2, 0) * size,
                        patch.spot() + QPointF(lean * 1.2, std::abs(lean) / 2 - 1.7) * size,
                        canvas.pen({Colour::Grass, 0.6}, 1.3));
    }
}

void drawWater(Canvas& canvas)
{
    wash(canvas, Colour::Water, 0.55, 1);
    for (const Patch& patch : patchesOf(canvas, 3 * gridStep(canvas))) {
        for (const double radius : {0.07, 0.13})
            canvas.add(shape::Arc{patch.spot(), radius * patch.size, 360 * patch.chance(0), 250},
                       canvas.pen({Colour::Cloud, 0.6}, 1.5));
    }
}

void drawStars(Canvas& canvas)
{
    wash(canvas, Colour::Sky, 0.05, 0.55);
    for (const Patch& patch : patchesOf(canvas, 1.3 * gridStep(canvas)))
        canvas.fill(shape::Disc{patch.spot(), (0.5 + patch.chance(0)) * canvas.scale},
                    {Colour::Text, 0.15 + 0.5 * patch.chance(1)});
}

} // namespace

void drawGrid(Canvas& canvas, Ink ink)
{
    const QRect whole = canvas.area.toAlignedRect();
    std::set<int> across;
    std::set<int> down;
    for (const Patch& patch : patchesOf(canvas, gridStep(canvas))) {
        across.insert(qRound(patch.corner.x()));
        down.insert(qRound(patch.corner.y()));
    }
    for (const int x : across)
        canvas.fill(shape::Box{QRect(x, whole.top(), 1, whole.height())}, ink);
    for (const int y : down)
        canvas.fill(shape::Box{QRect(whole.left(), y, whole.width(), 1)}, ink);
}

void drawBackdrop(Canvas& canvas)
{
    canvas.fill(shape::Box{canvas.area}, canvas.session.draws() ? Colour::Grid : Colour::Card);
    if (canvas.session.draws())
        return;
    switch (canvas.session.stage().backdrop) {
    case Backdrop::Paper: return drawGrid(canvas, Colour::Grid);
    case Backdrop::Sky: return drawSky(canvas);
    case Backdrop::Room:
        wash(canvas, Colour::Plaster, 0.45, 1);
        return drawGrid(canvas, {Colour::Wood, 0.22});
    case Backdrop::Lawn: return drawLawn(canvas);
    case Backdrop::Tiles: return drawChequers(canvas, Colour::Stone, 0.3, 0.5);
    case Backdrop::Water: return drawWater(canvas);
    case Backdrop::Felt: return wash(canvas, Colour::Felt, 0.85, 1);
    case Backdrop::Space: return drawStars(canvas);
    }
}

} // namespace framewise
