#include "widgets/paint/surface.h"

#include "core/screen/gamefont.h"
#include "core/screen/media.h"
#include "core/script/limits.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QPainter>
#include <span>

namespace framewise {
namespace {

constexpr QImage::Format quickFormat = QImage::Format_ARGB32_Premultiplied;

QTransform transformOf(const Affine& affine)
{
    return {affine.across.x(), affine.across.y(), affine.down.x(),
            affine.down.y(),   affine.origin.x(), affine.origin.y()};
}

QColor colourOfMark(const Mark& mark)
{
    const auto part = [&mark](std::size_t index) {
        return std::fmin(std::fmax(mark.colour[index], 0.0F), 1.0F);
    };
    return QColor::fromRgbF(part(0), part(1), part(2), part(3));
}

/// In the format that Qt paints fastest. Converting is slow, so the latest are kept.
QImage imageOf(const std::shared_ptr<const Texture>& texture)
{
    using Kept = std::pair<std::weak_ptr<const Texture>, QImage>;
    static QCache<const Texture*, Kept> kept(limits::pixels);
    if (const Kept* found = kept[texture.get()]; found && !found->first.expired())
        return found->second;
    const QSize size = texture->size;
    QImage image = QImage(reinterpret_cast<const uchar*>(texture->pixels.constData()), size.width(),
                          size.height(), QImage::Format_RGBA8888_Premultiplied)
                       .convertToFormat(quickFormat);
    kept.insert(texture.get(), new Kept(texture, image), qsizetype{size.width()} * size.height());
    return image;
}

QImage tinted(QImage image, const QColor& colour)
{
    const QRgb tint = colour.rgb();
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()),
                                 static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)))
        pixel = qRgba(qRed(pixel) * qRed(tint) / 255, qGreen(pixel) * qGreen(tint) / 255,
                      qBlue(pixel) * qBlue(tint) / 255, qAlpha(pixel));
    return image;
}

class Rasteriser
{
public:
    QImage imageOfSurface(const Surface& surface, bool isWindow)
    {
        QImage image(surface.size, isWindow ? QImage::Format_RGB32 : quickFormat);
        image.fill(isWindow ? Qt::black : Qt::transparent);
        QPainter painter(&image);
        for (const Drawn& shape : surface.shapes) {
            if (m_deadline.hasExpired())
                break;
            // In the order of Mark::Blend.
            constexpr std::array modes{
                QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Plus,
                QPainter::CompositionMode_Multiply,   QPainter::CompositionMode_Source,
                QPainter::CompositionMode_Screen,     QPainter::CompositionMode_Lighten,
                QPainter::CompositionMode_Darken};
            if (shape.clipped || painter.hasClipping()) {
                painter.resetTransform();
                painter.setClipRect(shape.scissor, shape.clipped ? Qt::ReplaceClip : Qt::NoClip);
            }
            QColor colour = colourOfMark(shape);
            if (shape.kind == Mark::Kind::Clear) {
                colour.setAlpha(isWindow ? 255 : colour.alpha());
                painter.resetTransform();
                painter.setCompositionMode(QPainter::CompositionMode_Source);
                painter.fillRect(image.rect(), colour);
            } else if (isInView(shape, image.rect())) {
                painter.setCompositionMode(modes[static_cast<std::size_t>(shape.blend)]);
                painter.setTransform(transformOf(shape.transform));
                draw(painter, shape, colour);
            }
        }
        return image;
    }

private:
    static bool isInView(const Drawn& shape, const QRectF& view)
    {
        const double margin = std::abs(shape.width) + 1;
        const QRectF bounds = transformOf(shape.transform)
                                  .mapRect(shape.box.normalized().adjusted(-margin, -margin, margin, margin));
        return bounds.width() + bounds.height() < 1e9 &&
               bounds.adjusted(-margin, -margin, margin, margin).intersects(view);
    }

    void draw(QPainter& painter, const Drawn& shape, const QColor& colour)
    {
        const bool isOutline = !shape.filled && shape.kind <= Mark::Kind::Line;
        painter.setRenderHint(QPainter::Antialiasing, isOutline && shape.smooth);
        painter.setPen(isOutline ? QPen(colour, shape.width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)
                                 : QPen(Qt::NoPen));
        painter.setBrush(isOutline ? QBrush() : colour);
        switch (shape.kind) {
        case Mark::Kind::Rectangle:
            if (shape.extent.isEmpty())
                painter.drawRect(shape.box.normalized());
            else
                painter.drawRoundedRect(shape.box.normalized(), shape.extent.width(), shape.extent.height());
            break;
        case Mark::Kind::Ellipse: painter.drawEllipse(shape.box.normalized()); break;
        case Mark::Kind::Polygon: painter.drawPolygon(shape.points, Qt::WindingFill); break;
        case Mark::Kind::Line: painter.drawPolyline(shape.points); break;
        case Mark::Kind::Points:
            painter.resetTransform();
            for (const QPointF point : shape.points) {
                const QRectF dot(shape.transform.map(point) - QPointF(shape.width, shape.width) / 2,
                                 QSizeF(shape.width, shape.width));
                if (std::abs(dot.x()) + std::abs(dot.y()) < 1e6)
                    painter.fillRect(dot, colour);
            }
            break;
        case Mark::Kind::Text: drawText(painter, shape, colour); break;
        default: drawPicture(painter, shape, colour);
        }
    }

    void drawPicture(QPainter& painter, const Drawn& shape, const QColor& colour)
    {
        QImage image = shape.texture ? imageOf(shape.texture) : imageOfCanvas(*shape.canvas);
        QRectF part = shape.part;
        if (part.isEmpty() || !(std::abs(part.x()) + std::abs(part.y()) + part.width() + part.height() < 1e7))
            return;
        const bool tiles = shape.repeats && !QRectF(image.rect()).contains(part);
        if (colour.rgb() != qRgb(255, 255, 255)) {
            const QRect used = tiles ? image.rect() : part.toAlignedRect() & image.rect();
            if (used.isEmpty())
                return;
            image = tinted(image.copy(used), colour);
            part.translate(-used.topLeft());
        }
        painter.setRenderHint(QPainter::SmoothPixmapTransform, shape.smooth);
        painter.setOpacity(colour.alphaF());
        if (tiles) {
            QBrush brush(image);
            brush.setTransform(
                QTransform::fromScale(shape.box.width() / part.width(), shape.box.height() / part.height())
                    .translate(-part.x(), -part.y()));
            painter.fillRect(shape.box, brush);
        } else {
            painter.drawImage(shape.box, image, part);
        }
        painter.setOpacity(1);
    }

    QImage imageOfCanvas(const Surface& canvas)
    {
        if (const QImage* known = m_canvases[&canvas])
            return *known;
        QImage image = imageOfSurface(canvas, false);
        m_canvases.insert(&canvas, new QImage(image), qsizetype{image.width()} * image.height());
        return image;
    }

    void drawText(QPainter& painter, const Drawn& shape, const QColor& colour) const
    {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, shape.smooth);
        const QRgb ink = colour.rgba();
        for (const Drawn::TextLine& line : shape.lines) {
            for (const auto& [pen, letter] : shape.font->lettersOf(line.text)) {
                if (letter.bounds.isEmpty() || m_deadline.hasExpired())
                    continue;
                QImage image(letter.bounds.size(), quickFormat);
                std::ranges::transform(
                    letter.coverage, reinterpret_cast<QRgb*>(image.bits()), [ink](char coverage) {
                        return qPremultiply(qRgba(qRed(ink), qGreen(ink), qBlue(ink),
                                                  qAlpha(ink) * static_cast<uchar>(coverage) / 255));
                    });
                painter.drawImage(line.corner + letter.bounds.topLeft() + QPointF(pen, 0), image);
            }
        }
    }

    QDeadlineTimer m_deadline{std::chrono::seconds(2)};
    QCache<const Surface*, QImage> m_canvases{limits::pixels};
};

} // namespace

QImage windowImage(const Surface& surface)
{
    return Rasteriser().imageOfSurface(surface, true);
}

} // namespace framewise
