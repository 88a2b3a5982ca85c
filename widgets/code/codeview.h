#pragma once

#include "core/session/linemarks.h"
#include "widgets/code/foldingeditor.h"
#include "widgets/code/linenotes.h"

namespace framewise {

class WorkingPanel;

/// The running script, with each line's result and note, the breakpoints, and the current statement opened
/// into its working.
class CodeView : public FoldingEditor
{
    Q_OBJECT
public:
    explicit CodeView(Workspace& workspace);

    const LineMarks& marks() const { return m_marks; }
    /// The line that a command without a pointer means: the caret's, or else the current statement's.
    int activeLine() const;
    void showFile(const QString& name);
    /// Makes the passes of the nearest loop at or above this line the frames.
    void chooseLoopAt(int line);
    int fontPixels() const { return m_fontPixels; }
    /// What is written beside or under a line, which may be only the start of its note.
    QString shownNote(int line) const;

signals:
    void fileChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum Marker : std::uint8_t { CurrentLine, ErrorLine, Arrow, Breakpoint, Differs, FrameLoop, OtherLoop };
    static constexpr int numberMargin = 1;
    /// It has the marks of lines that differ, and of loops.
    static constexpr int innerMargin = 2;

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
    /// Finds where the columns of results and of notes are, from the lines that are not folded.
    void placeColumns();
    /// Puts the working under the current statement, or else at the foot.
    void placeWorking();
    /// Where notes lack the room beside their lines, gives the rows that each takes under its line. It is
    /// empty if the pane lacks the height for that.
    QMap<int, int> rowsForNotes(int workingRows) const;
    int indentOf(int line) const;
    int roomAcross() const;
    bool showsNotes() const;
    QRect resultBox(int line) const;
    QRect noteBox(int line) const;
    QFont noteFont() const;
    void paintResults(QPainter& painter, const QRegion& damage) const;
    void paintNotes(QPainter& painter, const QRegion& damage) const;
    void markLines(Marker marker, const QSet<int>& lines);
    QSet<int> linesMarked(Marker marker);
    void markDifferences();
    void defineLoopMarkers();
    void markLoops();
    /// What pointing at a place says: about a loop's mark, a function or a line's note.
    QString tipAt(QPoint point);
    void showWhatMatters();

    WorkingPanel* m_working;
    LineNotes m_notes;
    /// What the notes' column was last painted for. It is empty while that is hidden.
    QStringList m_paintedNotes;
    /// In pixels of the viewport: where the results end and the notes begin. It is 0 if there is no room for
    /// notes.
    int m_noteColumn = 0;
    /// By line: the rows that its note takes under it.
    QMap<int, int> m_noteRows;
    /// The line that has opened, and the rows that it has opened by.
    std::pair<int, int> m_opening;
    LineMarks m_marks;
    Cursor m_followed;
    std::optional<Problem> m_followedProblem;
    /// By file: the first line in view when it was last shown.
    QHash<QString, int> m_scrolled;
    /// The two texts whose differences are marked.
    std::pair<QString, QString> m_compared;
    int m_errorLine = 0;
    int m_fontPixels = 0;
    /// The first line in view before anyone scrolled.
    int m_openedAt = 0;
    bool m_justOpened = true;
};

} // namespace framewise
