#pragma once

#include "widgets/workspace/workspace.h"

#include <QWidget>

class QGridLayout;
class QLineEdit;

namespace framewise {

/// Where a question is answered, and then marked. No answer is needed to go on.
class AnswerPanel : public QWidget
{
    Q_OBJECT
public:
    explicit AnswerPanel(Workspace& workspace);

    /// Builds it again for the guide's step and phase.
    void rebuild();

private:
    void addChoices(QGridLayout& grid, const PosedQuestion& posed);
    void addReasons(QGridLayout& grid, const PosedQuestion& posed);
    void addTable(QGridLayout& grid, const PosedQuestion& posed);
    void addSketchButtons(QGridLayout& grid, const PosedQuestion& posed);
    QWidget* makeCell(const PosedQuestion& posed, qsizetype index, const QString& name);
    bool revealed() const { return m_workspace.guide.phase() == Guide::Phase::Revealed; }

    Workspace& m_workspace;
};

} // namespace framewise
