#include "widgets/walkthrough/goallist.h"

#include "widgets/theme/parts.h"

#include <QGridLayout>

namespace framewise {
namespace {

/// A drag or live play changes the run many times a second; the goals wait for it to settle.
constexpr std::chrono::milliseconds goalDelay{120};
constexpr std::chrono::milliseconds goalSlice{8};

} // namespace

GoalList::GoalList(Workspace& workspace) : m_workspace(workspace)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    grid->setHorizontalSpacing(12);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &GoalList::work);
    connect(&workspace.session, &Session::setupChanged, this, &GoalList::restart);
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
        const Entry& entry =
            m_entries.emplace_back(Entry{goal, {}, wrappedLabel(), pushButton(tr("Show me"))});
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
                [this, index] { showFailure(m_entries[index].result.value_or(GoalResult{})); });
    }
    setVisible(!goals.empty());
    restart();
}

void GoalList::restart()
{
    m_check.reset();
    m_next = 0;
    for (Entry& entry : m_entries) {
        entry.result.reset();
        refresh(entry);
    }
    if (!m_entries.empty())
        m_timer.start(goalDelay);
}

void GoalList::work()
{
    if (m_next >= m_entries.size())
        return;
    Entry& entry = m_entries[m_next];
    if (!m_check)
        m_check.emplace(entry.goal, m_workspace.session.setup());
    entry.result = m_check->proceed(QDeadlineTimer(goalSlice));
    if (entry.result) {
        refresh(entry);
        m_check.reset();
        ++m_next;
    }
    m_timer.start(0);
}

void GoalList::refresh(const Entry& entry)
{
    const auto& result = entry.result;
    GoalResult brief = result.value_or(GoalResult{});
    brief.reason = brief.reason.left(90);
    entry.status->setText(!result ? tr("Checking…") : (result->met ? "✓ " : "✗ ") + describeResult(brief));
    setRole(entry.status, !result ? "muted" : result->met ? "good" : "bad");
    entry.show->setVisible(result && !result->met);
}

void GoalList::showFailure(const GoalResult& result)
{
    m_workspace.player.pause();
    try {
        m_workspace.edits.show(m_workspace.edits.key(), changed(m_workspace.session.setup(), result.trial),
                               {result.frame});
    } catch (const Failure& failure) {
        emit m_workspace.stepper.remarked(failure.problem().message);
    }
}

} // namespace framewise
