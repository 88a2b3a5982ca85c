#pragma once

#include "core/analysis/marking.h"
#include "widgets/theme/theme.h"

#include <QAbstractTableModel>

namespace framewise {

/// A row for each student: the name and the score, then a column for each question and goal, then any remark.
class MarksTable : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr int firstTask = 2;

    MarksTable(const MarkScheme& scheme, QString folder, const Theme& theme)
        : m_scheme(scheme), m_folder(std::move(folder)), m_theme(theme)
    {
    }

    void add(const Marks& marks);
    const std::vector<Marks>& marks() const { return m_marks; }
    /// The name that the student gave, or else the name of their file.
    QString nameOf(const Marks& marks) const;
    QString remarkOn(const Marks& marks) const;

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_marks.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : firstTask + m_scheme.fullScore() + 1;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// `task` counts from 0 through the questions and then the goals.
    Verdict verdictOf(const Marks& marks, int task) const;

    const MarkScheme& m_scheme;
    QString m_folder;
    const Theme& m_theme;
    std::vector<Marks> m_marks;
};

} // namespace framewise
