#include "core/script/probes.h"

#include "core/script/limits.h"

#include "core/script/syntax.h"
#include "core/script/value.h"

namespace framewise {
namespace {

/// A nested function's probed body is repeated for each function round it.
constexpr std::size_t largestChunk = 24 * limits::megabyte;

/// The same string literal without a line break, so that a probed body fits on one line.
std::string onOneLine(std::string_view literal)
{
    if (literal.starts_with('[')) {
        const std::size_t bracket = literal.find('[', 1) + 1;
        const std::string_view text = literal.substr(bracket, literal.size() - 2 * bracket);
        return luaLiteral(std::string(text.substr(text.starts_with('\n') ? 1 : 0)));
    }
    std::string result;
    bool escaped = false;
    for (const char c : literal) {
        // A line break that no backslash escapes follows a \z, which skips any white space.
        result += c != '\n' ? c : escaped ? 'n' : ' ';
        escaped = c == '\\' && !escaped;
    }
    return result;
}

class ProbeWriter
{
public:
    ProbeWriter(std::string_view source, const Syntax& syntax, std::int64_t firstNumber,
                const Unprobed& unprobed, Dialect dialect)
        : m_source(source), m_syntax(syntax), m_firstNumber(firstNumber), m_unprobed(unprobed),
          m_dialect(dialect), m_before(syntax.tokens.size()), m_after(syntax.tokens.size()),
          m_trailing(syntax.tokens.size()), m_plainBefore(syntax.tokens.size()),
          m_plainAfter(syntax.tokens.size()), m_instead(syntax.tokens.size()),
          m_longestCall(dialect.isLuaJit ? 0 : longestCall(syntax))
    {
        while (source.find(m_prefix) != std::string_view::npos)
            m_prefix += std::to_string(m_prefix.size());
    }

    std::optional<std::string> chunk(const std::vector<std::string>& outerLocals)
    {
        for (const Expression& expression : m_syntax.expressions) {
            if (isProbed(expression.function))
                probeInside(expression);
            if (m_dialect.isLuaJit)
                writeAsLuaJit(expression);
        }
        for (int i = 0; i < std::ssize(m_syntax.statements); ++i) {
            const Statement& statement = m_syntax.statements[i];
            m_plainAfter[statement.end] += captures(statement);
            if (isProbed(statement.function))
                probeStatement(i);
            if (m_longestCall > 0 && statement.function != 0 && isProbed(statement.function))
                countPasses(statement);
        }
        for (int i = 1; i < std::ssize(m_syntax.functions); ++i) {
            if (isProbed(i))
                m_after[m_syntax.functions[i].parametersEnd] += enter(i);
        }

        std::string text = "local " + m_prefix + ";local ";
        for (int probe = 0; probe < static_cast<int>(Probe::Count); ++probe)
            text += (probe > 0 ? "," : "") + name(static_cast<Probe>(probe));
        text += "=...;return function(on) " + m_prefix + "=on end,(function() ";
        for (const std::string& local : outerLocals)
            text += "local " + local + ';';
        // Probed or not, the top level has the switch as its first upvalue.
        text += "return function(...) ";
        text += isProbed(0) ? branch(enter(0), 0, static_cast<int>(m_syntax.tokens.size()) - 1)
                            : "if " + m_prefix + " then end;";
        if (!writePlain(text))
            return std::nullopt;
        return text + "\nend end)()";
    }

private:
    using Form = Expression::Kind;

    bool isProbed(int function) const { return !m_unprobed.contains(function); }
    std::string name(Probe probe) const
    {
        return m_prefix + static_cast<char>('a' + static_cast<int>(probe));
    }
    std::string open(Probe probe, int index) const
    {
        return name(probe) + '(' + std::to_string(m_firstNumber + index);
    }

    std::string text(Span span) const
    {
        std::string result;
        for (int at = span.first; at <= span.last; ++at)
            (result += m_syntax.tokens[at].text) += ' ';
        return result;
    }

    /// A later wrap goes round the earlier ones.
    void wrap(Span span, const std::string& before, const std::string& after)
    {
        m_before[span.first].insert(0, before);
        m_after[span.last] += after;
    }

    const Expression& node(int index) const { return m_syntax.expressions[index]; }

    /// True for a local of the function that it is in. Lua reads one only when an instruction needs it.
    bool inRegister(int index) const
    {
        const int local = index == none ? none : node(index).local;
        return local != none && m_syntax.locals[local].function == node(index).function;
    }

    /// Records a table, key or function, as a whole.
    void probePart(int index)
    {
        if (index != none)
            wrap(node(index).outer, open(Probe::Operand, index) + ',', ")");
    }

    /// Lua reads a local in `a + f()` or `a[f()]` only after `f()`, so its probe waits for that.
    void probeAfter(int local, int later)
    {
        wrap(node(later).outer, open(Probe::OperandAfter, local) + ',', ',' + text(node(local).span) + ')');
    }

    /// Records an expression that a working replaces by its value, and what "why?" needs of its parts.
    void probeValue(int index)
    {
        const Expression& value = node(index);
        if (m_dialect.hasOperators)
            probeOperation(index);
        if (value.kind != Form::Name && value.kind != Form::Field && value.kind != Form::Vararg &&
            !value.isCall())
            return;
        if (value.key != none && inRegister(value.object))
            probeAfter(value.object, value.key);
        else if (value.kind != Form::MethodCall)
            probePart(value.object);
        wrap(value.span, open(Probe::Operand, index) + ',', ")");
    }

    /// Records what is in square brackets, so that "why?" can follow it like any other value.
    void probeKey(int index)
    {
        const Expression& key = node(index);
        if (key.kind == Form::Name || key.kind == Form::Field || key.isCall())
            probeValue(index);
        else
            probePart(index);
    }

    void probeOperation(int index)
    {
        if (node(index).isOperation())
            wrap(node(index).span, ' ' + open(Probe::Computed, index) + ',', ")");
    }

    void wrapBoth(Span span, const std::string& before, const std::string& after)
    {
        wrap(span, before, after);
        m_plainBefore[span.first].insert(0, before);
        m_plainAfter[span.last] += after;
    }

    void writeAsLuaJit(const Expression& expression)
    {
        const std::string_view word = m_syntax.wordOf(expression);
        if (expression.kind == Form::Constant &&
            word.find_first_not_of("0123456789") == std::string_view::npos)
            m_instead[expression.word] = std::string(word) + ".0";
        if (expression.kind == Form::Binary && word == "%") {
            m_instead[expression.word] = ",";
            wrapBoth(expression.span, ' ' + name(Probe::Modulo) + '(', ")");
        }
        if (expression.kind != Form::Binary || word != "..")
            return;
        for (const int index : expression.parts) {
            const Expression& part = node(index);
            const bool isString =
                part.kind == Form::Constant && m_syntax.tokens[part.word].kind == Token::Kind::String;
            if (isString || m_syntax.wordOf(part) == "..")
                continue;
            // Lua can name the variable in its error only when it reads it itself.
            const bool isNamed = (part.kind == Form::Name || part.kind == Form::Field) && part.word != none;
            const std::string kind = part.kind == Form::Field ? "field"
                                     : part.local == none     ? "global"
                                                              : "local";
            wrapBoth(part.outer, ' ' + name(Probe::Joined) + '(',
                     isNamed ? ",\" (" + kind + " '" + std::string(m_syntax.wordOf(part)) + "')\")"
                             : ",\"\")");
        }
    }

    std::string_view textAt(std::size_t token) const
    {
        return m_instead[token].empty() ? m_syntax.tokens[token].text : std::string_view(m_instead[token]);
    }

    void probeInside(const Expression& expression)
    {
        if (expression.kind == Form::MethodCall)
            probePart(expression.object);
        if (expression.kind == Form::Field && !expression.isTarget && expression.key != none &&
            !(expression.isIndexed && node(expression.key).kind == Form::Constant))
            probeKey(expression.key);
        if (expression.kind == Form::Entry && expression.key != none)
            probeValue(expression.key);
        const std::string_view word = m_syntax.wordOf(expression);
        const bool copiesLeft = word == "and" || word == "or" || word == "..";
        if (expression.kind == Form::Binary && !copiesLeft && inRegister(expression.parts[0])) {
            probeValue(expression.parts[1]);
            probeAfter(expression.parts[0], expression.parts[1]);
            return;
        }
        for (const int part : expression.parts) {
            probeValue(part);
            if (!m_dialect.hasOperators && (expression.isCall() || expression.kind == Form::Entry))
                probeOperation(part);
        }
    }

    /// Probes the tables and keys of the targets. Where a probe cannot go round one, as in a function's
    /// name, or would change when Lua reads it, it is returned, to stand beside the statement.
    std::string probeTargets(const Statement& statement)
    {
        std::string beside;
        for (const int target : statement.targets) {
            for (const int part : {node(target).object, node(target).key}) {
                if (part != none && (inRegister(part) || statement.kind == Statement::Kind::Function))
                    beside += ';' + open(Probe::Operand, part) + ',' + text(node(part).span) + ')';
                else if (part != none && part == node(target).key)
                    probeKey(part);
                else
                    probePart(part);
            }
        }
        return beside;
    }

    std::string captures(const Statement& statement) const
    {
        std::string calls;
        if (statement.kind != Statement::Kind::Local && statement.kind != Statement::Kind::LocalFunction)
            return calls;
        for (const int target : statement.targets) {
            const Local& local = m_syntax.locals[node(target).local];
            if (!local.isVariable)
                continue;
            ((calls += ';' + name(Probe::Capture) + "('") += local.name) += "',function() return ";
            (calls += local.name) += " end);";
        }
        return calls;
    }

    void probeStatement(int index)
    {
        const Statement& statement = m_syntax.statements[index];
        const std::string begin = open(Probe::Begin, index) + ')';
        const std::string end = open(Probe::End, index);
        const Span values = statement.values.empty() ? Span{}
                                                     : Span{node(statement.values.front()).outer.first,
                                                            node(statement.values.back()).outer.last};
        for (const int value : statement.values)
            probeValue(value);
        std::string leading = ';' + begin + ';';
        switch (statement.kind) {
        case Statement::Kind::Condition:
        case Statement::Kind::LoopCondition:
            wrap(values, name(Probe::End) + '(' + begin + ",(", "))");
            return;
        case Statement::Kind::For: {
            wrap(node(statement.values.back()).outer, name(Probe::Drop) + '(', ")");
            std::string pass = open(Probe::Pass, index);
            for (const int target : statement.targets)
                pass += ',' + text(node(target).span);
            m_after[statement.span.last] += ' ' + pass + ");";
            m_trailing[statement.end] += ';' + open(Probe::Done, index) + ");";
            break;
        }
        case Statement::Kind::Return:
        case Statement::Kind::Break:
        case Statement::Kind::Goto:
            if (values.valid())
                wrap(values, end + ',', ")");
            else
                leading += end + ");";
            break;
        default:
            if (values.valid())
                wrap(values, name(Probe::Result) + '(', ")");
            // One target's table and key are read when it is stored; several are fixed beforehand.
            (statement.targets.size() > 1 ? leading : m_trailing[statement.end]) +=
                probeTargets(statement) + ';';
            m_trailing[statement.end] += ';' + captures(statement) + end + ");";
        }
        m_before[statement.span.first].insert(0, leading);
    }

    /// Has each pass of a loop take its tokens from an allowance, which is a local of its function. A probed
    /// body needs none, since each of its passes calls a probe, and nor does a `for … in`, with its iterator.
    void countPasses(const Statement& loop)
    {
        const std::vector<Token>& tokens = m_syntax.tokens;
        const bool isNumericFor = loop.kind == Statement::Kind::For && tokens[loop.span.first + 2].is("=");
        if (!isNumericFor && loop.kind != Statement::Kind::LoopCondition)
            return;
        const bool isRepeat = tokens[loop.span.first].is("until");
        const int opening = isRepeat ? otherEndOfBlock(loop.span.first, -1) : loop.span.last;
        const int length = isRepeat
                               ? loop.span.last - opening
                               : otherEndOfBlock(opening, 1) - (isNumericFor ? opening : loop.span.first);
        const std::string left = allowance();
        m_plainAfter[opening] += ' ' + left + '=' + left + '-' + std::to_string(length) + " if " + left +
                                 "<0 then " + left + '=' + std::to_string(tokensPerReport) + ' ' +
                                 name(Probe::Looped) + "() end;";
        m_looping.insert(loop.function);
    }

    /// From the token that opens a block, a step of 1 finds the one that closes it, and -1 the other way
    /// round.
    int otherEndOfBlock(int at, int step) const
    {
        for (int depth = step; depth != 0;) {
            at += step;
            const Token& token = m_syntax.tokens[at];
            depth += token.isAnyOf({"function", "if", "do", "repeat"}) ? 1
                     : token.isAnyOf({"end", "until"})                 ? -1
                                                                       : 0;
        }
        return at;
    }

    std::string allowance() const { return name(Probe::Count); }

    std::string enter(int function) const
    {
        std::string call = ' ' + open(Probe::Enter, function);
        for (const int parameter : m_syntax.functions[function].parameters)
            (call += ',') += m_syntax.locals[parameter].name;
        return call + ");";
    }

    /// The probed form of tokens `first` up to `end`. Closures that it makes never outlive the
    /// explanation, so they need no plain body.
    std::string branch(const std::string& entry, int first, int end) const
    {
        std::string body = " if " + m_prefix + " then do" + entry;
        for (int at = first; at < end; ++at) {
            const Token& token = m_syntax.tokens[at];
            body += m_before[at];
            if (token.kind == Token::Kind::String && token.text.find('\n') != std::string_view::npos)
                body += onOneLine(token.text);
            else
                body += textAt(static_cast<std::size_t>(at));
            ((body += m_after[at]) += m_trailing[at]) += ' ';
        }
        return body + "end return end;";
    }

    bool writePlain(std::string& text) const
    {
        std::size_t copied = 0;
        std::size_t next = 1;
        for (std::size_t at = 0; at < m_syntax.tokens.size(); ++at) {
            const Token& token = m_syntax.tokens[at];
            (text += m_source.substr(copied, token.offset - copied)) += m_plainBefore[at];
            (text += textAt(at)) += m_plainAfter[at];
            copied = token.end();
            if (next < m_syntax.functions.size() &&
                m_syntax.functions[next].parametersEnd == static_cast<int>(at)) {
                if (isProbed(static_cast<int>(next)))
                    text += branch(enter(static_cast<int>(next)), static_cast<int>(at) + 1,
                                   m_syntax.functions[next].end);
                if (m_looping.contains(static_cast<int>(next)))
                    text += "local " + allowance() + '=' + std::to_string(m_longestCall) + ';';
                ++next;
            }
            if (text.size() > largestChunk)
                return false;
        }
        return true;
    }

    std::string_view m_source;
    const Syntax& m_syntax;
    std::int64_t m_firstNumber;
    const Unprobed& m_unprobed;
    Dialect m_dialect;
    /// The switch's name, and the start of each probe's. The script does not contain it.
    std::string m_prefix = "_p";
    // By token: the probed body's text before it, after it, and after the statement that it ends.
    std::vector<std::string> m_before;
    std::vector<std::string> m_after;
    std::vector<std::string> m_trailing;
    // The same for the plain body, and what both have in the token's place.
    std::vector<std::string> m_plainBefore;
    std::vector<std::string> m_plainAfter;
    std::vector<std::string> m_instead;
    int m_longestCall;
    /// The functions whose loops are counted.
    std::set<int> m_looping;
};

} // namespace

int longestCall(const Syntax& syntax)
{
    constexpr int longestUncounted = 1000;
    int longest = 1;
    for (const Function& function : syntax.functions)
        longest = std::max(longest, function.end - function.parametersEnd);
    const bool jumps = std::ranges::any_of(syntax.statements, [](const Statement& statement) {
        return statement.function != 0 && statement.kind == Statement::Kind::Goto;
    });
    return jumps || longest > longestUncounted ? 0 : longest;
}

std::optional<std::string> withProbes(std::string_view source, const Syntax& syntax, std::int64_t firstNumber,
                                      const std::vector<std::string>& outerLocals, const Unprobed& unprobed,
                                      Dialect dialect)
{
    return ProbeWriter(source, syntax, firstNumber, unprobed, dialect).chunk(outerLocals);
}

Unprobed findUnprobed(const Syntax& syntax, const std::function<bool(const Unprobed&)>& compiles)
{
    const int count = static_cast<int>(syntax.functions.size());
    Unprobed unprobed;
    for (int function = 0; function < count; ++function)
        unprobed.insert(function);
    // Each try compiles the whole script, so a long one gets fewer.
    constexpr std::size_t mostTokensTried = 2'000'000;
    std::size_t tries = std::clamp<std::size_t>(mostTokensTried / syntax.tokens.size(), 8, 200);
    std::vector<std::pair<int, int>> ranges{{0, 1}, {1, count}};
    for (; !ranges.empty() && tries > 0; --tries) {
        const auto [first, end] = ranges.back();
        ranges.pop_back();
        Unprobed fewer = unprobed;
        fewer.erase(fewer.lower_bound(first), fewer.lower_bound(end));
        if (compiles(fewer))
            unprobed = std::move(fewer);
        else if (end - first > 1)
            ranges.insert(ranges.end(), {{first, (first + end) / 2}, {(first + end) / 2, end}});
    }
    return unprobed;
}

} // namespace framewise
