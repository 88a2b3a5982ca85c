#pragma once

#include "core/marking/classmarks.h"
#include "widgets/theme/parts.h"

class QButtonGroup;
class QLineEdit;

namespace framewise {

class SketchChart;

/// One student's answer to one task, with the means to change its mark and to comment on it. With no task, it
/// is about the student's whole file.
class MarkDetail : public Card
{
    Q_OBJECT
public:
    MarkDetail(ClassMarks& marks, const Theme& theme);

    /// `task` is -1 for the whole file.
    void showCell(int row, int task);
    /// Gives the answer on show the teacher's mark, or with none, the program's again.
    void overrule(std::optional<double> mark);

    void focusComment();

signals:
    /// The teacher has changed a mark or a comment in the row on show.
    void changed();
    void marked();
    void renamed();
    void runWanted();

private:
    QLayout* makeMarkButtons();
    QString describeClass() const;
    void refreshMark();
    Marks& student() const { return m_marks.all[m_row]; }

    ClassMarks& m_marks;
    const Theme& m_theme;
    int m_row = 0;
    int m_task = -1;
    QLabel* m_prompt = wrappedLabel();
    QLabel* m_class = wrappedLabel({}, "muted");
    QLabel* m_who = wrappedLabel();
    QLabel* m_answer = wrappedLabel();
    QLabel* m_reason = wrappedLabel({}, "muted");
    SketchChart* m_sketches;
    QWidget* m_markRow = new QWidget;
    QButtonGroup* m_buttons;
    QPushButton* m_automatic = pushButton(tr("Reset"));
    QLineEdit* m_name;
    QLineEdit* m_comment;
    QPushButton* m_run = pushButton(tr("Open this run"));
};

} // namespace framewise
