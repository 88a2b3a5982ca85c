#pragma once

#include "core/session/document.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace framewise {

/// The questions and warnings that saving and exporting share.
class FileDialogs
{
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileDialogs(const Session& session, const Document& document, QWidget* window)
        : m_session(session), m_document(document), m_window(window)
    {
    }

    int ask(const QString& text, QMessageBox::StandardButtons buttons) const;
    void warn(const QString& text) const;
    void showProblem(const QString& file, const Problem& problem) const;
    /// Shows any Failure, and returns false for one.
    bool attempt(const QString& file, const std::function<void()>& operation) const;
    /// Empty if the user cancels. `filters` are of the form "Name (*.suffix)".
    QString askWhereToSave(const QString& title, const QStringList& filters,
                           const QString& nameEnd = {}) const;

private:
    const Session& m_session;
    const Document& m_document;
    QWidget* m_window;
};

} // namespace framewise
