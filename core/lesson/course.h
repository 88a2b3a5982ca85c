#pragma once

#include "core/lesson/lesson.h"
#include <QMap>

namespace framewise {

struct Chapter {
    QString title;
    QStringList lessons;
};

/// One way through the course, for one subject.
struct Route {
    QString title;
    std::vector<Chapter> chapters;
};

/// The built-in lessons, by subject.
struct Course {
    std::vector<Chapter> chapters;
    /// The lesson that the window opens on.
    QString opening;
    std::vector<Route> routes;
    /// For each lesson's id, the ids of the lessons to take first.
    QMap<QString, QStringList> needs;
    /// For each lesson's id, the ages that it suits, such as "14–16".
    QMap<QString, QString> ages;
    /// The ids of the lessons that no other builds on, and that a route can therefore skip.
    QStringList optional;

    QStringList ids() const;
    /// The lesson after this one on a route, or else in the whole course; empty if there is none.
    QString after(const QString& id, int route) const;
};

Course loadCourse();

/// Loads a built-in lesson by its id, or else a file by its path. Of two scripts it takes that of its saved
/// work, or else the preferred one. Throws a Failure.
LessonPointer loadLesson(const QString& idOrPath, const Language& preferred = Language::lua());

} // namespace framewise
