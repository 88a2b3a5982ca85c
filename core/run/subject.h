#pragma once

#include "core/run/formula.h"
#include "core/screen/screen.h"

namespace framewise {

/// What the graphs and the stepper follow: one of a lesson's bodies, a member of a list, or a drawn shape. It
/// holds nothing that belongs to one run, so an edited run, a pinned one and an export can each find it
/// again.
struct Subject {
    /// When a member joined its list. Slots would pair different bodies as soon as one run removed a body
    /// sooner than another.
    struct Birth {
        /// The time of the birth, in seconds since set-up.
        double seconds = 0;
        /// How many others of its kind joined the list ahead of it in that frame.
        int rank = 0;
        /// The length of that frame, in seconds. A run with another step has the birth somewhere within it.
        double step = 0;
        /// The texts that it started with, such as its picture's name. They tell a star from a rock that
        /// another run makes at the same time. It is empty for a member that set-up made.
        std::string kind;
        bool operator==(const Birth&) const = default;
    };

    /// The subject's number among the lesson's bodies, or the slot that it had in its list when it was
    /// chosen. Both count from 1.
    int number = 1;
    /// For a member of a list, these are the name that formulas call it by, and the path of the list.
    std::string name;
    Path list;
    /// Without this, the member is whichever table is in the slot, as in a script that makes its tables anew
    /// in each frame.
    std::optional<Birth> birth;
    /// The user chose it, so it is still followed in the frames in which it does not exist.
    bool isPicked = false;

    std::optional<ShapeKey> shape;
    /// A shape's position and velocity, across and then down: the program's own variables where those could
    /// be found, and otherwise one of the `drawnValues`.
    std::array<Formula, 2> position;
    std::array<Formula, 2> velocity;
    /// The code scales that position, which is then not in pixels.
    bool isScaled = false;
    /// The shape is drawn under a transform that scales, so its position is not in the window's pixels
    /// either.
    bool isMagnified = false;
    /// The distance in pixels from that position to the x and y that the drawing call is given.
    QPointF offset;

    bool operator==(const Subject&) const = default;

    /// An alias that makes the subject's name stand for the member with this key in its list.
    Alias under(const Value& key) const
    {
        Alias alias{name, list};
        alias.path.push_back(key);
        return alias;
    }
};

/// What a run itself measures of a shape that is followed, across and then down: where it is drawn in the
/// window, and how fast its `position` changes.
inline const std::array<Formula, 4>& drawnValues()
{
    static const std::array values{Formula("drawn.x"), Formula("drawn.y"), Formula("measured.vx"),
                                   Formula("measured.vy")};
    return values;
}

inline bool isDrawnValue(const Formula& formula)
{
    return std::ranges::count(drawnValues(), formula) > 0;
}

} // namespace framewise
