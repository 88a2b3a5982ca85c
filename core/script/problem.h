#pragma once

#include "core/script/phrase.h"

#include <exception>
#include <utility>

namespace framewise {

/// A line of a program. Lines count from 1.
struct SourceLine {
    /// The file's path within the program's folder. It is empty for the main script.
    QString file;
    int line = 0;

    bool operator==(const SourceLine&) const = default;
};

/// Something wrong with a lesson or a script, in words for its author.
struct Problem {
    enum class Kind : std::uint8_t { Other, Endless, OutOfMemory, DivisionByZero, NotToml };
    /// The line to blame, counted from 1 in whichever text was being read. It is 0 if there is none.
    int line = 0;
    QString message;
    Kind kind = Kind::Other;

    /// Set if the line is in another of the program's files than the one that was opened.
    QString file;

    static Problem at(const SourceLine& place, const QString& message)
    {
        return {place.line, message, Kind::Other, place.file};
    }
    SourceLine place() const { return {file, line}; }
    bool operator==(const Problem&) const = default;
};

/// Words a problem as "file:line: message". `opened` is the lesson, script, folder or archive that the user
/// named.
QString locatedIn(const QString& opened, const Problem& problem);
/// Words a place as "Line 12", or as "Ball.lua, line 12".
QString lineText(const SourceLine& place);

class Failure : public std::exception
{
public:
    Failure(int line, QString message) : m_problem{line, std::move(message)} {}
    explicit Failure(Problem problem) : m_problem(std::move(problem)) {}
    const Problem& problem() const { return m_problem; }
    const char* what() const noexcept override { return "framewise::Failure"; }

private:
    Problem m_problem;
};

} // namespace framewise
