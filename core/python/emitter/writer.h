#pragma once

#include "core/python/emitter.h"
#include "core/python/runtime/inner.h"

#include <QScopedValueRollback>

namespace framewise::python {

/// Writes a tree as Lua.
///
/// Each operation becomes a statement whose operands are atoms: constants, locals and temporaries. The usual
/// case is one of Lua's own instructions and a cheap test, and the rest goes to a helper. Control flow is
/// written with `goto`, so that any condition can be several statements. `x = a[i] + 1` becomes
///
///     _t1=_v1[_v2] if not _t1 then _t1=_item(_v1,_v2) end _t1=_t1+1 if _t1+0x4000000000000000<0 then … end
///     _v3=_t1
class Writer
{
public:
    Writer(const Tree& tree, ChunkOptions options, bool isLibrary);
    std::string chunk();

private:
    using Atom = std::string;
    using Atoms = std::vector<Atom>;
    using Label = std::string;
    using Step = std::function<void()>;
    using Is = Expression::Kind;

    enum class Mode : std::uint8_t {
        Plain,
        Probed,
        /// It has no probes, but the tracer hears of its writes. The library and generators are written so.
        Reporting,
        /// The switch decides between the first two, for each stretch in which no frame can end.
        Either
    };
    /// A way out of a block. Its number is what the closure of a `try` returns for it.
    enum class Exit : std::uint8_t { Break = 1, Continue, Return };
    /// A loop, or else such a closure.
    struct Enclosing {
        Label afterLoop;
        Label nextPass;
        bool marksFrames = false;
        std::set<Exit> exits;
    };
    /// Frees the temporaries that were taken in its lifetime.
    using Temporaries = QScopedValueRollback<int>;
    /// The places where a loop over any iterable keeps how far it is.
    struct Cursor {
        Atom iterable;
        Atom source;
        Atom place;
    };
    /// How a loop gets its items. `for a, b in zip(…)` and `enumerate(…)` go through their arguments
    /// themselves, and so make no tuples.
    struct Walk {
        std::vector<int> iterables;
        std::vector<Cursor> cursors;
        /// The patterns that the items go to. With `enumerate`, the first gets the number.
        std::vector<int> targets;
    };
    /// What `workOutFused` is to be given.
    struct Fusion {
        std::string steps;
        std::vector<int> operands;
        std::size_t constants = 0;
        /// An operand that has been worked out already.
        int known = none;
        /// Some step is probably on a vector.
        bool pays = false;
    };

    // Text, in writer.cpp.
    template <typename... Parts>
    void put(const Parts&... parts)
    {
        ((m_text += parts), ...);
        m_text += ' ';
    }
    void moveToLine(int line);
    Atom temporary();
    Label label() { return "L" + std::to_string(++m_labels); }
    void place(const Label& where) { put("::", where, "::"); }
    std::string helper(const char* name);
    std::string call(const char* name, const Atoms& arguments)
    {
        return helper(name) + '(' + listed(arguments) + ')';
    }
    static std::string listed(const Atoms& atoms);
    static Atom quoted(std::string_view text);
    static Atom indexable(const Atom& atom) { return atom.starts_with('_') ? atom : '(' + atom + ')'; }
    /// Lua compares with nil in a function call, and tests for truth without one.
    static std::string isNil(const Atom& atom) { return "not " + atom + " and " + atom + "==nil"; }
    static Atom localAtom(int local) { return "_v" + std::to_string(local); }
    void probe(Probe which, int index, const Atoms& values = {});
    void inEachMode(const Step& step);
    void count(Span span);
    /// Writes a Lua function, whose body starts with the declaration of its temporaries.
    void closure(const std::string& parameters, const Step& body);
    bool isWholeLiteral(int index) const;
    bool isNeverWhole(int index) const;
    void findFloats();
    bool mayBeFraction(int index) const;
    std::string variableOf(int name) const;

    // Which values are probably vectors, in guesses.cpp.
    std::string holderOf(int index) const;
    bool mayBeVector(int index) const;
    void findVectors();

    // Arithmetic on vectors in one call, in fusion.cpp.
    bool isQuiet(int index) const;
    bool isNeighbour(int index) const;
    Atom quietly(int index);
    bool addSteps(int index, Fusion& fusion) const;
    void fuseOr(int index, const Atom& result, const Step& ordinary, int known = none,
                const Atom& itsValue = {});

    // Expressions, in expressions.cpp.
    const Expression& node(int index) const { return m_tree.expressions[index]; }
    std::optional<Atom> literal(int index);
    Atom value(int index);
    /// The same, and in an explanation even a constant is recorded.
    Atom recorded(int index);
    void into(int index, const Atom& result);
    void compute(int index, const Atom& result);
    void readName(int index, const Atom& result);
    void checkBound(int index);
    bool isOuterLocal(int name) const;
    void readField(int index, const Atom& object, const Atom& key, const Atom& result);
    Atom keyOf(int field);
    void callInto(int index, const Atom& result);
    void spreadCall(const std::vector<int>& arguments, const Atoms& leading, const Atom& result);
    void display(int index, const Atom& result);
    void addEntry(int entry, Form form, const Atom& container);
    void comprehension(int index, const Atom& result);
    void clauses(const std::vector<int>& parts, const std::vector<Walk>& walks,
                 const std::function<void(const Label&)>& element);
    void format(int index, const Atom& result);
    void other(int index, const Atom& result);

    // Operators and conditions, in operations.cpp.
    void unary(int index, const Atom& result);
    void binary(int index, const Atom& result);
    void arithmetic(int index, const Atom& left, const Atom& right, const Atom& result);
    void chain(int index, const Atom& result);
    std::string signAfter(int operand) const;
    /// Goes to the label if the expression's truth is the one given.
    void jump(int index, bool truth, const Label& where);
    void jumpOn(const Atom& atom, bool truth, const Label& where);
    void jumpOnComparison(int index, bool truth, const Label& where);

    // Simple statements, in statements.cpp.
    void block(const Block& statements);
    void statement(int index);
    void simpleStatement(int index);
    void assignment(int index);
    void update(int index);
    void importNames(int index);
    /// Adds what each target gets to `stored`.
    void assign(int pattern, const Atom& given, Atoms* stored = nullptr);
    void storeName(int name, const Atom& given);
    void storeField(int field, const Atom& object, const Atom& key, const Atom& given);

    // Control flow, in flow.cpp.
    void head(int index, const Step& step);
    void condition(int index, const Label& otherwise);
    void ifStatement(int index);
    void loop(int index);
    void forLoop(int index, const Step& pass);
    /// True if an expression calls this built-in function, with plain arguments.
    bool callsBuiltIn(int index, std::string_view name) const;
    /// `place` gives each of the atoms that the cursors need.
    Walk walkOf(int pattern, int iterable, const std::function<Atom()>& place) const;
    void start(const Walk& walk);
    /// Gives an atom for each of the walk's targets.
    Atoms advance(const Walk& walk, const Label& done);
    void leave(Exit exit, const Atom& result);
    /// Runs a body under `pcall`. If that fails, the handler gets the exception, and a label to go to unless
    /// it is to be raised again. Otherwise `ifFine` runs, then any way out that the body took, and then
    /// `ifDone`. With no handler, `ifFine` runs in either case.
    void protect(const Step& body, const std::function<void(const Atom&, const Label&)>& handler,
                 const Step& ifFine, const Step& ifDone);
    void tryStatement(int index);
    void handlers(int index);
    void withStatement(int index);

    // Functions and classes, in definitions.cpp.
    void function(int index, const Atom& result);
    void functionBody(int index);
    void captureLocals(int function);
    void definition(int index);
    void classInto(int index, const Atom& result);
    std::optional<Atom> docstring(const Block& body);

    const Tree& m_tree;
    ChunkOptions m_options;
    bool m_isLibrary;
    std::string m_text;
    std::set<std::string> m_helpers;
    int m_line = 1;
    int m_labels = 0;
    int m_temporaries = 0;
    int m_mostTemporaries = 0;
    Mode m_mode = Mode::Plain;
    /// This is the probed copy of some code, which stands on one line and never outlives an explanation.
    bool m_isCopy = false;
    /// The statement to take up again after each call, since a frame may have ended in it.
    int m_rejoined = none;
    std::vector<Enclosing> m_enclosing;
    bool m_isInTimeLoop = false;
    /// The exception that a bare `raise` means.
    Atom m_handled;
    /// The number of the innermost class, and the first parameter of the method.
    int m_class = none;
    Atom m_self;
    /// What comes before the name of a function that is defined here.
    std::string m_titlePrefix;
    /// The locals that surely have a value here, and those that can lose theirs.
    std::set<int> m_bound;
    std::set<int> m_deleted;
    /// The variables that some statement sets to a float, and the globals that any sets.
    std::set<std::string> m_fractions;
    /// Those that no statement sets to an int.
    std::set<std::string> m_floats;
    std::set<std::string_view> m_ownGlobals;
    /// The expressions that probably give a vector or a list of them, and the names that probably hold one.
    std::set<int> m_vectors;
    std::set<std::string> m_vectorHolders;
    /// This is the ordinary way to do what has just been fused.
    bool m_isUnfused = false;
};

} // namespace framewise::python
