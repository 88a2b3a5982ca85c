#pragma once

#include "core/script/folder.h"

namespace framewise {

/// The files of a `.love` file, which is a zip, by their paths from its main.lua. Throws a Failure.
Folder::Files readArchive(const QString& path);
/// Packs a program's folder as a `.love` file. Throws a Failure.
void writeArchive(const QString& directory, const QString& path);

} // namespace framewise
