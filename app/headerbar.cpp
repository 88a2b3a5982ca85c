#include "app/headerbar.h"
#include "widgets/theme/fingers.h"

#include <QBoxLayout>

namespace framewise {

HeaderBar::HeaderBar(Workspace& workspace)
    : m_workspace(workspace), m_title(plainLabel()),
      m_variant(menuButton(tr("Variant"), [this](QMenu& menu) { fillVariantMenu(menu); })),
      m_walkthrough(actionButton(workspace.commands[Command::Walkthrough], tr("Walkthrough"))),
      m_finish(actionButton(workspace.commands[Command::EditLesson], tr("Finish editing")))
{
    setRole(this, "header");
    Commands& commands = workspace.commands;
    m_variant->setObjectName("header.variant");
    m_title->setMinimumWidth(1);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(actionButton(commands[Command::Lessons], tr("Lessons")));
    layout->addSpacing(6);
    layout->addWidget(m_title);
    layout->addSpacing(6);
    layout->addWidget(m_variant);
    layout->addStretch(1);
    // It comes and goes, and here that moves no other button.
    m_edit = actionButton(commands[Command::EditCode], tr("Edit code"));
    layout->addWidget(m_edit);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(0);
    for (const Command command : {Command::InPython, Command::InLua}) {
        m_languages << actionButton(commands[command], commands[command]->text());
        setRole(m_languages.last(), command == Command::InPython ? "leftHalf" : "rightHalf");
        m_languages.last()->setAccessibleDescription(commands[Command::CodeMenu]->text());
        halves->addWidget(m_languages.last());
    }
    layout->addLayout(halves);
    layout->addWidget(m_finish);
    layout->addWidget(m_walkthrough);
    m_wideButtons = {actionButton(commands[Command::Pin], tr("Compare")),
                     actionButton(commands[Command::Present], tr("Present"))};
    m_wideButtons << menuButton(tr("Real data"), [&commands](QMenu& menu) {
        for (QAction* action : commands.menu(Command::DataMenu)->actions()) {
            if (action->isEnabled())
                menu.addAction(action);
        }
    });
    m_wideButtons.last()->setObjectName("header.data");
    setMenuText(m_wideButtons.last(), tr("Real data"));
    workspace.follow(Changed::Ceiling, this, [&workspace, button = m_wideButtons.last()] {
        button->setEnabled(!workspace.session.ceiling());
    });
    m_menu = menuButton(tr("Menu"), [&commands](QMenu& menu) { menu.addActions(commands.menuBar()); });
    setMenuText(m_menu, tr("Menu"));
    for (QPushButton* button : {m_wideButtons[0], m_wideButtons[2], m_wideButtons[1], m_menu})
        layout->addWidget(button);
    commands.onOpening(Command::VariantMenu, [this](QMenu& menu) { fillVariantMenu(menu); });
    workspace.follow(Changed::View | Changed::Recipe | Changed::Lesson | Changed::Step | Changed::Editor,
                     this, &HeaderBar::refresh);
    workspace.theme.follow(this, [this, layout] {
        const Theme& theme = m_workspace.theme;
        layout->setContentsMargins(theme.barPx(10), theme.barPx(2), theme.barPx(10), theme.barPx(7));
        layout->setSpacing(theme.barPx(6));
        m_title->setFont(Theme::font(theme.barPx(theme.isPhone() ? 14 : 19), QFont::Bold));
        refresh();
    });
}

void HeaderBar::fillVariantMenu(QMenu& menu)
{
    const Lesson& lesson = m_workspace.session.lesson();
    Edits& edits = m_workspace.edits;
    Drafts unlisted = edits.versions().drafts;
    unlisted.removeIf(
        [&lesson](const Drafts::iterator& draft) { return *draft == startOf(lesson, draft.key()); });
    const DraftKey current =
        unlisted.contains(edits.key()) ? edits.key() : DraftKey{m_workspace.session.recipe().variant, {}};
    const bool isChanged = unlisted.contains(edits.key());
    const auto add = [&](const DraftKey& key) {
        const QString title = draftTitle(lesson, key);
        QAction* action = menu.addAction(
            literalText(unlisted.remove(key) > 0 ? tr("%1, with my changes").arg(title) : title), this,
            [this, key] { m_workspace.edits.choose(key); });
        action->setObjectName("variant." + key.variant + key.step);
        action->setCheckable(true);
        // At a step, the code on screen is not the user's draft of the step's variant.
        action->setChecked(key == current && (key == edits.key() || !edits.drafts().contains(key)));
        action->setEnabled(edits.allowed());
    };
    add({});
    for (const bool solutions : {false, true}) {
        menu.addSeparator();
        for (const Variant& variant : lesson.variants) {
            if (variant.isSolution == solutions)
                add({variant.name, {}});
        }
    }
    menu.addSeparator();
    for (const DraftKey& key : unlisted.keys())
        add(key);
    menu.addSeparator();
    if (isChanged)
        menu.addAction(literalText(tr("Discard my changes to “%1”").arg(draftTitle(lesson, current))), this,
                       [&edits, current] { edits.discard(current); })
            ->setEnabled(edits.allowed());
}

void HeaderBar::refresh()
{
    const Lesson& lesson = m_workspace.session.lesson();
    const Edits& edits = m_workspace.edits;
    const bool showsStepsDraft = !edits.key().step.isEmpty() && !m_workspace.guide.active();
    const QString name = draftTitle(
        lesson, showsStepsDraft ? edits.key() : DraftKey{m_workspace.session.recipe().variant, {}});
    // Steps' drafts sort last.
    const bool hasStepDrafts = !edits.drafts().isEmpty() && !edits.drafts().lastKey().step.isEmpty();
    setMenuText(m_variant,
                fontMetrics().elidedText(tr("Variant: %1").arg(name), Qt::ElideRight, width() / 5));
    const bool isAuthoring = m_workspace.author.active();
    const Theme& theme = m_workspace.theme;
    const ViewState& view = m_workspace.view;
    for (QPushButton* button : std::as_const(m_wideButtons))
        button->setVisible(!theme.isPhone());
    for (QPushButton* button : std::as_const(m_languages))
        button->setVisible(!theme.isPhone() && lesson.twinScript);
    m_menu->setVisible(theme.isPhone());
    // A click in the code edits it, so this button is for a finger, and for showing the way out.
    m_edit->setVisible(view.is(ViewState::Editing) || (theme.screen() != Theme::Screen::Phone &&
                                                       (Fingers::areAvailable() || theme.isPhone())));
    m_variant->setVisible(!theme.isPhone() && !isAuthoring && (!lesson.variants.empty() || hasStepDrafts));
    m_walkthrough->setVisible(
        !(theme.isPhone() && (m_workspace.guide.active() || view.is(ViewState::Editing))) && !isAuthoring &&
        m_workspace.guide.available());
    m_finish->setVisible(isAuthoring);
    setRole(m_finish, "primary");
    setRole(m_walkthrough, m_workspace.guide.active() ? nullptr : "primary");

    int room = width() - m_workspace.theme.barPx(44);
    for (const QPushButton* button : findChildren<QPushButton*>())
        room -= button->isHidden() ? 0 : button->sizeHint().width() + layout()->spacing();
    // Where the title would have no room, real data is left to the Tools menu.
    if (QPushButton* real = m_wideButtons.last(); room < theme.barPx(60) && !real->isHidden()) {
        real->hide();
        room += real->sizeHint().width() + layout()->spacing();
    }
    m_title->setText(m_title->fontMetrics().elidedText(lesson.title, Qt::ElideRight, room));
}

void HeaderBar::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

} // namespace framewise
