#include "widgets/marking/sketchchart.h"

namespace framewise {

void SketchChart::plot(const MarkScheme& scheme, std::size_t question, const std::vector<Marks>& marks,
                       const Marks* picked, const Theme& theme)
{
    const PosedQuestion& posed = scheme.questions[question];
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
    for (const Marks& student : marks) {
        if (!student.problem && !isBlank(student.answers[question].given))
            add(student.answers[question].given, QPen(withAlpha(colours.keyword, 0.55), 1.5),
                graphCount() == 1 ? tr("The class") : QString());
    }

    if (picked && !picked->problem && !isBlank(picked->answers[question].given))
        add(picked->answers[question].given, QPen(colours.text, 3, Qt::DotLine),
            picked->name.isEmpty() ? tr("This student") : picked->name);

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
    if (plotLayout()->columnCount() == 1) {
        plotLayout()->addElement(0, 1, legend);
        plotLayout()->setColumnStretchFactor(1, 0.001);
    }
    xAxis->setLabel(tr("frame"));
    xAxis->setRange(posed.from.frame, posed.until.frame);
    yAxis->setLabel(posed.question.columns.value(0).text());
    yAxis->setRange(-posed.question.range, posed.question.range);
    // The same way up as it was drawn.
    yAxis->setRangeReversed(posed.question.axis == Axis::Vertical && !scheme.lesson->stage.yUp);
    replot(rpQueuedReplot);
}

} // namespace framewise
