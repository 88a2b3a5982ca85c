#include "widgets/lab/tablegrid.h"

#include "core/lab/tablefile.h"
#include "core/script/value.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>

#include <cmath>

namespace framewise {

class TableGrid::Cells : public QAbstractTableModel
{
public:
    explicit Cells(TableGrid& grid) : QAbstractTableModel(&grid), m_grid(grid), m_draft(grid.m_draft) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_columns; }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                         index.isValid() && !m_draft.isFromVideo());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole &&
            section < std::ssize(m_draft.sheet().columns))
            return headingOf(m_draft.sheet().columns[section]);
        return QAbstractTableModel::headerData(section, orientation, role);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        constexpr int shownDigitsInCell = 7;
        constexpr int shownDigitsInPair = 4;
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole && role != Qt::EditRole)
            return {};
        const DataSheet& sheet = m_draft.sheet();
        const bool isInSheet = index.row() < sheet.rows() && index.column() < std::ssize(sheet.columns);
        const double value = isInSheet ? sheet.columns[index.column()].values[index.row()] : blankCell;
        if (std::isnan(value))
            return QString();
        const auto textOf = [&](double number, int digits) {
            const bool isRounded = role == Qt::DisplayRole && std::abs(number) < 1e4;
            return QString::fromStdString(
                       exactNumber(isRounded ? toSignificantDigits(number, digits) : number))
                .replace(u'.', m_grid.locale().decimalPoint());
        };
        const auto change = m_grid.m_changes.constFind(index.column());
        if (role == Qt::EditRole || change == m_grid.m_changes.constEnd())
            return textOf(value, shownDigitsInCell);
        // Adding 0 makes −0 plain.
        return textOf(value, shownDigitsInPair) + " → " +
               textOf(toSignificantDigits((value - change->zero) * change->scale + 0.0, 9),
                      shownDigitsInPair);
    }

    bool setData(const QModelIndex& index, const QVariant& typed, int /*role*/) override
    {
        const QString text = typed.toString().trimmed();
        if (text == data(index, Qt::EditRole).toString())
            return true;
        const CellValue value = valueOfCell(text);
        if (value.kind == CellValue::Kind::Text) {
            emit m_grid.remarked(
                TableGrid::tr("“%1” is not a number. A unit goes in the column's name.").arg(text.left(30)));
            return false;
        }
        m_draft.setCell(index.row(), index.column(), value.number);
        if (m_draft.sheet().rows() == m_rows) {
            beginInsertRows({}, m_rows, m_rows);
            ++m_rows;
            endInsertRows();
        }
        emit dataChanged(index, index);
        emit m_grid.edited();
        return true;
    }

    void reload()
    {
        beginResetModel();
        m_rows = m_draft.sheet().rows() + (m_draft.isFromVideo() ? 0 : 1);
        m_columns = static_cast<int>(m_draft.sheet().columns.size());
        endResetModel();
    }

private:
    TableGrid& m_grid;
    TableDraft& m_draft;
    int m_rows = 0;
    int m_columns = 0;
};

TableGrid::TableGrid(TableDraft& draft) : m_draft(draft), m_cells(new Cells(*this))
{
    setObjectName(QStringLiteral("table.grid"));
    setAccessibleName(tr("Measurements"));
    setModel(m_cells);
    // Tab goes from cell to cell only while one is being typed in, so that it can leave the grid.
    setTabKeyNavigation(false);
    setEditTriggers(AnyKeyPressed | DoubleClicked | SelectedClicked | EditKeyPressed);
    setCornerButtonEnabled(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    // Highlighting a header looks at every selected row.
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
}

void TableGrid::reload()
{
    const QModelIndex old = currentIndex();
    m_cells->reload();
    const QModelIndex same = m_cells->index(old.row(), old.column());
    setCurrentIndex(same.isValid() ? same : m_cells->index(0, 0));
}

void TableGrid::showAsLaid(const RealData& laid)
{
    const DataSheet& sheet = m_draft.sheet();
    m_changes.clear();
    for (int column = 0; column < std::ssize(sheet.columns); ++column) {
        const auto match = std::ranges::find(laid.matches, m_draft.placeOf(column), &Match::column);
        Match change;
        if (column == sheet.key && laid.isTimed())
            change = {.zero = laid.start * m_draft.perSecond(), .scale = 1 / m_draft.perSecond()};
        else if (column != sheet.key && match != laid.matches.end())
            change = *match;
        if (change.zero != 0 || change.scale != 1)
            m_changes[column] = change;
    }
    const bool areAlike = sheet.columns.size() <= (m_changes.isEmpty() ? 3 : 2);
    horizontalHeader()->setSectionResizeMode(areAlike ? QHeaderView::Stretch : QHeaderView::Interactive);
    for (int column = 0; column < std::ssize(sheet.columns) && !areAlike; ++column)
        setColumnWidth(column, fontMetrics().horizontalAdvance(m_changes.contains(column)
                                                                   ? QStringLiteral("−0.0000 → −0.00000")
                                                                   : QStringLiteral("−0.00000000")));
    viewport()->update();
}

void TableGrid::finishTyping()
{
    for (QLineEdit* editor : viewport()->findChildren<QLineEdit*>()) {
        if (editor->isVisible()) {
            commitData(editor);
            closeEditor(editor, QAbstractItemDelegate::NoHint);
        }
    }
}

void TableGrid::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1);
    const auto* line = qobject_cast<QLineEdit*>(editor);
    const bool isRefused = line && valueOfCell(line->text().trimmed()).kind == CellValue::Kind::Text;
    // Tab in the blank row at the end leads nowhere, and would go round to the top.
    const bool staysHere = isRefused || (hint == QAbstractItemDelegate::EditNextItem && !below.isValid());
    // As in a spreadsheet, Enter goes back to the column in which a row of Tabs began.
    if (hint == QAbstractItemDelegate::EditNextItem && m_tabbedFrom.row() != currentIndex().row())
        m_tabbedFrom = currentIndex();
    const bool endsRow = m_tabbedFrom.row() == currentIndex().row();
    QTableView::closeEditor(editor, staysHere ? QAbstractItemDelegate::NoHint : hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache && below.isValid() && !isRefused)
        setCurrentIndex(
            endsRow ? below.siblingAtColumn(std::exchange(m_tabbedFrom, QPersistentModelIndex()).column())
                    : below);
}

void TableGrid::keyPressEvent(QKeyEvent* event)
{
    if (!m_draft.isFromVideo() && event->matches(QKeySequence::Paste))
        paste(QGuiApplication::clipboard()->text());
    else if (!m_draft.isFromVideo() && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace))
        clearSelected();
    else
        QTableView::keyPressEvent(event);
}

void TableGrid::clearSelected()
{
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= std::min(range.bottom(), m_draft.sheet().rows() - 1); ++row) {
            for (int column = range.left(); column <= range.right(); ++column)
                m_draft.setCell(row, column, blankCell);
        }
    }
    viewport()->update();
    emit edited();
}

void TableGrid::paste(const QString& text)
{
    // A comma alone may be a decimal one, in a single column.
    static const QRegularExpression severalColumns(QStringLiteral(R"([\t;]|\d,.*[.,]|\..*,|\pL\)?,)"));
    // A table of results has said what its columns are, so there the cells are pasted into those.
    if (m_draft.sheet().rows() == 0 && m_draft.against().isEmpty() &&
        text.left(1000).contains(severalColumns)) {
        emit tablePasted(text);
        return;
    }
    // Nothing is taken unless all of it can be.
    TableDraft pasted = m_draft;
    const int left = std::max(currentIndex().column(), 0);
    int row = std::max(currentIndex().row(), 0);
    const auto isText = [](QStringView cell) { return valueOfCell(cell).kind == CellValue::Kind::Text; };
    QString doubtful;
    for (RowReader rows(text, u'\t'); rows.next();) {
        const std::vector<QStringView>& cells = rows.cells();
        const qsizetype width = std::max(left + std::ssize(cells), std::ssize(pasted.sheet().columns));
        const bool isHeading = rows.line() == 1 && std::ranges::all_of(cells, isText);
        const auto word = std::ranges::find_if(cells, isText);
        if (width > limits::dataColumns || width * std::max(row, pasted.sheet().rows()) > limits::dataCells) {
            emit remarked(tr("This is too much to paste."));
            return;
        }
        if (word != cells.end() && !isHeading) {
            emit remarked(tr("Nothing was pasted, since “%1” is not a number.").arg(word->left(30)));
            return;
        }
        for (int column = left; const QStringView cell : cells) {
            const CellValue value = valueOfCell(cell);
            if (column == std::ssize(pasted.sheet().columns))
                pasted.addColumn();
            isHeading ? pasted.setHeading(column, cell.toString())
                      : pasted.setCell(row, column, value.number);
            if (value.doubtfulMark == u',' && locale().decimalPoint() != u',')
                doubtful = cell.toString();
            ++column;
        }
        row += isHeading ? 0 : 1;
    }
    m_draft = std::move(pasted);
    reload();
    emit edited();
    if (!doubtful.isEmpty())
        emit remarked(tr("The comma in “%1” is read as a decimal one.").arg(doubtful));
}

} // namespace framewise
