#include "widgets/walkthrough/confetti.h"

#include <QPainter>
#include <QRandomGenerator>
#include <QVariantAnimation>
#include <QWidget>

namespace framewise {
namespace {

class Confetti : public QWidget
{
public:
    Confetti(QWidget* from, const Theme& theme)
        : QWidget(from->window()), m_theme(theme), m_floor(from->mapTo(from->window(), QPoint()).y())
    {
        setObjectName("confetti");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(parentWidget()->rect());
        m_time.setStartValue(0.0);
        m_time.setEndValue(1.0);
        m_time.setDuration(1700);
        connect(&m_time, &QVariantAnimation::valueChanged, this, [this] { update(); });
        connect(&m_time, &QVariantAnimation::finished, this, &QObject::deleteLater);
        m_time.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr int pieces = 110;
        const double time = m_time.currentValue().toDouble();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(4 * (1 - time), 1.0));
        QRandomGenerator random(1); // The same pieces in every frame.
        for (int piece = 0; piece < pieces; ++piece) {
            const double across = random.generateDouble() - 0.5;
            const double lift = 1.6 + 2.1 * random.generateDouble();
            const double size = m_theme.barPx(5 + 4 * random.generateDouble());
            // Each flies on a parabola, as the lessons say it should.
            painter.resetTransform();
            painter.translate(width() * (0.5 + across * (0.25 + time)),
                              m_floor * (1 - lift * time + 3.4 * time * time));
            painter.rotate(1400 * across * time + 37 * piece);
            painter.fillRect(QRectF(-size, -size / 2, 2 * size, size), m_theme.colours().paints[piece % 5]);
        }
    }

private:
    const Theme& m_theme;
    int m_floor;
    QVariantAnimation m_time;
};

} // namespace

void throwConfetti(QWidget* from, const Theme& theme)
{
    (new Confetti(from, theme))->show();
}

} // namespace framewise
