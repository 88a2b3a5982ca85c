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
    /// `locale` is that of the user's spreadsheets.
    ExportCommands(Workspace& workspace, const Document& document, const FileDialogs& dialogs,
                   const QLocale& locale, QWidget* window);

private:
    void exportAnimation();
    void copyLinkToRun();
    void copyLinkToHomework();
    void setHomework();
    /// Keeps the master, and offers to save it if no file has it.
    void noteHandedOut(const Lesson& master, const Lesson& copy);
    /// The lesson's own script, and that with the user's changes.
    std::pair<QString, QString> ownAndChangedScript() const;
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
    /// The student copy that was last made of the open lesson, if any.
    LessonPointer m_homework;
};

} // namespace framewise
