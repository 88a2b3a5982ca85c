#include "core/script/advice.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// Empty unless the message is about a name that has no value.
QString missingNameAdvice(const QString& fromLua, const QStringList& known)
{
    static const QRegularExpression nilUse(
        QStringLiteral(R"(^attempt to (.+) a nil value \((global|field|local|upvalue|method) '(\w+)'\))"));
    const QRegularExpressionMatch match = nilUse.match(fromLua);
    if (!match.hasMatch())
        return {};
    const QString name = match.captured(3);
    const bool isGlobal = match.captured(2) == u"global";
    if (isGlobal && known.contains("math." + name))
        return QObject::tr("“%1” is in Lua's math library. Write math.%1 instead.").arg(name);
    QStringList candidates;
    for (const QString& candidate : known) {
        if (isGlobal != candidate.contains(u'.') && !candidate.startsWith(u'_'))
            candidates << candidate.section(u'.', -1);
    }
    const QString cause = match.captured(1) == u"call" ? QObject::tr("There is no function called “%1”.")
                                                       : QObject::tr("“%1” has no value (it is nil).");
    return cause.arg(name) + suggestion(name, candidates);
}

QString kindOfValue(const QString& luaType)
{
    const QHash<QString, QString> kinds{
        {"nil", QObject::tr("nil (no value)")},    {"no value", QObject::tr("nil (no value)")},
        {"boolean", QObject::tr("true or false")}, {"number", QObject::tr("a number")},
        {"string", QObject::tr("a string")},       {"table", QObject::tr("a table")},
        {"function", QObject::tr("a function")}};
    return kinds.value(luaType, luaType);
}

/// Lua's messages that beginners meet. The group `got` fills %1, `other` %2, and `name` %3.
QString reworded(const QString& fromLua)
{
    const QString arithmetic = QObject::tr("Arithmetic needs numbers, but this is %1.");
    const QString comparison =
        QObject::tr("This compares %1 with %2. Only two numbers or two strings can be put in order.");
    const QList<std::pair<const char*, QString>> wordings{
        {R"(attempt to perform (?:arithmetic|bitwise operation) on a (?<got>\w+) value)", arithmetic},
        {R"(attempt to \w+ a (?=.*'string')'\w+' with a '\w+')",
         QObject::tr(
             "Arithmetic needs numbers, but this has a string in it. To join strings, write two dots: ..")},
        {R"(attempt to concatenate a (?<got>\w+) value)",
         QObject::tr("Two dots join strings and numbers, but this is %1.")},
        {R"(attempt to compare (?<got>\w+) with (?<other>\w+))", comparison},
        {R"(attempt to compare two (?=(?<got>\w+))(?<other>\w+) values)", comparison},
        {R"(attempt to index a (?<got>\w+) value)", QObject::tr("Only a table has fields, but this is %1.")},
        {R"(attempt to call a (?<got>\w+) value)",
         QObject::tr("Only a function can be called, but this is %1.")},
        {R"(attempt to get length of a (?<got>\w+) value)",
         QObject::tr("Only a table or a string has a length, but this is %1.")},
        {R"(bad 'for' .* got (?<got>\w+)\)|'for' .* must be a number)",
         QObject::tr("A “for” loop counts with numbers, but one of these is not a number.")},
        {R"(bad argument .*\(position out of bounds\))", QObject::tr("The list has no such position.")},
        {R"('for' step is zero)", QObject::tr("A “for” loop cannot count in steps of 0.")},
        {R"((?:bad argument .*\()?number .*has no integer representation)",
         QObject::tr("This needs a whole number. math.floor gives one.")},
        {R"((?:table )?index is (?:nil|NaN))", QObject::tr("A table's key cannot be nil or NaN.")},
        {R"(bad argument .*\(interval is empty\))",
         QObject::tr("There is no number between these limits. The smaller one comes first.")},
        {R"(bad argument #\d+ to '(?<name>[^']+)' \((?<other>\w+) expected, got (?<got>[\w ]+)\))",
         QObject::tr("“%3” needs %2, but was given %1.")},
    };
    static const QRegularExpression culprit(
        QStringLiteral(R"(\((?:global|field|local|upvalue|method) '(\w+)'\))"));
    for (const auto& [pattern, wording] : wordings) {
        const QRegularExpressionMatch match =
            QRegularExpression(QStringLiteral("^(?:%1)").arg(QLatin1String(pattern))).match(fromLua);
        if (!match.hasMatch())
            continue;
        QString text = wording;
        text.replace(QStringLiteral("%1"), kindOfValue(match.captured(u"got")))
            .replace(QStringLiteral("%2"), kindOfValue(match.captured(u"other")))
            .replace(QStringLiteral("%3"), match.captured(u"name"));
        const QString name = culprit.match(fromLua).captured(1);
        return name.isEmpty() ? text : text + u' ' + QObject::tr("Look at “%1”.").arg(name);
    }
    return fromLua;
}

} // namespace

QString endlessRecursion()
{
    return QObject::tr("A function keeps calling itself and never returns (stack overflow).");
}

Problem adviseOnRuntime(Problem fromLua, const QStringList& known)
{
    static const QRegularExpression byZero(
        QStringLiteral("^attempt to (perform 'n(//|%+)0'|divide by zero)"));
    QString& message = fromLua.message;
    if (const QString advice = missingNameAdvice(message, known); !advice.isEmpty()) {
        message = advice;
    } else if (message.contains(u"stack overflow")) {
        message = endlessRecursion();
    } else if (message.contains(byZero)) {
        message = QObject::tr("This divides a whole number by zero.");
        fromLua.kind = Problem::Kind::DivisionByZero;
    } else {
        message = reworded(message);
    }
    return fromLua;
}

} // namespace framewise
