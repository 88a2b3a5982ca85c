#include "widgets/export/animationdialog.h"
#include "widgets/theme/parts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QSpinBox>

namespace framewise {

AnimationDialog::AnimationDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_first(new QSpinBox), m_last(new QSpinBox),
      m_panes(new QComboBox), m_progress(new QProgressBar),
      m_job(workspace.scheduler, Scheduler::Urgency::Background,
            [this](QDeadlineTimer end) { return proceed(end); })
{
    setWindowTitle(tr("Export an animation"));
    setAttribute(Qt::WA_DeleteOnClose);
    const Session& session = workspace.session;
    // A prediction's answer stays hidden here too.
    const int end = session.ceiling().value_or(Cursor{session.lastPossibleFrame()}).frame;
    const int most = std::min(Animation::mostFrames, limits::frames / session.stride()) * session.stride();
    const auto limitLast = [this, end, most](int first) {
        m_last->setRange(first, std::min(first + most, end));
    };
    m_first->setRange(0, end);
    for (QSpinBox* box : {m_first, m_last})
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    limitLast(0);
    m_last->setValue(session.horizon() > 0 ? session.horizon() : session.length());
    connect(m_first, &QSpinBox::valueChanged, this, limitLast);
    m_panes->addItem(tr("The stage"));
    if (workspace.view.hasSomethingToPlot())
        m_panes->addItems({tr("The graphs"), tr("The stage and the graphs")});
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
        // A second press of Enter must not cancel.
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        buttons->button(QDialogButtonBox::Cancel)->setFocus();
        start();
    });
    connect(this, &QDialog::rejected, this, [this] { m_job.stop(); });
    auto* form = new QFormLayout(this);
    for (const auto& [label, field] : {std::pair<QString, QWidget*>(tr("From frame"), m_first),
                                       {tr("To frame"), m_last},
                                       {tr("Show"), m_panes}}) {
        field->setAccessibleName(label);
        form->addRow(label, field);
    }
    form->addRow(plainLabel(tr("An animation has at most %1 frames.").arg(most), "muted"));
    form->addRow(m_progress);
    form->addRow(buttons);
}

void AnimationDialog::start()
{
    const std::array<std::optional<Pane>, 3> panes{Pane::Stage, Pane::Graphs, std::nullopt};
    m_animation.emplace(m_workspace.snapshot(), std::pair(m_first->value(), m_last->value()),
                        panes[m_panes->currentIndex()]);
    m_progress->setRange(0, m_last->value() - m_first->value() + 1);
    for (QWidget* field : std::initializer_list<QWidget*>{m_first, m_last, m_panes})
        field->setEnabled(false);
    m_job.start();
}

bool AnimationDialog::proceed(QDeadlineTimer deadline)
{
    try {
        if (!m_animation)
            return true;
        const bool isDone = m_animation->proceed(deadline);
        m_progress->setValue(m_animation->framesDone());
        // Later, so that the file dialog does not open within a slice of work.
        if (isDone)
            QMetaObject::invokeMethod(
                this,
                [this, gif = m_animation->finish()] {
                    hide();
                    emit made(gif);
                    accept();
                },
                Qt::QueuedConnection);
        return isDone;
    } catch (const Failure& failure) {
        m_workspace.notices.send({failure.problem().message});
        reject();
        return true;
    }
}

} // namespace framewise
