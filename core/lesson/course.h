#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

struct Chapter {
    QString title;
    QStringList lessons;
};

/// The built-in lessons, in the order in which they are taught.
struct Course {
    std::vector<Chapter> chapters;
    /// The lesson that the window opens on.
    QString opening;

    QStringList ids() const;
};

Course loadCourse();

/// Loads a built-in lesson by its id, or else a file by its path. Throws a Failure.
LessonPointer loadLesson(const QString& idOrPath);

} // namespace framewise
