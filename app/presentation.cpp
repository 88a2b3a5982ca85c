#include "app/presentation.h"

#include <QMainWindow>
#include <QMouseEvent>

namespace framewise {
namespace {

/// Covers its window in black. A click takes it away.
class Blind : public QWidget
{
public:
    Blind(ViewState& view, QWidget* window) : QWidget(window), m_view(view)
    {
        setObjectName("blind");
        setAccessibleName(Presentation::tr("Blank the screen"));
        setPalette(QPalette(Qt::black, Qt::black));
        setAutoFillBackground(true);
        setCursor(Qt::BlankCursor);
        resize(QWIDGETSIZE_MAX / 1024, QWIDGETSIZE_MAX / 1024); // Larger than any screen.
        hide();
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { m_view.set(ViewState::Blank, false); }

private:
    ViewState& m_view;
};

} // namespace

Presentation::Presentation(Workspace& workspace, QMainWindow* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    Commands& commands = workspace.commands;
    ViewState& view = workspace.view;
    auto* blind = new Blind(view, window);
    workspace.follow(Changed::View, blind, [blind, &view] {
        blind->setVisible(view.is(ViewState::Blank));
        blind->raise();
    });
    const auto presenting = [&view] { return view.is(ViewState::Presenting); };
    commands.on(Command::Present, [this] { start(); });
    commands.on(Command::StopPresenting, [this] { stop(); }, presenting);
    commands.on(
        Command::Blank, [&view] { view.set(ViewState::Blank, !view.is(ViewState::Blank)); }, presenting);
}

void Presentation::start()
{
    ViewState& view = m_workspace.view;
    view.set(ViewState::Blank, false);
    if (view.is(ViewState::Presenting))
        return;
    m_workspace.author.end();
    m_stateBefore = m_window->windowState();

    m_window->setWindowState(m_stateBefore | Qt::WindowFullScreen);
    view.set(ViewState::Editing, false);
    view.set(ViewState::Presenting, true);
    // With code of their own, the teacher is told instead that the walkthrough does not use it.
    const bool hasOwnCode = m_workspace.edits.versions().drafts.contains(m_workspace.edits.key());
    if (!m_workspace.guide.active())
        m_workspace.guide.resume();
    if (!hasOwnCode || !m_workspace.guide.active())
        m_workspace.notices.send({tr("Page Down goes on, Page Up goes back, and Esc stops presenting.")});
}

void Presentation::stop()
{
    ViewState& view = m_workspace.view;
    if (view.is(ViewState::Blank)) {
        view.set(ViewState::Blank, false);
        return;
    }
    view.set(ViewState::Presenting, false);
    m_window->setWindowState(m_stateBefore);
}

} // namespace framewise
