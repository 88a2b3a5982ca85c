#include "core/run/formula.h"

#include "core/run/formulalibrary.h"
#include "core/run/host/luastack.h"
#include "core/run/state.h"
#include "core/script/advice.h"
#include "core/script/compiler.h"
#include "core/script/lexer.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// A formula has no loops, so this is only ever reached through the library.
constexpr Budget formulaBudget{.instructions = 200'000, .timed = false};
constexpr const char* proxyType = "table";
constexpr const char* environment = "framewise.environment";
constexpr qsizetype mostCompiled = 500;

constexpr std::array<std::string_view, 7> libraryRoots{"math", "string", "tostring", "tonumber",
                                                       "type", "python", "_G"};

const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(QStringLiteral(R"(\{\{|\}\}|\{([^{}]+)\})"));
    return pattern;
}

} // namespace

Path Alias::resolved(Path named) const
{
    if (const auto* first = named.empty() ? nullptr : std::get_if<std::string>(&named.front());
        first && *first == name)
        named.insert(named.erase(named.begin()), path.begin(), path.end());
    return named;
}

Lookup Alias::over(Lookup variables) const
{
    if (name.empty())
        return variables;
    return [this, variables = std::move(variables)](const Path& named) { return variables(resolved(named)); };
}

Formula::Formula(const QString& text) : m_text(text.trimmed()), m_label(m_text)
{
    const std::string source = m_text.toStdString();
    m_literal = parseLiteral(source);
    if (!source.starts_with("math.") && !source.starts_with("python."))
        m_path = parsePath(source);
}

Formula::Formula(const Path& written, Path anchored)
    : m_text(QString::fromStdString(pathText(written))), m_path(std::move(anchored)), m_label(m_text)
{
}

QString Formula::problem() const
{
    if (m_path || m_literal)
        return {};
    const std::string source = m_text.toStdString();
    int depth = 0;
    for (const Token& token : tokenize(source)) {
        depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        if (token.is("="))
            return QObject::tr("One = stores a value. To compare two values, write ==.");
        if (token.is("function") || depth < 0)
            return QObject::tr("This must be one expression, such as “vy > 0”.");
    }
    const auto found = syntaxProblem("return (" + source + "\n)");
    return found ? found->message : QString();
}

QStringList Formula::names() const
{
    const std::string source = m_text.toStdString();
    QStringList result;
    for (const Token& name : bareNamesIn(source)) {
        if (std::ranges::count(libraryRoots, name.text) == 0 && !result.contains(asText(name.text)))
            result << asText(name.text);
    }
    return result;
}

QString Formula::spelt(const Alias& alias) const
{
    const std::string source = m_text.toStdString();
    if (alias.name.empty() || source.find(alias.name) == std::string::npos)
        return m_text;
    std::string result = source;
    for (const Token& name : bareNamesIn(source)) {
        // What follows the name has not been changed yet, so its place is counted from the end.
        if (name.text == alias.name)
            result.replace(result.size() - (source.size() - name.offset), name.text.size(),
                           pathText(alias.path));
    }
    return QString::fromStdString(result);
}

Formula Formula::resolved(const Alias& alias, const Alias& shown, const Language& language,
                          const Lookup& lookup) const
{
    Formula formula = *this;
    formula.m_language = &language;
    const QString source = spelt(shown);
    const auto named = m_path && language != Language::lua() ? parsePath(source.toStdString()) : std::nullopt;
    // Only the variables can tell a dict's key from an attribute.
    formula.m_label = named && lookup && !isNil(lookup(*named)) ? language.nameOf(*named, lookup)
                                                                : language.fromLua(source);
    if (m_path)
        formula.m_path = alias.resolved(*m_path);
    return formula;
}

void Calculator::start()
{
    if (m_sandbox && m_compiled.size() < mostCompiled)
        return;
    m_compiled.clear();
    m_sandbox = std::make_unique<Sandbox>();
    lua_State* lua = m_sandbox->lua();
    lua_getglobal(lua, "math");
    for (const char* name : {"random", "randomseed"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(lua, &type, 1);
    lua_setglobal(lua, "type");
    addPythonFunctions(lua);
    luaL_newmetatable(lua, proxyType);
    setMethods(lua, this,
               {{"__index", &index},
                {"__len", &length},
                {"__eq", &equal},
                {"__tostring", &type},
                {"__call", &refuseCall}});
    *static_cast<std::size_t*>(lua_newuserdatauv(lua, sizeof(std::size_t), 0)) = 0;
    luaL_setmetatable(lua, proxyType);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, "_G");
    lua_setfield(lua, LUA_REGISTRYINDEX, environment);
    lua_pop(lua, 2);
}

void Calculator::pushAt(Path path)
{
    lua_State* lua = m_sandbox->lua();
    const Value value = m_lookup(path);
    const auto* name = path.size() == 1 ? std::get_if<std::string>(&path.front()) : nullptr;
    const auto* table = std::get_if<TableRef>(&value);
    // Python's own `math` is not the one that a formula was translated for.
    if (name && (isNil(value) || (*name == "math" && !(table && table->kind == TableRef::Kind::Table))) &&
        std::ranges::count(libraryRoots, std::string_view(name->c_str())) > 0) {
        lua_getglobal(lua, name->c_str());
    } else if (isScalar(value)) {
        pushValue(lua, value);
    } else {
        *static_cast<std::size_t*>(lua_newuserdatauv(lua, sizeof(std::size_t), 0)) = m_proxies.size();
        luaL_setmetatable(lua, proxyType);
        m_proxies.push_back({std::move(path), value});
    }
}

const Calculator::Proxy* Calculator::proxyAt(int index) const
{
    const auto* position = static_cast<std::size_t*>(lua_touserdata(m_sandbox->lua(), index));
    return position ? &m_proxies[*position] : nullptr;
}

const Calculator::Proxy& Calculator::tableArgument() const
{
    const Proxy& proxy = *proxyAt(1);
    if (!std::holds_alternative<TableRef>(proxy.value))
        luaL_error(m_sandbox->lua(), "attempt to index a function value");
    return proxy;
}

int Calculator::equal(lua_State* lua)
{
    const Proxy& left = *upvalueOwner<Calculator>(lua).proxyAt(1);
    const Proxy& right = *upvalueOwner<Calculator>(lua).proxyAt(2);
    const Identity identity = identityIn(left.value);
    if (const auto* table = std::get_if<TableRef>(&left.value);
        table && table->kind != TableRef::Kind::Table && table->kind != TableRef::Kind::Object)
        Sandbox::of(lua).stop(
            {0, QObject::tr("A formula cannot compare a whole %1.").arg(displayText(left.value))});
    lua_pushboolean(lua,
                    (identity == 0 ? left.path == right.path : identity == identityIn(right.value)) ? 1 : 0);
    return 1;
}

int Calculator::type(lua_State* lua)
{
    luaL_checkany(lua, 1);
    const Proxy* proxy = upvalueOwner<Calculator>(lua).proxyAt(1);
    const bool isTable = proxy && std::holds_alternative<TableRef>(proxy->value);
    const int proxied = isTable ? LUA_TTABLE : LUA_TFUNCTION;
    lua_pushstring(lua, lua_typename(lua, proxy ? proxied : lua_type(lua, 1)));
    return 1;
}

int Calculator::refuseCall(lua_State* lua)
{
    Sandbox::of(lua).stop({0, QObject::tr("A formula cannot call the script's functions.")});
}

int Calculator::index(lua_State* lua)
{
    Calculator& self = upvalueOwner<Calculator>(lua);
    if (self.proxyAt(2))
        self.m_sandbox->stop({0, QObject::tr("A formula cannot use a table or a function as a key.")});
    Path path = self.tableArgument().path;
    const Value key = toValue(lua, 2);
    path.push_back(key == Value(std::get<Foreign>(latestItem).text) ? latestItem
                                                                    : Language::lua().keyOf(key, {}, 0));
    self.pushAt(std::move(path));
    return 1;
}

int Calculator::length(lua_State* lua)
{
    Calculator& self = upvalueOwner<Calculator>(lua);
    Path path = self.tableArgument().path;
    const TableRef table = std::get<TableRef>(self.tableArgument().value);
    if (table.kind != TableRef::Kind::Table && !table.isSequence())
        self.m_sandbox->stop({0, QObject::tr("A formula can count the items of a list, but not of this %1.")
                                     .arg(displayText(table))});
    path.emplace_back();
    Integer count = 0;
    // A sequence has no holes and may be very long, so its end is found in strides that halve.
    for (Integer stride = table.isSequence() ? Integer{1} << 32 : 1; stride > 0;) {
        self.m_sandbox->charge(1);
        path.back() = count + stride;
        if (isNil(self.m_lookup(path)))
            stride /= 2;
        else
            count += stride;
    }
    lua_pushinteger(lua, count);
    return 1;
}

/// Pushes the expression as a function, or nothing if it does not compile.
bool Calculator::compile(const std::string& expression, bool seesVariables)
{
    lua_State* lua = m_sandbox->lua();
    const std::string source = "return (" + expression + "\n)";
    if (loadCode(lua, source, scriptChunkName) != LUA_OK) {
        lua_pop(lua, 1);
        return false;
    }
    if (seesVariables) {
        lua_getfield(lua, LUA_REGISTRYINDEX, environment);
        lua_setupvalue(lua, -2, 1);
    }
    return true;
}

std::optional<Value> Calculator::call(QString* error, const Formula& formula)
{
    m_sandbox->grant(formulaBudget);
    if (const auto problem = m_sandbox->call(0, 1)) {
        // Only the calculator's own refusals, which name no line, suit every language.
        if (error && formula.language() != Language::lua() && problem->line > 0)
            *error = QObject::tr("“%1” cannot be worked out from what its variables now hold.")
                         .arg(formula.label());
        else if (error)
            *error = adviseOnRuntime(*problem, libraryNames()).message;
        return std::nullopt;
    }
    const Proxy* proxy = proxyAt(-1);
    Value result = proxy ? proxy->value : toValue(m_sandbox->lua(), -1);
    lua_pop(m_sandbox->lua(), 1);
    return result;
}

Value Calculator::evaluate(const Formula& formula, const Lookup& lookup, int frame, QString* error)
{
    if (const auto& literal = formula.literal())
        return *literal;
    const auto withFrame = [&lookup, frame](const Path& path) {
        Value value = lookup(path);
        return isNil(value) && path == Path{std::string("frame")} ? Value(Integer{frame}) : value;
    };
    if (const auto& path = formula.path()) {
        const Value value = withFrame(*path);
        const auto* table = std::get_if<TableRef>(&value);
        if (!table || !table->isSequence())
            return value;
        Path item = *path;
        item.push_back(latestItem);
        const Value latest = lookup(item);
        return toNumber(latest) ? latest : value;
    }
    if (formula.isEmpty())
        return {};

    start();
    auto compiled = m_compiled.find(formula.text());
    if (compiled == m_compiled.end()) {
        const bool valid = formula.problem().isEmpty() && compile(formula.text().toStdString(), true);
        compiled = m_compiled.insert(formula.text(),
                                     valid ? luaL_ref(m_sandbox->lua(), LUA_REGISTRYINDEX) : LUA_NOREF);
    }
    if (*compiled == LUA_NOREF) {
        if (error)
            *error = formula.problem();
        return {};
    }
    m_lookup = withFrame;
    m_proxies.assign(1, {{}, TableRef{}});
    lua_rawgeti(m_sandbox->lua(), LUA_REGISTRYINDEX, *compiled);
    return call(error, formula).value_or(Value());
}

std::optional<Value> Calculator::evaluateConstant(const std::string& expression, const Language& language)
{
    if (language == Language::lua()) {
        start();
        return compile(expression, false) ? call(nullptr) : std::nullopt;
    }
    if (!m_guestSandbox)
        m_guestSandbox = std::make_unique<Sandbox>(language);
    m_guestSandbox->grant(formulaBudget);
    if (!m_guestSandbox->guest()->pushConstant(expression) || m_guestSandbox->call(0, 1))
        return std::nullopt;
    Value result = toValue(m_guestSandbox->lua(), -1);
    lua_pop(m_guestSandbox->lua(), 1);
    return result;
}

QString Calculator::fill(const QString& text, const Lookup& lookup, int frame, QString* error, int digits,
                         const Language& language)
{
    return replaceMatches(text, placeholder(), [&](const QRegularExpressionMatch& match) {
        if (!match.hasCaptured(1))
            return match.captured().first(1);
        QString reason;
        const Formula formula = Formula(match.captured(1)).shownIn(language);
        const Value value = evaluate(formula, lookup, frame, &reason);
        if (const auto* words = std::get_if<std::string>(&value))
            return QString::fromStdString(*words);
        if (isNil(value) && error)
            *error = QObject::tr("%1 has no value.").arg(u'{' + formula.label() + u'}') + u' ' + reason;
        return isNil(value) ? QStringLiteral("?") : language.display(value, digits);
    });
}

QList<Formula> formulasIn(const QString& text)
{
    QList<Formula> formulas;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        if (match.hasCaptured(1))
            formulas << Formula(match.captured(1));
    }
    return formulas;
}

QString withFormulas(const QString& text, const std::function<QString(const QString&)>& change)
{
    return replaceMatches(text, placeholder(), [&change](const QRegularExpressionMatch& match) {
        return match.hasCaptured(1) ? u'{' + change(match.captured(1)) + u'}' : match.captured();
    });
}

} // namespace framewise
