#include "core/picture/labels.h"
#include "core/session/model.h"
#include "core/stage/stagepicture.h"
#include "tests/support/lessons.h"
#include "tests/support/shapes.h"
#include <QLineF>

namespace framewise::test {
namespace {

/// With the stage's margin of 17, a unit is a pixel and the two origins agree.
Sheet sheetForStage()
{
    return {QRectF(-17, -17, 550 + 34, 400 + 34), 1, &evenLetters};
}

void openAt(Model& model, const LessonPointer& lesson, int frame)
{
    model.open(lesson, recipeOf(*lesson));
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

} // namespace

class PictureTest : public TestCase
{
    Q_OBJECT
private slots:
    void aBodyIsWhereTheScriptPutsIt()
    {
        const QString item = R"(kind = "body", x = "x", y = "y", radius = 14)";
        const StagePicture picture = stageWith(item);
        QCOMPARE(allOf<shape::Sprite>(picture.shapes).size(), 1);
        QCOMPARE(allOf<shape::Sprite>(picture.shapes)[0].place, QPointF(130, 240));
        QCOMPARE(allOf<shape::Sprite>(picture.shapes)[0].scale, QSizeF(14, 14));
        QCOMPARE(picture.handles.at(0).position, QPointF(130, 240));
        QCOMPARE(allOf<shape::Sprite>(stageWith(item, 10, "y_grows = \"up\"").shapes).value(0).place,
                 QPointF(130, 400 - 240));
    }

    void aBodyOffTheStageIsPointedAt()
    {
        // The label has the numbers that the graphs have, wherever the picture is put.
        const Shapes shapes = stageWith(R"(kind = "body", x = "x + 1000", y = "y")").shapes;
        QVERIFY(allOf<shape::Sprite>(shapes).isEmpty());
        QCOMPARE(wordsOf(shapes), QStringList{"off the stage at (130, 240)"});
    }

    void anArrowIsTheVelocityTimesItsScale()
    {
        const Shapes shapes =
            stageWith(R"(kind = "arrow", x = "x", y = "y", dx = "vx", dy = "vy", scale = 10, show = "whole")")
                .shapes;
        QCOMPARE(allOf<shape::Arrow>(shapes).size(), 1);
        QCOMPARE(allOf<shape::Arrow>(shapes)[0].tail, QPointF(130, 240));
        QCOMPARE(allOf<shape::Arrow>(shapes)[0].tip, QPointF(160, 280));
        QCOMPARE(wordsOf(shapes), QStringList{"speed 5 at 53.13°"});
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
            allOf<shape::Bars>(stageWith(R"(kind = "walls", right = 500)").backdrop).last().bars;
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
        QCOMPARE(wordsOf(shapes), (QStringList{"1", "1", "mirror at 135"}));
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
        QCOMPARE(allOf<shape::Line>(stageWith(R"(kind = "terrain", points = "hill")").backdrop)
                     .last()
                     .points.mid(1, 2),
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

    void aForceIsDrawnToScaleFromItsPoint()
    {
        const auto arrows = allOf<shape::Arrow>(
            stageWith(R"(kind = "force", x = "x", y = "y", dx = 6, dy = -8, scale = 5)").shapes);
        QCOMPARE(arrows.size(), 1);
        QCOMPARE(QLineF(arrows[0].tail, arrows[0].tip), QLineF(130, 240, 160, 200));
        QVERIFY(stageWith(R"(kind = "force", x = "x", y = "y", dx = 0, text = "none")").shapes.empty());
    }

    void aRodAndASpringJoinTheirEnds()
    {
        for (const QString kind : {"rod", "spring"}) {
            const auto points =
                allOf<shape::Line>(
                    stageWith("x = 20, y = 30, to_x = 'x', to_y = 'y', kind = '" + kind + "'").shapes)
                    .value(0)
                    .points;
            QCOMPARE(QLineF(points.value(0), points.value(points.size() - 1)), QLineF(20, 30, 130, 240));
        }
    }

    void aBarIsItsShareOfItsTrack()
    {
        const auto boxes = allOf<shape::Box>(
            stageWith(R"(kind = "bar", value = "-vy", least = -8, most = 8, text = "v")").shapes);
        QCOMPARE(boxes.size(), 3);
        QCOMPARE(boxes[2].bounds.width(), boxes[1].bounds.width() / 4);
        QCOMPARE(boxes[2].bounds.right(), boxes[1].bounds.center().x());
    }

    void labelsOnOneSpotMakeRoomAndAreRounded()
    {
        const QString label = R"(kind = "label", x = 300, y = 200, text = "at {x / 7}")";
        const Shapes shapes = stageWith(QStringList(5, label).join("}, {")).shapes;
        const auto texts = allOf<shape::Text>(shapes);
        QCOMPARE(wordsOf(shapes), QStringList(5, "at 18.57"));
        for (const shape::Text& text : texts)
            QCOMPARE(std::ranges::count_if(
                         texts,
                         [&text](const shape::Text& other) { return other.bounds.intersects(text.bounds); }),
                     1);
        VERIFY_CONTAINS(fullTextAt(shapes, {300, 200}), "at 18.57142");
    }
};

FRAMEWISE_TEST(PictureTest)

} // namespace framewise::test

#include "picturetest.moc"
