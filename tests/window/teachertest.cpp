#include "app/filecommands.h"
#include "app/launcher.h"
#include "core/analysis/answers.h"
#include "core/lesson/link.h"
#include "core/lesson/reader.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"
#include "widgets/graphs/graphview.h"
#include <QClipboard>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>

using namespace framewise;
using namespace framewise::test;

namespace {

/// All that a step puts on screen, once it has stopped playing.
QString snapshot(App& app)
{
    app.finishPlaying();
    QStringList shown;
    for (const Pane pane : app.workspace.view.view().panes)
        shown << wordFor(pane);
    for (const Tool tool : app.workspace.view.view().tools)
        shown << wordFor(tool);
    const Cursor cursor = app.cursor();
    return QStringList{app.text("guide.caption"),
                       QString::number(cursor.frame),
                       QString::number(cursor.statement),
                       app.session.recipe().script,
                       shown.join(u','),
                       app.session.pinned() ? "pinned" : ""}
        .join('|');
}

/// More presses than any walkthrough has.
constexpr int mostPresses = 50;

void goToQuestion(App& app, Question::Kind kind)
{
    const Guide& guide = app.workspace.guide;
    const auto isThere = [&] {
        return guide.active() && guide.phase() == Guide::Phase::Asked &&
               guide.step().question.value_or(Question{}).kind == kind;
    };
    for (int i = 0; i < mostPresses && !isThere(); ++i)
        app.press("PgDown");
    QVERIFY(isThere());
    app.settle();
}

} // namespace

/// Walkthroughs, Present, and files.
class TeacherTest : public framewise::test::TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

private slots:
    void aKeyThatCannotBeSeenIsNotHeldForTheNextStep()
    {
        App app("sine-jump");
        app.press("F5");
        app.workspace.guide.goTo(4);
        app.finishPlaying();
        app.press("Right");
        app.workspace.guide.goTo(5);
        app.finishPlaying();
        QVERIFY(!app.workspace.guide.strayed());
    }

    void algebraSaysWhenItsNumbersAreOfAnotherFrame()
    {
        App app("sine-jump");
        app.workspace.guide.goTo(3);
        app.finishPlaying();
        const int frame = app.cursor().frame;
        QCOMPARE(app.text("guide.algebra-frame"), "");
        app.press("Alt+Right");
        VERIFY_CONTAINS(app.text("guide.algebra-frame"), QString("frame %1.").arg(frame));
    }

    void twoKeysDriveEveryWalkthrough_data() { addLessonScripts(); }
    void twoKeysDriveEveryWalkthrough()
    {
        QFETCH(QString, id);
        const LessonPointer lesson = lessonOfRow();
        if (lesson->steps.empty())
            return;
        App app(id, 0, {1024, 768});
        app.window.document().switchTo(*lesson->language);
        const Guide& guide = app.workspace.guide;
        QStringList seen;
        while (guide.hasNext() && seen.size() < mostPresses) {
            app.press("PgDown");
            seen << snapshot(app);
            QVERIFY(!app.text("guide.caption").isEmpty() && !app.text("guide.caption").contains('{'));
            if (guide.phase() == Guide::Phase::Asked)
                QVERIFY(app.session.horizon() <= guide.scene().cursor.frame);
        }
        const auto& steps = app.session.lesson().steps;
        QCOMPARE(seen.size(),
                 std::ssize(steps) + 2 * std::ranges::count_if(steps, [](const WalkthroughStep& step) {
                                         return step.question.has_value();
                                     }));
        for (seen.removeLast(); !seen.isEmpty(); seen.removeLast()) {
            app.press("PgUp");
            QVERIFY(app.settle());
            QCOMPARE(snapshot(app), seen.last());
        }
        QCOMPARE(app.window.size(), QSize(1024, 768));
    }

    void aStepPlaysToItsFrameAndStops()
    {
        App app("gravity");
        app.press("PgDown");
        QVERIFY(app.workspace.player.playing());
        QTRY_VERIFY_WITH_TIMEOUT(!app.workspace.player.playing(), 60'000);
        QCOMPARE(app.cursor(), app.workspace.guide.scene().cursor);
    }

    void aPausedWindowStopsLayingItselfOut()
    {
        struct : QObject {
            int requests = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                requests += event->type() == QEvent::LayoutRequest ? 1 : 0;
                return false;
            }
        } counter;
        App app(SOURCE_DIR "/tests/data/format-4.toml");
        qApp->installEventFilter(&counter);
        for (int page = 0; page < 5; ++page) {
            app.press("PgDown");
            QVERIFY(QTest::qWaitFor([&counter] {
                counter.requests = 0;
                QTest::qWait(50);
                return counter.requests == 0;
            }));
        }
    }

    void nothingGivesAnAnswerAway()
    {
        App app("gravity", 200);
        goToQuestion(app, Question::Kind::Number);
        const Cursor asked = app.cursor();
        app.press("Right Down Alt+Shift+Right F9 Ctrl+Z Space");
        QTRY_VERIFY(!app.workspace.player.playing());
        QCOMPARE(app.cursor(), asked);
        QCOMPARE(app.session.horizon(), asked.frame - 1);
        QVERIFY(!app.find<CodeView>()->marks().results.contains(19));
        app.type("-20 px/frame");
        app.press("PgDown");
        QTRY_COMPARE(app.text("answer.0"), "✓ −20");
    }

    void aSketchByPointerOrByKeys()
    {
        App app("gravity");
        goToQuestion(app, Question::Kind::Sketch);
        const Guide& guide = app.workspace.guide;
        auto* graphs = app.find<GraphView>();
        app.press("Right Up Up Right");
        QCOMPARE(guide.answer().mid(0, 2), (QList<double>{-2, -2}));
        App::drag(graphs, graphs->rows()[1]->pointOf(0, 0), graphs->rows()[1]->pointOf(24, 24));
        COMPARE_NEAR(guide.answer()[11], 12, 1);
        QTRY_COMPARE(app.workspace.view.sketch().value_or(Sketch{}).ghostFrame, 24);
        COMPARE_NEAR(app.workspace.view.sketch().value_or(Sketch{}).positions(app.session).back(), 390, 15);
        QCOMPARE(app.cursor(), Cursor{0});
        app.press("PgDown");
        QCOMPARE(creditFor(guide.scene().question.value_or(PosedQuestion{}), guide.answer()).mark, 1);
        QTRY_COMPARE(app.cursor(), Cursor{24});
    }

    void aClickersOtherKeysLoseNothing()
    {
        App app("gravity");
        app.press("F5 PgDown PgDown");
        QVERIFY(app.window.isFullScreen());
        const QString step = snapshot(app);
        app.press("F5 .");
        QVERIFY(app.find("blind")->isVisible());
        app.press("PgDown");
        QVERIFY(!app.find("blind")->isVisible());
        app.press("Esc Esc .");
        QVERIFY(app.window.isVisible() && !app.window.isFullScreen());
        app.press("F4 Right Right F4 F5");
        QCOMPARE(snapshot(app), step);
    }

    void presentStartsTheWalkthroughAfterPlaying()
    {
        App app("gravity");
        app.find<QSlider>("control.bounce")->setFocus();
        app.press("Left Alt+Right F5");
        QVERIFY(app.workspace.guide.active());
        QCOMPARE(app.value("bounce"), 0.8);
        app.press("F4");
        QCOMPARE(app.value("bounce"), 0.79);
    }

    void theBlankButtonWorksInAnyLayout()
    {
        App app("gravity");
        app.press("F5 :");
        QVERIFY(app.find("blind")->isVisible());
        // The code of the full stop's key, with what a Turkish layout makes of it.
        const quint32 code = QSysInfo::productType() == u"windows" ? 52 : 60;
        QKeyEvent turkish(QEvent::KeyPress, Qt::Key_Ccedilla, {}, code, 0, 0, "ç");
        QCoreApplication::sendEvent(&app.window, &turkish);
        QVERIFY(!app.find("blind")->isVisible());
    }

    void anotherLessonOpensInTheMiddleOfAPresentation()
    {
        App app("gravity");
        app.press("F5");
        app.press("PgDown", 3);
        app.window.files().open("bug-tunnel");
        QVERIFY(app.settle());
        QCOMPARE(app.text("guide.caption"), QString());
        QCOMPARE(app.value("x"), 50.0);
    }

    void savedWorkOpensWithTheSameFrames()
    {
        const QString path = m_folder.filePath("saved.toml");
        App app("gravity", 30);
        app.click("button.Faster");
        app.retype("bounce = 0.8", "bounce = 0.5 + math.random() / 4");
        app.press("F9 Esc");
        app.press("Right", 40);
        app.saveWith(Command::SaveAs, path);
        QVERIFY(!app.window.isWindowModified());
        const App other(path, app.cursor().frame);
        QVERIFY(sameState(other.session.moment().state, app.session.moment().state));
        QCOMPARE(recentFiles().value(0), path);
    }

    void ownCodeOutlivesTheWalkthrough()
    {
        App app("gravity");
        app.retype("x = x + vx", "x = x + vx / 2");
        app.press("Esc PgDown PgDown");
        QVERIFY(!app.session.recipe().script.contains("vx / 2"));
        VERIFY_CONTAINS(app.window.document().text(), "vx / 2");
        app.press("F4");
        VERIFY_CONTAINS(app.session.recipe().script, "vx / 2");
    }

    void aFailedSaveSaysWhyAndKeepsTheWork()
    {
        QDir(m_folder.path()).mkdir("gone");
        App app(put(m_folder, "gone/a.toml", sourceFile("tests/data/format-1.toml").toUtf8()));
        app.press("F9");
        const Recipe work = app.session.recipe();
        // Windows keeps a folder that is being watched, so something takes the file's place instead.
        QVERIFY(QFile::remove(m_folder.filePath("gone/a.toml")) &&
                QDir(m_folder.path()).mkdir("gone/a.toml"));
        app.press("Ctrl+S");
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "could not be written");
        QVERIFY(app.window.isWindowModified() && app.session.recipe() == work);
    }

    void aFileEditedElsewhereReloads()
    {
        const QString path = put(m_folder, "watched.lua", "x = 1\nfunction update() x = x + 1 end");
        App app(path, 10);
        put(m_folder, "watched.lua", "x = 1\nfunction update() x = x + 2 end");
        QTRY_COMPARE(app.value("x"), 21.0);
        app.retype("x + 2", "x + 3");
        put(m_folder, "watched.lua", "x = 0");
        QTRY_VERIFY(app.text("notice.text").startsWith("watched.lua has been changed"));
        QCOMPARE(app.value("x"), 31.0);
    }

    void aFileThatTheSystemHandsOverOpens()
    {
        Launcher launcher("en");
        launcher.show(Options());
        QFileOpenEvent event(QString(SOURCE_DIR "/tests/data/format-1.toml"));
        QCoreApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(launcher.window().workspace().session.lesson().title, "Départ");
    }

    void aDroppedFileOpens()
    {
        App app("gravity");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(SOURCE_DIR "/tests/data/format-1.toml")});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window, &enter);
        QCoreApplication::sendEvent(&app.window, &drop);
        QTRY_COMPARE(app.session.lesson().title, "Départ");
        QCOMPARE(app.cursor(), Cursor{4});
    }

    void addsTheViewAsAStep()
    {
        App app(put(m_folder, "bare.lua", "x = 0\nfunction update() x = x + 2 end"), 7);
        app.press("Ctrl+4 Down Ctrl+Shift+A");
        app.type("Now x is {x}.");
        app.press("Ctrl+Shift+E Home PgDown");
        QCOMPARE(app.text("guide.caption"), "Now x is 16.");
        QVERIFY(!app.find<CodeView>()->isVisible());
        app.saveWith(Command::SaveAs, m_folder.filePath("authored.toml"));
        QCOMPARE(loadLesson(m_folder.filePath("authored.toml"))->steps.size(), 1U);
        app.press("Ctrl+Shift+E");
        app.click("author.remove");
        QVERIFY(app.session.lesson().steps.empty() && !app.workspace.guide.active());
    }

    void aDraggedDividerStaysWhereItWasPut()
    {
        App app("gravity");
        const auto divider = [&app] { return app.find<QSplitter>()->handle(1); };
        const int before = divider()->x();
        App::drag(divider(), {2, 50}, {62, 50});
        const int dragged = divider()->x();
        QVERIFY(dragged > before + 20);
        app.press("Ctrl+3 Ctrl+3");
        QVERIFY(app.settle());
        COMPARE_NEAR(divider()->x(), dragged, 2);
    }

    void aLinkAsksForTheSiteOnceAndOpensTheSameRun()
    {
        App app("gravity", 30);
        app.retype("bounce = 0.8", "bounce = 0.5");
        app.press("Esc Ctrl+Shift+Y");
        app.type("school.example/framewise/\n");
        const QUrl link(QGuiApplication::clipboard()->text());
        QVERIFY(link.toString().startsWith("https://school.example/framewise/?lesson=gravity#work="));
        app.press("Right Ctrl+Shift+Y");
        Launcher launcher("en");
        launcher.show(QUrl(QGuiApplication::clipboard()->text()));
        QCOMPARE(launcher.window().workspace().session.recipe().script, app.session.recipe().script);
        QCOMPARE(launcher.window().workspace().session.target(), Cursor{31});
        QSettings().clear();
    }

    void copiesThePicture()
    {
        App app("gravity", 65);
        app.press("Ctrl+Shift+P");
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(2400, 1120));
    }
};

FRAMEWISE_TEST(TeacherTest)
#include "teachertest.moc"
