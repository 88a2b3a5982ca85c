#pragma once

#include "core/run/shelf.h"

#include <array>
#include <cmath>
#include <memory>

/// The scene of a VPython program as data, in the program's own units.
namespace framewise {

struct State;

/// A place, a direction, a size or a colour.
struct Triple {
    double x = 0;
    double y = 0;
    double z = 0;

    Triple operator+(Triple other) const { return {x + other.x, y + other.y, z + other.z}; }
    Triple operator-(Triple other) const { return {x - other.x, y - other.y, z - other.z}; }
    Triple operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double dot(Triple other) const { return x * other.x + y * other.y + z * other.z; }
    Triple cross(Triple other) const
    {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    double length() const { return std::sqrt(dot(*this)); }
    bool isFinite() const { return std::isfinite(x + y + z); }
    Triple unitOr(Triple ifNone) const
    {
        const double size = length();
        return size > 0 && std::isfinite(size) ? Triple{x / size, y / size, z / size} : ifNone;
    }
    bool operator==(const Triple&) const = default;
};

/// Three unit vectors at right angles: one along `axis`, one as near to `up` as it can be, and their cross
/// product.
std::array<Triple, 3> axesAlong(Triple axis, Triple up);

/// An attribute of an object of the program's, as far as a scene has a use for it.
using Attribute = std::variant<Value, Triple>;

/// One object of a scene.
struct Solid {
    enum class Form : std::uint8_t {
        None,
        Ellipsoid,
        Box,
        Cylinder,
        Cone,
        Pyramid,
        Ring,
        Helix,
        Arrow,
        Curve,
        Points,
        Label
    };

    /// Takes one attribute, by the program's name for it. Any that a scene does not show is ignored.
    void set(std::string_view name, const Attribute& attribute);
    /// False for what only marks or joins other things, such as an arrow or a spring.
    bool mayBeBody() const { return form > Form::None && form <= Form::Ring; }
    /// The middle of the box that just holds it, and the way from there to the middle of three of its faces.
    Triple middle() const;
    std::array<Triple, 3> halves() const;

    /// The points of a curve that are shown run from `firstPoint` up to `pointCount`.
    qsizetype pointCount() const { return points.size / 3; }
    qsizetype firstPoint() const;
    Triple point(qsizetype index) const;

    Identity identity = 0;
    Form form = Form::None;
    Triple position;
    Triple axis{1, 0, 0};
    Triple up{0, 1, 0};
    /// Its whole extent along `axis`, along `up`, and across both.
    Triple size{1, 1, 1};
    /// Red, green and blue, from 0 to 1.
    Triple colour{1, 1, 1};
    double opacity = 1;
    bool isVisible = true;

    /// Each of these sizes is 0 for the usual one. The radius is that of a curve's line, or of a point.
    double shaftWidth = 0;
    double headWidth = 0;
    double headLength = 0;
    double thickness = 0;
    double radius = 0;
    double coils = 5;

    /// A label's sizes are in pixels, as is its position if it `isInPixels`.
    QString text;
    double textHeight = 15;
    double offsetAcross = 0;
    double offsetUp = 0;
    bool hasBox = true;
    bool hasLine = true;
    bool isInPixels = false;

    /// The x, y and z of each point in turn. An object's trail is a curve of its own.
    Series points;
    /// How many of the latest points are shown; negative for all.
    double retained = -1;
};

struct World {
    /// Takes one attribute of the program's `scene`.
    void set(std::string_view name, const Attribute& attribute);
    /// Null if it has no such object.
    const Solid* find(Identity identity) const;

    /// In the order in which they were made.
    std::vector<Solid> solids;
    Triple centre;
    Triple forward{0, 0, -1};
    Triple up{0, 1, 0};
    Triple background;
    /// How far the view reaches from its centre; 0 unless the program has said.
    double range = 0;
    bool scalesItself = true;
    /// The size in pixels that the program was written for.
    double width = 640;
    double height = 400;
    QString title;
    QString caption;
    /// What to show while the program waits for a click or a key. It is empty at other times.
    QString prompt;
};

using WorldPointer = std::shared_ptr<const World>;

/// The scene part-way through a frame: as it was `before`, with those objects of its `end` that are no newer
/// than `newest`, and with the attributes that the variables give them now.
World worldWithin(const World& before, const World& end, Identity newest, const State& state);

} // namespace framewise
