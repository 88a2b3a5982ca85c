#include "core/script/problem.h"
#include "core/script/syntax.h"

#include <array>

namespace framewise {
namespace {

struct Priority {
    std::string_view symbol;
    int left;
    int right;
};

constexpr int unaryPriority = 12;
constexpr std::array<Priority, 21> priorities{{
    {"+", 10, 10}, {"-", 10, 10}, {"*", 11, 11}, {"/", 11, 11}, {"//", 11, 11}, {"%", 11, 11}, {"^", 14, 13},
    {"..", 9, 8},  {"<<", 7, 7},  {">>", 7, 7},  {"&", 6, 6},   {"~", 5, 5},    {"|", 4, 4},   {"<", 3, 3},
    {">", 3, 3},   {"<=", 3, 3},  {">=", 3, 3},  {"==", 3, 3},  {"~=", 3, 3},   {"and", 2, 2}, {"or", 1, 1},
}};

class Parser
{
public:
    Parser(std::string_view source, Syntax& syntax) : m_syntax(syntax) { m_syntax.tokens = tokenize(source); }

    void run()
    {
        m_syntax.functions.emplace_back();
        statements();
        leaveScope(0);
        settleNames(m_syntax);
    }

private:
    using Kind = Statement::Kind;
    using Form = Expression::Kind;

    const Token& token() const { return m_syntax.tokens[m_at]; }
    Span from(int first) const { return {first, m_at - 1}; }

    int advance()
    {
        if (token().kind == Token::Kind::End)
            throw Failure(token().line, QObject::tr("The script ends too early."));
        return m_at++;
    }

    bool accept(std::string_view word)
    {
        const bool found = token().is(word);
        m_at += found ? 1 : 0;
        return found;
    }

    bool atBlockEnd() const
    {
        const Token& next = token();
        return next.kind == Token::Kind::End || next.isAnyOf({"end", "else", "elseif", "until"});
    }

    // Names

    int newLocal(std::string_view name)
    {
        m_syntax.locals.push_back({name, token().line, m_function, false, m_depth == 0, false, {m_at, m_at}});
        return static_cast<int>(m_syntax.locals.size()) - 1;
    }

    /// Declares the name at the cursor as a target; `reveal` brings it into scope.
    int declaration()
    {
        const int local = newLocal(token().text);
        const int word = advance();
        return asTarget(add(word, {.kind = Form::Name, .word = word, .local = local}));
    }

    void reveal(const std::vector<int>& targets)
    {
        for (const int target : targets)
            m_scope.push_back(m_syntax.expressions[target].local);
    }

    void leaveScope(std::size_t size)
    {
        for (; m_scope.size() > size; m_scope.pop_back())
            m_syntax.locals[m_scope.back()].scope.last = m_at;
    }

    int name()
    {
        const int word = advance();
        const auto found = std::find_if(m_scope.rbegin(), m_scope.rend(), [&](int local) {
            return m_syntax.locals[local].name == m_syntax.tokens[word].text;
        });
        const int local = found == m_scope.rend() ? none : *found;
        if (local != none && m_syntax.locals[local].topLevel && m_function != 0)
            m_syntax.locals[local].isVariable = true;
        return add(word, {.kind = Form::Name, .word = word, .local = local});
    }

    // Expressions. Each of these returns the index of the one that it has read.

    /// Adds the expression that runs from token `first` up to the cursor.
    int add(int first, Expression expression)
    {
        expression.span = expression.outer = from(first);
        expression.function = m_function;
        if (expression.object != none)
            m_syntax.expressions[expression.object].isIndexed = expression.kind == Form::Field;
        m_syntax.expressions.push_back(std::move(expression));
        return static_cast<int>(m_syntax.expressions.size()) - 1;
    }

    int asTarget(int expression)
    {
        m_syntax.expressions[expression].isTarget = true;
        return expression;
    }

    std::vector<int> values()
    {
        std::vector<int> all{expression()};
        while (accept(","))
            all.push_back(expression());
        return all;
    }

    int expression(int limit = 0)
    {
        const int first = m_at;
        const bool isUnary = accept("not") || accept("-") || accept("#") || accept("~");
        int left =
            isUnary ? add(first, {.kind = Form::Unary, .word = first, .parts = {expression(unaryPriority)}})
                    : simple();
        for (;;) {
            const auto* op = std::ranges::find_if(
                priorities, [this](const Priority& candidate) { return token().is(candidate.symbol); });
            if (op == priorities.end() || op->left <= limit)
                return left;
            left =
                add(first, {.kind = Form::Binary, .word = advance(), .parts = {left, expression(op->right)}});
        }
    }

    int simple()
    {
        const int first = m_at;
        if (token().kind == Token::Kind::Name || token().is("("))
            return suffixed();
        if (token().is("{"))
            return table();
        if (accept("..."))
            return add(first, {.kind = Form::Vararg});
        if (!accept("function"))
            return add(first, {.kind = Form::Constant, .word = advance()});
        // `love.load = function()` and `{update = function()` name it too.
        int start = first - 1;
        while (start > 0 && m_syntax.tokens[start - 1].kind == Token::Kind::Name &&
               m_syntax.tokens[start].is(start == first - 1 ? "=" : "."))
            start -= 2;
        std::string given;
        for (int at = start + 1; at < first - 1; ++at)
            given += m_syntax.tokens[at].text;
        functionBody(given, false);
        return add(first, {.kind = Form::Function});
    }

    int table()
    {
        const int first = advance();
        std::vector<int> entries;
        while (!accept("}")) {
            const int begin = m_at;
            Expression entry{.kind = Form::Entry};
            if (accept("[")) {
                entry.key = expression();
                m_at += 2;
            } else if (token().kind == Token::Kind::Name && m_syntax.tokens[m_at + 1].is("=")) {
                entry.word = std::exchange(m_at, m_at + 2);
            }
            entry.parts = {expression()};
            entries.push_back(add(begin, std::move(entry)));
            if (!accept(","))
                accept(";");
        }
        return add(first, {.kind = Form::Table, .parts = std::move(entries)});
    }

    std::vector<int> arguments()
    {
        if (!accept("("))
            return {simple()};
        std::vector<int> all = token().is(")") ? std::vector<int>() : values();
        advance();
        return all;
    }

    int bracketed()
    {
        const int first = advance();
        const int inner = expression();
        m_syntax.expressions[inner].outer = {first, advance()};
        return inner;
    }

    int suffixed()
    {
        const int first = m_at;
        for (int result = token().is("(") ? bracketed() : name();;) {
            Expression next{.kind = Form::Field, .object = result};
            if (accept(".")) {
                next.word = advance();
            } else if (accept("[")) {
                next.key = expression();
                advance();
            } else if (accept(":")) {
                next = {.kind = Form::MethodCall, .word = advance(), .object = result, .parts = arguments()};
            } else if (token().is("(") || token().is("{") || token().kind == Token::Kind::String) {
                next = {.kind = Form::Call, .object = result, .parts = arguments()};
            } else {
                return result;
            }
            result = add(first, std::move(next));
        }
    }

    /// Returns the `)` that ends the function's head.
    int functionBody(const std::string& functionName, bool isMethod)
    {
        const int index = static_cast<int>(m_syntax.functions.size());
        m_syntax.functions.emplace_back();
        const int outer = std::exchange(m_function, index);
        const std::size_t scopeSize = m_scope.size();
        Function function{.name = functionName};
        ++m_depth;
        if (isMethod)
            function.parameters.push_back(newLocal("self"));
        for (advance(); !token().is(")"); advance()) {
            if (token().kind == Token::Kind::Name)
                function.parameters.push_back(newLocal(token().text));
        }
        m_scope.insert(m_scope.end(), function.parameters.begin(), function.parameters.end());
        function.parametersEnd = advance();
        statements();
        --m_depth;
        function.end = advance();
        leaveScope(scopeSize);
        m_function = outer;
        m_syntax.functions[index] = function;
        return function.parametersEnd;
    }

    // Statements

    int finish(Statement statement)
    {
        statement.end = m_at - 1;
        statement.function = m_function;
        statement.topLevel = m_depth == 0;
        m_syntax.statements.push_back(std::move(statement));
        return static_cast<int>(m_syntax.statements.size()) - 1;
    }

    void statements()
    {
        while (!atBlockEnd())
            statement();
    }

    /// `inside` runs within the block's scope, to read it.
    template <typename Inside>
    void scoped(Inside inside)
    {
        const std::size_t scopeSize = m_scope.size();
        const int loop = m_loop;
        ++m_depth;
        inside();
        --m_depth;
        m_loop = loop;
        leaveScope(scopeSize);
    }

    void block()
    {
        scoped([this] { statements(); });
    }

    /// The statements from `first` on that no inner block has claimed run only if `guard` lets them.
    void guardFrom(int first, int guard, bool isOtherwise = false)
    {
        for (int i = first; i < std::ssize(m_syntax.statements); ++i) {
            Statement& inner = m_syntax.statements[i];
            if (i != guard && inner.guard == none && inner.function == m_function) {
                inner.guard = guard;
                inner.isOtherwise = isOtherwise;
            }
        }
    }

    int condition(Kind kind)
    {
        const int first = advance();
        const int tested = expression();
        if (!m_syntax.tokens[first].is("until"))
            advance();
        return finish({.kind = kind, .span = from(first), .values = {tested}});
    }

    void ifStatement()
    {
        int previous = none;
        do {
            const int test = condition(Kind::Condition);
            if (previous != none)
                guardFrom(test, previous, true);
            block();
            guardFrom(test, test);
            previous = test;
        } while (token().is("elseif"));
        if (accept("else")) {
            block();
            guardFrom(previous, previous, true);
        }
        advance();
    }

    void forStatement()
    {
        const int first = advance();
        Statement loop{.kind = Kind::For};
        int index = none;
        scoped([&] {
            do
                loop.targets.push_back(declaration());
            while (accept(","));
            advance();
            loop.values = values();
            advance();
            loop.span = from(first);
            reveal(loop.targets);
            m_loop = index = finish(loop);
            statements();
        });
        guardFrom(index, index);
        m_syntax.statements[index].end = advance();
    }

    void functionStatement()
    {
        const int first = advance();
        int target = name();
        std::string text(m_syntax.tokens[m_at - 1].text);
        bool isMethod = false;
        while (token().is(".") || token().is(":")) {
            isMethod = token().is(":");
            text += m_syntax.tokens[advance()].text;
            text += token().text;
            target = add(first + 1, {.kind = Form::Field, .word = advance(), .object = target});
        }
        finish({.kind = Kind::Function,
                .span = {first, functionBody(text, isMethod)},
                .targets = {asTarget(target)}});
    }

    void localStatement()
    {
        const int first = advance();
        Statement local{.kind = Kind::Local};
        if (accept("function")) {
            const std::string text(token().text);
            local = {.kind = Kind::LocalFunction, .targets = {declaration()}};
            m_syntax.locals.back().isVariable = m_depth == 0;
            reveal(local.targets);
            local.span = {first, functionBody(text, false)};
            finish(local);
            return;
        }
        do {
            local.targets.push_back(declaration());
            m_at += token().is("<") ? 3 : 0; // <const> or <close>
        } while (accept(","));
        if (accept("=")) {
            if (m_depth == 0 && token().is("function"))
                m_syntax.locals[m_syntax.expressions[local.targets[0]].local].isVariable = true;
            local.values = values();
        }
        local.span = from(first);
        reveal(local.targets);
        finish(local);
    }

    void expressionStatement()
    {
        const int first = m_at;
        const int head = suffixed();
        if (!token().is("=") && !token().is(",")) {
            finish({.kind = Kind::Call, .span = from(first), .call = head});
            return;
        }
        Statement assignment{.kind = Kind::Assignment, .targets = {asTarget(head)}};
        while (accept(","))
            assignment.targets.push_back(asTarget(suffixed()));
        advance();
        assignment.values = values();
        assignment.span = from(first);
        finish(assignment);
    }

    void statement()
    {
        const int first = m_at;
        if (accept(";"))
            return;
        if (token().is("if")) {
            ifStatement();
        } else if (token().is("while")) {
            const int test = condition(Kind::LoopCondition);
            scoped([this] {
                m_loop = none;
                statements();
            });
            guardFrom(test, test);
            advance();
        } else if (accept("repeat")) {
            scoped([this] {
                m_loop = none;
                const int body = static_cast<int>(m_syntax.statements.size());
                statements();
                guardFrom(body, condition(Kind::LoopCondition), true);
            });
        } else if (accept("do")) {
            block();
            advance();
        } else if (token().is("for")) {
            forStatement();
        } else if (token().is("function")) {
            functionStatement();
        } else if (token().is("local")) {
            localStatement();
        } else if (accept("::")) {
            m_at += 2;
        } else if (accept("return")) {
            std::vector<int> returned = atBlockEnd() || token().is(";") ? std::vector<int>() : values();
            finish({.kind = Kind::Return, .span = from(first), .values = std::move(returned)});
        } else if (accept("break")) {
            finish({.kind = Kind::Break, .span = from(first), .loop = m_loop});
        } else if (accept("goto")) {
            advance();
            finish({.kind = Kind::Goto, .span = from(first)});
        } else {
            expressionStatement();
        }
    }

    Syntax& m_syntax;
    int m_at = 0;
    int m_function = 0;
    int m_depth = 0;
    int m_loop = none;
    std::vector<int> m_scope;
};

} // namespace

std::unique_ptr<Syntax> parse(std::string_view source)
{
    auto syntax = std::make_unique<Syntax>();
    Parser(source, *syntax).run();
    return syntax;
}

} // namespace framewise
