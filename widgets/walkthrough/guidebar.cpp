#include "widgets/walkthrough/guidebar.h"

#include "widgets/theme/announcer.h"
#include "widgets/walkthrough/answerpanel.h"
#include "widgets/walkthrough/goallist.h"
#include "widgets/walkthrough/planwindow.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QRegularExpression>

namespace framewise {

GuideBar::GuideBar(Workspace& workspace)
    : m_workspace(workspace),
      m_steps(menuButton(tr("List of steps"), [this](QMenu& menu) { fillStepMenu(menu); })),
      m_lead(wrappedLabel({}, "muted")), m_caption(wrappedLabel()), m_answers(new AnswerPanel(workspace)),
      m_goals(new GoalList(workspace)), m_restore(pushButton(tr("Reset step")))
{
    setRole(this, "note");
    setAccessibleName(tr("Walkthrough"));
    addCommands();
    addAuthoringCommands();
    m_back = actionButton(workspace.commands[Command::PreviousStep], tr("Back"));
    m_next = actionButton(workspace.commands[Command::NextStep], {});
    setRole(m_next, "primary");
    m_caption->setObjectName("guide.caption");
    m_steps->setObjectName("guide.steps");
    m_restore->setObjectName("guide.restore");
    connect(m_restore, &QPushButton::clicked, &workspace.guide, &Guide::restore);

    auto* text = new QVBoxLayout;
    text->setSpacing(1);
    text->addWidget(m_lead);
    text->addWidget(m_caption);
    auto* top = new QHBoxLayout;
    top->addWidget(m_steps);
    top->addSpacing(6);
    top->addLayout(text, 1);
    for (QPushButton* button : {m_restore, m_back, m_next})
        top->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->addLayout(top);
    layout->addWidget(m_answers);
    layout->addWidget(m_goals);

    connect(&workspace.guide, &Guide::changed, this, &GuideBar::refresh);
    connect(&workspace.session, &Session::recipeChanged, this,
            [this] { m_restore->setVisible(m_workspace.guide.strayed()); });
    connect(&workspace.view, &ViewState::changed, this,
            [this] { m_back->setVisible(!m_workspace.view.is(ViewState::Presenting)); });
    workspace.theme.follow(this, [this] { refresh(); });
}

void GuideBar::addCommands()
{
    Commands& commands = m_workspace.commands;
    Guide& guide = m_workspace.guide;
    const auto available = [&guide] { return guide.available(); };
    commands.onSwitch(
        Command::Walkthrough, [&guide] { return guide.active(); },
        [&guide](bool on) { on ? guide.resume() : guide.leave(); }, available);
    // In a lesson with no walkthrough, a clicker steps through the code.
    const auto addTurn = [&](Command command, Direction direction) {
        commands.on(command, [this, direction] {
            Workspace& workspace = m_workspace;
            if (workspace.view.is(ViewState::Blank)) {
                workspace.view.set(ViewState::Blank, false);
            } else if (direction == Direction::Forward ? workspace.guide.available()
                                                       : workspace.guide.active()) {
                direction == Direction::Forward ? workspace.guide.next() : workspace.guide.back();
            } else {
                workspace.stepper.stepStatement(direction);
            }
        });
    };
    addTurn(Command::NextStep, Direction::Forward);
    addTurn(Command::PreviousStep, Direction::Back);
    commands.onOpening(Command::StepsMenu, [this](QMenu& menu) { fillStepMenu(menu); }, available);
    commands.on(
        Command::Plan, [this] { (new PlanWindow(m_workspace, window()))->show(); },
        [this] {
            return m_workspace.guide.available() || !m_workspace.session.lesson().plan.aims.isEmpty();
        });
}

void GuideBar::addAuthoringCommands()
{
    Commands& commands = m_workspace.commands;
    Guide& guide = m_workspace.guide;

    const auto attempt = [this](void (Guide::*change)()) {
        return [this, change] {
            try {
                (m_workspace.guide.*change)();
            } catch (const Failure& failure) {
                m_workspace.notices.send({failure.problem().message});
            }
        };
    };
    commands.on(Command::AdoptCode, attempt(&Guide::makeCodeTheLessons),
                [this] { return !m_workspace.guide.active() && m_workspace.edits.key() == DraftKey(); });
    commands.on(Command::AddStep, [this] { askForCaption(); });
    commands.on(Command::RemoveStep, attempt(&Guide::removeStep), [&guide] { return guide.active(); });
}

void GuideBar::askForCaption(const QString& caption, const QString& problem)
{
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add this view as a step"));
    dialog->setLabelText(
        (problem + u'\n' + tr("Caption. Write {vy} to show a value from the run.")).trimmed());
    dialog->findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog->findChild<QLabel*>()->setWordWrap(!problem.isEmpty());
    dialog->setTextValue(caption);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& typed) {
        try {
            m_workspace.guide.addViewAsStep(typed);
        } catch (const Failure& failure) {
            askForCaption(typed, failure.problem().message);
        }
    });
    dialog->open();
}

void GuideBar::fillStepMenu(QMenu& menu)
{
    Guide& guide = m_workspace.guide;
    static const QRegularExpression formula(QStringLiteral(R"(\{[^{}]*\})"));
    int index = 0;
    for (const WalkthroughStep& step : m_workspace.session.lesson().steps) {
        // A later step's numbers could be an earlier one's answer.
        const QString caption =
            fontMetrics().elidedText(QString(step.caption).replace(formula, QStringLiteral("…")),
                                     Qt::ElideRight, m_workspace.theme.barPx(340));
        QAction* action = menu.addAction(QString::number(index + 1) + "   " + literalText(caption), this,
                                         [&guide, index] { guide.goTo(index); });
        action->setCheckable(true);
        action->setChecked(guide.active() && guide.index() == index);
        ++index;
    }
    menu.addSeparator();
    menu.addAction(tr("Leave the walkthrough to explore"), &guide, &Guide::leave)->setEnabled(guide.active());
}

void GuideBar::refresh()
{
    const Guide& guide = m_workspace.guide;
    const Lesson& lesson = m_workspace.session.lesson();
    const int pixels = m_workspace.theme.captionPx();
    std::vector<Goal> goals;
    if (guide.active())
        std::ranges::copy_if(lesson.goals, std::back_inserter(goals),
                             [&guide](const Goal& goal) { return goal.id == guide.step().goal; });
    m_goals->setFont(Theme::font(qRound(pixels * 0.8)));
    m_goals->setGoals(goals);
    m_answers->setFont(Theme::font(qRound(pixels * 0.86)));
    m_answers->rebuild();
    if (guide.active()) {
        const Scene& scene = guide.scene();
        const auto& posed = scene.question;
        const Guide::Phase phase = guide.phase();
        QString caption = scene.caption;
        if (posed && phase != Guide::Phase::Shown)
            caption = phase == Guide::Phase::Asked || posed->question.reveal.isEmpty()
                          ? posed->question.prompt
                          : posed->question.reveal;
        m_lead->setFont(Theme::font(qRound(pixels * 0.75)));
        m_lead->setText(scene.caption);
        m_lead->setVisible(phase == Guide::Phase::Asked);
        m_caption->setFont(
            Theme::font(pixels, phase == Guide::Phase::Asked ? QFont::DemiBold : QFont::Normal));
        m_caption->setText(caption);
        announce(this, caption);
        setMenuText(m_steps, phrase(QStringLiteral("%1 / %2"), guide.index() + 1, lesson.steps.size()));
        m_next->setText(!posed || phase == Guide::Phase::Revealed ? tr("Next")
                        : phase == Guide::Phase::Shown            ? tr("Ask")
                                                                  : tr("Reveal"));
        m_next->setVisible(guide.hasNext());
        m_restore->setVisible(guide.strayed());
    }
    setVisible(guide.active());
}

} // namespace framewise
