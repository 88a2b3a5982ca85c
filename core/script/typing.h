#pragma once

#include <QStringList>

#include <optional>

/// What an editor needs to know about code that is still being typed.
namespace framewise {

/// How many spaces should start the code's last line, judged by the lines before it.
int indentOfLastLine(const QString& code);

/// A call whose brackets are still open.
struct OpenCall {
    /// The function's name as it is written, such as "love.graphics.print" or "ball:move".
    QString function;
    /// The argument that is being typed, counted from 0.
    int argument = 0;
};
std::optional<OpenCall> callAtEnd(const QString& code);

/// The functions that the code defines, each as its name with its parameters.
QStringList functionsDefinedIn(const QString& code);

} // namespace framewise
