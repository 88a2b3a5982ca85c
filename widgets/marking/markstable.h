#pragma once

#include "core/marking/classmarks.h"
#include "widgets/theme/theme.h"

#include <QAbstractTableModel>

namespace framewise {

/// A row for each file, headed by its name: the score, then a column for each task, then any remark.
class MarksTable : public QAbstractTableModel
{
    Q_OBJECT
public:
    static constexpr int firstTask = 1;

    MarksTable(ClassMarks& marks, const Theme& theme) : m_marks(marks), m_theme(theme) {}

    /// Shows the marks anew, after they have been made or sorted. Until the first call, the table is empty.
    void reset();
    /// Makes this task's column show each student's answer beside its mark.
    void showAnswersTo(int task);
    void refreshRow(int row);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || m_rows == 0 ? 0 : firstTask + m_marks.scheme().fullScore() + 1;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// A mark as the table writes it, such as "½".
    static QString markText(double mark);

private:
    QVariant taskData(const Marks& marks, int task, int role) const;

    ClassMarks& m_marks;
    const Theme& m_theme;
    int m_rows = 0;
    int m_openTask = -1;
};

} // namespace framewise
