#include "widgets/browser/helpwindow.h"

#include "widgets/browser/helpbrowser.h"
#include "widgets/theme/parts.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

namespace framewise {

HelpWindow::HelpWindow(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_sought(new QLineEdit), m_list(new QListWidget),
      m_browser(new HelpBrowser(m_pages, workspace.theme)), m_run(new QPushButton(tr("Run the example")))
{
    const Theme& theme = workspace.theme;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual and reference"));
    resize(std::min(theme.barPx(1060), parent->width()), parent->height() * 9 / 10);
    m_sought->setAccessibleName(tr("Search"));
    m_sought->setPlaceholderText(m_sought->accessibleName());
    m_list->setAccessibleName(tr("Topics"));
    m_list->setSpacing(theme.barPx(2));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_browser->setAccessibleName(windowTitle());
    setRole(m_run, "primary");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back = buttons->addButton(tr("Back"), QDialogButtonBox::ResetRole);
    buttons->addButton(m_run, QDialogButtonBox::ActionRole);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_sought, 0, 0);
    layout->addWidget(m_list, 1, 0);
    if (theme.screen() == Theme::Screen::Phone) {
        m_list->setMaximumHeight(height() / 5);
        layout->addWidget(m_browser, 2, 0);
    } else {
        layout->addWidget(m_browser, 0, 1, 2, 1);
        layout->setColumnStretch(0, 1);
        layout->setColumnStretch(1, 3);
    }
    layout->addWidget(buttons, 3, 0, 1, -1);
    // The dialog learns of its default only once it holds the button.
    m_run->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_sought, &QLineEdit::textChanged, this, [this] { showRow(filter()); });
    connect(m_sought, &QLineEdit::returnPressed, m_browser, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QListWidget::currentRowChanged, this, &HelpWindow::showRow);
    // At `sourceChanged`, the browser still gives the old source.
    connect(m_browser, &QTextBrowser::historyChanged, this, &HelpWindow::followPage);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, this, [this] {
        m_browser->setFocus();
        m_browser->backward();
    });
    connect(m_run, &QPushButton::clicked, this, [this] {
        const HelpPage page = *m_browser->page();
        accept();
        emit exampleChosen(page.sections.front().title, page.example);
    });
    new QShortcut(QKeySequence::Find, this, [this] { m_sought->setFocus(Qt::ShortcutFocusReason); });
    workspace.follow(Changed::Opening, this, [this] { listPages(); });
    theme.follow(this, [this] { listPages(); });
}

QStringList HelpWindow::soughtWords() const
{
    return m_sought->text().split(u' ', Qt::SkipEmptyParts);
}

void HelpWindow::listPages()
{
    const Theme& theme = m_workspace.theme;
    const QSignalBlocker quiet(m_list);
    setFont(Theme::font(theme.barPx(15)));
    m_list->clear();
    m_rows.clear();
    m_pages = m_manual;
    std::ranges::move(referencePages(m_workspace.session, theme.colours()), std::back_inserter(m_pages));
    const auto addHeading = [&](const QString& text) {
        auto* item = new QListWidgetItem(text, m_list);
        item->setFlags(Qt::NoItemFlags);
        item->setFont(Theme::font(theme.barPx(13), QFont::Bold));
        item->setForeground(theme.colours().muted);
        item->setBackground(theme.colours().panel);
        m_rows.emplace_back();
    };
    addHeading(tr("Manual", "The manual is not translated, so add that it is in English."));
    for (const HelpPage& page : m_pages) {
        if (&page == &m_pages[m_manual.size()])
            addHeading(tr("Functions and examples"));
        for (const HelpPage::Section& section : page.sections) {
            auto* item = new QListWidgetItem(
                section.anchor.isEmpty() ? section.title : "  › " + section.title, m_list);
            item->setToolTip(section.title);
            m_rows.push_back({&page, &section});
        }
    }
    const int best = filter();
    m_browser->refresh();
    if (m_browser->page())
        followPage();
    else
        showRow(best);
}

int HelpWindow::filter()
{
    const QSignalBlocker quiet(m_list);
    const QStringList words = soughtWords();
    int best = -1;
    bool bestIsNamed = false;
    int groupRow = 0;
    int pageRow = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        const HelpPage::Section* section = m_rows[row].section;
        if (!section)
            groupRow = row;
        else if (section->anchor.isEmpty())
            pageRow = row;
        // A page's later sections are listed only as the results of a search.
        if (!section || !(words.isEmpty() ? row == pageRow : hasAllWords(section->text, words))) {
            m_list->setRowHidden(row, true);
            continue;
        }
        for (const int shown : {groupRow, pageRow, row})
            m_list->setRowHidden(shown, false);
        const bool isNamed = hasAllWords(section->names, words);
        if (best < 0 || (isNamed && !bestIsNamed)) {
            best = row;
            bestIsNamed = isNamed;
        }
    }
    return best;
}

void HelpWindow::showRow(int row)
{
    // The End key takes a list to its last row, even if that is hidden.
    while (row >= 0 && m_list->isRowHidden(row))
        --row;
    if (row >= 0 && m_rows[row].page)
        m_browser->open(*m_rows[row].page, *m_rows[row].section);
    else
        m_browser->setSource(QUrl(QStringLiteral("qrc:/nothing")));
    m_browser->mark(soughtWords());
}

void HelpWindow::followPage()
{
    const HelpPage* page = m_browser->page();
    const QString anchor = m_browser->source().fragment();
    int current = -1;
    for (int row = 0; row < m_list->count(); ++row) {
        if (page && m_rows[row].page == page && !m_list->isRowHidden(row) &&
            (current < 0 || m_rows[row].section->anchor == anchor))
            current = row;
    }
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(current);
    m_run->setVisible(page && !page->example.isEmpty());
    // The highlights belong to the text that they were found in.
    m_browser->setExtraSelections({});
}

} // namespace framewise
