#include "tests/window/app.h"
#include "widgets/code/codeview.h"

#include <QAbstractButton>
#include <QRandomGenerator>
#include <QSettings>

using namespace framewise;
using namespace framewise::test;

/// Seeded random commands, clicks, drags and typing. FRAMEWISE_WALK sets how many, which is also the seed.
class RandomWalkTest : public framewise::test::TestCase
{
    Q_OBJECT
    QRandomGenerator m_random;

    template <typename List>
    auto pick(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    void act(App& app)
    {
        // These would wait for an answer in a dialog.
        static const QRegularExpression skipped("^(Lessons|New|Open.*|MyWork|Save|SaveAs|StudentCopy|Export.*"
                                                "|CopyPicture|Quit|Shortcuts|About|Plan|"
                                                "NewLesson|MarkWork|Plot.*|RunUntil)$");
        const int kind = m_random.bounded(100);
        if (kind < 55) {
            if (QAction* action = pick(app.workspace.commands.all()); !action->objectName().contains(skipped))
                action->trigger();
        } else if (kind < 75) {
            app.pressWithoutWaiting(pick(QStringList{"Left", "Right", "Up", "Down", "PgDown", "PgUp", "Tab",
                                                     "Ctrl+Z", "Alt+Right", "Alt+Down"}));
        } else if (kind < 82 && !app.find<CodeView>()->isReadOnly() && app.find<CodeView>()->isVisible()) {
            app.find<CodeView>()->setFocus();
            app.type(pick(
                QStringList{"\nx = x / 0\n", "\nvy = 1e300\n", "(", "\ny = nil\n", "\nradius = -1\n", "2"}));
        } else if (kind < 98) {
            const auto point = [&] {
                return QPoint(m_random.bounded(app.window.width()),
                              70 + m_random.bounded(app.window.height() - 70));
            };
            const QPoint from = point();
            QWidget* widget = app.window.childAt(from);
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (widget && (!button || !button->findChild<QMenu*>()) &&
                !widget->objectName().contains(skipped))
                App::drag(widget, widget->mapFrom(&app.window, from),
                          widget->mapFrom(&app.window, button ? from : point()));
        } else {
            app.window.document().open(loadLesson(pick(loadCourse().ids())));
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // As a real event loop does.
    }

private slots:
    void whatIsShownIsAlwaysTheRunOfTheRecipe()
    {
        App app("gravity");
        const int count = qEnvironmentVariableIsSet("FRAMEWISE_WALK")
                              ? qEnvironmentVariableIntValue("FRAMEWISE_WALK")
                              : 1000;
        m_random.seed(count);
        for (int i = 0; i < count; ++i) {
            act(app);
            if (i % 10 != 0)
                continue;
            app.workspace.edits.flush();
            app.window.model().playhead.cancel();
            app.workspace.scheduler.finish();
            QCOMPARE(app.find<CodeView>()->text(), app.session.recipe().script);
            const Moment& moment = app.session.moment();
            if (!app.session.runIsCurrent() || moment.failed())
                continue;
            const auto fresh = startRun(app.session.recipe());
            fresh->advanceTo(moment.cursor.frame);
            const State expected =
                moment.cursor.atEnd()
                    ? fresh->stateAt(moment.cursor.frame)
                    : explain(*fresh, moment.cursor.frame)->stateAfter(moment.cursor.statement);
            QVERIFY2(sameState(moment.state, expected), qPrintable(QString("after action %1").arg(i)));
        }
        QSettings().clear();
    }
};

FRAMEWISE_TEST(RandomWalkTest)
#include "randomwalktest.moc"
