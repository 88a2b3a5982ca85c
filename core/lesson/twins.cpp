#include "core/lesson/twins.h"

#include "core/lesson/anchors.h"
#include "core/lesson/reader.h"
#include "core/lesson/section.h"
#include "core/lesson/tomltree.h"
#include "core/lesson/writer.h"
#include "core/script/startvalues.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// Changes only the values that differ, so that the rest of the file stays as it was written.
void assignTree(LessonText& file, const Address& address, const QVariant& wanted)
{
    const QVariant now = file.at(address);
    if (now.typeId() == QMetaType::QVariantMap && wanted.typeId() == now.typeId()) {
        for (const QString& key : wanted.toMap().keys() + now.toMap().keys())
            assignTree(file, address / key, wanted.toMap().value(key));
    } else if (now.typeId() == QMetaType::QVariantList && now.toList().size() == wanted.toList().size()) {
        for (int index = 0; index < now.toList().size(); ++index)
            assignTree(file, address / index, wanted.toList()[index]);
    } else {
        file.set(address, wanted);
    }
}

void quoteCodeIn(toml::node& node, const Pairing& pairing)
{
    if (toml::table* table = node.as_table()) {
        for (auto&& [key, inner] : *table) {
            if (key != "script" && key != "edits" && key != "files" && key != "modules")
                quoteCodeIn(inner, pairing);
        }
    } else if (toml::array* list = node.as_array()) {
        for (toml::node& element : *list)
            quoteCodeIn(element, pairing);
    } else if (auto* text = node.as_string(); text && asText(text->get()).contains(u'`')) {
        // The words could not be translated once their code has changed.
        text->get() = pairing.inWords(translateLessonText(asText(text->get()).trimmed())).toStdString();
    }
}

QString scriptKey(const LessonText& file, const Language& language)
{
    const QString own = language.id + "_script";
    return file.at({own}).isValid() ? own : QStringLiteral("script");
}

Recipe withLiteral(const Recipe& recipe, const QString& name, const Value& value)
{
    return overridden(recipe, {.set = {{name, asText(luaLiteral(value, true))}}});
}

/// A start value as the script spells it, and the byte at which that begins. The text is empty if there is
/// none.
std::pair<QByteArray, qsizetype> spellingIn(const Recipe& recipe, const QString& name)
{
    try {
        const Program program(recipe.script, *recipe.language);
        const auto start = findStartValue(program, name);
        if (!start || !start->prefix.isEmpty())
            return {};
        const auto begin = static_cast<qsizetype>(start->begin);
        return {recipe.script.toUtf8().mid(begin, static_cast<qsizetype>(start->end) - begin), begin};
    } catch (const Failure&) {
        return {};
    }
}

/// The twin's script with the start values by which `script` differs from the file's own. It gives nothing if
/// anything else differs.
std::optional<QString> twinFollowing(const LessonText& file, const Language& language, const QString& script)
{
    Recipe own{.script = scriptIn(file, language), .language = &language};
    Recipe twin{.script = scriptIn(file, otherThan(language)), .language = &otherThan(language)};
    QStringList fields;
    for (int control = 0; control < file.count({"controls"}); ++control)
        fields << file.textAt({"controls", control, "variable"});
    const QMap<QString, Value> before = literalsIn(own.script, language, fields);
    try {
        for (const auto now = literalsIn(script, language, fields);
             const auto& [name, value] : now.asKeyValueRange()) {
            if (before.value(name) != value) {
                own = withLiteral(own, name, value);
                twin = withLiteral(twin, name, value);
            }
        }
    } catch (const Failure&) {
        return std::nullopt;
    }
    return own.script == script ? std::optional(twin.script) : std::nullopt;
}

/// Moves the start values that the user has changed into the twin's recipe, and returns what is left of the
/// user's own. Each value is thus in one language at a time, and neither can have one that is out of date.
Recipe handOverValues(Recipe own, const Recipe& start, Recipe& twin, const Recipe& twinStart,
                      const QStringList& fields)
{
    if (own.variant != start.variant || twin.variant != twinStart.variant)
        return own;
    const auto literalsOf = [&fields](const Recipe& recipe) {
        return literalsIn(recipe.script, *recipe.language, fields);
    };
    const QMap<QString, Value> usual = literalsOf(start);
    const QMap<QString, Value> twinUsual = literalsOf(twinStart);
    const QMap<QString, Value> twinNow = literalsOf(twin);
    // Writing a value back may spell it otherwise than the lesson does.
    Recipe unchanged = start;
    for (const auto now = literalsOf(own); const auto& [name, value] : now.asKeyValueRange()) {
        const Value before = usual.value(name);
        const Value other = twinNow.value(name);
        if (isNil(before) && isNil(other) && fields.contains(name)) {
            // A slider has replaced a formula, which comes back once the value has gone.
            const QByteArray formula = spellingIn(start, name).first;
            const QByteArray twins = spellingIn(twin, name).first;
            if (formula.isEmpty() || formula.contains('\n') || twins.isEmpty() ||
                twins != spellingIn(twinStart, name).first)
                continue;
            twin = withLiteral(twin, name, value);
            const auto [number, begin] = spellingIn(own, name);
            own.script = QString::fromUtf8(own.script.toUtf8().replace(begin, number.size(), formula));
        }
        // An index starts at another number in the twin, and an older file may have a setting in each.
        if (isNil(before) || value == before || other != twinUsual.value(name) ||
            (other != before && toPlotted(other) != toPlotted(before)))
            continue;
        // In Python, an array that starts from a whole number would go on to cut off every fraction.
        const bool staysFloat =
            *twin.language != Language::lua() && toNumber(value) && std::holds_alternative<double>(other);
        twin = withLiteral(twin, name, staysFloat ? Value(toPlotted(value)) : value);
        own = withLiteral(own, name, before);
        unchanged = withLiteral(unchanged, name, before);
    }
    // A live slider or a drag on the stage leaves statements that read the same in both languages.
    static const QRegularExpression setting(QStringLiteral(R"(^[\w.]+ = -?\d[\d.e+-]*$)"));
    std::erase_if(own.inputs.statements, [&](const InputStatement& input) {
        const bool isSetting =
            input.code.contains(setting) && std::ranges::count(start.inputs.statements, input) == 0;
        if (isSetting)
            twin.inputs.add(input);
        return isSetting;
    });
    return own == unchanged ? start : own;
}

} // namespace

LessonPointer twinOf(const Lesson& lesson)
{
    Lesson other = lesson;
    other.language = &otherThan(*lesson.language);
    other.modules.clear();
    return revisedLesson(other, lesson.saved ? baseText(lesson) : lesson.fileText);
}

LessonPointer inLanguage(const LessonPointer& lesson, const Language& language)
{
    if (!lesson->twinScript || *lesson->language == language)
        return lesson;
    const LessonPointer twin = twinOf(*lesson);
    return lesson->saved
               ? revisedLesson(*twin, textWithWork(*twin, workInTwin(*lesson, *twin, workOf(*lesson))))
               : twin;
}

Work workInTwin(const Lesson& lesson, const Lesson& twin, Work work)
{
    QStringList fields;
    for (const auto* controls : {&lesson.controls, &std::as_const(work.additions.sliders)})
        std::ranges::transform(*controls, std::back_inserter(fields), &Control::variable);
    const Versions own = work.versions;
    Versions& twins = work.versions;
    twins.drafts = draftsOf(twin, std::exchange(work.twinDrafts, {}));
    const auto handOver = [&](const DraftKey& key, const Recipe& recipe) {
        twins.key = key;
        twins.recipe = twins.drafts.value(key, startOf(twin, key));
        return handOverValues(recipe, startOf(lesson, key), twins.recipe, startOf(twin, key), fields);
    };
    for (const auto& [key, draft] : own.drafts.asKeyValueRange()) {
        const Recipe left = handOver(key, draft);
        keepAsDraft(twin, twins);
        Overrides overrides = overridesOf(lesson, left);
        overrides.variant = key.step.isEmpty() && left.variant.isEmpty() ? key.variant : left.variant;
        if (left != startOf(lesson, key))
            work.twinDrafts.emplace_back(key.step, overrides);
    }
    // What is on screen may be a try at a step, which is no draft.
    handOver(own.key, own.drafts.contains(own.key) ? startOf(lesson, own.key) : own.recipe);
    return work;
}

std::optional<Recipe> recipeInTwin(const Recipe& recipe, const Lesson& lesson, const Lesson& twin)
{
    QList<DraftKey> keys{{recipe.variant, {}}};
    for (const WalkthroughStep& step : lesson.steps)
        keys << DraftKey{{}, step.id};
    const auto same =
        std::ranges::find(keys, recipe, [&lesson](const DraftKey& key) { return startOf(lesson, key); });
    return same == keys.end() ? std::nullopt : std::optional(startOf(twin, *same));
}

Pairing pairingOf(const Lesson& lesson)
{
    return {lesson.twinScript ? parseToml(lesson.fileText) : toml::table(), *lesson.language};
}

int lineInTwin(int line, const Recipe& recipe, const Lesson& lesson, const Recipe& twins)
{
    const Pairing pairing(parseToml(lesson.fileText), Language::python());
    const QString anchor = anchorOf(line, recipe.script, *recipe.language);
    const QString paired =
        *recipe.language == Language::lua() ? pairing.shown(anchor) : pairing.stored(anchor);
    const qsizetype occurrence = AnchoredLines(recipe.script, *recipe.language).find(anchor).indexOf(line);
    return paired.isEmpty() ? 0 : AnchoredLines(twins.script, *twins.language).find(paired).value(occurrence);
}

QVariantMap withOneScript(const LessonText& file, const Language& language)
{
    toml::table table = parseToml(file.text());
    const Pairing pairing(table, language);
    if (pairing.hasTwoScripts()) {
        pairing.keepOneScript(table);
        quoteCodeIn(table, pairing);
    }
    return treeOf(table).toMap();
}

void dropTwin(LessonText& file, const Language& language)
{
    if (file.at({"python_script"}).isValid())
        assignTree(file, {}, withOneScript(file, language));
}

QString scriptIn(const LessonText& file, const Language& language)
{
    return file.textAt({scriptKey(file, language)});
}

void putScript(LessonText& file, const Language& language, const QString& script)
{
    if (file.at({"python_script"}).isValid()) {
        if (const auto twin = twinFollowing(file, language, script))
            file.set({scriptKey(file, otherThan(language))}, *twin);
        else
            dropTwin(file, language);
    }
    file.set({scriptKey(file, language)}, script);
}

QMap<QString, Value> literalsIn(const QString& script, const Language& language, const QStringList& fields)
{
    QMap<QString, Value> literals;
    try {
        const Program program(script, language);
        for (const QString& name : startNames(program) + fields) {
            const auto start = findStartValue(program, name);
            if (const Value literal = start ? start->literal.value_or(Value()) : Value(); !isNil(literal))
                literals[name] = literal;
        }
    } catch (const Failure&) {
        return {};
    }
    return literals;
}

} // namespace framewise
