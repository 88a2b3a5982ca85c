#pragma once

#include "widgets/controls/controlrow.h"
#include "widgets/theme/parts.h"

class QHBoxLayout;
class QSpinBox;

namespace framewise {

/// The lesson's parameters and buttons, the arrow keys for a whiteboard, and the body to follow.
class ControlPane : public Card
{
    Q_OBJECT
public:
    explicit ControlPane(Workspace& workspace);

    bool isEmpty() const { return m_rows.empty() && m_buttons.isEmpty() && m_keys.isEmpty() && !m_body; }

signals:
    void rebuilt();

private:
    std::vector<Control> shownControls() const;
    void rebuildIfChanged();
    void rebuild();
    void addKeys(QHBoxLayout& row);
    void addBodyPicker(QHBoxLayout& row);
    void refresh();
    void refreshKeys();

    Workspace& m_workspace;
    /// Names what has been built, so that a replay does not take a slider from under the pointer.
    QStringList m_contents;
    std::vector<std::unique_ptr<ControlRow>> m_rows;
    QList<QPushButton*> m_buttons;
    QHash<QString, QToolButton*> m_keys;
    QSpinBox* m_body = nullptr;
    /// The state after set-up, and the inputs that it was read with.
    State m_start;
    std::optional<std::vector<InputStatement>> m_startInputs;
};

} // namespace framewise
