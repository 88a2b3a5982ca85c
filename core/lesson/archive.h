#pragma once

#include "core/script/folder.h"
#include <QDateTime>

namespace framewise {

/// True for the name of a `.love` file or a zip.
bool isArchive(const QString& path);
/// A file in a zip or a folder, which is read only if it is wanted.
struct PackedFile {
    QString path;
    QDateTime modified;
    std::size_t size = 0;
    /// Throws a Failure.
    std::function<QByteArray()> read;
};

/// Lists the files in a zip. Throws a Failure.
std::vector<PackedFile> filesInZip(const QByteArray& zipped);
/// Reads the files of the program in an archive, by their paths from its main file. Throws a Failure.
Folder::Files readArchive(const QString& path);
/// Packs a program's folder as a `.love` file. Throws a Failure.
void writeArchive(const QString& directory, const QString& path);

} // namespace framewise
