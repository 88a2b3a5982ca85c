#pragma once

#include <QString>

class QKeyEvent;

namespace framewise {

/// What a program calls the key; empty for one that it has no name for.
QString keyNameOf(const QKeyEvent& event);

} // namespace framewise
