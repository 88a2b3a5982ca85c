#pragma once

#include "widgets/workspace/keynames.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// Decides who gets a key in a window: the lesson's script, the widget with the focus, or a command.
class KeyRouter : public QObject
{
public:
    KeyRouter(Workspace& workspace, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// True if the widget is worked with this plain key, as a slider is with the arrows.
    bool widgetNeeds(QWidget& widget, int key) const;

    InputEvent programKeyFor(const QKeyEvent& event) const;
    /// True if the program should get the key now.
    bool drivesProgram(const QKeyEvent& press, const InputEvent& key) const;
    void pass(const QKeyEvent& event, const InputEvent& key);

    Workspace& m_workspace;
    QWidget* m_window;
    KeyNames m_names;
    /// By where they are on the keyboard, since Shift can change what Qt calls a key while it is down.
    QHash<QString, InputEvent> m_held;
};

} // namespace framewise
