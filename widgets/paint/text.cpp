#include "widgets/paint/text.h"

#include "widgets/theme/theme.h"

namespace framewise {

QFont fontOf(Typeface typeface)
{
    constexpr std::array weights{QFont::Normal, QFont::DemiBold, QFont::Bold};
    return Theme::font(typeface.pixels, weights[static_cast<std::size_t>(typeface.weight)]);
}

QSizeF measureText(const QString& text, Typeface typeface)
{
    const QFontMetricsF metrics(fontOf(typeface));
    return text.contains(u'\n') ? metrics.size(0, text)
                                : QSizeF(metrics.horizontalAdvance(text), metrics.height());
}

} // namespace framewise
