#include "core/analysis/sequences.h"

#include "core/analysis/motionnames.h"

#include <QRegularExpression>

namespace framewise {
namespace {

constexpr const char* latestPlaceKey = "_place";

/// `xs`, `x_list` and `positions` hold values of `x` and `position`.
QString singularOf(QString name)
{
    static const QRegularExpression ending(
        QStringLiteral(
            R"((?<=\w)_?(liste?|array|arr|values|vals|verdier|werte|data|history|hist|points)$|(?<=\b[xyvhts]|\bv[xy]|position|speed|height|distance)s$)"),
        QRegularExpression::CaseInsensitiveOption);
    return name.remove(ending).replace(QStringLiteral("velocities"), QStringLiteral("velocity"));
}

/// True if each frame gives the list the variable's value, from before or from after that frame's change.
bool isRecordOf(const Column& list, const Column& variable)
{
    const auto follows = [&](int lag) {
        return std::equal(list.begin() + 1, list.end(), variable.begin() + 1 - lag);
    };
    return follows(0) || follows(1);
}

} // namespace

void abridgeSequences(State& state)
{
    constexpr Integer longestVector = 3;
    std::map<int, State::Table> abridged;
    for (const auto& [table, place] : state.latest) {
        const Value latest = state.get(table, place);
        const auto* row = std::get_if<TableRef>(&latest);
        // A list of objects may be a crowd.
        if (row && !row->isSequence())
            continue;
        State::Table& entries =
            abridged[table] = {{latestItem, latest}, {std::string(latestPlaceKey), place}};
        for (Integer slot = 1; !row && slot <= 2 && state.sizeOf(table) <= longestVector; ++slot)
            entries.push_back({slot, state.get(table, slot)});
    }
    for (auto& [table, entries] : abridged)
        state.tables[table] = std::move(entries);
}

void judgeSequences(FirstFrames& frames)
{
    const QString placeEnding = u'.' + QLatin1String(latestPlaceKey);
    const QString latestEnding = QString::fromStdString(childText("x", latestItem)).mid(1);
    QMap<QString, Column>& columns = frames.columns;
    QStringList filled;
    for (const QString& placeName : columns.keys().filter(placeEnding)) {
        const QString name = placeName.chopped(placeEnding.size());
        const Column places = columns.take(placeName);
        const Column latest = columns.take(name + latestEnding);
        const bool isFilled = places.size() > 2 && places.back() != places[1];
        const QString unwanted = name + (isFilled ? QStringLiteral("[") : latestEnding);
        columns.removeIf([&unwanted](const auto& column) { return column.key().startsWith(unwanted); });
        const QString stem = singularOf(QString(name).remove(latestEnding));
        if (!isFilled && columns.contains(name + "[2]"))
            frames.judgedAs.insert({{name + "[1]", stem + "_x"}, {name + "[2]", stem + "_y"}});
        if (isFilled && !latest.empty() && !name.contains(u'[')) {
            columns[name] = latest;
            frames.judgedAs[name] = stem;
            filled << name;
        }
    }
    for (auto column = columns.cbegin(); column != columns.cend(); ++column) {
        const bool isRecord = filled.contains(column.key()) || column.key().contains(latestEnding);
        for (auto other = columns.cbegin(); isRecord && other != columns.cend(); ++other) {
            if (!filled.contains(other.key()) && !other.key().contains(latestEnding) && varies(*other) &&
                isRecordOf(*column, *other) &&
                (MotionName(other.key(), {}).role != MotionName::Role::Other ||
                 frames.judgedAs.contains(other.key()) || other.key() == frames.clock))
                frames.judgedAs[column.key()].clear();
        }
    }
}

} // namespace framewise
