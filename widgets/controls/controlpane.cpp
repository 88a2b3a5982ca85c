#include "widgets/controls/controlpane.h"

#include "core/script/startvalues.h"
#include "core/session/fitsummary.h"
#include "widgets/controls/guessline.h"
#include "widgets/controls/keybar.h"
#include "widgets/tools/formuladialog.h"

#include <QGridLayout>
#include <QSpinBox>

namespace framewise {

ControlPane::ControlPane(Workspace& workspace) : Card(tr("Controls"), workspace.theme), m_workspace(workspace)
{
    new QVBoxLayout(this);
    workspace.theme.follow(this, [this] { setFont(Theme::font(m_workspace.theme.controlPx(14))); });
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    ViewState& view = workspace.view;

    workspace.commands.onSwitch(
        Command::LiveControls, [&view] { return view.is(ViewState::LiveControls); },
        [&view](bool on) { view.set(ViewState::LiveControls, on); });
    workspace.commands.on(Command::MakeSlider, [this] { askForSlider(); });
    connect(&workspace.edits, &Edits::replacedFormula, this, [&workspace](const QString& name) {
        workspace.notices.send({tr("That replaced the formula for %1. Undo brings it back.").arg(name)});
    });
    workspace.follow(Changed::Lesson, this, [this](Changes changes) {
        // Dragging a slider while the lesson is edited changes only the code, and must not replace that
        // slider.
        const std::vector<Control> old =
            std::exchange(m_lessonsControls, m_workspace.session.lesson().controls);
        for (Control& control : m_lessonsControls)
            control.line = 0;
        if (old != m_lessonsControls || changes.testFlag(Changed::Opening))
            m_contents = {QString()};
    });
    workspace.follow(Changed::Binding, this, [this] { m_startInputs.reset(); });
    workspace.follow(Changed::Binding | Changed::View | Changed::Step | Changed::Data, this,
                     &ControlPane::rebuildIfChanged);
    workspace.follow(Changed::Moment | Changed::View, this, &ControlPane::refresh);
    connect(&workspace.theme, &Theme::changed, this, &ControlPane::rebuild);
}

void ControlPane::askForSlider()
{
    m_workspace.player.pause();
    auto* dialog = new FormulaDialog(m_workspace.session, tr("Make a slider"), window());
    const Session& session = m_workspace.session;
    const std::vector<Control> controls = shownControls(session, m_workspace.view.additions());
    QStringList free = session.hasRun() ? startNames(*session.project().main()) : QStringList();
    free.removeIf([&](const QString& name) {
        return !toNumber(session.stateAfterSetUp().at(Formula(name).path().value_or(Path{Nil()}))) ||
               std::ranges::count(controls, name, &Control::variable) > 0;
    });
    dialog->addField(tr("For this start value:"), {}, free.value(0, QStringLiteral("speed")));
    dialog->offer(free);
    dialog->addChoice(tr("Make the slider"), [this](const QList<Formula>& formulas) {
        if (!m_workspace.view.addSlider(formulas[0].text()))
            m_workspace.notices.send(
                {tr("“%1” is not a variable that holds a number after set-up.").arg(formulas[0].label())});
    });
    dialog->open();
}

bool ControlPane::hasDice() const
{
    return m_workspace.session.project().mentions("random") && !m_workspace.session.draws() &&
           !m_workspace.guide.active();
}

bool ControlPane::hasGuess() const
{
    const Session& session = m_workspace.session;
    return !session.guess().numbers.isEmpty() && !(session.hasWorld() && session.guess().bodies.empty()) &&
           !m_workspace.guide.active() && !m_workspace.view.is(ViewState::Presenting);
}

void ControlPane::rebuildIfChanged()
{
    const Lesson& lesson = m_workspace.session.lesson();
    QStringList contents = m_workspace.gamepad.keysInUse();
    if (m_workspace.session.draws())
        contents << QLatin1String(m_workspace.gamepad.usesMouse() ? "[mouse]" : "[picture]");
    if (hasGuess())
        contents << QStringLiteral("[guess]");
    for (const Control& control : shownControls(m_workspace.session, m_workspace.view.additions()))
        contents << control.variable;
    if (m_fit.isWanted())
        contents << QStringLiteral("[fit]");
    for (const Button& button : lesson.buttons)
        contents << button.label;
    if (hasDice())
        contents << QStringLiteral("[dice]");
    if (lesson.crowd)
        contents << lesson.crowd->name;
    if (lesson.bodies.size() > 1)
        contents << lesson.bodies[0].name << lesson.bodies.back().name;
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

    m_body = nullptr;
    layout->setContentsMargins(theme.barPx(12), theme.barPx(8), theme.barPx(8), theme.barPx(8));
    layout->setSpacing(theme.barPx(6));

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(theme.barPx(8));
    grid->setVerticalSpacing(theme.barPx(3));
    grid->setColumnStretch(1, 1);
    layout->addStretch();
    layout->addLayout(grid);
    for (const Control& control : shownControls(m_workspace.session, m_workspace.view.additions()))
        m_rows.push_back(
            std::make_unique<ControlRow>(m_workspace, control, *grid, static_cast<int>(m_rows.size())));
    m_fit.build(m_rows, *grid, *layout);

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
    if (hasDice()) {
        row->addWidget(
            iconButton(Glyph::Dice, tr("New seed"), m_workspace.commands[Command::NewSeed], theme));
    }
    if (!m_workspace.gamepad.keysInUse().isEmpty() && !m_workspace.session.draws())
        row->addWidget(new KeyBar(m_workspace), 100);
    row->addStretch();
    auto* picker = new QHBoxLayout;
    layout->addLayout(picker);
    addBodyPicker(*picker);
    if (m_workspace.session.draws())
        layout->addWidget(new KeyBar(m_workspace));
    if (hasGuess())
        layout->addWidget(new GuessLine(m_workspace));
    layout->addStretch();
    refresh();
    emit rebuilt();
}

void ControlPane::addBodyPicker(QHBoxLayout& row)
{
    if (const Lesson& lesson = m_workspace.session.lesson();
        !lesson.crowd && (lesson.bodies.size() < 2 || !lesson.guessesPicture))
        return;
    m_body = new QSpinBox;
    m_body->setObjectName("control.body");
    m_body->setAccessibleName(tr("Click a body, or follow number"));
    m_body->setButtonSymbols(QSpinBox::NoButtons);
    m_body->setKeyboardTracking(false);
    m_body->setAlignment(Qt::AlignRight);
    m_body->setFixedWidth(m_workspace.theme.controlPx(62));
    // Enter hands the keys back to the transport.
    connect(m_body, &QSpinBox::editingFinished, m_body, &QWidget::clearFocus);
    connect(m_body, &QSpinBox::valueChanged, this, [this](int body) { m_workspace.stepper.follow(body); });
    QLabel* label = plainLabel(m_body->accessibleName(), "muted");
    label->setFont(Theme::font(m_workspace.theme.barPx(14)));
    row.addWidget(label);
    row.addWidget(m_body);
    row.addStretch();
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
}

} // namespace framewise
