// Any .love file or folder must run or fail with a message, and what runs must save and load again.
// An input that is not a zip is a folder: main.lua, then other files, each after a line "--@ name".

#include "core/explanation/explanation.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace framewise;

namespace {

void put(const QString& path, const QByteArray& bytes)
{
    if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write(bytes);
}

/// Returns the path to open.
QString unpackInto(const QTemporaryDir& folder, const QByteArray& input)
{
    if (input.startsWith("PK")) {
        put(folder.filePath("game.love"), input);
        return folder.filePath("game.love");
    }
    static const QRegularExpression plainName(R"(^\w{1,20}\.\w{1,4}$)");
    const QStringList parts = QString::fromLatin1(input).split("\n--@ ");
    put(folder.filePath("main.lua"), parts.first().toLatin1());
    for (const QString& part : parts.mid(1)) {
        if (const QString name = part.section(u'\n', 0, 0); name.contains(plainName))
            put(folder.filePath(name), part.section(u'\n', 1).toLatin1());
    }
    return folder.path();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QTemporaryDir folder;
    try {
        const LessonPointer lesson =
            loadLessonFile(unpackInto(folder, QByteArray(data, static_cast<qsizetype>(size))));
        const Work work = workOf(*lesson);
        const auto run = startRun(work.versions.recipe);
        run->advanceTo(2);
        explain(*run, run->reach(), Detail::ForShowing);
        if (readLesson(textWithWork(*lesson, work), {}).script.text.trimmed() !=
            lesson->script.text.trimmed())
            qFatal("Saving changed the program.");
    } catch (const Failure& failure) {
        if (failure.problem().message.isEmpty())
            qFatal("A failure has no message.");
    }
    return 0;
}
