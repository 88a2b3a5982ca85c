#include "tests/window/app.h"
#include "widgets/stage/stageview.h"

#include <QPushButton>
#include <QTimer>

using namespace framewise;
using namespace framewise::test;

namespace {

/// A program in the window, of which questions are asked by key and by mouse.
struct Inquiry {
    Inquiry(const char* code, int frame) : app(put(folder, "main.lua", code), frame) {}

    /// The program's 800 × 600 window fills the stage one way and is centred the other.
    void clickShapeAt(QPointF point)
    {
        auto* view = app.find<StageView>();
        const QRectF stage = view->mapping().screen();
        const double scale = std::min(stage.width() / 800, stage.height() / 600);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          (stage.center() + (point - QPointF(400, 300)) * scale).toPoint());
        app.settle();
    }

    /// Reaches the button with Tab, opens it with the space bar, and picks each entry in turn with the arrow
    /// keys and Enter.
    bool ask(const QStringList& entries)
    {
        auto* button = app.find<QPushButton>("code.why");
        app.press("Tab"); // This also gives the window back the focus that the last menu had.
        for (int tries = 100; tries > 0 && app.window.focusWidget() != button; --tries)
            app.press("Tab");
        bool found = true;
        QTimer::singleShot(0, &app.window, [&] {
            for (const QString& entry : entries) {
                auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
                const auto isThere = [&] {
                    return menu->activeAction() && menu->activeAction()->text().startsWith(entry);
                };
                for (qsizetype tries = menu->actions().size(); tries > 0 && !isThere(); --tries)
                    QTest::keyClick(menu, Qt::Key_Down);
                found = isThere();
                if (!found)
                    break;
                QTest::keyClick(menu, Qt::Key_Return);
            }
            while (QWidget* open = QApplication::activePopupWidget())
                open->close();
        });
        app.press("Space");
        return app.settle() && found;
    }

    /// Clicks the working's last link, which is found by trying points from the end.
    void clickLastLink()
    {
        auto* label = app.find("code.working")->findChild<QLabel*>();
        const Cursor before = app.cursor();
        for (int y = label->height() - 8; y > 0 && app.cursor() == before; y -= 8) {
            for (int x = label->width() - 1; x > 0 && app.cursor() == before; x -= 5) {
                QTest::mouseClick(label, Qt::LeftButton, {}, {x, y});
                QCoreApplication::processEvents();
                QVERIFY(QTest::qWaitFor([this] { return !app.session.busy(); }, 60'000));
            }
        }
    }

    QString working() { return App::spoken(app.find("code.working")); }
    QString place() const { return QString::number(app.cursor().frame) + ": " + app.statement(); }

    QTemporaryDir folder;
    App app;
};

} // namespace

/// From what is wrong on the screen to the line at fault.
class WhyTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void leadsToTheIndexThatChoseAValue()
    {
        Inquiry lift(R"(floors = { 500, 350, 200 }
            floor, ticks = 1, 0
            function love.update()
              ticks = ticks + 1
              if ticks == 7 then floor = 3 end
            end
            function love.draw() love.graphics.circle("fill", 400, floors[floor], 50) end)",
                     12);
        lift.clickShapeAt({400, 200});
        VERIFY_CONTAINS(lift.working(), "where floor = 3");
        lift.clickLastLink();
        QCOMPARE(lift.place(), "7: floor = 3");
        QVERIFY(lift.ask({"Why did this line run?", "Line 5: ticks == 7 was true"}));
        QCOMPARE(lift.place(), "7: if ticks == 7 then");

        lift.app.press("Right F2");
        QVERIFY(lift.ask({"Why is floor 3?"}));
        QCOMPARE(lift.place(), "7: floor = 3");
    }

    void leadsToTheTransformsThatMovedAShape()
    {
        Inquiry sky(R"(wind = 0
            function love.update() wind = wind + 10 end
            function love.draw()
              love.graphics.scale(2)
              love.graphics.push()
              love.graphics.rotate(1)
              love.graphics.pop()
              love.graphics.translate(wind, 20)
              love.graphics.circle("fill", 100, 100, 30)
            end)",
                    5);
        // 2 × (50 + 100) and 2 × (20 + 100).
        sky.clickShapeAt({300, 240});
        VERIFY_CONTAINS(sky.working(), "drawn at (300, 240) after scale(2), translate(50, 20)");
        QVERIFY(!sky.ask({"Why is it drawn at (300, 240)?", "Line 6"}));
        QVERIFY(sky.ask({"Why is it drawn at (300, 240)?", "Line 4: scale(2)"}));
        QCOMPARE(sky.place(), "5: love.graphics.scale(2)");

        sky.app.press("F2");
        sky.clickLastLink();
        QCOMPARE(sky.place(), "5: love.graphics.translate(wind, 20)");
        QVERIFY(sky.ask({"Why is wind 50?"}));
        QCOMPARE(sky.place(), "5: wind = wind + 10");
    }

    void leadsToTheCallThatAddedASecondListener()
    {
        Inquiry game(R"(listeners, score, ticks = {}, 0, 0
            function newRound()
              table.insert(listeners, function() score = score + 1 end)
            end
            function love.load() newRound() end
            function love.update()
              ticks = ticks + 1
              if ticks == 4 then newRound() end
              for _, listener in ipairs(listeners) do listener() end
            end
            function love.draw() love.graphics.circle("fill", score * 10, 300, 50) end)",
                     10);
        // One for each of ten frames, and one more for each from the fourth on.
        game.clickShapeAt({170, 300});
        QVERIFY(game.ask({"Why is score 17?"}));
        const Cursor counted = game.app.cursor();
        QVERIFY(game.ask({"Where was this function made?"}));
        VERIFY_CONTAINS(game.place(), "4: table.insert(listeners");
        QVERIFY(game.ask({"Why did this line run?", "Line 8: called by newRound()"}));
        QCOMPARE(game.place(), "4: newRound()");

        game.app.workspace.stepper.goTo(counted);
        game.app.settle();
        QVERIFY(game.ask({"Why did this line run?", "Line 9: the loop over ipairs(listeners) reached 2"}));
        QVERIFY(game.ask({"What last changed the size of listeners?"}));
        VERIFY_CONTAINS(game.place(), "4: table.insert(listeners");
    }

    void leadsFromAnAssignmentToTheKeyThatLetItRun()
    {
        Inquiry lock(R"(last, open = "", false
            function love.keypressed(key)
              if last == "z" and key == "a" then open = true end
              last = key
            end
            function love.draw() if open then love.graphics.circle("fill", 400, 300, 50) end end)",
                     0);
        Recipe typed = lock.app.session.recipe();
        typed.inputs.holds = {{"z", 2, 2}, {"a", 4, 4}};
        lock.app.window.model().edits.show({}, typed, {6});
        lock.app.settle();
        lock.clickShapeAt({400, 300});
        QVERIFY(lock.ask({"Why did this line run?", "Line 6: open was true"}));
        QVERIFY(lock.ask({"Why is open true?"}));
        QVERIFY(lock.ask({"Why did this line run?", "Line 3: last =="}));
        QVERIFY(lock.ask({R"(Why is last "z"?)"}));
        QCOMPARE(lock.place(), "2: last = key");
    }

    void aMethodsResultIsShownOnce()
    {
        Inquiry door(R"(door = { isOpen = function() return true end }
            function love.update() if door:isOpen() then end end)",
                     0);
        door.app.press("Down", 2);
        VERIFY_CONTAINS(door.working(), "if door:isOpen(). → true");
        QCOMPARE(door.working().count("true"), 1);
    }
};

FRAMEWISE_TEST(WhyTest)
#include "whytest.moc"
