#include "core/analysis/answers.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"
#include "widgets/controls/numberbox.h"
#include "widgets/graphs/graphview.h"
#include "widgets/stage/stageview.h"

#include <QApplication>
#include <QDialog>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

using namespace framewise;
using namespace framewise::test;

/// The notes beside the code, and looking closer at the graphs and the stage, by mouse and by finger.
class InspectionTest : public TestCase
{
    Q_OBJECT
    QPointingDevice* m_screen = QTest::createTouchDevice();

    static int lineOf(const App& app, const char* code)
    {
        return static_cast<int>(app.session.recipe().script.section(code, 0, 0).count(u'\n')) + 1;
    }

    /// Moves each finger from its first place to its second, in a few steps.
    void touch(QWidget* widget, const QList<QLine>& fingers)
    {
        constexpr int steps = 5;
        QWidget* window = widget->window();
        for (int step = 0; step <= steps + 1; ++step) {
            auto event = QTest::touchEvent(window->windowHandle(), m_screen);
            for (int id = 0; id < fingers.size(); ++id) {
                const QPoint place = widget->mapTo(
                    window, QLineF(fingers[id]).pointAt(std::min(1.0 * step / steps, 1.0)).toPoint());
                step == 0      ? event.press(id, place)
                : step > steps ? event.release(id, place)
                               : event.move(id, place);
            }
        }
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void notesStandBesideTheirLinesUntilAQuestionIsOpen()
    {
        App app("gravity", 10);
        app.settle();
        const auto* code = app.find<CodeView>();
        const int line = lineOf(app, "y = y + vy");
        VERIFY_CONTAINS(code->shownNote(line), "The ball moves by vy");
        app.press("Down");
        const QRect working = app.find("code.working")->geometry();
        QCOMPARE(working.top(), code->lineBox(code->marks().first).bottom() + 1);
        QVERIFY(code->lineBox(code->marks().first + 1).top() >= working.bottom());
        app.window.model().playhead.setCeiling(app.cursor());
        QCOMPARE(code->shownNote(line), "");
    }

    void clickingTheCodeAndTypingEditsIt()
    {
        App app("gravity", 10);
        app.settle();
        auto* code = app.find<CodeView>();
        const int line = lineOf(app, "y = y + vy");
        const QPoint end(code->width() / 2, code->lineBox(line).center().y());
        QTest::mouseClick(code->viewport(), Qt::LeftButton, {}, end);
        app.type(" * 2");
        app.settle();
        // Each of the moves 1 to 10 is doubled.
        QCOMPARE(app.value("y"), 90 + 2 * 55);
        QVERIFY(code->lineBox(line).contains(end));
        app.press("PgDown");
        QVERIFY(!app.workspace.guide.active());
    }

    void undoInTheCodeTakesBackTypingBeforeKeys()
    {
        App app("platformer");
        const QString script = app.session.recipe().script;
        app.append("-- mine");
        app.press("Right");
        app.press("Alt+Right", 3);
        QVERIFY(!app.session.recipe().inputs.holds.empty());
        app.press("Ctrl+E Ctrl+Z");
        QCOMPARE(app.session.recipe().script, script);
    }

    void aClickEnlargesOneGraph()
    {
        App app("gravity", 30);
        app.settle();
        auto* graphs = app.find<GraphView>();
        QTest::mouseClick(graphs, Qt::LeftButton, {},
                          graphs->enlargeBox(*graphs->rows()[1]).center().toPoint());
        app.settle();
        QCOMPARE(graphs->rows().size(), 1);
        QVERIFY(graphs->rows()[0]->row().kind == Row::Kind::Velocity && graphs->width() > 1100);
        QTest::mouseClick(graphs, Qt::LeftButton, {},
                          graphs->enlargeBox(*graphs->rows()[0]).center().toPoint());
        QCOMPARE(graphs->rows().size(), 2);
    }

    void aBodyThatHasLeftTheStageIsBroughtIntoView()
    {
        App app("gravity");
        app.append("function update() x = x + 40 end");
        app.workspace.stepper.goTo({60});
        app.settle();
        const StagePicture& picture = app.find<StageView>()->picture();
        QVERIFY(picture.bodyOutline.isNull());
        app.click("stage.zoom");
        QVERIFY(!picture.bodyOutline.isNull() && picture.mapping.stage().left() < 60);
        app.click("stage.zoom");
        QCOMPARE(picture.mapping.stage().width(), 550);
    }

    void aBoxTakesAFraction()
    {
        QCOMPARE(typedNumber("−1,5 / 2"), -0.75);
        QVERIFY(!typedNumber("1/0"));
    }

    void aPinchZoomsAndLeavesTheCursor()
    {
        App app("gravity", 100, {768, 1024});
        app.settle();
        const GraphZoom& zoom = app.workspace.view.zoom();
        const double span = zoom.last() - zoom.first();
        touch(app.find<GraphView>(), {{200, 80, 150, 80}, {300, 80, 350, 80}});
        COMPARE_NEAR(zoom.last() - zoom.first(), span / 2, 1);
        QCOMPARE(app.cursor(), Cursor{100});
        touch(app.find<StageView>()->viewport(), {{100, 80, 50, 80}, {200, 80, 250, 80}});
        COMPARE_NEAR(app.find<StageView>()->mapping().stage().width(), 275, 3);
        touch(app.find<GraphView>(), {{300, 80, 300, 80}});
        QVERIFY(app.cursor().frame < 100);
    }

    void aSwipeScrollsAndOpensNothing()
    {
        App app("gravity", 0, {390, 664});
        app.press("Ctrl+7 Ctrl+8");
        app.settle();
        auto* code = app.find<CodeView>();
        const int top = code->firstVisibleLine();
        touch(code->viewport(), {{200, 300, 200, 100}});
        QVERIFY(code->firstVisibleLine() > top + 5 && code->isReadOnly());

        app.click(Command::Lessons);
        QWidget* browser = QApplication::activeModalWidget();
        QVERIFY(browser && browser->width() <= 390);
        auto* list = browser->findChild<QScrollArea*>();
        QCoreApplication::processEvents();
        const int before = list->verticalScrollBar()->value();
        touch(list->viewport(), {{200, 400, 200, 100}});
        QVERIFY(list->verticalScrollBar()->value() > before + 200 && browser->isVisible());
        app.click("lessons.close");
        QVERIFY(!QApplication::activeModalWidget());
    }
};

FRAMEWISE_TEST(InspectionTest)
#include "inspectiontest.moc"
