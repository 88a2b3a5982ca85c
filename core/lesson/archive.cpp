#include "core/lesson/archive.h"

#include "core/script/limits.h"
#include "core/script/problem.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

#include <zip.h>

namespace framewise {
namespace {

Failure damagedArchive()
{
    return {0, QObject::tr("This archive is damaged, or is not a zip.")};
}

Failure hugeArchive()
{
    return {0, QObject::tr("An archive can hold 5,000 files, and 48 MB once it is unpacked.")};
}

QByteArray unpacked(zip_t* archive, const zip_stat_t& entry)
{
    // Reading on to the end makes the library check the sum.
    QByteArray bytes(static_cast<qsizetype>(entry.size) + 1, Qt::Uninitialized);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, entry.index, 0),
                                                                  &zip_fclose);
    if (!file || zip_fread(file.get(), bytes.data(), entry.size + 1) != bytes.size() - 1 ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        throw damagedArchive();
    return bytes.chopped(1);
}

Folder::Files unzip(const QByteArray& zipped)
{
    Folder::Files files;
    std::size_t room = limits::folderBytes;
    for (const PackedFile& file : filesInZip(zipped)) {
        if ((u'/' + file.path).contains(u"/."))
            continue;
        if (file.size > room)

            throw hugeArchive();
        room -= file.size;
        files[file.path] = file.read();
    }
    return files;
}

/// Those of the files with such a name that are in the fewest folders.
QStringList outermost(const Folder::Files& files, const QString& pattern)
{
    QStringList paths =
        files.keys().filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    const auto depth = [](const QString& path) { return path.count(u'/'); };
    const qsizetype least = paths.isEmpty() ? 0 : depth(std::ranges::min(paths, {}, depth));
    paths.removeIf([&](const QString& path) { return depth(path) > least; });
    return paths;
}

/// People often zip the program's folder instead of what is in it, or zip its .love file again.
Folder::Files programIn(const Folder::Files& files, bool mayBeWrapped)
{
    const QStringList mains = outermost(files, QStringLiteral("(^|/)main\\.(lua|py)$"));
    const QStringList packed = outermost(files, QStringLiteral("\\.love$"));
    if (mains.isEmpty() && packed.size() == 1 && mayBeWrapped)
        return programIn(unzip(files[packed.first()]), false);
    if (mains.isEmpty() && !outermost(files, QStringLiteral("\\.toml$")).isEmpty())
        throw Failure(0, QObject::tr("This zip holds lessons or saved work. To mark it, open your lesson and "
                                     "choose Teach › Mark a zip of work."));
    if (mains.size() > 1 || (mains.isEmpty() && packed.size() > 1))
        throw Failure(0,
                      QObject::tr("This zip holds more than one program. Unpack it, and open one of them."));
    const QString start = mains.value(0, outermost(files, QStringLiteral("\\.py$")).value(0));
    const QString top = start.left(start.lastIndexOf(u'/') + 1);
    Folder::Files inner;
    for (auto it = files.lowerBound(top); it != files.cend() && it.key().startsWith(top); ++it)
        inner[it.key().mid(top.size())] = *it;
    return inner;
}

} // namespace

std::vector<PackedFile> filesInZip(const QByteArray& zipped)
{
    zip_source_t* source =
        zip_source_buffer_create(zipped.constData(), static_cast<zip_uint64_t>(zipped.size()), 0, nullptr);
    zip_t* opened = zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (!opened) {
        zip_source_free(source);
        throw damagedArchive();
    }
    // The archive reads from the bytes, so it keeps them alive.
    const std::shared_ptr<zip_t> archive(opened, [zipped](zip_t* done) { zip_discard(done); });
    const zip_int64_t count = zip_get_num_entries(opened, 0);
    if (count > limits::archivedFiles)
        throw hugeArchive();
    std::vector<PackedFile> files;
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(opened, index, 0, &entry) != 0)
            throw damagedArchive();
        static const QRegularExpression here(QStringLiteral(R"((?<![^/])\./)"));
        const QString name = QString::fromUtf8(entry.name).replace(u'\\', u'/').remove(here);
        if (!name.endsWith(u'/') && !name.startsWith(u"__MACOSX/"))
            files.push_back({name, QDateTime::fromSecsSinceEpoch(entry.mtime),
                             static_cast<std::size_t>(std::min<zip_uint64_t>(entry.size, SIZE_MAX)),
                             [archive, entry] { return unpacked(archive.get(), entry); }});
    }
    return files;
}

bool isArchive(const QString& path)
{
    return path.endsWith(u".love", Qt::CaseInsensitive) || path.endsWith(u".zip", Qt::CaseInsensitive);
}

Folder::Files readArchive(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(0, QObject::tr("The file cannot be opened: %1").arg(file.errorString()));
    if (std::cmp_greater(file.size(), limits::folderBytes))
        throw hugeArchive();
    return programIn(unzip(file.read(file.size())), true);
}

void writeArchive(const QString& directory, const QString& path)
{
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    bool isWhole = archive != nullptr;
    for (QDirIterator files(directory, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         isWhole && files.hasNext();) {
        const QString file = files.next();
        zip_source_t* source = zip_source_file(archive, file.toUtf8().constData(), 0, -1);
        isWhole = zip_file_add(archive, QDir(directory).relativeFilePath(file).toUtf8().constData(), source,
                               ZIP_FL_ENC_UTF_8) >= 0;
    }
    if (isWhole && zip_close(archive) == 0)
        return;
    zip_discard(archive);
    throw Failure(0, QObject::tr("The program could not be packed."));
}

} // namespace framewise
