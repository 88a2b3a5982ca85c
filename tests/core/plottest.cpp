#include "core/lesson/course.h"
#include "core/lesson/reader.h"
#include "core/plot/rowpicture.h"
#include "core/plot/tools.h"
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
                 (QStringList{"Position", "(px)", "Ada:", "118", "Bo:", "384"}));
    }

    void curvesOfOneGraphShareItsAxes()
    {
        QCOMPARE(wordsOf(Plotted(twoCarts(), 8).picture(Row::Kind::Curve)),
                 (QStringList{"Energy", "(J)", "First:", "16", "Second:", "4"}));
    }

    void theSlopeTriangleRisesByTheVelocity()
    {
        Plotted fall(loadLesson("gravity"), 10);
        fall.view.show(Tool::Slope, true);
        const Shapes shapes = fall.picture(Row::Kind::Position);
        QCOMPARE(allOf<shape::Polygon>(shapes).value(0).corners,
                 (QList<QPointF>{{180, 135}, {200, 135}, {200, 145}}));
        QVERIFY(wordsOf(shapes).contains("rise 10"));
    }

    void anyCurveHasASlope()
    {
        Plotted carts(twoCarts(), 8);
        carts.view.show(Tool::Slope, true);
        carts.view.setSlopeOf(Formula("v1"));
        VERIFY_CONTAINS(toolReading(carts.session, carts.view),
                        "= 0.5 px/frame². The slope of a velocity graph is the acceleration: here, its mean "
                        "in this frame.");
        // 4² − 3.5².
        carts.view.setSlopeOf(Formula("v1 ^ 2"));
        VERIFY_CONTAINS(toolReading(carts.session, carts.view), "= 3.75: the change of First in each frame.");
    }

    void theAreaIsTheDisplacement()
    {
        Plotted fall(loadLesson("gravity"), 10);
        fall.view.show(Tool::Area, true);
        fall.view.setArea(4, 8);
        QVERIFY(wordsOf(fall.picture(Row::Kind::Position)).contains("displacement 26"));
        const Shapes shapes = fall.picture(Row::Kind::Velocity);
        QVERIFY(wordsOf(shapes).contains("area 26"));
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
