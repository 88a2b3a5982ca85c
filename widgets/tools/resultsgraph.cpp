#include "widgets/tools/resultsgraph.h"

#include "core/picture/numbers.h"
#include "core/picture/scales.h"
#include "core/plot/units.h"

namespace framewise {
namespace {

/// Gives round ticks, no more than `tickCount` steps of them, written as every read-out is.
class ResultsTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange& range) override { return roundStep(range.size() / tickCount()); }
    QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& /*locale*/,
                                       QChar /*format*/, int /*precision*/) override
    {
        QStringList labels = tickLabels(ticks);
        std::ranges::transform(labels, labels.begin(), &typeset);
        return labels;
    }
};

/// The range includes 0, so that proportion can be seen, and rounding noise is not blown up into a trend.
QCPRange resultsRange(const Column& values)
{
    QCPRange range(0, 0);
    for (const double value : values)
        range.expand(std::isnan(value) ? 0 : value);
    const double margin = range.size() > 0 ? 0.07 * range.size() : 1;
    return {range.lower - margin / 2, range.upper + margin};
}

} // namespace

ResultsGraph::ResultsGraph()
{
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    axisRect()->setMinimumMargins({0, 6, 8, 0});
    addGraph();
    addGraph()->setLineStyle(QCPGraph::lsNone);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setTicker(QSharedPointer<ResultsTicker>::create());
        axis->setNumberFormat(QStringLiteral("g"));
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setPadding(0);
        axis->setLabelPadding(1);
        axis->setTickLabelPadding(3);
    }
}

void ResultsGraph::plot(const ResultsTable& table, const Theme& theme)
{
    const Colours& colours = theme.colours();
    setAccessibleName(QObject::tr("Graph of %1 against %2").arg(table.up.heading(), table.across.heading()));
    setBackground(colours.card);
    for (const auto& [axis, column] : {std::pair(xAxis, &table.across), std::pair(yAxis, &table.up)}) {
        axis->setLabel(column->heading());
        axis->setLabelFont(Theme::font(theme.px(12), QFont::DemiBold));
        axis->setLabelColor(colours.text);
        axis->setTickLabelFont(Theme::font(theme.px(12)));
        axis->setTickLabelColor(colours.muted);
        axis->grid()->setPen(QPen(colours.grid, 1));
        axis->grid()->setZeroLinePen(QPen(colours.faint, 1));
        axis->setRange(resultsRange(column->values));
    }
    graph(0)->data()->clear();
    graph(0)->setPen(QPen(colours.of(Quantity::VelocityY), theme.px(2)));
    for (const double end : {xAxis->range().lower, xAxis->range().upper}) {
        if (table.fit)
            graph(0)->addData(end, table.fit->at(end));
    }
    graph(1)->data()->clear();
    graph(1)->setScatterStyle({QCPScatterStyle::ssDisc, colours.of(Quantity::Y),
                               theme.scale() * (table.reasons.size() > 20 ? 4 : 7)});
    for (int row = 0; row < table.reasons.size(); ++row) {
        if (table.reasons[row].isEmpty())
            graph(1)->addData(table.across.values[row], table.up.values[row]);
    }
    spaceTicks();
}

void ResultsGraph::resizeEvent(QResizeEvent* event)
{
    QCustomPlot::resizeEvent(event);
    spaceTicks();
}

void ResultsGraph::spaceTicks()
{
    const int line = QFontMetrics(xAxis->tickLabelFont()).height();
    xAxis->ticker()->setTickCount(std::clamp(width() / (3 * line), 4, 10));
    yAxis->ticker()->setTickCount(std::clamp(height() / (2 * line), 5, 10));
    replot(rpQueuedReplot);
}

} // namespace framewise
