#include "widgets/graphs/graphstack.h"

#include "core/picture/scales.h"
#include "core/plot/units.h"
#include "widgets/paint/text.h"

namespace framewise {
namespace {

int widestOf(const QStringList& labels, const QCPAxis& axis)
{
    const Typeface typeface{axis.tickLabelFont().pixelSize(), Typeface::Weight::Normal};
    int widest = 0;
    for (const QString& label : labels)
        widest = std::max(widest, qRound(measureText(label, typeface).width()));
    return widest;
}

/// More than one where the rows would be too low, and there is the width.
std::size_t columnsFor(std::size_t rows, QSize room)
{
    constexpr int narrowestRow = 240;
    // Graphs that would be narrow side by side stay one above another for longer.
    const int lowestRow = room.width() < 900 ? 80 : 95;
    const auto count = static_cast<int>(rows);
    if (count == 3 && room.height() < 2 * lowestRow && room.width() >= 3 * narrowestRow)
        return 3;
    return count > 1 && room.height() < lowestRow * count && room.width() >= 2 * narrowestRow ? 2 : 1;
}

/// Round ticks, as many as there is room for, written as every read-out is.
class Ticker : public QCPAxisTicker
{
public:
    /// `lastLabel` adds the unit to the last tick. The scale is null unless the program has plotted this
    /// itself.
    Ticker(const QCPAxis& axis, double spacing, double smallestStep, QString lastLabel,
           const ChartScale* scale)
        : m_axis(axis), m_spacing(spacing), m_smallestStep(smallestStep), m_lastLabel(std::move(lastLabel)),
          m_scale(scale)
    {
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        const int pixels =
            m_axis.orientation() == Qt::Horizontal ? m_axis.axisRect()->width() : m_axis.axisRect()->height();
        double step = stepFor(range, pixels, m_spacing);
        if (m_axis.orientation() == Qt::Horizontal) {
            const double needed =
                1.3 * widestOf(createLabelVector(createTickVector(step, range), {}, {}, 0), m_axis);
            step = stepFor(range, pixels, std::max(m_spacing, needed));
        }
        return step;
    }

    int getSubTickCount(double /*tickStep*/) override { return 0; }

    QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& /*locale*/,
                                       QChar /*format*/, int /*precision*/) override
    {
        QStringList labels = tickLabels(ticks);
        for (qsizetype tick = 0; m_scale && tick < ticks.size(); ++tick) {
            if (m_scale->isLogarithmic)
                labels[tick] = displayText(std::pow(10, ticks[tick]), 3);
            else if (!m_scale->words.isEmpty())
                labels[tick] = m_scale->words.value(qRound(std::clamp(ticks[tick], -1.0, 1e9)));
        }
        std::ranges::transform(labels, labels.begin(), &typeset);
        if (!m_lastLabel.isEmpty() && !labels.isEmpty())
            labels.last() = m_lastLabel.arg(labels.last());
        return labels;
    }

private:
    double stepFor(const QCPRange& range, int pixels, double spacing) const
    {
        double step =
            roundStep(range.size() / std::clamp(pixels / spacing, pixels > spacing * 1.3 ? 2.5 : 1, 9.0));
        // One tick alone gives no scale.
        if (pixels > spacing * 1.3 && std::floor(range.upper / step) - std::ceil(range.lower / step) < 1)
            step = roundStep(step / 2.6);
        const bool isWhole =
            m_scale && (m_scale->isLogarithmic ? range.size() > 2 : !m_scale->words.isEmpty());
        return std::max(step, isWhole ? 1 : m_smallestStep);
    }

    const QCPAxis& m_axis;
    double m_spacing;
    double m_smallestStep;
    QString m_lastLabel;
    const ChartScale* m_scale;
};

} // namespace

GraphStack::GraphStack(const Session& session, const ViewState& view, const GraphZoom& zoom)
    : m_session(session), m_view(view), m_zoom(zoom)
{
    setAutoAddPlottableToLegend(false);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void GraphStack::setGraphStyle(const GraphStyle& style)
{
    m_style = style;
    m_built = false;
    refresh();
}

void GraphStack::styleAxis(QCPAxis* axis, bool isTime, bool labelled, const Chart* chart) const
{
    const Colours& colours = m_fitted.colours;
    const bool inSeconds = m_countsSeconds;
    const QString unit = isTime && inSeconds ? QObject::tr("%1 s") : QString();
    const double spacing = (axis->orientation() == Qt::Horizontal ? 52 : 32) * m_fitted.scale;
    const ChartScale* scale = chart ? &chart->scales[axis->orientation() == Qt::Horizontal ? 0 : 1] : nullptr;
    axis->setTicker(
        QSharedPointer<Ticker>::create(*axis, spacing, isTime && !inSeconds ? 1 : 0, unit, scale));
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setTickLabels(labelled);
    axis->setNumberFormat(QStringLiteral("g")); // Otherwise QCustomPlot sets exponents in its own way.
    axis->setTickLabelFont(Theme::font(qRound(12 * m_fitted.scale)));
    axis->setTickLabelColor(colours.muted);
    axis->setTickLabelPadding(qRound(6 * m_fitted.scale));
    // Hairlines, which Qt draws far faster than wider lines.
    axis->grid()->setPen(QPen(colours.grid, 1));
    axis->grid()->setZeroLinePen(QPen(isTime ? colours.border
                                      : scale && (scale->isLogarithmic || !scale->words.isEmpty())
                                          ? colours.grid
                                          : colours.faint,
                                      1));
    axis->grid()->setAntialiased(false);
}

void GraphStack::build()
{
    m_layers.clear();
    plotLayout()->clear();
    QCPLayoutGrid* column = nullptr;
    const auto px = [this](double size) { return qRound(size * m_fitted.scale); };
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row& row = m_rows[i];
        const bool isTime = row.isAgainstTime();
        const bool labelled =
            (i + 1) % m_depth == 0 || i + 1 == m_rows.size() || !m_rows[i + 1].isAgainstTime();
        auto* axes = new QCPAxisRect(this);
        // A grid for each column, so that one with fewer rows has taller ones.
        if (i % m_depth == 0) {
            column = new QCPLayoutGrid;
            column->setRowSpacing(0);
            plotLayout()->addElement(0, static_cast<int>(i / m_depth), column);
        }
        column->addElement(static_cast<int>(i % m_depth), 0, axes);
        axes->setAutoMargins(QCP::msNone);
        axes->setMinimumMargins({});
        axes->setMargins({px(48), px(28), px(14), px(!row.acrossName.isEmpty() ? 38 : labelled ? 23 : 5)});
        axes->setMinimumSize(1, 1);
        styleAxis(axes->axis(QCPAxis::atBottom), isTime, labelled, row.chart.get());
        styleAxis(axes->axis(QCPAxis::atLeft), false, true, row.chart.get());
        axes->axis(QCPAxis::atLeft)->setRangeReversed(row.reversed);
        for (QCPAxis* axis : axes->axes())
            axis->grid()->setLayer(QStringLiteral("grid"));
        m_layers.push_back(new RowLayer(axes, row, m_session, m_view, m_fitted));
    }
    m_built = true;
    m_laidOutFor = {};
}

void GraphStack::refresh()
{
    std::vector<Row> rows = rowsOf(m_session, m_view);
    if (const auto sole = std::ranges::find(rows, m_zoom.soleRow, &Row::zoomKey); sole != rows.end())
        rows = {Row(*sole)};
    const std::size_t columns = columnsFor(rows.size(), viewport().size());
    const std::size_t depth = std::max<std::size_t>((rows.size() + columns - 1) / columns, 1);
    // Where rows are low or narrow, large text would leave no room for the curves.
    const double room = std::min(viewport().height() / (105.0 * static_cast<double>(depth)),
                                 viewport().width() / (300.0 * static_cast<double>(columns)));
    const double scale = std::min(m_style.scale, std::max(std::floor(room * 8) / 8, 0.875));
    if (!m_built || rows != m_rows || scale != m_fitted.scale || depth != m_depth ||
        m_countsSeconds != m_view.countsSeconds()) {
        m_countsSeconds = m_view.countsSeconds();
        m_depth = depth;
        m_rows = std::move(rows);
        m_fitted = {m_style.colours, scale};
        build();
    }

    for (RowLayer* layer : m_layers)
        m_rangesChanged |= layer->setZoom(m_zoom);
    if (isVisible())
        compose();
}

void GraphStack::showReplay()
{
    for (RowLayer* layer : m_layers)
        layer->showReplay();
    m_rangesChanged = true;
    compose();
}

void GraphStack::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void GraphStack::setHover(std::optional<int> frame)
{
    if (std::exchange(m_hover, frame) != frame)
        compose();
}

void GraphStack::resizeEvent(QResizeEvent* /*event*/)
{
    setViewport(rect());
    refresh();
}

void GraphStack::paintEvent(QPaintEvent* /*event*/)
{
    // Straight onto the widget, and only when it is shown: `replot` would go through buffers of its own.
    QCPPainter painter(this);
    painter.fillRect(rect(), m_fitted.colours.card);
    drawOn(painter);
}

/// All rows have the margin of the widest label, so that they still share one time axis.
bool GraphStack::fitMargins()
{
    const double scale = m_fitted.scale;
    int widest = 0;
    for (const RowLayer* layer : m_layers) {
        const QCPAxis& axis = *layer->axes()->axis(QCPAxis::atLeft);
        widest = std::max(widest, widestOf(axis.tickVectorLabels(), axis));
    }
    // In steps, so that the graphs do not shift at every new digit.
    const int left = qRound(std::max(48.0, 16 * std::ceil((widest / scale + 9) / 16)) * scale);
    bool changed = false;
    for (RowLayer* layer : m_layers) {
        QMargins margins = layer->axes()->margins();
        const QMargins before = margins;
        margins.setLeft(left);
        margins.setTop(qRound(layer->fitHeading(cornerOf(*layer)).height));
        changed = changed || margins != before;
        layer->axes()->setMargins(margins);
    }
    return changed;
}

void GraphStack::compose()
{
    // The ticks depend on the rows' sizes, which a layout gives only the next one.
    const bool isResized = std::exchange(m_laidOutFor, viewport()) != viewport();
    if (isResized)
        QCustomPlot::updateLayout();
    const auto layOut = [this] {
        QCustomPlot::updateLayout();
        update();
    };
    if (std::exchange(m_rangesChanged, false) || isResized || m_layers.empty())
        layOut();
    if (fitMargins())
        layOut();
    if (std::ranges::count_if(m_layers, &RowLayer::keepToScale) > 0)
        layOut();
    for (RowLayer* layer : m_layers)
        layer->compose(m_hover);
    composed();
}

int GraphStack::leastHeight() const
{
    constexpr int lowestPlot = 24;
    int tallest = 0;
    for (const RowLayer* layer : m_layers)
        tallest = std::max(tallest, layer->axes()->margins().top() + layer->axes()->margins().bottom());
    return static_cast<int>(m_depth) * (tallest + lowestPlot);
}

void GraphStack::drawOn(QCPPainter& painter)
{
    draw(&painter);
    if (m_layers.empty() && m_session.hasRun() && !m_session.codeProblem()) {
        painter.setPen(m_fitted.colours.muted);
        painter.drawText(viewport().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         QObject::tr("The script has no x or y to plot. Use “More” to plot any variable."));
    } else {
        const auto last = std::find_if(m_layers.rbegin(), m_layers.rend(),
                                       [](const RowLayer* row) { return row->row().isAgainstTime(); });
        if (last == m_layers.rend())
            return;
        const QCPAxisRect* axes =
            m_layers[std::min<std::size_t>(m_layers.rend() - last, m_depth) - 1]->axes();
        const QCPAxis& time = *axes->axis(QCPAxis::atBottom);
        const QString unit = m_countsSeconds ? QObject::tr("time") : QObject::tr("frame");
        if (!time.tickVector().isEmpty() && time.coordToPixel(time.tickVector().first()) -
                                                    widestOf(time.tickVectorLabels().mid(0, 1), time) / 2.0 <
                                                widestOf({unit}, time) + 5 * m_fitted.scale)
            return;
        painter.setFont(time.tickLabelFont());
        painter.setPen(m_fitted.colours.muted);
        painter.drawText(
            QRect(QPoint(qRound(2 * m_fitted.scale), axes->bottom() + qRound(6 * m_fitted.scale) + 1),
                  axes->outerRect().bottomRight()),
            Qt::AlignLeft | Qt::AlignTop, unit);
    }
}

} // namespace framewise
