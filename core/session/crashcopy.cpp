#include "core/session/crashcopy.h"

#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/platform/browser.h"
#include "core/platform/system.h"
#include "core/session/storage.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace framewise {
namespace {

QString lockFor(const QString& copy)
{
    return copy + ".lock";
}

QString sourceNoteFor(const QString& copy)
{
    return copy + ".json";
}

CrashCopy::Source sourceOf(const QString& copy)
{
    QFile note(sourceNoteFor(copy));
    if (!note.open(QIODevice::ReadOnly))
        return {};
    const QJsonDocument source = QJsonDocument::fromJson(note.readAll());
    CrashCopy::Source read{source[u"file"].toString(), source[u"fingerprint"].toString(),
                           source[u"lesson"].toBool()};
    if (source[u"bases"].isObject()) {
        QMap<QString, QString>& bases = read.bases.emplace();
        for (const QString& file : source[u"bases"].toObject().keys())
            bases[file] = source[u"bases"][file].toString();
    }
    return read;
}

QString titleOf(const QString& copy, const QFileInfo& source)
{
    // Every LÖVE program's is called that.
    if (source.fileName() == u"main.lua")
        return source.dir().dirName();
    return source.filePath().isEmpty() ? loadLessonFile(copy)->title : source.fileName();
}

} // namespace

CrashCopy::CrashCopy()
    : m_file(recoveryFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".toml"),
      m_lock(lockFor(m_file))
{
}

void CrashCopy::write(const QString& text, const Source& source)
{
    QDir().mkpath(recoveryFolder());
    if (!m_lock.isLocked())
        m_lock.tryLock();
    QJsonObject note{{"file", source.file}, {"fingerprint", source.fingerprint}, {"lesson", source.isLesson}};
    if (const auto& bases = source.bases) {
        QJsonObject byFile;
        for (const QString& file : bases->keys())
            byFile[file] = bases->value(file);
        note[u"bases"] = byFile;
    }
    writeFile(sourceNoteFor(m_file), QJsonDocument(note).toJson());
    writeFile(m_file, text.toUtf8());
    if constexpr (platform::isBrowser) {
        platform::browser::keep(sourceNoteFor(m_file));
        platform::browser::keep(m_file);
    }
}

std::vector<CrashCopy::Orphan> CrashCopy::orphans()
{
    std::vector<Orphan> found;
    for (const QFileInfo& file :
         QDir(recoveryFolder()).entryInfoList({QStringLiteral("*.toml")}, QDir::Files, QDir::Time)) {
        const QString copy = file.filePath();
        // In a page every lock looks stale, but only this tab's own are there to see.
        if (platform::isBrowser && QFile::exists(lockFor(copy)))
            continue;
        QLockFile lock(lockFor(copy));
        lock.setStaleLockTime(0); // Age says nothing: a window may be open all day.
        QString computer;
        // With a school's network home, the lock may be another computer's, and Qt never calls that stale.
        if (!lock.tryLock() && !lock.removeStaleLockFile()) {
            lock.getLockInfo(nullptr, &computer, nullptr);
            if (computer.isEmpty() || computer == platform::computerInLocks())
                continue;
        }
        try {
            const Source source = sourceOf(copy);
            found.push_back(
                {copy, titleOf(copy, QFileInfo(source.file)), file.lastModified(), source, computer});
        } catch (const Failure&) {
            continue; // From a newer release, which may come back for it.
        }
    }
    return found;
}

void CrashCopy::discard(const QString& file)
{
    QFile::remove(file);
    QFile::remove(sourceNoteFor(file));
    if constexpr (platform::isBrowser) {
        platform::browser::forget(file);
        platform::browser::forget(sourceNoteFor(file));
    }
}

} // namespace framewise
