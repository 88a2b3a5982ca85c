#pragma once

#include <QAction>
#include <QMenu>

#include <array>
#include <functional>
#include <memory>

namespace framewise {

/// Every command of the window, under a stable id. Each feature adds its own; the menus, the buttons
/// and the shortcut sheet all come from here.
class Actions : public QObject
{
    Q_OBJECT
public:
    enum Menu : std::uint8_t { File, Edit, Run, View, Tools, Teach, Help, MenuCount };

    Actions();

    /// `keys` are separated by "; ". The first is shown in the menu.
    QAction* add(const char* id, QMenu* menu, const QString& text, const char* keys,
                 const std::function<void()>& run);
    /// A checkable one. Call `refresh` when what `isOn` returns may have changed.
    QAction* addSwitch(const char* id, QMenu* menu, const QString& text, const char* keys,
                       const std::function<bool()>& isOn, const std::function<void(bool)>& set);
    /// Makes an action available only while `isEnabled` holds.
    void enableWhile(QAction* action, const std::function<bool()>& isEnabled);
    void refresh();

    QMenu* menu(Menu which) const { return m_menus[which].get(); }
    QAction* operator[](const char* id) const;
    const QList<QAction*>& all() const { return m_all; }

private:
    std::array<std::unique_ptr<QMenu>, MenuCount> m_menus;
    QList<QAction*> m_all;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace framewise
