#include "core/analysis/framing.h"

#include "core/lesson/stage.h"
#include "core/run/run.h"

#include <QtMath>

namespace framewise {
namespace {

Triple absoluteParts(Triple triple)
{
    return {std::abs(triple.x), std::abs(triple.y), std::abs(triple.z)};
}

/// The right, the upward and the nearward direction of a scene that is seen face on. Its upright is the axis
/// that is nearest to the program's `up`.
std::array<Triple, 3> faceOnAxes(const World& world)
{
    const Triple parts = absoluteParts(world.up);
    if (parts.z > std::max(parts.x, parts.y))
        return {Triple{1, 0, 0}, {0, 0, std::copysign(1, world.up.z)}, {0, -std::copysign(1, world.up.z), 0}};
    const Triple upright = parts.x > parts.y ? Triple{std::copysign(1, world.up.x), 0, 0}
                                             : Triple{0, std::copysign(1, world.up.y), 0};
    return {upright.cross({0, 0, 1}), upright, {0, 0, 1}};
}

bool movesInDepth(const World& before, const World& after)
{
    const auto differs = [](const Solid& old, const Solid& solid) {
        return old.identity == solid.identity && solid.mayBeBody() &&
               std::abs(old.position.z - solid.position.z) > 1e-9 * solid.position.length();
    };
    const std::size_t count = std::min(before.solids.size(), after.solids.size());
    return !std::ranges::equal(std::span(before.solids).first(count), std::span(after.solids).first(count),
                               std::not_fn(differs));
}

} // namespace

Camera::Camera(const World& world)
{
    *this = Camera(world, turnOf(world));
    // Only an `up` that leans rolls the picture.
    if (const Triple side = world.up.cross(toward); side.length() > 1e-6 * world.up.length()) {
        right = side.unitOr(right);
        up = toward.cross(right);
    }
}

Camera::Camera(const World& world, QPointF turn)
{
    const auto [across, upright, front] = faceOnAxes(world);
    const double round = qDegreesToRadians(turn.x());
    const double over = qDegreesToRadians(turn.y());
    const Triple level = front * std::cos(round) + across * std::sin(round);
    right = upright.cross(level);
    toward = level * std::cos(over) + upright * std::sin(over);
    up = toward.cross(right);
}

QPointF Camera::turnOf(const World& world)
{
    const auto [across, upright, front] = faceOnAxes(world);
    const Triple eye = (world.forward * -1).unitOr(front);
    const double level = std::hypot(eye.dot(across), eye.dot(front));
    return {level > 0 ? qRadiansToDegrees(std::atan2(eye.dot(across), eye.dot(front))) : 0,
            qRadiansToDegrees(std::atan2(eye.dot(upright), level))};
}

void Room::include(Triple place, Triple reach)
{
    // What has flown further than this has blown up.
    constexpr double farthest = 1e30;
    if (!(place.length() + reach.length() < farthest))
        return;
    const Triple least = place - reach;
    const Triple most = place + reach;
    if (isEmpty())
        *this = {least, most};
    low = {std::min(low.x, least.x), std::min(low.y, least.y), std::min(low.z, least.z)};
    high = {std::max(high.x, most.x), std::max(high.y, most.y), std::max(high.z, most.z)};
}

void Room::include(const Room& other)
{
    if (!other.isEmpty()) {
        include(other.low);
        include(other.high);
    }
}

void Room::include(const World& world)
{
    constexpr qsizetype mostPoints = 100;
    for (const Solid& solid : world.solids) {
        if (!solid.isVisible)
            continue;
        const auto [along, above, across] = solid.halves();
        if (solid.form == Solid::Form::Ellipsoid)
            include(solid.position,
                    {std::hypot(along.x, above.x, across.x), std::hypot(along.y, above.y, across.y),
                     std::hypot(along.z, above.z, across.z)});
        else if (solid.form > Solid::Form::None && solid.form <= Solid::Form::Arrow)
            include(solid.middle(), absoluteParts(along) + absoluteParts(above) + absoluteParts(across));
        const qsizetype stride = (solid.pointCount() - solid.firstPoint()) / mostPoints + 1;
        for (qsizetype index = solid.firstPoint(); index < solid.pointCount(); index += stride)
            include(solid.point(index));
    }
}

void Room::include(const Columns& columns, const std::vector<Body>& bodies, int lastFrame)
{
    for (const Body& body : bodies) {
        const auto at = [&](Axis axis, int frame, double otherwise) {
            const double place = columns.at(body.along(axis).position, frame);
            return std::isnan(place) ? otherwise : place;
        };
        for (const Motion& motion : body.motions) {
            // A plain variable may be drawn at any scale, or not at all.
            if (!motion.position.text().contains(u".pos."))
                continue;
            const Columns::Watch& watch = columns.watchOf(motion.position);
            for (const int frame : watch.peaks.between(watch.values, 0, lastFrame))
                include(Triple{at(Axis::Horizontal, frame, noNumber), at(Axis::Vertical, frame, noNumber),
                               at(Axis::Depth, frame, middle().z)});
        }
    }
}

QSizeF Room::seenBy(const Camera& camera) const
{
    return {absoluteParts(camera.right).dot(size()), absoluteParts(camera.up).dot(size())};
}

std::optional<Framing> framingOf(Run& run, const std::vector<Body>& bodies,
                                 const std::optional<Framing>& earlier)
{
    constexpr int looks = 6;
    /// A run that has no end is followed until it has spread to this many times its first size.
    constexpr double mostGrowth = 30;
    Framing framing;
    WorldPointer first;
    Room start;
    Room halfway;
    bool isHeld = false;
    bool waits = false;
    for (int look = 0, previous = -1; look <= looks && run.lastFrame() >= 0; ++look) {
        // To see frame 0 would mean running the set-up again.
        const int frame = std::max(run.lastFrame() * look / looks, std::min(run.lastFrame(), 1));
        const ScreenPointer screen = std::exchange(previous, frame) < frame ? run.screenAt(frame) : nullptr;
        const WorldPointer world = screen ? screen->world : nullptr;
        waits = waits || (world && !world->prompt.isEmpty());
        if (!world || world->solids.empty())
            continue;
        Room room = framing.room;
        room.include(*world);
        if (!first) {
            first = world;
            framing.room = start = room;
        }
        room.include(run.columns(), bodies, frame);
        framing.tracks = framing.tracks || (look > 1 && world->centre != first->centre);
        framing.hasDepth = framing.hasDepth || movesInDepth(*first, *world);
        // One small ball soon goes many times its own size, so the first stretch is allowed more.
        const double growth = look > 1 ? mostGrowth : mostGrowth * mostGrowth;
        isHeld = isHeld || !world->scalesItself ||
                 (!run.isOver() && room.size().length() > growth * start.size().length());
        framing.room = isHeld ? framing.room : room;
        halfway = 2 * look <= looks ? framing.room : halfway;
    }
    // A program with no objects still needs somewhere to be clicked.
    if (!first)
        return waits ? std::optional(framing) : std::nullopt;
    if (framing.tracks)
        framing.room = start;
    // With more to come, as in an orbit that has only begun, the program's centre is the best guide.
    const bool isUnfinished = !run.isOver() && framing.room.size().length() > 1.1 * halfway.size().length();
    if (framing.tracks || !first->scalesItself || (isUnfinished && first->solids.size() > 1)) {
        const Room seen = framing.room;
        if (!seen.isEmpty())
            framing.room.include(first->centre * 2 - seen.middle(), seen.size() * 0.5);
    }
    if (earlier && earlier->tracks == framing.tracks) {
        Room both = earlier->room;
        both.include(framing.room);
        const double size = earlier->room.size().length();
        if ((both.size() - earlier->room.size()).length() < 0.02 * size &&
            framing.room.size().length() > size / 3)
            framing.room = earlier->room;
    }
    framing.size = framing.room.seenBy(Camera(*first));
    return framing;
}

} // namespace framewise
