#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QString>

#include <QMap>
#include <optional>
#include <vector>

namespace framewise {

/// A window's unsaved work, as a lesson file that outlives the program. A lock tells other windows that
/// it is in use.
class CrashCopy
{
public:
    /// The file that the work belongs to.
    struct Source {
        /// Empty for a built-in lesson or a new script.
        QString file;
        /// Of what the file held when it was last read or written.
        QString fingerprint;
        /// False for a bare script, which Save never writes.
        bool isLesson = false;
        /// Set if the work is only edits and inputs to that script: `ProgramFiles::basesOfEdits`.
        std::optional<QMap<QString, QString>> bases;
    };

    /// A copy that no window on this computer has open.
    struct Orphan {
        QString file;
        QString title;
        QDateTime written;
        Source source;
        /// Set if it was made on another computer, where it may still be open.
        QString computer;
    };

    CrashCopy();

    /// Throws a Failure.
    void write(const QString& text, const Source& source);
    const QString& file() const { return m_file; }
    void remove() const { discard(m_file); }

    /// The newest first.
    static std::vector<Orphan> orphans();
    static void discard(const QString& file);

private:
    QString m_file;
    QLockFile m_lock;
};

} // namespace framewise
