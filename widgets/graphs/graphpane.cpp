#include "widgets/graphs/graphpane.h"

#include "core/analysis/kinematics.h"
#include "core/plot/chartpicture.h"
#include "core/plot/tools.h"
#include "widgets/graphs/graphview.h"
#include "widgets/tools/formuladialog.h"

#include <QBoxLayout>

namespace framewise {

namespace {

QWidget* scrolling(QWidget* graphs)
{
    QScrollArea* area = scrollArea(graphs);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    area->setMinimumSize(150, 100);
    return area;
}

int readingPixels(const Theme& theme)
{
    return std::min(theme.px(14), theme.barPx(19));
}

} // namespace

GraphPane::GraphPane(Workspace& workspace)
    : Card(tr("Graphs"), workspace.theme), m_workspace(workspace), m_header(new QWidget(this)),
      m_graphs(new GraphView(workspace)), m_reading(wrappedLabel())
{
    addCommands();
    Commands& commands = workspace.commands;
    m_axisButton = menuButton(tr("Which graphs"), [&commands](QMenu& menu) {
        menu.addActions({commands[Command::Horizontal], commands[Command::Vertical]});
        if (commands[Command::Depth]->isEnabled())
            menu.addAction(commands[Command::Depth]);
        menu.addAction(commands[Command::BothAxes]);
    });
    m_toolButtons = {actionButton(commands[Command::Slope], tr("Slope")),
                     actionButton(commands[Command::Area], tr("Area"))};
    m_more = menuButton(tr("More graphs and tools"), [this, &commands](QMenu& menu) {
        using enum Command;
        menu.addActions({commands[Slope], commands[Area], commands[BestLine], commands[BestParabola]});
        menu.addSeparator();
        fillCurveMenu(menu);
        menu.addSeparator();
        menu.addActions({commands[CountSeconds], commands[Flip], commands[UsualZoom]});
        menu.addSeparator();
        menu.addActions({commands[Results], commands[TraceTable], commands[Variables], commands[Output]});
    });
    m_more->setObjectName("graphs.more");
    setMenuText(m_more, tr("More"));

    auto* header = new QHBoxLayout(m_header);
    header->setContentsMargins(0, 0, 0, 0);
    header->setSpacing(4);
    header->addWidget(m_axisButton);

    for (QWidget* button : m_toolButtons)
        header->addWidget(button);
    header->addWidget(m_more);

    m_reading->setObjectName("graphs.reading");
    m_reading->setAlignment(Qt::AlignTop);
    m_reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(7, 7, 7, 5);
    layout->setSpacing(3);
    layout->addWidget(scrolling(m_graphs), 1);
    m_header->raise();
    layout->addWidget(m_reading);

    workspace.follow(Changed::View | Changed::Binding | Changed::Ceiling, this, &GraphPane::refresh);
    // Where nobody has chosen an axis, it depends on how the body moves.
    workspace.follow(Changed::Overlay | Changed::Moment, this,
                     [this] { m_axes == m_workspace.view.axes() ? refreshReading() : refresh(); });
    workspace.theme.follow(this, [this] {
        m_header->setFont(Theme::font(m_workspace.theme.barPx(14)));

        refresh();
    });
}

void GraphPane::addCommands()
{
    Commands& commands = m_workspace.commands;
    ViewState& view = m_workspace.view;
    const auto addAxes = [&](Command command, GraphChoice choice, const QList<Axis>& axes) {
        commands.onSwitch(
            command, [&view, axes] { return view.axes() == axes; },
            [&view, choice](bool) { view.setGraphs(choice); });
    };
    addAxes(Command::Horizontal, GraphChoice::Horizontal, {Axis::Horizontal});
    addAxes(Command::Vertical, GraphChoice::Vertical, {Axis::Vertical});
    commands.onSwitch(
        Command::Depth, [&view] { return view.axes() == QList{Axis::Depth}; },
        [&view](bool) { view.setGraphs(GraphChoice::Depth); },
        [this] { return !m_workspace.session.motion(Axis::Depth).position.isEmpty(); });
    addAxes(Command::BothAxes, GraphChoice::Both, {Axis::Horizontal, Axis::Vertical});
    commands.onSwitch(
        Command::Flip, [&view] { return view.is(ViewState::MathsAxes); },
        [&view](bool on) { view.set(ViewState::MathsAxes, on); });
    commands.onSwitch(
        Command::CountSeconds, [&view] { return view.countsSeconds(); },
        [this, &view](bool on) {
            view.set(ViewState::OtherTimeUnit, on != m_workspace.session.lesson().inSeconds);
        });
    commands.onSwitch(
        Command::Overlay, [&view] { return view.view().overlay; }, [&view](bool on) { view.setOverlay(on); },
        [&view] { return view.view().curves.size() > 1; });
    commands.on(Command::NextSlope, [this] { moveSlopeOn(); });
    m_workspace.switchesTool(Command::Slope, Tool::Slope);
    m_workspace.switchesTool(Command::Area, Tool::Area);
    m_workspace.switchesTool(Command::BestLine, Tool::Line);
    m_workspace.switchesTool(Command::BestParabola, Tool::Parabola);
    m_workspace.switchesTool(Command::Acceleration, Tool::Acceleration);
    commands.on(Command::PlotCurve, [this] { askForCurve(); });
    commands.onSwitch(
        Command::PlotPhase, [&view] { return view.phase().has_value(); },
        [this](bool on) { on ? askForPhase() : m_workspace.view.setPhase(std::nullopt); });
    const auto addWhy = [&](Command command, Formula Motion::* value) {
        const auto asked = [this, value] {
            const QList<Axis> axes = m_workspace.view.axes();
            return axes.isEmpty() ? Formula() : m_workspace.session.motion(axes.last()).*value;
        };
        commands.on(
            command, [this, asked] { m_workspace.stepper.askWhy(asked(), m_workspace.session.target()); },
            [asked] { return !asked().isEmpty(); });
    };
    addWhy(Command::WhyVelocity, &Motion::velocity);
    addWhy(Command::WhyPosition, &Motion::position);
}

void GraphPane::moveSlopeOn()
{
    ViewState& view = m_workspace.view;
    if (!view.measuringTool())
        view.show(Tool::Slope, true);
    const std::vector<Row> curves = measurableCurves(m_workspace.session, view);
    if (const std::optional<Row> now = measuredCurve(m_workspace.session, view))
        view.setSlopeOf(curves[(std::ranges::find(curves, *now) - curves.begin() + 1) % curves.size()].key());
}

void GraphPane::fillCurveMenu(QMenu& menu)
{
    ViewState& view = m_workspace.view;

    menu.addAction(m_workspace.commands[Command::Acceleration]);
    std::vector<Curve> curves = view.offeredCurves();
    for (const Formula& formula : view.view().curves + view.additions().curves) {
        if (std::ranges::find(curves, formula, &Curve::value) == curves.end())
            curves.push_back({{}, formula, {}});
    }
    for (const Curve& curve : curves) {
        QAction* action =
            menu.addAction(literalText(curve.label.isEmpty() ? m_workspace.session.written(curve.value.text())
                                       : curve.graph.isEmpty() ? curve.label
                                                               : curve.graph + ": " + curve.label),
                           this, [&view, curve](bool on) { view.showCurve(curve.value, on); });
        action->setCheckable(true);
        action->setChecked(view.view().curves.contains(curve.value));
    }
    constexpr std::size_t mostChartsListed = 30;
    const Charts charts = m_workspace.session.charts();
    for (const auto& chart : std::span(charts).first(std::min(charts.size(), mostChartsListed))) {
        QAction* action =
            menu.addAction(literalText(chartRow(chart).title), this,
                           [&view, number = chart->number](bool on) { view.showChart(number, on); });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(view.charts(), chart) > 0);
    }
    menu.addActions({m_workspace.commands[Command::PlotCurve], m_workspace.commands[Command::Overlay],
                     m_workspace.commands[Command::PlotPhase]});
}

void GraphPane::askForCurve()
{
    auto* dialog = new FormulaDialog(m_workspace.session, tr("Plot a variable or a formula"), this);
    dialog->addField(tr("Plot:"), {}, QStringLiteral("vx * vx + vy * vy"));
    dialog->addChoice(tr("Plot"), [this](const QList<Formula>& formulas) {
        m_workspace.view.showCurve(formulas[0], true);
    });
    dialog->open();
}

void GraphPane::askForPhase()
{
    const Session& session = m_workspace.session;
    const Motion& motion =
        session.lesson().motion(m_workspace.view.axes().value(0, Axis::Vertical), session.recipe().variant);
    auto* dialog = new FormulaDialog(session, tr("Plot one against another"), this);
    dialog->addField(tr("Up:"), motion.velocity.text());
    dialog->addField(tr("Across:"), motion.position.text());
    dialog->addChoice(tr("Plot"), [this](const QList<Formula>& formulas) {
        m_workspace.view.setPhase(std::pair(formulas[1], formulas[0]));
    });
    dialog->open();
}

void GraphPane::refresh()
{
    const ViewState& view = m_workspace.view;
    const Session& session = m_workspace.session;
    m_axes = view.axes();
    const bool hasBoth = !view.view().rows.isEmpty() && session.hasPosition(Axis::Horizontal) &&
                         session.hasPosition(Axis::Vertical);
    setMenuText(m_axisButton, m_axes.size() != 1                   ? tr("Both")
                              : m_axes.first() == Axis::Horizontal ? tr("Horizontal")
                              : m_axes.first() == Axis::Depth      ? tr("Depth (z)")
                                                                   : tr("Vertical"));
    m_axisButton->setVisible(hasBoth);

    m_header->setVisible(!view.is(ViewState::Presenting) && !view.sketch() && !session.ceiling());

    // Where the header is too narrow for them, the tools are still in its menu.
    int needed = (hasBoth ? m_axisButton->sizeHint().width() : 0) + m_more->sizeHint().width() +
                 m_workspace.theme.barPx(200);
    // Beside another column, the first heading has only half the width.
    needed *= rowsOf(session, view).size() > 4 ? 2 : 1;
    for (const QWidget* button : m_toolButtons)
        needed += button->sizeHint().width();
    for (QWidget* button : m_toolButtons)
        button->setVisible(needed <= width() &&
                           !(session.framework().ownsLoop && measurableCurves(session, view).empty()));
    // The buttons share a line with the first graph's heading.
    m_header->layout()->activate();
    m_header->resize(m_header->sizeHint());
    m_header->move(width() - m_header->width() - 7, 6);
    m_graphs->setButtonRoom(m_header->isHidden() ? QSize(0, 0) : m_header->size() - QSize(0, 3));

    // A fixed height keeps the graphs still while the sentence changes.
    const QFontMetrics metrics(Theme::font(readingPixels(m_workspace.theme)));
    const int lines = std::clamp(150 * metrics.horizontalAdvance(u'x') / std::max(width(), 1) + 1, 2, 6);
    m_reading->setFixedHeight(metrics.lineSpacing() * lines + 2);
    m_reading->setVisible(view.measuringTool().has_value());
    refreshReading();
}

void GraphPane::refreshReading()
{
    if (m_reading->isHidden())
        return;
    const Theme& theme = m_workspace.theme;
    const QString reading = toolReading(m_workspace.session, m_workspace.view);
    m_reading->setFont(fittingFont(reading, {width() - 16, m_reading->height()}, readingPixels(theme)));
    m_reading->setText(reading);
}

void GraphPane::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

} // namespace framewise
