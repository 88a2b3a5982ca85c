#include "core/authoring/stageedits.h"

#include "core/lesson/twins.h"
#include "core/lesson/usualpicture.h"
#include "core/picture/scales.h"
#include "core/script/startvalues.h"

#include <QRegularExpression>

namespace framewise {
namespace {

QString axisKey(Axis axis)
{
    return QLatin1String(axis == Axis::Horizontal ? "horizontal" : "vertical");
}

int ownerOf(const LessonText& file, int item)
{
    return std::max(file.at(itemAddress(item) / "of").toInt(), 1);
}

bool isOfKind(const LessonText& file, int item, const QStringList& kinds)
{
    return kinds.contains(file.textAt(itemAddress(item) / "kind"));
}

/// The body's arrows, trails and forces.
QList<int> followersOf(const LessonText& file, int body)
{
    QList<int> followers;
    for (int item = 0; isOfKind(file, body, {"body"}) && item < file.count({"stage", "items"}); ++item) {
        if (isOfKind(file, item, {"arrow", "trail", "force"}) && ownerOf(file, item) == ownerOf(file, body))
            followers << item;
    }
    return followers;
}

QVariant motionKeys(const Motion& motion)
{
    if (motion.position.isEmpty())
        return {};

    return QVariantMap{{"position", formulaValue(motion.position.text())},
                       {"velocity", formulaValue(motion.velocity.text())},
                       {"step", formulaValue(motion.timeStep.text())},
                       {"uses", motion.uses == Motion::Uses::New   ? QVariant()
                                : motion.uses == Motion::Uses::Old ? "old"
                                                                   : "mean"}};
}

/// The first colour that no body has, in the order that guessed bodies get them.
QString freeColour(const LessonText& file)
{
    for (const char* colour : {"blue", "green", "orange", "pink", "gold"}) {
        if (file.find({"movers"}, "colour", colour) < 0)
            return QLatin1String(colour);
    }
    return QStringLiteral("grey");
}

void addMover(LessonText& file, const QVariant& horizontal, const QVariant& vertical)
{
    file.append({"movers"}, QVariantMap{{"name", QObject::tr("Body %1").arg(file.count({"movers"}) + 1)},
                                        {"colour", freeColour(file)},
                                        {"horizontal", horizontal},
                                        {"vertical", vertical}});
}

/// Gives the body graphs of its own, and returns its number.
int addMotions(LessonText& file, const Body& body, bool isFirst)
{
    const bool hasMovers = file.count({"movers"}) > 0;
    if (!hasMovers && (isFirst || file.at({"bodies"}).isValid())) {
        for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
            if (isFirst && !file.at({axisKey(axis)}).isValid())
                file.set({axisKey(axis)}, motionKeys(body.along(axis)));
        }
        return 1;
    }
    if (!hasMovers) {
        addMover(file, file.at({"horizontal"}), file.at({"vertical"}));
        file.remove({"horizontal"});
        file.remove({"vertical"});
    }
    addMover(file, motionKeys(body.motions[0]), motionKeys(body.motions[1]));
    return file.count({"movers"});
}

/// Where something with no height of its own stands: on the ground, if that is in view.
double usualHeight(const LessonText& file, const QRectF& stage)
{
    return file.textAt({"stage", "y_grows"}) == u"up" && stage.top() <= 0 && stage.bottom() >= 0
               ? 0
               : stage.center().y();
}

/// What `check` would accept: a guess may name a variable that the script lacks.
QVariant knownFormula(const Formula& formula, const QString& key, const Project& project,
                      const QVariant& middle)
{
    const QString name = formula.names().value(0);
    if (key == u"radius" && name == u"radius" && !project.assigns(name))
        return numberValue(formula.text().section(u' ', -1).toDouble());
    if (formula.path() && formula.path()->size() == 1 && !project.assigns(name))
        return key == u"x" || key == u"y" ? middle : QVariant();
    return formulaValue(formula.text());
}

void writeItems(LessonText& file, const Lesson& shown, const Project& project)
{
    const auto number = [](const Formula& formula) {
        return toPlotted(formula.literal().value_or(Value(0.0)));
    };
    const QRectF stage(number(shown.stage.x), number(shown.stage.y), number(shown.stage.width),
                       number(shown.stage.height));
    QVariantList items;
    for (const StageItem& item : shown.stage.items) {
        QVariantMap keys{{"kind", item.kind->name},
                         {"of", item.body > 0 ? QVariant(item.body + 1) : QVariant()},
                         {"each", item.each ? QVariant(true) : QVariant()}};
        for (auto it = item.formulas.begin(); it != item.formulas.end(); ++it)
            keys[it.key()] =
                knownFormula(*it, it.key(), project,
                             numberValue(it.key() == u"x" ? stage.center().x() : usualHeight(file, stage)));
        items.append(keys);
    }
    file.set({"stage", "items"}, items);
}

} // namespace

QVariant NewPlace::size(double times) const
{
    return numberValue(times * roundStep(stage.width() / 30));
}

QVariant NewPlace::rounded(double place) const
{
    const double notch = roundStep(stage.width() / 100);
    return numberValue(std::round(place / notch) * notch);
}

void writePicture(LessonText& file, const Lesson& shown, const Project& project)
{
    if (shown.guessesPicture)
        file.set({"time"}, shown.inSeconds ? "seconds" : "frames");
    if (project.draws())
        return;
    if (shown.guessesPicture) {
        const Stage& stage = shown.stage;
        for (const auto& [key, formula] :
             {std::pair("x", stage.x), {"y", stage.y}, {"width", stage.width}, {"height", stage.height}})
            file.set({"stage", key}, numberValue(formula.text().toDouble()));
        file.set({"stage", "unit"}, stage.unit);
        file.set({"stage", "y_grows"}, stage.yUp ? "up" : "down");
        if (const auto& crowd = shown.crowd)
            file.set({"bodies"}, QVariantMap{{"list", QString::fromStdString(pathText(crowd->list))},
                                             {"name", crowd->name}});
    }
    const bool lacksMotions = motionAddresses(file).isEmpty() && file.count({"movers"}) == 0;
    for (std::size_t index = 0; lacksMotions && index < shown.bodies.size(); ++index) {
        Body body = shown.bodies[index];
        for (Motion& motion : body.motions) {
            if (!knownFormula(motion.position, {}, project, {}).isValid())
                motion = {};
        }
        addMotions(file, body, index == 0);
    }
    if (file.count({"stage", "items"}) == 0)
        writeItems(file, shown, project);
}

QVariant guessedParts(const LessonText& file)
{
    QVariantList parts;
    for (const char* key : {"x", "y", "width", "height", "items"})
        parts.append(file.at({"stage", key}));
    for (const char* key : {"movers", "horizontal", "vertical", "bodies"})
        parts.append(file.at({key}));
    return parts;
}

void guessPictureAgain(LessonText& file, const Recipe& recipe)
{
    const QString unit = file.textAt({"stage", "unit"});
    const Guess guess = guessMotion(
        recipe, limits::frames,
        {{"unit", unit == u"px" ? "px" : "m"}, {"y_grows", file.textAt({"stage", "y_grows"})}}, {});
    if (guess.bodies.empty())
        return;
    Lesson shown;
    shown.guessesPicture = true;
    showGuess(shown, guess);
    shown.stage.unit = unit;
    file.remove({"stage", "items"});
    for (const char* key : {"movers", "horizontal", "vertical", "bodies"})
        file.remove({key});
    writePicture(file, shown, recipe.project());
}

void addItem(LessonText& file, const QString& kind, const QString& shape, const QRectF& stage,
             const Guess& guess)
{
    const Address items{"stage", "items"};
    QVariantMap keys = kindNamed(kind)->usualKeys({stage, usualHeight(file, stage)});
    keys["kind"] = kind;
    keys["shape"] = shape.isEmpty() ? QVariant() : shape;
    int body = file.count(items) - 1;
    while (body >= 0 && !isOfKind(file, body, {"body"}))
        --body;
    if (kind == u"body") {
        const auto isUnseen = [&](const Body& one) {
            return std::ranges::none_of(std::array{Axis::Horizontal, Axis::Vertical}, [&](Axis axis) {
                return file.find(items, axis == Axis::Horizontal ? "x" : "y",
                                 one.along(axis).position.text()) >= 0;
            });
        };
        const auto unseen = std::ranges::find_if(guess.bodies, isUnseen);
        const Body bound = unseen == guess.bodies.end() || guess.crowd ? Body() : *unseen;
        for (const auto& [key, motion] : {std::pair("x", bound.motions[0]), {"y", bound.motions[1]}})
            keys[key] = motion.position.isEmpty() ? keys[key] : motion.position.text();
        const int owner = addMotions(file, bound, body < 0);
        keys["of"] = owner > 1 ? QVariant(owner) : QVariant();
    } else if (body >= 0 && QStringList{"arrow", "trail", "force"}.contains(kind)) {
        for (const char* key : {"x", "y", "of"})
            keys[key] = file.at(itemAddress(body) / key);
        if (kind == u"arrow")
            keys.insert({{"dx", file.at(motionAddress(file, body, Axis::Horizontal) / "velocity")},
                         {"dy", file.at(motionAddress(file, body, Axis::Vertical) / "velocity")},
                         {"scale", numberValue(guess.arrowScale)}});
    }
    file.append(items, keys);
    if (kindNamed(kind)->isScenery)
        file.move(items, file.count(items) - 1, 0);
}

void removeItem(LessonText& file, int index)
{
    const int owner = ownerOf(file, index);
    const bool isBody = isOfKind(file, index, {"body"});
    QList<int> removed = followersOf(file, index) << index;
    std::ranges::sort(removed, std::greater());
    for (const int item : std::as_const(removed))
        file.remove(itemAddress(item));
    const int count = file.count({"stage", "items"});
    for (int item = 0; item < count; ++item) {
        if (isOfKind(file, item, {"body"}) && ownerOf(file, item) == owner)
            return;
    }
    if (!isBody || file.count({"movers"}) < 2)
        return;
    file.remove({"movers", owner - 1});
    for (int item = 0; item < count; ++item) {
        if (const int other = ownerOf(file, item); other >= owner)
            file.set(itemAddress(item) / "of", other > owner && other > 2 ? QVariant(other - 1) : QVariant());
    }
}

void setItemKey(LessonText& file, int index, const QString& key, const QVariant& value, const Guess& guess)
{
    const bool isBody = isOfKind(file, index, {"body"});
    const auto replaceInFollowers = [&](const QString& theirKey, const QVariant& old, const QVariant& now) {
        for (const int follower : followersOf(file, index)) {
            const bool hasKey = theirKey.size() == 1 || isOfKind(file, follower, {"arrow"});
            if (hasKey && file.at(itemAddress(follower) / theirKey) == old)
                file.set(itemAddress(follower) / theirKey, now);
        }
    };
    const Axis axis = key.endsWith(u'x') ? Axis::Horizontal : Axis::Vertical;
    const Address motion = motionAddress(file, index, axis);
    if (isBody && (key == u"vx" || key == u"vy")) {
        replaceInFollowers(u'd' + key.last(1), file.at(motion / "velocity"), value);
        if (value.isValid() && !file.at(motion).isValid())
            file.set(motion / "position", file.at(itemAddress(index) / key.last(1)));
        return file.set(motion / "velocity", value);
    }
    if (isBody && (key == u"text" || key == u"colour") && file.count({"movers"}) > 0 && value.isValid()) {
        file.remove(itemAddress(index) / key);
        return file.set({"movers", ownerOf(file, index) - 1, key == u"text" ? "name" : "colour"}, value);
    }
    const QVariant old = file.at(itemAddress(index) / key);
    file.set(itemAddress(index) / key, value);
    if (!isBody || (key != u"x" && key != u"y"))
        return;
    replaceInFollowers(key, old, value);
    const auto known = std::ranges::find(guess.bodies, value.toString(), [axis](const Body& body) {
        return body.along(axis).position.text();
    });
    if (known != guess.bodies.end() && value.isValid()) {
        setItemKey(file, index, u'v' + key, formulaValue(known->along(axis).velocity.text()));
        file.set(motion, motionKeys(known->along(axis)));
    } else if (Formula(value.toString()).path() &&
               (!file.at(motion).isValid() || file.at(motion / "position") == old)) {
        file.set(motion / "position", value);
    }
}

void shiftItemKey(LessonText& file, int index, const QString& key, double by)
{
    static const QRegularExpression lastTerm(QStringLiteral(R"(^(.*[\w)\]]) ([+-] [\d.]+)$)"));
    const Formula formula(file.textAt(itemAddress(index) / key));
    if (by == 0 || formula.isEmpty())
        return;
    if (const auto& number = formula.literal())
        return setItemKey(file, index, key, numberValue(toPlotted(*number) + by));
    // Where there are two scripts, either leads the other.
    const Language& language =
        file.textAt({"language"}) == Language::python().id ? Language::python() : Language::lua();
    const Program program(scriptIn(file, language), language);
    if (const auto start = formula.path() ? findStartValue(program, formula.text()) : std::nullopt;
        start && start->literal)
        return putScript(
            file, language,
            withStartValue(*start, numberValue(toPlotted(start->literal.value_or(Value())) + by).toString()));
    // `and`, `or` and comparisons bind less tightly than a sum.
    const bool isLoose = formula.text().contains(QRegularExpression(QStringLiteral(R"(\b(and|or)\b|[<>=])")));
    const QRegularExpressionMatch match =
        lastTerm.match(isLoose ? u'(' + formula.text() + ") + 0" : formula.text());
    const double term = match.captured(2).remove(u' ').toDouble() + by;
    setItemKey(file, index, key,
               (match.hasMatch() ? match.captured(1) : formula.text()) + (term < 0 ? " - " : " + ") +
                   numberValue(std::abs(term)).toString());
}

Address motionAddress(const LessonText& file, int index, Axis axis)
{
    return file.count({"movers"}) > 0 ? Address{"movers", ownerOf(file, index) - 1, axisKey(axis)}
                                      : Address{axisKey(axis)};
}

QList<Address> motionAddresses(const LessonText& file)
{
    QList<Address> addresses;
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        addresses << Address{axisKey(axis)};
        for (int mover = 0; mover < file.count({"movers"}); ++mover)
            addresses << Address{"movers", mover, axisKey(axis)};
    }
    addresses.removeIf([&file](const Address& address) { return !file.at(address).isValid(); });
    return addresses;
}

} // namespace framewise
