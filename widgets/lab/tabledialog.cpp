#include "widgets/lab/tabledialog.h"

#include "core/lab/tablefile.h"
#include "core/lesson/datasection.h"
#include "core/session/measurables.h"
#include "widgets/controls/numberbox.h"
#include "widgets/lab/columnlist.h"
#include "widgets/lab/tablegrid.h"
#include "widgets/lab/trimgraph.h"
#include "widgets/theme/parts.h"
#include "widgets/theme/plainbox.h"
#include "widgets/workspace/workspace.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QScreen>

namespace framewise {
namespace {

/// The two columns that a user is likeliest to type: those of the table of results if there is one, and
/// otherwise a time and a position.
DataSheet sheetToTypeIn(const Workspace& workspace, const Measurables& program)
{
    if (const auto& results = workspace.view.view().results; results && !program.startValues.isEmpty())
        return {{},
                {{workspace.session.written(results->variable), {}, {}}, {QObject::tr("measured"), {}, {}}}};
    const bool isAcross = !program.values.isEmpty() && program.values.first().axis == Axis::Horizontal;
    return {{}, {{"t", "s", {}}, {isAcross ? "x" : "y", "m", {}}}, 0, true};
}

QMessageBox* tableMessage(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox* box = plainBox(QMessageBox::Warning, text, parent);
    box->setStandardButtons(buttons);
    return box;
}

class TableDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(TableDialog)

public:
    TableDialog(QWidget* parent, const Theme& theme, TableDraft draft, std::function<void(RealData)> done)
        : QDialog(parent), m_draft(std::move(draft)), m_done(std::move(done)), m_graph(new TrimGraph(theme))
    {
        setObjectName(QStringLiteral("table.dialog"));
        setProperty("holdsWork", true);
        setWindowTitle(tr("Measurements"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        setRole(buttons->button(QDialogButtonBox::Ok), "primary");
        auto* footer = new QHBoxLayout;
        footer->addWidget(m_remarks, 1);
        footer->addWidget(buttons, 0, Qt::AlignBottom);
        auto* sides = new QHBoxLayout;
        sides->setSpacing(theme.barPx(14));
        sides->addLayout(makeCellSide(), 4);
        sides->addLayout(makeUseSide(), 5);
        auto* page = new QVBoxLayout(this);
        page->addWidget(m_question);
        page->addLayout(sides, 1);
        page->addLayout(footer);
        m_question->setObjectName(QStringLiteral("table.question"));
        m_remarks->setObjectName(QStringLiteral("table.remarks"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const QSize room = parent ? parent->window()->size() : screen()->availableSize();
        resize(QSize(theme.barPx(920), theme.barPx(560)).boundedTo(room - QSize(24, 48)));
        m_grid->setFocus();
        showSheet();
    }

    /// Hiding lays the grid out once more, which must not come after the draft has gone.
    ~TableDialog() override { hide(); }

    /// Takes a table in place of the one that is shown. Throws a Failure.
    void load(const QByteArray& bytes, QChar decimalMark = {})
    {
        TableFile file = readTable(bytes, decimalMark);
        if (decimalMark.isNull())
            offerReadings(file.doubtfulNumber);
        m_bytes = bytes;
        m_fileRemarks = file.remarks;
        m_sheets = std::move(file.runs);
        m_runs->clear();
        for (const DataSheet& run : m_sheets)
            m_runs->addItem(run.title.isEmpty() ? tr("Run %1").arg(m_runs->count() + 1) : run.title);
        m_run = std::min(m_run, m_runs->count() - 1);
        m_runs->setCurrentIndex(m_run);
        takeRun();
    }

    void accept() override
    {
        m_grid->finishTyping();
        m_grid->setFocus(); // A name or a number that is being typed is taken as the focus leaves it.
        const RealData laid = m_draft.data();
        const auto hasPoints = [&laid](const Match& match) { return !laid.pointsOf(match).times.empty(); };
        if (laid.matches.empty())
            return complain(tr("Choose at least one column to show."));
        if (std::ranges::none_of(laid.matches, hasPoints))
            return complain(tr("There are no points yet. A row needs a number in both of its columns."));
        try {
            requireRoomFor(laid);
        } catch (const Failure& failure) {
            return complain(failure.problem().message);
        }
        QDialog::accept();
        m_done(laid);
    }

    void reject() override
    {
        m_grid->finishTyping();
        if (!m_hasTyped)
            return QDialog::reject();
        QMessageBox* box = tableMessage(this, tr("Discard what you have typed in the table?"),
                                        QMessageBox::Discard | QMessageBox::Cancel);
        box->button(QMessageBox::Cancel)->setText(tr("Keep editing"));
        box->setDefaultButton(QMessageBox::Cancel);
        connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, this,
                [this] { QDialog::reject(); });
        box->open();
    }

private:
    QLayout* makeCellSide()
    {
        m_runs->setObjectName(QStringLiteral("table.run"));
        m_runs->setAccessibleName(tr("Run"));
        m_decimal->setObjectName(QStringLiteral("table.decimal"));
        m_decimal->setAccessibleName(tr("How numbers are written"));
        QPushButton* addColumn = pushButton(tr("Add a column"));
        addColumn->setObjectName(QStringLiteral("table.add"));
        auto* side = new QVBoxLayout;
        for (QComboBox* choice : {m_runs, m_decimal}) {
            choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            side->addWidget(choice);
        }
        side->addWidget(m_grid, 1);
        side->addWidget(addColumn, 0, Qt::AlignLeft);
        addColumn->setEnabled(!m_draft.isFromVideo());
        connect(m_runs, &QComboBox::activated, this, [this](int run) {
            if (run == m_run)
                return;
            m_sheets[std::exchange(m_run, run)] = m_draft.sheet();
            takeRun();
        });
        connect(m_decimal, &QComboBox::activated, this,
                [this] { tryToLoad(QByteArray(m_bytes), m_decimal->currentData().toChar()); });
        connect(addColumn, &QPushButton::clicked, this, [this] {
            m_grid->finishTyping();
            if (m_draft.sheet().columns.size() < limits::dataColumns)
                m_draft.addColumn();
            showSheet();
        });
        connect(m_grid, &TableGrid::edited, this, [this] {
            m_hasTyped = true;
            refresh();
        });
        connect(m_grid, &TableGrid::remarked, this, &TableDialog::complain);
        connect(m_grid, &TableGrid::tablePasted, this,
                [this](const QString& text) { tryToLoad(text.toUtf8(), {}); });
        return side;
    }

    QLayout* makeUseSide()
    {
        auto* numbers = new QHBoxLayout;
        const auto addNumber = [numbers](const char* name, QLabel* label, NumberBox* box, double least) {
            box->setObjectName(QStringLiteral("table.") + name);
            box->setRange(least, 1e15);
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            box->setMinimumWidth(box->fontMetrics().horizontalAdvance(QStringLiteral("000000")));
            numbers->addWidget(label);
            numbers->addWidget(box, 1);
        };
        addNumber("from", plainLabel(tr("Keep from")), m_from, -1e15);
        addNumber("to", plainLabel(tr("to")), m_to, -1e15);
        numbers->addWidget(m_keyUnit);
        numbers->addStretch(1);
        addNumber("pixels", m_pixelsLabel, m_pixels, 1e-12);
        auto* side = new QVBoxLayout;
        side->addWidget(m_graph, 1);
        side->addLayout(numbers);
        side->addSpacing(fontMetrics().height() / 2);
        side->addWidget(m_columns);
        const auto trim = [this](double from, double to) {
            m_draft.trim(from, to);
            showData();
        };
        connect(m_graph, &TrimGraph::trimmed, this, trim);
        for (NumberBox* end : {m_from, m_to})
            connect(end, &NumberBox::valueChanged, this,
                    [this, trim] { trim(m_from->value(), m_to->value()); });
        connect(m_pixels, &NumberBox::valueChanged, this, [this](double pixels) {
            m_draft.setPixelsPerMetre(pixels);
            showData();
        });
        connect(m_columns, &ColumnList::changed, this, &TableDialog::refresh);
        connect(m_columns, &ColumnList::renamed, this, &TableDialog::showSheet);
        return side;
    }

    void offerReadings(const QString& doubtful)
    {
        m_decimal->clear();
        if (doubtful.isEmpty())
            return;
        const bool hasComma = doubtful.contains(u',');
        m_decimal->addItem(tr("“%1” has decimals").arg(doubtful), QChar(hasComma ? u',' : u'.'));
        m_decimal->addItem(tr("“%1” has no decimals").arg(doubtful), QChar(hasComma ? u'.' : u','));
    }

    void tryToLoad(const QByteArray& bytes, QChar decimalMark)
    {
        try {
            load(bytes, decimalMark);
        } catch (const Failure& failure) {
            complain(failure.problem().message);
        }
    }

    void takeRun()
    {
        m_draft = TableDraft(std::move(m_sheets[m_run]), m_draft.program());
        const DataSheet& sheet = m_draft.sheet();
        m_timeQuestion = !m_draft.against().isEmpty() ? QString()
                         : sheet.key < 0 ? tr("This table has no times. How many rows are there in a second?")
                         : !sheet.isKeyNamed
                             ? tr("Is “%1” the time, and in which unit?").arg(sheet.columns[sheet.key].name)
                         : !sheet.perSecond()
                             ? tr("The table does not give the unit of “%1”. Check it below.")
                                   .arg(sheet.columns[sheet.key].name)
                             : QString();
        showSheet();
    }

    void complain(const QString& text)
    {
        setRole(m_remarks, "bad");
        m_remarks->setText(text);
    }

    void showSheet()
    {
        m_grid->reload();
        refresh();
    }

    void refresh()
    {
        m_runs->setVisible(m_runs->count() > 1);
        m_decimal->setVisible(m_decimal->count() > 0);
        // Reading the file again would undo the typing.
        m_decimal->setEnabled(!m_hasTyped);
        QStringList questions{m_timeQuestion};
        if (m_decimal->count() > 0)
            questions << tr("Some numbers can be read in two ways. Choose one above the table.");
        m_question->setText(questions.join(u' ').trimmed());
        m_question->setVisible(!m_question->text().isEmpty());
        setRole(m_remarks, "muted");
        m_remarks->setText((m_fileRemarks + remarksOn(m_draft.sheet())).mid(0, 4).join(u' '));
        for (int column = 0; column < std::ssize(m_draft.sheet().columns); ++column) {
            if (!m_draft.unitAgrees(column))
                complain(tr("The unit of “%1” is not one that its variable could have.")
                             .arg(m_draft.sheet().columns[column].name));
        }
        showData();
    }

    void showData()
    {
        const RealData laid = m_draft.data();
        const std::vector<double>& keys = laid.readings->key.values;
        const auto showNumber = [](NumberBox* box, double number) {
            const QSignalBlocker quiet(box);
            box->setValue(number);
        };
        showNumber(m_from, keys.empty() ? 0 : std::max(laid.from, keys.front()));
        showNumber(m_to, keys.empty() ? 0 : std::min(laid.to, keys.back()));
        m_keyUnit->setText(laid.readings->key.unit);
        const std::optional<double> pixels = m_draft.pixelsPerMetre();
        showNumber(m_pixels, pixels.value_or(1));
        m_pixels->setVisible(pixels.has_value());
        m_pixelsLabel->setVisible(pixels.has_value());
        m_grid->showAsLaid(laid);
        m_graph->setData(laid);
        m_columns->refresh(laid);
    }

    TableDraft m_draft;
    std::function<void(RealData)> m_done;
    bool m_hasTyped = false;

    // The file, if there is one. The sheet of the run on show is in the draft.
    QByteArray m_bytes;
    std::vector<DataSheet> m_sheets;
    int m_run = 0;
    QStringList m_fileRemarks;
    QString m_timeQuestion;

    QLabel* m_question = wrappedLabel({}, "status");
    QComboBox* m_runs = new QComboBox;
    QComboBox* m_decimal = new QComboBox;
    TableGrid* m_grid = new TableGrid(m_draft);
    TrimGraph* m_graph;
    NumberBox* m_from = new NumberBox(tr("Keep from"));
    NumberBox* m_to = new NumberBox(tr("Keep up to"));
    QLabel* m_keyUnit = plainLabel();
    QLabel* m_pixelsLabel = plainLabel(tr("Pixels in a metre"));
    NumberBox* m_pixels = new NumberBox(tr("Pixels in a metre"));
    ColumnList* m_columns = new ColumnList(m_draft);
    QLabel* m_remarks = wrappedLabel();
};

} // namespace

Measurables measurablesIn(const Workspace& workspace)
{
    Measurables program = measurablesOf(workspace.session);
    for (const Control& own : workspace.view.additions().sliders) {
        if (const Formula value(own.variable);
            std::ranges::count(program.startValues, value, &Measurable::value) == 0)
            program.startValues << Measurable{value, workspace.session.written(own.variable)};
    }
    return program;
}

void openTable(QWidget* parent, Workspace& workspace, const Measurables& program, const QByteArray& bytes,
               const QString& name, std::function<void(RealData)> done)
{
    auto dialog = std::make_unique<TableDialog>(
        parent, workspace.theme, TableDraft(sheetToTypeIn(workspace, program), program), std::move(done));
    try {
        dialog->load(bytes);
    } catch (const Failure& failure) {
        const QString& why = failure.problem().message;
        tableMessage(parent, name.isEmpty() ? why : name + ": " + why, QMessageBox::Ok)->open();
        return;
    }
    if (!name.isEmpty())
        dialog->setWindowTitle(name);
    dialog.release()->open();
}

void editTable(QWidget* parent, Workspace& workspace, const Measurables& program, const RealData& data,
               std::function<void(RealData)> done)
{
    TableDraft draft =
        data.readings ? TableDraft(data, program) : TableDraft(sheetToTypeIn(workspace, program), program);
    (new TableDialog(parent, workspace.theme, std::move(draft), std::move(done)))->open();
}

} // namespace framewise
