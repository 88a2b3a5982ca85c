#include "widgets/walkthrough/answerpanel.h"

#include "core/analysis/answers.h"
#include "widgets/theme/parts.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace framewise {
namespace {

QString lettered(std::size_t index, const QString& text)
{
    return QChar(static_cast<char16_t>(u'A' + index)) + QStringLiteral(")  ") + text;
}

} // namespace

AnswerPanel::AnswerPanel(Workspace& workspace) : m_workspace(workspace)
{
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

void AnswerPanel::rebuild(int width)
{
    const Guide& guide = m_workspace.guide;
    clearLayout(layout());
    const auto& posed = guide.scene().question;
    m_reservedHeight = 0;
    if (!guide.active() || !posed) {
        hide();
        return;
    }
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(m_workspace.theme.barPx(8));
    grid->setVerticalSpacing(m_workspace.theme.barPx(4));
    static_cast<QVBoxLayout*>(layout())->addLayout(grid);
    int rows = 1;
    switch (posed->question.kind) {
    case Question::Kind::Choice: rows = addChoices(*grid, *posed, width); break;
    case Question::Kind::Table:
        addTable(*grid, *posed);
        rows += static_cast<int>(posed->question.columns.size());
        break;
    case Question::Kind::Sketch: addSketchButtons(*grid, *posed, width); break;
    case Question::Kind::Written:
        grid->addWidget(makeTextBox());
        rows = 2;
        break;
    case Question::Kind::Number:
        grid->addWidget(makeCell(*posed, 0, tr("Your answer")), 0, 0);
        grid->addWidget(plainLabel(posed->question.unit, "muted"), 0, 1);
        grid->setColumnStretch(2, 1);
    }
    // Under a style sheet, a new widget does not inherit its parent's font.
    for (int i = 0; i < grid->count(); ++i) {
        QWidget* widget = grid->itemAt(i)->widget();
        if (!widget->testAttribute(Qt::WA_SetFont))
            widget->setFont(Theme::font(fontInfo().pixelSize()));
        widget->setFixedHeight(posed->question.kind == Question::Kind::Written ? rows * rowHeight()
                                                                               : rowHeight());
    }
    m_reservedHeight = rows * rowHeight() + (rows - 1) * grid->verticalSpacing();
    setFixedHeight(m_reservedHeight);
    setVisible(grid->count() > 0 && guide.phase() != Guide::Phase::Shown);
}

QWidget* AnswerPanel::makeTextBox()
{
    Guide& guide = m_workspace.guide;
    auto* box = new QPlainTextEdit(guide.sheet().written.value(guide.step().id));
    box->setObjectName("answer.text");
    box->setAccessibleName(tr("Your answer"));
    box->setPlaceholderText(isOpen() ? tr("Write your answer here.") : QString());
    box->setTabChangesFocus(true);
    box->setReadOnly(!isOpen());
    box->setFont(Theme::font(m_workspace.theme.barPx(14)));
    connect(box, &QPlainTextEdit::textChanged, this,
            [&guide, box] { guide.setWrittenAnswer(box->toPlainText()); });
    return box;
}

int AnswerPanel::addChoices(QGridLayout& grid, const PosedQuestion& posed, int width)
{
    const std::vector<Choice>& choices = posed.question.choices;
    const auto count = static_cast<int>(choices.size());
    const auto fits = [&](int columns, int pixels) {
        const QFontMetrics metrics(Theme::font(pixels));
        return std::ranges::all_of(choices, [&](const Choice& choice) {
            return metrics.horizontalAdvance("✗ " + lettered(0, choice.text)) + m_workspace.theme.barPx(34) <=
                   width / columns;
        });
    };
    // Slightly smaller type is better than another row, which the panes would pay for.
    const int smallest = qRound(fontInfo().pixelSize() * 0.85);
    const int columns = fits(count, smallest) ? count : fits(2, smallest) ? 2 : 1;
    int pixels = fontInfo().pixelSize();
    // On a phone, a long choice takes two lines rather than tiny type.
    const bool wraps = m_workspace.theme.isPhone();
    while (pixels > (wraps ? 13 : 10) && !fits(columns, pixels))
        --pixels;
    const auto wrapped = [&](QString text) {
        const qsizetype middle = text.indexOf(u' ', text.size() / 2 - 3);
        const bool isLong =
            QFontMetrics(Theme::font(pixels)).horizontalAdvance("✗ " + text) + m_workspace.theme.barPx(28) >
            width / columns;
        return wraps && isLong && middle > 0 ? text.replace(middle, 1, u'\n') : text;
    };

    auto* group = new QButtonGroup(&grid);
    for (int i = 0; i < count; ++i) {
        const bool isChosen = m_workspace.guide.answer().value(0) == i + 1;
        const bool isRight = posed.right.first() == i + 1;
        QPushButton* button = pushButton((!revealed() ? ""
                                          : isRight   ? "✓ "
                                                      : "✗ ") +
                                         wrapped(lettered(i, choices[i].text)));
        setRole(button, !revealed() ? "choice" : isRight ? "right" : isChosen ? "wrong" : "other");
        button->setFont(Theme::font(pixels));
        button->setObjectName("answer." + QString::number(i));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(button, i / columns, i % columns);
        if (revealed()) {
            button->setAccessibleDescription(isChosen ? tr("Your answer") : QString());
            button->setToolTip(tr("Click to see why."));
            connect(button, &QPushButton::clicked, this, [this, i] { emit askedAbout(i); });
            continue;
        }
        button->setCheckable(true);
        button->setChecked(isChosen);
        if (!isOpen()) {
            setRole(button, isChosen ? "choice" : "other");
            connect(button, &QPushButton::clicked, this,
                    [button, isChosen] { button->setChecked(isChosen); });
            continue;
        }

        connect(button, &QPushButton::toggled, this, [this, i](bool on) {
            if (on)
                m_workspace.guide.setAnswer({i + 1.0});
        });
        group->addButton(button);
    }
    // An exclusive group is a single stop for Tab, and the arrows belong to the transport.
    group->setExclusive(false);
    connect(group, &QButtonGroup::buttonClicked, this, [group](QAbstractButton* clicked) {
        for (QAbstractButton* button : group->buttons())
            button->setChecked(button == clicked);
    });
    return (count + columns - 1) / columns;
}

QWidget* AnswerPanel::makeCell(const PosedQuestion& posed, qsizetype index, const QString& name)
{
    const double given = m_workspace.guide.answer().value(index);
    const QString unread = m_workspace.guide.sheet().unread.value(m_workspace.guide.step().id).value(index);
    QWidget* cell = nullptr;
    if (revealed()) {
        const QString right = displayText(posed.right[index]);
        const QString written = std::isnan(given) ? unread : displayText(given);
        const bool wrong = !written.isEmpty() && !posed.matches(index, given);
        // A table on a phone has room for two short lines in a cell.
        const bool isTight = posed.right.size() > 1 && m_workspace.theme.isPhone();
        cell = plainLabel(written.isEmpty() ? right
                          : isTight         ? (wrong ? "✗ " + written + "\n→ " : QStringLiteral("✓ ")) + right

                          : wrong            ? tr("✗ %1 (it is %2)").arg(written, right)
                          : written == right ? "✓ " + right
                                             : tr("✓ %1 (yours: %2)").arg(right, written),
                          wrong ? "bad" : "good");
        cell->setFont(Theme::font(isTight ? 12 : fontInfo().pixelSize(), QFont::DemiBold));
    } else {
        const bool isSingle = posed.question.kind == Question::Kind::Number;
        const QString typed = m_workspace.guide.sheet().written.value(m_workspace.guide.step().id);
        auto* field = new QLineEdit(std::isnan(given)  ? unread
                                    : !typed.isEmpty() ? typed
                                                       : QString::fromStdString(exactNumber(given)));
        field->setReadOnly(!isOpen());
        setRole(field, unread.isEmpty() ? nullptr : "bad");
        field->setAccessibleName(name);
        field->setPlaceholderText(QStringLiteral("?"));
        field->setMinimumWidth(m_workspace.theme.barPx(30));
        const auto fit = [field, digit = fontMetrics().horizontalAdvance(u'0')](const QString& text) {
            field->setMaximumWidth(digit * std::clamp(static_cast<int>(text.size()) + 3, 9, 24));
        };
        fit(field->text());
        connect(field, &QLineEdit::textChanged, field, fit);
        connect(field, &QLineEdit::textEdited, this,
                [=, this, unit = posed.question.unit](const QString& text) {
                    QList<double> answer = m_workspace.guide.answer();
                    const auto number = numberInAnswer(text, unit);
                    // The teacher sees a name or a unit as it was typed.
                    if (isSingle)
                        m_workspace.guide.setWrittenAnswer(number && !typedNumber(text) ? text : QString());
                    answer[index] = number.value_or(noNumber);
                    setRole(field, number || text.isEmpty() ? nullptr : "bad");
                    m_workspace.guide.setAnswer(answer);
                    m_workspace.guide.setUnreadAnswer(index, number ? QString() : text);
                });
        // Enter goes on to the next cell of a table at once, so that the next key lands there. From the last
        // one it goes on to the answer, but later, since that deletes this field.
        connect(field, &QLineEdit::returnPressed, this, [this, index] {
            if (auto* next = findChild<QLineEdit*>("answer." + QString::number(index + 1)))
                next->setFocus();
            else if (!m_workspace.session.lesson().isHomework)
                QMetaObject::invokeMethod(&m_workspace.guide, &Guide::next, Qt::QueuedConnection);
            else if (isOpen())
                m_workspace.notices.send({tr("Your answer is kept. “Commit” makes it final.")});
        });
        cell = field;
    }
    cell->setObjectName("answer." + QString::number(index));
    return cell;
}

/// Frames run across, which keeps the bar low.
void AnswerPanel::addTable(QGridLayout& grid, const PosedQuestion& posed)
{
    const QList<Formula>& names = posed.question.columns;
    const auto count = static_cast<int>(names.size());
    const int frames = posed.until.frame - posed.from.frame;
    grid.setHorizontalSpacing(m_workspace.theme.barPx(!m_workspace.theme.isPhone() ? 16
                                                      : revealed()                 ? 10
                                                                                   : 5));
    grid.addWidget(plainLabel(tr("frame"), "muted"), 0, 0);
    for (int frame = 0; frame <= frames; ++frame)
        grid.addWidget(plainLabel(QString::number(posed.from.frame + frame), "muted"), 0, frame + 1);
    for (int row = 0; row < count; ++row) {
        QLabel* name = plainLabel(names[row].label());
        name->setFont(
            Theme::codeFont(m_workspace.theme.isPhone() ? 11 : fontInfo().pixelSize(), QFont::Bold));
        grid.addWidget(name, row + 1, 0);
        grid.addWidget(plainLabel(displayText(posed.given[row])), row + 1, 1);
    }
    for (int index = 0; index < frames * count; ++index) {
        const QString name =
            phrase(tr("%1 in frame %2"), names[index % count].label(), posed.from.frame + index / count + 1);
        grid.addWidget(makeCell(posed, index, name), index % count + 1, index / count + 2);
    }
    grid.setColumnStretch(frames + 2, 1);
}

void AnswerPanel::addSketchButtons(QGridLayout& grid, const PosedQuestion& posed, int width)
{
    const QList<double> given = m_workspace.guide.answer();
    if (!isOpen()) {
        if (!isBlank(given)) {
            const Credit credit = revealed() ? creditFor(posed, given) : Credit();
            QLabel* verdict = wrappedLabel(
                credit.mark == 1 ? tr("✓ Your sketch, the dotted line, has the shape of the real curve.")
                                 : tr("Your sketch is the dotted line.") + u' ' + credit.reason,
                credit.mark == 1 ? "good" : "muted");
            verdict->setFont(
                fittingFont(verdict->text(), {width, rowHeight()}, qRound(fontInfo().pixelSize() * 0.85)));
            grid.addWidget(verdict, 0, 0);
        }
        return;
    }
    QPushButton* watch = pushButton(tr("Play my sketch"));
    QPushButton* clear = pushButton(tr("Clear"));
    connect(watch, &QPushButton::clicked, &m_workspace.guide, &Guide::watchSketch);
    connect(clear, &QPushButton::clicked, this, [this] {
        if (auto sketch = m_workspace.view.sketch()) {
            sketch->velocities.fill(noNumber);
            m_workspace.guide.setSketch(*sketch);
        }
    });
    QLabel* advice =
        wrappedLabel(m_workspace.theme.isForFingers()
                         ? tr("Draw on the graph.")
                         : tr("Draw on the velocity graph with the pointer, or with the arrow keys."),
                     "muted");
    for (QWidget* widget : std::initializer_list<QWidget*>{advice, watch, clear}) {
        widget->setFont(Theme::font(m_workspace.theme.barPx(14)));
        setRole(widget, widget == advice ? "muted" : "choice");
        grid.addWidget(widget, 0, grid.count());
    }
    advice->setFont(fittingFont(
        advice->text(),
        {width - watch->sizeHint().width() - clear->sizeHint().width() - 3 * grid.horizontalSpacing(),
         rowHeight()},
        m_workspace.theme.barPx(14)));
    grid.setColumnStretch(0, 1);
}

} // namespace framewise
