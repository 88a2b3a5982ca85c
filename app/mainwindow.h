#pragma once

#include "core/session/document.h"
#include "widgets/workspace/workspace.h"

#include <QMainWindow>

namespace framewise {

class FileCommands;
class PaneLayout;

/// Puts the panes and the commands together round one workspace.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    explicit MainWindow(const QString& language = QStringLiteral("en"));
    ~MainWindow() override;
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;

    Model& model() { return m_model; }
    Workspace& workspace() { return m_workspace; }
    Document& document() { return m_document; }
    FileCommands& files() { return *m_files; }

signals:
    /// The window must be made again to speak it.
    void languageChosen(const QString& code);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void keepCommandsFresh();
    void fitTheme();
    void refreshTitle();

    SystemClock m_clock;
    Model m_model{m_clock};
    Document m_document{m_model};
    Workspace m_workspace;
    FileCommands* m_files = nullptr;
    PaneLayout* m_panes = nullptr;
    /// The user has been asked about unsaved work, and has saved it or let it go.
    bool m_mayClose = false;
};

/// The application's name, style and attributes, which the tests need too.
void configureApplication();

} // namespace framewise
