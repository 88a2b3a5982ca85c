#include "core/lab/footagereader.h"
#include "core/lab/tracker.h"
#include "core/lab/videomarking.h"
#include "core/script/folder.h"
#include "tests/support/clips.h"
#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

class VideoTest : public TestCase
{
    Q_OBJECT
    using Kind = Spot::Kind;

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("clip.mp4");

    static std::shared_ptr<Footage> read(platform::Video& video, double from = -1, double to = 100)
    {
        FootageReader reader(video, from, to);
        reader.proceed(QDeadlineTimer::Forever);
        return reader.footage();
    }

    /// Follows the ball from a click a little off its middle, in the smallest slices.
    Tracking followed(const ClipPlan& plan, int still, QPointF offMiddle = {2, -2})
    {
        if (!writeClip(m_path, plan))
            qFatal("ffmpeg could not make a clip.");
        Tracking tracking{.footage = read(*platform::Video::open(m_path))};
        tracking.spots.resize(tracking.footage->stills.size());
        Tracker tracker(tracking.footage);
        tracker.start(still, plan.path(tracking.timeOf(still)) + offMiddle);
        while (!tracker.proceed(tracking.spots, QDeadlineTimer(0))) {
        }
        return tracking;
    }

    static double errorAt(const Tracking& tracking, const ClipPlan& plan, int still)
    {
        return QLineF(tracking.spots[still].place, plan.path(tracking.timeOf(still))).length();
    }

private slots:
    void leavesOutLongStretchesOfDoubt()
    {
        using enum Spot::Kind;
        std::vector<Spot> spots;
        for (const Spot::Kind kind :
             {Doubtful, Doubtful, Lost, Doubtful, Doubtful, Doubtful, Followed, Doubtful, Placed})
            spots.push_back({kind});
        for (std::size_t still = 0; still < spots.size(); ++still)
            QCOMPARE(isTrusted(spots, still), still >= 6);
    }

    void followsBothWaysToAPixel_data()
    {
        QTest::addColumn<ClipPlan>("plan");
        QTest::addColumn<int>("stills");
        QTest::newRow("turned once") << ClipPlan{.quarterTurns = 1} << 24;
        QTest::newRow("upside down, noisy")
            << ClipPlan{.quarterTurns = 2, .filters = {"noise=alls=20:allf=t"}} << 24;
        QTest::newRow("turned thrice, blurred") << ClipPlan{.exposure = 0.9, .quarterTurns = 3} << 24;
        QTest::newRow("grey, blurred") << ClipPlan{.colour = {60, 60, 65}, .exposure = 0.9} << 24;
        QTest::newRow("variable rate")
            << ClipPlan{.frames = 48, .rate = 60, .filters = {"select='lt(mod(n,8),3)'"}} << 18;
        QTest::newRow("narrow pixels") << ClipPlan{.filters = {"scale=240:240", "setsar=4/3"}} << 24;
        QTest::newRow("past a look-alike") << ClipPlan{.lookAlikes = {{170, 85}}} << 24;
        QTest::newRow("bouncing") << ClipPlan{.path = [](double t) {
            return QPointF(40 + 200 * t, 220 - 190 * std::abs(std::cos(4 * t)));
        }} << 24;
        QTest::newRow("mostly at rest") << ClipPlan{.path = [](double t) {
            return QPointF(100, 40 + 2000 * std::pow(std::max(t - 0.5, 0.0), 2));
        }} << 24;
    }

    void followsBothWaysToAPixel()
    {
        QFETCH(ClipPlan, plan);
        QFETCH(int, stills);
        if (qEnvironmentVariableIsSet("WINECONFIGDIR") &&
            (plan.quarterTurns != 0 || plan.filters.contains("setsar=4/3")))
            QSKIP("Wine does not pass on a clip's turn, or the shape of its pixels.");
        const Tracking tracking = followed(plan, 5);
        QCOMPARE(tracking.footage->size, plan.size);
        QCOMPARE(std::ssize(tracking.spots), stills);
        for (int still = 0; still < stills; ++still) {
            QVERIFY2(tracking.spots[still].kind == Kind::Followed, qPrintable(QString::number(still)));
            COMPARE_NEAR(errorAt(tracking, plan, still), 0, 1);
        }
    }

    void aClickThatTakesInTheShadowFollowsTheBall()
    {
        const ClipPlan plan{.shadow = [](double t) { return QPointF(5 + 20 * t, 4 + 12 * t); }};
        const Tracking tracking = followed(plan, 3, {4, 3});
        for (int still = 0; still < plan.frames; ++still) {
            QCOMPARE(tracking.spots[still].kind, Kind::Followed);
            COMPARE_NEAR(errorAt(tracking, plan, still), 0, 1);
        }
    }

    void aGreyBallIsInDoubtWhereItsShadowMisleads()
    {
        // The first shadow creeps out from behind the ball. The second lies on the floor where the ball
        // lands.
        const ClipPlan creeping{.colour = {60, 60, 65},
                                .shadow = [](double t) { return QPointF(0, 30 * t); }};
        const auto height = [](double t) { return 190 * std::abs(std::cos(4 * t)); };
        const ClipPlan landing{.colour = creeping.colour,
                               .path = [=](double t) { return QPointF(40 + 200 * t, 220 - height(t)); },
                               .shadow = [=](double t) { return QPointF(4, 6 + height(t)); }};
        for (const ClipPlan& plan : {creeping, landing}) {
            const Tracking tracking = followed(plan, 0);
            QCOMPARE(tracking.spots[2].kind, Kind::Followed);
            for (int still = 0; still < plan.frames; ++still) {
                if (tracking.spots[still].kind == Kind::Followed)
                    COMPARE_NEAR(errorAt(tracking, plan, still), 0, 0.4 * plan.radius);
            }
        }
    }

    void aHiddenThingIsLostAndNeverSilentlyWrong()
    {
        const ClipPlan plan{.lookAlikes = {{175, 90}}, .screen = {125, 165}};
        Tracking tracking = followed(plan, 2);
        for (int still = 0; still < plan.frames; ++still)
            QVERIFY(tracking.spots[still].kind != Kind::Followed || errorAt(tracking, plan, still) < 2);
        QCOMPARE(tracking.spots[10].kind, Kind::Lost);
        QCOMPARE(tracking.spots[20].kind, Kind::Followed);
        tracking.ruler = {0, 0, 100, 0};
        QVERIFY(std::isnan(readingsOf(tracking).columns[1].values[10]));

        const Spot byHand{Kind::Placed, plan.path(10 / 30.0)};
        tracking.spots[10] = byHand;
        Tracker tracker(tracking.footage);
        tracker.start(3, tracking.spots[3].place);
        tracker.proceed(tracking.spots, QDeadlineTimer::Forever);
        QVERIFY(tracking.spots[10] == byHand);
        COMPARE_NEAR(errorAt(tracking, plan, 20), 0, 1);
    }

    void readsAnySpanOfSlowMotion()
    {
        QVERIFY(writeClip(m_path, {.options = {"-movflags", "use_metadata_tags", "-metadata",
                                               "com.android.capture.fps=240"}}));
        const auto video = platform::Video::open(m_path);
#ifndef Q_OS_WIN
        COMPARE_NEAR(paceOf(*video->facts()), 0.125, 1e-9);
#endif
        const auto whole = read(*video);
        for (const int first : {13, 0, 9, 10, 19}) {
            const auto part = read(*video, (first - 0.5) / 30, (first + 3.5) / 30);
            QCOMPARE(std::ssize(part->stills), 5);
            COMPARE_NEAR(part->stills[0].time, first / 30.0, 1e-6);
            QCOMPARE(part->stills[4].jpeg, whole->stills[first + 4].jpeg);
        }
        FootageReader tooLong(*video, -1, 100, {.stills = 10});
        VERIFY_CONTAINS(problemOf([&] { tooLong.proceed(QDeadlineTimer::Forever); }).message,
                        "Only 10 frames");

        // A trim and a new rate keep the spots, and the moment at which the run starts.
        VideoMarking marking(
            {.start = 0.5, .tracking = {whole, std::vector<Spot>(24, {Kind::Placed}), QLineF(0, 0, 100, 0)}});
        marking.setFootage(read(*videoOf(whole), 5.5 / 30));
        marking.tracking.pace = 0.5;
        QCOMPARE(marking.spotCount(), 18);
        COMPARE_NEAR(marking.result().start, 0.15, 1e-6);
    }

    void trackPrintsATable()
    {
        const ClipPlan plan{.screen = {125, 165}, .options = {"-movflags", "faststart"}};
        QVERIFY(writeClip(m_path, plan));
        const Output output = test::framewise({"track", m_path, "--from", "2:60,120"});
        const QStringList rows = output.out.split(u'\n');
        QCOMPARE(rows.mid(0, 2), (QStringList{"frame,time,x,y", "2,0.066667,60.00,120.00"}));
        QCOMPARE(rows[9], "10,0.333333,,");
        COMPARE_NEAR(rows[20].section(u',', 2, 2).toDouble(), 250, 1);
        COMPARE_NEAR(rows[20].section(u',', 3, 3).toDouble(), 143, 1);
        VERIFY_CONTAINS(output.error, "doubtful");
        QCOMPARE(test::framewise({"track", m_path}).status, 2);
        VERIFY_CONTAINS(test::framewise({"track", m_path, "--from", "24:60,120"}).error, "0 to 23");
        VERIFY_CONTAINS(test::framewise({"track", m_path, "--from", "2:320,120"}).error, "outside");
        VERIFY_CONTAINS(test::framewise({"track", m_path, "--from", "2:240,220"}).error,
                        "Nothing stands out");

        const QByteArray playlist = "ffconcat version 1.0\nfile clip.mp4\n";
        for (const QByteArray& bytes : {QByteArray(), contentsOf(m_path).left(300), playlist}) {
            const Output broken =
                test::framewise({"track", put(m_folder, "bad.mp4", bytes), "--from", "0:1,1"});
            QCOMPARE(broken.status, 1);
            VERIFY_CONTAINS(broken.error, "damaged");
        }
    }
};

FRAMEWISE_TEST(VideoTest)
#include "videotest.moc"
