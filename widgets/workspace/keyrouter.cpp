#include "widgets/workspace/keyrouter.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QMainWindow>
#include <QRegularExpression>
#include <QTabBar>

namespace framewise {
namespace {

bool isArrowKey(int key)
{
    return key >= Qt::Key_Left && key <= Qt::Key_Down;
}

/// The keys that reach the window's commands even from a text field.
bool isAlwaysCommand(int key, Qt::KeyboardModifiers modifiers)
{
    const QList<int> forText{Qt::Key_A,         Qt::Key_C,      Qt::Key_V,    Qt::Key_X,   Qt::Key_Space,
                             Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Home, Qt::Key_End, Qt::Key_Insert};
    modifiers &= ~(Qt::ShiftModifier | Qt::KeypadModifier);
    if (modifiers == Qt::ControlModifier)
        return !isArrowKey(key) && !forText.contains(key);
    if (modifiers == Qt::AltModifier)
        return isArrowKey(key) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    return key == Qt::Key_PageUp || key == Qt::Key_PageDown || (key >= Qt::Key_F1 && key <= Qt::Key_F12);
}

} // namespace

KeyRouter::KeyRouter(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    qApp->installEventFilter(this);
    // A game's keys must not be typed into its code.
    workspace.follow(Changed::Playing, this, [this] {
        const auto* main = qobject_cast<QMainWindow*>(m_window);
        if (main && m_workspace.player.playing() && m_workspace.session.framework().hasEvents)
            main->centralWidget()->setFocus();
    });
}

InputEvent KeyRouter::programKeyFor(const QKeyEvent& event) const
{
    InputEvent key = m_names.pressFor(event);
    if (m_workspace.session.framework().hasEvents)
        return key;
    // A script has no text input, so its `key("+")` means whichever key types that.
    return pressOf(m_workspace.gamepad.wants(key.text) ? key.text : key.key);
}

bool KeyRouter::drivesProgram(const QKeyEvent& press, const InputEvent& key) const
{
    const Gamepad& gamepad = m_workspace.gamepad;
    const Session& session = m_workspace.session;
    Qt::KeyboardModifiers modifiers = press.modifiers() & ~Qt::KeypadModifier;
    // While a game is paused, the arrows step through it.
    if (isArrowKey(press.key()) && !session.framework().hasEvents)
        return !modifiers && std::ranges::any_of(arrowKeys(), [&gamepad](const QString& arrow) {
            return gamepad.wants(arrow);
        });
    modifiers &= ~(Qt::ShiftModifier | Qt::GroupSwitchModifier);
    // That is how Windows reports a character that is typed with AltGr.
    if (modifiers == (Qt::ControlModifier | Qt::AltModifier) && !key.text.isEmpty())
        modifiers = {};
    for (const auto& [modifier, word] :
         {std::pair(Qt::ControlModifier, u"ctrl"), std::pair(Qt::AltModifier, u"alt")}) {
        if (press.key() != Qt::Key_Return && !gamepad.keysInUse().filter(word).isEmpty())
            modifiers.setFlag(modifier, false);
    }
    // A key such as the one for the volume has no name, no place and no text.
    const bool isKnown = key.key != u"unknown" || !key.scancode.isEmpty() || !key.text.isEmpty();
    return !modifiers && session.playing() && isKnown && gamepad.wants(key.key);
}

void KeyRouter::pass(const QKeyEvent& event, const InputEvent& key)
{
    if (event.isAutoRepeat())
        return;
    QString place = placeOf(event);
    if (place.isEmpty())
        place = event.nativeScanCode() != 0 ? u'#' + QString::number(event.nativeScanCode()) : key.key;
    if (event.type() == QEvent::KeyRelease && m_held.contains(place))
        m_workspace.gamepad.release(m_held.take(place));
    else if (event.type() == QEvent::KeyPress && m_workspace.gamepad.wants(key.key))
        m_workspace.gamepad.press(m_held[place] = key);
    // Only the key bar shows that a tapped key is waiting for the next frame.
    if (event.type() == QEvent::KeyRelease && !m_workspace.session.playing() &&
        !m_workspace.view.shows(Pane::Controls))
        m_workspace.gamepad.forgetTaps();
}

bool KeyRouter::widgetNeeds(QWidget& widget, int key) const
{
    const bool isArrow = isArrowKey(key);
    if (!widget.hasFocus())
        return false;
    if (widget.testAttribute(Qt::WA_InputMethodEnabled) && !qobject_cast<QAbstractItemView*>(&widget))
        return true;
    if (qobject_cast<QAbstractButton*>(&widget))
        return key == Qt::Key_Space;
    if (qobject_cast<QComboBox*>(&widget) || qobject_cast<QTabBar*>(&widget))
        return isArrow || key == Qt::Key_Space;
    const auto& sketch = m_workspace.view.sketch();
    const bool sketches = sketch && sketch->editable && widget.inherits("QCustomPlot");
    return (isArrow || key == Qt::Key_Home || key == Qt::Key_End) &&
           (sketches || qobject_cast<QAbstractSlider*>(&widget) || qobject_cast<QAbstractItemView*>(&widget));
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && watched == m_window) {
        m_workspace.gamepad.releaseKeys();
        // The user may come back with another layout, and without the keys that are down now.
        m_names = {};
    }
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != m_window)
        return false;

    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool plain = (press.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const InputEvent key = programKeyFor(press);
    m_names.note(press);
    QWidget* focused = m_window->focusWidget();
    const bool needed = plain && focused && widgetNeeds(*focused, press.key());
    const bool isTyping = focused && widgetNeeds(*focused, Qt::Key_A);
    const bool drivesScript = !needed && !isTyping && drivesProgram(press, key);
    if (type == QEvent::KeyRelease || (type == QEvent::KeyPress && drivesScript))
        pass(press, key);
    if (drivesScript) {
        event->accept(); // That keeps the key from the commands.
        return true;
    }
    // The answer's box has no focus until it is typed into, so that the arrows and the clicker keep working.
    const bool startsAnswer = !press.text().trimmed().isEmpty() && press.text().front().isPrint() &&
                              !(press.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (type == QEvent::KeyPress && startsAnswer && !isTyping) {
        for (QWidget* box :
             m_window->findChildren<QWidget*>(QRegularExpression(QStringLiteral(R"(^answer\.(0|text)$)")))) {
            if (!box->isVisible() || box == widget || !box->testAttribute(Qt::WA_InputMethodEnabled))
                continue;
            box->setFocus(Qt::ShortcutFocusReason);
            return QCoreApplication::sendEvent(box, event);
        }
    }
    if (press.key() == Qt::Key_Escape && type != QEvent::KeyRelease &&
        m_workspace.session.framework().hasEvents)
        m_workspace.player.pause();
    // In other layouts, a clicker's blank button gives some character that is no shortcut.
    if (type == QEvent::KeyPress && plain && !needed && m_workspace.view.is(ViewState::Presenting) &&
        placeOf(press) == u".") {
        m_workspace.commands[Command::Blank]->trigger();
        return true;
    }
    if (type == QEvent::ShortcutOverride) {
        // Accepting this event keeps the key from the commands; dropping it keeps it from the widget.
        // In a walkthrough, the page keys are a clicker's. Elsewhere they turn the pages of the code that is
        // being typed.
        const bool turnsPage = isTyping && m_workspace.view.is(ViewState::Editing) &&
                               !m_workspace.guide.active() &&
                               (press.key() == Qt::Key_PageUp || press.key() == Qt::Key_PageDown);
        const bool isCommand = !turnsPage && isAlwaysCommand(press.key(), press.modifiers());
        const bool isEscape = press.key() == Qt::Key_Escape;
        // A command such as Save must see a number that has been typed, as if Enter had followed it.
        if (auto* box = qobject_cast<QAbstractSpinBox*>(focused);
            box && isCommand && press.key() != Qt::Key_Control && press.key() != Qt::Key_Shift)
            box->interpretText();
        event->setAccepted(!isCommand && !isEscape && needed);
        return isCommand || event->isAccepted();
    }
    return false;
}

} // namespace framewise
