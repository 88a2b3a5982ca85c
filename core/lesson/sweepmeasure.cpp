#include "core/lesson/sweepmeasure.h"

#include "core/run/formula.h"

#include <QObject>
#include <QRegularExpression>

namespace framewise {
namespace {

/// These are in the order of `SweepMeasure::Kind`.
QStringList measurementWords()
{
    return {"", "most", "least", "time_of", "period"};
}

} // namespace

SweepMeasure SweepMeasure::parse(const QString& text)
{
    static const QRegularExpression call(QStringLiteral(R"(^(\w+)\s*\((.*)\)$)"));
    const QRegularExpressionMatch match = call.match(text.trimmed());
    const qsizetype word = measurementWords().indexOf(match.captured(1));
    if (word <= 0)
        return {Kind::AtEnd, text.trimmed()};
    SweepMeasure measurement{static_cast<Kind>(word), match.captured(2).trimmed()};
    const Value literal = Formula(measurement.of).literal().value_or(Value());
    if (const auto* name = std::get_if<std::string>(&literal); name && measurement.kind == Kind::TimeOf)
        measurement.of = QString::fromStdString(*name);
    return measurement;
}

QString SweepMeasure::text() const
{
    return kind == Kind::AtEnd ? of : measurementWords().at(static_cast<int>(kind)) + u'(' + of + u')';
}

QString problemWith(const SweepPlan& plan)
{
    static const QRegularExpression nested(QStringLiteral(R"(\b(most|least|time_of|period)\s*\()"));
    const auto [kind, of] = SweepMeasure::parse(plan.measure);
    if (plan.runs < 1 || plan.runs > SweepPlan::mostRuns)
        return QObject::tr("A table of results can have from 1 to %1 runs.").arg(SweepPlan::mostRuns);
    if (of.isEmpty())
        return QObject::tr("Say what to measure.");
    if (of.contains(nested))
        return QObject::tr("most, least, time_of and period cannot be part of a longer formula.");
    return kind == SweepMeasure::Kind::TimeOf ? QString() : Formula(of).problem();
}

} // namespace framewise
