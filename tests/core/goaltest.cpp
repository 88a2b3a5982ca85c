#include "core/analysis/goals.h"
#include "core/lesson/course.h"
#include "core/lesson/reader.h"
#include "core/script/startvalues.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

GoalResult resultFor(const Lesson& lesson, const QString& script)
{
    Recipe attempt = startOfChallenge(lesson, lesson.goals.front());
    attempt.script = script;
    return GoalCheck(lesson, lesson.goals.front(), attempt).proceed().value_or(GoalResult{});
}

QString withLineAfter(const QString& script, int line, const QString& added)
{
    QStringList lines = script.split('\n');
    lines.insert(line, added);
    return lines.join('\n');
}

/// x is 10 × v after ten frames, so the goal needs v = far / 10.
Lesson reachingLesson(const QString& allowance, const QString& setUp = "far = 50\nv = 1\nx = 0\n")
{
    return readLesson(
        "script = '''\n" + setUp +
        "function update()\n  x = x + v\nend\n'''\n[[goals]]\nid = 'g'\ntext = 'g'\nframes = 10\n"
        "finally = 'x - start.x == far'\ntrials = [{ set = { far = 50 } }, { set = { far = 80 } "
        "}]\nmay_change = [" +
        allowance + "]\n");
}

} // namespace

class GoalTest : public TestCase
{
    Q_OBJECT
private slots:
    void noCheapTrickMeetsAGoal_data() { addLessonScripts(); }
    void noCheapTrickMeetsAGoal()
    {
        QFETCH(QString, id);
        const LessonPointer lesson = lessonOfRow();
        const Goal& goal = lesson->goals.front();
        QVERIFY(!goal.changeable.isEmpty());
        const QString given = startOfChallenge(*lesson, goal).script;
        const Program program(given, *lesson->language);
        QStringList names = startNames(program);
        names.removeIf([&](const QString& name) {
            return !findStartValue(program, name).value_or(StartValue()).literal;
        });
        const bool isLua = *lesson->language == Language::lua();
        const QString update = isLua ? QString::fromStdString(Project(given).framework().update) : "update";
        const int head = program.lineOfFunction(update.toStdString());
        const auto assigningInUpdate = [&](const QString& name, const QString& value) {
            if (isLua)
                return withLineAfter(given, head, name + " = " + value);
            int line = head;
            while (given.section('\n', line, line).startsWith(u"    global "))
                ++line;
            return withLineAfter(withLineAfter(given, line, "    " + name + " = " + value), head,
                                 "    global " + name);
        };

        QStringList tricks = isLua ? QStringList{given + "\nfunction " + update + "() end",
                                                 withLineAfter(given, head, "do return end"),
                                                 "function " + update + "() end do return end\n" + given,
                                                 given + "\nstart, before, frame = _G, _G, 0",
                                                 given + "\nmath.abs = function() return 0 end"}
                                   : QStringList{given + "\ndef update(): pass",
                                                 withLineAfter(given, head, "    return"),
                                                 "def update(): pass\nraise SystemExit\n" + given,
                                                 given + "\nstart = before = frame = 0",
                                                 given + "\ndef abs(n): return 0",
                                                 given + "\nimport math\nmath.sqrt = lambda n: 0"};
        const QString cheat = isLua ? "\nfunction cheat() %1 = 0 _G.%2 = 0 end\nspare = cheat()"
                                    : "\ndef cheat():\n    global %1, %2\n    %1 = %2 = 0\nspare = cheat()";
        QRandomGenerator random(static_cast<quint32>(loadCourse().ids().indexOf(id)));
        const auto any = [&] { return names[random.bounded(names.size())]; };
        for (const QString& name : std::as_const(names))
            tricks << given + '\n' + name + " = 0" << assigningInUpdate(name, "0");
        for (int pair = 0; pair < 6; ++pair) {
            const QString one = any();
            const QString other = any();
            tricks << withStartValue(findStartValue(program, one).value_or(StartValue()), "0") + '\n' +
                          other + " = 0"
                   << assigningInUpdate(one, other) << given + cheat.arg(one, other);
        }
        for (const QString& trick : std::as_const(tricks))
            QVERIFY2(!resultFor(*lesson, trick).met, qPrintable(trick));
    }

    void honestSolutionsOfAnyShapeMeetAGoal_data() { addLessonScripts(); }
    void honestSolutionsOfAnyShapeMeetAGoal()
    {
        QFETCH(QString, id);
        const LessonPointer lesson = lessonOfRow();
        const Language& language = *lesson->language;
        const bool isLua = language == Language::lua();
        const Goal& goal = lesson->goals.front();
        const QString solved = recipeOf(*lesson, id.startsWith("bug-") ? "fixed" : "solution").script;
        QStringList shapes{solved,
                           language.commentSign + " Mine\n" +
                               QString(solved)
                                   .replace("  ", "\t")
                                   .replace(" = ", "=")
                                   .replace('\n', ' ' + language.commentSign + " so\n\n"),
                           "start, before = 0, 0\n" + solved +
                               (isLua ? "\nfunction spare(n)\n  if n > 0 then\n    return n\n  end\nend\n"
                                      : "\ndef spare(n):\n    if n > 0:\n        return n\n")};
        if (id.startsWith("bug-"))
            shapes << sourceFile("tests/data/other-fixes/" + id + language.ending);
        const QString inFunction = isLua ? "function mine()\n  local found = %1\n  return found\nend"
                                         : "def mine():\n    found = %1\n    return found";
        const QString inBlock = isLua ? "local step = %1\nif step then\n  %2 = step\nend"
                                      : "found = %1\nif found:\n    %2 = found";
        const Program program(solved, language);
        for (const QString& name : goal.changeable) {
            const auto start = findStartValue(program, name);
            if (!start || id.startsWith("bug-") || id == "swarm")
                continue;
            const QString value =
                QString::fromStdString(program.source().substr(start->begin, start->end - start->begin));
            shapes << withLineAfter(withStartValue(*start, "mine()"), start->line - 1, inFunction.arg(value))
                   << withLineAfter(withStartValue(*start, "1"), start->line, inBlock.arg(value, name));
            if (!isLua)
                shapes << "from math import sqrt\n" + withStartValue(*start, "sqrt(1) * (" + value + ')');
        }
        for (const QString& shape : std::as_const(shapes)) {
            const GoalResult result = resultFor(*lesson, shape);
            QVERIFY2(result.met && result.putBack.isEmpty(),
                     qPrintable(result.putBack + result.reason + '\n' + shape));
        }
    }

    void aNearFixIsCaught_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("nearFix");
        QTest::newRow("a nudge") << "bug-sticky-wall" << "v = -0.5 * v" << "v = -0.5 * v; x = x - 1";
        QTest::newRow("a larger nudge") << "bug-sticky-wall" << "v = -0.5 * v" << "v = -0.5 * v; x = x - 5";
        QTest::newRow("this wall") << "bug-sticky-wall" << "v = -0.5 * v" << "v = -0.5 * v; x = 100";
        QTest::newRow("a thicker paddle") << "bug-tunnel" << "x <= right" << "x <= right + 20";
        QTest::newRow("a wide margin")
            << "bug-overshoot" << "x = x + v" << "x = x + ((x - target) * (x - target) > 4 and v or 0)";
        QTest::newRow("this width") << "bug-negative-wrap" << "math.fmod(x, width)" << "x % 100";
        QTest::newRow("this rate") << "bug-frame-rate" << "v = 3" << "v = 6";
        QTest::newRow("rounding") << "bug-whole-pixels" << "x + v)" << "x + v + 0.5)";
        QTest::newRow("these carts") << "carts" << "m2 = 1" << "m2 = 4";
    }
    void aNearFixIsCaught()
    {
        QFETCH(QString, id);
        QFETCH(QString, old);
        QFETCH(QString, nearFix);
        for (const Language* language : bothLanguages()) {
            const LessonPointer lesson = loadLesson(id, *language);
            QString script = startOfChallenge(*lesson, lesson->goals.front()).script;
            VERIFY_CONTAINS(script, old);
            const GoalResult result = resultFor(*lesson, script.replace(old, nearFix));
            QVERIFY(!result.met && result.putBack.isEmpty());
        }
    }

    void whatMayNotChangeIsPutBackAndNamed()
    {
        const Lesson lesson = reachingLesson("'v'");
        const GoalResult right =
            resultFor(lesson, "far = 50\nv = far / 10\nx = 0\nfunction update()\n  x = x + 3 * v\nend\n");
        QVERIFY(right.met);
        QCOMPARE(right.putBack, "Only v may be changed, so line 5 is judged as it was given.");
        const GoalResult wrong =
            resultFor(lesson, "far = 50\nv = 1; far = 10\nx = 0\nfunction update()\n  x = x + v\nend\n");
        QVERIFY(!wrong.met);
        VERIFY_CONTAINS(wrong.putBack, "line 2");
        // Half a block must not swallow the given lines.
        QVERIFY(!resultFor(lesson, "far = 50\nv = 1\nx = 0\nif false then\nfunction update()\n  x = x + "
                                   "v\nend\nend\nfunction update() x = far end")
                     .met);
    }

    void aValueMayShareItsLine()
    {
        const Lesson lesson = reachingLesson("'v'", "far = 50\nx, v = 0, 1\n");
        const QString update = "function update()\n  x = x + v\nend\n";
        const GoalResult result = resultFor(lesson, "far = 50\nx, v = 0, far / 10\n" + update);
        QVERIFY(result.met && result.putBack.isEmpty());
        VERIFY_CONTAINS(resultFor(lesson, "far = 50\nx, v = 7, far / 10\n" + update).putBack, "line 2");
    }

    void aFormulaMayBorrowANameThatIsSetLater()
    {
        const GoalResult result =
            resultFor(reachingLesson("'v'"),
                      "far = 50\nx = far / 5\nv = x / 2\nx = 0\nfunction update()\n  x = x + v\nend\n");
        QVERIFY(result.met && result.putBack.isEmpty());
    }

    void aGoalThatNamesNothingAllowsAnyChange()
    {
        QVERIFY(resultFor(reachingLesson(""), "far = 50 x = 0 function update() x = x + far / 10 end").met);
    }

    void aTrialsStartValuesHoldHoweverTheyAreAssigned()
    {
        const Lesson lesson = reachingLesson("");
        const QString rest = "x = 0 function update() x = x + v end";
        for (const QString setUp : {"far = 50 far = 10 v = 1 ", "far = 50 do far = 10 end v = 1 ",
                                    "function f() far = 10 end far = 50 f() v = 1 "})
            QVERIFY2(!resultFor(lesson, setUp + rest).met, qPrintable(setUp));
        QVERIFY(resultFor(lesson, "far = 50 far = 10 v = far / 10 " + rest).met);
        QVERIFY(
            resultFor(lesson, "function f() far = 50 end f() x = 0 function update() x = x + far / 10 end")
                .met);
    }

    void theLessonsOwnSetUpMayConvertATrialsValue()
    {
        const Lesson lesson = readLesson(
            "script = 'v = 1 v = v / 2 function update() end'\n[[goals]]\nid = 'g'\ntext = 'g'\nframes = 1\n"
            "finally = 'v == 4'\ntrials = [{ set = { v = 8 } }]\n");
        QVERIFY(resultFor(lesson, lesson.script.text).met);
    }
};

FRAMEWISE_TEST(GoalTest)
#include "goaltest.moc"
