#include "app/webinput.h"

#include "core/platform/browser.h"

#include <QApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QTextEdit>
#include <QWindow>
#include <Qsci/qsciscintilla.h>

namespace framewise {

namespace {

template <typename TextView>
void unselect(TextView* view)
{
    if (!view)
        return;
    QTextCursor cursor = view->textCursor();
    cursor.clearSelection();
    view->setTextCursor(cursor);
}

/// Qt's dragging of selected text would block for ever, so a press ends the selection before it can start a
/// drag.
void preventDrag(QWidget& pressed, const QMouseEvent& press)
{
    // With Shift, a press extends the selection.
    if (press.button() != Qt::LeftButton || press.modifiers().testFlag(Qt::ShiftModifier))
        return;
    if (const auto* code = qobject_cast<QsciScintilla*>(pressed.parent()))
        code->SendScintilla(QsciScintilla::SCI_SETEMPTYSELECTION,
                            code->SendScintilla(QsciScintilla::SCI_GETCURRENTPOS));
    else if (auto* label = qobject_cast<QLabel*>(&pressed); label && label->hasSelectedText())
        label->setSelection(0, 0);
    unselect(qobject_cast<QPlainTextEdit*>(pressed.parent()));
    unselect(qobject_cast<QTextEdit*>(pressed.parent()));
}

} // namespace

WebInput::WebInput()
{
    qApp->installEventFilter(this);
    connect(qApp, &QGuiApplication::focusObjectChanged, this, [](QObject* focused) {
        const auto* widget = qobject_cast<QWidget*>(focused);
        platform::browser::setTyping(widget && widget->testAttribute(Qt::WA_InputMethodEnabled));
    });
}

bool WebInput::eventFilter(QObject* watched, QEvent* event)
{
    auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget)
        return false;
    const QEvent::Type type = event->type();
    const Qt::WindowType kind = widget->windowType();
    if (type == QEvent::MouseButtonPress)
        preventDrag(*widget, *static_cast<QMouseEvent*>(event));
    // Qt would activate a dialog before its fields are visible, and so give the focus to a button.
    if (kind == Qt::Dialog && type == QEvent::Create)
        widget->setAttribute(Qt::WA_ShowWithoutActivating);
    if (type != QEvent::Show || !widget->windowHandle())
        return false;
    // A click on a menu or on a list of completions must leave the keys with the window beneath.
    if (kind == Qt::Popup || kind == Qt::ToolTip)
        widget->windowHandle()->setFlag(Qt::WindowDoesNotAcceptFocus);
    else if (widget->testAttribute(Qt::WA_ShowWithoutActivating))
        QMetaObject::invokeMethod(widget, &QWidget::activateWindow, Qt::QueuedConnection);
    return false;
}

} // namespace framewise
