#include "app/filecommands.h"

#include "core/lesson/course.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "widgets/browser/lessonbrowser.h"
#include "widgets/export/pictures.h"
#include "widgets/theme/parts.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace framewise {
namespace {

int ask(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), {}, buttons, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return box.exec();
}

} // namespace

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
            attempt(m_workspace.session.lesson().origin, [&] { written = program.write(); });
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
            attempt(directory, [&] { program.writeCopy(directory); });
    });
    commands.on(Command::StudentCopy, [this] { saveStudentCopy(); });
    commands.on(Command::Quit, [window] { window->close(); });
    addExports();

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
                [this] { attempt(m_document.path(), [this] { m_document.reload(); }); }},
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

void FileCommands::addExports()
{
    Commands& commands = m_workspace.commands;
    const Session& session = m_workspace.session;
    commands.on(Command::ExportPicture, [this, &session] {
        if (hasRun())
            exportTo(tr("Export the stage and graphs"), {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"}, {},
                     [this, &session](const QString& suffix) {
                         return pictureFile(suffix, session, m_workspace.view);
                     });
    });
    commands.on(Command::CopyPicture, [this, &session] {
        if (!hasRun())
            return;
        QGuiApplication::clipboard()->setImage(pictureImage(session, m_workspace.view));
        m_workspace.notices.send({tr("The picture is on the clipboard.")});
    });
    commands.on(Command::ExportData, [this, &session] {
        if (!hasRun())
            return;
        exportTo(tr("Export the data"), {"CSV (*.csv)"}, {}, [this, &session](const QString&) {
            QList<Formula> columns = session.scalarVariables();
            for (const Formula& plotted : session.motionValues() + m_workspace.view.view().curves) {
                if (!columns.contains(session.bound(plotted)))
                    columns << session.bound(plotted);
            }
            return session.table(columns, 0, session.horizon(), u',', u'.').toUtf8();
        });
    });
    const auto addPrint = [&](Command command, const QString& nameEnd, PrintOptions::Kind kind) {
        commands.on(command,
                    [=, this, title = commands[command]->text().chopped(1)] { print(title, nameEnd, kind); });
    };
    addPrint(Command::ExportWorksheet, tr("worksheet"), PrintOptions::Kind::Worksheet);
    addPrint(Command::ExportAnswers, tr("answers"), PrintOptions::Kind::AnswerKey);
    addPrint(Command::ExportHandIn, tr("hand-in"), PrintOptions::Kind::HandIn);
    commands.onSwitch(
        Command::LetterPaper, [this] { return m_paper == QPageSize::Letter; },
        [this](bool on) { m_paper = on ? QPageSize::Letter : QPageSize::A4; });
}

bool FileCommands::hasRun()
{
    const Session& session = m_workspace.session;
    m_workspace.edits.flush();
    m_workspace.scheduler.finish();
    if (const auto& problem = session.codeProblem())
        warn(tr("The code has a mistake, so there is no run of it to export.") + u'\n' +
             phrase(tr("%1: %2"), lineText(problem->place()), problem->message));
    return !session.codeProblem();
}

std::optional<QString> FileCommands::scriptForStudents()
{
    m_workspace.player.pause();
    m_workspace.edits.flush();
    const Lesson& lesson = m_workspace.session.lesson();
    const Code code = m_workspace.edits.code();
    const QString original = code.drafts.value({}, recipeOf(lesson)).script;
    const bool isOwn = lesson.isOwnScript && code.key == DraftKey();
    const bool isChanged =
        code.drafts.contains(code.key) && code.recipe.script != startOf(lesson, code.key).script;
    if (isOwn || (lesson.isOwnScript && !isChanged))
        return original;
    if (!isChanged && original == lesson.script.text)
        return original;

    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(),
                    tr("You have changed the code. Which code should students get?"), QMessageBox::Cancel,
                    m_window);
    const QAbstractButton* changed = box.addButton(tr("My changed code"), QMessageBox::AcceptRole);
    const QAbstractButton* own = box.addButton(tr("The lesson's own code"), QMessageBox::AcceptRole);
    box.exec();
    if (box.clickedButton() == changed)
        return isChanged ? code.recipe.script : original;
    if (box.clickedButton() == own)
        return lesson.isOwnScript ? original : lesson.script.text;
    return std::nullopt;
}

void FileCommands::saveStudentCopy()
{
    const std::optional<QString> script = scriptForStudents();
    if (!script)
        return;
    exportTo(tr("Save a student copy"), {tr("Framewise lesson") + " (*.toml)"}, tr("student"),
             [&](const QString&) {
                 const QString text =
                     studentCopy(readLesson(textWithScript(m_workspace.session.lesson(), *script)));
                 // A variant that no longer fits the script would keep students from opening the file.
                 requireVariantsToFit(readLesson(text));
                 return text.toUtf8();
             });
}

void FileCommands::print(const QString& title, const QString& nameEnd, PrintOptions::Kind kind)
{
    const Lesson& lesson = m_workspace.session.lesson();
    // A hand-in's questions are the lesson's own, and a lesson with no steps asks about the run on screen.
    const bool asksOfScript = kind != PrintOptions::Kind::HandIn && !lesson.steps.empty();
    const std::optional<QString> script = asksOfScript ? scriptForStudents() : lesson.script.text;
    if (!script)
        return;
    exportTo(title, {"PDF (*.pdf)"}, nameEnd, [&](const QString&) {
        const Lesson& now = m_workspace.session.lesson();
        return printLesson(asksOfScript ? revisedLesson(now, textWithScript(now, *script))
                                        : std::make_shared<Lesson>(now),
                           {kind, m_paper, m_workspace.view.is(ViewState::MathsAxes), m_document.work()});
    });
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

void FileCommands::showProblem(const QString& file, const Problem& problem)
{
    warn(locatedIn(file, problem));
}

void FileCommands::warn(const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                                QMessageBox::Ok, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->open();
}

bool FileCommands::attempt(const QString& file, const std::function<void()>& operation)
{
    try {
        operation();
        return true;
    } catch (const Failure& failure) {
        showProblem(QFileInfo(file).fileName(), failure.problem());
        return false;
    }
}

void FileCommands::open(const QString& idOrPath)
{
    attempt(idOrPath, [&] {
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
    const int answer = ask(m_window, tr("Save your work on “%1”?").arg(m_workspace.session.lesson().title),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::save()
{
    if (m_document.path().isEmpty())
        return saveAs();
    if (m_document.changedOnDisk() &&
        ask(m_window, tr("Another program has changed this file. Replace its changes with your work?"),
            QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
        return saveAs();
    return attempt(m_document.path(), [this] { m_document.saveAs(QString(m_document.path())); });
}

bool FileCommands::saveAs()
{
    const QString path = askWhereToSave(tr("Save as"), {tr("Framewise lesson") + " (*.toml)"});
    return !path.isEmpty() && attempt(path, [&] { m_document.saveAs(path); });
}

QString FileCommands::askWhereToSave(const QString& title, const QStringList& filters, const QString& nameEnd)
{
    // The longer ending is the one that a double click opens in Framewise.
    const auto suffixOf = [](const QString& filter) {
        return filter.section(u'.', -1).chopped(1).replace(QStringLiteral("toml"),
                                                           QStringLiteral("framewise.toml"));
    };
    const Lesson& lesson = m_workspace.session.lesson();
    const QFileInfo known(m_document.path().isEmpty() ? lesson.origin : m_document.path());
    const QString name = known.fileName() == u"main.lua" ? known.absoluteDir().dirName()
                         : known.filePath().isEmpty()
                             ? tr("lesson")
                             : known.completeBaseName().remove(QStringLiteral(".framewise"));
    QFileDialog dialog(m_window, title, known.isFile() ? known.absolutePath() : QDir::homePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.first()));
    dialog.selectFile((nameEnd.isEmpty() ? name : name + u'-' + nameEnd) + u'.' + dialog.defaultSuffix());
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        if (!filters.filter("*." + QFileInfo(path).suffix().toLower() + u')').isEmpty())
            return path;
        // The dialog takes the 2 of "Week 3.2" for an ending, and so has not asked about the whole name.
        path += u'.' + dialog.defaultSuffix();
        if (!QFile::exists(path) ||
            ask(m_window, tr("“%1” exists already. Replace it?").arg(QFileInfo(path).fileName()),
                QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes)
            return path;
    }
    return {};
}

void FileCommands::exportTo(const QString& title, const QStringList& filters, const QString& nameEnd,
                            const std::function<QByteArray(const QString&)>& make)
{
    m_workspace.player.pause();
    m_workspace.edits.flush();
    const QString path = askWhereToSave(title, filters, nameEnd);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool written = !path.isEmpty() && attempt(path, [&] {
        m_workspace.scheduler.finish();
        writeFile(path, make(suffix));
    });
    if (written)
        m_workspace.notices.send({tr("“%1” has been written.").arg(QFileInfo(path).fileName())});
}

void FileCommands::offerRecovery()
{
    const std::vector<CrashCopy::Orphan> orphans = CrashCopy::orphans();
    if (orphans.empty())
        return;
    const CrashCopy::Orphan& orphan = orphans.front();
    const auto restore = [this, orphan] {
        if (mayDiscard() && !attempt(orphan.title, [&] { m_document.recover(orphan); }))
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
