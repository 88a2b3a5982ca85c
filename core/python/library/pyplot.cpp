// Notes in the run's journal what resources/python/matplotlib.pyplot.py plots. A frame that is replayed has
// no journal, and must still leave the same Lua state, so each function reads all its arguments first.
#include "core/python/library/library.h"
#include "core/run/chart.h"
#include "core/run/host/host.h"

namespace framewise::python {
namespace {

QString plotText(lua_State* lua, int index)
{
    constexpr std::size_t longest = 300;
    return QUtf8StringView(checkStr(lua, index).substr(0, longest)).toString();
}

int plotNumber(lua_State* lua, int index, int most = std::numeric_limits<int>::max())
{
    return static_cast<int>(std::clamp<Integer>(checkInt(lua, index), 0, most));
}

Series plotSeries(lua_State* lua, int index)
{
    const Kind kind = kindOf(lua, index);
    const bool isSequence = kind == Kind::List || kind == Kind::Tuple;
    std::optional<Series> shared = kind == Kind::Array ? seriesOfArray(lua, index)
                                   : isSequence        ? Sequence(lua, index).series()
                                                       : std::nullopt;
    if (shared) {
        charge(lua, shared->size / 8);
        return std::move(*shared);
    }
    Series series{.type = Series::Type::Float};
    forEachItem(lua, index, [&] {
        charge(lua, 1);
        series.numbers.append(isNone(lua, -1) ? noNumber : checkFloat(lua, -1));
    });
    series.size = series.numbers.size();
    return series;
}

Journal* plotJournal(lua_State* lua)
{
    Host* host = hostOf(lua);
    Journal* journal = host ? host->journal() : nullptr;
    if (!journal || journal->plotted <= limits::shelvedNumbers)
        return journal;
    host->noteSkipped(QObject::tr(
        "The program has plotted more than Framewise can keep, so this and later plots are left out."));
    return nullptr;
}

/// The newest chart with this number; null if nothing is to be noted.
Chart* chartNumbered(lua_State* lua, int number)
{
    Journal* journal = plotJournal(lua);
    if (!journal)
        return nullptr;
    const auto found = std::find_if(journal->charts.rbegin(), journal->charts.rend(),
                                    [number](const auto& chart) { return chart->number == number; });
    return found == journal->charts.rend() ? nullptr : found->get();
}

int startChart(lua_State* lua)
{
    const int number = plotNumber(lua, 1);
    if (Journal* journal = plotJournal(lua)) {
        journal->charts.push_back(std::make_shared<Chart>(Chart{number, hostOf(lua)->frame()}));
        journal->plotted += Chart::ownWeight;
    }
    return pushNone(lua);
}

int addChartCurve(lua_State* lua)
{
    const int number = plotNumber(lua, 2);
    const ChartCurve::Look look{
        static_cast<ChartCurve::Form>(plotNumber(lua, 3, static_cast<int>(ChartCurve::Form::Growing))),
        static_cast<ChartCurve::Line>(plotNumber(lua, 4, static_cast<int>(ChartCurve::Line::None))),
        isTrue(lua, 5), plotText(lua, 6), plotText(lua, 7)};
    Series across = plotSeries(lua, 8);
    Series up = plotSeries(lua, 9);
    if (across.size != up.size)
        raiseError(lua, "ValueError",
                   "x and y must have same first dimension, but have shapes (" + std::to_string(across.size) +
                       ",) and (" + std::to_string(up.size) + ",)");
    if (Chart* chart = chartNumbered(lua, plotNumber(lua, 1)); chart && up.size > 0)
        hostOf(lua)->journal()->plotted += chart->add(
            {number, hostOf(lua)->frame(), look, Coordinates(std::move(across)), Coordinates(std::move(up))});
    return pushNone(lua);
}

int labelChartCurve(lua_State* lua)
{
    const int number = plotNumber(lua, 2);
    const QString label = plotText(lua, 3);
    if (Chart* chart = chartNumbered(lua, plotNumber(lua, 1))) {
        const auto curve = std::ranges::lower_bound(chart->curves, number, {}, &ChartCurve::number);
        if (curve != chart->curves.end() && curve->number == number)
            curve->look.label = label;
    }
    return pushNone(lua);
}

int describeChart(lua_State* lua)
{
    const QString title = plotText(lua, 2);
    const bool isToScale = isTrue(lua, 3);
    if (Chart* chart = chartNumbered(lua, plotNumber(lua, 1))) {
        chart->title = title;
        chart->isToScale = isToScale;
    }
    return pushNone(lua);
}

int describeChartScale(lua_State* lua)
{
    const auto end = [lua](int index) {
        return isGiven(lua, index) ? std::optional(checkFloat(lua, index)) : std::nullopt;
    };
    const int axis = plotNumber(lua, 2, 1);
    ChartScale scale{plotText(lua, 3), isTrue(lua, 4), end(5), end(6)};
    forEachItem(lua, 7, [&] {
        charge(lua, 10);
        scale.words << plotText(lua, -1);
    });
    if (Chart* chart = chartNumbered(lua, plotNumber(lua, 1)))
        chart->scales[axis] = std::move(scale);
    return pushNone(lua);
}

int skipPlotCall(lua_State* lua)
{
    const QString name = plotText(lua, 1);
    if (Host* host = hostOf(lua))
        host->noteSkipped(
            QObject::tr("Framewise skips “%1”, which would change only how a plot looks.").arg(name));
    return pushNone(lua);
}

int skipPlotFile(lua_State* lua)
{
    if (Host* host = hostOf(lua))
        host->noteSkipped(QObject::tr(
            "A program can write no files, so savefig does nothing. Use File › Export to save the graphs."));
    return pushNone(lua);
}

} // namespace

void openPyplot(lua_State* lua)
{
    static const Builtins functions{
        {"_start(chart)", startChart},
        {"_add(chart, curve, form, line, markers, colour, label, across, up)", addChartCurve},
        {"_label(chart, curve, label)", labelChartCurve},
        {"_describe(chart, title, to_scale)", describeChart},
        {"_describe_scale(chart, axis, name, logarithmic, start, end, words)", describeChartScale},
        {"_skip(name)", skipPlotCall},
        {"savefig(fname, **options)", skipPlotFile},
        {"_refuse(what)", [](lua_State* state) -> int { refuse(state, std::string(checkStr(state, 1))); }},
    };
    define(lua, functions);
}

} // namespace framewise::python
