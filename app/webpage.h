#pragma once

#include "app/launcher.h"

namespace framewise {

/// The program in a browser: opens what the page's address or a reload asks for, and acts on the page's
/// events.
class WebPage : public QObject
{
public:
    WebPage();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// False if this tab had nothing open.
    bool resume();
    void follow(MainWindow& window);

    Launcher m_launcher;
};

} // namespace framewise
