#include "widgets/tools/outputtable.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace framewise {

OutputTable::OutputTable(Workspace& workspace)
    : SessionTable(workspace, tr("Output"), {tr("frame"), tr("printed")})
{
    horizontalHeader()->setStretchLastSection(true);
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    // What a program prints is shown as it is. Other tables round a number that does not fit.
    setItemDelegate(new QStyledItemDelegate(this));
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
}

/// Only the rows in view are measured, since there may be a million.
void OutputTable::paintEvent(QPaintEvent* event)
{
    bool hasMoved = false;
    for (int row = std::max(rowAt(0), 0);
         row < model()->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row) {
        const int height = std::max(sizeHintForRow(row), verticalHeader()->defaultSectionSize());
        hasMoved = hasMoved || height != rowHeight(row);
        setRowHeight(row, height);
    }
    if (std::exchange(m_followsCursor, m_followsCursor && hasMoved) && hasMoved) {
        updateGeometries();
        scrollTo(model()->index(rowAtCursor(), 0));
    }
    SessionTable::paintEvent(event);
}

int OutputTable::linesUpTo(int frame) const
{
    const std::vector<OutputLine>& lines = m_workspace.session.journal().output;
    return static_cast<int>(std::ranges::upper_bound(lines, frame, {}, &OutputLine::frame) - lines.begin());
}

QSize OutputTable::reload()
{
    const Session& session = m_workspace.session;
    m_followsCursor = true;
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
