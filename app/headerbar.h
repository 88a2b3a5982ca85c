#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

namespace framewise {

/// The lesson's name, variant and language, and the buttons for the main things to do with it.
class HeaderBar : public QFrame
{
    Q_OBJECT
public:
    explicit HeaderBar(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fillVariantMenu(QMenu& menu);
    void refresh();

    Workspace& m_workspace;
    QLabel* m_title;
    QPushButton* m_variant;
    QPushButton* m_walkthrough;
    QPushButton* m_finish;
    QPushButton* m_edit;
    QList<QPushButton*> m_languages;
    /// The buttons that a phone has no room for, and the one that holds all the menus there.
    QList<QPushButton*> m_wideButtons;
    QPushButton* m_menu;
};

} // namespace framewise
