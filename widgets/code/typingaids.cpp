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

/// The reference's functions, with their summaries in English.
const std::vector<Topic::Function>& documentedIn(const Language& language)
{
    const auto load = [](const Language& wanted) {
        std::vector<Topic::Function> functions;
        for (const Topic& topic : loadReference([](const QString& text) { return text; }, wanted))
            functions.insert(functions.end(), topic.functions.begin(), topic.functions.end());
        return functions;
    };
    static const auto lua = load(Language::lua());
    static const auto python = load(Language::python());
    return language == Language::lua() ? lua : python;
}

QStringList callsIn(const Language& language)
{
    QStringList calls;
    std::ranges::transform(documentedIn(language), std::back_inserter(calls), &Topic::Function::call);
    return calls;
}

/// The reference writes a method of Python's after the name of its type.
bool isPythonMethod(const QString& call)
{
    return call.startsWith(u"list.") || call.startsWith(u"dict.") || call.startsWith(u"str.");
}

QStringList standardNames(const Language& language)
{
    if (language == Language::lua())
        return libraryNames() + Host::names() + love::allNames() +
               QStringList{"function", "elseif", "return", "local", "while"};
    QStringList names = QStringLiteral("False None True break class continue elif else except from global "
                                       "import lambda pass return while "
                                       "matplotlib numpy pyplot math.pi np.pi")
                            .split(u' ');
    for (const QString& call : callsIn(language)) {
        const QString name = call.section(u'(', 0, 0);
        names << (isPythonMethod(call) ? QStringList{lastNameOf(call)}
                                       : QStringList{name, name.section(u'.', 0, 0)});
    }
    return names;
}

/// The place among the calls of the one that is open; -1 if it is not there.
qsizetype placeOfCall(const QStringList& calls, const OpenCall& open)
{
    auto found = std::ranges::find_if(
        calls, [&open](const QString& call) { return call.startsWith(open.function + u'('); });
    // A method is called on an object with any name, so its class is known only by the object's.
    for (const bool byClass : {true, false}) {
        if (found != calls.end())
            break;
        found = std::ranges::find_if(calls, [&](const QString& call) {
            const bool isMethod = open.function.contains(u':')
                                      ? call.contains(u':')
                                      : open.function.contains(u'.') && isPythonMethod(call);
            return isMethod && lastNameOf(call) == lastNameOf(open.function) &&
                   (!byClass || open.function.contains(call.section(u':', 0, 0), Qt::CaseInsensitive));
        });
    }
    return found == calls.end() ? -1 : found - calls.begin();
}

} // namespace

Completions completionsAt(const Recipe& recipe, const QString& before, const QString& after, bool asked)
{
    constexpr qsizetype shortestPrefix = 3;
    static const QRegularExpression lastWord(QStringLiteral(R"((?:[A-Za-z_]\w*\.)*\w*$)"));
    QString prefix = lastWord.match(before.right(80)).captured();
    if (!asked && prefix.size() < shortestPrefix)
        return {};
    const Language& language = *recipe.language;
    QStringList names = standardNames(language);
    if (!prefix.contains(u'.') || !names.contains(prefix.section(u'.', 0, 0))) {
        prefix = prefix.section(u'.', -1);
        names += namesIn((before + after).toStdString(), language, before.toStdString().size());
        for (const QString& code : recipe.modules.values() + QStringList{recipe.script})
            names +=
                recipe.modules.isEmpty()
                    ? QStringList()
                    : namesIn(code.toStdString(), language).filter(QRegularExpression(u'^' + prefix + u'.'));
    }
    names.removeDuplicates();
    // After a whole word, Enter must start a new line rather than take a longer name.
    const bool isWhole = names.contains(prefix) || !isIdentifier(prefix.section(u'.', 0, 0).toStdString());
    // One part at a time: "love.gr" offers the module, not all its functions.
    names.removeIf([&](const QString& name) {
        return !name.startsWith(prefix) || (isWhole && !asked) ||
               ((language != Language::lua() || name.startsWith(Framework::love().library + u'.')) &&
                name.count(u'.') > prefix.count(u'.'));
    });
    return {prefix, names};
}

CallTip callTipAt(const Recipe& recipe, const QString& before, const QString& after)
{
    const std::optional<OpenCall> open = callAtEnd(before, *recipe.language);
    if (!open)
        return {};
    QStringList calls = functionsDefinedIn(before + after);
    for (const QString& code : recipe.modules.values() + QStringList{recipe.script})
        calls += functionsDefinedIn(code);
    calls += callsIn(*recipe.language);
    const QString found = calls.value(placeOfCall(calls, *open));
    if (found.isEmpty())
        return {};
    CallTip tip{found, found.indexOf(u'(') + 1};
    for (int argument = 0; argument < open->argument && tip.first > 0; ++argument)
        tip.first = tip.text.indexOf(u',', tip.first) + 1;
    static const QRegularExpression endOfArgument(QStringLiteral("[,)]"));
    tip.end = tip.first > 0 ? tip.text.indexOf(endOfArgument, tip.first) : 0;
    return tip;
}

QString helpOnCall(const Language& language, const QString& before)
{
    const std::optional<OpenCall> open = callAtEnd(before, language);
    const qsizetype place =
        open && before.endsWith(open->function + u'(') ? placeOfCall(callsIn(language), *open) : -1;
    if (place < 0)
        return {};
    const Topic::Function& function = documentedIn(language)[place];
    return function.call + " – " + translateLessonText(function.summary);
}

} // namespace framewise
