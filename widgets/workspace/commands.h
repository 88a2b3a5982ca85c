#pragma once

#include "core/session/transaction.h"
#include "widgets/workspace/command.h"

#include <QMenu>

#include <functional>
#include <memory>

namespace framewise {

/// A line of the table of menus.
struct MenuEntry {
    Command command = Command::Separator;
    QString text;
    /// The shortcuts, separated by "; ". The first is shown in the menu.
    const char* keys = "";
    /// The system's key for this comes before those.
    QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey;
    /// Only a menu has entries of its own.
    std::optional<std::vector<MenuEntry>> entries;
    /// Whether the menu leaves it out, rather than greys it, while it can do nothing.
    bool isOccasional = false;
};

/// An action for each command. The panes say what each does; menus, buttons and the shortcut sheet all come
/// from here.
class Commands : public QObject
{
    Q_OBJECT
public:
    using Test = std::function<bool()>;

    Commands(const std::vector<MenuEntry>& menus, Transactor& transactor);

    QAction* operator[](Command command) const { return m_actions.value(command); }
    QMenu* menu(Command command) const { return (*this)[command]->menu(); }
    QList<QAction*> menuBar() const { return m_bar->actions(); }
    /// The actions of all commands, leaving out the menus.
    const QList<QAction*>& all() const { return m_all; }

    /// `run` is one transaction. With `isEnabled`, it is available only while that holds.
    void on(Command command, const std::function<void()>& run, const Test& isEnabled = {});
    void onSwitch(Command command, const Test& isOn, const std::function<void(bool)>& set,
                  const Test& isEnabled = {});
    /// Adds entries to a menu, of which the one at index `current` is ticked.
    void addChoices(Command command, const QStringList& texts, const std::function<int()>& current,
                    const std::function<void(int)>& choose);
    /// For a menu whose entries are made each time that it opens.
    void onOpening(Command command, const std::function<void(QMenu&)>& fill, const Test& isEnabled = {});
    /// Call this when what is ticked or enabled may have changed.
    void refresh();

private:
    void fill(QMenu& menu, const std::vector<MenuEntry>& entries);
    void keepFresh(const std::function<void()>& refresher);

    Transactor& m_transactor;
    std::unique_ptr<QMenu> m_bar = std::make_unique<QMenu>();
    QMap<Command, QAction*> m_actions;
    QList<QAction*> m_all;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace framewise
