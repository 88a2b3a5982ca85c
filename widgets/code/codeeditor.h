#pragma once

#include "widgets/workspace/workspace.h"

#include <Qsci/qsciscintilla.h>

namespace framewise {

/// Keeps its text and one of the program's files the same, whichever of them changes.
class CodeEditor : public QsciScintilla
{
    Q_OBJECT
public:
    explicit CodeEditor(Workspace& workspace);

    /// The file that is shown, named as in a `SourceLine`.
    const QString& file() const { return m_file; }
    /// Turns the selected lines, or the caret's, into comments or back.
    void toggleComments();

signals:
    /// The user has changed the text. The editor cannot be restyled until this returns.
    void typed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

    long send(unsigned message, long first = 0, long second = 0) const;
    /// The text without an input method's preview.
    const QString& code() const { return m_text; }
    /// Makes the text the same as the recipe's code. Returns true if it had to change.
    bool takeScript();
    /// Goes to another file, whose text follows with the next `takeScript`.
    void setFile(const QString& file);
    void setEditing(bool editing);
    int caretLine() const;

    Workspace& m_workspace;

private:
    void onTyped();
    void dropPreview();
    /// Indents, and offers completions or a call tip, whether a key or an input method gave the character.
    void assistAfter(QChar typed);
    void offerCompletions(bool asked);
    void showCallTip();
    void indentLine();
    /// QScintilla crashes if a list or a tip would open at a point that is on no screen.
    bool isOnScreen(long position) const;
    QString textBeforeCaret() const;
    QString textAfterCaret() const;

    QString m_file;
    QString m_text;
    bool m_replacing = false;
    /// The text holds an input method's preview, such as the ´ of a dead key, which is not part of the code.
    bool m_previewing = false;
};

} // namespace framewise
