#include "widgets/browser/referencewindow.h"

#include "widgets/code/highlighting.h"
#include "widgets/theme/parts.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

namespace framewise {

ReferenceWindow::ReferenceWindow(const Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_sought(new QLineEdit), m_list(new QListWidget),
      m_page(new QTextBrowser), m_run(new QPushButton(tr("Run the example")))
{
    const Theme& theme = workspace.theme;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Reference"));
    setFont(Theme::font(theme.barPx(15)));
    resize(std::min(theme.barPx(820), parent->width()), parent->height() * 9 / 10);
    m_sought->setAccessibleName(tr("Search"));
    m_sought->setPlaceholderText(m_sought->accessibleName());
    m_list->setAccessibleName(tr("Topics"));
    m_page->setAccessibleName(windowTitle());
    m_page->document()->setDocumentMargin(theme.barPx(14));
    m_list->setSpacing(theme.barPx(3));
    setRole(m_run, "primary");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_run, QDialogButtonBox::ActionRole);
    m_run->setDefault(true);

    auto* layout = new QGridLayout(this);
    layout->addWidget(m_sought, 0, 0);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(m_page, 0, 1, 2, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 3);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_sought, &QLineEdit::textChanged, this, &ReferenceWindow::filter);
    connect(m_list, &QListWidget::currentRowChanged, this, &ReferenceWindow::showTopic);
    connect(m_run, &QPushButton::clicked, this, [this] {
        const Topic topic = m_topics[m_list->currentRow()];
        accept();
        emit exampleChosen(topic.title, topic.example);
    });
    workspace.follow(Changed::Opening, this, [this] { listTopics(); });
    listTopics();
}

void ReferenceWindow::listTopics()
{
    m_list->clear();
    m_topics = loadReference(&translateLessonText, m_workspace.session.language());
    for (const Topic& topic : m_topics)
        m_list->addItem(topic.title);
    filter();
}

bool ReferenceWindow::matches(const QString& text) const
{
    const QStringList words = m_sought->text().split(u' ', Qt::SkipEmptyParts);
    return std::ranges::all_of(
        words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ReferenceWindow::filter()
{
    int best = -1;
    bool bestIsNamed = false;
    for (int row = 0; row < m_list->count(); ++row) {
        const Topic& topic = m_topics[row];
        QString names = topic.title;
        QString prose = topic.summary;
        for (const Topic::Function& function : topic.functions) {
            names += u' ' + function.call;
            prose += u' ' + function.summary;
        }
        const bool found = matches(names + u' ' + prose);
        m_list->setRowHidden(row, !found);
        if (found && (best < 0 || (!bestIsNamed && matches(names)))) {
            best = row;
            bestIsNamed = matches(names);
        }
    }
    m_list->setCurrentRow(best);
    showTopic();
}

void ReferenceWindow::showTopic()
{
    const int row = m_list->currentRow();
    m_run->setEnabled(row >= 0 && !m_topics[row].example.isEmpty());
    if (row < 0) {
        m_page->setPlainText(tr("Nothing was found."));
        return;
    }
    const Topic& topic = m_topics[row];
    const Colours& colours = m_workspace.theme.colours();
    const QString code = "<span style='font-family:\"" + Theme::codeFont(1).family() + "\"'>%1</span>";
    QString html = "<h2>" + topic.title.toHtmlEscaped() + "</h2><p>" + topic.summary.toHtmlEscaped() + "</p>";
    for (const Topic::Function& function : topic.functions) {
        const bool isSought =
            !m_sought->text().trimmed().isEmpty() && matches(function.call + u' ' + function.summary);
        html += (isSought ? "<p style='background:" + colours.current.name() + "'>" : QStringLiteral("<p>")) +
                code.arg("<b>" + function.call.toHtmlEscaped() + "</b>") + "<br>" +
                function.summary.toHtmlEscaped() + "</p>";
    }
    QStringList lines;
    for (const QString& line : topic.example.trimmed().split(u'\n'))
        lines << codeHtml(line, m_workspace.session, colours);
    if (!topic.example.isEmpty())
        html += "<h3>" + tr("Example") + "</h3><p style='background:" + colours.panel.name() + "'>" +
                code.arg(lines.join(QStringLiteral("<br>"))) + "</p>";
    m_page->setHtml(html);
}

} // namespace framewise
