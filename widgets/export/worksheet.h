#pragma once

#include "core/lesson/setup.h"

#include <QPageSize>

namespace framewise {

struct PrintOptions {
    enum class Kind : std::uint8_t { Worksheet, AnswerKey, HandIn };
    Kind kind = Kind::Worksheet;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool mathsAxes = false;
    /// For a hand-in, the student's; otherwise what a lesson with no questions of its own asks about.
    Setup work;
    Answers answers;
};

/// Letter where the locale measures in US units, and A4 elsewhere.
QPageSize::PageSizeId usualPaper();

/// A PDF made from the lesson's walkthrough. Throws a Failure if a step does not fit its run.
QByteArray printLesson(const LessonPointer& lesson, const PrintOptions& options);

} // namespace framewise
