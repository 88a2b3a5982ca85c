#include "app/welcome.h"

#include <QScopedValueRollback>

namespace framewise {

Welcome::Welcome(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    workspace.notices.send(
        {tr("This code is running. Drag a slider to change it, or let the walkthrough show you round."),
         Notice::Kind::Offer,
         {{tr("Start the walkthrough"), [&workspace] { workspace.guide.resume(); }}}});
    workspace.player.play();
    connect(&workspace.session, &Session::moved, this, &Welcome::loop, Qt::QueuedConnection);
    connect(&workspace.session, &Session::closing, this, &Welcome::end);
    connect(&workspace.guide, &Guide::changed, this, &Welcome::end);
    connect(&workspace.player, &Player::changed, this, [this] {
        if (!m_isRewinding && !m_workspace.player.playing())
            end();
    });
}

void Welcome::loop()
{
    if (m_isOver || m_workspace.session.moment().cursor.frame < m_workspace.session.lesson().frames)
        return;
    const QScopedValueRollback rewinding(m_isRewinding, true);
    m_workspace.stepper.goTo({0});
    m_workspace.player.play();
}

void Welcome::end()
{
    if (std::exchange(m_isOver, true))
        return;
    m_workspace.notices.withdraw(Notice::Topic::Start);
    deleteLater();
}

} // namespace framewise
