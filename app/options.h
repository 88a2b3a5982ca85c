#pragma once

#include "core/lesson/recipe.h"

#include <QStringList>

namespace framewise {

enum ExitStatus : std::uint8_t { Success = 0, BadLesson = 1, WrongCall = 2 };

/// Thrown when the command line itself is at fault.
class UsageError : public Failure
{
public:
    explicit UsageError(QString message) : Failure(0, std::move(message)) {}
};

struct Options {
    enum class Subcommand : std::uint8_t {
        Window,
        List,
        Run,
        Explain,
        Check,
        Export,
        Mark,
        Sweep,
        Help,
        Version
    };
    Subcommand subcommand = Subcommand::Window;
    QStringList lessons;
    std::optional<int> frame;
    std::optional<int> frames;
    QList<Formula> variables;
    bool time = false;
    bool json = false;
    bool goals = false;
    QString destination;
    bool worksheet = false;
    bool answers = false;
    bool handIn = false;
    bool plan = false;
    bool studentCopy = false;
    /// The ids of those to print; empty for all.
    QStringList questions;
    QString paper;
    std::optional<Pane> only;
    std::optional<QString> variant;
    Overrides overrides;
    SweepPlan sweep;
};

/// The value of `--lang`, which is needed before any message can be worded.
QString requestedLanguage(const QStringList& arguments);

/// Throws a UsageError.
Options parseOptions(const QStringList& arguments);

QString helpText();

/// The lesson's recipe with the options applied. Throws a UsageError for an unknown variant or name.
Recipe requestedRecipe(const Lesson& lesson, const Options& options);

} // namespace framewise
