#pragma once

#include "app/filedialogs.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

class MarkingWindow;

/// Opening and saving work.
class FileCommands : public QObject
{
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, Document& document, Keeper& keeper, QWidget* window);

    /// Opens a built-in id or a path, after offering to save. A failure is shown, and changes nothing.
    void open(const QString& idOrPath);
    /// The same, but a folder that holds no program is marked.
    void openDropped(const QString& path);
    /// Opens code that has no file yet, after offering to save.
    void openScript(const QString& title, const QString& code, const FileDialogs::Then& then);
    /// Goes on once the work is saved, or may be left in its kept copy.
    void afterOfferingToSave(const FileDialogs::Then& then);

    Document& document() const { return m_document; }
    Keeper& keeper() const { return m_keeper; }
    const FileDialogs& dialogs() const { return m_dialogs; }

signals:
    /// The user has opened a built-in lesson or a file.
    void opened();

private:
    void startLesson();
    void markWork(const QString& folder);
    void writeProgram(const QStringList& regardless = {});
    void exportProgram(const QString& directory);
    void startNew();
    void startFrom(const char* starter, const FileDialogs::Then& then);
    void offerStarters();
    void openMarked(const LessonPointer& lesson, const Work& work, MarkingWindow* marks);
    void browse();
    /// `then` follows only if it has been saved.
    void save(const FileDialogs::Then& then = {});
    void saveAs(const FileDialogs::Then& then = {});
    void askWhereAndSave(const FileDialogs::Then& then);
    /// Says which of a game's files were not written, and offers to write it `again` with them.
    void reportLeftOut(const FileDialogs::Then& again);
    void saveTo(const QString& path, const FileDialogs::Then& then);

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
