#include "widgets/marking/handoutdialog.h"

#include "core/analysis/answers.h"
#include "core/analysis/linediff.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "widgets/marking/handoutpreview.h"
#include "widgets/theme/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QScrollBar>
#include <QTextBrowser>

namespace framewise {

HandOutDialog::HandOutDialog(Workspace& workspace, QString own, QString changed, QWidget* parent)
    : QDialog(parent), m_lesson(workspace.session.lesson()), m_own(std::move(own)),
      m_changed(std::move(changed)), m_useChanged(new QCheckBox(tr("Use my changed code"))),
      m_hints(new QCheckBox(tr("Hints"))), m_notes(new QCheckBox(tr("Notes beside the code"))),
      m_comments(new QCheckBox(tr("Comments in the code"))), m_preview(new QTextBrowser),
      m_verdict(wrappedLabel()), m_file(pushButton(tr("Save the file…"))),
      m_link(pushButton(tr("Copy the link"))),
      m_checking(workspace.scheduler, Scheduler::Urgency::Search, [this](QDeadlineTimer end) {
          if (m_handOut && !m_handOut->proceed(end))
              return false;
          showVerdict();
          return true;
      })
{
    setWindowTitle(tr("Save a student copy"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(workspace.theme.barPx(920), workspace.theme.barPx(600))
               .boundedTo(parent->size() - QSize(24, 64)));
    m_preview->setObjectName("handout.preview");
    m_preview->setAccessibleName(tr("What students will get"));
    m_preview->setOpenLinks(false);
    m_preview->document()->setDocumentMargin(12);
    m_preview->document()->setIndentWidth(22);
    m_preview->document()->setDefaultStyleSheet(
        phrase(QStringLiteral("pre { font-family: '%1'; }"), Theme::codeFont(12).family()));
    m_verdict->setObjectName("handout.verdict");
    m_file->setObjectName("handout.file");
    m_link->setObjectName("handout.link");
    setRole(m_file, "primary");
    m_file->setDefault(true);
    QPushButton* cancel = pushButton(tr("Cancel"));

    auto* shown = new QVBoxLayout;
    shown->addWidget(plainLabel(m_preview->accessibleName(), "muted"));
    shown->addWidget(m_preview);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(shown, 3);
    columns->addLayout(makeChoices(), 2);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {cancel, m_link, m_file})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(buttons);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    for (QPushButton* button : {m_link, m_file}) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            accept();
            if (m_handOut)
                button == m_file ? emit fileWanted(*m_handOut) : emit linkWanted(*m_handOut);
        });
    }
    remake();
}

QLayout* HandOutDialog::makeChoices()
{
    constexpr qsizetype mostLines = 4;
    QStringList changes;
    for (const DifferingLine& line : differingLines(m_own, m_changed))
        changes << (line.added ? "+ " : "− ") + line.text.left(60);
    QLabel* changed = wrappedLabel(
        changes.mid(0, mostLines).join(u'\n') + (changes.size() > mostLines ? "\n…" : ""), "muted");
    changed->setObjectName("handout.changes");
    changed->setIndent(22);
    m_useChanged->setObjectName("handout.changed");
    m_comments->setObjectName("handout.comments");
    m_hints->setChecked(Help().hints);
    m_notes->setChecked(Help().notes);

    auto* column = new QVBoxLayout;
    column->addWidget(plainLabel(tr("What stays in"), "muted"));
    for (QCheckBox* box : {m_hints, m_notes, m_comments, m_useChanged}) {
        column->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &HandOutDialog::remake);
    }
    column->addWidget(changed);
    if (changes.isEmpty()) {
        m_useChanged->hide();
        changed->hide();
    }
    column->addSpacing(8);
    column->addWidget(m_verdict);
    column->addStretch();
    column->addWidget(wrappedLabel(tr("The copy has no answers, explanations or solutions. Students commit "
                                      "each answer, watch the run, and learn their marks from you."),
                                   "muted"));
    column->addWidget(wrappedLabel(tr("Anyone can open a built-in lesson, which has its answers, and can run "
                                      "any lesson ahead before answering."),
                                   "muted"));
    return column;
}

void HandOutDialog::remake()
{
    m_file->setEnabled(false);
    m_link->setEnabled(false);
    setRole(m_verdict, "muted");
    m_verdict->setText(tr("Checking…"));
    try {
        m_handOut.emplace(
            revisedLesson(m_lesson, textWithScript(m_lesson, m_useChanged->isChecked() ? m_changed : m_own)),
            Help{m_hints->isChecked(), m_notes->isChecked(), m_comments->isChecked()});

        m_checking.start();
    } catch (const Failure& failure) {
        m_handOut.reset();
        m_preview->clear();
        setRole(m_verdict, "bad");
        m_verdict->setText(failure.problem().message);
    }
}

void HandOutDialog::showVerdict()
{
    if (!m_handOut)
        return;
    const auto& scheme = m_handOut->scheme();
    QStringList doubts;
    try {
        const int scrolled = m_preview->verticalScrollBar()->value();
        m_preview->setHtml(scheme ? previewOf(m_handOut->copy(), m_handOut->master()) : QString());
        m_preview->verticalScrollBar()->setValue(scrolled);
    } catch (const Failure&) {
        m_preview->clear(); // The check has found the same step, and says what is wrong with it.
    }

    for (const Problem& problem : m_handOut->problems())
        doubts << problem.message;
    // A choice that is ticked as right stays so, whatever the changed code does.
    for (int task = 0; scheme && m_useChanged->isChecked() && scheme->question(task); ++task) {
        const PosedQuestion& posed = *scheme->question(task);
        if (std::ranges::any_of(posed.question.choices,
                                [](const Choice& choice) { return choice.correct.text() == u"true"; }))
            doubts << phrase(tr("Is “%1” still the answer to %2? It is not worked out from the run."),
                             answerText(posed, posed.right), scheme->titleOf(task));
    }
    setRole(m_verdict, doubts.isEmpty() ? "good" : "bad");
    m_verdict->setText(doubts.isEmpty()
                           ? "✓ " + tr("Checked. Framewise keeps the matching master, and marks against it.")
                           : doubts.mid(0, 3).join(u'\n') +
                                 (scheme ? QString() : u'\n' + tr("Mend this before you hand it out.")));
    m_file->setEnabled(m_handOut->isFit());
    m_link->setEnabled(m_handOut->isFit());
}

} // namespace framewise
