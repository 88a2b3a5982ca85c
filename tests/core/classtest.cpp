#include "core/lesson/reader.h"
#include "core/lesson/studentcopy.h"
#include "core/marking/marktables.h"
#include "core/session/markbook.h"
#include "tests/support/lessons.h"

#include <QDir>

#include <filesystem>
#include <fstream>

using namespace framewise;
using namespace framewise::test;

namespace {

/// x is 10 + 2n, so it is 16 in frame 3, and the goal needs v = 5.
QString trolleyMaster()
{
    return sourceFile("tests/data/format-7.toml")
               .section("[saved]", 0, 0)
               .remove("homework = true")
               .replace("unit = ", "answer = 'x', unit = ") +
           "[[steps]]\nid = 'way'\ncaption = 'Watch.'\n[steps.question]\nkind = 'choice'\nprompt = 'Which "
           "way?'\n"
           "choices = [{ text = 'Left' }, { text = 'Right', correct = 'v > 0' }, { text = 'Neither' }]\n";
}

LessonPointer lessonOf(const QString& text)
{
    return std::make_shared<Lesson>(readLesson(text));
}

QByteArray trolleyWork(const QString& name, const QString& saved, const QString& master = trolleyMaster())
{
    return (studentCopy(readLesson(master)) + "\n[saved]\nname = '" + name + "'\n" + saved + '\n').toUtf8();
}

QString savedWithCode(const QString& setUp)
{
    return "drafts = [{ step = 'challenge', script = '''\n" + setUp +
           "\nx = 10\nfunction update()\nx = x + v\nend''' }]\n";
}

void putBelow(const QTemporaryDir& folder, const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(folder.filePath(path)).path());
    put(folder, path, bytes);
}

QByteArray zipOf(const QTemporaryDir& folder)
{
    const QTemporaryDir other;
    writeArchive(folder.path(), other.filePath("packed.zip"));
    QFile file(other.filePath("packed.zip"));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Each row as its name and then its score, "older", "unread" or "teacher's".
QStringList rowsOf(const ClassMarks& marks)
{
    QStringList rows;
    for (const Marks& one : marks.all)
        rows << (one.label()) + ' ' +
                    QStringList{QString::number(scoreOf(one.tasks)), "unread", "older", "teacher's"}.at(
                        static_cast<int>(one.standing));
    return rows;
}

struct Marked : ClassMarks {
    explicit Marked(const QString& path, const QString& master = trolleyMaster())
        : ClassMarks(lessonOf(master), {path}, {}, &keptMasterOf)
    {
        proceed();
        recallMarks(*this);
    }
};

constexpr const char* rightAnswers = "answers = { where = [16], way = [2] }\n";

} // namespace

class ClassTest : public TestCase
{
    Q_OBJECT
    std::optional<QTemporaryDir> m_home;

private slots:
    void aDamagedFileGetsAPlainReason()
    {
        const QTemporaryDir folder;
        put(folder, "ann.toml", trolleyWork("Ann", savedWithCode("v = 5")).chopped(20));
        const Marked marks(folder.path());
        VERIFY_CONTAINS(marks.all.at(0).remarks(), "damaged or cut short");
    }

    void init() { qputenv("FRAMEWISE_HOME", m_home.emplace().path().toUtf8()); }
    void cleanup() { qunsetenv("FRAMEWISE_HOME"); }

    void everyFileGetsARowOrAReasonInAFolderOrAZip()
    {
        const QTemporaryDir folder;
        const QString full = rightAnswers + savedWithCode("far = 50\nv = far / 10");
        for (const auto& [file, name] : {std::pair("a.txt", "Ada"),
                                         {"b.framewise", "Bo"},
                                         {"c.toml_1", "Cy"},
                                         {"no ending", "Dee"},
                                         {"deep/er/e.toml", "Éva"},
                                         {"game/f.toml", "Finn"}})
            putBelow(folder, file, trolleyWork(name, full));
        const QTemporaryDir inner;
        put(inner, "work.toml", trolleyWork("Gus", full));
        put(folder, "gus.zip", zipOf(inner));
        put(folder, "hal.toml",
            trolleyWork("Hal", rightAnswers + savedWithCode("far = 50\nv = 2\nfar = 20")));
        put(folder, "ivy (1).toml", trolleyWork("Ivy Lee", "time = '2027-01-01T09:00:00Z'\n" + full));
        put(folder, "ivy.toml",
            trolleyWork("lee,  ivy", "time = '2027-01-02T09:00:00Z'\nanswers = { where = [16] }"));
        put(folder, "jo.pdf", "%PDF-1.4");
        put(folder, "kim.toml", trolleyWork("Kim", full).left(200));
        put(folder, "main.lua", "function love.draw() end");
        put(folder, "game/main.lua", "function love.draw() love.graphics.newImage('art/ball.png') end");
        putBelow(folder, "game/art/ball.png", "picture");
        put(folder, "notes.txt", "Sorry this is late.");
        put(folder, "original.toml", trolleyMaster().toUtf8());
        put(folder, "Thumbs.db", "clutter");
        const QStringList expected{"Ada 3",
                                   "Bo 3",
                                   "Cy 3",
                                   "Dee 3",
                                   "Éva 3",
                                   "Finn 3",
                                   "Gus 3",
                                   "Hal 2",
                                   "lee, ivy 1",
                                   "lee, ivy older",
                                   "game/main.lua 0",
                                   "jo.pdf unread",
                                   "kim.toml unread",
                                   "main.lua 0",
                                   "notes.txt unread",
                                   "original.toml teacher's"};
        const QTemporaryDir downloads;
        for (const QString& path : {folder.path(), put(downloads, "class.zip", zipOf(folder))}) {
            const Marked marks(path);
            QCOMPARE(rowsOf(marks), expected);
            VERIFY_CONTAINS(marks.all[8].remarks(),
                            "Not counted: ivy (1).toml. An older file has more answers.");
            VERIFY_CONTAINS(marks.all[7].tasks.back().reason, "Only v may be changed");
        }
    }

    void aNameThatIsNotUtf8IsRead()
    {
        if (QSysInfo::kernelType() != u"linux")
            QSKIP("Only Linux has such names.");
        const QTemporaryDir folder;
        std::ofstream(folder.path().toStdString() + "/M\xFCller.toml")
            << trolleyWork("Müller", rightAnswers).toStdString();
        QCOMPARE(rowsOf(Marked(folder.path())), QStringList{"Müller 2"});
        std::filesystem::remove_all(folder.path().toStdString());
    }

    void aPlatformSaysWhoSentAFile_data()
    {
        QTest::addColumn<QString>("form");
        QTest::newRow("Moodle") << "%1_%2_assignsubmission_file_/work %3.toml";
        QTest::newRow("Moodle without folders") << "%1_%2_assignsubmission_file_work %3.toml";
        QTest::newRow("Canvas") << "%1_LATE_%2_100000%3_work.toml";
        QTest::newRow("Teams") << "Submitted files/%1/Week 3/Version %3/work.toml";
        QTest::newRow("a folder each") << "Week 3/%1/Version %3/work.toml";
    }
    void aPlatformSaysWhoSentAFile()
    {
        QFETCH(QString, form);
        const QTemporaryDir folder;
        const auto send = [&](const QString& sender, int version, const QByteArray& bytes) {
            putBelow(folder,
                     QString(form)
                         .replace("%1", sender)
                         .replace("%2", QString::number(1000 + sender.front().unicode()))
                         .replace("%3", QString::number(version)),
                     bytes);
        };
        // Bo has handed in Ada's file, and Cy has typed no name.
        send("ada", 1, trolleyWork("Ada", rightAnswers));
        send("bo", 1, trolleyWork("Ada", rightAnswers));
        send("cy", 1, trolleyWork("", "time = '2027-01-01T09:00:00Z'\nanswers = { where = [1] }"));
        send("cy", 2, trolleyWork("", "time = '2027-01-02T09:00:00Z'\nanswers = { where = [16] }"));
        send("dee", 1, "%PDF-1.4");
        const Marked marks(folder.path());
        QCOMPARE(rowsOf(marks), (QStringList{"Ada 2", "bo 2", "cy 1", "cy older", "dee unread"}));
        VERIFY_CONTAINS(marks.all[1].remarks(), "“Ada”, is a classmate's");
        QCOMPARE(marks.all[0].remarks().contains("late"), form.contains("LATE"));
    }

    void aFriendsFileTakesNobodysPlace_data()
    {
        QTest::addColumn<QString>("form");
        QTest::newRow("Moodle") << "%1_7_assignsubmission_file/%2.toml";
        QTest::newRow("a folder each") << "%1/%2.toml";
        QTest::newRow("Classroom") << "Week 3/%1 - %2.toml";
        QTest::newRow("as Save suggests") << "Trolley %2 - %1.framewise.toml";
    }
    void aFriendsFileTakesNobodysPlace()
    {
        QFETCH(QString, form);
        const QTemporaryDir folder;
        const auto send = [&](const QString& sender, const QString& typed, int day, const QString& answers) {
            putBelow(folder, form.arg(sender, QString::number(day)),
                     trolleyWork(typed, QString("time = '2027-01-0%1T09:00:00Z'\n").arg(day) + answers));
        };
        send("Ada Roe", "Ada Roe", 1, rightAnswers);
        send("Bo Cox", "Bo Cox", 1, "answers = { where = [16] }");
        send("Bo Cox", "Ada Roe", 2, rightAnswers);
        send("Cy Day", "Cy", 1, rightAnswers);
        send("Di Fox", "Di Fox", 1, rightAnswers);
        QCOMPARE(rowsOf(Marked(folder.path())),
                 (QStringList{"Ada Roe 2", "Bo Cox 1", "Bo Cox older", "Cy Day 2", "Di Fox 2"}));
    }

    void theLastVersionThatWasHandedInCounts()
    {
        const QTemporaryDir folder;
        const auto send = [&](const QString& path, const QString& name, int day, const QString& answers) {
            putBelow(folder, path,
                     trolleyWork(name, QString("time = '2027-01-0%1T09:00:00Z'\n").arg(day) + answers));
        };
        send("Submitted files/Ada Roe/Work/Version 1/a.toml", "Ada Roe", 2, "answers = { where = [16] }");
        send("Submitted files/Ada Roe/Work/Version 2/a.toml", "Ada Roe", 1, rightAnswers);
        send("Working files/Bo Cox/Work/a.toml", "Bo Cox", 1, rightAnswers);
        const Marked marks(folder.path());
        QCOMPARE(rowsOf(marks), (QStringList{"Ada Roe 2", "Ada Roe older", "Bo Cox 2"}));
        VERIFY_CONTAINS(marks.all[2].remarks(), "not handed in");
    }

    void differentStudentsAreNeverOne_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("one version of a class")
            << QStringList{"9B/Version 1/a.toml", "9B/Version 1/b.toml"} << QStringList{"Ann Lee", "Bo Lee"};
        QTest::newRow("a folder each") << QStringList{"Sam Cox/a.toml", "Sam Lee/a.toml", "Ann/a.toml"}
                                       << QStringList{"Sam", "Sam", "Ann"};
        QTest::newRow("some folders") << QStringList{"Sam Cox/a.toml", "Sam Lee/a.toml", "a.toml", "b.toml"}
                                      << QStringList{"Sam", "Sam", "Ann", "Bo"};
        QTest::newRow("two classes") << QStringList{"9A/a.toml", "9A/b.toml", "9B/a.toml", "9B/b.toml"}
                                     << QStringList{"", "", "", ""};
        QTest::newRow("vowels") << QStringList{"a.toml", "b.toml", "c.toml", ".framewise.toml"}
                                << QStringList{"राम", "रीमा", "Lê Văn An", "Lê Vân An"};
    }
    void differentStudentsAreNeverOne()
    {
        QFETCH(QStringList, files);
        QFETCH(QStringList, names);
        const QTemporaryDir folder;
        for (int index = 0; index < files.size(); ++index)
            putBelow(folder, files[index], trolleyWork(names[index], rightAnswers));
        QCOMPARE(std::ranges::count_if(Marked(folder.path()).all, &Marks::hasScore), files.size());
    }

    void whatTeamsHasTakenInCountsBeforeALaterDraft()
    {
        const QTemporaryDir folder;
        for (const QString name : {"Ada", "Bo"}) {
            putBelow(folder, "Submitted files/" + name + "/Week 3/Version 1/a.toml",
                     trolleyWork(name, QString("time = '2027-01-01T09:00:00Z'\n") + rightAnswers));
            putBelow(folder, "Working files/" + name + "/Week 3/a.toml",
                     trolleyWork(name, "time = '2027-01-02T09:00:00Z'\nanswers = { where = [1] }"));
        }
        QCOMPARE(rowsOf(Marked(folder.path())), (QStringList{"Ada 2", "Ada older", "Bo 2", "Bo older"}));
    }

    void aUnitOrADirectionIsPointedOut()
    {
        const QTemporaryDir folder;
        put(folder, "a.toml",
            trolleyWork("Ada", "answers = { where = [16] }\nwritten_answers = { where = '16 kg' }"));
        put(folder, "b.toml",
            trolleyWork("Bo",
                        "answers = { where = [-16] }\nwritten_answers = { where = '-16 px to the left' }"));
        const Marked marks(folder.path());
        QCOMPARE(marks.all[0].remarks(), "Q1: The unit is not px.");
        QCOMPARE(marks.all[1].tasks[0].judged, Verdict::Unmarked);
    }

    void aChoiceIsKnownByItsWords()
    {
        const QTemporaryDir folder;
        put(folder, "a.toml", trolleyWork("Ada", "answers = { way = [2] }"));
        const auto verdictAgainst = [&](const QString& choices) {
            return Marked(folder.path(), trolleyMaster().section("choices = ", 0, 0) + "choices = " + choices)
                .all[0]
                .tasks[2]
                .judged;
        };
        QCOMPARE(
            verdictAgainst("[{ text = 'Right', correct = 'true' }, { text = 'Left' }, { text = 'Neither' }]"),
            Verdict::Right);
        QCOMPARE(
            verdictAgainst(
                "[{ text = 'Left' }, { text = 'To the right', correct = 'true' }, { text = 'Neither' }]"),
            Verdict::Right);
        QCOMPARE(
            verdictAgainst(
                "[{ text = 'To the right', correct = 'true' }, { text = 'Left' }, { text = 'Neither' }]"),
            Verdict::Unmarked);
    }

    void changedCodeIsMarkedAgainstItsOwnMaster()
    {
        // With v = 3, x is 19 in frame 3.
        const QString changed = trolleyMaster().replace("v = 2", "v = 3");
        const QTemporaryDir folder;
        put(folder, "a.toml", trolleyWork("Ada", "answers = { where = [19] }", changed));
        QCOMPARE(Marked(folder.path()).all[0].tasks[0].judged, Verdict::Unmarked);
        keepMaster(readLesson(changed));
        const Marked marks(folder.path());
        QVERIFY(marks.usesMaster());
        QCOMPARE(marks.all[0].tasks[0].judged, Verdict::Right);
        put(folder, "b.toml", trolleyWork("Bo", "answers = { where = [19] }", changed));
        put(folder, "c.toml", trolleyWork("Cy", "answers = { where = [16] }"));
        QCOMPARE(rowsOf(Marked(folder.path())), (QStringList{"Ada 1", "Bo 1", "Cy 1"}));
    }

    void theTeachersMarksComeBackAndFollowAnAnswerIntoALaterFile()
    {
        const QTemporaryDir folder;
        const QString words = "written_answers = { why = 'No force.' }\n";
        put(folder, "a.toml",
            trolleyWork("Ada", "time = '2027-01-01T09:00:00Z'\nanswers = { where = [15] }\n" + words));
        Marked first(folder.path());
        QCOMPARE(first.all[0].tasks[1].verdict(), Verdict::Unmarked);
        first.all[0].tasks[0].overruled = 0.25;
        first.all[0].tasks[1].overruled = 0.5;
        first.all[0].tasks[1].comment = "Say which line.";
        keepMarks(first, first.all[0]);
        QCOMPARE(rowsOf(Marked(folder.path())), QStringList{"Ada 0.75"});

        put(folder, "later.toml",
            trolleyWork("Ada", "time = '2027-01-02T09:00:00Z'\nanswers = { where = [16] }\n" + words));
        const Marked later(folder.path());
        QCOMPARE(rowsOf(later), (QStringList{"Ada 1.5", "Ada older"}));
        QCOMPARE(later.all[0].tasks[1].comment, "Say which line.");
    }

    void namesakesAreToldApartByRenamingOne()
    {
        const QTemporaryDir folder;
        put(folder, "a.toml", trolleyWork("Sam", QString("time = '2027-01-02T09:00:00Z'\n") + rightAnswers));
        put(folder, "b.toml",
            trolleyWork("Sam", "time = '2027-01-01T09:00:00Z'\nanswers = { where = [16] }"));
        Marked marks(folder.path());
        marks.all[1].givenName = "Sam B";
        keepMarks(marks, marks.all[1]);
        QCOMPARE(rowsOf(Marked(folder.path())), (QStringList{"Sam 2", "Sam B 1"}));
    }

    void whatIsSaidOfACopiedFileNeverPassesToItsAuthor()
    {
        const QTemporaryDir folder;
        const QByteArray bens = trolleyWork("Ben", rightAnswers);
        put(folder, "a.toml", bens);
        put(folder, "b.toml", bens);
        Marked marks(folder.path());
        marks.all[1].givenName = "Yara";
        marks.all[1].tasks[0].overruled = 0;
        keepMarks(marks, marks.all[1]);
        QCOMPARE(rowsOf(Marked(folder.path())), (QStringList{"Ben 2", "Yara 1"}));
        const QTemporaryDir again;
        put(again, "ben.toml", bens);
        QCOMPARE(rowsOf(Marked(again.path())), QStringList{"Ben 2"});
    }

    void aCommentFollowsItsStudentIntoAnotherPacking()
    {
        const QTemporaryDir moodle;
        const QByteArray anns = trolleyWork("Ann Lee", rightAnswers);
        putBelow(moodle, "Ann Lee_1_assignsubmission_file/a.toml", anns);
        putBelow(moodle, "Max Orr_2_assignsubmission_file/a.toml", anns);
        putBelow(moodle, "Rae Wu_3_assignsubmission_file/a.pdf", "%PDF-1.4");
        Marked marks(moodle.path());
        for (const int student : {1, 2}) {
            marks.all[student].comment = "See me.";
            keepMarks(marks, marks.all[student]);
        }
        const QTemporaryDir later;
        putBelow(later, "Ann Lee_7_assignsubmission_file/b.toml", anns);
        putBelow(later, "Max Orr_8_assignsubmission_file/b.toml", anns);
        putBelow(later, "Rae Wu_3_assignsubmission_file/a.toml", trolleyWork("Rae Wu", rightAnswers));
        QStringList comments;
        const Marked again(later.path());
        std::ranges::transform(again.all, std::back_inserter(comments), &Marks::comment);
        QCOMPARE(comments, (QStringList{"", "See me.", "See me."}));
    }

    void anExportedTableIsNobodysWork()
    {
        const QTemporaryDir folder;
        put(folder, "a.toml", trolleyWork("Ada", rightAnswers));
        const Marked first(folder.path());
        put(folder, "marks.csv", verdictTable(first));
        put(folder, "noten.csv", gradebookTable(first, QLocale("de")));
        put(folder, "readings.csv", "time,x\n0,10\n");
        QCOMPARE(rowsOf(Marked(folder.path())),
                 (QStringList{"Ada 2", "readings.csv unread", "marks.csv teacher's", "noten.csv teacher's"}));
    }

    void namesakesSheetsSayWhoseTheyAre()
    {
        const QTemporaryDir folder;
        for (const QString sender : {"Sam Lee_11", "Sam Lee_12", "Bo Cox_13"})
            putBelow(folder, sender + "_assignsubmission_file/a.toml",
                     trolleyWork(sender.section('_', 0, 0), rightAnswers));
        const Marked marks(folder.path());
        QStringList labels;
        for (const Marks& student : marks.all)
            labels << distinctLabel(marks, student);
        QCOMPARE(labels, (QStringList{"Bo Cox", "Sam Lee (11)", "Sam Lee (12)"}));
    }

    void theGradebookOpensInAGermanSpreadsheet()
    {
        const QTemporaryDir folder;
        put(folder, "a.toml",
            trolleyWork("=Müller; J.", "answers = { where = [14] }\nwritten_answers = { why = '@home' }"));
        put(folder, "b.toml", trolleyWork("007", "answers = { where = [14] }"));
        Marked marks(folder.path());
        QCOMPARE(commonestWrongAnswer(marks, 0).count, 2);
        marks.all[1].tasks[1].overruled = 0.5;
        const QStringList rows = QString::fromUtf8(gradebookTable(marks, QLocale("de"))).split('\n');
        VERIFY_CONTAINS(rows[0],
                        "Name;Q1;Q2;Q3;Goal 1;Score;Out of;Remark;Comment;Q1: Where is it in frame 3?;");
        QCOMPARE(rows[1], "'007;0;0;0;0;0;4;;;14 px;;;;b.toml");
        QCOMPARE(rows[2], "\"'=Müller; J.\";0;0,5;0;0;0,5;4;;;14 px;'@home;;;a.toml");
    }
};

FRAMEWISE_TEST(ClassTest)
#include "classtest.moc"
