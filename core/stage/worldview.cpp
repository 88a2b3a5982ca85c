#include "core/stage/worldview.h"

namespace framewise {
namespace {

WorldPointer worldAtCursor(const Moment& moment)
{
    static const auto empty = std::make_shared<const World>();
    const auto worldOf = [](const ScreenPointer& screen) {
        return screen && screen->world ? screen->world : empty;
    };
    const int executed = moment.executed();
    if (moment.lastWholeFrame() == moment.cursor.frame || executed == 0)
        return worldOf(moment.screen);
    // Objects have the attributes of the frame's end until a variable says otherwise.
    const WorldPointer end = worldOf(moment.explanation->screen);
    World before = *worldOf(moment.screen);
    if (moment.cursor.frame == 0)
        before.solids.clear();
    Identity newest = 0;
    for (const Execution& execution : std::span(moment.explanation->executions).first(executed))
        newest = std::max(newest, execution.newestAfter);
    return std::make_shared<World>(worldWithin(before, *end, newest, moment.state));
}

QRectF stageCentredOn(Triple centre, QSizeF size)
{
    return {QPointF(centre.x - size.width() / 2, centre.y - size.height() / 2), size};
}

/// Leaves a margin, and gives what is flat or thin some breadth.
QSizeF withRoomToSpare(QSizeF size)
{
    const double longer = std::max(size.width(), size.height());
    return longer > 0 ? size.expandedTo(QSizeF(longer, longer) / 4) + QSizeF(longer, longer) / 10
                      : QSizeF(2, 2);
}

} // namespace

WorldView::WorldView(const Session& session, const GraphZoom& zoom)
    : world(worldAtCursor(session.moment())), turn(zoom.turn.value_or(Camera::turnOf(*world))),
      camera(zoom.turn ? Camera(*world, turn) : Camera(*world))
{
    const Framing framing = session.guess().framing.value_or(Framing());
    const bool isCentred = (framing.tracks || world->range > 0) && world->centre.isFinite();
    m_pivot = isCentred ? world->centre : framing.room.middle();
    // Coordinates along the camera's own directions make the rulers true wherever it looks along an axis.
    const Triple pivot = camera.seen(m_pivot);
    origin = {pivot.x, pivot.y};
    stage = zoom.stage ? zoom.stage->translated(origin) : usualStage(framing);
}

QRectF WorldView::usualStage(const Framing& framing) const
{
    const Triple pivot = camera.seen(m_pivot);
    if (world->range > 0 && world->range < 1e30) {
        const QSizeF shape =
            QSizeF(world->width, world->height).expandedTo({100, 100}).boundedTo({4000, 4000});
        return stageCentredOn(pivot, shape * (2 * world->range / std::min(shape.width(), shape.height())));
    }
    QSizeF size = withRoomToSpare(framing.size);
    Room now;
    if (world->scalesItself && !framing.tracks)
        now.include(*world);
    if (!now.isEmpty())
        now.include(m_pivot * 2 - now.middle(), now.size() * 0.5);
    // What outgrows the view makes it step back, in a few large steps.
    const QSizeF needed = now.seenBy(Camera(*world));
    while (needed.width() > size.width())
        size.rwidth() *= 1.6;
    while (needed.height() > size.height())
        size.rheight() *= 1.6;
    return stageCentredOn(pivot, size);
}

Triple WorldView::stepInPixels(const StageMapping& map, Triple step) const
{
    const Triple seen = camera.seen(step) * map.pixelsPerUnit();
    return {seen.x, -seen.y, seen.z};
}

Triple WorldView::placeInPixels(const StageMapping& map, Triple place) const
{
    const QPointF pivot =
        map.screen().center() + map.turned(origin - map.stage().center()) * map.pixelsPerUnit();
    return Triple{pivot.x(), pivot.y(), 0} + stepInPixels(map, place - m_pivot);
}

Triple WorldView::placeOf(QPointF onStage) const
{
    const QPointF offset = onStage - origin;
    return m_pivot + camera.right * offset.x() + camera.up * offset.y();
}

QRectF WorldView::stageAround(const Room& room) const
{
    return stageCentredOn(camera.seen(room.middle()), withRoomToSpare(room.seenBy(camera)));
}

std::optional<std::pair<QChar, double>> axisAlong(Triple direction)
{
    for (const auto& [name, part] :
         {std::pair(u'x', direction.x), {u'y', direction.y}, {u'z', direction.z}}) {
        if (std::abs(part) > 1 - 1e-9)
            return std::pair(QChar(name), std::copysign(1, part));
    }
    return std::nullopt;
}

} // namespace framewise
