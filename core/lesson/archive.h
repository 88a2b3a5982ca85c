#pragma once

#include "core/script/folder.h"

namespace framewise {

/// The files of a `.love` file, which is a zip, by their paths from its main.lua. Throws a Failure.
Folder::Files readArchive(const QString& path);

} // namespace framewise
