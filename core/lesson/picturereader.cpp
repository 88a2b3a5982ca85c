#include "core/lesson/readers.h"
#include "core/lesson/usualpicture.h"
#include "core/script/text.h"

#include <QObject>

namespace framewise {
namespace {

StageItem readItem(Section& section)
{
    QStringList names;
    for (const ItemKind& kind : itemKinds())
        names << QString::fromLatin1(kind.name);
    section.text("kind", Section::Required);
    const ItemKind& kind = *kindNamed(section.word("kind", names));

    StageItem item{.kind = &kind, .line = section.line()};
    const auto readFormula = [&](const char* key, Section::Need need) {
        if (const Formula formula = section.formula(key, {}, need); !formula.isEmpty())
            item.formulas[QString::fromLatin1(key)] = formula;
    };
    for (const char* key : kind.required)
        readFormula(key, Section::Required);
    for (const char* key : kind.optional)
        readFormula(key, Section::Optional);
    readFormula("when", Section::Optional);
    if (kind.formKey)
        item.form = section.word(kind.formKey, kind.forms);
    if (kind.text != ItemKind::TextKey::Absent)
        item.text = section.prose("text", kind.text == ItemKind::TextKey::Required ? Section::Required
                                                                                   : Section::Optional);
    item.each = kind.isBody && section.flag("each");
    return item;
}

Crowd readCrowd(Section& section)
{
    const Formula list = section.formula("list", {}, Section::Required);
    Crowd crowd{list.path().value_or(Path{}), section.text("name", Section::Required)};
    if (section.has("list") && crowd.list.empty())
        section.fail("list", QObject::tr("“%1” must be a variable's name."));
    if (section.has("name") && !isIdentifier(crowd.name.toStdString()))
        section.fail("name", QObject::tr("“%1” must be a variable's name."));
    return crowd;
}

} // namespace

Motion readMotion(Section& section)
{
    const QStringList uses{"new", "old", "mean"};
    Motion motion;
    motion.position = section.formula("position", {}, Section::Required);
    motion.velocity = section.formula("velocity");
    motion.timeStep = section.formula("step", motion.timeStep);
    motion.uses = static_cast<Motion::Uses>(uses.indexOf(section.word("uses", uses)));
    motion.wrap = section.formula("wrap");
    motion.reference = section.formula("reference");
    motion.referenceLabel = section.prose("reference_label");
    return motion;
}

void readStage(Section& section, Stage& stage)
{
    stage.x = section.formula("x", stage.x);
    stage.y = section.formula("y", stage.y);
    stage.width = section.formula("width", stage.width);
    stage.height = section.formula("height", stage.height);
    stage.yUp =
        section.word("y_grows", stage.yUp ? QStringList{"up", "down"} : QStringList{"down", "up"}) == u"up";
    if (const QString unit = section.text("unit"); !unit.isEmpty())
        stage.unit = unit;
    std::vector<StageItem> items;
    if (section.tables("items", [&items](Section& item) { items.push_back(readItem(item)); }))
        stage.items = std::move(items);
}

void readPicture(Section& file, Lesson& lesson)
{
    file.table("stage", [&](Section& section) { readStage(section, lesson.stage); });
    file.table("bodies", [&](Section& section) { lesson.crowd = readCrowd(section); });
    file.table("horizontal", [&](Section& section) { lesson.bodies[0].motions[0] = readMotion(section); });
    file.table("vertical", [&](Section& section) { lesson.bodies[0].motions[1] = readMotion(section); });
    lesson.graphs = file.choice<GraphChoice>("graphs");
    file.tables("curves", [&](Section& section) {
        lesson.curves.push_back({section.prose("label"), section.formula("value", {}, Section::Required),
                                 section.prose("unit"), section.flag("shown")});
    });
    file.tables("sounds", [&](Section& section) {
        lesson.sounds.push_back({section.text("event", Section::Required),
                                 section.formula("volume", Formula(QStringLiteral("0.6"))),
                                 section.formula("pitch", Formula(QStringLiteral("440")))});
    });
    addDefaultPicture(lesson);
}

} // namespace framewise
