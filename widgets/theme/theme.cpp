#include "widgets/theme/theme.h"
#include "widgets/theme/fingers.h"

#include <algorithm>
#include <cmath>

namespace framewise {
namespace {

// clang-format off
/// Each row has the colours of one line of `Colours`.
/// Text colours reach a contrast of 4.5:1 on every background that they are used on.
Colours coloursOf(Theme::Kind kind)
{
    if (kind == Theme::Kind::Dark) {
        return {0x11151C, 0x1B212B, 0x232B37, 0x364152, 0x29313E,
                0xECF0F6, 0xB0BACA, 0x8893A5,
                0x8DB1FF, 0x0C1630, 0x1E2C4A,
                0x453B14, 0xFFA198, 0x47201E, 0x6FDB95, 0xD0AEFF,
                {0x4FD8AE, 0xFF9BD4, 0x6CC4FF, 0xFFAA70, 0xEBD05C, 0xC3CCDA},
                {0x2FC995, 0xF377BC, 0x45A9FF, 0xFF8F45, 0xF5C838, 0xB4BECE},
                {0x1B3558, 0x2F4668, 0x24493F, 0x3F8F5A, 0x3D3229, 0x39424F, 0x2A2B33,
                 0x16405A, 0x17493A, 0x5C4530}};
    }
    if (kind == Theme::Kind::HighContrast) {
        return {Qt::black, Qt::black, 0x101010, 0xFFFFFF, 0x3C3C3C,
                0xFFFFFF, 0xEDEDED, 0xA8A8A8,
                0xFFE600, Qt::black, 0x00204A,
                0x0030A0, 0xFFB0B0, 0x4A0000, 0x66FF99, 0xEBCBFF,
                {0x40FFB8, 0xFFB3EC, 0x7FE3FF, 0xFFC078, 0xFFFF66, 0xFFFFFF},
                {0x40FFB8, 0xFF8FE0, 0x4FD0FF, 0xFFA340, 0xFFFF33, 0xFFFFFF},
                {0x00122E, 0x14233D, 0x06240F, 0x2ECC5B, 0x2B1C0C, 0x333333, 0x0D0D0D,
                 0x002033, 0x00260F, 0x4D3210}};
    }
    return {0xEDF0F5, 0xFFFFFF, 0xF5F7FA, 0xD8DEE7, 0xEBEEF3,
            0x1B2330, 0x556072, 0x6C7685,
            0x2254D3, 0xFFFFFF, 0xE1EAFD,
            0xFFF1BD, 0xB42318, 0xFDE9E7, 0x146C34, 0x7438BD,
            {0x007354, 0xAD2A7C, 0x0069AA, 0xB84400, 0x7D5F00, 0x44506A},
            {0x12A678, 0xE0479E, 0x1C86E8, 0xF2711C, 0xF0B400, 0x8B96A8},
            {0xBFE1FB, 0xFFFFFF, 0xBFE3B4, 0x6DBE5B, 0xEAD7B7, 0xD3D9E3, 0xFCF1DE,
             0xC4E8F5, 0xA9DDBA, 0xE3BF8D}};
}
// clang-format on

QFont sized(QFont font, int pixels, QFont::Weight weight)
{
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(weight);
    return font;
}

} // namespace

Theme::Theme() : m_colours(coloursOf(m_kind)) {}

void Theme::setKind(Kind kind)
{
    m_kind = kind;
    m_colours = coloursOf(kind);
    emit changed();
}

const Colours& Theme::nightColours() const
{
    static const Colours dark = coloursOf(Kind::Dark);
    return m_kind == Kind::Light ? dark : m_colours;
}

void Theme::setZoom(double zoom)
{
    m_zoom = std::clamp(zoom, 0.7, 2.0);
    rescale();
}

void Theme::fit(QSize window, bool presenting, int panes)
{
    m_window = window;
    m_presenting = presenting;
    m_panes = panes;
    rescale();
}

void Theme::rescale()
{
    // In steps, so that dragging the window's edge restyles it only now and then.
    const auto stepped = [](double scale) { return std::max(1.0, std::floor(scale * 8) / 8); };
    const double room = std::min(m_window.width() / 1280.0, m_window.height() / 720.0);
    const double base = stepped(room <= 1 ? 1 : room * 0.9);
    const double presented = std::min(1.625 * base, m_window.width() / (m_panes > 2 ? 1000.0 : 630.0));
    const double scale = (m_presenting ? stepped(presented) : base) * m_zoom;
    // The bars must still fit across the window.
    const double barScale = std::min(base * m_zoom, std::max(1.0, m_window.width() / 900.0));
    const Screen screen = m_window.height() < 480 && m_window.width() > m_window.height()
                              ? Screen::PhoneSideways
                          : m_window.width() < 700 ? Screen::Phone
                          : m_window.width() < 900 ? Screen::Narrow
                                                   : Screen::Wide;
    const int captionPx = qRound((screen >= Screen::Phone ? 15 : m_presenting ? 24 : 18) * base * m_zoom);
    const bool isForFingers = screen != Screen::Wide || (m_window.width() < 1250 && Fingers::areAvailable());
    if (std::exchange(m_screen, screen) == screen && isForFingers == m_isForFingers && scale == m_scale &&
        barScale == m_barScale && captionPx == m_captionPx)
        return;
    m_isForFingers = isForFingers;
    m_scale = scale;
    m_barScale = barScale;
    m_captionPx = captionPx;
    emit changed();
}

QFont Theme::font(int pixels, QFont::Weight weight)
{
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif);
    return sized(font, pixels, weight);
}

QFont Theme::codeFont(int pixels, QFont::Weight weight)
{
    QFont font(QStringLiteral("DejaVu Sans Mono"));
    font.setStyleHint(QFont::Monospace);
    return sized(font, pixels, weight);
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace framewise
