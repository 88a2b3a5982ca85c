#pragma once

#include "app/launcher.h"

#include <QTimer>

namespace framewise {

/// The program in a browser: opens what the page's address or a reload asks for, and acts on the page's
/// events.
class WebPage : public QObject
{
public:
    WebPage();

protected:
    /// Makes the focus and the mouse behave in a page as they do on a desktop. The keys are in keyboard.js.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Opens what this tab had before a reload, or else what the address asks for.
    void open();
    QUrl addressOfLesson();
    /// Gives the page its title, its address and what a reload needs.
    void tellPage();
    void follow(MainWindow& window);

    Launcher m_launcher;
    /// The `identityOf` the lesson that the page's first address opened.
    QString m_linked;
    QTimer m_telling;
};

} // namespace framewise
