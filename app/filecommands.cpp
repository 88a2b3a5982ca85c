#include "app/filecommands.h"

#include "app/codelanguage.h"
#include "core/lab/datafiles.h"
#include "core/lesson/archive.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/platform/browser.h"
#include "core/script/namedfiles.h"
#include "widgets/browser/lessonbrowser.h"

#include <QDir>
#include <QSettings>

namespace framewise {
namespace {

QString starterIn(const Language& language, const char* name)
{
    return readTextFile(":/starters/" + QLatin1String(name) + language.ending);
}

} // namespace
FileCommands::FileCommands(Workspace& workspace, Document& document, Keeper& keeper, QWidget* window)
    : QObject(window), m_workspace(workspace), m_document(document), m_keeper(keeper), m_window(window)
{
    Commands& commands = workspace.commands;

    commands.on(Command::Lessons, [this] { browse(); });

    commands.on(
        Command::NextLesson,
        [this] {
            const Lesson& lesson = m_workspace.session.lesson();
            const QString next = loadCourse().after(lesson.origin, QSettings().value("route").toInt());
            // A class that has followed a link goes on in the link's language.
            next.isEmpty() ? browse() : openIn(lesson.twinScript ? *lesson.language : chosenLanguage(), next);
        },
        [&lesson = workspace.session.lesson()] { return lesson.isBuiltIn; });
    commands.on(Command::New, [this] { startFrom("ball", [this] { offerStarters(); }); });
    const auto openPath = [this](const QString& path) { open(path); };
    commands.on(Command::Open, [this, openPath] { m_dialogs.askWhatToOpen(openPath); });
    commands.on(Command::OpenFolder,
                [this, openPath] { m_dialogs.askForFolder(tr("The folder with the program"), openPath); });
    commands.on(Command::Save, [this] { save(); });
    commands.on(Command::SaveAs, [this] { saveAs(); });
    ProgramFiles& program = document.programFiles();
    commands.on(Command::WriteProgram, [this] { writeProgram(); }, [&program] { return program.canWrite(); });
    commands.on(Command::ExportProgram, [this] {
        m_dialogs.askForNewFolder([this](const QString& directory) { exportProgram(directory); });
    });
    commands.on(Command::NewLesson, [this] {
        openScript(tr("My lesson"), starterIn(m_workspace.session.language(), "lesson"),
                   [this] { m_workspace.author.begin(); });
    });
    commands.on(Command::Quit, [window] { window->close(); });

    // A page has only copies of the user's files, and is closed with its tab.
    for (const Command command : {Command::WriteProgram, Command::Quit})
        commands[command]->setVisible(!platform::isBrowser);
    // Typing is an answer to the offer of other starters.
    workspace.follow(Changed::Edit, this,
                     [&workspace] { workspace.notices.withdraw(Notice::Topic::Starters); });
    followDocument();
}

bool FileCommands::writeProgram(const QStringList& regardless)
{
    bool written = false;
    m_dialogs.attempt(m_workspace.session.lesson().origin,
                      [&] { written = m_document.programFiles().write(regardless); });
    if (!written)
        return false;
    m_workspace.notices.withdraw(Notice::Topic::File);
    m_workspace.notices.send({m_workspace.session.inputs().statementCount(0) == 0
                                  ? tr("The program's files now have your changes.")
                                  : tr("The program's files now have your code, but not the "
                                       "sliders that act after set-up.")});
    return true;
}

void FileCommands::exportProgram(const QString& directory)
{
    ProgramFiles& program = m_document.programFiles();
    bool isWritten = false;
    if constexpr (platform::isBrowser) {
        // A folder cannot be downloaded.
        const QString archive =
            directory + (m_workspace.session.language() == Language::lua() ? ".love" : ".zip");
        isWritten = m_dialogs.deliver(archive, [&] {
            QDir(directory).removeRecursively();
            program.writeCopy(directory);
            writeArchive(directory, archive);
        });
    } else {
        isWritten = m_dialogs.attempt(directory, [&] { program.writeCopy(directory); });
    }
    if (isWritten)
        reportLeftOut([this] { m_workspace.commands[Command::ExportProgram]->trigger(); });
}

void FileCommands::reportLeftOut(const FileDialogs::Then& again)
{
    const Lesson& lesson = m_workspace.session.lesson();
    const QString text = describeLeftOut(lesson);
    if (text.isEmpty())
        return m_workspace.notices.withdraw(Notice::Topic::LeftOut);
    const auto include = [this, again, folder = lesson.folder] {
        if (m_dialogs.attempt(m_keeper.name(), [&] {
                for (const QString& file : filesLeftOut(*folder))
                    folder->read(file);
            }))
            again();
    };
    offer(text, {{tr("Include them"), include}, {tr("It does not need them"), {}}}, Notice::Topic::LeftOut);
}

void FileCommands::openScript(const QString& title, const QString& code, const FileDialogs::Then& then)
{
    afterOfferingToSave([=, this] {
        QStringList taken{m_document.worthAsking() ? m_keeper.name() : QString()};
        for (const KeptWork& work : keptCopies())
            taken << work.name;
        QString name = title;
        for (int number = 2; taken.contains(name); ++number)
            name = title + u' ' + QString::number(number);
        m_document.open(
            std::make_shared<Lesson>(lessonFromScript(code, name, m_workspace.session.language())));
        then();
    });
}

void FileCommands::startFrom(const char* starter, const FileDialogs::Then& then)
{
    openScript(tr("New script"), starterIn(m_workspace.session.language(), starter), [this, then] {
        m_workspace.view.set(ViewState::Editing, true);
        then();
    });
}

void FileCommands::offerStarters()
{
    const auto start = [this](const char* starter) { return [=, this] { startFrom(starter, [] {}); }; };
    if (m_workspace.session.language() == Language::lua())
        return offer(tr("Change this script, or start from a program that draws:"),
                     {{tr("Keys"), start("keys")},
                      {tr("Mouse"), start("mouse")},
                      {tr("Sparks"), start("sparks")},
                      {tr("Keep this"), {}}},
                     Notice::Topic::Starters);
    offer(tr("Change this script, or start from another:"),
          {{tr("Keys"), start("keys")},
           {tr("Loop and plot"), start("plot")},
           {QStringLiteral("VPython"), start("vpython")},
           {QStringLiteral("Pygame Zero"), start("pgzero")},
           {QStringLiteral("pygame"), start("pygame")},
           {QStringLiteral("turtle"), start("turtle")},
           {tr("Keep this"), {}}},
          Notice::Topic::Starters);
}

QString FileCommands::namesOf(QStringList files) const
{
    std::ranges::replace(files, QString(), QFileInfo(m_workspace.session.lesson().origin).fileName());
    return files.join(QStringLiteral(", "));
}

void FileCommands::offerDiskOrMine(const QStringList& files)
{
    offer(tr("%1 has been changed both here and by another program.").arg(namesOf(files)),
          {{tr("Load the changed file"), [this, files] { m_document.programFiles().useDisk(files); }},
           {tr("Keep my work"), {}}});
}

void FileCommands::followDocument()
{
    ProgramFiles& program = m_document.programFiles();
    connect(&program, &ProgramFiles::conflicted, this, &FileCommands::offerDiskOrMine);
    connect(&m_workspace.edits, &Edits::undidDisk, this, [this](const QStringList& files) {
        m_workspace.notices.send(
            {tr("That undid what another program had changed in %1. Redo brings it back.")
                 .arg(namesOf(files))});
    });
    connect(&program, &ProgramFiles::wouldOverwrite, this, [this](const QStringList& files) {
        offer(tr("Writing would erase what another program has changed in %1.").arg(namesOf(files)),
              {{tr("Write anyway"), [this, files] { writeProgram(files); }},
               {tr("Leave the file"), [this, files] { offerDiskOrMine(files); }}});
    });
    connect(&m_document, &Document::reloaded, this, [this] {
        m_workspace.notices.send({tr("The file has changed, and has been read again. Undo goes back.")});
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

void FileCommands::offer(const QString& text, const QList<Notice::Choice>& choices, Notice::Topic topic)
{
    m_workspace.notices.send({text, Notice::Kind::Offer, choices, topic});
}

void FileCommands::browse()
{
    m_workspace.player.pause();
    auto* browser =
        new LessonBrowser(m_workspace.theme, m_workspace.session.lesson().origin, chosenLanguage(), m_window);
    connect(browser, &LessonBrowser::chosen, this, &FileCommands::open, Qt::QueuedConnection);
    browser->open();
}

void FileCommands::open(const QString& idOrPath)
{
    if (holdsMeasurements(idOrPath))
        emit measurementsChosen(idOrPath);
    else
        openIn(chosenLanguage(), idOrPath);
}

void FileCommands::openIn(const Language& preferred, const QString& idOrPath)
{
    m_dialogs.attempt(idOrPath, [&] {
        loadLesson(idOrPath, preferred); // A file that cannot be opened is no reason to ask about saving.
        afterOfferingToSave([this, &preferred, idOrPath] {
            if (m_dialogs.attempt(idOrPath, [&] { m_document.open(loadLesson(idOrPath, preferred)); }))
                emit opened();
        });
    });
}

void FileCommands::afterOfferingToSave(const FileDialogs::Then& then)
{
    m_workspace.player.pause();
    if (!m_document.worthAsking())
        return then();
    m_dialogs.ask(tr("Save “%1”? If you do not, it stays under File › My work.").arg(m_keeper.name()),
                  {{QMessageBox::Save, [this, then] { save(then); }},
                   {.then = then, .text = tr("&Do not save")},
                   {QMessageBox::Cancel}});
}

void FileCommands::save(const FileDialogs::Then& then)
{
    if (platform::isBrowser && m_keeper.isNamed())
        return askWhereAndSave(then);
    // The copy that was handed out may be the whole class's, and has nobody's name.
    const Lesson& lesson = m_workspace.session.lesson();
    const bool isHandedOut =
        lesson.isHomework && !m_keeper.isNamed() &&
        lesson.saved.value_or(SavedWork()).sheet.name != m_workspace.guide.sheet().name &&
        !m_keeper.name().contains(m_keeper.student(), Qt::CaseInsensitive);
    if (m_document.path().isEmpty() || platform::isBrowser || isHandedOut)
        return saveAs(then);
    const auto replace = [this, then] { saveTo(QString(m_document.path()), then); };
    if (!m_document.changedOnDisk())
        return replace();
    m_dialogs.ask(tr("Another program has changed this file. Replace its changes with your work?"),
                  {{QMessageBox::Yes, replace}, {QMessageBox::No, [this, then] { saveAs(then); }}});
}

void FileCommands::saveAs(const FileDialogs::Then& then)
{
    if (!platform::isBrowser)
        return askWhereAndSave(then);
    // A browser asks for no name itself.
    m_dialogs.askForName(m_keeper.name(), [this, then](const QString& name) {
        m_keeper.rename(name);
        askWhereAndSave(then);
    });
}

void FileCommands::askWhereAndSave(const FileDialogs::Then& then)
{
    QStringList filters{tr("Framewise lesson") + " (*.toml)"};
    // A browser would ask which kind is meant at every save, and homework is of no use without its answers.
    if (!platform::isBrowser && !m_workspace.session.lesson().isHomework)
        filters << tr("The code alone") + " (*" + m_workspace.session.language().ending + u')';
    m_dialogs.askWhereToSave(tr("Save as"), filters, {}, [this, then](const QString& path) {
        path.endsWith(u".toml", Qt::CaseInsensitive) ? saveTo(path, then) : saveCodeTo(path, then);
    });
}

void FileCommands::saveCodeTo(const QString& path, const FileDialogs::Then& then)
{
    ProgramFiles& program = m_document.programFiles();
    if (program.isWatching(QFileInfo(path).absoluteFilePath())) {
        if (!writeProgram())
            return;
    } else {
        if (!m_dialogs.attempt(path, [&] { program.writeScript(path); }))
            return;
        m_workspace.notices.send(
            {tr("“%1” has the main file's code. Only a lesson file keeps the rest of your work.")
                 .arg(QFileInfo(path).fileName())});
    }
    if (then)
        then();
}

void FileCommands::saveTo(const QString& path, const FileDialogs::Then& then)
{
    m_workspace.author.putAwayTry();
    if (!m_dialogs.deliver(path, [&] { m_keeper.saveAs(path); }))
        return;
    // What was said of the file before no longer holds.
    m_workspace.notices.withdraw(Notice::Topic::File);
    if (m_workspace.session.lesson().isHomework && !m_keeper.student().isEmpty())
        m_workspace.notices.send({tr("Saved. The file to hand in is “%1”.").arg(QFileInfo(path).fileName())});
    reportLeftOut([this, path] { saveTo(path, {}); });
    if (then)
        then();
}

} // namespace framewise
