// Advice on syntax errors. The message keeps Python's name for the error, which is what a student looks up.
#include "core/python/advice.h"

#include "core/python/tokens.h"
#include "core/script/advice.h"

#include <QHash>

namespace framewise::python {
namespace {

/// Looks for the cause of a syntax error among the tokens of its line.
class LineAdviser
{
public:
    LineAdviser(const std::string& source, int line) : m_tokens(python::tokenize(source))
    {
        const auto onLine =
            std::ranges::equal_range(m_tokens.begin(), m_tokens.end() - 1, line, {}, &Token::line);
        m_first = static_cast<std::size_t>(onLine.begin() - m_tokens.begin());
        m_end = static_cast<std::size_t>(onLine.end() - m_tokens.begin());
    }

    /// Empty if there is nothing to add to CPython's words.
    QString adviceOn(const QString& type, const QString& message) const
    {
        if (type != u"SyntaxError")
            return indentationAdvice(message);
        if (message.startsWith(u"unterminated"))
            return QObject::tr("This string has no closing quote.");
        if (message.contains(u"' outside ") || message.contains(u"' not properly"))
            return QObject::tr("This “%1” is outside the function or the loop that it belongs to. Indent it.")
                .arg(message.section(u'\'', 1, 1));
        const bool isVague = message.startsWith(u"invalid") || message.startsWith(u"expected ':'") ||
                             message.endsWith(u"never closed");
        if (QString habit = isVague && m_first < m_end ? habitAdvice() : QString(); !habit.isEmpty())
            return habit;
        if (message.startsWith(u"cannot assign"))
            return QObject::tr("The left of = must be a variable, an attribute or an item. To compare two "
                               "values, write ==.");
        if (message.endsWith(u"never closed"))
            return QObject::tr("This “%1” is never closed.").arg(message.section(u'\'', 1, 1));
        if (message == u"expected ':'")
            return QObject::tr("This line opens a block, so it must end with a colon.");
        return message == u"invalid syntax" ? gapAdvice() : QString();
    }

private:
    QString textAt(std::size_t at) const { return at < m_end ? asText(m_tokens[at].text) : QString(); }
    static QString spelling(const QString& written, const QString& meant)
    {
        return spellingAdvice(written, meant, Language::python());
    }

    QString indentationAdvice(const QString& message) const
    {
        if (message.contains(u"tabs"))
            return QObject::tr(
                "Some of these lines are indented with tabs, and others with spaces. Use only spaces.");
        if (message.startsWith(u"unexpected"))
            return QObject::tr(
                "This line is indented more than it should be. Line it up with the line above.");
        if (message.startsWith(u"unindent"))
            return QObject::tr("This line does not line up with any line above. Indent it as far as the "
                               "others of its block.");
        // At the end of the file, the line that is blamed is the head itself.
        std::size_t head =
            m_first > 0 && m_tokens[m_first - 1].is(":") && m_end + 1 < m_tokens.size() ? m_first : m_end;
        head = head == m_end && m_end > 0 && !m_tokens[m_end - 1].is(":") ? m_first : head;
        do
            head -= head > 0 ? 1 : 0;
        while (head > 0 && m_tokens[head].indent < 0);
        return phrase(
            QObject::tr("The lines that belong to the “%1” on line %2 must be indented. Start each with four "
                        "more spaces. If there are none, write “pass”."),
            asText(m_tokens[head].text), m_tokens[head].line);
    }

    QString habitAdvice() const
    {
        QString advice = openingAdvice();
        for (std::size_t at = m_first; at < m_end && advice.isEmpty(); ++at)
            advice = m_tokens[at].kind == Token::Kind::Number ? numberAdvice(at) : signAdvice(at);
        return advice.isEmpty() ? headAdvice() : advice;
    }

    /// Advice on the line's first word.
    QString openingAdvice() const
    {
        static const QHash<QString, QString> foreign{
            {"function", "def"}, {"func", "def"}, {"elseif", "elif"}, {"elsif", "elif"}, {"catch", "except"}};
        const Token& first = m_tokens[m_first];
        const QString word = textAt(m_first);
        const QString next = textAt(m_first + 1);
        if (first.indent < 0)
            return {};
        if (word == u"//" || word + next == u"--" || word + next == u"/*")
            return commentAdvice(Language::python());
        if (first.kind == Token::Kind::Keyword && next == u"=")
            return QObject::tr("“%1” is one of Python's own words, so it cannot be a name. Choose another.")
                .arg(word);
        if (first.is("else") && next == u"if")
            return spelling("“else if”", "elif");
        if (first.is("else") && !next.isEmpty() && m_tokens[m_end - 1].is(":") && next != u":")
            return QObject::tr("An “else” has no condition. To test one, write “elif”.");
        if (first.kind != Token::Kind::Name || next.isEmpty() ||
            m_tokens[m_first + 1].isAnyOf({"=", ".", ",", "["}))
            return {};
        if (word == u"print" && next != u"(")
            return QObject::tr("This is Python 2's print. In Python 3, it needs brackets: print(…)");
        if (word == u"local" || word == u"var" || word == u"let")
            return QObject::tr("A variable is made by giving it a value. Leave out “%1”.").arg(word);
        const std::string lower = word.toLower().toStdString();
        const QString meant = python::tokenize(lower).front().kind == Token::Kind::Keyword
                                  ? asText(lower)
                                  : foreign.value(asText(lower));
        return meant.isEmpty() ? meant : spelling(word, meant);
    }

    QString numberAdvice(std::size_t at) const
    {
        const Token& next = m_tokens[at + 1];
        if (at + 1 == m_end || next.kind != Token::Kind::Name || next.text == "then" || next.text == "do")
            return {};
        if (at == m_first && textAt(at + 2) == u"=")
            return QObject::tr("A name cannot start with a digit.");
        // In `2m*g`, the m is more likely a mass than metres.
        const QString unit =
            next.offset > m_tokens[at].end() ? unitAdvice(m_tokens, at, Language::python()) : QString();
        return unit.isEmpty()
                   ? QObject::tr("To multiply, write a star: %1*%2").arg(textAt(at), textAt(at + 1))
                   : unit;
    }

    QString signAdvice(std::size_t at) const
    {
        const Token& token = m_tokens[at];
        if (token.kind != Token::Kind::Symbol)
            return {};
        if (QString advice = foreignSignAdvice(m_tokens, at, Language::python()); !advice.isEmpty())
            return advice;
        const QString pair = token.end() == m_tokens[at + 1].offset ? textAt(at) + textAt(at + 1) : QString();
        if ((pair == u"++" || pair == u"--") && at + 2 == m_end)
            return spelling(pair, textAt(at) + "= 1");
        // In an f-string, a `!` follows a value.
        return token.is("!") && (at == m_first || !endsValue(m_tokens[at - 1])) ? spelling("!", "not")
                                                                                : QString();
    }

    /// Advice on the head of a block.
    QString headAdvice() const
    {
        const Token& first = m_tokens[m_first];
        if (!first.isAnyOf({"if", "elif", "else", "while", "for", "def", "class"}))
            return {};
        if (first.is("for") && textAt(m_first + 2) == u"=")
            return QObject::tr("To count, write “for %1 in range(…):”.").arg(textAt(m_first + 1));
        // A block in braces may be all on one line.
        if (const QString last = textAt(m_end - 1).replace(u'}', u'{');
            last == u"then" || last == u"do" || last == u"{")
            return QObject::tr("Write a colon in place of “%1”, and indent the lines of the block.")
                .arg(last);
        // For each open bracket, this says whether it holds a list of arguments or items.
        std::vector<bool> lists;
        for (std::size_t at = m_first + 1; at < m_end && first.isAnyOf({"if", "elif", "while"}); ++at) {
            const Token& token = m_tokens[at];
            if (token.isAnyOf({"(", "[", "{"}))
                lists.push_back(!token.is("(") || endsValue(m_tokens[at - 1]));
            else if (token.isAnyOf({")", "]", "}"}) && !lists.empty())
                lists.pop_back();
            else if (token.is(":") && lists.empty())
                break;
            else if (token.is("=") && (lists.empty() || !lists.back()))
                return QObject::tr("One = stores a value. To compare two values, write ==.");
            else if (token.is(",") && lists.empty())
                return decimalCommaAdvice(m_tokens, at, Language::python());
        }
        return {};
    }

    static bool isOperand(const Token& token)
    {
        return token.kind == Token::Kind::Name || token.kind == Token::Kind::Number ||
               token.kind == Token::Kind::String;
    }
    static bool endsValue(const Token& token) { return isOperand(token) || token.isAnyOf({")", "]", "}"}); }

    /// Advice on something that is missing from the line, or from those above it.
    QString gapAdvice() const
    {
        int depth = 0;
        for (std::size_t at = m_first; at < m_end; ++at) {
            const Token& token = m_tokens[at];
            depth += token.isAnyOf({"(", "[", "{"}) ? 1 : token.isAnyOf({")", "]", "}"}) ? -1 : 0;
            if (depth < 0 && m_tokens[m_first].indent >= 0)
                return QObject::tr("This “%1” closes nothing. Remove it, or add the bracket that opens it.")
                    .arg(textAt(at));
            const bool joins = at > 0 && token.indent < 0 && endsValue(m_tokens[at - 1]) && isOperand(token);
            if (joins && (token.kind != Token::Kind::String || m_tokens[at - 1].kind != token.kind))
                return QObject::tr("A comma or a sign is missing between “%1” and “%2”.")
                    .arg(asText(m_tokens[at - 1].text).right(longestQuote), textAt(at).left(longestQuote));
        }
        if (m_first < m_end &&
            m_tokens[m_end - 1].isAnyOf({"+", "-", "*", "/", "=", "%", "**", ".", "and", "or"}))
            return QObject::tr("This line stops after “%1”. Something must follow it.")
                .arg(textAt(m_end - 1));
        if (m_tokens[m_first].isAnyOf({"else", "elif"}) && m_tokens[m_first].indent >= 0)
            return QObject::tr("This “%1” belongs to no “if”. Line it up with its “if”, and indent the lines "
                               "between them.")
                .arg(textAt(m_first));
        return QObject::tr("Python cannot read this line.");
    }

    static constexpr qsizetype longestQuote = 30;
    std::vector<Token> m_tokens;
    /// The line's first token, and the one after its last.
    std::size_t m_first = 0;
    std::size_t m_end = 0;
};

} // namespace

Problem adviseOnSyntax(const std::string& source, const Problem& fromParser)
{
    const QString type = fromParser.message.section(u':', 0, 0);
    if (!type.endsWith(u"Error"))
        return fromParser;
    const QString advice =
        LineAdviser(source, fromParser.line).adviceOn(type, fromParser.message.mid(type.size() + 2));
    return advice.isEmpty() ? fromParser : Problem{fromParser.line, type + ": " + advice};
}

} // namespace framewise::python
