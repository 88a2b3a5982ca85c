#include "core/analysis/allowance.h"

#include "core/lesson/anchors.h"
#include "core/script/confinement.h"
#include "core/script/path.h"
#include "core/script/phrase.h"
#include "core/script/startvalues.h"

namespace framewise {
namespace {

bool isVariableName(const QString& entry)
{
    return parsePath(entry.toStdString()).has_value();
}

/// A passage's lines, in the first of the program's files that has it.
std::pair<QString, QList<int>> findPassage(const QString& passage, const Recipe& given)
{
    for (const QString& file : given.files()) {
        if (const QList<int> lines = AnchoredLines(given.code(file), *given.language).passage(passage);
            !lines.isEmpty())
            return {file, lines};
    }
    return {};
}

Allowance allowanceIn(const QString& file, const Goal& goal, const Recipe& given)
{
    Allowance allowance;
    for (const QString& entry : goal.changeable) {
        if (isVariableName(entry))
            allowance.names << entry;
        else if (const auto [holder, lines] = findPassage(entry, given); holder == file)
            allowance.lines += QSet<int>(lines.begin(), lines.end());
    }
    for (const QString& other : given.files()) {
        if (other != file && compiles(given.code(other).toStdString(), *given.language))
            allowance.otherNames += startNames(Program(given.code(other), *given.language));
    }
    return allowance;
}

} // namespace

QString keepToAllowance(const Goal& goal, const Recipe& given, Recipe& attempt)
{
    constexpr qsizetype mostPlaces = 4;
    if (goal.changeable.isEmpty())
        return {};
    attempt.folder = given.folder;
    attempt.modules.removeIf(
        [&given](const Modules::iterator& module) { return !given.modules.contains(module.key()); });
    QStringList places;
    for (const QString& file : given.files()) {
        if (attempt.code(file) == given.code(file))
            continue;
        const Confined confined =
            confine(given.code(file), attempt.code(file), allowanceIn(file, goal, given), *given.language);
        attempt.setCode(file, confined.code);
        for (const int line : confined.putBack)
            places << (file.isEmpty() ? QString() : file + u':') + QString::number(line);
    }
    const QString list =
        places.mid(0, mostPlaces).join(QStringLiteral(", ")) + (places.size() > mostPlaces ? ", …" : "");
    return places.isEmpty()
               ? QString()
               : phrase(
                     places.size() == 1
                         ? QObject::tr("Only %1 may be changed, so line %2 is judged as it was given.")
                         : QObject::tr("Only %1 may be changed, so lines %2 are judged as they were given."),
                     describeAllowance(goal, given), list);
}

QString describeAllowance(const Goal& goal, const Recipe& given)
{
    QStringList parts;
    for (const QString& entry : goal.changeable) {
        const auto [file, lines] =
            isVariableName(entry) ? std::pair<QString, QList<int>>() : findPassage(entry, given);
        const QString place = lines.size() > 1
                                  ? phrase(QObject::tr("lines %1–%2"), lines.first(), lines.last())
                                  : QObject::tr("line %1").arg(lines.value(0));
        parts << (isVariableName(entry) ? given.language->fromLua(entry)
                  : lines.isEmpty()     ? entry
                                        : (file + u' ' + place).trimmed());
    }
    return parts.join(QStringLiteral(", "));
}

QStringList passagesToShow(const Goal& goal, const Recipe& given)
{
    QStringList passages = goal.changeable;
    if (passages.removeIf(&isVariableName) == 0 || !compiles(given.script.toStdString(), *given.language))
        return passages;
    const Program program(given.script, *given.language);
    for (const QString& name : startNames(program) + goal.changeable) {
        if (const auto start = findStartValue(program, name);
            start && (start->literal || goal.changeable.contains(name)))
            passages << anchorOf(start->line, given.script, *given.language);
    }
    return passages;
}

void requireAllowanceToFit(const Goal& goal, const Recipe& given)
{
    for (const QString& entry : goal.changeable) {
        if (isVariableName(entry))
            overridden(given, {.set = {{entry, QStringLiteral("0")}}, .line = goal.line});
        else if (findPassage(entry, given).second.isEmpty())
            throw Failure(goal.line, QObject::tr("The script has no line “%1”.").arg(entry));
    }
}

} // namespace framewise
