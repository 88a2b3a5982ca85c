#include "core/python/tree.h"
#include "core/script/program.h"
#include "tests/support/programs.h"

namespace framewise::test {
namespace {

class TreeWriter
{
public:
    explicit TreeWriter(const Program& program) : m_tree(static_cast<const python::Tree&>(program.syntax()))
    {
    }

    QString program() const { return block(m_tree.signatures[0].body); }

private:
    using Form = python::Form;
    using Act = python::Act;
    using Kind = Expression::Kind;

    QStringList each(const std::vector<int>& expressions) const
    {
        QStringList all;
        for (const int one : expressions)
            all << text(one);
        return all;
    }
    QString after(const char* sign, int expression) const
    {
        return expression == none ? QString() : sign + text(expression);
    }

    QString parameters(int function) const
    {
        const python::Signature& signature = m_tree.signatures[function];
        QStringList all;
        for (const python::Parameter& one : signature.parameters)
            all << asText(one.name) + after("=", one.initial);
        if (signature.takesKeywords)
            all.last().prepend("**");
        if (signature.takesRest || signature.named > signature.positional)
            all.insert(signature.positional,
                       '*' + (signature.takesRest ? all.takeAt(signature.named) : QString()));
        return all.join(", ");
    }

    QString format(const Expression& whole) const
    {
        QString values;
        QString literals;
        for (const int part : whole.parts) {
            const std::vector<int>& inner = m_tree.expressions[part].parts;
            if (inner.empty())
                literals += text(part);
            else
                values +=
                    text(inner[0]) + ',' + (inner.size() > 1 ? text(inner[1]).mid(1).chopped(1) : QString());
        }
        const auto tokens =
            std::span(m_tree.tokens).subspan(whole.span.first, whole.span.last - whole.span.first + 1);
        return std::ranges::count(tokens, Token::Kind::String, &Token::kind) == std::ssize(tokens)
                   ? literals
                   : '[' + values + ']';
    }

    QString comparison(const Expression& chain) const
    {
        QString all = text(chain.parts[0]);
        for (std::size_t i = 1; i < chain.parts.size(); ++i) {
            for (int at = m_tree.expressions[chain.parts[i - 1]].outer.last + 1;
                 at < m_tree.expressions[chain.parts[i]].outer.first; ++at)
                all += ' ' + asText(m_tree.tokens[at].text);
            all += ' ' + text(chain.parts[i]);
        }
        return '(' + all + ')';
    }

    QString text(int index) const
    {
        const Expression& one = m_tree.expressions[index];
        const python::Node& node = m_tree.nodes[index];
        const QString word = asText(m_tree.wordOf(one));
        if (node.form == Form::Chain || node.form == Form::Format)
            return node.form == Form::Chain ? comparison(one) : format(one);
        QStringList parts = each(one.parts);
        const QString items = one.kind != Kind::Table ? parts.join(' ')
                              : parts.isEmpty()       ? QString()
                                                      : parts.join(',') + ',';
        switch (node.form) {
        case Form::List: return '[' + items + ']';
        case Form::Tuple:
        case Form::Generator: return '(' + items + ')';
        case Form::Set:
        case Form::Dict: return '{' + items + '}';
        case Form::Clause: return "for " + parts[0] + " in " + parts.mid(1).join(" if ");
        case Form::Starred: return '*' + items;
        case Form::DoubleStarred: return "**" + items;
        case Form::Yield: return "(yield " + items + ')';
        case Form::YieldFrom: return "(yield from " + items + ')';
        case Form::Choice: return '(' + parts[0] + " if " + parts[1] + " else " + parts[2] + ')';
        case Form::Naming: return '(' + parts.join(":=") + ')';
        case Form::Slice:
            for (const int part : {0, 1, 2})
                parts.insert(part, (node.flags >> part & 1U) != 0 ? 0 : 1, QString());
            return parts.join(':');
        default: break;
        }
        switch (one.kind) {
        case Kind::Constant: {
            const Token::Kind kind = m_tree.tokens[one.word].kind;
            return kind == Token::Kind::String ? asText(Language::python().literal(node.text)) + ' '
                                               : '(' + word + ')';
        }
        case Kind::Function:
            return "(lambda " + parameters(node.function) + ": " +
                   text(m_tree.actions[m_tree.signatures[node.function].body[0]].value) + ')';
        case Kind::Entry:
            return (one.key != none ? text(one.key) + ':' : word.isEmpty() ? word : word + '=') + items;
        case Kind::Field:
            if (one.key != none && m_tree.formOf(one.key) == Form::Tuple &&
                !m_tree.expressions[one.key].parts.empty())
                return text(one.object) + '[' + text(one.key).mid(1).chopped(1) + ']';
            return text(one.object) + (one.key == none ? '.' + word : '[' + text(one.key) + ']');
        case Kind::Call: return text(one.object) + '(' + parts.join(',') + ')';
        case Kind::MethodCall: return text(one.object) + '.' + word + '(' + parts.join(',') + ')';
        case Kind::Unary: return '(' + word + ' ' + items + ')';
        case Kind::Binary: return '(' + parts.join(' ' + word + ' ') + ')';
        case Kind::Other: return parts.join(',');
        default: return word;
        }
    }

    QString block(const python::Block& statements) const
    {
        QStringList lines;
        for (const int one : statements)
            lines << statement(one);
        return lines.join('\n');
    }
    QString under(const QString& head, const python::Block& body) const
    {
        return body.empty() ? QString() : head + ":\n " + block(body).replace('\n', "\n ");
    }

    QString statement(int index) const
    {
        const python::Action& action = m_tree.actions[index];
        const Span span = m_tree.statements[index].span;
        const QString value = after("", action.value);
        const QStringList patterns = each(action.patterns);
        const QString named = patterns.isEmpty() ? QString() : " as " + patterns[0];
        const QStringList extras = each(action.decorators);
        const QString decorators = extras.isEmpty() ? QString() : '@' + extras.join("\n@") + '\n';
        const QString otherwise = under("\nelse", action.otherwise);
        switch (action.act) {
        case Act::Nothing:
        case Act::Evaluate: return value.isEmpty() ? "pass" : value;
        case Act::Assign:
            return patterns.join('=') + (action.names.empty() ? QString() : ':' + asText(action.names[0])) +
                   after("=", action.value);
        case Act::Update: return value.mid(1).chopped(1);
        case Act::Delete: return "del " + patterns.join(',');
        case Act::Return: return "return " + value;
        case Act::Raise: return "raise " + (QStringList(value) + extras).join(" from ");
        case Act::Assert: return "assert " + (QStringList(value) + extras).join(',');
        case Act::If: return under("if " + value, action.body) + otherwise;
        case Act::While: return under("while " + value, action.body) + otherwise;
        case Act::For: return under("for " + patterns[0] + " in " + value, action.body) + otherwise;
        case Act::Try:
            return under("try", action.body) + '\n' + block(action.handlers) + otherwise +
                   under("\nfinally", action.finally);
        case Act::Except: return under("except " + value + named, action.body);
        case Act::With: return under("with " + value + named, action.body);
        case Act::Define:
            return decorators + under("def " + patterns[0] + '(' + parameters(action.function) + ')',
                                      m_tree.signatures[action.function].body);
        case Act::Class: return decorators + under("class " + patterns[0] + '(' + value + ')', action.body);
        default: break;
        }
        QString words;
        for (int at = span.first; at <= span.last; ++at)
            words += asText(m_tree.tokens[at].text) + ' ';
        return words;
    }

    const python::Tree& m_tree;
};

} // namespace

QString rewrittenFromTree(const QString& source)
{
    return TreeWriter(Program(source, Language::python())).program();
}

} // namespace framewise::test
