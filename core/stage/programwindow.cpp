#include "core/stage/layers.h"

namespace framewise {
namespace {

void drawShapeTrail(Canvas& canvas, const Affine& toStage, int last)
{
    constexpr int trailFrames = 90;
    const Column& x = canvas.session.column(drawnValues()[0]);
    const Column& y = canvas.session.column(drawnValues()[1]);
    QPointF previous;
    // From a multiple of the spacing, so that the dots stand still.
    for (int frame = std::max(last - trailFrames, 0) / 3 * 3; frame < last && frame < std::ssize(x);
         frame += 3) {
        const QPointF place = toStage.map({x[frame], y[frame]});
        if (canvas.clip.contains(place) && std::isfinite(place.x() + place.y()) &&
            std::exchange(previous, place) != place)
            canvas.add(shape::Disc{place, 2.6 * canvas.scale}, canvas.pen({Colour::Card, 0.8}, 1),
                       Quantity::Y);
    }
}

/// The way from the followed shape to where the pinned run has it, in the program's pixels. It is not finite
/// if that run has no such shape.
QPointF shiftToPinnedShape(const Session& session, int frame)
{
    const Subject& subject = session.subject();
    const int pinnedFrame = qRound(session.frameIn(Session::Which::Pinned, frame));
    const auto along = [&](std::size_t axis) {
        const Formula& drawn = drawnValues()[axis];
        const Formula& place = subject.isScaled || subject.isMagnified ? drawn : subject.position[axis];
        const double shift = session.columns(Session::Which::Pinned).at(place, pinnedFrame) -
                             session.columns().at(place, frame);
        return axis == 1 && place != drawn && session.stage().yUp ? -shift : shift;
    };
    return {along(0), along(1)};
}

void markFollowedShape(Canvas& canvas, const shape::Window& window, const QString& pinnedName)
{
    const DrawingCall* call = canvas.session.shapeCall();
    const Surface& surface = window.screen->whole();
    const Located found = call ? shapeOfCall(surface, call->shape.frame, call->shape.number) : Located();
    if (!found.shape)
        return;
    const Affine toStage = window.fromSurface() * found.carrier;
    drawShapeTrail(canvas, toStage, call->shape.frame);
    const Affine transform = toStage * found.shape->transform;
    const double gap = 4 * canvas.scale / std::hypot(transform.across.x(), transform.across.y());
    const QRectF box = found.shape->box.normalized().adjusted(-gap, -gap, gap, gap);
    shape::Polygon outline;
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}) {
        outline.corners << transform.map(corner);
        if (!(outline.corners.last().manhattanLength() < 30'000))
            return;
    }
    if (canvas.session.moment().pinned) {
        const QPointF shift = shiftToPinnedShape(canvas.session, call->shape.frame);
        shape::Polygon pinned = outline;
        for (QPointF& corner : pinned.corners)
            corner += toStage.map(shift) - toStage.map({});
        if (const QPointF middle = (pinned.corners[0] + pinned.corners[2]) / 2;
            std::isfinite(middle.x() + middle.y()) && canvas.clip.contains(middle)) {
            canvas.add(pinned, canvas.pen(Ink::paint(pinnedColour), 2.5), Ink::paint(pinnedColour, 0.4));
            canvas.label(pinnedName, Colour::Text, pinned.corners[0], {-1, -1}, 3);
        }
    }
    // Two colours, so that one of them shows on any picture.
    canvas.add(outline, canvas.pen(Colour::Card, 4.5));
    canvas.add(outline, canvas.pen(Quantity::Y, 2.5));
}

/// Says across the foot of the picture why the rest of it is missing.
void explainShortPreview(Canvas& canvas, const Problem& problem)
{
    const QString text = phrase(QObject::tr("%1: %2"), lineText(problem.place()), problem.message);
    const Typeface typeface = canvas.type(14, Typeface::Weight::Normal);
    const double margin = 8 * canvas.scale;
    QStringList lines{QString()};
    for (const QString& word : text.left(400).simplified().split(u' ')) {
        if (canvas.measure(lines.last() + word, typeface).width() > canvas.area.width() - 2 * margin)
            lines << QString();
        lines.last() += word + u' ';
    }
    const double height = canvas.measure(lines.first(), typeface).height();
    QRectF band = canvas.area;
    band.setTop(band.bottom() - static_cast<double>(lines.size()) * height - 2 * margin);
    canvas.fill(shape::Box{band}, {Colour::Card, 0.94});
    QRectF row(band.left(), band.top() + margin, band.width(), height);
    for (const QString& line : lines) {
        canvas.write(line.trimmed(), row, typeface, Colour::Text);
        row.translate(0, height);
    }
}

} // namespace

shape::Window drawProgramWindow(Canvas& canvas, const QString& pinnedName)
{
    const Moment& moment = canvas.session.moment();
    const auto screen = std::make_shared<PartialScreen>(screenAfter(*moment.screen, moment.callsMade));
    QRectF bounds({}, QSizeF(screen->drawn.size).scaled(canvas.map.screen().size(), Qt::KeepAspectRatio));
    bounds.moveCenter(canvas.map.screen().center());
    shape::Window window{screen, bounds.toRect()};
    canvas.add(window, {});
    canvas.clip = window.bounds;
    markFollowedShape(canvas, window, pinnedName);
    canvas.clip = canvas.area;
    if (moment.screen->cutShort && canvas.hasText())
        explainShortPreview(canvas, *moment.screen->cutShort);
    return window;
}

} // namespace framewise
