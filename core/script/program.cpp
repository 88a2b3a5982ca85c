#include "core/script/program.h"

#include "core/platform/system.h"
#include "core/script/advice.h"
#include "core/script/compiler.h"
#include "core/script/limits.h"
#include "core/script/syntax.h"

#include <QRegularExpression>

#include <lauxlib.h>

#include <cmath>

namespace framewise {

namespace {

std::optional<QString> compilerMessage(const std::string& source)
{
    const platform::CLocale plainLocale;
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), &lua_close);
    if (loadCode(lua.get(), source, scriptChunkName) == LUA_OK)
        return std::nullopt;
    return QString::fromUtf8(lua_tostring(lua.get(), -1));
}

std::unique_ptr<Syntax> parseWithinLimit(const std::string& source, const Language& language, bool isModule)
{
    if (source.size() > limits::fileBytes)
        throw Failure(1, QObject::tr("The script is larger than 1 MB."));
    return language.parse(source, isModule);
}

} // namespace

bool compiles(const std::string& source, const Language& language)
{
    return language == Language::lua() ? !compilerMessage(source) : !syntaxProblem(source, language);
}

Problem splitLuaMessage(const QString& message)
{
    static const QRegularExpression prefix(
        QStringLiteral(R"(^(?:(?:script|([^:\n]+\.(?:lua|py))):(\d+)|input:\d+): )"));
    const QRegularExpressionMatch match = prefix.match(message);
    return Problem::at({match.captured(1), match.captured(2).toInt()}, message.mid(match.capturedLength()));
}

std::optional<Problem> syntaxProblem(const std::string& source, const Language& language)
{
    try {
        parseWithinLimit(source, language, false);
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.problem();
    }
}

std::optional<Problem> luaSyntaxProblem(const std::string& source)
{
    const std::optional<QString> message = compilerMessage(source);
    return message ? std::optional(adviseOnSyntax(source, splitLuaMessage(*message))) : std::nullopt;
}

Program::Program(const QString& source, const Language& language, QString file,
                 const std::function<bool(std::string_view)>& isTaken)
    : m_language(language), m_file(std::move(file)), m_source(source.toStdString())
{
    // As in stock Lua, a lone carriage return is a line break.
    std::ranges::replace(m_source, '\r', '\n');
    if (language == Language::lua() && m_source.starts_with('#')) {
        m_skippedLine = m_source.substr(0, m_source.find('\n'));
        std::fill_n(m_source.begin(), m_skippedLine.size(), ' ');
    }
    std::unique_ptr<Syntax> syntax;
    try {
        syntax = parseWithinLimit(m_source, language, !m_file.isEmpty());
    } catch (const Failure& failure) {
        throw Failure(Problem::at({m_file, failure.problem().line}, failure.problem().message));
    }
    for (Local& local : syntax->locals) {
        if (local.isVariable && isTaken && isTaken(local.name)) {
            local.isVariable = false;
            local.isHidden = true;
        }
    }
    m_syntax = std::move(syntax);
}

Program::~Program() = default;

QString Program::text(Span span) const
{
    const std::size_t begin = m_syntax->tokens[span.first].offset;
    return QString::fromStdString(m_source.substr(begin, m_syntax->tokens[span.last].end() - begin));
}

QString Program::textOnOneLine(Span span) const
{
    const std::vector<Token>& tokens = m_syntax->tokens;
    std::string line;
    for (int at = span.first; at <= span.last; ++at)
        (line += at > span.first && tokens[at].offset > tokens[at - 1].end() ? " " : "") += tokens[at].text;
    return QString::fromStdString(line).simplified();
}

QString Program::text(int expression) const
{
    return text(m_syntax->expressions[expression].span);
}

int Program::lineOfFunction(std::string_view name) const
{
    const auto found = std::ranges::find(m_syntax->functions, name, &Function::name);
    return found == m_syntax->functions.end() ? 0 : m_syntax->firstLine(*found);
}

QList<int> Program::frameLoopLines() const
{
    QList<int> lines;
    for (const Statement& statement : m_syntax->statements) {
        if (statement.marksFrames)
            lines << m_syntax->firstLine(statement);
    }
    return lines;
}

bool Program::loopsForever() const
{
    const std::vector<Token>& tokens = m_syntax->tokens;
    const auto leaves = [](const Token& token) {
        return token.text == "break" || token.text == "return" || token.text == "raise" ||
               token.text == "exit" || token.text == "quit";
    };
    return std::ranges::any_of(m_syntax->statements, [&](const Statement& loop) {
        return loop.marksFrames && loop.kind == Statement::Kind::LoopCondition &&
               m_syntax->expressions[loop.values[0]].kind == Expression::Kind::Constant &&
               std::none_of(tokens.begin() + loop.span.first, tokens.begin() + loop.end + 1, leaves);
    });
}

bool Program::mentions(std::string_view name) const
{
    return std::ranges::find(m_syntax->tokens, name, &Token::text) != m_syntax->tokens.end();
}

bool Program::hasString(const QString& text) const
{
    return std::ranges::any_of(
        m_syntax->tokens, [this, wanted = Value(text.toStdString())](const Token& token) {
            return token.kind == Token::Kind::String && m_language.parseLiteral(token.text) == wanted;
        });
}

bool Program::hasInfiniteNumber() const
{
    // Unlike QByteArray's, QString's toDouble() gives infinity for an overflow in Qt 6.8 too.
    return std::ranges::any_of(m_syntax->tokens, [](const Token& token) {
        return token.kind == Token::Kind::Number && std::isinf(asText(token.text).toDouble());
    });
}

bool Program::functionsMayWrite(const Path& variable) const
{
    std::vector<const Statement*> loops;
    for (const Statement& statement : m_syntax->statements) {
        if (statement.marksFrames)
            loops.push_back(&statement);
    }
    const auto runsInFrames = [&loops](const Expression& target) {
        const auto holds = [&target](const Statement* loop) {
            return Span{loop->span.first, loop->end}.contains(target.span);
        };
        return std::ranges::any_of(loops, holds) ||
               (target.function != 0 &&
                std::ranges::count(loops, target.function, &Statement::function) == 0);
    };
    // Only Lua can reach a variable by an index, through the table of globals.
    const bool mayBeIndexed = variable.size() > 1 || m_language == Language::lua();
    const auto mayWrite = [&](const Expression& target) {
        return target.isTarget && runsInFrames(target) &&
               ((target.key != none && mayBeIndexed) ||
                std::ranges::find(variable, Value(std::string(m_syntax->wordOf(target)))) != variable.end());
    };
    return std::ranges::any_of(m_syntax->expressions, mayWrite) || mentions("rawset") ||
           (variable.size() > 1 && (m_language != Language::lua() || mentions("table")));
}

bool Program::assigns(const QString& name) const
{
    return std::ranges::any_of(
        m_syntax->expressions, [this, wanted = name.toStdString()](const Expression& target) {
            return target.isTarget && target.isName() &&
                   (target.local == none || m_syntax->locals[target.local].isVariable) &&
                   m_syntax->wordOf(target) == wanted;
        });
}

std::vector<std::string> Program::localVariables() const
{
    std::vector<std::string> names;
    for (const Local& local : m_syntax->locals) {
        if (local.isVariable && std::ranges::find(names, local.name) == names.end())
            names.emplace_back(local.name);
    }
    return names;
}

} // namespace framewise
