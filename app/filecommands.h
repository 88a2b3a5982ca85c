#pragma once

#include "core/session/document.h"
#include "widgets/export/worksheet.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// The File menu: everything that asks the user about a file.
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
    void showProblem(const QString& file, const Problem& problem);

private:
    void addExports();
    void startNew();
    void fillRecent(QMenu& menu);
    void browse();
    bool save();
    bool saveAs();
    void saveStudentCopy();
    void print(const QString& title, const QString& nameEnd, PrintOptions::Kind kind);
    /// The script that students are to get, after asking if the user has changed it; nothing if they cancel.
    std::optional<QString> scriptForStudents();
    /// Says so and returns false if the code on screen has no run to export.
    bool hasRun();
    void warn(const QString& text);
    void followDocument();
    void offer(const QString& text, const QList<Notice::Choice>& choices);
    /// Empty if the user cancels. `filters` are of the form "Name (*.suffix)".
    QString askWhereToSave(const QString& title, const QStringList& filters, const QString& nameEnd = {});
    /// Shows any Failure, and returns false for one.
    bool attempt(const QString& file, const std::function<void()>& operation);
    void exportTo(const QString& title, const QStringList& filters, const QString& nameEnd,
                  const std::function<QByteArray(const QString& suffix)>& make);

    Workspace& m_workspace;
    Document& m_document;

    QWidget* m_window;
    QPageSize::PageSizeId m_paper = usualPaper();
};

} // namespace framewise
