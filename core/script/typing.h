#pragma once

#include "core/script/language.h"

#include <QStringList>

#include <optional>

/// What an editor needs to know about code that is still being typed.
namespace framewise {

/// How many spaces should start the code's last line, judged by the lines before it.
int indentOfLastLine(const QString& code, const Language& language = Language::lua());
/// True if the last line has just been made one that closes a block, or goes on with it, as `else` does.
bool endsInBlockWord(const QString& code, const Language& language);
/// Makes comments of the lines, or takes their comment signs away if all have one.
QString withCommentsToggled(const QString& lines, const Language& language);

/// The lines on which Python's loops start.
QList<int> loopLinesIn(const QString& python);
/// Gives the loop on this line the `# frame` comment, which makes its passes the frames, and no other loop.
QString withFrameMark(const QString& python, int line);

/// A call whose brackets are still open.
struct OpenCall {
    /// The function's name as it is written, such as "love.graphics.print" or "ball:move".
    QString function;
    /// The argument that is being typed, counted from 0.
    int argument = 0;
};
std::optional<OpenCall> callAtEnd(const QString& code, const Language& language = Language::lua());

/// The functions that the code defines, each as its name with its parameters.
QStringList functionsDefinedIn(const QString& code);

} // namespace framewise
