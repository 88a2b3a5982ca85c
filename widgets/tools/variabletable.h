#pragma once

#include "widgets/tools/sessiontable.h"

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
        QString name;
        Value value;
        std::optional<Value> before;
        enum class Kind : std::uint8_t { Shown, Local, Inherited };
        Kind kind = Kind::Shown;
    };
    void addLocals();
    /// Adds a row for each scalar in or under the value, and for each that its table inherits.
    void add(const std::string& name, const Value& value, const framewise::State* before);

    std::vector<Variable> m_variables;
    int m_changedRow = -1;
};

} // namespace framewise
