#pragma once

#include "widgets/theme/fingers.h"
#include "widgets/workspace/workspace.h"

#include <QWidget>

class QGridLayout;

namespace framewise {

/// Where a question is answered, and then marked. No answer is needed to go on.
class AnswerPanel : public QWidget
{
    Q_OBJECT
public:
    explicit AnswerPanel(Workspace& workspace);

    /// Builds it again for the guide's step and phase, and for this width.
    void rebuild(int width);
    /// The same in every phase of a question, even while it is hidden.
    int reservedHeight() const { return m_reservedHeight; }

signals:
    /// Once the answer is out, a choice has been clicked to hear about it.
    void askedAbout(int choice);

private:
    /// It returns the number of rows.
    int addChoices(QGridLayout& grid, const PosedQuestion& posed, int width);
    int rowHeight() const
    {
        return std::max(qRound(fontInfo().pixelSize() * 1.6), m_workspace.theme.isForFingers() ? 38
                                                              : Fingers::areAvailable()        ? 32
                                                                                               : 0);
    }
    void addTable(QGridLayout& grid, const PosedQuestion& posed);
    void addSketchButtons(QGridLayout& grid, const PosedQuestion& posed, int width);
    QWidget* makeCell(const PosedQuestion& posed, qsizetype index, const QString& name);
    QWidget* makeTextBox();
    /// Whether the answer can still be changed, and whether it is shown marked. In homework, it may be
    /// neither.
    bool isOpen() const { return m_workspace.guide.phase() != Guide::Phase::Revealed; }
    bool revealed() const { return m_workspace.guide.showsKey(); }

    Workspace& m_workspace;
    int m_reservedHeight = 0;
};

} // namespace framewise
