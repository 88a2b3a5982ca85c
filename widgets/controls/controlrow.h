#pragma once

#include "widgets/workspace/workspace.h"

class QCheckBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QSlider;

namespace framewise {

class NumberBox;

/// The widgets of one parameter. They always show the script's own value, whatever set it.
class ControlRow : public QObject
{
    Q_OBJECT
public:
    ControlRow(Workspace& workspace, Control control, QGridLayout& grid, int row);

    /// `start` is the state after set-up.
    void refresh(const State& start);

private:
    void addSlider(QGridLayout& grid, int row);
    bool isLive() const;
    void showNumber(double number);
    void set(const Value& value);

    Workspace& m_workspace;
    Control m_control;
    Formula m_variable;
    QList<QWidget*> m_editors;
    QSlider* m_slider = nullptr;
    NumberBox* m_box = nullptr;
    QCheckBox* m_switch = nullptr;
    QPushButton* m_choice = nullptr;
    QLabel* m_unit;
};

} // namespace framewise
