#include "widgets/tools/variabletable.h"

#include "core/explanation/calls.h"
#include "widgets/theme/parts.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace framewise {

VariableTable::VariableTable(Workspace& workspace)
    : SessionTable(workspace, tr("Variables"), {tr("variable"), tr("was"), tr("is")})
{
    m_fitsColumns = true;
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setAccessibleDescription(tr("Double-click a value, or press Enter, to ask why."));
}

void VariableTable::add(const std::string& name, const Value& value, const framewise::State* before)
{
    const framewise::State& state = m_workspace.session.moment().state;
    std::string owner;
    const auto addInherited = [&] {
        const auto path = state.parents.empty() ? std::nullopt : parsePath(owner);
        const auto* table = path ? std::get_if<TableRef>(&state.at(*path)) : nullptr;
        for (const framewise::State::Entry& entry :
             table ? state.inheritedBy(table->id) : framewise::State::Table()) {
            if (isScalar(entry.value))
                m_variables.push_back({QString::fromStdString(childText(owner, entry.key)),
                                       entry.value,
                                       {},
                                       Variable::Kind::Inherited});
        }
    };
    state.forEachScalar(name, value, [&](const std::string& field, const Value& scalar) {
        const std::size_t dot = field.rfind('.');
        if (const std::string table = dot == std::string::npos ? "" : field.substr(0, dot); table != owner) {
            addInherited();
            owner = table;
        }
        const auto path = before ? parsePath(field) : std::nullopt;
        // A member that has only moved up its list has not changed.
        const Value was = path ? before->at(state.anchored(*path, *before)) : scalar;
        m_variables.push_back({QString::fromStdString(field), scalar,
                               sameValue(was, scalar) ? std::nullopt : std::optional(was)});
    });
    addInherited();
}

void VariableTable::addLocals()
{
    const Moment& moment = m_workspace.session.moment();
    if (!moment.execution())
        return;
    std::vector<Variable> locals;
    constexpr qsizetype mostFields = 24;
    for (const LocalValue& local : localsAt(*moment.explanation, moment.cursor.statement)) {
        const auto* table = std::get_if<TableRef>(&local.value);
        const bool isKnown = table && table->id > 0 && table->id < std::ssize(moment.state.tables);
        const auto fields = isKnown ? moment.state.tables[table->id] : framewise::State::Table();
        if (fields.empty() || fields.size() > mostFields ||
            std::ranges::none_of(fields, isScalar, &framewise::State::Entry::value)) {
            locals.push_back(
                {QString::fromStdString(local.name), local.value, local.before, Variable::Kind::Local});
            continue;
        }
        for (const framewise::State::Entry& field : fields) {
            const std::vector<Write>& writes = moment.execution()->writes;
            const auto write = std::ranges::find_if(
                writes, [&](const Write& each) { return each.table == table->id && each.key == field.key; });
            if (isScalar(field.value))
                locals.push_back({QString::fromStdString(childText(local.name, field.key)), field.value,
                                  write == writes.end() || sameValue(write->before, field.value)
                                      ? std::nullopt
                                      : std::optional(write->before),
                                  Variable::Kind::Local});
        }
    }
    m_variables.insert(m_variables.begin(), locals.begin(), locals.end());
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
    const auto& crowd = session.lesson().crowd;
    if (crowd) {
        Path followed = crowd->list;
        followed.emplace_back(Integer{session.followed()});
        add(pathText(followed), moment.state.at(followed), before);
    }
    for (const framewise::State::Entry& entry : moment.state.tables.front()) {
        if (!crowd || crowd->list != Path{entry.key})
            add(childText({}, entry.key), entry.value, before);
    }
    // Positions and velocities come first, and every variable keeps its row.
    const QList<Formula> moving = session.motionValues();
    std::ranges::stable_sort(m_variables, {}, [&moving](const Variable& variable) {
        return std::ranges::find(moving, variable.name, &Formula::text);
    });
    addLocals();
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
        return column == 0 && variable.kind == Variable::Kind::Local       ? "local " + variable.name
               : column == 1 && variable.kind == Variable::Kind::Inherited ? tr("inherited")
               : column == 0                                               ? variable.name
               : column == 2                                               ? displayText(variable.value)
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

void VariableTable::opened(int row, int /*column*/)
{
    if (row < std::ssize(m_variables) && m_variables[row].kind == Variable::Kind::Local)
        m_workspace.notices.send(
            {tr("For a local, click its number in the working of a statement that reads it.")});
    else if (row < std::ssize(m_variables))
        m_workspace.stepper.askWhy(Formula(m_variables[row].name), m_workspace.session.target());
}

void VariableTable::contextMenuEvent(QContextMenuEvent* event)
{
    const int row = currentIndex().row();
    if (row < 0 || row >= std::ssize(m_variables) || m_variables[row].kind == Variable::Kind::Local)
        return;
    const Formula variable(m_variables[row].name);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Why this value?"), this, [this, row] { opened(row, 0); });
    menu->addAction(literalText(tr("Plot %1").arg(variable.text())), this,
                    [this, variable] { m_workspace.view.showCurve(variable, true); });
    if (toNumber(m_workspace.session.stateAfterSetUp().at(variable.path().value_or(Path{Nil()}))))
        menu->addAction(tr("Make a slider for it"), this,
                        [this, variable] { m_workspace.view.addSlider(variable.text()); });
    menu->popup(event->globalPos());
}

} // namespace framewise
