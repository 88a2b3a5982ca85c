#include "app/runwindow.h"

#include "app/menus.h"
#include "app/panelayout.h"
#include "widgets/theme/parts.h"
#include "widgets/transport/transportbar.h"
#include "widgets/walkthrough/noticebar.h"
#include "widgets/workspace/keyrouter.h"

#include <QBoxLayout>

namespace framewise {

RunWindow::RunWindow(const LessonPointer& lesson, const Work& work, const Theme& theme, QWidget* parent)
    : QMainWindow(parent, Qt::Dialog), m_workspace(m_model, menuTable())
{
    setWindowTitle(lesson->title);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    resize(parent->size());
    m_workspace.theme.setKind(theme.kind());
    m_workspace.theme.setZoom(theme.zoom());
    m_model.playhead.keepForecasts();

    QLabel* heading = plainLabel(lesson->title);
    heading->setFont(Theme::font(theme.barPx(17), QFont::Bold));
    QLabel* advice = plainLabel(tr("A bar in the margin marks each line that the student changed."), "muted");
    advice->setMinimumWidth(1);
    QPushButton* back = pushButton(tr("Back to the marks"));
    back->setObjectName("marks.back");
    connect(back, &QPushButton::clicked, this, &QWidget::close);
    auto* top = new QHBoxLayout;
    top->addWidget(heading);
    top->addWidget(advice, 1);
    top->addWidget(back);
    auto* transport = new TransportBar(m_workspace);
    auto* panes = new PaneLayout(m_workspace);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addLayout(top);
    layout->addWidget(panes, 1);
    layout->addWidget(new NoticeBar(m_workspace, [this] { return m_model.noticeBoard.current(); }));
    layout->addWidget(transport);
    setCentralWidget(page);
    page->setFocusPolicy(Qt::ClickFocus);
    page->setFocus();

    new KeyRouter(m_workspace, this);
    m_workspace.commands.on(Command::StopPresenting, [this] { close(); });
    addActions(m_workspace.commands.all());
    m_workspace.follow(~Changes(Changed::Moment), &m_workspace.commands, &Commands::refresh);

    m_model.restore({lesson, work});
    m_workspace.theme.fit(size(), false, panes->columns());
}

/// The panes must go before the model that they follow.
RunWindow::~RunWindow()
{
    while (!children().isEmpty() && children().last() != layout())
        delete children().last();
}

} // namespace framewise
