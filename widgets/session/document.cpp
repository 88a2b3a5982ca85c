#include "widgets/session/document.h"

#include "core/lesson/reader.h"
#include "core/lesson/writer.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace framewise {
namespace {

constexpr std::chrono::milliseconds autosaveDelay{500};
/// Editors often save in several steps.
constexpr std::chrono::milliseconds settleDelay{150};
constexpr qsizetype mostRecent = 8;

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

std::optional<QString> textOnDisk(const QString& file)
{
    try {
        return readTextFile(file);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

void remember(const QString& file)
{
    QStringList files = QStringList{file} + Document::recentFiles();
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, mostRecent));
}

} // namespace

Document::Document(Workspace& workspace)
    : m_workspace(workspace),
      m_recoveryFile(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".toml")),
      m_recoveryLock(m_recoveryFile + ".lock")
{
    m_autosave.setSingleShot(true);
    m_autosave.setInterval(autosaveDelay);
    m_settle.setSingleShot(true);
    m_settle.setInterval(settleDelay);
    connect(&m_autosave, &QTimer::timeout, this, &Document::keepRecoveryCopy);
    connect(&m_settle, &QTimer::timeout, this, &Document::onDiskChange);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&workspace.edits, &Edits::edited, this, [this](bool typed) { setModified(true, typed); });
    connect(&workspace.guide, &Guide::answered, this, [this] { setModified(true, true); });
    connect(&workspace.session, &Session::lessonUpdated, this, [this] { setModified(true, true); });
}

Document::~Document()
{
    QFile::remove(m_recoveryFile);
}

void Document::setModified(bool modified, bool substantial)
{
    m_substantial = modified && (m_substantial || substantial);
    if (!modified) {
        m_autosave.stop();
        QFile::remove(m_recoveryFile);
    } else if (!m_autosave.isActive()) {
        m_autosave.start();
    }
    if (std::exchange(m_modified, modified) != modified || !modified)
        emit changed();
}

void Document::open(const LessonPointer& lesson, const std::optional<Setup>& setup, std::optional<int> frame)
{
    // A variant whose edits do not fit would otherwise fail later, in the middle of a lesson.
    for (const Variant& variant : lesson->variants)
        setupOf(*lesson, variant.name);
    m_workspace.session.open(lesson, setup ? *setup : openingSetup(*lesson),
                             frame.value_or(lesson->saved ? lesson->saved->frame : 0));
    const QString file = lesson->isBuiltIn || lesson->origin.isEmpty()
                             ? QString()
                             : QFileInfo(lesson->origin).absoluteFilePath();
    m_path = lesson->fileText.isEmpty() ? QString() : file;
    watch(file);
    setModified(false);
}

void Document::watch(const QString& file)
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_watched = file;
    if (!QFileInfo(file).isFile())
        return;
    m_diskText = textOnDisk(file).value_or(QString());
    // The folder too, since many editors replace a file rather than write to it.
    m_watcher.addPaths({file, QFileInfo(file).absolutePath()});
    remember(file);
}

bool Document::changedOnDisk() const
{
    return QFileInfo(m_watched).isFile() && textOnDisk(m_watched) != m_diskText;
}

void Document::onDiskChange()
{
    if (QFileInfo(m_watched).isFile() && !m_watcher.files().contains(m_watched))
        m_watcher.addPath(m_watched);
    if (!changedOnDisk())
        return;
    m_workspace.edits.flush();
    try {
        if (m_modified)
            emit conflicted();
        else
            reload();
    } catch (const Failure& failure) {
        emit failed(m_watched, failure.problem());
    }
}

void Document::reload()
{
    Guide& guide = m_workspace.guide;
    const QString step = guide.active() ? guide.step().id : QString();
    const LessonPointer lesson = loadLessonFile(m_watched);
    open(lesson, {}, m_workspace.session.target().frame);
    const auto same = std::ranges::find(lesson->steps, step, &WalkthroughStep::id);
    if (same != lesson->steps.end())
        guide.goTo(static_cast<int>(same - lesson->steps.begin()));
}

QString Document::text()
{
    const Session& session = m_workspace.session;
    return textWithWork(session.lesson(), m_workspace.guide.work(), session.target().frame,
                        m_workspace.guide.answers());
}

void Document::saveAs(const QString& path)
{
    m_workspace.edits.flush();
    writeFile(path, text().toUtf8());
    m_path = QFileInfo(path).absoluteFilePath();
    watch(m_path);
    setModified(false);
}

QStringList Document::recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void Document::keepRecoveryCopy()
{
    try {
        recoveryFolder().mkpath(QStringLiteral("."));
        if (!m_recoveryLock.isLocked())
            m_recoveryLock.tryLock();
        writeFile(m_recoveryFile, text().toUtf8());
    } catch (const Failure& failure) {
        if (!std::exchange(m_warned, true))
            emit failed(tr("The copy kept in case of a crash"), failure.problem());
    }
}

std::vector<Document::Orphan> Document::orphans()
{
    std::vector<Orphan> found;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({QStringLiteral("*.toml")}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // Only a lock whose program has died is stale, however old.
        try {
            if (lock.tryLock())
                found.push_back({file.filePath(), loadLessonFile(file.filePath())->title});
        } catch (const Failure&) {
            continue; // From a newer release, which may come back for it.
        }
    }
    return found;
}

void Document::recover(const Orphan& orphan)
{
    open(std::make_shared<Lesson>(readLesson(readTextFile(orphan.file))));
    setModified(true, true);
    keepRecoveryCopy();
    if (QFile::exists(m_recoveryFile))
        discard(orphan);
}

void Document::discard(const Orphan& orphan)
{
    QFile::remove(orphan.file);
}

void Document::takeOver(Document& other)
{
    other.m_workspace.edits.flush();
    const Lesson& old = other.m_workspace.session.lesson();
    Lesson lesson = readLesson(other.text());
    lesson.origin = old.origin;
    lesson.isBuiltIn = old.isBuiltIn;
    lesson.title = lesson.title.isEmpty() ? old.title : lesson.title;
    open(std::make_shared<Lesson>(std::move(lesson)));
    m_path = other.m_path;
    watch(other.m_watched);
    setModified(other.m_modified, other.m_substantial);
    if (const Guide& guide = other.m_workspace.guide; guide.active())
        m_workspace.guide.goTo(guide.index());
}

} // namespace framewise
