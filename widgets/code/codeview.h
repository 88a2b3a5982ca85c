#pragma once

#include "core/session/linemarks.h"
#include "widgets/code/foldingeditor.h"

namespace framewise {

/// The running script, with the current statement, each line's result and the breakpoints.
class CodeView : public FoldingEditor
{
    Q_OBJECT
public:
    explicit CodeView(Workspace& workspace);

    const LineMarks& marks() const { return m_marks; }
    /// The line that a command without a pointer means: the caret's, or else the current statement's.
    int activeLine() const;
    void showFile(const QString& name);
    int fontPixels() const { return m_fontPixels; }

signals:
    void fileChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum Marker : std::uint8_t { CurrentLine, ErrorLine, Arrow, Breakpoint, Differs };

    void applyTheme();
    void fitFont();
    void showScript(Changes changes);
    void followMode();
    /// Turns to the file that the cursor or a new error is in.
    void followCursor(const std::optional<Problem>& problem);
    void markBreakpoints();
    void keepBreakpoints();
    void refresh();
    void restyle();
    QRect resultBox(int line) const;
    void markLines(Marker marker, const QSet<int>& lines);
    QSet<int> linesMarked(Marker marker);
    void markDifferences();
    void showWhatMatters();

    LineMarks m_marks;
    Cursor m_followed;
    std::optional<Problem> m_followedProblem;
    /// By file: the first line in view when it was last shown.
    QHash<QString, int> m_scrolled;
    /// The two texts whose differences are marked.
    std::pair<QString, QString> m_compared;
    int m_errorLine = 0;
    int m_fontPixels = 0;

    bool m_justOpened = true;
};

} // namespace framewise
