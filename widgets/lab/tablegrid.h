#pragma once

#include "core/lab/tabledraft.h"

#include <QTableView>

namespace framewise {

/// A draft's cells, to look through, type in and paste into. There is always a blank row at the end.
class TableGrid : public QTableView
{
    Q_OBJECT

public:
    explicit TableGrid(TableDraft& draft);

    /// Shows the draft again, after something else has changed its shape or its headings.
    void reload();
    /// Shows beside each cell what it becomes when it is laid over the run, where that is another number.
    void showAsLaid(const RealData& laid);
    /// Takes what is being typed in a cell.
    void finishTyping();

signals:
    void edited();
    /// Says why something that was typed or pasted has not been taken, or how it has been read.
    void remarked(const QString& remark);
    /// A whole table has been pasted where there was nothing.
    void tablePasted(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Cells;

    void paste(const QString& text);
    void clearSelected();

    TableDraft& m_draft;
    /// By column of the sheet, for those whose numbers are changed.
    QMap<int, Match> m_changes;
    QPersistentModelIndex m_tabbedFrom;
    Cells* m_cells;
};

} // namespace framewise
