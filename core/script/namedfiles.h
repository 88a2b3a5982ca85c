#pragma once

#include "core/script/folder.h"
#include "core/script/language.h"

/// Which of a folder's files belong to a program, judged by the strings in its code, which need not compile.
/// The folder may be one that holds much else, such as a user's downloads.
namespace framewise {

/// The files that the script requires or imports, and that those do. One that is not text is left out.
Modules modulesNamedBy(const QString& script, const Language& language, const Folder& folder,
                       Modules known = {});

/// The script's modules, all the files that have been read, and those that any of the code may name, in whole
/// or in part.
QStringList filesNamedBy(const QString& script, const Language& language, const Modules& modules,
                         const Folder& folder);

/// The code, pictures, sounds, fonts and data in the folder that have not been read, and so were not saved.
QStringList filesLeftOut(const Folder& folder);

} // namespace framewise
