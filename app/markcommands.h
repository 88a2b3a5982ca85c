#pragma once

#include "app/filedialogs.h"
#include "widgets/workspace/workspace.h"

#include <QLocale>

namespace framewise {

/// Carries out the commands that mark a class's work, and that export the marks.
class MarkCommands : public QObject
{
    Q_OBJECT
public:
    /// `locale` is that of the user's spreadsheets.
    MarkCommands(Workspace& workspace, const Document& document, const FileDialogs& dialogs,
                 const QLocale& locale, QWidget* window);

    /// Marks a dropped folder or zip, unless it is a program. It returns whether it did.
    bool markDropped(const QString& path);

private:
    void mark(const QString& path);

    Workspace& m_workspace;
    const Document& m_document;
    const FileDialogs& m_dialogs;
    QLocale m_locale;
    QWidget* m_window;
};

} // namespace framewise
