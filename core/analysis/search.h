#pragma once

#include "core/explanation/origin.h"
#include "core/run/run.h"

#include <QSet>

namespace framewise {

enum class Direction : std::int8_t { Back = -1, Forward = 1 };

/// Looks through a run's statements from a cursor, in slices that a deadline can end. Each way of
/// running to somewhere is a Search with a test of its own.
class Search
{
public:
    /// The statements of a frame at which to stop, counted from 1, in order.
    using Matcher = std::function<std::vector<int>(Run&, const Explanation&)>;
    /// A filter returns false for a frame that cannot match, and so need not be explained.
    using Filter = std::function<bool(Run&, int frame)>;

    /// A forward search gives up this many frames on, which is ten minutes, unless the run is known to end.
    static constexpr int framesAhead = 18'000;

    /// Finds the nearest match beyond `from`, never `from` itself.
    Search(Cursor from, Direction direction, Matcher matcher, Filter filter = {});
    Direction direction() const { return m_direction; }

    /// Returns false if the deadline came first. Call it again to go on.
    bool proceed(Run& run, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    const std::optional<Cursor>& found() const { return m_found; }
    /// The share of the frames that have been searched, from 0 to 1.
    double progress() const;

private:
    Cursor m_from;
    Direction m_direction;
    Matcher m_matcher;
    Filter m_filter;
    int m_frame;
    int m_lastFrame = m_from.frame + framesAhead;
    std::optional<Cursor> m_found;
};

/// Stops at the end of each frame that has an event or an input.
Search eventSearch(Cursor from, Direction direction);

/// The line numbers in each file. Files are named as in a `SourceLine`.
using LinesByFile = QMap<QString, QSet<int>>;

/// Stops at statements on these lines.
Search::Matcher onLines(const LinesByFile& lines);
/// Stops where the condition turns from false to true.
Search::Matcher whereTrue(const Formula& condition);

/// Finds the statement that last changed a variable or a formula, at or before the cursor.
/// Given the table that holds a field, and a frame's end, it goes on to where the field was put into that.
Search lastChange(const Project& project, const Formula& value, Cursor cursor, const Formula& holder = {});

/// Returns a formula for a variable within a member of a list. It goes on meaning the same member, wherever
/// in the list that is at other times.
Formula anchoredIn(const State& state, const Path& variable);

/// Finds the statement that an origin in this frame stands for.
Search originSearch(const Project& project, const Explanation& explanation, const Origin& origin);

/// Finds the statement that made one of a frame's drawing calls, or else that frame's end.
Search shapeSearch(int frame, int number);

/// Finds the first statement at which a run's values part from another's.
Search firstParting(const std::shared_ptr<Run>& other, const QList<Formula>& values);

} // namespace framewise
