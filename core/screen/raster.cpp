#include "core/screen/raster.h"

#include "core/screen/gamefont.h"
#include "core/screen/polygon.h"

#include <QLineF>

namespace framewise {
namespace {

using Texel = std::array<std::uint8_t, 4>;

Texel blended(Texel under, Texel over, DrawnBase::Blend blend)
{
    using enum DrawnBase::Blend;
    const int alpha = over[3];
    if (blend == Replace || (blend == Alpha && (alpha == 255 || under[3] == 0)))
        return over;
    for (std::size_t part = 0; part < (blend == Alpha ? 3U : 4U); ++part) {
        const int a = under[part];
        const int b = over[part];
        under[part] = static_cast<std::uint8_t>(blend == Alpha      ? a + (((b - a) * alpha + b) >> 8)
                                                : blend == Add      ? std::min(a + b, 255)
                                                : blend == Subtract ? std::max(a - b, 0)
                                                : blend == Multiply ? (a * b + 255) >> 8
                                                : blend == Lighten  ? std::max(a, b)
                                                                    : std::min(a, b));
    }
    if (blend == Alpha)
        under[3] = static_cast<std::uint8_t>(alpha + under[3] - alpha * under[3] / 255);
    return under;
}

/// The first pixel, from `least` to `most`, whose centre is at or beyond an edge.
int pixelAfter(double edge, int least, int most)
{
    return static_cast<int>(std::fmin(std::fmax(std::ceil(edge - 0.5), least), most));
}

/// The left and right ends of a box with round corners, at a height. They are equal where it does not reach.
std::pair<double, double> chordOf(const QRectF& box, QSizeF radii, double y)
{
    const double depth = std::min(y - box.top(), box.bottom() - y);
    if (box.isEmpty() || depth < 0 || y == box.bottom())
        return {box.center().x(), box.center().x()};
    radii = radii.boundedTo(box.size() / 2);
    const double rise = depth < radii.height() ? 1 - depth / radii.height() : 0;
    const double inset = radii.width() * (1 - std::sqrt(1 - rise * rise));
    return {box.left() + inset, box.right() - inset};
}

class PixelPainter
{
public:
    PixelPainter(const Raster& target, const Drawn& shape)
        : m_target(target), m_shape(shape), m_clip(shape.clipped ? shape.scissor & target.area : target.area),
          m_blend(shape.kind == DrawnBase::Kind::Clear ? DrawnBase::Blend::Replace : shape.blend)
    {
        std::ranges::transform(shape.colour, m_colour.begin(),
                               [](float part) { return static_cast<std::uint8_t>(qRound(part * 255)); });
    }

    std::int64_t paint(PixelView source)
    {
        using enum DrawnBase::Kind;
        const Drawn& shape = m_shape;
        switch (shape.kind) {
        case Clear: paintBox(m_clip, {0, 0}); break;
        case Rectangle: paintBox(shape.box.normalized(), shape.extent.expandedTo({0, 0})); break;
        case Ellipse: paintBox(shape.box.normalized(), shape.box.normalized().size() / 2); break;
        case Text: paintText(); break;
        case Picture:
            paintSource(shape.texture ? PixelView{shape.texture->size, shape.texture->pixels} : source);
            break;
        default:
            shape.filled
                ? paintPolygon({shape.points.constData(), shape.points.constData() + shape.points.size()})
                : paintLines();
        }
        constexpr int pixelsToAnInstruction = 4;
        constexpr int overhead = 20;
        return m_pixels / pixelsToAnInstruction + overhead;
    }

private:
    Texel* at(int x, int y) const
    {
        const QRect& area = m_target.area;
        return reinterpret_cast<Texel*>(m_target.bytes) + qsizetype{y - area.y()} * area.width() + x -
               area.x();
    }
    int column(double edge) const { return pixelAfter(edge, m_clip.x(), m_clip.x() + m_clip.width()); }
    int row(double edge) const { return pixelAfter(edge, m_clip.y(), m_clip.y() + m_clip.height()); }

    void paintSpan(int y, double left, double right)
    {
        const int count = std::max(column(right) - column(left), 0);
        const std::span pixels(at(column(left), y), static_cast<std::size_t>(count));
        if (m_blend == DrawnBase::Blend::Replace ||
            (m_blend == DrawnBase::Blend::Alpha && m_colour[3] == 255)) {
            std::ranges::fill(pixels, m_colour);
            m_pixels += 8 + count / 8;
            return;
        }
        for (Texel& pixel : pixels)
            pixel = blended(pixel, m_colour, m_blend);
        m_pixels += 8 + count;
    }

    void paintBox(const QRectF& box, QSizeF radii)
    {
        const double half = m_shape.filled ? 0 : m_shape.width / 2;
        const QMarginsF margins(half, half, half, half);
        const QSizeF growth = radii.isEmpty() ? QSizeF(0, 0) : QSizeF(half, half);
        for (int y = row(box.top() - half); y < row(box.bottom() + half); ++y) {
            const auto [left, right] = chordOf(box + margins, radii + growth, y + 0.5);
            const auto [holeLeft, holeRight] =
                m_shape.filled ? std::pair(right, right)
                               : chordOf(box - margins, (radii - growth).expandedTo({0, 0}), y + 0.5);
            paintSpan(y, left, holeLeft);
            paintSpan(y, holeRight, right);
        }
    }

    void paintPolygon(std::span<const QPointF> corners)
    {
        const QRectF box = boxRound(corners);
        std::vector<double> crossings;
        for (int y = row(box.top()); y < row(box.bottom()); ++y, crossings.clear()) {
            QPointF from = corners.back();
            for (const QPointF to : corners) {
                if ((from.y() > y + 0.5) != (to.y() > y + 0.5))
                    crossings.push_back(
                        std::lerp(from.x(), to.x(), (y + 0.5 - from.y()) / (to.y() - from.y())));
                from = to;
            }
            m_pixels += std::ssize(corners);
            std::ranges::sort(crossings);
            for (std::size_t i = 1; i < crossings.size(); i += 2)
                paintSpan(y, crossings[i - 1], crossings[i]);
        }
    }

    void paintLines()
    {
        const QList<QPointF>& points = m_shape.points;
        for (qsizetype i = m_shape.kind == DrawnBase::Kind::Polygon ? 0 : 1; i < points.size(); ++i) {
            const QPointF from = points[(i + points.size() - 1) % points.size()];
            const QPointF to = points[i];
            const double length = QLineF(from, to).length();
            const QPointF side = QPointF(from.y() - to.y(), to.x() - from.x()) * (m_shape.width / 2 / length);
            if (length > 1e-9)
                paintPolygon(std::array{from - side, to - side, to + side, from + side});
        }
    }

    void paintText()
    {
        for (const Drawn::TextLine& line : m_shape.lines) {
            const QPoint corner = m_shape.transform.map(line.corner).toPoint();
            for (const auto& [pen, letter] : m_shape.font->lettersOf(line.text)) {
                const QRect bounds = letter.bounds.translated(corner + QPoint(pen, 0));
                const QRect seen = bounds & m_clip;
                m_pixels += 100 + seen.width() * seen.height();
                for (int y = seen.top(); y <= seen.bottom(); ++y) {
                    for (int x = seen.left(); x <= seen.right(); ++x) {
                        Texel ink = m_colour;
                        const auto coverage = static_cast<std::uint8_t>(
                            letter.coverage[(y - bounds.y()) * bounds.width() + x - bounds.x()]);
                        ink[3] = static_cast<std::uint8_t>(ink[3] * coverage / 255);
                        *at(x, y) = blended(*at(x, y), ink, DrawnBase::Blend::Alpha);
                    }
                }
            }
        }
    }

    /// Mixes the four pixels round a point, each by its alpha too, so that clear ones lend no colour.
    static Texel mixedAt(const Texel* texels, int width, const QRect& part, QPointF point)
    {
        const QPointF corner(std::floor(point.x() - 0.5), std::floor(point.y() - 0.5));
        std::array<double, 4> sums{};
        for (const QPointF step : {QPointF(0, 0), QPointF(1, 0), QPointF(0, 1), QPointF(1, 1)}) {
            const QPoint close = (corner + step).toPoint();
            const Texel& texel = texels[qsizetype{std::clamp(close.y(), part.top(), part.bottom())} * width +
                                        std::clamp(close.x(), part.left(), part.right())];
            const double weight = (1 - std::abs(close.x() + 0.5 - point.x())) *
                                  (1 - std::abs(close.y() + 0.5 - point.y())) * texel[3];
            for (std::size_t i = 0; i < sums.size(); ++i)
                sums[i] += weight * (i < 3 ? texel[i] : 1);
        }
        Texel mixed{};
        for (std::size_t i = 0; i < sums.size() && sums[3] > 0; ++i)
            mixed[i] = static_cast<std::uint8_t>(qRound(i < 3 ? sums[i] / sums[3] : sums[3]));
        return mixed;
    }

    void paintSource(PixelView source)
    {
        const Affine& transform = m_shape.transform;
        const QRectF& box = m_shape.box;
        const QRectF reach =
            boxRound(std::array{transform.map(box.topLeft()), transform.map(box.topRight()),
                                transform.map(box.bottomLeft()), transform.map(box.bottomRight())});
        const QRect part = m_shape.part.toRect() & QRect({0, 0}, source.size);
        const auto* texels = reinterpret_cast<const Texel*>(source.bytes.data());
        const QPointF step = transform.unmap({1, 0}) - transform.unmap({0, 0});
        const bool isUpright = transform.across == QPointF(1, 0) && transform.down == QPointF(0, 1);
        const bool copies = isUpright && m_colour[3] == 255 &&
                            (m_blend == DrawnBase::Blend::Replace ||
                             (m_blend == DrawnBase::Blend::Alpha && m_shape.isOpaque));
        const int first = column(reach.left());
        const int end = column(reach.right());
        for (int y = row(reach.top()); y < row(reach.bottom()); ++y) {
            QPointF point = transform.unmap({first + 0.5, y + 0.5}) + m_shape.part.topLeft();
            m_pixels += 8 + (end - first) / (copies ? 8 : 1);
            for (int x = first; x < end; ++x, point += step) {
                if (!(point.x() >= part.x() && point.x() < part.x() + part.width() && point.y() >= part.y() &&
                      point.y() < part.y() + part.height()))
                    continue;
                const int across = static_cast<int>(point.x());
                const Texel* nearest =
                    texels + static_cast<qsizetype>(point.y()) * source.size.width() + across;
                if (copies) {
                    std::copy_n(nearest, std::min(end - x, part.right() + 1 - across), at(x, y));
                    break;
                }
                Texel texel = m_shape.smooth && !isUpright ? mixedAt(texels, source.size.width(), part, point)
                                                           : *nearest;
                texel[3] = static_cast<std::uint8_t>(texel[3] * m_colour[3] / 255);
                if (texel[3] != 0 || m_blend != DrawnBase::Blend::Alpha)
                    *at(x, y) = blended(*at(x, y), texel, m_blend);
            }
        }
    }

    const Raster& m_target;
    const Drawn& m_shape;
    QRect m_clip;
    DrawnBase::Blend m_blend;
    Texel m_colour{};
    /// The work so far, as a number of blended pixels.
    std::int64_t m_pixels = 0;
};

} // namespace

std::int64_t rasterise(const Raster& target, const Drawn& shape, PixelView source)
{
    return PixelPainter(target, shape).paint(source);
}

} // namespace framewise
