#include "core/analysis/goals.h"
#include "core/analysis/validation.h"
#include "core/lesson/anchors.h"
#include "core/script/startvalues.h"
#include "core/script/syntax.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

using NumberList = QList<double>;

/// The heights above the floor at 390 of each hop's top.
NumberList peaks(Run& run)
{
    const NumberList y = numbers(run, 0, run.lastFrame(), "y");
    NumberList heights;
    for (qsizetype i = 1; i + 1 < y.size(); ++i) {
        if (y[i] < y[i - 1] && y[i] <= y[i + 1])
            heights << 390 - y[i];
    }
    return heights;
}

Inputs holding(const char* key, int first, int last)
{
    return {{}, {{key, first, last}}};
}

Inputs randomButtons(quint32 seed)
{
    QRandomGenerator random(seed);
    const QStringList buttons{"faster()", "faster()", "grow()",   "grow()",
                              "grow()",   "grow()",   "slower()", "shrink()"};
    Inputs inputs;
    for (int i = 0; i < 150; ++i)
        inputs.add({1 + random.bounded(60), buttons[random.bounded(static_cast<int>(buttons.size()))]});
    return inputs;
}

bool meets(const Lesson& lesson, const Recipe& recipe)
{
    return std::ranges::all_of(lesson.goals,
                               [&](const Goal& goal) { return meetsGoal(lesson, goal, recipe); });
}

void addLanguages()
{
    QTest::addColumn<QString>("code");
    for (const Language* language : bothLanguages())
        QTest::newRow(qPrintable(language->id)) << language->id;
}

const Language& languageOfRow()
{
    QFETCH(QString, code);
    return *Language::withId(code);
}

/// Python has some lines that Lua needs no partner for, or writes on the line of their `if`.
bool needsNoNote(const Program& program, const Statement& statement)
{
    static const QRegularExpression formality(R"(^(import|global|class|def __init__|self\.|pass|break))");
    const Syntax& syntax = program.syntax();
    const bool isWholeBlock =
        statement.guard != none && syntax.statements[statement.guard].end == statement.end &&
        syntax.firstLine(statement) == syntax.firstLine(syntax.statements[statement.guard]) + 1;
    return program.language() == Language::python() &&
           (isWholeBlock || program.text(statement.span).contains(formality));
}

} // namespace

/// The worked values and the invariants of the course.
class CourseTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void walls()
    {
        // A ball of radius 10 lands on 4, and is mirrored at 10: 2 × 10 − 4.
        const auto run = runLesson("walls", 1, {.set = {{"x", "14"}, {"vx", "-10"}}});
        QCOMPARE((NumberList{number(*run, 1, "x"), number(*run, 1, "vx")}), (NumberList{16, 10}));
        // Mirrored at 60, 54 gives 66. The variant's left − x + 2 × radius gives 50 − 54 + 20.
        const StartValues onto54{{"left", "50"}, {"x", "64"}, {"vx", "-10"}};
        QCOMPARE(number(*runLesson("walls", 1, {.set = onto54}), 1, "x"), 66.0);
        QCOMPARE(number(*runLesson("walls", 1, {.variant = "wall-at-zero", .set = onto54}), 1, "x"), 16.0);
        const auto corner =
            runLesson("walls", 1, {.set = {{"x", "14"}, {"y", "14"}, {"vx", "-10"}, {"vy", "-10"}}});
        QCOMPARE(number(*corner, 1, "vx == 10 and vy == 10"), 1.0);
        // Steps of 1200 from 275, mirrored at 540 and 10: 1080 − 1475, 20 + 1595, 1080 − 2815.
        QCOMPARE(numbers(*runLesson("speed-limit", 3, {.variant = "no-limit"}), 1, 3, "x"),
                 (NumberList{-395, 1615, -1735}));
    }

    void gravity()
    {
        // vy = n and y = 90 + n(n + 1)/2, which is the floor at n = 24. The next frame turns 25 into −20,
        // and 40 frames later 20 into −16. A rebound of v lasts 2v frames, and each is 0.8 of the last.
        const auto run = runLesson("gravity", 400);
        QCOMPARE(numbers(*run, 1, 5, "y"), (NumberList{91, 93, 96, 100, 105}));
        QCOMPARE(numbers(*run, 24, 25, "y"), (NumberList{390, 390}));
        QCOMPARE(numbers(*run, 24, 25, "vy"), (NumberList{24, -20}));
        QCOMPARE(number(*run, 65, "vy"), -16.0);
        QVERIFY(number(*run, 179, "y") < 390);
        QCOMPARE(firstBreak(*run, "frame < 180 or (y == 390 and vy == 0)"), -1);
        QVERIFY(run->journal().eventsIn(180, 400).empty());
        const auto placed = runLesson("gravity", 20, {.set = {{"bounce", "1"}, {"y", "390"}}});
        QVERIFY(placed->journal().eventsIn(0, 20).empty());
        // A rebound of v climbs (v − 1) + … + 1: v is 25 from y = 90, and 26 from y = 50.
        QCOMPARE(peaks(*runLesson("gravity", 200, {.set = {{"bounce", "1"}}})).mid(0, 3),
                 (NumberList{300, 300, 300}));
        QCOMPARE(peaks(*runLesson("gravity", 200, {.set = {{"bounce", "1"}, {"y", "50"}}})).mid(0, 2),
                 (NumberList{325, 325}));
        // Moving first, it climbs v + … + 1, and v is 26, 28, 30, 32.
        QCOMPARE(peaks(*runLesson("gravity", 260, {.variant = "move-first"})),
                 (NumberList{351, 406, 465, 528}));
        const auto restless = runLesson("gravity", 3000, {.variant = "never-rests"});
        COMPARE_NEAR(std::ranges::max(numbers(*restless, 2950, 3000, "390 - y")), 6, 1);
        QCOMPARE(firstBreak(*runLesson("gravity", 600, {.variant = "one-knob", .set = {{"amount", "0"}}}),
                            "math.abs(vy) == 4"),
                 -1);
    }

    void aPerfectBallKeepsItsHeightAtEveryGravity()
    {
        // The climb undoes the fall step for step, so it lands as fast as it last did.
        for (const char* id : {"gravity", "squash"}) {
            for (int tenths = 1; tenths <= 99; ++tenths) {
                const QString gravity = QString::number(tenths / 10.0);
                const auto run =
                    runLesson(id, 900, {.set = {{"bounce", "1"}, {"gravity", gravity}, {"vx", "0"}}});
                const auto bounces = run->journal().eventsIn(0, 900);
                QVERIFY(bounces.size() > 3);
                QVERIFY2(std::abs(number(*run, bounces.front().frame, "vy") -
                                  number(*run, bounces.back().frame, "vy")) < 1e-6,
                         qPrintable(id + (' ' + gravity)));
            }
        }
    }

    void trigonometry()
    {
        const auto heading = runLesson(
            "heading", 1, {.set = {{"angle", "30"}, {"speed", "4"}}, .inputs = holding("up", 1, 1)});
        // 4 cos 30° and 4 sin 30°.
        COMPARE_NEAR(number(*heading, 1, "vx"), 3.4641, 5e-5);
        COMPARE_NEAR(number(*heading, 1, "vy"), 2, 1e-12);
        const auto wrong = runLesson(
            "heading", 10,
            {"degrees-as-radians", {}, {{"angle", "90"}, {"speed", "5"}}, {}, holding("up", 1, 10)});
        // 50 times the cosine and the sine of 90 radians.
        COMPARE_NEAR(number(*wrong, 10, "x") - number(*wrong, 0, "x"), -22.40, 5e-3);
        COMPARE_NEAR(number(*wrong, 10, "y") - number(*wrong, 0, "y"), 44.70, 5e-3);

        // 6 (sin 6° + sin 12° + … + sin 90°), and as much again, less 6, while it slows down.
        const auto walk = runLesson("cosine-walk", 40, {.inputs = holding("right", 1, 15)});
        COMPARE_NEAR(number(*walk, 15, "x") - number(*walk, 0, "x"), 60.2434, 5e-5);
        COMPARE_NEAR(number(*walk, 30, "x") - number(*walk, 0, "x"), 114.4868, 5e-5);
        QCOMPARE(displayText(walk->valueAt(30, Formula("vx"))), "0");

        // The peak is 10 (cos 0° + cos 6° + … + cos 84°).
        const auto jump = runLesson("sine-jump", 60, {.inputs = holding("up", 1, 1)});
        QCOMPARE(number(*jump, 1, "y - ground"), 10.0);
        COMPARE_NEAR(number(*jump, 15, "y - ground"), 100.4057, 5e-5);
        QVERIFY(number(*jump, 30, "y - ground") > 0);
        QCOMPARE(
            firstBreak(*jump,
                       "vy >= -10 and y - ground < 100.4058 and (frame < 31 or (y == ground and yf == 180))"),
            -1);

        // A 3-4-5 triangle, at a speed of 5.
        const auto slope = runLesson("slope", 1, {.inputs = holding("right", 1, 1)});
        COMPARE_NEAR(number(*slope, 1, "vx"), 4, 1e-9);
        COMPARE_NEAR(number(*slope, 1, "vy"), 3, 1e-9);
        COMPARE_NEAR(number(*slope, 1, "angle"), 36.87, 5e-3);
    }

    void realUnits()
    {
        const auto fall = [](const char* variant, int fps) {
            const auto run =
                runLesson("real-units", fps, {.variant = variant, .set = {{"fps", QString::number(fps)}}});
            return number(*run, 0, "y") - number(*run, fps, "y");
        };
        // With gravity first, a second's fall is g/2 × (1 + 1/fps). With half steps it is g/2.
        COMPARE_NEAR(fall("gravity-first", 15), 5.232, 1e-9);
        COMPARE_NEAR(fall("gravity-first", 60), 4.98675, 1e-9);
        for (const int fps : {15, 30, 60})
            COMPARE_NEAR(fall("", fps), 4.905, 1e-9);
        const auto run = runLesson("real-units", 900);
        for (const double energy : numbers(*run, 0, 900, "g * y + (vx ^ 2 + vy ^ 2) / 2"))
            COMPARE_NEAR(energy, number(*run, 0, "g * y + (vx ^ 2 + vy ^ 2) / 2"), 1e-6);
    }

    void variantsShowTheirPointWithinTwentySeconds_data() { addLanguages(); }
    void variantsShowTheirPointWithinTwentySeconds()
    {
        const Language& language = languageOfRow();
        const auto breaksIn = [&language](const char* id, const char* variant, const char* condition) {
            return firstBreak(*runLesson(id, 600, {.variant = variant}, language), condition);
        };
        QVERIFY(breaksIn("walls", "wall-at-zero", "x >= left + radius") > 0);
        QVERIFY(breaksIn("patrol", "no-snap", "x >= 0 and x <= 550 and y >= 0 and y <= 400") > 0);
        QVERIFY(breaksIn("wander", "clamp", "math.abs(vx) < max_v and math.abs(vy) < max_v") > 0);
        QVERIFY(breaksIn("wander", "flip-only", "x >= 0 and x <= width and y >= 0 and y <= height") > 0);
        QVERIFY(breaksIn("wander", "wrap-minus", "x <= width and y <= height") > 0);
        const Inputs atTheEdge{{{1, "x, vx = 1, -4"}}, {}};
        // −3 wraps to 550 − 3; the variant's width − x is 550 + 3.
        QCOMPARE(number(*runLesson("wander", 1, {.set = {{"edge", "'wrap'"}}, .inputs = atTheEdge}, language),
                        1, "x"),
                 547.0);
        QCOMPARE(
            number(*runLesson("wander", 1, {.variant = "wrap-minus", .inputs = atTheEdge}, language), 1, "x"),
            553.0);
    }

    /// What these steps say and show depends on the random numbers, which differ between the languages.
    void seedsBearOutTheirSteps_data() { addLanguages(); }
    void seedsBearOutTheirSteps()
    {
        struct Claim {
            const char* lesson = nullptr;
            const char* step = nullptr;
            int first = 0;
            int last = 0;
            const char* condition = nullptr;
        };
        for (const Claim& claim : std::initializer_list<Claim>{
                 {"vector", "watch", 0, 0, "x == 49 and y == 94 and vx == 6 and vy == 4"},
                 {"patrol", "dash", 85, 99, "y == top and x > 200 and x < 350"},
                 {"patrol", "forget", 36, 60, "x > right and y > 120 and y < 220"},
                 {"patrol", "escape", 100, 170, "x > right and y < top"},
                 {"patrol", "escape", 170, 170, "x > 570 and x < 640"},
                 {"wander", "remainder", 26, 26, "vx > 5"},
                 {"wander", "remainder", 27, 27, "vx > 0 and vx < 3"},
                 {"wander", "clamp", 27, 27, "vx == max_v"},
                 {"wander", "wrap", 20, 24, "y > 300"},
                 {"wander", "wrap", 32, 34, "y < 100"},
                 {"wander", "flip-only", 42, 62, "y < 0 and x > 0 and x < 280"},
                 {"swarm", "clock", 0, 31, "balls[1].rate == 10 and math.abs(balls[1].spin) > 2"},
                 {"swarm", "one", 0, 120,
                  "math.abs(balls[1].x - 380) < 68 and math.abs(balls[1].y - 230) < 38"}}) {
            const LessonPointer lesson = loadLesson(claim.lesson, languageOfRow());
            const auto run = startRun(recipeOf(*lesson, lesson->step(claim.step)->run));
            run->advanceTo(claim.last);
            QVERIFY2(numbers(*run, claim.first, claim.last, claim.condition) ==
                         NumberList(claim.last - claim.first + 1, 1),
                     claim.condition);
        }
    }

    void invariantsHoldOver200Seeds()
    {
        const char* inside = "x >= left + radius - 1e-9 and x <= right - radius + 1e-9 and y >= top + radius "
                             "- 1e-9 and y <= bottom - radius + 1e-9";
        QSet<double> velocities;
        for (int seed = 1; seed <= 200; ++seed) {
            const auto vector = runLesson("vector", 0, {.seed = seed});
            QCOMPARE(
                firstBreak(
                    *vector,
                    "(vx ~= 0 or vy ~= 0) and vx % 1 == 0 and math.abs(vx) <= 10 and math.abs(vy) <= 10"),
                -1);
            velocities << number(*vector, 0, "vx") << number(*vector, 0, "vy");
            QCOMPARE(
                firstBreak(*runLesson("patrol", 600, {.seed = seed}),
                           "(vx == 0) ~= (vy == 0) and x >= 64 and x <= 488 and y >= 73 and y <= 338 and "
                           "(math.abs(vx + vy) == 6 or math.abs(vx + vy) == 9)"),
                -1);
            QCOMPARE(
                firstBreak(
                    *runLesson("wander", 300,
                               {.set = {{"edge", seed % 2 == 0 ? "'wrap'" : "'other'"}}, .seed = seed}),
                    "x >= 0 and x <= 550 and y >= 0 and y <= 400 and math.abs(vx) < 8 and math.abs(vy) < 8"),
                -1);
            QCOMPARE(
                firstBreak(*runLesson("swarm", 100, {.set = {{"count", "2"}}, .seed = seed}),
                           "balls[2].x >= 0 and balls[2].x <= 550 and balls[2].y >= 0 and balls[2].y <= 400"),
                -1);
            QCOMPARE(firstBreak(*runLesson(seed % 2 == 0 ? "speed-limit" : "gravity", 90,
                                           {.inputs = randomButtons(seed)}),
                                inside),
                     -1);
            const auto squash = runLesson("squash", 200, {.set = {{"randomize", "true"}}, .seed = seed});
            QCOMPARE(firstBreak(*squash, inside), -1);
            QCOMPARE(firstBreak(*squash, "math.abs(stretch_x * stretch_y - 1) < 1e-9"), -1);
        }
        QCOMPARE(velocities.size(), 21);
    }

    void clinicNumbers_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("formula");
        QTest::addColumn<int>("frame");
        QTest::addColumn<NumberList>("faulty");
        QTest::addColumn<NumberList>("fixed");
        const auto row = [](const char* id, const char* formula, int frame, const NumberList& faulty,
                            const NumberList& fixed) {
            QTest::newRow(id) << id << formula << frame << faulty << fixed;
        };
        // 97 + 8 (1 − 1/2 + 1/4 − … − 1/512); put on the wall, 100 − 9 × 4.
        row("bug-sticky-wall", "x", 10, {102.33}, {64});
        // Steps of 30 from 50 miss 95 to 105; mirrored at 95, 110 is 80.
        row("bug-tunnel", "x", 1, {80, 110, 140}, {80, 80, 50});
        // 60 × 4 × √2, against 60 × 4.
        row("bug-diagonal", "math.sqrt(x * x + y * y)", 60, {339.41}, {240});
        // Steps of 3 from 10. No key is down in frame 3, which divides 0 by 0.
        row("bug-zero-vector", "x == x and x or -1", 1, {13, 16, -1, -1}, {13, 16, 16, 19});
        // 3 a frame, against 180 a second.
        row("bug-frame-rate", "x", 30, {90}, {180});
        // 60 steps of 1.5, rounded down or not.
        row("bug-whole-pixels", "x", 60, {60}, {90});
        // 5 − 6 × 0.75, and then 0.75 either way.
        row("bug-braking", "v", 6, {0.5, -0.25, 0.5}, {0.5, 0, 0});
        // Steps of 5 cannot land on 23.
        row("bug-overshoot", "x", 5, {25, 20, 25}, {23, 23, 23});
        // atan(−40/−30) points to (30, 40), which is 10 steps of 5 away.
        row("bug-atan", "x * 100 + y", 10, {3040}, {-3040});
        // 10 − 10 × 4, on a stage 100 wide.
        row("bug-negative-wrap", "x", 10, {-30}, {70});
        // Its fall of n(n + 1)/4 meets the hill's 2n at n = 7, so it lands in 8 frames of 60.
        row("bug-downhill", "airborne", 60, {52}, {0});
        // 60.5 + 61 + 61.5, against 0.5 + 1 + 1.5.
        row("bug-heavy-feet", "y - 80", 123, {183}, {3});
    }
    void clinicNumbers()
    {
        QFETCH(QString, id);
        QFETCH(QString, formula);
        QFETCH(int, frame);
        QFETCH(NumberList, faulty);
        QFETCH(NumberList, fixed);
        const StartValues set = id == "bug-frame-rate" ? StartValues{{"fps", "30"}} : StartValues();
        for (int i = 0; i < faulty.size(); ++i) {
            COMPARE_NEAR(number(*runLesson(id, frame + i, {.set = set}), frame + i, qPrintable(formula)),
                         faulty[i], 5e-3);
            COMPARE_NEAR(number(*runLesson(id, frame + i, {.variant = "fixed", .set = set}), frame + i,
                                qPrintable(formula)),
                         fixed[i], 5e-3);
        }
    }

    void goalsTellRightFromWrong_data() { addLessonScripts(); }
    void goalsTellRightFromWrong()
    {
        QFETCH(QString, id);
        const LessonPointer lesson = lessonOfRow();
        const bool isClinic = id.startsWith("bug-");
        const Recipe start = isClinic ? recipeOf(*lesson) : recipeOf(*lesson, lesson->steps.back().run);
        const Recipe solved = recipeOf(*lesson, isClinic ? "fixed" : "solution");
        QVERIFY(!meets(*lesson, start));
        QVERIFY(meets(*lesson, solved));
    }

    void eachRouteHasWhatALessonNeedsBeforeIt()
    {
        const Course course = loadCourse();
        QCOMPARE(course.routes.size(), 2);
        QSet<QString> reached;
        for (const Route& route : course.routes) {
            QStringList taken;
            for (const Chapter& chapter : route.chapters) {
                QVERIFY(!chapter.lessons.isEmpty());
                for (const QString& id : chapter.lessons) {
                    QCOMPARE(course.needs.value(id).isEmpty(), taken.isEmpty());
                    for (const QString& need : course.needs.value(id))
                        QVERIFY2(taken.contains(need) && !course.optional.contains(need),
                                 qPrintable(id + " needs " + need));
                    taken << id;
                    reached << id;
                }
            }
        }
        const QStringList ids = course.ids();
        QCOMPARE(reached, QSet<QString>(ids.begin(), ids.end()));
    }

    void noChallengeIsMetAtTheEndsOfItsSliders_data() { addLessonScripts(); }
    void noChallengeIsMetAtTheEndsOfItsSliders()
    {
        const LessonPointer lesson = lessonOfRow();
        std::vector<Recipe> tries{lesson->steps.empty() ? recipeOf(*lesson)
                                                        : recipeOf(*lesson, lesson->steps.back().run)};
        // Every way of leaving each slider alone or dragging it to an end.
        for (const Control& control : lesson->controls) {
            if (control.kind != Control::Kind::Slider || control.locked || control.hidden ||
                !findStartValue(Program(tries.front().script, *lesson->language), control.variable))
                continue;
            for (const Recipe& recipe : std::vector(tries)) {
                for (const double end : {control.minimum, control.maximum})
                    tries.push_back(overridden(recipe, {.set = {{control.variable, QString::number(end)}}}));
            }
        }
        for (const Recipe& recipe : tries)
            QVERIFY2(!meets(*lesson, recipe), qPrintable(recipe.script.left(200)));
    }

    void isCompleteAndValid_data() { addLessonScripts(); }
    void isCompleteAndValid()
    {
        QFETCH(QString, id);
        const LessonPointer lesson = lessonOfRow();
        for (const Problem& problem : validate(*lesson))
            QFAIL(qPrintable(locatedIn(id, problem)));
        QVERIFY(!lesson->plan.timings.empty());
        for (const Goal& goal : lesson->goals)
            QVERIFY2(std::ranges::none_of(goal.checks, &QString::isEmpty, &Check::failure),
                     "A goal does not say how it failed.");
        QStringList variants{""};
        for (const Variant& variant : lesson->variants) {
            QVERIFY(!variant.summary.isEmpty());
            variants << variant.name;
        }
        for (const QString& variant : variants) {
            const QString script = recipeOf(*lesson, variant).script;
            const Program program(script, *lesson->language);
            const QMap<int, QString> notes = placeNotes(*lesson, variant, script);
            for (const Statement& statement : program.syntax().statements) {
                const QString text = program.text(statement.span);
                QVERIFY2(notes.contains(program.syntax().firstLine(statement)) ||
                             needsNoNote(program, statement),
                         qPrintable(variant + ": no note for " + text));
            }
        }
        if (id.startsWith("bug-")) {
            QVERIFY(!lesson->symptom.isEmpty() && lesson->hints.size() >= 2);
            return;
        }
        QVERIFY(lesson->steps.size() >= 6 && lesson->steps.size() <= 14);
        QVERIFY(std::ranges::count_if(lesson->steps, [](const WalkthroughStep& step) {
                    return step.question.has_value();
                }) >= 2);
        QVERIFY(!lesson->steps.back().goal.isEmpty());
        QVERIFY(!lesson->plan.aims.isEmpty() && !lesson->plan.before.isEmpty());
    }
};

FRAMEWISE_TEST(CourseTest)
#include "coursetest.moc"
