#pragma once

#include "app/filedialogs.h"
#include "widgets/export/printing.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// Carries out the commands that make something for others: pictures, data, paper, student copies and links.
class ExportCommands : public QObject
{
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, const Document& document, const FileDialogs& dialogs,
                   QWidget* window);

private:
    void exportAnimation();
    void saveStudentCopy();
    void pickAndPrint(const QString& title, const QString& nameEnd, PrintOptions::Kind kind);
    void print(const QString& title, const QString& nameEnd, PrintOptions::Kind kind);
    /// Goes on with the script that students are to get, after asking if the user has changed it.
    void withScriptForStudents(const std::function<void(const QString&)>& then);
    /// Returns whether the code on screen has a run to export, and warns the user if it has none.
    bool hasRun();
    void exportTo(const QString& title, const QStringList& filters, const QString& nameEnd,
                  const std::function<QByteArray(const QString& suffix)>& make);

    Workspace& m_workspace;
    const Document& m_document;
    QWidget* m_window;
    const FileDialogs& m_dialogs;
    QPageSize::PageSizeId m_paper = usualPaper();
    /// The ids of the questions and goals that the last worksheet left out, so that its key leaves them out
    /// too.
    QStringList m_leftOut;
};

} // namespace framewise
