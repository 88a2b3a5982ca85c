#include "app/panelayout.h"

#include "widgets/code/codepane.h"
#include "widgets/controls/controlpane.h"
#include "widgets/graphs/graphpane.h"
#include "widgets/stage/stageview.h"
#include "widgets/tools/toolpane.h"

#include <QBoxLayout>
#include <QPointer>
#include <QSplitter>

namespace framewise {
namespace {

QWidget* makeStagePane(Workspace& workspace)
{
    auto* card = new Card(PaneLayout::tr("Stage"), workspace.theme);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(5, 5, 5, 5);
    layout->addWidget(new StageView(workspace));
    return card;
}

} // namespace

PaneLayout::PaneLayout(Workspace& workspace)
    : m_workspace(workspace), m_stage(makeStagePane(workspace)), m_code(new CodePane(workspace)),
      m_controls(new ControlPane(workspace)), m_graphs(new GraphPane(workspace)),
      m_tools(new ToolPane(workspace))
{
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    addCommands();
    connect(&workspace.view, &ViewState::changed, this, &PaneLayout::arrange);
    connect(&workspace.session, &Session::rebound, this, &PaneLayout::arrange);
    connect(m_controls, &ControlPane::rebuilt, this, &PaneLayout::arrange);
    arrange();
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

void PaneLayout::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

QWidget* PaneLayout::split(Qt::Orientation orientation, Parts parts)
{
    parts.removeIf([](const auto& part) { return !part.first; });
    if (parts.size() < 2)
        return parts.isEmpty() ? nullptr : parts.first().first;
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(m_workspace.theme.barPx(7));
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        widget->show();
        sizes << share * 1000;
    }
    const QList<int> key = sizes + QList<int>{orientation};
    splitter->setSizes(m_draggedSizes.value(key, sizes));
    connect(splitter, &QSplitter::splitterMoved, this, [this, splitter, key] {
        QList<int>& dragged = m_draggedSizes[key] = splitter->sizes();
        for (int& size : dragged)
            size *= 100; // Shares: QSplitter hands out only what is too large in proportion.
    });
    return splitter;
}

QWidget* PaneLayout::withControls(QWidget* above, bool controls) const
{
    if (!controls)
        return above;
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(m_workspace.theme.barPx(7));
    for (QWidget* widget : {above, static_cast<QWidget*>(m_controls)}) {
        if (widget) {
            layout->addWidget(widget, widget == above ? 1 : 0);
            widget->show();
        }
    }
    return column;
}

QWidget* PaneLayout::arrangeGame(QWidget* stage, QWidget* graphs, QWidget* code, QWidget* tools,
                                 bool controls)
{
    // The graphs and the tables open below, so that the code stays where it is.
    QWidget* below = split(Qt::Horizontal, {{graphs, 56}, {tools, 44}});
    const bool isCrowded = graphs && controls && code;
    return split(Qt::Horizontal,
                 {{withControls(split(Qt::Vertical, {{stage, graphs ? 49 : 66}, {below, graphs ? 51 : 34}}),
                                controls && !isCrowded),
                   54},
                  {withControls(code, isCrowded), 46}});
}

void PaneLayout::arrange()
{
    const ViewState& view = m_workspace.view;
    const auto ifShown = [&view](Pane pane, QWidget* widget) { return view.shows(pane) ? widget : nullptr; };
    QWidget* stage = ifShown(Pane::Stage, m_stage);
    const bool isGame = m_workspace.session.draws() && stage;
    QWidget* graphs = view.hasSomethingToPlot() || !stage ? ifShown(Pane::Graphs, m_graphs) : nullptr;
    QWidget* code = ifShown(Pane::Code, m_code);
    QWidget* tools = ToolPane::isWanted(view) && !view.enlarged() ? m_tools : nullptr;
    const bool controls = ifShown(Pane::Controls, m_controls) && !m_controls->isEmpty();
    // Three columns on a 4:3 projector would each be too narrow.
    const bool stacked = columns() == 3 && window()->width() < 1.5 * window()->height() &&
                         window()->width() < 1200 * m_workspace.theme.scale();
    const QList<bool> wanted{stage != nullptr, graphs != nullptr,
                             code != nullptr,  tools != nullptr,
                             controls,         isGame,
                             stacked,          view.axes().size() > 1 && stacked};
    if (std::exchange(m_arranged, wanted) == wanted)
        return;

    const QPointer<QWidget> focused = window()->focusWidget();
    const QList<QWidget*> panes{m_stage, m_code, m_controls, m_graphs, m_tools};
    for (QWidget* pane : panes) {
        pane->setParent(this);
        pane->hide();
    }
    if (!panes.contains(m_root))
        delete m_root;
    if (isGame) {
        m_root = arrangeGame(stage, graphs, code, tools, controls);
    } else if (stacked) {
        QWidget* top = split(Qt::Horizontal, {{stage, 55}, {tools, 45}});
        m_root = split(
            Qt::Horizontal,
            {{split(Qt::Vertical, {{top, wanted.last() ? 43 : 52}, {graphs, wanted.last() ? 57 : 48}}), 57},
             {withControls(code, controls), 43}});
    } else if (!stage && !graphs) {
        m_root = split(Qt::Horizontal, {{withControls(tools, controls), 40}, {code, 60}});
    } else if (columns() == 1 && tools) {
        m_root = split(Qt::Horizontal, {{withControls(stage ? stage : graphs, controls), 58}, {tools, 42}});
    } else {
        QWidget* first = stage ? split(Qt::Vertical, {{stage, 60}, {graphs ? nullptr : tools, 40}}) : nullptr;
        QWidget* second = graphs ? split(Qt::Vertical, {{graphs, 62}, {tools, 38}}) : nullptr;
        const int codeShare = columns() == 3 ? 35 : 46;
        m_root = split(Qt::Horizontal, {{withControls(first, controls && stage), 35},
                                        {withControls(second, controls && !stage), columns() == 3 ? 30 : 35},
                                        {code, codeShare}});
    }
    if (m_root) {
        layout()->addWidget(m_root);
        m_root->show();
    }
    // Left to itself, Qt would hand a hidden pane's focus to some button, and the space bar with it.
    if (focused)
        (focused->isVisible() ? focused.data() : parentWidget())->setFocus();
}

} // namespace framewise
