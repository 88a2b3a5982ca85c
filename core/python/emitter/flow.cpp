#include "core/python/emitter/writer.h"

namespace framewise::python {

/// Writes a simple statement, or the head of a block. One that calls a function in which a frame may end has
/// its probes always, since it may be explained from the middle.
void Writer::head(int index, const Step& step)
{
    const Action& action = m_tree.actions[index];
    const auto spans = [this](int inner) { return m_tree.actions[inner].spansFrames; };
    if (m_mode != Mode::Either || !action.spansFrames || m_tree.statements[index].marksFrames ||
        std::ranges::any_of(action.body, spans) || std::ranges::any_of(action.otherwise, spans))
        return inEachMode(step);
    const QScopedValueRollback mode(m_mode, Mode::Probed);
    const QScopedValueRollback rejoined(m_rejoined, index);
    step();
}

void Writer::condition(int index, const Label& otherwise)
{
    head(index, [&] {
        if (m_mode != Mode::Probed)
            return jump(m_tree.actions[index].value, false, otherwise);
        const Label fails = label();
        const Label holds = label();
        probe(Probe::Begin, index);
        jump(m_tree.actions[index].value, false, fails);
        probe(Probe::End, index, {"true"});
        put("goto ", holds, " ::", fails, "::");
        probe(Probe::End, index, {"false"});
        put("goto ", otherwise, " ::", holds, "::");
    });
}

void Writer::ifStatement(int index)
{
    const Label done = label();
    for (int link = index; link != none;) {
        const Action& action = m_tree.actions[link];
        const Label otherwise = label();
        moveToLine(m_tree.firstLine(m_tree.statements[link]));
        condition(link, otherwise);
        block(action.body);
        put(action.otherwise.empty() ? "" : "goto " + done, " ::", otherwise, "::");
        link = action.otherwise.size() == 1 && m_tree.actions[action.otherwise[0]].act == Act::If
                   ? action.otherwise[0]
                   : none;
        if (link == none)
            block(action.otherwise);
    }
    place(done);
}

void Writer::loop(int index)
{
    const Action& action = m_tree.actions[index];
    const Statement& whole = m_tree.statements[index];
    const Enclosing own{label(), label(), whole.marksFrames, {}};
    const auto pass = [&] {
        const QScopedValueRollback isInTimeLoop(m_isInTimeLoop, whole.marksFrames);
        m_enclosing.push_back(own);
        count({whole.span.first, whole.end});
        block(action.body);
        m_enclosing.pop_back();
        put("::", own.nextPass, ":: ", whole.marksFrames ? call("endFrame", {"true"}) + ';' : "");
    };
    if (whole.marksFrames)
        put(call("endFrame", {"false"}), ";");
    if (action.act == Act::For) {
        forLoop(index, pass);
    } else {
        const Label top = label();
        const Label over = label();
        place(top);
        condition(index, over);
        pass();
        put("goto ", top, " ::", over, "::");
    }
    block(action.otherwise);
    place(own.afterLoop);
}

bool Writer::callsBuiltIn(int index, std::string_view name) const
{
    const Expression& whole = node(index);
    return whole.kind == Is::Call && node(whole.object).isGlobal() && m_tree.wordAt(whole.object) == name &&
           !m_ownGlobals.contains(name) && whole.parts.size() <= 3 &&
           std::ranges::none_of(whole.parts, [this](int part) {
               return node(part).kind == Is::Entry || node(part).kind == Is::Other;
           });
}

Writer::Walk Writer::walkOf(int pattern, int iterable, const std::function<Atom()>& place) const
{
    std::vector<int> targets;
    for (const int entry : m_tree.isSequenceDisplay(pattern) ? node(pattern).parts : std::vector<int>())
        targets.push_back(m_tree.inEntry(entry));
    const std::vector<int>& arguments = node(iterable).parts;
    const bool isDirect =
        std::ranges::none_of(targets,
                             [this](int target) { return m_tree.formOf(target) == Form::Starred; }) &&
        (callsBuiltIn(iterable, "zip")
             ? !targets.empty() && targets.size() == arguments.size()
             : callsBuiltIn(iterable, "enumerate") && targets.size() == 2 && arguments.size() == 1);
    Walk walk = isDirect ? Walk{arguments, {}, targets} : Walk{{iterable}, {}, {pattern}};
    while (walk.cursors.size() < walk.iterables.size())
        walk.cursors.push_back({place(), place(), place()});
    return walk;
}

void Writer::start(const Walk& walk)
{
    for (std::size_t i = 0; i < walk.cursors.size(); ++i)
        into(walk.iterables[i], walk.cursors[i].iterable);
    for (const Cursor& cursor : walk.cursors)
        put(cursor.source, "=", call("source", {cursor.iterable}), " ", cursor.place, "=0;");
}

/// A list or a tuple has no source, and is read by its indexes.
Writer::Atoms Writer::advance(const Walk& walk, const Label& done)
{
    Atoms items;
    if (walk.targets.size() > walk.cursors.size())
        put(items.emplace_back(temporary()), "=", walk.cursors[0].place, ";");
    for (const Cursor& cursor : walk.cursors) {
        const Atom item = items.emplace_back(temporary());
        const std::string stop = " if " + isNil(item) + " then goto " + done + " end ";
        put("if ", cursor.source, " then ", item, "=", cursor.source, "()", stop, "else ", item, "=",
            cursor.iterable, "[", cursor.place, "] if not ", item, " then ", item, "=",
            call("itemIfAny", {cursor.iterable, cursor.place}), stop, "end end ", cursor.place, "=",
            cursor.place, "+1");
    }
    return items;
}

void Writer::forLoop(int index, const Step& pass)
{
    const Action& action = m_tree.actions[index];
    const QScopedValueRollback bound(m_bound);
    const bool counts = callsBuiltIn(action.value, "range");
    const Walk walk = walkOf(action.patterns[0], action.value, [this] { return temporary(); });
    const Cursor& cursor = walk.cursors[0];
    const std::string bounds = listed({cursor.iterable, cursor.source, cursor.place});
    head(index, [&] {
        const Temporaries taken(m_temporaries);
        probe(Probe::Begin, index);
        if (!counts)
            return start(walk);
        Atoms arguments;
        for (const int part : node(action.value).parts)
            arguments.push_back(value(part));
        put(bounds, "=", call("bounds", arguments), ";");
    });
    const Label top = label();
    const Label done = label();
    Atoms items{"_i" + std::to_string(index)};
    if (counts) {
        put("for ", items[0], "=", bounds, " do");
    } else {
        place(top);
        items = advance(walk, done);
    }
    // Each pass is a statement, which takes in the work of getting its item.
    head(index, [&] {
        const Temporaries taken(m_temporaries);
        Atoms stored;
        for (std::size_t i = 0; i < items.size(); ++i)
            assign(walk.targets[i], items[i], &stored);
        probe(Probe::End, index, stored);
    });
    pass();
    head(index, [&] { probe(Probe::Begin, index); });
    put(counts ? "end" : "goto " + top + " ::" + done + "::");
    head(index, [&] { probe(Probe::End, index); });
}

void Writer::leave(Exit exit, const Atom& result)
{
    for (auto outer = m_enclosing.rbegin(); outer != m_enclosing.rend(); ++outer) {
        if (outer->afterLoop.empty()) {
            outer->exits.insert(exit);
            return put("do return ", std::to_string(static_cast<int>(exit)), ",", result, " end");
        }
        if (outer->marksFrames && exit != Exit::Continue)
            put(call("endFrame", {"true"}), ";");
        if (exit != Exit::Return)
            return put("goto ", exit == Exit::Break ? outer->afterLoop : outer->nextPass);
    }
    put("do return ", result, " end");
}

void Writer::protect(const Step& body, const std::function<void(const Atom&, const Label&)>& handler,
                     const Step& ifFine, const Step& ifDone)
{
    const Temporaries taken(m_temporaries);
    const Atom isFine = temporary();
    const Atom outcome = temporary();
    const Atom result = temporary();
    const Label failed = label();
    const Label handled = label();
    m_enclosing.emplace_back();
    put(isFine, ",", outcome, ",", result, "=", helper("protect"), "(");
    closure("", body);
    const std::set<Exit> exits = std::move(m_enclosing.back().exits);
    m_enclosing.pop_back();
    put(") if not ", isFine, " then ", outcome, "=", call("caught", {outcome}), " end");
    if (handler) {
        put("if ", isFine, " then goto ", failed, " end");
        const QScopedValueRollback exception(m_handled, outcome);
        handler(outcome, handled);
        put(call("raise", {outcome}), " ::", failed, "::");
    }
    if (ifFine)
        ifFine();
    if (!handler)
        put("if not ", isFine, " then ", call("raise", {outcome}), " end");
    for (const Exit exit : exits) {
        put("if ", outcome, "==", std::to_string(static_cast<int>(exit)), " then");
        leave(exit, result);
        put("end");
    }
    if (ifDone)
        ifDone();
    place(handled);
}

void Writer::tryStatement(int index)
{
    const Action& action = m_tree.actions[index];
    if (action.finally.empty())
        return handlers(index);
    protect([&] { action.handlers.empty() ? block(action.body) : handlers(index); }, {},
            [&] { block(action.finally); }, {});
}

void Writer::handlers(int index)
{
    const Action& action = m_tree.actions[index];
    const auto handle = [&](const Atom& exception, const Label& handled) {
        for (const int clause : action.handlers) {
            const Action& own = m_tree.actions[clause];
            const Label next = label();
            moveToLine(m_tree.firstLine(m_tree.statements[clause]));
            inEachMode([&] {
                const Temporaries taken(m_temporaries);
                const Atom matches = temporary();
                probe(Probe::Begin, clause);
                put(matches, "=", own.value == none ? "true" : call("matches", {exception, value(own.value)}),
                    " if ", matches, " then");
                if (!own.patterns.empty())
                    storeName(own.patterns[0], exception);
                put("end");
                probe(Probe::End, clause);
                put("if not ", matches, " then goto ", next, " end");
            });
            block(own.body);
            if (!own.patterns.empty()) {
                inEachMode([&] {
                    probe(Probe::Begin, clause);
                    storeName(own.patterns[0], "nil");
                    probe(Probe::End, clause);
                });
            }
            put("goto ", handled, " ::", next, "::");
        }
    };
    protect([&] { block(action.body); }, handle, {}, [&] { block(action.otherwise); });
}

void Writer::withStatement(int index)
{
    const Action& action = m_tree.actions[index];
    const Atom manager = temporary();
    const Atom entered = temporary();
    head(index, [&] {
        probe(Probe::Begin, index);
        into(action.value, manager);
        put(entered, "=", call("enter", {manager}), ";");
        if (!action.patterns.empty())
            assign(action.patterns[0], entered);
        probe(Probe::End, index);
    });
    protect([&] { block(action.body); },
            [&](const Atom& exception, const Label& handled) {
                put("if ", call("exit", {manager, exception}), " then goto ", handled, " end");
            },
            [&] { put(call("exit", {manager}), ";"); }, {});
}

} // namespace framewise::python
