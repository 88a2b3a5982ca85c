#include "widgets/walkthrough/homeworkbar.h"

#include "widgets/theme/parts.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace framewise {

HomeworkBar::HomeworkBar(Workspace& workspace)
    : m_workspace(workspace), m_name(new QLineEdit),
      m_left(menuButton(tr("What is left to do"), [this](QMenu& menu) { fillMenu(menu); })),
      m_save(actionButton(workspace.commands[Command::Save], tr("Save my work"))),
      m_judging(workspace.scheduler, Scheduler::Urgency::Background,
                [this](QDeadlineTimer end) {
                    if (m_marker && !m_marker->proceed(end))
                        return false;
                    m_goals = m_marker ? m_marker->tasks() : m_goals;
                    refresh();
                    return true;
                }),
      m_settled(workspace.scheduler.clock(), [this] { judgeGoals(); })
{
    setRole(this, "note");
    setAccessibleName(tr("Homework"));
    m_name->setObjectName("homework.name");
    m_name->setAccessibleName(tr("Your name"));
    m_name->setPlaceholderText(tr("Type your name"));
    m_name->setMaxLength(100);
    m_left->setObjectName("homework.left");
    QLabel* rule = plainLabel(tr("An answer is final once you commit it."), "muted");
    rule->setMinimumWidth(1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 8, 4);
    QLabel* label = plainLabel(tr("Name"));
    layout->addWidget(label);
    layout->addWidget(m_name, 1);
    layout->addWidget(rule, 1);
    layout->addWidget(m_left);
    layout->addWidget(m_save);

    connect(m_name, &QLineEdit::textEdited, &workspace.guide, &Guide::setStudentName);
    connect(m_name, &QLineEdit::returnPressed, this, [this] { parentWidget()->setFocus(); });
    workspace.follow(Changed::Opening, this, &HomeworkBar::open);
    workspace.follow(Changed::Step | Changed::Answer, this, &HomeworkBar::refresh);
    // Someone who goes on without a name is about to type an answer.
    workspace.follow(Changed::Step, this, [this] {
        if (m_name->hasFocus())
            parentWidget()->setFocus();
    });
    connect(workspace.commands[Command::Save], &QAction::triggered, this, [this] {
        if (m_scheme && m_name->text().trimmed().isEmpty())
            m_workspace.notices.send({tr("Your name is missing. Type it, and save again.")});
    });
    workspace.follow(Changed::Recipe, this, [this] { m_settled.ringIn(std::chrono::milliseconds(400)); });
    workspace.theme.follow(this, [=, this] {
        const Theme& theme = m_workspace.theme;
        m_name->setMinimumWidth(theme.barPx(theme.isPhone() ? 90 : 160));
        m_name->setMaximumWidth(theme.barPx(theme.isPhone() ? 400 : 220));
        label->setVisible(!theme.isPhone());
        rule->setVisible(!theme.isPhone());
        refresh();
    });
    hide();
}

void HomeworkBar::open()
{
    m_marker.reset();
    m_scheme.reset();
    m_goals.clear();
    const Lesson& lesson = m_workspace.session.lesson();
    setVisible(lesson.isHomework);
    if (!lesson.isHomework)
        return;
    // Only the goals are judged here: the bar must not tell a right answer from a wrong one.
    auto goalsOnly = std::make_shared<Lesson>(lesson);
    for (WalkthroughStep& step : goalsOnly->steps)
        step.question.reset();
    m_scheme.emplace(goalsOnly);
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (isVisible() && m_name->text().isEmpty())
                m_name->setFocus();
        },
        Qt::QueuedConnection);
}

void HomeworkBar::judgeGoals()
{
    if (!m_scheme)
        return;
    m_marker.emplace(*m_scheme, Work{.versions = m_workspace.edits.versions()});
    m_judging.start();
}

QList<HomeworkBar::Task> HomeworkBar::tasks() const
{
    const Lesson& lesson = m_workspace.session.lesson();
    QList<Task> all;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        if (const auto& question = lesson.steps[index].question)
            all << Task{draftTitle(lesson, {{}, lesson.steps[index].id}) + ": " +
                            withoutValues(question->prompt),
                        m_workspace.guide.isDone(question->id), index};
    }
    for (std::size_t index = 0; index < lesson.goals.size(); ++index) {

        all << Task{tr("Challenge: %1").arg(lesson.goals[index].text),
                    index < m_goals.size() && m_goals[index].judged == Verdict::Right,
                    lesson.indexOf(lesson.challengeOf(lesson.goals[index]))};
    }
    return all;
}

void HomeworkBar::fillMenu(QMenu& menu)
{
    for (const Task& task : tasks()) {
        const QString text = fontMetrics().elidedText(
            task.text, Qt::ElideRight, std::min(m_workspace.theme.barPx(460), window()->width() - 90));
        menu.addAction(
            (task.isDone ? "✓  " : "○  ") + literalText(text), this,
            [&guide = m_workspace.guide, step = task.step] { step < 0 ? guide.leave() : guide.goTo(step); });
    }
}

void HomeworkBar::refresh()
{
    if (!m_scheme)
        return;
    const QString& name = m_workspace.guide.sheet().name;
    if (m_name->text() != name)
        m_name->setText(name);
    setRole(m_name, name.trimmed().isEmpty() ? "bad" : nullptr);
    const QList<Task> all = tasks();
    const auto left = std::ranges::count(all, false, &Task::isDone);
    setMenuText(m_left, m_workspace.theme.isPhone() ? tr("To do: %1").arg(left)
                        : left > 0                  ? phrase(tr("%1 of %2 left to do"), left, all.size())
                        : name.trimmed().isEmpty()  ? tr("Only your name is missing")
                                                    : tr("All done: save and hand in"));
    m_left->setVisible(!all.isEmpty());
    m_save->setText(m_workspace.theme.isPhone() ? tr("Save") : tr("Save my work"));
    setRole(m_save, left == 0 ? "primary" : nullptr);
}

} // namespace framewise
