#pragma once

#include "core/script/problem.h"
#include "core/script/value.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace framewise {

struct Chart;
using Charts = std::vector<std::shared_ptr<Chart>>;

/// A call of `event(name, ...)`.
struct Event {
    int frame = 0;
    QString name;
    std::vector<Value> arguments;
};

/// A call of `print`.
struct OutputLine {
    int frame = 0;
    QString text;
};

/// What a run has reported so far, by frame.
struct Journal {
    std::vector<Event> events;
    std::vector<OutputLine> output;
    /// The first call that was skipped because it only decorates, and its frame.
    std::optional<Problem> skipped;
    int skippedIn = 0;
    /// The frames that are no pass of the program's own loop, but what comes between its loops or after them.
    /// They take no time, and no graph has a point for them.
    std::vector<int> interludes;
    /// Where the program sets its own pace, this has the seconds that each frame lasts.
    std::vector<double> lengths;
    /// What the program has plotted for itself.
    Charts charts;
    /// The sum of the charts' weights.
    std::int64_t plotted = 0;
    /// An estimate of the memory used, which is what the limit applies to.
    std::size_t bytes = 0;

    static std::size_t sizeOf(const Event& event)
    {
        std::size_t size = 2 * sizeof(Event) + static_cast<std::size_t>(event.name.size()) * 2;
        for (const Value& argument : event.arguments) {
            const auto* text = std::get_if<std::string>(&argument);
            size += sizeof(Value) + (text ? text->size() : 0);
        }
        return size;
    }
    static std::size_t sizeOf(const OutputLine& line)
    {
        return 2 * sizeof(OutputLine) + static_cast<std::size_t>(line.text.size()) * 2;
    }

    /// The events of frames first to last.
    std::span<const Event> eventsIn(int first, int last) const
    {
        return {std::ranges::lower_bound(events, first, {}, &Event::frame),
                std::ranges::upper_bound(events, std::max(last, first - 1), {}, &Event::frame)};
    }

    bool isInterlude(int frame) const { return std::ranges::binary_search(interludes, frame); }

    void dropChartsAfter(int frame);
    void dropAfter(int frame)
    {
        dropChartsAfter(frame);
        lengths.resize(std::min<std::size_t>(lengths.size(), frame + 1));
        if (skippedIn > frame)
            skipped.reset();
        std::erase_if(interludes, [frame](int interlude) { return interlude > frame; });
        for (; !events.empty() && events.back().frame > frame; events.pop_back())
            bytes -= sizeOf(events.back());
        for (; !output.empty() && output.back().frame > frame; output.pop_back())
            bytes -= sizeOf(output.back());
    }
};

} // namespace framewise
