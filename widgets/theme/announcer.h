#pragma once

#include <QWidget>

namespace framewise {

/// Has a screen reader speak the text, wherever in the widget's window the focus is.
void announce(const QWidget* from, const QString& text);

/// Sets a widget's description for screen readers, and tells them only if it has changed.
void describe(QWidget* widget, const QString& description);

} // namespace framewise
