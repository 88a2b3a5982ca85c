#pragma once

#include "core/explanation/working.h"
#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

class QMenu;
class QPushButton;

namespace framewise {

/// The current statement as a formula, its numbers and its result, with a note in plain words. Its
/// height never changes while stepping.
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
    void fillWhyMenu(QMenu& menu);
    void placeParts();
    /// For a statement that gives no single value: a call, a constructor, several assignments.
    QList<Line> linesOfOther(const Execution& execution, const ShownWorking& shown) const;
    QList<Line> linesOf(const Execution& execution) const;
    QList<Line> changeLines(const std::vector<Change>& changes, qsizetype most) const;
    QList<Line> frameSummary() const;
    QString noteFor(const Execution* execution) const;
    void show(const QList<Line>& lines, const QString& note);

    Workspace& m_workspace;
    QLabel* m_working;
    QLabel* m_note;
    QPushButton* m_why;
    QMap<int, QString> m_notes;
};

} // namespace framewise
