#pragma once

#include "app/launcher.h"
#include "app/webinput.h"

namespace framewise {

/// The program in a browser: opens what the page's address or a reload asks for, and acts on the page's
/// events.
class WebPage : public QObject
{
public:
    WebPage();

private:
    /// False if this tab had nothing open.
    bool resume();
    void follow(MainWindow& window);

    WebInput m_input;
    Launcher m_launcher;
};

} // namespace framewise
