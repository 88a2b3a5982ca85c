#pragma once

#include "app/mainwindow.h"
#include "tests/support/lessons.h"

#include <QLabel>
#include <QMenu>
#include <QSettings>

namespace framewise::test {

/// The real window on a lesson, worked by key and mouse events.
class App
{
public:
    explicit App(const QString& lesson, int frame = 0, QSize size = {1280, 720});

    /// Keys as QKeySequence writes them, separated by spaces. They go where the focus is, each
    /// once the last one's replay or search is over, so that a slow machine gives the same result.
    void press(const QString& keys, int times = 1);
    void pressWithoutWaiting(const QString& key);
    void type(const QString& text);
    void click(const QString& objectName);
    void click(Command command) { click(workspace.commands[command]->objectName()); }
    void clickWhenEnabled(const QString& objectName);
    /// Picks an entry from the menu that a button opens.
    void choose(const QString& buttonName, const QString& entry);
    static void drag(QWidget* widget, QPointF from, QPointF to);
    /// Replaces some text of the script, by finding it and typing over it.
    void retype(const QString& old, const QString& replacement);
    /// Adds a line at the end of the script, and leaves the editor.
    void append(const QString& line);
    /// Triggers a command that opens a file dialog, and gives that a name.
    void saveWith(Command command, const QString& path);
    static void saveWith(const std::function<void()>& ask, const QString& path);
    /// Clicks the button with this text in the notice bar.
    void answerNotice(const QString& text);
    /// Waits until typing has taken effect and the replay is over, and paints.
    bool settle();
    /// Brings a walkthrough's step that plays to its end, as waiting would.
    void finishPlaying();

    /// The visible one, if there is one.
    template <typename Widget = QWidget>
    Widget* find(const QString& objectName = {})
    {
        const QList<Widget*> all =
            window.findChildren<Widget*>(objectName.isEmpty() ? QString() : objectName);
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown != all.end() ? *shown : all.value(0);
    }
    QString text(const QString& labelName);
    /// What a screen reader is told about a widget.
    static QString spoken(QWidget* widget);
    double value(const char* formula) const { return toPlotted(session.evaluate(Formula(formula))); }
    Cursor cursor() const { return session.moment().cursor; }
    QString statement() const
    {
        return session.moment().execution() ? session.moment().execution()->source() : QString();
    }

    MainWindow window;
    Workspace& workspace = window.workspace();
    const Session& session = workspace.session;

private:
    QWidget* focused();
    void waitForReplay();
};

/// The program falls back on these, and clearing its own leaves them. They make Lua the tests' usual
/// language.
inline QSettings organizationSettings()
{
    return {QSettings::defaultFormat(), QSettings::UserScope, QCoreApplication::organizationName()};
}

/// Answers the next modal dialog of this class once it is up.
void whenAsked(const char* className, const std::function<void(QWidget*)>& answer);
/// Waits until every dialog that is expected has been answered, and what follows from that has happened.
void waitForAnswers();
/// Clicks the button with this text in the next message box.
void whenAskedClick(const QString& text);

} // namespace framewise::test
