#pragma once

#include "app/launcher.h"

#include "app/webinput.h"
#include <QTimer>

namespace framewise {

/// The program in a browser: opens what the page's address or a reload asks for, and acts on the page's
/// events.
class WebPage : public QObject
{
public:
    WebPage();

private:
    /// Opens what this tab had before a reload, or else what the address asks for.
    void open();
    QUrl addressOfLesson();
    /// Gives the page its title, its address and what a reload needs.
    void tellPage();
    void follow(MainWindow& window);

    WebInput m_input;
    Launcher m_launcher;
    /// The `identityOf` the lesson that the page's first address opened.
    QString m_linked;
    QTimer m_telling;
};

} // namespace framewise
