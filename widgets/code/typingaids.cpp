#include "widgets/code/typingaids.h"

#include "core/run/host/library.h"
#include "core/run/love/names.h"
#include "core/script/text.h"
#include "core/script/typing.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// "play" for "source:play(x)".
QString lastNameOf(const QString& call)
{
    static const QRegularExpression separator(QStringLiteral("[.:]"));
    return call.section(u'(', 0, 0).section(separator, -1);
}

} // namespace

Completions completionsAt(const Recipe& recipe, const QString& before, const QString& after, bool asked)
{
    constexpr qsizetype shortestPrefix = 3;
    static const QRegularExpression lastWord(QStringLiteral(R"((?:[A-Za-z_]\w*\.)*\w*$)"));
    QString prefix = lastWord.match(before.right(80)).captured();
    if (!asked && prefix.size() < shortestPrefix)
        return {};
    QStringList names = libraryNames() + Host::names() + love::allNames() +
                        QStringList{"function", "elseif", "return", "local", "while"};
    if (!prefix.contains(u'.') || !names.contains(prefix.section(u'.', 0, 0))) {
        prefix = prefix.section(u'.', -1);
        names += namesIn((before + after).toStdString(), Language::lua(), before.toStdString().size());
        for (const QString& code : recipe.modules.values() + QStringList{recipe.script})
            names += recipe.modules.isEmpty()
                         ? QStringList()
                         : namesIn(code.toStdString()).filter(QRegularExpression(u'^' + prefix + u'.'));
    }
    names.removeDuplicates();
    // After a whole word, Enter must start a new line rather than take a longer name.
    const bool isWhole = names.contains(prefix) || !isIdentifier(prefix.section(u'.', 0, 0).toStdString());
    // One part at a time: "love.gr" offers the module, not all its functions.
    names.removeIf([&](const QString& name) {
        return !name.startsWith(prefix) || (isWhole && !asked) ||
               (name.startsWith(Framework::love().library + u'.') && name.count(u'.') > prefix.count(u'.'));
    });
    return {prefix, names};
}

CallTip callTipAt(const Recipe& recipe, const QString& before, const QString& after)
{
    const std::optional<OpenCall> open = callAtEnd(before);
    if (!open)
        return {};
    static const QStringList documented = [] {
        QStringList calls;
        for (const Topic& topic : loadReference([](const QString& text) { return text; })) {
            for (const Topic::Function& function : topic.functions)
                calls << function.call;
        }
        return calls;
    }();
    QStringList calls = functionsDefinedIn(before + after);
    for (const QString& code : recipe.modules.values() + QStringList{recipe.script})
        calls += functionsDefinedIn(code);
    calls += documented;
    auto found = std::ranges::find_if(
        calls, [&open](const QString& call) { return call.startsWith(open->function + u'('); });
    // A method is called on an object with any name, so its class is known only by the object's.
    const bool isMethod = open->function.contains(u':');
    for (const bool byClass : {true, false}) {
        if (found == calls.end() && isMethod) {
            found = std::ranges::find_if(calls, [&](const QString& call) {
                return call.contains(u':') && lastNameOf(call) == lastNameOf(open->function) &&
                       (!byClass || open->function.contains(call.section(u':', 0, 0), Qt::CaseInsensitive));
            });
        }
    }
    if (found == calls.end())
        return {};
    CallTip tip{*found, found->indexOf(u'(') + 1};
    for (int argument = 0; argument < open->argument && tip.first > 0; ++argument)
        tip.first = tip.text.indexOf(u',', tip.first) + 1;
    static const QRegularExpression endOfArgument(QStringLiteral("[,)]"));
    tip.end = tip.first > 0 ? tip.text.indexOf(endOfArgument, tip.first) : 0;
    return tip;
}

} // namespace framewise
