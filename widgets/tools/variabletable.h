#pragma once

#include "widgets/tools/sessiontable.h"

#include <set>

namespace framewise {

/// Every variable at the cursor, with those that have just changed marked.
class VariableTable : public SessionTable
{
    Q_OBJECT
public:
    explicit VariableTable(Workspace& workspace);

protected:
    QSize reload() override;
    QVariant cell(int row, int column, int role) const override;
    int rowAtCursor() const override { return m_changedRow; }
    void opened(int row, int column) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Variable {
        /// It is a path in Lua, but for a local, whose name is as it is shown.
        QString name;
        Value value;
        std::optional<Value> before;
        /// A Whole row stands for a set, or for a list that is empty or long. A Vector row has its text as
        /// its value.
        enum class Kind : std::uint8_t { Shown, Local, Inherited, Whole, Vector };
        Kind kind = Kind::Shown;
    };
    void addLocals();
    /// Adds a row for each scalar in or under the value, and for each that its table inherits.
    void add(const Path& path, const Value& value, std::set<int>& seen);
    void addRow(const Path& path, const Value& value, Variable::Kind kind);
    void addVector(const Path& path, const TableRef& vector);
    /// What a row can be asked about: its variable, or each part of its vector.
    QList<Formula> formulasOf(const Variable& variable) const;
    void showMenu(int row, QPoint place);
    QString textOf(const Value& value) const;

    std::vector<Variable> m_variables;
    /// While the rows are being made: the state that changes are counted from.
    const framewise::State* m_before = nullptr;
    int m_changedRow = -1;
};

} // namespace framewise
