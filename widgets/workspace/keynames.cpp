#include "widgets/workspace/keynames.h"

#include "core/platform/keyboard.h"
#include "core/run/inputs.h"

#include <QKeyEvent>

namespace framewise {

QString keyNameOf(const QKeyEvent& event)
{
    static const QHash<int, QString> modifiers{{Qt::Key_Shift, "shift"},
                                               {Qt::Key_Control, "ctrl"},
                                               {Qt::Key_Alt, "alt"},
                                               {Qt::Key_AltGr, "alt"},
                                               {Qt::Key_Meta, "gui"}};
    // Qt's own name serves for the rest.
    static const QHash<int, QString> others{{Qt::Key_Escape, "escape"}, {Qt::Key_Enter, "kpenter"},
                                            {Qt::Key_Delete, "delete"}, {Qt::Key_Insert, "insert"},
                                            {Qt::Key_PageUp, "pageup"}, {Qt::Key_PageDown, "pagedown"},
                                            {Qt::Key_Backtab, "tab"},   {Qt::Key_Print, "printscreen"}};
    const int key = event.key();
    if (modifiers.contains(key))
        return (platform::isRightHandKey(event.nativeScanCode(), event.nativeVirtualKey()) ? u'r' : u'l') +
               modifiers[key];
    QString name = others.value(key, QKeySequence(key).toString().toLower());
    if (name.size() == 1 && event.modifiers().testFlag(Qt::KeypadModifier))
        name.prepend(u"kp");
    return isKeyName(name.toStdString()) ? name : QString();
}

} // namespace framewise
