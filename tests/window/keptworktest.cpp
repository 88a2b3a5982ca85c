#include "core/session/keptwork.h"
#include "app/keptcommands.h"
#include "core/analysis/validation.h"
#include "core/lesson/link.h"
#include "core/lesson/loader.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/writer.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"

#include <QInputDialog>
#include <QSettings>
#include <QTreeWidget>

using namespace framewise;
using namespace framewise::test;

/// Work that has left the window can be found again, by its name, until someone deletes it.
class KeptWorkTest : public framewise::test::TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

    /// Each row of the open list, as "name|lesson|changes|state".
    static QStringList rowsIn(App& app)
    {
        QStringList rows;
        const auto* list = app.find<QTreeWidget>("work.list");
        for (int row = 0; row < list->topLevelItemCount(); ++row) {
            const QTreeWidgetItem* item = list->topLevelItem(row);
            rows << QStringList{item->text(0), item->text(1), item->text(2), item->text(4)}.join('|');
        }
        return rows;
    }

    static void pickRow(App& app, const QString& text)
    {
        auto* list = app.find<QTreeWidget>("work.list");
        const auto row = static_cast<int>(rowsIn(app).indexOf(rowsIn(app).filter(text).value(0)));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->topLevelItem(row)).center());
    }

    static QStringList shownNotices(App& app)
    {
        QStringList texts;
        for (const QLabel* label : app.window.findChildren<QLabel*>("notice.text")) {
            if (label->isVisible())
                texts << label->text();
        }
        return texts;
    }

    static void setTitle(App& app, const QString& title)
    {
        app.press("Ctrl+Shift+E");
        app.settle();
        app.find("field.title")->setFocus();
        app.press("Ctrl+A");
        app.type(title);
        app.press("Ctrl+S");
    }

private slots:
    void cleanup()
    {
        QDir(recoveryFolder()).removeRecursively();
        QSettings().clear();
    }

    void oneListHasSavedAndUnsavedWork()
    {
        App app(put(m_folder, "Week 3.toml", twoChallenges()));
        app.retype("vx = 1", "vx = 4");
        app.press("Esc Ctrl+S");
        app.window.files().open("walls");
        app.append("-- mine");
        whenAskedClick("Do not save");
        app.press("Ctrl+N");
        waitForAnswers();
        app.press("Ctrl+Shift+D");
        const QString walls = loadLesson("walls")->title;
        QCOMPARE(rowsIn(app).mid(1), (QStringList{walls + '|' + walls + "|lines of code: 1|Not saved",
                                                  "Week 3|Two challenges|vx = 4|Saved"}));
        pickRow(app, walls);
        app.press("Return");
        QTRY_VERIFY(app.find<CodeView>()->text().contains("-- mine"));
    }

    void typingIsKeptAtOnceBesideAVideoThatIsWrittenOnce()
    {
        StillModel model;
        Document document(model);
        Keeper keeper(model, document);
        document.open(loadLesson(SOURCE_DIR "/tests/data/format-9.toml"));
        const auto typeAndWait = [&](const QString& line) {
            model.edits.type(model.session.recipe().script + line + u'\n');
            runTyping(model.transactor);
            model.scheduler.finish();
            static_cast<ManualClock&>(model.scheduler.clock()).advance(std::chrono::milliseconds(600));
        };
        typeAndWait("first = 1");
        const QString copy = keeper.copies().first();
        // The mark would be gone if the measurements were written again.
        writeFile(copy + ".data", contentsOf(copy + ".data") + "# mark\n");
        typeAndWait("second = 2");
        VERIFY_CONTAINS(textOfCopy(copy), "# mark");

        // Other measurements leave that copy behind.
        model.edits.setData(model.session.lesson().data);
        typeAndWait("third = 3");
        QVERIFY(keeper.copies().first() != copy);

        App app("gravity");
        app.window.keeper().recover(keptCopies().at(0));
        VERIFY_CONTAINS(app.session.recipe().script, "second = 2");
        QCOMPARE(app.session.data().tracking.footage->stills.at(2).jpeg, "three");
        QVERIFY(!QFile::exists(copy + ".data"));
    }

    void newScriptsHaveTheirOwnNames()
    {
        App app("gravity");
        app.press("Ctrl+N");
        app.append("first = 1");
        whenAskedClick("Do not save");
        app.press("Ctrl+N");
        waitForAnswers();
        QCOMPARE(app.session.lesson().title, "New script 2");
        app.append("second = 2");
        app.press("Ctrl+Shift+D F2");
        app.type("Rocket {2}\n");
        QTRY_COMPARE(app.session.lesson().title, "Rocket {2}");
        QCOMPARE(rowsIn(app).filter(QRegularExpression("^(Rocket .2.|New script)\\|")).size(), 2);
        app.press("Esc");
        app.saveWith(Command::Save, m_folder.filePath("Moon"));
        QCOMPARE(app.session.lesson().title, "Moon");
        QCOMPARE(loadLesson(m_folder.filePath("Moon.framewise.toml"))->title, "Moon");
    }

    void aReopenedLinkOffersWorkByName()
    {
        const QString homework = put(m_folder, "hw.toml", studentCopy(readLesson(twoChallenges())).toUtf8());
        const LessonPointer lesson = loadLesson(homework);
        const Destination link =
            *destinationOf(linkTo({"https://a.example/"}, *lesson, workOf(*lesson).versions, 0));
        const auto follow = [&link](App& app) {
            app.window.document().openWork(link.lesson, link.work);
            app.window.kept().offer(KeptCommands::Occasion::Link);
            app.settle();
        };
        for (const char* name : {"Ada", "Ben"}) {
            App app("gravity");
            follow(app);
            if (name == QString("Ben"))
                app.answerNotice("Start afresh");
            QCOMPARE(app.workspace.guide.sheet().name, "");
            app.click("homework.name");
            app.type(name);
        }
        App app("gravity");
        follow(app);
        VERIFY_CONTAINS(app.text("notice.text"), "“Two challenges – Ben”");
        app.answerNotice("Other work");
        pickRow(app, "Ada");
        app.click("work.open");
        QTRY_COMPARE(app.workspace.guide.sheet().name, "Ada");
    }

    void onlyRealWorkIsOffered()
    {
        App("walls").append("-- mine");
        WorkCopy().write(baseText(*loadLesson("gravity")), {.name = "Only a slider", .isWork = false});
        QCOMPARE(keptCopies().size(), 2);

        App app("vector");
        app.window.kept().offer(KeptCommands::Occasion::Start);
        VERIFY_CONTAINS(app.text("notice.text"), loadLesson("walls")->title);
        app.answerNotice("Not now");
        app.window.kept().offer(KeptCommands::Occasion::Start);
        QCOMPARE(app.text("notice.text"), "");
        QCOMPARE(keptCopies().size(), 2);
    }

    void anOfferHidesNoMistake()
    {
        App("walls").append("-- mine");
        App app("gravity");
        app.window.kept().offer(KeptCommands::Occasion::Start);
        app.append("x += 1");
        app.settle();
        QCOMPARE(shownNotices(app).size(), 2);
        VERIFY_CONTAINS(shownNotices(app).last(), "Lua has no +=");
    }

    void aRestoredLessonIsItselfAndWhereItWas()
    {
        QString link;
        Cursor cursor;
        const auto linkOf = [](App& app) {
            return linkTo({"https://a.example/"}, app.session.lesson(), app.workspace.edits.versions(), 0)
                .toString();
        };
        {
            App app("gravity");
            app.press("PgDown");
            app.finishPlaying();
            app.press("Ctrl+K");
            app.retype("gravity = 1", "gravity = 2 ");
            app.press("Esc Right Down Down");
            link = linkOf(app);
            cursor = app.cursor();
        }
        App app("walls");
        app.window.keeper().recover(keptCopies().at(0));
        app.settle();
        QVERIFY(app.session.lesson().isBuiltIn && app.workspace.guide.active());
        QCOMPARE(linkOf(app), link);
        QCOMPARE(app.cursor(), cursor);
        VERIFY_CONTAINS(app.session.pinned().value_or(Recipe()).script, "gravity = 1");
    }

    void workIsDeletedForGood()
    {
        App("walls").append("-- theirs");
        App app("gravity");
        app.append("-- mine");
        app.press("Ctrl+Shift+D Ctrl+A");
        whenAskedClick("Delete");
        app.press("Del");
        waitForAnswers();
        app.press("Esc");
        QVERIFY(!app.find<CodeView>()->text().contains("-- mine"));
        QVERIFY(app.window.close());
        QCOMPARE(QDir(recoveryFolder()).entryList({"*.toml", "*.json"}), QStringList());
    }

    void discardedCodeIsKeptAsAnEarlierVersion()
    {
        {
            App app("walls");
            app.append("-- mine");
            app.window.keeper().prepareToEnd();
            app.workspace.commands[Command::Revert]->trigger();
        }
        const std::vector<KeptWork> kept = keptCopies();
        const auto earlier = std::ranges::find(kept, KeptWork::State::Replaced, &KeptWork::state);
        QVERIFY(earlier != kept.end());
        VERIFY_CONTAINS(readTextFile(earlier->file), "-- mine");
    }

    void aScriptThatIsTypedOverIsKeptAsAnEarlierVersion()
    {
        App app("gravity");
        app.press("Ctrl+N");
        for (const char* line : {"one = 1", "two = 2"}) {
            app.append(line);
            app.window.keeper().prepareToEnd();
        }
        QVERIFY(keptCopies().empty());
        app.press("Ctrl+E Ctrl+A");
        app.type("1");
        app.window.keeper().prepareToEnd();
        QCOMPARE(keptCopies().size(), 1U);
        VERIFY_CONTAINS(readTextFile(keptCopies().at(0).file), "two = 2");
    }

    void aNameTypedOverAnothersLeavesTheirWork()
    {
        App app(put(m_folder, "hw.toml", studentCopy(readLesson(twoChallenges())).toUtf8()));
        app.click("homework.name");
        app.type("Dan\n");
        app.press("PgDown");
        app.click("answer.0");
        app.type("3");
        app.window.keeper().prepareToEnd();
        app.click("homework.name");
        app.press("End");
        for (const char* key : {"Backspace", "Backspace", "Backspace", "E"}) {
            app.press(key);
            app.window.keeper().prepareToEnd();
        }
        QCOMPARE(keptCopies().size(), 1U);
        const Work dans = workOf(*loadLesson(keptCopies().at(0).file));
        QCOMPARE(dans.sheet.name, "Dan");
        QCOMPARE(dans.sheet.answers["guess"], QList<double>{3});
    }

    void aCopyWithTheOldestKindOfNoteOpens()
    {
        QDir().mkpath(recoveryFolder());
        writeFile(recoveryFolder() + "/a.toml", sourceFile("tests/data/format-2.toml").toUtf8());
        writeFile(recoveryFolder() + "/a.toml.json", R"({"file": "", "fingerprint": "", "lesson": false})");
        App app("gravity");
        app.window.kept().offer(KeptCommands::Occasion::Start);
        VERIFY_CONTAINS(app.text("notice.text"), "Two challenges");
        app.answerNotice("Go on with it");
        QCOMPARE(app.value("vx"), 3.0);
    }

    void anOldTextWrittenOverASavedLessonIsNoticed()
    {
        App app(put(m_folder, "old.toml", twoChallenges()));
        setTitle(app, "Week 4");
        put(m_folder, "old.toml", twoChallenges());
        QTRY_VERIFY(app.text("notice.text").startsWith("Another program"));
        QCOMPARE(app.session.lesson().title, "Week 4");
        app.answerNotice("Load the changed file");
        QCOMPARE(app.session.lesson().title, "Two challenges");
        QCOMPARE(loadLesson(keptCopies().at(0).file)->title, "Week 4");
        app.press("Ctrl+Z");
        QCOMPARE(app.session.lesson().title, "Week 4");
    }

    void aLessonEditedElsewhereIsReadAgainAndSaysSo()
    {
        App app(put(m_folder, "live.toml", twoChallenges()));
        put(m_folder, "live.toml", twoChallenges().replace("Two challenges", "Week 5"));
        QTRY_COMPARE(app.session.lesson().title, "Week 5");
        VERIFY_CONTAINS(app.text("toast"), "Undo");
        QCOMPARE(keptCopies().at(0).lesson, "Two challenges");
    }

    void aSlidersVariableCanBeRenamedSlowly()
    {
        App app(put(m_folder, "renamed.toml", sourceFile("resources/lessons/gravity.toml").toUtf8()));
        app.press("Ctrl+Shift+E");
        app.settle();
        const auto isSound = [&app] { return validate(readLesson(baseText(app.session.lesson()))).empty(); };
        app.retype("gravity = 1", " = 1");
        app.press("Home");
        for (const char* letter : {"p", "u", "l", "l"}) {
            app.settle();
            QVERIFY(isSound());
            app.type(letter);
        }
        app.retype("vy + gravity", "vy + pull");
        app.retype("<= gravity", "<= pull");
        app.settle();
        app.press("Ctrl+S");
        const LessonPointer saved = loadLesson(m_folder.filePath("renamed.toml"));
        VERIFY_CONTAINS(saved->script.text, "vy = vy + pull");
        QCOMPARE(saved->controls.front().variable, "pull");
        QCOMPARE(saved->title, "Gravity and the floor");
        QVERIFY(isSound());
    }

    void aGameIsSavedWithTheFilesWhoseNamesItComputes()
    {
        const QTemporaryDir folder;
        for (const char* name : {"levels", "img", "Private"})
            QDir(folder.path()).mkdir(name);
        for (const char* name : {"levels/stage1.lua", "levels/stage2.lua", "boss3.lua", "odd.lua"})
            put(folder, name, "return 1");
        for (const char* name : {"img/sky1.txt", "img/sky2.txt", "7.txt", "Private/diary.txt", "marks.txt"})
            put(folder, name, "text");
        App app(put(folder, "main.lua",
                    "function enter(n)\n  a = require('levels.stage' .. n)\n  b = require('boss' .. n)\n"
                    "  c = love.filesystem.read(('img/sky%d.txt'):format(n))\n"
                    "  d = love.filesystem.read(n .. '.txt')\n  e = require(('ddo'):reverse())\nend\n"
                    "function love.draw() love.graphics.print('Private') end\n"));
        const QString path = m_folder.filePath("game.toml");
        const auto held = [&path] { return readLesson(readTextFile(path)).folder->filesInUse(); };
        app.saveWith(Command::Save, path);
        QCOMPARE(held(), (QStringList{"7.txt", "boss3.lua", "img/sky1.txt", "img/sky2.txt",
                                      "levels/stage1.lua", "levels/stage2.lua"}));
        VERIFY_CONTAINS(app.text("notice.text"), "left out: marks.txt, odd.lua, Private/diary.txt");
        app.answerNotice("Include them");
        QVERIFY(held().contains("odd.lua"));
        QCOMPARE(app.text("notice.text"), "");
        app.saveWith(Command::StudentCopy, path + ".toml");
        QVERIFY(readLesson(readTextFile(path + ".toml")).folder->filesInUse().contains("levels/stage2.lua"));
    }

    void writingBackKeepsTheByteOrderMarkAndTheChoice()
    {
        const QTemporaryDir folder;
        const QByteArray start = "\xEF\xBB\xBF-- caf\xC3\xA9\r\nfunction love.draw() end\r\n";
        App app(put(folder, "main.lua", start));
        app.append("-- mine");
        put(folder, "main.lua", start + "-- theirs\r\n");
        app.workspace.commands[Command::WriteProgram]->trigger();
        app.answerNotice("Leave the file");
        VERIFY_CONTAINS(app.text("notice.text"), "changed both");
        app.workspace.commands[Command::WriteProgram]->trigger();
        app.answerNotice("Write anyway");
        QFile written(folder.filePath("main.lua"));
        QVERIFY(written.open(QIODevice::ReadOnly));
        QCOMPARE(written.readAll(), start + "\r\n-- mine ");
        VERIFY_CONTAINS(readTextFile(keptCopies().at(0).file), "-- theirs");
    }
};

FRAMEWISE_TEST(KeptWorkTest)
#include "keptworktest.moc"
