#pragma once

#include "widgets/browser/helppages.h"
#include "widgets/workspace/workspace.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace framewise {

class HelpBrowser;

/// The manual's pages and the reference's topics in one list, with a search. It deletes itself when closed.
class HelpWindow : public QDialog
{
    Q_OBJECT
public:
    HelpWindow(const Workspace& workspace, QWidget* parent);

signals:
    void exampleChosen(const QString& title, const QString& code);

private:
    /// What a row of the list leads to. A row that heads a group leads nowhere.
    struct Place {
        const HelpPage* page = nullptr;
        const HelpPage::Section* section = nullptr;
    };

    QStringList soughtWords() const;
    void listPages();
    /// Hides the rows that the search leaves out, and returns the best of the others, or -1.
    int filter();
    void showRow(int row);
    /// Brings the list and the buttons into line with the page on show.
    void followPage();

    const Workspace& m_workspace;
    const std::vector<HelpPage> m_manual = manualPages();
    /// The manual, and then the reference.
    std::vector<HelpPage> m_pages;
    std::vector<Place> m_rows;
    QLineEdit* m_sought;
    QListWidget* m_list;
    HelpBrowser* m_browser;
    QPushButton* m_run;
};

} // namespace framewise
