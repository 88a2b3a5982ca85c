#pragma once

#include "widgets/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace framewise {

/// A button for each key that the code names, for a whiteboard and for stepping, with a line of advice.
class KeyBar : public QWidget
{
    Q_OBJECT
public:
    explicit KeyBar(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeButton(const QString& key);
    QString advice() const;
    void refresh();

    Workspace& m_workspace;
    QHash<QString, QToolButton*> m_buttons;
    QLabel* m_advice;
    /// The button that plays afresh. It is null unless the program draws.
    QPushButton* m_afresh = nullptr;
};

} // namespace framewise
