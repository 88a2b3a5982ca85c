#pragma once

#include "core/run/sandbox.h"
#include "core/script/path.h"

#include <QHash>

namespace framewise {

/// A name that stands for a table of the script's, as `b` may for one of the members of `balls`.
struct Alias {
    /// The name that formulas use. It is empty if there is no alias.
    std::string name;
    Path path;

    Path resolved(Path named) const;
    /// A lookup that knows the name too. It refers to this alias.
    Lookup over(Lookup variables) const;
};

/// A Lua expression over a script's variables, such as `bottom - radius`. It can read them and use
/// the maths and string functions, but can change nothing.
class Formula
{
public:
    Formula() = default;
    explicit Formula(const QString& text);

    /// A variable whose path names a member of a list by its identity, which its text cannot do.
    explicit Formula(const Path& written, Path anchored);

    const QString& text() const { return m_text; }
    /// What to call it on screen. Once it is `resolved`, that is in the program's language, with the followed
    /// member's place in its list spelt out.
    const QString& label() const { return m_label; }
    /// The language of its label, and of what is said when it fails.
    const Language& language() const { return *m_language; }
    bool isEmpty() const { return m_text.isEmpty(); }
    /// The first of these is set if the formula is just a variable, and the second if it is just a literal.
    const std::optional<Path>& path() const { return m_path; }
    const std::optional<Value>& literal() const { return m_literal; }
    bool operator==(const Formula& other) const { return m_text == other.m_text; }

    /// Why it cannot be evaluated, whatever the variables hold; empty if it can.
    QString problem() const;
    /// The variables that it starts from, in order.
    QStringList names() const;
    /// The text with a path in place of a name: `b.x` becomes `balls[3].x`.
    QString spelt(const Alias& alias) const;
    /// The same formula for one run, with the path that `alias` gives it and the label that `shown` does.
    /// The lookup is for `Language::nameOf`.
    Formula resolved(const Alias& alias, const Alias& shown, const Language& language = Language::lua(),
                     const Lookup& lookup = {}) const;
    Formula shownIn(const Language& language) const { return resolved({}, {}, language); }

private:
    QString m_text;
    std::optional<Path> m_path;
    std::optional<Value> m_literal;
    QString m_label;
    const Language* m_language = &Language::lua();
};

/// Evaluates formulas in a Lua state of its own, so that they cannot disturb a run.
class Calculator
{
public:
    /// Works out the formula. If it fails, the result is nil and the reason is in `error`. A formula can read
    /// `frame` as the frame's number, unless the script has a variable of that name.
    Value evaluate(const Formula& formula, const Lookup& lookup, int frame = 0, QString* error = nullptr);
    /// Evaluates an expression that has no variables; nothing if it fails.
    std::optional<Value> evaluateConstant(const std::string& expression,
                                          const Language& language = Language::lua());
    /// Replaces each `{formula}` in the text by its value. `{{` and `}}` stand for braces.
    QString fill(const QString& text, const Lookup& lookup, int frame = 0, QString* error = nullptr,
                 int digits = shownDigits, const Language& language = Language::lua());

private:
    /// A script's table or function, which a formula sees through a userdata.
    struct Proxy {
        Path path;
        Value value;
    };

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
    std::optional<Value> call(QString* error, const Formula& formula = {});

    /// The sandbox is made when it is first needed, since most formulas are plain variables.
    std::unique_ptr<Sandbox> m_sandbox;
    /// The same for another language's constants.
    std::unique_ptr<Sandbox> m_guestSandbox;
    /// Registry references to compiled formulas; negative for those that do not compile.
    QHash<QString, int> m_compiled;
    // The evaluation in progress.
    Lookup m_lookup;
    std::vector<Proxy> m_proxies;
};

/// The formulas between the braces of a text.
QList<Formula> formulasIn(const QString& text);
/// The text with each of those changed.
QString withFormulas(const QString& text, const std::function<QString(const QString&)>& change);

} // namespace framewise
