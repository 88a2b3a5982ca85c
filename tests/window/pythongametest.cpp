#include "core/explanation/report.h"
#include "core/lesson/loader.h"
#include "tests/support/cpython.h"
#include "tests/window/app.h"
#include "widgets/stage/stageview.h"

using namespace framewise;
using namespace framewise::test;

namespace {

/// In each library, a white square is 100 px from the left after set-up, and then goes 2 px right in each
/// frame. It is 200 px down in a window of 800 × 600, and the right arrow key doubles its speed.
const std::array<std::array<const char*, 3>, 3> slidingSquares{
    {{"pygame", "box.rect.x", R"(import pygame
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
class Box(pygame.sprite.Sprite):
    def update(self):
        self.rect.x += 4.5 if pygame.key.get_pressed()[pygame.K_RIGHT] else 2.5
def main():
    box = Box()
    box.image = pygame.image.load("images/square.png")
    box.rect = pygame.Rect(98, 200, 40, 40)
    boxes = pygame.sprite.Group(box)
    while True:
        boxes.update()
        screen.fill("black")
        boxes.draw(screen)
        clock.tick(50)
        pygame.display.flip()
main()
)"},
     {"pgzero", "box.x", R"(box = Actor("square", (100, 200))
def update():
    box.x += 4 if keyboard.right else 2
def draw():
    screen.clear()
    box.draw()
)"},
     {"turtle", "box.pos_x + 400", R"(import turtle
screen = turtle.Screen()
screen.setup(800, 600)
screen.bgcolor("black")
screen.tracer(0)
box = turtle.Turtle("square")
box.color("white")
box.penup()
box.goto(-300, 100)
step = 2
def hurry():
    global step
    step = 4
screen.onkeypress(hurry, "Right")
screen.listen()
while True:
    screen.update()
    box.forward(step)
)"}}};

struct SlidingSquare {
    explicit SlidingSquare(const QByteArray& source) : app(written(source), 20) { app.settle(); }
    QString written(const QByteArray& source) const
    {
        QDir(folder.path()).mkdir("images");
        QImage square(40, 40, QImage::Format_RGB32);
        square.fill(Qt::white);
        square.save(folder.filePath("images/square.png"));
        square.save(folder.filePath("holiday.png"));
        put(folder, "images/marks.csv", "Ada,7\n");
        return put(folder, "game.py", source);
    }
    QPoint onStage(QPointF point)
    {
        const QRectF stage = app.find<StageView>()->mapping().screen();
        const double scale = std::min(stage.width() / 800, stage.height() / 600);
        return (stage.center() + (point - QPointF(400, 300)) * scale).toPoint();
    }

    QTemporaryDir folder;
    App app;
};

QString printedBy(const QString& source)
{
    const auto run = runPython(source, 200);
    return run->error() ? run->error()->message : run->journal().output.back().text;
}

} // namespace

/// Programs for pygame, Pygame Zero and turtle have all that a LÖVE game has.
class PythonGameTest : public framewise::test::TestCase
{
    Q_OBJECT
    static void addSquares()
    {
        QTest::addColumn<QByteArray>("x");
        QTest::addColumn<QByteArray>("source");
        for (const auto& [library, x, source] : slidingSquares)
            QTest::newRow(library) << QByteArray(x) << QByteArray(source);
    }

private slots:
    void aClickPlotsWhatPlacedAShape_data() { addSquares(); }
    void aClickPlotsWhatPlacedAShape()
    {
        QFETCH(QByteArray, x);
        QFETCH(QByteArray, source);
        SlidingSquare game(source);
        App& app = game.app;
        QCOMPARE(app.value(x), 140);
        QTest::mouseClick(app.find<StageView>()->viewport(), Qt::LeftButton, {}, game.onStage({145, 205}));
        app.settle();
        const Motion& across = app.session.motion(Axis::Horizontal);
        QCOMPARE(across.position.text(), x.split(' ').first());
        QCOMPARE(app.session.column(across.position)[15] - app.session.column(across.position)[5], 20);
        QCOMPARE(app.session.column(across.velocity)[5], 2);
        QCOMPARE(app.session.stage().yUp, source.contains("turtle"));
        QCOMPARE(app.session.moment().explanation->coverage, Explanation::Coverage::Whole);

        app.workspace.commands[Command::Pin]->trigger();
        app.workspace.scheduler.finish();
        const Column& pinned =
            app.session.column(app.session.motion(Axis::Horizontal).position, Session::Which::Pinned);
        QCOMPARE(pinned.at(15) - pinned.at(5), 20);
    }

    void thePinnedShapeIsAGoldBox_data() { addSquares(); }
    void thePinnedShapeIsAGoldBox()
    {
        QFETCH(QByteArray, source);
        SlidingSquare game(source);
        App& app = game.app;
        QWidget* stage = app.find<StageView>()->viewport();
        QTest::mouseClick(stage, Qt::LeftButton, {}, game.onStage({145, 205}));
        app.press("Ctrl+K");
        app.workspace.edits.type(source.replace("200, 40", "400, 40")
                                     .replace("(100, 200)", "(100, 400)")
                                     .replace("300, 100", "300, -100"));
        app.settle();
        app.workspace.scheduler.finish();
        const QColor left = stage->grab().toImage().pixelColor(game.onStage({145, 205}));
        QVERIFY2(left.red() > left.blue() + 50 && left.green() > left.blue() + 30, qPrintable(left.name()));
    }

    void aFrameWithAnEventOrAnAnimationCanBeStepped()
    {
        const QTemporaryDir folder;
        for (const QByteArray source : {"import pygame\npygame.display.set_mode((9, 9))\nwhile True:\n  for "
                                        "event in pygame.event.get():\n"
                                        "    kind = event.type\n  pygame.display.flip()",
                                        "box = Rect(0, 0, 5, 5)\nanimate(box, x=600)\ndef update():\n  kind "
                                        "= box.x\ndef draw(): screen.clear()"}) {
            const QString game = put(folder, "game.py", source);
            VERIFY_CONTAINS(test::framewise({"explain", game, "--hold", "right:5-9", "--frame", "5"}).out,
                            "kind = ");
        }
    }

    void anAnimationMovesOnBetweenAKeysHandlerAndUpdate()
    {
        const QTemporaryDir folder;
        const QString game = put(folder, "game.py",
                                 "box = Rect(0, 0, 5, 5)\nanimate(box, x=600)\npresses = 0\n"
                                 "def on_key_down():\n  global presses\n  presses += 1\n"
                                 "def update():\n  seen = box.x\ndef draw(): screen.clear()");
        const QString told = test::framewise({"explain", game, "--hold", "right:5-9", "--frame", "5"}).out;
        VERIFY_CONTAINS(told, "presses += 1");
        VERIFY_CONTAINS(told, "seen = box.x");
        // The handler did not move the box.
        QVERIFY2(!told.section("seen = ", 0, 0).contains("box"), qPrintable(told));
    }

    void savingUnderAProgramsNameWritesItsCode()
    {
        const QByteArray source = slidingSquares[1][2];
        SlidingSquare game(source);
        game.app.append("# mine");
        game.app.saveWith(Command::Save, game.folder.filePath("fixed.py"));
        QCOMPARE(readTextFile(game.folder.filePath("fixed.py")), game.app.session.recipe().script);
        QCOMPARE(readTextFile(game.folder.filePath("game.py")), source);
    }

    void playsWithKeysAndRewinds_data() { addSquares(); }
    void playsWithKeysAndRewinds()
    {
        QFETCH(QByteArray, x);
        QFETCH(QByteArray, source);
        SlidingSquare game(source);
        App& app = game.app;
        app.press("Ctrl+Shift+R");
        QTest::keyPress(app.window.focusWidget(), Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(app.value(x) > 110 + 2 * app.cursor().frame, 60'000);
        QTest::keyRelease(app.window.focusWidget(), Qt::Key_Right);
        app.press("Esc");
        const int pressed = app.session.inputs().holds.at(0).first;
        app.press("Left", app.cursor().frame - pressed);
        QCOMPARE(app.value(x), 102 + 2 * pressed);
    }

    void savedWorkHasItsPicturesAndNoOthers()
    {
        for (const auto& [library, x, source] : std::span(slidingSquares).first(2)) {
            SlidingSquare game(source);
            const QTemporaryDir elsewhere;
            const QString work = elsewhere.filePath("work.toml");
            game.app.saveWith(Command::Save, work);
            QVERIFY(game.folder.remove());
            QVERIFY(!readTextFile(work).contains("holiday"));
            QVERIFY(!readTextFile(work).contains("marks.csv"));
            VERIFY_CONTAINS(test::framewise({"run", work, "--frames", "20", "--vars", x}).out, "\n20,140\n");
        }
    }

    void aWorkingShowsWhatARectDrops()
    {
        const auto run = runPython("import pygame\nbox = pygame.Rect(10, 0, 5, 5)\nbox.x += 0.75");
        const ExplanationPointer explanation = explain(*run, 0);
        VERIFY_CONTAINS(explanationText(*explanation, run->calculator()), "drops 0.75");
        QCOMPARE(number(*run, 0, "box.x"), 10);
    }

    void framesLastAsLongAsTheProgramWaits()
    {
        const auto run = runPython("import pygame\npygame.display.set_mode((9, 9))\nfor wait in [0, 20, 500, "
                                   "20]:\n  pygame.time.delay(wait)\n"
                                   "  pygame.display.flip()\npygame.quit()\nquit()\nprint('too late')");
        QVERIFY(run->isOver() && !run->error() && run->journal().output.empty());
        COMPARE_NEAR(run->times().stepOf(2), 0.5, 1e-9);
        COMPARE_NEAR(run->times().at(3), 0.54, 0.001); // pygame's clock has whole milliseconds.
    }

    void aTickAfterTheFlipPacesTheFirstFrameToo()
    {
        const auto run =
            runPython("import pygame\npygame.display.set_mode((9, 9))\nclock = pygame.time.Clock()\n"
                      "while True:\n  pygame.display.flip()\n  clock.tick(60)",
                      3);
        COMPARE_NEAR(run->times().stepOf(1), 0.016, 0.001);
    }

    void aSettingIsChangedInItsOwnModule()
    {
        const QTemporaryDir folder;
        put(folder, "settings.py", "GRAVITY = 1\n");
        put(folder, "player.py", "from settings import *\ndef fall(vy): return vy + GRAVITY\n");
        for (const QByteArray names : {"*", "GRAVITY"}) {
            const QString game =
                put(folder, "game.py",
                    "from settings import " + names + "\nfrom player import fall\nvy = fall(10)\n");
            VERIFY_CONTAINS(
                test::framewise({"run", game, "--frames", "0", "--set", "GRAVITY=5", "--vars", "vy"}).out,
                "0,15");
        }
    }

    void aWindowThatIsNeverWipedKeepsItsPictureInFewShapes()
    {
        const QString source =
            "import pygame\nscreen = pygame.display.set_mode((100, 100))\nfor y in range(100):\n"
            "  for x in range(100): screen.fill((x, y, 7), (x, y, 1, 1))\n  pygame.display.flip()\n"
            "print(screen.get_at((12, 3)), screen.get_at((99, 99)))";
        QCOMPARE(printedBy(source), "(12, 3, 7, 255) (99, 99, 7, 255)");
        QVERIFY(runPython(source)->screenAt(99)->kept.size() < 2000);
    }

    /// A program can import the module beneath the libraries, and give it anything.
    void noCallOfTheScreenCanCrash()
    {
        const auto run = runPython(R"(import pygame, _screen, random
pygame.display.set_mode((60, 40))
picture = _screen.picture(9, 7, (1, 2, 3, 4))
odd = [None, None, picture, picture, (1, 2, 3, 255), (1, 2, 3, 255), (0, 0, 0, 0), (1e300, -1e300, float("nan"), 0), [(0, 0), (50, 9), (3, 1e9)],
       0, 1, 5, -3, 2.5, 1e300, -1e9, float("nan"), "", "add", [], pygame.Rect(1, 1, 2, 2)]
names = "size picture copy keyed pixel rows mode mark fill rectangle ellipse polygon line blit font metrics width text erase play stop parameters".split()
calls = 0
while True:
    for _ in range(1000):
        try:
            getattr(_screen, random.choice(names))(*random.choices(odd, k=random.randint(1, 7)))
            calls += 1
        except (TypeError, ValueError, IndexError, OSError):
            pass
    pygame.display.flip()
)",
                                   30);
        QVERIFY2(!run->error(), qPrintable(run->error().value_or(Problem()).message));
        QVERIFY(number(*run, 30, "calls") > 500);
    }
};

FRAMEWISE_TEST(PythonGameTest)
#include "pythongametest.moc"
