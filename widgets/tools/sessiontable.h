#pragma once

#include "widgets/workspace/workspace.h"

#include <QTableView>

namespace framewise {

/// A table that shows part of a session, and refreshes only while it can be seen.
class SessionTable : public QTableView
{
    Q_OBJECT
public:
    SessionTable(Workspace& workspace, const QString& name, QStringList headings = {});

protected:
    /// Reads the session again, and says how large the table now is.
    virtual QSize reload() = 0;
    virtual QVariant cell(int row, int column, int role) const = 0;
    /// The row to keep in view, or -1.
    virtual int rowAtCursor() const { return -1; }
    /// Called when a cell is picked by a click or with the arrow keys.
    virtual void picked(int /*row*/, int /*column*/) {}
    /// Called when a cell is double-clicked, or Enter is pressed on it.
    virtual void opened(int /*row*/, int /*column*/) {}

    void refresh();
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Workspace& m_workspace;
    /// The heading of each column.
    QStringList m_headings;
    /// Whether the columns share the width by what their text needs, rather than equally.
    bool m_fitsColumns = false;

private:
    class Model;
    void fitColumns();

    Model* m_model;
    /// The most characters that each column has held. Columns only widen, so that text does not jump.
    QList<qsizetype> m_longest;
};

} // namespace framewise
