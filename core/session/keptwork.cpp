#include "core/session/keptwork.h"

#include "core/analysis/worksummary.h"
#include "core/lesson/datasection.h"
#include "core/lesson/loader.h"
#include "core/lesson/writer.h"
#include "core/platform/browser.h"
#include "core/platform/system.h"

#include <QDir>
#include <QJsonDocument>
#include <QSettings>
#include <QStandardPaths>
#include <QString>
#include <QUuid>

namespace framewise {
namespace {

constexpr qsizetype mostRecentFiles = 8;
constexpr int mostWithoutWork = 5;

QString lockFor(const QString& copy)
{
    return copy + ".lock";
}

QString noteFor(const QString& copy)
{
    return copy + ".json";
}

QString measurementsFor(const QString& copy)
{
    return copy + ".data";
}

void removeKept(const QString& path)
{
    [[maybe_unused]] const bool wasThere = QFile::remove(path);
    if constexpr (platform::isBrowser) {
        if (wasThere)
            platform::browser::forget(path);
    }
}

/// The word that a note has for each state, in the order of `KeptWork::State`.
QStringList stateWords()
{
    return {"unsaved", "put away", "replaced", "saved"};
}

/// Fills in what a file with no note can tell of itself. Throws a Failure.
void describeFromFile(KeptWork& work, const QString& named)
{
    const LessonPointer lesson = loadLessonFile(work.file);
    work.name = named.isEmpty() ? lesson->title : workNameOf(named);
    work.lesson = lesson->title;
    work.identity = identityOf(*lesson);
    work.student = workOf(*lesson).sheet.name;
    work.changes = describeChanges(*lesson, workOf(*lesson), false);
}

/// Reads what a copy's note says about it. Throws a Failure.
KeptWork readKept(const QFileInfo& file)
{
    const QJsonDocument note = QJsonDocument::fromJson(contentsOf(noteFor(file.filePath())));
    const qsizetype state = std::max<qsizetype>(stateWords().indexOf(note[u"state"].toString()), 0);
    KeptWork work{
        .file = file.filePath(),
        .written = file.lastModified(),
        .state = static_cast<KeptWork::State>(state),
        .name = note[u"name"].toString(),
        .isNamed = note[u"named"].toBool(),
        .student = note[u"student"].toString(),
        .lesson = note[u"title"].toString(),
        .identity = note[u"identity"].toString(),
        .isOwnScript = note[u"own"].toBool(),
        .changes = note[u"changes"].toString(),
        .isWork = note[u"work"].toBool(true),
        .source = {note[u"file"].toString(), note[u"fingerprint"].toString(), note[u"lesson"].toBool()},
        .place = note[u"place"].toObject()};
    if (note[u"bases"].isObject()) {
        QMap<QString, QString>& bases = work.source.bases.emplace();
        for (const QString& edited : note[u"bases"].toObject().keys())
            bases[edited] = note[u"bases"][edited].toString();
    }
    if (work.name.isEmpty()) {
        const bool isSaved = file.path() != recoveryFolder();
        describeFromFile(work, isSaved ? work.file : work.source.file);
        work.state = isSaved ? KeptWork::State::Saved : work.state;
    }
    return work;
}

/// Says where else a copy may be open. It gives nothing if a window on this computer has it open, the name of
/// another computer if that one may have, and otherwise an empty name.
std::optional<QString> whereElseOpen(const QString& copy)
{
    // In a page every lock looks stale, and only this tab's own is there to see. Another tab writes its copy
    // again if it is taken.
    if constexpr (platform::isBrowser)
        return QFile::exists(lockFor(copy)) ? std::nullopt : std::optional(QString());
    QLockFile lock(lockFor(copy));
    lock.setStaleLockTime(0); // Age says nothing: a window may be open all day.
    QString computer;
    // With a school's network home, the lock may be another computer's, and Qt never calls that stale.
    if (lock.tryLock() || lock.removeStaleLockFile())
        return computer;
    lock.getLockInfo(nullptr, &computer, nullptr);
    return computer.isEmpty() || computer == platform::computerInLocks() ? std::nullopt
                                                                         : std::optional(computer);
}

} // namespace

void writeKept(const QString& path, const QByteArray& bytes)
{
    writeFile(path, bytes);
    if constexpr (platform::isBrowser)
        platform::browser::keep(path);
}

WorkCopy::WorkCopy()
    : m_file(recoveryFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".toml"),
      m_lock(std::make_unique<QLockFile>(lockFor(m_file)))
{
}

void WorkCopy::write(const QString& text, KeptWork about)
{
    QDir().mkpath(recoveryFolder());
    if (!m_lock->isLocked())
        m_lock->tryLock();
    about.file = m_file;
    amendKept(about);
    writeKept(m_file, text.toUtf8());
}

void WorkCopy::write(const Lesson& lesson, Work work, const KeptWork& about)
{
    const std::optional<RealData> data = std::exchange(work.data, std::nullopt);
    // The typing goes first, so that it is kept even where there is no room for a video.
    write(textWithWork(lesson, work), about);
    // Another tab may have taken the copy.
    if (const QString path = measurementsFor(m_file); !data)
        removeKept(path);
    else if (data != m_writtenData || !QFile::exists(path))
        writeKept(path, savedDataText(*data).toUtf8());
    m_writtenData = data;
}

QString textOfCopy(const QString& file)
{
    return readTextFile(file) + QString::fromUtf8(contentsOf(measurementsFor(file)));
}

void amendKept(const KeptWork& work)
{
    QJsonObject note{{"state", stateWords().value(static_cast<int>(work.state))},
                     {"name", work.name},
                     {"named", work.isNamed},
                     {"student", work.student},
                     {"title", work.lesson},
                     {"identity", work.identity},
                     {"own", work.isOwnScript},
                     {"changes", work.changes},
                     {"work", work.isWork},
                     {"file", work.source.file},
                     {"fingerprint", work.source.fingerprint},
                     {"lesson", work.source.isLesson},
                     {"place", work.place}};
    if (const auto& bases = work.source.bases) {
        QJsonObject byFile;
        for (const QString& file : bases->keys())
            byFile[file] = bases->value(file);
        note[u"bases"] = byFile;
    }
    writeKept(noteFor(work.file), QJsonDocument(note).toJson());
}

std::vector<KeptWork> keptCopies()
{
    const QStringList lessons{QStringLiteral("*.toml")};
    QFileInfoList files = QDir(recoveryFolder()).entryInfoList(lessons, QDir::Files, QDir::Time);
    // A browser may still hold saved lessons here, which have no notes.
    if constexpr (platform::isBrowser)
        files += QDir(QStringLiteral("/saved")).entryInfoList(lessons, QDir::Files, QDir::Time);
    std::vector<KeptWork> found;
    int withoutWork = 0;
    for (const QFileInfo& file : std::as_const(files)) {
        const std::optional<QString> computer = whereElseOpen(file.filePath());
        if (!computer)
            continue;
        try {
            KeptWork work = readKept(file);
            work.computer = *computer;
            if (!work.isWork && ++withoutWork > mostWithoutWork)
                deleteCopy(work.file);
            else
                found.push_back(std::move(work));
        } catch (const Failure&) {
            continue; // This copy is from a newer release, which may come back for it.
        }
    }
    return found;
}

std::vector<KeptWork> allKeptWork()
{
    std::vector<KeptWork> all = keptCopies();
    // A page has only copies of the user's files, and only until it closes.
    for (const QString& path : platform::isBrowser ? QStringList() : recentFiles()) {
        const QFileInfo file(path);
        KeptWork work{path, file.lastModified(), KeptWork::State::Recent, workNameOf(path)};
        try {
            // Reading a game's pictures and sounds would hold up the list.
            if (std::cmp_less_equal(file.size(), limits::fileBytes))
                describeFromFile(work, path);
        } catch (const Failure& failure) {
            work.changes = failure.problem().message;
        }
        all.push_back(std::move(work));
    }
    std::ranges::stable_sort(all, std::greater<>(), &KeptWork::written);
    return all;
}

void keepOverwritten(const QString& file)
{
    try {
        const LessonPointer lesson = loadLessonFile(file);
        const Work work = workOf(*lesson);
        WorkCopy().write(textWithWork(*lesson, work),
                         {.state = KeptWork::State::Replaced,
                          .name = workNameOf(file),
                          .student = work.sheet.name,
                          .lesson = lesson->title,
                          .identity = identityOf(*lesson),
                          .changes = QObject::tr("the file before it was written over")});
    } catch (const Failure&) {
        return; // It is no lesson or program, and the user has agreed to replace it.
    }
}

void deleteCopy(const QString& file)
{
    for (const QString& path : {measurementsFor(file), file, noteFor(file)})
        removeKept(path);
}

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void setRecent(const QString& file, bool isRecent)
{
    QStringList files = recentFiles();
    files.removeAll(file);
    if (isRecent)
        files.prepend(file);
    QSettings().setValue("recentFiles", files.mid(0, mostRecentFiles));
}

namespace {

QString chosenHome()
{
    return qEnvironmentVariable("FRAMEWISE_HOME");
}

} // namespace

void chooseStorage()
{
    if (chosenHome().isEmpty())
        return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, chosenHome());
}

QString recoveryFolder()
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    return (chosenHome().isEmpty() ? usual : chosenHome()) + "/recovery";
}

} // namespace framewise
