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
    item.name = section.text("name");
    item.colour = section.optionalChoice<Quantity>("colour");
    item.body = section.count("of", 1, 1) - 1;
    if (kind.isGrip) {
        item.live = section.flag("live");
        item.assignments =
            section.map<Formula>("set", [](Section& set, const char* name) { return set.formula(name); });
        const auto isVariable = [](const QString& name) { return Formula(name).path().has_value(); };
        if (item.assignments.isEmpty() || !std::ranges::all_of(item.assignments.keys(), isVariable))
            section.fail("set", QObject::tr("“%1” must give a formula for each variable that it changes."));
    }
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

void readMotions(Section& section, Body& body)
{
    section.table("horizontal", [&body](Section& motion) { body.motions[0] = readMotion(motion); });
    section.table("vertical", [&body](Section& motion) { body.motions[1] = readMotion(motion); });
}

void readMovers(Section& file, Lesson& lesson)
{
    constexpr std::array usualColours{Quantity::Y,         Quantity::VelocityY, Quantity::X,
                                      Quantity::VelocityX, Quantity::Angle,     Quantity::Other};
    std::vector<Body> movers;
    file.tables("movers", [&](Section& section) {
        const Quantity usual = usualColours[movers.size() % usualColours.size()];
        movers.push_back({section.prose("name", Section::Required),
                          section.optionalChoice<Quantity>("colour").value_or(usual),
                          {}});
        readMotions(section, movers.back());
    });
    if (movers.empty())
        return;
    if (file.has("bodies") || file.has("horizontal") || file.has("vertical"))
        file.fail("movers", QObject::tr("“%1” takes the place of [bodies], [horizontal] and [vertical]."));
    lesson.bodies = std::move(movers);
}

} // namespace

QList<MotionRow> readRows(Section& section)
{
    const QList<MotionRow> rows = section.choices<MotionRow>("rows");
    return section.has("rows") ? rows : View().rows;
}

std::optional<std::pair<Formula, Formula>> readPhase(Section& section)
{
    std::optional<std::pair<Formula, Formula>> axes;
    section.table("phase", [&axes](Section& phase) {
        axes = {phase.formula("across", {}, Section::Required), phase.formula("up", {}, Section::Required)};
    });
    return axes;
}

Motion readMotion(Section& section)
{
    return {.position = section.formula("position", {}, Section::Required),
            .velocity = section.formula("velocity"),
            .timeStep = section.formula("step"),
            .uses = section.choice<Motion::Uses>("uses", {"new", "old", "mean"}),
            .wrap = section.formula("wrap"),
            .reference = section.formula("reference"),
            .referenceLabel = section.prose("reference_label")};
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
    stage.backdrop = section.optionalChoice<Backdrop>("scene").value_or(stage.backdrop);
    if (section.has("items"))
        stage.items.clear();
    section.tables("items", [&stage](Section& item) { stage.items.push_back(readItem(item)); });
}

void readPicture(Section& file, Lesson& lesson)
{
    file.table("stage", [&](Section& section) { readStage(section, lesson.stage); });
    file.table("bodies", [&](Section& section) { lesson.crowd = readCrowd(section); });
    readMotions(file, lesson.bodies[0]);
    readMovers(file, lesson);
    lesson.graphs = file.choice<GraphChoice>("graphs");
    lesson.rows = readRows(file);
    file.tables("curves", [&](Section& section) {
        lesson.curves.push_back({section.prose("label"), section.formula("value", {}, Section::Required),
                                 section.prose("unit"), section.flag("shown"), section.prose("graph"),
                                 section.optionalChoice<Quantity>("colour")});
    });
    file.tables("sounds", [&](Section& section) {
        lesson.sounds.push_back({section.text("event", Section::Required),
                                 section.formula("volume", Formula(QStringLiteral("0.6"))),
                                 section.formula("pitch", Formula(QStringLiteral("440")))});
    });
    addDefaultPicture(lesson);
}

} // namespace framewise
