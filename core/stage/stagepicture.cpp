#include "core/stage/stagepicture.h"

#include "core/stage/canvas.h"
#include "core/stage/layers.h"
#include "core/stage/worldpicture.h"

namespace framewise {
namespace {

bool isShown(const Canvas& canvas, const ViewState& view, const StageItem& item)
{
    // With no variables, an item would be drawn wherever its defaults put it.
    if (!canvas.session.hasRun())
        return false;
    // An item with no line is one of those that stand in for a picture.
    if (item.line == 0 && canvas.session.draws())
        return false;
    if (std::ranges::any_of(view.view().hiddenItems + view.view().omittedItems,
                            [&item](const QString& name) { return item.isCalled(name); }))
        return false;
    const auto when = item.formulas.find(QStringLiteral("when"));
    return when == item.formulas.end() || isTruthy(canvas.evaluate(*when));
}

void drawPinnedRun(Canvas& canvas, const ViewState& view)
{
    if (!canvas.session.moment().pinned)
        return;
    canvas.pin = view.pinnedName();
    for (const StageItem& item : canvas.session.stage().items) {
        if (item.kind->isMirroredByPin && isShown(canvas, view, item))
            item.kind->draw(canvas, item);
    }
    canvas.pin.reset();
}

StagePicture pictureOfWorld(const Session& session, const ViewState& view, const Sheet& sheet)
{
    const WorldView seen(session, view.zoom());
    Canvas canvas(session, sheet, seen.stage);
    StagePicture picture{.mapping = canvas.map};
    drawWorld(canvas, view, seen, picture);
    drawMeasuredBody(canvas, [&](QPointF place) {
        const Triple pixel = seen.placeInPixels(canvas.map, {place.x(), place.y(), 0});
        return QPointF(pixel.x, pixel.y);
    });
    if (canvas.hasText())
        picture.labels = canvas.placeLabels(canvas.area.adjusted(2, 2, -2, -2), 13);
    picture.shapes = std::move(canvas.shapes);
    picture.bodyOutline = canvas.bodyOutline;
    suitInksTo(*seen.world, picture.backdrop);
    suitInksTo(*seen.world, picture.shapes);
    return picture;
}

} // namespace

StagePicture stagePicture(const Session& session, const ViewState& view, const Sheet& sheet)
{
    if (session.hasWorld())
        return pictureOfWorld(session, view, sheet);
    Canvas canvas(session, sheet, view.zoom().stage ? view.zoom().stage : view.view().closeUp);
    const std::vector<StageItem>& items = session.stage().items;
    const auto draw = [&](const StageItem& item) {
        if (isShown(canvas, view, item))
            item.kind->draw(canvas, item);
    };
    // A video takes the place of the scenery.
    const bool hasFootage = drawFootage(canvas);
    if (!hasFootage)
        drawBackdrop(canvas);

    auto item = items.begin();
    for (; !session.draws() && item != items.end() && item->kind->isScenery; ++item) {
        if (!hasFootage)
            draw(*item);
    }
    if (session.hasRun() && !session.draws() && canvas.hasText())
        drawRulers(canvas);
    StagePicture picture{.mapping = canvas.map,
                         .backdrop = std::exchange(canvas.shapes, {}),
                         .isNight = session.stage().backdrop == Backdrop::Space};

    if (session.draws())
        picture.window = drawProgramWindow(canvas, view.pinnedName());
    for (; item != items.end(); ++item) {
        // Other runs go over the scenery and under the body.
        if (&*item == canvas.firstBody()) {
            drawPinnedRun(canvas, view);
            drawSketchGhost(canvas, *item, view.sketch());
        }
        draw(*item);
    }
    for (const StageItem& over : items) {
        if (over.kind->drawOver && isShown(canvas, view, over))
            over.kind->drawOver(canvas, over);
    }
    drawMeasuredBody(canvas, [&canvas](QPointF place) { return canvas.map.toScreen(place); });
    if (canvas.hasText())
        picture.labels = canvas.placeLabels(canvas.area.adjusted(2, 2, -2, -2), 14);
    if (const std::optional<int> picked = view.arranged())
        drawItemHandles(canvas, *picked);
    picture.shapes = std::move(canvas.shapes);
    picture.handles = std::move(canvas.handles);
    picture.bodyOutline = canvas.bodyOutline;
    const StageItem* body = canvas.firstBody();
    picture.isBodyBeyond =
        body && canvas.bodyOutline.isNull() && isShown(canvas, view, *body) && canvas.place(*body);
    return picture;
}

QRectF stageAroundMotion(const Session& session, const ViewState& view)
{
    if (session.hasWorld()) {
        const WorldView seen(session, view.zoom());
        Room room;
        room.include(*seen.world);
        room.include(session.columns(), session.lesson().bodies, session.horizon());
        return seen.stageAround(room);
    }
    const QRectF stage = StageMapping(session, {0, 0, 1, 1}, 0).stage();
    std::array<std::pair<double, double>, 2> spans;
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        double low = std::numeric_limits<double>::infinity();
        double high = -low;
        for (const Body& body : session.bodies()) {
            for (int frame = 0; frame <= session.horizon(); ++frame) {
                if (const double place = session.columns().at(body.along(axis).position, frame);
                    std::abs(place) < 1e12) {
                    low = std::min(low, place);
                    high = std::max(high, place);
                }
            }
        }
        if (const DataTrace* measured = session.traceAlong(axis)) {
            low = std::min(low, measured->range.first);
            high = std::max(high, measured->range.second);
        }
        const bool isAcross = axis == Axis::Horizontal;
        spans[isAcross ? 0 : 1] = low <= high ? std::pair(low, high)
                                  : isAcross  ? std::pair(stage.left(), stage.right())
                                              : std::pair(stage.top(), stage.bottom());
    }
    const QRectF path(QPointF(spans[0].first, spans[1].first), QPointF(spans[0].second, spans[1].second));
    const double margin = 0.08 * std::max(path.width(), path.height()) + 3 * std::abs(session.usualRadius());
    return path.adjusted(-margin, -margin, margin, margin);
}

double stageAspect(const Session& session, const std::optional<QRectF>& closeUp)
{
    const QRectF stage = StageMapping(session, {0, 0, 1, 1}, 0, closeUp).stage();
    return std::clamp(stage.width() / stage.height(), 0.4, 4.0);
}

} // namespace framewise
