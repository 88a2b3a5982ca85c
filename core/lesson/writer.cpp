#include "core/lesson/writer.h"

#include "core/lesson/datasection.h"
#include "core/lesson/lessontext.h"
#include "core/lesson/outline.h"
#include "core/lesson/reader.h"
#include "core/lesson/tomltree.h"
#include "core/lesson/twins.h"
#include "core/script/namedfiles.h"

#include <QDateTime>
#include <QObject>
#include <QSaveFile>

namespace framewise {
namespace {

/// Leaves out the keys whose values are empty, since a reader takes those to be the defaults.
QVariantMap withoutBlanks(QVariantMap table)
{
    table.removeIf([](const QVariantMap::iterator& entry) {
        return !entry->isValid() || *entry == QString() || *entry == QVariantList() ||
               *entry == QVariantMap();
    });
    return table;
}

template <typename List, typename Convert>
QVariantList listOf(const List& list, Convert convert)
{
    QVariantList converted;
    for (const auto& element : list)
        converted.append(QVariant(std::invoke(convert, element)));
    return converted;
}

template <typename Entry>
QVariantMap tableOf(const QMap<QString, Entry>& map)
{
    QVariantMap table;
    for (const auto& [key, entry] : map.asKeyValueRange()) {
        if constexpr (std::is_same_v<Entry, QString>)
            table[key] = entry;
        else
            table[key] = listOf(entry, std::identity());
    }
    return table;
}

QVariantList inputList(const Inputs& inputs)
{
    const auto statement = [](const InputStatement& input) {
        return QVariantMap{{"frame", input.frame}, {"run", input.code}};
    };
    const auto hold = [](const Hold& key) {
        return withoutBlanks(
            {{"hold", key.key}, {"from", key.first}, {"to", key.last}, {"scancode", key.scancode}});
    };
    const auto event = [](const InputEvent& input) {
        const bool isMove = input.kind == InputEvent::Kind::Move;
        const char* action = isMove ? "move" : input.isPress() ? "press" : "release";
        return withoutBlanks(
            {{"frame", input.frame},
             {action, isMove ? phrase(QStringLiteral("%1,%2"), input.place.x(), input.place.y()) : input.key},
             {"scancode", input.scancode},
             {"text", input.text},
             {"clicks", input.clicks == 1 ? QVariant() : input.clicks}});
    };
    QVariantList list =
        listOf(inputs.statements, statement) + listOf(inputs.holds, hold) + listOf(inputs.events, event);
    QStringList places;
    for (const Pointing& pointing : inputs.pointer)
        places << phrase(QStringLiteral("%1:%2,%3"), pointing.frame, pointing.place.x(), pointing.place.y());
    if (!places.isEmpty())
        list.append(QVariantMap{{"pointer", places.join(u' ')}});
    return list;
}

/// Lua needs no name, since files were in it before they said so.
QString languageKey(const Lesson& lesson)
{
    return *lesson.language == Language::lua() ? QString() : lesson.language->id;
}

QVariantMap twinDraftTable(const SavedDrafts::value_type& draft)
{
    QVariantMap table = withoutBlanks({{"step", draft.first}});
    table.insert(keysOf(draft.second));
    return table;
}

QVariantMap draftTable(const Lesson& lesson, const DraftKey& key, const Recipe& recipe)
{
    QVariantMap table = withoutBlanks({{"step", key.step}, {"variant", key.variant}});
    table.insert(keysOf(overridesOf(lesson, recipe)));
    return table;
}

QVariantMap savedTable(const Lesson& lesson, const Work& work)
{
    const Versions versions = fittedTo(lesson, work.versions);
    QVariantList drafts;
    for (const auto& [key, draft] : versions.drafts.asKeyValueRange()) {
        const bool isOnScreen = key == versions.key && draft == versions.recipe &&
                                key.variant == (key.step.isEmpty() ? draft.variant : QString());
        if (!isOnScreen && draft != startOf(lesson, key))
            drafts.append(draftTable(lesson, key, draft));
    }
    // Outside homework, a reveal matters only if the answer has changed since. A teacher who has given the
    // lesson can thus hand out its file.
    Answers first = work.sheet.first;
    first.removeIf([&](const Answers::iterator& kept) {
        return !lesson.isHomework && sameAnswer(*kept, work.sheet.answers.value(kept.key()));
    });
    const auto slider = [](const Control& own) {
        return QVariantMap{
            {"variable", own.variable}, {"min", own.minimum}, {"max", own.maximum}, {"step", own.increment}};
    };
    const auto& phase = work.additions.phase;
    QVariantMap saved = draftTable(lesson, {{}, versions.key.step}, versions.recipe);
    saved.insert(withoutBlanks(
        {{"language", languageKey(lesson)},
         {"frame", work.frame},
         {"base", saved.contains("script") ? fingerprint(lesson.script.text) : QString()},
         {"name", work.sheet.name},
         {"answers", tableOf(work.sheet.answers)},
         {"first_answers", tableOf(first)},
         {"unread_answers", tableOf(work.sheet.unread)},
         {"written_answers", tableOf(work.sheet.written)},
         {"time",
          lesson.isHomework ? QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) : QString()},
         {"drafts", drafts},
         {"other_drafts", lesson.twinScript ? listOf(work.twinDrafts, &twinDraftTable) : QVariantList()},
         {"curves", listOf(work.additions.curves, &Formula::text)},
         {"results", work.additions.results ? keysOf(*work.additions.results) : QVariantMap()},
         {"phase",
          phase ? QVariantMap{{"across", phase->first.text()}, {"up", phase->second.text()}} : QVariantMap()},
         {"sliders", listOf(work.additions.sliders, slider)},
         {"ticked", listOf(work.additions.ticked, std::identity())},
         {"guess", tableOf(work.additions.corrections)}}));
    return saved;
}

/// The text in the newest format, followed by measurements and files, which are too long to look over.
QString verified(const QString& unmarked, const QString& bulk = {})
{
    LessonText file(unmarked);
    file.set({"format"}, lessonFormat);
    readLesson(file.text());
    if (std::cmp_greater(file.text().toUtf8().size() + bulk.size(), limits::packedLessonBytes))
        throw Failure(0, QObject::tr("The file is larger than 72 MB."));
    return file.text() + bulk;
}

/// The `[files]` table, with those that the lesson's code or any of these drafts names; empty if there is
/// none.
QString filesText(const Lesson& lesson, const QList<Recipe>& drafts)
{
    const Folder& folder = *lesson.folder;
    QStringList names = filesNamedBy(lesson.script.text, *lesson.language, lesson.modules, folder);
    if (lesson.twinScript)
        names += filesNamedBy(*lesson.twinScript, otherThan(*lesson.language), {}, folder);
    for (const Recipe& draft : drafts)
        names += filesNamedBy(draft.script, *draft.language, draft.modules, folder);
    names.removeDuplicates();
    QString text;
    for (const QString& name : names) {
        try {
            // Base64 goes between the quotes as it is, since looking it over would take too long.
            const QString value =
                Language::ofFile(name)
                    ? valueText(lesson.modules.contains(name) ? lesson.modules[name] : folder.readText(name),
                                true)
                    : u'"' + QString::fromLatin1(folder.read(name).toBase64()) + u'"';
            text += keyText(name) + " = " + value + u'\n';
        } catch (const Failure&) {
            continue; // The program cannot read it either, and its work must still be saved.
        }
    }
    return text.isEmpty() ? text : "\n[files]\n" + text;
}

} // namespace

QString baseText(const Lesson& lesson)
{
    if (!lesson.fileText.isEmpty())
        return withoutTable(lesson.fileText, "saved").trimmed() + u'\n';
    QVariantMap file{
        {"format", lessonFormat}, {"title", literalProse(lesson.title)}, {"script", lesson.script.text}};
    file.insert(withoutBlanks({{"language", languageKey(lesson)}}));
    return sectionText({}, file);
}

QString literalProse(QString text)
{
    return text.replace(u'{', QStringLiteral("{{")).replace(u'}', QStringLiteral("}}"));
}

QVariantMap keysOf(const Overrides& overrides)
{
    QVariantMap keys =
        withoutBlanks({{"variant", overrides.variant}, {"modules", tableOf(overrides.modules)}});
    if (overrides.script)
        keys["script"] = *overrides.script;
    if (overrides.seed)
        keys["seed"] = qlonglong{*overrides.seed};
    if (overrides.inputs)
        keys["inputs"] = inputList(*overrides.inputs);
    return keys;
}

Overrides overridesOf(const Lesson& lesson, const Recipe& recipe)
{
    const Recipe plain = recipeOf(lesson, recipe.variant);
    Overrides overrides{.variant = recipe.variant};
    if (recipe.script != plain.script)
        overrides.script = recipe.script;
    for (auto it = recipe.modules.begin(); it != recipe.modules.end(); ++it) {
        if (!plain.modules.contains(it.key()) || *it != plain.modules[it.key()])
            overrides.modules[it.key()] = *it;
    }
    if (recipe.seed != plain.seed)
        overrides.seed = recipe.seed;
    if (recipe.inputs != plain.inputs)
        overrides.inputs = recipe.inputs;
    return overrides;
}

QString textWithScript(const Lesson& lesson, const QString& script)
{
    LessonText file(baseText(lesson));
    putScript(file, *lesson.language, script);
    return verified(file.text());
}

LessonPointer withOwnScript(const Lesson& lesson, const Versions& versions)
{
    const auto draft = versions.drafts.find({});
    if (!lesson.isOwnScript || draft == versions.drafts.end() || draft->script == lesson.script.text)
        return nullptr;
    return revisedLesson(lesson, textWithScript(lesson, draft->script));
}

QString textWithWork(const Lesson& lesson, const Work& work)
{
    const LessonPointer own = withOwnScript(lesson, work.versions);
    const Lesson& written = own ? *own : lesson;
    return verified(baseText(written) + sectionText(QStringLiteral("saved"), savedTable(written, work)),
                    (work.data ? savedDataText(*work.data) : QString()) +
                        filesText(written, work.versions.drafts.values() << work.versions.recipe));
}

QString textWithFiles(const QString& text, const Lesson& lesson)
{
    return verified(text, filesText(lesson, {}));
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    const auto failure = [&path](const QString& reason) {
        return Failure(0, QObject::tr("“%1” could not be written: %2").arg(path, reason));
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw failure(file.errorString());
    // A disk that fills takes some of the bytes, and says why only when it is given the rest.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            throw failure(file.errorString());
        done += written;
    }
    if (!file.commit())
        throw failure(file.errorString());
}

QVariantMap keysOf(const SweepPlan& plan)
{
    return {{"vary", plan.variable},
            {"from", plan.from},
            {"to", plan.to},
            {"runs", plan.runs},
            {"measure", plan.measure},
            {"frames", plan.frames},
            {"across", wordFor(plan.across)},
            {"up", wordFor(plan.up)},
            {"fit", plan.fit}};
}

} // namespace framewise
