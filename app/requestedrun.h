#pragma once

#include "app/options.h"
#include "core/lesson/recipe.h"

#include <iosfwd>

/// What the subcommands share.
namespace framewise {

void write(std::ostream& stream, const QString& text);
/// Writes `file:line: message` to standard error.
void report(const QString& file, const Problem& problem);

LessonPointer lessonNamed(const QString& name, const Options& options);

/// A lesson's run as the options ask for it, with its problems reported at lines of the file.
class RequestedRun
{
public:
    RequestedRun(const QString& name, const Options& options);

    /// Computes up to a frame, and passes on what the script printed from `firstPrinted` on.
    void advance(int frame, int firstPrinted = 0);
    void reportShortPreview() const;
    void failIfStopped() const;
    Problem located(const Problem& inScript) const;
    /// Names the file of a folder or an archive, which is otherwise taken to be main.lua.
    Problem inProgram(Problem problem) const;

    LessonPointer lesson;
    Recipe recipe;
    QList<Formula> variables;
    std::unique_ptr<Run> run;

private:
    QList<int> m_fileLines;
    bool m_namesFolder = false;
    Timing m_timing;
};

/// The variables, or with none given, all that hold a scalar. Throws a UsageError if one is misspelt.
QList<Formula> requestedColumns(Run& run, const QList<Formula>& variables);

} // namespace framewise
