#pragma once

#include "widgets/controls/controlrow.h"
#include "widgets/lab/fitpanel.h"
#include "widgets/theme/parts.h"

class QHBoxLayout;
class QSpinBox;

namespace framewise {

/// The lesson's parameters and buttons, the user's own sliders, the fit, the keys, the body to follow, and
/// the guess.
class ControlPane : public Card
{
    Q_OBJECT
public:
    explicit ControlPane(Workspace& workspace);

    bool isEmpty() const { return m_contents.isEmpty(); }

signals:
    void rebuilt();

private:
    void rebuildIfChanged();
    void rebuild();
    void askForSlider();

    bool hasDice() const;
    bool hasGuess() const;
    void addBodyPicker(QHBoxLayout& row);
    void refresh();

    Workspace& m_workspace;
    /// Names what has been built, so that a replay does not take a slider from under the pointer.
    QStringList m_contents;
    std::vector<Control> m_lessonsControls;
    std::vector<std::unique_ptr<ControlRow>> m_rows;
    QList<QPushButton*> m_buttons;
    FitPanel m_fit{m_workspace};

    QSpinBox* m_body = nullptr;
    /// The state after set-up, and the inputs that it was read with.
    State m_start;
    std::optional<std::vector<InputStatement>> m_startInputs;
};

} // namespace framewise
