#include "core/python/emitter/writer.h"
#include "core/script/framework.h"

namespace framewise::python {

std::optional<Writer::Atom> Writer::docstring(const Block& body)
{
    const Action& first = m_tree.actions[body.front()];
    return first.act == Act::Nothing && m_tree.tokens[node(first.value).word].kind == Token::Kind::String
               ? literal(first.value)
               : std::nullopt;
}

void Writer::function(int index, const Atom& result)
{
    const Signature& signature = m_tree.signatures[index];
    const Function& own = m_tree.functions[index];
    const std::string title =
        m_titlePrefix + (own.name == "lambda" ? "<lambda>" : own.name.substr(own.name.rfind('.') + 1));
    const bool isPlain = signature.positional == std::ssize(signature.parameters);
    const int extras = (signature.takesRest ? int{takesRest} : 0) +
                       (signature.takesKeywords ? int{takesKeywords} : 0) + (isPlain ? 0 : int{bindsItself});
    Atoms description{quoted(title), std::to_string(signature.positional), std::to_string(signature.named),
                      std::to_string(extras)};
    const auto named = std::span(signature.parameters).first(static_cast<std::size_t>(signature.named));
    for (const Parameter& parameter : named)
        description.push_back(quoted(parameter.name));
    for (const Parameter& parameter : named)
        description.push_back(parameter.initial == none ? "nil" : value(parameter.initial));
    if (const std::optional<Atom> text = docstring(signature.body))
        description.push_back('[' + quoted(attributeKey("__doc__")) + "]=" + *text);

    Atoms parameters;
    std::ranges::transform(own.parameters, std::back_inserter(parameters), &localAtom);
    const std::string list = listed(parameters);
    const QScopedValueRollback prefix(m_titlePrefix, title + ".<locals>.");
    const QScopedValueRollback self(m_self, !m_self.empty() || parameters.empty() ? m_self : parameters[0]);
    const QScopedValueRollback enclosing(m_enclosing, {});
    const QScopedValueRollback handled(m_handled, {});
    const QScopedValueRollback bound(m_bound);
    const QScopedValueRollback rejoined(m_rejoined, none);
    const QScopedValueRollback isInTimeLoop(m_isInTimeLoop, false);
    const bool isProbed = !m_isLibrary && !signature.isGenerator && !m_options.unprobed.contains(index);
    const QScopedValueRollback mode(m_mode, !isProbed  ? Mode::Reporting
                                            : m_isCopy ? Mode::Probed
                                                       : Mode::Either);
    // The spare parameters catch arguments that are too many.
    const std::string all = list + (list.empty() ? "" : ",") + "_x,_y,_z";
    put("do local _s={", listed(description), "} ", result, "=");
    closure(isPlain ? all : "...", [&] {
        if (isPlain)
            put("if ", list.empty() ? "" : isNil(parameters.back()) + " or ", "_x~=nil then ", list,
                list.empty() ? "" : "=", call("bind", {"_s", all}), " end");
        else
            put("local ", list, "=", call("bind", {"_s", "..."}), ";");
        for (int local = 0; local < std::ssize(m_tree.locals); ++local) {
            const bool isParameter = std::ranges::count(own.parameters, local) > 0;
            if (isParameter && !m_deleted.contains(local))
                m_bound.insert(local);
            if (!isParameter && m_tree.locals[local].function == index &&
                m_tree.locals[local].scope.valid() && !m_tree.bindings[local].isMember)
                put("local ", localAtom(local), ";");
        }
        count({own.parametersEnd, own.end});
        if (!signature.isGenerator)
            return functionBody(index);
        put("return ", helper("generator"), "(");
        closure("", [&] { functionBody(index); });
        put(")");
    });
    put("end");
}

void Writer::functionBody(int index)
{
    const Signature& signature = m_tree.signatures[index];
    Block body = signature.body;
    if (signature.entry != none)
        body.insert(body.begin(), signature.entry);
    Atoms parameters;
    std::ranges::transform(m_tree.functions[index].parameters, std::back_inserter(parameters), &localAtom);
    const auto enter = [&] { probe(Probe::Enter, index, parameters); };
    if (std::ranges::any_of(body, [this](int inner) { return m_tree.actions[inner].spansFrames; })) {
        inEachMode(enter);
        block(body);
    } else {
        inEachMode([&] {
            enter();
            block(body);
        });
    }
    if (const Framework& framework = *m_tree.framework;
        index == 0 && framework.lastCall && !m_tree.hasOwnGlobals)
        put(call("import", {quoted(framework.library.toStdString())}), "[",
            quoted(attributeKey(framework.lastCall)), "]();");
    put("return _N");
}

/// Lets the host reach the locals of a function that has a time loop.
void Writer::captureLocals(int function)
{
    for (int local = 0; local < std::ssize(m_tree.locals); ++local) {
        const Local& own = m_tree.locals[local];
        if (own.function != function || !own.isVariable)
            continue;
        put("_P", std::to_string(static_cast<int>(Probe::Capture)), "(", quoted(attributeKey(own.name)),
            ",function() return ", localAtom(local), " end);");
        if (m_mode != Mode::Plain)
            put(call("report", {quoted(own.name)}), ";");
    }
}

void Writer::definition(int index)
{
    const Action& action = m_tree.actions[index];
    Atoms decorators;
    for (const int decorator : action.decorators)
        decorators.push_back(value(decorator));
    moveToLine(m_tree.firstLine(m_tree.statements[index]));
    const Atom result = temporary();
    if (action.act == Act::Define)
        function(action.function, result);
    else
        classInto(index, result);
    for (auto decorator = decorators.rbegin(); decorator != decorators.rend(); ++decorator)
        put(result, "=", indexable(*decorator), "(", result, ");");
    storeName(action.patterns[0], result);
}

void Writer::classInto(int index, const Atom& result)
{
    const Action& action = m_tree.actions[index];
    const std::string name(m_tree.wordAt(action.patterns[0]));
    const Atom type = "_c" + std::to_string(index);
    const Atom members = "_k" + std::to_string(index);
    Atoms bases;
    for (const int base : action.value == none ? std::vector<int>() : node(action.value).parts) {
        if (node(base).kind == Is::Entry || m_tree.formOf(base) == Form::DoubleStarred)
            return put(
                call("refuse", {quoted("class " + name + '(' + std::string(m_tree.wordAt(base)) + "=…)")}),
                ";");
        bases.push_back(value(base));
    }
    put("do local ", members, ",", type, "={[", quoted(attributeKey("__module__")), "]=_S[",
        quoted(attributeKey("__name__")), "],[", quoted(attributeKey("__doc__")),
        "]=", docstring(action.body).value_or("_N"), "};");
    {
        // A class is one step, and its body's names are no variables.
        const QScopedValueRollback mode(m_mode, m_mode == Mode::Plain ? Mode::Plain : Mode::Reporting);
        const QScopedValueRollback own(m_class, index);
        const QScopedValueRollback self(m_self, {});
        const QScopedValueRollback prefix(m_titlePrefix, m_titlePrefix + name + '.');
        block(action.body);
    }
    put(type, "=", call("class", {quoted(name), call("tuple", bases), members}), " ", result, "=", type,
        " end");
}

} // namespace framewise::python
