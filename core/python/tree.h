#pragma once

#include "core/script/syntax.h"

namespace framewise::python {

/// What an expression is, where its `Kind` does not say.
enum class Form : std::uint8_t {
    Plain,
    /// Of kind Table, these have an Entry for each item. Of kind Other, they are comprehensions, whose parts
    /// are one Entry and then the Clauses.
    List,
    Tuple,
    Set,
    Dict,
    Generator,
    /// The parts are a target, what it goes through, and the conditions.
    Clause,
    Starred,
    DoubleStarred,
    Yield,
    YieldFrom,
    /// `a < b < c`. Each sign follows its left operand's tokens.
    Chain,
    /// `a if c else b`, with its parts in that order.
    Choice,
    /// It has a part for each of the start, the stop and the step that is written.
    Slice,
    /// Strings that stand side by side, or an f-string. The parts are Constants and Placeholders.
    Format,
    /// The parts are the value and perhaps a Format. The word is the letter after a `!`.
    Placeholder,
    /// `x := 1`.
    Naming
};

struct Node {
    Form form = Form::Plain;
    /// For a Slice: a bit for each part that it has. For a Placeholder: 1 if it ends in `=`.
    unsigned flags = 0;
    /// For a lambda: its function.
    int function = none;
    /// For a Constant that is a string: its text. For a name or an attribute that is private to a class: its
    /// full name.
    std::string text;
    /// How many levels of expression it has.
    int height = 1;
};

using Block = std::vector<int>;

enum class Act : std::uint8_t {
    Nothing,
    Evaluate,
    Assign,
    Update,
    Delete,
    Return,
    Raise,
    Assert,
    Break,
    Continue,
    Global,
    Nonlocal,
    Import,
    ImportFrom,
    If,
    While,
    For,
    Try,
    Except,
    With,
    Define,
    Class,
    /// The head of a function whose locals are variables, which gives the parameters their values.
    Enter
};

/// What a statement does, beyond what its `Statement` says.
struct Action {
    Act act = Act::Nothing;
    /// What is assigned to, as it is written: a tuple is one pattern, though it has several targets.
    std::vector<int> patterns;
    int value = none;
    /// An `elif` is an If that stands alone in `otherwise`.
    Block body;
    Block otherwise;
    Block handlers;
    Block finally;
    /// For an Import: each target's module. For an ImportFrom: the module, and then each target's name in it.
    /// For Global and Nonlocal: the names. For an assignment with an annotation: that.
    std::vector<std::string> names;
    std::vector<int> decorators;
    /// For a Define: its function.
    int function = none;
    /// A frame may end while it runs.
    bool spansFrames = false;
};

struct Parameter {
    std::string_view name;
    int initial = none;
};

struct Signature {
    /// Those that can be given by position, then those that need their keyword, then the `*` and the `**`
    /// ones.
    std::vector<Parameter> parameters;
    int positional = 0;
    int named = 0;
    bool takesRest = false;
    bool takesKeywords = false;
    bool isGenerator = false;
    Block body;
    /// Its Enter statement, if its locals are variables.
    int entry = none;
};

/// What else is known of a `Local`.
struct Binding {
    /// It is a name in a class's body.
    bool isMember = false;
    /// Only its function's statements can change it, so no expression can.
    bool isSteady = true;
};

/// A Python file's tree. Each list here runs beside one of those in `Syntax`.
struct Tree : Syntax {
    std::vector<Node> nodes;
    std::vector<Action> actions;
    std::vector<Signature> signatures;
    std::vector<Binding> bindings;

    Form formOf(int expression) const { return nodes[expression].form; }
    bool isSequenceDisplay(int expression) const
    {
        return expressions[expression].kind == Expression::Kind::Table &&
               (formOf(expression) == Form::Tuple || formOf(expression) == Form::List);
    }
    /// The value of one of a display's entries.
    int inEntry(int entry) const { return expressions[entry].parts.front(); }
    std::string_view nameOf(int expression) const
    {
        return nodes[expression].text.empty() ? wordAt(expression) : std::string_view(nodes[expression].text);
    }
    /// Visits the statements of a block and of the blocks inside it, but not those of functions.
    template <typename Visit>
    void walk(const Block& block, const Visit& visit) const
    {
        for (const int statement : block) {
            visit(statement);
            const Action& action = actions[statement];
            for (const Block* inner : {&action.body, &action.handlers, &action.otherwise, &action.finally})
                walk(*inner, visit);
        }
    }
};

/// Throws a Failure with CPython's words for a syntax error.
std::unique_ptr<Tree> parse(std::string_view source, bool isModule);
/// These two are the parser's last steps. The first finds the local that each name means.
void resolveNames(Tree& tree);
/// Finds the file's framework, and the loops whose passes are the frames.
void markTimeLoops(Tree& tree, std::string_view source);
/// The framework of the library that a file draws with, or null if it uses none.
const Framework* libraryOf(const Tree& tree, std::string_view source);

} // namespace framewise::python
