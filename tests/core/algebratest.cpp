#include "core/picture/algebra.h"
#include "tests/support/lessons.h"
#include "tests/support/shapes.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

Shapes typeset(const QString& line, double width = 1000)
{
    return algebraPicture({line}, fitAlgebra({line}, width, 20, &evenLetters),
                          {QRectF(0, 0, width, 500), 1, &evenLetters});
}

shape::Text pieceOf(const Shapes& shapes, const QString& text)
{
    const QList<shape::Text> all = allOf<shape::Text>(shapes);
    const auto found = std::ranges::find(all, text, &shape::Text::text);
    return found == all.end() ? shape::Text() : *found;
}

} // namespace

class AlgebraTest : public TestCase
{
    Q_OBJECT

private slots:
    void aFractionStandsOverItsRule()
    {
        const Shapes shapes = typeset("(n (m + 1)) / 2");
        QCOMPARE(wordsOf(shapes).join(QString()), "n(m+1)2");
        const QList<QPointF> rule = allOf<shape::Line>(shapes).value(0).points;
        QCOMPARE(rule.size(), 2);
        QVERIFY(pieceOf(shapes, "n").bounds.center().y() < rule[0].y());
        QVERIFY(pieceOf(shapes, "2").bounds.center().y() > rule[0].y());
        COMPARE_NEAR(pieceOf(shapes, "2").bounds.center().x(), (rule[0].x() + rule[1].x()) / 2, 1);
    }

    void powersAreRaisedAndSubscriptsLowered()
    {
        const Shapes shapes = typeset("v_0^2");
        const shape::Text base = pieceOf(shapes, "v");
        QVERIFY(base.typeface.isItalic && !pieceOf(shapes, "2").typeface.isItalic);
        QVERIFY(pieceOf(shapes, "2").typeface.pixels < base.typeface.pixels);
        QVERIFY(pieceOf(shapes, "2").bounds.center().y() < base.bounds.center().y());
        QVERIFY(pieceOf(shapes, "0").bounds.center().y() > base.bounds.center().y());
    }

    void aRootCoversAllThatIsUnderIt()
    {
        const Shapes shapes = typeset("sqrt(2 g h)");
        QCOMPARE(wordsOf(shapes), (QStringList{"2", "g", "h"}));
        const QList<QPointF> sign = allOf<shape::Line>(shapes).value(0).points;
        QVERIFY(sign.size() > 2 && sign.last().x() >= pieceOf(shapes, "h").bounds.right() - 1);
    }

    void aNegativeNumberKeepsItsMeaning()
    {
        // Without the brackets, the square of −3 would read as −9.
        QCOMPARE(wordsOf(typeset("5 - −3^2")).join(QString()), "5−(−3)2");
        QCOMPARE(wordsOf(typeset("2 * −3 = −6")).join(QString()), "2×(−3)=−6");
    }

    void anyLineFitsItsWidth()
    {
        const QStringList pieces{"x",   "12.5", "/", "^",       "_",  "(", ")", "sqrt(",
                                 " + ", " = ",  "|", "\"m/s\"", "\"", "*", "−2"};
        QRandomGenerator random(4);
        for (int round = 0; round < 300; ++round) {
            QString line;
            for (int count = random.bounded(14); count > 0; --count)
                line += pieces[random.bounded(static_cast<int>(pieces.size()))];
            for (const shape::Text& text : allOf<shape::Text>(typeset(line, 300)))
                QVERIFY2(text.bounds.left() >= -1 && text.bounds.right() <= 301, qPrintable(line));
        }
    }
};

FRAMEWISE_TEST(AlgebraTest)
#include "algebratest.moc"
