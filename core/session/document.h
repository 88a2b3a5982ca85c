#pragma once

#include "core/session/keptwork.h"
#include "core/session/programfiles.h"

#include <QFileSystemWatcher>

namespace framewise {

/// The open lesson as a file: whether it has unsaved work, saving it, and changes made to it by another
/// program. It asks the user nothing.
class Document : public QObject
{
    Q_OBJECT
public:
    enum class Unsaved : std::uint8_t { Nothing, Settings, Work };

    explicit Document(Model& model);

    /// Throws a Failure if the lesson's own recipe cannot be made.
    void open(const LessonPointer& lesson, const std::optional<Recipe>& recipe = {},
              std::optional<int> frame = {});
    /// Opens a lesson with this work in place of any that it holds. If a snapshot's `place` is given, it
    /// returns there.
    void openWork(const LessonPointer& lesson, const Work& work, const QJsonObject& place = {});
    /// Opens a copy of work that belongs to this file, with the file as it is now. Throws a Failure.
    void openCopy(const LessonPointer& copy, const KeptWork& kept, Unsaved unsaved);
    /// Reads the file again, and stays at the frame. Undo brings back what it replaces. Throws a Failure.
    void reload();
    /// Throws a Failure, and then nothing has changed.
    void saveAs(const QString& path);
    /// From here on, nothing counts as unsaved.
    void forgetChanges();
    ProgramFiles& programFiles() { return m_program; }
    Work work() const { return m_model.snapshot().savedWork(); }
    /// The lesson with the work as it stands. Throws a Failure.
    QString text() const;

    /// The lesson file that Save writes; empty for a built-in lesson or a bare script.
    const QString& path() const { return m_path; }
    /// The file that the work belongs to, which may also be a bare script.
    const QString& file() const { return m_watched; }
    bool modified() const { return unsaved() != Unsaved::Nothing || m_missing; }
    /// False where all that would be lost is a few sliders' settings in a built-in lesson, or a game's keys.
    bool worthAsking() const;

    bool changedOnDisk() const;
    /// True if the lesson itself is no longer the one that was opened.
    bool isLessonEdited() const;
    KeptWork::Source source() const;

    /// Reads the lesson again in the language that has just been chosen, and keeps all else. Throws a
    /// Failure.
    void translate();
    /// Goes to the lesson's script in this language, if it has one, and to the drafts for that. Throws a
    /// Failure.
    void switchTo(const Language& language);

signals:
    void changed();
    /// There is more that is unsaved.
    void touched();
    /// Nothing is unsaved any more.
    void settled();
    /// Another lesson, or the file as another program has left it, is about to take this one's place.
    void leaving(bool isReloading);
    /// Saving is about to replace a file that no longer holds what was last read or written here.
    void overwriting(const QString& file);
    /// The file has been read again unasked, since it had all the work that was here.
    void reloaded();
    /// Another program changed the file, and some of the work here is not in it.
    void conflicted();
    /// The file has been deleted or moved.
    void vanished();
    /// Saved code is running in place of the lesson's script, which may be newer.
    void overridden(const QString& message);
    void failed(const QString& file, const framewise::Problem& problem);

private:
    void replaceWith(const Snapshot& snapshot, bool isReloading);
    /// What is unsaved, counting what the transaction under way has changed.
    Unsaved unsaved() const;
    void noteChange(bool isWork);

    void watch(const QString& file);
    void watchFilesInUse();
    void onDiskChange();
    /// The file as it is now, in the language on screen. Throws a Failure.
    LessonPointer lessonOnDisk() const;
    bool losesEdits(const Lesson& onDisk) const;

    Model& m_model;
    QString m_path;
    Unsaved m_unsaved = Unsaved::Nothing;

    QFileSystemWatcher m_watcher;
    /// The file being watched, and the fingerprint of what it held when last read or written.
    QString m_watched;
    QString m_onDisk;
    /// The file is gone or cannot be read, so this window has the only good copy.
    bool m_missing = false;
    Alarm m_settle;
    ProgramFiles m_program;

    /// The lesson as it was opened, and the fingerprint of its `ownText` each time that it was saved.
    LessonPointer m_opened;
    QStringList m_savedVersions;
};

} // namespace framewise
