#pragma once

#include "core/run/sandbox.h"
#include "core/screen/screen.h"
#include "core/script/path.h"

#include <QHash>

namespace framewise {

/// One table of a list.
struct Member {
    /// Where it is in the list at the cursor, from 1.
    int slot = 1;
    /// 0 if the slot holds no table.
    Identity identity = 0;
    /// It has been in other slots, so formulas must look for it by its identity.
    bool moves = false;

    bool operator==(const Member&) const = default;
};

/// A Lua expression over a script's variables, such as `bottom - radius`. It can read them and use
/// the maths and string functions, but can change nothing.
class Formula
{
public:
    Formula() = default;
    explicit Formula(const QString& text);

    /// Where a program draws one of its shapes, or how fast that changes.
    struct ShapePart {
        ShapeKey key;
        bool isAcross = true;
        /// For a velocity: the time that a frame takes. 0 for a position.
        double timeStep = 0;
        bool operator==(const ShapePart&) const = default;
    };
    /// Only a run can evaluate it, and only while it watches it.
    explicit Formula(const ShapePart& part);

    const QString& text() const { return m_text; }
    const std::shared_ptr<const ShapePart>& shapePart() const { return m_shapePart; }
    bool isEmpty() const { return m_text.isEmpty(); }
    /// Set if the formula is just a variable, or just a literal.
    const std::optional<Path>& path() const { return m_path; }
    const std::optional<Value>& literal() const { return m_literal; }
    bool operator==(const Formula& other) const
    {
        if (m_shapePart || other.m_shapePart)
            return m_shapePart && other.m_shapePart && *m_shapePart == *other.m_shapePart;
        return m_identity == other.m_identity &&
               (m_identity == 0 ? m_text == other.m_text : m_unbound == other.m_unbound);
    }

    /// Why it cannot be evaluated, whatever the variables hold; empty if it can.
    QString problem() const;
    /// The variables that it starts from, in order.
    QStringList names() const;
    /// The same formula with a name standing for a member of a list: `b.x` becomes `balls[3].x`.
    Formula with(const QString& name, const Path& list, const Member& member) const;
    bool followsMember() const { return m_identity != 0; }
    /// For another run, whose tables have other identities.
    Formula bySlot() const;
    /// The same, where `counterpart` knows a member of a list there. If it gives 0, the slot has to do.
    Formula inOtherRun(const std::function<Identity(Identity, const Path& list)>& counterpart) const;
    /// For a variable within a member of a list: the same one, wherever in the list it is at other times.
    Formula anchoredIn(const Lookup& now) const;
    /// A path that the formula reads, with a member that moves in place of its slot.
    Path located(Path path) const;

private:
    QString m_text;
    std::optional<Path> m_path;
    std::optional<Value> m_literal;
    // For a member that moves: its path in the text, and the text that names no slot.
    Identity m_identity = 0;
    Path m_slot;
    QString m_unbound;
    std::shared_ptr<const ShapePart> m_shapePart;
};

/// Evaluates formulas in a Lua state of its own, so that they cannot disturb a run.
class Calculator
{
public:
    /// Nil if the formula fails, with the reason in `error`. Where the script has no variable of that
    /// name, `frame` is the frame's number.
    Value evaluate(const Formula& formula, const Lookup& lookup, int frame = 0, QString* error = nullptr);
    /// Evaluates an expression that has no variables; nothing if it fails.
    std::optional<Value> evaluateConstant(const std::string& expression);
    /// Replaces each `{formula}` in the text by its value. `{{` and `}}` stand for braces.
    QString fill(const QString& text, const Lookup& lookup, int frame = 0, QString* error = nullptr,
                 int digits = shownDigits);

private:
    /// A script's table or function, which a formula sees through a userdata.
    struct Proxy {
        Path path;
        Value value;
    };

    static Calculator& of(lua_State* lua);
    const Proxy* proxyAt(int index) const;
    const Proxy& tableArgument() const;
    static int index(lua_State* lua);
    static int length(lua_State* lua);
    static int equal(lua_State* lua);
    static int type(lua_State* lua);
    static int refuseCall(lua_State* lua);
    void pushAt(Path path);
    void start();
    bool compile(const std::string& expression, bool seesVariables);
    std::optional<Value> call(QString* error);

    /// Made on first use: most formulas are plain variables.
    std::unique_ptr<Sandbox> m_sandbox;
    /// Registry references to compiled formulas; negative for those that do not compile.
    QHash<QString, int> m_compiled;
    // The evaluation in progress.
    Lookup m_lookup;
    std::vector<Proxy> m_proxies;
};

/// The formulas between the braces of a text.
QList<Formula> formulasIn(const QString& text);

} // namespace framewise
