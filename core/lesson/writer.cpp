#include "core/lesson/writer.h"

#include "core/lesson/lessontext.h"
#include "core/lesson/outline.h"
#include "core/lesson/reader.h"
#include "core/lesson/section.h"
#include "core/lesson/tomltree.h"
#include "core/script/namedfiles.h"

#include <QObject>
#include <QSaveFile>

#include <sstream>

namespace framewise {
namespace {

QString formatted(const toml::table& table)
{
    using Flags = toml::format_flags;
    const auto format = [&table](Flags flags) {
        std::ostringstream stream;
        stream << toml::toml_formatter(table, flags | Flags::allow_unicode_strings) << '\n';
        return stream.str();
    };
    // Multi-line strings keep a script readable, but toml++ cannot write every string that way.
    const std::string readable = format(Flags::allow_literal_strings | Flags::allow_multi_line_strings |
                                        Flags::allow_real_tabs_in_strings);
    try {
        return QString::fromStdString(toml::parse(readable) == table ? readable : format(Flags::none));
    } catch (const toml::parse_error&) {
        return QString::fromStdString(format(Flags::none));
    }
}

toml::array arrayOf(const QStringList& texts)
{
    toml::array array;
    for (const QString& text : texts)
        array.push_back(text.toStdString());
    return array;
}

toml::table tableOf(const QMap<QString, QString>& texts)
{
    toml::table table;
    for (auto it = texts.begin(); it != texts.end(); ++it)
        table.insert(it.key().toStdString(), it->toStdString());
    return table;
}

toml::table tableOf(const InputEvent& event)
{
    toml::table table{{"frame", event.frame}};
    if (event.kind == InputEvent::Kind::Move)
        table.insert("move", phrase(QStringLiteral("%1,%2"), event.place.x(), event.place.y()).toStdString());
    else
        table.insert(event.isPress() ? "press" : "release", event.key.toStdString());
    if (!event.scancode.isEmpty())
        table.insert("scancode", event.scancode.toStdString());
    if (!event.text.isEmpty())
        table.insert("text", event.text.toStdString());
    if (event.clicks != 1)
        table.insert("clicks", event.clicks);
    return table;
}

toml::table tableOf(const Hold& hold)
{
    toml::table table{{"hold", hold.key.toStdString()}, {"from", hold.first}, {"to", hold.last}};
    if (!hold.scancode.isEmpty())
        table.insert("scancode", hold.scancode.toStdString());
    return table;
}

toml::table tableOf(const Overrides& overrides)
{
    toml::table table;
    if (!overrides.variant.isEmpty())
        table.insert("variant", overrides.variant.toStdString());
    if (overrides.script)
        table.insert("script", overrides.script->toStdString());
    if (!overrides.modules.isEmpty())
        table.insert("modules", tableOf(overrides.modules));
    if (overrides.seed)
        table.insert("seed", *overrides.seed);
    if (overrides.inputs) {
        toml::array inputs;
        for (const InputStatement& input : overrides.inputs->statements)
            inputs.push_back(toml::table{{"frame", input.frame}, {"run", input.code.toStdString()}});
        for (const Hold& hold : overrides.inputs->holds)
            inputs.push_back(tableOf(hold));
        for (const InputEvent& event : overrides.inputs->events)
            inputs.push_back(tableOf(event));
        QStringList places;
        for (const Pointing& pointing : overrides.inputs->pointer)
            places << phrase(QStringLiteral("%1:%2,%3"), pointing.frame, pointing.place.x(),
                             pointing.place.y());
        if (!places.isEmpty())
            inputs.push_back(toml::table{{"pointer", places.join(u' ').toStdString()}});
        table.insert("inputs", inputs);
    }
    return table;
}

toml::table tableOf(const Answers& answers)
{
    toml::table table;
    for (auto it = answers.begin(); it != answers.end(); ++it) {
        toml::array numbers;
        numbers.insert(numbers.end(), it->begin(), it->end());
        table.insert(it.key().toStdString(), numbers);
    }
    return table;
}

toml::table tableOf(const std::pair<Formula, Formula>& phase)
{
    return toml::table{{"across", phase.first.text().toStdString()},
                       {"up", phase.second.text().toStdString()}};
}

toml::array arrayOf(const QList<Formula>& formulas)
{
    toml::array array;
    for (const Formula& formula : formulas)
        array.push_back(formula.text().toStdString());
    return array;
}

toml::table tableOf(const Lesson& lesson, const DraftKey& key, const Recipe& recipe)
{
    toml::table table = tableOf(overridesOf(lesson, recipe));
    if (!key.step.isEmpty())
        table.insert("step", key.step.toStdString());
    return table;
}

toml::table tableOf(const Lesson& lesson, const Work& work)
{
    const Code& code = work.code;
    toml::table saved = tableOf(lesson, code.key, code.recipe);
    saved.insert("frame", work.frame);
    if (saved.contains("script"))
        saved.insert("base", fingerprint(lesson.script.text).toStdString());
    if (!work.answers.isEmpty())
        saved.insert("answers", tableOf(work.answers));

    // Outside homework, a reveal matters only if the answer has changed since. A teacher who has given the
    // lesson can thus hand out its file.
    Answers first = work.firstAnswers;
    first.removeIf([&](const Answers::iterator& kept) {
        return !lesson.isHomework && std::ranges::equal(*kept, work.answers.value(kept.key()),
                                                        [](double a, double b) { return sameValue(a, b); });
    });
    if (!first.isEmpty())
        saved.insert("first_answers", tableOf(first));
    if (!work.name.isEmpty())
        saved.insert("name", work.name.toStdString());

    toml::table unread;
    for (auto it = work.unreadAnswers.begin(); it != work.unreadAnswers.end(); ++it)
        unread.insert(it.key().toStdString(), arrayOf(*it));
    if (!unread.empty())
        saved.insert("unread_answers", unread);

    toml::array drafts;
    for (auto it = code.drafts.begin(); it != code.drafts.end(); ++it) {
        const bool isOnScreen = it.key() == code.key && *it == code.recipe &&
                                code.key.variant == (code.key.step.isEmpty() ? it->variant : QString());
        toml::table draft = tableOf(lesson, it.key(), *it);
        if (!it.key().variant.isEmpty())
            draft.insert("variant", it.key().variant.toStdString());
        if (!isOnScreen && *it != startOf(lesson, it.key()))
            drafts.push_back(draft);
    }
    if (!drafts.empty())
        saved.insert("drafts", drafts);

    if (!work.additions.curves.isEmpty())
        saved.insert("curves", arrayOf(work.additions.curves));
    if (const auto& phase = work.additions.phase)
        saved.insert("phase", tableOf(*phase));
    toml::array sliders;
    for (const Control& slider : work.additions.sliders)
        sliders.push_back(toml::table{{"variable", slider.variable.toStdString()},
                                      {"min", slider.minimum},
                                      {"max", slider.maximum},
                                      {"step", slider.increment}});
    if (!sliders.empty())
        saved.insert("sliders", sliders);
    if (!work.additions.corrections.isEmpty())
        saved.insert("guess", tableOf(work.additions.corrections));
    return saved;
}

/// The text in the newest format, with the files after it.
QString verified(const QString& unmarked, const QString& files = {})
{
    LessonText file(unmarked);
    file.set({"format"}, lessonFormat);
    readLesson(file.text());
    if (std::cmp_greater(file.text().toUtf8().size() + files.size(), limits::packedLessonBytes))
        throw Failure(0, QObject::tr("The file is larger than 72 MB."));
    return file.text() + files;
}

/// The `[files]` table, with those that the lesson's code or any of these drafts names; empty if there is
/// none.
QString filesText(const Lesson& lesson, const QList<Recipe>& drafts)
{
    const Folder& folder = *lesson.folder;
    QStringList names = filesNamedBy(lesson.script.text, lesson.modules, folder);
    for (const Recipe& draft : drafts)
        names += filesNamedBy(draft.script, draft.modules, folder);
    names.removeDuplicates();
    QString text;
    for (const QString& name : names) {
        try {
            const bool isCode = name.endsWith(u".lua");
            const QString code = !isCode                         ? QString()
                                 : lesson.modules.contains(name) ? lesson.modules[name]
                                                                 : folder.readText(name);
            QString line = formatted(toml::table{{name.toStdString(), code.toStdString()}}).trimmed();
            // This goes between the quotes as it is: formatting and checking it would take too long.
            if (!isCode)
                line.insert(line.size() - 1, QString::fromLatin1(folder.read(name).toBase64()));
            text += line + u'\n';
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
    return sectionText({}, QVariantMap{{"format", lessonFormat},
                                       {"title", literalProse(lesson.title)},
                                       {"script", lesson.script.text}});
}

QString literalProse(QString text)
{
    return text.replace(u'{', QStringLiteral("{{")).replace(u'}', QStringLiteral("}}"));
}

QVariantMap keysOf(const Overrides& overrides)
{
    return treeOf(tableOf(overrides)).toMap();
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
    const QString text = baseText(lesson);
    const toml::source_region old = parseToml(text)["script"].node()->source();
    const QStringList lines = text.split(u'\n');
    const QStringList replacement{formatted(toml::table{{"script", script.toStdString()}}).trimmed()};
    return verified((lines.mid(0, old.begin.line - 1) + replacement + lines.mid(old.end.line)).join(u'\n'));
}

LessonPointer withOwnScript(const Lesson& lesson, const Code& code)
{
    const auto draft = code.drafts.find({});
    if (!lesson.isOwnScript || draft == code.drafts.end() || draft->script == lesson.script.text)
        return nullptr;
    return revisedLesson(lesson, textWithScript(lesson, draft->script));
}

QString textWithWork(const Lesson& lesson, const Work& work)
{
    const LessonPointer own = withOwnScript(lesson, work.code);
    const Lesson& written = own ? *own : lesson;
    return verified(baseText(written) + u'\n' + formatted(toml::table{{"saved", tableOf(written, work)}}),
                    filesText(written, work.code.drafts.values() << work.code.recipe));
}

QString studentCopy(const Lesson& lesson)
{
    toml::table file = parseToml(baseText(lesson));
    const auto isSolution = [&lesson](const toml::node_view<toml::node>& name) {
        const Variant* variant = lesson.variant(QString::fromStdString(name.value_or(std::string())));
        return variant && variant->isSolution;
    };
    const auto eraseIf = [&file](const char* key, const std::function<bool(toml::table&)>& unwanted) {
        toml::array* list = file[key].as_array();
        for (auto it = list ? list->begin() : toml::array::iterator(); list && it != list->end();)
            it = unwanted(*it->as_table()) ? list->erase(it) : it + 1;
    };
    file.erase("plan");
    file.insert_or_assign("homework", true);
    eraseIf("variants", [&](toml::table& variant) { return isSolution(variant["name"]); });
    eraseIf("steps", [&](toml::table& step) {
        step.erase("teacher");
        return isSolution(step["variant"]) || isSolution(step["pin"]["variant"]);
    });
    return verified(sectionText({}, treeOf(file)), filesText(lesson, {}));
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

} // namespace framewise
