#include "core/run/formula.h"

#include "core/run/library.h"
#include "core/script/advice.h"
#include "core/script/program.h"

#include <QObject>
#include <QRegularExpression>

#include <lauxlib.h>

namespace framewise {
namespace {

/// A formula has no loops, so this is only ever reached through the library.
constexpr Budget formulaBudget{.instructions = 200'000};
constexpr const char* proxyType = "table";
constexpr const char* environment = "framewise.environment";
constexpr qsizetype mostCompiled = 500;

const QStringList& libraryRoots()
{
    static const QStringList names{"math", "string", "tostring", "tonumber", "type"};
    return names;
}

const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(QStringLiteral(R"(\{\{|\}\}|\{([^{}]+)\})"));
    return pattern;
}

/// Visits each name that is not a field.
template <typename Visit>
void forEachRoot(const std::string& source, Visit visit)
{
    const std::vector<Token> tokens = tokenize(source);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind == Token::Kind::Name &&
            (i == 0 || !(tokens[i - 1].is(".") || tokens[i - 1].is(":"))))
            visit(tokens[i]);
    }
}

} // namespace

Formula::Formula(const QString& text) : m_text(text.trimmed())
{
    const std::string source = m_text.toStdString();
    m_literal = parseLiteral(source);
    if (!source.starts_with("math."))
        m_path = parsePath(source);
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
    QStringList result;
    forEachRoot(m_text.toStdString(), [&result](const Token& token) {
        const QString name = QString::fromStdString(std::string(token.text));
        if (!libraryRoots().contains(name) && !result.contains(name))
            result << name;
    });
    return result;
}

Formula Formula::with(const QString& name, const QString& replacement) const
{
    if (name.isEmpty() || !m_text.contains(name))
        return *this;
    const std::string source = m_text.toStdString();
    std::string result;
    std::size_t copied = 0;
    forEachRoot(source, [&](const Token& token) {
        if (token.text == name.toStdString()) {
            result += source.substr(copied, token.offset - copied) + replacement.toStdString();
            copied = token.end();
        }
    });
    return Formula(QString::fromStdString(result + source.substr(copied)));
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
    luaL_newmetatable(lua, proxyType);
    const std::array<luaL_Reg, 3> methods{{{"__index", &index}, {"__len", &length}, {nullptr, nullptr}}};
    lua_pushlightuserdata(lua, this);
    luaL_setfuncs(lua, methods.data(), 1);
    *static_cast<std::size_t*>(lua_newuserdatauv(lua, sizeof(std::size_t), 0)) = 0;
    luaL_setmetatable(lua, proxyType);
    lua_setfield(lua, LUA_REGISTRYINDEX, environment);
    lua_pop(lua, 2);
}

/// A script's table is stood in for by a proxy that remembers its path.
void Calculator::pushAt(Path path)
{
    lua_State* lua = m_sandbox->lua();
    const Value value = m_lookup(path);
    if (std::holds_alternative<TableRef>(value)) {
        *static_cast<std::size_t*>(lua_newuserdatauv(lua, sizeof(std::size_t), 0)) = m_tables.size();
        luaL_setmetatable(lua, proxyType);
        m_tables.push_back(std::move(path));
    } else if (const auto* name = std::get_if<std::string>(&path.front());
               isNil(value) && path.size() == 1 && name &&
               libraryRoots().contains(QLatin1String(name->c_str()))) {
        lua_getglobal(lua, name->c_str());
    } else {
        pushValue(lua, value);
    }
}

int Calculator::index(lua_State* lua)
{
    auto& self = *static_cast<Calculator*>(lua_touserdata(lua, lua_upvalueindex(1)));
    Path path = self.m_tables[*static_cast<std::size_t*>(lua_touserdata(lua, 1))];
    path.push_back(toValue(lua, 2));
    self.pushAt(std::move(path));
    return 1;
}

int Calculator::length(lua_State* lua)
{
    auto& self = *static_cast<Calculator*>(lua_touserdata(lua, lua_upvalueindex(1)));
    Path path = self.m_tables[*static_cast<std::size_t*>(lua_touserdata(lua, 1))];
    Integer count = 0;
    for (path.emplace_back(count + 1); !isNil(self.m_lookup(path)); path.back() = ++count + 1)
        self.m_sandbox->charge(1);
    lua_pushinteger(lua, count);
    return 1;
}

/// Pushes the expression as a function, or nothing if it does not compile.
bool Calculator::compile(const std::string& expression, bool seesVariables)
{
    lua_State* lua = m_sandbox->lua();
    const std::string source = "return (" + expression + "\n)";
    if (luaL_loadbufferx(lua, source.data(), source.size(), scriptChunkName, "t") != LUA_OK) {
        lua_pop(lua, 1);
        return false;
    }
    if (seesVariables) {
        lua_getfield(lua, LUA_REGISTRYINDEX, environment);
        lua_setupvalue(lua, -2, 1);
    }
    return true;
}

std::optional<Value> Calculator::call(QString* error)
{
    m_sandbox->grant(formulaBudget);
    if (const auto problem = m_sandbox->call(0, 1)) {
        if (error)
            *error = adviseOnRuntime(problem->message, libraryNames());
        return std::nullopt;
    }
    Value result = toValue(m_sandbox->lua(), -1);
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
    if (const auto& path = formula.path())
        return withFrame(*path);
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
    m_tables.assign(1, {});
    lua_rawgeti(m_sandbox->lua(), LUA_REGISTRYINDEX, *compiled);
    return call(error).value_or(Value());
}

std::optional<Value> Calculator::evaluateConstant(const std::string& expression)
{
    start();
    return compile(expression, false) ? call(nullptr) : std::nullopt;
}

QString Calculator::fill(const QString& text, const Lookup& lookup, int frame, QString* error)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(text)) {
        result += QStringView(text).mid(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        if (!match.hasCaptured(1)) {
            result += match.captured().front();
            continue;
        }
        QString reason;
        const Value value = evaluate(Formula(match.captured(1)), lookup, frame, &reason);
        if (const auto* words = std::get_if<std::string>(&value))
            result += QString::fromStdString(*words);
        else
            result += isNil(value) ? QStringLiteral("?") : displayText(value);
        if (isNil(value) && error)
            *error = QObject::tr("%1 has no value.").arg(match.captured()) + u' ' + reason;
    }
    return result + text.mid(copied);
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

} // namespace framewise
