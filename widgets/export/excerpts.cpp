#include "widgets/export/excerpts.h"

#include "core/analysis/history.h"
#include "core/lesson/anchors.h"

#include <QRegularExpression>

namespace framewise {
namespace {

bool isWithinBlock(const QString& line)
{
    return line.isEmpty() || line.front().isSpace();
}

/// Returns the name of the function that the line starts at the top level, or an empty text.
QString functionStartedBy(const QString& line)
{
    static const QRegularExpression start(
        QStringLiteral(R"(^(?:(?:local\s+)?function|def|class)\s+([\w.:]*\w))"));
    return start.match(line).captured(1);
}

} // namespace

QString excerpt(const QString& script, QSet<int> wanted)
{
    const QStringList lines = script.split(u'\n');
    for (int number = 1, heading = 0; number <= lines.size(); ++number) {
        if (!isWithinBlock(lines[number - 1]))
            heading = functionStartedBy(lines[number - 1]).isEmpty() ? 0 : number;
        else if (wanted.contains(number))
            wanted << heading;
    }
    QStringList shown;
    bool hasGap = false;
    for (int number = 1; number <= lines.size(); ++number) {
        const QString& line = lines[number - 1];
        if (line.trimmed().isEmpty())
            continue;
        if (std::exchange(hasGap, !wanted.contains(number)) && !hasGap && isWithinBlock(line))
            shown << QStringLiteral("       ...");
        if (!hasGap)
            shown << QString::number(number).rightJustified(3) + "  " + line;
    }
    return shown.join(u'\n');
}

bool mentionsName(const QString& code, const QString& name)
{
    return code.contains(QRegularExpression("\\b" + QRegularExpression::escape(name) + "\\b"));
}

QStringList glossary(const Lesson& lesson, const Recipe& recipe, const QString& code,
                     const QString& earlierCode, bool hasVariables)
{
    const std::unique_ptr<Run> run = startRun(recipe);
    History history(*run);
    QStringList entries;
    const QMap<int, QString> notes = placeNotes(lesson, recipe.variant, recipe.script);
    for (const auto [number, note] : notes.asKeyValueRange()) {
        const QString line = recipe.script.section(u'\n', number - 1, number - 1);
        const QString function = functionStartedBy(line);
        const QString anchor = anchorOf(number, recipe.script, *recipe.language);
        const QString names = anchor.endsWith(u'=') ? anchor.chopped(1).trimmed() : QString();
        const auto isUsed = [&code](const QString& name) { return mentionsName(code, name.trimmed()); };
        QString term;
        if (!function.isEmpty() && code.contains(function + u'(') && isUsed(function) &&
            !(earlierCode + code).contains(line))
            term = line.mid(line.indexOf(function, line.indexOf(u' ')))
                       .remove(QRegularExpression(QStringLiteral(":$")));
        else if (hasVariables && !names.isEmpty() && std::ranges::any_of(names.split(u','), isUsed))
            term = code.contains(QString::number(number) + "  " + line) ? names : line;
        if (term.isEmpty())
            continue;
        const qsizetype stop = function.isEmpty() ? note.indexOf(u". ") : -1;
        QString error;
        const QString meaning = history.fill(stop < 0 ? note : note.left(stop + 1), {0}, &error);
        if (error.isEmpty())
            entries << term + QStringLiteral(" — ") + meaning;
    }
    return entries;
}

} // namespace framewise
