#include "core/session/fitsummary.h"

#include "core/plot/results.h"
#include "core/plot/units.h"
#include "core/script/startvalues.h"

namespace framewise {
namespace {

QString gapWithUnit(double gap, const QString& unit)
{
    const bool inMillimetres = unit == u"m" && gap < 1;
    const double shown = inMillimetres ? 1000 * gap : gap;
    // What is left of a perfect fit is only the rounding of sums.
    return withUnit(displayText(gap < 1e-12 ? 0 : toSignificantDigits(shown, shown < 100 ? 2 : 3)),
                    inMillimetres ? QStringLiteral("mm") : unit);
}

} // namespace

QString describeGaps(const Session& session)
{
    QStringList gaps;
    QStringList named;
    for (const DataTrace& trace : session.traces()) {
        const QString variable = trace.match.variable.text();
        if (variable.isEmpty())
            continue;
        const QString unit = unitInLesson(session.lesson(), session.recipe().variant, variable);
        const bool isKnown = !session.ceiling() && trace.residuals.size() > 0 && !std::isnan(trace.gap);
        gaps << (isKnown ? gapWithUnit(trace.gap, trace.unit.isEmpty() ? unit : typeset(trace.unit))
                         : QStringLiteral("–"));
        named << session.written(variable) + u' ' + gaps.last();
    }
    return gaps.isEmpty()     ? QString()
           : gaps.size() == 1 ? QObject::tr("Gap %1").arg(gaps.first())
                              : QObject::tr("Gap: %1").arg(named.join(QStringLiteral(", ")));
}

std::vector<Control> shownControls(const Session& session, const Additions& additions)
{
    std::vector<Control> controls = session.lesson().controls;
    std::erase_if(controls, [&session](const Control& control) {
        return control.hidden || !findStartValue(session.project(), control.variable);
    });
    for (const Control& own : additions.sliders) {
        if (std::ranges::find(controls, own.variable, &Control::variable) == controls.end())
            controls.push_back(own);
    }
    return controls;
}

bool canBeFitted(const Control& control)
{
    return control.kind == Control::Kind::Slider && !control.locked && control.maximum > control.minimum;
}

FitRequest fitRequestOf(const Session& session, const Additions& additions)
{
    FitRequest request{session.recipe(), session.data(), {}, session.subject(), additions.corrections};
    for (const Control& control : shownControls(session, additions)) {
        if (canBeFitted(control) && additions.ticked.contains(control.variable))
            request.ranges.push_back({control.variable, control.minimum, control.maximum});
    }
    return request;
}

} // namespace framewise
