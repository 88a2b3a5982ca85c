#include "core/session/moment.h"

#include "core/run/run.h"

namespace framewise {

void findScreen(Moment& moment, Run& run)
{
    if (!run.project().framework().hasScreen)
        return;
    const Explanation* explanation = moment.explanation.get();
    const int frame = moment.cursor.frame;
    const bool isWhole = moment.lastWholeFrame() == frame;
    const bool isDrawing =
        explanation && explanation->beforeDrawing && moment.executed() > *explanation->beforeDrawing;
    const bool isOwn = explanation && explanation->screen && (isWhole || isDrawing || frame == 0);
    moment.screen = isOwn ? explanation->screen : run.screenAt(isWhole ? frame : frame - 1);
    if (!moment.screen)
        moment.screen = std::make_shared<Screen>();
    const std::vector<DrawingCall>& calls = moment.screen->calls;
    moment.callsMade = calls.size();
    if (isWhole || !isDrawing)
        return;
    // No statement makes the call that wipes the window.
    auto last = std::ranges::find(calls, Identity{0}, &DrawingCall::canvas) - calls.begin();
    for (int statement = 0; statement < moment.executed(); ++statement) {
        for (const int number : explanation->executions[statement].shapes)
            last = std::max<std::ptrdiff_t>(last, number);
    }
    moment.callsMade = std::min(static_cast<std::size_t>(last) + 1, calls.size());
}

std::vector<Event> eventsBetween(const Moment& from, const Moment& to, const Journal& journal)
{
    std::vector<Event> events;
    const auto add = [&events](const Moment& moment, int first, int last) {
        for (int i = first; moment.explanation && i < std::min(last, moment.explanation->size()); ++i)
            std::ranges::copy(moment.explanation->executions[i].events, std::back_inserter(events));
    };
    const Cursor end = to.cursor;
    if (end <= from.cursor)
        return events;
    add(from, from.executed(), end.frame == from.cursor.frame ? end.statement : Cursor::frameEnd);
    std::ranges::copy(journal.eventsIn(from.cursor.frame + 1, end.atEnd() ? end.frame : end.frame - 1),
                      std::back_inserter(events));
    if (end.frame > from.cursor.frame && !end.atEnd())
        add(to, 0, end.statement);
    return events;
}

} // namespace framewise
