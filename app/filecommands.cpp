#include "app/filecommands.h"

#include "core/analysis/classmarks.h"
#include "core/lesson/course.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "widgets/browser/lessonbrowser.h"
#include "widgets/marking/markingwindow.h"
#include "widgets/theme/parts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>

namespace framewise {
FileCommands::FileCommands(Workspace& workspace, Document& document, QWidget* window)
    : QObject(window), m_workspace(workspace), m_document(document), m_window(window)
{
    Commands& commands = workspace.commands;

    commands.on(Command::Lessons, [this] { browse(); });
    commands.on(Command::New, [this] { startNew(); });
    commands.on(Command::Open, [this] {
        const QString path = QFileDialog::getOpenFileName(
            m_window, tr("Open"), QFileInfo(Document::recentFiles().value(0)).path(),
            tr("Lessons and scripts") + " (*.toml *.lua *.love);;" + tr("All files") + " (*)");
        if (!path.isEmpty())
            open(path);
    });
    commands.onOpening(Command::RecentMenu, [this](QMenu& menu) { fillRecent(menu); });
    commands.on(Command::Save, [this] { save(); });
    commands.on(Command::SaveAs, [this] { saveAs(); });
    ProgramFiles& program = document.programFiles();
    commands.on(
        Command::WriteProgram,
        [this, &program] {
            bool written = false;
            m_dialogs.attempt(m_workspace.session.lesson().origin, [&] { written = program.write(); });
            if (written)
                m_workspace.notices.send({m_workspace.session.inputs().statementCount(0) == 0
                                              ? tr("The program's files now have your changes.")
                                              : tr("The program's files now have your code, but not the "
                                                   "sliders that act after set-up.")});
        },
        [&program] { return program.canWrite(); });
    commands.on(Command::ExportProgram, [this, &program] {
        const QString directory = QFileDialog::getSaveFileName(
            m_window, tr("A name for the new folder"), {}, {}, nullptr, QFileDialog::DontConfirmOverwrite);
        if (!directory.isEmpty())
            m_dialogs.attempt(directory, [&] { program.writeCopy(directory); });
    });
    commands.on(Command::NewLesson, [this] { startLesson(); });
    commands.on(
        Command::MarkWork, [this] { markWork(); },
        [&lesson = workspace.session.lesson()] {
            return !lesson.isHomework && (!lesson.steps.empty() || !lesson.goals.empty());
        });
    commands.on(Command::Quit, [window] { window->close(); });

    followDocument();
}

bool FileCommands::openScript(const QString& title, const QString& code)
{
    if (!mayDiscard())
        return false;
    m_document.open(std::make_shared<Lesson>(lessonFromScript(code, title)));
    return true;
}

void FileCommands::startNew()
{
    const auto start = [this](const char* starter) {
        const bool opened = openScript(
            tr("New script"), readTextFile(QStringLiteral(":/starters/%1.lua").arg(QLatin1String(starter))));
        if (opened)
            m_workspace.view.set(ViewState::Editing, true);
        return opened;
    };
    if (!start("ball"))
        return;
    offer(tr("Change this script, or start from a program that draws:"),
          {{tr("Keys"), [start] { start("keys"); }},
           {tr("Mouse"), [start] { start("mouse"); }},
           {tr("Sparks"), [start] { start("sparks"); }},
           {tr("Keep this"), {}}});
    // Typing is an answer too, and the offer would hide its errors.
    connect(
        &m_workspace.edits, &Edits::edited, this,
        [this, text = m_workspace.notices.standing().value_or(Notice()).text] {
            if (m_workspace.notices.standing().value_or(Notice()).text == text)
                m_workspace.notices.withdraw();
        },
        Qt::SingleShotConnection);
}

void FileCommands::startLesson()
{
    if (openScript(tr("My lesson"), readTextFile(QStringLiteral(":/starters/lesson.lua"))))
        m_workspace.author.begin();
}

void FileCommands::markWork()
{
    m_workspace.player.pause();
    const QString folder = QFileDialog::getExistingDirectory(
        m_window, tr("The folder with the work on “%1”").arg(m_workspace.session.lesson().title),
        QFileInfo(Document::recentFiles().value(0)).path());
    if (folder.isEmpty())
        return;
    m_dialogs.attempt(folder, [&] {
        const QStringList files = workFilesIn({folder}, m_document.path());
        if (files.isEmpty())
            throw Failure(0, tr("There is no saved work in this folder."));
        // With no origin, a student's run that is opened from the table cannot be saved over the teacher's
        // file.
        Lesson lesson = *revisedLesson(m_workspace.session.lesson(), baseText(m_workspace.session.lesson()));
        lesson.origin.clear();
        lesson.isBuiltIn = false;
        auto* marking =
            new MarkingWindow(m_workspace, std::make_shared<Lesson>(lesson), folder, files, m_window);
        connect(marking, &MarkingWindow::workChosen, this,
                [this, marking](const LessonPointer& marked, const Work& work) {
                    if (!mayDiscard())
                        return;
                    m_document.openWork(marked, work);
                    m_workspace.view.show(Pane::Code, true);
                    offer(tr("A bar in the margin marks each line that the student changed."),
                          {{tr("Back to the marks"), [window = QPointer(marking)] {
                                if (window)
                                    window->comeForward();
                            }}});
                    m_window->raise();
                    m_window->activateWindow();
                });
        connect(marking, &MarkingWindow::tableWanted, this, [this, marking](const QByteArray& table) {
            const QString path =
                m_dialogs.askWhereToSave(tr("Export the marks"), {"CSV (*.csv)"}, tr("marks"));
            if (!path.isEmpty())
                m_dialogs.attempt(path, [&] { writeFile(path, table); });
            marking->comeForward();
        });
        marking->show();
    });
}

void FileCommands::followDocument()
{
    ProgramFiles& program = m_document.programFiles();
    connect(&program, &ProgramFiles::conflicted, this, [this, &program](const QStringList& files) {
        QStringList names = files;
        std::ranges::replace(names, QString(), QFileInfo(m_workspace.session.lesson().origin).fileName());
        offer(
            tr("%1 has been changed both here and by another program.").arg(names.join(QStringLiteral(", "))),
            {{tr("Load the changed file"), [&program, files] { program.useDisk(files); }},
             {tr("Keep my work"), [&program, files] { program.forgetClashes(files); }}});
    });
    connect(&m_document, &Document::failed, this, [this](const QString& file, const Problem& problem) {
        offer(locatedIn(QFileInfo(file).fileName(), problem), {{tr("OK"), {}}});
    });
    connect(&m_document, &Document::conflicted, this, [this] {
        offer(tr("Another program has changed this file, and some of the work here is not in it."),
              {{tr("Load the changed file"),
                [this] { m_dialogs.attempt(m_document.path(), [this] { m_document.reload(); }); }},
               {tr("Keep my work"), {}}});
    });
    connect(&m_document, &Document::vanished, this, [this] {
        offer(tr("This file has been deleted or moved. The work here is not saved anywhere else."),
              {{tr("Save as…"), [this] { saveAs(); }}, {tr("OK"), {}}});
    });
    connect(&m_document, &Document::overridden, this, [this](const QString& message) {
        offer(message, {{tr("Use the lesson's script"), [this] { m_workspace.edits.revert(); }},
                        {tr("Keep the saved code"), {}}});
    });
}

void FileCommands::offer(const QString& text, const QList<Notice::Choice>& choices)
{
    m_workspace.notices.send({text, Notice::Kind::Offer, choices});
}

void FileCommands::fillRecent(QMenu& menu)
{

    for (const QString& file : Document::recentFiles())
        menu.addAction(literalText(QDir::toNativeSeparators(file)), this, [this, file] { open(file); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

void FileCommands::browse()
{
    m_workspace.player.pause();
    auto* browser = new LessonBrowser(m_workspace.theme, m_workspace.session.lesson().origin, m_window);
    connect(browser, &LessonBrowser::chosen, this, &FileCommands::open, Qt::QueuedConnection);
    browser->open();
}

void FileCommands::open(const QString& idOrPath)
{
    m_dialogs.attempt(idOrPath, [&] {
        loadLesson(idOrPath); // A file that cannot be opened is no reason to ask about saving.
        if (mayDiscard())
            m_document.open(loadLesson(idOrPath));
    });
}

bool FileCommands::mayDiscard()
{
    m_workspace.player.pause();
    m_workspace.edits.flush();
    if (!m_document.worthAsking())
        return true;
    const int answer = m_dialogs.ask(tr("Save your work on “%1”?").arg(m_workspace.session.lesson().title),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::save()
{
    m_workspace.author.putAwayTry();
    if (m_document.path().isEmpty())
        return saveAs();
    if (m_document.changedOnDisk() &&
        m_dialogs.ask(tr("Another program has changed this file. Replace its changes with your work?"),
                      QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
        return saveAs();
    return m_dialogs.attempt(m_document.path(), [this] { m_document.saveAs(QString(m_document.path())); });
}

bool FileCommands::saveAs()
{
    m_workspace.author.putAwayTry();
    const QString path = m_dialogs.askWhereToSave(tr("Save as"), {tr("Framewise lesson") + " (*.toml)"});
    return !path.isEmpty() && m_dialogs.attempt(path, [&] { m_document.saveAs(path); });
}

void FileCommands::offerRecovery()
{
    const std::vector<CrashCopy::Orphan> orphans = CrashCopy::orphans();
    if (orphans.empty())
        return;
    const CrashCopy::Orphan& orphan = orphans.front();
    const auto restore = [this, orphan] {
        if (mayDiscard() && !m_dialogs.attempt(orphan.title, [&] { m_document.recover(orphan); }))
            return;
        offerRecovery();
    };
    const auto discard = [this, orphan] {
        CrashCopy::discard(orphan.file);
        offerRecovery();
    };
    const QString text =
        orphan.computer.isEmpty()
            ? tr("Framewise was closed with unsaved work on “%1”.").arg(orphan.title)
            : tr("There is unsaved work on “%1” from the computer “%2”, where it may still be open.")
                  .arg(orphan.title, orphan.computer);
    offer(text + " (" + QLocale().toString(orphan.written, QLocale::ShortFormat) + u')',
          {{tr("Restore it"), restore}, {tr("Discard it"), discard}});
}

} // namespace framewise
