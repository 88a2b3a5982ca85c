#include "core/script/askedkeys.h"

#include "core/script/syntax.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// Follows keys through a program by names alone, which is enough to choose the keys on screen.
class KeyTrail
{
public:
    explicit KeyTrail(const Project& project)
    {
        for (std::size_t found = 0; std::exchange(found, m_askers.size()) != m_askers.size();) {
            for (const ProgramPointer& program : project.programs()) {
                findAliases(program->syntax());
                findCalls(program->syntax());
            }
        }
        for (const ProgramPointer& program : project.programs())
            findLines(program->syntax());
    }

    QStringList strings;

private:
    /// The last name in `a.b`, `a["b"]` or `a:b`.
    static std::string_view lastName(const Syntax& syntax, const Expression& named)
    {
        const std::string_view word = named.key == none ? syntax.wordOf(named) : syntax.wordAt(named.key);
        return word.starts_with('"') || word.starts_with('\'') ? word.substr(1, word.size() - 2) : word;
    }

    void addString(const Token& token)
    {
        const std::optional<Value> value = parseLiteral(token.text);
        if (const auto* text = value ? std::get_if<std::string>(&*value) : nullptr)
            strings << QString::fromStdString(*text);
    }

    void findAliases(const Syntax& syntax)
    {
        for (const auto& [target, value] : assignmentsIn(syntax)) {
            if (m_askers.contains(lastName(syntax, *value)) && !value->isCall() && target->key == none)
                m_askers.insert(syntax.wordOf(*target));
        }
    }

    void findCalls(const Syntax& syntax)
    {
        for (const Expression& call : syntax.expressions) {
            const bool isMethod = call.kind == Expression::Kind::MethodCall;
            if (!call.isCall() ||
                !m_askers.contains(lastName(syntax, isMethod ? call : syntax.expressions[call.object])))
                continue;
            for (const int argument : call.parts)
                followArgument(syntax, syntax.expressions[argument]);
        }
    }

    void followArgument(const Syntax& syntax, const Expression& argument)
    {
        for (int at = argument.span.first; at <= argument.span.last; ++at) {
            if (syntax.tokens[at].kind == Token::Kind::String)
                addString(syntax.tokens[at]);
        }
        if (argument.isName() || argument.kind == Expression::Kind::Field)
            m_holders.insert(argument.key == none ? syntax.wordOf(argument) : syntax.wordAt(argument.object));
        // A function that passes on what it was given asks for keys too.
        const std::string_view function = syntax.functions[argument.function].name;
        if (!function.empty() && (argument.local != none || argument.kind == Expression::Kind::Vararg))
            m_askers.insert(function.substr(function.find_last_of(".:") + 1));
    }

    void findLines(const Syntax& syntax)
    {
        static const QRegularExpression aboutKeys(QStringLiteral("[kK]ey|Down|[pP]ressed|^k$"));
        int line = 0;
        for (const Token& token : syntax.tokens) {
            if (token.kind == Token::Kind::String && token.line == line)
                addString(token);
            else if (token.kind == Token::Kind::Name &&
                     (m_holders.contains(token.text) ||
                      QString::fromLatin1(QByteArrayView(token.text)).contains(aboutKeys)))
                line = token.line;
        }
    }

    /// The functions that take keys' names, and the variables and fields that are given to them.
    std::set<std::string_view> m_askers{"isDown", "isScancodeDown"};
    std::set<std::string_view> m_holders;
};

} // namespace

QStringList stringsAboutKeys(const Project& project)
{
    if (project.language() == Language::lua())
        return KeyTrail(project).strings;
    // These are `K_LEFT`, `keyboard.left` and `keys.LEFT`, and a word in quotes on a line about keys.
    static const QRegularExpression named(QStringLiteral(
        R"(\bK_(\w+)|\bkey(?:board|s)\.(?!K_)(\w+)|["'](\w+| )["'](?=.*[kK]ey)|[kK]ey[^"'\n]*["'](\w+| )["'])"));
    QStringList keys;
    for (const ProgramPointer& program : project.programs()) {
        for (const QRegularExpressionMatch& match :
             named.globalMatch(QString::fromStdString(program->source())))
            keys
                << match.captured(match.lastCapturedIndex()).toLower().replace(u' ', QStringLiteral("space"));
    }
    return keys;
}

} // namespace framewise
