#include "app/filecommands.h"
#include "tests/window/app.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSlider>

using namespace framewise;
using namespace framewise::test;

class FitPanelTest : public TestCase
{
    Q_OBJECT
    QTemporaryDir m_folder;

    /// The data is y = 20 − 9.83 t² / 2, which is between two notches of the slider.
    QString fall(const QByteArray& move, const QByteArray& more)
    {
        return put(
            m_folder, "fall.toml",
            "format = 9\ntime = 'seconds'\nvertical = { position = 'y', velocity = 'vy', step = 'dt' }\n"
            "stage = { unit = 'm', y_grows = 'up', width = 30, height = 25 }\n"
            "script = '''\ng = 8\nspare = 1\ny = 20\nvy = 0\ndt = 0.1\nfunction update()\n vy = vy - g * "
            "dt\n y = y + " +
                move + "\nend\n'''\n" + more +
                "[data]\nmatches = [{ column = 'y', variable = 'y' }]\n"
                "table = '''\nt (s),y (m)\n0,20\n0.2,19.8034\n0.4,19.2136\n0.6,18.2306\n'''\n");
    }
    static constexpr const char* exactMove = "vy * dt + g * dt^2 / 2";
    static constexpr const char* sliders = "controls = [{ variable = 'g', min = 5, max = 15, step = 0.5 }, { "
                                           "variable = 'spare', min = 0, max = 2 }]\n";

private slots:
    void fitsTheTickedSlidersAsOneStepOfUndo()
    {
        App app(fall(exactMove, sliders), 0, {1024, 768});
        // The residuals are (9.83 − g) t² / 2, whose rms is 0.099 s² times the error in g.
        QTRY_COMPARE(app.text("fit.gap"), "Gap 181 mm");
        app.find<QSlider>("control.g")->setFocus(Qt::TabFocusReason);
        app.press("Right");
        QTRY_COMPARE(app.text("fit.gap"), "Gap 132 mm");

        app.click("fit.tick.g");
        app.click("fit.tick.spare");
        app.click("fit.start");
        QTRY_COMPARE_WITH_TIMEOUT(app.value("g"), 9.83, 60'000);
        QTRY_COMPARE(app.text("fit.gap"), "Gap 0 mm");
        VERIFY_CONTAINS(app.text("unit.g"), "±");
        QCOMPARE(app.text("unit.spare"), "not determined");
        VERIFY_CONTAINS(app.session.recipe().script, "g = 9.83\nspare = 1\n");
        QVERIFY(!app.workspace.notices.standing());

        const QString error = app.text("unit.g");
        app.window.document().saveAs(m_folder.filePath("fitted.toml"));
        app.press("Ctrl+Z");
        QCOMPARE(app.value("g"), 8.5);
        QCOMPARE(app.text("unit.g"), "");
        app.window.document().saveAs(m_folder.filePath("undone.toml"));

        app.window.files().open(m_folder.filePath("fitted.toml"));
        QTRY_COMPARE(app.text("unit.spare"), "not determined");
        QCOMPARE(app.text("unit.g"), error);
        QVERIFY(!app.window.document().modified());
        app.window.files().open(m_folder.filePath("undone.toml"));
        QTRY_COMPARE(app.text("fit.gap"), "Gap 132 mm");
        QTRY_COMPARE(app.find<QPushButton>("fit.start")->text(), "Fit");
        QVERIFY(app.find<QCheckBox>("fit.tick.g")->isChecked());
        QCOMPARE(app.value("g"), 8.5);
        QCOMPARE(app.text("unit.g"), "");
    }

    void canBeCancelledAndWarnsOfTheStep()
    {
        App app(fall("vy * dt", sliders));
        app.click("fit.tick.g");
        auto* button = app.find<QPushButton>("fit.start");
        // No event is handled between these, so the fit has had no time.
        QTest::mouseClick(button, Qt::LeftButton);
        QTest::mouseClick(button, Qt::LeftButton);
        app.settle();
        QCOMPARE(button->text(), "Fit");
        QCOMPARE(app.value("g"), 8.0);

        app.click("fit.start");
        QTRY_VERIFY_WITH_TIMEOUT(app.workspace.notices.standing(), 60'000);
        VERIFY_CONTAINS(app.workspace.notices.standing().value_or(Notice()).text, "With dt halved");
        app.press("Ctrl+Z");
        QVERIFY(!app.workspace.notices.standing());
    }

    void theGapAtAChallengeIsTheOneThatIsJudged()
    {
        App app(fall(exactMove,
                     "goals = [{ id = 'near', text = 'Fit.', frames = 6, finally = 'gap < 0.2' }]\n"
                     "steps = [{ id = 'try', goal = 'near', panes = ['controls'] }]\n"));
        app.workspace.guide.leave();
        RealData moved = app.session.data();
        moved.matches[0].zero = 5;
        app.workspace.edits.setData(moved);
        // With every point 5 m lower, the misses are 5 m + 0.915 t² m/s².
        QTRY_COMPARE(app.text("fit.gap"), "Gap 5.1 m");
        app.press("F4");
        QTRY_COMPARE(app.text("fit.gap"), "Gap 181 mm");
        QTRY_VERIFY(app.text("goal.near").contains("Goal met"));
        app.press("F4");
        QTRY_COMPARE(app.text("fit.gap"), "Gap 5.1 m");
        app.choose("header.data", "Go back to the lesson");
        QVERIFY(!app.session.ownData());
    }

    void offersASliderAndGivesNoAnswerAway()
    {
        const QByteArray question =
            "question = { kind = 'number', prompt = 'Where?', answer = 'y', until = { frame = 6 } }";
        App app(fall(exactMove, "steps = [{ id = 'hidden', caption = 'One.', hide = ['data'], " + question +
                                    " }, { id = 'shown', caption = 'Two.', " + question + " }]\n"));
        if (!app.workspace.guide.active())
            app.press("F4");
        const auto shownButton = [&] {
            app.settle();
            auto* button = app.find<QPushButton>("fit.start");
            return button && button->isVisible() ? button : nullptr;
        };
        QVERIFY(!shownButton());
        for (int press = 0; press < 3 && app.session.ceiling(); ++press)
            app.press("PgDown");
        app.finishPlaying();
        QTRY_VERIFY(shownButton());
        QCOMPARE(shownButton()->text(), "Make a slider…");
        app.press("PgDown");
        QVERIFY(app.session.ceiling());
        QVERIFY(!shownButton()->isEnabled());
        QCOMPARE(app.text("fit.gap"), "Gap –");
    }
};

FRAMEWISE_TEST(FitPanelTest)
#include "fitpaneltest.moc"
