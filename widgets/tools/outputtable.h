#pragma once

#include "widgets/tools/sessiontable.h"

namespace framewise {

/// What the script has printed.
class OutputTable : public SessionTable
{
    Q_OBJECT
public:
    explicit OutputTable(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;
    int rowAtCursor() const override;
    void picked(int row, int column) override;

private:
    int linesUpTo(int frame) const;

    /// The cursor's row is still to be kept in view while rows take their heights.
    bool m_followsCursor = false;
};

} // namespace framewise
