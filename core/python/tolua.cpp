#include "core/python/formulapieces.h"
#include "core/python/formulas.h"
#include "core/python/tree.h"
#include "core/script/language.h"

namespace framewise::python {
namespace {

/// Writes a Python expression in Lua. It refuses what would have another value there.
class FormulaWriter
{
public:
    explicit FormulaWriter(const Tree& tree) : m_tree(tree) {}

    Piece value(int index)
    {
        const Expression& expression = at(index);
        Piece piece = write(index);
        // Some operands are written twice, so each level of nesting can double the text and the work.
        constexpr qsizetype mostWritten = 200'000;
        m_written += piece.text.size();
        if (m_written > mostWritten)
            throw Failure(0, QObject::tr("This formula is too long."));
        if (expression.outer.first != expression.span.first)
            return {piece.atLeast(Grip::Atom), Grip::Atom, piece.sort};
        return piece;
    }

private:
    using Kind = Expression::Kind;
    using Sort = Piece::Sort;

    const Expression& at(int index) const { return m_tree.expressions[index]; }
    bool isLogic(int index) const
    {
        return at(index).kind == Kind::Binary && m_tree.tokens[at(index).word].isAnyOf({"and", "or"});
    }

    [[noreturn]] void refuse(int index) const
    {
        const Token &first = m_tree.tokens[at(index).span.first], &last = m_tree.tokens[at(index).span.last];
        throw Failure(
            0,
            QObject::tr("A formula cannot use “%1”. Work it out in the script, and name the variable here.")
                .arg(asText(textBetween(first, last))));
    }

    Piece write(int index)
    {
        const Expression& expression = at(index);
        switch (expression.kind) {
        case Kind::Constant: return constant(index);
        case Kind::Name: return name(index);
        case Kind::Field: return field(index);
        case Kind::Call:
        case Kind::MethodCall: return call(index);
        case Kind::Unary: return unary(index);
        case Kind::Binary:
            return m_tree.formOf(index) == Form::Chain ? comparisons(index)
                   : isLogic(index)                    ? logic(index)
                                                       : arithmetic(index);
        default:
            if (m_tree.formOf(index) != Form::Choice)
                refuse(index);
            return choice(expression.parts);
        }
    }

    Piece constant(int index) const
    {
        const Token& token = m_tree.tokens[at(index).word];
        if (token.kind == Token::Kind::String)
            return {asText(luaLiteral(m_tree.nodes[index].text)), Grip::Atom, Sort::Text};
        if (token.isAnyOf({"True", "False"}))
            return {asText(token.text).toLower(), Grip::Atom, Sort::Truth};
        if (token.is("None"))
            return {"nil"};
        const QString digits = asText(token.text).remove(u'_');
        const qsizetype base =
            QStringView(u"box").indexOf(digits.mid(1, 1).append(u' ').front(), 0, Qt::CaseInsensitive);
        bool fits = token.kind == Token::Kind::Number;
        const QString decimal =
            base < 0 ? digits
                     : QString::number(digits.mid(2).toLongLong(&fits, std::array{2, 8, 16}.at(base)));
        if (!fits)
            refuse(index);
        decimal.toLongLong(&fits);
        return {decimal, Grip::Atom, fits ? Sort::Number : Sort::Float};
    }

    Piece name(int index) const
    {
        const std::string word(m_tree.wordAt(index));
        if (word == "true" || word == "false" || word == "nil")
            throw Failure(0, QObject::tr("Write %1.").arg(fromLua(asText(word))));
        return {asText(childText({}, word))};
    }

    /// The name of a library's function or constant without its module; empty for any other expression.
    QString inLibrary(int index) const
    {
        const Expression& expression = at(index);
        const std::string_view module = (expression.isNamedField() || expression.kind == Kind::MethodCall) &&
                                                at(expression.object).isName()
                                            ? m_tree.wordAt(expression.object)
                                            : "";
        return module == "math" || module == "np" || module == "numpy" ? asText(m_tree.wordAt(index))
                                                                       : QString();
    }

    /// What Lua calls the library's function or constant that is named by this word, as `named` does.
    QString luaName(const QString& word, int named, bool takesList = false) const
    {
        for (const auto& [own, lua] : formulaNames) {
            const bool fits =
                (word != u"min" && word != u"max") || takesList == QLatin1String(lua).startsWith(u"python.");
            if (fits && (word == QLatin1String(own) || "math." + word == QLatin1String(own)))
                return QLatin1String(lua);
        }
        refuse(named);
    }

    Piece field(int index)
    {
        const Expression& expression = at(index);
        if (const QString word = inLibrary(index); !word.isEmpty())
            return {luaName(word, index), Grip::Atom, Sort::Float};
        const Piece holder = value(expression.object);
        if (holder.sort != Sort::Unknown)
            refuse(index);
        const QString object = holder.atLeast(Grip::Atom);
        if (expression.isNamedField())
            return {asText(childText(object.toStdString(), std::string(m_tree.wordAt(index))))};
        const Piece key = value(expression.key);
        const int fromEnd = key.text.toInt();
        const bool staysPut = key.sort == Sort::Text || key.sort == Sort::Truth ||
                              isFrameOfHistory(m_tree, expression) || std::fmod(key.text.toDouble(), 1) != 0;
        return {object + u'[' +
                (staysPut        ? key.text
                 : fromEnd == -1 ? u'#' + object
                 : fromEnd < 0   ? u'#' + object + " - " + QString::number(-1LL - fromEnd)
                                 : shifted(key, 1)) +
                u']'};
    }

    Piece call(int index)
    {
        const int called = at(index).kind == Kind::Call ? at(index).object : index;
        const QString word = at(called).isName() ? asText(m_tree.wordAt(called)) : inLibrary(called);
        const std::vector<int>& parts = at(index).parts;
        if (word == u"len" && parts.size() == 1)
            return {u'#' + value(parts[0]).atLeast(Grip::Atom), Grip::Sign, Sort::Number};
        if (word == u"pow" && parts.size() == 2)
            return {number(parts[0]).above(Grip::Power) + " ^ " + number(parts[1]).atLeast(Grip::Sign),
                    Grip::Power, Sort::Float};
        const QString function =
            word == u"log" && parts.size() == 2 ? "python.log" : luaName(word, called, parts.size() == 1);
        QStringList given;
        for (const int part : parts)
            given << (word == u"str" || word == u"float" || word == u"int" || word == u"bool" ? value(part)
                                                                                              : number(part))
                         .text;
        return {function + u'(' + given.join(QStringLiteral(", ")) + u')', Grip::Atom,
                word == u"str"                              ? Sort::Text
                : word == u"bool" || word.startsWith(u"is") ? Sort::Truth
                : word == u"float"                          ? Sort::Float
                                                            : Sort::Number};
    }

    /// True for a choice or an `or` that can give True or False, and for any `and`.
    bool mayGiveTruth(int index)
    {
        const std::vector<int>& parts = at(index).parts;
        if (!isLogic(index) && m_tree.formOf(index) != Form::Choice)
            return value(index).sort == Sort::Truth;
        return m_tree.wordAt(index) == "and" || mayGiveTruth(parts.front()) || mayGiveTruth(parts.back());
    }

    /// Python counts True as 1.
    Piece number(int index)
    {
        Piece piece = value(index);
        if (piece.sort == Sort::Unknown && (isLogic(index) || m_tree.formOf(index) == Form::Choice) &&
            mayGiveTruth(index))
            return {"python.float(" + piece.text + u')', Grip::Atom, Sort::Float};
        return piece.sort == Sort::Truth
                   ? Piece{"python.int(" + write(index).text + u')', Grip::Atom, Sort::Number}
                   : piece;
    }

    /// Whether the value is true. In Lua, 0 and what is empty are.
    Piece truth(int index)
    {
        if (isLogic(index)) {
            const Piece both = joined(truth(at(index).parts[0]), m_tree, at(index).word,
                                      asText(m_tree.wordAt(index)), truth(at(index).parts[1]));
            return at(index).outer.first == at(index).span.first
                       ? both
                       : Piece{both.atLeast(Grip::Atom), Grip::Atom, both.sort};
        }
        Piece piece = value(index);
        return piece.sort == Sort::Truth ? piece
                                         : Piece{"python.bool(" + piece.text + u')', Grip::Atom, Sort::Truth};
    }

    Piece unary(int index)
    {
        const std::string_view sign = m_tree.wordAt(index);
        if (sign == "not")
            return {"not " + truth(at(index).parts[0]).atLeast(Grip::Sign), Grip::Sign, Sort::Truth};
        if (sign == "~")
            refuse(index);
        Piece operand = number(at(index).parts[0]);
        return sign == "+" ? operand
                           : Piece{u'-' + operand.above(Grip::Sign), Grip::Sign,
                                   operand.sort == Sort::Float ? Sort::Float : Sort::Number};
    }

    Piece logic(int index)
    {
        const Expression& expression = at(index);
        const Piece test = truth(expression.parts[0]);
        const Piece right = value(expression.parts[1]);
        if (m_tree.wordAt(index) == "and")
            return joined(test, m_tree, expression.word, "and", right);
        const Piece left = value(expression.parts[0]);
        return joined(
            left.sort == Sort::Truth
                ? left
                : Piece{test.atLeast(Grip::And) + " and " + left.above(Grip::And), Grip::And, left.sort},
            m_tree, expression.word, "or", right);
    }

    Piece choice(const std::vector<int>& parts)
    {
        const Piece chosen = value(parts[0]), test = truth(parts[1]), otherwise = value(parts[2]);
        // The short form goes wrong if the first value is false.
        const bool isShort = chosen.sort > Sort::Truth && otherwise.sort != Sort::Truth;
        return {test.atLeast(Grip::And) + " and " + chosen.above(Grip::And) + " or " +
                    (isShort ? otherwise.above(Grip::Or)
                             : "not " + test.atLeast(Grip::Sign) + " and " + otherwise.above(Grip::And)),
                Grip::Or, chosen.sort == otherwise.sort ? chosen.sort : Sort::Unknown};
    }

    Piece comparison(int index, int left, int right)
    {
        const int sign = at(left).outer.last + 1;
        const Token& token = m_tree.tokens[sign];
        const bool isNegated = token.isAnyOf({"!=", "not"}) || m_tree.tokens[sign + 1].is("not");
        const QString equality = isNegated ? "~=" : "==";
        if (token.isAnyOf({"==", "!=", "is"}))
            return joined(value(left), m_tree, sign, equality, value(right));
        if (!token.isAnyOf({"in", "not"}))
            return joined(number(left), m_tree, sign, asText(token.text), number(right));
        if (!m_tree.isSequenceDisplay(right) || at(right).parts.empty())
            refuse(index);
        QStringList tests;
        for (const int entry : at(right).parts)
            tests << joined(value(left), m_tree, sign, equality, value(m_tree.inEntry(entry))).text;
        return {tests.join(isNegated ? QStringLiteral(" and ") : QStringLiteral(" or ")),
                isNegated ? Grip::And : Grip::Or, Sort::Truth};
    }

    Piece comparisons(int index)
    {
        const std::vector<int>& parts = at(index).parts;
        Piece all = comparison(index, parts[0], parts[1]);
        for (std::size_t next = 2; next < parts.size(); ++next)
            all = {all.atLeast(Grip::And) + " and " +
                       comparison(index, parts[next - 1], parts[next]).above(Grip::And),
                   Grip::And, Sort::Truth};
        return all;
    }

    Piece arithmetic(int index)
    {
        const Expression& expression = at(index);
        const Token& sign = m_tree.tokens[expression.word];
        if (sign.is("^"))
            throw Failure(0, QObject::tr("For a power, write **, as in x**2."));
        Piece left = number(expression.parts[0]);
        const Piece right = number(expression.parts[1]);
        const bool hasText = left.sort == Sort::Text || right.sort == Sort::Text;
        if (sign.is("%") && left.sort == Sort::Text)
            return {"string.format(" + left.text + ", " + right.text + u')', Grip::Atom, Sort::Text};
        if (sign.is("+") && hasText)
            return {left.atLeast(Grip::Join) + " .. " + right.atLeast(Grip::Join), Grip::Join, Sort::Text};
        if (hasText || !sign.isAnyOf({"+", "-", "*", "/", "//", "%", "**"}))
            refuse(index);
        if (sign.isAnyOf({"//", "%"}))
            return {(sign.is("%") ? "python.mod(" : "python.floordiv(") + left.text + ", " + right.text +
                        u')',
                    Grip::Atom, Sort::Number};
        const auto isSafe = [](const Piece& side) {
            return side.sort == Sort::Float || side.text.toShort() != 0;
        };
        if (sign.is("*") && !isSafe(left) && !isSafe(right))
            left = {inFloats.toString() + left.atLeast(Grip::Product), Grip::Product, Sort::Float};
        return joined(left, m_tree, expression.word, sign.is("**") ? "^" : asText(sign.text), right);
    }

    const Tree& m_tree;
    qsizetype m_written = 0;
};

} // namespace

QString toLua(const QString& typed)
{
    const std::string source =
        typed.trimmed().replace(latestInPython.toString(), latestInLua.toString()).toStdString();
    if (source.empty())
        return {};
    const std::unique_ptr<Syntax> syntax = Language::python().parse(source, false);
    const auto& tree = dynamic_cast<const Tree&>(*syntax);
    const Block& body = tree.signatures[0].body;
    const Act act = body.size() == 1 ? tree.actions[body[0]].act : Act::Return;
    if (act == Act::Assign)
        throw Failure(0, QObject::tr("One = stores a value. To compare two values, write ==."));
    if ((act != Act::Evaluate && act != Act::Nothing) || tree.actions[body[0]].value == none)
        throw Failure(0, QObject::tr("This must be one expression, such as “vy > 0”."));
    const QString lua = FormulaWriter(tree).value(tree.actions[body[0]].value).text;
    // A variable has one spelling, by which the lesson knows it.
    const auto path = parsePath(lua.toStdString());
    return path ? asText(pathText(*path)) : lua;
}

} // namespace framewise::python
