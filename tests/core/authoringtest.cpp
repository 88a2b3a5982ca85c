#include "core/analysis/answers.h"
#include "core/analysis/linediff.h"
#include "core/analysis/scene.h"
#include "core/analysis/validation.h"
#include "core/authoring/renaming.h"
#include "core/authoring/scriptedits.h"
#include "core/authoring/stageedits.h"
#include "core/lesson/course.h"
#include "core/lesson/outline.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/session/model.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

const char* const blankLesson = SOURCE_DIR "/resources/starters/lesson.lua";

QList<Address> addressesIn(const QVariant& node, const Address& here = {})
{
    QList<Address> all;
    const QVariantMap table = node.toMap();
    const QVariantList list = node.typeId() == QMetaType::QVariantList ? node.toList() : QVariantList();
    for (auto it = table.begin(); it != table.end(); ++it)
        all << here / it.key() << addressesIn(*it, here / it.key());
    for (int index = 0; index < list.size(); ++index)
        all << here / index << addressesIn(list[index], here / index);
    return all;
}

QStringList sortedComments(const QString& text)
{
    QStringList comments = commentsIn(text);
    comments.sort();
    return comments;
}

struct Authored : StillModel {
    explicit Authored(const LessonPointer& lesson)
    {
        open(lesson, recipeOf(*lesson));
        author.begin();
    }

    void type(const QString& script)
    {
        edits.type(script);
        runTyping(transactor);
    }

    QStringList mistakes() const
    {
        QStringList messages;
        for (const Problem& problem : validate(readLesson(session.lesson().fileText)))
            messages << problem.message;
        return messages;
    }
};

} // namespace

/// Changing a lesson's file, with no window.
class AuthoringTest : public TestCase
{
    Q_OBJECT

private slots:
    void aSliderThatWasOnlyMovedIsNotAdopted()
    {
        for (const Language* language : {&Language::lua(), &Language::python()}) {
            const LessonPointer lesson = loadLesson("gravity", *language);
            StillModel model;
            model.open(lesson, recipeOf(*lesson));
            model.edits.setValues({{"gravity", 2.5}}, Edits::From::Start);
            model.author.begin();
            QCOMPARE(model.session.lesson().script.text, lesson->script.text);
            QCOMPARE(model.session.recipe().script, lesson->script.text);
            model.edits.undo();
            VERIFY_CONTAINS(model.session.recipe().script, "gravity = 2.5");
            model.edits.setValues({{"gravity", 3.5}}, Edits::From::Start);
            VERIFY_CONTAINS(model.session.lesson().script.text, "gravity = 3.5");
        }
    }

    void anAnswerThatChangesWithTheCodeIsPointedOut()
    {
        // The fourth step asks for the ratio of two periods, which goes with the root of the length.
        const LessonPointer before = loadLesson("pendulum");
        const Lesson now =
            readLesson(QString(before->fileText).replace("\nlength = 1\n", "\nlength = 0.8\n"));
        Validation changed(std::make_shared<Lesson>(now), before);
        Validation same(before, before);
        QVERIFY(changed.proceed() && changed.staleSteps.contains(4));
        QVERIFY(same.proceed() && same.staleSteps.isEmpty());
    }

    void aNewChallengeIsAboutAVariableAndTakesItsPlaceAmongTheGoals()
    {
        Authored pendulum(loadLesson("pendulum"));
        pendulum.author.turnTo(Author::Page::Steps, 0);
        pendulum.author.addStep(StepKind::Challenge);
        QVERIFY(pendulum.session.lesson().goals.front().text.startsWith("Get angle past"));
    }

    void aNewQuestionFailsAnAnswerOfNoChange()
    {
        // At frame 30, vx is 6. It then loses 0.2 a frame, and is far from 0 by the end of the lesson.
        for (const StepKind kind : {StepKind::Table, StepKind::Sketch}) {
            Authored tram(loadLesson(blankLesson));
            tram.type("x, vx = 0, 12\nfunction update() x = x + vx * 0.1 vx = vx - 0.2 end");
            tram.stepper.goTo({30});
            tram.author.addStep(kind);
            const Lesson& lesson = tram.session.lesson();
            const PosedQuestion posed =
                sceneOf(lesson, lesson.steps.at(0)).question.value_or(PosedQuestion());
            QList<double> answer = posed.right;
            QCOMPARE(creditFor(posed, answer).mark, 1);
            kind == StepKind::Sketch ? void(answer.fill(6)) : void(answer[0] = 6);
            QVERIFY(creditFor(posed, answer).mark < 1);
        }
    }

    void anEditTouchesOnlyItsOwnLines()
    {
        LessonText file("# Mine.\ntitle = 'Old'  # short\nscript = 'x = 1'\ncontrols = [\n  { variable = "
                        "'x', min = 0, max = 2 }, # first\n]\n\n"
                        "# One.\n[[steps]]\nid = 'a'\n\n# Two.\n[[steps]]\nid = 'b'\n");
        file.set({"title"}, "Neu 😀");
        file.set({"summary"}, "Say \"hi\"");
        file.set({"controls", 0, "step"}, 0.5);
        file.append({"controls"}, QVariantMap{{"variable", "y"}, {"kind", "switch"}});
        file.set({"steps", 0, "question", "prompt"}, "Why?");
        file.move({"steps"}, 0, 1);
        file.set({"stage", "unit"}, "m");
        QCOMPARE(
            file.text(),
            "# Mine.\ntitle = \"Neu 😀\"  # short\nsummary = 'Say \"hi\"'\nscript = 'x = 1'\ncontrols = [\n"
            "  { variable = 'x', min = 0, max = 2, step = 0.5 }, # first\n  { kind = \"switch\", variable = "
            "\"y\" },\n]\n\n[stage]\nunit = \"m\"\n\n"
            "# Two.\n[[steps]]\nid = 'b'\n\n# One.\n[[steps]]\nid = 'a'\n\n[steps.question]\nprompt = "
            "\"Why?\"\n");
    }

    void renamingAFieldLeavesSimilarNamesAlone()
    {
        const QString script = "b = {}; v = {}; b_x = 1\nb.x = 2\nv[1] = 3\nfunction update() end";
        LessonText file("title = 'Fields'\nscript = '''\n" + script +
                        "'''\n[horizontal]\nposition = 'b.x + b_x'\nvelocity = 'v[1] + start.v[1]'\n");
        followRenaming(file, readLesson(file.text()),
                       QString(script).replace("b.x", "b.y").replace("v[1]", "v[2]"));
        QCOMPARE(file.textAt({"horizontal", "position"}), "b.y + b_x");
        QCOMPARE(file.textAt({"horizontal", "velocity"}), "v[2] + start.v[2]");
    }

    void randomEditsReadBackAndKeepEveryComment()
    {
        const QVariantList values{"é😀 # \\ \"'",       "two\nlines'''",          "a\nb\n", 3, -0.25, true,
                                  QVariantList{1, "x"}, QVariantMap{{"a b", 2.0}}};
        QRandomGenerator random(14);
        QStringList texts{
            "script = ''\nstage.unit = 'm' # dotted\n[steps.x]\n[plan] # apart\n[steps.y]\nz = 1\n"};
        for (const char* id : {"gravity", "carts", "bug-atan"})
            texts << QString(loadLesson(id)->fileText)
                         .replace("\n[[", "\n# above\n[[")
                         .replace("},\n", "}, # beside\n");
        for (const QString& text : std::as_const(texts)) {
            LessonText file(text);
            for (int round = 0; round < 60 && !file.at({}).toMap().isEmpty(); ++round) {
                const QList<Address> all = addressesIn(file.at({}));
                Address address = all[random.bounded(static_cast<int>(all.size()))];
                const QString before = file.text();
                const QVariant& value = values[random.bounded(static_cast<int>(values.size()))];
                const bool isTable = file.at(address).typeId() == QMetaType::QVariantMap;
                if (round % 4 == 0 && address.size() > 1) {
                    file.remove(address);
                } else if (file.at(address).typeId() == QMetaType::QVariantList && file.count(address) > 1) {
                    const QVariant first = file.at(address / 0);
                    file.move(address, 0, file.count(address) - 1);
                    QCOMPARE(file.at(address / (file.count(address) - 1)), first);
                } else {
                    address = isTable ? address / "new key" : address;
                    file.set(address, value);
                    QCOMPARE(LessonText(file.text()).at(address), value);
                    QVERIFY2(text == texts.first() || file.text().count('\n') - before.count('\n') < 5,
                             qPrintable(address.text()));
                }
                QCOMPARE(LessonText(file.text()).at({}), file.at({}));
                QCOMPARE(sortedComments(file.text()), sortedComments(text));
            }
            // Laying the file out afresh would have moved them all to one place.
            QVERIFY(text == texts.first() || file.text().contains("}, # beside\n"));
        }
    }

    void everyKindOfStepStartsAsAWorkingExample_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"gravity", "carts", "swarm", "bug-braking", blankLesson})
            QTest::newRow(qPrintable(QFileInfo(id).fileName())) << id;
    }
    void everyKindOfStepStartsAsAWorkingExample()
    {
        QFETCH(QString, id);
        Authored lesson(loadLesson(id));
        const std::size_t before = lesson.session.lesson().steps.size();
        const QString text = lesson.session.lesson().fileText;
        for (int kind = 0; kind <= static_cast<int>(StepKind::Challenge); ++kind) {
            lesson.author.addStep(static_cast<StepKind>(kind));
            const WalkthroughStep& added = lesson.guide.step();
            const StepKind plainKind = added.goal.isEmpty() ? StepKind::Explanation : StepKind::Challenge;
            QCOMPARE(added.question ? static_cast<int>(added.question->kind) : static_cast<int>(plainKind),
                     kind);
        }
        QCOMPARE(lesson.mistakes(), QStringList());
        QCOMPARE(lesson.session.lesson().steps.size(), before + 7);
        for (int kind = 0; kind < 7; ++kind)
            lesson.edits.undo();
        QCOMPARE(lesson.session.lesson().fileText, text);
    }

    void aChangeThatIsUndoneOutsideTheEditorCanBeRedone()
    {
        Authored lesson(loadLesson(blankLesson));
        lesson.author.addStep(StepKind::Number);
        lesson.edits.setValues({{"vx", 7.0}}, Edits::From::Start);
        lesson.guide.leave();
        lesson.author.end();
        // The step's run is on screen, as neither a draft nor the lesson's own code.
        lesson.guide.preview(0, Guide::Phase::Shown);
        lesson.guide.leave();
        lesson.author.adoptCode();
        lesson.edits.undo();
        VERIFY_CONTAINS(lesson.session.lesson().script.text, "vx = 2");
        lesson.edits.redo();
        VERIFY_CONTAINS(lesson.session.lesson().script.text, "vx = 7");
    }

    void aChoiceComparesWithTheFrameThatItIsMovedTo()
    {
        Authored lesson(loadLesson(blankLesson));
        lesson.type("x = 0\nvx = 2\nfunction update()\n x = x + vx\n if x > 20 then vx = 1 end\nend");
        lesson.author.addStep(StepKind::Choice);
        QCOMPARE(lesson.guide.scene().question.value_or(PosedQuestion()).right, QList<double>{3});
        lesson.author.change({"steps", 0}, [](LessonText& file) { setPlace(file, {"steps", 0}, {60}); });
        lesson.author.turnTo(Author::Page::Steps, 0);
        QCOMPARE(lesson.guide.scene().question.value_or(PosedQuestion()).right, QList<double>{2});
    }

    void whatTheAuthorTriesIsNotLeftForTheClass()
    {
        Authored lesson(loadLesson(blankLesson));
        lesson.author.addStep(StepKind::Number);
        lesson.guide.setAnswer({7});
        lesson.author.addStep(StepKind::Challenge);
        lesson.type(QString(lesson.session.recipe().script).replace("vx = 2", "vx = 50"));
        lesson.author.end();
        QVERIFY(lesson.guide.sheet().answers.isEmpty() && lesson.edits.drafts().isEmpty());
        QVERIFY(!lesson.guide.active() && lesson.guide.index() == 0);
        VERIFY_CONTAINS(recipeOf(lesson.session.lesson(), "solution").script, "vx = 50");
    }

    void aNoteAndAPassageFollowTheirRewrittenLine()
    {
        Authored lesson(loadLesson("gravity"));
        const QString note = lesson.author.file().textAt({"notes", "y = y + vy"});
        lesson.author.change({"variants"}, [](LessonText& file) { file.remove({"variants"}); });
        lesson.type(QString(lesson.session.recipe().script).replace("y = y + vy", "y = vy + y"));
        QVERIFY(!note.isEmpty());
        QCOMPARE(lesson.author.file().textAt({"notes", "y = vy + y"}), note);
        QCOMPARE(lesson.session.lesson().steps[1].view.lines, QStringList{"function update() -> y = vy + y"});
    }

    void codeThatAVariantDoesNotFitStaysADraft()
    {
        Authored lesson(loadLesson("gravity"));
        const QString script =
            QString(lesson.session.recipe().script).replace("vy = vy + gravity", "vy = gravity + vy");
        lesson.type(script);
        QCOMPARE(lesson.author.unfitVariant(), "one-knob");
        const Lesson saved =
            readLesson(textWithWork(lesson.session.lesson(), {.versions = lesson.edits.versions()}));
        requireVariantsToFit(saved);
        QCOMPARE(openingRecipe(saved).script, script);
    }

    void anyCodeCanBeASolution()
    {
        const LessonPointer lesson = loadLesson("gravity");
        QRandomGenerator random(15);
        for (int round = 0; round < 100; ++round) {
            QStringList lines = QString(lesson->script.text)
                                    .replace("bounce = 0.8", round % 2 == 0 ? "bounce = 0.5" : "bounce = 0.8")
                                    .split('\n');
            for (int change = random.bounded(3); change >= 0; --change) {
                const int line = random.bounded(static_cast<int>(lines.size()));
                if (lines[line].contains(" = ") && lines[line].startsWith(' ') && random.bounded(2) == 0)
                    lines.removeAt(line);
                else if (!lines.value(line - 1).contains("return"))
                    lines.insert(line, "z = " + QString::number(round));
            }
            LessonText file(lesson->fileText);
            const QString name = setSolution(file, *lesson, "settles", lines.join('\n'));
            QVERIFY2(
                differingLines(recipeOf(readLesson(file.text()), name).script, lines.join('\n')).isEmpty(),
                qPrintable(QString::number(round)));
        }
    }

    void draggingChangesANumberAStartValueOrAFormula()
    {
        LessonText file("script = 'x = 5'\n[stage]\nitems = [{ kind = 'label', x = 'x', y = 2 }, { kind = "
                        "'label', x = 'x * 2 + 1', y = 'x > 0 and 1 or 2' }]");
        for (const int item : {0, 1}) {
            shiftItemKey(file, item, "x", -3);
            shiftItemKey(file, item, "y", 0.5);
        }
        QCOMPARE(file.textAt({"script"}), "x = 2");
        QCOMPARE(file.at(itemAddress(0) / "y"), 2.5);
        QCOMPARE(file.textAt(itemAddress(1) / "x"), "x * 2 - 2");
        QCOMPARE(file.textAt(itemAddress(1) / "y"), "(x > 0 and 1 or 2) + 0.5");
    }

    void removingABodyTakesItsGraphsAndArrows()
    {
        LessonText file(sourceFile("tests/data/format-4.toml"));
        removeItem(file, file.find({"stage", "items"}, "shape", "cart"));
        const Lesson lesson = readLesson(file.text());
        QCOMPARE(lesson.bodies.size(), 1U);
        QCOMPARE(lesson.bodies[0].name, "Bo");
        QCOMPARE(file.find({"stage", "items"}, "kind", "force"), -1);
        QVERIFY(file.find({"stage", "items"}, "kind", "arrow") >= 0);
    }
};

FRAMEWISE_TEST(AuthoringTest)
#include "authoringtest.moc"
