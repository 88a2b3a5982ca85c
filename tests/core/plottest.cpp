#include "core/lesson/course.h"
#include "core/lesson/reader.h"
#include "core/plot/rowpicture.h"
#include "core/plot/tools.h"
#include "core/plot/units.h"
#include "core/session/model.h"
#include "tests/support/lessons.h"
#include "tests/support/shapes.h"

using namespace framewise;
using namespace framewise::test;

namespace {

/// A lesson at a frame. In `gravity`, vy = n and y = 90 + n(n + 1) / 2 until frame 24.
struct Plotted : StillModel {
    Plotted(const LessonPointer& lesson, int frame)
    {
        playhead.keepForecasts();
        open(lesson, recipeOf(*lesson));
        stepper.goTo({frame});
    }

    Row row(Row::Kind kind) const
    {
        const std::vector<Row> rows = rowsOf(session, view);
        const auto found = std::ranges::find(rows, kind, &Row::kind);
        return found == rows.end() ? Row() : *found;
    }

    /// A frame is 20 pixels wide, and a unit 1 pixel high.
    Shapes picture(Row::Kind kind) const
    {
        return picture(kind, {.last = 30, .across = {0, 30}, .values = {0, 400}, .reversed = true});
    }

    Shapes picture(Row::Kind kind, PlotMapping mapping) const
    {
        mapping.axes = {QPoint(0, 1), QPoint(599, 400)};
        return rowPicture(session, view, row(kind), mapping, {QRectF(-50, -50, 700, 500), 1, &evenLetters});
    }

    PlotMapping fitted(Row::Kind kind, int last) const { return fitRow(session, view, row(kind), 0, last); }
};

/// v1 = n / 2 and x1 = 100 + n(n + 1) / 4; x2 = 400 − 2n.
LessonPointer twoCarts()
{
    return std::make_shared<Lesson>(readLesson(sourceFile("tests/data/format-4.toml")));
}

} // namespace

class PlotTest : public TestCase
{
    Q_OBJECT

private slots:
    void eachBodyHasACurveAndAPlaceInTheLegend()
    {
        const Plotted carts(twoCarts(), 8);
        const auto series = seriesOf(carts.session, carts.view, carts.row(Row::Kind::Position));
        QCOMPARE(series.size(), 2);
        QCOMPARE(series[0].values.at(8), 384);
        QCOMPARE(series[1].values.at(8), 118);
        QCOMPARE(wordsOf(carts.picture(Row::Kind::Position)),
                 (QStringList{"Position", "px", "Ada:", "118", "Bo:", "384"}));
    }

    void curvesOfOneGraphShareItsAxes()
    {
        QCOMPARE(wordsOf(Plotted(twoCarts(), 8).picture(Row::Kind::Curve)),
                 (QStringList{"Energy", "J", "First:", "16", "Second:", "4"}));
    }

    void theSlopeTriangleRisesByTheVelocity()
    {
        Plotted fall(loadLesson("gravity"), 10);
        fall.view.show(Tool::Slope, true);
        fall.view.setArea(9, 10);
        const Shapes shapes = fall.picture(Row::Kind::Position);
        QCOMPARE(allOf<shape::Polygon>(shapes).value(0).corners,
                 (QList<QPointF>{{180, 135}, {200, 135}, {200, 145}}));
        QVERIFY(wordsOf(shapes).contains("rise 10\u00A0px"));
    }

    void anyCurveHasASlope()
    {
        Plotted carts(twoCarts(), 8);
        carts.view.show(Tool::Slope, true);
        carts.view.setSlopeOf(Formula("v1"));
        carts.view.setArea(2, 8);
        VERIFY_CONTAINS(toolReading(carts.session, carts.view),
                        "3 ÷ 6 = 0.5\u00A0px/frame²: the mean acceleration.");
        // The slope of n² / 4 is n / 2.
        carts.view.setSlopeOf(Formula("v1 ^ 2"));
        carts.view.setArea(6, 6);
        VERIFY_CONTAINS(toolReading(carts.session, carts.view),
                        "tangent at frame 6 has a slope of 3\u00A0J/frame");
    }

    void theSlopeToolLeavesTheAxisAlone()
    {
        Plotted fall(loadLesson("gravity"), 64);
        const double last = fall.view.zoom().last();
        QVERIFY(last > 64 && last < 100);
        fall.view.show(Tool::Slope, true);
        QCOMPARE(std::pair(fall.view.zoom().first(), fall.view.zoom().last()), std::pair(0.0, last));
    }

    void anAreaIsNamedByWhatItIsUnder()
    {
        // A steady force of 6 N on 2 kg, for 2 s: v = 3 t, and x = 1.5 t².
        Plotted push(std::make_shared<Lesson>(readLesson(R"(time = "seconds"
stage = { unit = "m" }
horizontal = { position = "x", velocity = "v", step = "0.1", uses = "mean" }
curves = [{ label = "Force", value = "F", unit = "N", shown = true }, { label = "x", value = "x", unit = "m" }]
script = "F, x, v = 6, 0, 0 function update() x = x + v * 0.1 + 0.015 v = v + 0.3 end")")),
                     20);
        push.view.show(Tool::Acceleration, true);
        push.view.setPhase(std::pair(Formula("x"), Formula("F")));
        const auto reading = [&view = push.view, &session = push.session](Tool tool, const char* curve) {
            view.show(tool, true);
            view.setArea(0, 20);
            view.setSlopeOf(Formula(curve));
            return toolReading(session, view).replace(QChar::Nbsp, u' ');
        };
        VERIFY_CONTAINS(reading(Tool::Area, "F"), "12 N·s: the impulse");
        VERIFY_CONTAINS(reading(Tool::Area, "acceleration"), "6 m/s: the change of velocity");
        VERIFY_CONTAINS(reading(Tool::Area, "phase"), "36 N·m: the work");
        VERIFY_CONTAINS(reading(Tool::Line, "v"), "v = 3 m/s² × t,");
        VERIFY_CONTAINS(reading(Tool::Parabola, "x"), "x = 1.5 m/s² × t²,");
    }

    void aFitKeepsItsDigitsFarFromZero()
    {
        std::vector<QPointF> points;
        for (const double x : {1000, 1001, 1003, 1007, 1020})
            points.emplace_back(x, 2 * x * x - 3 * x + 500);
        QCOMPARE(BestFit::of(points, 2).value_or(BestFit()).equation({"t", {}}, {"y", {}}),
                 "y = 2 × t² − 3 × t + 500");
        QCOMPARE(BestFit::of({{0, 0}, {1, 2}, {2, 1}}, 1).value_or(BestFit()).explained(), 0.25);
        QVERIFY(!BestFit::of({{1, 0}, {1, 2}}, 1));
    }

    void unitsAreTypesetAndCancel()
    {
        QCOMPARE(framewise::typeset("m/s^2, 1e-04 and x2e"), "m/s², 1×10⁻⁴ and x2e");
        QCOMPARE(unitPer("m/s", "m"), "1/s");
        QCOMPARE(unitPer("s^2", "m"), "s²/m");
        QCOMPARE(unitTimes("kg m/s²", "s"), "kg·m/s");
    }

    void anImpulseIsTheChangeOfMomentumWhereTheForceJumps_data()
    {
        QTest::addColumn<QString>("uses");
        QTest::addColumn<QString>("update");
        const QString decide = "n = n + 1 F = n <= 20 and 6 or -4 ";
        QTest::newRow("moved first") << "old" << decide + "x = x + v * 0.1 v = v + F / 20";
        QTest::newRow("moved by the mean") << "mean" << decide + "x = x + v * 0.1 + F / 400 v = v + F / 20";
        QTest::newRow("force last") << "new"
                                    << "v = v + F / 20 x = x + v * 0.1 n = n + 1 F = n < 20 and 6 or -4";
    }
    void anImpulseIsTheChangeOfMomentumWhereTheForceJumps()
    {
        QFETCH(QString, uses);
        QFETCH(QString, update);
        // 6 N for 2 s, and then −4 N for 0.8 s, give 12 − 3.2 N·s.
        Plotted push(
            std::make_shared<Lesson>(readLesson(
                "time = 'seconds'\nhorizontal = { position = 'x', velocity = 'v', step = '0.1', uses = '" +
                uses +
                "' }\n"
                "curves = [{ label = 'Force', value = 'F', unit = 'N', shown = true }]\n"
                "script = 'n, F, x, v = 0, 6, 0, 1 function update() " +
                update + " end'")),
            40);
        push.view.show(Tool::Area, true);
        push.view.setArea(0, 28);
        push.view.setSlopeOf(Formula("F"));
        VERIFY_CONTAINS(toolReading(push.session, push.view).replace(QChar::Nbsp, u' '), "is 8.8 N·s");
    }

    void theAreaIsTheDisplacement()
    {
        Plotted fall(loadLesson("gravity"), 10);
        fall.view.show(Tool::Area, true);
        fall.view.setArea(4, 8);
        QVERIFY(wordsOf(fall.picture(Row::Kind::Position)).contains("displacement 26\u00A0px"));
        const Shapes shapes = fall.picture(Row::Kind::Velocity);
        QVERIFY(wordsOf(shapes).contains("area 26\u00A0px"));
        QList<double> strips;
        for (const shape::Box& box : allOf<shape::Box>(shapes)) {
            if (box.bounds.top() == 0 && box.bounds.width() < 20)
                strips << box.bounds.height();
        }
        QCOMPARE(strips, (QList<double>{5, 6, 7, 8}));
    }

    void areasAboveAndBelowZeroAreToldApart()
    {
        // vy is −5 in frame 40, 0 in frame 45 and 3 in frame 48.
        Plotted hop(loadLesson("gravity"), 48);
        hop.view.show(Tool::Area, true);
        hop.view.setArea(39, 48);
        const QStringList words =
            wordsOf(hop.picture(Row::Kind::Velocity, hop.fitted(Row::Kind::Velocity, 60)));
        QVERIFY(words.contains("+6") && words.contains("−15"));
        VERIFY_CONTAINS(toolReading(hop.session, hop.view), "6 − 15 = −9 px, the same as the displacement");
        hop.view.setArea(20, 30);
        VERIFY_CONTAINS(toolReading(hop.session, hop.view), "The “bounce” in frame 25 is why");
    }

    void aSpikeIsNamedAndDoesNotFlattenTheRest()
    {
        // The bounce turns 24 into −20, among accelerations of 1.
        Plotted hop(loadLesson("gravity"), 50);
        hop.view.show(Tool::Acceleration, true);
        const PlotMapping mapping = hop.fitted(Row::Kind::Acceleration, 50);
        QVERIFY(mapping.values.low <= 0 && mapping.values.high >= 1 && mapping.values.size() < 5);
        QVERIFY(wordsOf(hop.picture(Row::Kind::Acceleration, mapping)).contains("−44"));
    }

    void axesStartOnTheWholeMotionAndHoldStill()
    {
        Plotted fall(loadLesson("gravity"), 0);
        const PlotMapping::Range first = fall.fitted(Row::Kind::Position, 240).values;
        QVERIFY(first.low <= 90 && first.high >= 390 && first.size() < 500);
        for (const int frame : {10, 25, 100, 240}) {
            fall.stepper.goTo({frame});
            const PlotMapping::Range now = fall.fitted(Row::Kind::Position, 240).values;
            QCOMPARE(std::pair(now.low, now.high), std::pair(first.low, first.high));
        }
    }

    void timeIsInFramesOrSeconds()
    {
        Plotted fall(loadLesson("gravity"), 0);
        QCOMPARE(fall.fitted(Row::Kind::Position, 60).across.high, 60);
        fall.view.set(ViewState::OtherTimeUnit, true);
        QCOMPARE(fall.fitted(Row::Kind::Position, 60).across.high, 2);
    }
};

FRAMEWISE_TEST(PlotTest)
#include "plottest.moc"
