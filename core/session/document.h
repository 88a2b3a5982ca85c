#pragma once

#include "core/session/crashcopy.h"
#include "core/session/model.h"
#include "core/session/programfiles.h"

#include <QFileSystemWatcher>

namespace framewise {

/// The open lesson as a file: whether it has unsaved work, saving it, a copy that outlives a crash,
/// and changes made to it by another program. It asks the user nothing.
class Document : public QObject
{
    Q_OBJECT
public:
    explicit Document(Model& model);
    /// Unsaved work that was not discarded stays in its crash copy, as when the user logs out.
    ~Document() override;
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Throws a Failure if the lesson's own recipe cannot be made.
    void open(const LessonPointer& lesson, const std::optional<Recipe>& recipe = {},
              std::optional<int> frame = {});
    /// With this work in place of any that the lesson holds.
    void openWork(const LessonPointer& lesson, const Work& work);
    /// Reads the file again, and stays at the frame. Undo brings the code back. Throws a Failure.
    void reload();
    /// Throws a Failure, and then nothing has changed.
    void saveAs(const QString& path);
    /// The user has chosen to lose what is unsaved.
    void discardChanges() { setSaved(); }
    ProgramFiles& programFiles() { return m_program; }
    Work work() const;
    /// The lesson with the work as it stands. Throws a Failure.
    QString text() const;

    /// The lesson file that Save writes; empty for a built-in lesson or a bare script.
    const QString& path() const { return m_path; }
    bool modified() const { return m_unsaved != Unsaved::Nothing || m_missing; }
    /// False where all that would be lost is a few sliders' settings in a built-in lesson, or a game's keys.
    bool worthAsking() const;
    bool changedOnDisk() const;

    static QStringList recentFiles();
    /// Brings the crash copy up to date, where the program may end without warning.
    void prepareToEnd();
    const QString& crashCopyFile() const { return m_crashCopy.file(); }
    /// Throws a Failure.
    void recover(const CrashCopy::Orphan& orphan);
    /// Takes over the work of a window that is being replaced, as when the language changes.
    void takeOver(Document& other);

signals:
    void changed();
    /// Another program changed the file, and some of the work here is not in it.
    void conflicted();
    /// The file has been deleted or moved.
    void vanished();
    /// Saved code is running in place of the lesson's script, which may be newer.
    void overridden(const QString& message);
    void failed(const QString& file, const framewise::Problem& problem);

private:
    enum class Unsaved : std::uint8_t { Nothing, Settings, Work };

    void load(const LessonPointer& lesson, const Work& work);
    void noteChange(bool isWork);
    void setSaved();
    void watch(const QString& file);
    void onDiskChange();
    bool keepCrashCopy();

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

    CrashCopy m_crashCopy;
    Alarm m_autosave;
    bool m_warned = false;
};

} // namespace framewise
