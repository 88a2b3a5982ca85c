#include "widgets/marking/markingwindow.h"

#include "core/analysis/classmarks.h"
#include "widgets/marking/sketchchart.h"
#include "widgets/theme/parts.h"

#include <QDir>
#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>

namespace framewise {

MarkingWindow::MarkingWindow(Workspace& workspace, const LessonPointer& lesson, const QString& folder,
                             QStringList files, QWidget* parent)
    : QWidget(parent, Qt::Window), m_theme(workspace.theme), m_scheme(lesson), m_files(std::move(files)),
      m_marks(m_scheme, folder, m_theme), m_heading(plainLabel()), m_table(new QTableView),
      m_detail(wrappedLabel()), m_sketches(new SketchChart), m_open(pushButton(tr("Open this run"))),
      m_export(pushButton(tr("Export the table…"))),
      m_job(workspace.scheduler, Scheduler::Urgency::Background,
            [this](QDeadlineTimer end) { return proceed(end); })
{
    setWindowTitle(tr("Marks: %1").arg(lesson->title));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->size() * 0.9);
    m_heading->setFont(Theme::font(m_theme.barPx(17), QFont::Bold));
    m_heading->setObjectName("marks.heading");
    m_heading->setMinimumWidth(1);
    m_table->setAccessibleName(tr("Marks"));
    m_table->setModel(&m_marks);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(m_theme.barPx(26));
    m_table->horizontalHeader()->setDefaultSectionSize(m_theme.barPx(68));
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setColumnWidth(0, m_theme.barPx(190));
    m_detail->setObjectName("marks.detail");
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setMargin(8);
    m_sketches->setAccessibleName(tr("The class's sketches"));
    m_export->setEnabled(false);
    m_export->setObjectName("marks.export");

    auto* words = new QScrollArea;
    words->setWidget(m_detail);
    words->setWidgetResizable(true);
    words->setFrameShape(QFrame::NoFrame);
    words->setAccessibleName(tr("How the class did"));
    auto* below = new QHBoxLayout;
    below->addWidget(words, 1);
    below->addWidget(m_sketches, 1);
    auto* top = new QHBoxLayout;
    top->addWidget(m_heading);
    QLabel* place = plainLabel(tr("Folder: %1").arg(QDir(folder).dirName()), "muted");
    place->setMinimumWidth(1);
    top->addWidget(place, 1);
    top->addWidget(m_open);
    top->addWidget(m_export);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_table, 3);
    layout->addLayout(below, 2);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarkingWindow::describe);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        m_table->setCurrentIndex(m_marks.index(std::max(m_table->currentIndex().row(), 0), column));
    });
    connect(m_table, &QTableView::clicked, this,
            [this](const QModelIndex& cell) { cell.column() == 0 ? openWork() : void(); });
    connect(m_table, &QTableView::activated, this, &MarkingWindow::openWork);
    connect(m_open, &QPushButton::clicked, this, &MarkingWindow::openWork);
    // With this mark at its start, a spreadsheet reads accents in names rightly.
    connect(m_export, &QPushButton::clicked, this, [this] {
        emit tableWanted((QChar::ByteOrderMark + marksCsv(m_scheme, m_marks.marks())).toUtf8());
    });
    addAction(QString(), QKeySequence(Qt::Key_Escape), this, &QWidget::close);
    m_table->setFocus();
    describe();
    m_job.start();
}

void MarkingWindow::comeForward()
{
    // Not `show`, which in a browser fills the page and leaves no way to close it.
    if (!isVisible())
        showNormal();
    raise();
    activateWindow();
}

bool MarkingWindow::proceed(QDeadlineTimer deadline)
{
    if (!m_marker)
        m_marker.emplace(m_scheme, m_files[std::ssize(m_marks.marks())]);
    if (!m_marker->proceed(deadline))
        return false;
    m_marks.add(m_marker->marks());
    if (m_marker->marks().problem)
        m_table->setSpan(static_cast<int>(m_marks.marks().size()) - 1, 1, 1,
                         MarksTable::firstTask + m_scheme.fullScore());
    m_marker.reset();
    m_table->horizontalHeader()->viewport()->update();
    describe();
    m_export->setEnabled(std::ssize(m_marks.marks()) == m_files.size());
    return m_export->isEnabled();
}

QString MarkingWindow::describeOverview() const
{
    QStringList lines{tr("Click a name to open that student's run, or a mark to see their answer.")};
    for (std::size_t question = 0; question < m_scheme.questions.size(); ++question) {
        if (const CommonAnswer wrong = commonestWrongAnswer(m_scheme, m_marks.marks(), question);
            wrong.count > 0)
            lines << tr("Q%1").arg(question + 1) + ".  " +
                         phrase(tr("Commonest wrong answer (%1 ×): %2"), wrong.count, wrong.text);
    }
    return lines.join(u'\n');
}

QString MarkingWindow::describeQuestion(std::size_t question, const Marks* student) const
{
    const PosedQuestion& posed = m_scheme.questions[question];
    QStringList lines{tr("Q%1").arg(question + 1) + ".  " + posed.question.prompt};
    if (posed.question.kind != Question::Kind::Sketch)
        lines << tr("Right answer: %1").arg(answerText(posed, posed.right));
    if (const CommonAnswer wrong = commonestWrongAnswer(m_scheme, m_marks.marks(), question); wrong.count > 0)
        lines << phrase(tr("Commonest wrong answer (%1 ×): %2"), wrong.count, wrong.text);
    if (student) {
        const AnswerMark& answer = student->answers[question];
        const bool isGiven = answer.verdict == Verdict::Right || answer.verdict == Verdict::Wrong;
        const QString given = isGiven ? answerText(posed, answer.given, answer.unread) : QString();
        lines << phrase(tr("%1: %2"), m_marks.nameOf(*student),
                        given.isEmpty() ? m_table->currentIndex().data(Qt::AccessibleTextRole).toString()
                                        : given);
    }
    return lines.join(u'\n');
}

void MarkingWindow::describe()
{
    const std::vector<Marks>& all = m_marks.marks();
    const auto unread =
        std::ranges::count_if(all, [](const Marks& marks) { return marks.problem.has_value(); });
    m_heading->setText(
        std::ssize(all) < m_files.size() ? phrase(tr("Marking %1 of %2…"), all.size() + 1, m_files.size())
        : unread > 0 ? phrase(tr("Files marked: %1. Not marked: %2."), m_files.size() - unread, unread)
                     : tr("Files marked: %1").arg(m_files.size()));

    const QModelIndex cell = m_table->currentIndex();
    const Marks* picked = cell.isValid() ? &all[cell.row()] : nullptr;
    const Marks* student = picked && !picked->problem ? picked : nullptr;
    const int task = cell.column() - MarksTable::firstTask;
    const auto questions = static_cast<int>(m_scheme.questions.size());
    m_open->setEnabled(student != nullptr);
    if (task >= 0 && task < questions)
        m_detail->setText(describeQuestion(task, student));
    else if (student && task >= questions && task < m_scheme.fullScore())
        m_detail->setText(m_scheme.lesson->goals[task - questions].text + u'\n' +
                          phrase(tr("%1: %2"), m_marks.nameOf(*student),
                                 describeResult(student->goals[task - questions].result)));
    else if (picked && !m_marks.remarkOn(*picked).isEmpty())
        m_detail->setText(picked->file + u'\n' + m_marks.remarkOn(*picked));
    else
        m_detail->setText(describeOverview());

    // The picked sketch, or else the first.
    const auto isSketch = [](const PosedQuestion& posed) {
        return posed.question.kind == Question::Kind::Sketch;
    };
    const auto sketch = task >= 0 && task < questions && isSketch(m_scheme.questions[task])
                            ? task
                            : std::ranges::find_if(m_scheme.questions, isSketch) - m_scheme.questions.begin();
    m_sketches->setVisible(sketch < questions && (sketch == task || task < 0));
    if (sketch < questions)
        m_sketches->plot(m_scheme, static_cast<std::size_t>(sketch), all, student, m_theme);
}

void MarkingWindow::openWork()
{
    const QModelIndex cell = m_table->currentIndex();
    if (!cell.isValid() || m_marks.marks()[cell.row()].problem)
        return;
    const Marks& marks = m_marks.marks()[cell.row()];
    Lesson lesson = *m_scheme.lesson;
    lesson.title = phrase(tr("%1: %2"), m_marks.nameOf(marks), lesson.title);
    Work work = marks.work;
    if (!lesson.variant(work.versions.recipe.variant))
        work.versions.recipe.variant.clear();
    work.versions.key = {work.versions.recipe.variant, {}};
    work.additions = {};
    if (!marks.goals.empty()) {
        const auto goal =
            std::clamp<std::ptrdiff_t>(cell.column() - MarksTable::firstTask - std::ssize(m_scheme.questions),
                                       0, std::ssize(marks.goals) - 1);
        const WalkthroughStep* step = lesson.challengeOf(lesson.goals[goal]);
        work.versions.key = {{}, step ? step->id : QString()};
        work.versions.recipe = marks.goals[goal].attempt;
        work.frame = 0;
    }
    keepAsDraft(lesson, work.versions);
    emit workChosen(std::make_shared<Lesson>(lesson), work);
}

} // namespace framewise
