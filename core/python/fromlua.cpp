#include "core/python/formulapieces.h"
#include "core/python/formulas.h"
#include "core/script/program.h"

#include <span>

namespace framewise::python {
namespace {

/// Writes the values of a Lua `return` statement in Python.
class PythonWriter
{
public:
    explicit PythonWriter(const Syntax& syntax) : m_syntax(syntax)
    {
        for (const Expression& expression : syntax.expressions) {
            const Piece piece = m_bare.emplace_back(write(expression));
            const bool isBracketed = expression.outer.first != expression.span.first;
            m_pieces.push_back(isBracketed ? Piece{piece.atLeast(Grip::Atom), Grip::Atom, piece.sort}
                                           : piece);
        }
    }

    QString list(const std::vector<int>& parts) const
    {
        QStringList texts;
        for (const int part : parts)
            texts << m_pieces[part].text;
        return texts.join(QStringLiteral(", "));
    }

private:
    using Kind = Expression::Kind;
    using Sort = Piece::Sort;

    const Expression& at(int index) const { return m_syntax.expressions[index]; }
    bool isBinary(int index, std::string_view sign) const
    {
        return at(index).kind == Kind::Binary && m_syntax.wordAt(index) == sign;
    }

    /// Python tests a value's truth without being asked to.
    int tested(int index) const
    {
        const Expression& call = at(index);
        const bool asks =
            call.kind == Kind::Call && call.parts.size() == 1 && m_pieces[call.object].text == u"bool";
        return asks ? call.parts[0] : index;
    }

    Piece write(const Expression& expression) const
    {
        const QString word = asText(m_syntax.wordOf(expression));
        switch (expression.kind) {
        case Kind::Constant: return constant(m_syntax.tokens[expression.word]);
        case Kind::Name: return {pythonName(word)};
        case Kind::Field: return field(expression);
        case Kind::Call: return call(expression);
        case Kind::MethodCall:
            return {m_pieces[expression.object].atLeast(Grip::Atom) + u'.' + word + u'(' +
                    list(expression.parts) + u')'};
        case Kind::Unary: return unary(word, expression.parts[0]);
        case Kind::Binary: return binary(expression);
        case Kind::Entry:
            return {(expression.key != none ? m_pieces[expression.key].text + ": "
                     : word.isEmpty()       ? word
                                            : u'"' + word + "\": ") +
                    list(expression.parts)};
        case Kind::Table: {
            const bool hasKeys = !expression.parts.empty() && (at(expression.parts[0]).word != none ||
                                                               at(expression.parts[0]).key != none);
            return {(hasKeys ? u'{' : u'[') + list(expression.parts) + (hasKeys ? u'}' : u']')};
        }
        default: return {QStringLiteral("...")};
        }
    }

    static QString pythonName(const QString& lua)
    {
        const auto* found = std::ranges::find_if(
            formulaNames, [&](const auto& names) { return lua == QLatin1String(names.second); });
        return found == formulaNames.end() ? lua : QLatin1String(found->first);
    }

    static Piece constant(const Token& token)
    {
        if (token.kind == Token::Kind::Keyword)
            return token.is("nil") ? Piece{"None"}
                                   : Piece{token.is("true") ? "True" : "False", Grip::Atom, Sort::Truth};
        return {asText(token.text), Grip::Atom,
                token.kind == Token::Kind::Number ? Sort::Number : Sort::Text};
    }

    Piece field(const Expression& expression) const
    {
        const QString object = m_pieces[expression.object].atLeast(Grip::Atom);
        if (expression.isNamedField()) {
            const QString name = u'.' + asText(m_syntax.wordOf(expression));
            return {pythonName(object + (name == latestInLua ? latestInPython.toString() : name))};
        }
        const Piece& key = m_pieces[expression.key];
        // A name that is one of Lua's keywords is kept as a string.
        if (const std::string name = key.text.mid(1).chopped(key.sort == Sort::Text ? 1 : 0).toStdString();
            key.sort == Sort::Text && !name.empty() &&
            (object == u"_G" || firstToken(name) == std::pair(Token::Kind::Keyword, name.size())))
            return {(object == u"_G" ? QString() : object + u'.') + asText(name)};
        const bool staysPut = key.sort == Sort::Text || key.sort == Sort::Truth ||
                              isFrameOfHistory(m_syntax, expression) ||
                              (key.text.toDouble() != 0 && key.text.contains(u'.'));
        const QString length = "len(" + object + u')';
        const int fromEnd =
            key.text.startsWith(length) ? key.text.mid(length.size()).remove(u' ').toInt() : 0;
        const bool countsBack = key.text == length || fromEnd < 0;
        return {object + u'[' +
                (staysPut     ? key.text
                 : countsBack ? QString::number(fromEnd - 1LL)
                              : shifted(key, -1)) +
                u']'};
    }

    Piece call(const Expression& expression) const
    {
        const QString name = m_pieces[expression.object].atLeast(Grip::Atom);
        const std::vector<int>& parts = expression.parts;
        if (parts.size() == 2 && (name == u"python.floordiv" || name == u"python.mod"))
            return {m_pieces[parts[0]].atLeast(Grip::Product) + (name == u"python.mod" ? " % " : " // ") +
                        m_pieces[parts[1]].above(Grip::Product),
                    Grip::Product, Sort::Number};
        if (parts.size() == 2 && name == u"table.insert")
            return {m_pieces[parts[0]].atLeast(Grip::Atom) + ".append(" + m_pieces[parts[1]].text + u')'};
        if (parts.size() > 1 && name == u"string.format") {
            const Piece values{list({parts.begin() + 1, parts.end()}),
                               parts.size() == 2 ? m_pieces[parts[1]].grip : Grip::Choice};
            return {m_pieces[parts[0]].atLeast(Grip::Atom) + " % " + values.atLeast(Grip::Atom),
                    Grip::Product, Sort::Text};
        }
        const QString called = name == u"math.atan" && parts.size() == 2 ? "math.atan2"
                               : name == u"python.log"                   ? "math.log"
                               : name == u"math.random"
                                   ? (parts.size() == 2 ? "random.randint" : "random.random")
                                   : name;
        return {called + u'(' + list(parts) + u')', Grip::Atom,
                name == u"bool"  ? Sort::Truth
                : name == u"str" ? Sort::Text
                                 : Sort::Unknown};
    }

    Piece unary(const QString& sign, int operand) const
    {
        if (sign == u"#")
            return {"len(" + m_bare[operand].text + u')', Grip::Atom, Sort::Number};
        if (sign == u"not")
            return {"not " + m_pieces[tested(operand)].atLeast(Grip::Negation), Grip::Negation, Sort::Truth};
        return {sign + m_pieces[operand].atLeast(Grip::Sign), Grip::Sign, Sort::Number};
    }

    /// Writes `c and a or b` as `a if c else b`, and a row of them as one. Nothing if it is plain logic.
    std::optional<Piece> choice(int left, Piece otherwise) const
    {
        for (;;) {
            const bool hasMore = isBinary(left, "or");
            const int pair = hasMore ? at(left).parts[1] : left;
            if (!isBinary(pair, "and"))
                return std::nullopt;
            const Piece& condition = m_bare[tested(at(pair).parts[0])];
            const Piece& value = m_bare[at(pair).parts[1]];
            const bool isLogic = value.sort == Sort::Truth || otherwise.sort == Sort::Truth ||
                                 (m_pieces[at(pair).parts[0]].sort == Sort::Unknown &&
                                  value.sort == Sort::Unknown && otherwise.sort == Sort::Unknown);
            if (condition.text == value.text && !hasMore)
                return Piece{value.atLeast(Grip::Or) + " or " + otherwise.atLeast(Grip::Or), Grip::Or};
            if (isLogic)
                return std::nullopt;
            otherwise = chosen(value, condition, otherwise);
            if (!hasMore)
                return otherwise;
            left = at(left).parts[0];
        }
    }

    static Piece chosen(const Piece& value, const Piece& condition, const Piece& otherwise)
    {
        return {value.atLeast(Grip::Or) + " if " + condition.atLeast(Grip::Or) + " else " + otherwise.text,
                Grip::Choice, value.sort == otherwise.sort ? value.sort : Sort::Unknown};
    }

    Piece binary(const Expression& expression) const
    {
        const Token& sign = m_syntax.tokens[expression.word];
        const auto [first, second] = std::pair(expression.parts[0], expression.parts[1]);
        const Piece &left = m_pieces[first], &right = m_pieces[second];
        if (sign.is("or") && isBinary(first, "and") && isBinary(second, "and")) {
            const Piece& condition = m_bare[tested(at(first).parts[0])];
            const Expression& opposite = at(at(second).parts[0]);
            if (opposite.kind == Kind::Unary && m_syntax.wordOf(opposite) == "not" &&
                m_bare[tested(opposite.parts[0])].text == condition.text)
                return chosen(m_bare[at(first).parts[1]], condition, m_bare[at(second).parts[1]]);
        }
        if (const auto whole = sign.is("or") ? choice(first, m_bare[second]) : std::nullopt)
            return *whole;
        if (sign.isAnyOf({"and", "or"})) {
            Piece logic = joined(m_pieces[tested(first)], m_syntax, expression.word, asText(sign.text),
                                 m_pieces[tested(second)]);
            logic.sort = left.sort == right.sort ? left.sort : Sort::Unknown;
            return logic;
        }
        if (sign.is("..")) {
            const auto worded = [](const Piece& side) {
                return side.sort == Sort::Text ? side.atLeast(Grip::Sum) : "str(" + side.text + u')';
            };
            return {worded(left) + " + " + worded(right), Grip::Sum, Sort::Text};
        }
        if (sign.is("*") && left.text + u'*' == inFloats &&
            m_syntax.tokens[expression.word + 1].offset == sign.end())
            return {right.text, right.grip, Sort::Float};
        const bool isAboutNone = sign.isAnyOf({"==", "~="}) && right.text == u"None";
        return joined(left, m_syntax, expression.word,
                      sign.is("~=")  ? (isAboutNone ? "is not" : "!=")
                      : isAboutNone  ? "is"
                      : sign.is("^") ? "**"
                      : sign.is("~") ? "^"
                                     : asText(sign.text),
                      right);
    }

    const Syntax& m_syntax;
    /// Each expression with the brackets that its author put round it, and without.
    std::vector<Piece> m_pieces;
    std::vector<Piece> m_bare;
};

/// The text in Python if it is an expression, or several with commas.
std::optional<QString> expressionsInPython(std::string_view text)
{
    // Each piece holds its operands' text, so the time taken grows with the square of the length.
    constexpr std::size_t longest = 20'000;
    const std::string source = "return " + std::string(text);
    if (source.size() > longest || luaSyntaxProblem(source))
        return std::nullopt;
    const std::unique_ptr<Syntax> syntax = framewise::parse(source);
    return PythonWriter(*syntax).list(syntax->statements.back().values);
}

using LuaTokens = std::span<const Token>;

/// What is not whole expressions has only its words and signs changed.
QString fragmentInPython(LuaTokens tokens)
{
    if (tokens.empty())
        return {};
    if (const auto whole = expressionsInPython(textBetween(tokens.front(), tokens.back())))
        return *whole;
    static const QHash<QString, QString> words{
        {"~=", "!="}, {"^", "**"}, {"true", "True"}, {"false", "False"}, {"nil", "None"}};
    QString text;
    for (const Token& token : tokens) {
        const bool isSpaced = &token != tokens.data() && (&token - 1)->end() < token.offset;
        text += (isSpaced ? " " : "") + words.value(asText(token.text), asText(token.text));
    }
    return text;
}

/// The place of the first of these words outside any brackets; the size if there is none.
std::size_t placeOfWord(LuaTokens tokens, std::initializer_list<std::string_view> words)
{
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (depth <= 0 && tokens[at].isAnyOf(words))
            return at;
        depth += tokens[at].isAnyOf({"(", "[", "{"}) ? 1 : tokens[at].isAnyOf({")", "]", "}"}) ? -1 : 0;
    }
    return tokens.size();
}

LuaTokens tokensAfter(LuaTokens tokens, std::size_t place)
{
    return tokens.subspan(std::min(place + 1, tokens.size()));
}

/// What stands between `for` and `do`.
QString forHeadInPython(LuaTokens head)
{
    const std::size_t sign = placeOfWord(head, {"=", "in"});
    const LuaTokens values = tokensAfter(head, sign);
    const QString names = fragmentInPython(head.first(sign));
    if (values.size() > 3 && values[0].text == "ipairs") {
        const QString list = fragmentInPython(values.subspan(2, values.size() - 3));
        return names.startsWith(u"_, ") ? names.mid(3) + " in " + list
                                        : names + " in enumerate(" + list + u')';
    }
    const std::size_t comma = placeOfWord(values, {","});
    if (comma == values.size() || head[sign].is("in"))
        return fragmentInPython(head);
    const LuaTokens rest = tokensAfter(values, comma);
    const std::size_t next = placeOfWord(rest, {","});
    const QString start = fragmentInPython(values.first(comma));
    const QString stop = fragmentInPython(rest.first(next));
    const QString step = fragmentInPython(tokensAfter(rest, next));
    const bool goesThroughList = start == u"1" && stop.startsWith(u"len(") && step.isEmpty();
    const QString limits = start + ", " + shifted({stop, Grip::Sum}, step.startsWith(u'-') ? -1 : 1) +
                           (step.isEmpty() ? step : ", " + step);
    return names + " in range(" + (goesThroughList ? stop : limits) + u')';
}

QString statementsInPython(LuaTokens tokens)
{
    QString text;
    const auto add = [&text](const QString& part) {
        text += (text.isEmpty() || part.isEmpty() ? "" : text.endsWith(u':') ? " " : "; ") + part;
    };
    while (!tokens.empty()) {
        const Token& first = tokens.front();
        const LuaTokens rest = tokens.subspan(1);
        const std::size_t length = placeOfWord(rest, {";", "then", "do", "end", "else", "elseif", "local",
                                                      "return", "break", "if", "while", "for"});
        if (first.isAnyOf({"if", "elseif", "while", "for"})) {
            const bool isWhole = length < rest.size() && rest[length].isAnyOf({"then", "do"});
            add((first.is("elseif") ? "elif" : asText(first.text)) + (length > 0 ? " " : "") +
                (first.is("for") ? forHeadInPython : fragmentInPython)(rest.first(length)) +
                (isWhole ? ":" : ""));
        } else if (first.is("function")) {
            const std::size_t closing =
                std::ranges::find_if(rest, [](const Token& token) { return token.is(")"); }) - rest.begin();
            add("def " + fragmentInPython(rest.first(std::min(closing + 1, rest.size()))) +
                (closing < rest.size() ? ":" : ""));
            tokens = tokensAfter(rest, closing);
            continue;
        } else if (first.isAnyOf({";", "then", "do", "end", "else", "local"})) {
            add(first.is("else") ? "else:" : "");
            tokens = rest;
            continue;
        } else if (first.is("return")) {
            add(("return " + fragmentInPython(rest.first(length))).trimmed());
        } else {
            const LuaTokens whole = tokens.first(length + 1);
            const std::size_t sign = placeOfWord(whole, {"="});
            add((fragmentInPython(whole.first(sign)) + (sign < whole.size() ? " = " : "") +
                 fragmentInPython(tokensAfter(whole, sign)))
                    .trimmed());
        }
        tokens = rest.subspan(length);
    }
    return text;
}

/// Nothing for a line that only ends a block.
std::optional<QString> lineInPython(const QString& line)
{
    const std::string source = line.toStdString();
    std::vector<Token> tokens = framewise::tokenize(source, Comments::Keep);
    tokens.pop_back();
    if (tokens.empty())
        return line;
    const QString indent = asText(source.substr(0, tokens.front().offset));
    QString comment;
    if (tokens.back().kind == Token::Kind::Comment) {
        const std::size_t gap =
            tokens.size() > 1 ? tokens.back().offset - tokens[tokens.size() - 2].end() : 0;
        comment = QString(static_cast<qsizetype>(gap), u' ') + u'#' + asText(tokens.back().text.substr(2));
        tokens.pop_back();
    }
    const QString code = statementsInPython(tokens) + comment;
    return code.isEmpty() ? std::nullopt : std::optional(indent + code);
}

} // namespace

QString fromLua(const QString& lua)
{
    if (const auto whole = lua.contains(u"--") || lua.trimmed() != lua
                               ? std::nullopt
                               : expressionsInPython(lua.toStdString()))
        return *whole;
    QStringList lines;
    for (const QString& line : lua.split(u'\n')) {
        if (const auto written = lineInPython(line))
            lines << *written;
    }
    return lines.join(u'\n');
}

} // namespace framewise::python
