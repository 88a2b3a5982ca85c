#include "core/plot/rowpicture.h"
#include "core/plot/tools.h"
#include "core/session/model.h"
#include "tests/support/lessons.h"
#include "tests/support/shapes.h"

namespace framewise::test {
namespace {

/// Ten frames of 0.1 s, and then frames of 0.01 s, at 2 m/s.
constexpr const char* slowingClock = "dt, t, x, vx = 0.1, 0, 0, 2\nfunction update()\n"
                                     "  if t > 0.95 then dt = 0.01 end\n  x = x + vx * dt\n  t = t + dt\nend";
/// After n small steps, vy = −9.8 n / 1000 and y = 100 − 9.8 n (n + 1) / 2,000,000.
constexpr const char* tenStepsAFrame =
    "dt, t, y, vy = 0.001, 0, 100, 0\nfunction update()\n  for i = 1, 10 do\n"
    "    vy = vy - 9.8 * dt\n    y = y + vy * dt\n    t = t + dt\n  end\nend";

struct Timed : StillModel {
    Timed(const LessonPointer& lesson, int frame) { open(lesson, recipeOf(*lesson), frame); }
    Timed(const QString& script, int frame)
        : Timed(std::make_shared<Lesson>(lessonFromScript(script, {})), frame)
    {
    }

    Row row(Row::Kind kind) const
    {
        const std::vector<Row> rows = rowsOf(session, view);
        return *std::ranges::find(rows, kind, &Row::kind);
    }

    /// What the legend gives for the run on screen, and then for the pinned one.
    QStringList legend(Row::Kind kind) const
    {
        PlotMapping mapping = fitRow(session, view, row(kind), 0, session.horizon());
        mapping.axes = {0, 100, 900, 400};
        QStringList texts;
        for (const Shape& one :
             rowPicture(session, view, row(kind), mapping, {QRectF(0, 0, 900, 500), 1, &evenLetters})) {
            if (const auto* text = std::get_if<shape::Text>(&one.geometry))
                texts << text->text;
        }
        QStringList readings;
        for (qsizetype i = 1; i < texts.size(); ++i) {
            if (texts[i - 1].endsWith(u':'))
                readings << texts[i];
        }
        return readings;
    }
};

} // namespace

class TimeTest : public TestCase
{
    Q_OBJECT

private slots:
    void timeIsTheScriptsOwn_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<double>("seconds");
        QTest::newRow("a step that changes") << slowingClock << 1.9;
        QTest::newRow("the same with no clock")
            << "dt, n, x, vx = 0.1, 0, 0, 2\nfunction update()\n  n = n + 1\n  if n > 10 then dt = 0.01 "
               "end\n  x = x + vx * dt\nend"
            << 1.9;
        QTest::newRow("ten steps a frame") << tenStepsAFrame << 1.0;
        QTest::newRow("the same with no clock either") << QString(tenStepsAFrame).remove("t = t + dt") << 1.0;
        QTest::newRow("a clock that is reset") << "dt, t, x, vx = 0.1, 0, 0, 2\nfunction update()\n  x = x + "
                                                  "vx * dt\n  t = t + dt\n  if t > 2 then t = 0 end\nend"
                                               << 10.0;
        QTest::newRow("a step that is set for the next frame")
            << "dt, n, x, vx = 0.1, 0, 0, 2\nfunction update()\n  n = n + 1\n  x = x + vx * dt\n  if n == 10 "
               "then dt = 0.01 end\nend"
            << 1.9;
        // The steps are 1 to 100 thousandths.
        QTest::newRow("the same in every frame")
            << "dt, x, vx = 0.001, 0, 2\nfunction update()\n  x = x + vx * dt\n  dt = dt + 0.001\nend"
            << 5.05;
        QTest::newRow("a number of steps that changes")
            << "dt, n, steps, x, vx = 0.001, 0, 10, 0, 2\nfunction update()\n  n = n + 1\n  if n > 80 then "
               "steps = 20 end\n  for i = 1, steps do x = x + vx * dt end\nend"
            << 1.2;
        QTest::newRow("no step") << "x, vx = 0, 2\nfunction update() x = x + vx end" << 100 / 30.0;
    }
    void timeIsTheScriptsOwn()
    {
        QFETCH(QString, script);
        QFETCH(double, seconds);
        COMPARE_NEAR(Timed(script, 100).session.times().at(100), seconds, 1e-9);

        const QTemporaryDir folder;
        const QStringList rows =
            framewise({"run", put(folder, "a.lua", script.toUtf8()), "--frames", "100", "--time"})
                .out.trimmed()
                .split(u'\n');
        QVERIFY(rows.first().startsWith("frame,time,"));
        COMPARE_NEAR(rows.last().section(u',', 1, 1).toDouble(), seconds, 1e-9);
    }

    void aPictureHasNoColumnForTheTime()
    {
        const QTemporaryDir folder;
        QCOMPARE(framewise({"export", "gravity", "--frames", "5", "--time", "--to", folder.filePath("a.png")})
                     .status,
                 2);
    }

    void aLessonNamesItsClockOrItsStep()
    {
        const QString start = "time = 'seconds'\nscript = '''\nx, days, dt = 0, 0, 86400\nfunction update() "
                              "days = days + 2 end'''\n";
        const auto timeAfterTen = [](const QString& text) {
            return Timed(std::make_shared<Lesson>(readLesson(text)), 10).session.times().at(10);
        };
        QCOMPARE(timeAfterTen(start + "horizontal = { position = 'x', step = 'dt' }"), 864'000.0);
        QCOMPARE(timeAfterTen(start + "clock = 'days * 86400'"), 1'728'000.0);
    }

    void slopeAndAreaGoByTheTime()
    {
        Timed slowing(slowingClock, 50);
        slowing.view.show(Tool::Slope, true);
        slowing.view.setArea(49, 50);
        VERIFY_CONTAINS(toolReading(slowing.session, slowing.view), "0.02 ÷ 0.01 = 2");
        QCOMPARE(slowing.session.kinematics(Axis::Horizontal).signedAreas(0, 50).first, 2 * 1.4);

        // Strips that are a frame wide, and as high as its last velocity.
        Timed falling(tenStepsAFrame, 100);
        COMPARE_NEAR(falling.session.kinematics(Axis::Vertical).signedAreas(90, 100).second,
                     -9.8 * 0.955 * 0.1, 0.006);
        falling.view.show(Tool::Area, true);
        falling.view.setArea(90, 100);
        VERIFY_CONTAINS(toolReading(falling.session, falling.view), "−0.93");
        QVERIFY(!toolReading(falling.session, falling.view).contains("line", Qt::CaseInsensitive));
    }

    void aPinnedRunIsReadAtTheSameTime()
    {
        Timed model(loadLesson("real-units"), 20);
        model.stepper.setPinned(true);
        const double pinnedY = toPlotted(model.session.column(Formula("y"))[10]);
        model.edits.setValues({{"fps", 60.0}}, Edits::From::Start);
        QCOMPARE(toPlotted(model.session.evaluate(Formula("y"), Session::Which::Pinned)), pinnedY);
        COMPARE_NEAR(pinnedY, 5.455, 0.001);
        QCOMPARE(model.legend(Row::Kind::Position).last(), displayText(pinnedY, labelDigits));
        model.stepper.stepFrame(Direction::Forward);
        VERIFY_CONTAINS(model.legend(Row::Kind::Position).last(), "≈");
    }

    void aPinnedRunIsReadAtTheSameStatement()
    {
        Timed model(loadLesson("gravity"), 40);
        model.stepper.setPinned(true);
        const double bounce = toPlotted(model.session.evaluate(Formula("bounce")));
        model.edits.setValues({{"bounce", 0.7}}, Edits::From::Start);
        model.stepper.toParting();
        QVERIFY(!model.session.moment().cursor.atEnd());
        // The ball lands at 25 pixels a frame.
        QCOMPARE(model.legend(Row::Kind::Velocity),
                 QStringList({displayText(-25 * 0.7), displayText(-25 * bounce)}));
    }

    void aPhaseLegendComparesAtTheSamePlace()
    {
        // Both runs lie on the line y = k x, whatever their speed.
        Timed model("x, vx, k, y = 0, 2, 3, 0\nfunction update()\n  x = x + vx\n  y = k * x\nend", 20);
        model.view.setPhase(std::pair(Formula("x"), Formula("y")));
        model.stepper.setPinned(true);
        model.edits.setValues({{"vx", 0.75}, {"k", 5.0}}, Edits::From::Start);
        QCOMPARE(model.legend(Row::Kind::Phase), QStringList({"75", "≈45"}));
    }

    void aTinyQuantityIsNoRoundingNoise()
    {
        const Timed model(
            "charge, field = 1.602e-19, 123456\nforce = charge * field\nnoise = 0.1 + 0.2 - 0.3", 0);
        QCOMPARE(model.session.fill("{force}"), "1.98e−14");
        QCOMPARE(model.session.fill("{noise}"), "0");
    }
};

FRAMEWISE_TEST(TimeTest)

} // namespace framewise::test

#include "timetest.moc"
