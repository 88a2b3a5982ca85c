#include "core/session/programfiles.h"

#include "core/analysis/linediff.h"
#include "core/lesson/loader.h"
#include "core/lesson/writer.h"
#include "core/script/namedfiles.h"

#include <QDir>
#include <QStringConverter>

namespace framewise {

namespace {

/// The text with the encoding, the byte order mark and the line breaks of a file that held these bytes.
QByteArray encodedLike(const QByteArray& old, QString text)
{
    const auto marked = QStringConverter::encodingForData(old);
    const QStringConverter::Encoding encoding = marked.value_or(QStringConverter::Utf8);
    if (QString(QStringDecoder(encoding)(old)).contains(u"\r\n"))
        text.replace(u'\n', QStringLiteral("\r\n"));
    return QStringEncoder(encoding,
                          marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
}

} // namespace

ProgramFiles::ProgramFiles(Model& model) : m_model(model)
{
    connect(&model.edits, &Edits::redidDisk, this, &ProgramFiles::forgetClashes);
    connect(&model.edits, &Edits::undidDisk, this, &ProgramFiles::addClashes);
}

void ProgramFiles::watch()
{
    const Lesson& lesson = m_model.session.lesson();
    const QFileInfo main(lesson.origin);
    m_main = lesson.fileText.isEmpty() && main.isFile() ? main.absoluteFilePath() : QString();
    m_clashes.clear();
    m_writes.clear();
    m_written.clear();
}

QStringList ProgramFiles::filesInUse()
{
    if (m_main.isEmpty())
        return {};
    const Folder& folder = *m_model.session.lesson().folder;
    QStringList paths{m_main};
    for (const QString& file : folder.directory().isEmpty() ? QStringList() : folder.filesInUse())
        paths << QDir(folder.directory()).filePath(file);
    for (const QString& path : std::as_const(paths)) {
        if (!m_written.contains(path))
            m_written[path] = QFileInfo(path).lastModified();
    }
    return paths;
}

QStringList ProgramFiles::edited() const
{
    if (m_main.isEmpty())
        return {};
    const Recipe own = recipeOf(m_model.session.lesson());
    const Recipe shown = m_model.edits.versions().recipe;
    QStringList files = shown.modules.keys() << QString();
    files.removeIf([&](const QString& file) { return shown.code(file) == own.code(file); });
    return files;
}

bool ProgramFiles::canWrite() const
{
    return !m_model.session.lesson().folder->directory().isEmpty() && !edited().isEmpty();
}

bool ProgramFiles::write(const QStringList& regardless)
{
    const Transaction transaction(m_model.transactor);
    reload();
    m_clashes.removeIf([files = edited()](const QString& file) { return !files.contains(file); });
    if (!std::ranges::all_of(m_clashes, [&](const QString& file) { return regardless.contains(file); })) {
        emit wouldOverwrite(m_clashes);
        return false;
    }
    if (!std::exchange(m_clashes, {}).isEmpty())
        emit overwriting(m_main);
    const QDir folder = QFileInfo(m_main).dir();
    for (const QString& file : edited()) {
        const QString path = file.isEmpty() ? m_main : folder.filePath(file);
        const QString code = m_model.session.recipe().code(file);
        m_writes[file].emplaceBack(recipeOf(m_model.session.lesson()).code(file), code);
        writeFile(path, encodedLike(contentsOf(path), code));
    }
    reload();
    return true;
}

void ProgramFiles::writeScript(const QString& path)
{
    const Transaction transaction(m_model.transactor);
    if (QFileInfo(path).isFile())
        emit overwriting(path);
    writeFile(path, m_model.session.recipe().script.toUtf8());
}

void ProgramFiles::writeCopy(const QString& directory)
{
    const Transaction transaction(m_model.transactor);
    const Recipe& recipe = m_model.session.recipe();
    if (QFileInfo::exists(directory))
        throw Failure(0, tr("There is already something of that name. Give a new one."));
    const QStringList names = filesNamedBy(recipe.script, *recipe.language, recipe.modules, *recipe.folder)
                              << mainFileOf(*recipe.language);
    // The names may come from a lesson file that somebody else wrote.
    for (const QString& name : names) {
        if (!QDir::cleanPath(QDir(directory).absoluteFilePath(name))
                 .startsWith(QDir::cleanPath(QDir(directory).absolutePath()) + u'/'))
            throw Failure(0, tr("“%1” is outside the program's folder.").arg(name));
    }
    for (const QString& name : names) {
        const QFileInfo file(QDir(directory).filePath(name));
        QDir().mkpath(file.path());
        const QString found = recipe.folder->find(name);
        const QByteArray own = found.isEmpty() ? QByteArray() : recipe.folder->read(found);
        writeFile(file.filePath(), name == names.last()            ? encodedLike(own, recipe.script)
                                   : recipe.modules.contains(name) ? encodedLike(own, recipe.modules[name])
                                                                   : own);
    }
}

QMap<QString, QString> ProgramFiles::basesOfEdits() const
{
    const Recipe own = recipeOf(m_model.session.lesson());
    QMap<QString, QString> bases;
    for (const QString& file : edited())
        bases[file] = m_clashes.contains(file) ? QString() : fingerprint(own.code(file));
    return bases;
}

void ProgramFiles::checkBases(const QMap<QString, QString>& bases)
{
    const QMap<QString, QString> now = basesOfEdits();
    QStringList files = now.keys();
    files.removeIf([&](const QString& file) { return now[file] == bases.value(file); });
    addClashes(files);
    if (!files.isEmpty())
        emit conflicted(files);
}

void ProgramFiles::addClashes(const QStringList& files)
{
    m_clashes += files;
    m_clashes.removeDuplicates();
}

void ProgramFiles::forgetClashes(const QStringList& files)
{
    m_clashes.removeIf([&files](const QString& file) { return files.contains(file); });
}

void ProgramFiles::useDisk(const QStringList& files)
{
    const Transaction transaction(m_model.transactor);
    Recipe recipe = m_model.session.recipe();
    emit droppingEdits();
    forgetClashes(files);
    const Recipe own = recipeOf(m_model.session.lesson());
    for (const QString& file : files)
        recipe.setCode(file, own.code(file));
    m_model.edits.takeFromDisk(recipe);
    emit reloaded();
}

void ProgramFiles::reload()
{
    if (!QFileInfo(m_main).isFile())
        return;
    LessonPointer fresh;
    try {
        fresh = loadLessonFile(m_main);
    } catch (const Failure& failure) {
        emit failed(m_main, failure.problem());
        return;
    }
    const Recipe before = recipeOf(m_model.session.lesson());
    Recipe recipe = recipeOf(*fresh);
    const bool isTouched = std::ranges::any_of(m_written.keys(), [this](const QString& path) {
        return QFileInfo(path).lastModified() != m_written[path];
    });
    // A file that was missing may have come.
    const bool mayBeMended =
        m_model.session.error() && recipe.folder->entriesOf({}) != before.folder->entriesOf({});
    if (recipe.hasCodeOf(before) && !isTouched && !mayBeMended)
        return;

    const Transaction transaction(m_model.transactor);
    const Recipe shown = m_model.session.recipe();
    QStringList own = edited();
    // What was written back is still the user's work, if an older copy has been saved over it.
    for (const QString& file : m_writes.keys()) {
        if (recipe.code(file) == before.code(file) || recipe.code(file) == shown.code(file))
            continue;
        const auto isLacking = [&](const auto& write) {
            return lacksChange(recipe.code(file), write.first, write.second) &&
                   !lacksChange(before.code(file), write.first, write.second);
        };
        if (std::ranges::any_of(m_writes[file], isLacking) && !own.contains(file))
            own << file;
    }
    QStringList clashes;
    for (const QString& file : std::as_const(own)) {
        if (recipe.code(file) != before.code(file) && recipe.code(file) != shown.code(file))
            clashes << file;
        recipe.setCode(file, shown.code(file));
    }
    if (!recipe.hasCodeOf(shown))
        emit takingDisk();
    recipe.seed = shown.seed;
    recipe.inputs = shown.inputs;
    m_model.playhead.reviseLesson(fresh);
    m_written.clear();
    m_model.edits.takeFromDisk(recipe);
    filesInUse();
    emit reloaded();
    addClashes(clashes);
    if (!clashes.isEmpty())
        emit conflicted(clashes);
}

} // namespace framewise
