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

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace framewise
