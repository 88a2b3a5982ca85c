#pragma once

#include "core/script/problem.h"
#include "core/script/syntax.h"

#include <QString>

#include <memory>
#include <optional>

namespace framewise {

/// A script, or an input's statement, that Lua has accepted, with what the parser found in it.
class Program
{
public:
    /// Throws a Failure for a syntax error.
    explicit Program(const QString& source);
    // The syntax points into the source.
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    const std::string& source() const { return m_source; }
    /// The same with a first line that starts with #, which Lua skips and `source` has as spaces.
    std::string written() const { return m_skippedLine + m_source.substr(m_skippedLine.size()); }
    const Syntax& syntax() const { return m_syntax; }

    /// The source from the span's first token to its last, as written.
    QString text(Span span) const;
    int firstLine(const Statement& statement) const { return m_syntax.tokens[statement.span.first].line; }
    int firstLine(const Function& function) const
    {
        return function.end == none ? 1 : m_syntax.tokens[function.parametersEnd].line;
    }
    int lastLine(const Statement& statement) const { return m_syntax.tokens[statement.span.last].line; }
    /// True if some statement gives a value to a variable of this name.
    bool assigns(const QString& name) const;
    /// The top-level locals that count as variables.
    std::vector<std::string> localVariables() const;

private:
    std::string m_source;
    std::string m_skippedLine;
    Syntax m_syntax;
};

using ProgramPointer = std::shared_ptr<const Program>;

/// What Lua's compiler says of the source, reworded for a beginner; nothing if it is valid.
std::optional<Problem> syntaxProblem(const std::string& source);

bool compiles(const std::string& source);

/// Splits Lua's "script:12: message".
Problem splitLuaMessage(const QString& message);

/// The chunk name that `splitLuaMessage` expects.
inline constexpr const char* scriptChunkName = "=script";

} // namespace framewise
