#pragma once

#include "core/session/model.h"

#include <QDateTime>

namespace framewise {

/// The files of a program that was opened as it is, rather than as a lesson. When another program changes
/// them, the run takes the new code and keeps its inputs. They are written only by `write`.
class ProgramFiles : public QObject
{
    Q_OBJECT
public:
    explicit ProgramFiles(Model& model);

    /// Watches the main script or archive of the lesson that has just opened, if it is such a program.
    void watch();
    /// The files that the program has used so far. The document watches them, and calls `reload` if one
    /// changes.
    QStringList filesInUse();
    void reload();
    bool isWatching(const QString& file) const { return !m_main.isEmpty() && file == m_main; }

    /// The files whose code has been changed here, named as in a `SourceLine`.
    QStringList edited() const;
    bool canWrite() const;
    /// Writes the edited files. It writes nothing and returns false if a file that is not among `regardless`
    /// has changes on disk too. Throws a Failure.
    bool write(const QStringList& regardless = {});
    /// Writes the main script as it is on screen into some other file. Throws a Failure.
    void writeScript(const QString& path);
    /// Writes the whole program as it runs here into a new folder. Throws a Failure.
    void writeCopy(const QString& directory);
    /// The fingerprint of what each edited file held on disk. A file that clashes has none.
    QMap<QString, QString> basesOfEdits() const;
    /// Compares the files on disk with the `basesOfEdits` of edits that were made earlier. The files that
    /// have changed since then clash.
    void checkBases(const QMap<QString, QString>& bases);
    /// The files that have been changed both here and on disk. `write` refuses them.
    const QStringList& clashes() const { return m_clashes; }
    /// Drops the changes to these files. Undo brings them back.
    void useDisk(const QStringList& files);

signals:
    void reloaded();
    /// These files were changed both here and by another program. The code here still runs.
    void conflicted(const QStringList& files);
    /// `write` has refused, since it would replace another program's changes to these files.
    void wouldOverwrite(const QStringList& files);
    /// What another program has saved in the program with this main file is about to be replaced.
    void overwriting(const QString& main);
    /// Code that another program has saved is about to take the place of the code on screen.
    void takingDisk();
    /// `useDisk` is about to drop changes that were made here.
    void droppingEdits();
    void failed(const QString& file, const framewise::Problem& problem);

private:
    void addClashes(const QStringList& files);
    void forgetClashes(const QStringList& files);

    Model& m_model;
    QString m_main;

    /// When each file had last been written at the time that the program was read, by path.
    QMap<QString, QDateTime> m_written;
    QStringList m_clashes;
    /// What each file held before and after each `write`. Another editor may still have the earlier text
    /// open.
    QMap<QString, QList<std::pair<QString, QString>>> m_writes;
};

} // namespace framewise
