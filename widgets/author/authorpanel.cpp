#include "widgets/author/authorpanel.h"

#include "widgets/theme/parts.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>

namespace framewise {

AuthorPanel::AuthorPanel(Workspace& workspace)
    : m_workspace(workspace), m_author(workspace.author),
      m_pages{lessonPage(workspace), sliderPage(workspace), stagePage(workspace), notePage(workspace),
              stepPage(workspace)},
      m_tabs(new QTabBar), m_list(new QListWidget), m_listButtons(new QWidget), m_scroll(scrollArea()),
      m_problems(wrappedLabel()), m_dropVariant(pushButton(tr("Remove that variant")))
{
    setRole(this, "card");
    setAccessibleName(tr("Lesson editor"));
    addCommands();
    m_tabs->setObjectName("author.tabs");
    m_tabs->setAccessibleName(tr("Parts of the lesson"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    for (const auto& one : m_pages)
        m_tabs->addTab(one->title);
    m_list->setObjectName("author.list");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_listButtons->setLayout(makeListButtons());
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problems->setObjectName("author.problems");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 4, 6, 7);
    layout->setSpacing(5);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_tabs, m_list, m_listButtons, m_scroll, m_problems, m_dropVariant})
        layout->addWidget(part, part == m_scroll ? 1 : 0);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_author.putAwayTry();
        m_author.turnTo(static_cast<Author::Page>(index), -1);
        m_tabs->hasFocus() || m_author.page() == Author::Page::Lesson ? void() : m_list->setFocus();
    });
    const auto pick = [this](int row) {
        m_author.putAwayTry();
        m_author.turnTo(m_author.page(), row);
    };
    connect(m_list, &QListWidget::currentRowChanged, this, pick);
    // The focus alone can make the first row current, and choosing it then changes nothing in the list.
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_list, signal, this, [this, pick](const QModelIndex& entry) {
            if (entry.row() != m_author.picked())
                pick(entry.row());
            m_wantsFocus = m_author.page() == Author::Page::Notes;
            refreshSoon();
        });
    }
    connect(m_dropVariant, &QPushButton::clicked, this, [this] {
        const int index = m_author.file().find({"variants"}, "name", m_author.unfitVariant());
        changeList([index](LessonText& file) { file.remove({"variants", index}); }, m_author.picked());
        m_author.adoptCode();
    });
    workspace.follow(Changed::Editor | Changed::Step | Changed::Recipe | Changed::Data, this,
                     &AuthorPanel::refreshSoon);
    workspace.theme.follow(this, [this] {
        setFont(Theme::font(m_workspace.theme.barPx(13)));
        m_tabs->setFont(Theme::font(m_workspace.theme.barPx(13), QFont::DemiBold));
        refreshSoon();
    });
    hide();
}

void AuthorPanel::addCommands()
{
    Commands& commands = m_workspace.commands;
    const auto isOwn = [this] {
        return !m_workspace.session.lesson().isHomework && !m_workspace.view.is(ViewState::Presenting);
    };

    commands.onSwitch(
        Command::EditLesson, [this] { return m_author.active(); },
        [this](bool on) { m_workspace.notices.attempt([&] { on ? m_author.begin() : m_author.end(); }); },
        isOwn);
    const auto addStep = [this] {
        m_wantsFocus = true;
        m_workspace.notices.attempt([this] { m_author.addStep(StepKind::Explanation); });
    };
    commands.on(Command::AddStep, addStep, isOwn);
    commands.on(
        Command::AdoptCode, [this] { m_workspace.notices.attempt([this] { m_author.adoptCode(); }); },
        [=, this] {
            return isOwn() && !m_workspace.guide.active() && m_workspace.edits.key() == DraftKey();
        });
}

QLayout* AuthorPanel::makeListButtons()
{
    QPushButton* add = menuButton(tr("Add"), [this](QMenu& menu) {
        page().fillAddMenu(menu);
        if (menu.isEmpty())
            menu.addAction(tr("Nothing more to add"))->setEnabled(false);
        connect(&menu, &QMenu::triggered, this, [this] { m_wantsFocus = true; });
    });
    setMenuText(add, tr("Add"));
    setRole(add, "primary");
    add->setObjectName("author.add");
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 2, 0);
    row->setSpacing(4);
    row->addWidget(add);
    row->addStretch();
    const auto button = [&](const QString& text, const char* name, const std::function<void(int)>& run) {
        QPushButton* made = pushButton(text);
        made->setObjectName(name);
        connect(made, &QPushButton::clicked, this, [this, run] { run(m_author.picked()); });
        row->addWidget(made);
        return made;
    };
    const auto mover = [this](int by) {
        return [this, by](int picked) {
            changeList([&](LessonText& file) { file.move(page().list, picked, picked + by); }, picked + by);
        };
    };
    m_up = button(tr("Up"), "author.up", mover(-1));
    m_down = button(tr("Down"), "author.down", mover(1));
    m_remove = button(tr("Remove"), "author.remove", [this](int picked) {
        changeList([&](LessonText& file) { page().remove(file, picked); }, -1);
    });
    return row;
}

void AuthorPanel::changeList(const std::function<void(LessonText&)>& edit, int picked)
{
    m_workspace.edits.endGesture();
    m_workspace.notices.attempt([&] {
        m_author.change(page().list / m_author.picked(), edit);
        m_author.turnTo(m_author.page(), picked);
    });
}

/// A change comes from a field, which must not be replaced under its own signal.
void AuthorPanel::refreshSoon()
{
    if (!std::exchange(m_isStale, true))
        QMetaObject::invokeMethod(this, &AuthorPanel::refresh, Qt::QueuedConnection);
}

void AuthorPanel::refresh()
{
    m_isStale = false;
    if (!m_author.active() && isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
        parentWidget()->setFocus();
    setVisible(m_author.active());
    if (!m_author.active())
        return m_outline.clear();
    const Theme& theme = m_workspace.theme;
    setFixedWidth(std::max(std::clamp(window()->width() * 3 / 8, theme.barPx(350), theme.barPx(480)),
                           m_tabs->sizeHint().width() + 20));
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(m_author.page()));
    const QStringList entries = page().entries();
    const int picked = m_author.picked() < entries.size() ? m_author.picked() : -1;
    refreshList(entries, picked);

    const bool hasForm = picked >= 0 || page().advice.isEmpty();
    const QVariantList outline{m_tabs->currentIndex(), picked, hasForm ? page().outline(picked) : QVariant()};
    if (std::exchange(m_outline, outline) != outline) {
        m_form = new Form(m_workspace);
        hasForm ? page().fill(*m_form, picked) : m_form->addStatus([this] { return page().advice; });
        m_scroll->setWidget(m_form);
        m_form->setAutoFillBackground(false);
        m_scroll->viewport()->setAutoFillBackground(false);
        // Tab goes from the list to the form, though that was made last.
        QWidget* previous = m_remove;
        for (QWidget* field : m_form->findChildren<QWidget*>()) {
            if ((field->focusPolicy() & Qt::TabFocus) && !field->focusProxy() && field->window() == window())
                setTabOrder(std::exchange(previous, field), field);
        }
    }
    m_form->refresh();
    if (std::exchange(m_wantsFocus, false))
        m_form->focusFirst();
    showProblems();
}

void AuthorPanel::refreshList(const QStringList& entries, int picked)
{
    const QSignalBlocker quiet(m_list);
    m_list->setAccessibleName(page().title);
    while (m_list->count() > entries.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < entries.size(); ++row) {
        if (row == m_list->count())
            m_list->addItem(QString());
        m_list->item(row)->setText(entries[row]);
    }
    m_list->setCurrentRow(picked);
    m_list->setVisible(!entries.isEmpty());
    // With nothing picked, the list has the form's room too.
    const int rows = std::min(m_list->count(), picked < 0                                ? 14
                                               : page().list.isEmpty()                   ? 9
                                               : height() < m_workspace.theme.barPx(700) ? 4
                                                                                         : 6);
    m_list->setFixedHeight(rows * std::max(m_list->sizeHintForRow(0), 0) + 6);
    m_list->scrollToItem(m_list->currentItem());

    const int count = page().list.isEmpty() ? 0 : m_author.file().count(page().list);
    m_listButtons->setVisible(!page().list.isEmpty());
    m_up->setEnabled(picked > 0 && picked < count);
    m_down->setEnabled(picked >= 0 && picked < count - 1);
    m_remove->setEnabled(picked >= 0 && picked < count);
}

void AuthorPanel::showProblems()
{
    constexpr qsizetype longestShown = 200;
    const auto& problems = m_author.problems();
    m_dropVariant->setVisible(!m_author.unfitVariant().isEmpty() && problems && !problems->empty());
    // The last verdict stays until the next is in, so that the form does not jump with every key.
    if (!problems)
        return setRole(m_problems, "muted");
    QStringList stale;
    for (const int step : m_author.staleSteps())
        stale << QString::number(step);
    setRole(m_problems, problems->empty() && stale.isEmpty() ? "good" : "bad");
    if (problems->empty() && !stale.isEmpty())
        return m_problems->setText(
            tr("Your code changes the right answer at these steps: %1. Check what is said with it.")
                .arg(stale.join(QStringLiteral(", "))));
    if (problems->empty())
        return m_problems->setText(tr("✓ The lesson has no mistakes."));
    const QString more =
        problems->size() > 1 ? u' ' + tr("(and %1 more)").arg(problems->size() - 1) : QString();
    m_problems->setText("✗ " + problems->front().message.left(longestShown) + more);
}

} // namespace framewise
