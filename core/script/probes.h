#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace framewise {

struct Syntax;

/// The host functions that a probed script calls, in the order in which its chunk receives them.
enum class Probe : std::uint8_t {
    /// (statement): opens it, and returns its number.
    Begin,
    /// (expression, values...): records and returns the values.
    Operand,
    /// (expression, other, value): records the value, and returns `other`.
    OperandAfter,
    /// (values...): records them as the open statement's result, and returns them.
    Result,
    /// (statement, values...): closes the open statement, and returns the values, which are its result.
    End,
    /// (values...): drops the open statement, a for's head, and returns the values.
    Drop,
    /// (statement, values...): a for starts a pass with these values.
    Pass,
    /// (statement): a for is over.
    Done,
    /// (function, arguments...): a function has been called with these arguments.
    Enter,
    /// (expression, value): records and returns what an operator gave.
    Computed,
    /// (statement): a call has returned to this statement, which may have begun in an earlier frame.
    Rejoin,
    /// (name, closure): the closure returns a top-level local. Plain bodies call this too.
    Capture,
    /// (value, description): the value as LuaJIT would join it to a string. For plain bodies too.
    Joined,
    /// (a, b): LuaJIT's `a % b`. For plain bodies too.
    Modulo,
    /// (): a plain body's loops have gone through another `tokensPerReport` tokens.
    Looped,
    Count
};

inline constexpr int tokensPerReport = 2000;

/// The tokens in the longest function. That bounds a call's instructions, but for the passes of its loops,
/// which `withProbes` has it report. It is 0 if there is no such bound, or only a large one.
int longestCall(const Syntax& syntax);

/// What is true of all of a program's files, and changes how each is written out.
struct Dialect {
    /// Every number is a float, and `..` and `%` are LuaJIT's.
    bool isLuaJit = false;
    /// Tables have arithmetic of their own, so the value of every operation is worth recording.
    bool hasOperators = false;
};

/// Functions that are left without a probed body, by their index; 0 is the top level.
using Unprobed = std::set<int>;

/// Writes a chunk that takes the probes and returns two functions: a switch, and the script's top
/// level. Each function in it holds a probed body and the plain one, and the switch picks between
/// them on entry, so closures from a checkpoint can be explained. Plain bodies keep their lines.
///
/// With `_p` for the switch and the probes' names spelt out, `function update() x = x + 1 end` becomes
///
///     function update()
///       if _p then do Enter(1); Begin(0); x = Result(Operand(2, x) + 1); End(0); end return end;
///       x = x + 1
///     end
///
/// Statements, expressions and functions are numbered from `firstNumber`. The chunk declares
/// `outerLocals`, for the host to join to another chunk's top-level locals. Nothing if it would be huge.
std::optional<std::string> withProbes(std::string_view source, const Syntax& syntax, std::int64_t firstNumber,
                                      const std::vector<std::string>& outerLocals, const Unprobed& unprobed,
                                      Dialect dialect);

/// Probes can take a function past one of Lua's limits, on registers, upvalues or nesting. This finds
/// which to leave out, by asking whether the chunk `compiles` without them.
Unprobed findUnprobed(const Syntax& syntax, const std::function<bool(const Unprobed&)>& compiles);

} // namespace framewise
