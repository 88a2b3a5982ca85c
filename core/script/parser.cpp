#include "core/script/problem.h"
#include "core/script/syntax.h"

#include <QObject>

#include <algorithm>
#include <array>
#include <optional>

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

/// An expression whose operands are not listed yet, because that depends on how it is used.
struct Pending {
    /// With any parentheses round it.
    Span span;
    std::optional<Operand> self;
    /// For a field or a call: what comes before the last suffix, and what is in brackets.
    std::optional<Operand> object;
    std::optional<Operand> key;
};

class Parser
{
public:
    explicit Parser(std::string_view source) { m_syntax.tokens = tokenize(source); }

    Syntax run()
    {
        m_syntax.functions.emplace_back();
        statements();
        settleNames(m_syntax);
        return std::move(m_syntax);
    }

private:
    using Kind = Statement::Kind;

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
        return next.kind == Token::Kind::End || next.is("end") || next.is("else") || next.is("elseif") ||
               next.is("until");
    }

    // Names

    int newLocal(std::string_view name)
    {
        m_syntax.locals.push_back({name, token().line, m_function, false, m_depth == 0});
        return static_cast<int>(m_syntax.locals.size()) - 1;
    }

    /// Declares the name at the cursor as a target; `reveal` brings it into scope.
    int declaration()
    {
        const int local = newLocal(token().text);
        return add({.kind = Operand::Kind::Name, .span = from(advance()), .local = local, .isTarget = true});
    }

    void reveal(const std::vector<int>& targets)
    {
        for (const int target : targets)
            m_scope.push_back(m_syntax.operands[target].local);
    }

    Pending name()
    {
        Operand operand{.kind = Operand::Kind::Name};
        for (auto it = m_scope.rbegin(); it != m_scope.rend() && operand.local == none; ++it) {
            Local& local = m_syntax.locals[*it];
            if (local.name == token().text) {
                operand.local = *it;
                local.isVariable = local.isVariable || (local.topLevel && m_function != 0);
            }
        }
        operand.span = from(advance());
        return {.span = operand.span, .self = operand};
    }

    bool inRegister(const std::optional<Operand>& operand) const
    {
        return operand && operand->local != none && m_syntax.locals[operand->local].function == m_function;
    }

    // Operands

    int add(const Operand& operand)
    {
        m_syntax.operands.emplace_back(operand).function = m_function;
        return static_cast<int>(m_syntax.operands.size()) - 1;
    }

    /// The expression as the table, key or function of a larger one.
    static Operand asPart(const Pending& part)
    {
        if (part.self && part.self->kind == Operand::Kind::Name)
            return *part.self;
        return {.span = part.span};
    }

    int list(Pending expression, bool isTarget = false)
    {
        if (!expression.self)
            return none;
        Operand& self = *expression.self;
        self.isTarget = isTarget;
        if (auto& key = expression.key) {
            key->probedBeside = isTarget && inRegister(key);
            self.key = add(*key);
        }
        if (auto& object = expression.object) {
            object->probedBeside = isTarget && inRegister(object);
            if (!isTarget && expression.key && inRegister(object))
                object->readAfter = expression.key->span;
            self.object = add(*object);
        }
        return add(self);
    }

    // Expressions

    Span value()
    {
        const Pending result = expression(0);
        list(result);
        return result.span;
    }

    std::vector<Span> values()
    {
        std::vector<Span> spans{value()};
        while (accept(","))
            spans.push_back(value());
        return spans;
    }

    Pending expression(int limit)
    {
        const int first = m_at;
        Pending left;
        if (accept("not") || accept("-") || accept("#") || accept("~")) {
            list(expression(unaryPriority));
            left.span = from(first);
        } else {
            left = simple();
        }
        for (;;) {
            const auto* op = std::ranges::find_if(
                priorities, [this](const Priority& candidate) { return token().is(candidate.symbol); });
            if (op == priorities.end() || op->left <= limit)
                return left;
            advance();
            const Pending right = expression(op->right);
            list(right);
            const bool copiesLeft = op->symbol == "and" || op->symbol == "or" || op->symbol == "..";
            if (left.self && !copiesLeft && inRegister(left.self))
                left.self->readAfter = right.span;
            list(left);
            left = {.span = from(first)};
        }
    }

    Pending simple()
    {
        const int first = m_at;
        if (token().kind == Token::Kind::Name || token().is("("))
            return suffixed();
        if (accept("..."))
            return {.span = from(first), .self = Operand{.kind = Operand::Kind::Vararg, .span = from(first)}};
        if (accept("function"))
            functionBody({}, false);
        else if (token().is("{"))
            table();
        else
            advance();
        return {.span = from(first)};
    }

    void table()
    {
        advance();
        while (!accept("}")) {
            if (accept("[")) {
                value();
                advance();
                advance();
            } else if (token().kind == Token::Kind::Name && m_syntax.tokens[m_at + 1].is("=")) {
                m_at += 2;
            }
            value();
            if (!accept(","))
                accept(";");
        }
    }

    void arguments()
    {
        if (token().is("{")) {
            table();
            return;
        }
        if (accept("(") && !token().is(")"))
            values();
        advance();
    }

    Pending suffixed()
    {
        const int first = m_at;
        Pending result;
        if (accept("(")) {
            result = expression(0);
            advance();
            result.span = from(first);
        } else {
            result = name();
        }
        for (;;) {
            Pending next{.object = asPart(result)};
            Operand::Kind kind = Operand::Kind::Field;
            if (accept(".")) {
                advance();
            } else if (accept("[")) {
                next.key = asPart(expression(0));
                advance();
            } else if (accept(":")) {
                advance();
                add(asPart(result));
                next.object.reset();
                arguments();
                kind = Operand::Kind::Call;
            } else if (token().is("(") || token().is("{") || token().kind == Token::Kind::String) {
                arguments();
                kind = Operand::Kind::Call;
            } else {
                return result;
            }
            next.span = from(first);
            next.self = Operand{.kind = kind, .span = next.span};
            result = next;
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
        m_scope.resize(scopeSize);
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
        m_scope.resize(scopeSize);
    }

    void block()
    {
        scoped([this] { statements(); });
    }

    void condition(Kind kind)
    {
        const int first = advance();
        const Span tested = value();
        if (!m_syntax.tokens[first].is("until"))
            advance();
        finish({.kind = kind, .span = from(first), .values = {tested}});
    }

    void ifStatement()
    {
        do {
            condition(Kind::Condition);
            block();
        } while (token().is("elseif"));
        if (accept("else"))
            block();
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
        m_syntax.statements[index].end = advance();
    }

    void functionStatement()
    {
        const int first = advance();
        Pending target = name();
        std::string text(m_syntax.tokens[m_at - 1].text);
        bool isMethod = false;
        while (token().is(".") || token().is(":")) {
            isMethod = token().is(":");
            text += m_syntax.tokens[advance()].text;
            text += m_syntax.tokens[advance()].text;
            const Span span = from(first + 1);
            Operand object = asPart(target);
            object.probedBeside = true; // A function's name cannot hold a probe.
            target = {span, Operand{.kind = Operand::Kind::Field, .span = span}, object, std::nullopt};
        }
        Operand assigned = target.self.value_or(Operand{});
        assigned.isTarget = true;
        assigned.object = target.object ? add(*target.object) : none;
        const int operand = add(assigned);
        finish({.kind = Kind::Function, .span = {first, functionBody(text, isMethod)}, .targets = {operand}});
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
                m_syntax.locals[m_syntax.operands[local.targets[0]].local].isVariable = true;
            local.values = values();
        }
        local.span = from(first);
        reveal(local.targets);
        finish(local);
    }

    void expressionStatement()
    {
        const int first = m_at;
        const Pending head = suffixed();
        if (!token().is("=") && !token().is(",")) {
            finish({.kind = Kind::Call, .span = from(first)});
            return;
        }
        Statement assignment{.kind = Kind::Assignment, .targets = {list(head, true)}};
        while (accept(","))
            assignment.targets.push_back(list(suffixed(), true));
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
            condition(Kind::LoopCondition);
            scoped([this] {
                m_loop = none;
                statements();
            });
            advance();
        } else if (accept("repeat")) {
            scoped([this] {
                m_loop = none;
                statements();
                condition(Kind::LoopCondition);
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
            std::vector<Span> returned = atBlockEnd() || token().is(";") ? std::vector<Span>() : values();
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

    Syntax m_syntax;
    int m_at = 0;
    int m_function = 0;
    int m_depth = 0;
    int m_loop = none;
    std::vector<int> m_scope;
};

} // namespace

Syntax parse(std::string_view source)
{
    return Parser(source).run();
}

} // namespace framewise
