#pragma once

#include "core/script/language.h"

#include <memory>

namespace framewise {

struct Span;
struct Syntax;

/// A script, a module or an input's statement with no syntax error. It answers questions about the code, so
/// that only `core/script`, `core/run` and `core/explanation` need its tree.
class Program
{
public:
    /// Throws a Failure for a syntax error. A top-level local whose name `isTaken` is not shown as a
    /// variable.
    explicit Program(const QString& source, const Language& language = Language::lua(), QString file = {},
                     const std::function<bool(std::string_view)>& isTaken = {});
    ~Program();
    // The syntax points into the source.
    Q_DISABLE_COPY(Program)

    const Language& language() const { return m_language; }
    /// The file's path within the program's folder. It is empty for the main script and for an input.
    const QString& file() const { return m_file; }
    const std::string& source() const { return m_source; }
    /// The source as it was written. A first line that starts with #, which Lua skips, is spaces in `source`.
    std::string written() const { return m_skippedLine + m_source.substr(m_skippedLine.size()); }
    const Syntax& syntax() const { return *m_syntax; }

    /// The source from the span's first token to its last, as written.
    QString text(Span span) const;
    /// An expression as written, without parentheses round it.
    QString text(int expression) const;
    /// The span's source without its comments and line breaks.
    QString textOnOneLine(Span span) const;
    /// The line on which a function of this name starts; 0 if there is none.
    int lineOfFunction(std::string_view name) const;
    /// The lines of the loops whose passes are the frames.
    QList<int> frameLoopLines() const;
    /// True if one of those is a `while True` with nothing in it that could leave it.
    bool loopsForever() const;
    /// True if this is a variable's, a field's or a function's name anywhere in the code.
    bool mentions(std::string_view name) const;
    bool hasString(const QString& text) const;
    /// True if a number is written that is too large to hold, such as 1e999.
    bool hasInfiniteNumber() const;
    /// False if nothing can write to the variable in an update, or in a pass of a loop that makes frames.
    bool functionsMayWrite(const Path& variable) const;
    /// True if some statement gives a value to a variable of this name.
    bool assigns(const QString& name) const;
    /// The top-level locals that count as variables.
    std::vector<std::string> localVariables() const;

private:
    const Language& m_language;
    QString m_file;
    std::string m_source;
    std::string m_skippedLine;
    std::unique_ptr<const Syntax> m_syntax;
};

using ProgramPointer = std::shared_ptr<const Program>;

/// The source's syntax error, worded for a beginner; nothing if it is valid.
std::optional<Problem> syntaxProblem(const std::string& source, const Language& language = Language::lua());
bool compiles(const std::string& source, const Language& language = Language::lua());
/// What Lua's own compiler says of the source, reworded.
std::optional<Problem> luaSyntaxProblem(const std::string& source);

/// Splits Lua's "script:12: message".
Problem splitLuaMessage(const QString& message);

/// The main script's chunk name, which `splitLuaMessage` expects. A module's is its file's, after the =.
inline constexpr const char* scriptChunkName = "=script";

} // namespace framewise
