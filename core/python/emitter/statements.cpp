#include "core/python/emitter/writer.h"

namespace framewise::python {

void Writer::block(const Block& statements)
{
    const QScopedValueRollback bound(m_bound);
    const auto spans = [this](int index) {
        return m_mode == Mode::Either && m_tree.actions[index].spansFrames;
    };
    for (auto first = statements.begin(); first != statements.end();) {
        const auto end = std::find_if(first, statements.end(), spans);
        if (end != first)
            inEachMode([&] { std::for_each(first, end, [this](int index) { statement(index); }); });
        if (end != statements.end())
            statement(*end);
        first = end == statements.end() ? end : end + 1;
    }
}

void Writer::statement(int index)
{
    const Temporaries taken(m_temporaries);
    const Action& action = m_tree.actions[index];
    const Statement& whole = m_tree.statements[index];
    if (action.decorators.empty() || action.act == Act::Raise || action.act == Act::Assert)
        moveToLine(m_tree.firstLine(whole));
    put("do");
    switch (action.act) {
    case Act::If: ifStatement(index); break;
    case Act::While:
        // In VPython, `while True: pass` only keeps the window open, and so is the program's end.
        if (m_tree.framework->hasScene && whole.function == 0 && node(action.value).kind == Is::Constant &&
            (m_tree.wordAt(action.value) == "True" || m_tree.wordAt(action.value) == "1") &&
            action.body.size() == 1 && m_tree.tokens[m_tree.statements[action.body[0]].span.first].is("pass"))
            put(call("import", {quoted("vpython")}), "[", quoted(attributeKey(m_tree.framework->lastCall)),
                "]() ", call("fail", {quoted("SystemExit"), "nil"}), ";");
        else
            loop(index);
        break;
    case Act::For: loop(index); break;
    case Act::Try: tryStatement(index); break;
    case Act::With: withStatement(index); break;
    default:
        if (action.act == Act::Assign && !action.names.empty() && node(action.patterns[0]).local != none &&
            m_tree.bindings[node(action.patterns[0]).local].isMember)
            put(call("annotate", {"_k" + std::to_string(m_class), quoted(m_tree.nameOf(action.patterns[0])),
                                  quoted(action.names[0])}),
                ";");
        if (whole.kind != Statement::Kind::Passive || action.act == Act::Enter)
            head(index, [&] { simpleStatement(index); });
    }
    put("end");
}

void Writer::simpleStatement(int index)
{
    const Action& action = m_tree.actions[index];
    Atoms results;
    probe(Probe::Begin, index);
    switch (action.act) {
    case Act::Assign: assignment(index); break;
    case Act::Update: update(index); break;
    case Act::Import:
    case Act::ImportFrom: importNames(index); break;
    case Act::Define:
    case Act::Class: definition(index); break;
    case Act::Enter: captureLocals(m_tree.statements[index].function); break;
    case Act::Delete:
        for (const int target : action.patterns) {
            if (node(target).isName())
                readName(target, temporary());
            assign(target, "nil");
        }
        break;
    case Act::Raise:
        results = {action.value != none ? value(action.value)
                   : m_handled.empty()  ? "nil"
                                        : m_handled,
                   action.decorators.empty() ? "nil" : value(action.decorators[0])};
        return put(call("raise", results), ";");
    case Act::Assert: {
        const Label holds = label();
        jump(action.value, true, holds);
        put(call("fail",
                 {quoted("AssertionError"), action.decorators.empty() ? "nil" : value(action.decorators[0])}),
            " ::", holds, "::");
        results = {"true"};
        break;
    }
    default:
        if (action.value != none)
            results = {value(action.value)};
    }
    probe(Probe::End, index, m_tree.statements[index].kind == Statement::Kind::Call ? Atoms() : results);
    if (action.act == Act::Return)
        leave(Exit::Return, results.empty() ? "_N" : results[0]);
    else if (action.act == Act::Break || action.act == Act::Continue)
        leave(action.act == Act::Break ? Exit::Break : Exit::Continue, "nil");
}

void Writer::assignment(int index)
{
    const Action& action = m_tree.actions[index];
    const Statement& whole = m_tree.statements[index];
    Atoms values;
    for (const int given : whole.values) {
        // In `a, b = b, a` a local changes before its old value is stored.
        const bool needsCopy = whole.targets.size() > 1;
        values.push_back(needsCopy ? temporary() : value(given));
        if (needsCopy)
            into(given, values.back());
    }
    probe(Probe::Result, none, values);
    const std::vector<int>& targets = values.size() > 1 ? whole.targets : action.patterns;
    for (std::size_t place = 0; place < targets.size(); ++place) {
        const Temporaries taken(m_temporaries);
        assign(targets[place], values[values.size() > 1 ? place : 0]);
    }
}

void Writer::update(int index)
{
    const Action& action = m_tree.actions[index];
    const int target = action.patterns[0];
    const std::vector<int>& parts = node(action.value).parts;
    const bool isField = node(target).kind == Is::Field;
    const Atom object = isField ? recorded(node(target).object) : "";
    const Atom key = isField ? keyOf(target) : "";
    const Atom old = isField ? temporary() : value(parts[0]);
    if (isField) {
        readField(target, object, key, old);
        probe(Probe::Operand, parts[0], {old});
    }
    const Atom result = temporary();
    fuseOr(
        action.value, result, [&] { arithmetic(action.value, old, value(parts[1]), result); }, parts[0], old);
    probe(Probe::Computed, action.value, {result});
    probe(Probe::Result, none, {result});
    if (isField)
        storeField(target, object, key, result);
    else
        storeName(target, result);
}

void Writer::importNames(int index)
{
    const Action& action = m_tree.actions[index];
    const Atom module = temporary();
    const Atom item = temporary();
    if (action.act == Act::ImportFrom)
        put(module, "=",
            call("import", {quoted(action.names[0]), action.names[0].starts_with('.')
                                                         ? "_S[" + quoted(attributeKey("__package__")) + ']'
                                                         : "nil"}),
            ";");
    if (action.patterns.empty())
        put(call("importAll", {module, "_G"}), ";");
    for (std::size_t place = 0; place < action.patterns.size(); ++place) {
        const int target = action.patterns[place];
        if (action.act == Act::ImportFrom) {
            put(item, "=", call("importName", {module, quoted(action.names[place + 1])}), ";");
        } else {
            put(item, "=", call("import", {quoted(action.names[place])}), ";");
            if (!m_tree.tokens[node(target).word - 1].is("as"))
                put(item, "=", call("import", {quoted(m_tree.wordAt(target))}), ";");
        }
        storeName(target, item);
    }
}

void Writer::assign(int pattern, const Atom& given, Atoms* stored)
{
    const Expression& target = node(pattern);
    if (stored && (target.isName() || target.kind == Is::Field))
        stored->push_back(given);
    if (target.isName())
        return storeName(pattern, given);
    if (target.kind == Is::Field) {
        const Temporaries taken(m_temporaries);
        const Atom object = recorded(target.object);
        return storeField(pattern, object, keyOf(pattern), given);
    }
    if (m_tree.formOf(pattern) == Form::Starred)
        return assign(target.parts[0], given, stored);
    Atoms items(target.parts.size());
    std::ranges::generate(items, [this] { return temporary(); });
    const auto starred = std::ranges::find(
        target.parts, Form::Starred, [this](int entry) { return m_tree.formOf(m_tree.inEntry(entry)); });
    Atoms arguments{given, std::to_string(items.size())};
    if (starred != target.parts.end())
        arguments.push_back(std::to_string(starred - target.parts.begin()));
    put(listed(items), items.empty() ? "" : "=", call("unpack", arguments), ";");
    for (std::size_t place = 0; place < items.size(); ++place)
        assign(m_tree.inEntry(target.parts[place]), items[place], stored);
}

void Writer::storeName(int name, const Atom& given)
{
    const int local = node(name).local;
    const Atom key = quoted(attributeKey(m_tree.nameOf(name)));
    const auto report = [&] {
        put(m_mode == Mode::Plain ? "" : call("report", {quoted(m_tree.nameOf(name))}) + ';');
    };
    if (local != none && m_tree.bindings[local].isMember)
        return put(call("member", {"_k" + std::to_string(m_class), key, given}), ";");
    if (local != none) {
        put(localAtom(local), "=", given, ";");
        if (!m_deleted.contains(local))
            m_bound.insert(local);
        if (m_tree.locals[local].isVariable)
            report();
        return;
    }
    if (isOuterLocal(name)) {
        put("if ", m_tree.nameOf(name), "~=nil then ", m_tree.nameOf(name), "=", given, ";");
        report();
        put("else");
    }
    put(m_mode == Mode::Plain && given != "nil" ? "_G[" + key + "]=" + given
                                                : call("store", {"_G", key, given}),
        isOuterLocal(name) ? " end" : ";");
}

void Writer::storeField(int field, const Atom& object, const Atom& key, const Atom& given)
{
    const int written = node(field).key;
    // A list that a time loop fills by index is plotted as the item that it was last given.
    if (written != none && m_isInTimeLoop && node(written).kind != Is::Constant &&
        node(node(field).object).isName() && given != "nil")
        put(call("storeLatest", {object, key, given}), ";");
    else if (m_mode != Mode::Plain || given == "nil" || (written != none && mayBeFraction(written)))
        put(call("store", {object, key, given}), ";");
    else
        put(indexable(object), "[", key, "]=", given, ";");
}

} // namespace framewise::python
