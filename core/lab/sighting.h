#pragma once

#include "core/lab/background.h"

#include <optional>
#include <utility>

/// Finds a thing in one picture. Places and lengths are in the picture's own pixels.
///
/// A pixel that the thing covers in part, at its edge or in a blur, is a mixture of its colour and the
/// background's. The share of the thing in each pixel makes a map in which only that thing stands out,
/// whatever is behind it, and the map's centroid is the thing's place in the middle of the exposure.
namespace framewise::sighting {

struct Rgb {
    float red = 0;
    float green = 0;
    float blue = 0;
};

struct Looks {
    double radius = 0;
    /// How far the thing reaches from its middle. For a long thing, such as a cart, this is more than its
    /// radius.
    double extent = 0;
    /// The thing has one colour, or two.
    std::vector<Rgb> colours;
};

struct Expectation {
    QPointF place;
    /// How far the thing moves in a frame, and so how it may be blurred.
    QPointF shift;
    /// How far from the place to look.
    double reach = 0;
};

/// The shape of a thing, together with all of its colour that is close by.
struct Outline {
    double area = 0;
    /// Half of its width.
    double radius = 1;
    /// It is null for one ball. For two, it leads from the middle of one to the middle of the other.
    QPointF stretch;

    /// The least and the most that the stretch can be, in radii, since some may be the blur of this shift.
    std::pair<double, double> stretchAt(QPointF shift) const;
};

struct Sighting {
    QPointF place;
    /// How far the thing stands out from what is round it, from 0 to 1.
    double clarity = 0;
    /// The pixels that it covers. Blur spreads them, but does not change their sum.
    double area = 0;
    /// True if something else nearby is almost as likely to be the thing.
    bool hasRival = false;
    Outline outline;
    /// True if the thing is darker than what is behind it and has no hue of its own, like a shadow.
    bool isGrey = false;
};

/// The pictures must be of the same size.
Sighting find(const Looks& looks, const Expectation& expected, const StillPixels& picture,
              const Background& background);

struct Acquaintance {
    Looks looks;
    Sighting sighting;
};

/// Learns the looks of the thing at a place. The result is empty if nothing that moves stands out there.
std::optional<Acquaintance> meet(QPointF place, const StillPixels& picture, const Background& background);

} // namespace framewise::sighting
