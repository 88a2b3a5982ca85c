#include "widgets/export/svgpicture.h"

#include "core/script/phrase.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QSvgGenerator>

#include <memory>

namespace framewise {
namespace {

class SvgEngine : public QPaintEngine
{
public:
    explicit SvgEngine(QSize size) : QPaintEngine(AllFeatures), m_size(size) {}

    const QByteArray& body() const { return m_body; }

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override
    {
        finishLayer();
        return true;
    }
    void updateState(const QPaintEngineState& /*state*/) override { m_stateChanged = true; }

    void drawPath(const QPainterPath& path) override { layer().drawPath(path); }
    void drawEllipse(const QRectF& bounds) override { layer().drawEllipse(bounds); }
    void drawRects(const QRectF* rectangles, int count) override { layer().drawRects(rectangles, count); }
    void drawTextItem(const QPointF& at, const QTextItem& text) override { layer().drawTextItem(at, text); }
    void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& source) override
    {
        layer().drawPixmap(target, pixmap, source);
    }
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        if (mode == PolylineMode)
            layer().drawPolyline(points, count);
        else
            layer().drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }
    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

private:
    struct Layer {
        QBuffer text;
        QSvgGenerator generator;
        QPainter painter;
        QRectF clip;
    };

    /// Returns the painter for the current clip, set up with the current pen, brush, font and transform.
    QPainter& layer()
    {
        if (!std::exchange(m_stateChanged, false) && m_layer)
            return m_layer->painter;
        const QPainter& outer = *painter();
        const QTransform transform = outer.combinedTransform();
        // Everything here clips to upright rectangles.
        const QRectF clip =
            outer.hasClipping() ? transform.mapRect(outer.clipBoundingRect()) : QRectF({}, m_size);
        if (!m_layer || m_layer->clip != clip) {
            finishLayer();
            m_layer = std::make_unique<Layer>();
            m_layer->clip = clip;
            m_layer->generator.setOutputDevice(&m_layer->text);
            m_layer->generator.setSize(m_size);
            m_layer->painter.begin(&m_layer->generator);
        }
        QPainter& inner = m_layer->painter;
        inner.setTransform(transform);
        inner.setPen(outer.pen());
        inner.setBrush(outer.brush());
        inner.setFont(outer.font());
        inner.setOpacity(outer.opacity());
        return inner;
    }

    void finishLayer()
    {
        if (!m_layer)
            return;
        m_layer->painter.end();
        // Each layer numbers its gradients from 1.
        QByteArray text = m_layer->text.data();
        const QByteArray gradient = "layer" + QByteArray::number(m_layers) + "gradient";
        text.replace(R"(id="gradient)", R"(id=")" + gradient).replace("url(#gradient", "url(#" + gradient);
        const qsizetype first = text.indexOf(text.contains(gradient) ? "<defs" : "<g");
        const QRectF& clip = m_layer->clip;
        m_body +=
            phrase(QStringLiteral(
                       R"(<clipPath id="clip%1"><rect x="%2" y="%3" width="%4" height="%5"/></clipPath>)"
                       R"svg(<g clip-path="url(#clip%1)">)svg"),
                   ++m_layers, QString::number(clip.x()), QString::number(clip.y()),
                   QString::number(clip.width()), QString::number(clip.height()))
                .toUtf8();
        m_body += text.mid(first, text.lastIndexOf("</svg>") - first) + "</g>\n";
        m_layer.reset();
    }

    QSize m_size;
    QByteArray m_body;
    std::unique_ptr<Layer> m_layer;
    int m_layers = 0;
    bool m_stateChanged = true;
};

class SvgDevice : public QPaintDevice
{
public:
    SvgDevice(QSize size, SvgEngine& engine) : m_size(size), m_engine(engine) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        constexpr int dotsPerInch = 72; // As QSvgGenerator has.
        switch (metric) {
        case PdmWidth: return m_size.width();
        case PdmHeight: return m_size.height();
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY: return dotsPerInch;
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return 0;
        }
    }

private:
    QSize m_size;
    SvgEngine& m_engine;
};

} // namespace

QByteArray svgFile(QSize size, const QString& title, const std::function<void(QPaintDevice&)>& paint)
{
    SvgEngine engine(size);
    SvgDevice device(size, engine);
    paint(device);
    const QString head = phrase(QStringLiteral(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg width="%1pt" height="%2pt" viewBox="0 0 %1 %2" version="1.1"
 xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">
<title>%3</title>
)"),
                                size.width(), size.height(), title.toHtmlEscaped());
    return head.toUtf8() + engine.body() + "</svg>\n";
}

} // namespace framewise
