#include "core/script/program.h"

#include "core/platform/system.h"
#include "core/script/advice.h"
#include "core/script/limits.h"

#include <QObject>
#include <QRegularExpression>

#include <lauxlib.h>

#include <algorithm>

namespace framewise {

namespace {

std::optional<QString> compilerMessage(const std::string& source)
{
    const platform::CLocale plainLocale;
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), &lua_close);
    if (luaL_loadbufferx(lua.get(), source.data(), source.size(), scriptChunkName, "t") == LUA_OK)
        return std::nullopt;
    return QString::fromUtf8(lua_tostring(lua.get(), -1));
}

} // namespace

bool compiles(const std::string& source)
{
    return !compilerMessage(source);
}

Problem splitLuaMessage(const QString& message)
{
    static const QRegularExpression prefix(QStringLiteral(R"(^(?:script:(\d+)|input:\d+): )"));
    const QRegularExpressionMatch match = prefix.match(message);
    return {match.captured(1).toInt(), message.mid(match.capturedLength())};
}

std::optional<Problem> syntaxProblem(const std::string& source)
{
    if (source.size() > limits::fileBytes)
        return Problem{1, QObject::tr("The script is larger than 1 MB.")};
    const std::optional<QString> message = compilerMessage(source);
    return message ? std::optional(adviseOnSyntax(source, splitLuaMessage(*message))) : std::nullopt;
}

Program::Program(const QString& source) : m_source(source.toStdString())
{
    // As in stock Lua, a lone carriage return is a line break.
    std::ranges::replace(m_source, '\r', '\n');
    if (m_source.starts_with('#')) {
        m_skippedLine = m_source.substr(0, m_source.find('\n'));
        std::fill_n(m_source.begin(), m_skippedLine.size(), ' ');
    }
    if (const auto problem = syntaxProblem(m_source))
        throw Failure(problem->line, problem->message);
    m_syntax = parse(m_source);
}

QString Program::text(Span span) const
{
    const std::size_t begin = m_syntax.tokens[span.first].offset;
    return QString::fromStdString(m_source.substr(begin, m_syntax.tokens[span.last].end() - begin));
}

bool Program::assigns(const QString& name) const
{
    const std::string wanted = name.toStdString();
    return std::ranges::any_of(m_syntax.operands, [&](const Operand& operand) {
        return operand.isTarget && operand.kind == Operand::Kind::Name &&
               (operand.local == none || m_syntax.locals[operand.local].isVariable) &&
               m_syntax.tokens[operand.span.first].text == wanted;
    });
}

std::vector<std::string> Program::localVariables() const
{
    std::vector<std::string> names;
    for (const Local& local : m_syntax.locals) {
        if (local.isVariable && std::ranges::find(names, local.name) == names.end())
            names.emplace_back(local.name);
    }
    return names;
}

} // namespace framewise
