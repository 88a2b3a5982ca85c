#include "widgets/tools/toolpane.h"

#include "widgets/tools/tables.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace framewise {
namespace {

/// In the order of the stack.
constexpr std::array stackedTools{Tool::Table, Tool::Variables, Tool::Output, Tool::Compare};

QByteArray commandFor(Tool tool)
{
    return "tools." + wordFor(tool).toLatin1();
}

int shownTool(const ViewState& view)
{
    const auto index = std::ranges::find_if(stackedTools, [&view](Tool tool) { return view.shows(tool); }) -
                       stackedTools.begin();
    return index < std::ssize(stackedTools) ? static_cast<int>(index) : -1;
}

} // namespace

bool ToolPane::isWanted(const ViewState& view)
{
    return shownTool(view) >= 0;
}

ToolPane::ToolPane(Workspace& workspace)
    : Card(tr("Tools"), workspace.theme), m_workspace(workspace), m_header(new QWidget),
      m_stack(new QStackedWidget)
{
    auto* trace = new TraceTable(workspace);
    m_stack->addWidget(trace);
    m_stack->addWidget(new VariableTable(workspace));
    m_stack->addWidget(new OutputTable(workspace));
    m_stack->addWidget(new DifferenceTable(workspace));
    addActions(*trace);

    Actions& actions = workspace.actions;
    m_choice = menuButton(tr("Which tool"), [&actions](QMenu& menu) {
        for (const Tool tool : stackedTools)
            menu.addAction(actions[commandFor(tool).constData()]);
    });
    m_copy = actionButton(actions["tools.copy-table"], tr("Copy"));
    m_part = actionButton(actions["compare.parting"], tr("Where they part"));
    QToolButton* close = iconButton(Glyph::Close, tr("Close the tool"), workspace.theme);
    connect(close, &QToolButton::clicked, this,
            [this] { m_workspace.view.show(stackedTools[m_stack->currentIndex()], false); });

    auto* header = new QHBoxLayout(m_header);
    header->setContentsMargins(0, 0, 0, 0);
    header->setSpacing(4);
    header->addWidget(m_choice);
    header->addStretch();
    header->addWidget(m_copy);
    header->addWidget(m_part);
    header->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(7, 7, 7, 5);
    layout->setSpacing(2);
    layout->addWidget(m_header);
    layout->addWidget(m_stack, 1);

    connect(&workspace.view, &ViewState::changed, this, &ToolPane::refresh);
    workspace.theme.follow(this, [this] { m_header->setFont(Theme::font(m_workspace.theme.barPx(14))); });
    refresh();
}

void ToolPane::addActions(TraceTable& trace)
{
    Actions& actions = m_workspace.actions;
    ViewState& view = m_workspace.view;
    const Session& session = m_workspace.session;
    QMenu* menu = actions.menu(Actions::Tools);
    const QStringList texts{tr("Trace table"), tr("Variables"), tr("Output"), tr("Differences")};
    const std::array keys{"Ctrl+T", "Ctrl+I", "Ctrl+J", "Ctrl+D"};
    for (std::size_t i = 0; i < stackedTools.size(); ++i) {
        const Tool tool = stackedTools[i];
        actions.addSwitch(
            commandFor(tool).constData(), menu, texts[static_cast<qsizetype>(i)], keys[i],
            [&view, tool] { return view.shows(tool); }, [&view, tool](bool on) { view.show(tool, on); });
    }
    actions.add("tools.copy-table", menu, tr("Copy the trace table"), nullptr, [&trace] { trace.copy(); });
    menu->addSeparator();

    QAction* pin = actions.addSwitch(
        "compare.pin", menu, tr("Pin this run, to compare with"), "Ctrl+K",
        [&session] { return session.pinned().has_value(); },
        [this](bool on) {
            m_workspace.stepper.setPinned(on);
            m_workspace.view.show(Tool::Compare, m_workspace.session.pinned().has_value());
        });
    actions.enableWhile(pin, [&session] { return session.pinned() || !session.codeProblem(); });
    actions.enableWhile(actions.add("compare.parting", menu, tr("Go to where the runs part"), "Ctrl+Shift+K",
                                    [this] { m_workspace.stepper.toParting(); }),
                        [&session] { return session.pinned().has_value(); });
}

void ToolPane::refresh()
{
    const int tool = std::max(shownTool(m_workspace.view), 0);
    m_stack->setCurrentIndex(tool);
    setMenuText(m_choice, m_workspace.actions[commandFor(stackedTools[tool]).constData()]->text());
    m_copy->setVisible(tool == 0);
    m_part->setVisible(tool == 3);
    m_header->setVisible(!m_workspace.view.is(ViewState::Presenting));
}

} // namespace framewise
