#include "core/analysis/answers.h"
#include "tests/support/shapes.h"
#include "tests/window/app.h"
#include "tests/window/paintedtext.h"
#include "widgets/code/codeview.h"
#include "widgets/controls/numberbox.h"
#include "widgets/graphs/graphview.h"
#include "widgets/paint/text.h"
#include "widgets/stage/stageview.h"
#include "widgets/tools/sessiontable.h"

#include <QHeaderView>
#include <QSettings>

using namespace framewise;
using namespace framewise::test;

namespace {

/// Each piece of text in the window that is cut off. In panes that scroll, only numbers count, and only
/// if they are cut at the side of a cell.
QStringList cutText(App& app, bool graphsMayScroll = false)
{
    static const QRegularExpression halfNumber(R"(\d[.e−]?…)");
    // A new layout settles over a few rounds of events.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    app.settle();
    app.find<GraphView>()->setPlottingHint(QCP::phCacheLabels, false); // Or its labels would be pixmaps.
    QStringList cut;
    for (QWidget* widget : app.window.centralWidget()->findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        const bool scrolls = qobject_cast<CodeView*>(widget->parentWidget()) ||
                             qobject_cast<QHeaderView*>(widget->parentWidget());
        const bool isTable = qobject_cast<SessionTable*>(widget->parentWidget()) != nullptr;
        const QRectF seen = graphsMayScroll && qobject_cast<GraphView*>(widget)
                                ? widget->rect()
                                : widget->visibleRegion().boundingRect();
        for (const PaintedText& painted : textPaintedBy(*widget)) {
            QRectF room = (painted.clip & seen).marginsAdded({1, 1, 1, 1});
            if (isTable)
                room.adjust(0, -1000, 0, 1000);
            if (painted.text.contains(halfNumber) || (!scrolls && !room.contains(painted.ink)))
                cut << painted.text;
        }
    }
    return cut;
}

} // namespace

/// What is painted can be read whole.
class LegibilityTest : public framewise::test::TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

private slots:
    void tooManyGraphsScrollAndNeverOverprint()
    {
        App app("gravity", 30, {1024, 768});
        using enum Command;
        for (const Command command : {BothAxes, Acceleration, Area, Pin, TraceTable})
            app.workspace.commands[command]->trigger();
        app.settle();
        const std::vector<RowLayer*>& rows = app.find<GraphView>()->rows();
        QCOMPARE(rows.size(), 6);
        for (const RowLayer* row : rows)
            QTRY_VERIFY(row->axes()->height() >= 20);
    }
    void cleanup() { QSettings().clear(); }

    void graphsAreWideWhateverElseIsShown()
    {
        App app(put(m_folder, "throw.lua",
                    "x, y, vx, vy = 0, 0, 2, 9\nfunction update()\n  vy = vy - 0.1\n  x = x + vx\n  y = y + "
                    "vy\nend"),
                30);
        QCOMPARE(app.workspace.view.axes(), QList{Axis::Vertical});
        for (const char* key : {"Ctrl+K", "Alt+3", "Alt+5"}) {
            app.press(key);
            app.settle();
            for (const RowLayer* row : app.find<GraphView>()->rows())
                QTRY_VERIFY2(row->axes()->width() >= 600, key);
        }
    }

    void aScriptOpensOnItsMotion()
    {
        App app(put(m_folder, "slide.lua",
                    "x, y, vx, vy = 20, 100, 8, 0\n" + QByteArray("unused = 1\n").repeated(14) +
                        "function update()\n  x = x + vx\n  y = y + vy\n  if x > 800 or x < 0 then vx = -vx "
                        "end\nend"),
                5, {1024, 768});
        QTRY_VERIFY(app.find<CodeView>()->isInView(16));
        QCOMPARE(app.workspace.view.axes(), QList{Axis::Horizontal});
        QVERIFY(app.session.guess().bounds.contains(QPointF(800, 100)));
    }

    void aGuessedStageHoldsASteadyMotion()
    {
        const App app(
            put(m_folder, "steady.lua", "dt, x, vx = 0.01, 0, 2\nfunction update() x = x + vx * dt end"));
        QVERIFY(app.session.guess().bounds.right() >= 2 * 0.01 * 300);
    }

    void aLegendTellsTwoRunsApart()
    {
        App app("gravity", 1);
        app.press("Ctrl+K");
        app.workspace.edits.setValues({{"gravity", 1.00002}}, Edits::From::Start);
        app.settle();
        QVERIFY(wordsOf(app.find<GraphView>()->rows().front()->shapes()).contains("91.00002"));
    }

    void aHeadingWithRoomGivesALargeValueFourFigures()
    {
        App app(put(m_folder, "far.lua", "x, vx = -5.352e33, 1e20\nfunction update() x = x + vx end"), 1);
        app.settle();
        VERIFY_CONTAINS(QStringList(wordsOf(app.find<GraphView>()->rows().front()->shapes())).join(u' '),
                        "−5.352e");
    }

    void editingMovesNoButtonAndLeavesRoomForCode()
    {
        App app("gravity", 3, {1024, 600});
        const QWidget* compare = app.find(app.workspace.commands[Command::Pin]->objectName());
        app.press("Down Down");
        const QPoint place = compare->pos();
        app.press("Ctrl+E");
        app.settle();
        QCOMPARE(compare->pos(), place);
        const auto* code = app.find<CodeView>();
        QVERIFY(code->viewport()->height() >= std::min(5 * code->textHeight(0), code->height()));
    }

    void aNoteHasTheValuesOfItsOwnLine()
    {
        App app("skydiver", 30, {1600, 1200});
        app.press("Ctrl+7");
        const auto* code = app.find<CodeView>();
        const int line =
            static_cast<int>(app.session.recipe().script.section("air = c", 0, 0).count('\n')) + 1;
        QTRY_VERIFY(code->shownNote(line).contains(displayText(app.value("air"))));
    }

    void notesGoUnderTheirLinesWhereThereIsOnlyHeight()
    {
        App app("first-steps", 1, {1024, 768});
        app.press("Ctrl+3");
        const auto* code = app.find<CodeView>();
        QTRY_VERIFY(!code->shownNote(6).isEmpty());
    }

    void shapesArePaintedWhereTheyAreSaidToBe()
    {
        App app("gravity", 10);
        app.settle();
        const Colours& colours = app.workspace.theme.colours();
        const auto colourAt = [](QWidget* widget, QPointF point) {
            return widget->grab().toImage().pixelColor(point.toPoint());
        };
        // The ball's centre is at (110, 145), and its radius is 10.
        auto* stage = app.find<StageView>();
        const auto hueAt = [&](QPointF place) {
            return colourAt(stage->viewport(), stage->mapping().toScreen(place)).hue();
        };
        COMPARE_NEAR(hueAt({106, 149}), colours.of(Quantity::Y).hue(), 15);
        QVERIFY(std::abs(hueAt({140, 120}) - colours.of(Quantity::Y).hue()) > 90);
    }

    void theCheckSeesTextThatIsCut()
    {
        App app("gravity");
        app.find<QLabel>("transport.frame")->resize(30, 20);
        QCOMPARE(cutText(app), QStringList{"Frame 0"});
    }

    void everyLessonFits_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("zoomSteps");
        QTest::newRow("a 4:3 projector") << QSize(1024, 768) << 0;
        QTest::newRow("the same at 125%") << QSize(1024, 768) << 2;
        QTest::newRow("a wide projector") << QSize(1280, 720) << 0;
        QTest::newRow("full HD at 150%") << QSize(1920, 1080) << 4;
    }
    void everyLessonFits()
    {
        QFETCH(QSize, size);
        QFETCH(int, zoomSteps);
        App app("gravity", 0, size);
        app.press("Ctrl+=", zoomSteps);
        QStringList cut;
        for (const QString& id : loadCourse().ids()) {
            app.window.document().open(loadLesson(id), {}, 20);
            for (const QString& text : cutText(app))
                cut << id + ": " + text;
            QCOMPARE(app.window.size(), size);
        }
        QCOMPARE(cut.join('\n'), "");
    }

    void theWindowFitsASmallScreen()
    {
        const MainWindow window;
        QVERIFY(window.screen()->availableGeometry().contains(window.rect()));
    }

    void numbersOfAnySizeAreWhole_data()
    {
        QTest::addColumn<double>("size");
        for (int power = -9; power <= 12; power += 3)
            QTest::addRow("1e%d", power) << std::pow(10.0, power);
    }
    void numbersOfAnySizeAreWhole()
    {
        QFETCH(double, size);
        const QString lesson =
            QString(R"(script = '''
size = -0.987654 * %1
x, vx, y, vy = size, size / 700, 0, -size / 90
function update()
  x = x + vx
  y = y + vy
  size = size * 1.0001
end'''
controls = [{ variable = "size", min = -%1, max = %1, step = %2 }]
stage = { x = -%1, y = -%1, width = %3, height = %3 })")
                .arg(QString::number(size), QString::number(size / 100), QString::number(size * 2));
        for (const QSize window : {QSize(1024, 768), QSize(1280, 720)}) {
            App app(put(m_folder, "a.toml", lesson.toUtf8()), 40, window);
            QCOMPARE(typedNumber(app.find<NumberBox>()->text()).value_or(0) / size, -0.987654);
            for (const char* keys :
                 {"Ctrl+T", "Ctrl+I Down", "Right Ctrl+I Alt+2 Alt+5", "Alt+6 Ctrl+Shift+G Return"}) {
                app.press(keys);
                QCOMPARE(cutText(app, app.find<GraphView>()->rows().size() > 4).join('\n'), "");
                for (const RowLayer* row : app.find<GraphView>()->rows()) {
                    const QCPAxis* axis = row->axes()->axis(QCPAxis::atLeft);
                    for (qsizetype i = 0; i < axis->tickVector().size(); ++i)
                        COMPARE_NEAR(typedNumber(axis->tickVectorLabels()[i]
                                                     .replace("×10", "e")
                                                     .normalized(QString::NormalizationForm_KC))
                                         .value_or(qQNaN()),
                                     axis->tickVector()[i], axis->range().size() / 1000);
                }
            }
        }
    }

    void aNumberIsShortenedButNeverCut()
    {
        const QFontMetricsF metrics(Theme::codeFont(14));
        const auto inColumns = [&](const QString& text, int columns) {
            return fittedNumbers(text, metrics, metrics.horizontalAdvance(QString(columns, '0')) + 0.5);
        };
        QCOMPARE(inColumns("−123456789012", 13), "−123456789012");
        QCOMPARE(inColumns("−123456789012", 9), "≈−1.23e11");
        QCOMPARE(inColumns("5000000", 4), "5e6");
        QCOMPARE(inColumns("now 12345678", 7), "now …");
    }
};

FRAMEWISE_TEST(LegibilityTest)
#include "legibilitytest.moc"
