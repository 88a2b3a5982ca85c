#include "core/analysis/samples.h"

#include <cmath>

namespace framewise {
namespace {

/// The middle value, and how many are the same but for rounding.
std::pair<double, int> commonestOf(std::vector<double> values)
{
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (values.empty())
        return {0, 0};
    std::ranges::sort(values);
    const double middle = values[values.size() / 2];
    return {middle, static_cast<int>(std::ranges::count_if(values, [middle](double value) {
                return std::abs(value - middle) <= 1e-7 * std::abs(middle);
            }))};
}

} // namespace

FirstFrames::FirstFrames(const Recipe& recipe, int lastFrame)
{
    constexpr int mostValues = 20'000;
    constexpr std::int64_t mostWork = 2'000'000;
    constexpr int fewestFrames = 4;
    std::unique_ptr<Run> run;
    try {
        run = startRun(recipe);
    } catch (const Failure&) {
        return;
    }
    int values = 0;
    std::int64_t work = 0;
    for (; count <= lastFrame && (count < fewestFrames || (values < mostValues && work < mostWork));
         ++count) {
        run->advanceTo(count);
        if (run->error())
            break;
        work += run->machineAt(count).sandbox().work();
        int inFrame = 0;
        run->stateAt(count).forEachScalar({}, TableRef{0}, [&](const std::string& name, const Value& value) {
            ++values;
            if (const auto number = toNumber(value); number && ++inFrame <= mostValues / fewestFrames) {
                Column& column = columns[QString::fromStdString(name)];
                column.resize(static_cast<std::size_t>(count), toPlotted({}));
                column.push_back(*number);
            }
        });
    }
    for (Column& column : columns)
        column.resize(static_cast<std::size_t>(count), toPlotted({}));
    fps = run->fps();
    isLove = run->project().isLove();
}

std::optional<Fit> fitOf(const Column& position, const Column& velocity)
{
    std::optional<Fit> best;
    int mostAgreeing = 0;
    for (const Motion::Uses uses : {Motion::Uses::New, Motion::Uses::Old, Motion::Uses::Mean}) {
        std::vector<double> ratios;
        for (std::size_t frame = 1; frame < position.size(); ++frame) {
            if (const double moved = position[frame] - position[frame - 1];
                moved != 0 && std::isfinite(moved))
                ratios.push_back(moved /
                                 Motion{.uses = uses}.velocityUsed(velocity[frame - 1], velocity[frame]));
        }
        const auto [ratio, agreeing] = commonestOf(ratios);
        if (ratio > 0 && agreeing > std::max(mostAgreeing, 1) &&
            agreeing >= 0.6 * static_cast<double>(ratios.size())) {
            best = {ratio, uses};
            mostAgreeing = agreeing;
        }
    }
    return best;
}

bool varies(const Column& column)
{
    return std::ranges::adjacent_find(column, [](double a, double b) { return a < b || a > b; }) !=
           column.end();
}

double steadyChangeOf(const Column& column)
{
    std::vector<double> changes;
    for (std::size_t frame = 1; frame < column.size(); ++frame) {
        if (column[frame] != column[frame - 1])
            changes.push_back(column[frame] - column[frame - 1]);
    }
    const auto [change, agreeing] = commonestOf(changes);
    return agreeing > 2 && agreeing >= 0.6 * static_cast<double>(changes.size()) ? change : 0;
}

} // namespace framewise
