#include "core/explanation/report.h"

#include "core/explanation/placement.h"
#include "core/explanation/workingwriter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace framewise {
namespace {

QJsonValue jsonOf(const Value& value)
{
    if (isNonFinite(value))
        return QString::fromStdString(exactNumber(toPlotted(value)));
    if (isScalar(value))
        return QJsonValue::fromVariant(variantOf(value));
    const auto* function = std::get_if<FunctionRef>(&value);
    return QLatin1String(!function ? "table" : function->objectType ? "userdata" : "function");
}

QString placementText(const Placement& placement)
{
    QStringList moves = placement.hasEarlier ? QStringList{QStringLiteral("…")} : QStringList();
    for (const Placement::Move& move : placement.moves)
        moves << move.call + " [" + lineText(move.place) + u']';
    return phrase(QObject::tr("drawn at %1 after %2"), placement.position, moves.join(QStringLiteral(", ")));
}

QJsonArray valuesJson(const Execution& execution, Calculator& calculator)
{
    QJsonArray values;
    for (const Worked& value : workedValues(execution)) {
        QJsonObject object{{"result", jsonOf(value.result)}};
        if (const auto working = exactWorking(execution, value, calculator))
            object[u"working"] = QString::fromStdString(*working);
        values << object;
    }
    return values;
}

} // namespace

QString changeText(const Change& change, const std::function<QString(const Value&)>& text,
                   const Language& language)
{
    const QString name = QString::fromStdString(change.name);
    switch (change.kind) {
    case Change::Kind::Inserted: return QObject::tr("%1 is inserted, and the rest move down").arg(name);
    case Change::Kind::Removed: return QObject::tr("%1 is removed, and the rest move up").arg(name);
    case Change::Kind::Reordered: return QObject::tr("%1 is put in another order").arg(name);
    default: break;
    }
    // In Python, what is not there is not None.
    if (language != Language::lua() && (isNil(change.before) || isNil(change.after)))
        return isNil(change.before) ? name + " = " + text(change.after)
                                    : QObject::tr("%1 is deleted").arg(name);
    return name + ": " + text(change.before) + " → " + text(change.after);
}

QString droppedText(const Execution& execution)
{
    QStringList parts;
    for (const double part : execution.dropped)
        parts << displayText(part);
    return QObject::tr("a Rect keeps whole numbers, so it drops %1").arg(parts.join(QStringLiteral(", ")));
}

QString explanationText(const Explanation& explanation, Calculator& calculator)
{
    const auto exactText = [&explanation](const Value& value) {
        return isScalar(value) ? asText(explanation.language->literal(value)) : displayText(value);
    };
    const auto allChanges = explanation.allChanges(Shifts::Summed);
    QString text;
    for (int i = 0; i < explanation.size(); ++i) {
        const Execution& execution = explanation.executions[i];
        const QString file =
            execution.program->file().isEmpty() ? QString() : execution.program->file() + u':';
        const QString place =
            execution.isInput ? QObject::tr("input") : file + QString::number(execution.line());
        text += place.rightJustified(5) + "  " + execution.sourceOnOneLine() + u'\n';
        const QString indent(9, u' ');
        for (const QList<Piece>& index : indexWorkings(execution))
            text += indent + u'[' + plainText(index) + "]\n";
        const auto result = execution.result();
        const QString outcome = !result             ? resultText(execution)
                                : isScalar(*result) ? exactText(*result)
                                                    : execution.textOf(*result, allDigits);
        QString working = QString::fromStdString(exactWorking(execution, calculator).value_or(""));
        if (working.isEmpty() || working == outcome)
            working = plainText(looseWorking(execution, allDigits));
        if (!working.isEmpty() && working != outcome)
            text += indent + "= " + working + u'\n';
        if (!outcome.isEmpty())
            text += indent + (result ? "= " : "") + outcome + u'\n';
        if (const std::optional<Placement> placement = placementOf(explanation, i + 1))
            text += indent + placementText(*placement) + u'\n';
        if (!execution.dropped.empty())
            text += indent + droppedText(execution) + u'\n';
        for (const Change& change : allChanges[i])
            text += indent + changeText(change, exactText, *explanation.language) + u'\n';
    }
    return text;
}

QByteArray explanationJson(const Explanation& explanation, Calculator& calculator)
{
    auto allChanges = explanation.allChanges();
    QByteArrayList lines;
    for (int i = 0; i < explanation.size(); ++i) {
        const Execution& execution = explanation.executions[i];
        if (execution.failed)
            break;
        // A QJsonObject is a sorted list, to which only adding at the end is quick.
        std::ranges::sort(allChanges[i], {}, &Change::name);
        QJsonObject changes;
        for (const Change& change : allChanges[i])
            changes[QString::fromStdString(change.name)] =
                QJsonArray{jsonOf(change.before), jsonOf(change.after)};
        QJsonObject object{{"line", execution.line()}, {"source", execution.source()}, {"changes", changes}};
        if (const auto working = exactWorking(execution, calculator))
            object[u"working"] = QString::fromStdString(*working);
        if (const auto result = execution.result())
            object[u"result"] = jsonOf(*result);
        if (const QJsonArray values = valuesJson(execution, calculator); !values.isEmpty())
            object[u"values"] = values;
        if (!execution.program->file().isEmpty())
            object[u"file"] = execution.program->file();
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
            .arg(explanation.unprobedLines.front().line);
    if (explanation.coverage == Explanation::Coverage::None)
        return QObject::tr("This frame cannot be followed statement by statement. Its result is exact.");
    if (explanation.coverage == Explanation::Coverage::Beginning)
        return QObject::tr(
            "This frame has more than 100,000 statements or values, so only its first statements are shown.");
    return {};
}

} // namespace framewise
