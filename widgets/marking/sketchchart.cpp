#include "widgets/marking/sketchchart.h"

namespace framewise {

void SketchChart::plot(const ClassMarks& marks, int task, const Marks& picked, const Theme& theme)
{
    const MarkScheme& scheme = *picked.scheme;
    const PosedQuestion& posed = *scheme.question(task);
    const Colours& colours = theme.colours();
    QList<double> frames(posed.right.size());
    std::iota(frames.begin(), frames.end(), posed.from.frame + 1);
    clearGraphs();
    const auto add = [&](const QList<double>& values, const QPen& pen, const QString& name) {
        QCPGraph* graph = addGraph();
        graph->setData(frames, values, true);
        graph->setPen(pen);
        graph->setName(name);
        if (name.isEmpty())
            graph->removeFromLegend();
    };
    // Wide and underneath, so that right sketches show on it.
    add(posed.right, QPen(withAlpha(colours.good, 0.45), 9), tr("The run"));
    for (const Marks& student : marks.all) {
        if (student.standing == Marks::Standing::Counts && !isBlank(student.tasks[task].given))
            add(student.tasks[task].given, QPen(withAlpha(colours.keyword, 0.25), 1),
                graphCount() == 1 ? tr("The class") : QString());
    }
    if (!isBlank(picked.tasks[task].given))
        add(picked.tasks[task].given, QPen(colours.text, 3, Qt::DotLine), tr("This student"));

    setBackground(colours.card);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(QPen(colours.faint));
        axis->setTickPen(QPen(colours.faint));
        axis->setSubTicks(false);
        axis->setTickLabelColor(colours.muted);
        axis->setLabelColor(colours.muted);
        axis->setTickLabelFont(Theme::font(theme.barPx(12)));
        axis->setLabelFont(Theme::font(theme.barPx(12)));
        axis->grid()->setPen(QPen(colours.grid));
    }
    legend->setVisible(true);
    legend->setFont(Theme::font(theme.barPx(12)));
    legend->setTextColor(colours.text);
    legend->setBrush(withAlpha(colours.card, 0.8));
    legend->setBorderPen(Qt::NoPen);
    legend->setIconSize(16, 12);
    if (plotLayout()->rowCount() == 1) {
        legend->setFillOrder(QCPLegend::foColumnsFirst);
        plotLayout()->addElement(1, 0, legend);
        plotLayout()->setRowStretchFactor(1, 0.001);
    }
    xAxis->setLabel(tr("frame"));
    xAxis->setRange(posed.from.frame, posed.until.frame);
    yAxis->setLabel(posed.question.columns.value(0).label());
    yAxis->setRange(-posed.question.range, posed.question.range);
    // The same way up as it was drawn.
    yAxis->setRangeReversed(posed.question.axis == Axis::Vertical && !scheme.lesson->stage.yUp);
    replot(rpQueuedReplot);
}

} // namespace framewise
