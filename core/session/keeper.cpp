#include "core/session/keeper.h"

#include "core/lesson/course.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/platform/browser.h"

#include <QFile>

namespace framewise {
namespace {

constexpr std::chrono::milliseconds autosaveDelay{500};
/// A game's copy holds its pictures and sounds, and writing those would make play stutter.
constexpr std::chrono::seconds autosaveDelayInPlay{15};

/// True if measurements have been removed or replaced, rather than corrected.
bool isMostlyGone(const RealData& before, const RealData& now)
{
    if (!before.readings || !now.readings || before.readings == now.readings)
        return before.readings && !now.readings;
    if (before.tracking.footage)
        return before.tracking.footage != now.tracking.footage;
    const std::vector<double>& old = before.readings->columns.front().values;
    const std::vector<double>& values = now.readings->columns.front().values;
    std::size_t same = 0;
    for (std::size_t row = 0; row < std::min(old.size(), values.size()); ++row)
        same += sameValue(old[row], values[row]) ? 1 : 0;
    return 2 * same <= old.size();
}

} // namespace

Keeper::Keeper(Model& model, Document& document)
    : m_model(model), m_document(document), m_autosave(model.scheduler.clock(), [this] { keep(); })
{
    connect(&document, &Document::touched, this, &Keeper::keepSoon);
    connect(&document, &Document::settled, this, [this] {
        drop();
        keepSoon();
    });
    connect(&document, &Document::leaving, this, [this](bool isReloading) {
        if (isReloading && !m_document.worthAsking())
            keepBeforeReload();
        m_hasReloaded = isReloading;
        putAway(isReloading ? KeptWork::State::Replaced : KeptWork::State::PutAway);
        m_name.clear();
        m_saved = {};
    });
    connect(&document, &Document::overwriting, this, &keepOverwritten);
    connect(&document.programFiles(), &ProgramFiles::overwriting, this, &keepOverwritten);
    connect(&document.programFiles(), &ProgramFiles::droppingEdits, this,
            [this] { putAway(KeptWork::State::Replaced); });
    connect(&document.programFiles(), &ProgramFiles::takingDisk, this, &Keeper::keepBeforeReload);
    model.transactor.follow(Changed::Answer, this, &Keeper::followStudent);
    model.transactor.follow(Changed::Playing, this, [this] {
        if (m_autosave.isSet())
            m_autosave.ringIn(autosaveDelay);
    });
}

Keeper::~Keeper()
{
    blockSignals(true);
    m_document.worthAsking() ? void(keep()) : drop();
}

QString Keeper::name() const
{
    if (isNamed())
        return m_name;
    if (!m_document.file().isEmpty())
        return workNameOf(m_document.file());
    return m_model.session.lesson().title + (student().isEmpty() ? QString() : " – " + student());
}

KeptWork Keeper::current() const
{
    const Lesson& lesson = m_model.session.lesson();
    const Snapshot snapshot = m_model.snapshot();
    const Work work = snapshot.savedWork();
    return {.file = m_copy.file(),
            .written = m_kept.written.isValid() ? m_kept.written : QDateTime::currentDateTime(),
            .name = name(),
            .isNamed = isNamed(),
            .student = work.sheet.name.simplified(),
            .lesson = lesson.title,
            .identity = identityOf(lesson),
            .isOwnScript = lesson.isOwnScript,
            .changes = describeChanges(lesson, work, m_document.isLessonEdited()),
            .isWork = m_document.worthAsking(),
            // The files that a page has been given are gone once it closes.
            .source = platform::isBrowser ? KeptWork::Source() : m_document.source(),
            .place = snapshot.place()};
}

void Keeper::rename(const QString& name)
{
    m_name = name;
    if (Lesson lesson = m_model.session.lesson(); lesson.isOwnScript && lesson.origin.isEmpty()) {
        lesson.title = name;
        if (!lesson.fileText.isEmpty()) {
            LessonText file(lesson.fileText);
            file.set({"title"}, literalProse(name));
            lesson.fileText = file.text();
        }
        m_model.playhead.reviseLesson(std::make_shared<Lesson>(std::move(lesson)));
    }
    keepSoon();
    emit changed();
}

bool Keeper::needsCopy() const
{
    const Lesson& lesson = m_model.session.lesson();
    // A page's address brings back no more than a built-in lesson as it starts.
    return m_document.modified() || (platform::isBrowser && m_saved.file.isEmpty() &&
                                     (!lesson.isBuiltIn || !m_model.twinDrafts.empty() ||
                                      m_model.session.recipe() != startOf(lesson, m_model.edits.key())));
}

void Keeper::keepSoon()
{
    if (!m_autosave.isSet() && needsCopy())
        m_autosave.ringIn(m_model.session.playing() && m_model.session.draws() ? autosaveDelayInPlay
                                                                               : autosaveDelay);
}

bool Keeper::keep(KeptWork::State state)
{
    m_autosave.stop();
    try {
        // Undo brings code back only for as long as the window is open.
        Writing writing(m_model.session.lesson(), m_model.edits.versions());
        const Work work = m_document.work();
        const RealData data = work.data.value_or(RealData());
        if (m_kept.isWork && (writing.hasLostMuchOf(m_writing) || isMostlyGone(m_keptData, data)))
            leaveCopy(KeptWork::State::Replaced);
        KeptWork about = current();
        about.state = state;
        about.written = QDateTime::currentDateTime();
        m_copy.write(m_model.session.lesson(), work, about);
        m_isOwned = !about.changes.isEmpty() && (m_kept.file.isEmpty() || m_kept.student == about.student);
        m_kept = about;
        m_writing = std::move(writing);
        m_keptData = data;
        return true;
    } catch (const Failure& failure) {
        if (!std::exchange(m_hasWarned, true))
            emit failed(failure.problem());
        return false;
    }
}

/// Leaves the copy as it was last written, and starts another. Throws a Failure.
void Keeper::leaveCopy(KeptWork::State state)
{
    m_kept.state = state;
    m_writing = {};
    m_keptData = {};
    m_isOwned = false;
    amendKept(m_kept);
    m_copy = {};
    emit changed();
}

/// On a shared computer, the next pupil may type their name over the last one's.
void Keeper::followStudent()
{
    const auto isOther = [now = student()](const KeptWork& work) { return !now.startsWith(work.student); };
    if (isOther(m_saved)) {
        m_saved = {};
        m_name.clear();
    }
    if (!m_isOwned || !isOther(m_kept))
        return;
    try {
        m_name.clear();
        leaveCopy(KeptWork::State::PutAway);
    } catch (const Failure& failure) {
        emit failed(failure.problem());
    }
}

/// Keeps a copy before the first reload, since the files as they were opened may have been the only place
/// that had this work. Later versions of those files are the other program's own.
void Keeper::keepBeforeReload()
{
    if (std::exchange(m_hasReloaded, true))
        return;
    try {
        KeptWork about = current();
        about.state = KeptWork::State::Replaced;
        about.isWork = true;
        about.source = {};
        WorkCopy().write(m_document.text(), about);
    } catch (const Failure& failure) {
        emit failed(failure.problem());
    }
}

void Keeper::putAway(KeptWork::State state)
{
    if (m_document.worthAsking()) {
        keep(state);
        m_copy = {};
    }
    drop();
}

void Keeper::drop()
{
    m_autosave.stop();
    m_hasWarned = false;
    m_kept = {};
    m_writing = {};
    m_keptData = {};
    m_isOwned = false;
    deleteCopy(m_copy.file());
}

void Keeper::saveAs(const QString& path)
{
    if (!platform::isBrowser && path != m_document.path())
        rename(workNameOf(path));
    m_document.saveAs(path);
    if (platform::isBrowser)
        keepAsSaved();
}

void Keeper::keepAsSaved()
{
    KeptWork about = current();
    about.state = KeptWork::State::Saved;
    about.isWork = true;
    WorkCopy copy;
    copy.write(m_document.text(), about);
    about.file = copy.file();
    if (const KeptWork old = std::exchange(m_saved, about); old.name == about.name)
        deleteCopy(old.file);
    drop();
    emit changed();
}

void Keeper::prepareToEnd()
{
    // Another tab may have taken the copy.
    if (m_autosave.isSet() || (needsCopy() && !QFile::exists(m_copy.file())))
        keep();
}

void Keeper::recover(const KeptWork& kept)
{
    Lesson lesson = readLesson(textOfCopy(kept.file));
    if (lesson.title.isEmpty())
        lesson.title = kept.name;
    lesson.isOwnScript = kept.isOwnScript;
    lesson.isBuiltIn = loadCourse().ids().contains(kept.identity);
    lesson.origin = lesson.isBuiltIn ? kept.identity : QString();
    const bool isSaved = kept.state == KeptWork::State::Saved;
    m_document.openCopy(std::make_shared<Lesson>(std::move(lesson)), kept,
                        isSaved       ? Document::Unsaved::Nothing
                        : kept.isWork ? Document::Unsaved::Work
                                      : Document::Unsaved::Settings);
    const bool keepsName = kept.isNamed || (platform::isBrowser && kept.name != name());
    m_name = keepsName ? kept.name : QString();

    if (isSaved) {
        m_saved = kept;
        drop();
    } else if (keep()) {
        deleteCopy(kept.file);
    }
    emit changed();
}

} // namespace framewise
