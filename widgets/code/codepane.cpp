#include "widgets/code/codepane.h"

#include "widgets/code/codesize.h"
#include "widgets/code/codeview.h"
#include "widgets/code/filetabs.h"

#include <QLineEdit>
#include <QShortcut>

namespace framewise {

CodePane::CodePane(Workspace& workspace)
    : Card(tr("Code"), workspace.theme), m_workspace(workspace), m_view(new CodeView(workspace)),
      m_sought(new QLineEdit), m_findBar(makeFindBar())
{
    addCommands();
    Commands& commands = workspace.commands;
    auto* editBar = new QWidget;
    auto* buttons = new QHBoxLayout(editBar);
    buttons->setContentsMargins(0, 0, 0, 0);
    buttons->addWidget(actionButton(commands[Command::Undo], tr("Undo")));
    buttons->addWidget(actionButton(commands[Command::Revert], tr("Back to the original")));
    buttons->addStretch();
    editBar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editBar->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 7, 6, 6);
    layout->setSpacing(5);
    layout->addWidget(m_findBar);
    layout->addWidget(new FileTabs(workspace, *m_view));
    layout->addWidget(m_view, 1);
    // At the foot, so that the code stays under the pointer when editing begins.
    layout->addWidget(editBar);

    workspace.follow(Changed::View, this, [this, editBar] {
        editBar->setVisible(m_workspace.view.is(ViewState::Editing) && !m_workspace.author.active());
    });
    workspace.theme.follow(this,
                           [this, editBar] { editBar->setFont(Theme::font(m_workspace.theme.barPx(14))); });
}

int CodePane::wantedWidth() const
{
    return wantedCodeWidth(m_workspace) + layout()->contentsMargins().left() +
           layout()->contentsMargins().right() + 2 * frameWidth();
}

int CodePane::wantedHeight() const
{
    const Guide& guide = m_workspace.guide;
    const auto& posed = guide.scene().question;
    const bool hasWorking =
        guide.active() && (!guide.scene().cursor.atEnd() || (posed && !posed->until.atEnd()));
    const int code = wantedCodeHeight(m_workspace);
    return code == 0 ? 0 : code + 16 + (hasWorking ? m_workspace.theme.controlPx(72) : 0);
}

void CodePane::addCommands()
{
    Commands& commands = m_workspace.commands;
    Edits& edits = m_workspace.edits;
    ViewState& view = m_workspace.view;
    commands.on(
        Command::Undo, [&edits, &view] { view.is(ViewState::Editing) ? edits.undoPastPlay() : edits.undo(); },
        [&edits] { return edits.canUndo(); });
    commands.on(Command::Redo, [&edits] { edits.redo(); }, [&edits] { return edits.canRedo(); });

    const auto allowed = [&edits] { return edits.allowed(); };
    commands.onSwitch(
        Command::EditCode, [&view] { return view.is(ViewState::Editing); },
        [&view](bool on) { view.set(ViewState::Editing, on); }, allowed);
    // These act on whichever text has the focus, as their keys do.
    for (const auto& [command, slot] :
         {std::pair(Command::Cut, "cut"), {Command::Copy, "copy"}, {Command::Paste, "paste"}}) {
        commands.on(command, [this, name = QByteArray(slot)] {
            QWidget* focused = window()->focusWidget();
            if (focused && focused->metaObject()->indexOfMethod(QByteArray(name + "()")) >= 0)
                QMetaObject::invokeMethod(focused, name);
        });
        commands[command]->setShortcutContext(Qt::WidgetShortcut);
    }
    commands.on(Command::Revert, [&edits] { edits.revert(); }, allowed);
    commands.on(Command::ClearInputs, [&edits] { edits.clearInputs(); }, allowed);
    commands.on(Command::Find, [this] {
        if (!m_workspace.view.shows(Pane::Code))
            m_workspace.view.show(Pane::Code, true);
        m_workspace.view.set(ViewState::AllCode, true);
        m_findBar->show();
        m_sought->setFocus();
        m_sought->selectAll();
    });
    commands.on(Command::FindNext, [this] { find(true, false); });
    commands.on(Command::FindPrevious, [this] { find(false, true); });

    commands.on(Command::Breakpoint,
                [this] { m_workspace.stepper.toggleBreakpoint({m_view->file(), m_view->activeLine()}); });
    commands.on(
        Command::Comment, [this] { m_view->toggleComments(); },
        [&view] { return view.is(ViewState::Editing); });
    commands.on(
        Command::FrameLoop, [this] { m_view->chooseLoopAt(m_view->activeLine()); },
        [this, allowed] { return allowed() && m_workspace.session.language() != Language::lua(); });
    m_workspace.follow(Changed::Opening, this, [this] {
        m_workspace.commands[Command::FrameLoop]->setVisible(m_workspace.session.language() !=
                                                             Language::lua());
    });
}

QWidget* CodePane::makeFindBar()
{
    auto* bar = new QWidget;
    m_sought->setAccessibleName(tr("Find in the code"));
    m_sought->setPlaceholderText(m_sought->accessibleName());
    connect(m_sought, &QLineEdit::textEdited, this, [this] { find(true, true); });
    connect(m_sought, &QLineEdit::returnPressed, this, [this] { find(true, false); });
    QToolButton* close = iconButton(Glyph::Close, tr("Close"), tr("Stop finding"), m_workspace.theme);
    connect(close, &QToolButton::clicked, this, &CodePane::closeFindBar);
    new QShortcut(Qt::Key_Escape, bar, this, &CodePane::closeFindBar, Qt::WidgetWithChildrenShortcut);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_sought);
    layout->addWidget(close);
    bar->hide();
    return bar;
}

void CodePane::find(bool forward, bool fromSelectionStart)
{
    int line = -1;
    int index = -1;
    int endLine = -1;
    int endIndex = -1;
    m_view->getSelection(&line, &index, &endLine, &endIndex);
    const bool found =
        m_view->findFirst(m_sought->text(), false, false, false, true, forward,
                          fromSelectionStart ? line : endLine, fromSelectionStart ? index : endIndex);
    if (!found && !m_sought->text().isEmpty())
        m_workspace.notices.send({tr("“%1” is not in the code.").arg(m_sought->text())});
}

void CodePane::closeFindBar()
{
    m_findBar->hide();
    if (m_workspace.view.is(ViewState::Editing))
        m_view->setFocus();
    else
        window()->setFocus();
}

} // namespace framewise
