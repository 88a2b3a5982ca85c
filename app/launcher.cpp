#include "app/launcher.h"

#include "app/codelanguage.h"
#include "app/datacommands.h"
#include "app/keptcommands.h"
#include "app/requestedrun.h"
#include "core/lab/datafiles.h"
#include "core/lesson/course.h"
#include "core/lesson/link.h"
#include "core/platform/browser.h"

#include <QFileOpenEvent>

namespace framewise {

Launcher::Launcher(const QString& language) : m_code(language), m_language(language) {}

std::unique_ptr<MainWindow> Launcher::makeWindow()
{
    auto window = std::make_unique<MainWindow>(m_code, m_desk);
    connect(window.get(), &MainWindow::languageChosen, this, &Launcher::switchTo, Qt::QueuedConnection);
    return window;
}

void Launcher::show(const Options& options)
{
    const QString name = options.lessons.value(0, loadCourse().opening);
    if (holdsMeasurements(name)) {
        show(
            [](MainWindow& window) {
                window.document().open(loadLesson(loadCourse().opening, chosenLanguage()));
            },
            name);
        m_window->measurements().open(name, DataCommands::Where::Alone);
        return;
    }
    show(
        [&](MainWindow& window) {
            const LessonPointer lesson = requestedLesson(name, options, chosenLanguage());
            window.document().open(lesson, requestedRecipe(*lesson, options), options.frame);
        },
        name);
    m_window->kept().offer(KeptCommands::Occasion::Start);
    if (options.lessons.isEmpty() && !options.frame)
        welcome();
}

bool Launcher::show(const QUrl& link)
{
    bool isBare = false;
    const bool isOpened = show(
        [&](MainWindow& window) {
            Document& document = window.document();
            const std::optional<Destination> destination = destinationOf(link);
            isBare = !destination;
            if (!destination)
                return document.open(loadLesson(loadCourse().opening, chosenLanguage()));
            document.openWork(destination->lesson, destination->work);
            if (const auto& step = destination->step)
                m_window->workspace().guide.goTo(*step);
        },
        tr("The link"));
    m_window->kept().offer(isBare || !isOpened ? KeptCommands::Occasion::Start
                                               : KeptCommands::Occasion::Link);
    if (isBare)
        welcome();
    return isOpened;
}

/// A start with no lesson named plays the opening lesson round and round, and offers its walkthrough until
/// play ends.
void Launcher::welcome()
{
    Workspace& workspace = m_window->workspace();
    // Work that was lost in a crash matters more.
    if (workspace.notices.standing())
        return;
    workspace.notices.send(
        {tr("This code is running. Drag a slider to change it, or let the walkthrough show you round."),
         Notice::Kind::Offer,
         {{tr("Start the walkthrough"), [&workspace] { workspace.guide.resume(); }}}});
    workspace.player.play();
    auto* loop = new QObject(m_window.get());
    workspace.follow(Changed::Moment | Changed::Step, loop, [&workspace, loop](Changes changes) {
        if (changes.testFlag(Changed::Step) || !workspace.player.playing()) {
            workspace.notices.withdraw(Notice::Topic::Start);
            workspace.transactor.disconnect(loop);
            loop->deleteLater();
        } else if (workspace.session.target().frame >= workspace.session.lesson().frames) {
            workspace.stepper.goTo({0});
            workspace.player.play();
        }
    });
}

bool Launcher::show(const std::function<void(MainWindow&)>& open, const QString& name)
{
    m_window = makeWindow();
    QCoreApplication::instance()->installEventFilter(this);
    try {
        open(*m_window);
        m_window->show();
        return true;
    } catch (const UsageError&) {
        throw;
    } catch (const Failure& failure) {
        // Someone who double-clicked the file has no terminal to read this in.
        if (!platform::isBrowser)
            report(name, failure.problem());
        m_window->document().open(loadLesson(loadCourse().opening, chosenLanguage()));
        m_window->show();
        m_window->files().dialogs().showProblem(name, failure.problem());
        return false;
    }
}

bool Launcher::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    const QString path = static_cast<QFileOpenEvent*>(event)->file();
    QMetaObject::invokeMethod(this, [this, path] { m_window->files().open(path); }, Qt::QueuedConnection);
    return true;
}

void Launcher::switchTo(const QString& language)
{
    m_language.emplace(m_code = language);
    std::unique_ptr<MainWindow> window = makeWindow();
    const bool wasOffering =
        m_desk->model.notices.standing().value_or(Notice()).topic == Notice::Topic::KeptWork;
    try {
        m_desk->document.translate();
    } catch (const Failure& failure) {
        m_window->files().dialogs().showProblem(m_window->workspace().session.lesson().title,
                                                failure.problem());
        return;
    }
    window->restoreGeometry(m_window->saveGeometry());
    window->show();

    m_window = std::move(window);
    emit windowReplaced();
    if (wasOffering)
        m_window->kept().offer(KeptCommands::Occasion::Start);
}

} // namespace framewise
