#include "app/keptcommands.h"
#include "core/lesson/loader.h"
#include "core/lesson/writer.h"
#include "core/session/keptwork.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>

#include <csignal>
#ifndef Q_OS_WIN
#include <QAbstractSpinBox>
#include <sys/resource.h>
#endif

using namespace framewise;
using namespace framewise::test;

namespace {

#ifdef Q_OS_WIN
struct FullDisk {
    FullDisk() { skipOnWindowsWithout("setrlimit"); }
};
#else
/// While one lives, every write to a file fails, as on a full disk.
class FullDisk
{
public:
    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_limit);
        const rlimit none{0, m_limit.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_limit);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_limit{};
};
#endif

} // namespace

/// Nothing that a person typed is lost until they discard it.
class WorkTest : public framewise::test::TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

    QString printed(const QString& pdf) { return execute("pdftotext", {m_folder.filePath(pdf), "-"}).out; }

private slots:
    void cleanup() { QDir(recoveryFolder()).removeRecursively(); }

    void eachChallengeAndVariantHasItsOwnCode()
    {
        const QString path = put(m_folder, "two.toml", twoChallenges());
        {
            App app(path);
            app.append("-- mine");
            app.choose("header.variant", "Fast");
            QCOMPARE(app.value("vx"), 9.0);
            app.press("PgDown", 4);
            app.retype("vx = 1", "vx = 2");
            app.press("PgDown");
            QCOMPARE(app.value("vx"), 1.0);
            app.retype("vx = 1", "vx = 3");
            app.press("Ctrl+S");
        }
        App app(path);
        QTRY_COMPARE(app.text("goal.b"), "★ Goal met. Well done!");
        app.press("PgUp");
        QTRY_COMPARE(app.text("goal.a"), "★ Goal met. Well done!");
        app.saveWith(Command::ExportHandIn, m_folder.filePath("in.pdf"));
        QCOMPARE(printed("in.pdf").count("Met"), 2);
        app.click("guide.restore");
        QCOMPARE(app.value("vx"), 1.0);
        app.press("Ctrl+Z");
        QCOMPARE(app.value("vx"), 2.0);

        app.choose("header.variant", "Original, with my changes");
        VERIFY_CONTAINS(app.find<CodeView>()->text(), "-- mine");
        app.choose("header.variant", "Discard my changes");
        QVERIFY(!app.window.document().text().contains("-- mine"));
    }

    void aSliderTriedAtAnOrdinaryStepDoesNotChangeTheStep()
    {
        App app("first-steps");
        app.press("PgDown F9");
        QVERIFY(app.workspace.guide.strayed());
        app.press("PgDown PgUp");
        QVERIFY(!app.workspace.guide.strayed());
    }

    void studentsGetTheCodeOfANewScript()
    {
        App app("gravity");
        app.press("Ctrl+N");
        app.append("first = 1");
        app.press("Ctrl+Shift+A");
        app.type("Look.");
        app.workspace.author.turnTo(Author::Page::Lesson, -1);
        app.append("second = 2");
        app.saveWith(Command::SaveAs, m_folder.filePath("Week 3.2"));
        app.saveWith(Command::StudentCopy, m_folder.filePath("copy.toml"));
        app.saveWith(Command::ExportWorksheet, m_folder.filePath("new.pdf"));
        for (const QString& text :
             {loadLesson(m_folder.filePath("Week 3.2.framewise.toml"))->script.text,
              loadLesson(m_folder.filePath("copy.toml"))->script.text, printed("new.pdf")})
            QVERIFY2(text.contains("first = 1") && text.contains("second = 2"), qPrintable(text));
    }

    void aTeacherWhoHasChangedALessonIsAskedWhichCodeStudentsGet()
    {
        App app("walls");
        app.append("mine = 1");
        for (const bool mine : {true, false}) {
            const QString path = m_folder.filePath(mine ? "mine.toml" : "own.toml");
            app.workspace.commands[Command::StudentCopy]->trigger();
            QCOMPARE(app.text("handout.changes"), "+ mine = 1");
            if (mine)
                QTest::keyClick(app.find("handout.changed"), Qt::Key_Space);
            App::saveWith([&app] { app.clickWhenEnabled("handout.file"); }, path);
            QCOMPARE(loadLesson(path)->script.text.contains("mine = 1"), mine);
        }
        app.append("broken");
        app.press("Ctrl+Shift+P");
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "no run of it to export");
    }

    void aTeacherCanMakeTheirCodeTheLessons()
    {
        App app(put(m_folder, "adopted.toml", twoChallenges()));
        app.retype("x = 0", "x = 7");
        app.press("Esc PgDown");
        QCOMPARE(app.value("x"), 0.0);
        VERIFY_CONTAINS(app.text("toast"), "Yours comes back");
        app.press("F4");
        app.workspace.commands[Command::AdoptCode]->trigger();
        app.press("PgDown Ctrl+S");
        QCOMPARE(app.text("guide.caption"), "x starts at 7.");
        const LessonPointer saved = loadLesson(app.window.document().path());
        QVERIFY(saved->script.text.startsWith("x = 7") && saved->fileText.startsWith("# A file of"));
    }

    void anAnswerThatIsNoNumberIsShownAndHandedIn()
    {
        App app(put(m_folder, "words.toml", twoChallenges()));
        app.press("PgDown PgDown");
        app.click("answer.0");
        app.type("three");
        app.press("PgDown");
        QCOMPARE(app.text("answer.0"), "✗ three (it is 3)");
        app.saveWith(Command::ExportHandIn, m_folder.filePath("words.pdf"));
        VERIFY_CONTAINS(printed("words.pdf"), "Answer: three");
    }

    void aScriptEditedUnderSavedCodeIsPointedOut()
    {
        App app(put(m_folder, "under.toml", twoChallenges()));
        app.append("-- mine");
        app.press("Ctrl+S");
        put(m_folder, "under.toml",
            readTextFile(app.window.document().path())
                    .section("[saved]", 0, 0)
                    .replace("vx = 1", "vx = 20")
                    .toUtf8() +
                "[saved]" + app.window.document().text().section("[saved]", 1).toUtf8());
        QTRY_VERIFY(app.text("notice.text").contains("script has changed"));
        app.answerNotice("Use the lesson's script");
        QCOMPARE(app.value("vx"), 20.0);
    }

    void aSecondWindowCannotQuietlyReplaceSavedWork()
    {
        const QString path = put(m_folder, "shared.toml", twoChallenges());
        App app(path);
        app.append("-- mine");
        app.press("Ctrl+S");
        put(m_folder, "shared.toml", twoChallenges() + "[saved]\nseed = 4");
        QTRY_VERIFY(app.text("notice.text").startsWith("Another program"));
        QVERIFY(app.window.document().worthAsking());
        app.answerNotice("Load the changed file");
        QCOMPARE(app.session.recipe().seed, 4);
        app.press("Ctrl+Z");
        VERIFY_CONTAINS(app.window.document().text(), "-- mine");
    }

    void savingTakesANumberThatHasJustBeenTyped()
    {
        App app(put(m_folder, "typed.toml", sourceFile("resources/lessons/gravity.toml").toUtf8()));
        app.find<QAbstractSpinBox>("control.gravity")->setFocus();
        app.press("Ctrl+A");
        app.type("1.5");
        app.press("Ctrl+S");
        VERIFY_CONTAINS(workOf(*loadLesson(app.window.document().path())).versions.recipe.script,
                        "gravity = 1.5");
    }

    void theClickThatOpensAChallengeSelectsNothing()
    {
        App app("pendulum", 0, {1024, 768});
        app.workspace.guide.goTo(9);
        app.settle();
        auto* code = app.find<CodeView>();
        const QPoint place = code->viewport()->mapTo(&app.window, code->lineBox(3).center());
        QTest::mousePress(app.window.windowHandle(), Qt::LeftButton, {}, place);
        app.settle();
        QTest::mouseRelease(app.window.windowHandle(), Qt::LeftButton, {}, place);
        const QString before = code->text();
        app.type("0");
        QCOMPARE(code->text().size(), before.size() + 1);
        QCOMPARE(code->text(2).trimmed(), before.section('\n', 2, 2) + '0');
    }

    void savingEndsWhatWasSaidOfTheFile()
    {
        App app(put(m_folder, "lost.toml", twoChallenges()));
        QFile::remove(app.window.document().path());
        QTRY_VERIFY(app.text("notice.text").contains("deleted or moved"));
        app.press("Ctrl+S");
        QTRY_VERIFY(!app.text("notice.text").contains("deleted or moved"));
    }

    void deletingTheFileIsNoticedAndQuittingAsks()
    {
        App app(put(m_folder, "doomed.toml", twoChallenges()));
        QFile::remove(app.window.document().path());
        QTRY_VERIFY(app.text("notice.text").contains("deleted or moved"));
        whenAskedClick("Save");
        QVERIFY(!app.window.close());
        QTRY_VERIFY(!app.window.isVisible());
        QCOMPARE(loadLesson(m_folder.filePath("doomed.toml"))->title, "Two challenges");
    }

    void aFullDiskKeepsTheFileAndTheCrashCopy()
    {
        const QString path = put(m_folder, "full.toml", twoChallenges());
        App app(path);
        app.append("-- mine");
        const auto crashCopy = [] {
            return QDir(recoveryFolder()).entryInfoList({"*.toml"}).value(0).filePath();
        };
        QTRY_VERIFY(!crashCopy().isEmpty() && readTextFile(crashCopy()).contains("-- mine"));
        {
            const FullDisk full;
            app.press("Ctrl+S");
        }
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "could not be written: File too large");
        QCOMPARE(readTextFile(path).toUtf8(), twoChallenges());
        VERIFY_CONTAINS(readTextFile(crashCopy()), "-- mine");
        QVERIFY(app.window.isWindowModified());
    }

    void unsavedWorkSurvivesAKill_data()
    {
        QTest::addColumn<bool>("elsewhere");
        QTest::newRow("here") << false;
        QTest::newRow("on another computer") << true;
    }
    void unsavedWorkSurvivesAKill()
    {
        QFETCH(bool, elsewhere);
        const QString path = put(m_folder, "killed.toml", twoChallenges());
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--type-until-killed", path, "-- mine"});
        const auto crashCopy = [] {
            return QDir(recoveryFolder()).entryInfoList({"*.toml"}).value(0).filePath();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!crashCopy().isEmpty() && readTextFile(crashCopy()).contains("-- mine"),
                                 60'000);
        QVERIFY(keptCopies().empty());
        victim.kill();
        QVERIFY(victim.waitForFinished());
        if (elsewhere)
            writeFile(crashCopy() + ".lock", "1\nframewise\nroom-12\nanother-machine\nanother-boot\n");

        App app("gravity");
        app.window.kept().offer(KeptCommands::Occasion::Start);
        VERIFY_CONTAINS(app.text("notice.text"), "killed");
        app.answerNotice("Go on with it");
        app.press("Ctrl+S");
        VERIFY_CONTAINS(readTextFile(path), "-- mine");
        QCOMPARE(crashCopy(), "");
    }
};

FRAMEWISE_TEST(WorkTest)
#include "worktest.moc"
