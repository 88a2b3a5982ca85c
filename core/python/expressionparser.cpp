#include "core/python/expressionparser.h"

#include "core/python/tokens.h"

#include <QRegularExpression>

#include <array>

namespace framewise::python {
namespace {

constexpr int deepestNesting = 120;
constexpr int tallestExpression = 400;
constexpr int signPriority = 7;

/// How tightly a sign holds its operands; 0 for a token that is no such sign.
int priorityOf(const Token& token)
{
    static constexpr std::array<std::pair<std::string_view, int>, 13> all{{{"|", 1},
                                                                           {"^", 2},
                                                                           {"&", 3},
                                                                           {"<<", 4},
                                                                           {">>", 4},
                                                                           {"+", 5},
                                                                           {"-", 5},
                                                                           {"*", 6},
                                                                           {"/", 6},
                                                                           {"//", 6},
                                                                           {"%", 6},
                                                                           {"@", 6},
                                                                           {"**", 8}}};
    const auto* found =
        std::ranges::find_if(all, [&token](const auto& sign) { return token.is(sign.first); });
    return found == all.end() ? 0 : found->second;
}

} // namespace

ExpressionParser::Descent::Descent(ExpressionParser& parser) : m_depth(parser.m_depth)
{
    if (++m_depth > deepestNesting)
        throw Failure(parser.m_tree.tokens[parser.m_at].line,
                      QObject::tr("The script is too large or too deeply nested."));
}

ExpressionParser::ExpressionParser(std::string_view source, Tree& tree) : m_tree(tree)
{
    tree.tokens = python::tokenize(source);
    tree.functions.emplace_back();
    tree.signatures.emplace_back();
}

const Token& ExpressionParser::token() const
{
    const Token& next = m_tree.tokens[m_at];
    return next.indent >= 0 && m_at != m_lineStart ? m_endOfLine : next;
}

int ExpressionParser::advance()
{
    if (token().kind == Token::Kind::End)
        fail();
    return m_at++;
}

bool ExpressionParser::accept(std::string_view wanted)
{
    const bool found = token().is(wanted);
    m_at += found ? 1 : 0;
    return found;
}

void ExpressionParser::expect(std::string_view wanted)
{
    if (!accept(wanted))
        fail(wanted == ":" && token().kind == Token::Kind::End ? QStringLiteral("expected ':'")
                                                               : QStringLiteral("invalid syntax"));
}

int ExpressionParser::word()
{
    if (token().kind != Token::Kind::Name)
        fail();
    return m_at++;
}

void ExpressionParser::fail(const QString& message, const char* type) const
{
    // After a bracket that is never closed, the rest of the file reads as one line.
    std::vector<const Token*> open;
    const auto& tokens = m_tree.tokens;
    auto next = tokens.begin() + m_lineStart;
    for (; next->kind != Token::Kind::End && (next->indent < 0 || next == tokens.begin() + m_lineStart);
         ++next) {
        if (next->isAnyOf({"(", "[", "{"}))
            open.push_back(&*next);
        else if (next->isAnyOf({")", "]", "}"}) && !open.empty())
            open.pop_back();
    }
    if (!open.empty() && open.back() < &tokens[m_at] && message == u"invalid syntax")
        throw Failure(open.back()->line,
                      QStringLiteral("SyntaxError: '%1' was never closed").arg(asText(open.back()->text)));
    const int blamed = token().kind == Token::Kind::End ? std::max(m_at - 1, 0) : m_at;
    throw Failure(tokens[blamed].line, QLatin1String(type) + ": " + message);
}

void ExpressionParser::refuseSyntax(const QString& what) const
{
    throw Failure(m_tree.tokens[m_at].line, QObject::tr("Framewise's Python does not have %1.").arg(what));
}

int ExpressionParser::add(int first, Expression expression, Node node)
{
    expression.span = expression.outer = from(first);
    expression.function = m_function;
    const auto standOn = [&](int inner) {
        node.height = inner == none ? node.height : std::max(node.height, m_tree.nodes[inner].height + 1);
    };
    std::ranges::for_each(expression.parts, standOn);
    standOn(expression.object);
    standOn(expression.key);
    if (node.height > tallestExpression)
        throw Failure(m_tree.tokens[first].line,
                      QObject::tr("The script is too large or too deeply nested."));
    if (expression.object != none)
        m_tree.expressions[expression.object].isIndexed = expression.kind == Kind::Field;
    m_tree.expressions.push_back(std::move(expression));
    m_tree.nodes.push_back(std::move(node));
    return static_cast<int>(m_tree.nodes.size()) - 1;
}

int ExpressionParser::addStatement(Statement statement, Action action)
{
    statement.end = m_at - 1;
    statement.function = m_function;
    m_tree.statements.push_back(std::move(statement));
    m_tree.actions.push_back(std::move(action));
    return static_cast<int>(m_tree.actions.size()) - 1;
}

Node ExpressionParser::privateName(int at) const
{
    const std::string_view text = m_tree.tokens[at].text;
    const bool isPrivate = !m_class.empty() && text.starts_with("__") && !text.ends_with("__");
    return {.text = isPrivate ? '_' + std::string(m_class) + std::string(text) : std::string()};
}

int ExpressionParser::name()
{
    const int at = word();
    return add(at, {.kind = Kind::Name, .word = at}, privateName(at));
}

bool ExpressionParser::startsExpression() const
{
    using enum Token::Kind;
    const Token& next = token();
    return next.kind == Name || next.kind == Number || next.kind == String || next.kind == FormatStart ||
           next.isAnyOf(
               {"(", "[", "{", "-", "+", "~", "*", "...", "not", "lambda", "None", "True", "False", "await"});
}

int ExpressionParser::entry(int value, int key)
{
    const int last = m_tree.expressions[value].outer.last;
    const int index = add(m_tree.expressions[key == none ? value : key].outer.first,
                          {.kind = Kind::Entry, .key = key, .parts = {value}});
    m_tree.expressions[index].span.last = m_tree.expressions[index].outer.last = last;
    return index;
}

int ExpressionParser::starred(int (ExpressionParser::*inner)())
{
    const int first = m_at;
    return accept("*") ? add(first, {.kind = Kind::Other, .parts = {binary()}}, {Form::Starred})
                       : (this->*inner)();
}

int ExpressionParser::sequence(int (ExpressionParser::*inner)())
{
    const int first = m_at;
    const int head = starred(inner);
    if (!token().is(",")) {
        if (m_tree.formOf(head) == Form::Starred)
            fail(QStringLiteral("can't use starred expression here"));
        return head;
    }
    std::vector<int> entries{entry(head)};
    while (accept(",") && (startsExpression() || (inner == &ExpressionParser::subscript && token().is(":"))))
        entries.push_back(entry(starred(inner)));
    return add(first, {.kind = Kind::Table, .parts = std::move(entries)}, {Form::Tuple});
}

int ExpressionParser::testList()
{
    return sequence(&ExpressionParser::test);
}

int ExpressionParser::targetList()
{
    return sequence(&ExpressionParser::operand);
}

int ExpressionParser::testListOrYield()
{
    const int first = m_at;
    if (!accept("yield"))
        return testList();
    if (m_function == 0)
        fail(QStringLiteral("'yield' outside function"));
    m_tree.signatures[m_function].isGenerator = true;
    if (accept("from"))
        return add(first, {.kind = Kind::Other, .parts = {test()}}, {Form::YieldFrom});
    return add(
        first,
        {.kind = Kind::Other, .parts = startsExpression() ? std::vector{testList()} : std::vector<int>()},
        {Form::Yield});
}

void ExpressionParser::makeTarget(int pattern, std::vector<int>& targets)
{
    Expression& target = m_tree.expressions[pattern];
    target.isTarget = true;
    if (target.isName() || target.kind == Kind::Field)
        return targets.push_back(pattern);
    if (m_tree.formOf(pattern) == Form::Starred)
        return makeTarget(target.parts.front(), targets);
    if (!m_tree.isSequenceDisplay(pattern))
        fail(target.isCall()                 ? QStringLiteral("cannot assign to function call")
             : target.kind == Kind::Constant ? QStringLiteral("cannot assign to literal")
                                             : QStringLiteral("cannot assign to expression"));
    if (std::ranges::count(target.parts, Form::Starred,
                           [this](int item) { return m_tree.formOf(m_tree.inEntry(item)); }) > 1)
        fail(QStringLiteral("multiple starred expressions in assignment"));
    for (const int item : target.parts)
        makeTarget(m_tree.inEntry(item), targets);
}

int ExpressionParser::namedTest()
{
    const int first = m_at;
    if (token().kind != Token::Kind::Name || !m_tree.tokens[m_at + 1].is(":="))
        return test();
    const int target = name();
    m_tree.expressions[target].isTarget = true;
    advance();
    return add(first, {.kind = Kind::Other, .parts = {target, test()}}, {Form::Naming});
}

int ExpressionParser::test()
{
    const Descent descent(*this);
    if (token().is("lambda"))
        return lambda();
    const int first = m_at;
    const int value = logical(true);
    if (!accept("if"))
        return value;
    const int condition = logical(true);
    if (!accept("else"))
        fail(QStringLiteral("expected 'else' after 'if' expression"));
    return add(first, {.kind = Kind::Other, .parts = {value, condition, test()}}, {Form::Choice});
}

int ExpressionParser::function(const std::string& functionName, std::string_view closing)
{
    Signature signature;
    std::optional<Parameter> rest;
    bool needsKeywords = false;
    const auto parameter = [&] {
        Parameter read{m_tree.tokens[word()].text};
        if (closing == ")" && accept(":"))
            test();
        if (std::ranges::count(signature.parameters, read.name, &Parameter::name) > 0 ||
            (rest && rest->name == read.name))
            fail(QStringLiteral("duplicate argument '%1' in function definition").arg(asText(read.name)));
        return read;
    };
    for (bool goesOn = true; goesOn && !token().is(closing); goesOn = accept(",")) {
        if (signature.takesKeywords)
            fail();
        if (accept("**")) {
            signature.parameters.push_back(parameter());
            signature.takesKeywords = true;
        } else if (!needsKeywords && accept("*")) {
            needsKeywords = true;
            signature.takesRest = !token().is(",");
            rest = signature.takesRest ? std::optional(parameter()) : std::nullopt;
        } else if (signature.named == 0 || needsKeywords || !accept("/")) {
            Parameter read = parameter();
            read.initial = accept("=") ? test() : none;
            if (!needsKeywords && read.initial == none && signature.named > 0 &&
                signature.parameters.back().initial != none)
                fail(QStringLiteral("non-default argument follows default argument"));
            signature.parameters.push_back(read);
            signature.positional += needsKeywords ? 0 : 1;
            ++signature.named;
        }
    }
    if (rest)
        signature.parameters.insert(signature.parameters.begin() + signature.named, *rest);
    m_tree.functions.push_back({.name = functionName, .parametersEnd = m_at});
    m_tree.signatures.push_back(std::move(signature));
    return static_cast<int>(m_tree.functions.size()) - 1;
}

int ExpressionParser::lambda()
{
    const int first = advance();
    const int index = function("lambda", ":");
    expect(":");
    const int outer = std::exchange(m_function, index);
    const int start = m_at;
    const int value = test();
    const int body = addStatement({.kind = Statement::Kind::Return, .span = from(start), .values = {value}},
                                  {.act = Act::Return, .value = value});
    m_tree.signatures[index].body = {body};
    m_tree.functions[index].end = m_at - 1;
    m_function = outer;
    return add(first, {.kind = Kind::Function}, {.function = index});
}

int ExpressionParser::logical(bool isOr)
{
    const int first = m_at;
    const auto side = [&] { return isOr ? logical(false) : negation(); };
    int left = side();
    while (token().is(isOr ? "or" : "and"))
        left = add(first, {.kind = Kind::Binary, .word = advance(), .parts = {left, side()}});
    return left;
}

int ExpressionParser::negation()
{
    if (!token().is("not"))
        return comparison();
    const Descent descent(*this);
    const int first = advance();
    return add(first, {.kind = Kind::Unary, .word = first, .parts = {negation()}});
}

int ExpressionParser::comparison()
{
    const int first = m_at;
    std::vector<int> parts{binary()};
    const int sign = m_at;
    while (token().isAnyOf({"<", ">", "<=", ">=", "==", "!=", "in", "is", "not"})) {
        const Token& taken = m_tree.tokens[advance()];
        if (taken.is("not"))
            expect("in");
        else if (taken.is("is"))
            accept("not");
        parts.push_back(binary());
    }
    return parts.size() == 1
               ? parts[0]
               : add(first, {.kind = Kind::Binary, .word = sign, .parts = parts}, {Form::Chain});
}

int ExpressionParser::binary(int limit)
{
    const Descent descent(*this);
    const int first = m_at;
    int left = token().isAnyOf({"-", "+", "~"})
                   ? add(first, {.kind = Kind::Unary, .word = advance(), .parts = {binary(signPriority)}})
                   : suffixed();
    while (const int priority = priorityOf(token())) {
        if (priority <= limit)
            break;
        // A power groups from the right.
        left = add(first, {.kind = Kind::Binary,
                           .word = advance(),
                           .parts = {left, binary(std::min(priority, signPriority))}});
    }
    return left;
}

std::vector<int> ExpressionParser::arguments()
{
    std::vector<int> all;
    std::vector<std::string_view> keywords;
    for (bool goesOn = true; goesOn && !token().is(")"); goesOn = accept(",")) {
        const int first = m_at;
        if (token().isAnyOf({"*", "**"})) {
            const Form form = m_tree.tokens[advance()].is("*") ? Form::Starred : Form::DoubleStarred;
            all.push_back(add(first, {.kind = Kind::Other, .parts = {test()}}, {form}));
            if (form == Form::DoubleStarred)
                keywords.emplace_back();
        } else if (token().kind == Token::Kind::Name && m_tree.tokens[m_at + 1].is("=")) {
            if (std::ranges::count(keywords, token().text) > 0)
                fail("keyword argument repeated: " + asText(token().text));
            keywords.push_back(token().text);
            m_at += 2;
            all.push_back(add(first, {.kind = Kind::Entry, .word = first, .parts = {test()}}));
        } else {
            all.push_back(namedTest());
            if (token().is("for")) {
                all.back() = comprehension(first, entry(all.back()), Form::Generator);
                if (all.size() > 1 || token().is(","))
                    fail(QStringLiteral("Generator expression must be parenthesized"));
            }
            if (!keywords.empty())
                fail(QStringLiteral("positional argument follows keyword argument"));
        }
    }
    expect(")");
    return all;
}

int ExpressionParser::subscript()
{
    const int first = m_at;
    std::vector<int> parts;
    Node slice{Form::Slice};
    for (unsigned part = 0; part < 3 && (part == 0 || accept(":")); ++part) {
        if (startsExpression()) {
            parts.push_back(part == 0 ? namedTest() : test());
            slice.flags |= 1U << part;
        }
        if (part == 0 && !token().is(":"))
            return parts.empty() ? test() : parts[0];
    }
    return add(first, {.kind = Kind::Other, .parts = parts}, slice);
}

int ExpressionParser::suffixed()
{
    const int first = m_at;
    for (int result = atom();;) {
        if (accept(".")) {
            const int attribute = word();
            result = add(first, {.kind = Kind::Field, .word = attribute, .object = result},
                         privateName(attribute));
        } else if (accept("[")) {
            const int key = sequence(&ExpressionParser::subscript);
            expect("]");
            result = add(first, {.kind = Kind::Field, .object = result, .key = key});
        } else if (accept("(")) {
            result = add(first, {.kind = Kind::Call, .object = result, .parts = arguments()});
        } else {
            return result;
        }
    }
}

int ExpressionParser::atom()
{
    const Token& next = token();
    const int first = m_at;
    if (next.kind == Token::Kind::Name)
        return name();
    if (next.kind == Token::Kind::Number)
        return number();
    if (next.kind == Token::Kind::String || next.kind == Token::Kind::FormatStart)
        return strings();
    if (next.isAnyOf({"None", "True", "False", "..."}))
        return add(first, {.kind = Kind::Constant, .word = advance()});
    if (next.is("await"))
        refuseSyntax(QStringLiteral("“await”"));
    if (!next.isAnyOf({"(", "[", "{"}))
        fail();
    return display(next.is("(") ? ")" : next.is("[") ? "]" : "}");
}

int ExpressionParser::number()
{
    static const QRegularExpression valid(
        QStringLiteral(
            R"(^(0x(_?[\da-f])+|0o(_?[0-7])+|0b(_?[01])+|0(_?0)*|[1-9](_?\d)*|(?=.*[.ej])((?<d>\d(_?\d)*)(\.(?&d)?)?|\.(?&d))(e[-+]?(?&d))?j?)$)"),
        QRegularExpression::CaseInsensitiveOption);
    const std::string_view text = token().text;
    const Token& after = m_tree.tokens[m_at + 1];
    const bool isPlain = text[0] != '0' && text.find_first_not_of("0123456789.") == std::string_view::npos;
    if ((!isPlain && !valid.match(asText(text)).hasMatch()) ||
        (after.offset == token().end() && after.kind == Token::Kind::Name))
        fail(text.starts_with('0') && text.size() > 1 &&
                     text.find_first_not_of("0123456789") == std::string_view::npos
                 ? QStringLiteral("leading zeros in decimal integer literals are not permitted")
                 : QStringLiteral("invalid decimal literal"));

    const int at = advance();
    return add(at, {.kind = Kind::Constant, .word = at});
}

int ExpressionParser::displayItem(bool inBraces)
{
    const int first = m_at;
    if (inBraces && accept("**"))
        return entry(add(first, {.kind = Kind::Other, .parts = {binary()}}, {Form::DoubleStarred}));
    const int value = starred(&ExpressionParser::namedTest);
    return inBraces && m_tree.formOf(value) != Form::Starred && accept(":") ? entry(test(), value)
                                                                            : entry(value);
}

int ExpressionParser::display(std::string_view closing)
{
    const int first = advance();
    const auto bracketed = [&](int inner) {
        expect(closing);
        m_tree.expressions[inner].outer = from(first);
        return inner;
    };
    if (closing == ")" && token().is("yield"))
        return bracketed(testListOrYield());
    const auto isPair = [this](int item) {
        return m_tree.expressions[item].key != none ||
               m_tree.formOf(m_tree.inEntry(item)) == Form::DoubleStarred;
    };
    Form form = closing == ")" ? Form::Tuple : closing == "]" ? Form::List : Form::Dict;
    std::vector<int> entries;
    for (bool goesOn = true; goesOn && !token().is(closing); goesOn = accept(",")) {
        entries.push_back(displayItem(closing == "}"));
        if (isPair(entries.back()) != isPair(entries.front()))
            fail();
        if (entries.size() > 1)
            continue;
        form = form == Form::Dict && !isPair(entries[0]) ? Form::Set : form;
        const int item = m_tree.inEntry(entries[0]);
        const bool isStarred =
            m_tree.formOf(item) == Form::Starred || m_tree.formOf(item) == Form::DoubleStarred;
        if (token().is("for") && !isStarred) {
            const int whole =
                bracketed(comprehension(first, entries[0], form == Form::Tuple ? Form::Generator : form));
            m_tree.expressions[whole].span = from(first);
            return whole;
        }
        if (form == Form::Tuple && !token().is(",") && !isStarred) {
            m_tree.expressions.pop_back();
            m_tree.nodes.pop_back();
            return bracketed(item);
        }
        if (form == Form::Tuple && !token().is(","))
            fail();
    }
    expect(closing);
    return add(first, {.kind = Kind::Table, .parts = std::move(entries)}, {form});
}

int ExpressionParser::comprehension(int first, int element, Form form)
{
    std::vector<int> parts{element};
    while (token().is("for")) {
        const Descent descent(*this);
        const int start = advance();
        std::vector<int> clause{targetList()};
        std::vector<int> targets;
        makeTarget(clause[0], targets);
        expect("in");
        do
            clause.push_back(logical(true));
        while (accept("if"));
        parts.push_back(add(start, {.kind = Kind::Other, .parts = clause}, {Form::Clause}));
        if (parts.size() + clause.size() > 40)
            throw Failure(token().line, QObject::tr("The script is too large or too deeply nested."));
    }
    return add(first, {.kind = Kind::Other, .parts = parts}, {form});
}

int ExpressionParser::textConstant(std::string_view body, bool isRaw)
{
    const std::optional<std::string> text = isRaw ? std::string(body) : unescaped(body);
    if (!text)
        fail(QStringLiteral("(unicode error) this escape is not valid"));
    const int at = advance();
    return add(at, {.kind = Kind::Constant, .word = at}, {.text = *text});
}

void ExpressionParser::formatParts(std::vector<int>& parts, bool isRaw)
{
    const Descent descent(*this);
    while (token().kind == Token::Kind::FormatText || token().is("{")) {
        if (token().kind == Token::Kind::FormatText) {
            parts.push_back(textConstant(QByteArrayView(token().text)
                                             .toByteArray()
                                             .replace("{{", "{")
                                             .replace("}}", "}")
                                             .toStdString(),
                                         isRaw));
            continue;
        }
        const int first = advance();
        Expression placeholder{.kind = Kind::Other, .parts = {testListOrYield()}};
        const Node node{Form::Placeholder, accept("=") ? 1U : 0U};
        if (accept("!")) {
            placeholder.word = word();
            if (const std::string_view letter = m_tree.wordOf(placeholder);
                letter != "r" && letter != "s" && letter != "a")
                fail(QStringLiteral("f-string: invalid conversion character"));
            if (m_tree.tokens[m_at].offset != m_tree.tokens[m_at - 2].offset + 2)
                fail(QStringLiteral("f-string: expecting '}'"));
        }
        if (const int colon = m_at; accept(":")) {
            std::vector<int> inner;
            formatParts(inner, isRaw);
            placeholder.parts.push_back(add(colon, {.kind = Kind::Other, .parts = inner}, {Form::Format}));
        }
        if (!accept("}"))
            fail(QStringLiteral("f-string: expecting '}'"));
        parts.push_back(add(first, placeholder, node));
    }
}

int ExpressionParser::strings()
{
    const int first = m_at;
    std::vector<int> parts;
    while (token().kind == Token::Kind::String || token().kind == Token::Kind::FormatStart) {
        const std::string prefix = prefixOf(token().text);
        const bool isRaw = prefix.find('r') != std::string::npos;
        if (prefix.find('b') != std::string::npos)
            refuseSyntax(QStringLiteral("“bytes”"));
        if (prefix.size() > 1 && prefix != "rf" && prefix != "fr")
            fail();
        if (token().kind == Token::Kind::String) {
            const auto body = bodyOf(token().text);
            if (!body)
                fail(QStringLiteral("unterminated string literal"));
            parts.push_back(textConstant(*body, isRaw));
            continue;
        }
        advance();
        formatParts(parts, isRaw);
        if (token().kind != Token::Kind::FormatEnd)
            fail(token().is("}") ? QStringLiteral("f-string: single '}' is not allowed")
                                 : QStringLiteral("unterminated string literal"));
        advance();
    }
    return m_at == first + 1 ? parts[0] : add(first, {.kind = Kind::Other, .parts = parts}, {Form::Format});
}

} // namespace framewise::python
