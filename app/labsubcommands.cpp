#include "app/labsubcommands.h"

#include "app/requestedrun.h"
#include "core/analysis/csv.h"
#include "core/analysis/fitting.h"
#include "core/analysis/guess.h"
#include "core/lab/dataunits.h"
#include "core/lab/gap.h"
#include "core/lab/tablefile.h"
#include "core/lab/trackedtable.h"
#include "core/lesson/work.h"
#include "core/plot/results.h"
#include "core/plot/units.h"

#include <iostream>

namespace framewise {
namespace {

/// Reports what it has assumed. Throws a Failure.
Readings requestedReadings(const QString& path, const Options& options)
{
    QStringList remarks;
    Readings readings = timedReadingsIn(path, options.run, remarks, options.decimalMark);
    for (const QString& remark : std::as_const(remarks))
        report(path, {0, remark});
    return readings;
}

/// Converts each matched column to its variable's unit where both are known, and returns the units that they
/// then have.
QStringList convertUnits(RealData& data, const Lesson& lesson, const QString& variant, const QString& file)
{
    QStringList units;
    for (Match& match : data.matches) {
        const DataColumn& column = data.readings->columns[match.column];
        const QString wanted = unitInLesson(lesson, variant, match.variable.text());
        const std::optional<double> scale = conversionOf(column.unit, wanted);
        match.scale = scale.value_or(1);
        units << (scale || column.unit.isEmpty() ? wanted : column.unit);
        if (match.scale != 1)
            report(file, {0, phrase(QObject::tr("“%1” is converted from %2 to %3."), column.name, column.unit,
                                    wanted)});
        else if (!scale && !column.unit.isEmpty() && !wanted.isEmpty())
            report(file, {0, phrase(QObject::tr("“%1” is in %2, but the program's value is in %3. Their "
                                                "numbers are compared as they are."),
                                    column.name, column.unit, wanted)});
        else if (!scale && knownUnit(column.unit).value_or(KnownUnit()).perStandard != 1)
            report(file, {0, phrase(QObject::tr("“%1” is left in %2."), column.name, column.unit)});
    }
    return units;
}

} // namespace

void printMeasurements(const QString& name, const Options& options)
{
    Readings readings = requestedReadings(name, options);
    readings.key.name = QStringLiteral("time");
    readings.key.unit.clear();
    write(std::cout, csvOf(readings));
}

void printTrack(const QString& name, const Options& options)
{
    QStringList remarks;
    write(std::cout, trackedTable(name, options.from, remarks));
    for (const QString& remark : remarks)
        report(name, {0, remark});
}

bool printFit(const QString& name, const Options& options)
{
    const RequestedRun requested(name, options);
    const Lesson& lesson = *requested.lesson;
    FitRequest request{.recipe = requested.recipe,
                       .ranges = requestedRanges(options, *lesson.language),
                       .subject = lesson.subject(),
                       .corrections = workOf(lesson).additions.corrections};
    try {
        request.data.readings = std::make_shared<Readings>(requestedReadings(options.data, options));
    } catch (const Failure& failure) {
        report(options.data, failure.problem());
        return false;
    }
    request.data.matches = requestedMatches(options, *lesson.language, *request.data.readings);
    requested.run->advanceTo(0);
    for (const Match& match : request.data.matches) {
        if (const Formula variable = lesson.bound(match.variable); variable.path())
            requestedColumns(*requested.run, {variable});
    }
    const Guess guess = guessFor(lesson, request.recipe, *requested.run, request.corrections, {});
    const QStringList units = convertUnits(request.data, pictured(lesson, requested.run->project(), guess),
                                           request.recipe.variant, options.data);
    std::optional<Fitting> fitting;
    try {
        fitting.emplace(lesson, request);
    } catch (const Failure& failure) {
        throw UsageError(failure.problem().message);
    }
    try {
        fitting->proceed();
    } catch (const Failure& failure) {
        throw Failure(failure.problem().line > 0 ? requested.located(failure.problem()) : failure.problem());
    }

    const FitResult& result = fitting->result();
    const auto cell = [](const Value& value) { return spreadsheetCell(value, u','); };
    QString table = QStringLiteral("name,value\n");
    for (std::size_t i = 0; i < result.values.size(); ++i) {
        const QString& typed = options.ranges[i].variable;
        table += cell(typed.toStdString()) + u',' + cell(result.values[i].value) + u'\n';
        const bool hasError = result.values[i].standing == FittedValue::Standing::Determined;
        report(name, {0, typed + " = " + displayText(result.values[i].value, 9) + (hasError ? " " : ", ") +
                             result.values[i].describeError()});
    }
    // Only residuals in one unit can be put together.
    Points pooled;
    for (qsizetype i = 0; i < units.size(); ++i) {
        if (i == 0 || (units[i] == units[0] && !units[i].isEmpty()))
            std::ranges::copy(result.residuals[i].values, std::back_inserter(pooled.values));
        if (units.size() > 1)
            report(name, {0, phrase(QObject::tr("The rms of %1 is %2."), options.matches[i].first,
                                    withUnit(displayText(rmsOf(result.residuals[i])), units[i]))});
    }
    if (!result.cautions().isEmpty())
        report(name, {0, result.cautions()});
    write(std::cout, table + "rms," + cell(rmsOf(pooled)) + u'\n');
    return true;
}

} // namespace framewise
