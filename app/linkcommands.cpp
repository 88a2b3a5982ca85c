#include "app/linkcommands.h"

#include "core/analysis/worksummary.h"
#include "core/lesson/link.h"
#include "core/platform/browser.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QSettings>

namespace framewise {

namespace {

QUrl siteAddress()
{
    if constexpr (platform::isBrowser)
        return platform::browser::address();
    else
        return {QSettings().value("site").toString()};
}

void copyLink(Workspace& workspace)
{
    try {
        const QUrl link = linkTo(siteAddress(), workspace.session.lesson(), workspace.edits.versions(),
                                 workspace.session.target().frame);
        QGuiApplication::clipboard()->setText(link.toString(QUrl::FullyEncoded));
        workspace.notices.send({(QObject::tr("The link is on the clipboard.") + u' ' +
                                 describeLeftOut(workspace.session.lesson()))
                                    .trimmed()});
    } catch (const Failure& failure) {
        workspace.notices.send({failure.problem().message});
    }
}

void askForSite(Workspace& workspace, QWidget* window, bool thenCopies)
{
    auto* dialog = new QInputDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("The address for links"));
    dialog->setLabelText(QObject::tr("The web address at which your school hosts Framewise:"));
    dialog->setTextValue(siteAddress().toString());
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, window, [&workspace, thenCopies](const QString& text) {
            const QUrl site = QUrl::fromUserInput(text.contains(u"://") ? text : "https://" + text.trimmed());
            if (!site.isValid() || site.host().isEmpty() || !site.scheme().startsWith(u"http"))
                return workspace.notices.send({QObject::tr("“%1” is not a web address.").arg(text)});
            QSettings().setValue("site", site.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment).toString());
            if (thenCopies)
                copyLink(workspace);
        });
    dialog->open();
}

} // namespace

void addLinkCommands(Workspace& workspace, QWidget* window)
{
    Commands& commands = workspace.commands;
    commands.on(Command::CopyLink, [&workspace, window] {
        siteAddress().isEmpty() ? askForSite(workspace, window, true) : copyLink(workspace);
    });
    commands.on(Command::SetSite, [&workspace, window] { askForSite(workspace, window, false); });
    commands[Command::SetSite]->setVisible(!platform::isBrowser);
}

} // namespace framewise
