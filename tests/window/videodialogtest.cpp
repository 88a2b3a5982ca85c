#include "widgets/lab/videodialog.h"
#include "tests/support/clips.h"
#include "tests/window/app.h"
#include "widgets/lab/footageview.h"

#include <QApplication>
#include <QDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>

using namespace framewise;
using namespace framewise::test;

class VideoDialogTest : public TestCase
{
    Q_OBJECT

    static void waitUntilIdle(App& app)
    {
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QPushButton>("next")->isEnabled(), 120'000);
    }

    static void press(QDialog* dialog, Qt::Key key, int times = 1, Qt::KeyboardModifiers modifiers = {})
    {
        while (times-- > 0)
            QTest::keyClick(dialog->focusWidget() ? dialog->focusWidget() : dialog, key, modifiers);
    }

private slots:
    void leadsFromAClipToMetresAndBack()
    {
        const QTemporaryDir folder;
        const ClipPlan plan;
        QVERIFY(writeClip(folder.filePath("throw.mp4"), plan));
        App app("gravity");
        RealData data;
        const auto take = [&data](const RealData& made) { data = made; };
        openVideo(&app.window, folder.filePath("throw.mp4"), take);
        QPointer dialog = app.find<QDialog>("videoDialog");
        auto* view = app.find<FootageView>();
        waitUntilIdle(app);

        press(dialog, Qt::Key_PageDown, 3);
        app.click("startHere");
        press(dialog, Qt::Key_Return);
        waitUntilIdle(app);
        press(dialog, Qt::Key_Return);
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), "First drag");
        App::drag(view, view->onScreen({20, 220}), view->onScreen({220, 220}));
        press(dialog, Qt::Key_Return);
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), "true length");
        QTest::keyClicks(dialog->focusWidget(), "50,0 cm");
        press(dialog, Qt::Key_Return);
        QTest::mouseClick(view, Qt::LeftButton, {}, view->onScreen(plan.path(0.1)).toPoint());
        waitUntilIdle(app);
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), "21 of 21");

        press(dialog, Qt::Key_Escape);
        QTest::keyClick(app.find<QMessageBox>(), Qt::Key_Escape);
        QVERIFY(dialog->isVisible());
        press(dialog, Qt::Key_Return, 2);
        press(dialog, Qt::Key_PageDown, 2);
        press(dialog, Qt::Key_Delete);
        press(dialog, Qt::Key_Return);
        QVERIFY(data.readings);
        const std::vector<double> times = data.readings->key.values;
        QCOMPARE(std::ssize(times), 21);
        QVERIFY(std::isnan(data.readings->columns[0].values[2]));
        const double lowest = plan.path(23 / 30.0).y();
        for (const int row : {0, 9, 20}) {
            COMPARE_NEAR(times[row], row / 30.0, 1e-6);
            COMPARE_NEAR(data.readings->columns[0].values[row], 300 * times[row] / 400, 0.004);
            COMPARE_NEAR(data.readings->columns[1].values[row],
                         (lowest - plan.path(0.1 + times[row]).y()) / 400, 0.004);
        }

        // It opens again at the gap, with no file.
        QTRY_VERIFY(!dialog);
        QVERIFY(QFile::remove(folder.filePath("throw.mp4")));
        data.credit = "Class 9";
        editVideo(&app.window, data, take);
        dialog = app.find<QDialog>("videoDialog");
        view = app.find<FootageView>();
        waitUntilIdle(app);
        press(dialog, Qt::Key_Right, 1, Qt::ShiftModifier);
        press(dialog, Qt::Key_Space);
        App::drag(view, view->onScreen(plan.path(0.7)), view->onScreen({250, 40}));
        press(dialog, Qt::Key_Return);
        QCOMPARE(data.credit, "Class 9");
        QCOMPARE(data.tracking.metres, 0.5);
        QCOMPARE(data.tracking.spots[2].kind, Spot::Kind::Placed);
        COMPARE_NEAR(data.readings->columns[1].values[18], (lowest - 40) / 400, 0.004);
    }

    void saysThatAFileIsNoVideo()
    {
        const QTemporaryDir folder;
        App app("gravity");
        openVideo(&app.window, put(folder, "notes.mp4", "Not a video."), {});
        QVERIFY(!app.find<QDialog>("videoDialog"));
        QVERIFY(app.find<QMessageBox>()->isVisible());
    }
};

FRAMEWISE_TEST(VideoDialogTest)
#include "videodialogtest.moc"
