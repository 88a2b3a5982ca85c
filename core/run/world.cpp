#include "core/run/world.h"

#include "core/run/state.h"

#include <QRegularExpression>

#include <unordered_map>

namespace framewise {
namespace {

void takeAttribute(Triple& field, const Attribute& attribute)
{
    if (const auto* triple = std::get_if<Triple>(&attribute))
        field = *triple;
}

void takeAttribute(double& field, const Attribute& attribute)
{
    if (const auto* value = std::get_if<Value>(&attribute))
        field = toNumber(*value).value_or(field);
}

void takeAttribute(bool& field, const Attribute& attribute)
{
    if (const auto* value = std::get_if<Value>(&attribute))
        field = std::abs(toPlotted(*value)) > 0;
}

/// VPython's texts are HTML, of which only the line breaks are kept.
void takeAttribute(QString& field, const Attribute& attribute)
{
    static const QRegularExpression lineBreak(QStringLiteral(R"(<br\s*/?>)"));
    static const QRegularExpression tag(QStringLiteral(R"(</?[a-zA-Z]+\d?(\s+\w+=[^<>]*)?>)"));
    const auto* value = std::get_if<Value>(&attribute);
    if (const auto* text = value ? std::get_if<std::string>(value) : nullptr)
        field = QString::fromStdString(*text).replace(lineBreak, QStringLiteral("\n")).remove(tag);
    else if (value && toNumber(*value))
        field = displayText(*value, fullDigits);
}

template <typename Owner>
using FieldsByName =
    std::unordered_map<std::string_view,
                       std::variant<Triple Owner::*, double Owner::*, bool Owner::*, QString Owner::*>>;

template <typename Owner>
void setNamedField(Owner& owner, const FieldsByName<Owner>& fields, std::string_view name,
                   const Attribute& attribute)
{
    if (const auto found = fields.find(name); found != fields.end())
        std::visit([&](auto field) { takeAttribute(owner.*field, attribute); }, found->second);
}

Attribute attributeIn(const State& state, const Value& value)
{
    const auto* table = std::get_if<TableRef>(&value);
    if (!table || isNil(state.get(table->id, std::string("z"))))
        return value;
    const auto part = [&](const char* name) { return toPlotted(state.get(table->id, std::string(name))); };
    return Triple{part("x"), part("y"), part("z")};
}

} // namespace

std::array<Triple, 3> axesAlong(Triple axis, Triple up)
{
    const Triple along = axis.unitOr({1, 0, 0});
    Triple across = along.cross(up.unitOr({0, 1, 0}));
    // Where `up` is no guide, the plane of x and y is kept.
    if (across.length() < 1e-9)
        across = along.cross(Triple{0, 0, 1}.cross(along)).unitOr(along.cross({0, 1, 0}));
    across = across.unitOr({0, 0, 1});
    return {along, across.cross(along), across};
}

void Solid::set(std::string_view name, const Attribute& attribute)
{
    static const FieldsByName<Solid> fields{{"pos", &Solid::position},
                                            {"axis", &Solid::axis},
                                            {"up", &Solid::up},
                                            {"size", &Solid::size},
                                            {"color", &Solid::colour},
                                            {"opacity", &Solid::opacity},
                                            {"visible", &Solid::isVisible},
                                            {"shaftwidth", &Solid::shaftWidth},
                                            {"headwidth", &Solid::headWidth},
                                            {"headlength", &Solid::headLength},
                                            {"thickness", &Solid::thickness},
                                            {"radius", &Solid::radius},
                                            {"coils", &Solid::coils},
                                            {"text", &Solid::text},
                                            {"height", &Solid::textHeight},
                                            {"xoffset", &Solid::offsetAcross},
                                            {"yoffset", &Solid::offsetUp},
                                            {"box", &Solid::hasBox},
                                            {"line", &Solid::hasLine},
                                            {"pixel_pos", &Solid::isInPixels},

                                            {"retain", &Solid::retained}};
    // In the order of `Form`.
    static const QStringList kinds{"",     "ellipsoid", "box",   "cylinder", "cone",   "pyramid",
                                   "ring", "helix",     "arrow", "curve",    "points", "label"};
    if (name != "_kind_")
        return setNamedField(*this, fields, name, attribute);
    QString word;
    takeAttribute(word, attribute);
    form =
        word == u"sphere" ? Form::Ellipsoid : static_cast<Form>(std::max<qsizetype>(kinds.indexOf(word), 0));
}

Triple Solid::middle() const
{
    const bool startsAtBase = form >= Form::Cylinder && form <= Form::Arrow && form != Form::Ring;
    return startsAtBase ? position + halves()[0] : position;
}

std::array<Triple, 3> Solid::halves() const
{
    const auto [along, above, across] = axesAlong(axis, up);
    if (form == Form::Arrow)
        return {axis * 0.5, above * (shaftWidth / 2), across * (shaftWidth / 2)};
    if (form == Form::None || form > Form::Arrow)
        return {};
    return {along * (size.x / 2), above * (size.y / 2), across * (size.z / 2)};
}

qsizetype Solid::firstPoint() const
{
    const bool isCut = retained >= 0 && retained < static_cast<double>(pointCount());
    return isCut ? pointCount() - static_cast<qsizetype>(retained) : 0;
}

Triple Solid::point(qsizetype index) const
{
    return {toPlotted(points.at(3 * index)), toPlotted(points.at(3 * index + 1)),
            toPlotted(points.at(3 * index + 2))};
}

void World::set(std::string_view name, const Attribute& attribute)
{
    static const FieldsByName<World> fields{
        {"center", &World::centre},         {"forward", &World::forward}, {"up", &World::up},
        {"background", &World::background}, {"range", &World::range},     {"autoscale", &World::scalesItself},
        {"width", &World::width},           {"height", &World::height},   {"title", &World::title},
        {"caption", &World::caption},       {"_prompt_", &World::prompt}};
    setNamedField(*this, fields, name, attribute);
}

const Solid* World::find(Identity identity) const
{
    const auto found = std::ranges::find(solids, identity, &Solid::identity);
    return found == solids.end() ? nullptr : &*found;
}

World worldWithin(const World& before, const World& end, Identity newest, const State& state)
{
    World world = before;
    const Identity known = before.solids.empty() ? 0 : before.solids.back().identity;
    for (const Solid& solid : end.solids) {
        if (solid.identity > known && solid.identity <= newest)
            world.solids.emplace_back(solid);
    }
    std::unordered_map<Identity, int> tables;
    for (const State::Table& table : state.tables) {
        for (const State::Entry& entry : table) {
            if (const auto* held = std::get_if<TableRef>(&entry.value))
                tables.emplace(held->identity, held->id);
        }
    }
    for (Solid& solid : world.solids) {
        const auto table = tables.find(solid.identity);
        if (table == tables.end())
            continue;
        for (const State::Entry& entry : state.tables[table->second]) {
            if (const auto* name = std::get_if<std::string>(&entry.key))
                solid.set(*name, attributeIn(state, entry.value));
        }
    }
    return world;
}

} // namespace framewise
