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
            return marker.marks().goals.front();
        };
        const auto& steps = scheme.lesson->steps;
        const auto challenge =
            std::ranges::find(steps, scheme.lesson->goals.front().id, &WalkthroughStep::goal);
        ada.guide.goTo(static_cast<int>(challenge - steps.begin()));
        QVERIFY(!mark().isTried);
        ada.edits.type(ada.session.recipe().script + "\nidea = 1");
        runTyping(ada.transactor);
        QVERIFY(mark().isTried && !mark().result.met);
    }

    void aQuestionThatHasChangedSinceIsRemarkedOn()
    {
        const QTemporaryDir folder;
        const QString text = sourceFile("resources/lessons/gravity.toml");
        const QString copy = put(folder, "ada.toml", studentCopy(readLesson(text)).toUtf8());
        const auto remarkAgainst = [&copy](const QString& master) {
            const MarkScheme scheme(std::make_shared<Lesson>(readLesson(master)));
            return Marker(scheme, copy).marks().remark;
        };
        QCOMPARE(remarkAgainst(text), "");
        VERIFY_CONTAINS(remarkAgainst(QString(text).replace("correct = \"", "correct = \"true and ")),
                        "in this file");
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
        QCOMPARE(marker.marks().score(), 0);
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
        const Marks marks = Marker(scheme, workOf(readLesson(reopened.document.text()))).marks();
        QCOMPARE(marks.name, "Ada");
        QCOMPARE(marks.answers[1].verdict, Verdict::Blank);
        QCOMPARE(marks.answers[2].verdict, Verdict::Wrong);
        QCOMPARE(marks.answers[3].verdict, Verdict::Revealed);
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
        QCOMPARE(Marker(scheme, workOf(readLesson(student.document.text()))).marks().answers[0].verdict,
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
        add("b", QString(copy).replace("x > 100", "true").replace("answer = \"x\"", "answer = \"5\""),
            "name = '=1+1'\nanswers.guess = [5]");
        add("c", copy,
            "inputs = [{ frame = 1, run = 'x = 999' }]\nanswers.guess = [16]\nfirst_answers.guess = []");
        add("d", teachersText(), "variant = 'solution'\nunread_answers.guess = ['lots']");
        add("e", copy, savedScript("while true do end"));
        put(folder, "f.toml", "script = [");
        put(folder, "g.toml", QByteArray(2'000'000, '#'));
        put(folder, "h.toml", loadLesson("walls")->fileText.toUtf8());
        // Its answer is 16, and its code passes 100 only with its keys held: 20 + 10 × 2 × 2 is 60.
        put(folder, "i.toml", sourceFile("tests/data/format-1.toml").toUtf8());
        put(folder, "notes.docx", "not work");

        const QString table = folder.filePath("marks.csv");
        const Output output = test::framewise({"mark", teacher, folder.path(), "--to", table});
        QCOMPARE(output.status, 1);
        QCOMPARE(readTextFile(table).remove(folder.path() + '/').split('\n'),
                 (QStringList{"file,name,guess,far,score", "a.toml,\"Zoë, \"\"Z\"\"\",right,met,2",
                              "b.toml,'=1+1,wrong,not met,0", "c.toml,,revealed,not met,0",
                              "d.toml,,wrong,not met,0", "e.toml,,,not met,0", "f.toml,,,,", "g.toml,,,,",
                              "h.toml,,,,", "i.toml,,right,not met,1", ""}));
        for (const char* part : {"f.toml:1:", "larger than 1 MB", "another lesson"})
            VERIFY_CONTAINS(output.error, part);
        QCOMPARE(test::framewise({"mark", teacher, folder.filePath("a.toml"), "--to", table}).status, 0);
        QCOMPARE(test::framewise({"mark", teacher, "--to", table}).status, 2);
    }

    void anUntouchedCopyScoresNothing()
    {
        for (const QString& id : loadCourse().ids()) {
            const MarkScheme scheme(loadLesson(id));
            Marker marker(scheme, workOf(readLesson(studentCopy(*scheme.lesson))));
            marker.proceed();
            QVERIFY2(marker.marks().score() == 0 && marker.marks().remark.isEmpty(), qPrintable(id));
        }
    }

    void theCommonestWrongAnswerIsCounted()
    {
        const MarkScheme scheme(std::make_shared<Lesson>(readLesson(teachersText())));
        std::vector<Marks> all;
        for (const double answer : {16, 16, 16, 12, 14, 14})
            all.push_back(Marker(scheme, Work{.sheet = {.answers = {{"guess", {answer}}}}}).marks());
        const CommonAnswer wrong = commonestWrongAnswer(scheme, all, 0);
        QCOMPARE(std::pair(wrong.text, wrong.count), std::pair(QString("14"), 2));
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
