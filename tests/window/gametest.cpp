#include "core/lesson/loader.h"
#include "tests/window/app.h"
#include "widgets/stage/stageview.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTextBrowser>

using namespace framewise;
using namespace framewise::test;

namespace {

const char* const crateMain = R"(local Crate = require("crate")
speed = 120
function love.load()
  crate = Crate.new(100, 200)
end
function love.update(dt)
  if love.keyboard.isDown("space") then crate:push(speed * dt) end
end
function love.mousepressed(x, y) clicked = { x = x, y = y } end
function love.draw()
  love.graphics.circle("fill", 600, 100, 50)
  crate:draw()
end
)";

const char* const crateModule = R"(local Crate = {}
Crate.__index = Crate
function Crate.new(x, y) return setmetatable({ x = x, y = y }, Crate) end
function Crate:push(far)
  self.x = self.x + far
end
function Crate:draw()
  love.graphics.rectangle("fill", self.x, self.y, 80, 80)
end
return Crate
)";

/// A program of two files, in which space has pushed a crate 2 px in each of frames 1 to 10.
struct CrateGame {
    CrateGame()
    {
        app.window.model().edits.show({}, pushed(), {20});
        app.settle();
    }
    Recipe pushed() const
    {
        Recipe recipe = app.session.recipe();
        recipe.inputs.holds = {{"space", 1, 10}};
        return recipe;
    }
    /// A point of the program's 800 × 600 window, which fills the stage one way and is centred the other.
    QPoint onStage(QPointF point)
    {
        const QRectF stage = app.find<StageView>()->mapping().screen();
        const double scale = std::min(stage.width() / 800, stage.height() / 600);
        return (stage.center() + (point - QPointF(400, 300)) * scale).toPoint();
    }
    void clickAt(QPointF point)
    {
        QTest::mouseClick(app.find<StageView>()->viewport(), Qt::LeftButton, {}, onStage(point));
    }
    bool isWhiteAt(QPointF point)
    {
        return app.find<StageView>()->viewport()->grab().toImage().pixelColor(onStage(point)) == Qt::white;
    }

    QTemporaryDir folder;
    QString module = put(folder, "crate.lua", crateModule);
    App app{put(folder, "main.lua", crateMain)};
};

} // namespace

/// A pupil's own program in the window.
class GameTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void playsWithKeysAndTheMouseAndRewinds()
    {
        CrateGame game;
        App& app = game.app;
        app.press("Ctrl+Shift+R");
        QTest::keyPress(app.window.focusWidget(), Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(app.value("crate.x") > 110, 60'000);
        QTest::keyRelease(app.window.focusWidget(), Qt::Key_Space);
        game.clickAt({300, 450});
        QTRY_VERIFY_WITH_TIMEOUT(app.value("clicked.x") > 0, 60'000);
        app.press("Esc");
        QVERIFY(!app.session.playing());
        COMPARE_NEAR(app.value("clicked.x"), 300, 3);
        COMPARE_NEAR(app.value("clicked.y"), 450, 3);
        const Hold push = app.session.inputs().holds.at(0);
        QCOMPARE(app.value("crate.x"), 100 + 2 * (push.last - push.first + 1));
        app.press("Left", app.cursor().frame - push.first);
        QCOMPARE(app.value("crate.x"), 102);
    }

    void aClickLeadsFromAShapeToWhatMovedIt()
    {
        CrateGame game;
        App& app = game.app;
        game.clickAt({160, 240});
        app.settle();
        VERIFY_CONTAINS(app.statement(), "love.graphics.rectangle");
        const auto* tabs = app.find<QTabBar>("code.files");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "crate.lua");
        const Motion& across = app.session.motion(Axis::Horizontal);
        QCOMPARE(app.session.column(across.position)[5], 110);
        COMPARE_NEAR(app.session.column(across.velocity)[5], 120, 1e-9);
        app.choose("code.why", "Why is self.x 120?");
        QCOMPARE(app.statement(), "self.x = self.x + far");
        QCOMPARE(app.cursor().frame, 10);
        app.choose("code.why", "Why is far 2?");
        VERIFY_CONTAINS(app.statement(), "crate:push(speed * dt)");
    }

    void steppingBuildsThePictureShapeByShape()
    {
        CrateGame game;
        game.app.press("Down", 2);
        VERIFY_CONTAINS(game.app.statement(), "circle");
        QVERIFY(game.isWhiteAt({600, 100}) && !game.isWhiteAt({160, 240}));
        game.app.press("Down");
        QVERIFY(game.isWhiteAt({160, 240}));
    }

    void aPreviewThatStopsShortSaysWhy()
    {
        const QTemporaryDir folder;
        App app(put(folder, "main.lua",
                    "function love.update() size = 9 end\n"
                    "function love.draw() love.graphics.circle('fill', 9, 9, size) end"));
        const auto note = [&app] {
            QStringList lines;
            for (const Shape& one : app.find<StageView>()->picture().shapes) {
                if (const auto* text = std::get_if<shape::Text>(&one.geometry))
                    lines << text->text;
            }
            return lines.join(u' ');
        };
        VERIFY_CONTAINS(note(), "Line 2: “size” has no value");
        VERIFY_CONTAINS(test::framewise({"export", folder.path(), "--frames", "0", "--only", "stage", "--to",
                                         folder.filePath("a.png")})
                            .error,
                        "before the first update");
        app.press("Right");
        QCOMPARE(note(), QString());
    }

    void reloadsAFileAndReplaysTheSameKeys()
    {
        CrateGame game;
        put(game.folder, "crate.lua", QByteArray(crateModule).replace("+ far", "+ 3 * far"));
        QTRY_COMPARE_WITH_TIMEOUT(game.app.value("crate.x"), 100 + 10 * 3 * 2, 60'000);
        QCOMPARE(game.app.cursor().frame, 20);
    }

    void savingKeepsEditsAndInputsAndLeavesTheFilesAlone()
    {
        CrateGame game;
        game.app.press("Ctrl+Tab");
        game.app.retype("+ far", "- far ");
        game.app.press("Esc");
        game.app.settle();
        QCOMPARE(game.app.value("crate.x"), 80);
        const QTemporaryDir elsewhere;
        game.app.saveWith(Command::Save, elsewhere.filePath("work.toml"));
        QCOMPARE(readTextFile(game.module), crateModule);
        QVERIFY(game.folder.remove());
        VERIFY_CONTAINS(
            test::framewise({"run", elsewhere.filePath("work.toml"), "--frames", "20", "--vars", "crate.x"})
                .out,
            "\n20,80\n");
    }

    void writingBackNeverOverwritesAChangeOnDiskUnasked()
    {
        CrateGame game;
        game.app.press("Ctrl+Tab");
        game.app.append("-- mine");
        const QByteArray theirs = QByteArray(crateModule).append("-- theirs\n").replace('\n', "\r\n");
        put(game.folder, "crate.lua", theirs);
        game.app.workspace.commands[Command::WriteProgram]->trigger();
        VERIFY_CONTAINS(readTextFile(game.module), "-- theirs");
        game.app.answerNotice("Write anyway");
        QFile written(game.module);
        QVERIFY(written.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(written.readAll(), "\r\n-- mine");

        const QString copy = game.folder.filePath("copy");
        game.app.saveWith(Command::ExportProgram, copy);
        VERIFY_CONTAINS(readTextFile(copy + "/crate.lua"), "-- mine");
        QCOMPARE(readTextFile(copy + "/main.lua"), crateMain);
    }

    void anOlderCopySavedOverWhatWasWrittenIsNoticed_data()
    {
        QTest::addColumn<QByteArray>("kept");
        QTest::newRow("an older copy") << QByteArray();
        QTest::newRow("the written file") << QByteArray("\n-- mine\n");
        QTest::newRow("the written line, edited") << QByteArray("\n-- mine too\n");
    }
    void anOlderCopySavedOverWhatWasWrittenIsNoticed()
    {
        QFETCH(QByteArray, kept);
        CrateGame game;
        game.app.press("Ctrl+Tab");
        game.app.append("-- mine");
        game.app.workspace.commands[Command::WriteProgram]->trigger();
        put(game.folder, "crate.lua", crateModule + kept + "-- theirs\n");
        QTRY_VERIFY_WITH_TIMEOUT(recipeOf(game.app.session.lesson()).code("crate.lua").contains("-- theirs"),
                                 60'000);
        VERIFY_CONTAINS(game.app.session.recipe().code("crate.lua"), "-- mine");
        QCOMPARE(game.app.text("notice.text").contains("changed both"), kept.isEmpty());
        QCOMPARE(game.app.window.document().worthAsking(), kept.isEmpty());
    }

    void aCopyFromBetweenTwoWritesIsNoticed()
    {
        CrateGame game;
        game.app.press("Ctrl+Tab");
        game.app.append("-- first");
        game.app.workspace.commands[Command::WriteProgram]->trigger();
        const QByteArray older = readTextFile(game.module).toUtf8();
        game.app.append("-- second");
        game.app.workspace.commands[Command::WriteProgram]->trigger();
        put(game.folder, "crate.lua", "-- theirs\n" + readTextFile(game.module).toUtf8());
        QTRY_VERIFY_WITH_TIMEOUT(game.app.session.recipe().code("crate.lua").contains("-- theirs"), 60'000);
        put(game.folder, "crate.lua", older);
        QTRY_VERIFY_WITH_TIMEOUT(game.app.text("notice.text").contains("changed both"), 60'000);
        VERIFY_CONTAINS(game.app.session.recipe().code("crate.lua"), "-- second");
    }

    void undoingAChangeFromDiskMakesWritingAsk()
    {
        CrateGame game;
        put(game.folder, "crate.lua", QByteArray(crateModule).replace("+ far", "+ 3 * far"));
        QTRY_COMPARE_WITH_TIMEOUT(game.app.value("crate.x"), 160, 60'000);
        game.app.press("Ctrl+Z");
        VERIFY_CONTAINS(game.app.text("toast"), "crate.lua");
        game.app.workspace.commands[Command::WriteProgram]->trigger();
        VERIFY_CONTAINS(game.app.text("notice.text"), "Writing would erase");
        VERIFY_CONTAINS(readTextFile(game.module), "3 * far");
        game.app.press("Ctrl+Shift+Z");
        QVERIFY(game.app.window.document().programFiles().clashes().isEmpty());
    }

    void editsFromBeforeACrashJoinLaterChangesOnDisk_data()
    {
        QTest::addColumn<QString>("changed");
        QTest::newRow("another file") << "crate.lua";
        QTest::newRow("the same file") << "main.lua";
    }
    void editsFromBeforeACrashJoinLaterChangesOnDisk()
    {
        QFETCH(QString, changed);
        const QTemporaryDir folder;
        put(folder, "crate.lua", crateModule);
        const QString main = put(folder, "main.lua", crateMain);
        App(folder.path()).append("-- mine");
        put(folder, changed, readTextFile(folder.filePath(changed)).toUtf8() + "-- theirs\n");
        App app("gravity");
        QCOMPARE(keptCopies().at(0).name, QDir(folder.path()).dirName());
        app.window.keeper().recover(keptCopies().at(0));
        app.settle();
        VERIFY_CONTAINS(app.session.recipe().script, "-- mine");
        app.workspace.commands[Command::WriteProgram]->trigger();
        VERIFY_CONTAINS(readTextFile(folder.filePath(changed)), "-- theirs");
        QCOMPARE(readTextFile(main).contains("-- mine"), changed != "main.lua");
        app.window.document().forgetChanges();
    }

    void aBrokenScriptKeepsNothingOfTheGameBefore()
    {
        CrateGame game;
        game.app.window.document().open(loadLesson(put(game.folder, "broken.lua", "function update(")));
        game.app.settle();
        QVERIFY(game.app.workspace.gamepad.keysInUse().isEmpty());
    }

    void editsCanStillBeWrittenBackAfterACrash()
    {
        const QTemporaryDir folder;
        put(folder, "main.lua", "x = 1\nfunction love.draw() love.graphics.circle('fill', x, 9, 9) end\n");
        {
            App crashed(folder.path());
            crashed.append("-- mine");
        }
        App app("gravity");
        app.window.keeper().recover(keptCopies().at(0));
        app.settle();
        app.workspace.commands[Command::WriteProgram]->trigger();
        VERIFY_CONTAINS(readTextFile(folder.filePath("main.lua")), "-- mine");
        app.window.document().forgetChanges();
    }

    void anExportedProgramStaysInItsNewFolder()
    {
        const QTemporaryDir folder;
        App app(put(folder, "a.toml",
                    "format = 3\nscript = 'function update() end'\n[files]\n'../stray.lua' = 'x = 1'"));
        VERIFY_CONTAINS(problemOf([&] {
                            app.window.document().programFiles().writeCopy(folder.filePath("new"));
                        }).message,
                        "outside");
        QVERIFY(!QFile::exists(folder.filePath("stray.lua")));
    }

    void anyStartValueCanHaveASlider()
    {
        CrateGame game;
        whenAsked("QDialog", [](QWidget* dialog) {
            QTest::keyClicks(dialog->focusWidget(), "crate.y");
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
        game.app.workspace.commands[Command::MakeSlider]->trigger();
        waitForAnswers();
        QTRY_VERIFY(game.app.find("control.crate.y"));
        game.app.find("control.crate.y")->setFocus();
        game.app.press("Right");
        game.app.press("Ctrl+Shift+R");
        QVERIFY(game.app.value("crate.y") > 200);
    }

    void theEditorIndentsAndPrintingOpensTheOutput()
    {
        CrateGame game;
        game.app.append("if speed then\nprint(speed)\nend");
        game.app.settle();
        VERIFY_CONTAINS(game.app.session.recipe().script, "if speed then\n  print(speed)\nend");
        QVERIFY(game.app.workspace.commands[Command::Output]->isChecked());
    }

    void theReferenceIsSearchedAndItsExampleRuns()
    {
        App app("gravity");
        app.press("Shift+F1");
        auto* page = app.find<QTextBrowser>();
        auto* sought = page->window()->findChild<QLineEdit*>();
        QTest::keyClicks(sought, "mousepressed");
        VERIFY_CONTAINS(page->toPlainText(), "love.mousepressed(");
        QTest::keyClick(sought, Qt::Key_Return);
        QTRY_VERIFY(app.session.playing());
        VERIFY_CONTAINS(app.session.recipe().script, "love.mouse");
    }

    void aGuessIsCorrectedInTwoClicks()
    {
        const QTemporaryDir folder;
        App app(put(folder, "a.lua",
                    "x, y, vx, vy, far = 0, 0, 2, 1, 0\n"
                    "function update() x = x + vx y = y + vy far = far + 7 end"));
        app.find("control.guess")->setFocus();
        app.press("Tab Return");
        QTRY_VERIFY(QApplication::activePopupWidget());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> names = menu->actions();
        const QPoint entry = menu->actionGeometry(*std::ranges::find(names, "far", &QAction::text)).center();
        // A menu takes no click until the pointer has moved a little.
        for (int step = 8; step >= 0; --step)
            QTest::mouseMove(menu->windowHandle(), entry + QPoint(step, 0));
        QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, entry);
        app.settle();
        QCOMPARE(app.session.motion(Axis::Horizontal).position.text(), "far");
    }
};

FRAMEWISE_TEST(GameTest)
#include "gametest.moc"
