#include "widgets/tools/resultsview.h"

#include "widgets/lab/tabledialog.h"
#include "widgets/theme/parts.h"
#include "widgets/tools/resultsdialog.h"
#include "widgets/tools/resultsgraph.h"
#include "widgets/tools/sessiontable.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace framewise {

namespace {

/// The shape that the graph gives to the program's points, or to the user's.
QString resultsMark(bool isOwn)
{
    return isOwn ? QStringLiteral("◆") : QStringLiteral("●");
}

} // namespace

/// Its first column says whose each row is, and is shown only if some are the user's.
class ResultsView::Grid : public SessionTable
{
public:
    explicit Grid(ResultsView& view)
        : SessionTable(view.m_workspace, ResultsView::tr("Table of results")), m_view(view)
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setSelectionMode(SingleSelection);
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    }
    using SessionTable::refresh;

protected:
    QSize reload() override
    {
        m_headings = {QString()};
        for (const ResultColumn& column : m_view.table().columns)
            m_headings << column.name + (column.unit.isEmpty() ? QString() : "\n(" + column.unit + u')');
        if (model()->columnCount() > 0)
            horizontalHeader()->headerDataChanged(Qt::Horizontal, 0, model()->columnCount() - 1);
        return {static_cast<int>(m_headings.size()), static_cast<int>(m_view.table().reasons.size())};
    }

    QVariant cell(int row, int column, int role) const override
    {
        const ResultsTable& table = m_view.table();
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (row >= table.reasons.size() || column > table.columns.size())
            return {};
        if (role == Qt::ForegroundRole && row >= table.runs)
            return m_workspace.theme.colours().of(Quantity::VelocityY);
        if (column == 0)
            return role == Qt::AccessibleTextRole ? table.sourceOf(row)
                   : role == Qt::DisplayRole      ? resultsMark(row >= table.runs)
                                                  : QVariant();
        const double value = table.columns[column - 1].values[row];
        if (std::isnan(value))
            return role == Qt::AccessibleTextRole ? table.reasons[row]
                   : role == Qt::DisplayRole      ? QStringLiteral("–")
                                                  : QVariant();
        return role == Qt::DisplayRole ? displayText(value, labelDigits) : QVariant();
    }

    void picked(int /*row*/, int /*column*/) override { m_view.refreshNote(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->matches(QKeySequence::Copy))
            m_view.copy();
        else
            SessionTable::keyPressEvent(event);
    }

private:
    ResultsView& m_view;
};

namespace {

/// True if the plan runs between whole numbers, on a slider whose notches are all whole numbers.
bool hasWholeSlider(const Workspace& workspace, const SweepPlan& plan)
{
    const auto isWhole = [](double number) { return number == std::round(number); };
    const auto fits = [&](const Control& slider) {
        return slider.variable == plan.variable && isWhole(slider.minimum) && isWhole(slider.increment);
    };
    return isWhole(plan.from) && isWhole(plan.to) &&
           (std::ranges::any_of(workspace.session.lesson().controls, fits) ||
            std::ranges::any_of(workspace.view.additions().sliders, fits));
}

} // namespace

ResultsView::ResultsView(Workspace& workspace)
    : m_workspace(workspace), m_job(workspace.scheduler, Scheduler::Urgency::Background,
                                    [this](QDeadlineTimer deadline) {
                                        const bool isOver = !m_sweep || m_sweep->proceed(deadline);
                                        if (m_sweep && std::ssize(m_sweep->rows()) != m_table.runs)
                                            refresh();
                                        return isOver;
                                    }),
      m_grid(new Grid(*this)), m_graph(new ResultsGraph), m_both(new QHBoxLayout), m_equation(wrappedLabel()),
      m_note(wrappedLabel({}, "muted")), m_measurements(pushButton(tr("Your measurements…")))
{
    m_equation->setObjectName("results.equation");
    m_note->setObjectName("results.note");
    m_measurements->setObjectName("results.measurements");
    m_measurements->setToolTip(tr("Type in your own results, to plot them beside the program's"));
    connect(m_measurements, &QPushButton::clicked, this, &ResultsView::editMeasurements);
    m_both->setSpacing(1);
    m_both->addWidget(m_grid, 15);
    m_both->addWidget(m_graph, 14);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(m_both, 1);
    layout->addWidget(m_equation);
    auto* foot = new QHBoxLayout;
    foot->setSpacing(6);
    foot->addWidget(m_note, 1);
    foot->addWidget(m_measurements);
    layout->addLayout(foot);
    workspace.follow(Changed::Data, this, &ResultsView::refresh);
    workspace.follow(Changed::View | Changed::Recipe | Changed::Binding | Changed::Ceiling | Changed::Lesson,
                     this, &ResultsView::restart);
    workspace.theme.follow(this, [this] {
        m_equation->setFont(Theme::font(m_workspace.theme.px(13), QFont::DemiBold));
        m_note->setFont(Theme::font(m_workspace.theme.px(12)));
        m_measurements->setFont(m_note->font());
        refresh();
    });
}

void ResultsView::choose()
{
    (new ResultsDialog(m_workspace, window()))->open();
}

void ResultsView::copy() const
{
    // A spreadsheet reads pasted numbers in the system's own form.
    if (m_sweep)
        QGuiApplication::clipboard()->setText(m_table.text(QLocale::system().decimalPoint().front()));
}

void ResultsView::editMeasurements()
{
    if (!m_request || !m_sweep)
        return;
    const SweepPlan plan = m_request->plan;
    RealData laid = m_workspace.session.data();
    const bool replacesOthers = laid.readings && !measuresSameAs(laid, plan);
    if (!measuresSameAs(laid, plan)) {
        const auto blank = [this](int column) {
            return DataColumn{m_table.columns[column].name, m_table.columns[column].unit, {}};
        };
        laid = {.readings = std::make_shared<Readings>(Readings{{}, blank(0), {blank(1)}}),
                .matches = {Match()},
                .against = plan.variable};
    }
    const auto keep = [&workspace = m_workspace, plan, replacesOthers](RealData typed) {
        // The points must not be taken for something else once the table measures that instead.
        if (typed.against == plan.variable)
            typed.matches.front().variable = Formula(plan.measure);
        workspace.edits.setData(typed);
        // A step's table becomes the user's own, so that the points stay in sight after the walkthrough.
        workspace.view.showResults(plan);
        if (replacesOthers)
            workspace.notices.send(
                {tr("These take the place of your earlier measurements. Undo brings those back.")});
    };
    editTable(window(), m_workspace, measurablesIn(m_workspace), laid, keep);
}

void ResultsView::restart(Changes changes)
{
    const Session& session = m_workspace.session;
    const ViewState& view = m_workspace.view;
    std::optional<Sweep::Request> request;
    if (const auto& plan = view.view().results; plan && view.shows(Tool::Results) && !session.ceiling())
        request = Sweep::Request{*plan, session.recipe(), session.subject(), view.additions().corrections,
                                 hasWholeSlider(m_workspace, *plan)};
    if (request == m_request && (request ? !changes.testFlag(Changed::Lesson) : !view.shows(Tool::Results)))
        return;
    m_request = request;
    m_sweep.reset();
    m_problem.clear();
    try {
        if (request) {
            m_sweep.emplace(session.lesson(), *request);
            m_job.start();
        }
    } catch (const Failure& failure) {
        m_problem = failure.problem().message;
    }
    refresh();
}

void ResultsView::refresh()
{
    m_table = {};
    if (m_sweep && m_request) {
        m_table = resultsTable(m_workspace.session.lesson(), m_request->recipe.variant, m_request->plan,
                               m_sweep->rows(), m_workspace.session.data());
        m_graph->plot(m_table, m_workspace.theme);
    }
    m_grid->setVisible(m_sweep.has_value());
    m_graph->setVisible(m_sweep.has_value());
    m_measurements->setVisible(m_sweep.has_value());
    m_grid->refresh();
    const auto legend = [this](int row, const QString& equation) {
        return phrase(tr("%1 %2: %3"), resultsMark(row >= m_table.runs), m_table.sourceOf(row), equation);
    };
    m_equation->setText(m_table.ownFit
                            ? legend(0, m_table.equation) + u'\n' + legend(m_table.runs, m_table.ownEquation)
                            : m_table.equation);
    m_equation->setVisible(m_sweep && m_request && m_request->plan.fit);
    qobject_cast<QBoxLayout*>(layout())->setStretchFactor(m_both, m_sweep ? 1 : 0);
    m_note->setAlignment(m_sweep ? Qt::AlignLeft : Qt::AlignCenter);
    refreshNote();
    arrange();
}

void ResultsView::refreshNote()
{
    const QStringList& reasons = m_table.reasons;
    // The note explains the blank that is picked, or else the first one.
    qsizetype blank = m_grid->currentIndex().row();
    if (reasons.value(blank).isEmpty())
        blank = std::ranges::find_if_not(reasons, &QString::isEmpty) - reasons.begin();
    if (m_workspace.session.ceiling())
        m_note->setText(tr("The results are hidden until the answer is shown."));
    else if (!m_request)
        m_note->setText(tr("Choose what to vary and what to measure."));
    else if (!m_sweep)
        m_note->setText(m_problem);
    else if (m_table.runs < m_request->plan.runs)
        m_note->setText(phrase(tr("Run %1 of %2…"), m_table.runs + 1, m_request->plan.runs));
    else if (blank < reasons.size())
        m_note->setText(m_table.columns[0].name + " = " +
                        displayText(m_table.columns[0].values[blank], labelDigits) + ": " + reasons[blank]);
    else
        m_note->setText(m_table.note);
}

void ResultsView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ResultsView::arrange()
{
    const Theme& theme = m_workspace.theme;
    const bool isTall = height() > 1.25 * width();
    const int columns = static_cast<int>(m_table.columns.size());
    const int columnWidth = std::clamp(width() / 8, theme.px(52), theme.px(84));
    // Where four columns would lose digits, only the two that are plotted are shown.
    const bool isTight = columns == 4 && (isTall ? width() : width() / 2) < 4 * columnWidth;
    for (const int column : {1, 2})
        m_grid->setColumnHidden(column, isTight);
    const int markWidth = m_table.hasOwnRows() ? theme.px(24) : 0;
    m_grid->setColumnHidden(0, markWidth == 0);
    if (markWidth > 0 && m_grid->horizontalHeader()->count() > 0) {
        m_grid->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
        m_grid->setColumnWidth(0, markWidth);
    }
    m_both->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    // The columns are equally wide, so each needs the room of the longest heading.
    const QFontMetrics headings = m_grid->horizontalHeader()->fontMetrics();
    int widest = isTight ? 3 * columnWidth / 2 : columnWidth;
    for (const ResultColumn& column : std::as_const(m_table.columns))
        widest = std::max({widest, headings.horizontalAdvance(column.name) + theme.px(8),
                           headings.horizontalAdvance(u'(' + column.unit + u')') + theme.px(8)});
    m_grid->setMaximumSize(
        isTall ? QWIDGETSIZE_MAX : (isTight ? 2 : columns) * widest + markWidth + theme.px(12),
        isTall ? theme.px(21) * (static_cast<int>(m_table.reasons.size()) + 2) : QWIDGETSIZE_MAX);
}

} // namespace framewise
