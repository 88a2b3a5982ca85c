#pragma once

#include "core/run/journal.h"
#include "core/run/state.h"
#include "core/screen/screen.h"
#include "core/script/program.h"

namespace framewise {

class Run;
struct Statement;

/// The value of a variable, a field or a call, as the program read it.
struct Reading {
    /// The index of the expression that was read, which `Program::text` turns into source.
    int operand = 0;
    Value value;
    /// How many values a call gave; `value` is the first.
    int count = 1;
    /// How many of the frame's statements had run when it was read.
    int after = 0;
};

/// A store into a table of the explanation's states; table 0 is the variables.
struct Write {
    int table = 0;
    Value key;
    Value before;
    Value after;
    /// The identity of the table that was written to, which is the same in every frame.
    Identity owner = 0;
};

/// A small table, as it was when a statement read it or gave it.
struct Glimpse {
    /// The text that the table's `__tostring` gave, if it has one.
    std::optional<QString> told;
    State::Table fields;
};

QString glimpseText(const Glimpse& glimpse, const TableRef& table, const Language& language,
                    int digits = shownDigits);

/// One executed statement.
struct Execution {
    const Program* program = nullptr;
    const Statement* statement = nullptr;
    /// The statement came from outside, not from the script.
    bool isInput = false;
    /// The frame's error stopped this statement before its end.
    bool failed = false;
    /// The frame ended in a function that this statement called.
    bool goesOn = false;
    /// How many statements were waiting for this one's function to return.
    int depth = 0;
    /// The index in `Explanation::calls` of the call that the statement ran in.
    int call = 0;
    /// The tables made while the statement ran have identities above `newestBefore`, up to `newestAfter`.
    Identity newestBefore = 0;
    Identity newestAfter = 0;
    std::vector<Reading> readings;
    /// What operators gave, where that is an argument, a field in braces, or may be a table.
    std::vector<Reading> computed;
    /// What was assigned, tested or returned. For a `for`, the pass's values, or none when it is over.
    std::vector<Value> results;
    std::vector<Write> writes;
    std::vector<Event> events;
    /// The parts that a library cut off numbers, to keep them whole.
    std::vector<double> dropped;

    std::vector<Glimpse> glimpses;
    /// The indexes in the frame's `Screen` of the drawing calls that the statement made.
    std::vector<int> shapes;
    /// The latest earlier statement whose change to the drawing's transform still holds. It counts from 1,
    /// and is 0 if there is none. That statement's own `movedBy` gives the one before.
    int movedBy = 0;

    const Language& language() const { return program->language(); }
    const Syntax& syntax() const { return program->syntax(); }
    SourceLine place() const { return {program->file(), line()}; }
    /// The line of its file on which the statement starts, or 0 for an input.
    int line() const;
    int lastLine() const;
    QString source() const;
    QString sourceOnOneLine() const;
    /// The first value that it assigns, tests or returns, on one line.
    QString valueText() const;
    /// What it assigns to, as written; empty unless that is one thing.
    QString targetText() const;
    /// True if it read a variable or a field of this name.
    bool reads(const Value& name) const;

    bool cameFromCall(const Reading& reading) const;
    /// Finds the operand among the readings, or else among the computed values. It is null if it is in
    /// neither.
    const Reading* reading(int operand) const;
    /// The one value that the statement assigned or tested. Other kinds of statement have none.
    std::optional<Value> result() const;
    bool isCondition() const;
    /// True for each test of a `while` or `until`, and each pass of a `for`.
    bool isLoopHead() const;
    /// The number of the function that its statement is in, and of the statement's first token.
    int function() const;
    int firstToken() const;
    bool returnsOne() const;
    /// Writes a value as `displayText` does, except that a table with a glimpse shows what it holds.
    QString textOf(const Value& value, int digits = shownDigits) const;
    /// True if its first value is a table in braces.
    bool constructsTable() const;
};

struct Call {
    std::vector<Value> arguments;
    const Program* program = nullptr;
    int function = 0;
    /// The call that made this one; none if the host did.
    int caller = none;
    /// The statement of the caller's that made it.
    const Statement* site = nullptr;
    /// Tells apart the functions that were made from the same code.
    Identity closure = 0;
    /// The call began in an earlier frame, so its arguments and its caller are not known.
    bool isResumed = false;
};

/// A variable that a statement changed.
struct Change {
    enum class Kind : std::uint8_t { Set, Inserted, Removed, Reordered };

    /// The variable as the program's language writes it.
    std::string name;
    Value before;
    Value after;
    Kind kind = Kind::Set;
};

/// When a list's members move up or down, every field in those slots has another value, though no member has
/// changed. `Summed` says only what left the list or joined it, and takes a huge table as one value.
enum class Shifts : std::uint8_t { BySlot, Summed };

/// The statements of one frame, in order.
struct Explanation {
    enum class Coverage : std::uint8_t {
        Whole,
        /// There were too many statements or values; `executions` holds the first ones.
        Beginning,
        /// Following the statements gave another state than running them, so none is shown.
        None
    };

    const Language* language = &Language::lua();
    int frame = 0;
    Coverage coverage = Coverage::Whole;
    std::optional<Problem> error;
    /// Where the functions that have no probes start.
    std::vector<SourceLine> unprobedLines;
    std::vector<Execution> executions;
    std::vector<Call> calls;
    /// The state before the first statement. It also holds the tables that the frame goes on to make, though
    /// no variable leads to them yet.
    State start;
    State end;
    /// What the frame drew. It is set only with `Detail::ForShowing`, and only for a program that uses LÖVE.
    ScreenPointer screen;
    /// How many statements had run when `love.draw` was called; nothing if it was not.
    std::optional<int> beforeDrawing;
    /// Keeps alive what the executions point to: the program's files, then the inputs.
    std::vector<ProgramPointer> chunks;

    int size() const { return static_cast<int>(executions.size()); }
    /// The state once this many statements have run.
    State stateAfter(int count) const;
    /// Each store to a variable, changed or not: its statement, counted from 1, and the value.
    std::vector<std::pair<int, Value>> writesTo(const Path& path) const;
    /// What the statement at this index changed, with its shifts summed.
    std::vector<Change> changes(int index) const;
    /// What each of the statements changed. This takes one pass, so it is quicker than asking for each in
    /// turn.
    std::vector<std::vector<Change>> allChanges(Shifts shifts = Shifts::BySlot) const;
};

using ExplanationPointer = std::shared_ptr<const Explanation>;

/// `ForShowing` adds glimpses of tables and the screen, which a search does not need.
enum class Detail : std::uint8_t { ForSearching, ForShowing };

/// Runs a frame again with its probes on. The frame is at most the run's `reach`.
ExplanationPointer explain(Run& run, int frame, Detail detail = Detail::ForSearching);

} // namespace framewise
