#include "app/datacommands.h"

#include "app/codelanguage.h"
#include "core/authoring/datastarters.h"
#include "core/lab/datafiles.h"
#include "core/lab/tablefile.h"
#include "core/lesson/datasection.h"
#include "core/lesson/loader.h"
#include "core/platform/video.h"
#include "widgets/lab/tabledialog.h"
#include "widgets/lab/videodialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace framewise {
namespace {

RealData freshlyMatched(RealData data, const Measurables& values)
{
    data.matches = guessMatches(*data.readings, values);
    return data;
}

} // namespace

DataCommands::DataCommands(Workspace& workspace, FileCommands& files, QWidget* window)
    : QObject(window), m_workspace(workspace), m_files(files), m_window(window)
{
    Commands& commands = workspace.commands;
    const Take takeIt = [this](const RealData& data) { take(data); };
    const auto isAllowed = [this] { return m_workspace.edits.allowed(); };
    const auto hasData = [this] { return m_workspace.edits.allowed() && m_session.data().readings; };
    const auto mayChange = [this, hasData] { return hasData() && !m_session.holdsLessonData(); };
    connect(&files, &FileCommands::measurementsChosen, this, [this](const QString& path) { open(path); });
    commands.on(Command::OpenData, [this] {
        m_files.dialogs().askWhatToOpen(
            [this](const QString& path) { open(path); },
            tr("Tables and videos") +
                " (*.csv *.tsv *.txt *.dat *.zip *.mp4 *.mov *.m4v *.webm *.avi *.mkv)");
    });
    commands.on(Command::TypeData, [this] {
        measure(tr("My measurements"), Where::Ask, [this](const Measurables& values, const Take& done) {
            editTable(m_window, m_workspace, values, {}, done);
        });
    });
    commands.on(
        Command::EditData,
        [this, takeIt] {
            editTable(m_window, m_workspace, measurablesIn(m_workspace), m_session.data(), takeIt);
        },
        mayChange);
    commands.on(
        Command::EditVideo, [this, takeIt] { editVideo(m_window, m_session.data(), takeIt); },
        [this, hasData] { return hasData() && m_session.data().tracking.footage; });
    commands.onSwitch(
        Command::ShowData, [this] { return m_workspace.view.showsData(); },
        [this](bool on) { m_workspace.view.showData(on); },
        [this, hasData] {
            return hasData() && m_session.data().isTimed() && !m_workspace.view.hasDataAlone();
        });
    commands.on(
        Command::AddModel,
        [this] {
            const RealData falling = fromRelease(m_session.data());
            openStarter("model", m_files.keeper().name(), falling, matchedToModel(falling));
        },
        [this] { return canAddModel(); });
    commands.on(
        Command::ReuseData, [this] { take(freshlyMatched(m_latest, measurablesIn(m_workspace))); },
        [this, isAllowed] {
            return isAllowed() && m_latest.isTimed() && m_latest.readings != m_session.data().readings;
        });
    commands.on(
        Command::RemoveData, [this] { m_workspace.edits.setData({}); },
        [this, mayChange] { return mayChange() && !m_workspace.view.hasDataAlone(); });
    commands.on(
        Command::RestoreData, [this] { take(m_session.lesson().data); },
        [this, isAllowed] {
            return isAllowed() && m_session.lesson().data.readings &&
                   m_session.data() != m_session.lesson().data;
        });
    workspace.follow(Changed::Data, this, [this] {
        if (const auto& own = m_session.ownData(); own && own->readings)
            m_latest = *own;
    });
}

bool DataCommands::canAddModel() const
{
    return m_workspace.view.hasDataAlone() && m_session.traceAlong(Axis::Vertical);
}

void DataCommands::open(const QString& path, Where where)
{
    const QFileInfo file(path);
    if (platform::isVideoName(path))
        return measure(
            file.completeBaseName(), where, [this, path](const Measurables& values, const Take& done) {
                openVideo(m_window, path, [=](const RealData& data) { done(freshlyMatched(data, values)); });
            });
    m_files.dialogs().attempt(path, [&] {
        measure(file.completeBaseName(), where,
                [this, bytes = tableBytesIn(path), file](const Measurables& values, const Take& done) {
                    openTable(m_window, m_workspace, values, bytes, file.fileName(), done);
                });
    });
}

void DataCommands::paste()
{
    const QByteArray bytes = QGuiApplication::clipboard()->text().toUtf8();
    if (!looksLikeTable(bytes))
        return;
    const QString name = tr("My measurements");
    measure(name, Where::Ask, [=, this](const Measurables& values, const Take& done) {
        openTable(m_window, m_workspace, values, bytes, name, done);
    });
}

void DataCommands::measure(const QString& title, Where where, const Dialog& dialog)
{
    m_workspace.player.pause();
    const auto over = [this, dialog] {
        dialog(measurablesIn(m_workspace), [this](const RealData& data) { take(data); });
    };
    // Saving is offered first, so that no later question can lose what has just been measured.
    const auto alone = [=, this] {
        m_files.afterOfferingToSave([=, this] {
            dialog({}, [=, this](const RealData& data) { openStarter("data", title, data, data); });
        });
    };
    const Lesson& lesson = m_session.lesson();
    if (m_workspace.view.hasDataAlone() || where == Where::Alone)
        return alone();
    QList<FileDialogs::Reply> replies{{.then = over,
                                       .text = m_session.data().readings
                                                   ? tr("&Over this program, in place of its measurements")
                                                   : tr("&Over this program")},
                                      {.then = alone, .text = tr("&Alone")}};
    // Enter takes the first, and a program in pixels is seldom the model that is wanted.
    if (!lesson.inSeconds)
        replies.swapItemsAt(0, 1);
    m_files.dialogs().ask(tr("Lay the measurements over “%1”, or look at them alone?").arg(lesson.title),
                          replies << FileDialogs::Reply{QMessageBox::Cancel});
}

void DataCommands::take(const RealData& data)
{
    if (!m_files.dialogs().attempt(m_session.lesson().title, [&] { requireRoomFor(data); }))
        return;
    const Transaction transaction(m_workspace.transactor);
    // Such a step would go on showing the lesson's measurements.
    if (m_session.holdsLessonData() && m_workspace.edits.allowed())
        m_workspace.guide.leave();
    m_workspace.edits.setData(data);
    if (m_workspace.edits.allowed() && data.isTimed()) {
        m_workspace.view.showData(true);
        m_workspace.view.show(Pane::Graphs, true);
    }
}

void DataCommands::openStarter(const char* name, const QString& title, const RealData& data,
                               const RealData& laid)
{
    m_files.dialogs().attempt(title, [&] {
        requireRoomFor(laid);
        const LessonPointer lesson = starterFor(
            data, readTextFile(":/starters/" + QLatin1String(name) + ".toml"), title, chosenLanguage());
        const Transaction transaction(m_workspace.transactor);
        Work work = workOf(*lesson);
        work.data = laid;
        // Measurements that stood alone go on under the model, so they need no copy of their own.
        if (m_workspace.view.hasDataAlone() && laid.readings == m_session.data().readings)
            m_files.document().forgetChanges();
        m_files.document().openWork(lesson, work);
        m_workspace.transactor.note(Changed::Work);
    });
    if (canAddModel())
        m_workspace.notices.send(
            {tr("Slope measures the points. For a program to fit to them, add a model."),
             Notice::Kind::Offer,
             {{tr("Add a model of a ball"), [this] { m_workspace.commands[Command::AddModel]->trigger(); }},
              {tr("Not now"), {}}},
             Notice::Topic::Starters});
}

} // namespace framewise
