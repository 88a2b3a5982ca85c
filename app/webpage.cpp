#include "app/webpage.h"

#include "app/filecommands.h"
#include "core/lesson/course.h"
#include "core/platform/browser.h"

#include <QApplication>
#include <QFile>
#include <QUrlQuery>

namespace framewise {

namespace {

namespace browser = platform::browser;

QString languageOfPage()
{
    const QString wanted = QUrlQuery(browser::address()).queryItemValue("lang");
    return Language::available().contains(wanted) ? wanted : Language::usual();
}

} // namespace

WebPage::WebPage() : m_launcher(languageOfPage())
{
    if (!resume())
        m_launcher.show(browser::address());
    follow(m_launcher.window());
    connect(&m_launcher, &Launcher::windowReplaced, this, [this] { follow(m_launcher.window()); });
    browser::listen({
        .dropped = [this](const QString& path) { m_launcher.window().files().openDropped(path); },
        .leaving = [this] { m_launcher.window().document().prepareToEnd(); },
        .leftFullScreen =
            [this] {
                Workspace& workspace = m_launcher.window().workspace();
                while (QWidget* menu = QApplication::activePopupWidget())
                    menu->close();
                workspace.view.set(ViewState::Blank, false);
                workspace.commands[Command::StopPresenting]->trigger();
            },
        .storageFailed =
            [this] {
                m_launcher.window().workspace().notices.send(
                    {QObject::tr("This browser cannot keep your work. Save it before you close the tab."),
                     Notice::Kind::Offer,
                     {{QObject::tr("OK"), {}}}});
            },
    });
}

bool WebPage::resume()
{
    const QString name = browser::openBeforeReload();
    for (const CrashCopy::Orphan& orphan : CrashCopy::orphans()) {
        if (orphan.file == name) {
            m_launcher.show([&orphan](Document& document) { document.recover(orphan); }, orphan.title);
            return true;
        }
    }
    if (!QFile::exists(name) && !loadCourse().ids().contains(name))
        return false;
    m_launcher.show(Options{.lessons = {name}});
    return true;
}

void WebPage::follow(MainWindow& window)
{
    // A page's window is active before its widgets are shown, and Qt then gives the keys to the first button.
    window.centralWidget()->setFocus();
    // While the lesson is the one that the address opened, a reload goes by the address.
    const auto tell = [&window](bool isAsAddressed) {
        const Document& document = window.document();
        const Lesson& lesson = window.workspace().session.lesson();
        browser::setOpen(document.modified()         ? document.crashCopyFile()
                         : isAsAddressed             ? browser::openBeforeReload()
                         : document.path().isEmpty() ? lesson.origin
                                                     : document.path(),
                         lesson.title + " – Framewise", browser::address());
    };
    tell(true);
    connect(&window.document(), &Document::changed, this, [tell] { tell(false); });
    connect(&window.workspace().view, &ViewState::changed, this, [&window, wasPresenting = false]() mutable {
        if (const bool is = window.workspace().view.is(ViewState::Presenting);
            std::exchange(wasPresenting, is) != is)
            browser::setFullScreen(is);
    });
}

} // namespace framewise
