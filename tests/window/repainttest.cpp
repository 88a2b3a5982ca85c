#include "tests/window/app.h"
#include "widgets/graphs/graphview.h"
#include "widgets/graphs/rowlayer.h"

#include <QScreen>
#include <QSettings>

using namespace framewise;
using namespace framewise::test;

/// The stage and the graphs repaint only what changes. Whatever they miss would stay on the screen.
class RepaintTest : public framewise::test::TestCase
{
    Q_OBJECT

    /// Round the pixels on the screen that a fresh painting would colour differently.
    static QRect staleIn(App& app)
    {
        // A line's smoothing depends a little on where it is clipped.
        constexpr int slack = 40;
        for (int round = 0; round < 3; ++round)
            QCoreApplication::processEvents();
        const QImage shown = app.window.screen()
                                 ->grabWindow(app.window.winId())
                                 .toImage()
                                 .convertToFormat(QImage::Format_RGB32);
        const QImage fresh = app.window.grab().toImage().convertToFormat(QImage::Format_RGB32);
        if (shown.size() != fresh.size())
            return fresh.rect();
        QRect stale;
        for (int y = 0; y < fresh.height(); ++y) {
            const uchar* one = shown.constScanLine(y);
            const uchar* other = fresh.constScanLine(y);
            if (std::memcmp(one, other, fresh.bytesPerLine()) == 0)
                continue;
            for (int byte = 0; byte < fresh.bytesPerLine(); ++byte)
                stale |= std::abs(one[byte] - other[byte]) > slack ? QRect(byte / 4, y, 1, 1) : QRect();
        }
        return stale;
    }

    /// A goal's result may have just come in, with its repaint still to follow. QTRY_COMPARE would look
    /// once more after a match, and could catch the next result.
    static QRect stayingStaleIn(App& app)
    {
        QRect stale;
        return QTest::qWaitFor([&] { return (stale = staleIn(app)).isEmpty(); }) ? QRect() : stale;
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void theGraphsFillInDuringALongReplay()
    {
        App app("swarm");
        app.workspace.edits.setValues({{"count", Integer{1000}}}, Edits::From::Start);
        app.settle();
        const RowLayer* row = app.find<GraphView>()->rows().front();
        const auto drawnFrames = [row] {
            double last = 0;
            for (const Shape& shape : row->shapes()) {
                if (const auto* band = std::get_if<shape::Bars>(&shape.geometry);
                    band && !band->bars.isEmpty())
                    last = row->frameAt(band->bars.last().center());
            }
            return last;
        };
        app.workspace.stepper.goTo({limits::frames});
        QTRY_COMPARE_WITH_TIMEOUT(row->mapping().last, limits::frames, 60'000);
        const double first = drawnFrames();
        QTRY_VERIFY_WITH_TIMEOUT(drawnFrames() > first, 60'000);
        QVERIFY(app.session.replaying());
        app.workspace.commands[Command::Cancel]->trigger();
        app.settle();
        QVERIFY(row->mapping().last < limits::frames);
        QVERIFY(row->mapping().last >= app.cursor().frame);
    }

    void playLeavesNothingBehind()
    {
        App app("gravity");
        app.window.model().playhead.setPlaying(true);
        for (int frame = 1; frame <= 30; ++frame) {
            app.window.model().playhead.seek({frame});
            QCOMPARE(stayingStaleIn(app), QRect());
        }
    }

    void theScreenMatchesAFreshPainting_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : loadCourse().ids())
            QTest::newRow(qPrintable(id)) << id;
    }

    void theScreenMatchesAFreshPainting()
    {
        QFETCH(QString, id);
        App app(id, 20);
        for (const char* keys :
             {"Right Right Right", "Down Down Down", "Alt+Shift+Right Right", "Left Left", "Home"}) {
            for (const QString& key : QString(keys).split(u' ')) {
                app.pressWithoutWaiting(key);
                app.workspace.scheduler.finish();
                QCoreApplication::processEvents();
            }
            QCOMPARE(stayingStaleIn(app), QRect());
        }
    }
};

FRAMEWISE_TEST(RepaintTest)
#include "repainttest.moc"
#include "widgets/graphs/graphview.h"
