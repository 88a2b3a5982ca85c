#include "widgets/lab/fitpanel.h"

#include "core/plot/units.h"
#include "core/session/fitsummary.h"
#include "widgets/theme/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QProgressBar>

namespace framewise {
namespace {

/// The column of the controls' grid that comes after all of a row's own.
constexpr int tickColumn = 5;

} // namespace

FitPanel::FitPanel(Workspace& workspace)
    : m_workspace(workspace), m_job(workspace.scheduler, Scheduler::Urgency::Background,
                                    [this](QDeadlineTimer deadline) { return proceed(deadline); })
{
    workspace.follow(Changed::Recipe | Changed::Data | Changed::Moment | Changed::Ceiling | Changed::View,
                     this, &FitPanel::onChange);
}

bool FitPanel::isWanted() const
{
    return m_workspace.session.hasRun() &&
           std::ranges::any_of(m_workspace.session.traces(),
                               [](const DataTrace& trace) { return !trace.match.variable.isEmpty(); });
}

void FitPanel::build(const std::vector<std::unique_ptr<ControlRow>>& rows, QGridLayout& grid,
                     QBoxLayout& layout)
{
    m_ticks.clear();
    m_gaps = nullptr;
    if (!isWanted())
        return;
    const Theme& theme = m_workspace.theme;
    for (int i = 0; i < std::ssize(rows); ++i) {
        const Control& control = rows[i]->control();
        if (!canBeFitted(control))
            continue;
        auto* box = new QCheckBox;
        box->setObjectName("fit.tick." + control.variable);
        box->setAccessibleName(tr("Let Fit move %1").arg(m_workspace.session.written(control.variable)));
        box->setToolTip(tr("Let Fit move this slider"));
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QCheckBox::clicked, this,
                [this, variable = control.variable](bool on) { m_workspace.view.tickSlider(variable, on); });
        grid.addWidget(box, i, tickColumn);
        rows[i]->makeRoomFor({"± 0.0088 " + control.unit, tr("not determined"), tr("at its limit")});
        m_ticks.push_back({rows[i].get(), box});
    }

    m_gaps = plainLabel();
    m_gaps->setObjectName("fit.gap");
    m_gaps->setFont(Theme::font(theme.controlPx(15), QFont::Bold));
    m_gaps->setToolTip(tr("How far the points lie from the model, as a root mean square."));
    m_hint = wrappedLabel({}, "muted");
    m_hint->setObjectName("fit.hint");
    m_hint->setFont(Theme::font(theme.barPx(12)));
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Neither a changing number nor a hint may move the panes about.
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_gaps->setMinimumWidth(1);
    m_progress = new QProgressBar;
    m_progress->setAccessibleName(tr("How far the fit has got"));
    m_progress->setTextVisible(false);
    m_progress->setMinimumWidth(1);
    m_progress->setFixedHeight(theme.barPx(8));
    m_button = pushButton({});
    m_button->setObjectName("fit.start");
    m_button->setFont(Theme::font(theme.barPx(14)));
    connect(m_button, &QPushButton::clicked, this, &FitPanel::startOrCancel);

    auto* line = new QHBoxLayout;
    line->addWidget(m_gaps);
    line->addWidget(m_hint, 1);
    line->addWidget(m_progress, 1);
    line->addWidget(m_button);
    layout.addLayout(line);
    refresh();
}

bool FitPanel::isAbout(const FitRequest& request) const
{
    const Session& session = m_workspace.session;
    return isWanted() && m_workspace.edits.allowed() && request.recipe == session.recipe() &&
           request.data == session.data();
}

void FitPanel::onChange(Changes changes)
{
    if (m_fitting && !isAbout(m_request))
        stop();
    m_awaitsCheck = m_awaitsCheck || changes.testFlag(Changed::Opening);
    if (m_awaitsCheck && !m_fitting && isWanted() && m_workspace.edits.allowed()) {
        m_awaitsCheck = false;
        m_request = fitRequestOf(m_workspace.session, m_workspace.view.additions());
        m_request.onlyChecks = true;
        if (!m_request.ranges.empty())
            start();
    }
    if (!isAbout(m_fitted))
        m_workspace.notices.withdraw(Notice::Topic::Fit);
    refresh();
}

QString FitPanel::hint() const
{
    const Session& session = m_workspace.session;
    if (!m_workspace.edits.allowed())
        return tr("Answer the question first.");
    if (m_ticks.empty())
        return tr("Fit moves sliders. Make one first.");
    if (std::ranges::any_of(session.traces(), [](const DataTrace& trace) {
            return trace.residuals.size() > 0 && std::isnan(trace.gap);
        }))
        return tr("The run misses some points.");
    const auto isTicked = [](const Tick& tick) { return tick.box->isChecked(); };
    return std::ranges::none_of(m_ticks, isTicked) ? tr("Tick what to fit.") : QString();
}

void FitPanel::refresh()
{
    if (!m_gaps || !isWanted())
        return;
    const bool isAvailable = m_workspace.edits.allowed() && !m_workspace.session.codeProblem();
    m_gaps->setText(describeGaps(m_workspace.session));
    m_hint->setHidden(m_fitting != nullptr);
    m_progress->setHidden(!m_fitting);
    m_button->setText(m_fitting ? tr("Cancel") : m_ticks.empty() ? tr("Make a slider…") : tr("Fit"));
    m_button->setEnabled(isAvailable);

    const bool showsErrors = isAbout(m_fitted);
    for (const auto& [row, box] : m_ticks) {
        box->setChecked(m_workspace.view.additions().ticked.contains(row->control().variable));
        box->setEnabled(isAvailable && !m_fitting);
        const auto fitted =
            std::ranges::find(m_result.values, row->control().variable, &FittedValue::variable);
        if (!showsErrors || fitted == m_result.values.end())
            row->setRemark({}, {});
        else if (fitted->standing == FittedValue::Standing::Determined)
            row->setRemark(
                withUnit(fitted->describeError(), row->control().unit),
                tr("The standard error of the fit. It leaves out any error in the ruler or the clock."));
        else if (fitted->standing == FittedValue::Standing::AtEnd)
            row->setRemark(tr("at its limit"),
                           tr("This is at the end of its range. A better value may lie beyond."));
        else
            row->setRemark(tr("not determined"), tr("Other values fit as well. Try ticking fewer sliders."));
    }
    m_hint->setText(hint());
}

void FitPanel::startOrCancel()
{
    if (m_fitting)
        return stop();
    if (m_ticks.empty())
        return m_workspace.commands[Command::MakeSlider]->trigger();
    const Transaction transaction(m_workspace.transactor);
    m_workspace.player.pause();
    m_request = fitRequestOf(m_workspace.session, m_workspace.view.additions());
    if (m_request.ranges.empty())
        return m_workspace.notices.send({tr("Tick the box beside each slider that Fit may move.")});
    start();
}

void FitPanel::start()
{
    try {
        m_fitting = std::make_unique<Fitting>(m_workspace.session.lesson(), m_request);
        if (m_gaps)
            m_progress->setValue(0);
        m_job.start();
    } catch (const Failure& failure) {
        if (!m_request.onlyChecks)
            m_workspace.notices.send({failure.problem().message});
    }
    refresh();
}

void FitPanel::stop()
{
    m_job.stop();
    m_fitting.reset();
    refresh();
}

bool FitPanel::proceed(QDeadlineTimer deadline)
{
    try {
        if (!m_fitting->proceed(deadline)) {
            if (m_gaps)
                m_progress->setValue(qRound(100 * m_fitting->progress()));
            return false;
        }
        // What is being typed is newer than the code that was fitted.
        if (!m_workspace.edits.isTyping() && isAbout(m_request))
            apply(m_fitting->result());
    } catch (const Failure& failure) {
        m_workspace.notices.send({failure.problem().message});
    }
    stop();
    return true;
}

void FitPanel::apply(const FitResult& result)
{
    Edits::Values values;
    for (const FittedValue& fitted : result.values)
        values.emplace_back(fitted.variable, fromNumber(fitted.value));
    if (!m_request.onlyChecks) {
        m_workspace.edits.endGesture();
        m_workspace.edits.setValues(values, Edits::From::Start);
        m_workspace.edits.endGesture();
    }
    m_result = result;
    m_fitted = m_request;
    m_fitted.recipe = m_workspace.session.recipe();
    m_workspace.notices.withdraw(Notice::Topic::Fit);
    if (!result.cautions().isEmpty())
        m_workspace.notices.send(
            {result.cautions(), Notice::Kind::Note, {{tr("OK"), {}}}, Notice::Topic::Fit});
}

} // namespace framewise
