#include "widgets/tools/sessiontable.h"

#include "widgets/paint/text.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace framewise {

namespace {

/// Qt would cut a cell's text anywhere, in a number too.
class WholeNumbers : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // The pane's edge cuts a cell too.
        if (const auto* table = qobject_cast<const QTableView*>(option->widget); table && m_painting)
            option->rect.setRight(std::min(option->rect.right(), table->viewport()->rect().right()));
        if (m_painting)
            option->text =
                fittedNumbers(option->text, QFontMetricsF(option->font), option->rect.width() - padding);
        option->textElideMode = Qt::ElideNone;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        m_painting = true;
        QStyledItemDelegate::paint(painter, option, index);
        m_painting = false;
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(padding / 2, 0);
    }

private:
    /// Pixels that a style may leave round the text.
    static constexpr int padding = 8;
    /// A column that is sized to its contents asks for the whole text.
    mutable bool m_painting = false;
};

} // namespace

class SessionTable::Model : public QAbstractTableModel
{
public:
    explicit Model(SessionTable& table) : QAbstractTableModel(&table), m_table(table) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_size.height(); }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_size.width();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        // The tip has all the digits that a narrow cell leaves out.
        if (role == Qt::ToolTipRole) {
            const QString text = m_table.cell(index.row(), index.column(), Qt::DisplayRole).toString();
            return text.isEmpty() ? QVariant() : "<p style='white-space:pre'>" + text.toHtmlEscaped();
        }
        return m_table.cell(index.row(), index.column(), role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role == Qt::TextAlignmentRole)
            return m_size.height() > 0 ? m_table.cell(0, section, role) : QVariant();
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        // The end of a name such as balls[2].vx says most.
        constexpr int padding = 6;
        const QHeaderView& header = *m_table.horizontalHeader();
        const QString heading = m_table.m_headings.value(section);
        const int room = header.sectionSize(section) - padding;
        return m_table.m_fitsColumns ? header.fontMetrics().elidedText(heading, Qt::ElideLeft, room)
                                     : heading;
    }

    /// Rows come and go at the end, which keeps the selection and the scroll position.
    void resize(QSize size)
    {
        if (size.width() != m_size.width()) {
            beginResetModel();
            m_size = size;
            endResetModel();
        } else if (size.height() > m_size.height()) {
            beginInsertRows({}, m_size.height(), size.height() - 1);
            m_size = size;
            endInsertRows();
        } else if (size.height() < m_size.height()) {
            beginRemoveRows({}, size.height(), m_size.height() - 1);
            m_size = size;
            endRemoveRows();
        }
    }

private:
    SessionTable& m_table;
    QSize m_size{0, 0};
};

SessionTable::SessionTable(Workspace& workspace, const QString& name, QStringList headings)
    : m_workspace(workspace), m_headings(std::move(headings)), m_model(new Model(*this))
{
    setModel(m_model);
    setItemDelegate(new WholeNumbers(this));
    setAccessibleName(name);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(100, 60);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setAccessibleName(name);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { picked(index.row(), index.column()); });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& index) { opened(index.row(), index.column()); });
    workspace.follow(Changed::Opening, this, [this] { m_longest.clear(); });
    workspace.follow(Changed::Moment | Changed::View, this, &SessionTable::refresh);
    workspace.theme.follow(this, [this] {
        setFont(Theme::codeFont(m_workspace.theme.px(13)));
        horizontalHeader()->setFont(Theme::font(m_workspace.theme.px(12), QFont::DemiBold));
        verticalHeader()->setDefaultSectionSize(m_workspace.theme.px(21));
    });
}

void SessionTable::refresh()
{
    if (!isVisible())
        return;
    m_model->resize(reload());
    updateGeometries();
    if (const int row = rowAtCursor(); row >= 0)
        scrollTo(m_model->index(row, std::max(currentIndex().column(), 0)));
    fitColumns();
    viewport()->update();
    horizontalHeader()->viewport()->update();
}

void SessionTable::fitColumns()
{
    // In characters: the least that a column gets, and what "≈−1.2e−10" needs.
    constexpr qsizetype shortest = 5;
    constexpr qsizetype anyNumber = 9;
    constexpr int padding = 10;
    const int columns = model()->columnCount();
    if (!m_fitsColumns || columns == 0)
        return;
    if (m_longest.size() != columns)
        m_longest.fill(shortest, columns);
    const int firstRow = std::max(rowAt(0), 0);
    const int endRow = std::min(firstRow + viewport()->height() / verticalHeader()->defaultSectionSize() + 2,
                                model()->rowCount());
    qsizetype wanted = 0;
    for (int column = 0; column < columns; ++column) {
        for (int row = firstRow; row < endRow; ++row)
            m_longest[column] =
                std::max(m_longest[column], cell(row, column, Qt::DisplayRole).toString().size());
        wanted += m_longest[column];
    }
    const double digit = QFontMetricsF(font()).horizontalAdvance(u'0');
    const double perCharacter = (viewport()->width() - columns * padding) / static_cast<double>(wanted);
    for (int column = 0; column < columns; ++column) {
        const auto characters = static_cast<double>(m_longest[column]);
        setColumnWidth(column,
                       padding + static_cast<int>(std::max(characters * perCharacter,
                                                           std::min<double>(characters, anyNumber) * digit)));
    }
}

void SessionTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void SessionTable::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    QMetaObject::invokeMethod(this, &SessionTable::refresh, Qt::QueuedConnection);
    refresh();
}

void SessionTable::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    if (before.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        opened(before.row(), before.column());
        return;
    }
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex().row() != before.row())
        picked(currentIndex().row(), currentIndex().column());
}

} // namespace framewise
