#include "core/analysis/answers.h"

#include "core/analysis/sketchmarks.h"
#include "core/script/phrase.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// Puts symbols in place of units that are written out, in any of the program's languages.
QString withSymbols(QString unit)
{
    static const auto words = [] {
        QList<std::pair<QRegularExpression, QString>> list;
        for (const auto& [word, symbol] : {std::pair("kil[oó]\\B", "k"),
                                           {"[cz]ent[ií]\\B", "c"},
                                           {"mill?[ií]\\B", "m"},
                                           {"m[eè]t(re|er|ro)s?", "m"},
                                           {"se[ckg](ond|und)[eo]?[sn]?|secs?\\b", "s"},
                                           {"gramm?[eo]?s?", "g"},
                                           {"newtons?", "N"},
                                           {"joules?|julios?", "J"},
                                           {"watts?|vatios?", "W"},
                                           {"hertz", "Hz"},
                                           {"per ?cent|prozent|pour ?cent|por ?ciento", "%"},
                                           {"(hour|heure|hora|stunde)[sn]?", "h"},
                                           {"pixels?", "px"},
                                           {"\\b(degrees?|degrés?|grados?|grad)\\b", "°"},
                                           {" (per|pro|par|por) ", "/"},
                                           {" squared", "2"}})
            list.emplace_back(QRegularExpression(word, QRegularExpression::CaseInsensitiveOption), symbol);
        return list;
    }();
    for (const auto& [word, symbol] : words)
        unit.replace(word, symbol);
    return unit;
}

/// The unit with ² as 2, without spaces or carets, and with s⁻¹ as /s.
QString plainUnit(const QString& unit)
{
    static const QRegularExpression perSecond(QStringLiteral(R"([·*.]?s[-−](?:1|(\d))$)"));
    return withSymbols(unit)
        .normalized(QString::NormalizationForm_KC)
        .remove(u'^')
        .remove(u' ')
        .replace(perSecond, QStringLiteral("/s\\1"));
}

/// How many of the unit `to` make one `from`. It gives nothing unless they differ only in a prefix, or in
/// hours for seconds, or `from` is per cent of a pure number.
std::optional<double> conversion(const QString& from, const QString& to)
{
    static const QRegularExpression prefixed(QStringLiteral("^([kcm]?)(m|s|g|N|J|W|Hz)(/.*)?$"));
    static const QMap<QString, double> sizes{{"k", 1e3}, {"c", 1e-2}, {"m", 1e-3}};
    if (to.isEmpty() && plainUnit(from) == u"%")
        return 0.01;
    const auto read = [](const QString& unit) {
        const QRegularExpressionMatch match = prefixed.match(plainUnit(unit));
        const bool isHourly = match.captured(3) == u"/h";
        return match.hasMatch()
                   ? std::pair(match.captured(2) + (isHourly ? QStringLiteral("/s") : match.captured(3)),
                               sizes.value(match.captured(1), 1) / (isHourly ? 3600 : 1))
                   : std::pair(plainUnit(unit), 1.0);
    };
    return read(from).first == read(to).first ? std::optional(read(from).second / read(to).second)
                                              : std::nullopt;
}

struct TypedAnswer {
    double number = 0;
    /// The unit, or any other words after the number.
    QString ending;
};

std::optional<TypedAnswer> readAnswer(const QString& text)
{
    // A unit has digits only as powers, so that "16 or 17" is no answer.
    static const QRegularExpression form(QStringLiteral(
        R"(^(?:.*[=≈:]|[~\p{L}][\p{L}\d_ ]* )?\s*([-+]?\s*(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?(?:\s*/\s*\d+[.,]?\d*)?))"
        R"((?:\s*[x×*·]\s*10\s*\^\s*([-+]?\d+))?\s*((?:[\p{L}%°](?:[\p{L}%°/·*.() ]|(?<=[\p{L})])\^?-?\d(?!\d))*)?)\.?$)"));
    static const QRegularExpression raised(QStringLiteral("(?<![⁻⁰¹²³⁴-⁹])(?=[⁻⁰¹²³⁴-⁹])"));
    static const QRegularExpression earlierNumber(QStringLiteral(R"((^|\s)\d|-\s*$)"));
    static const QRegularExpression fullStop(QStringLiteral(R"(\.$)"));
    QString plain =
        QString(text).replace(raised, QStringLiteral("^")).normalized(QString::NormalizationForm_KC);
    plain = plain.replace(u'−', u'-').replace(u'–', u'-').simplified();
    const QRegularExpressionMatch match = form.match(plain);
    const QString words = plain.left(match.capturedStart(1)).section(u'=', -1);
    const auto number = typedNumber(match.captured(1).remove(u' '));
    const QString given = match.captured(3).remove(fullStop).trimmed();
    if (!number || words.contains(earlierNumber) || words.contains(u"minus") || given.startsWith(u"pi ") ||
        given == u"pi" || given.startsWith(u'π'))
        return std::nullopt;
    const double power = match.captured(2).toDouble();
    return TypedAnswer{power == 0 ? *number : toSignificantDigits(*number * std::pow(10, power), 12), given};
}

} // namespace

std::optional<double> typedNumber(QString text)
{
    if (text.count(u'/') == 1) {
        const double quotient = typedNumber(text.section(u'/', 0, 0)).value_or(noNumber) /
                                typedNumber(text.section(u'/', 1)).value_or(noNumber);
        return std::isfinite(quotient) ? std::optional(quotient) : std::nullopt;
    }
    bool isNumber = false;
    const double value = text.replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> numberInAnswer(const QString& text, const QString& unit)
{
    const std::optional<TypedAnswer> typed = readAnswer(text);
    if (!typed || !std::isfinite(typed->number))
        return std::nullopt;
    const double scale = conversion(typed->ending, unit).value_or(1);
    return scale == 1 ? typed->number : toSignificantDigits(typed->number * scale, 12);
}

bool hasOtherUnit(const QString& text, const QString& unit)
{
    const QString ending = readAnswer(text).value_or(TypedAnswer()).ending;
    return !ending.isEmpty() && !conversion(ending, unit);
}

Credit creditFor(const PosedQuestion& posed, const QList<double>& answer)
{
    if (posed.question.kind == Question::Kind::Sketch)
        return creditForSketch(posed, answer);
    qsizetype matching = 0;
    for (qsizetype i = 0; i < std::min(answer.size(), posed.right.size()); ++i)
        matching += posed.matches(i, answer[i]) ? 1 : 0;
    if (matching == posed.right.size())
        return {1, {}};
    return {0, posed.right.size() > 1
                   ? phrase(QObject::tr("Cells that are right: %1 of %2."), matching, posed.right.size())
                   : QString()};
}

QString answerText(const PosedQuestion& posed, const QList<double>& given, const QStringList& unread)
{
    const Question& question = posed.question;
    if (question.kind == Question::Kind::Choice) {
        for (int index = 0; index < std::ssize(question.choices); ++index) {
            if (given.value(0) == index + 1)
                return QChar(u'A' + index) + QStringLiteral(") ") + question.choices[index].text;
        }
        return QStringLiteral("?");
    }
    const auto cell = [&](qsizetype index) {
        return !std::isnan(given[index])       ? displayText(given[index])
               : unread.value(index).isEmpty() ? QStringLiteral("–")
                                               : unread[index];
    };
    if (question.kind == Question::Kind::Number)
        return (cell(0) + u' ' + question.unit).trimmed();
    QStringList rows;
    const qsizetype count = question.kind == Question::Kind::Table ? question.columns.size() : 0;
    for (qsizetype row = 0; row < count; ++row) {
        QStringList cells;
        for (qsizetype index = row; index < given.size(); index += count)
            cells << cell(index);
        rows << question.columns[row].label() + ": " + cells.join(QStringLiteral(", "));
    }
    return rows.join(QStringLiteral("; "));
}

} // namespace framewise
