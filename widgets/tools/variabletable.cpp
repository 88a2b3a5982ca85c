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

void VariableTable::addRow(const Path& path, const Value& value, Variable::Kind kind)
{
    const framewise::State& state = m_workspace.session.moment().state;
    // A member that has only moved up its list has not changed.
    const Value was =
        m_before && kind == Variable::Kind::Shown ? m_before->at(state.anchored(path, *m_before)) : value;
    m_variables.push_back(
        {asText(pathText(path)), value, sameValue(was, value) ? std::nullopt : std::optional(was), kind});
}

void VariableTable::addVector(const Path& path, const TableRef& vector)
{
    const Session& session = m_workspace.session;
    const framewise::State& state = session.moment().state;
    const auto textIn = [&](const framewise::State& when, const Value& value) {
        const auto* table = std::get_if<TableRef>(&value);
        return !table
                   ? value
                   : Foreign{
                         glimpseText({{}, when.tables[table->id]}, *table, session.language()).toStdString()};
    };
    const Value now = textIn(state, vector);
    const Value was = m_before ? textIn(*m_before, m_before->at(state.anchored(path, *m_before))) : now;
    m_variables.push_back({asText(pathText(path)), now, was == now ? std::nullopt : std::optional(was),
                           Variable::Kind::Vector});
    // A part that is plotted as a motion also has a row of its own, in the colour of its graph.
    const QList<Formula> moving = session.motionValues();
    for (const Formula& part : formulasOf(m_variables.back())) {
        if (part.path() && std::ranges::count(moving, part.text(), &Formula::text) > 0)
            addRow(*part.path(), state.at(*part.path()), Variable::Kind::Shown);
    }
}

QList<Formula> VariableTable::formulasOf(const Variable& variable) const
{
    if (variable.kind != Variable::Kind::Vector)
        return {Formula(variable.name)};
    QList<Formula> parts;
    const Path path = parsePath(variable.name.toStdString()).value_or(Path{Nil()});
    for (const framewise::State::Entry& entry : m_workspace.session.moment().state.entries(path))
        parts << Formula(asText(childText(variable.name.toStdString(), entry.key)));
    return parts;
}

void VariableTable::add(const Path& path, const Value& value, std::set<int>& seen)
{
    constexpr std::size_t deepest = 33;
    constexpr Integer longestListed = 30;
    const framewise::State& state = m_workspace.session.moment().state;
    const auto* table = std::get_if<TableRef>(&value);
    if (isScalar(value) && !isNil(value))
        addRow(path, value, Variable::Kind::Shown);
    // A vector with attributes of its own is listed as an object is.
    if (table && table->kind == TableRef::Kind::Vector &&
        state.tables[table->id].front().key == Value(std::string("x")) && state.sizeOf(table->id) <= 3)
        return addVector(path, *table);
    if (!table || path.size() > deepest || !seen.insert(table->id).second)
        return;
    const auto below = [&path](const Value& key) {
        Path longer = path;
        longer.push_back(key);
        return longer;
    };
    const Integer size = state.sizeOf(table->id);
    const bool isLong =
        table->isSequence() && size > longestListed && toNumber(state.get(table->id, Integer{1}));
    if (isLong || table->kind == TableRef::Kind::Set ||
        (size == 0 && (table->isSequence() || table->kind == TableRef::Kind::Dict))) {
        addRow(path, value, Variable::Kind::Whole);
        // Of a long list of numbers, the item that a loop has just filled is the one that matters.
        if (const auto latest = state.latest.find(table->id); isLong && latest != state.latest.end())
            add(below(latest->second), state.get(table->id, latest->second), seen);
        return;
    }
    for (const framewise::State::Entry& entry : state.tables[table->id])
        add(below(entry.key), entry.value, seen);
    for (const framewise::State::Entry& entry : state.inheritedBy(table->id))
        addRow(below(entry.key), entry.value, Variable::Kind::Inherited);
}

QString VariableTable::textOf(const Value& value) const
{
    const Session& session = m_workspace.session;
    const auto* table = std::get_if<TableRef>(&value);
    const framewise::State& state = session.moment().state;
    if (!table || table->hasFields() || table->id <= 0 || table->id >= std::ssize(state.tables))
        return session.language().display(value);
    constexpr Integer mostMembers = 6;
    const Integer size = state.sizeOf(table->id);
    if (table->kind == TableRef::Kind::Set && size > 0 && size <= mostMembers)
        return glimpseText({{}, state.tables[table->id]}, *table, session.language());
    return phrase(tr("%1 of %2"), displayText(value), size);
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
        if (fields.empty() || fields.size() > mostFields || table->kind == TableRef::Kind::Set ||
            moment.state.series.contains(table->id) ||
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
                locals.push_back({m_workspace.session.language().nameOf(
                                      {local.name, field.key}, [table](const Path&) { return *table; }),
                                  field.value,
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
    m_before = moment.execution() ? &earlier : moment.explanation ? &moment.explanation->start : nullptr;

    m_variables.clear();
    const auto addAll = [&](const Path& path) {
        std::set<int> seen{0};
        add(path, moment.state.at(path), seen);
    };
    const auto& crowd = session.lesson().crowd;
    if (crowd) {
        Path followed = crowd->list;
        followed.emplace_back(Integer{session.followed()});
        addAll(followed);
    }
    for (const framewise::State::Entry& entry : moment.state.tables.front()) {
        if (!crowd || crowd->list != Path{entry.key})
            addAll({entry.key});
    }
    m_before = nullptr;
    // Positions and velocities come first, and every variable keeps its row.
    const QList<Formula> moving = session.motionValues();
    std::ranges::stable_sort(m_variables, {}, [&moving](const Variable& variable) {
        return std::ranges::find(moving, variable.name, &Formula::text);
    });
    // The lists that a program fills for its plots grow, and would push the other rows down.
    if (session.language() != Language::lua() && !crowd)
        std::ranges::stable_partition(m_variables, [&](const Variable& variable) {
            return (!variable.name.endsWith(u']') && variable.kind != Variable::Kind::Whole) ||
                   std::ranges::count(moving, variable.name, &Formula::text) > 0;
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
    const auto localName = [this](const QString& name) {
        return m_workspace.session.language() == Language::lua() ? "local " + name
                                                                 : tr("%1 (local)").arg(name);
    };
    const auto former = [&language = m_workspace.session.language()](const Value& value) {
        return isNil(value) && language != Language::lua() ? tr("new") : language.display(value) + " →";
    };
    // A row has no room for two vectors, so only its colour says that one has changed.
    const bool showsFormer = variable.before && variable.kind != Variable::Kind::Vector;
    const auto quantity = m_workspace.session.quantityOf(variable.name);
    switch (role) {
    case Qt::DisplayRole:
        return column == 0 && variable.kind == Variable::Kind::Local       ? localName(variable.name)
               : column == 1 && variable.kind == Variable::Kind::Inherited ? tr("inherited")
               : column == 0 ? m_workspace.session.written(variable.name)
               : column == 2 ? textOf(variable.value)
               : showsFormer ? former(*variable.before)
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
    else if (row < std::ssize(m_variables) && m_variables[row].kind == Variable::Kind::Vector)
        showMenu(row, viewport()->mapToGlobal(visualRect(model()->index(row, 0)).bottomLeft()));
    else if (row < std::ssize(m_variables))
        m_workspace.stepper.askWhy(Formula(m_variables[row].name), m_workspace.session.target());
}

void VariableTable::contextMenuEvent(QContextMenuEvent* event)
{
    const int row = currentIndex().row();
    if (row >= 0 && row < std::ssize(m_variables) && m_variables[row].kind != Variable::Kind::Local)
        showMenu(row, event->globalPos());
}

void VariableTable::showMenu(int row, QPoint place)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Formula& variable : formulasOf(m_variables[row])) {
        const QString name = m_workspace.session.written(variable.text());
        QMenu* own =
            m_variables[row].kind == Variable::Kind::Vector ? menu->addMenu(literalText(name)) : menu;
        own->addAction(tr("Why this value?"), this, [this, variable] {
            m_workspace.stepper.askWhy(variable, m_workspace.session.target());
        });
        own->addAction(literalText(tr("Plot %1").arg(name)), this,
                       [this, variable] { m_workspace.view.showCurve(variable, true); });
        if (toNumber(m_workspace.session.stateAfterSetUp().at(variable.path().value_or(Path{Nil()}))))
            own->addAction(tr("Make a slider for it"), this,
                           [this, variable] { m_workspace.view.addSlider(variable.text()); });
    }
    menu->popup(place);
}

} // namespace framewise
