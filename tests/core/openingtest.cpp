#include "core/lesson/archive.h"
#include "core/lesson/loader.h"
#include "tests/support/lessons.h"

#include <QDir>

using namespace framewise;
using namespace framewise::test;

/// Files as people pack them open, or get a message that says what they are.
class OpeningTest : public TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

    QString zipOf(const QString& name, const Folder::Files& files)
    {
        const QTemporaryDir loose;
        for (auto file = files.begin(); file != files.end(); ++file) {
            QDir().mkpath(QFileInfo(loose.filePath(file.key())).path());
            put(loose, file.key(), *file);
        }
        writeArchive(loose.path(), m_folder.filePath(name));
        return m_folder.filePath(name);
    }

    static QString messageFor(const QString& path)
    {
        return problemOf([&path] { loadLessonFile(path); }).message;
    }

private slots:
    void aGameOpensHoweverItIsZipped()
    {
        const QByteArray main = "x = require('lib.five')\nfunction love.draw() end";
        const Folder::Files game{{"main.lua", main}, {"lib/five.lua", "return 5"}};
        QFile love(zipOf("inner.love", game));
        QVERIFY(love.open(QIODevice::ReadOnly));
        for (const QString& path :
             {zipOf("plain.zip", game), zipOf("pong.love.zip", {{"pong.love", love.readAll()}}),
              zipOf(
                  "beside.love",
                  {{"README.md", "Hello"}, {"a/src/main.lua", main}, {"a/src/lib/five.lua", "return 5"}})}) {
            const auto run = startRun(recipeOf(*loadLessonFile(path)));
            run->advanceTo(0);
            QCOMPARE(number(*run, 0, "x"), 5.0);
        }
    }

    void otherFilesAreSaidToBeWhatTheyAre()
    {
        VERIFY_CONTAINS(messageFor(zipOf("class.zip", {{"Ada/work.toml", twoChallenges()}})),
                        "Mark a zip of work");
        VERIFY_CONTAINS(
            messageFor(zipOf("games.zip", {{"Ada/main.lua", "x = 1"}, {"Ben/main.lua", "x = 2"}})),
            "more than one program");
        VERIFY_CONTAINS(messageFor(SOURCE_DIR "/docs/pictures/marks.png"), "a picture");
        VERIFY_CONTAINS(messageFor(put(m_folder, "sheet.pdf", "%PDF-1.4\n\xE2\xE3")), "pdf");
        VERIFY_CONTAINS(messageFor(put(m_folder, "latin.lua", "x = 1 -- caf\xE9\n")), "UTF-8");
    }
};

FRAMEWISE_TEST(OpeningTest)
#include "openingtest.moc"
