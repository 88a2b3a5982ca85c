#include "widgets/graphs/graphstack.h"

#include "core/picture/scales.h"
#include "widgets/paint/text.h"

namespace framewise {
namespace {

int widestOf(const QStringList& labels, const QCPAxis& axis)
{
    const QFontMetrics metrics(axis.tickLabelFont());
    int widest = 0;
    for (const QString& label : labels)
        widest = std::max(widest, metrics.horizontalAdvance(label));
    return widest;
}

/// Two, for x beside y, where the rows are just those of both axes and would be too low in one.
std::size_t columnsFor(const std::vector<Row>& rows, QSize room)
{
    const auto countOf = [&rows](Axis axis) {
        return std::ranges::count_if(
            rows, [axis](const Row& row) { return row.axis == axis && row.kind <= Row::Kind::Acceleration; });
    };
    const bool arePairs = countOf(Axis::Horizontal) == countOf(Axis::Vertical) &&
                          2 * countOf(Axis::Vertical) == std::ssize(rows);
    return arePairs && room.height() < 90 * std::ssize(rows) && room.width() >= 480 ? 2 : 1;
}

/// Round ticks, as many as there is room for, written as every read-out is.
class Ticker : public QCPAxisTicker
{
public:
    /// `lastLabel` adds the unit to the last tick.
    Ticker(const QCPAxis& axis, double spacing, double smallestStep, QString lastLabel)
        : m_axis(axis), m_spacing(spacing), m_smallestStep(smallestStep), m_lastLabel(std::move(lastLabel))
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
        return std::max(step, m_smallestStep);
    }

    const QCPAxis& m_axis;
    double m_spacing;
    double m_smallestStep;
    QString m_lastLabel;
};

} // namespace

GraphStack::GraphStack(const Session& session, const ViewState& view) : m_session(session), m_view(view)
{
    setAutoAddPlottableToLegend(false);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&session, &Session::opened, this, [this] {
        m_built = false;
        m_window.reset();
    });
}

void GraphStack::setGraphStyle(const GraphStyle& style)
{
    m_style = style;
    m_built = false;
    refresh();
}

void GraphStack::styleAxis(QCPAxis* axis, bool isTime, bool labelled) const
{
    const Colours& colours = m_fitted.colours;
    const bool inSeconds = m_session.lesson().inSeconds;
    const QString unit = isTime && inSeconds ? QObject::tr("%1 s") : QString();
    const double spacing = (axis->orientation() == Qt::Horizontal ? 52 : 32) * m_fitted.scale;
    axis->setTicker(QSharedPointer<Ticker>::create(*axis, spacing, isTime && !inSeconds ? 1 : 0, unit));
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
    axis->grid()->setZeroLinePen(QPen(isTime ? colours.border : colours.faint, 1));
    axis->grid()->setAntialiased(false);
}

void GraphStack::build()
{
    m_layers.clear();
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    const auto px = [this](double size) { return qRound(size * m_fitted.scale); };
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const Row& row = m_rows[i];
        const bool isTime = row.kind != Row::Kind::Phase;
        const bool labelled = (i + 1) % m_depth == 0 || m_rows[i + 1].kind == Row::Kind::Phase;
        auto* axes = new QCPAxisRect(this);
        plotLayout()->addElement(static_cast<int>(i % m_depth), static_cast<int>(i / m_depth), axes);
        axes->setAutoMargins(QCP::msNone);
        axes->setMinimumMargins({});
        axes->setMargins({px(48), px(28), px(14), px(labelled ? 23 : 11)});
        axes->setMinimumSize(1, 1);
        styleAxis(axes->axis(QCPAxis::atBottom), isTime, labelled);
        styleAxis(axes->axis(QCPAxis::atLeft), false, true);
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
    const std::size_t columns = columnsFor(rows, viewport().size());
    const std::size_t depth = std::max<std::size_t>(rows.size() / columns, 1);
    // Where rows are low or narrow, large text would leave no room for the curves.
    const double room = std::min(viewport().height() / (105.0 * static_cast<double>(depth)),
                                 viewport().width() / (300.0 * static_cast<double>(columns)));
    const double scale = std::min(m_style.scale, std::max(std::floor(room * 8) / 8, 0.875));
    if (!m_built || rows != m_rows || scale != m_fitted.scale || depth != m_depth) {
        m_depth = depth;
        m_rows = std::move(rows);
        m_fitted = {m_style.colours, scale};
        build();
    }
    if (!m_timeHeld)
        m_window.follow(m_session, m_view);
    for (RowLayer* layer : m_layers)
        layer->setFrames(m_window.first(), m_window.last());
    if (isVisible())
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
    for (const RowLayer* layer : m_layers) {
        QMargins margins = layer->axes()->margins();
        changed = changed || margins.left() != left;
        margins.setLeft(left);
        layer->axes()->setMargins(margins);
    }
    return changed;
}

void GraphStack::compose()
{
    // The ticks depend on the rows' sizes, which a layout gives only the next one.
    if (std::exchange(m_laidOutFor, viewport()) != viewport())
        updateLayout();
    updateLayout();
    if (fitMargins())
        updateLayout();
    for (RowLayer* layer : m_layers)
        layer->compose(m_hover);
    update();
}

void GraphStack::drawOn(QCPPainter& painter)
{
    draw(&painter);
    if (m_layers.empty() && !m_session.codeProblem()) {
        painter.setPen(m_fitted.colours.muted);
        painter.drawText(viewport().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         QObject::tr("The script has no x or y to plot. Use + to plot any variable."));
    } else if (!m_session.lesson().inSeconds) {
        const auto last = std::find_if(m_layers.rbegin(), m_layers.rend(), [](const RowLayer* row) {
            return row->row().kind != Row::Kind::Phase;
        });
        if (last == m_layers.rend())
            return;
        const QCPAxisRect* axes = (*last)->axes();
        painter.setFont(axes->axis(QCPAxis::atBottom)->tickLabelFont());
        painter.setPen(m_fitted.colours.muted);
        painter.drawText(
            QRect(QPoint(qRound(2 * m_fitted.scale), axes->bottom() + qRound(6 * m_fitted.scale) + 1),
                  axes->outerRect().bottomRight()),
            Qt::AlignLeft | Qt::AlignTop, QObject::tr("frame"));
    }
}

} // namespace framewise
