#include "widgets/transport/transportbar.h"

#include "widgets/transport/runcommands.h"
#include "widgets/transport/timeline.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QStackedWidget>

namespace framewise {
namespace {

constexpr int progressSteps = 1000;
/// In milliseconds. A shorter wait shows no progress bar, which would only flash.
constexpr int patience = 150;

} // namespace

TransportBar::TransportBar(Workspace& workspace)
    : m_workspace(workspace), m_frame(plainLabel()), m_time(plainLabel({}, "muted")),
      m_progress(new QProgressBar), m_middle(new QStackedWidget)
{
    setRole(this, "footer");
    setAccessibleName(tr("Transport"));
    addRunCommands(workspace, this);
    Commands& commands = workspace.commands;
    const Theme& theme = workspace.theme;
    m_play = actionButton(commands[Command::Play], {});
    setRole(m_play, "primary");
    m_speed = menuButton(tr("Speed of play"), [&commands](QMenu& menu) {
        menu.addActions(commands.menu(Command::SpeedMenu)->actions());
    });
    m_middle->addWidget(new Timeline(workspace));
    m_middle->addWidget(makeProgress());

    auto* layout = new QHBoxLayout(this);
    layout->addWidget(iconButton(Glyph::Restart, commands[Command::Restart], theme));
    const QList<QPushButton*> steps{actionButton(commands[Command::FrameBack], "‹ " + tr("Frame")),
                                    actionButton(commands[Command::StatementBack], "‹ " + tr("Line")), m_play,
                                    actionButton(commands[Command::StatementForward], tr("Line") + " ›"),
                                    actionButton(commands[Command::FrameForward], tr("Frame") + " ›")};
    for (QPushButton* button : steps) {
        button->setAutoRepeat(button != m_play);
        layout->addWidget(button);
    }
    layout->addSpacing(8);
    layout->addWidget(iconButton(Glyph::PreviousEvent, commands[Command::EventBack], theme));
    layout->addWidget(m_middle, 1);
    layout->addWidget(iconButton(Glyph::NextEvent, commands[Command::EventForward], theme));
    layout->addSpacing(6);
    layout->addWidget(makeReadout());
    layout->addWidget(m_speed);
    layout->addWidget(iconButton(Glyph::Dice, commands[Command::NewSeed], theme));

    connect(&workspace.player, &Player::changed, this, &TransportBar::refreshButtons);
    connect(&workspace.session, &Session::moved, this, &TransportBar::refreshReadout);
    connect(&workspace.session, &Session::progressed, this, &TransportBar::showProgress);
    theme.follow(this, [this, layout, &theme] {
        layout->setContentsMargins(theme.barPx(10), theme.barPx(4), theme.barPx(10), theme.barPx(3));
        layout->setSpacing(theme.barPx(5));
        setFixedHeight(theme.barPx(58));
        const QFontMetrics metrics(Theme::font(theme.barPx(14)));
        m_play->setIconSize(QSize(1, 1) * theme.barPx(14));
        m_play->setFixedWidth(
            std::max(metrics.horizontalAdvance(tr("Play")), metrics.horizontalAdvance(tr("Pause"))) +
            theme.barPx(50));
        m_speed->setFixedWidth(theme.barPx(76));
        refreshButtons();
    });
}

QWidget* TransportBar::makeReadout()
{
    // Fixed sizes, so that a new number never moves anything.
    auto* readout = new QWidget;
    m_frame->setParent(readout);
    m_frame->setObjectName("transport.frame");
    m_time->setParent(readout);
    m_workspace.theme.follow(readout, [this, readout] {
        const Theme& theme = m_workspace.theme;
        m_frame->setFont(Theme::font(theme.barPx(16), QFont::Bold));
        m_time->setFont(Theme::font(theme.barPx(12)));
        const int width = m_frame->fontMetrics().horizontalAdvance(tr("Frame %1").arg(108'000));
        readout->setFixedSize(width, theme.barPx(38));
        m_frame->setGeometry(0, 0, width, theme.barPx(21));
        m_time->setGeometry(0, theme.barPx(21), width, theme.barPx(17));
    });
    return readout;
}

QWidget* TransportBar::makeProgress()
{
    auto* page = new QWidget;
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress of the replay"));
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(m_progress, 1);
    layout->addWidget(actionButton(m_workspace.commands[Command::Cancel], tr("Cancel")));
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return page;
}

void TransportBar::refreshButtons()
{
    const bool playing = m_workspace.player.playing();
    m_play->setText(u' ' + (playing ? tr("Pause") : tr("Play")));
    m_play->setIcon(icon(playing ? Glyph::Pause : Glyph::Play, m_workspace.theme.colours().onAccent));
    setMenuText(m_speed, Player::speedText(m_workspace.player.speed()));
}

void TransportBar::refreshReadout()
{
    const Session& session = m_workspace.session;
    const Moment& moment = session.moment();
    const int frame = moment.cursor.frame;
    m_frame->setText(tr("Frame %1").arg(frame));
    const double seconds = frame * session.secondsPerFrame();
    const bool isEveryday = session.secondsPerFrame() >= 0.005 && seconds < 1e5;
    const QString time = frame == 0 ? tr("set-up")
                                    : tr("%1 s").arg(isEveryday ? QString::number(seconds, 'f', 2)
                                                                : QString::number(seconds, 'g', 4));
    const auto stop = std::ranges::upper_bound(moment.stops, moment.cursor.statement) - moment.stops.begin();
    m_time->setText(moment.cursor.atEnd() ? time : tr("statement %1").arg(stop));
}

void TransportBar::showProgress(double share)
{
    if (share < 0)
        m_busyFor.invalidate();
    else if (!m_busyFor.isValid())
        m_busyFor.start();
    if (share >= 0)
        m_progress->setValue(qRound(share * progressSteps));
    const bool scrubbing = static_cast<QSlider*>(m_middle->widget(0))->isSliderDown();
    m_middle->setCurrentIndex(share >= 0 && m_busyFor.elapsed() > patience && !scrubbing ? 1 : 0);
}

} // namespace framewise
