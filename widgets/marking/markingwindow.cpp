#include "widgets/marking/markingwindow.h"

#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/script/text.h"
#include "core/session/markbook.h"
#include "widgets/marking/markdetail.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMouseEvent>
#include <QTableView>

namespace framewise {
namespace {

/// With no origin, nothing that is done to it can be taken for work on the teacher's file.
LessonPointer detached(const Lesson& open)
{
    Lesson lesson = *revisedLesson(open, baseText(open));
    lesson.origin.clear();
    lesson.isBuiltIn = false;
    return std::make_shared<Lesson>(std::move(lesson));
}

} // namespace

MarkingWindow::MarkingWindow(Workspace& workspace, const QString& path, const QString& lessonFile,
                             QWidget* parent)
    : QDialog(parent), m_theme(workspace.theme),
      m_marks(detached(workspace.session.lesson()), {path}, {lessonFile}, &keptMasterOf),
      m_heading(wrappedLabel()), m_remark(wrappedLabel({}, "muted")), m_table(new QTableView),
      m_detail(new MarkDetail(m_marks, m_theme)),
      m_exports{pushButton(tr("Export the table…")), pushButton(tr("Export marked sheets…"))},
      m_job(workspace.scheduler, Scheduler::Urgency::Background, [this](QDeadlineTimer end) {
          try {
              return proceed(end);
          } catch (const Failure& failure) {
              m_sheets.reset();
              refreshHeading();
              emit failed(failure.problem().message);
              return true;
          }
      })
{
    setWindowTitle(tr("Marks: %1").arg(workspace.session.lesson().title));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->size() - QSize(24, 64));
    m_heading->setFont(Theme::font(m_theme.barPx(17), QFont::Bold));
    m_heading->setObjectName("marks.heading");
    m_heading->setMinimumWidth(1);
    m_exports[0]->setObjectName("marks.export");
    m_exports[1]->setObjectName("marks.sheets");
    QPushButton* close = pushButton(tr("Close"));
    setUpTable();

    auto* top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    for (QPushButton* button : {m_exports[0], m_exports[1], close})
        top->addWidget(button);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_table, 1);
    middle->addWidget(m_detail);
    m_detail->setFixedWidth(std::min(m_theme.barPx(380), width() / 3));
    m_detail->hide();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addLayout(middle, 1);
    layout->addWidget(m_remark);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_exports[0], &QPushButton::clicked, this, &MarkingWindow::tableWanted);
    connect(m_exports[1], &QPushButton::clicked, this, &MarkingWindow::sheetsWanted);
    connect(m_detail, &MarkDetail::changed, this, &MarkingWindow::keepRow);
    connect(m_detail, &MarkDetail::marked, this, &MarkingWindow::goDown);
    connect(m_detail, &MarkDetail::runWanted, this, &MarkingWindow::openRun);
    connect(m_detail, &MarkDetail::renamed, this, [this] {
        const QString file = m_marks.all[m_table->currentIndex().row()].handIn.file;
        m_marks.rank();
        showRanked(file);
    });
    refreshHeading();
    m_job.start();
}

void MarkingWindow::setUpTable()
{
    m_table->setAccessibleName(tr("Marks"));
    setRole(m_table, "marks");
    m_table->setModel(&m_model);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setCornerButtonEnabled(false);
    m_table->verticalHeader()->setMaximumWidth(m_theme.barPx(170));
    m_table->verticalHeader()->setTextElideMode(Qt::ElideMiddle);

    m_table->verticalHeader()->setDefaultSectionSize(m_theme.barPx(26));
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setHighlightSections(false);
    for (const auto& [key, mark] : {std::pair(Qt::Key_1, 1.0), {Qt::Key_5, 0.5}, {Qt::Key_0, 0.0}}) {
        QAction* action = m_table->addAction(QString(), key, this, [this, given = mark] {
            m_detail->overrule(given);
            goDown();
        });
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarkingWindow::showCell);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->viewport()->installEventFilter(this);
    }
    // Enter in the table goes to the comment, and Enter there goes on to the next student.
    connect(m_table, &QTableView::activated, m_detail, &MarkDetail::focusComment, Qt::QueuedConnection);
}

/// A header takes a click near a section's edge for a resize, and would leave the last student picked.
bool MarkingWindow::eventFilter(QObject* watched, QEvent* event)
{
    const auto* header = qobject_cast<QHeaderView*>(watched->parent());
    if (!header || event->type() != QEvent::MouseButtonPress)
        return QDialog::eventFilter(watched, event);
    const int section = header->logicalIndexAt(static_cast<QMouseEvent*>(event)->pos());
    m_table->setFocus();
    if (section >= 0)
        m_table->setCurrentIndex(header->orientation() == Qt::Vertical ? m_model.index(section, 0)
                                                                       : m_model.index(0, section));
    return true;
}

bool MarkingWindow::proceed(QDeadlineTimer deadline)
{
    const bool isOver = m_sheets ? m_sheets->proceed() : m_marks.proceed(deadline);
    if (isOver && m_sheets) {
        const QString path = m_sheets->path();
        m_sheets.reset();
        emit sheetsWritten(path);
    } else if (isOver && m_marks.all.empty()) {
        throw Failure(0, tr("There is no saved work in this folder."));
    } else if (isOver) {
        recallMarks(m_marks);
        showRanked({});
        m_table->setFocus();
    }
    refreshHeading();
    return isOver;
}

void MarkingWindow::writeSheets(const QString& path, QPageSize::PageSizeId paper)
{
    m_sheets.emplace(m_marks, path, paper);
    m_job.start();
}

void MarkingWindow::showRanked(const QString& file)
{
    const int column = std::max(m_table->currentIndex().column(), 0);
    const auto picked =
        std::ranges::find_if(m_marks.all, [&file](const Marks& marks) { return marks.handIn.file == file; });
    m_model.reset();
    m_table->verticalHeader()->headerDataChanged(Qt::Vertical, 0, m_model.rowCount({}) - 1);

    m_table->setCurrentIndex(m_model.index(
        picked == m_marks.all.end() ? 0 : static_cast<int>(picked - m_marks.all.begin()), column));
    m_detail->show();
    refreshHeading();
}

void MarkingWindow::refreshHeading()
{
    const bool isMarked = m_model.rowCount({}) > 0;
    const auto [done, found] = m_marks.progress();
    const auto students = std::ranges::count_if(m_marks.all, &Marks::hasScore);
    const auto unread = std::ranges::count_if(m_marks.all, [](const Marks& marks) {
        return marks.standing == Marks::Standing::Unreadable && !marks.hasScore();
    });
    qsizetype waiting = 0;
    for (const Marks& marks : m_marks.all)
        waiting +=
            marks.hasScore() ? std::ranges::count(marks.tasks, Verdict::Unmarked, &TaskMark::verdict) : 0;
    const QString counts = QStringList{tr("Students: %1.").arg(students),
                                       waiting > 0 ? tr("Answers left to mark: %1.").arg(waiting) : QString(),
                                       unread > 0 ? tr("Files without marks: %1.").arg(unread) : QString()}
                               .join(u' ')
                               .simplified();
    m_heading->setText(m_sheets   ? phrase(tr("Writing sheet %1 of %2…"), m_sheets->done(), students)
                       : isMarked ? counts
                                  : phrase(tr("Marking %1 of %2…"), done, found));
    m_remark->setText((m_marks.usesMaster() ? tr("The class had other code than the open lesson has, so it "
                                                 "is marked against the master that was kept.") +
                                                  u' '
                                            : QString()) +
                      tr("Your marks and comments (*) are kept on this computer, and come back when you mark "
                         "these files again."));
    for (QPushButton* button : std::as_const(m_exports))
        button->setEnabled(isMarked && !m_sheets && (button == m_exports[0] || students > 0));
}

int MarkingWindow::pickedTask() const
{
    const int task = m_table->currentIndex().column() - MarksTable::firstTask;
    return task >= 0 && task < m_marks.scheme().fullScore() ? task : -1;
}

void MarkingWindow::showCell()
{
    const QModelIndex cell = m_table->currentIndex();
    if (!cell.isValid())
        return;
    const int tasks = m_marks.scheme().fullScore();
    const int picked = pickedTask();

    m_table->setColumnWidth(0, m_table->fontMetrics().horizontalAdvance(MarksTable::tr("not counted")) +
                                   m_theme.barPx(14));
    for (int task = 0; task < tasks; ++task) {
        const int column = MarksTable::firstTask + task;
        m_table->setColumnWidth(
            column, task == picked
                        ? m_theme.barPx(200)
                        : std::max(m_table->horizontalHeader()->sectionSizeHint(column), m_theme.barPx(40)));
    }
    // The remarks may be scrolled to, but are not squeezed.
    m_table->setColumnWidth(MarksTable::firstTask + tasks, m_theme.barPx(220));
    m_model.showAnswersTo(picked);
    m_table->scrollTo(cell);
    m_detail->showCell(cell.row(), picked);
}

void MarkingWindow::keepRow()
{
    const int row = m_table->currentIndex().row();
    m_model.refreshRow(row);
    refreshHeading();
    try {
        keepMarks(m_marks, m_marks.all[row]);
    } catch (const Failure& failure) {
        if (!std::exchange(m_hasWarned, true))
            emit failed(tr("Your marks cannot be kept, so export the table before you stop.") + u' ' +
                        failure.problem().message);
    }
}

void MarkingWindow::goDown()
{
    const QModelIndex cell = m_table->currentIndex();
    m_table->setFocus();
    for (int row = cell.row() + 1; row < m_model.rowCount({}); ++row) {
        if (m_marks.all[row].hasScore())
            return m_table->setCurrentIndex(cell.siblingAtRow(row));
    }
}

void MarkingWindow::openRun()
{
    const Marks& marks = m_marks.all[m_table->currentIndex().row()];
    const MarkScheme& scheme = *marks.scheme;
    Lesson lesson = *scheme.lesson;
    lesson.title = phrase(tr("%1: %2"), marks.label(), lesson.title);
    Work work{.versions = {.recipe = marks.work.versions.recipe}, .frame = marks.work.frame};
    if (!lesson.variant(work.versions.recipe.variant))
        work.versions.recipe.variant.clear();
    work.versions.key = {work.versions.recipe.variant, {}};
    const int task = std::max(pickedTask(), static_cast<int>(scheme.questions.size()));
    if (const Goal* goal = scheme.goal(task)) {
        const WalkthroughStep* step = lesson.challengeOf(*goal);
        work = {.versions = {{{}, step ? step->id : QString()}, marks.tasks[task].attempt}};
    }
    work.data = marks.work.data;
    // The comments that the student never had are no change of hers.
    if (const QString bare = withoutComments(lesson.script.text, *lesson.language);
        marks.handIn.lesson->script.text == bare)
        lesson.script.text = bare;
    // A program that was handed in with its own pictures and sounds is shown with them.
    if (work.versions.recipe.folder && !work.versions.recipe.folder->filesInUse().isEmpty())
        lesson.folder = work.versions.recipe.folder;
    keepAsDraft(lesson, work.versions);
    emit runChosen(std::make_shared<Lesson>(lesson), work);
}

} // namespace framewise
