#pragma once

#include "core/script/path.h"
#include "core/script/problem.h"

#include <memory>

namespace framewise {

class Guest;
class Program;
class Sandbox;
struct Syntax;
struct Token;

enum class Comments : std::uint8_t { Skip, Keep };

/// All that differs between the languages that programs are written in. Both give the same kind of tokens and
/// tree, and both run in a Lua state, so everything else is written once.
///
/// Formulas, paths and start values are always kept as Lua, with lists that count from 1. They are turned
/// into the program's language only to be shown, and back from it when they are typed.
class Language
{
public:
    virtual ~Language() = default;
    Q_DISABLE_COPY(Language)

    static const Language& lua();
    static const Language& python();
    /// These give null if there is no language with this id, or whose files end as this one does.
    static const Language* withId(QStringView id);
    static const Language* ofFile(QStringView name);

    /// What files, links and the command line call it.
    const QString id;
    const QString title;
    /// How its files' names end, with the dot.
    const QString ending;
    /// What starts a comment.
    const QString commentSign;

    /// Splits source into tokens, closed by one of kind End. It takes broken code too.
    virtual std::vector<Token> tokenize(std::string_view source,
                                        Comments comments = Comments::Skip) const = 0;
    /// The result points into the source. A syntax error is thrown as a Failure, in a beginner's words.
    virtual std::unique_ptr<Syntax> parse(const std::string& source, bool isModule) const = 0;
    /// What is valid but almost surely does not do what its author meant, in the order of its lines.
    virtual std::vector<Problem> warningsAbout(const Program& program) const = 0;
    /// Prepares a sandbox for this language's programs. Lua's need nothing, and this is then null.
    virtual std::unique_ptr<Guest> guestIn(Sandbox& sandbox) const = 0;

    /// Source for a scalar. With `keepFloat`, a whole float keeps its ".0".
    virtual std::string literal(const Value& value, bool keepFloat = false) const = 0;
    /// Reads a boolean, a decimal number with its sign, a string without escapes, or the value for nothing.
    virtual std::optional<Value> parseLiteral(std::string_view text) const = 0;
    /// The value as a read-out shows it. A number looks the same in either language, so `displayText` will
    /// do.
    QString display(const Value& value, int digits = shownDigits) const;

    /// Writes a formula, a literal or a simple line of Lua in this language.
    virtual QString fromLua(const QString& lua) const = 0;
    /// Turns a formula or a literal that was typed in this language into Lua. It throws a Failure if it
    /// cannot.
    virtual QString toLua(const QString& typed) const = 0;
    /// Writes a path. The lookup tells the keys of a Python dict from the attributes of an object.
    virtual QString nameOf(const Path& path, const Lookup& lookup = {}) const = 0;
    /// The key in a path for what the code has in square brackets, after a table with so many items.
    virtual Value keyOf(const Value& index, const TableRef& table, Integer size) const = 0;

    bool operator==(const Language& other) const { return this == &other; }

protected:
    Language(const char* ownTitle, const char* ownEnding, const char* ownCommentSign);
};

} // namespace framewise
