#include "core/stage/stagepicture.h"

#include "core/stage/canvas.h"
#include "core/stage/layers.h"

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

} // namespace

StagePicture stagePicture(const Session& session, const ViewState& view, const Sheet& sheet)
{
    Canvas canvas(session, sheet, view.view().closeUp);
    const std::vector<StageItem>& items = session.stage().items;
    const auto draw = [&](const StageItem& item) {
        if (isShown(canvas, view, item))
            item.kind->draw(canvas, item);
    };
    drawBackdrop(canvas);

    auto item = items.begin();
    for (; !session.draws() && item != items.end() && item->kind->isScenery; ++item)
        draw(*item);
    if (session.hasRun() && !session.draws() && canvas.hasText())
        drawRulers(canvas);
    StagePicture picture{.mapping = canvas.map,
                         .backdrop = std::exchange(canvas.shapes, {}),
                         .isNight = session.stage().backdrop == Backdrop::Space};

    if (session.draws())
        picture.window = drawProgramWindow(canvas);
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
    if (canvas.hasText())
        canvas.placeLabels(canvas.area.adjusted(2, 2, -2, -2), 14);
    if (const std::optional<int> picked = view.arranged())
        drawItemHandles(canvas, *picked);
    picture.shapes = std::move(canvas.shapes);
    picture.handles = std::move(canvas.handles);
    picture.bodyOutline = canvas.bodyOutline;
    return picture;
}

double stageAspect(const Session& session, const std::optional<QRectF>& closeUp)
{
    const QRectF stage = StageMapping(session, {0, 0, 1, 1}, 0, closeUp).stage();
    return std::clamp(stage.width() / stage.height(), 0.4, 4.0);
}

} // namespace framewise
