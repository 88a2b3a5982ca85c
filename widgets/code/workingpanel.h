#pragma once

#include "core/explanation/working.h"
#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

class QPushButton;

namespace framewise {

class AlgebraView;

/// The current statement's numbers and its result, with its note. Between statements, it says what the frame
/// did.
class WorkingPanel : public QFrame
{
    Q_OBJECT
public:
    /// Where the code has room for it, in pixels.
    struct Room {
        int width = 0;
        /// It stands right under its statement, and so need not repeat it.
        bool isUnderStatement = false;
        int indent = 0;
        /// Where the notes begin; 0 if they have no column.
        int noteColumn = 0;
        int fontPixels = 13;
        bool operator==(const Room&) const = default;
    };

    WorkingPanel(Workspace& workspace, QWidget* parent);

    /// Returns the height that it needs.
    int layOut(const Room& room);

signals:
    /// It has to be laid out again.
    void changed();

private:
    /// A line of the working, as rich text and as it reads.
    struct Line {
        QString html;
        QString text;
    };

    void refresh();
    void addCode(Line& line, const QString& code) const;
    void addLink(Line& line, const Piece& piece, const Execution& execution) const;
    /// For a statement that gives no single value: a call, a constructor, several assignments.
    QList<Line> linesOfOther(const Execution& execution, const ShownWorking& shown) const;
    QList<Line> linesOf(const Execution& execution) const;
    /// What picked the statement's values from their tables, and what moved its shape.
    QList<Line> causeLines(const Execution& execution) const;
    QList<Line> changeLines(const std::vector<Change>& changes, qsizetype most) const;
    QList<Line> frameSummary() const;
    bool hasLessonNote(const Execution& execution) const;
    QString noteFor(const Execution* execution) const;
    void setContent(const QList<Line>& lines, const QString& note, const QStringList& algebra = {});

    Workspace& m_workspace;
    QLabel* m_working;
    QLabel* m_note;
    QPushButton* m_why;
    AlgebraView* m_algebra;
    QMap<int, QString> m_notes;
    QMap<int, QStringList> m_algebraByLine;
    QList<Line> m_lines;
    QStringList m_algebraLines;
    /// What it was last laid out for, unless its content has changed since.
    std::optional<Room> m_room;
    int m_height = 0;
    bool m_showsPlay = false;
};

/// Lists what can be asked at the cursor: about the statement's values, its shape's place, and why it ran.
void fillWhyMenu(QMenu& menu, Workspace& workspace);

} // namespace framewise
