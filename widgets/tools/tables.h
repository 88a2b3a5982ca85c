#pragma once

#include "core/analysis/linediff.h"
#include "widgets/tools/sessiontable.h"

namespace framewise {

/// A row for each frame that has been played, with the plotted values.
class TraceTable : public SessionTable
{
    Q_OBJECT
public:
    explicit TraceTable(Workspace& workspace);
    /// Copies the selected rows, or else all, in the form that a spreadsheet pastes.
    void copy();

protected:
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;
    QString heading(int column) const override;
    int rowAtCursor() const override { return m_workspace.session.moment().cursor.frame; }
    void picked(int row, int column) override;
    void opened(int row, int column) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<Formula> m_columns;
};

/// Every variable at the cursor, with those that have just changed marked.
class VariableTable : public SessionTable
{
    Q_OBJECT
public:
    explicit VariableTable(Workspace& workspace);

protected:
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;
    QString heading(int column) const override;
    int rowAtCursor() const override { return m_changedRow; }
    void opened(int row, int column) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Variable {
        QString name;
        Value value;
        std::optional<Value> before;
    };
    std::vector<Variable> m_variables;
    int m_changedRow = -1;
};

/// What the script has printed.
class OutputTable : public SessionTable
{
    Q_OBJECT
public:
    explicit OutputTable(Workspace& workspace);

protected:
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;
    QString heading(int column) const override;
    int rowAtCursor() const override;
    void picked(int row, int column) override;

private:
    int linesUpTo(int frame) const;
};

/// How the pinned run's setup differs from the current one.
class DifferenceTable : public SessionTable
{
    Q_OBJECT
public:
    explicit DifferenceTable(Workspace& workspace);

protected:
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;
    QString heading(int column) const override;

private:
    std::pair<Setup, Setup> m_compared;
    QList<DifferingLine> m_lines;
};

} // namespace framewise
