#pragma once

#include <QMap>
#include <QStringList>

#include <memory>

namespace framewise {

/// The files that a program may read, and no others. What has been looked at once stays as it was then, so
/// that a replay finds the same.
class Folder
{
public:
    /// By path, with `/` between its parts.
    using Files = QMap<QString, QByteArray>;

    /// The files that are held come before those of the directory, which may be empty for none.
    explicit Folder(QString directory = {}, Files held = {});

    const QString& directory() const { return m_directory; }
    /// The path as the folder spells it, which may be in another case; empty if there is no such thing. A
    /// folder's ends in `/`. Hidden files and links are never found.
    QString find(const QString& path) const;
    /// For a path that `find` gave, or the empty one. A folder's name ends in `/`.
    QStringList entriesOf(const QString& folder) const;
    /// For a path that `find` gave. Throws a Failure.
    QByteArray read(const QString& path) const;
    /// The same as text. The Failure names the file.
    QString readText(const QString& path) const;
    /// For a path that `find` gave. The file is not read for it.
    qint64 sizeOf(const QString& path) const;
    /// Those that are held, or have been read.
    QStringList filesInUse() const { return m_files.keys(); }

private:
    QString m_directory;
    mutable Files m_files;
    mutable QMap<QString, qint64> m_sizes;
    mutable std::size_t m_bytesRead = 0;
    mutable QMap<QString, QStringList> m_entries;
};

using FolderPointer = std::shared_ptr<const Folder>;

/// A program's Lua files other than its main script, as text, by path.
using Modules = QMap<QString, QString>;

/// The file that `require` means by a name; empty if there is none.
QString fileOfModule(const Folder& folder, const QString& name);

/// With line breaks as "\n". Throws a Failure at the line that is not text.
QString decodeText(const QByteArray& bytes);

} // namespace framewise
