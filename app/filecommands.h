#pragma once

#include "app/filedialogs.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// Carries out the File menu's commands that open and save work.
class FileCommands : public QObject
{
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, Document& document, Keeper& keeper, QWidget* window);

    /// Opens a built-in id or a path, after offering to save. A failure is shown, and changes nothing.
    void open(const QString& idOrPath);
    /// Opens code that has no file yet, after offering to save.
    void openScript(const QString& title, const QString& code, const FileDialogs::Then& then);
    /// Calls `then` once the work has been saved, or the user has agreed to leave it in its kept copy.
    void afterOfferingToSave(const FileDialogs::Then& then);

    Document& document() const { return m_document; }
    Keeper& keeper() const { return m_keeper; }
    const FileDialogs& dialogs() const { return m_dialogs; }

signals:
    /// The user has opened a built-in lesson or a file.
    void opened();
    /// The file that the user asked for is a table or a video.
    void measurementsChosen(const QString& path);

private:
    void openIn(const Language& preferred, const QString& idOrPath);
    /// Returns false if the files were not written.
    bool writeProgram(const QStringList& regardless = {});
    void exportProgram(const QString& directory);
    /// Opens one of the starter scripts, ready for typing.
    void startFrom(const char* starter, const FileDialogs::Then& then);
    void offerStarters();
    void browse();

    /// Saves the work, and calls `then` only if that succeeds.
    void save(const FileDialogs::Then& then = {});
    void saveAs(const FileDialogs::Then& then = {});
    void askWhereAndSave(const FileDialogs::Then& then);
    /// Says which of a game's files were not written, and offers to write it `again` with them.
    void reportLeftOut(const FileDialogs::Then& again);
    void saveTo(const QString& path, const FileDialogs::Then& then);
    void saveCodeTo(const QString& path, const FileDialogs::Then& then);

    void followDocument();
    void offerDiskOrMine(const QStringList& files);
    QString namesOf(QStringList files) const;
    void offer(const QString& text, const QList<Notice::Choice>& choices,
               Notice::Topic topic = Notice::Topic::File);

    Workspace& m_workspace;
    Document& m_document;
    Keeper& m_keeper;
    QWidget* m_window;
    FileDialogs m_dialogs{m_workspace.session, m_document, m_keeper, m_window};
};

} // namespace framewise
