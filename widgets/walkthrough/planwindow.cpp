#include "widgets/walkthrough/planwindow.h"

#include "core/lesson/plan.h"
#include "widgets/theme/parts.h"

#include <QDialogButtonBox>
#include <QScreen>
#include <QVBoxLayout>

namespace framewise {
namespace {

void fill(QVBoxLayout& layout, const Workspace& workspace)
{
    const Lesson& lesson = workspace.session.lesson();
    const auto section = [&](const QString& heading, const QString& text) {
        if (text.isEmpty())
            return;
        QLabel* title = wrappedLabel(heading);
        title->setFont(Theme::font(workspace.theme.barPx(16), QFont::Bold));
        layout.addWidget(title);
        layout.addWidget(wrappedLabel(text));
        layout.addSpacing(8);
    };
    const auto bullets = [](const QStringList& items) {
        return items.isEmpty() ? QString() : "• " + items.join(QStringLiteral("\n• "));
    };
    clearLayout(&layout);
    section(lesson.title, lesson.summary);
    if (workspace.guide.active())
        section(PlanWindow::tr("Note for step %1").arg(workspace.guide.index() + 1),
                workspace.guide.scene().teacher);
    for (const auto& [heading, items] : planSections(lesson.plan))
        section(heading, bullets(items));
    layout.addStretch();
}

} // namespace

PlanWindow::PlanWindow(Workspace& workspace, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Lesson plan"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(520, 600) * workspace.theme.barScale());
    auto* page = new QWidget;
    auto* sections = new QVBoxLayout(page);
    QScrollArea* scroll = scrollArea(page);
    scroll->setAccessibleName(windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroll);
    layout->addWidget(buttons);

    // The clicker goes on working while this window has the focus.
    addActions({workspace.commands[Command::NextStep], workspace.commands[Command::PreviousStep],
                workspace.commands[Command::Present]});
    fill(*sections, workspace);
    workspace.follow(Changed::Step, this, [sections, &workspace] { fill(*sections, workspace); });
    workspace.follow(Changed::View, this, [this, parent, &workspace] {
        if (workspace.view.is(ViewState::Presenting) && screen() == parent->screen())
            close();
    });
}

} // namespace framewise
