#pragma once

#include "core/lesson/work.h"

#include <QDateTime>
#include <QJsonObject>
#include <QLockFile>
#include <QMap>

#include <memory>
#include <optional>
#include <vector>

namespace framewise {

/// One piece of work that this computer remembers. It is a lesson file, and a note beside it holds the rest.
struct KeptWork {
    enum class State : std::uint8_t {
        /// Its window is still open, or ended without asking.
        Unsaved,
        /// The user has gone on to something else without saving it.
        PutAway,
        /// Something has been put in its place.
        Replaced,
        /// It has been downloaded from a browser, which may have been cancelled.
        Saved,
        /// It is no copy, but one of the user's own files that was open lately.
        Recent
    };

    /// The file that the work belongs to.
    struct Source {
        /// The file's path. It is empty for a built-in lesson or a new script.
        QString file;
        /// The fingerprint of what the file held when it was last read or written.
        QString fingerprint;
        /// False for a bare script, which Save never writes.
        bool isLesson = false;
        /// If the work is only edits and inputs to that script, this holds its `ProgramFiles::basesOfEdits`.
        std::optional<QMap<QString, QString>> bases;
    };

    QString file;
    QDateTime written;
    State state = State::Unsaved;
    QString name;
    /// False while the name is only made from the lesson's or the file's.
    bool isNamed = false;
    QString student;
    /// The lesson's title, and its `identityOf`, which for a built-in lesson is its id.
    QString lesson;
    QString identity;
    bool isOwnScript = false;
    /// What differs from the lesson, in words.
    QString changes;
    /// False if there is no more in it than where some sliders stand. Only such copies are ever dropped.
    bool isWork = true;
    Source source;
    /// The `place` of the window's snapshot.
    QJsonObject place;
    /// The name of the computer that made the copy, if that is another one, where it may still be open.
    QString computer;
};

/// Keeps one window's work as it changes. A lock tells other windows that the copy is in use, and the copy
/// outlives this.
class WorkCopy
{
public:
    WorkCopy();

    /// Throws a Failure.
    void write(const QString& text, KeptWork about);
    /// Keeps the work's measurements in a file of their own, which is written only when they change, since a
    /// video or a long table would make typing stutter. Throws a Failure.
    void write(const Lesson& lesson, Work work, const KeptWork& about);
    const QString& file() const { return m_file; }

private:
    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    std::optional<RealData> m_writtenData;
};

/// The whole of a copy, as a lesson file. Throws a Failure.
QString textOfCopy(const QString& file);
/// The copies that no window has open, the newest first.
std::vector<KeptWork> keptCopies();
/// The copies that no window has open, and the recent files.
std::vector<KeptWork> allKeptWork();
/// Rewrites a copy's note. Throws a Failure.
void amendKept(const KeptWork& work);
/// Keeps the lesson or the program in a file that is about to be written over, if it holds one.
void keepOverwritten(const QString& file);
/// Writes a file in the `recoveryFolder`, which a browser then stores. Throws a Failure.
void writeKept(const QString& path, const QByteArray& bytes);
/// Deletes a copy for good.
void deleteCopy(const QString& file);

QStringList recentFiles();
void setRecent(const QString& file, bool isRecent);

/// Applies FRAMEWISE_HOME. If it is set, settings and kept work go to that folder rather than to the
/// system's places for them.
void chooseStorage();

/// Where the copies of kept work are.
QString recoveryFolder();

} // namespace framewise
