#pragma once

#include "core/session/keeper.h"

#include <QCoreApplication>
#include <QMessageBox>

#include <functional>

class QFileDialog;

namespace framewise {

/// The questions and warnings that opening, saving and exporting share. None of them blocks: each calls back
/// once it has closed, and not at all if the user cancels.
class FileDialogs
{
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
public:
    using Then = std::function<void()>;
    using TakePath = std::function<void(const QString& path)>;
    /// A button, and what it does. With no text, it is a standard one.
    struct Reply {
        QMessageBox::StandardButton button = QMessageBox::NoButton;
        Then then;
        QString text;
        /// It cannot be undone, so Enter cancels instead.
        bool isDrastic = false;
    };

    FileDialogs(const Session& session, const Document& document, const Keeper& keeper, QWidget* window)
        : m_session(session), m_document(document), m_keeper(keeper), m_window(window)
    {
    }
    /// The same, for asking on top of a dialog.
    FileDialogs over(QWidget* dialog) const { return {m_session, m_document, m_keeper, dialog}; }

    void ask(const QString& text, const QList<Reply>& replies) const;
    void warn(const QString& text) const;
    void showProblem(const QString& file, const Problem& problem) const;
    /// Shows any Failure, and returns false for one.
    bool attempt(const QString& file, const Then& operation) const;
    /// The same for writing a file, which a browser then downloads.
    bool deliver(const QString& path, const Then& write) const;

    void askForName(const QString& suggested, const std::function<void(const QString& name)>& take) const;
    void askWhatToOpen(const TakePath& take) const;
    void askForFolder(const QString& title, const TakePath& take) const;
    void askForNewFolder(const TakePath& take) const;
    /// `filters` are of the form "Name (*.suffix)".
    void askWhereToSave(const QString& title, const QStringList& filters, const QString& nameEnd,
                        const TakePath& take) const;

private:
    QString suggestedName(const QString& nameEnd) const;
    void open(QFileDialog* dialog, const TakePath& take) const;

    const Session& m_session;
    const Document& m_document;
    const Keeper& m_keeper;
    QWidget* m_window;
};

} // namespace framewise
