#include "core/lesson/course.h"

#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/section.h"
#include "core/lesson/twins.h"
#include "core/script/advice.h"

#include <QFile>

namespace framewise {

QStringList Course::ids() const
{
    QStringList all;
    for (const Chapter& chapter : chapters)
        all += chapter.lessons;
    return all;
}

QString Course::after(const QString& id, int route) const
{
    const QStringList onRoute =
        route >= 0 && route < std::ssize(routes) ? Course{routes[route].chapters}.ids() : QStringList();
    const QStringList order = onRoute.contains(id) ? onRoute : ids();
    return order.contains(id) ? order.value(order.indexOf(id) + 1) : QString();
}

Course loadCourse()
{
    Course course;
    const toml::table table = parseToml(readTextFile(QStringLiteral(":/course.toml")));
    const Translate translate = &translateLessonText;
    Section(table, translate).read([&course](Section& file) {
        course.opening = file.text("opening");
        const auto readChapters = [](Section& parent) {
            std::vector<Chapter> chapters;
            parent.tables("chapters", [&chapters](Section& chapter) {
                chapters.push_back({chapter.prose("title"), chapter.texts("lessons")});
            });
            return chapters;
        };
        course.chapters = readChapters(file);
        course.optional = file.texts("optional");
        file.tables("routes", [&](Section& route) {
            course.routes.push_back({route.prose("title"), readChapters(route)});
            for (Chapter& chapter : course.routes.back().chapters) {
                const auto whole = std::ranges::find(course.chapters, chapter.title, &Chapter::title);
                if (chapter.lessons.isEmpty() && whole != course.chapters.end())
                    chapter.lessons = whole->lessons;
            }
        });
        for (const auto levels = file.map<QStringList>("ages", &Section::texts);
             const QString& ages : levels.keys()) {
            for (const QString& id : levels[ages])
                course.ages[id] = ages;
        }
        course.needs = file.map<QStringList>("needs", &Section::texts);
    });
    return course;
}

LessonPointer loadLesson(const QString& idOrPath, const Language& preferred)
{
    const QStringList ids = loadCourse().ids();
    if (ids.contains(idOrPath)) {
        Lesson lesson = readLesson(readTextFile(QStringLiteral(":/lessons/%1.toml").arg(idOrPath)),
                                   &translateLessonText, preferred);
        lesson.origin = idOrPath;
        lesson.isBuiltIn = true;
        return std::make_shared<Lesson>(std::move(lesson));
    }
    if (!QFile::exists(idOrPath))
        throw Failure(0, QObject::tr("There is no such lesson or file.") + suggestion(idOrPath, ids));
    const LessonPointer lesson = loadLessonFile(idOrPath);
    return lesson->saved ? lesson : inLanguage(lesson, preferred);
}

} // namespace framewise
