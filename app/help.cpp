#include "app/help.h"

#include "app/filecommands.h"
#include "core/platform/keyboard.h"
#include "widgets/browser/helpwindow.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace framewise {
namespace {

void addShortcuts(QTreeWidgetItem* group, const QMenu& menu)
{
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText);
        if (const QMenu* inner = action->menu())
            addShortcuts(group, *inner);
        else if (!keys.isEmpty())
            new QTreeWidgetItem(group, {action->iconText(), keys.join(QStringLiteral("   "))});
    }
}

void showShortcuts(const Workspace& workspace, QWidget* window)
{
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Keyboard shortcuts"));
    dialog->resize(std::min(workspace.theme.barPx(760), window->width()), window->height() * 9 / 10);
    auto* sheet = new QTreeWidget;
    sheet->setAccessibleName(dialog->windowTitle());
    sheet->setHeaderLabels({QObject::tr("Command"), QObject::tr("Keys")});
    sheet->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto addGroup = [&](const QString& title) {
        auto* group = new QTreeWidgetItem(sheet, {title});
        group->setFont(0, Theme::font(workspace.theme.barPx(14), QFont::Bold));
        return group;
    };
    using enum Command;
    for (const Command menu : {RunMenu, TeachMenu, ToolsMenu, EditMenu, ViewMenu, FileMenu, HelpMenu})
        addShortcuts(addGroup(workspace.commands[menu]->iconText()), *workspace.commands.menu(menu));
    QTreeWidgetItem* panes = addGroup(QObject::tr("In a pane, reached with Tab"));
    const QList<QStringList> rows{
        {QObject::tr("Stage: move the body"), QObject::tr("Ctrl and the arrows")},
        {QObject::tr("Stage: change its velocity"), QObject::tr("Ctrl, Shift and the arrows")},
        {QObject::tr("Stage: pick a drawn shape, or let it go"), QObject::tr("Enter, or Backspace")},
        {QObject::tr("Graphs: pan"), QObject::tr("Ctrl and the arrows")},
        {QObject::tr("Graphs: change the area's frames"), QObject::tr("Shift and the arrows")},
        {QObject::tr("Graphs: sketch, then watch it move"), QObject::tr("The arrows, then Enter")},
        {QObject::tr("Working and tables: ask why"),
         QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText)},
        {QObject::tr("Editor: suggest names, and take one"),
         QObject::tr("%1, then Tab")
             .arg(QKeySequence::fromString(platform::localShortcut(QStringLiteral("Ctrl+Space")))
                      .toString(QKeySequence::NativeText))},
        {QObject::tr("Editor: stop editing"),
         QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText)},
    };
    for (const QStringList& row : rows)
        new QTreeWidgetItem(panes, row);
    sheet->expandAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(sheet);
    layout->addWidget(buttons);
    dialog->open();
}

} // namespace

void addHelp(Workspace& workspace, FileCommands& files, QWidget* window)
{
    workspace.commands.on(Command::Reference, [&workspace, &files, window] {
        // It stays open beside the code.
        auto* help = window->findChild<HelpWindow*>();
        if (!help) {
            help = new HelpWindow(workspace, window);
            const auto play = [&](const QString& title, const QString& code) {
                files.openScript(title, code, [&workspace] { workspace.player.play(); });
            };
            QObject::connect(help, &HelpWindow::exampleChosen, &files, play, Qt::QueuedConnection);
        }
        help->show();
        help->activateWindow();
    });
    workspace.commands.on(Command::Shortcuts, [&workspace, window] { showShortcuts(workspace, window); });
    workspace.commands.on(Command::About, [window] {
        auto* box = new QMessageBox(
            QMessageBox::NoIcon, QObject::tr("About Framewise"),
            QObject::tr(
                "Framewise %1 shows how things move in 2D programs.\n\nIt is free "
                "software under the GNU GPL, version 3, and is built "
                "with Qt, Lua, QCustomPlot, QScintilla, toml++, FreeType, libzip, "
                "libsndfile or miniaudio, giflib, stb and the fonts Inter, DejaVu and Bitstream Vera.")
                .arg(QCoreApplication::applicationVersion()),
            QMessageBox::Ok, window);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    });
}

} // namespace framewise
