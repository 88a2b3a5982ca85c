#include "app/launcher.h"
#include "core/platform/keyboard.h"
#include "tests/window/app.h"
#include "widgets/code/codeview.h"

#include <QAccessible>
#include <QMenu>
#include <QSettings>
#include <QTreeWidget>

using namespace framewise;
using namespace framewise::test;

namespace {

double luminance(const QColor& colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrast(const QColor& a, const QColor& b)
{
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

} // namespace

class AccessTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void cleanup() { QSettings().clear(); }

    void tabReachesEveryControlAndEachHasAName()
    {
        for (const char* id : {"gravity", "sine-jump", "swarm", "squash", "bug-tunnel"}) {
            App app(id, 3);
            app.press("Ctrl+T");
            // A goal gets its button once it has been checked.
            for (const Goal& goal : app.session.lesson().goals)
                QTRY_VERIFY(app.text("goal." + goal.id) != "Checking…");
            QSet<QWidget*> reached;
            for (int i = 0; i < 90; ++i) {
                app.press("Tab");
                reached << QApplication::focusWidget();
            }
            for (QWidget* widget : app.window.centralWidget()->findChildren<QWidget*>()) {
                const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
                if (!isControl || !widget->isVisible() || !widget->isEnabled())
                    continue;
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty(), widget->metaObject()->className());
                QVERIFY2(reached.contains(widget), qPrintable(name));
            }
        }
    }

    void stepsAndCaptionsAreAnnounced()
    {
        App app("gravity");
        const auto announced = [&app] {
            app.settle();
            const QAccessibleInterface* notice = QAccessible::queryAccessibleInterface(app.find("announcer"));
            return notice && notice->role() == QAccessible::Notification ? notice->text(QAccessible::Name)
                                                                         : QString();
        };
        app.press("Down Down");
        VERIFY_CONTAINS(announced(), "Line 15. x = x + vx. = 60 + 5. = 65.");
        app.press("PgDown");
        VERIFY_CONTAINS(announced(), "A ball is dropped");
    }

    void noTwoCommandsShareAKeyAndTheSheetListsThem()
    {
        App app("gravity");
        app.press("F1");
        const auto* sheet = app.find<QTreeWidget>();
        QSet<QString> taken;
        for (const QAction* action : app.workspace.commands.all()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys.toString()) && keys[0].key() != Qt::Key_unknown,
                         qPrintable(action->objectName()));
                taken << keys.toString();
                QVERIFY(keys.toString() == "F1" ||
                        !sheet->findItems(action->iconText(), Qt::MatchRecursive).isEmpty());
            }
        }
    }

    void anEntryThatCanDoNothingIsLeftOutButKeepsItsKey()
    {
        App app("gravity");
        QMenu* teach = app.workspace.commands.menu(Command::TeachMenu);
        teach->popup({});
        QVERIFY(!app.workspace.commands[Command::StopPresenting]->isVisible());
        QTest::keyClick(teach, Qt::Key_Escape);
        app.press("F5 Esc");
        QVERIFY(!app.workspace.view.is(ViewState::Presenting));
    }

    void noKeyIsOneThatABrowserKeeps()
    {
        const App app("gravity");
        QStringList taken{"Ctrl+N",       "Ctrl+T",   "Ctrl+W",    "Ctrl+Shift+N", "Ctrl+Shift+T",
                          "Ctrl+Shift+W", "Ctrl+Tab", "Ctrl+PgUp", "Ctrl+PgDown"};
        for (const QAction* action : app.workspace.commands.all()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                const QString inPage = platform::localShortcut(keys.toString(), platform::Keyboard::Browser);
                QVERIFY2(!taken.contains(inPage), qPrintable(inPage));
                taken << inPage;
            }
        }
    }

    void noKeyIsOneThatMacOSKeeps()
    {
        const App app("gravity");
        // Hide, hide others, minimise, search, switch programs or windows, and take screenshots.
        QStringList taken{"Ctrl+H", "Ctrl+Alt+H",   "Ctrl+M",       "Ctrl+Space",  "Ctrl+Tab",
                          "Ctrl+`", "Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5"};
        for (const QAction* action : app.workspace.commands.all()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                const QString onMac = platform::localShortcut(keys.toString(), platform::Keyboard::Mac);
                QVERIFY2(!taken.contains(onMac), qPrintable(onMac));
                taken << onMac;
            }
        }
    }

    void everyThemeHasContrastAndReachesEveryPane()
    {
        App app("gravity", 65);
        app.press("Ctrl+T Down");
        for (QAction* theme : app.workspace.commands.menu(Command::ThemeMenu)->actions()) {
            theme->trigger();
            const Colours& c = app.workspace.theme.colours();
            QList<QColor> inks{c.text, c.muted, c.keyword, c.good, c.bad};
            for (const QColor& ground : {c.window, c.accentSoft, c.badSoft}) {
                for (const QColor& ink : inks)
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            inks += QList<QColor>(c.quantities.begin(), c.quantities.end());
            for (const QColor& ground : {c.card, c.panel, c.current}) {
                for (const QColor& ink : inks)
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            }
            QVERIFY(contrast(c.faint, c.card) >= 4.5 && contrast(c.onAccent, c.accent) >= 4.5);
            app.settle();
            const QImage picture =
                app.window.grab().toImage().scaled(8, 5, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            for (int i = 0; i < 40; ++i)
                QVERIFY2(contrast(picture.pixelColor(i % 8, i / 8), c.card) < 2.5, qPrintable(theme->text()));
        }
    }

    void changingTheLanguageKeepsTheWork()
    {
        Launcher launcher("en");
        launcher.show({.lessons = {"gravity"}, .frame = 25, .overrides = {.set = {{"bounce", "1"}}}});
        const QPointer<MainWindow> english = &launcher.window();
        english->workspace().edits.setValues({{"friction", 0.5}}, Edits::From::Start);
        english->workspace().stepper.goTo({70});
        english->workspace().stepper.goTo({25});
        for (const Command command : {Command::ZoomIn, Command::Slower})
            english->workspace().commands[command]->trigger();
        const double lastInView = english->workspace().view.zoom().last();

        english->workspace()
            .commands.menu(Command::LanguageMenu)
            ->actions()
            .at(Translation::available().indexOf("de"))
            ->trigger();
        QTRY_VERIFY(!english);
        const Session& session = launcher.window().workspace().session;
        QCOMPARE(launcher.window().workspace().commands[Command::Save]->text(), "Speichern");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QVERIFY(session.lesson().title != "Gravity and the floor");
        QCOMPARE(session.evaluate(Formula("vy")), Value(Integer{-25}));
        QCOMPARE(session.evaluate(Formula("friction")), Value(0.5));
        QTRY_COMPARE(session.horizon(), 70);
        QCOMPARE(launcher.window().workspace().player.speed(), -1);
        QCOMPARE(launcher.window().workspace().view.zoom().last(), lastInView);
        launcher.window().workspace().commands[Command::Undo]->trigger();
        QTRY_COMPARE(session.evaluate(Formula("friction")), Value(0.1));
    }

    void changingTheLanguageKeepsTheRunFromBeforeAMistake()
    {
        Launcher launcher("de");
        launcher.show({.lessons = {"gravity"}, .frame = 10});
        const QPointer<MainWindow> german = &launcher.window();
        const Session& session = german->workspace().session;
        german->workspace().view.set(ViewState::Editing, true);
        german->workspace().edits.type(session.recipe().script + "\nx = (");
        emit german->languageChosen("en");
        QTRY_VERIFY(!german);
        QTRY_COMPARE(session.evaluate(Formula("vy")), Value(Integer{10}));
        auto* code = launcher.window().findChild<CodeView*>();
        QTRY_VERIFY(code->isInView(session.codeProblem().value_or(Problem()).line));
    }
};

FRAMEWISE_TEST(AccessTest)
#include "accesstest.moc"
