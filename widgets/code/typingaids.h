#pragma once

#include "core/lesson/reference.h"
#include "core/session/session.h"

/// What the editor offers while typing. `before` is the file's code up to the caret.
namespace framewise {

struct Completions {
    /// What has been typed of each.
    QString prefix;
    QStringList names;
};
/// Unless they were `asked` for, there are none for a short prefix or a whole word.
Completions completionsAt(const Recipe& recipe, const QString& before, const QString& after, bool asked);

/// A function's name and arguments, and which of its characters are the argument being typed.
struct CallTip {
    QString text;
    qsizetype first = 0;
    qsizetype end = 0;
};
CallTip callTipAt(const Recipe& recipe, const QString& before, const QString& after);
/// What the reference says of the function whose bracket has just been opened; empty if it says nothing.
QString helpOnCall(const Language& language, const QString& before);

} // namespace framewise
