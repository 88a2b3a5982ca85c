#include "tests/window/app.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>
#include <QWindow>

namespace framewise::test {

namespace {

int unansweredDialogs = 0;

void clickButtonIn(const QWidget* parent, const QString& text)
{
    for (QPushButton* button : parent->findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().remove('&').contains(text)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    qFatal("There is no button “%s”.", qPrintable(text));
}

} // namespace

void whenAsked(const char* className, const std::function<void(QWidget*)>& answer)
{
    ++unansweredDialogs;
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, [=, deadline = QDeadlineTimer(60'000)] {
        if (deadline.hasExpired())
            qFatal("No %s came up.", className);
        if (QWidget* dialog = QApplication::activeModalWidget(); dialog && dialog->inherits(className)) {
            timer->stop();
            timer->deleteLater();
            answer(dialog);
            --unansweredDialogs;
        }
    });
    timer->start(10);
}

void waitForAnswers()
{
    while (unansweredDialogs > 0)
        QTest::qWait(10);
    QCoreApplication::processEvents();
}

void whenAskedClick(const QString& text)
{
    whenAsked("QMessageBox", [text](QWidget* box) { clickButtonIn(box, text); });
}

App::App(const QString& lesson, int frame, QSize size)
{
    window.resize(size);
    window.document().open(loadLesson(lesson), {}, frame);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window) || !settle())
        qFatal("The window did not come up.");
}

QWidget* App::focused()
{
    QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window;
    // With no window manager, the focus stays with a menu that has closed.
    const auto hasFocus = [top] {
        return QApplication::activeWindow() == top &&
               (QApplication::activePopupWidget() || QGuiApplication::focusWindow() == top->windowHandle());
    };
    if (!hasFocus()) {
        top->activateWindow();
        std::ignore = QTest::qWaitFor(hasFocus);
    }
    return top->focusWidget() ? top->focusWidget() : top;
}

void App::press(const QString& keys, int times)
{
    for (const QString& name : (keys + ' ').repeated(times).split(' ', Qt::SkipEmptyParts)) {
        pressWithoutWaiting(name);
        waitForReplay();
    }
}

void App::pressWithoutWaiting(const QString& key)
{
    const QKeyCombination combination = QKeySequence(key)[0];
    QTest::keyClick(focused(), combination.key(), combination.keyboardModifiers());
    QCoreApplication::processEvents();
}

void App::waitForReplay()
{
    if (!QTest::qWaitFor([this] { return !session.busy() && !workspace.guide.entering(); }, 120'000))
        qFatal("The replay did not end.");
}

void App::type(const QString& text)
{
    for (const QChar character : text) {
        if (character == '\n')
            QTest::keyClick(focused(), Qt::Key_Return);
        else
            QTest::keyClick(focused(), character.toLatin1());
    }
}

void App::click(const QString& objectName)
{
    QWidget* widget = find(objectName);
    if (!widget || !widget->isVisible())
        qFatal("There is no %s to click.", qPrintable(objectName));
    QTest::mouseClick(widget, Qt::LeftButton);
    QCoreApplication::processEvents();
    waitForReplay();
}

void App::choose(const QString& buttonName, const QString& entry)
{
    // The click returns only when the menu has closed.
    QTimer::singleShot(0, &window, [entry] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(entry)) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                return;
            }
        }
        qFatal("The menu has no “%s”.", qPrintable(entry));
    });
    click(buttonName);
}

void App::drag(QWidget* widget, QPointF from, QPointF to)
{
    constexpr int moves = 4;
    QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
    for (int i = 1; i <= moves; ++i)
        QTest::mouseMove(widget, (from + (to - from) * i / moves).toPoint());
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to.toPoint());
}

void App::retype(const QString& old, const QString& replacement)
{
    if (!workspace.view.is(ViewState::Editing))
        press("Ctrl+E");
    press("Ctrl+Home Ctrl+F");
    type(old);
    press("Esc Del");
    type(replacement);
}

void App::append(const QString& line)
{
    if (!workspace.view.is(ViewState::Editing))
        press("Ctrl+E");
    find("code.text")->setFocus();
    press("Ctrl+End");
    type('\n' + line + ' ');
    press("Esc");
}

void App::clickWhenEnabled(const QString& objectName)
{
    if (!QTest::qWaitFor([&] { return find(objectName) && find(objectName)->isEnabled(); }, 60'000))
        qFatal("%s was never enabled.", qPrintable(objectName));
    click(objectName);
}

void App::saveWith(Command command, const QString& path)
{
    saveWith(
        [&] {
            workspace.commands[command]->trigger();
            if (command == Command::StudentCopy)
                clickWhenEnabled("handout.file");
        },
        path);
}

void App::saveWith(const std::function<void()>& ask, const QString& path)
{
    whenAsked("QFileDialog", [path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
    ask();
    waitForAnswers();
}

void App::answerNotice(const QString& text)
{
    settle();
    clickButtonIn(find("notice.text")->parentWidget(), text);
    settle();
}

bool App::settle()
{
    const bool idle = QTest::qWaitFor(
        [this] {
            return !workspace.edits.isTyping() && !session.busy() && !workspace.guide.entering() &&
                   !session.hasGaps();
        },
        120'000);
    QCoreApplication::processEvents();
    window.repaint();
    return idle;
}

void App::finishPlaying()
{
    const Guide& guide = workspace.guide;
    const auto& question = guide.scene().question;
    if (workspace.player.playing())
        workspace.stepper.goTo(question && guide.phase() == Guide::Phase::Revealed ? question->until
                                                                                   : guide.scene().cursor);
    waitForReplay();
}

QString App::text(const QString& labelName)
{
    const auto* label = find<QLabel>(labelName);
    // Without the characters that only keep a number and its unit on one line.
    return label && label->isVisible() ? label->text().replace(QChar::Nbsp, u' ').remove(QChar(0x2060))
                                       : QString();
}

QString App::spoken(QWidget* widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Description);
}

} // namespace framewise::test
