#pragma once

#include "core/script/folder.h"

namespace framewise {

/// True for the name of a `.love` file or a zip.
bool isArchive(const QString& path);
/// Reads the files of the program in an archive, by their paths from its main.lua. Throws a Failure.
Folder::Files readArchive(const QString& path);
/// Packs a program's folder as a `.love` file. Throws a Failure.
void writeArchive(const QString& directory, const QString& path);

} // namespace framewise
