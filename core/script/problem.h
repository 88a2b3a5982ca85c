#pragma once

#include "core/script/phrase.h"

#include <QString>

#include <exception>
#include <utility>

namespace framewise {

/// Something wrong with a lesson or a script, in words for its author.
struct Problem {
    enum class Kind : std::uint8_t { Other, Endless, OutOfMemory, DivisionByZero };
    /// Counts from 1, in whichever text was being read; 0 if no line is to blame.
    int line = 0;
    QString message;
    Kind kind = Kind::Other;

    bool operator==(const Problem&) const = default;
};

/// "file:line: message".
inline QString locatedIn(const QString& file, const Problem& problem)
{
    return file + (problem.line > 0 ? u':' + QString::number(problem.line) : QString()) + ": " +
           problem.message;
}

class Failure : public std::exception
{
public:
    Failure(int line, QString message) : m_problem{line, std::move(message)} {}
    const Problem& problem() const { return m_problem; }
    const char* what() const noexcept override { return "framewise::Failure"; }

private:
    Problem m_problem;
};

} // namespace framewise
