#include "core/analysis/answers.h"
#include "core/lesson/course.h"
#include "core/marking/marking.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

#include <numbers>

using namespace framewise;
using namespace framewise::test;

namespace {

using Shape1D = std::function<double(double)>;

/// Sixty frames of a function of the time from 0 to 1.
QList<double> sampled(const Shape1D& velocity)
{
    QList<double> values;
    for (int frame = 1; frame <= 60; ++frame)
        values << velocity(frame / 60.0);
    return values;
}

Credit sketchCredit(const Shape1D& real, const Shape1D& drawn)
{
    return creditFor({.question = {.kind = Question::Kind::Sketch, .range = 30},
                      .right = sampled(real),
                      .given = {real(0)}},
                     sampled(drawn));
}

} // namespace

class AnswerTest : public TestCase
{
    Q_OBJECT
private slots:
    void aNumberMayComeWithItsNameOrItsUnit_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<double>("number");
        const QList<std::tuple<const char*, const char*, double>> rows{{"-9.8 m/s", "", -9.8},
                                                                       {"−9,8 m/s²", "m/s^2", -9.8},
                                                                       {"-9.8m/s^2", "", -9.8},
                                                                       {"a = – 9.8 m s⁻²", "", -9.8},
                                                                       {"x = 16", "px", 16},
                                                                       {"v1=16px/frame", "", 16},
                                                                       {"vy is -20.", "", -20},
                                                                       {"≈ 3/4", "", 0.75},
                                                                       {"60%", "", 0.6},
                                                                       {"60 per cent.", "", 0.6},
                                                                       {"60%", "%", 60},
                                                                       {"98 cm.", "m", 0.98},
                                                                       {"about 12 N", "N", 12},
                                                                       {"1.5 × 10^3 J", "J", 1500},
                                                                       {"2 x 10⁻³", "", 0.002},
                                                                       {"1e3", "", 1000},
                                                                       {"45°", "°", 45},
                                                                       {"+.5", "", 0.5},
                                                                       {"98 cm", "m", 0.98},
                                                                       {"0.5 kg", "g", 500},
                                                                       {"72 centimetres", "m", 0.72},
                                                                       {"36 Kilometer pro Stunde", "m/s", 10},
                                                                       {"250 ms", "s", 0.25},
                                                                       {"36 km/h", "m/s", 10},
                                                                       {"3 m/s", "m/s", 3},
                                                                       {"2 * 8 = 16", "", 16},
                                                                       {"16 or 17", "", noNumber},
                                                                       {"between 3 and 4", "", noNumber},
                                                                       {"minus 20", "", noNumber},
                                                                       {"2 pi", "", noNumber},
                                                                       {"2 x 8", "", noNumber},
                                                                       {"3 - 4", "", noNumber},
                                                                       {"lots", "", noNumber},
                                                                       {"1/0", "", noNumber},
                                                                       {"", "", noNumber}};
        for (const auto& [typed, unit, number] : rows)
            QTest::addRow("“%s”", typed) << QString(typed) << QString(unit) << number;
    }
    void aNumberMayComeWithItsNameOrItsUnit()
    {
        QFETCH(QString, typed);
        QFETCH(QString, unit);
        QTEST(numberInAnswer(typed, unit).value_or(noNumber), "number");
    }

    void aSketchIsJudgedOnItsFeatures()
    {
        const Shape1D fall = [](double t) { return 24 * t; };
        QCOMPARE(sketchCredit(fall, [](double t) { return 16 * t; }).mark, 1);
        QCOMPARE(sketchCredit(fall, [](double) { return 0; }).mark, 0);
        QCOMPARE(sketchCredit(fall, [](double t) { return -24 * t; }).mark, 0);
        // Of the start, the sign and the form, two are right.
        const Credit curved = sketchCredit(fall, [](double t) { return 24 * t * t; });
        QCOMPARE(std::pair(curved.mark, curved.reason),
                 std::pair(0.5, QString("It bends where the run does not.")));
        QCOMPARE(sketchCredit(fall, [](double t) { return t < 0.3 ? 24 * t : noNumber; }).mark, 0);

        const Shape1D thrown = [](double t) { return 22 - 44 * t; };
        QCOMPARE(sketchCredit(thrown, [](double t) { return 22 * std::cos(std::numbers::pi * t); }).mark,
                 0.75);
        QCOMPARE(
            sketchCredit(thrown, [&](double t) { return std::abs(t - 0.5) < 0.12 ? 0 : thrown(t); }).mark,
            0.75);

        const Shape1D drag = [](double t) { return 34 * std::exp(-2.5 * t) - 14; };
        QCOMPARE(sketchCredit(drag, [](double t) { return 37 * std::exp(-2 * t) - 19; }).mark, 1);
        const Credit straight = sketchCredit(drag, [](double t) { return 20 - 42 * t; });
        QCOMPARE(std::pair(straight.mark, straight.reason),
                 std::pair(0.75, QString("It does not curve as the run does.")));

        const Shape1D bounce = [](double t) { return t < 0.5 ? 40 * t : 40 * t - 36; };
        QCOMPARE(sketchCredit(bounce, [](double t) { return t < 0.56 ? 32 * t : 32 * t - 31; }).mark, 1);
        const Credit smooth =
            sketchCredit(bounce, [](double t) { return 18 * std::sin(2 * std::numbers::pi * t); });
        QVERIFY(smooth.mark < 1);
        VERIFY_CONTAINS(smooth.reason, "does not jump");

        const Shape1D swing = [](double t) { return 20 * std::sin(4 * std::numbers::pi * t); };
        VERIFY_CONTAINS(sketchCredit(swing, [&](double t) { return swing(t / 2); }).reason, "cross zero");
    }

    void aShakyHandPassesEverySketchAndALevelLineNone()
    {
        QRandomGenerator random(1);
        int sketches = 0;
        for (const QString& id : loadCourse().ids()) {
            for (const PosedQuestion& posed : MarkScheme(loadLesson(id)).questions) {
                if (posed.question.kind != Question::Kind::Sketch)
                    continue;
                ++sketches;
                const QString name = id + ' ' + posed.question.id + ' ';
                const auto [least, most] = std::ranges::minmax(posed.right);
                for (int hand = 0; hand < 20; ++hand) {
                    const double scale = 0.92 + 0.16 * random.generateDouble();
                    const double phase = 7 * random.generateDouble();
                    QList<double> drawn = posed.right;
                    for (int at = 0; at < drawn.size(); ++at)
                        drawn[at] =
                            drawn[at] * scale +
                            posed.question.range *
                                (0.02 * std::sin(phase + 9.0 * at / static_cast<double>(drawn.size())) +
                                 0.02 * (random.generateDouble() - 0.5));
                    QVERIFY2(creditFor(posed, drawn).mark == 1,
                             qPrintable(name + creditFor(posed, drawn).reason));
                }
                if (most - least > 0.1 * posed.question.range)
                    QVERIFY2(creditFor(posed, QList<double>(posed.right.size(), posed.given[0])).mark <= 0.5,
                             qPrintable(name));
            }
        }
        QVERIFY(sketches > 5);
    }
};

FRAMEWISE_TEST(AnswerTest)
#include "answertest.moc"
