#include "core/run/chart.h"

#include <cmath>
#include <map>
#include <set>

namespace framewise {

Coordinates::Coordinates(Series numbers) : m_numbers(std::move(numbers))
{
    for (int index = 0; index < size(); ++index)
        include(at(index));
}

void Coordinates::include(double number)
{
    if (!std::isfinite(number))
        return;
    rises = rises && !(number < greatest);
    least = std::fmin(least, number);
    leastPositive = number > 0 ? std::fmin(leastPositive, number) : leastPositive;
    greatest = std::fmax(greatest, number);
}

void Coordinates::append(double number)
{
    m_numbers.numbers.append(number);
    ++m_numbers.size;
    include(number);
}

const std::vector<int>& ChartCurve::outline() const
{
    constexpr int mostStretches = 2500;
    const int stretch = up.size() / mostStretches + 1;
    for (int first = knownOutline.empty() ? 0 : up.size(); first < up.size(); first += stretch) {
        const int end = std::min(first + stretch, up.size());
        std::set<int> kept{end - 1};
        for (const Coordinates* along : {&across, &up}) {
            std::pair least(along->at(first), first);
            std::pair greatest = least;
            for (int index = first + 1; index < end; ++index) {
                const std::pair point(along->at(index), index);
                least = std::min(least, point);
                greatest = std::max(greatest, point);
            }
            kept.insert({least.second, greatest.second});
        }
        knownOutline.insert(knownOutline.end(), kept.begin(), kept.end());
    }
    return knownOutline;
}

std::int64_t Chart::add(ChartCurve curve)
{
    // A loop seldom plots more kinds of point than this in one pass.
    constexpr std::ptrdiff_t mostGathering = 32;
    const bool grows = curve.look.form == ChartCurve::Form::Growing;
    if (grows)
        curve.look.form = ChartCurve::Form::Points;
    else if (curve.look.form != ChartCurve::Form::Points || curve.up.size() != 1)
        return curves.emplace_back(std::move(curve)).weight();
    else
        curve.look.line = ChartCurve::Line::None;
    const auto recent = curves.end() - std::min(std::ssize(curves), mostGathering);
    const auto alike = std::find_if(recent, curves.end(), [&](const ChartCurve& other) {
        return !other.frames.empty() && (grows ? other.number == curve.number : other.look == curve.look);
    });
    ChartCurve& gathered = alike == curves.end()
                               ? curves.emplace_back(ChartCurve{curve.number, curve.frame, curve.look,
                                                                Coordinates(), Coordinates()})
                               : *alike;
    const bool isNew = gathered.frames.empty();
    for (int index = 0; index < curve.up.size(); ++index) {
        gathered.across.append(curve.across.at(index));
        gathered.up.append(curve.up.at(index));
        gathered.frames.push_back(curve.frame);
    }
    gathered.knownOutline.clear();
    return isNew ? gathered.weight() : 2 * std::int64_t{curve.up.size()};
}

Charts chartsAt(const Charts& all, int frame, int horizon)
{
    std::map<int, const std::shared_ptr<Chart>*> byNumber;
    for (const std::shared_ptr<Chart>& chart : all) {
        if (chart->curves.empty() || chart->curves.front().frame > horizon)
            continue;
        auto& standing = byNumber[chart->number];
        if (!standing || chart->frame <= std::max(frame, (*standing)->frame))
            standing = &chart;
    }
    Charts charts;
    for (const auto& numbered : byNumber)
        charts.push_back(*numbered.second);
    return charts;
}

void Journal::dropChartsAfter(int frame)
{
    std::erase_if(charts, [frame](const auto& chart) { return chart->frame > frame; });
    plotted = 0;
    for (const std::shared_ptr<Chart>& chart : charts) {
        std::erase_if(chart->curves, [frame](const ChartCurve& curve) { return curve.frame > frame; });
        for (ChartCurve& curve : chart->curves) {
            if (std::erase_if(curve.frames, [frame](int later) { return later > frame; }) == 0)
                continue;
            for (Coordinates* coordinates : {&curve.across, &curve.up}) {
                const Coordinates all = std::exchange(*coordinates, Coordinates());
                for (int index = 0; index < std::ssize(curve.frames); ++index)
                    coordinates->append(all.at(index));
            }
            curve.knownOutline.clear();
        }
        plotted += Chart::ownWeight;
        for (const ChartCurve& curve : chart->curves)
            plotted += curve.weight();
    }
}

} // namespace framewise
