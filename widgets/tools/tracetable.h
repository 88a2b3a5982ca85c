#pragma once

#include "widgets/tools/sessiontable.h"

namespace framewise {

/// A row for each frame that has been played, with the plotted values.
class TraceTable : public SessionTable
{
    Q_OBJECT
public:
    explicit TraceTable(Workspace& workspace);
    /// Copies the selected rows, or else all, in the form that a spreadsheet pastes.
    void copy();

protected:
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;
    int rowAtCursor() const override { return m_workspace.session.moment().cursor.frame; }
    void picked(int row, int column) override;
    void opened(int row, int column) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Formula> m_columns;
};

} // namespace framewise
