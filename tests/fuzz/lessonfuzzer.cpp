// Any text must load or fail with a message, and what loads must save and load again.

#include "core/lesson/anchors.h"
#include "core/lesson/reader.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/writer.h"

using namespace framewise;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    try {
        const Lesson lesson = readLesson(QString::fromUtf8(data, static_cast<qsizetype>(size)), {});
        for (const Variant& variant : lesson.variants)
            placeNotes(lesson, variant.name, recipeOf(lesson, variant.name).script);
        const Work work = workOf(lesson);
        if (workOf(readLesson(textWithWork(lesson, work), {})).versions.recipe != work.versions.recipe)
            qFatal("Saving changed the work.");
        studentCopy(lesson);
    } catch (const Failure& failure) {
        if (failure.problem().message.isEmpty())
            qFatal("A failure has no message.");
    }
    return 0;
}
