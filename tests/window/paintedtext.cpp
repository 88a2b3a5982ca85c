#include "tests/window/paintedtext.h"

#include <QImage>
#include <QPaintEngine>

namespace framewise::test {
namespace {

class TextRecorder : public QPaintEngine, public QPaintDevice
{
public:
    explicit TextRecorder(const QWidget& widget) : QPaintEngine(AllFeatures), m_widget(widget) {}

    QList<PaintedText> texts;

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        const QTransform transform = painter()->deviceTransform();
        QRectF clip = systemClip().isEmpty() ? m_widget.rect() : systemClip().boundingRect();
        if (painter()->hasClipping())
            clip &= transform.mapRect(painter()->clipBoundingRect());
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(at);
        if (!item.text().remove(QChar(0x2060)).trimmed().isEmpty())
            texts << PaintedText{item.text(), transform.mapRect(ink), clip};
    }

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

protected:
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth: return m_widget.width();
        case PdmHeight: return m_widget.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        case PdmDepth: return 32;
        default: return m_widget.logicalDpiY();
        }
    }

private:
    const QWidget& m_widget;
};

} // namespace

QList<PaintedText> textPaintedBy(QWidget& widget)
{
    TextRecorder recorder(widget);
    widget.render(&recorder, {}, {}, {});
    return recorder.texts;
}

} // namespace framewise::test
