#pragma once

#include "core/explanation/explanation.h"

namespace framewise {

/// Names a state's tables while writes change it. Naming them all again after each write would take time in
/// the square of the frame's size, so each table remembers what holds it, and only a name that is asked for
/// is checked and mended.
class TableNamer
{
public:
    explicit TableNamer(const State& state);

    /// The path to the table, as text; empty for the variables and for a table that is out of reach.
    std::string nameOf(int table);
    /// Takes note of a write. Call it once the write has been made to the state.
    void note(const Write& write);

private:
    struct Place {
        int table = none;
        Value key;
    };
    struct Known {
        /// The place that it is named by, if it is still there.
        Place named;
        /// Every place that holds it, and some that no longer do.
        std::vector<Place> places;
        /// Set only while it is certain that no variable leads to it.
        bool isOutOfReach = false;
    };

    bool holds(const Place& place, int table) const;
    /// How many keys its name has; none if the name no longer leads to it.
    int depthOf(int table) const;
    /// Gives the table a name that leads to it, and returns false if there is no such name.
    bool reach(int table);
    void bringWithinReach(int table);

    const State& m_state;
    std::vector<Known> m_known;
};

} // namespace framewise
