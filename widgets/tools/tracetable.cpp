#include "widgets/tools/tracetable.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace framewise {

TraceTable::TraceTable(Workspace& workspace) : SessionTable(workspace, tr("Trace table"))
{
    m_fitsColumns = true;
    setSelectionMode(ContiguousSelection);
    setAccessibleDescription(tr("Double-click a value, or press Enter, to ask why."));
}

QSize TraceTable::reload()
{
    const Session& session = m_workspace.session;
    m_columns.clear();
    // A table has room for the axis that the graphs leave out of a guessed motion.
    for (const Axis axis : session.lesson().guessesPicture ? QList<Axis>(allAxes.begin(), allAxes.end())
                                                           : m_workspace.view.axes())
        m_columns << session.motion(axis).position << session.motion(axis).velocity;
    for (const Formula& curve : m_workspace.view.view().curves)
        m_columns << session.bound(curve);
    m_columns.removeAll(Formula());
    m_headings = {tr("frame")};
    for (const Formula& column : std::as_const(m_columns))
        m_headings << column.label();
    return {static_cast<int>(m_columns.size()) + 1,
            std::max(session.horizon(), session.moment().cursor.frame) + 1};
}

QVariant TraceTable::cell(int row, int column, int role) const
{
    const Session& session = m_workspace.session;
    const Colours& colours = m_workspace.theme.colours();
    const int frame = session.moment().cursor.frame;
    const Formula formula = m_columns.value(column - 1);
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::BackgroundRole && row == frame)
        return colours.current;
    if (role == Qt::ForegroundRole)
        return row > frame   ? colours.faint
               : column == 0 ? colours.muted
                             : colours.of(session.quantityOf(formula.text()).value_or(Quantity::Other));
    if (role != Qt::DisplayRole)
        return {};
    if (column == 0)
        return QString::number(row);
    if (row == frame)
        return session.language().display(session.evaluate(formula));
    const Column& values = session.column(formula);
    const bool blank =
        row >= std::ssize(values) || (std::isnan(values[row]) && (!session.nonFinite() || session.hasGaps()));
    return blank ? QString() : displayText(values[row]);
}

void TraceTable::picked(int row, int /*column*/)
{
    m_workspace.stepper.goTo({row});
}

void TraceTable::opened(int row, int column)
{
    if (column > 0)
        m_workspace.stepper.askWhy(m_columns.value(column - 1), {row});
}

void TraceTable::copy()
{
    const Session& session = m_workspace.session;
    reload();
    const QItemSelection selection = selectionModel()->selection();
    const bool some = isVisible() && !selection.isEmpty() && selection.first().height() > 1;
    const int last = std::min(some ? selection.first().bottom() : session.horizon(), session.horizon());
    // A spreadsheet reads pasted numbers in the system's own form.
    QGuiApplication::clipboard()->setText(session.table(m_columns, some ? selection.first().top() : 0, last,
                                                        u'\t', QLocale::system().decimalPoint().front()));
}

void TraceTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        SessionTable::keyPressEvent(event);
}

} // namespace framewise
