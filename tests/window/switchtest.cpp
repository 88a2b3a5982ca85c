#include "app/filecommands.h"
#include "app/launcher.h"
#include "tests/window/app.h"

#include <QPlainTextEdit>
#include <QPushButton>

using namespace framewise;
using namespace framewise::test;

/// The header's switch between Python and Lua.
class SwitchTest : public TestCase
{
    Q_OBJECT

    static QString languageAtStart(const std::function<void(Launcher&)>& start)
    {
        Launcher launcher("en");
        start(launcher);
        return launcher.window().workspace().session.language().id;
    }

private slots:
    void initTestCase() { organizationSettings().remove("code"); }
    void cleanup() { QSettings().clear(); }
    void cleanupTestCase() { organizationSettings().setValue("code", "lua"); }

    void aNewUserStartsInPythonAndTheChoiceIsRemembered()
    {
        const auto plainly = [](Launcher& launcher) { launcher.show(Options()); };
        QCOMPARE(languageAtStart(plainly), "python");
        QCOMPARE(languageAtStart([](Launcher& launcher) { launcher.show(QUrl("https://a.example/")); }),
                 "python");
        QCOMPARE(languageAtStart(
                     [](Launcher& launcher) { launcher.show(QUrl("https://a.example/?lesson=walls")); }),
                 "lua");
        QCOMPARE(
            languageAtStart([](Launcher& launcher) { launcher.show(Options{.code = &Language::lua()}); }),
            "lua");
        QCOMPARE(languageAtStart(plainly), "python");
        App("gravity").click(Command::InLua);
        QCOMPARE(languageAtStart(plainly), "lua");
    }

    void theSwitchChangesTheCodeAndKeepsTheFrame()
    {
        App app("gravity", 10);
        for (const Command command : {Command::InPython, Command::InPython, Command::InLua}) {
            app.click(command);
            app.settle();
            QCOMPARE(app.session.recipe().script.contains("def update():"), command == Command::InPython);
            QCOMPARE(app.find<QPushButton>("InPython")->isChecked(), command == Command::InPython);
            QCOMPARE(app.find<QPushButton>("InLua")->isChecked(), command == Command::InLua);
            // It falls from 90 by 1 + 2 + … + 10.
            QCOMPARE(app.value("y"), 145);
            QVERIFY(!app.window.isWindowModified());
        }
    }

    void theNextLessonIsInTheLanguageOnScreen()
    {
        App app("gravity");
        app.workspace.commands[Command::NextLesson]->trigger();
        QVERIFY(app.session.lesson().origin != "gravity" && app.session.language() == Language::lua());
        app.window.files().open("gravity");
        QCOMPARE(app.session.language().id, "python");
    }

    void oneScriptHasNoSwitch()
    {
        const QTemporaryDir folder;
        App app(SOURCE_DIR "/tests/data/format-4.toml");
        QVERIFY(!app.find("InPython")->isVisible() &&
                !app.workspace.commands[Command::InPython]->isEnabled());
        const QString path = put(folder, "ball.py", "x = 1\ndef update():\n    global x\n    x += 2\n");
        app.window.openDropped(path);
        app.press("Right", 3);
        QCOMPARE(app.value("x"), 7);
        QVERIFY(!app.find("InLua")->isVisible());

        app.retype("x += 2", "x += 3");
        app.settle();
        app.workspace.commands[Command::WriteProgram]->trigger();
        VERIFY_CONTAINS(contentsOf(path), "    x += 3\n");
    }

    void theMouseLeadsALessonInPythonToo()
    {
        App app("seek");
        app.click(Command::InPython);
        QVERIFY(app.workspace.gamepad.usesMouse());
        Inputs inputs;
        inputs.point({1, {30, 40}});
        // It covers a tenth of the 50 px in each frame.
        QCOMPARE(number(*runLesson("seek", 2, {.inputs = inputs}, Language::python()), 2, "x"), 6);
    }

    void theLessonEditorShowsOnlyPython()
    {
        App app(SOURCE_DIR "/tests/data/format-8.toml");
        Author& author = app.workspace.author;
        const auto field = [&app](const QString& address) {
            app.settle();
            return app.find<QPlainTextEdit>("field." + address);
        };
        author.begin();
        author.turnTo(Author::Page::Notes, 8);
        QCOMPARE(field("notes/if rolls then")->toPlainText(), "Only while `rolls != False`.");
        field("notes/if rolls then")->setFocus();
        app.press("End");
        app.type(" Or `v ** 2`.");
        QCOMPARE(author.file().textAt({"notes", "if rolls then"}),
                 "Only while `rolls ~= false`. Or `v ^ 2`.");

        author.turnTo(Author::Page::Steps, 1);
        QCOMPARE(field("goals/0/may_change")->toPlainText(), "v\nif rolls: -> end");
        field("goals/0/may_change")->setFocus();
        app.press("Ctrl+A");
        app.type("for mark in marks: -> end");
        QCOMPARE(author.file().textAt({"goals", 0, "may_change", 0}),
                 "for _, mark in ipairs(marks) do -> end");
    }
};

FRAMEWISE_TEST(SwitchTest)
#include "switchtest.moc"
