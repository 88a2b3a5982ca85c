#include "widgets/tools/toolpane.h"

#include "widgets/tools/differencetable.h"
#include "widgets/tools/outputtable.h"
#include "widgets/tools/resultsview.h"
#include "widgets/tools/tracetable.h"
#include "widgets/tools/variabletable.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace framewise {
namespace {

/// In the order of the stack.
constexpr std::array stackedTools{Tool::Table, Tool::Variables, Tool::Output, Tool::Compare, Tool::Results};

constexpr std::array stackedCommands{Command::TraceTable, Command::Variables, Command::Output,
                                     Command::Differences, Command::Results};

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
      m_stack(new QStackedWidget), m_results(new ResultsView(workspace))
{
    auto* trace = new TraceTable(workspace);
    m_stack->addWidget(trace);
    m_stack->addWidget(new VariableTable(workspace));
    m_stack->addWidget(new OutputTable(workspace));
    m_stack->addWidget(new DifferenceTable(workspace));
    m_stack->addWidget(m_results);
    addCommands();

    Commands& commands = workspace.commands;
    m_choice = menuButton(tr("Which tool"), [&commands](QMenu& menu) {
        for (const Command command : stackedCommands)
            menu.addAction(commands[command]);
    });
    m_copy = pushButton(tr("Copy"));
    m_copy->setObjectName("trace.copy");
    connect(m_copy, &QPushButton::clicked, trace, &TraceTable::copy);
    m_part = actionButton(commands[Command::Parting], tr("Where they part"));
    m_resultsMenu = menuButton(tr("Change or copy the results"), [this](QMenu& menu) {
        menu.addAction(tr("Choose what to vary and measure…"), m_results, &ResultsView::choose);
        menu.addAction(tr("Copy the table"), m_results, &ResultsView::copy)
            ->setEnabled(!m_results->table().reasons.isEmpty());
    });
    m_resultsMenu->setObjectName("results.menu");
    setMenuText(m_resultsMenu, tr("Options"));
    QToolButton* close = iconButton(Glyph::Close, tr("Close"), tr("Close the tool"), workspace.theme);
    connect(close, &QToolButton::clicked, this,
            [this] { m_workspace.view.show(stackedTools[m_stack->currentIndex()], false); });

    auto* header = new QHBoxLayout(m_header);
    header->setContentsMargins(0, 0, 0, 0);
    header->setSpacing(4);
    header->addWidget(m_choice);
    header->addStretch();
    header->addWidget(m_copy);
    header->addWidget(m_part);
    header->addWidget(m_resultsMenu);
    header->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(7, 7, 7, 5);
    layout->setSpacing(2);
    layout->addWidget(m_header);
    layout->addWidget(m_stack, 1);

    workspace.follow(Changed::View | Changed::Ceiling, this, &ToolPane::refresh);
    workspace.follow(Changed::Opening, this, [this] { m_hasOpenedOutput = false; });
    workspace.follow(Changed::Moment, this, &ToolPane::openOutputOnce);
    workspace.theme.follow(this, [this] { m_header->setFont(Theme::font(m_workspace.theme.barPx(14))); });
    refresh();
}

void ToolPane::addCommands()
{
    Commands& commands = m_workspace.commands;
    const Session& session = m_workspace.session;
    for (std::size_t i = 0; i < stackedTools.size(); ++i)
        m_workspace.switchesTool(stackedCommands[i], stackedTools[i]);
    connect(commands[Command::Results], &QAction::triggered, this, [this] {
        if (m_workspace.view.shows(Tool::Results) && !m_workspace.view.view().results)
            m_results->choose();
    });
    const auto isPinned = [&session] { return session.pinned().has_value(); };
    const auto setPinned = [this, isPinned](bool on) {
        m_workspace.stepper.setPinned(on);
        m_workspace.view.forgetPinnedName();
        m_workspace.view.show(Tool::Compare, isPinned());
    };
    commands.onSwitch(Command::Pin, isPinned, setPinned,
                      [&session] { return session.pinned() || !session.codeProblem(); });
    commands.on(Command::Parting, [this] { m_workspace.stepper.toParting(); }, isPinned);
}

void ToolPane::openOutputOnce()
{
    const Session& session = m_workspace.session;
    const std::vector<OutputLine>& output = session.journal().output;
    if (m_hasOpenedOutput || output.empty() ||
        output.front().frame > std::max(session.moment().cursor.frame, session.horizon()) ||
        m_workspace.guide.active())
        return;
    m_hasOpenedOutput = true;
    if (!isWanted(m_workspace.view) && !m_workspace.view.enlarged())
        m_workspace.view.show(Tool::Output, true);
}

void ToolPane::refresh()
{
    const int tool = std::max(shownTool(m_workspace.view), 0);
    m_stack->setCurrentIndex(tool);
    setMenuText(m_choice, m_workspace.commands[stackedCommands[tool]]->text());
    m_copy->setVisible(tool == 0);
    m_part->setVisible(tool == 3);
    m_resultsMenu->setVisible(tool == 4);
    m_header->setVisible(!m_workspace.view.is(ViewState::Presenting) && !m_workspace.session.ceiling());
}

} // namespace framewise
