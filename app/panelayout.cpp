#include "app/panelayout.h"

#include "core/plot/rows.h"
#include "widgets/code/codepane.h"
#include "widgets/controls/controlpane.h"
#include "widgets/graphs/graphpane.h"
#include "widgets/stage/stageview.h"
#include "widgets/tools/toolpane.h"
#include "widgets/walkthrough/algebrapane.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPointer>
#include <QScopedValueRollback>
#include <QSettings>
#include <QSplitter>
#include <numeric>

namespace framewise {
namespace {

QWidget* makeStagePane(Workspace& workspace)
{
    auto* card = new Card(PaneLayout::tr("Stage"), workspace.theme);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->addWidget(new StageView(workspace));
    return card;
}

/// Which panes are where, without their sizes.
QString outlineOf(const PanePlan& plan)
{
    QString outline = plan.parts.empty()                   ? QString::number(static_cast<int>(plan.slot))
                      : plan.orientation == Qt::Horizontal ? "row"
                                                           : "column";
    for (const PanePlan& part : plan.parts)
        outline += u'(' + outlineOf(part) + u')';
    return outline;
}

} // namespace

PaneLayout::PaneLayout(Workspace& workspace)
    : m_workspace(workspace), m_code(new CodePane(workspace)), m_controls(new ControlPane(workspace)),
      m_algebra(new AlgebraPane(workspace)),
      m_panes{makeStagePane(workspace), m_controls, new GraphPane(workspace),
              new ToolPane(workspace),  m_code,     m_algebra},
      m_tabs(new QTabBar)
{
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    layout()->setSpacing(0);
    layout()->addWidget(m_tabs);
    m_tabs->setObjectName("panes.tabs");
    m_tabs->setAccessibleName(tr("Which pane"));
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->hide();
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_turn = m_turns.value(index);
        arrange();
    });
    // What the user is about to work in comes to the front.
    workspace.follow(Changed::View, this, [this](Changes changes) {
        ViewState& view = m_workspace.view;
        // A finger needs the whole pane to sketch in.
        if (View pad = view.view();
            m_workspace.theme.isPhone() && view.sketch() && view.sketch()->editable && pad.rows.size() > 1) {
            pad.rows = {MotionRow::Velocity};
            view.setView(pad);
        }
        if (view.is(ViewState::Editing))
            m_turn = Slot::Code;
        else if (view.sketch() || view.measuringTool())
            m_turn = Slot::Graphs;
        else if (changes.testFlag(Changed::Step) && view.shows(Tool::Results) &&
                 !m_workspace.session.ceiling())
            m_turn = Slot::Tools;
        else if (changes.testFlag(Changed::Step))
            m_turn = m_workspace.session.target().atEnd() ? Slot::Stage : Slot::Code;
    });
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (QWidget* pane : std::as_const(m_panes))
        pane->setParent(this);
    m_draggedSizes = QSettings().value("dividers").toMap();
    addCommands();
    const auto takeStage = [this] {
        // A step's stage keeps its shape when the answer shows more of it.
        const Guide& guide = m_workspace.guide;
        m_stageAspect =
            stageAspect(m_workspace.session, guide.active() ? guide.step().view.closeUp : std::nullopt);
        arrange();
    };

    workspace.follow(Changed::Binding | Changed::Step, this, takeStage);
    workspace.follow(Changed::View, this, &PaneLayout::arrange);
    connect(m_controls, &ControlPane::rebuilt, this, &PaneLayout::arrange);
    connect(&workspace.theme, &Theme::changed, this, &PaneLayout::arrange);
    takeStage();
}

void PaneLayout::addCommands()
{
    Commands& commands = m_workspace.commands;
    ViewState& view = m_workspace.view;
    using enum Command;
    for (const Pane pane : allPanes()) {
        constexpr std::array shows{ShowStage, ShowControls, ShowGraphs, ShowCode};
        commands.onSwitch(
            shows[static_cast<std::size_t>(pane)], [&view, pane] { return view.shows(pane); },
            [&view, pane](bool on) { view.show(pane, on); });
    }
    for (const auto& alone : {std::pair(StageAlone, Pane::Stage), std::pair(GraphsAlone, Pane::Graphs),
                              std::pair(CodeAlone, Pane::Code)}) {
        const Pane pane = alone.second;
        commands.onSwitch(
            alone.first, [&view, pane] { return view.enlarged() == pane; },
            [&view, pane](bool on) { view.enlarge(on ? std::optional(pane) : std::nullopt); });
    }
}

int PaneLayout::columns() const
{
    const ViewState& view = m_workspace.view;
    return static_cast<int>(std::ranges::count_if(std::array{Pane::Stage, Pane::Graphs, Pane::Code},
                                                  [&view](Pane pane) { return view.shows(pane); }));
}

bool PaneLayout::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    m_knowsSize = m_knowsSize || event->type() == QEvent::Resize;
    // New controls know their height only once they have been laid out.
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return handled;
}

PaneNeeds PaneLayout::needs() const
{
    const ViewState& view = m_workspace.view;
    const Theme& theme = m_workspace.theme;
    const auto rows = static_cast<int>(rowsOf(m_workspace.session, view).size());
    const Guide& guide = m_workspace.guide;
    const auto& posed = guide.scene().question;
    PaneNeeds wanted{
        .room = size(),
        .gap = theme.barPx(7),
        .scale = theme.scale() / std::max(theme.zoom(), 1.0),
        .stageAspect = m_stageAspect,
        .isGame = m_workspace.session.draws(),
        .graphRows = rows,
        .graphsLead = view.measuringTool() ||
                      (guide.active() && posed && posed->question.kind == Question::Kind::Sketch),
        .shortTool = view.shows(Tool::Compare)
                         ? QSize(m_panes[static_cast<qsizetype>(Slot::Tools)]->minimumSizeHint().width(),
                                 theme.px(104))
                         : QSize(),
        .codeWidth = m_code->wantedWidth(),
        .codeHeight = m_code->wantedHeight(),
        .controls = m_controls->layout()->totalMinimumSize().expandedTo({theme.controlPx(330), 0}),
        .algebra = [this](int width) { return m_algebra->sizeFor(width); }};
    const auto add = [&wanted](Slot slot, bool isShown) {
        if (isShown)
            wanted.shown << slot;
    };
    add(Slot::Stage, view.shows(Pane::Stage) &&
                         (view.hasSomethingToStage() ||
                          !(view.shows(Pane::Code) || (view.hasDataAlone() && view.shows(Pane::Graphs)))));
    add(Slot::Controls, view.shows(Pane::Controls) && !m_controls->isEmpty());
    add(Slot::Graphs, view.shows(Pane::Graphs) && (view.hasSomethingToPlot() || !view.shows(Pane::Stage)));
    add(Slot::Tools, ToolPane::isWanted(view) && !view.enlarged());
    add(Slot::Code, view.shows(Pane::Code));
    add(Slot::Algebra, !m_algebra->isEmpty() && !view.enlarged());
    return wanted;
}

/// From the top down, since Qt restyles everything inside a widget whenever that gets a new parent.
QWidget* PaneLayout::build(const PanePlan& plan, QWidget* parent)
{
    if (plan.parts.empty())
        return m_panes[static_cast<qsizetype>(plan.slot)];
    auto* splitter = new QSplitter(plan.orientation, parent);
    splitter->setChildrenCollapsible(false);
    for (const PanePlan& part : plan.parts) {
        QWidget* widget = build(part, splitter);
        splitter->addWidget(widget);
        widget->show();
    }
    connect(splitter, &QSplitter::splitterMoved, this, [this, splitter, outline = outlineOf(plan)] {
        QVariantList sizes;
        std::ranges::copy(splitter->sizes(), std::back_inserter(sizes));
        m_draggedSizes[outline] = sizes;
        QSettings().setValue("dividers", m_draggedSizes);
    });
    return splitter;
}

void PaneLayout::resizeParts(QWidget* widget, const PanePlan& plan, QSize room)
{
    auto* splitter = qobject_cast<QSplitter*>(widget);
    if (!splitter)
        return;
    // Each of these setters asks for another layout, so none may be called again with nothing to change.
    if (const int handle = m_workspace.theme.barPx(7); splitter->handleWidth() != handle)
        splitter->setHandleWidth(handle);
    const bool isRow = plan.orientation == Qt::Horizontal;
    const int length =
        (isRow ? room.width() : room.height()) - (splitter->count() - 1) * splitter->handleWidth();
    QList<int> sizes;
    for (const PanePlan& part : plan.parts)
        sizes << part.size;
    if (const qsizetype flexible = sizes.indexOf(0); flexible >= 0)
        sizes[flexible] = std::max(length - std::accumulate(sizes.begin(), sizes.end(), 0), 1);
    if (const QVariantList dragged = m_draggedSizes.value(outlineOf(plan)).toList();
        dragged.size() == sizes.size())
        std::ranges::transform(dragged, sizes.begin(),
                               [](const QVariant& size) { return std::clamp(size.toInt(), 1, 100'000); });
    const double total = std::max(std::accumulate(sizes.begin(), sizes.end(), 0), 1);
    for (int& size : sizes)
        size = std::max(qRound(size / total * length), 1);
    // A pane's minimum may have refused these sizes already.
    if (splitter->sizes() != sizes &&
        splitter->property("tried").value<QList<int>>() != sizes + splitter->sizes()) {
        splitter->setSizes(sizes);
        splitter->setProperty("tried", QVariant::fromValue(sizes + splitter->sizes()));
    }
    for (int i = 0; i < splitter->count(); ++i)
        resizeParts(splitter->widget(i), plan.parts[i],
                    isRow ? QSize(sizes[i], room.height()) : QSize(room.width(), sizes[i]));
}

void PaneLayout::rebuild(const PanePlan& plan)
{
    const QPointer<QWidget> focused = window()->focusWidget();
    for (QWidget* pane : std::as_const(m_panes))
        pane->hide();
    QWidget* old = std::exchange(m_root, build(plan, this));
    if (old)
        layout()->removeWidget(old);
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_root, 1);
    if (old && !m_panes.contains(old)) {
        for (QWidget* pane : std::as_const(m_panes)) {
            if (old->isAncestorOf(pane))
                pane->setParent(this);
        }
        delete old;
    }
    m_root->show();
    layout()->activate();
    // Left to itself, Qt would hand a hidden pane's focus to some button, and the space bar with it.
    if (focused && parentWidget())
        (focused->isVisible() ? focused.data() : parentWidget())->setFocus();
}

PanePlan PaneLayout::planInTurns(PaneNeeds needs)
{
    const bool isSideways = width() > 560 && width() > height();
    const bool keepsStage =
        (isSideways || height() > 430) && needs.shown.size() > 1 && needs.shown.removeOne(Slot::Stage);
    const QSignalBlocker quiet(m_tabs);
    // A table that has just been asked for comes to the front.
    if (!m_turns.isEmpty() && !m_turns.contains(Slot::Tools) && needs.shown.contains(Slot::Tools) &&
        !m_workspace.guide.active())
        m_turn = Slot::Tools;
    if (std::exchange(m_turns, needs.shown) != needs.shown) {
        while (m_tabs->count() > 0)
            m_tabs->removeTab(0);
        for (const Slot slot : std::as_const(m_turns))
            m_tabs->addTab(m_panes[static_cast<qsizetype>(slot)]->accessibleName());
    }
    m_tabs->setCurrentIndex(std::max(static_cast<int>(m_turns.indexOf(m_turn)), 0));
    const PanePlan chosen{m_turns.value(m_tabs->currentIndex())};
    // The controls leave the stage all the height that they do not need, so that their effect can be seen.
    constexpr int lowestStage = 116;
    const int overControls = height() - needs.controls.height() - m_tabs->sizeHint().height() - needs.gap;
    if (chosen.slot == Slot::Controls && m_workspace.view.shows(Pane::Stage) && overControls >= lowestStage)
        return {.orientation = Qt::Vertical, .parts = {{.slot = Slot::Stage, .size = overControls}, chosen}};
    if (!keepsStage || (chosen.slot == Slot::Controls && !isSideways))
        return chosen;
    const int stage =
        isSideways ? width() * 2 / 5 : std::min(qRound(width() / m_stageAspect), height() * 2 / 5);
    return {.orientation = isSideways ? Qt::Horizontal : Qt::Vertical,
            .parts = {{.slot = Slot::Stage, .size = stage}, chosen}};
}

void PaneLayout::arrange()
{
    if (m_isArranging || !m_knowsSize)
        return;
    const QScopedValueRollback arranging(m_isArranging, true);
    const bool isPhone = m_workspace.theme.isPhone();
    const PanePlan plan = isPhone ? planInTurns(needs()) : planPanes(needs());
    m_tabs->setVisible(isPhone && m_turns.size() > 1);
    if (std::exchange(m_outline, outlineOf(plan)) != outlineOf(plan))
        rebuild(plan);
    resizeParts(m_root, plan, size() - QSize(0, m_tabs->isHidden() ? 0 : m_tabs->sizeHint().height()));
}

} // namespace framewise
