#include "widgets/controls/keybar.h"

#include "widgets/theme/parts.h"

#include <QBoxLayout>

namespace framewise {

KeyBar::KeyBar(Workspace& workspace) : m_workspace(workspace), m_advice(wrappedLabel({}, "muted"))
{
    constexpr qsizetype mostButtons = 8;
    const Theme& theme = workspace.theme;
    const bool isGame = workspace.session.draws();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(theme.barPx(4));
    auto* row = new QHBoxLayout;
    row->setSpacing(theme.barPx(5));
    column->addLayout(row);
    QStringList keys =
        QStringList{"left", "up", "down", "right", "w", "a", "s", "d"} + workspace.gamepad.keysInUse();
    keys.removeDuplicates();
    keys.removeIf([&workspace](const QString& key) {
        return !workspace.gamepad.keysInUse().contains(key) || !workspace.gamepad.wants(key);
    });
    for (const QString& key : keys.mid(0, mostButtons))
        row->addWidget(m_buttons[key] = makeButton(key));
    m_advice->setFont(Theme::font(theme.barPx(isGame ? 13 : 12)));
    if (isGame) {
        row->addStretch();
        m_afresh = actionButton(workspace.commands[Command::PlayAfresh], tr("Play afresh"));
        m_afresh->setFont(Theme::font(theme.barPx(14)));
        row->addWidget(m_afresh);
        // Room for two lines, so that the stage keeps its size when the advice changes.
        m_advice->setFixedHeight(2 * m_advice->fontMetrics().lineSpacing());
        column->addWidget(m_advice);
    } else {
        m_advice->setFixedHeight(theme.barPx(34));
        m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addSpacing(4);
        row->addWidget(m_advice, 100);
    }
    workspace.follow(Changed::Keys | Changed::Moment, this, &KeyBar::refresh);
    refresh();
}

QToolButton* KeyBar::makeButton(const QString& key)
{
    const Theme& theme = m_workspace.theme;
    const QStringList names{tr("Left key"), tr("Right key"), tr("Up key"), tr("Down key")};
    const std::array glyphs{Glyph::Left, Glyph::Right, Glyph::Up, Glyph::Down};
    const qsizetype arrow = arrowKeys().indexOf(key);
    QToolButton* button = arrow < 0 ? new QToolButton : iconButton(glyphs[arrow], key, names[arrow], theme);
    button->setFont(Theme::codeFont(theme.barPx(13)));
    if (arrow < 0) {
        button->setText(literalText(key));
        button->setAccessibleName(tr("Key %1").arg(key));
        button->setFocusPolicy(Qt::TabFocus);
    }
    button->setObjectName("key." + key);
    button->setFixedSize(button->fontMetrics().horizontalAdvance(key) + theme.barPx(arrow < 0 ? 26 : 44),
                         theme.barPx(32));
    connect(button, &QToolButton::pressed, this, [this, key] { m_workspace.gamepad.press(pressOf(key)); });
    connect(button, &QToolButton::released, this, [this, key] { m_workspace.gamepad.release(pressOf(key)); });
    return button;
}

QString KeyBar::advice() const
{
    const Session& session = m_workspace.session;
    if (!session.draws())
        return tr("While paused, a key is held for the next frame.");
    const Gamepad& gamepad = m_workspace.gamepad;
    if (session.playing()) {
        const QString pausing =
            gamepad.wants(QStringLiteral("escape")) ? tr("Ctrl+Enter pauses.") : tr("Esc pauses.");
        const QString state =
            !gamepad.readsKeys() && !gamepad.usesMouse() ? QString()
            : !gamepad.isReplaying()
                ? (gamepad.readsKeys() ? tr("The program has the keys.") : tr("The program has the mouse."))
            : gamepad.readsKeys() ? tr("This is a replay. Press a key to take over.")
                                  : tr("This is a replay. Click to take over.");
        return QString(state + u' ' + pausing).trimmed();
    }
    if (session.target().frame == 0 && session.recipe().inputs.playsAfter(0) && !session.followsShape())
        return tr("Play repeats the recorded keys and mouse. “Play afresh” starts without them.");
    return session.followsShape() ? tr("The graphs follow the marked shape. Right-click to let it go.")
                                  : tr("Click a shape to see the line that drew it, and to plot its motion.");
}

void KeyBar::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

/// A key is lit if the frame on screen saw it, or the next one will.
void KeyBar::refresh()
{
    const Session& session = m_workspace.session;
    for (auto it = m_buttons.begin(); it != m_buttons.end(); ++it) {
        const bool seen = session.recipe().inputs.isDown(it.key(), session.moment().cursor.frame);
        setRole(it.value(), m_workspace.gamepad.willBeDown(it.key()) ? "held" : seen ? "seen" : nullptr);
    }
    if (m_afresh)
        m_afresh->setVisible(m_workspace.gamepad.readsKeys() || m_workspace.gamepad.usesMouse());
    // Beside the keys it is only a tip, and gives way where they leave it no room.
    const bool fits =
        m_advice->fontMetrics().boundingRect(m_advice->rect(), Qt::TextWordWrap, advice()).height() <=
        m_advice->height();
    m_advice->setText(fits || session.draws() ? advice() : QString());
    setToolTip(advice());
}

} // namespace framewise
