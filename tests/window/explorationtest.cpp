#include "app/launcher.h"
#include "core/lesson/course.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"
#include "widgets/graphs/graphview.h"
#include "widgets/graphs/rowlayer.h"
#include "widgets/stage/stageview.h"

#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

using namespace framewise;
using namespace framewise::test;

namespace {

/// v1 = push × n, with push at 0.5. Its update() is lines 6 to 10, and stop() lines 12 to 15.
QString cartsFile()
{
    return SOURCE_DIR "/tests/data/format-4.toml";
}

QStringList lessonsOffered(const App& app)
{
    QStringList ids;
    for (const QAbstractButton* button : app.window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->objectName().startsWith("lesson."))
            ids << button->objectName().section('.', 1);
    }
    return ids;
}

} // namespace

/// What a newcomer meets: the first start, the browser, folded code, things to grab and goals.
class ExplorationTest : public TestCase
{
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void theFirstStartMovesAndOffersTheWalkthrough()
    {
        Launcher launcher("en");
        launcher.show(Options());
        const Workspace& workspace = launcher.window().workspace();
        QTRY_VERIFY(workspace.session.moment().cursor.frame > 2);
        const QList<QPushButton*> buttons = launcher.window().findChildren<QPushButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, "Start the walkthrough", &QPushButton::text),
                          Qt::LeftButton);
        QTRY_VERIFY(workspace.guide.active());
        QVERIFY(!workspace.notices.standing());
    }

    void everyIconHasWords()
    {
        App app("gravity");
        for (const char* key : {"", "F5"}) {
            app.press(key);
            for (const QAbstractButton* button : app.window.findChildren<QAbstractButton*>()) {
                const auto* tool = qobject_cast<const QToolButton*>(button);
                if (button->isVisible() && !button->icon().isNull())
                    QVERIFY2(!button->text().isEmpty() &&
                                 (!tool || tool->toolButtonStyle() != Qt::ToolButtonIconOnly),
                             qPrintable(button->accessibleName()));
            }
        }
    }

    void theBrowserHasTwoRoutesAndASearch()
    {
        App app("gravity");
        app.click(Command::Lessons);
        QVERIFY(lessonsOffered(app).contains("swarm") && !lessonsOffered(app).contains("orbit"));
        VERIFY_CONTAINS(app.find("lesson.gravity")->accessibleDescription(),
                        "45 min · ages 11–14 · after: " + loadLesson("walls")->title);
        VERIFY_CONTAINS(app.find("lesson.speed-limit")->accessibleDescription(), "optional");
        auto* routes = app.find<QTabBar>("lessons.routes");
        QTest::mouseClick(routes, Qt::LeftButton, {}, routes->tabRect(1).center());
        QVERIFY(!lessonsOffered(app).contains("swarm") && lessonsOffered(app).contains("orbit"));
        QTest::keyClicks(app.find("lessons.search"), "PONG build");
        QCOMPARE(lessonsOffered(app), QStringList{"build-pong"});
        QTest::keyClick(app.find("lessons.search"), Qt::Key_Return);
        QTRY_COMPARE(app.session.lesson().origin, "build-pong");
    }

    void enterOpensTheLessonThatIsMeant()
    {
        // The first route lacks this lesson.
        App app("orbit");
        app.click(Command::Lessons);
        QCOMPARE(app.find("lessons.search")->window()->focusWidget(), app.find("lesson.orbit"));
        // Lessons that come earlier have "depends" in their aims.
        QTest::keyClicks(app.find("lessons.search"), "pend");
        QTest::keyClick(app.find("lessons.search"), Qt::Key_Return);
        QTRY_COMPARE(app.session.lesson().origin, "pendulum");
    }

    void aMetGoalIsCheeredAndTickedOff()
    {
        App app("bug-whole-pixels");
        const QString goal = "goal." + app.session.lesson().goals.front().id;
        QTRY_VERIFY(app.text(goal).startsWith(u'✗'));
        app.append("function update() x = x + v end");
        QTRY_VERIFY(app.text(goal).contains("Goal met"));
        QVERIFY(app.find("confetti"));
        app.click(Command::Lessons);
        QVERIFY(app.find("lesson.bug-whole-pixels")->accessibleDescription().startsWith("Done"));
        QVERIFY(!app.find("lesson.bug-atan")->accessibleDescription().startsWith("Done"));
    }

    void aGoalSaysHowItFailedAndJudgesOnlyTheCode()
    {
        App app(cartsFile());
        app.workspace.guide.goTo(2);
        app.settle();
        // 0.5, 1, … 5 add up to 27.5.
        const QString failure = "✗ From 0.5 to 5, past 2 in frame 5, over 27.5 px.";
        QTRY_COMPARE(app.text("goal.pace"), failure);
        app.press("Alt+Right", 3);
        app.click("button.Stop");
        app.settle();
        QTRY_COMPARE(app.text("goal.pace"), failure);
        app.retype("push = 0.5", "push = 2");
        QTRY_COMPARE(app.text("goal.pace"), "✗ It reaches 14 in frame 7.");
        app.retype("push = 2", "push = 1");
        QTRY_VERIFY(app.text("goal.pace").contains("Goal met"));
    }

    void codeIsFoldedUntilItIsEnteredOrOpened()
    {
        App app(cartsFile(), 3);
        auto* code = app.find<CodeView>();
        QVERIFY(code->isInView(6) && code->isInView(10) && !code->isInView(3) && !code->isInView(13));
        app.click("button.Stop");
        app.press("Alt+Up");
        QCOMPARE(app.statement(), "v2 = 0");
        QVERIFY(code->isInView(13) && !code->isInView(3));
        code->setFirstVisibleLine(0);
        QTest::mouseClick(code->viewport(), Qt::LeftButton, {}, code->lineBox(1).center());
        QVERIFY(code->isInView(3));
    }

    void aGripSetsItsSliderAndPlays()
    {
        App app(cartsFile(), 5);
        auto* stage = app.find<StageView>();
        // The grip is at 100 + 100 × push, and the slider goes in quarters up to 2.
        App::drag(stage->viewport(), stage->mapping().toScreen({150, 150}),
                  stage->mapping().toScreen({228, 170}));
        QVERIFY(app.workspace.player.playing());
        VERIFY_CONTAINS(app.session.recipe().script, "push = 1.25");
        App::drag(stage->viewport(), stage->mapping().toScreen({225, 150}),
                  stage->mapping().toScreen({500, 150}));
        VERIFY_CONTAINS(app.session.recipe().script, "push = 2");
        app.press("Ctrl+Z");
        VERIFY_CONTAINS(app.session.recipe().script, "push = 1.25");
    }

    void theValueAxisZoomsRoundTheCursor()
    {
        App app("gravity", 20);
        const RowLayer* row = app.find<GraphView>()->rows().front();
        const double usual = row->mapping().values.size();
        app.press("Alt+] Alt+]");
        COMPARE_NEAR(row->mapping().values.size(), usual / 4, 1e-6);
        QVERIFY(row->mapping().values.low < 300 && row->mapping().values.high > 300);
        app.press("Alt+[ Alt+[");
        COMPARE_NEAR(row->mapping().values.size(), usual, 1e-6);
    }

    void aStepHidesWhatWouldGiveItsAnswerAway()
    {
        App app(cartsFile());
        app.press("F5");
        app.settle();
        VERIFY_CONTAINS(App::spoken(app.find("guide.algebra")), "= 18");
        QCOMPARE(app.workspace.view.view().hiddenItems, QStringList{"finish"});
        QCOMPARE(app.find<StageView>()->mapping().stage(), QRectF(0, 100, 500, 250));
        app.press("PgDown PgDown");
        QTRY_COMPARE(app.cursor().frame, 10);
        QVERIFY(app.workspace.view.view().hiddenItems.isEmpty());
        QCOMPARE(app.find<StageView>()->mapping().stage(), QRectF(0, 0, 550, 400));
    }
};

FRAMEWISE_TEST(ExplorationTest)
#include "explorationtest.moc"
