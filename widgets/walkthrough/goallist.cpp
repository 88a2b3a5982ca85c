#include "widgets/walkthrough/goallist.h"

#include "widgets/theme/parts.h"

#include <QGridLayout>

namespace framewise {
GoalList::GoalList(Workspace& workspace)
    : m_workspace(workspace), m_watch(workspace.session, workspace.scheduler)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setHorizontalSpacing(12);
    connect(&m_watch, &GoalWatch::changed, this, &GoalList::refresh);
    hide();
}

void GoalList::setGoals(const std::vector<Goal>& goals)
{
    auto* grid = static_cast<QGridLayout*>(layout());
    clearLayout(grid);
    m_entries.clear();
    for (const Goal& goal : goals) {
        const std::size_t index = m_entries.size();
        const auto row = static_cast<int>(index);
        const Entry& entry = m_entries.emplace_back(Entry{wrappedLabel(), pushButton(tr("Show me"))});
        entry.status->setObjectName("goal." + goal.id);
        QSizePolicy policy = entry.show->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        entry.show->setSizePolicy(policy);
        QLabel* text = wrappedLabel(tr("Goal: %1").arg(goal.text));
        for (QLabel* label : {text, entry.status})
            label->setFont(Theme::font(fontInfo().pixelSize()));
        grid->addWidget(text, row, 0);
        grid->addWidget(entry.status, row, 1);
        grid->addWidget(entry.show, row, 2);
        connect(entry.show, &QPushButton::clicked, this,
                [this, index] { showFailure(m_watch.result(index).value_or(GoalResult{})); });
    }
    setVisible(!goals.empty());
    m_watch.setGoals(goals);
}

void GoalList::refresh()
{
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const Entry& entry = m_entries[index];
        std::optional<GoalResult> result = m_watch.result(index);
        entry.show->setVisible(result && !result->met);
        if (!result) {
            entry.status->setText(tr("Checking…"));
            setRole(entry.status, "muted");
            continue;
        }
        result->reason.truncate(90);
        entry.status->setText((result->met ? "✓ " : "✗ ") + describeResult(*result));
        setRole(entry.status, result->met ? "good" : "bad");
    }
}

void GoalList::showFailure(const GoalResult& result)
{
    try {
        m_workspace.edits.show(m_workspace.edits.key(),
                               overridden(m_workspace.session.recipe(), result.trial), {result.frame});
    } catch (const Failure& failure) {
        m_workspace.notices.send({failure.problem().message});
    }
}

} // namespace framewise
