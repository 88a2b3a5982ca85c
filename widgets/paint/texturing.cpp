#include "widgets/paint/texturing.h"

#include "core/screen/gamefont.h"

#include <QCache>

#include <span>

namespace framewise {
namespace {

QImage tinted(QImage image, const QColor& colour)
{
    const QRgb tint = colour.rgb();
    if (tint == qRgb(255, 255, 255))
        return image;
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()),
                                 static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)))
        pixel = qRgba(qRed(pixel) * qRed(tint) / 255, qGreen(pixel) * qGreen(tint) / 255,
                      qBlue(pixel) * qBlue(tint) / 255, qAlpha(pixel));
    return image;
}

/// Which of an image's rows or columns shows at a place that may be beyond its edges; none for a blank.
int wrappedPlace(int place, int side, DrawnBase::Wrap wrap)
{
    const int inPair = (place % (2 * side) + 2 * side) % (2 * side);
    switch (wrap) {
    case DrawnBase::Wrap::Clamp: return std::clamp(place, 0, side - 1);
    case DrawnBase::Wrap::Blank: return place >= 0 && place < side ? place : none;
    case DrawnBase::Wrap::Repeat: return inPair % side;
    default: return inPair < side ? inPair : 2 * side - 1 - inPair;
    }
}

/// An area that reaches beyond the image's edges.
QImage wrappedCopy(const QImage& image, const QRect& area, std::array<DrawnBase::Wrap, 2> wraps)
{
    QImage copy(area.size(), quickFormat);
    std::vector<int> columns;
    for (int x = area.left(); x <= area.right(); ++x)
        columns.push_back(wrappedPlace(x, image.width(), wraps[0]));
    for (int y = 0; y < copy.height(); ++y) {
        const int row = wrappedPlace(area.y() + y, image.height(), wraps[1]);
        const auto* from = row == none ? nullptr : reinterpret_cast<const QRgb*>(image.constScanLine(row));
        std::ranges::transform(columns, reinterpret_cast<QRgb*>(copy.scanLine(y)),
                               [from](int column) { return from && column != none ? from[column] : 0; });
    }
    return copy;
}

/// Takes (0, 0), (1, 0) and (0, 1) to the three points.
QTransform frameOfTriangle(QPointF first, QPointF second, QPointF third)
{
    return transformOf({second - first, third - first, first});
}

} // namespace

QTransform transformOf(const Affine& affine)
{
    return {affine.across.x(), affine.across.y(), affine.down.x(),
            affine.down.y(),   affine.origin.x(), affine.origin.y()};
}

QColor colourOfParts(const Rgba& colour)
{
    const auto part = [&colour](std::size_t index) {
        return std::fmin(std::fmax(colour[index], 0.0F), 1.0F);
    };
    return QColor::fromRgbF(part(0), part(1), part(2), part(3));
}

QColor tintedColour(const QColor& colour, const Rgba& tint)
{
    return colourOfParts({colour.redF() * tint[0], colour.greenF() * tint[1], colour.blueF() * tint[2],
                          colour.alphaF() * tint[3]});
}

QImage imageOfTexture(const std::shared_ptr<const Texture>& texture, bool isOpaque)
{
    // Converting is slow, so the latest are kept.
    using Kept = std::pair<std::weak_ptr<const Texture>, QImage>;
    static QCache<std::pair<const Texture*, bool>, Kept> kept(limits::pixels);
    if (const Kept* found = kept[{texture.get(), isOpaque}]; found && !found->first.expired())
        return found->second;
    const QSize size = texture->size;
    QImage image = QImage(reinterpret_cast<const uchar*>(texture->pixels.constData()), size.width(),
                          size.height(), QImage::Format_RGBA8888)
                       .convertToFormat(isOpaque ? QImage::Format_RGB32 : quickFormat);
    kept.insert({texture.get(), isOpaque}, new Kept(texture, image), qsizetype{size.width()} * size.height());
    return image;
}

void paintPicture(QPainter& painter, const Drawn& shape, QImage image, const QColor& colour)
{
    // A quad with a negative side runs backwards through the picture and on the screen alike.
    const QRectF box = shape.box.normalized();
    QRectF part = shape.part.normalized();
    if (part.isEmpty() || !(std::abs(part.x()) + std::abs(part.y()) + part.width() + part.height() < 1e7))
        return;
    constexpr double slack = 0.001;
    QRect used = part.adjusted(slack, slack, -slack, -slack).toAlignedRect();
    const bool overhangs = !image.rect().contains(used);
    const bool tiles =
        overhangs && shape.wraps == std::array{DrawnBase::Wrap::Repeat, DrawnBase::Wrap::Repeat};
    if (tiles)
        used = image.rect();
    else if (qint64{used.width()} * used.height() > limits::pixels / 2)
        used &= image.rect();
    if (used.isEmpty())
        return;
    if (overhangs || colour.rgb() != qRgb(255, 255, 255)) {
        image =
            tinted(overhangs && !tiles ? wrappedCopy(image, used, shape.wraps) : image.copy(used), colour);
        part.translate(-used.topLeft());
    }
    painter.setOpacity(colour.alphaF());
    if (tiles) {
        QBrush brush(image);
        brush.setTransform(QTransform::fromScale(box.width() / part.width(), box.height() / part.height())
                               .translate(-part.x(), -part.y()) *
                           QTransform::fromTranslate(box.x(), box.y()));
        painter.fillRect(box, brush);
    } else {
        painter.drawImage(box, image, part);
    }
    painter.setOpacity(1);
}

void paintTriangle(QPainter& painter, std::array<Vertex, 3> corners, const QImage& image,
                   const QColor& colour)
{
    const auto& [a, b, c] = corners;
    const auto colourAt = [&](float towardB, float towardC) {
        Rgba mixed{};
        for (std::size_t part = 0; part < mixed.size(); ++part)
            mixed[part] = corners[0].colour[part] * (1 - towardB - towardC) +
                          corners[1].colour[part] * towardB + corners[2].colour[part] * towardC;
        return tintedColour(colour, mixed);
    };
    const QColor middle = colourAt(1.0F / 3, 1.0F / 3);
    const QTransform toShape = frameOfTriangle(a.place, b.place, c.place);
    QBrush brush(middle);
    if (!image.isNull()) {
        brush = tinted(image, middle);
        brush.setTransform(QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) *
                           frameOfTriangle(a.source, b.source, c.source).inverted() * toShape);
        painter.setOpacity(middle.alphaF());
    } else if (a.colour != b.colour || a.colour != c.colour) {
        // The colours change evenly, so a small picture of them can be stretched. It has a rim, so as not to
        // repeat.
        constexpr int steps = 8;
        QImage shades(steps + 3, steps + 3, quickFormat);
        for (int y = 0; y < shades.height(); ++y) {
            for (int x = 0; x < shades.width(); ++x)
                shades.setPixelColor(
                    x, y, colourAt(static_cast<float>(x - 1) / steps, static_cast<float>(y - 1) / steps));
        }
        brush = shades;
        brush.setTransform(QTransform::fromScale(1.0 / steps, 1.0 / steps).translate(-1.5, -1.5) * toShape);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
    }
    painter.setBrush(brush);
    painter.drawConvexPolygon(std::array{a.place, b.place, c.place}.data(), 3);
    painter.setOpacity(1);
}

void paintLetters(QPainter& painter, const Drawn& shape, const Drawn::TextLine& line, const QColor& colour)
{
    int place = line.firstLetter;
    for (const auto& [pen, letter] : shape.font->lettersOf(line.text)) {
        const auto nextTint = std::ranges::upper_bound(shape.tints, place++, {}, &Tint::firstLetter);
        const QRgb ink =
            (nextTint == shape.tints.begin() ? colour : tintedColour(colour, std::prev(nextTint)->colour))
                .rgba();
        const QRectF bounds = QRectF(letter.bounds).translated(line.corner + QPointF(pen, 0));
        if (bounds.isEmpty() || !painter.transform().mapRect(bounds).intersects(painter.viewport()))
            continue;
        QImage image(letter.bounds.size(), quickFormat);
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        const QByteArray& colours = letter.colours;
        for (qsizetype i = 0; i < letter.coverage.size(); ++i) {
            const auto own = [&](int part) {
                return colours.isEmpty() ? 255 : static_cast<uchar>(colours[3 * i + part]);
            };
            pixels[i] = qPremultiply(qRgba(qRed(ink) * own(0) / 255, qGreen(ink) * own(1) / 255,
                                           qBlue(ink) * own(2) / 255,
                                           qAlpha(ink) * static_cast<uchar>(letter.coverage[i]) / 255));
        }
        painter.drawImage(bounds.topLeft(), image);
    }
}

} // namespace framewise
