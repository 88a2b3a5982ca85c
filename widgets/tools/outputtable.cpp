#include "widgets/tools/outputtable.h"

#include <QHeaderView>

namespace framewise {

OutputTable::OutputTable(Workspace& workspace)
    : SessionTable(workspace, tr("Output"), {tr("frame"), tr("printed")})
{
    horizontalHeader()->setStretchLastSection(true);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
}

int OutputTable::linesUpTo(int frame) const
{
    const std::vector<OutputLine>& lines = m_workspace.session.journal().output;
    return static_cast<int>(std::ranges::upper_bound(lines, frame, {}, &OutputLine::frame) - lines.begin());
}

QSize OutputTable::reload()
{
    const Session& session = m_workspace.session;
    horizontalHeader()->setDefaultSectionSize(m_workspace.theme.px(56));
    // What a frame printed before it failed is often the clue.
    return {2, linesUpTo(session.moment().failed() ? session.moment().cursor.frame : session.horizon())};
}

int OutputTable::rowAtCursor() const
{
    return linesUpTo(m_workspace.session.moment().cursor.frame) - 1;
}

QVariant OutputTable::cell(int row, int column, int role) const
{
    const std::vector<OutputLine>& lines = m_workspace.session.journal().output;
    if (row >= std::ssize(lines))
        return {};
    const OutputLine& line = lines[row];
    const Colours& colours = m_workspace.theme.colours();
    const int frame = m_workspace.session.moment().cursor.frame;
    switch (role) {
    case Qt::DisplayRole:
        return column == 0 ? QString::number(line.frame) : u' ' + QString(line.text).replace(u'\t', u' ');
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == 0 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::BackgroundRole:
        return line.frame == frame || row == rowAtCursor() ? colours.current : QVariant();
    case Qt::ForegroundRole:
        return line.frame > frame ? colours.faint : column == 0 ? colours.muted : colours.text;
    default: return {};
    }
}

void OutputTable::picked(int row, int /*column*/)
{
    const std::vector<OutputLine>& lines = m_workspace.session.journal().output;
    if (row < std::ssize(lines))
        m_workspace.stepper.goTo({lines[row].frame});
}

} // namespace framewise
