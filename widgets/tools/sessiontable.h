#pragma once

#include "widgets/workspace/workspace.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace framewise {

/// A table that shows part of a session, and refreshes only while it can be seen.
class SessionTable : public QTableView
{
    Q_OBJECT
public:
    SessionTable(Workspace& workspace, const QString& name);

protected:
    /// Reads the session again, and says how large the table now is.
    virtual QSize reload() = 0;
    virtual QVariant cell(int row, int column, int role) const = 0;
    virtual QString heading(int column) const = 0;
    /// The row to keep in view, or -1.
    virtual int rowAtCursor() const { return -1; }
    /// A click, or the arrow keys.
    virtual void picked(int /*row*/, int /*column*/) {}
    /// A double click, or Enter.
    virtual void opened(int /*row*/, int /*column*/) {}

    void refresh();
    /// Shares the width among the columns by what they need, rather than equally.
    void fitColumnsToText() { m_fitsColumns = true; }
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Workspace& m_workspace;

private:
    class Model;
    void fitColumns();

    Model* m_model;
    bool m_fitsColumns = false;
    /// By column: the most characters that it has held. Columns only widen, so that text does not jump.
    QList<qsizetype> m_longest;
};

} // namespace framewise
