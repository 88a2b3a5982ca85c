#include "core/plot/rowpicture.h"
#include "core/session/model.h"
#include "core/stage/stagepicture.h"
#include "tests/support/lessons.h"

namespace framewise::test {
namespace {

QSizeF evenLetters(const QString& text, Typeface typeface)
{
    return {static_cast<double>(text.size()) * typeface.pixels / 2, typeface.pixels * 1.25};
}

/// With the stage's margin of 17, a unit is a pixel and the two origins agree.
Sheet sheetForStage()
{
    return {QRectF(-17, -17, 550 + 34, 400 + 34), 1, &evenLetters};
}

template <typename Geometry>
QList<Geometry> allOf(const Shapes& shapes)
{
    QList<Geometry> found;
    for (const Shape& shape : shapes) {
        if (const auto* geometry = std::get_if<Geometry>(&shape.geometry))
            found << *geometry;
    }
    return found;
}

QStringList wordsOf(const Shapes& shapes)
{
    QStringList words;
    for (const shape::Text& text : allOf<shape::Text>(shapes))
        words << text.text;
    return words;
}

void openAt(Model& model, const LessonPointer& lesson, int frame)
{
    model.playhead.open(lesson, recipeOf(*lesson));
    model.stepper.goTo({frame});
}

/// A stage with one item, for a ball that starts at (100, 200) and moves by (3, 4).
StagePicture stageWith(const QString& item, int frame = 10, const QString& stageKeys = {})
{
    const QString text = QStringLiteral(R"(format = 1
title = "Items"
script = '''
x, y, vx, vy = 100, 200, 3, 4
hill = {{x = 0, y = 300}, {x = 550, y = 250}}
function update()
  x = x + vx
  y = y + vy
  if x > 135 then x = 2 * 135 - x end
end
'''
[stage]
%1
items = [{ %2 }]
)")
                             .arg(stageKeys, item);
    StillModel model;
    openAt(model, std::make_shared<Lesson>(readLesson(text)), frame);
    return stagePicture(model.session, model.view, sheetForStage());
}

/// A row of `gravity` at frame 10, where vy = n and y = 90 + n(n + 1) / 2. A frame is 10 pixels wide, and a
/// unit 1 pixel high.
Shapes fallingRow(Row::Kind kind, Tool tool)
{
    StillModel model;
    openAt(model, loadLesson("gravity"), 10);
    model.view.show(tool, true);
    model.view.setArea(4, 8);
    const std::vector<Row> rows = rowsOf(model.session, model.view);
    const auto row = std::ranges::find(rows, kind, &Row::kind);
    if (row == rows.end())
        return {};
    const PlotMapping mapping{.last = 60,
                              .across = {0, 60},
                              .values = {0, 400},
                              .reversed = true,
                              .axes = {QPoint(0, 1), QPoint(599, 400)}};
    return rowPicture(model.session, model.view, *row, mapping,
                      {QRectF(-50, -50, 700, 500), 1, &evenLetters});
}

} // namespace

class PictureTest : public TestCase
{
    Q_OBJECT
private slots:
    void aBodyIsWhereTheScriptPutsIt()
    {
        const QString item = R"(kind = "body", x = "x", y = "y", radius = 12)";
        const StagePicture picture = stageWith(item);
        QCOMPARE(allOf<shape::Sprite>(picture.shapes).size(), 1);
        QCOMPARE(allOf<shape::Sprite>(picture.shapes)[0].place, QPointF(130, 240));
        QCOMPARE(allOf<shape::Sprite>(picture.shapes)[0].scale, QSizeF(12, 12));
        QCOMPARE(picture.handles.at(0).position, QPointF(130, 240));
        QCOMPARE(allOf<shape::Sprite>(stageWith(item, 10, "y_grows = \"up\"").shapes).value(0).place,
                 QPointF(130, 400 - 240));
    }

    void aBodyOffTheStageIsPointedAt()
    {
        const Shapes shapes = stageWith(R"(kind = "body", x = "x + 1000", y = "y")").shapes;
        QVERIFY(allOf<shape::Sprite>(shapes).isEmpty());
        QCOMPARE(wordsOf(shapes), QStringList{"off the stage at (1130, 240)"});
    }

    void anArrowIsTheVelocityTimesItsScale()
    {
        const Shapes shapes =
            stageWith(R"(kind = "arrow", x = "x", y = "y", dx = "vx", dy = "vy", scale = 10, show = "whole")")
                .shapes;
        QCOMPARE(allOf<shape::Arrow>(shapes).size(), 1);
        QCOMPARE(allOf<shape::Arrow>(shapes)[0].tail, QPointF(130, 240));
        QCOMPARE(allOf<shape::Arrow>(shapes)[0].tip, QPointF(160, 280));
        QCOMPARE(wordsOf(shapes), QStringList{"speed 5 at 53.1°"});
    }

    void aTrailHasADotForEachFrame()
    {
        QList<QPointF> dots;
        for (const auto& disc :
             allOf<shape::Disc>(stageWith(R"(kind = "trail", x = "x", y = "y", frames = 3)").shapes))
            dots << disc.centre;
        QCOMPARE(dots, (QList<QPointF>{{124, 232}, {127, 236}, {130, 240}}));
    }

    void onlyTheWallsThatAreGivenStand()
    {
        const auto bars =
            allOf<shape::Bars>(stageWith(R"(kind = "walls", right = 500)").shapes).value(0).bars;
        QCOMPARE(bars.size(), 1);
        QVERIFY(bars[0].contains(QPoint(500, 0)) && bars[0].contains(QPoint(500, 399)));
        QVERIFY(bars[0].width() <= 3);
    }

    void aMirrorShowsBothDistances()
    {
        // Frame 12 moves x to 136, and the wall at 135 sends it back to 134.
        const QString item = R"(kind = "mirror", x = "x", y = "y", right = 135)";
        QVERIFY(stageWith(item, 11).shapes.empty());
        const Shapes shapes = stageWith(item, 12).shapes;
        QCOMPARE(allOf<shape::Disc>(shapes).value(0).centre, QPointF(136, 248));
        QCOMPARE(wordsOf(shapes), (QStringList{"mirror at 135", "1", "1"}));
    }

    void aCircleShowsCosineAndSine()
    {
        const Shapes shapes =
            stageWith(R"(kind = "circle", x = 200, y = 100, radius = 50, angle = 30)").shapes;
        QCOMPARE(allOf<shape::Disc>(shapes).last().centre, QPointF(200 + 25 * std::sqrt(3), 125));
        QVERIFY(wordsOf(shapes).contains("sin = 0.5"));
    }

    void terrainFollowsItsPoints()
    {
        QCOMPARE(allOf<shape::Line>(stageWith(R"(kind = "terrain", points = "hill")").shapes).value(0).points,
                 (QList<QPointF>{{0, 300}, {550, 250}}));
    }

    void aTriangleHasItsRightAngleInTheGround()
    {
        const Shapes shapes =
            stageWith(R"(kind = "triangle", x = 100, y = 300, run = 80, rise = -80)").shapes;
        QCOMPARE(allOf<shape::Polygon>(shapes).value(0).corners,
                 (QList<QPointF>{{100, 300}, {180, 300}, {180, 220}}));
        QVERIFY(wordsOf(shapes).contains("−45°"));
    }

    void aLabelIsFilledIn()
    {
        const auto text =
            allOf<shape::Text>(stageWith(R"(kind = "label", x = 300, y = 50, text = "at {x}")").shapes)
                .value(0);
        QCOMPARE(text.text, "at 130");
        QCOMPARE(text.bounds.center(), QPointF(300, 50));
    }

    void aBoxAndAMarkerStandWhereTheyAreSaidTo()
    {
        const Shapes box =
            stageWith(R"(kind = "box", left = 10, right = "x", top = 20, bottom = "y")").shapes;
        QCOMPARE(allOf<shape::Box>(box).value(0).bounds, QRectF(10, 20, 120, 220));
        QCOMPARE(
            allOf<shape::Disc>(stageWith(R"(kind = "marker", x = "2 * x", y = 7)").shapes).value(0).centre,
            QPointF(260, 7));
    }

    void aCurveLiesOnItsFormula()
    {
        const QList<QPointF> points =
            allOf<shape::Line>(stageWith(R"(kind = "curve", x = "t", y = "t * t", from = 0, to = 12)").shapes)
                .value(0)
                .points;
        QVERIFY(points.size() > 20);
        QCOMPARE(points.last(), QPointF(12, 144));
        for (const QPointF point : points)
            COMPARE_NEAR(point.y(), point.x() * point.x(), 1e-9);
    }

    void eachBodyHasASeriesInTheRow()
    {
        Lesson carts = lessonFromScript("a, b = 0, 100 function update() a = a + 3 b = b - 1 end", {});
        carts.guessesPicture = false;
        carts.bodies = {{"red", Quantity::X, {Motion{Formula("a")}}},
                        {"blue", Quantity::Y, {Motion{Formula("b")}}}};
        StillModel model;
        openAt(model, std::make_shared<Lesson>(carts), 10);
        const auto series = seriesOf(model.session, model.view, rowsOf(model.session, model.view).at(0));
        QCOMPARE(series.size(), 2);
        QCOMPARE(series[0].name, "blue");
        QCOMPARE(series[0].values.at(10), 100 - 10);
        QCOMPARE(series[1].values.at(10), 3 * 10);
    }

    void theSlopeTriangleRisesByTheVelocity()
    {
        const Shapes shapes = fallingRow(Row::Kind::Position, Tool::Slope);
        QCOMPARE(allOf<shape::Polygon>(shapes).value(0).corners,
                 (QList<QPointF>{{90, 135}, {100, 135}, {100, 145}}));
        QVERIFY(wordsOf(shapes).contains("rise 10"));
    }

    void theAreaIsTheChangeInPosition()
    {
        QVERIFY(wordsOf(fallingRow(Row::Kind::Position, Tool::Area)).contains("change 26"));
        const Shapes shapes = fallingRow(Row::Kind::Velocity, Tool::Area);
        QVERIFY(wordsOf(shapes).contains("area 26"));
        QList<double> strips;
        for (const shape::Box& box : allOf<shape::Box>(shapes)) {
            if (box.bounds.top() == 0 && box.bounds.width() < 10)
                strips << box.bounds.height();
        }
        QCOMPARE(strips, (QList<double>{5, 6, 7, 8}));
    }
};

FRAMEWISE_TEST(PictureTest)

} // namespace framewise::test

#include "picturetest.moc"
