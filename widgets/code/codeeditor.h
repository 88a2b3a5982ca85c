#pragma once

#include "widgets/workspace/workspace.h"

#include <Qsci/qsciscintilla.h>

namespace framewise {

/// Keeps its text and the session's script the same, whichever of them changes.
class CodeEditor : public QsciScintilla
{
    Q_OBJECT
public:
    explicit CodeEditor(Workspace& workspace);

signals:
    /// The user has changed the text. The editor cannot be restyled until this returns.
    void typed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

    long send(unsigned message, long first = 0, long second = 0) const;
    /// The text without an input method's preview.
    const QString& code() const { return m_text; }
    /// True if the text had to change.
    bool takeScript();
    void setEditing(bool editing);
    int caretLine() const;

    Workspace& m_workspace;

private:
    void onTyped();
    void dropPreview();
    void offerCompletions(int shortestPrefix);

    QString m_text;
    bool m_replacing = false;
    /// The text holds an input method's preview, such as the ´ of a dead key, which is not part of the code.
    bool m_previewing = false;
};

} // namespace framewise
