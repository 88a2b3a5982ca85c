#pragma once

#include "app/filedialogs.h"
#include "core/session/document.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// Opening, saving and recovering work.
class FileCommands : public QObject
{
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, Document& document, QWidget* window);

    /// Opens a built-in id or a path, after offering to save. A failure is shown, and changes nothing.
    void open(const QString& idOrPath);
    /// Opens code that has no file yet, after offering to save. False if the user cancels.
    bool openScript(const QString& title, const QString& code);
    /// True if the work is saved, or may be lost.
    bool mayDiscard();
    void offerRecovery();
    void showProblem(const QString& file, const Problem& problem) const
    {
        m_dialogs.showProblem(file, problem);
    }

private:
    void startLesson();
    void markWork();
    void startNew();
    void fillRecent(QMenu& menu);
    void browse();
    bool save();
    bool saveAs();

    void followDocument();
    void offer(const QString& text, const QList<Notice::Choice>& choices);

    Workspace& m_workspace;
    Document& m_document;

    QWidget* m_window;
    FileDialogs m_dialogs{m_workspace.session, m_document, m_window};
};

} // namespace framewise
