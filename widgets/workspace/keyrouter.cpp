#include "widgets/workspace/keyrouter.h"

#include "core/platform/keyboard.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QKeyEvent>

namespace framewise {
namespace {

/// The script's name for an arrow key; empty for any other.
QString arrowName(int key)
{
    const QList<int> arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    return keyNames().value(arrows.indexOf(key));
}

/// The keys that reach the window's commands even from a text field.
bool isAlwaysCommand(int key, Qt::KeyboardModifiers modifiers)
{
    const QList<int> forText{Qt::Key_A,         Qt::Key_C,      Qt::Key_V,    Qt::Key_X,   Qt::Key_Space,
                             Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Home, Qt::Key_End, Qt::Key_Insert};
    modifiers &= ~(Qt::ShiftModifier | Qt::KeypadModifier);
    const bool isArrow = !arrowName(key).isEmpty();
    if (modifiers == Qt::ControlModifier)
        return !isArrow && !forText.contains(key);
    if (modifiers == Qt::AltModifier)
        return isArrow || (key >= Qt::Key_0 && key <= Qt::Key_9);
    return key == Qt::Key_PageUp || key == Qt::Key_PageDown || (key >= Qt::Key_F1 && key <= Qt::Key_F12);
}

} // namespace

KeyRouter::KeyRouter(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    qApp->installEventFilter(this);
}

bool KeyRouter::widgetNeeds(QWidget& widget, int key) const
{
    const bool isArrow = !arrowName(key).isEmpty();
    if (!widget.hasFocus())
        return false;
    if (widget.testAttribute(Qt::WA_InputMethodEnabled) && !qobject_cast<QAbstractItemView*>(&widget))
        return true;
    if (qobject_cast<QAbstractButton*>(&widget))
        return key == Qt::Key_Space;
    const auto& sketch = m_workspace.view.sketch();
    const bool sketches = sketch && sketch->editable && widget.inherits("QCustomPlot");
    return (isArrow || key == Qt::Key_Home) &&
           (sketches || qobject_cast<QAbstractSlider*>(&widget) || qobject_cast<QAbstractItemView*>(&widget));
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && watched == m_window)
        m_workspace.stepper.releaseKeys();
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != m_window)
        return false;

    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool plain = (press.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const QString arrow = arrowName(press.key());
    QWidget* focused = m_window->focusWidget();
    const bool needed = plain && focused && widgetNeeds(*focused, press.key());
    const bool drivesScript =
        plain && !needed && !arrow.isEmpty() && !m_workspace.stepper.keysInUse().isEmpty();
    // In other layouts, a clicker's blank button gives some character that is no shortcut.
    if (type == QEvent::KeyPress && plain && !needed && m_workspace.view.is(ViewState::Presenting) &&
        platform::isFullStopKey(press.nativeScanCode(), press.nativeVirtualKey())) {
        m_workspace.commands[Command::Blank]->trigger();
        return true;
    }
    if (type == QEvent::ShortcutOverride) {
        // Accepting this event keeps the key from the commands; dropping it keeps it from the widget.
        const bool isCommand = isAlwaysCommand(press.key(), press.modifiers());
        const bool isEscape = press.key() == Qt::Key_Escape;
        event->setAccepted(!isCommand && !isEscape && (needed || drivesScript));
        return isCommand || event->isAccepted();
    }
    if (type == QEvent::KeyRelease && !arrow.isEmpty() && !press.isAutoRepeat())
        m_workspace.stepper.setKeyDown(arrow, false);
    else if (drivesScript && !press.isAutoRepeat() && m_workspace.stepper.keysInUse().contains(arrow))
        m_workspace.stepper.setKeyDown(arrow, true);
    return drivesScript;
}

} // namespace framewise
