#include "core/lesson/twins.h"
#include "core/analysis/validation.h"
#include "core/authoring/scriptedits.h"
#include "core/lesson/anchors.h"
#include "core/lesson/link.h"
#include "core/lesson/loader.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/writer.h"
#include "core/marking/classmarks.h"
#include "core/session/document.h"
#include "tests/support/lessons.h"

#include <QDir>

using namespace framewise;
using namespace framewise::test;

namespace {

/// The trolley starts at 10 and moves by 2, so it is at 16 in frame 3. Its goal needs v = 5.
QString twinTrolleyText()
{
    return sourceFile("tests/data/format-8.toml").section("[saved]", 0, 0);
}

LessonPointer twinTrolley(const Language& language, const QString& text = twinTrolleyText())
{
    return std::make_shared<Lesson>(readLesson(text, &translateLessonText, language));
}

/// A file with the right answer, and the challenge tried at this speed.
QByteArray trolleySavedIn(const Lesson& lesson, const QString& name, const QString& speed)
{
    Work work = workOf(lesson);
    work.sheet.name = name;
    work.sheet.answers["where"] = {16};
    work.versions.drafts[{{}, "challenge"}] = recipeOf(lesson, Overrides{.set = {{"v", speed}}});
    return textWithWork(lesson, work).toUtf8();
}

struct OpenTwins : StillModel {
    explicit OpenTwins(const LessonPointer& lesson) { document.open(lesson); }
    double value(const char* formula) const { return toPlotted(session.evaluate(Formula(formula))); }
    void retype(const QString& old, const QString& now)
    {
        edits.type(QString(session.recipe().script).replace(old, now));
        runTyping(transactor);
    }

    Document document{*this};
};

} // namespace

/// Lessons with a script in each language, and Python programs as files.
class TwinsTest : public TestCase
{
    Q_OBJECT
    QTemporaryDir m_home;
    const Language& m_lua = Language::lua();
    const Language& m_python = Language::python();

private slots:
    void initTestCase()
    {
        qputenv("FRAMEWISE_HOME", m_home.path().toUtf8());
        chooseStorage();
    }
    void cleanupTestCase() { qunsetenv("FRAMEWISE_HOME"); }

    void opensFormat8Whole()
    {
        const Lesson first = readLesson(sourceFile("tests/data/format-8.toml"));
        for (const Lesson& lesson : {first, readLesson(textWithWork(first, workOf(first)))}) {
            QCOMPARE(lesson.language->id, "python");
            QCOMPARE(lesson.seed, 4);
            QCOMPARE(lesson.buttons.at(0).run, "rolls = False");
            QCOMPARE(lesson.buttons.at(1).run, "marks.append(x)");
            QCOMPARE(placeNotes(lesson, {}, lesson.script.text),
                     (QMap<int, QString>{{8, "This function changes x."},
                                         {9, "Only while rolls != False."},
                                         {11, "Each mark in turn."}}));
            VERIFY_CONTAINS(scriptOf(lesson, "square").text, "\n        x = x + v ** 2 * 2\n");
            VERIFY_CONTAINS(scriptOf(lesson, "counted").text, "\n        x = x + len(marks) + 1\n");
            QCOMPARE(linesOfPassages(lesson.goals.at(0).changeable.mid(1), lesson.script.text, m_python),
                     (QSet{9, 10}));

            const LessonPointer lua = inLanguage(std::make_shared<Lesson>(lesson), m_lua);
            QCOMPARE(lua->seed, 3);
            QCOMPARE(placeNotes(*lua, {}, lua->script.text),
                     (QMap<int, QString>{{8, "Only while rolls ~= false."}, {11, "Each mark in turn."}}));
            QVERIFY(openingRecipe(*lua).script.startsWith("v = 7"));
            QCOMPARE(workOf(*lua).sheet.name, "Zoë");
        }
    }

    void workThatNamesNoLanguageIsLua()
    {
        const QString saved = twinTrolleyText() + "[saved]\nframe = 3\n";
        QCOMPARE(loadLesson(put(m_home, "old.toml", saved.toUtf8()), m_python)->language->id, "lua");
        QCOMPARE(loadLesson(put(m_home, "new.toml", twinTrolleyText().toUtf8()), m_python)->language->id,
                 "python");
        VERIFY_CONTAINS(problemOf([] { readLesson("script = 'x = 1'\nsaved.language = 'python'"); }).message,
                        "This work is in Python, and the lesson is in Lua.");
    }

    void aMistakeInTheOtherScriptIsFoundAtItsLine()
    {
        const QString text = twinTrolleyText().replace("\"global x\" =", "\"global y\" =");
        Validation validation(twinTrolley(m_lua, text));
        validation.includeTwin();
        validation.proceed();
        QCOMPARE(validation.problems.size(), 1);
        VERIFY_CONTAINS(validation.problems[0].message, "In the Python script");
        QCOMPARE(validation.problems[0].line, text.section("\"global y\"", 0, 0).count('\n') + 1);
    }

    void eachLanguageKeepsItsOwnDrafts()
    {
        OpenTwins open(twinTrolley(m_lua));
        open.retype("x = x + v", "x = x - v");
        open.stepper.goTo({3});
        open.document.switchTo(m_python);
        QCOMPARE(open.value("x"), 16);
        open.retype("x = x + v", "x += 10 * v");
        QCOMPARE(open.value("x"), 70);

        OpenTwins again(twinTrolley(m_lua, open.document.text()));
        for (OpenTwins* one : {&open, &again}) {
            QCOMPARE(one->value("x"), 70);
            one->document.switchTo(m_lua);
            QCOMPARE(one->value("x"), 4);
            QVERIFY(!one->edits.canUndo());
        }
        QVERIFY(open.document.modified() && !again.document.modified());
    }

    void startValuesGoWithTheSwitch()
    {
        OpenTwins open(twinTrolley(m_lua));
        open.edits.setValues({{"v", 2.5}}, Edits::From::Start);
        open.stepper.goTo({2});
        open.edits.setValues({{"v", 4.0}}, Edits::From::Here);
        open.stepper.goTo({3});
        const double x = open.value("x");
        QVERIFY(x > 10 + 3 * 2.5);
        open.document.switchTo(m_python);
        QCOMPARE(open.value("x"), x);
        QVERIFY(open.twinDrafts.empty());

        // Changed code stays behind, and a value that is put back does not return.
        open.retype("x = x + v", "x = x - v");
        open.edits.setValues({{"v", fromNumber(2)}, {"x", fromNumber(20)}}, Edits::From::Start);
        open.stepper.goTo({1});
        for (const Language* language : {&m_lua, &m_python, &m_lua}) {
            open.document.switchTo(*language);
            QCOMPARE(open.value("x"), language == &m_lua ? 22 : 18);
        }
    }

    void aValueInPlaceOfAFormulaGoesWithTheSwitch()
    {
        OpenTwins open(twinTrolley(m_lua, twinTrolleyText().replace("\nv = 2 ", "\nv = 4 / 2 ")));
        VERIFY_CONTAINS(open.session.recipe().script, "v = 4 / 2");
        for (const auto& [language, speed] : {std::pair(&m_python, 2.5), std::pair(&m_lua, 3.5)}) {
            open.edits.setValues({{"v", speed}}, Edits::From::Start);
            open.document.switchTo(*language);
            QCOMPARE(open.value("v"), speed);
            QVERIFY(open.twinDrafts.empty());
        }
    }

    void theSwitchKeepsTheStepItsAnswerAndTheBreakpoints()
    {
        OpenTwins open(twinTrolley(m_lua));
        open.guide.goTo(0);
        open.guide.next();
        open.guide.setAnswer({16});
        open.stepper.setBreakpoints({{{}, {9}}});
        open.document.switchTo(m_python);
        QCOMPARE(open.guide.phase(), Guide::Phase::Asked);
        QCOMPARE(open.guide.answer(), QList<double>{16});
        QCOMPARE(open.session.moment().execution()->line(), 9);
        QCOMPARE(open.view.view().lines, QStringList{"def update(): -> end"});
        VERIFY_CONTAINS(open.session.pinned().value_or(Recipe()).script, "v ** 2");
        QCOMPARE(open.stepper.breakpoints().value({}), QSet{10});
    }

    void aFileThatIsReadAgainStaysInItsLanguage()
    {
        OpenTwins open(loadLesson(put(m_home, "watched.toml", twinTrolleyText().toUtf8()), m_python));
        put(m_home, "watched.toml", twinTrolleyText().replace("x = 10", "x = 11").toUtf8());
        open.document.reload();
        QCOMPARE(open.session.language().id, "python");
        QCOMPARE(open.value("x"), 11);
    }

    void linksOpenInTheirOwnLanguage()
    {
        const auto opened = [](const QUrl& link) { return destinationOf(link).value_or(Destination()); };
        QCOMPARE(opened(QUrl("https://a.example/?lesson=gravity")).lesson->language->id, "lua");
        QCOMPARE(opened(QUrl("https://a.example/?lesson=build-pong&code=python")).lesson->language->id,
                 "python");
        VERIFY_CONTAINS(problemOf([&] { opened(QUrl("https://a.example/?code=basic")); }).message, "damaged");
        for (const Language* language : {&m_lua, &m_python}) {
            for (const LessonPointer& lesson : {loadLesson("gravity", *language), twinTrolley(*language)}) {
                for (const char* added : {"", "extra = 1\n"}) {
                    Versions versions = workOf(*lesson).versions;
                    versions.recipe.script += added;
                    const Destination end = opened(linkTo(QUrl("https://a.example/"), *lesson, versions, 5));
                    QCOMPARE(end.lesson->language->id, language->id);
                    QCOMPARE(end.work.versions.recipe.script, versions.recipe.script);
                }
            }
        }
    }

    void aStudentCopyHasOnlyTheLanguageThatItWasSetIn()
    {
        const QString python = studentCopy(*twinTrolley(m_python));
        for (const char* absent : {"then", "function update", "ipairs", "~=", "`", "python_", "Too slow"})
            QVERIFY2(!python.contains(absent), absent);
        const QString lua = studentCopy(*twinTrolley(m_lua));
        for (const char* absent : {"python", "def ", "`", "Too slow"})
            QVERIFY2(!lua.contains(absent), absent);
        for (const QString& text : {python, lua}) {
            const Lesson copy = readLesson(text);
            QVERIFY(!copy.twinScript && validate(copy).empty());
            QCOMPARE(copy.seed, text == lua ? 3 : 4);
        }
    }

    void workIsMarkedInItsOwnLanguage()
    {
        const QTemporaryDir folder;
        const auto copyIn = [](const Language& language) {
            return readLesson(studentCopy(*twinTrolley(language)));
        };
        put(folder, "a.toml", trolleySavedIn(copyIn(m_python), "Ada", "5"));
        put(folder, "b.toml", trolleySavedIn(copyIn(m_python), "Bo", "4"));
        put(folder, "c.toml", trolleySavedIn(copyIn(m_lua), "Cy", "5"));
        put(folder, "d.toml", trolleySavedIn(*twinTrolley(m_python), "Dee", "5"));
        put(folder, "e.toml", trolleySavedIn(*twinTrolley(m_lua), "Eve", "5"));
        put(folder, "f.py", QString(twinTrolley(m_python)->script.text).replace("v = 2", "v = 5").toUtf8());
        for (const Language* language : {&m_lua, &m_python}) {
            ClassMarks marks(twinTrolley(*language), {folder.path()}, {});
            marks.proceed();
            QStringList rows;
            for (const Marks& one : marks.all)
                rows << one.label() + ' ' + QString::number(scoreOf(one.tasks)) + one.remarks();
            QCOMPARE(rows, (QStringList{"Ada 2", "Bo 1", "Cy 2", "Dee 2", "Eve 2", "f.py 1"}));
            QVERIFY(!marks.usesMaster());
        }

        LessonText file(twinTrolleyText());
        dropTwin(file, m_lua);
        ClassMarks marks(twinTrolley(m_lua, file.text()), {folder.filePath("a.toml")}, {});
        marks.proceed();
        QCOMPARE(marks.all.at(0).remark, "This work is in Python, and the lesson is in Lua.");
    }

    void theEditorKeepsBothScriptsUntilCodeIsRewritten()
    {
        OpenTwins open(twinTrolley(m_python));
        const Lesson& lesson = open.session.lesson();
        open.author.begin();
        open.edits.setValues({{"v", Integer{3}}}, Edits::From::Start);
        VERIFY_CONTAINS(lesson.twinScript.value_or(""), "v = 3 -- Too slow.");
        for (const int line : {8, 10}) {
            const Address note = noteAddress(open.author.file(), lesson, "notes", line);
            open.author.change(note, [&note](LessonText& file) { file.set(note, "New."); });
        }
        const LessonPointer lua = twinOf(lesson);
        QCOMPARE(placeNotes(lesson, {}, lesson.script.text).keys("New."), (QList{8, 10}));
        QCOMPARE(placeNotes(*lua, {}, lua->script.text).keys("New."), QList{9});

        open.retype("far = 50", "far = 50\nunused = [0] * 3");
        QVERIFY(!lesson.twinScript && !lesson.fileText.contains("then") && validate(lesson).empty());
        VERIFY_CONTAINS(open.notices.standing().value_or(Notice()).text, "no longer has a Lua script");
        open.edits.undo();
        QVERIFY(lesson.twinScript);
    }

    void aPythonProgramOpensAsAFileAFolderOrAZip()
    {
        const QTemporaryDir folder;
        const QString ball =
            put(folder, "ball.py", "from forces import g\nv = 0\ndef update():\n    global v\n    v += g\n");
        put(folder, "forces.py", "g = 3\n");
        OpenTwins open(loadLesson(ball));
        const QString copy = m_home.filePath("wrapper/copy");
        open.document.programFiles().writeCopy(copy);
        QCOMPARE(QDir(copy).entryList(QDir::Files), (QStringList{"forces.py", "main.py"}));
        writeArchive(folder.path(), m_home.filePath("ball.zip"));
        for (const QString& path :
             {ball, folder.path(), copy, m_home.filePath("wrapper"), m_home.filePath("ball.zip"),
              put(m_home, "saved.toml", open.document.text().toUtf8())}) {
            const auto run = startRun(openingRecipe(*loadLesson(path)));
            run->advanceTo(2);
            QVERIFY2(number(*run, 2, "v") == 6, qPrintable(path));
        }
        QCOMPARE(loadLesson(put(m_home, "ball.py.txt", "x = 1"))->language->id, "python");

        put(folder, "other.py", "x = 1\n");
        VERIFY_CONTAINS(problemOf([&] { loadLesson(folder.path()); }).message, "several programs");
        put(folder, "main.py", "x = 1\nx = (\n");
        VERIFY_CONTAINS(test::framewise({"check", folder.path()}).error, "/main.py:2: ");
    }

    void theCommandLineSpeaksTheScriptsLanguage()
    {
        const QString path = put(m_home, "trolley.toml", twinTrolleyText().toUtf8());
        const auto call = [&path](const QString& command, const QString& options) {
            return test::framewise(QStringList{command, path} + options.split(' '));
        };
        QCOMPARE(call("run", "--frames 0 --vars marks[1],rolls").out, "frame,marks[1],rolls\n0,20,true\n");
        QCOMPARE(
            call("run",
                 "--code python --frames 1 --vars marks[1],x --set marks[1]=7 --set rolls=False --at 1:x+=5")
                .out,
            "frame,marks[1],x\n0,7,10\n1,7,15\n");
        QCOMPARE(call("sweep", "--code python --frames 2 --vary v=1:2:2 --measure most(x**2+marks[0])").out,
                 "v,most(x**2+marks[0])\n1,164\n2,216\n");
        QCOMPARE(call("check", "--code python --goals --variant solution").status, 0);
        QCOMPARE(call("run", "--code basic --frames 1").status, 2);
        QCOMPARE(call("run", "--code python --frames 1 --set v=w").status, 2);
        QCOMPARE(call("run", "--code python --frames 1 --at 1:x~=2").status, 2);

        const QString saved = SOURCE_DIR "/tests/data/format-8.toml";
        QCOMPARE(test::framewise({"run", saved, "--frames", "1", "--vars", "x"}).out,
                 "frame,x\n0,10\n1,12\n");
        QCOMPARE(test::framewise({"run", saved, "--frames", "1", "--vars", "x", "--code", "lua"}).out,
                 "frame,x\n0,0\n1,7\n");
        const QString onlyLua = SOURCE_DIR "/tests/data/format-4.toml";
        VERIFY_CONTAINS(test::framewise({"run", onlyLua, "--frames", "0", "--code", "python"}).error,
                        "only a Lua script");
    }
};

FRAMEWISE_TEST(TwinsTest)
#include "twinstest.moc"
