#include "tests/support/lessons.h"

#include <QXmlStreamReader>

using namespace framewise::test;

namespace {

/// By context and source: the finished translation, or nothing.
QMap<QString, QString> messagesIn(const QString& path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&file);
    QMap<QString, QString> messages;
    QString context;
    QString source;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"source")
            source = xml.readElementText();
        else if (xml.name() == u"translation")
            messages[context + '|' + source] =
                xml.attributes().hasAttribute("type") ? QString() : xml.readElementText();
    }
    return messages;
}

QStringList placeholders(const QString& text)
{
    QStringList found;
    for (const auto& match : QRegularExpression(R"(%\d|\{[^{}]*\})").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TranslationTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void everyMessageIsTranslatedWithItsPlaceholders()
    {
        skipOnWindowsWithout("lupdate");
        const QTemporaryDir folder;
        const QString lessons = folder.filePath("lessons.cpp");
        QCOMPARE(execute(LESSONSTRINGS_PROGRAM, {lessons}).status, 0);
        const QString root = SOURCE_DIR;
        QCOMPARE(execute(LUPDATE_PROGRAM, {"-extensions", "cpp,h", "-I", root, root + "/app", root + "/core",
                                           root + "/widgets", lessons, "-ts", folder.filePath("now.ts")})
                     .status,
                 0);
        const QStringList wanted = messagesIn(folder.filePath("now.ts")).keys();
        QVERIFY(wanted.size() > 2000);
        const QFileInfoList files = QDir(SOURCE_DIR "/translations").entryInfoList({"framewise_*.ts"});
        QVERIFY(files.size() >= 3);
        for (const QFileInfo& file : files) {
            QMap<QString, QString> translated = messagesIn(file.filePath());
            translated.insert(
                messagesIn(file.dir().filePath(file.fileName().replace("framewise", "lessons"))));
            for (const QString& message : wanted) {
                QVERIFY2(!translated.value(message).isEmpty(),
                         qPrintable(file.baseName() + " lacks " + message));
                QVERIFY2(placeholders(translated[message]) == placeholders(message),
                         qPrintable(translated[message]));
            }
        }
    }

    void everyLessonChecksInEveryLanguage()
    {
        for (const char* language : {"de", "es", "fr"}) {
            QCOMPARE(framewise::test::framewise(QStringList{"check", "--lang", language} +
                                                framewise::loadCourse().ids())
                         .status,
                     0);
            QVERIFY(!framewise::test::framewise({"list", "--lang", language})
                         .out.contains("Gravity and the floor"));
        }
    }
};

FRAMEWISE_TEST(TranslationTest)
#include "translationtest.moc"
