#include "core/lesson/archive.h"

#include "core/script/limits.h"
#include "core/script/problem.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>

#include <zip.h>

namespace framewise {
namespace {

Failure damagedArchive()
{
    return {0, QObject::tr("This .love file is damaged, or is not a zip archive.")};
}

Failure hugeArchive()
{
    return {0, QObject::tr("A .love file can hold 5,000 files, and 48 MB once it is unpacked.")};
}

Folder::Files unpack(zip_t* archive)
{
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    if (count > limits::archivedFiles)
        throw hugeArchive();
    Folder::Files files;
    std::size_t room = limits::folderBytes;
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive, index, 0, &entry) != 0)
            throw damagedArchive();
        const QString name = QString::fromUtf8(entry.name).replace(u'\\', u'/').remove(QStringLiteral("./"));
        if (name.endsWith(u'/') || name.startsWith(u"__MACOSX/") || (u'/' + name).contains(u"/."))
            continue;
        if (entry.size > room)
            throw hugeArchive();
        room -= entry.size;
        // Reading on to the end makes the library check the sum.
        QByteArray bytes(static_cast<qsizetype>(entry.size) + 1, Qt::Uninitialized);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, index, 0),
                                                                      &zip_fclose);
        if (!file || zip_fread(file.get(), bytes.data(), entry.size + 1) != bytes.size() - 1 ||
            zip_fread(file.get(), &bytes.back(), 1) != 0)
            throw damagedArchive();
        bytes.chop(1);
        files[name] = bytes;
    }
    return files;
}

} // namespace

Folder::Files readArchive(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(0, QObject::tr("The file cannot be opened: %1").arg(file.errorString()));
    if (std::cmp_greater(file.size(), limits::folderBytes))
        throw hugeArchive();
    const QByteArray bytes = file.read(file.size());
    zip_source_t* source =
        zip_source_buffer_create(bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open_from_source(source, ZIP_RDONLY, nullptr), &zip_discard);
    if (!archive) {
        zip_source_free(source);
        throw damagedArchive();
    }
    Folder::Files files = unpack(archive.get());
    // People often zip the folder instead of what is in it.
    const QStringList top = Folder({}, files).entriesOf({});
    if (top.size() != 1 || !top.first().endsWith(u'/'))
        return files;
    Folder::Files inner;
    for (auto it = files.cbegin(); it != files.cend(); ++it)
        inner[it.key().mid(top.first().size())] = *it;
    return inner;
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
