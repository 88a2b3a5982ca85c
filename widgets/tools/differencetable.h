#pragma once

#include "core/analysis/linediff.h"
#include "widgets/tools/sessiontable.h"

namespace framewise {

/// How the pinned run's recipe differs from the current one.
class DifferenceTable : public SessionTable
{
    Q_OBJECT
public:
    explicit DifferenceTable(Workspace& workspace);

protected:
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;

private:
    std::pair<Recipe, Recipe> m_compared;
    QList<DifferingLine> m_lines;
};

} // namespace framewise
