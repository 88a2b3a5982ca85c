#include "widgets/export/gifwriter.h"

#include "core/script/problem.h"

#include <QHash>
#include <QObject>
#include <QSet>

#include <gif_lib.h>
#include <span>

namespace framewise {
namespace {

constexpr int paletteSize = 256;

void requireGif(bool worked)
{
    if (!worked)
        throw Failure(0, QObject::tr("The animation could not be made."));
}

/// The smallest part that holds every changed pixel, with the others in it made transparent.
std::pair<QImage, QPoint> changedPart(const QImage& last, QImage now)
{
    QRect changed;
    for (int y = 0; !last.isNull() && y < now.height(); ++y) {
        const auto* old = reinterpret_cast<const QRgb*>(last.constScanLine(y));
        auto* line = reinterpret_cast<QRgb*>(now.scanLine(y));
        for (int x = 0; x < now.width(); ++x) {
            if (line[x] == old[x])
                line[x] = 0;
            else
                changed |= QRect(x, y, 1, 1);
        }
    }
    changed = last.isNull() ? now.rect() : changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
    return {now.copy(changed), changed.topLeft()};
}

/// Transparent, then the commonest colours, so that flat areas keep theirs exactly. Beyond the first hundred,
/// only colours unlike those taken.
QList<QRgb> paletteFor(const QImage& picture)
{
    QHash<QRgb, int> counts;
    for (int y = 0; y < picture.height(); ++y) {
        for (const QRgb colour : std::span(reinterpret_cast<const QRgb*>(picture.constScanLine(y)),
                                           static_cast<std::size_t>(picture.width())))
            counts[colour] += colour == 0 ? 0 : 1;
    }
    counts.remove(0);
    QList<QRgb> colours = counts.keys();
    std::ranges::sort(colours, std::greater(),
                      [&counts](QRgb colour) { return std::pair(counts[colour], colour); });
    QList<QRgb> palette{0};
    QSet<QRgb> shades;
    for (const QRgb colour : std::as_const(colours)) {
        const QRgb shade = colour & 0xF0F0F0U;
        if (palette.size() < paletteSize &&
            (palette.size() < 100 || colours.size() < paletteSize || !shades.contains(shade)))
            palette << colour;
        shades << shade;
    }
    return palette;
}

} // namespace

GifWriter::GifWriter()
{
    const auto append = [](GifFileType* file, const GifByteType* bytes, int count) {
        static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    };
    m_file = EGifOpen(&m_bytes, append, nullptr);
    requireGif(m_file != nullptr);
}

GifWriter::~GifWriter()
{
    if (m_file)
        EGifCloseFile(m_file, nullptr);
}

void GifWriter::begin(QSize size)
{
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    EGifSetGifVersion(m_file, true);
    requireGif(EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, nullptr) &&
               EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE) &&
               EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0") &&
               EGifPutExtensionBlock(m_file, loopForEver.size(), loopForEver.data()) &&
               EGifPutExtensionTrailer(m_file));
}

void GifWriter::add(const QImage& picture, int hundredths)
{
    if (m_last.isNull())
        begin(picture.size());
    const QImage now = picture.scaled(m_last.isNull() ? picture.size() : m_last.size())
                           .convertToFormat(QImage::Format_ARGB32);
    const auto [part, corner] = changedPart(std::exchange(m_last, now), now);
    const QList<QRgb> palette = paletteFor(part);
    QImage indexed = part.convertToFormat(QImage::Format_Indexed8, palette);

    std::array<GifColorType, paletteSize> colours{};
    std::ranges::transform(palette, colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{paletteSize, 8, false, colours.data()};
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, 0};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireGif(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
               EGifPutImageDesc(m_file, corner.x(), corner.y(), part.width(), part.height(), false, &map));
    for (int y = 0; y < indexed.height(); ++y)
        requireGif(EGifPutLine(m_file, indexed.scanLine(y), indexed.width()));
}

QByteArray GifWriter::finish()
{
    requireGif(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    return m_bytes;
}

} // namespace framewise
