#include "core/explanation/report.h"

#include "core/explanation/working.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace framewise {
namespace {

QJsonValue jsonOf(const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return std::isfinite(*number) ? QJsonValue(*number) : QString::fromStdString(exactNumber(*number));
    if (const auto* whole = std::get_if<Integer>(&value))
        return static_cast<qint64>(*whole);
    if (const auto* text = std::get_if<std::string>(&value))
        return QString::fromStdString(*text);
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag;
    if (isNil(value))
        return QJsonValue::Null;
    return std::holds_alternative<TableRef>(value) ? QStringLiteral("table") : QStringLiteral("function");
}

QString exactText(const Value& value)
{
    return isScalar(value) ? QString::fromStdString(luaLiteral(value)) : displayText(value);
}

} // namespace

QString explanationText(const Explanation& explanation, Calculator& calculator)
{
    const auto allChanges = explanation.allChanges();
    QString text;
    for (int i = 0; i < explanation.size(); ++i) {
        const Execution& execution = explanation.executions[i];
        const QString place = execution.isInput ? QObject::tr("input") : QString::number(execution.line());
        text += place.rightJustified(5) + "  " + execution.source().simplified() + u'\n';
        const QString indent(9, u' ');
        const auto result = execution.result();
        if (const auto working = exactWorking(execution, calculator);
            working && result && *working != luaLiteral(*result))
            text += indent + "= " + QString::fromStdString(*working) + u'\n';
        if (result)
            text += indent + "= " + exactText(*result) + u'\n';
        else if (const QString outcome = resultText(execution); !outcome.isEmpty())
            text += indent + outcome + u'\n';
        for (const Change& change : allChanges[i])
            text += indent + QString::fromStdString(change.name) + ": " + exactText(change.before) + " → " +
                    exactText(change.after) + u'\n';
    }
    return text;
}

QByteArray explanationJson(const Explanation& explanation, Calculator& calculator)
{
    const auto allChanges = explanation.allChanges();
    QByteArrayList lines;
    for (int i = 0; i < explanation.size(); ++i) {
        const Execution& execution = explanation.executions[i];
        if (execution.failed)
            break;
        QJsonObject changes;
        for (const Change& change : allChanges[i])
            changes[QString::fromStdString(change.name)] =
                QJsonArray{jsonOf(change.before), jsonOf(change.after)};
        QJsonObject object{{"line", execution.line()}, {"source", execution.source()}, {"changes", changes}};
        if (const auto working = exactWorking(execution, calculator))
            object[u"working"] = QString::fromStdString(*working);
        if (const auto result = execution.result())
            object[u"result"] = jsonOf(*result);
        lines << "\n  " + QJsonDocument(object).toJson(QJsonDocument::Compact);
    }
    return '[' + lines.join(',') + "\n]\n";
}

QString describeCoverage(const Explanation& explanation)
{
    if (!explanation.start.complete)
        return QObject::tr(
            "The script has more than 100,000 variables and fields, which is too many to step through.");
    if (explanation.coverage == Explanation::Coverage::None && !explanation.unprobedLines.empty())
        return QObject::tr("The code that starts on line %1 is too large or too deeply nested to step "
                           "through. This frame's result is exact.")
            .arg(explanation.unprobedLines.front());
    if (explanation.coverage == Explanation::Coverage::None)
        return QObject::tr("This frame cannot be followed statement by statement. Its result is exact.");
    if (explanation.coverage == Explanation::Coverage::Beginning)
        return QObject::tr(
            "This frame has more than 100,000 statements or values, so only its first statements are shown.");
    return {};
}

} // namespace framewise
