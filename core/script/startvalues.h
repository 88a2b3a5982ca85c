#pragma once

#include "core/script/project.h"

namespace framewise {

/// What a variable's first assignment at the top level, or else in `love.load`, gives it.
struct StartValue {
    /// Where the value starts and ends, in bytes of the script's UTF-8.
    std::size_t begin = 0;
    std::size_t end = 0;
    int line = 0;
    /// The value itself if it is written as a literal, and nothing if it is computed.
    std::optional<Value> literal;
    /// Written before a new value, where that has to be a statement of its own.
    QString prefix;
    /// The file that it is in.
    const Program* program = nullptr;
};

/// `name` may be a field (`ball.x`), assigned by itself or within its table's braces.
std::optional<StartValue> findStartValue(const Program& program, const QString& name);
/// Finds the start value in the first of the project's files that has one.
std::optional<StartValue> findStartValue(const Project& project, const QString& name);

/// The code of the start value's file, with `literal`, which is given as Lua, in its place. Every line keeps
/// its number.
QString withStartValue(const StartValue& start, const QString& literal);

/// The program's code with the variable set to `literal` again after each statement of the set-up that
/// assigns it. Every line keeps its number.
QString withValueHeld(const Program& program, const QString& name, const QString& literal);
/// The names that the top level assigns.
QStringList startNames(const Program& program);

} // namespace framewise
