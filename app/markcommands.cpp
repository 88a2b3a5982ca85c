#include "app/markcommands.h"

#include "app/runwindow.h"
#include "core/lesson/loader.h"
#include "core/lesson/writer.h"
#include "core/marking/marktables.h"
#include "widgets/marking/markingwindow.h"

#include <QDir>
#include <QPointer>

namespace framewise {
namespace {

/// A class's work may have a stray main.lua in it, but a program has no lesson files.
bool holdsOneProgram(const QString& path)
{
    try {
        const LessonPointer program = loadLessonFile(path);
        const QStringList names =
            QFileInfo(path).isDir() ? QDir(path).entryList() : program->folder->filesInUse();
        return names.filter(QStringLiteral(".toml")).isEmpty();
    } catch (const Failure&) {
        return false;
    }
}

} // namespace

MarkCommands::MarkCommands(Workspace& workspace, const Document& document, const FileDialogs& dialogs,
                           const QLocale& locale, QWidget* window)
    : QObject(window), m_workspace(workspace), m_document(document), m_dialogs(dialogs), m_locale(locale),
      m_window(window)
{
    const Lesson& lesson = workspace.session.lesson();
    const auto take = [this](const QString& path) { mark(path); };
    const auto canMark = [&lesson] {
        return !lesson.isHomework && (!lesson.steps.empty() || !lesson.goals.empty());
    };
    workspace.commands.on(
        Command::MarkWork,
        [=, this, &lesson] {
            m_dialogs.askForFolder(tr("The folder with the work on “%1”").arg(lesson.title), take);
        },
        canMark);
    workspace.commands.on(
        Command::MarkZip, [=, this] { m_dialogs.askWhatToOpen(take, "ZIP (*.zip)"); }, canMark);
}

bool MarkCommands::markDropped(const QString& path)
{
    const bool isWork = (QFileInfo(path).isDir() || path.endsWith(u".zip", Qt::CaseInsensitive)) &&
                        m_workspace.commands[Command::MarkWork]->isEnabled() && !holdsOneProgram(path);
    if (isWork)
        mark(path);
    return isWork;
}

void MarkCommands::mark(const QString& path)
{
    m_workspace.player.pause();
    QPointer<MarkingWindow> marking;
    if (!m_dialogs.attempt(
            path, [&] { marking = new MarkingWindow(m_workspace, path, m_document.path(), m_window); }))
        return;
    // The dialogs call back after they have closed, so they live as long as the window that they are over.
    const auto over = std::make_shared<FileDialogs>(m_dialogs.over(marking));
    connect(
        marking, &MarkingWindow::failed, marking,
        [=, this](const QString& message) {
            if (!marking->marks().all.empty())
                return over->warn(message);
            marking->close();
            m_dialogs.warn(message);
        },
        Qt::QueuedConnection);
    connect(marking, &MarkingWindow::runChosen, marking,
            [=, this](const LessonPointer& lesson, const Work& work) {
                // Not `show`, which in a browser fills the page.
                (new RunWindow(lesson, work, m_workspace.theme, marking))->showNormal();
            });
    connect(marking, &MarkingWindow::tableWanted, marking, [=, this] {
        over->askWhereToSave(
            tr("Export the marks"), {"CSV (*.csv)"}, tr("marks"), [=, this](const QString& file) {
                over->deliver(file, [&] { writeFile(file, gradebookTable(marking->marks(), m_locale)); });
            });
    });
    connect(marking, &MarkingWindow::sheetsWanted, marking, [=, this] {
        const QStringList kinds{tr("One file for each student") + " (*.zip)",
                                tr("All in one, to print") + " (*.pdf)"};
        over->askWhereToSave(tr("Export marked sheets"), kinds, tr("marked"), [=, this](const QString& file) {
            marking->writeSheets(file, m_workspace.commands[Command::LetterPaper]->isChecked()
                                           ? QPageSize::Letter
                                           : QPageSize::A4);
        });
    });
    connect(marking, &MarkingWindow::sheetsWritten, marking,
            [over](const QString& file) { over->deliver(file, [] {}); });
    marking->open();
}

} // namespace framewise
