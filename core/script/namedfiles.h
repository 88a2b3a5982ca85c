#pragma once

#include "core/script/folder.h"

/// Which of a folder's files belong to a program, judged by the strings in its code, which need not compile.
/// The folder may be one that holds much else, such as a user's downloads.
namespace framewise {

/// The Lua files that the script requires, and that those do. One that is not text is left out.
Modules modulesNamedBy(const QString& script, const Folder& folder, Modules known = {});

/// Those, with the pictures, fonts, sounds and data that any of them names, and all that has been read.
QStringList filesNamedBy(const QString& script, const Modules& modules, const Folder& folder);

} // namespace framewise
