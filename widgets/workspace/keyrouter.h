#pragma once

#include "widgets/workspace/workspace.h"

class QKeyEvent;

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

    /// True if the program should get the key now.
    bool drivesProgram(const QKeyEvent& press, const QString& name) const;
    void pass(const QKeyEvent& event, const QString& name);

    Workspace& m_workspace;
    QWidget* m_window;
    /// By where they are on the keyboard, since Shift can change a key's name while it is down.
    QHash<qint64, QString> m_held;
};

} // namespace framewise
