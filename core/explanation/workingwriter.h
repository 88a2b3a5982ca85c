#pragma once

#include "core/explanation/working.h"

/// Writes code with the values that were read in place of its operands.
namespace framewise {

inline constexpr int allDigits = std::numeric_limits<double>::max_digits10;

struct WorkingStyle {
    int digits = allDigits;
    /// Writes 20.0 rather than 20, which `//`, `..` and very large products can tell apart.
    bool keepFloats = false;
    /// Tables are shown, and a call that is a whole value shows its arguments instead of its result.
    bool isLoose = false;
    /// What is written stands in square brackets, and so was read as a whole too.
    bool isIndex = false;
};

struct WrittenWorking {
    QList<Piece> pieces;
    bool anyRounded = false;
    /// False if an operand cannot be written.
    bool isComplete = false;
    bool namesLuaJitAngle = false;

    /// The working as source that stock Lua, or CPython, can evaluate.
    std::string source() const;
};

/// Writes the working of a row of expressions, from the start of the first to the end of the last.
WrittenWorking writeWorking(const Execution& execution, const std::vector<int>& values, WorkingStyle style);

Value roundedValue(const Value& value, int digits);
/// True apart from the noise of binary fractions, so that 0.1 + 0.2 = 0.3.
bool valuesAgree(const Value& left, const Value& right);

} // namespace framewise
