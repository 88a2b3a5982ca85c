#include "core/analysis/csv.h"

#include "core/script/text.h"

#include <set>

namespace framewise {

QString spreadsheetCell(const Value& value, QChar separator)
{
    if (const auto* number = std::get_if<double>(&value))
        return QString::fromStdString(exactNumber(*number));
    if (const auto* whole = std::get_if<Integer>(&value))
        return QString::number(*whole);
    const auto* string = std::get_if<std::string>(&value);
    const auto* foreign = std::get_if<Foreign>(&value);
    if (!string && (!foreign || toNumber(value)))
        return isNil(value) || !isScalar(value) ? QString() : QString::fromStdString(luaLiteral(value));
    QString text = QString::fromStdString(string ? *string : foreign->text);
    const QString trimmed = text.trimmed();
    if (text.startsWith(u'\t') || text.startsWith(u'\r') ||
        (!trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front())))
        text.prepend(u'\'');
    // Spreadsheets in many languages split at semicolons and tabs as well.
    if (std::ranges::any_of(
            text, [separator](QChar c) { return c == separator || QStringView(u"\";\t\r\n").contains(c); }))
        return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return text;
}

QChar cellSeparator(const QLocale& locale)
{
    return locale.decimalPoint() == u"," ? u';' : u',';
}

QList<Formula> scalarVariables(Run& run, int lastFrame)
{
    std::set<std::string> names;
    for (int frame = 0; frame <= std::min(lastFrame, run.lastFrame()); ++frame) {
        for (std::string& name : run.machineAt(frame).variables().scalarNames())
            names.insert(std::move(name));
    }
    QList<Formula> formulas;
    for (const std::string& name : names) {
        if (isIdentifier(name))
            formulas << Formula(QString::fromStdString(name));
    }
    return formulas;
}

QString csvOf(Run& run, const QList<Formula>& columns, int first, int last, bool withTime, QChar separator,
              QChar decimalPoint, const std::vector<DataColumn>& beside)
{
    const QStringList own = withTime ? QStringList{"frame", "time"} : QStringList{"frame"};
    QString text = own.join(separator);
    // Only the variables can tell a dict's key from an attribute.
    const State state = run.lastFrame() < 0 ? State() : run.stateAt(0);
    for (const Formula& column : columns) {
        const Language& language = run.program()->language();
        const QString label = column.language() == language
                                  ? column.label()
                                  : column.resolved({}, {}, language, state.lookup()).label();
        const QString name = label + (own.contains(label) ? " (variable)" : "");
        text += separator + spreadsheetCell(name.toStdString(), separator);
    }
    const int frames = std::min(last, run.lastFrame()) - first + 1;
    int rows = frames;
    for (const DataColumn& column : beside) {
        text += separator + spreadsheetCell(column.name.toStdString(), separator);
        rows = std::max(rows, static_cast<int>(column.values.size()));
    }
    text += u'\n';
    const auto add = [&](const Value& value) {
        QString cell = std::holds_alternative<bool>(value) ? run.program()->language().display(value)
                                                           : spreadsheetCell(value, separator);
        text += separator + (toNumber(value) ? cell.replace(u'.', decimalPoint) : cell);
    };
    for (int row = 0; row < rows; ++row) {
        const int frame = first + row;
        text += row < frames ? QString::number(frame) : QString();
        if (withTime)
            add(row < frames ? Value(run.times().at(frame)) : Value());
        for (const Formula& column : columns)
            add(row < frames ? run.valueAt(frame, column) : Value());
        for (const DataColumn& column : beside)
            add(row < std::ssize(column.values) ? Value(column.values[row]) : Value());
        text += u'\n';
    }
    return text;
}

} // namespace framewise
