#include "widgets/paint/text.h"

#include "widgets/theme/theme.h"
#include <map>

namespace framewise {

namespace {

struct LoadedFont {
    QFont font;
    QFontMetricsF metrics;
};

/// Looking a font up takes longer than drawing a label in it.
const LoadedFont& loaded(Typeface typeface)
{
    constexpr std::array weights{QFont::Normal, QFont::DemiBold, QFont::Bold};
    // Never destroyed, since fonts cannot outlive the application.
    static auto& fonts = *new std::map<std::tuple<int, Typeface::Weight, bool>, LoadedFont>;
    const std::tuple key(typeface.pixels, typeface.weight, typeface.isItalic);
    if (const auto found = fonts.find(key); found != fonts.end())
        return found->second;
    QFont font = Theme::font(typeface.pixels, weights[static_cast<std::size_t>(typeface.weight)]);
    font.setItalic(typeface.isItalic);
    return fonts.emplace(key, LoadedFont{font, QFontMetricsF(font)}).first->second;
}

} // namespace

QFont fontOf(Typeface typeface)
{
    return loaded(typeface).font;
}

QSizeF measureText(const QString& text, Typeface typeface)
{
    const QFontMetricsF& metrics = loaded(typeface).metrics;
    return text.contains(u'\n') ? metrics.size(0, text)
                                : QSizeF(metrics.horizontalAdvance(text), metrics.height());
}

} // namespace framewise
