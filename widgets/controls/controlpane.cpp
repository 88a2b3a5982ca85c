#include "widgets/controls/controlpane.h"

#include "core/script/startvalues.h"

#include <QGridLayout>
#include <QSpinBox>

namespace framewise {

ControlPane::ControlPane(Workspace& workspace) : Card(tr("Controls"), workspace.theme), m_workspace(workspace)
{
    new QVBoxLayout(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ViewState& view = workspace.view;
    const Session& session = workspace.session;
    workspace.commands.onSwitch(
        Command::LiveControls, [&view] { return view.is(ViewState::LiveControls); },
        [&view](bool on) { view.set(ViewState::LiveControls, on); });
    connect(&session, &Session::opened, this, [this] {
        m_contents.clear();
        m_startInputs.reset();
        rebuild();
    });
    connect(&session, &Session::rebound, this, [this] {
        m_startInputs.reset();
        rebuildIfChanged();
    });
    connect(&session, &Session::moved, this, &ControlPane::refresh);
    connect(&session, &Session::ceilingChanged, this, &ControlPane::refresh);
    connect(&view, &ViewState::changed, this, &ControlPane::refresh);
    connect(&workspace.stepper, &Stepper::keysChanged, this, &ControlPane::refreshKeys);
    connect(&workspace.theme, &Theme::changed, this, &ControlPane::rebuild);
}

std::vector<Control> ControlPane::shownControls() const
{
    std::vector<Control> controls = m_workspace.session.lesson().controls;
    std::erase_if(controls, [this](const Control& control) {
        return control.hidden || !findStartValue(m_workspace.session.program(), control.variable);
    });
    return controls;
}

void ControlPane::rebuildIfChanged()
{
    const Lesson& lesson = m_workspace.session.lesson();
    QStringList contents = m_workspace.stepper.keysInUse();
    for (const Control& control : shownControls())
        contents << control.variable;
    for (const Button& button : lesson.buttons)
        contents << button.label;
    if (lesson.crowd)
        contents << lesson.crowd->name;
    if (lesson.bodies.size() > 1)
        contents << lesson.bodies[0].name;
    if (std::exchange(m_contents, contents) != contents)
        rebuild();
}

void ControlPane::rebuild()
{
    const Theme& theme = m_workspace.theme;
    auto* layout = static_cast<QVBoxLayout*>(this->layout());
    clearLayout(layout);
    m_rows.clear();
    m_buttons.clear();
    m_keys.clear();
    m_body = nullptr;
    layout->setContentsMargins(theme.barPx(12), theme.barPx(8), theme.barPx(8), theme.barPx(8));
    layout->setSpacing(theme.barPx(6));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(theme.barPx(8));
    grid->setVerticalSpacing(theme.barPx(3));
    grid->setColumnStretch(1, 1);
    layout->addLayout(grid);
    for (const Control& control : shownControls())
        m_rows.push_back(
            std::make_unique<ControlRow>(m_workspace, control, *grid, static_cast<int>(m_rows.size())));

    auto* row = new QHBoxLayout;
    row->setSpacing(theme.barPx(5));
    layout->addLayout(row);
    for (const Button& button : m_workspace.session.lesson().buttons) {
        m_buttons << pushButton(button.label);
        m_buttons.last()->setFont(Theme::font(theme.barPx(14)));
        m_buttons.last()->setObjectName("button." + button.label);
        connect(m_buttons.last(), &QPushButton::clicked, this,
                [this, button] { m_workspace.edits.press(button); });
        row->addWidget(m_buttons.last());
    }
    addKeys(*row);
    addBodyPicker(*row);
    row->addStretch();
    refresh();
    emit rebuilt();
}

void ControlPane::addKeys(QHBoxLayout& row)
{
    const QStringList names{tr("Left key"), tr("Right key"), tr("Up key"), tr("Down key")};
    const std::array glyphs{Glyph::Left, Glyph::Right, Glyph::Up, Glyph::Down};
    for (const int index : {0, 2, 3, 1}) {
        const QString key = keyNames()[index];
        if (!m_workspace.stepper.keysInUse().contains(key))
            continue;
        QToolButton* button = m_keys[key] = iconButton(glyphs[index], names[index], m_workspace.theme);
        button->setObjectName("key." + key);
        button->setFixedSize(m_workspace.theme.px(52), m_workspace.theme.px(34));
        connect(button, &QToolButton::pressed, this,
                [this, key] { m_workspace.stepper.setKeyDown(key, true); });
        connect(button, &QToolButton::released, this,
                [this, key] { m_workspace.stepper.setKeyDown(key, false); });
        row.addWidget(button);
    }
    if (!m_keys.isEmpty()) {
        QLabel* advice = wrappedLabel(tr("While paused, a key is held for the next frame."), "muted");
        advice->setFont(Theme::font(m_workspace.theme.barPx(12)));
        advice->setMinimumHeight(m_workspace.theme.px(34));
        row.addSpacing(4);
        row.addWidget(advice, 100);
    }
}

void ControlPane::addBodyPicker(QHBoxLayout& row)
{
    if (const Lesson& lesson = m_workspace.session.lesson(); !lesson.crowd && lesson.bodies.size() < 2)
        return;
    m_body = new QSpinBox;
    m_body->setObjectName("control.body");
    m_body->setAccessibleName(tr("Click a body, or follow number"));
    m_body->setButtonSymbols(QSpinBox::NoButtons);
    m_body->setKeyboardTracking(false);
    m_body->setAlignment(Qt::AlignRight);
    m_body->setFixedWidth(m_workspace.theme.px(62));
    connect(m_body, &QSpinBox::valueChanged, this, [this](int body) { m_workspace.stepper.follow(body); });
    QLabel* label = plainLabel(m_body->accessibleName(), "muted");
    label->setFont(Theme::font(m_workspace.theme.barPx(14)));
    row.addWidget(label);
    row.addWidget(m_body);
}

void ControlPane::refresh()
{
    const Session& session = m_workspace.session;
    if (session.busy())
        return;
    // An input to frame 0 can change a start value without making a new run.
    const std::vector<InputStatement>& actions = session.inputs().statements;
    const std::vector<InputStatement> atStart(actions.begin(),
                                              actions.begin() + session.inputs().statementCount(0));
    if (std::exchange(m_startInputs, atStart) != atStart)
        m_start = session.stateAfterSetUp();
    for (const auto& row : m_rows)
        row->refresh(m_start);
    for (QPushButton* button : m_buttons)
        button->setEnabled(m_workspace.edits.allowed());
    if (m_body &&
        (m_body->value() != session.followed() || m_body->maximum() != std::max(session.bodyCount(), 1))) {
        const QSignalBlocker quiet(m_body);
        m_body->setRange(1, std::max(session.bodyCount(), 1));
        m_body->setValue(session.followed());
    }
    refreshKeys();
}

/// A key is lit if the frame on screen saw it, or the next one will.
void ControlPane::refreshKeys()
{
    const Session& session = m_workspace.session;
    for (auto it = m_keys.begin(); it != m_keys.end(); ++it) {
        const bool seen = session.recipe().inputs.isDown(it.key(), session.moment().cursor.frame);
        setRole(it.value(), m_workspace.stepper.willBeDown(it.key()) ? "held" : seen ? "seen" : nullptr);
    }
}

} // namespace framewise
