#include "core/platform/keyboard.h"
#include "tests/window/app.h"
#include "widgets/controls/keybar.h"
#include "widgets/stage/stageview.h"

#include <QPushButton>

using namespace framewise;
using namespace framewise::test;

namespace {

const char* const loggingGame = R"(log = ""
local function note(text) log = log .. text .. " " end
function love.keypressed(key, scancode) note(key .. "/" .. scancode) end
function love.keyreleased(key) note("-" .. key) end
function love.textinput(text) note("[" .. text .. "]") end
function love.mousepressed(_, _, _, _, clicks) note("click" .. clicks) end
function love.mousereleased(_, _, _, _, clicks) note("-click" .. clicks) end
function love.wheelmoved(x, y) note("wheel" .. x .. ":" .. y) end
function love.draw() end
)";

/// A key as the system reports it. `code` is X's number for its place.
struct KeyStroke {
    quint32 code = 0;
    int key = 0;
    QString text;
    Qt::KeyboardModifiers modifiers;
};

/// No time passes between the events that a test sends, so they all belong to one frame.
struct LoggedGame {
    LoggedGame() { app.press("Ctrl+Shift+R"); }

    void send(QEvent::Type type, const KeyStroke& stroke)
    {
        const quint32 code =
            platform::keyboard == platform::Keyboard::Windows ? stroke.code - 8 : stroke.code;
        QKeyEvent event(type, stroke.key, stroke.modifiers, code, 0, 0, stroke.text);
        QCoreApplication::sendEvent(app.window.focusWidget(), &event);
    }
    void tap(const KeyStroke& stroke)
    {
        send(QEvent::KeyPress, stroke);
        send(QEvent::KeyRelease, stroke);
    }
    void click(quint64 milliseconds)
    {
        const QPointF middle = stage->rect().center();
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent event(type, middle, stage->mapToGlobal(middle), Qt::LeftButton, {}, {});
            event.setTimestamp(milliseconds);
            QCoreApplication::sendEvent(stage, &event);
        }
    }
    void playOn()
    {
        const int frame = app.cursor().frame;
        for (int ticks = 0, last = frame; ticks < 2; ++ticks, last = app.cursor().frame)
            QTRY_VERIFY_WITH_TIMEOUT(app.cursor().frame > last, 60'000);
    }
    /// What the program has heard, in the window and again from the saved file.
    void expect(const QString& log)
    {
        playOn();
        app.press("Esc");
        QCOMPARE(QString::fromStdString(std::get<std::string>(app.session.evaluate(Formula("log")))), log);
        app.saveWith(Command::Save, folder.filePath("saved.toml"));
        VERIFY_CONTAINS(test::framewise({"run", folder.filePath("saved.toml"), "--frames",
                                         QString::number(app.cursor().frame), "--vars", "log"})
                            .out.remove(u'"'),
                        log + u'\n');
    }

    QTemporaryDir folder;
    App app{put(folder, "main.lua", loggingGame)};
    QWidget* stage = app.find<StageView>()->viewport();
};

} // namespace

/// The expected callbacks are those that LÖVE 11.4 makes under X for the same keys and layouts.
class GameInputTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void keysOfOneFrameKeepTheirOrder()
    {
        LoggedGame game;
        const KeyStroke w{25, Qt::Key_W, "w"};
        const KeyStroke a{38, Qt::Key_A, "a"};
        game.send(QEvent::KeyPress, w);
        game.send(QEvent::KeyPress, a);
        game.playOn();
        game.send(QEvent::KeyRelease, w);
        game.send(QEvent::KeyRelease, a);
        game.playOn();
        for (const KeyStroke& stroke : {w, a, w})
            game.tap(stroke);
        game.expect("w/w [w] a/a [a] -w -a w/w [w] -w a/a [a] -a w/w [w] -w ");
    }

    void aGermanKeyboardHasItsOwnKeysAndText()
    {
        LoggedGame game;
        game.send(QEvent::KeyPress, {62, Qt::Key_Shift, {}, Qt::ShiftModifier});
        game.send(QEvent::KeyPress, {10, Qt::Key_Exclam, "!", Qt::ShiftModifier});
        game.tap({35, Qt::Key_Asterisk, "*", Qt::ShiftModifier});
        game.send(QEvent::KeyRelease, {62, Qt::Key_Shift});
        game.send(QEvent::KeyRelease, {10, Qt::Key_1, "1"});
        game.tap({47, Qt::Key_Odiaeresis, "ö"});
        game.tap({29, Qt::Key_Z, "z"});
        game.tap({66, Qt::Key_CapsLock});
        game.tap({38, Qt::Key_A, "A"});
        game.expect("rshift/rshift 1/1 [!] +/] [*] -+ -rshift -1 unknown/; [ö] -unknown z/y [z] -z "
                    "capslock/capslock -capslock a/a [A] -a ");
    }

    void aFrenchKeyboardHasDigitsAndDeadKeys()
    {
        LoggedGame game;
        game.tap({10, Qt::Key_Ampersand, "&"});
        game.tap({34, Qt::Key_Dead_Circumflex});
        game.tap({26, Qt::Key_E, "e"});
        game.tap({38, Qt::Key_Q, "q"});
        game.tap({87, Qt::Key_End, {}, Qt::KeypadModifier});
        game.expect("1/1 [&] -1 unknown/[ -unknown e/e [ê] -e q/a [q] -q kp1/kp1 -kp1 ");
    }

    void clicksAndNotchesAreCounted()
    {
        LoggedGame game;
        for (const quint64 milliseconds : {1000U, 1100U, 1200U, 2000U})
            game.click(milliseconds);
        for (const QPoint turn : {QPoint(0, 120), QPoint(0, 120), QPoint(120, 0)}) {
            QWheelEvent event({}, {}, {}, turn, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(game.stage, &event);
        }
        game.expect(
            "click1 -click1 click2 -click2 click3 -click3 click1 -click1 wheel0:1 wheel0:1 wheel-1:0 ");
    }

    void takingOverLetsGoOfTheRecordedKeys()
    {
        LoggedGame game;
        Recipe recipe = game.app.session.recipe();
        recipe.inputs.holds = {{"up", 1, 100'000}};
        game.app.window.model().edits.show({}, recipe, {5});
        game.app.click(Command::Play);
        game.tap({38, Qt::Key_A, "a"});
        game.expect("up/up -up a/a [a] -a ");
    }

    void theCommandLinePlaysHoldsInItsOrder()
    {
        const QTemporaryDir folder;
        QStringList arguments{"run", put(folder, "main.lua", loggingGame), "--frames", "12", "--vars", "log"};
        for (const char* hold : {"up:1-2", "left:1-2", "lshift:4-4", "1:4-4", "mouse1:6-6", "mouse1:9-9"})
            arguments << "--hold" << hold;
        VERIFY_CONTAINS(test::framewise(arguments).out, "12,up/up left/left -up -left lshift/lshift 1/1 [!] "
                                                        "-lshift -1 click1 -click1 click2 -click2 \n");
    }

    void aBrowsersCodesNameTheSamePlaces()
    {
        QStringList places;
        for (const char* code : {"ShiftRight", "KeyW", "Digit1", "Numpad1", "Semicolon", "ArrowUp"})
            places << platform::keyPlaceOfCode(code);
        QCOMPARE(places, (QStringList{"rshift", "w", "1", "kp1", ";", ""}));
    }

    void aReplaySaysThatItIsOne()
    {
        LoggedGame game;
        const auto advice = [&app = game.app] { return app.find<KeyBar>()->toolTip(); };
        Recipe recipe = game.app.session.recipe();
        recipe.inputs.holds = {{"up", 100'000, 100'001}};
        game.app.window.model().edits.show({}, recipe, {5});
        game.app.click(Command::Restart);
        game.app.settle();
        VERIFY_CONTAINS(advice(), "Play repeats the recorded keys");
        game.app.click(Command::Play);
        game.playOn();
        VERIFY_CONTAINS(advice(), "This is a replay");
        game.tap({38, Qt::Key_A, "a"});
        game.playOn();
        VERIFY_CONTAINS(advice(), "The program has the keys");
    }

    void keysAreFoundHoweverTheyAreAskedFor_data()
    {
        QTest::addColumn<QString>("code");
        for (const char* code :
             {"local held = love.keyboard.isDown\nfunction love.update() x = held('left') end",
              "function held(name) return love.keyboard.isDown(name) end\nx = held('left')",
              "local input = { held = love['keyboard']['isDown'] }\nx = input.held(\n'left')",
              "west = 'left'\nx = love.keyboard.isDown(west)"})
            QTest::newRow(code) << code;
    }
    void keysAreFoundHoweverTheyAreAskedFor()
    {
        QFETCH(QString, code);
        const QTemporaryDir folder;
        App app(put(folder, "main.lua",
                    code.toUtf8() + "\nfunction love.draw() love.graphics.printf('', 0, 0, 9, 'right') end"));
        QCOMPARE(app.workspace.gamepad.keysInUse(), QStringList{"left"});
        QVERIFY(app.find<KeyBar>()->findChild<QPushButton*>()->isVisible());
    }
};

FRAMEWISE_TEST(GameInputTest)
#include "gameinputtest.moc"
