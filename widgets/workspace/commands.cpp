#include "widgets/workspace/commands.h"

#include "core/platform/keyboard.h"

#include <QActionGroup>
#include <QMetaEnum>

namespace framewise {
namespace {

QList<QKeySequence> shortcutsOf(const MenuEntry& entry)
{
    QStringList all = QString::fromLatin1(entry.keys).split(QStringLiteral("; "), Qt::SkipEmptyParts);
    for (const QKeySequence& standard : QKeySequence::keyBindings(entry.standardKey).mid(0, 1))
        all.prepend(standard.toString());
    QList<QKeySequence> shortcuts;
    for (const QString& keys : std::as_const(all)) {
        if (const QKeySequence own(platform::localShortcut(keys), QKeySequence::PortableText);
            !shortcuts.contains(own))
            shortcuts << own;
    }
    return shortcuts;
}

} // namespace

Commands::Commands(const std::vector<MenuEntry>& menus, Transactor& transactor) : m_transactor(transactor)
{
    fill(*m_bar, menus);
}

void Commands::fill(QMenu& menu, const std::vector<MenuEntry>& entries)
{
    for (const MenuEntry& entry : entries) {
        QAction*& action = m_actions[entry.command];
        if (entry.command == Command::Separator) {
            menu.addSeparator();
        } else if (const auto& inner = entry.entries) {
            auto* made = new QMenu(entry.text, m_bar.get());
            action = menu.addMenu(made);
            fill(*made, *inner);
        } else {
            m_all << (action = menu.addAction(entry.text));
            action->setObjectName(QMetaEnum::fromType<Command>().valueToKey(static_cast<int>(entry.command)));
            action->setShortcuts(shortcutsOf(entry));
            if (entry.isOccasional) {
                // A hidden action is also disabled, so it is hidden only while its menu is open.
                connect(&menu, &QMenu::aboutToShow, this,
                        [action] { action->setVisible(action->isEnabled()); });
                connect(&menu, &QMenu::aboutToHide, this, [action] { action->setVisible(true); });
            }
        }
    }
}

void Commands::keepFresh(const std::function<void()>& refresher)
{
    m_refreshers.push_back(refresher);
    refresher();
}

void Commands::on(Command command, const std::function<void()>& run, const Test& isEnabled)
{
    QAction* action = (*this)[command];
    connect(action, &QAction::triggered, this, [this, run] {
        {
            const Transaction transaction(m_transactor);
            run();
        }
        refresh();
    });
    if (isEnabled)
        keepFresh([action, isEnabled] { action->setEnabled(isEnabled()); });
}

void Commands::onSwitch(Command command, const Test& isOn, const std::function<void(bool)>& set,
                        const Test& isEnabled)
{
    on(command, [isOn, set] { set(!isOn()); }, isEnabled);
    (*this)[command]->setCheckable(true);
    keepFresh([action = (*this)[command], isOn] { action->setChecked(isOn()); });
}

void Commands::addChoices(Command command, const QStringList& texts, const std::function<int()>& current,
                          const std::function<void(int)>& choose)
{
    auto* group = new QActionGroup(this);
    for (int index = 0; index < texts.size(); ++index) {
        QAction* action = group->addAction(menu(command)->addAction(texts[index]));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [choose, index] { choose(index); });
        keepFresh([action, current, index] { action->setChecked(current() == index); });
    }
}

void Commands::onOpening(Command command, const std::function<void(QMenu&)>& fill, const Test& isEnabled)
{
    connect(menu(command), &QMenu::aboutToShow, this, [opening = menu(command), fill] {
        opening->clear();
        fill(*opening);
    });
    if (isEnabled)
        keepFresh([action = (*this)[command], isEnabled] { action->setEnabled(isEnabled()); });
}

void Commands::refresh()
{
    for (const auto& refresher : m_refreshers)
        refresher();
}

} // namespace framewise
