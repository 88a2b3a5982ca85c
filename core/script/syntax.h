#pragma once

#include "core/script/lexer.h"

#include <string>

namespace framewise {

inline constexpr int none = -1;

/// Tokens first to last, both included.
struct Span {
    int first = none;
    int last = none;
    bool valid() const { return first != none; }
};

/// A part of an expression whose value a probe records.
struct Operand {
    enum class Kind : std::uint8_t {
        Name,
        Field,
        Call,
        Vararg,
        /// Any other expression that is indexed, called or used as a key.
        Other
    };
    Kind kind = Kind::Other;
    Span span;
    /// Lua reads a local in `a + f()` or `a[f()]` only after `f()`. Its probe waits for this span.
    Span readAfter;
    /// For a Name: the local that it means, or none for a global.
    int local = none;
    /// For a Field: the operand that is indexed. For a Call: the function, unless it is a method.
    int object = none;
    /// For a Field: the operand in brackets, or none for `.name`, which is the span's last token.
    int key = none;
    /// The function that it is in; 0 is the top level.
    int function = 0;
    /// An assignment's target is written, not read, so no probe surrounds it.
    bool isTarget = false;
    /// A local that is a target's table or key; wrapping it would change when Lua reads it.
    bool probedBeside = false;
};

struct Statement {
    enum class Kind : std::uint8_t {
        Assignment,
        Local,
        /// `function a.b()`, with the name as its one target.
        Function,
        LocalFunction,
        Call,
        Condition,
        LoopCondition,
        For,
        Return,
        Break,
        Goto
    };
    Kind kind = Kind::Call;
    /// The whole statement; for one that opens a block, its head.
    Span span;
    /// The last token of the whole statement, with its block.
    int end = none;
    /// The right-hand sides, the condition, the values returned, or a for's expressions.
    std::vector<Span> values;
    /// Operands that are assigned to, declared, or set by a for.
    std::vector<int> targets;
    /// The function that the statement is in; 0 is the top level.
    int function = 0;
    /// For a Break: the loop's For statement, if it is one.
    int loop = none;
    /// False inside any block.
    bool topLevel = false;
};

struct Function {
    std::string name;
    /// The `)` after the parameters and the closing `end`; none for the top level.
    int parametersEnd = none;
    int end = none;
    std::vector<int> parameters;
};

struct Local {
    std::string_view name;
    int line = 0;
    int function = 0;
    /// A top-level local that is a function or that a function uses, so the host can reach it.
    bool isVariable = false;
    bool topLevel = false;
    /// It would be a variable, but its name stands for another one.
    bool isHidden = false;
};

/// What the probes and the explanation need to know of a script. Flat lists rather than a tree, so
/// that no length of expression can overflow the stack. An operand comes after those inside it.
struct Syntax {
    std::vector<Token> tokens;
    std::vector<Statement> statements;
    std::vector<Operand> operands;
    std::vector<Function> functions;
    std::vector<Local> locals;
    /// Each top-level local that a function uses, and that makes a second variable of its name.
    std::vector<int> namesakes;

    std::string_view nameOf(const Operand& operand) const { return tokens[operand.span.last].text; }
    /// The first top-level local with this name, or none.
    int topLevelLocal(std::string_view name) const;
    /// For a Name: false if it is not the variable that the panes show under that name.
    bool isShown(const Operand& operand) const;
    /// True for a call or `...`, with no brackets round it.
    bool givesSeveral(Span expression) const;
};

/// Parses source that Lua has already accepted. The result points into the source.
Syntax parse(std::string_view source);

/// Where several variables have one name, gives it to the one that `update` uses, or else the first that
/// any function does. The parser calls this.
void settleNames(Syntax& syntax);

} // namespace framewise
