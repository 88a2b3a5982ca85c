#include "widgets/controls/controlrow.h"

#include "widgets/controls/numberbox.h"
#include "widgets/paint/text.h"
#include "widgets/theme/parts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSlider>

namespace framewise {

ControlRow::ControlRow(Workspace& workspace, Control control, QGridLayout& grid, int row)
    : m_workspace(workspace), m_control(std::move(control)), m_variable(m_control.variable),
      m_unit(plainLabel({}, "muted"))
{
    const Theme& theme = workspace.theme;
    const QString title = workspace.session.written(m_control.variable);
    QLabel* name = plainLabel(title);
    name->setFont(Theme::codeFont(theme.controlPx(14)));
    if (const auto quantity = workspace.session.quantityOf(m_control.variable)) {
        name->setFont(Theme::codeFont(theme.controlPx(14), QFont::Bold));
        name->setStyleSheet("color: " + theme.colours().of(*quantity).name());
    }
    grid.addWidget(name, row, 0);
    m_unit->setFont(Theme::font(theme.controlPx(12)));
    m_unit->setFixedSize(
        std::max(m_unit->fontMetrics().horizontalAdvance(m_control.unit) + 2,
                 m_unit->fontMetrics().horizontalAdvance(tr("now %1").arg(displayText(-0.0222)))),
        theme.controlPx(22));
    m_unit->setObjectName("unit." + m_control.variable);
    grid.addWidget(m_unit, row, 3);

    if (m_control.kind == Control::Kind::Slider) {
        addSlider(grid, row);
    } else if (m_control.kind == Control::Kind::Switch) {
        m_editors << (m_switch = new QCheckBox);
        m_switch->setFocusPolicy(Qt::TabFocus);
        m_switch->setFont(Theme::codeFont(theme.controlPx(14)));
        connect(m_switch, &QCheckBox::clicked, this, [this](bool on) { set(on); });
    } else {
        m_editors << (m_choice = menuButton(title, [this](QMenu& menu) {
                          for (const QString& choice : m_control.choices)
                              menu.addAction(literalText(choice), this,
                                             [this, choice] { set(choice.toStdString()); });
                      }));
    }
    if (std::ranges::count(workspace.view.additions().sliders, m_control) > 0) {
        QToolButton* remove =
            iconButton(Glyph::Close, tr("Remove"), tr("Remove the slider for %1").arg(title), theme);
        remove->setFixedHeight(theme.barPx(28));
        // Queued, since that deletes this row.
        connect(
            remove, &QToolButton::clicked, &workspace.view,
            [&view = workspace.view, variable = m_control.variable] { view.removeSlider(variable); },
            Qt::QueuedConnection);
        grid.addWidget(remove, row, 4);
    }
    if (!m_slider)
        grid.addWidget(m_editors.first(), row, 1, 1, 2, Qt::AlignLeft);
    for (QWidget* editor : m_editors) {
        editor->setAccessibleName(title);
        editor->setObjectName("control." + m_control.variable);
    }
}

void ControlRow::addSlider(QGridLayout& grid, int row)
{
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setMaximum(qRound((m_control.maximum - m_control.minimum) / m_control.increment));
    m_slider->setPageStep(std::max(m_slider->maximum() / 10, 1));
    m_slider->setMinimumWidth(50);
    m_box = new NumberBox(m_workspace.session.written(m_control.variable));
    m_box->setSingleStep(m_control.increment);
    m_box->setFont(Theme::codeFont(m_workspace.theme.controlPx(13)));
    m_box->setLeastWidth(m_workspace.theme.controlPx(62));
    m_editors = {m_slider, m_box};
    grid.addWidget(m_slider, row, 1);
    grid.addWidget(m_box, row, 2);

    // Twelve digits drop the binary noise from sums such as 0.1 * 3.
    const auto setNumber = [this](double number) {
        // A sum's noise is as large as its terms, however small the result.
        const double range = std::max(std::abs(m_control.minimum), std::abs(m_control.maximum));
        const double noise = range * 1e-15;
        const int digits = std::clamp(static_cast<int>(std::log10(std::abs(number) / noise + 1)), 1, 12);
        number = std::abs(number) < noise ? 0 : toSignificantDigits(number, digits);
        // The replay may take long.
        showNumber(number);
        set(fromNumber(number));
    };
    connect(m_slider, &QSlider::valueChanged, this, [this, setNumber](int notch) {
        setNumber(std::min(m_control.minimum + notch * m_control.increment, m_control.maximum));
    });
    connect(m_box, &NumberBox::valueChanged, this, setNumber);
    connect(m_slider, &QSlider::sliderPressed, &m_workspace.edits, &Edits::endGesture);
    connect(m_slider, &QSlider::sliderReleased, &m_workspace.edits, &Edits::endGesture);
    connect(m_box, &NumberBox::editingFinished, &m_workspace.edits, &Edits::endGesture);
}

bool ControlRow::isLive() const
{
    // The clock and the time axis assume one frame rate for the whole run.
    return (m_control.live || m_workspace.view.is(ViewState::LiveControls)) &&
           !m_workspace.session.lesson().fps.names().contains(m_control.variable);
}

void ControlRow::set(const Value& value)
{
    if (!m_slider)
        m_workspace.edits.endGesture();
    m_workspace.edits.setValues({{m_control.variable, value}},
                                isLive() ? Edits::From::Here : Edits::From::Start);
}

void ControlRow::refresh(const State& start)
{
    const Session& session = m_workspace.session;
    for (QWidget* editor : m_editors)
        editor->setEnabled(!m_control.locked && m_workspace.edits.allowed() && !session.codeProblem());
    const Value now = session.evaluate(m_variable);
    const Value shown = isLive() && !isNil(now) ? now : start.at(m_variable.path().value_or(Path{}));
    const bool differs = !isNil(now) && !sameValue(now, shown);
    m_now = differs ? tr("now %1").arg(session.language().display(now, 3)) : QString();
    showUnit();

    if (m_switch) {
        m_switch->setChecked(isTruthy(shown));
        m_switch->setText(session.language().display(shown));
    } else if (m_choice) {
        setMenuText(m_choice, session.language().display(shown));
    } else if (const double number = toPlotted(shown); std::isfinite(number)) {
        showNumber(number);
    }
}

void ControlRow::setRemark(const QString& remark, const QString& tip)
{
    m_remark = remark;
    // In too little room, a tiny error would be written with an exponent, unlike every other number.
    makeRoomFor({remark});
    m_unit->setToolTip(tip);
    showUnit();
}

void ControlRow::makeRoomFor(const QStringList& remarks)
{
    for (const QString& remark : remarks)
        m_unit->setFixedWidth(std::max(m_unit->width(), m_unit->fontMetrics().horizontalAdvance(remark) + 2));
}

void ControlRow::showUnit()
{
    const QString& text = m_remark.isEmpty() ? m_now : m_remark;
    m_unit->setText(text.isEmpty() ? m_control.unit
                                   : fittedNumbers(text, QFontMetricsF(m_unit->font()), m_unit->width()));
}

void ControlRow::showNumber(double number)
{
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_box);
    // The code may hold a value that the slider cannot reach.
    const double low = std::min(m_control.minimum, number);
    const double high = std::max(m_control.maximum, number);
    if (low != m_box->minimum() || high != m_box->maximum())
        m_box->setRange(low, high);
    const bool changes = m_box->value() != number;
    if (changes)
        m_box->setValue(number);
    // Measuring is too slow for every frame of play.
    if ((changes || !m_workspace.session.playing()) && m_box->width() < m_box->sizeHint().width())
        m_box->updateGeometry();
    if (!m_slider->isSliderDown())
        m_slider->setValue(
            qRound((std::clamp(number, m_control.minimum, m_control.maximum) - m_control.minimum) /
                   m_control.increment));
}

} // namespace framewise
