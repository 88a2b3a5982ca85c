#include "core/lesson/course.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/writer.h"
#include "core/marking/classmarks.h"
#include "core/session/document.h"
#include "tests/support/lessons.h"

#include <QDir>

using namespace framewise;
using namespace framewise::test;

namespace {

/// x is 10 + 2n, so the answer is 16. Passing 100 by frame 10 takes a vx above 9.
QString teachersText()
{
    return sourceFile("tests/data/format-1.toml").section("[saved]", 0, 0) +
           "[[variants]]\nname = 'solution'\nsolution = true\nset = { vx = 10 }\n";
}

QString savedScript(const QString& rule)
{
    return "script = '''\nx = 10\nvx = 2\nfunction update() " + rule + " end'''\n";
}

struct Student : StillModel {
    explicit Student(const QString& text) { document.open(std::make_shared<Lesson>(readLesson(text))); }
    Document document{*this};
};

} // namespace

class MarkingTest : public TestCase
{
    Q_OBJECT

private slots:
    void anAnswerThatIsNoNumberGetsASecondChance()
    {
        Student ada(studentCopy(*loadLesson("gravity")));
        ada.guide.goTo(4);
        ada.guide.next();
        ada.guide.setUnreadAnswer(0, "minus twenty");
        ada.guide.next();
        QCOMPARE(ada.guide.phase(), Guide::Phase::Asked);
        ada.guide.next();
        QCOMPARE(ada.guide.phase(), Guide::Phase::Revealed);
    }

    void anUntouchedChallengeIsToldFromAFailedOne()
    {
        const MarkScheme scheme(loadLesson("gravity"));
        Student ada(studentCopy(*scheme.lesson));
        const auto mark = [&scheme, &document = ada.document] {
            Marker marker(scheme, workOf(readLesson(document.text())));
            marker.proceed();
            return marker.tasks().back().judged;
        };
        const auto& steps = scheme.lesson->steps;
        const auto challenge =
            std::ranges::find(steps, scheme.lesson->goals.front().id, &WalkthroughStep::goal);
        ada.guide.goTo(static_cast<int>(challenge - steps.begin()));
        QCOMPARE(mark(), Verdict::Blank);
        ada.edits.type(ada.session.recipe().script + "\nidea = 1");
        runTyping(ada.transactor);
        QCOMPARE(mark(), Verdict::Wrong);
    }

    void aQuestionThatHasChangedSinceIsRemarkedOn()
    {
        const QString text = sourceFile("resources/lessons/gravity.toml");
        const auto copy = std::make_shared<Lesson>(readLesson(studentCopy(readLesson(text))));
        const auto remarkAgainst = [&copy](const QString& master) {
            const MarkScheme scheme(std::make_shared<Lesson>(readLesson(master)));
            return Marker(scheme, {}, copy).remark();
        };
        QCOMPARE(remarkAgainst(text), "");
        VERIFY_CONTAINS(remarkAgainst(QString(text).insert(text.indexOf("prompt = \"") + 10, "Now: ")),
                        "in this file: 1.");
    }

    void aTryAtOneChallengeEarnsNothingAtAnother()
    {
        const QString text = "format = 2\nscript = 'x = 0 function update() end'\n"
                             "[[goals]]\nid = 'a'\ntext = 'A'\nframes = 1\nfinally = 'x > 1'\n"
                             "[[goals]]\nid = 'b'\ntext = 'B'\nframes = 1\nfinally = 'x < 0'\n"
                             "[[steps]]\nid = 'a'\ngoal = 'a'\n[[steps]]\nid = 'b'\ngoal = 'b'\n";
        Student ada(text);
        ada.guide.goTo(1);
        ada.edits.type("x = 2 function update() end");
        runTyping(ada.transactor);
        const MarkScheme scheme(std::make_shared<Lesson>(readLesson(text)));
        Marker marker(scheme, ada.document.work());
        marker.proceed();
        QCOMPARE(scoreOf(marker.tasks()), 0);
    }

    void homeworkKeepsTheFirstAnswer()
    {
        const MarkScheme scheme(loadLesson("gravity"));
        Student ada(studentCopy(*scheme.lesson));
        QVERIFY(ada.guide.active() && ada.guide.index() == 0 && !ada.session.lesson().variant("solution"));
        ada.guide.setStudentName("Ada");
        // The fifth step's answer is −20.
        ada.guide.goTo(4);
        ada.guide.next();
        ada.guide.setAnswer({20});
        ada.guide.next();
        ada.guide.back();
        ada.guide.next();
        QCOMPARE(ada.guide.phase(), Guide::Phase::Revealed);
        ada.guide.setAnswer({-20});
        // The next is revealed only at the second try, and the one before is not revealed by going back.
        ada.guide.goTo(5);
        ada.guide.next();
        ada.guide.next();
        QCOMPARE(ada.guide.phase(), Guide::Phase::Asked);
        ada.guide.next();
        ada.guide.goTo(3);
        ada.guide.back();
        QCOMPARE(ada.guide.phase(), Guide::Phase::Asked);

        Student reopened(ada.document.text());
        reopened.guide.goTo(5);
        reopened.guide.next();
        reopened.guide.setAnswer({3});
        const Marker marker(scheme, workOf(readLesson(reopened.document.text())));
        QCOMPARE(marker.tasks()[1].judged, Verdict::Blank);
        QCOMPARE(marker.tasks()[2].judged, Verdict::Wrong);
        QCOMPARE(marker.tasks()[3].judged, Verdict::Revealed);
    }

    void aTableIsNotDoneUntilItsLastCell()
    {
        Student ada(studentCopy(*loadLesson("gravity")));
        const auto& steps = ada.session.lesson().steps;
        const auto table = std::ranges::find(steps, Question::Kind::Table, [](const WalkthroughStep& step) {
            return step.question.value_or(Question()).kind;
        });
        ada.guide.goTo(static_cast<int>(table - steps.begin()));
        ada.guide.next();
        QList<double> cells = ada.guide.answer();
        for (double& cell : cells) {
            QVERIFY(!ada.guide.isDone(table->id));
            cell = 1;
            ada.guide.setAnswer(cells);
        }
        QVERIFY(ada.guide.isDone(table->id));
    }

    void anAnswerAfterItsRevealDoesNotCountInAnyLesson()
    {
        Student student(teachersText());
        for (int page = 0; page < 3; ++page)
            student.guide.next();
        QVERIFY(workOf(readLesson(student.document.text())).sheet.first.isEmpty());
        student.guide.back();
        student.guide.setAnswer({16});
        const MarkScheme scheme(std::make_shared<Lesson>(readLesson(teachersText())));
        QCOMPARE(Marker(scheme, workOf(readLesson(student.document.text()))).tasks()[0].judged,
                 Verdict::Revealed);
    }

    void marksAFolderByTheTeachersFileAlone()
    {
        const QTemporaryDir folder;
        const QString teacher = put(folder, "teacher.toml", teachersText().toUtf8());
        const auto add = [&](const QString& name, const QString& lesson, const QString& saved) {
            put(folder, name + ".toml", (lesson + "\n[saved]\n" + saved).toUtf8());
        };
        const QString copy = studentCopy(readLesson(teachersText()));
        add("a", copy, "name = 'Zoë, \"Z\"'\nanswers.guess = [16]\n" + savedScript("x = x + 10"));
        add("b", QString(copy).replace("x > 100", "true").replace("prompt = ", "answer = 5\nprompt = "),
            "name = '=1+1'\nanswers.guess = [5]");
        add("c", copy,
            "inputs = [{ frame = 1, run = 'x = 999' }]\nanswers.guess = [16]\nfirst_answers.guess = []");
        add("d", teachersText(), "variant = 'solution'\nunread_answers.guess = ['lots']");
        add("e", copy, "unread_answers.guess = ['x = 16']\n" + savedScript("while true do end"));
        put(folder, "f.toml", "script = [");
        put(folder, "g.toml", loadLesson("walls")->fileText.toUtf8());
        // Its answer is 16, and its code passes 100 only with its keys held: 20 + 10 × 2 × 2 is 60.
        put(folder, "h.toml", sourceFile("tests/data/format-1.toml").toUtf8());

        const QString table = folder.filePath("marks.csv");
        const Output output = test::framewise({"mark", teacher, folder.path(), "--to", table});
        QCOMPARE(output.status, 1);
        QFile written(table);
        QVERIFY(written.open(QIODevice::ReadOnly) && written.read(3) == "\xEF\xBB\xBF");
        const QStringList rows = readTextFile(table).remove(folder.path() + '/').split('\n');
        const QStringList starts{"file,name,guess,far,score,out of,remark",
                                 "b.toml,'=1+1,wrong,not met,0,2,",
                                 "a.toml,\"Zoë, \"\"Z\"\"\",right,met,2,2,",
                                 "c.toml,,revealed,not met,0,2,",
                                 "d.toml,,wrong,not met,0,2,",
                                 "e.toml,,right,not met,1,2,",
                                 "f.toml,,,,,,",
                                 "g.toml,,,,,,\"This is work on another lesson",
                                 "h.toml,,right,not met,1,2,",
                                 ""};
        QCOMPARE(rows.size(), starts.size());
        for (int row = 0; row < rows.size(); ++row)
            QCOMPARE(rows[row].left(starts[row].size()), starts[row]);
        for (const char* part :
             {"f.toml:1:", "another lesson", "teacher.toml: This is the teacher's own file"})
            VERIFY_CONTAINS(output.error, part);
        QCOMPARE(test::framewise({"mark", teacher, folder.filePath("a.toml"), "--to", table}).status, 0);
        QCOMPARE(test::framewise({"mark", teacher, "--to", table}).status, 2);
    }

    void theCommandLineWritesAStudentCopyThatCannotGiveItsKey()
    {
        const QTemporaryDir folder;
        const QString teacher = put(folder, "teacher.toml",
                                    teachersText().replace("vx = 2", "vx = 2 -- The answer is 16.").toUtf8());
        const QString copy = folder.filePath("copy.toml");
        QCOMPARE(test::framewise({"export", teacher, "--student-copy", "--to", copy}).status, 0);
        QVERIFY(!readTextFile(copy).contains("16") && !readTextFile(copy).contains("solution"));
        const QString opened =
            put(folder, "opened.toml", readTextFile(copy).remove("homework = true").toUtf8());
        QCOMPARE(test::framewise(
                     {"export", opened, "--worksheet", "--answers", "--to", folder.filePath("key.pdf")})
                     .status,
                 1);
        QCOMPARE(test::framewise({"export", teacher, "--student-copy", "--to", teacher}).status, 2);
        QCOMPARE(test::framewise({"export", teacher, "--student-copy", "--set", "vx=3", "--to", copy}).status,
                 2);
    }

    void aHandInHasEveryAnswerAndNoMark()
    {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("mine.pdf");
        const QString saved = SOURCE_DIR "/tests/data/format-7.toml";
        QCOMPARE(test::framewise({"export", saved, "--hand-in", "--to", pdf}).status, 0);
        const QString text = execute("pdftotext", {pdf, "-"}).out;
        QVERIFY2(text.contains("x = 16 px") && text.contains("No line changes v.") && !text.contains("mark"),
                 qPrintable(text));
    }

    void anUntouchedCopyScoresNothing()
    {
        for (const QString& id : loadCourse().ids()) {
            const MarkScheme scheme(loadLesson(id));
            Marker marker(scheme, workOf(readLesson(studentCopy(*scheme.lesson))));
            marker.proceed();
            QVERIFY2(scoreOf(marker.tasks()) == 0 && marker.remark().isEmpty(), qPrintable(id));
        }
    }

    void paperIsShortAndKeepsItsAnswers()
    {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("sheet.pdf");
        const auto printed = [&pdf](const QStringList& arguments) {
            return test::framewise(QStringList{"export", "--to", pdf} + arguments).status == 0
                       ? execute("pdftotext", {"-layout", pdf, "-"}).out
                       : QString();
        };
        for (const char* paper : {"a4", "letter"}) {
            const QString sheet = printed({"gravity", "--worksheet", "--paper", paper});
            QVERIFY(sheet.contains("vy = vy + gravity") && sheet.count('\f') <= 3);
            QVERIFY(!sheet.contains("function faster") && !sheet.contains("−20") &&
                    !sheet.contains("going up or coming down"));
            const QString key = printed({"gravity", "--worksheet", "--answers", "--paper", paper});
            QVERIFY(key.contains("−20 px/frame") && key.count('\f') == 1);
        }
        const QString picked = printed({"gravity", "--worksheet", "--questions", "rebound,settles"});
        QVERIFY(picked.contains("Question 1") && !picked.contains("Question 2") &&
                picked.contains("Challenge"));
        QVERIFY(printed({"gravity", "--worksheet", "--questions", "nothing"}).isEmpty());
        VERIFY_CONTAINS(printed({"gravity", "--plan"}), "The mathematics");

        const QString work =
            teachersText() + "[saved]\nname = 'Ada'\nanswers.guess = [16]\n" + savedScript("x = x + 10");
        const QString handIn = printed({put(folder, "ada.toml", work.toUtf8()), "--hand-in"}).simplified();
        for (const char* part : {"Name: Ada", "Total: 2 of 2", "new: 3 function update() x = x + 10 end"})
            VERIFY_CONTAINS(handIn, part);
        QVERIFY(!handIn.contains("vx = 2"));
    }

    void aGoalThatMissesByRoundingSaysSo()
    {
        const Lesson lesson = readLesson(
            "format = 4\ntitle = 't'\nscript = 'x = 0.1 function update() x = x + 0.2 end'\n"
            "[[goals]]\nid = 'g'\ntext = 'g'\nframes = 1\n[[goals.checks]]\nfinally = 'x == 0.3'\n");
        const QString reason = judge(lesson, workOf(lesson).versions, lesson.goals.front()).reason;
        VERIFY_CONTAINS(reason, "x = 0.30000000000000004");
        VERIFY_CONTAINS(reason, "margin");
    }
};

FRAMEWISE_TEST(MarkingTest)
#include "markingtest.moc"
