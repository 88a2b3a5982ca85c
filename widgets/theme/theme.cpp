#include "widgets/theme/theme.h"

#include <algorithm>
#include <cmath>

namespace framewise {
namespace {

/// Text colours reach a contrast of 4.5:1 on every background that they are used on.
Colours coloursOf(Theme::Kind kind)
{
    const auto c = [](QRgb rgb) { return QColor(rgb); };
    if (kind == Theme::Kind::Dark) {
        return {c(0x11151C),
                c(0x1B212B),
                c(0x232B37),
                c(0x364152),
                c(0x29313E),
                c(0xECF0F6),
                c(0xB0BACA),
                c(0x8893A5),
                c(0x8DB1FF),
                c(0x0C1630),
                c(0x1E2C4A),
                c(0x453B14),
                c(0xFFA198),
                c(0x47201E),
                c(0x6FDB95),
                c(0xD0AEFF),
                {c(0x4FD8AE), c(0xFF9BD4), c(0x6CC4FF), c(0xFFAA70), c(0xEBD05C), c(0xC3CCDA)},
                {c(0x2FC995), c(0xF377BC), c(0x45A9FF), c(0xFF8F45), c(0xF5C838), c(0xB4BECE)},
                {c(0x1B3558), c(0x2F4668), c(0x24493F), c(0x3F8F5A), c(0x3D3229), c(0x39424F), c(0x2A2B33),
                 c(0x16405A), c(0x17493A), c(0x5C4530)}};
    }
    if (kind == Theme::Kind::HighContrast) {
        return {c(0x000000),
                c(0x000000),
                c(0x101010),
                c(0xFFFFFF),
                c(0x3C3C3C),
                c(0xFFFFFF),
                c(0xEDEDED),
                c(0xA8A8A8),
                c(0xFFE600),
                c(0x000000),
                c(0x00204A),
                c(0x0030A0),
                c(0xFFB0B0),
                c(0x4A0000),
                c(0x66FF99),
                c(0xEBCBFF),
                {c(0x40FFB8), c(0xFFB3EC), c(0x7FE3FF), c(0xFFC078), c(0xFFFF66), c(0xFFFFFF)},
                {c(0x40FFB8), c(0xFF8FE0), c(0x4FD0FF), c(0xFFA340), c(0xFFFF33), c(0xFFFFFF)},
                {c(0x00122E), c(0x14233D), c(0x06240F), c(0x2ECC5B), c(0x2B1C0C), c(0x333333), c(0x0D0D0D),
                 c(0x002033), c(0x00260F), c(0x4D3210)}};
    }
    return {c(0xEDF0F5),
            c(0xFFFFFF),
            c(0xF5F7FA),
            c(0xD8DEE7),
            c(0xEBEEF3),
            c(0x1B2330),
            c(0x556072),
            c(0x6C7685),
            c(0x2254D3),
            c(0xFFFFFF),
            c(0xE1EAFD),
            c(0xFFF1BD),
            c(0xB42318),
            c(0xFDE9E7),
            c(0x146C34),
            c(0x7438BD),
            {c(0x007354), c(0xAD2A7C), c(0x0069AA), c(0xB84400), c(0x7D5F00), c(0x44506A)},
            {c(0x12A678), c(0xE0479E), c(0x1C86E8), c(0xF2711C), c(0xF0B400), c(0x8B96A8)},
            {c(0xBFE1FB), c(0xFFFFFF), c(0xBFE3B4), c(0x6DBE5B), c(0xEAD7B7), c(0xD3D9E3), c(0xFCF1DE),
             c(0xC4E8F5), c(0xA9DDBA), c(0xE3BF8D)}};
}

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
    if (std::exchange(m_screen, screen) == screen && scale == m_scale && barScale == m_barScale &&
        captionPx == m_captionPx)
        return;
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
