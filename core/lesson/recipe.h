#pragma once

#include "core/lesson/lesson.h"
#include "core/run/run.h"

namespace framewise {

/// All that a run depends on, and the variant that its script came from.
struct Recipe {
    QString variant;
    QString script;
    Integer seed = 1;
    Inputs inputs;

    Modules modules;
    // These are the lesson's, and no edit changes them.
    FolderPointer folder;
    Formula fps;
    const Language* language = &Language::lua();

    /// The main script, whose name is empty, and then the modules.
    QStringList files() const { return QStringList{QString()} + modules.keys(); }
    /// Returns the code of a module, or of the main script for the empty name.
    QString code(const QString& file) const;
    void setCode(const QString& file, const QString& code)
    {
        (file.isEmpty() ? script : modules[file]) = code;
    }
    /// Compiles the code. Throws a Failure.
    Project project() const { return Project(script, modules, folder, *language); }
    bool hasCodeOf(const Recipe& other) const { return script == other.script && modules == other.modules; }
    bool operator==(const Recipe&) const = default;
};

/// The lesson's script with a variant's edits. Throws a Failure at a line of the file.
SourceText scriptOf(const Lesson& lesson, const QString& variant);

/// A variant as the lesson gives it; the empty name is the lesson's own script. Throws a Failure at
/// a line of the file.
Recipe recipeOf(const Lesson& lesson, const QString& variant = {});

/// A variant, with further changes. Throws a Failure at a line of the file.
Recipe recipeOf(const Lesson& lesson, const Overrides& overrides);

/// What the lesson opens with: its saved work, if it has any.
Recipe openingRecipe(const Lesson& lesson);
/// Where the lines of that recipe's script are in the file.
QList<int> openingFileLines(const Lesson& lesson);

/// Applies all but the variant. A script that does not compile is left as it is, for the run to
/// report. Throws a Failure at the changes' line for a start value that the script does not have.
Recipe overridden(Recipe recipe, const Overrides& overrides);

/// Throws a Failure at a line of the script.
std::unique_ptr<Run> startRun(const Recipe& recipe);

/// Returns the problem with its line counted in the lesson file rather than in the script.
Problem inFile(Problem problem, const QList<int>& fileLines);

/// Throws a Failure if a variant's edits do not fit the script.
void requireVariantsToFit(const Lesson& lesson);

/// How a run of this recipe tells the time. In a lesson that counts in seconds, that is by the lesson's
/// `clock`, or else by a variable that the script advances by its step, or else by the sum of the steps.
Timing timingOf(const Lesson& lesson, const Recipe& recipe, const Project& project);

/// The variable whose name says that it holds the time; empty if the program assigns none.
QString clockName(const Project& project);

} // namespace framewise
