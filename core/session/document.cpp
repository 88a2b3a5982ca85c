#include "core/session/document.h"

#include "core/analysis/worksummary.h"
#include "core/lesson/archive.h"
#include "core/lesson/course.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/platform/browser.h"

#include <QDir>

namespace framewise {
namespace {

/// Empty if the file cannot be read.
QString fingerprintOnDisk(const QString& file)
{
    try {
        return isArchive(file) ? QString() : fingerprint(readTextFile(file));
    } catch (const Failure&) {
        return {};
    }
}

/// A kept copy's edits and inputs, on the program as it is on disk now.
Work workOn(const Lesson& program, const Lesson& copy, const QStringList& edited)
{
    Work work = workOf(copy);
    Recipe recipe = recipeOf(program);
    recipe.seed = work.code.recipe.seed;
    recipe.inputs = work.code.recipe.inputs;
    for (const QString& file : edited)
        recipe.setCode(file, work.code.recipe.code(file));
    work.code = workOf(program, recipe).code;
    return work;
}

/// The program that a kept copy is work on. Null if the copy has more than that, such as a file that is
/// gone.
LessonPointer programBehind(const KeptWork::Source& source, const Lesson& copy)
{
    const QDir folder = QFileInfo(source.file).dir();
    const auto exists = [&folder](const QString& name) { return folder.exists(name); };
    if (!source.bases || !std::ranges::all_of(copy.modules.keys() + copy.folder->filesInUse(), exists))
        return nullptr;
    try {
        return loadLessonFile(source.file);
    } catch (const Failure&) {
        return nullptr;
    }
}

/// The file or the built-in lesson that a kept copy began as. If that cannot be read, the copy itself.
LessonPointer lessonBehind(const KeptWork::Source& source, const LessonPointer& copy)
{
    try {
        return loadLesson(source.isLesson ? source.file : copy->origin);
    } catch (const Failure&) {
        return copy;
    }
}

} // namespace

Document::Document(Model& model)
    : m_model(model), m_settle(model.scheduler.clock(), [this] { onDiskChange(); }), m_program(model)
{
    connect(&m_program, &ProgramFiles::failed, this, &Document::failed);
    connect(&m_program, &ProgramFiles::reloaded, this, [this] {
        if (!m_path.isEmpty() || !m_program.edited().isEmpty()) {
            noteChange(true);
        } else if (modified() && m_model.view.additions() == Additions() &&
                   m_model.session.lesson().fileText.isEmpty()) {
            m_unsaved = Unsaved::Settings;
            if (m_model.session.recipe() == recipeOf(m_model.session.lesson()))
                setSaved();
        }
        if (modified())
            emit touched();
        emit changed();
    });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { m_settle.ringIn(settleDelay); });
    connect(&model.edits, &Edits::edited, this, &Document::noteChange);
    connect(&model.view, &ViewState::plotted, this, &Document::noteChange);
    connect(&model.edits, &Edits::revised, this, [this] { noteChange(true); });
    connect(&model.guide, &Guide::worked, this, [this] { noteChange(true); });
}

void Document::noteChange(bool isWork)
{
    m_unsaved = std::max(m_unsaved, isWork ? Unsaved::Work : Unsaved::Settings);
    emit touched();
    emit changed();
}

bool Document::worthAsking() const
{
    const bool isOnlyPlayed = !m_missing && m_program.isWatching(m_watched) && m_program.edited().isEmpty();
    const bool isUsersOwn =
        !m_watched.isEmpty() || !m_savedVersions.isEmpty() || (m_opened && m_opened->isHomework);
    return m_unsaved == Unsaved::Work || (modified() && isUsersOwn && !isOnlyPlayed);
}

void Document::setSaved()
{
    m_unsaved = Unsaved::Nothing;
    m_missing = false;
    emit settled();
    emit changed();
}

void Document::load(const LessonPointer& lesson, const Work& work)
{
    m_model.playhead.open(lesson, work.code.recipe, work.frame);
    m_model.edits.carryOn(work.code);
    m_model.view.setAdditions(work.additions);
    m_program.watch();
}

void Document::open(const LessonPointer& lesson, const std::optional<Recipe>& recipe,
                    std::optional<int> frame)
{
    Work work = recipe ? workOf(*lesson, *recipe) : workOf(*lesson);
    work.frame = frame.value_or(work.frame);
    openWork(lesson, work);
    if (const auto problem = overriddenScript(*lesson); problem && work.code.recipe == openingRecipe(*lesson))
        emit overridden(problem->message);
}

void Document::openWork(const LessonPointer& lesson, const Work& work)
{
    replaceWith(lesson, work, false);
}

void Document::replaceWith(const LessonPointer& lesson, const Work& work, bool isReloading)
{
    // A variant whose edits do not fit would otherwise fail later, in the middle of a lesson.
    requireVariantsToFit(*lesson);
    emit leaving(isReloading);
    load(lesson, work);
    m_opened = lesson;
    m_savedVersions.clear();
    m_model.guide.carryOn(work);
    const QString file = lesson->isBuiltIn || lesson->origin.isEmpty()
                             ? QString()
                             : QFileInfo(lesson->origin).absoluteFilePath();
    m_path = lesson->fileText.isEmpty() ? QString() : file;
    watch(file);
    setSaved();
}

void Document::watch(const QString& file)
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_watched = file;
    if (!QFileInfo(file).isFile())
        return;
    m_onDisk = fingerprintOnDisk(file);
    // The folder too, since many editors replace a file rather than write to it.
    m_watcher.addPaths({file, QFileInfo(file).absolutePath()});
    setRecent(file, true);
}

bool Document::changedOnDisk() const
{
    return QFileInfo(m_watched).isFile() && fingerprintOnDisk(m_watched) != m_onDisk;
}

void Document::onDiskChange()
{
    const bool missing = !m_watched.isEmpty() && !QFileInfo(m_watched).isFile();
    if (std::exchange(m_missing, missing) != missing) {
        emit changed();
        if (missing) {
            emit touched();
            emit vanished();
        }
    }
    if (!missing && !m_watched.isEmpty() && !m_watcher.files().contains(m_watched))
        m_watcher.addPath(m_watched);
    if (!missing && m_program.isWatching(m_watched))
        m_onDisk = fingerprintOnDisk(m_watched);
    if (!changedOnDisk())
        return;
    m_model.edits.flush();
    try {
        // Saved work is lost too, if a second window has written its own over it.
        const LessonPointer onDisk = loadLessonFile(m_watched);
        if (!modified() && includes(workOf(*onDisk), work()) && !losesEdits(*onDisk)) {
            reload();
            emit reloaded();
            return;
        }
        noteChange(true);
        emit conflicted();
    } catch (const Failure& failure) {
        m_missing = true;
        emit touched();
        emit changed();
        emit failed(m_watched, failure.problem());
    }
}

/// True if the file lacks some of what has been done to the lesson here, as an older copy does.
bool Document::losesEdits(const Lesson& onDisk) const
{
    const QString theirs = ownText(onDisk, {});
    const QString ours = ownText(m_model.session.lesson(), m_model.edits.code());
    const QString opened = ownText(*m_opened, {});
    return theirs != ours && (theirs == opened || m_savedVersions.contains(fingerprint(theirs)) ||
                              undoesAnyLine(theirs, opened, ours));
}

bool Document::isLessonEdited() const
{
    const Lesson& lesson = m_model.session.lesson();
    return lesson.fileText != m_opened->fileText && ownText(lesson, {}) != ownText(*m_opened, {});
}

void Document::reload()
{
    Guide& guide = m_model.guide;
    Edits& edits = m_model.edits;
    edits.flush();
    const QString step = guide.active() ? guide.step().id : QString();
    const auto replaced = std::make_shared<Lesson>(m_model.session.lesson());
    Code before = edits.code();
    if (!before.drafts.contains(before.key))
        keepAsDraft(*replaced, before);
    UndoHistory history = edits.history();
    const LessonPointer lesson = loadLessonFile(m_watched);
    Work work = workOf(*lesson);
    work.frame = m_model.session.target().frame;
    replaceWith(lesson, work, true);
    if (const auto problem = overriddenScript(*lesson))
        emit overridden(problem->message);
    const auto same = std::ranges::find(lesson->steps, step, &WalkthroughStep::id);
    if (same != lesson->steps.end())
        guide.goTo(static_cast<int>(same - lesson->steps.begin()));
    const Cursor cursor = m_model.session.target();
    history.add({.before = before,
                 .after = edits.code(),
                 .cursorBefore = cursor,
                 .cursorAfter = cursor,
                 .otherLesson = replaced});
    edits.carryOn(edits.code(), history);
    emit changed();
}

Work Document::work() const
{
    const Guide& guide = m_model.guide;
    Code code = m_model.edits.code();
    // The step that is being written is not where the lesson should open.
    const bool isAtStart = m_model.author.active() && guide.active();
    if (isAtStart)
        code = {{}, code.drafts.value({}, recipeOf(m_model.session.lesson())), code.drafts};
    return {code,
            isAtStart ? 0 : m_model.session.target().frame,
            guide.answers(),
            guide.unreadAnswers(),
            m_model.view.additions(),
            guide.firstAnswers(),
            guide.studentName()};
}

QString Document::text() const
{
    return textWithWork(m_model.session.lesson(), work());
}

void Document::saveAs(const QString& path)
{
    m_model.edits.flush();
    const QByteArray bytes = text().toUtf8();
    const QFileInfo file(path);
    if (!platform::isBrowser && file.isFile() && (file.absoluteFilePath() != m_path || changedOnDisk()))
        emit overwriting(path);
    writeFile(path, bytes);
    m_savedVersions << fingerprint(ownText(m_model.session.lesson(), m_model.edits.code()));
    // A page's file is only on its way to being downloaded.
    m_path = platform::isBrowser ? QString() : file.absoluteFilePath();
    watch(m_path);
    setSaved();
}

KeptWork::Source Document::source() const
{
    const bool isBare = m_program.isWatching(m_watched) && m_model.session.lesson().fileText.isEmpty();
    return {m_watched, m_onDisk, !m_path.isEmpty(),
            isBare ? std::optional(m_program.basesOfEdits()) : std::nullopt};
}

void Document::openCopy(const LessonPointer& copy, const KeptWork::Source& source, Unsaved unsaved)
{
    if (const LessonPointer program = programBehind(source, *copy)) {
        const auto bases = source.bases.value_or(QMap<QString, QString>());
        openWork(program, workOn(*program, *copy, bases.keys()));
        m_program.checkBases(bases);
    } else {
        open(copy);
        m_path = source.isLesson ? source.file : QString();
        watch(source.file);
        m_onDisk = source.fingerprint; // So that Save asks, if the file has changed since.
        m_opened = lessonBehind(source, copy);
    }
    if (unsaved == Unsaved::Nothing)
        m_savedVersions << fingerprint(ownText(*copy, {}));
    else
        noteChange(unsaved == Unsaved::Work);
}

void Document::takeOver(Document& other)
{
    Model& old = other.m_model;
    old.edits.flush();
    const Lesson& lesson = old.session.lesson();
    // Reading the text again translates it.
    load(lesson.fileText.isEmpty() ? std::make_shared<Lesson>(lesson)
                                   : revisedLesson(lesson, lesson.fileText),
         other.work());
    m_model.edits.carryOn(old.edits.code(), old.edits.history());
    m_model.playhead.seek(old.session.target());
    m_model.playhead.pin(old.session.pinned());
    m_model.stepper.setBreakpoints(old.stepper.breakpoints());
    m_model.view.takeOver(old.view);
    m_model.guide.takeOver(old.guide);
    m_program.takeOver(other.m_program);
    m_path = other.m_path;
    watch(other.m_watched);
    m_onDisk = other.m_onDisk;
    m_settle.ringIn(settleDelay); // What has happened to the file is said again, in the new language.
    m_unsaved = other.m_unsaved;
    m_opened = other.m_opened;
    m_savedVersions = other.m_savedVersions;
    emit changed();
}

} // namespace framewise
