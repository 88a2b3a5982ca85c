#include "core/analysis/validation.h"
#include "core/lesson/course.h"
#include "core/lesson/loader.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/writer.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"
#include "widgets/export/pictures.h"
#include "widgets/stage/stageview.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTableView>

using namespace framewise;
using namespace framewise::test;

namespace {

void turnTo(App& app, Author::Page page)
{
    auto* tabs = app.find<QTabBar>("author.tabs");
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(page)).center());
    app.settle();
}

void pick(App& app, const QString& text)
{
    auto* list = app.find<QListWidget>("author.list");
    QListWidgetItem* item = list->findItems(text, Qt::MatchContains).value(0);
    QVERIFY2(item, qPrintable(text));
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    app.settle();
}

void fillIn(App& app, const QString& address, const QString& text)
{
    app.settle();
    QWidget* field = app.find("field." + address);
    QVERIFY2(field, qPrintable(address));
    field->setFocus();
    if (!qobject_cast<QComboBox*>(field) || qobject_cast<QComboBox*>(field)->isEditable())
        app.press("Ctrl+A");
    app.type(text);
    app.settle();
}

void clickText(QWidget& window, const QString& text)
{
    for (QPushButton* button : window.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().contains(text))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(qPrintable(text));
}

QString statusOf(App& app)
{
    QStringList texts;
    for (const QLabel* label : app.window.findChildren<QLabel*>("author.status"))
        texts << label->text();
    return texts.join('\n');
}

} // namespace

/// A teacher writes a lesson, sets it as homework and marks it, all in the window.
class AuthorTest : public TestCase
{
    Q_OBJECT

private slots:
    void cleanup() { QSettings().clear(); }

    void takesFormulasInPythonAndKeepsThemInLua()
    {
        const QTemporaryDir folder;
        App app(put(folder, "any.py", "x = 1"));
        app.workspace.commands[Command::NewLesson]->trigger();
        turnTo(app, Author::Page::Notes);
        pick(app, "vx = 2");
        fillIn(app, "notes/vx =", "It is {abs(vx)**2}.");
        VERIFY_CONTAINS(app.workspace.author.file().text(), "It is {math.abs(vx)^2}.");
        pick(app, "x = 1");
        pick(app, "vx = 2");
        QCOMPARE(app.find("field.notes/vx =")->property("plainText").toString(), "It is {abs(vx)**2}.");
    }

    void writesACollisionLessonFromABlank()
    {
        using enum Author::Page;
        App app("gravity");
        QVERIFY(!app.find("author.tabs")->isVisible());
        app.workspace.commands[Command::NewLesson]->trigger();
        fillIn(app, "title", "Two carts");
        app.find("code.text")->setFocus();
        app.press("Ctrl+A");
        app.type("m1 = 2\nm2 = 1\nx1 = 1\nv1 = 3\nx2 = 5\nv2 = 0\ndt = 1 / 30\n"
                 "function update() x1 = x1 + v1 * dt x2 = x2 + v2 * dt "
                 "if x2 - x1 < 1 and v1 > v2 then local j = 2 * m1 * m2 / (m1 + m2) * (v1 - v2) v1 = v1 - j "
                 "/ m1 v2 = v2 + j / m2 end end ");
        app.settle();

        turnTo(app, Sliders);
        app.choose("author.add", "m2");
        fillIn(app, "controls/0/max", "4");
        turnTo(app, Stage);
        pick(app, "Ball");
        fillIn(app, "stage/items/1/text", "Heavy");
        fillIn(app, "stage/items/1/shape", "Cart");
        fillIn(app, "stage/items/1/colour", "Green");
        app.choose("author.add", "Ground");
        turnTo(app, Notes);
        pick(app, "m2 = 1");
        fillIn(app, "notes/m2 =", "It has {m2} kg.");

        // An elastic hit of 2 kg at 3 m/s on 1 kg sends that off at 4.
        turnTo(app, Steps);
        app.choose("author.add", "Prediction: a number");
        fillIn(app, "steps/0/question/prompt", "How fast is the light one afterwards?");
        fillIn(app, "steps/0/question/answer", "v2");
        fillIn(app, "steps/0/question/until/frame", "60");
        QTRY_VERIFY(statusOf(app).contains("The answer, from the run: 4"));
        app.choose("author.add", "Challenge");
        fillIn(app, "goals/0/text", "Stop the first cart dead.");
        fillIn(app, "goals/0/finally", "math.abs(v1) < 0.01");
        QTRY_VERIFY(app.text("goal.challenge-1").startsWith(u'✗'));
        app.workspace.edits.setValues({{"m2", Integer{2}}}, Edits::From::Start);
        QTRY_VERIFY(app.text("goal.challenge-1").contains("Goal met"));
        clickText(app.window, "Keep this as the solution");
        QTRY_VERIFY(statusOf(app).contains("✓ It is not met at the start.\n✓ The solution meets it."));
        QCOMPARE(app.text("author.problems"), "✓ The lesson has no mistakes.");

        const QString path = m_folder.filePath("carts.toml");
        app.saveWith(Command::SaveAs, path);
        const LessonPointer saved = loadLesson(path);
        QCOMPARE(saved->title, "Two carts");
        QVERIFY(saved->inSeconds && saved->stage.yUp && saved->stage.unit == u"m");
        QCOMPARE(saved->bodies.size(), 2U);
        QCOMPARE(saved->bodies[0].name + ' ' + wordFor(saved->bodies[0].colour), "Heavy green");
        QCOMPARE(saved->bodies[1].motions[0].velocity.text() + saved->bodies[1].motions[0].timeStep.text(),
                 "v2dt");
        QCOMPARE(saved->controls.at(0).maximum, 4);
        QCOMPARE(saved->notes.at(0).texts, QStringList{"It has {m2} kg."});
        VERIFY_CONTAINS(saved->fileText, "set = { m2 = 2 }");
        QCOMPARE(test::framewise({"check", path, "--goals", "--variant", "solution"}).status, 0);
        QCOMPARE(test::framewise({"check", path, "--goals"}).status, 1);
    }

    void everyChangeIsShownCheckedAndUndone()
    {
        App app("gravity");
        app.press("Ctrl+Shift+E");
        const QString original = app.session.lesson().fileText;
        turnTo(app, Author::Page::Steps);
        pick(app, "A ball is dropped");
        fillIn(app, "steps/0/caption", "vy is {vy}.");
        QTRY_COMPARE(app.text("guide.caption"), "vy is 22.");
        fillIn(app, "steps/0/frame", "3");
        QTRY_COMPARE(app.text("guide.caption"), "vy is 3.");
        app.click("author.down");
        QCOMPARE(app.session.lesson().steps[1].id, "drop");
        fillIn(app, "steps/1/caption", "{nothing.here}");
        QTRY_VERIFY(app.text("author.problems").startsWith("✗ In step “drop”"));
        app.click("author.remove");
        QTRY_COMPARE(app.text("author.problems"), "✓ The lesson has no mistakes.");

        const QString changed = app.session.lesson().fileText;
        app.press("Ctrl+Z", 5);
        QCOMPARE(app.session.lesson().fileText, original);
        app.press("Ctrl+Shift+Z", 5);
        QCOMPARE(app.session.lesson().fileText, changed);
        QVERIFY(app.window.document().worthAsking());
    }

    void anItemIsDraggedOnTheStage()
    {
        App app(SOURCE_DIR "/tests/data/format-4.toml");
        app.press("Ctrl+Shift+E");
        turnTo(app, Author::Page::Stage);
        auto* stage = app.find<StageView>();
        App::drag(stage->viewport(), stage->mapping().toScreen({300, 300}),
                  stage->mapping().toScreen({340, 300}));
        QCOMPARE(app.workspace.author.file().at({"stage", "items", 2, "x"}), 340);
        QCOMPARE(app.workspace.author.picked(), 2);
        App::drag(stage->viewport(), stage->mapping().toScreen({100, 300}),
                  stage->mapping().toScreen({160, 300}));
        VERIFY_CONTAINS(app.session.lesson().script.text, "x1, v1 = 160, 0");
        QCOMPARE(app.value("x1"), 160);
        app.press("Ctrl+Z");
        QCOMPARE(app.value("x1"), 100);
    }

    void aLoveProgramBecomesALesson()
    {
        App app(SOURCE_DIR "/resources/starters/keys.lua", 10);
        app.press("Ctrl+Shift+A");
        app.type("Look.");
        app.press("Ctrl+Shift+E");
        app.saveWith(Command::SaveAs, m_folder.filePath("game.toml"));
        const LessonPointer saved = loadLesson(m_folder.filePath("game.toml"));
        QCOMPARE(saved->steps.at(0).caption + QString::number(saved->steps.at(0).at.frame), "Look.10");
        QVERIFY(validate(*saved).empty() && saved->guessesPicture);
    }

    void anEmptiedConditionGoesOnceThereIsAnother()
    {
        App app("gravity");
        app.workspace.commands[Command::NewLesson]->trigger();
        turnTo(app, Author::Page::Steps);
        app.choose("author.add", "Challenge");
        app.settle();
        app.find("field.goals/0/finally")->setFocus();
        app.press("Ctrl+A Del");
        fillIn(app, "goals/0/eventually", "x > 3");
        const Check check = app.session.lesson().goals.at(0).checks.at(0);
        QCOMPARE(check.finally.text() + check.eventually.text(), "x > 3");
    }

    void aStudentCopyNeverReplacesTheLesson()
    {
        const QTemporaryDir folder;
        const QString text = sourceFile("resources/lessons/gravity.toml");
        const QString path = put(folder, "master.framewise.toml", text.toUtf8());
        App app(path);
        whenAsked("QFileDialog", [&path](QWidget* dialog) {
            auto* chooser = qobject_cast<QFileDialog*>(dialog);
            chooser->setOption(QFileDialog::DontConfirmOverwrite);
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        whenAskedClick("OK");
        app.workspace.commands[Command::StudentCopy]->trigger();
        app.clickWhenEnabled("handout.file");
        waitForAnswers();
        QCOMPARE(readTextFile(path), text);
    }

    void anAnswerNeverGoesIntoTheName()
    {
        const QTemporaryDir work;
        App student(put(work, "copy.toml", studentCopy(*loadLesson("gravity")).toUtf8()));
        student.workspace.guide.goTo(4);
        student.find("homework.name")->setFocus();
        student.press("PgDown");
        student.type("-20");
        QCOMPARE(student.workspace.guide.sheet().name, "");
        QCOMPARE(student.workspace.guide.answer(), QList{-20.0});
    }

    void aSlidersFromMayBeTypedBeforeItsTo()
    {
        App app("gravity");
        app.press("Ctrl+Shift+E");
        app.workspace.author.turnTo(Author::Page::Sliders, 0);
        fillIn(app, "controls/0/min", "25");
        fillIn(app, "controls/0/max", "30");
        const Control& slider = app.session.lesson().controls[0];
        QCOMPARE(std::pair(slider.minimum, slider.maximum), std::pair(25.0, 30.0));
    }

    void retypedChoicesDoNotKeepTheExamplesKey()
    {
        App app(put(m_folder, "choice.lua", "x, vx = 0, 1\nfunction update() vx = vx + 1 x = x + vx end"));
        app.press("Ctrl+Shift+E");
        app.workspace.author.addStep(StepKind::Choice);
        fillIn(app, "steps/0/question/choices/0/text", "Red");
        QVERIFY(!validate(app.session.lesson()).empty());
        QTest::keyClick(app.find("field.steps/0/question/choices/1/right"), Qt::Key_Space);
        QVERIFY(validate(app.session.lesson()).empty());
    }

    void theEditorAsksWhatAGoalLetsStudentsChange()
    {
        App app(put(m_folder, "goal.lua", "x, vx = 0, 1\nfunction update() x = x + vx end"));
        app.press("Ctrl+Shift+E");
        app.workspace.author.addStep(StepKind::Challenge);
        fillIn(app, "goals/0/may_change", "vx, x");
        QCOMPARE(app.session.lesson().goals.at(0).changeable, (QStringList{"vx", "x"}));
    }

    void aWorksheetHasOnlyTheTickedQuestions()
    {
        App app("gravity");
        app.workspace.commands[Command::ExportWorksheet]->trigger();
        app.press("Space Down Space");
        app.saveWith([&app] { app.press("Return"); }, m_folder.filePath("sheet.pdf"));
        const QString sheet = execute("pdftotext", {m_folder.filePath("sheet.pdf"), "-"}).out;
        QVERIFY(sheet.contains("Question 4") && !sheet.contains("Question 5") &&
                !sheet.contains("Be the computer"));
    }

    void anAnimationHasItsFramesAndCanBeCancelled()
    {
        App app("gravity", 12);
        app.workspace.commands[Command::ExportAnimation]->trigger();
        app.press("Tab Ctrl+A");
        app.type("3000\n");
        QTRY_VERIFY(app.find<QDialog>()->findChild<QProgressBar*>()->value() > 0);
        app.press("Esc");
        QTRY_VERIFY(!app.find<QDialog>());

        const QString path = m_folder.filePath("fall.gif");
        app.workspace.commands[Command::ExportAnimation]->trigger();
        app.press("Ctrl+A");
        app.saveWith([&app] { app.type("3\n"); }, path);
        QTRY_VERIFY(QFile::exists(path));
        QImageReader gif(path);
        QCOMPARE(gif.imageCount(), 10);
        QImage last;
        int milliseconds = 0;
        for (int frame = 3; frame <= 12; ++frame) {
            last = gif.read();
            milliseconds += gif.nextImageDelay();
        }
        QCOMPARE(milliseconds, 330);
        const QImage still = pictureImage(app.session, app.workspace.view, Pane::Stage, 1);
        QCOMPARE(last.size(), still.size());
        for (int pixel = 0; pixel < still.width() * still.height(); pixel += 7) {
            const QPoint at(pixel % still.width(), pixel / still.width());
            COMPARE_NEAR(qGray(last.pixel(at)), qGray(still.pixel(at)), 24);
        }
    }

private:
    QTemporaryDir m_folder;
};

FRAMEWISE_TEST(AuthorTest)
#include "authortest.moc"
