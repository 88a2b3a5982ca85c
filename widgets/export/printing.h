#pragma once

#include "core/lesson/work.h"

#include <QPageSize>

namespace framewise {

struct PrintOptions {
    enum class Kind : std::uint8_t { Worksheet, AnswerKey, HandIn, Plan };
    Kind kind = Kind::Worksheet;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool mathsAxes = false;
    /// For a hand-in, this is the student's work. A worksheet for a lesson with no steps asks about its
    /// recipe on screen.
    Work work;
    /// For a worksheet or its key: the ids of the steps and goals to do without.
    QStringList leftOut;
};

/// The ids of the lesson's questions, and then of its goals.
QStringList printableIds(const Lesson& lesson);

/// Letter where the locale measures in US units, and A4 elsewhere.
QPageSize::PageSizeId usualPaper();

/// A PDF made from the lesson's walkthrough. Throws a Failure if a step does not fit its run.
QByteArray printLesson(const LessonPointer& lesson, const PrintOptions& options);

} // namespace framewise
