#include "widgets/tools/variabletable.h"

#include "widgets/theme/parts.h"

#include <QContextMenuEvent>
#include <QHeaderView>

namespace framewise {

VariableTable::VariableTable(Workspace& workspace) : SessionTable(workspace, tr("Variables"))
{
    fitColumnsToText();
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setAccessibleDescription(tr("Double-click a value, or press Enter, to ask why."));
}

QSize VariableTable::reload()
{
    const Session& session = m_workspace.session;
    const Moment& moment = session.moment();
    // What has just changed: by the statement, or at a frame's end by the whole frame.
    const framewise::State earlier =
        moment.execution() ? moment.explanation->stateAfter(moment.cursor.statement - 1) : framewise::State();
    const framewise::State* before = moment.execution()   ? &earlier
                                     : moment.explanation ? &moment.explanation->start
                                                          : nullptr;

    m_variables.clear();
    const auto add = [&](const std::string& name, const Value& value) {
        const auto path = parsePath(name);
        const bool changed = before && path && !sameValue(before->at(*path), value);
        m_variables.push_back(
            {QString::fromStdString(name), value, changed ? std::optional(before->at(*path)) : std::nullopt});
    };
    const auto& crowd = session.lesson().crowd;
    if (crowd) {
        Path followed = crowd->list;
        followed.emplace_back(Integer{session.followed()});
        moment.state.forEachScalar(pathText(followed), moment.state.at(followed), add);
    }
    for (const framewise::State::Entry& entry : moment.state.tables.front()) {
        if (!crowd || crowd->list != Path{entry.key})
            moment.state.forEachScalar(childText({}, entry.key), entry.value, add);
    }
    // Positions and velocities come first, and every variable keeps its row.
    const QList<Formula> moving = session.motionValues();
    std::ranges::stable_sort(m_variables, {}, [&moving](const Variable& variable) {
        return std::ranges::find(moving, variable.name, &Formula::text);
    });
    const auto changed = std::ranges::find_if(
        m_variables, [](const Variable& variable) { return variable.before.has_value(); });
    m_changedRow = moment.execution() && changed != m_variables.end()
                       ? static_cast<int>(changed - m_variables.begin())
                       : -1;
    return {3, static_cast<int>(m_variables.size())};
}

QVariant VariableTable::cell(int row, int column, int role) const
{
    if (row >= std::ssize(m_variables))
        return {};
    const Variable& variable = m_variables[row];
    const Colours& colours = m_workspace.theme.colours();
    const auto quantity = m_workspace.session.quantityOf(variable.name);
    switch (role) {
    case Qt::DisplayRole:
        return column == 0       ? variable.name
               : column == 2     ? displayText(variable.value)
               : variable.before ? displayText(*variable.before) + " →"
                                 : QString();
    case Qt::TextAlignmentRole:
        return static_cast<int>((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    case Qt::BackgroundRole: return variable.before ? colours.current : QVariant();
    case Qt::ForegroundRole:
        return column == 1 ? colours.muted : quantity ? colours.of(*quantity) : colours.text;
    default: return {};
    }
}

QString VariableTable::heading(int column) const
{
    return column == 0 ? tr("variable") : column == 1 ? tr("was") : tr("is");
}

void VariableTable::opened(int row, int /*column*/)
{
    if (row < std::ssize(m_variables))
        m_workspace.stepper.askWhy(Formula(m_variables[row].name), m_workspace.session.target());
}

void VariableTable::contextMenuEvent(QContextMenuEvent* event)
{
    const int row = currentIndex().row();
    if (row < 0 || row >= std::ssize(m_variables))
        return;
    const Formula variable(m_variables[row].name);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Why this value?"), this, [this, row] { opened(row, 0); });
    menu->addAction(literalText(tr("Plot %1").arg(variable.text())), this,
                    [this, variable] { m_workspace.view.showCurve(variable, true); });
    menu->popup(event->globalPos());
}

} // namespace framewise
