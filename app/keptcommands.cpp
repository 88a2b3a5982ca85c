#include "app/keptcommands.h"

#include "app/codelanguage.h"
#include "core/lesson/course.h"
#include "widgets/browser/worklist.h"

#include <QFile>

namespace framewise {

KeptCommands::KeptCommands(Workspace& workspace, FileCommands& files, QWidget* window)
    : QObject(window), m_workspace(workspace), m_files(files), m_window(window)
{
    workspace.commands.on(Command::MyWork, [this] { showList(); });
    connect(&files, &FileCommands::opened, this, [this] { offer(Occasion::Opening); });
    workspace.follow(Changed::View, this, [&workspace] {
        if (workspace.view.is(ViewState::Presenting))
            workspace.notices.withdraw(Notice::Topic::KeptWork);
    });
    connect(&m_keeper, &Keeper::failed, this, [&workspace](const Problem& problem) {
        workspace.notices.send(
            {tr("No copy of your work can be kept, so save it soon.") + u' ' + problem.message,
             Notice::Kind::Offer,
             {{tr("OK"), {}}},
             Notice::Topic::Storage});
    });
}

void KeptCommands::offer(Occasion occasion)
{
    const QString identity = identityOf(m_workspace.session.lesson());
    const QString file = m_document.file();
    std::vector<KeptWork> onLesson;
    std::vector<KeptWork> left;
    for (const KeptWork& work : keptCopies()) {
        if (!work.isWork || work.state == KeptWork::State::Replaced ||
            (work.state == KeptWork::State::PutAway && occasion != Occasion::Link))
            continue;
        if (work.source.file.isEmpty() ? work.identity == identity : work.source.file == file)
            onLesson.push_back(work);
        else if (work.state == KeptWork::State::Unsaved && occasion == Occasion::Start)
            left.push_back(work);
    }
    if (!onLesson.empty())
        offerOnLesson(onLesson);
    else if (!left.empty())
        offerLeft(left);
}

void KeptCommands::offerOnLesson(const std::vector<KeptWork>& work)
{
    const KeptWork& newest = work.front();
    QList<Notice::Choice> choices{{tr("Go on with it"), [this, newest] { open(newest); }}};
    if (work.size() > 1)
        choices << Notice::Choice{tr("Other work…"), [this, work] {
                                      offerOnLesson(work);
                                      showList();
                                  }};
    choices << Notice::Choice{tr("Start afresh"), {}};
    m_workspace.notices.send(
        {phrase(tr("Work on this lesson is kept here: “%1” (%2)."),
                newest.name.contains(newest.student) ? newest.name : newest.name + " – " + newest.student,
                whenText(newest.written)),
         Notice::Kind::Offer, choices, Notice::Topic::KeptWork});
}

void KeptCommands::offerLeft(const std::vector<KeptWork>& work)
{
    const KeptWork& newest = work.front();
    const auto putAway = [this, work] {
        for (KeptWork one : work) {
            one.state = KeptWork::State::PutAway;
            m_files.dialogs().attempt(one.name, [&one] { amendKept(one); });
        }
        m_workspace.notices.send({tr("It stays under File › My work.")});
    };
    QList<Notice::Choice> choices{{tr("Go on with it"), [this, newest] { open(newest); }}};
    if (work.size() > 1)
        choices << Notice::Choice{tr("Other work…"), [this] { showList(); }};
    choices << Notice::Choice{tr("Not now"), putAway};
    m_workspace.notices.send(
        {phrase(tr("There is unsaved work here: “%1” (%2)."), newest.name, whenText(newest.written)),
         Notice::Kind::Offer, choices, Notice::Topic::KeptWork});
}

void KeptCommands::showList()
{
    m_workspace.player.pause();
    m_list = new WorkList(m_workspace.theme, m_window);
    connect(m_list, &WorkList::openWanted, this, &KeptCommands::open, Qt::QueuedConnection);
    connect(m_list, &WorkList::renameWanted, this, &KeptCommands::rename);
    connect(m_list, &WorkList::deleteWanted, this, &KeptCommands::askToDelete);
    refreshList();
    m_list->open();
}

void KeptCommands::refreshList()
{
    if (!m_list)
        return;
    std::vector<KeptWork> all = allKeptWork();
    // With nothing unsaved, what is on screen is the saved work that is listed already, if there is any.
    const auto saved = std::ranges::find_if(all, [this](const KeptWork& work) { return isOpen(work); });
    const KeptWork shown = saved == all.end() ? m_keeper.current() : *saved;
    const Lesson& lesson = m_workspace.session.lesson();
    if (saved == all.end() && (m_document.modified() || !lesson.isBuiltIn || all.empty()))
        all.insert(all.begin(), shown);
    m_list->setWork(all, shown.file);
}

bool KeptCommands::isOpen(const KeptWork& work) const
{
    const QStringList copies = m_keeper.copies();
    return work.file == copies.first() ||
           (!m_document.modified() && (copies.contains(work.file) || work.file == m_document.file()));
}

void KeptCommands::open(const KeptWork& work)
{
    if (isOpen(work))
        return;
    if (work.state == KeptWork::State::Recent)
        return m_files.open(work.file);
    if (!QFile::exists(work.file)) {
        m_workspace.notices.send({tr("Another tab or window has opened or deleted that work.")});
        return offer(Occasion::Link);
    }
    m_files.afterOfferingToSave(
        [this, work] { m_files.dialogs().attempt(work.name, [&] { m_keeper.recover(work); }); });
}

void KeptCommands::rename(const KeptWork& work)
{
    m_files.dialogs().over(m_list).askForName(work.name, [this, work](const QString& name) {
        KeptWork renamed = work;
        renamed.name = name;
        renamed.isNamed = true;
        if (isOpen(work))
            m_keeper.rename(name);
        if (work.file != m_keeper.copies().first())
            m_files.dialogs().attempt(name, [&renamed] { amendKept(renamed); });
        refreshList();
    });
}

void KeptCommands::askToDelete(const std::vector<KeptWork>& work)
{
    QString text =
        work.size() == 1
            ? tr("Delete “%1” for good? This cannot be undone.").arg(work.front().name)
            : tr("Delete these %1 pieces of work for good? This cannot be undone.").arg(work.size());
    const auto isFile = [](const KeptWork& one) { return one.state >= KeptWork::State::Saved; };
    if (std::ranges::any_of(work, isFile))
        text += u' ' + tr("A file that you have saved stays in its folder.");
    const auto removeAll = [this, work] {
        m_workspace.notices.withdraw(Notice::Topic::KeptWork);
        for (const KeptWork& one : work)
            remove(one);
        refreshList();
    };
    m_files.dialogs().over(m_list).ask(
        text, {{.then = removeAll, .text = tr("Delete"), .isDrastic = true}, {QMessageBox::Cancel}});
}

void KeptCommands::remove(const KeptWork& work)
{
    // What is on screen would be kept again, and the next person would see it.
    if (isOpen(work)) {
        const Lesson& lesson = m_workspace.session.lesson();
        const LessonPointer fresh =
            loadLesson(lesson.isBuiltIn ? lesson.origin : loadCourse().opening, chosenLanguage());
        m_document.forgetChanges();
        m_document.open(fresh);
    }
    work.state == KeptWork::State::Recent ? setRecent(work.file, false) : deleteCopy(work.file);
}

} // namespace framewise
