#include "core/session/document.h"

#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"

#include <QDir>
#include <QSettings>

namespace framewise {
namespace {

constexpr std::chrono::milliseconds autosaveDelay{500};
/// A game's copy holds its pictures and sounds, and writing those would make play stutter.
constexpr std::chrono::seconds autosaveDelayInGame{15};
constexpr qsizetype mostRecent = 8;

/// Empty if the file cannot be read.
QString fingerprintOnDisk(const QString& file)
{
    try {
        return file.endsWith(u".love", Qt::CaseInsensitive) ? QString() : fingerprint(readTextFile(file));
    } catch (const Failure&) {
        return {};
    }
}

void remember(const QString& file)
{
    QStringList files = QStringList{file} + Document::recentFiles();
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, mostRecent));
}

/// A crash copy's edits and inputs, on the program as it is on disk now.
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

/// The program that a crash copy is work on. Null if the copy has more than that, such as a file that is
/// gone.
LessonPointer programBehind(const CrashCopy::Source& source, const Lesson& copy)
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

} // namespace

Document::Document(Model& model)
    : m_model(model), m_settle(model.scheduler.clock(), [this] { onDiskChange(); }), m_program(model),
      m_autosave(model.scheduler.clock(), [this] { keepCrashCopy(); })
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
            m_autosave.ringIn(autosaveDelay);
        emit changed();
    });
    connect(&model.player, &Player::changed, this, [this] {
        if (m_autosave.isSet())
            m_autosave.ringIn(autosaveDelay);
    });
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { m_settle.ringIn(settleDelay); });
    connect(&model.edits, &Edits::edited, this, &Document::noteChange);
    connect(&model.view, &ViewState::plotted, this, &Document::noteChange);
    connect(&model.edits, &Edits::revised, this, [this] { noteChange(true); });
    connect(&model.guide, &Guide::worked, this, [this] { noteChange(true); });
}

Document::~Document()
{
    blockSignals(true);
    if (worthAsking())
        keepCrashCopy();
    else
        m_crashCopy.remove();
}

void Document::noteChange(bool isWork)
{
    if (!m_autosave.isSet())
        m_autosave.ringIn(m_model.session.playing() && m_model.session.draws() ? autosaveDelayInGame
                                                                               : autosaveDelay);
    m_unsaved = std::max(m_unsaved, isWork ? Unsaved::Work : Unsaved::Settings);
    emit changed();
}

bool Document::worthAsking() const
{
    const bool isOnlyPlayed = !m_missing && m_program.isWatching(m_watched) && m_program.edited().isEmpty();
    return m_unsaved == Unsaved::Work || (modified() && !m_watched.isEmpty() && !isOnlyPlayed);
}

void Document::setSaved()
{
    m_unsaved = Unsaved::Nothing;
    m_missing = false;
    m_warned = false;
    m_autosave.stop();
    m_crashCopy.remove();
    emit changed();
}

void Document::load(const LessonPointer& lesson, const Work& work)
{
    // A variant whose edits do not fit would otherwise fail later, in the middle of a lesson.
    requireVariantsToFit(*lesson);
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
    load(lesson, work);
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
    remember(file);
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
            m_autosave.ringIn(autosaveDelay);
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
        if (!modified() && includes(workOf(*loadLessonFile(m_watched)), work())) {
            reload();
            return;
        }
        noteChange(true);
        emit conflicted();
    } catch (const Failure& failure) {
        m_missing = true;
        m_autosave.ringIn(autosaveDelay);
        emit changed();
        emit failed(m_watched, failure.problem());
    }
}

void Document::reload()
{
    Guide& guide = m_model.guide;
    Edits& edits = m_model.edits;
    edits.flush();
    const QString step = guide.active() ? guide.step().id : QString();
    const Code before = edits.code();
    const UndoHistory history = edits.history();
    const LessonPointer lesson = loadLessonFile(m_watched);
    open(lesson, {}, m_model.session.target().frame);
    const auto same = std::ranges::find(lesson->steps, step, &WalkthroughStep::id);
    if (same != lesson->steps.end())
        guide.goTo(static_cast<int>(same - lesson->steps.begin()));
    edits.carryOn(edits.code(), history);
    edits.noteReplaced(before);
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
    writeFile(path, text().toUtf8());
    m_path = QFileInfo(path).absoluteFilePath();
    watch(m_path);
    setSaved();
}

QStringList Document::recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void Document::prepareToEnd()
{
    m_model.edits.flush();
    if (m_autosave.isSet())
        keepCrashCopy();
}

bool Document::keepCrashCopy()
{
    try {
        const bool isBare = m_program.isWatching(m_watched) && m_model.session.lesson().fileText.isEmpty();
        m_crashCopy.write(text(), {m_watched, m_onDisk, !m_path.isEmpty(),
                                   isBare ? std::optional(m_program.basesOfEdits()) : std::nullopt});
        return true;
    } catch (const Failure& failure) {
        if (!std::exchange(m_warned, true))
            emit failed(tr("The copy kept in case of a crash"), failure.problem());
        return false;
    }
}

void Document::recover(const CrashCopy::Orphan& orphan)
{
    Lesson lesson = readLesson(readTextFile(orphan.file));
    if (lesson.title.isEmpty())
        lesson.title = QFileInfo(orphan.source.file).completeBaseName();
    if (const LessonPointer program = programBehind(orphan.source, lesson)) {
        const auto bases = orphan.source.bases.value_or(QMap<QString, QString>());
        openWork(program, workOn(*program, lesson, bases.keys()));
        m_program.checkBases(bases);
    } else {
        open(std::make_shared<Lesson>(std::move(lesson)));
        m_path = orphan.source.isLesson ? orphan.source.file : QString();
        watch(orphan.source.file);
        m_onDisk = orphan.source.fingerprint; // So that Save asks, if the file has changed since.
    }
    noteChange(true);
    if (keepCrashCopy())
        CrashCopy::discard(orphan.file);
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
    m_program.setClashes(other.m_program.clashes());
    m_path = other.m_path;
    watch(other.m_watched);
    m_onDisk = other.m_onDisk;
    m_settle.ringIn(settleDelay); // What has happened to the file is said again, in the new language.
    m_unsaved = other.m_unsaved;
    emit changed();
    if (!modified() || keepCrashCopy())
        other.discardChanges();
}

} // namespace framewise
