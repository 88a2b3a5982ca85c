#pragma once

#include "core/script/project.h"

namespace framewise {

/// What a variable's first assignment at the top level, or else in `love.load`, gives it.
struct StartValue {
    /// Bytes of the script's UTF-8.
    std::size_t begin = 0;
    std::size_t end = 0;
    int line = 0;
    /// Nothing if the value is computed.
    std::optional<Value> literal;
    /// Written before a new value, where that has to be a statement of its own.
    QString prefix;
    /// The file that it is in.
    const Program* program = nullptr;
};

/// `name` may be a field (`ball.x`), assigned by itself or within its table's braces.
std::optional<StartValue> findStartValue(const Program& program, const QString& name);
/// In the first of the files that has it.
std::optional<StartValue> findStartValue(const Project& project, const QString& name);

/// Its file's code with `literal` in place of the start value. Every line keeps its number.
QString withStartValue(const StartValue& start, const QString& literal);

/// The names that the top level assigns.
QStringList startNames(const Program& program);

} // namespace framewise
