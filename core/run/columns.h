#pragma once

#include "core/run/peaks.h"
#include "core/run/times.h"

namespace framewise {

/// What a run keeps for every frame: the time, and the values that are watched. Only a `Run` fills them in.
struct Columns {
    struct Watch {
        Formula formula;
        Column values;
        /// Its place among the machine's watched paths, if it is a plain variable.
        std::optional<std::size_t> direct;
        /// Its place among the `drawnValues`, if it is one.
        std::optional<std::size_t> drawn;
        mutable Peaks peaks;
        /// How fast the values change, as far as a graph has asked, and the step that this goes by.
        mutable Column rates;
        mutable Peaks ratePeaks;
        mutable Formula rateStep;

        /// Call this when the values or the times change from a frame on.
        void forgetDerivedFrom(int frame) const
        {
            peaks.forgetFrom(frame);
            ratePeaks.forgetFrom(frame);
            rates.resize(std::min(rates.size(), static_cast<std::size_t>(frame)));
        }
    };

    std::vector<Watch> watches;
    Timing timing;
    /// A graph holds on to these, since its axis must still be read after the run has gone.
    std::shared_ptr<Times> times = std::make_shared<Times>();

    /// The watch has no values unless the formula is watched.
    const Watch& watchOf(const Formula& formula) const
    {
        static const Watch unwatched;
        const auto found = std::ranges::find(watches, formula, &Watch::formula);
        return found == watches.end() ? unwatched : *found;
    }
    /// The formula's value in each frame.
    const Column& of(const Formula& formula) const { return watchOf(formula).values; }

    /// The formula's value at the end of a frame. The formula must be watched, or be a literal.
    double at(const Formula& formula, int frame) const
    {
        const Column& column = of(formula);
        const auto& literal = formula.literal();
        return literal                                    ? toPlotted(*literal)
               : frame >= 0 && frame < std::ssize(column) ? column[frame]
                                                          : noNumber;
    }

    /// How long a frame takes, in the unit that velocities are given in. `own` is a motion's step, which
    /// counts only where it is another than the run's.
    double stepOf(int frame, const Formula& own = {}) const
    {
        if (!own.isEmpty() && own != timing.step)
            return at(own, frame);
        return timing.inSeconds ? times->stepOf(frame) : 1;
    }
};

} // namespace framewise
