#include "app/exportcommands.h"

#include "core/analysis/csv.h"
#include "core/lesson/link.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/platform/browser.h"
#include "core/session/markbook.h"
#include "widgets/export/animationdialog.h"
#include "widgets/export/pictures.h"
#include "widgets/export/questionpicker.h"
#include "widgets/marking/handoutdialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>
#include <QSettings>

namespace framewise {
namespace {

QUrl siteAddress()
{
    if constexpr (platform::isBrowser)
        return platform::browser::address();
    else
        return {QSettings().value("site").toString()};
}

void copyLink(Workspace& workspace, const Lesson& lesson, const Versions& versions, int frame,
              const std::optional<RealData>& data = {})
{
    workspace.notices.attempt([&] {
        QGuiApplication::clipboard()->setText(
            linkTo(siteAddress(), lesson, versions, frame, data).toString(QUrl::FullyEncoded));
        const bool hasKey = !lesson.isHomework && !printableIds(lesson).isEmpty();
        const QString said =
            lesson.isHomework ? QObject::tr("The link to the student copy is on the clipboard.")
            : hasKey
                ? QObject::tr(
                      "The link is on the clipboard. It opens the lesson with its answers, for practice.")
                : QObject::tr("The link is on the clipboard.");
        const QString withoutVideo = data && data->tracking.footage
                                         ? QObject::tr("It has the measured points, but not the video.")
                                         : QString();
        workspace.notices.send(
            {QStringList{said, withoutVideo, describeLeftOut(lesson)}.join(u' ').simplified()});
    });
}

void askForSite(Workspace& workspace, QWidget* window, const std::function<void()>& then)
{
    auto* dialog = new QInputDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("The address for links"));
    dialog->setLabelText(QObject::tr("The web address at which your school hosts Framewise:"));
    dialog->setTextValue(siteAddress().toString());
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, window, [&workspace, then](const QString& text) {
            const QUrl site = QUrl::fromUserInput(text.contains(u"://") ? text : "https://" + text.trimmed());
            if (!site.isValid() || site.host().isEmpty() || !site.scheme().startsWith(u"http"))
                return workspace.notices.send({QObject::tr("“%1” is not a web address.").arg(text)});
            QSettings().setValue("site", site.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment).toString());
            then();
        });
    dialog->open();
}

void withSite(Workspace& workspace, QWidget* window, const std::function<void()>& then)
{
    siteAddress().isEmpty() ? askForSite(workspace, window, then) : then();
}

} // namespace

ExportCommands::ExportCommands(Workspace& workspace, const Document& document, const FileDialogs& dialogs,
                               const QLocale& locale, QWidget* window)
    : QObject(window), m_workspace(workspace), m_document(document), m_window(window), m_dialogs(dialogs)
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
    commands.on(Command::ExportData, [this, &session, locale] {
        if (!hasRun())
            return;
        exportTo(tr("Export the data"), {"CSV (*.csv)"}, {}, [this, &session, locale](const QString&) {
            QList<Formula> columns = session.scalarVariables();
            for (const Formula& plotted : session.motionValues() + m_workspace.view.view().curves) {
                if (!columns.contains(session.bound(plotted)))
                    columns << session.bound(plotted);
            }
            std::vector<DataColumn> measured;
            for (const DataTrace& trace : session.traces()) {
                const QString name = QObject::tr("measured %1").arg(trace.name);
                measured.push_back({QObject::tr("time of %1 (s)").arg(name), {}, trace.values.times});
                measured.push_back({name, {}, trace.values.values});
            }
            return session
                .table(columns, 0, session.horizon(), cellSeparator(locale), locale.decimalPoint().front(),
                       measured)
                .toUtf8();
        });
    });
    workspace.follow(Changed::Opening, this, [this] {
        m_leftOut.clear();
        m_homework.reset();
    });
    commands.on(Command::CopyLink, [this] { copyLinkToRun(); });
    commands.on(Command::SetSite, [&workspace, window] { askForSite(workspace, window, [] {}); });
    commands[Command::SetSite]->setVisible(!platform::isBrowser);
    commands.on(Command::ExportAnimation, [this] { exportAnimation(); });
    commands.on(
        Command::StudentCopy, [this] { setHomework(); }, [&session] { return !session.lesson().isHomework; });
    const auto addPrint = [&](Command command, const QString& nameEnd, PrintOptions::Kind kind) {
        const QString title = commands[command]->text().chopped(1);
        const bool isForStudents =
            kind == PrintOptions::Kind::Worksheet || kind == PrintOptions::Kind::HandIn;
        commands.on(
            command, [=, this] { pickAndPrint(title, nameEnd, kind); },
            [&session, isForStudents] { return isForStudents || !session.lesson().isHomework; });
    };
    addPrint(Command::ExportWorksheet, tr("worksheet"), PrintOptions::Kind::Worksheet);
    addPrint(Command::ExportAnswers, tr("answers"), PrintOptions::Kind::AnswerKey);
    addPrint(Command::ExportPlan, tr("plan"), PrintOptions::Kind::Plan);
    addPrint(Command::ExportHandIn, tr("hand-in"), PrintOptions::Kind::HandIn);
    commands.onSwitch(
        Command::LetterPaper, [this] { return m_paper == QPageSize::Letter; },
        [this](bool on) { m_paper = on ? QPageSize::Letter : QPageSize::A4; });
}

void ExportCommands::exportAnimation()
{
    m_workspace.player.pause();
    if (!hasRun())
        return;
    auto* dialog = new AnimationDialog(m_workspace, m_window);
    connect(dialog, &AnimationDialog::made, this,
            [this, title = dialog->windowTitle()](const QByteArray& gif) {
                exportTo(title, {"GIF (*.gif)"}, {}, [gif](const QString&) { return gif; });
            });
    dialog->open();
}

void ExportCommands::pickAndPrint(const QString& title, const QString& nameEnd, PrintOptions::Kind kind)
{
    const Lesson& lesson = m_workspace.session.lesson();
    if (kind > PrintOptions::Kind::AnswerKey || printableIds(lesson).size() < 2)
        return print(title, nameEnd, kind);
    auto* picker = new QuestionPicker(lesson, m_leftOut, title, m_window);
    connect(picker, &QDialog::accepted, this, [=, this] {
        m_leftOut = picker->leftOut();
        print(title, nameEnd, kind);
    });
    picker->open();
}

bool ExportCommands::hasRun()
{
    const Session& session = m_workspace.session;
    m_workspace.scheduler.finish();
    if (const auto& problem = session.codeProblem())
        m_dialogs.warn(tr("The code has a mistake, so there is no run of it to export.") + u'\n' +
                       phrase(tr("%1: %2"), lineText(problem->place()), problem->message));
    return !session.codeProblem();
}

std::pair<QString, QString> ExportCommands::ownAndChangedScript() const
{
    const Lesson& lesson = m_workspace.session.lesson();
    const Versions versions = m_workspace.edits.versions();
    const QString draft = versions.drafts.value({}, recipeOf(lesson)).script;
    // A try at a challenge is a solution, and no code to hand out.
    const bool isChanged = versions.key.step.isEmpty() && versions.drafts.contains(versions.key) &&
                           versions.recipe.script != startOf(lesson, versions.key).script;
    return {lesson.isOwnScript ? draft : lesson.script.text, isChanged ? versions.recipe.script : draft};
}

void ExportCommands::withScriptForStudents(const std::function<void(const QString&)>& then)
{
    m_workspace.player.pause();
    const auto [own, changed] = ownAndChangedScript();
    if (own == changed)
        return then(own);
    const auto reply = [&then](const QString& text, const QString& script) {
        return FileDialogs::Reply{.then = [then, script] { then(script); }, .text = text};
    };
    m_dialogs.ask(tr("You have changed the code. Which code should students get?"),
                  {reply(tr("The lesson's own code"), own),
                   reply(tr("My changed code"), changed),
                   {QMessageBox::Cancel}});
}

void ExportCommands::copyLinkToRun()
{
    const auto toRun = [this] {
        withSite(m_workspace, m_window, [&workspace = m_workspace] {
            copyLink(workspace, workspace.session.lesson(), workspace.edits.versions(),
                     workspace.session.target().frame, workspace.session.ownData());
        });
    };
    if (!m_homework)
        return toRun();
    m_dialogs.ask(tr("You have set this lesson as homework. Which link do you want?"),
                  {{.then = [this] { copyLinkToHomework(); }, .text = tr("The student copy")},
                   {.then = toRun, .text = tr("The lesson, with its answers")},
                   {QMessageBox::Cancel}});
}

void ExportCommands::copyLinkToHomework()
{
    withSite(m_workspace, m_window,
             [this, copy = m_homework] { copyLink(m_workspace, *copy, workOf(*copy).versions, 0); });
}

void ExportCommands::setHomework()
{
    m_workspace.player.pause();
    const auto [own, changed] = ownAndChangedScript();
    auto* dialog = new HandOutDialog(m_workspace, own, changed, m_window);
    connect(dialog, &HandOutDialog::linkWanted, this, [this](const HandOut& handOut) {
        noteHandedOut(handOut.master(), handOut.copy());
        copyLinkToHomework();
    });
    connect(dialog, &HandOutDialog::fileWanted, this, [this](const HandOut& handOut) {
        exportTo(
            tr("Save a student copy"), {tr("Framewise lesson") + " (*.toml)"}, tr("student"),
            [this, master = handOut.master(), copy = handOut.copy(), text = handOut.text()](const QString&) {
                noteHandedOut(master, copy);
                if (const QString leftOut = describeLeftOut(m_workspace.session.lesson()); !leftOut.isEmpty())
                    m_workspace.notices.send(
                        {leftOut, Notice::Kind::Offer, {{tr("OK"), {}}}, Notice::Topic::LeftOut});
                return text.toUtf8();
            });
    });
    dialog->open();
}

void ExportCommands::noteHandedOut(const Lesson& master, const Lesson& copy)
{
    m_homework = std::make_shared<Lesson>(copy);
    const bool isKept = m_dialogs.attempt(master.title, [&master] { keepMaster(master); });
    const Lesson& open = m_workspace.session.lesson();
    const bool hasOwnFile = open.isBuiltIn ? !m_document.isLessonEdited()
                                           : !m_document.path().isEmpty() && !m_document.modified();
    if (isKept && hasOwnFile && master.script.text == open.script.text)
        return;
    const auto save = [this, master] {
        exportTo(tr("Save the master"), {tr("Framewise lesson") + " (*.toml)"}, tr("master"),
                 [master](const QString&) { return textWithFiles(baseText(master), master).toUtf8(); });
    };
    m_workspace.notices.send({tr("To mark on another computer, you need the master that matches this copy."),
                              Notice::Kind::Offer,
                              {{tr("Save the master") + u'…', save}, {tr("Not now"), {}}},
                              Notice::Topic::File});
}

void ExportCommands::print(const QString& title, const QString& nameEnd, PrintOptions::Kind kind)
{
    // A hand-in's questions are the lesson's own, and a lesson with no steps asks about the run on screen.
    const bool asksOfScript =
        kind <= PrintOptions::Kind::AnswerKey && !m_workspace.session.lesson().steps.empty();
    const auto printWith = [=, this](const QString& script) {
        exportTo(title, {"PDF (*.pdf)"}, nameEnd, [=, this](const QString&) {
            const Lesson& now = m_workspace.session.lesson();
            return printLesson(
                asksOfScript ? revisedLesson(now, textWithScript(now, script))
                             : std::make_shared<Lesson>(now),
                {kind, m_paper, m_workspace.view.is(ViewState::MathsAxes), m_document.work(), m_leftOut});
        });
    };
    asksOfScript ? withScriptForStudents(printWith) : printWith({});
}

void ExportCommands::exportTo(const QString& title, const QStringList& filters, const QString& nameEnd,
                              const std::function<QByteArray(const QString&)>& make)
{
    m_workspace.player.pause();
    m_dialogs.askWhereToSave(title, filters, nameEnd, [this, make](const QString& path) {
        if (!platform::isBrowser && QFileInfo::exists(path) &&
            QFileInfo(path) == QFileInfo(m_document.path()))
            return m_dialogs.warn(
                tr("That is the lesson that you have open, and it would be lost. Give another name."));
        if (!platform::isBrowser && path.endsWith(u".toml"))
            keepOverwritten(path);
        m_workspace.scheduler.finish();
        if (m_dialogs.deliver(path, [&] { writeFile(path, make(QFileInfo(path).suffix().toLower())); }))
            m_workspace.notices.send({tr("“%1” has been written.").arg(QFileInfo(path).fileName())});
    });
}

} // namespace framewise
