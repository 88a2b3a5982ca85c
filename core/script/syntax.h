#pragma once

#include "core/script/lexer.h"
#include "core/script/none.h"

#include <memory>
#include <string>

namespace framewise {

struct Framework;

/// A range of tokens, from the first to the last, both included.
struct Span {
    int first = none;
    int last = none;
    bool valid() const { return first != none; }
    bool contains(Span inner) const { return first <= inner.first && inner.last <= last; }
};

/// A node of the tree. It names the others by their index in `Syntax::expressions`.
struct Expression {
    enum class Kind : std::uint8_t {
        Constant,
        Vararg,
        Function,
        Table,
        /// One of a Table's: `1`, `x = 1` or `[k] = 1`.
        Entry,
        Name,
        /// `a.b` or `a[k]`.
        Field,
        Call,
        MethodCall,
        Unary,
        Binary,
        /// One that Lua lacks, such as a slice or a comprehension.
        Other
    };
    Kind kind = Kind::Constant;
    Span span;
    /// The span together with any parentheses round the expression.
    Span outer;
    /// The token of a constant, an operator or a name, which may be a field's, an entry's or a method's.
    int word = none;
    /// What is indexed or called, or has the method.
    int object = none;
    /// What is in square brackets.
    int key = none;
    /// An operator's operands, a call's arguments, a table's entries, or an entry's value.
    std::vector<int> parts;
    /// For a Name: the local that it means, or none for a global.
    int local = none;
    /// The function that it is in; 0 is the top level.
    int function = 0;
    /// It is assigned to, not read.
    bool isTarget = false;

    /// The expression is only the table of a field, as `a` is in `a.b`.
    bool isIndexed = false;

    bool isName() const { return kind == Kind::Name; }
    bool isGlobal() const { return isName() && local == none; }
    /// True for `a.b`, and false for `a[k]`.
    bool isNamedField() const { return kind == Kind::Field && key == none; }
    bool isOperation() const { return kind == Kind::Unary || kind == Kind::Binary; }
    bool isCall() const { return kind == Kind::Call || kind == Kind::MethodCall; }
    bool givesSeveral() const { return (isCall() || kind == Kind::Vararg) && outer.first == span.first; }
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
        /// Also Python's `continue`.
        Goto,
        /// One that Lua lacks, such as `import` or `raise`.
        Other,
        /// A line that does nothing when it is reached, such as `global x` or `try:`.
        Passive
    };
    Kind kind = Kind::Call;
    /// The whole statement; for one that opens a block, its head.
    Span span;
    /// The last token of the whole statement, with its block.
    int end = none;
    /// The right-hand sides, the condition, the values returned, or a for's expressions.
    std::vector<int> values;
    /// For a Call: its expression.
    int call = none;
    /// The expressions that are assigned to, declared, or set by a for.
    std::vector<int> targets;
    /// The function that the statement is in; 0 is the top level.
    int function = 0;
    /// For a Break: the loop's For statement, if it is one.
    int loop = none;
    /// The nearest condition or loop head in its function that decides whether it runs, or none.
    int guard = none;
    /// It runs when that condition is false: it is in an `else` or a `repeat`, or is an `elseif`.
    bool isOtherwise = false;
    /// True for a statement that is inside no block and no function. In Python, the body of a function that
    /// has the time loop counts too, and so does that of `if __name__ == "__main__":`.
    bool topLevel = false;
    /// All its targets get their values from one expression, as in Python's `x = y = 0` and `x, y = point`.
    bool sharesValue = false;
    /// Each pass of this loop is a frame.
    bool marksFrames = false;

    bool definesFunction() const { return kind == Kind::Function || kind == Kind::LocalFunction; }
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
    /// The tokens in which its name stands for it.
    Span scope;
};

/// A script's tree. Its nodes lie in lists, each after those inside it, so that a loop visits them from the
/// leaves up, and no length of expression can overflow the stack.
struct Syntax {
    // Python's tree has more, for its compiler.
    virtual ~Syntax() = default;

    std::vector<Token> tokens;
    std::vector<Statement> statements;
    std::vector<Expression> expressions;
    std::vector<Function> functions;
    std::vector<Local> locals;
    /// Each top-level local that a function uses, and that makes a second variable of its name.
    std::vector<int> namesakes;
    /// The file's globals are its own, and not the variables that the panes show.
    bool hasOwnGlobals = false;
    /// For Python: the kind of program that this file would make by itself.
    const Framework* framework = nullptr;
    /// It has a call that ends each frame, so the passes of its loops do not.
    bool endsFrames = false;

    /// The text of the expression's word; empty if it has none.
    std::string_view wordOf(const Expression& expression) const
    {
        return expression.word == none ? std::string_view() : tokens[expression.word].text;
    }
    std::string_view wordAt(int expression) const { return wordOf(expressions[expression]); }
    /// What a chain of fields starts from, such as the `ball` of `ball.pos.x`.
    int rootOf(int expression) const
    {
        while (expressions[expression].kind == Expression::Kind::Field)
            expression = expressions[expression].object;
        return expression;
    }
    int lineOf(const Expression& expression) const { return tokens[expression.span.first].line; }
    int firstLine(const Statement& statement) const { return tokens[statement.span.first].line; }
    int lastLine(const Statement& statement) const { return tokens[statement.span.last].line; }
    int firstLine(const Function& function) const
    {
        return function.end == none ? 1 : tokens[function.parametersEnd].line;
    }
    bool runsInSetUp(int function) const { return function == 0 || functions[function].name == "love.load"; }
    /// The first top-level local with this name, or none.
    int topLevelLocal(std::string_view name) const;
    /// For a Name: false if it is not the variable that the panes show under that name.
    bool isShown(const Expression& name) const;
};

/// Parses source that Lua has already accepted. The result points into the source.
std::unique_ptr<Syntax> parse(std::string_view source);

/// Where several variables have one name, gives it to the one that `update` uses, or else the first that
/// any function does. The parser calls this.
void settleNames(Syntax& syntax);

/// A variable, a field or a table's entry, and the expression that is written as its value.
struct Assigned {
    const Expression* target = nullptr;
    const Expression* value = nullptr;
};

/// Lists what is given a value by each assignment, `local` statement and table constructor.
std::vector<Assigned> assignmentsIn(const Syntax& syntax);

} // namespace framewise
