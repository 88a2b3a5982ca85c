#include "widgets/walkthrough/clinicbar.h"

#include "widgets/walkthrough/goallist.h"

#include <QGridLayout>

namespace framewise {

ClinicBar::ClinicBar(Workspace& workspace)
    : m_workspace(workspace), m_symptom(wrappedLabel()), m_hint(wrappedLabel({}, "muted")),
      m_nextHint(pushButton({})), m_goals(new GoalList(workspace))
{
    setRole(this, "note");
    setAccessibleName(tr("Goals and hints"));
    m_nextHint->setObjectName("clinic.next-hint");
    m_hint->setObjectName("clinic.hint");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 7, 10, 7);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_symptom, 0, 0);
    grid->addWidget(m_nextHint, 0, 1);
    grid->addWidget(m_hint, 1, 0, 1, 2);
    grid->addWidget(m_goals, 2, 0, 1, 2);
    connect(m_nextHint, &QPushButton::clicked, this, [this] {
        ++m_opened;
        showHint();
    });
    workspace.follow(Changed::Opening, this, [this] { m_opened = 0; });
    workspace.follow(Changed::Step, this, &ClinicBar::rebuild);

    workspace.theme.follow(this, [this] { rebuild(); });
}

void ClinicBar::rebuild()
{
    const Lesson& lesson = m_workspace.session.lesson();
    const bool guided = m_workspace.guide.active();
    std::vector<Goal> goals = lesson.goals;
    std::erase_if(goals, [&](const Goal& goal) { return guided || lesson.challengeOf(goal); });
    const int pixels = m_workspace.theme.captionPx();
    m_symptom->setFont(Theme::font(qRound(pixels * 0.9)));
    m_hint->setFont(Theme::font(qRound(pixels * 0.8)));
    m_goals->setFont(m_hint->font());
    m_symptom->setText(tr("“%1”").arg(lesson.symptom));
    m_symptom->setVisible(!lesson.symptom.isEmpty());
    m_goals->setGoals(goals);
    showHint();
    setVisible(!guided && !(goals.empty() && lesson.symptom.isEmpty() && lesson.hints.isEmpty()));
}

void ClinicBar::showHint()
{
    const QStringList& hints = m_workspace.session.lesson().hints;
    QStringList opened;
    for (int i = 0; i < std::min<qsizetype>(m_opened, hints.size()); ++i)
        opened << phrase(tr("Hint %1: %2"), i + 1, hints[i]);
    m_hint->setText(opened.join(u'\n'));
    m_hint->setVisible(!opened.isEmpty());
    m_nextHint->setText(m_opened == 0 ? tr("Hint") : tr("Another hint"));
    m_nextHint->setVisible(m_opened < hints.size());
}

} // namespace framewise
