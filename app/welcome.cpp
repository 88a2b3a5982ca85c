#include "app/welcome.h"

namespace framewise {

Welcome::Welcome(Workspace& workspace, QObject* parent) : QObject(parent)
{
    workspace.notices.send(
        {tr("This code is running. Drag a slider to change it, or let the walkthrough show you round."),
         Notice::Kind::Offer,
         {{tr("Start the walkthrough"), [&workspace] { workspace.guide.resume(); }}}});
    workspace.player.play();
    workspace.follow(Changed::Moment | Changed::Step, this, [this, &workspace](Changes changes) {
        if (changes.testFlag(Changed::Step) || !workspace.player.playing()) {
            workspace.notices.withdraw(Notice::Topic::Start);
            workspace.transactor.disconnect(this);
            deleteLater();
        } else if (workspace.session.target().frame >= workspace.session.lesson().frames) {
            workspace.stepper.goTo({0});
            workspace.player.play();
        }
    });
}

} // namespace framewise
