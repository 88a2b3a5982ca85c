#include "core/analysis/guess.h"
#include "core/lesson/loader.h"
#include "core/plot/chartpicture.h"
#include "core/plot/mathtext.h"
#include "core/plot/rowpicture.h"
#include "core/session/model.h"
#include "tests/support/lessons.h"
#include "tests/support/shapes.h"

namespace framewise::test {
namespace {

/// After n of its 128 passes, t = n / 64, v = 10 − n / 8 and y = 10 n / 64 − n (n + 1) / 1024, all exactly.
constexpr const char* throwInLists = R"(import matplotlib.pyplot as plt
t = 0
y = 0
v = 10
dt = 1 / 64
ts, ys = [t], [y]
while t < 2:
    v = v - 8 * dt
    y = y + v * dt
    t = t + dt
    ts.append(t)
    ys.append(y)
plt.plot(ts, ys, "r--", label="ball")
plt.title("A throw")
plt.xlabel("$t$ / s")
plt.show()
)";

double heightOfThrow(int pass)
{
    return 10.0 * pass / 64 - pass * (pass + 1) / 1024.0;
}

struct Looping : ManualClock, Model {
    explicit Looping(const QString& script, int frame = 0) : Model(static_cast<Clock&>(*this))
    {
        const auto lesson = std::make_shared<Lesson>(lessonFromScript(script, {}, Language::python()));
        open(lesson, recipeOf(*lesson), frame);
        scheduler.finish();
    }

    QString problem() const
    {
        return session.codeProblem().value_or(session.error().value_or(Problem())).message;
    }
    Row chart(int index = 0) const { return chartRow(session.charts().at(index)); }
    PlotMapping mapping(const Row& row) const
    {
        PlotMapping fitted = fitRow(session, view, row, 0, session.horizon());
        fitted.axes = {0, 100, 900, 400};
        return fitted;
    }
    Shapes picture(const Row& row) const
    {
        return rowPicture(session, view, row, mapping(row), {QRectF(0, 0, 900, 540), 1, &evenLetters});
    }
    /// The height of a curve's point that belongs to a frame.
    double plottedIn(int frame, int curve = 0)
    {
        stepper.goTo({frame});
        const RowSeries series = seriesOf(session, view, chart()).at(curve);
        const std::optional<int> point = pointAtCursor(session, series);
        return point ? series.curve->up.at(*point) : noNumber;
    }
};

QString withPyplot(const char* code)
{
    return QStringLiteral("import matplotlib.pyplot as plt\nimport numpy as np\n") + code + u'\n';
}

} // namespace

class LoopTest : public TestCase
{
    Q_OBJECT

private slots:
    void aRunEndsWithItsProgram()
    {
        Looping model(throwInLists);
        QCOMPARE(model.problem(), "");
        QVERIFY(model.session.hasEnded());
        QCOMPARE(model.session.length(), 129);
        QCOMPARE(model.session.horizon(), 129);
        QCOMPARE(model.session.moment().cursor, Cursor{0});
        model.stepper.toEnd();
        model.stepper.stepFrame(Direction::Forward);
        QCOMPARE(model.session.moment().cursor, Cursor{129});
        QCOMPARE(model.session.times().at(129), 2.0);
    }

    void aLoopsVariableIsNoBody()
    {
        const Recipe recipe{.script = "class Ball: y, vy = 0, 0\nballs, dt = [Ball(), Ball()], 0.1\nfor a in "
                                      "balls:\n    a.y, a.vy = 5, 0\n"
                                      "for n in range(50):\n    for a in balls:\n        a.vy -= 9.8 * dt\n  "
                                      "      a.y += a.vy * dt",
                            .language = &Language::python()};
        QVERIFY(guessMotion(recipe, limits::frames, {}, {}).crowd);
    }

    void theMotionIsGuessed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("motion");
        QTest::addColumn<double>("positionInFrame10");
        const auto add = [](const char* name, const char* code, const char* motion, double position) {
            QTest::newRow(name) << withPyplot(code) << motion << position;
        };
        QTest::newRow("variables, kept in lists") << throwInLists << "y v" << heightOfThrow(10);
        add("constants that are named as positions",
            "x0, v0, h = 1, 2, 0.01\nx, v, t = x0, v0, 0\nwhile t < 1:\n    x += v * h\n    t += h", "x v",
            1.2);
        add("arrays",
            "dt = 0.01\nx, v, t = np.zeros(500), np.zeros(500), np.zeros(500)\nfor i in range(499):\n    "
            "v[i+1] = v[i] + 2 * dt\n    x[i+1] = x[i] + v[i] * dt\n    t[i+1] = t[i] + dt",
            "x v", 0.009);
        add("lists alone",
            "dt = 0.01\nxs, vs = [0], [0]\nfor i in range(500):\n    xs.append(xs[-1] + vs[-1] * dt)\n    "
            "vs.append(vs[-1] + 2 * dt)",
            "xs vs", 0.009);
        add("a position called u, in a function",
            "def solve(dt):\n    t = np.linspace(0, 5, 501)\n    u, v = np.zeros(501), np.zeros(501)\n    "
            "for n in range(500):\n        u[n+1] = u[n] + dt * v[n]\n        v[n+1] = v[n] + 2 * dt\n    "
            "return u\nplt.plot(solve(0.01))",
            "u v", 0.009);
        add("the midpoint method",
            "x, v, t, dt = 1, 0, 0, 0.01\nwhile t < 5:\n    x, v = x + dt * (v - x * dt / 2), v - dt * (x + "
            "v * dt / 2)\n    t += dt",
            "x v", std::cos(0.1));
        add("lists called x and y that record other things",
            "s, v, t, dt = 0, 2, 0, 0.01\nx, y = [], []\nwhile t < 1:\n    x.append(t)\n    y.append(s)\n    "
            "s += v * dt\n    t += dt",
            "s v", 0.2);
        add("vectors",
            "r, v, t, dt = np.array([0.0, 0.0]), np.array([2.0, 3.0]), 0, 0.01\nwhile t < 1:\n    v = v + "
            "np.array([1, -9]) * dt\n    r = r + v * dt\n    t += dt",
            "r[0] v[0] r[1] v[1]", 0.3 - 9 * 0.0055);
        add("rows of vectors",
            "r, v, dt = np.zeros((100, 2)), np.zeros((100, 2)), 0.01\nv[0] = 2, 3\nfor i in range(99):\n    "
            "v[i+1] = v[i] + np.array([1, -9]) * dt\n    r[i+1] = r[i] + v[i+1] * dt",
            "r[…][0] v[…][0] r[…][1] v[…][1]", 0.3 - 9 * 0.0055);
    }

    void theMotionIsGuessed()
    {
        QFETCH(QString, script);
        QFETCH(QString, motion);
        QFETCH(double, positionInFrame10);
        const Looping model(script, 10);
        const Session& session = model.session;
        QCOMPARE(model.problem(), "");
        QCOMPARE(session.bodies().size(), 1U);
        QStringList found;
        const QList<Formula> values = session.motionValues();
        std::ranges::transform(values, std::back_inserter(found), &Formula::label);
        QCOMPARE(found.join(u' '), motion);
        const Formula& position = values[values.size() - 2];
        COMPARE_NEAR(toPlotted(session.evaluate(position)), positionInFrame10, 1e-6);
        COMPARE_NEAR(session.column(position)[10], positionInFrame10, 1e-6);
        COMPARE_NEAR(session.times().at(10), script == throwInLists ? 10.0 / 64 : 0.1, 1e-12);
        QVERIFY(session.guess().yUp && !session.guess().inPixels);
    }

    void theStageHoldsTheWholeRun()
    {
        const Looping model(
            "x, v, t, dt = 0, 0, 0, 0.001\nwhile t < 10:\n    v += 2 * dt\n    x += v * dt\n    t += dt\n");
        const QRectF bounds = model.session.guess().bounds;
        QVERIFY(bounds.left() < 0 && bounds.right() > 100 && bounds.width() < 150);
    }

    void aLoopWithNoBodyHasItsTimeAndNoStage()
    {
        const Looping model(withPyplot("N, dt, counts = 1000, 0.5, []\nfor t in np.arange(0, 50, dt):\n    "
                                       "counts.append(N)\n    N -= 0.1 * N * dt\nplt.plot(counts)"));
        QVERIFY(!model.view.hasSomethingToStage());
        QCOMPARE(rowsOf(model.session, model.view).size(), 1U);
        QCOMPARE(model.session.times().at(11), 5.0);
    }

    void whyLeadsToTheItemThatWasFilled()
    {
        Looping model(withPyplot("x, v, dt = np.zeros(99), 2, 0.1\nfor i in range(98):\n    x[i+1] = x[i] + "
                                 "v * dt\n    n = i"),
                      10);
        model.stepper.askWhy(Formula("x"), {10});
        QCOMPARE(model.session.moment().cursor.frame, 10);
        QVERIFY(model.session.moment().execution());
        QCOMPARE(model.session.moment().execution()->source(), "x[i+1] = x[i] + v * dt");
    }

    void playKeepsToTheProgramsTime_data()
    {
        QTest::addColumn<double>("step");
        QTest::addColumn<double>("end");
        QTest::addColumn<double>("shownInASecond");
        QTest::newRow("small steps") << 0.0005 << 3.0 << 1.0;
        QTest::newRow("large steps") << 0.05 << 3.0 << 1.0;
        QTest::newRow("a year, in hours") << 3600.0 << 3.15e7 << 1e6;
        QTest::newRow("a blink") << 1e-5 << 0.02 << 1e-3;
    }

    void playKeepsToTheProgramsTime()
    {
        QFETCH(double, step);
        QFETCH(double, end);
        QFETCH(double, shownInASecond);
        Looping model(
            phrase(QString("x, v, t, dt = 0, 2, 0, %1\nwhile t < %2:\n    x += v * dt\n    t += dt\n"),
                   QString::number(step), QString::number(end)));
        model.player.play();
        model.advance(std::chrono::seconds(1));
        COMPARE_NEAR(toPlotted(model.session.evaluate(Formula("t"))) / shownInASecond, 1, 0.06);
        model.stepper.goTo({model.session.lastFrame() - 2});
        model.player.play();
        model.advance(std::chrono::seconds(1));
        QVERIFY(!model.player.playing());
        QCOMPARE(model.session.moment().cursor, Cursor{model.session.lastFrame()});
    }

    void aPlotIsARowOnTheSharedCursor()
    {
        Looping model(throwInLists);
        QCOMPARE(rowsOf(model.session, model.view).size(), 3U);
        QCOMPARE(model.plottedIn(0), 0.0);
        QCOMPARE(model.plottedIn(129), heightOfThrow(128));
        QCOMPARE(model.plottedIn(32), heightOfThrow(32));
        const Row row = model.chart();
        QCOMPARE(wordsOf(model.picture(row)), (QStringList{"A throw", "ball", "3.969", "t / s"}));
        QCOMPARE(frameUnder(model.session, row, model.mapping(row), model.mapping(row).pixelOf(1.5, 0)),
                 96.0);
        model.view.showChart(row.chart->number, false);
        QCOMPARE(rowsOf(model.session, model.view).size(), 2U);
    }

    void pointsBelongToTheirFrames_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("kept before the step") << "ts.append(t); xs.append(x)" << "pass";
        QTest::newRow("kept after the step") << "pass" << "ts.append(t); xs.append(x)";
        QTest::newRow("every fourth") << "if x % 1 == 0: ts.append(t); xs.append(x)" << "pass";
        QTest::newRow("plotted one at a time") << "pass" << "plt.plot(t, x, 'b.')";
    }

    void pointsBelongToTheirFrames()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Looping model(phrase(withPyplot("x, v, t, dt = 0, 2, 0, 0.125\nts, xs = [], []\nwhile t < 20:\n    "
                                        "%1\n    x += v * dt\n    t += dt\n    %2\nplt.plot(ts, xs)"),
                             before, after));
        QCOMPARE(model.problem(), "");
        QCOMPARE(model.plottedIn(40), 10.0);
    }

    void eachLoopHasItsOwnCurve()
    {
        Looping model(
            withPyplot("for v in [1, 3]:\n    x, t, dt, xs = 0, 0, 0.125, [0]\n    while t < 2:\n        x "
                       "+= v * dt\n        t += dt\n        xs.append(x)\n    plt.plot(xs)"));
        QCOMPARE(model.plottedIn(8, 0), 1.0);
        QVERIFY(std::isnan(model.plottedIn(8, 1)));
        QCOMPARE(model.plottedIn(17 + 8, 1), 3.0);
    }

    void pyplotDraws_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("charts");
        const auto add = [](const char* code, const char* charts) {
            QTest::newRow(code) << withPyplot(code) << charts;
        };
        add("plt.plot([4, 5, 6])", "blue 3 to 2,6;");
        add("plt.plot((1, 2), range(2), 'g', [3], [4], 'ko', [5, 6], color='tab:red')",
            "pink 2 to 2,1;pink 1 to 3,4;pink 2 to 1,6;");
        add("plt.plot([1, 2], np.array([[1, 2], [3, 4]]), label=['a', 'b'])",
            "blue 2 to 2,3a;orange 2 to 2,4b;");
        add("plt.plot([1, 2]); plt.plot([3, 4], 'C2:'); plt.legend(['a', 'b'])",
            "blue 2 to 1,2a;green 2 to 1,4b;");
        add("f = plt.figure(); a, b = plt.plot([1, 2], 'b-', [3, 4], 'r--'); f.legend((b,), ('b',), 'best')",
            "blue 2 to 1,2;pink 2 to 1,4b;");
        add("x = [1, 2]; plt.plot(x); x[1] = 9; plt.show(); plt.scatter(x, x)",
            "blue 2 to 1,2;|blue 2 to 9,9;");
        add("plt.subplot(211); plt.plot([1, 2]); plt.subplot(2, 1, 2); plt.plot([1, 3]); plt.subplot(2, 1, "
            "1); plt.plot([1, 4])",
            "blue 2 to 1,2;orange 2 to 1,4;|blue 2 to 1,3;");
        add("f, a = plt.subplots(2, 2, sharex=True); a[1, 0].plot([1, 2]); a[0][1].set(xlabel='t'); "
            "a.flat[3].plot([1, 3]); f.tight_layout()",
            "blue 2 to 1,2;|blue 2 to 1,3;");
        add("plt.plot([1, 2]); plt.clf(); plt.plot([1, 3]); plt.grid(True); plt.style.use('ggplot')",
            "blue 2 to 1,3;");
        add("plt.bar(['a', 'b'], [3, 5], width=1)", "blue 4 to 1.5,5;");
        add("n, edges, bars = plt.hist([0, 1, 3, 4, 4], bins=2); assert list(n) == [2, 3]", "blue 4 to 4,3;");
        add("from pylab import *\nplot(linspace(0, 1, 5), ones(5)); xlim(0, 2); assert xlim() == (0, 2); "
            "show()",
            "blue 5 to 1,1;");
    }

    void pyplotDraws()
    {
        QFETCH(QString, script);
        QFETCH(QString, charts);
        const Looping model(script);
        QCOMPARE(model.problem(), "");
        QStringList found;
        for (const auto& chart : model.session.charts()) {
            QString& text = found.emplace_back();
            for (const ChartCurve& curve : chart->curves) {
                const int last = curve.up.size() - 1;
                text += phrase(QString("%1 %2 to %3,%4%5;"), curve.look.colour, last + 1,
                               displayText(curve.across.at(last)), displayText(curve.up.at(last)),
                               curve.look.label);
            }
            QVERIFY(!model.picture(chartRow(chart)).empty());
        }
        QCOMPARE(found.join(u'|'), charts);
    }

    void pyplotStops_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* code, const char* message) {
            QTest::newRow(code) << withPyplot(code) << message;
        };
        add("plt.plot([1, 2, 3], [1, 2])", "(3,) and (2,)");
        add("plt.plot([1, 2], 'q')", "not a valid format string");
        add("plt.imshow([[1]])", "imshow");
        add("plt.gca().violinplot([1])", "violinplot");
        add("plt.specgram([1])", "specgram");
        add("plt.axes(projection='3d')", "3d");
        add("plt.plot([1, 2]); print(plt.ylim())", "limits");
    }

    void pyplotStops()
    {
        QFETCH(QString, script);
        QFETCH(QString, message);
        const Looping model(script);
        VERIFY_CONTAINS(model.problem(), message);
        QCOMPARE(model.session.error().value_or(Problem()).line, 3);
    }

    void savingAFigureIsSkipped()
    {
        const Looping model(withPyplot("plt.plot([1, 2])\nplt.savefig('a.png', dpi=300)"));
        QVERIFY(model.session.hasEnded());
        QCOMPARE(model.session.journal().skipped.value_or(Problem()).line, 4);
    }

    void scalesFollowTheProgram()
    {
        const Looping model(withPyplot("plt.semilogy([0, 10, 20], [-1, 10, 1e21]); plt.xlim(right=50)"));
        const PlotMapping mapping = model.mapping(model.chart());
        QCOMPARE(mapping.across, (PlotMapping::Range{0, 50}));
        COMPARE_NEAR(mapping.values.low, 0, 1e-9);
        COMPARE_NEAR(mapping.values.high, 22, 1e-9);
    }

    void texIsWrittenPlainly()
    {
        QCOMPARE(withoutTex(R"($\omega_0^2$ / $\mathrm{s}^{-2}$)"), "ω₀² / s⁻²");
        QCOMPARE(withoutTex(R"($\frac{\Delta v}{t + 1}$ at 20$^\circ$C)"), "Δv/(t + 1) at 20°C");
        QCOMPARE(withoutTex("Cost in $"), "Cost in $");
    }

    void aLongRunKeepsItsPeaks()
    {
        Looping model(withPyplot("x, t, dt, xs = 0, 0, 0.001, [0]\nfor i in range(200_000):\n    x = 5 if i "
                                 "== 123_456 else i % 2\n    t += dt\n    xs.append(x)\nplt.plot(xs)"));
        QCOMPARE(model.session.lastFrame(), 200'001);
        const std::vector<int> frames =
            Samples(model.session, Session::Which::Own, Formula("x")).outline(0, 200'001);
        QVERIFY(frames.size() < 10'000 && std::ranges::count(frames, 123'457) == 1);
        const std::vector<int>& points = model.chart().chart->curves[0].outline();
        QVERIFY(points.size() < 15'000 && std::ranges::count(points, 123'457) == 1);
        QCOMPARE(model.plottedIn(123'457), 5.0);
    }

    void theCommandLineGivesTheFramesThatThereAre()
    {
        const QTemporaryDir folder;
        const QString file = put(folder, "throw.py", throwInLists);
        const Output output = framewise({"run", file, "--frames", "1000", "--vars", "ys", "--time"});
        QCOMPARE(output.status, 0);
        QVERIFY2(output.out.endsWith("\n128,2,3.875\n129,2,3.875\n"), qPrintable(output.out.right(80)));
        VERIFY_CONTAINS(framewise({"explain", file, "--frame", "130"}).error, "ends in frame 129");
        QCOMPARE(framewise({"export", file, "--frames", "1000", "--to", folder.filePath("a.svg")}).status, 0);
        VERIFY_CONTAINS(readTextFile(folder.filePath("a.svg")), "A throw");
    }
};

FRAMEWISE_TEST(LoopTest)

} // namespace framewise::test

#include "looptest.moc"
