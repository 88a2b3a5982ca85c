#include "widgets/code/codepane.h"

#include "widgets/code/codeview.h"
#include "widgets/code/workingpanel.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>

namespace framewise {

CodePane::CodePane(Workspace& workspace)
    : Card(tr("Code"), workspace.theme), m_workspace(workspace), m_view(new CodeView(workspace)),
      m_sought(new QLineEdit), m_findBar(makeFindBar())
{
    addActions();
    Actions& actions = workspace.actions;
    auto* editBar = new QWidget;
    auto* buttons = new QHBoxLayout(editBar);
    buttons->setContentsMargins(0, 0, 0, 0);
    buttons->addWidget(actionButton(actions["edit.undo"], tr("Undo")));
    buttons->addWidget(actionButton(actions["edit.revert"], tr("Back to the original")));
    buttons->addStretch();
    editBar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editBar->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 7, 6, 6);
    layout->setSpacing(5);
    layout->addWidget(editBar);
    layout->addWidget(m_findBar);
    layout->addWidget(m_view, 1);
    layout->addWidget(new WorkingPanel(workspace));

    connect(&workspace.view, &ViewState::changed, this,
            [this, editBar] { editBar->setVisible(m_workspace.view.is(ViewState::Editing)); });
    connect(&workspace.session, &Session::ceilingChanged, this, [this] {
        if (!m_workspace.edits.allowed())
            m_workspace.view.set(ViewState::Editing, false);
    });
    workspace.theme.follow(this,
                           [this, editBar] { editBar->setFont(Theme::font(m_workspace.theme.barPx(14))); });
}

void CodePane::addActions()
{
    Actions& actions = m_workspace.actions;
    Edits& edits = m_workspace.edits;
    ViewState& view = m_workspace.view;
    QMenu* menu = actions.menu(Actions::Edit);
    actions.enableWhile(actions.add("edit.undo", menu, tr("Undo"), "Ctrl+Z", [&edits] { edits.undo(); }),
                        [&edits] { return edits.canUndo(); });
    actions.enableWhile(
        actions.add("edit.redo", menu, tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", [&edits] { edits.redo(); }),
        [&edits] { return edits.canRedo(); });
    connect(m_view, &CodeView::textChanged, &actions, &Actions::refresh);
    menu->addSeparator();
    QAction* edit = actions.addSwitch(
        "edit.code", menu, tr("Edit the code"), "Ctrl+E", [&view] { return view.is(ViewState::Editing); },
        [&view](bool on) {
            if (on && !view.shows(Pane::Code))
                view.show(Pane::Code, true);
            view.set(ViewState::Editing, on);
        });
    QAction* revert = actions.add("edit.revert", menu, tr("Back to the original code"), nullptr,
                                  [&edits] { edits.revert(); });
    QAction* clear = actions.add("edit.clear-inputs", menu, tr("Forget all inputs"), nullptr,
                                 [&edits] { edits.clearInputs(); });
    for (QAction* action : {edit, revert, clear})
        actions.enableWhile(action, [&edits] { return edits.allowed(); });
    menu->addSeparator();
    actions.add("edit.find", menu, tr("Find…"), "Ctrl+F", [this] {
        if (!m_workspace.view.shows(Pane::Code))
            m_workspace.view.show(Pane::Code, true);
        m_findBar->show();
        m_sought->setFocus();
        m_sought->selectAll();
    });
    actions.add("edit.find-next", menu, tr("Find the next"), "F3", [this] { find(true, false); });
    actions.add("edit.find-previous", menu, tr("Find the previous"), "Shift+F3",
                [this] { find(false, true); });
    menu->addSeparator();
    actions.add("run.breakpoint", menu, tr("Set or clear a breakpoint"), "Ctrl+B",
                [this] { m_workspace.stepper.toggleBreakpoint(m_view->activeLine()); });
}

QWidget* CodePane::makeFindBar()
{
    auto* bar = new QWidget;
    m_sought->setAccessibleName(tr("Find in the code"));
    m_sought->setPlaceholderText(m_sought->accessibleName());
    connect(m_sought, &QLineEdit::textEdited, this, [this] { find(true, true); });
    connect(m_sought, &QLineEdit::returnPressed, this, [this] { find(true, false); });
    QToolButton* close = iconButton(Glyph::Close, tr("Stop finding"), m_workspace.theme);
    connect(close, &QToolButton::clicked, this, &CodePane::closeFindBar);
    connect(new QShortcut(Qt::Key_Escape, bar, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
            &QShortcut::activated, this, &CodePane::closeFindBar);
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
