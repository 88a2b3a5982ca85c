#pragma once

#include "widgets/author/authorpage.h"

#include <QFrame>

class QListWidget;
class QPushButton;
class QScrollArea;
class QTabBar;

namespace framewise {

/// The lesson editor, beside the panes that show what it does. It is there only while a lesson is being
/// written.
class AuthorPanel : public QFrame
{
    Q_OBJECT

public:
    explicit AuthorPanel(Workspace& workspace);

private:
    void addCommands();
    QLayout* makeListButtons();
    AuthorPage& page() const { return *m_pages[static_cast<std::size_t>(m_author.page())]; }
    void changeList(const std::function<void(LessonText&)>& edit, int picked);
    void refreshSoon();
    void refresh();
    void refreshList(const QStringList& entries, int picked);
    void showProblems();

    Workspace& m_workspace;
    Author& m_author;
    std::array<std::unique_ptr<AuthorPage>, 5> m_pages;
    QTabBar* m_tabs;
    QListWidget* m_list;
    QWidget* m_listButtons;
    QPushButton* m_up = nullptr;
    QPushButton* m_down = nullptr;
    QPushButton* m_remove = nullptr;
    QScrollArea* m_scroll;
    Form* m_form = nullptr;
    /// The page, the entry and the page's outline that the form was made for.
    QVariantList m_outline;
    QLabel* m_problems;
    QPushButton* m_dropVariant;
    bool m_isStale = false;
    /// Something has just been added, and its first field is to be typed in.
    bool m_wantsFocus = false;
};

} // namespace framewise
