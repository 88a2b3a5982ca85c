#pragma once

#include "core/python/tree.h"

namespace framewise::python {

/// The half of the parser that reads expressions. Each function that returns an `int` reads one, and gives
/// its index.
class ExpressionParser
{
public:
    virtual ~ExpressionParser() = default;

protected:
    ExpressionParser(std::string_view source, Tree& tree);

    /// Counts how deep the parser has gone, so that no source can overflow the stack.
    class Descent
    {
    public:
        explicit Descent(ExpressionParser& parser);
        ~Descent() { --m_depth; }
        Q_DISABLE_COPY(Descent)

    private:
        int& m_depth;
    };

    /// The next token, or one of kind End if the line is over.
    const Token& token() const;
    int advance();
    bool accept(std::string_view wanted);
    void expect(std::string_view wanted);
    int word();
    Span from(int first) const { return {first, m_at - 1}; }
    [[noreturn]] void fail(const QString& message = QStringLiteral("invalid syntax"),
                           const char* type = "SyntaxError") const;
    [[noreturn]] void refuseSyntax(const QString& what) const;

    int add(int first, Expression expression, Node node = {});
    int name();
    int test();
    int namedTest();
    /// One expression, or several with commas, which make a tuple.
    int testList();
    int testListOrYield();
    int targetList();
    /// Marks a pattern's names and fields as assigned to, and adds them to `targets`.
    void makeTarget(int pattern, std::vector<int>& targets);
    std::vector<int> arguments();
    /// Adds a function, and reads its parameters up to the closing sign, which is left.
    int function(const std::string& functionName, std::string_view closing);
    int addStatement(Statement statement, Action action);

    Tree& m_tree;
    int m_at = 0;
    /// The first token of the line that is being read.
    int m_lineStart = 0;
    int m_function = 0;
    std::string_view m_class;

private:
    using Kind = Expression::Kind;

    bool startsExpression() const;
    int lambda();
    int logical(bool isOr);
    int negation();
    int comparison();
    int binary(int limit = 0);
    int starred(int (ExpressionParser::*inner)());
    int operand() { return binary(); }
    int sequence(int (ExpressionParser::*inner)());
    int entry(int value, int key = none);
    int suffixed();
    int subscript();
    int atom();
    int number();
    int display(std::string_view closing);
    int displayItem(bool inBraces);
    int comprehension(int first, int element, Form form);
    int strings();
    void formatParts(std::vector<int>& parts, bool isRaw);
    int textConstant(std::string_view body, bool isRaw);
    Node privateName(int at) const;

    Token m_endOfLine;
    int m_depth = 0;
};

} // namespace framewise::python
