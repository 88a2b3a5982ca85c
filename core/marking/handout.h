#pragma once

#include "core/analysis/validation.h"
#include "core/lesson/studentcopy.h"
#include "core/marking/marking.h"

namespace framewise {

/// A student copy, which is checked together with its master in slices that a deadline can end.
class HandOut
{
public:
    /// Throws a Failure if no copy can be made.
    HandOut(LessonPointer master, Help help);

    /// Returns false if the deadline came first.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    const Lesson& master() const { return *m_master; }
    const QString& text() const { return m_text; }
    /// The copy, as a student's program reads it.
    const Lesson& copy() const { return *m_copy; }

    // These hold once `proceed` has returned true.
    const std::vector<Problem>& problems() const { return m_problems; }
    /// False if a question could not be asked or marked. A mistake in the script alone may be the very task.
    bool isFit() const { return m_scheme.has_value(); }
    const std::optional<MarkScheme>& scheme() const { return m_scheme; }

private:
    LessonPointer m_master;
    QString m_text;
    LessonPointer m_copy;
    Validation m_masterCheck;
    Validation m_copyCheck;
    std::vector<Problem> m_problems;
    std::optional<MarkScheme> m_scheme;
};

} // namespace framewise
