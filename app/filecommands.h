#pragma once

#include "app/filedialogs.h"
#include "core/session/document.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

class MarkingWindow;

/// Opening, saving and recovering work.
class FileCommands : public QObject
{
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, Document& document, QWidget* window);

    /// Opens a built-in id or a path, after offering to save. A failure is shown, and changes nothing.
    void open(const QString& idOrPath);
    /// The same, but a folder that holds no program is marked.
    void openDropped(const QString& path);
    /// Opens code that has no file yet, after offering to save.
    void openScript(const QString& title, const QString& code, const FileDialogs::Then& then);
    /// Goes on once the work is saved, or may be lost.
    void afterOfferingToSave(const FileDialogs::Then& then);
    void offerRecovery();
    void showProblem(const QString& file, const Problem& problem) const
    {
        m_dialogs.showProblem(file, problem);
    }

private:
    void startLesson();
    void markWork(const QString& folder);
    void writeProgram();
    void exportProgram(const QString& directory);
    void startNew();
    void startFrom(const char* starter, const FileDialogs::Then& then);
    void offerStarters();
    void openMarked(const LessonPointer& lesson, const Work& work, MarkingWindow* marks);
    void fillRecent(QMenu& menu);
    void browse();
    /// `then` follows only if it has been saved.
    void save(const FileDialogs::Then& then = {});
    void saveAs(const FileDialogs::Then& then = {});
    void saveTo(const QString& path, const FileDialogs::Then& then);

    void followDocument();
    void offer(const QString& text, const QList<Notice::Choice>& choices);

    Workspace& m_workspace;
    Document& m_document;

    QWidget* m_window;
    /// The last offer that saving answers too.
    QString m_saidOfFile;
    FileDialogs m_dialogs{m_workspace.session, m_document, m_window};
};

} // namespace framewise
