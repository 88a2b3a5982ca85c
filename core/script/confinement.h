#pragma once

#include "core/script/language.h"

#include <QSet>
#include <QStringList>

namespace framewise {

/// The parts of some given code that a student may change.
struct Allowance {
    /// Variables that may be given other start values.
    QStringList names;
    /// Lines of the given code, counted from 1, that may be rewritten or added to.
    QSet<int> lines;
    /// What the program's other files set up, which this one must leave alone.
    QStringList otherNames;
};

struct Confined {
    QString code;
    /// The lines of the student's code whose changes are not in `code`, in order.
    QList<int> putBack;
};

/// Returns the student's code with all that the allowance does not cover as it was given. New variables and
/// functions may stand anywhere at the top level, but nothing may reassign what was given. Code that does not
/// compile comes back as it is.
Confined confine(const QString& given, const QString& changed, const Allowance& allowance,
                 const Language& language);

} // namespace framewise
