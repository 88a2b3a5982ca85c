#include "core/lesson/anchors.h"
#include "core/lesson/loader.h"
#include "core/plot/tools.h"
#include "core/stage/stagepicture.h"
#include "tests/window/app.h"
#include "widgets/paint/text.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QListWidget>

using namespace framewise;
using namespace framewise::test;

class RealDataTest : public TestCase
{
    Q_OBJECT

    /// A ball falls 1.25 m with g = 10 and keeps 0.8 of its speed, so it bounces at 0.5 s and lands at 1.3 s.
    static double heightAt(double time)
    {
        return time < 0.5 ? 1.25 - 5 * time * time : 4 * (time - 0.5) - 5 * (time - 0.5) * (time - 0.5);
    }

    /// The times are uneven, and none is the end of a frame.
    static QByteArray bounceTable()
    {
        QByteArray table = "t (s),x (m),y (m)\n0,0,1.25\n";
        for (int row = 1; row < 32; ++row) {
            const double time = 0.04 * row + (row % 2 == 0 ? 0.003 : 0.007);
            table += QByteArray::number(time, 'g', 12) + ',' + QByteArray::number(2 * time, 'g', 12) + ',' +
                     QByteArray::number(heightAt(time), 'g', 12) + '\n';
        }
        return table;
    }

    static void acceptTable(App& app)
    {
        QTRY_VERIFY(app.find<QDialog>("table.dialog") && app.find<QDialog>("table.dialog")->isVisible());
        QTest::keyClick(app.find("table.dialog"), Qt::Key_Return);
        QTRY_VERIFY(app.session.data().readings);
        app.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.settle();
    }

    static Measurement measured(const App& app)
    {
        return {app.session, app.workspace.view,
                measuredCurve(app.session, app.workspace.view).value_or(Row())};
    }

    template <typename Geometry>
    static std::vector<Geometry> onStage(const App& app, StageMapping* mapping = nullptr)
    {
        const StagePicture picture =
            stagePicture(app.session, app.workspace.view, {{0, 0, 600, 400}, 1, &measureText});
        std::vector<Geometry> found;
        for (const Shapes* shapes : {&picture.backdrop, &picture.shapes}) {
            for (const Shape& one : *shapes) {
                if (const auto* wanted = std::get_if<Geometry>(&one.geometry))
                    found.push_back(*wanted);
            }
        }
        if (mapping)
            *mapping = picture.mapping;
        return found;
    }

private slots:
    void aTableAloneGivesTheAccelerationAndThenAModel()
    {
        const QTemporaryDir folder;
        App app("gravity");
        whenAskedClick("Alone");
        app.window.openDropped(put(folder, "lab.csv", bounceTable()));
        waitForAnswers();
        acceptTable(app);
        const ViewState& view = app.workspace.view;
        QVERIFY(!view.shows(Pane::Code) && view.shows(Pane::Stage));
        QVERIFY(app.window.document().worthAsking());

        // The handles start between two bounces, on the velocity.
        app.press("Alt+5");
        COMPARE_NEAR(measured(app).rise() / measured(app).run(), -10, 1e-6);
        VERIFY_CONTAINS(app.text("graphs.reading"), "−10 m/s²");
        app.press("Alt+6");
        app.workspace.view.setArea(0, qRound(app.session.times().frameAt(0.403)));
        const auto [up, down] = measured(app).areas();
        COMPARE_NEAR(up + down, heightAt(0.403) - 1.25, 1e-6);
        app.workspace.view.show(Tool::Parabola, true);
        app.settle();
        VERIFY_CONTAINS(app.text("graphs.reading"), "The acceleration is −10 m/s².");

        app.answerNotice("Add a model of a ball");
        app.settle();
        QVERIFY(view.shows(Pane::Code));
        // The measurements alone are not left behind as a second piece of work.
        QVERIFY(std::ranges::none_of(
            keptCopies(), [](const KeptWork& kept) { return kept.state == KeptWork::State::PutAway; }));
        QVERIFY(app.window.document().worthAsking());
        // The bounce falls between two points.
        COMPARE_NEAR(app.value("floor"), 0, 0.005);
        // The ball is let go at the first point, so the model has them all.
        app.workspace.edits.setValues({{"g", 10.0}, {"floor", 0.0}}, Edits::From::Start);
        app.settle();
        for (const DataTrace& trace : app.session.traces()) {
            QTRY_COMPARE(trace.residuals.size(), 32);
            COMPARE_NEAR(std::ranges::max(trace.residuals.values), 0, 1e-3);
            COMPARE_NEAR(std::ranges::min(trace.residuals.values), 0, 1e-3);
        }
        QCOMPARE(rowsOf(app.session, view).size(), 3U);

        app.click("fit.tick.g");
        for (const Language* language : {&Language::python(), &Language::lua()}) {
            app.window.document().switchTo(*language);
            app.settle();
            QCOMPARE(app.value("g"), 10);
            QCOMPARE(view.additions().ticked, QStringList{"g"});
            QCOMPARE(placeNotes(app.session.lesson(), {}, app.session.recipe().script).size(), 21);
        }
        app.workspace.commands[Command::MakeSlider]->trigger();
        auto* offered = app.find<QListWidget>("formula.offered");
        QCOMPARE(offered->count(), 2);
        QTest::mouseClick(offered->viewport(), Qt::LeftButton, {},
                          offered->visualItemRect(offered->item(0)).center());
        QTest::keyClick(offered, Qt::Key_Return);
        QTRY_VERIFY(app.find("control.x"));
    }

    void pastedPointsLieOverAProgramAtTheirOwnTimes()
    {
        App app("cannon");
        QGuiApplication::clipboard()->setText("t (s)\tx (m)\ty (m)\n0\t0\t0\n0.75\t12\t6\n1.25\t20\t4\n");
        whenAskedClick("Over this program");
        app.press("Ctrl+V");
        waitForAnswers();
        acceptTable(app);
        const DataTrace* height = app.session.traceAlong(Axis::Vertical);
        QVERIFY(height);
        QTRY_COMPARE(height->residuals.size(), 3);
        COMPARE_NEAR(height->residuals.values[1], 6 - (10 * 0.75 - 9.81 * 0.75 * 0.75 / 2), 1e-9);
        QCOMPARE(app.cursor().frame, 0);

        app.press("Right", 30);
        StageMapping mapping(app.session, {0, 0, 1, 1}, 0);
        const auto discs = onStage<shape::Disc>(app, &mapping);
        QVERIFY(std::ranges::any_of(discs, [&](const shape::Disc& ring) {
            return QLineF(mapping.toStage(ring.centre), {16, 5}).length() < 1e-6;
        }));

        app.choose("header.data", "Remove");
        QVERIFY(app.session.traces().empty());
        app.press("Ctrl+Z");
        QCOMPARE(app.session.traces().size(), 2U);

        const QTemporaryDir folder;
        app.saveWith(Command::ExportData, folder.filePath("run.csv"));
        VERIFY_CONTAINS(readTextFile(folder.filePath("run.csv")), ",0.75,12,0.75,6\n");
        app.window.document().saveAs(folder.filePath("work.toml"));
        const App again(folder.filePath("work.toml"));
        QCOMPARE(again.session.traces().at(1).values.values, (std::vector<double>{0, 6, 4}));
    }

    void aClipLiesBehindTheStageInItsOwnMetres()
    {
        App app("cannon");
        // A metre is 10 pixels, and the origin is 20 pixels in from the bottom left.
        RealData data{.readings = std::make_shared<Readings>(Readings{
                          {}, {"t", "s", {0, 0.5, 1}}, {{"x", "m", {0, 8, 16}}, {"y", "m", {0, 4, 5}}}}),
                      .matches = {{0, Formula("x")}, {1, Formula("y")}}};
        data.tracking = {.footage =
                             std::make_shared<Footage>(Footage{{320, 120}, {{2, {}}, {4, {}}, {6, {}}}}),
                         .spots = std::vector<Spot>(3),
                         .ruler = {0, 0, 100, 0},
                         .metres = 10,
                         .origin = {20, 100},
                         .pace = 0.25};
        app.workspace.edits.setData(data);
        app.press("Right", 14);
        StageMapping mapping(app.session, {0, 0, 1, 1}, 0);
        const auto photos = onStage<shape::Photo>(app, &mapping);
        QCOMPARE(photos.size(), 1U);
        QCOMPARE(photos[0].still, 1U);
        QCOMPARE(mapping.toStage(photos[0].corners[1]), QPointF(30, 10));
        QCOMPARE(mapping.toStage(photos[0].corners[2]), QPointF(-2, -2));

        app.choose("header.data", "Show the measurements");
        QVERIFY(onStage<shape::Photo>(app).empty());
    }
};

FRAMEWISE_TEST(RealDataTest)
#include "realdatatest.moc"
