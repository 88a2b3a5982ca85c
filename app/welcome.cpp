#include "app/welcome.h"

namespace framewise {

Welcome::Welcome(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    workspace.notices.send(
        {tr("This code is running. Drag a slider to change it, or let the walkthrough show you round."),
         Notice::Kind::Offer,
         {{tr("Start the walkthrough"), [&workspace] { workspace.guide.resume(); }}}});
    workspace.player.play();
    workspace.follow(Changed::Moment | Changed::Step, this, [this](Changes changes) {
        if (changes.testFlag(Changed::Step) || !m_workspace.player.playing()) {
            m_workspace.notices.withdraw(Notice::Topic::Start);
            m_workspace.transactor.disconnect(this);
            deleteLater();
        } else if (m_workspace.session.target().frame >= m_workspace.session.lesson().frames) {
            m_workspace.stepper.goTo({0});
            m_workspace.player.play();
        }
    });
}

} // namespace framewise
