#pragma once

#include "core/explanation/working.h"
#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

class QPushButton;

namespace framewise {

class AlgebraView;

/// The current statement as a formula, its numbers and its result, with a note in plain words. It is as tall
/// as that needs, but does not shrink while stepping, so that its text stands still.
class WorkingPanel : public QFrame
{
    Q_OBJECT
public:
    explicit WorkingPanel(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A line of the working, as rich text and as it reads.
    struct Line {
        QString html;
        QString text;
    };

    void refresh();
    void addCode(Line& line, const QString& code) const;
    void addLink(Line& line, const Piece& piece, const Execution& execution) const;
    /// `isEmpty` takes the panel away.
    void placeParts(bool isEmpty);
    /// For a statement that gives no single value: a call, a constructor, several assignments.
    QList<Line> linesOfOther(const Execution& execution, const ShownWorking& shown) const;
    QList<Line> linesOf(const Execution& execution) const;
    /// What picked the statement's values from their tables, and what moved its shape.
    QList<Line> causeLines(const Execution& execution) const;
    QList<Line> changeLines(const std::vector<Change>& changes, qsizetype most) const;
    QList<Line> frameSummary() const;
    bool hasLessonNote(const Execution& execution) const;
    QString noteFor(const Execution* execution) const;
    void setContent(const QList<Line>& lines, const QString& note);

    Workspace& m_workspace;
    QLabel* m_working;
    QLabel* m_note;
    QPushButton* m_why;
    AlgebraView* m_algebra;
    QMap<int, QString> m_notes;
    QMap<int, QStringList> m_algebraByLine;
    /// The most height that it has needed, since the step, the lesson or play began.
    int m_tallest = 0;
    bool m_showsPlay = false;
};

/// Lists what can be asked at the cursor: about the statement's values, its shape's place, and why it ran.
void fillWhyMenu(QMenu& menu, Workspace& workspace);

} // namespace framewise
