#include "widgets/paint/text.h"

#include "widgets/theme/theme.h"
#include <QCache>

#include <map>

namespace framewise {

namespace {

struct LoadedFont {
    explicit LoadedFont(const QFont& found) : font(found), metrics(found) {}
    QFont font;
    QFontMetricsF metrics;
    /// Most text is the same from one frame to the next, and shaping it is slow.
    QCache<QString, QSizeF> sizes{500};
};

/// Looking a font up takes longer than drawing a label in it.
LoadedFont& loaded(Typeface typeface)
{
    constexpr std::array weights{QFont::Normal, QFont::DemiBold, QFont::Bold};
    // Never destroyed, since fonts cannot outlive the application.
    static auto& fonts = *new std::map<std::tuple<int, Typeface::Weight, bool>, LoadedFont>;
    const std::tuple key(typeface.pixels, typeface.weight, typeface.isItalic);
    if (const auto found = fonts.find(key); found != fonts.end())
        return found->second;
    QFont font = Theme::font(typeface.pixels, weights[static_cast<std::size_t>(typeface.weight)]);
    font.setItalic(typeface.isItalic);
    return fonts.try_emplace(key, font).first->second;
}

} // namespace

QFont fontOf(Typeface typeface)
{
    return loaded(typeface).font;
}

QSizeF measureText(const QString& text, Typeface typeface)
{
    auto& [font, metrics, sizes] = loaded(typeface);
    if (const QSizeF* known = sizes[text])
        return *known;
    const QSizeF size = text.contains(u'\n') ? metrics.size(0, text)
                                             : QSizeF(metrics.horizontalAdvance(text), metrics.height());
    sizes.insert(text, new QSizeF(size));
    return size;
}

} // namespace framewise
