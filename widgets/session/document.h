#pragma once

#include "widgets/session/workspace.h"

#include <QFileSystemWatcher>
#include <QLockFile>

namespace framewise {

/// The open lesson as a file: whether it has unsaved work, saving it, a copy that outlives a crash,
/// and changes made to it by another program. It asks the user nothing.
class Document : public QObject
{
    Q_OBJECT
public:
    /// Unsaved work that a program which is no longer running left behind.
    struct Orphan {
        QString file;
        QString title;
    };

    explicit Document(Workspace& workspace);
    ~Document() override;
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Throws a Failure if the lesson's own setup cannot be made.
    void open(const LessonPointer& lesson, const std::optional<Setup>& setup = {},
              std::optional<int> frame = {});
    /// Reads the file again, and stays at the frame. Throws a Failure.
    void reload();
    /// Throws a Failure, and then nothing has changed.
    void saveAs(const QString& path);
    /// The lesson with the work as it stands. Throws a Failure.
    QString text();

    /// The lesson file that Save writes; empty for a built-in lesson or a bare script.
    const QString& path() const { return m_path; }
    bool modified() const { return m_modified; }
    /// False where all that would be lost is a few sliders' settings in a built-in lesson.
    bool worthAsking() const { return m_modified && (m_substantial || !m_path.isEmpty()); }
    bool changedOnDisk() const;

    static QStringList recentFiles();
    static std::vector<Orphan> orphans();
    /// Throws a Failure.
    void recover(const Orphan& orphan);
    static void discard(const Orphan& orphan);
    /// Takes over the work of a window that is being replaced, as when the language changes.
    void takeOver(Document& other);

signals:
    void changed();
    /// Another program changed the file while there was unsaved work here.
    void conflicted();
    void failed(const QString& file, const framewise::Problem& problem);

private:
    void setModified(bool modified, bool substantial = false);
    void watch(const QString& file);
    void onDiskChange();
    void keepRecoveryCopy();

    Workspace& m_workspace;
    QString m_path;
    bool m_modified = false;
    bool m_substantial = false;
    QFileSystemWatcher m_watcher;
    /// The file being watched, and what it held when last read or written.
    QString m_watched;
    QString m_diskText;
    QTimer m_settle;
    QString m_recoveryFile;
    QLockFile m_recoveryLock;
    QTimer m_autosave;
    bool m_warned = false;
};

} // namespace framewise
