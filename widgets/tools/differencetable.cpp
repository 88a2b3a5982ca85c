#include "widgets/tools/differencetable.h"

#include <QHeaderView>

namespace framewise {

DifferenceTable::DifferenceTable(Workspace& workspace)
    : SessionTable(workspace, tr("Differences from the pinned run"), {tr("run"), tr("line")})
{
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->hide();
    setSelectionMode(NoSelection);
}

QSize DifferenceTable::reload()
{
    const Session& session = m_workspace.session;
    const auto& pinned = session.pinned();
    const std::pair<Recipe, Recipe> compared{pinned ? *pinned : session.recipe(), session.recipe()};
    if (std::exchange(m_compared, compared) != compared || m_lines.isEmpty()) {
        const auto& [then, now] = compared;
        m_lines = differingLines(then.script, now.script);
        for (const QString& file : now.modules.keys()) {
            for (DifferingLine line : differingLines(then.code(file), now.code(file))) {
                line.text.prepend(file + ": ");
                m_lines << line;
            }
        }
        if (then.seed != now.seed)
            m_lines << DifferingLine{false, 0, tr("seed %1").arg(then.seed)}
                    << DifferingLine{true, 0, tr("seed %1").arg(now.seed)};
        if (const auto frame = firstDifference(then.inputs, now.inputs))
            m_lines << DifferingLine{true, 0, tr("other inputs from frame %1").arg(*frame)};
    }
    return {2, std::max(static_cast<int>(m_lines.size()), 1)};
}

QVariant DifferenceTable::cell(int row, int column, int role) const
{
    const Colours& colours = m_workspace.theme.colours();
    if (row >= m_lines.size()) {
        const QString advice =
            m_workspace.session.pinned() ? tr("Now change something.") : tr("No run is pinned.");
        return role == Qt::DisplayRole && column == 1 ? advice : QVariant();
    }
    const DifferingLine& line = m_lines[row];
    const QString place = line.line > 0 ? u' ' + QString::number(line.line) : QString();
    switch (role) {
    case Qt::DisplayRole: return column == 1 ? line.text : (line.added ? tr("now") : tr("pinned")) + place;
    case Qt::BackgroundRole: return line.added ? colours.accentSoft : colours.panel;
    case Qt::ForegroundRole: return column == 0 ? colours.muted : colours.text;
    default: return {};
    }
}

} // namespace framewise
