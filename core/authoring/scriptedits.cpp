#include "core/authoring/scriptedits.h"

#include "core/analysis/linediff.h"
#include "core/lesson/anchors.h"
#include "core/lesson/twins.h"
#include "core/lesson/writer.h"
#include "core/picture/scales.h"

namespace framewise {
namespace {

QMap<QString, Value> literalsIn(const QString& script, const Lesson& lesson)
{
    QStringList controlled;
    for (const Control& control : lesson.controls)
        controlled << control.variable;
    return literalsIn(script, *lesson.language, controlled);
}

/// Gives the recipe the start values that the script has, and returns those that differed.
QVariantMap takeStartValues(Recipe& recipe, const QString& script, const Lesson& lesson)
{
    const QMap<QString, Value> old = literalsIn(recipe.script, lesson);
    const QMap<QString, Value> now = literalsIn(script, lesson);
    QVariantMap changed;
    for (auto it = now.begin(); it != now.end(); ++it) {
        if (!old.contains(it.key()) || old[it.key()] == *it)
            continue;
        changed[it.key()] = variantOf(*it);
        recipe = overridden(recipe, {.set = {{it.key(), QString::fromStdString(luaLiteral(*it))}}});
    }
    return changed;
}

/// One edit for each line from the first that differs to the last. They run upward, so that each leaves the
/// next one's `occurrence` right. `valued` is `original` with other start values, which must not count as
/// differences.
QVariantList editsBetween(const QString& original, const QString& valued, const QString& wanted,
                          const Language& language)
{
    const QStringList from = valued.split(u'\n');
    const QStringList to = wanted.split(u'\n');
    qsizetype head = std::ranges::mismatch(from, to).in1 - from.begin();
    const auto hasCode = [&](qsizetype index) {
        return !anchorOf(static_cast<int>(index) + 1, original, language).isEmpty();
    };
    qsizetype tail = 0;
    while (tail < std::min(from.size(), to.size()) - head &&
           from[from.size() - 1 - tail] == to[to.size() - 1 - tail])
        ++tail;
    // New lines need an old one to hang on.
    while (head > 0 && (head == from.size() - tail || !hasCode(head)))
        --head;
    while (head < from.size() && !hasCode(head))
        ++head;
    const AnchoredLines lines(original, language);
    QVariantList edits;
    for (qsizetype index = std::max(from.size() - tail - 1, head); index >= head && index < from.size();
         --index) {
        const QString anchor = anchorOf(static_cast<int>(index) + 1, original, language);
        const QList<int> found = lines.find(anchor);
        const qsizetype kept = std::min(tail, from.size() - 1 - head);
        const qsizetype first = std::min<qsizetype>(head, std::ranges::mismatch(from, to).in1 - from.begin());
        if (!anchor.isEmpty())
            edits.append(QVariantMap{
                {"line", anchor},
                {"occurrence", found.size() > 1 ? QVariant(found.indexOf(index + 1) + 1) : QVariant()},
                {"with", index == head ? to.mid(first, to.size() - kept - first).join(u'\n') : QString()}});
    }
    return edits;
}

void renameKey(LessonText& file, const QString& table, const QString& from, const QString& to)
{
    if (from == to || file.at({table, to}).isValid())
        return;
    file.set({table, to}, file.at({table, from}));
    file.remove({table, from});
}

} // namespace

void setScript(LessonText& file, const Language& language, const QString& script)
{
    const QString old = scriptIn(file, language);
    putScript(file, language, script);
    // A twin stays only if no line has been rewritten.
    if (file.at({"python_script"}).isValid())
        return;
    const AnchoredLines before(old, language);
    const AnchoredLines after(script, language);
    const auto followed = [&](const QString& anchor) {
        const int line = before.find(anchor).value(0);
        const bool isRewritten =
            line > 0 && after.find(anchor).isEmpty() && old.count(u'\n') == script.count(u'\n');
        const QString now = isRewritten ? anchorOf(line, script, language) : QString();
        return now.isEmpty() ? anchor : now;
    };
    for (const QString table : {"notes", "algebra"}) {
        for (const QString& anchor : file.at({table}).toMap().keys())
            renameKey(file, table, anchor, followed(anchor));
    }
    QList<Address> lists{{"focus"}};
    for (int step = 0; step < file.count({"steps"}); ++step) {
        lists << Address{"steps", step, "lines"};
        for (const Address& line :
             {Address{"steps", step, "line"}, Address{"steps", step, "question", "until", "line"}}) {
            if (file.at(line).isValid())
                file.set(line, followed(file.textAt(line)));
        }
    }
    for (const Address& list : std::as_const(lists)) {
        for (int index = 0; index < file.count(list); ++index) {
            QStringList ends = file.textAt(list / index).split(QStringLiteral(" -> "));
            std::ranges::transform(ends, ends.begin(), followed);
            file.set(list / index, ends.join(QStringLiteral(" -> ")));
        }
    }
}

QVariantMap runKeys(const Lesson& lesson, const Recipe& recipe)
{
    QVariantMap keys = keysOf(overridesOf(lesson, recipe));
    Recipe valued = recipeOf(lesson, recipe.variant);
    const QVariantMap values = takeStartValues(valued, recipe.script, lesson);
    if (!differingLines(valued.script, recipe.script).isEmpty())
        return keys;
    keys.remove("script");
    if (!values.isEmpty())
        keys["set"] = values;
    return keys;
}

QVariantMap runKeysFor(LessonText& file, const Lesson& lesson, const Recipe& recipe)
{
    QVariantMap keys = runKeys(lesson, recipe);
    const auto servesBoth = [](const QVariant& input) {
        const QString code = input.toMap().value("run").toString();
        return compiles(code.toStdString()) && Language::python().fromLua(code) == code;
    };
    if (keys.contains("script") || keys.contains("modules") ||
        !std::ranges::all_of(keys.value("inputs").toList(), servesBoth))
        dropTwin(file, *lesson.language);
    return keys;
}

QString solutionName(const Lesson& lesson, const QString& goal)
{
    return lesson.goals.empty() || lesson.goals.front().id == goal ? QStringLiteral("solution")
                                                                   : "solution-" + goal;
}

QString setSolution(LessonText& file, const Lesson& lesson, const QString& goal, const QString& script)
{
    QString name = solutionName(lesson, goal);
    if (!lesson.variant(name))
        file.append({"variants"},
                    QVariantMap{{"name", name}, {"title", QObject::tr("Solution")}, {"solution", true}});
    const Address variant{"variants", file.find({"variants"}, "name", name)};
    Recipe valued = recipeOf(lesson);
    const QVariantMap values = takeStartValues(valued, script, lesson);
    file.set(variant / "set", values.isEmpty() ? QVariant() : values);
    // They were about other code.
    for (const char* key : {"python_edits", "notes", "python_notes", "summary"})
        file.remove(variant / key);
    const bool hasEdits = !differingLines(valued.script, script).isEmpty();
    if (hasEdits)
        dropTwin(file, *lesson.language);
    file.set(variant / "edits",
             hasEdits ? editsBetween(lesson.script.text, valued.script, script, *lesson.language)
                      : QVariant());
    return name;
}

QVariantMap startValuesOf(const Lesson& lesson)
{
    const QMap<QString, Value> literals = literalsIn(lesson.script.text, lesson);
    QVariantMap values;
    for (auto it = literals.begin(); it != literals.end(); ++it) {
        if (std::holds_alternative<bool>(*it) || std::abs(toPlotted(*it)) < 1e12)
            values[it.key()] = variantOf(*it);
    }
    return values;
}

Control sliderFor(const QString& variable, double value)
{
    const double reach = std::abs(value) > 1e-9 ? roundStep(2 * std::abs(value)) : 10;
    const double fine = roundStep(reach / 200);
    // A whole number may be a count, so it stays whole unless that would leave too few notches.
    const double increment = value == std::round(value) && reach >= 10 ? std::max(fine, 1.0) : fine;
    return {
        .variable = variable, .minimum = value > 0 ? 0 : -reach, .maximum = reach, .increment = increment};
}

void addControl(LessonText& file, const QString& variable, const QVariant& value)
{
    if (value.typeId() == QMetaType::Bool)
        return file.append({"controls"}, QVariantMap{{"variable", variable}, {"kind", "switch"}});
    const Control slider = sliderFor(variable, value.toDouble());
    file.append({"controls"}, QVariantMap{{"variable", variable},
                                          {"min", numberValue(slider.minimum)},
                                          {"max", numberValue(slider.maximum)},
                                          {"step", numberValue(slider.increment)}});
}

Address noteAddress(const LessonText& file, const Lesson& lesson, const QString& table, int line)
{
    const Pairing pairing = pairingOf(lesson);
    const AnchoredLines lines(lesson.script.text, *lesson.language);
    const QString own = anchorOf(line, lesson.script.text, *lesson.language);
    if (lesson.twinScript && *lesson.language == Language::python() && table == u"notes" &&
        (file.at({"python_notes", own}).isValid() || !pairing.hasPartner(own)))
        return {"python_notes", own};
    const QVariantMap notes = file.at({table}).toMap();
    for (auto note = notes.begin(); note != notes.end(); ++note) {
        const auto occurrence = static_cast<int>(lines.find(pairing.shown(note.key())).indexOf(line));
        // A list of notes serves equal lines in turn, but a list of algebra is one derivation.
        const bool isInTurn = table == u"notes" && note->typeId() == QMetaType::QVariantList;
        if (occurrence == 0 || (occurrence > 0 && !note.key().endsWith(u'=')))
            return isInTurn ? Address{table, note.key(), occurrence} : Address{table, note.key()};
    }
    return {table, pairing.stored(own)};
}

} // namespace framewise
