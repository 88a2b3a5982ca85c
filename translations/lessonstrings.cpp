// Writes the built-in lessons' text in a form that Qt's lupdate reads, since it cannot read TOML.

#include "core/lesson/course.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/reference.h"
#include "core/lesson/section.h"
#include "core/lesson/tomltree.h"
#include "core/lesson/writer.h"

#include <QCoreApplication>

using namespace framewise;

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QString source;
    const auto collect = [&source](const QString& text) {
        QString escaped = text;
        escaped.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n");
        source += "QT_TRANSLATE_NOOP(\"Lesson\", \"" + escaped + "\");\n";
        return text;
    };
    try {
        const Course course = loadCourse();
        for (const Route& route : course.routes) {
            collect(route.title);
            for (const Chapter& chapter : route.chapters)
                collect(chapter.title);
        }
        for (const Chapter& chapter : course.chapters) {
            collect(chapter.title);
            for (const QString& id : chapter.lessons) {
                for (const Language* language : {&Language::lua(), &Language::python()})
                    readLesson(readTextFile(":/lessons/" + id + ".toml"), collect, *language);
            }
        }
        // This starter is no lesson until it is filled in, but the notes at its end can be read.
        const QString notes = readTextFile(SOURCE_DIR "/resources/starters/model.toml").section("[notes]", 1);
        for (const QVariant& note : treeOf(parseToml(notes)).toMap())
            collect(note.toString());
        loadReference(collect);
        writeFile(QCoreApplication::arguments().value(1), source.toUtf8());
    } catch (const Failure& failure) {
        qCritical("%s", qPrintable(failure.problem().message));
        return 1;
    }
}
