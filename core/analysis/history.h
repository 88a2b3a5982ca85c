#pragma once

#include "core/explanation/cursor.h"
#include "core/run/run.h"

#include <map>
#include <set>

namespace framewise {

/// Evaluates formulas that may look at other frames of a run: `start.x` is x after set-up, `before.x`
/// at the end of the frame before, and `at[24].x` at the end of frame 24.
class History
{
public:
    /// The run's own variables with the `hidden` names are not seen, so that they cannot stand in for
    /// `start`, `before`, `at` or `frame`.
    explicit History(Run& run, std::set<std::string> hidden = {}) : m_run(run), m_hidden(std::move(hidden)) {}

    /// Returns a lookup for the variables at a cursor within the run's reach. It is valid while this object
    /// lives.
    Lookup at(Cursor cursor);
    /// Returns the state at a cursor. Asking for it first keeps a replay from counting against a formula's
    /// time.
    const State& state(Cursor cursor);
    Value evaluate(const Formula& formula, Cursor cursor, QString* error = nullptr);
    QString fill(const QString& text, Cursor cursor, QString* error = nullptr, int digits = shownDigits);

private:
    Value valueAt(int frame, const Path& path);

    Run& m_run;
    std::set<std::string> m_hidden;
    std::map<Cursor, State> m_states;
    Calculator m_calculator;
};

} // namespace framewise
