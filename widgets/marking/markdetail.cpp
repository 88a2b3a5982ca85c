#include "widgets/marking/markdetail.h"

#include "core/analysis/answers.h"
#include "widgets/marking/markstable.h"
#include "widgets/marking/sketchchart.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>

namespace framewise {

MarkDetail::MarkDetail(ClassMarks& marks, const Theme& theme)
    : Card(tr("The answer that is picked"), theme), m_marks(marks), m_theme(theme),
      m_sketches(new SketchChart), m_buttons(new QButtonGroup(this)), m_name(new QLineEdit),
      m_comment(new QLineEdit)
{
    m_prompt->setFont(Theme::font(theme.barPx(15), QFont::DemiBold));
    m_who->setFont(m_prompt->font());
    m_who->setContentsMargins(0, theme.barPx(8), 0, 0);
    m_class->setObjectName("marks.class");
    m_answer->setObjectName("marks.answer");
    m_reason->setObjectName("marks.reason");
    m_run->setObjectName("marks.run");
    m_sketches->setAccessibleName(tr("The class's sketches"));
    m_sketches->setMinimumHeight(theme.barPx(190));
    for (const auto& [field, id, name] :
         {std::tuple(m_name, "marks.name", tr("List this file under another name")),
          {m_comment, "marks.comment", tr("Comment for the student")}}) {
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
    }

    auto* page = new QWidget;
    auto* words = new QVBoxLayout(page);
    words->setContentsMargins(0, 0, 0, 0);
    for (QLabel* label : {m_prompt, m_class, m_who, m_answer, m_reason})
        words->addWidget(label);
    words->addWidget(m_sketches, 10);
    words->addStretch(1);
    QScrollArea* scroller = scrollArea(page);
    scroller->setAccessibleName(accessibleName());
    page->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    m_markRow->setLayout(makeMarkButtons());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroller, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_run, m_markRow, m_name, m_comment})
        layout->addWidget(widget);

    connect(m_run, &QPushButton::clicked, this, &MarkDetail::runWanted);
    connect(m_comment, &QLineEdit::textEdited, this, [this](const QString& text) {
        (m_task < 0 ? student().comment : student().tasks[m_task].comment) = text;
        emit changed();
    });
    connect(m_comment, &QLineEdit::returnPressed, this, &MarkDetail::marked);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        student().givenName = text.simplified();
        emit changed();
    });
    connect(m_name, &QLineEdit::editingFinished, this, &MarkDetail::renamed, Qt::QueuedConnection);
}

QLayout* MarkDetail::makeMarkButtons()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(m_theme.barPx(4));
    for (int quarters = 0; quarters <= 4; ++quarters) {
        QPushButton* button = pushButton(MarksTable::markText(quarters / 4.0));
        button->setObjectName("marks.quarters." + QString::number(quarters));
        button->setAccessibleName(tr("Give the mark %1").arg(button->text()));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_buttons->addButton(button, quarters);
        row->addWidget(button, 1);
    }
    m_buttons->setExclusive(false);
    m_automatic->setAccessibleName(tr("Go back to the program's mark"));
    row->addWidget(m_automatic);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int quarters) { overrule(quarters / 4.0); });
    connect(m_automatic, &QPushButton::clicked, this, [this] { overrule(std::nullopt); });
    return row;
}

void MarkDetail::overrule(std::optional<double> mark)
{
    if (!m_markRow->isVisible())
        return;
    student().tasks[m_task].overruled = mark;
    refreshMark();
    emit changed();
}

void MarkDetail::focusComment()
{
    m_comment->setFocus();
}

void MarkDetail::refreshMark()
{
    const TaskMark mark = m_task < 0 ? TaskMark() : student().tasks[m_task];
    const bool isMarked = mark.verdict() != Verdict::Unmarked && student().hasScore();
    for (QAbstractButton* button : m_buttons->buttons())
        button->setChecked(isMarked && m_buttons->id(button) == qRound(4 * mark.mark()));
    m_automatic->setEnabled(mark.overruled.has_value());
}

QString MarkDetail::describeClass() const
{
    const MarkScheme& scheme = *student().scheme;
    QStringList lines;
    if (const PosedQuestion* posed = scheme.question(m_task)) {
        const bool isWritten = posed->question.kind == Question::Kind::Written;
        const QString right = isWritten ? posed->question.reveal : answerText(*posed, posed->right);
        lines << (right.isEmpty()
                      ? right
                      : (isWritten ? tr("A good answer: %1") : tr("Right answer: %1")).arg(right));
    }
    for (int task = 0; task < scheme.fullScore(); ++task) {
        if (const CommonAnswer wrong =
                m_task < 0 || m_task == task ? commonestWrongAnswer(m_marks, task) : CommonAnswer();
            wrong.count > 1)
            lines << (m_task < 0 ? scheme.titleOf(task) + ".  " : QString()) +
                         phrase(tr("Commonest wrong answer (%1 ×): %2"), wrong.count, wrong.text);
    }
    if (m_task < 0)
        lines << tr("Click a question's column to go down its answers. The keys 1, 5 and 0 give a whole "
                    "mark, half of one or none.");
    return lines.join(u'\n').trimmed();
}

void MarkDetail::showCell(int row, int task)
{
    m_row = row;
    m_task = task;
    const MarkScheme& scheme = *student().scheme;
    const Marks& marks = student();
    const TaskMark mark =
        task < 0
            ? TaskMark{.reason = marks.remarks(), .answer = marks.handIn.shortName, .comment = marks.comment}
            : marks.tasks[task];
    const PosedQuestion* posed = scheme.question(task);
    const bool isSketch = posed && posed->question.kind == Question::Kind::Sketch;
    const bool isWork =
        marks.standing == Marks::Standing::Counts || marks.standing == Marks::Standing::Superseded;
    const auto fill = [](QLabel* label, const QString& text) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    };
    fill(m_prompt, task < 0 ? tr("The class") : scheme.titleOf(task) + ".  " + scheme.promptOf(task));
    fill(m_class, describeClass());
    fill(m_who, marks.name.isEmpty() && task >= 0 ? marks.handIn.shortName : marks.name);
    fill(m_answer, task < 0 || !isWork                ? mark.answer
                   : mark.judged == Verdict::Blank    ? tr("No answer.")
                   : mark.judged == Verdict::Revealed ? tr("The run was watched before an answer was given.")
                                                      : mark.answer);
    fill(m_reason, task < 0 || marks.standing == Marks::Standing::Counts ? mark.reason : marks.remarks());
    m_answer->setFont(scheme.goal(task) && !mark.answer.isEmpty() ? Theme::codeFont(m_theme.barPx(13))
                                                                  : Theme::font(m_theme.barPx(15)));
    m_sketches->setVisible(isSketch);
    if (isSketch)
        m_sketches->plot(m_marks, task, marks, m_theme);
    m_markRow->setVisible(task >= 0 && marks.standing <= Marks::Standing::Unreadable);
    m_run->setVisible(isWork && !posed);
    m_name->setVisible(task < 0 && marks.standing != Marks::Standing::Teachers);
    m_name->setText(marks.givenName);
    m_comment->setVisible(marks.standing <= Marks::Standing::Unreadable);
    m_comment->setText(mark.comment);
    refreshMark();
}

} // namespace framewise
