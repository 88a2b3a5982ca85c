#include "widgets/paint/blending.h"

namespace framewise {
namespace {

/// One channel, from 0 to 255. `source` has been multiplied by its alpha if the mode asks for that.
int blended(DrawnBase::Blend blend, int source, int sourceAlpha, int target, bool isAlpha)
{
    const auto times = [](int a, int b) { return (a * b + 127) / 255; };
    switch (blend) {
    case DrawnBase::Blend::Alpha: return std::min(source + times(target, 255 - sourceAlpha), 255);
    case DrawnBase::Blend::Add: return isAlpha ? target : std::min(target + source, 255);
    case DrawnBase::Blend::Subtract: return isAlpha ? target : std::max(target - source, 0);
    case DrawnBase::Blend::Multiply: return times(source, target);
    case DrawnBase::Blend::Screen: return source + times(target, 255 - source);
    case DrawnBase::Blend::Lighten: return std::max(source, target);
    case DrawnBase::Blend::Darken: return std::min(source, target);
    default: return source;
    }
}

} // namespace

void blendLayers(QImage& target, QPoint corner, const QImage& opaque, const QImage& translucent,
                 const DrawnBase& mark)
{
    using Blend = DrawnBase::Blend;
    const bool takesColourAsItIs = mark.premultiplied || mark.blend == Blend::Multiply ||
                                   mark.blend == Blend::Lighten || mark.blend == Blend::Darken;
    const bool hasAlpha = target.hasAlphaChannel();
    for (int y = 0; y < opaque.height(); ++y) {
        const auto* covers = reinterpret_cast<const QRgb*>(opaque.constScanLine(y));
        const auto* sources = reinterpret_cast<const QRgb*>(translucent.constScanLine(y));
        QRgb* pixel = reinterpret_cast<QRgb*>(target.scanLine(corner.y() + y)) + corner.x();
        for (int x = 0, width = opaque.width(); x < width; ++x, ++pixel) {
            if (qAlpha(covers[x]) == 0)
                continue;
            const QRgb source = takesColourAsItIs ? qUnpremultiply(covers[x]) : sources[x];
            const int alpha = qAlpha(sources[x]);
            *pixel = qRgba(blended(mark.blend, qRed(source), alpha, qRed(*pixel), false),
                           blended(mark.blend, qGreen(source), alpha, qGreen(*pixel), false),
                           blended(mark.blend, qBlue(source), alpha, qBlue(*pixel), false),
                           hasAlpha ? blended(mark.blend, alpha, alpha, qAlpha(*pixel), true) : 255);
        }
    }
}

} // namespace framewise
