#pragma once

#include "core/session/keeper.h"

#include <QMessageBox>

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
    /// A button of a question, and what it does. With no text, it is the standard `button`.
    struct Reply {
        QMessageBox::StandardButton button = QMessageBox::NoButton;
        Then then;
        QString text;
        /// Whether the reply cannot be undone. If so, Enter cancels instead of choosing it.
        bool isDrastic = false;
    };

    FileDialogs(const Session& session, const Document& document, const Keeper& keeper, QWidget* window)
        : m_session(session), m_document(document), m_keeper(keeper), m_window(window)
    {
    }
    /// Returns a copy whose questions open on top of another dialog.
    FileDialogs over(QWidget* dialog) const { return {m_session, m_document, m_keeper, dialog}; }

    void ask(const QString& text, const QList<Reply>& replies) const;
    void warn(const QString& text) const;
    void showProblem(const QString& file, const Problem& problem) const;
    /// Runs the operation. If that throws a Failure, this shows it with the file's name and returns false.
    bool attempt(const QString& file, const Then& operation) const;
    /// Attempts to write a file, which a browser then downloads.
    bool deliver(const QString& path, const Then& write) const;

    void askForName(const QString& suggested, const std::function<void(const QString& name)>& take) const;
    /// With no filter, it asks for a lesson or a program.
    void askWhatToOpen(const TakePath& take, const QString& filter = {}) const;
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
