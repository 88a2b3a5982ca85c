#pragma once

#include "widgets/code/linemarks.h"
#include "widgets/workspace/workspace.h"

#include <Qsci/qsciscintilla.h>

namespace framewise {

/// The running script, with the current statement, each line's result and the breakpoints. In the
/// editing mode it is the editor too.
class CodeView : public QsciScintilla
{
    Q_OBJECT
public:
    explicit CodeView(Workspace& workspace);

    const LineMarks& marks() const { return m_marks; }
    /// The line that a command without a pointer means: the caret's, or else the current statement's.
    int activeLine() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    enum Marker : std::uint8_t { CurrentLine, ErrorLine, Arrow, Breakpoint, Differs };

    long send(unsigned message, long first = 0, long second = 0) const;
    void applyTheme();
    void fitFont();
    void showScript();
    void onTyped();
    void dropPreview();
    void setEditing(bool editing);
    void refresh();
    void restyle();
    void markLines(Marker marker, const QSet<int>& lines);
    QSet<int> linesMarked(Marker marker);
    void markDifferences();
    void reveal(int line);
    void showUpdateFunction();
    void offerCompletions(int shortestPrefix);
    int caretLine() const;
    QRect lineBox(int line) const;

    Workspace& m_workspace;
    /// What the editor holds.
    QString m_text;
    LineMarks m_marks;
    int m_errorLine = 0;
    int m_fontPixels = 0;
    bool m_replacing = false;
    /// The text holds an input method's preview, such as the ´ of a dead key, which is not part of the code.
    bool m_previewing = false;
    bool m_justOpened = true;
};

} // namespace framewise
