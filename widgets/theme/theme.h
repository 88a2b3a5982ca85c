#pragma once

#include "core/lesson/quantity.h"

#include <QColor>
#include <QFont>
#include <QObject>
#include <QSize>

#include <array>

namespace framewise {

struct Colours {
    QColor window, card, panel, border, grid;
    QColor text, muted, faint;
    QColor accent, onAccent, accentSoft;
    QColor current, bad, badSoft, good, keyword;
    std::array<QColor, 6> quantities;
    /// The same hues as bodies wear them.
    std::array<QColor, 6> paints;
    /// In the order of `Colour`, from the sky on.
    std::array<QColor, 10> scenery;

    const QColor& of(Quantity quantity) const { return quantities[static_cast<std::size_t>(quantity)]; }
};

/// Colours and sizes for every pane.
class Theme : public QObject
{
    Q_OBJECT
public:
    enum class Kind : std::uint8_t { Light, Dark, HighContrast };

    Theme();

    Kind kind() const { return m_kind; }
    void setKind(Kind kind);
    const Colours& colours() const { return m_colours; }

    /// The colours for a scene at night, which is dark in every theme.
    const Colours& nightColours() const;

    /// The user's own scale for all text.
    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    /// Text grows with a large window, and in Present as far as the number of panes allows.
    void fit(QSize window, bool presenting, int panes);

    /// How much room the window has. On a phone the panes take turns, and the bars have fewer and taller
    /// buttons.
    enum class Screen : std::uint8_t { Wide, Narrow, Phone, PhoneSideways };
    Screen screen() const { return m_screen; }
    bool isPhone() const { return m_screen >= Screen::Phone; }
    /// True in a narrow window, and on a tablet that lies on its side. Targets are then large enough for a
    /// finger.
    bool isForFingers() const { return m_isForFingers; }
    /// The scale of what is in the panes, and of the bars round them.
    double scale() const { return m_scale; }
    double barScale() const { return m_barScale; }
    int px(double size) const { return qRound(size * m_scale); }
    int barPx(double size) const { return qRound(size * m_barScale); }
    /// Scales a size for sliders, which grow less in Present than what the class has to read.
    int controlPx(double size) const { return qRound(size * std::min(m_scale, 1.25 * m_barScale)); }
    /// The size of a walkthrough's captions, in pixels.
    int captionPx() const { return m_captionPx; }

    static QFont font(int pixels, QFont::Weight weight = QFont::Normal);
    static QFont codeFont(int pixels, QFont::Weight weight = QFont::Normal);

    /// Calls `restyle` now and after every change, for as long as `owner` lives.
    template <typename Restyle>
    void follow(QObject* owner, Restyle restyle) const
    {
        connect(this, &Theme::changed, owner, restyle);
        restyle();
    }

signals:
    void changed();

private:
    void rescale();

    Kind m_kind = Kind::Light;
    Colours m_colours;
    double m_zoom = 1;
    QSize m_window{1280, 720};
    bool m_presenting = false;
    int m_panes = 3;
    Screen m_screen = Screen::Wide;
    bool m_isForFingers = false;
    double m_scale = 1;
    double m_barScale = 1;
    int m_captionPx = 18;
};

QColor withAlpha(QColor colour, double alpha);

} // namespace framewise
