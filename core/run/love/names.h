#pragma once

#include <QStringList>

namespace framewise::love {

/// The modules, functions and callbacks that a program can use, such as "love.graphics.circle".
const QStringList& allNames();

} // namespace framewise::love
