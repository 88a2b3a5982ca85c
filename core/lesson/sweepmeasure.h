#pragma once

#include "core/lesson/sweepplan.h"

namespace framewise {

/// The `measure` of a `SweepPlan`, taken apart.
struct SweepMeasure {
    enum class Kind : std::uint8_t { AtEnd, Most, Least, TimeOf, Period };
    Kind kind = Kind::AtEnd;
    /// A formula, or for `TimeOf` the name of an event.
    QString of;

    static SweepMeasure parse(const QString& text);
    QString text() const;
};

/// Says why the plan cannot be carried out on any script. It is empty if the plan can be.
QString problemWith(const SweepPlan& plan);

} // namespace framewise
