#include "core/python/emitter/writer.h"

namespace framewise::python {
namespace {

/// A longer list of items or arguments is built one at a time, since each takes one of Lua's 200 locals.
constexpr std::size_t mostAtOnce = 20;

/// A whole number's digits, and their base.
std::pair<QByteArray, int> figuresOf(std::string_view literal)
{
    const QByteArray text = QByteArrayView(literal).toByteArray().replace('_', "").toLower();
    const int base = text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : text.startsWith("0b") ? 2 : 10;
    return {base == 10 ? text : text.mid(2), base};
}

} // namespace

std::optional<Writer::Atom> Writer::literal(int index)
{
    const Expression& constant = node(index);
    if (constant.kind == Is::Unary && m_tree.wordOf(constant) == "-" &&
        node(constant.parts[0]).kind == Is::Constant) {
        const std::optional<Atom> size = literal(constant.parts[0]);
        return size && m_tree.tokens[node(constant.parts[0]).word].kind == Token::Kind::Number
                   ? std::optional("(-" + *size + ')')
                   : std::nullopt;
    }
    if (constant.kind != Is::Constant)
        return std::nullopt;
    const Token& token = m_tree.tokens[constant.word];
    if (token.kind == Token::Kind::String || token.kind == Token::Kind::FormatText)
        return quoted(m_tree.nodes[index].text);
    if (token.kind != Token::Kind::Number)
        return token.is("...") ? std::nullopt
                               : std::optional<Atom>(token.is("None")   ? "_N"
                                                     : token.is("True") ? "true"
                                                                        : "false");
    const auto [figures, base] = figuresOf(token.text);
    if (figures.endsWith('j'))
        return std::nullopt;
    if (!isWholeLiteral(index))
        return figures.toStdString();
    bool fits = false;
    const Integer whole = figures.toLongLong(&fits, base);
    return fits && whole < wholeBound ? std::optional(std::to_string(whole)) : std::nullopt;
}

Writer::Atom Writer::value(int index)
{
    if (std::optional<Atom> constant = literal(index))
        return std::move(*constant);
    const int local = node(index).isName() ? node(index).local : none;
    if (local != none && m_tree.bindings[local].isSteady && !m_tree.bindings[local].isMember) {
        checkBound(index);
        probe(Probe::Operand, index, {localAtom(local)});
        return localAtom(local);
    }
    Atom result = temporary();
    into(index, result);
    return result;
}

Writer::Atom Writer::recorded(int index)
{
    Atom atom = value(index);
    if (node(index).kind == Is::Constant || node(index).kind == Is::Table || node(index).isOperation())
        probe(Probe::Operand, index, {atom});
    return atom;
}

void Writer::into(int index, const Atom& result)
{
    if (const std::optional<Atom> constant = literal(index))
        return put(result, "=", *constant, ";");
    const Temporaries taken(m_temporaries);
    const Expression& expression = node(index);
    moveToLine(m_tree.lineOf(expression));
    fuseOr(index, result, [&] { compute(index, result); });
    if (expression.isOperation())
        probe(Probe::Computed, index, {result});
    else if (expression.kind != Is::Table && expression.kind != Is::Function)
        probe(Probe::Operand, index, {result});
}

void Writer::compute(int index, const Atom& result)
{
    const Expression& expression = node(index);
    switch (expression.kind) {
    case Is::Constant:
        if (const QByteArray figures = figuresOf(m_tree.wordOf(expression)).first; figures.endsWith('j'))
            return put(result, "=", call("import", {quoted("_complex")}), "[",
                       quoted(attributeKey("complex")), "](0,", figures.chopped(1).toStdString(),
                       figures.contains('.') || figures.contains('e') ? ");" : ".0);");
        if (const auto [figures, base] = figuresOf(m_tree.wordOf(expression)); figures != "...")
            return put(result, "=", call("digits", {quoted(figures.toStdString()), std::to_string(base)}),
                       ";");
        return put(result, "=_S[", quoted(attributeKey("Ellipsis")), "];");
    case Is::Name: return readName(index, result);
    case Is::Field: {
        const Atom object = recorded(expression.object);
        return readField(index, object, keyOf(index), result);
    }
    case Is::Call:
    case Is::MethodCall: return callInto(index, result);
    case Is::Unary: return unary(index, result);
    case Is::Binary: return binary(index, result);
    case Is::Table: return display(index, result);
    case Is::Function: return function(m_tree.nodes[index].function, result);
    default: return other(index, result);
    }
}

void Writer::checkBound(int index)
{
    const int local = node(index).local;
    if (m_bound.contains(local))
        return;
    moveToLine(m_tree.lineOf(node(index)));
    const bool isFree = m_tree.locals[local].function != node(index).function;
    put("if ", isNil(localAtom(local)), " then ",
        call("unbound", {quoted(m_tree.nameOf(index)), isFree ? "true" : "false"}), " end");
}

bool Writer::isOuterLocal(int name) const
{
    return node(name).local == none && std::ranges::count(m_options.outerLocals, m_tree.nameOf(name)) > 0;
}

void Writer::readName(int index, const Atom& result)
{
    const int local = node(index).local;
    if (local != none && !m_tree.bindings[local].isMember) {
        checkBound(index);
        return put(result, "=", localAtom(local), ";");
    }
    const Atom key = quoted(attributeKey(m_tree.nameOf(index)));
    const std::string orElse = " if " + isNil(result) + " then " + result + '=';
    put(result, "=");
    if (local != none)
        put("_k", std::to_string(m_class), "[", key, "]", orElse);
    else if (isOuterLocal(index))
        put(m_tree.nameOf(index), orElse);
    put("_G[", key, "]", orElse, "_S[", key, "] end", local != none || isOuterLocal(index) ? " end" : "");
}

Writer::Atom Writer::keyOf(int field)
{
    return node(field).key == none ? quoted(attributeKey(m_tree.nameOf(field))) : recorded(node(field).key);
}

void Writer::readField(int index, const Atom& object, const Atom& key, const Atom& result)
{
    const int written = node(index).key;
    if (written == none)
        put(result, "=", indexable(object), "[", key, "] if ", isNil(result), " then ", result, "=",
            call("attribute", {object, key}), " end");
    else if (mayBeFraction(written) || m_tree.formOf(written) == Form::Slice ||
             m_tree.formOf(written) == Form::Tuple)
        put(result, "=", call("item", {object, key}), ";");
    else
        put(result, "=", indexable(object), "[", key, "] if not ", result, " then ", result, "=",
            call("item", {object, key}), " end");
}

void Writer::callInto(int index, const Atom& result)
{
    const Expression& whole = node(index);
    Atoms atoms{recorded(whole.object)};
    if (whole.kind == Is::MethodCall) {
        const Atom key = quoted(methodMark + std::string(m_tree.nameOf(index)));
        put(result, "=", indexable(atoms[0]), "[", key, "] or ", call("method", {atoms[0], key}), ";");
        atoms.insert(atoms.begin(), result);
    } else if (node(whole.object).isGlobal() && m_tree.wordAt(whole.object) == "super" &&
               whole.parts.empty() && m_class != none && !m_self.empty()) {
        atoms.insert(atoms.end(), {"_c" + std::to_string(m_class), m_self});
    }
    const auto isStarred = [this](int part) {
        return m_tree.formOf(part) == Form::Starred || m_tree.formOf(part) == Form::DoubleStarred;
    };
    // Lua's own call takes any number of values from its last argument.
    const bool endsInStar =
        !whole.parts.empty() && m_tree.formOf(whole.parts.back()) == Form::Starred &&
        std::ranges::none_of(whole.parts, [this](int part) { return node(part).kind == Is::Entry; });
    if (whole.parts.size() > mostAtOnce ||
        std::ranges::count_if(whole.parts, isStarred) > (endsInStar ? 1 : 0)) {
        spreadCall(whole.parts, atoms, result);
    } else {
        Atoms keywords;
        for (const int part : whole.parts) {
            if (node(part).kind == Is::Entry)
                keywords.insert(keywords.end(), {quoted(m_tree.wordAt(part)), value(m_tree.inEntry(part))});
            else
                atoms.push_back(isStarred(part) ? call("items", {value(node(part).parts[0])}) : value(part));
        }
        if (keywords.empty()) {
            put(result, "=", indexable(atoms[0]), "(", listed({atoms.begin() + 1, atoms.end()}), ");");
        } else {
            atoms.push_back(call("keywords", {'{' + listed(keywords) + '}'}));
            put(result, "=", call("call", {call("prepare", atoms)}), ";");
        }
    }
    if (m_rejoined != none) {
        const QScopedValueRollback mode(m_mode, Mode::Probed);
        probe(Probe::Rejoin, m_rejoined);
    }
}

void Writer::spreadCall(const std::vector<int>& arguments, const Atoms& leading, const Atom& result)
{
    const Atom list = temporary();
    const Atom keywords = temporary();
    put(list, "=", call("list", leading), " ", keywords, "={};");
    for (const int part : arguments) {
        const Temporaries taken(m_temporaries);
        const Form form = m_tree.formOf(part);
        if (node(part).kind == Is::Entry)
            put(call("addKeywords", {keywords, value(m_tree.inEntry(part)), quoted(m_tree.wordAt(part))}),
                ";");
        else if (form == Form::DoubleStarred)
            put(call("addKeywords", {keywords, value(node(part).parts[0])}), ";");
        else
            put(call(form == Form::Starred ? "extend" : "append",
                     {list, value(form == Form::Starred ? node(part).parts[0] : part)}),
                ";");
    }
    put(result, "=", call("call", {call("spread", {list, keywords})}), ";");
}

void Writer::addEntry(int entry, Form form, const Atom& container)
{
    const Temporaries taken(m_temporaries);
    const int item = m_tree.inEntry(entry);
    if (m_tree.formOf(item) == Form::Starred || m_tree.formOf(item) == Form::DoubleStarred)
        put(call("extend", {container, value(node(item).parts[0])}), ";");
    else if (form == Form::Dict)
        put(call("store", {container, value(node(entry).key), value(item)}), ";");
    else
        put(call(form == Form::Set ? "append" : "appendItem", {container, value(item)}), ";");
}

void Writer::display(int index, const Atom& result)
{
    const Form form = m_tree.formOf(index);
    const std::vector<int>& entries = node(index).parts;
    if (m_tree.isSequenceDisplay(index) && entries.size() <= mostAtOnce &&
        std::ranges::none_of(
            entries, [this](int entry) { return m_tree.formOf(m_tree.inEntry(entry)) == Form::Starred; })) {
        Atoms items;
        for (const int entry : entries)
            items.push_back(value(m_tree.inEntry(entry)));
        return put(result, "=", call(form == Form::List ? "list" : "tuple", items), ";");
    }
    put(result, "=", call(form == Form::Dict ? "dict" : form == Form::Set ? "set" : "list", {}), ";");
    for (const int entry : entries)
        addEntry(entry, form, result);
    if (form == Form::Tuple)
        put(result, "=", call("tupleOf", {result}), ";");
}

/// The loops are written flat, so that a generator expression can jump back into the innermost.
void Writer::clauses(const std::vector<int>& parts, const std::vector<Walk>& walks,
                     const std::function<void(const Label&)>& element)
{
    const Label done = label();
    Label outer = done;
    for (std::size_t level = 0; level < walks.size(); ++level) {
        const Temporaries taken(m_temporaries);
        const std::vector<int>& clause = node(parts[level + 1]).parts;
        if (level > 0)
            start(walks[level]);
        const Label next = label();
        place(next);
        count(node(parts[0]).span);
        const Atoms items = advance(walks[level], outer);
        for (std::size_t i = 0; i < items.size(); ++i)
            assign(walks[level].targets[i], items[i]);
        for (const int test : std::span(clause).subspan(2))
            jump(test, false, next);
        outer = next;
    }
    element(outer);
    place(done);
}

void Writer::comprehension(int index, const Atom& result)
{
    const std::vector<int>& parts = node(index).parts;
    const Form form = m_tree.formOf(index);
    const std::string name = "_g" + std::to_string(index);
    std::vector<Walk> walks;
    Atoms locals{name};
    for (const int clause : std::span(parts).subspan(1)) {
        const int pattern = node(clause).parts[0];
        walks.push_back(walkOf(pattern, node(clause).parts[1], [&] {
            return locals.emplace_back(name + '_' + std::to_string(locals.size()));
        }));
        for (int inner = pattern; inner >= 0 && node(pattern).span.contains(node(inner).span); --inner) {
            if (node(inner).isName() && node(inner).isTarget)
                locals.push_back(localAtom(node(inner).local));
        }
    }
    put("do local ", listed(locals), ";");
    start(walks[0]);
    // A working shows only what the whole comprehension gave.
    const QScopedValueRollback mode(
        m_mode, m_mode == Mode::Probed || form == Form::Generator ? Mode::Reporting : m_mode);
    const QScopedValueRollback bound(m_bound);
    if (form != Form::Generator) {
        put(result, "=", call(form == Form::Dict ? "dict" : form == Form::Set ? "set" : "list", {}), ";");
        clauses(parts, walks, [&](const Label& next) {
            addEntry(parts[0], form, result);
            put("goto ", next);
        });
        return put("end");
    }
    const QScopedValueRollback rejoined(m_rejoined, none);
    put(result, "=", helper("generator"), "(");
    closure("", [&] {
        const Label resumed = label();
        put("if ", name, " then goto ", resumed, " elseif ", name, "==false then return nil end");
        clauses(parts, walks, [&](const Label& next) {
            const Atom item = value(m_tree.inEntry(parts[0]));
            put(name, "=true do return ", item, " end ::", resumed, ":: goto ", next);
        });
        put(name, "=false return nil");
    });
    put(",true) end");
}

void Writer::format(int index, const Atom& result)
{
    put(result, "=\"\";");
    for (const int part : node(index).parts) {
        const Temporaries taken(m_temporaries);
        const Expression& field = node(part);
        if (m_tree.formOf(part) != Form::Placeholder) {
            put(result, "=", result, "..", value(part), ";");
            continue;
        }
        const bool showsItself = m_tree.nodes[part].flags != 0;
        if (showsItself) {
            const char* from = m_tree.tokens[field.span.first].text.data() + 1;
            const char* to = m_tree.tokens[node(field.parts[0]).outer.last + 2].text.data();
            put(result, "=", result, "..", quoted({from, to}), ";");
        }
        const std::string_view letter = field.word != none                       ? m_tree.wordOf(field)
                                        : showsItself && field.parts.size() == 1 ? "r"
                                                                                 : "";
        const Atoms arguments{value(field.parts[0]), quoted(letter),
                              field.parts.size() > 1 ? value(field.parts[1]) : "\"\""};
        put(result, "=", result, "..", call("format", arguments), ";");
    }
}

void Writer::other(int index, const Atom& result)
{
    const std::vector<int>& parts = node(index).parts;
    const Label first = label();
    const Label last = label();
    switch (m_tree.formOf(index)) {
    case Form::Format: return format(index, result);
    case Form::Choice:
        jump(parts[1], false, first);
        into(parts[0], result);
        put("goto ", last, " ::", first, "::");
        into(parts[2], result);
        return place(last);
    case Form::Slice: {
        Atoms bounds;
        for (unsigned part = 0, given = 0; part < 3; ++part)
            bounds.push_back((m_tree.nodes[index].flags >> part & 1U) != 0 ? value(parts[given++]) : "_N");
        return put(result, "=", call("slice", bounds), ";");
    }
    case Form::Naming: {
        const QScopedValueRollback bound(m_bound);
        into(parts[1], result);
        return storeName(parts[0], result);
    }
    case Form::Yield: return put(result, "=", call("yield", {parts.empty() ? "_N" : value(parts[0])}), ";");
    case Form::YieldFrom: {
        const Atom inner = temporary();
        const Atom goesOn = temporary();
        into(parts[0], inner);
        put(inner, "=", call("iterator", {inner}), " ", result, "=_N ::", first, ":: ", goesOn, ",", result,
            "=", call("delegate", {inner, result}));
        return put("if ", goesOn, " then ", result, "=", call("yield", {result}), " goto ", first, " end");
    }
    case Form::Starred:
        return put(call("fail", {quoted("SyntaxError"), quoted("can't use starred expression here")}), ";");
    default: return comprehension(index, result);
    }
}

} // namespace framewise::python
