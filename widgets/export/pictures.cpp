#include "widgets/export/pictures.h"

#include "core/stage/stagepicture.h"
#include "widgets/export/svgpicture.h"
#include "widgets/graphs/graphstack.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/surface.h"
#include "widgets/paint/text.h"

#include <QBuffer>
#include <QPdfWriter>

namespace framewise {
namespace {

constexpr QSize pictureSize(1200, 560);
constexpr int titleRoom = 46;

constexpr QSize paneSize(800, 600);

bool isOwnPicture(const Session& session, std::optional<Pane> only)
{
    return only == Pane::Stage && session.draws();
}

QSize sizeOfPicture(const Session& session, std::optional<Pane> only)
{
    return isOwnPicture(session, only) ? session.moment().screen->size : only ? paneSize : pictureSize;
}

void drawPicture(QPaintDevice& device, const Session& session, const ViewState& view,
                 std::optional<Pane> only)
{
    const Colours colours = Theme().colours();
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    const QRect whole({}, sizeOfPicture(session, only));
    painter.setWindow(whole);
    painter.fillRect(whole, colours.card);
    if (isOwnPicture(session, only)) {
        painter.drawImage(
            whole, windowImage(screenAfter(*session.moment().screen, session.moment().callsMade).drawn));
        return;
    }
    if (only) {
        drawStageAndGraphs(painter, whole, session, view, only == Pane::Stage ? 1 : 0, 1.15);
        return;
    }
    const QRect heading(16, 6, pictureSize.width() - 32, titleRoom - 6);
    const Variant* variant = session.lesson().variant(session.recipe().variant);
    painter.setPen(colours.text);
    painter.setFont(Theme::font(20, QFont::Bold));
    painter.drawText(heading, Qt::AlignVCenter,
                     variant ? session.lesson().title + " · " + variant->title : session.lesson().title);
    painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight,
                     QObject::tr("Frame %1").arg(session.moment().cursor.frame));
    drawStageAndGraphs(painter, QRect({}, pictureSize).adjusted(4, titleRoom, -8, -8), session, view, 0.55,
                       1.15);
}

} // namespace

void drawStageAndGraphs(QCPPainter& painter, const QRect& area, const Session& session, const ViewState& view,
                        double stageShare, double scale)
{
    const Colours colours = Theme().colours();
    const int split = stageShare > 0 && !view.hasSomethingToPlot()    ? area.width()
                      : stageShare < 1 && !view.hasSomethingToStage() ? 0
                                                                      : qRound(area.width() * stageShare);
    if (split > 0) {
        const StagePicture stage = stagePicture(
            session, view, {QRect(area.topLeft(), QSize(split, area.height())), scale, &measureText});
        paintShapes(painter, stage.backdrop, colours);
        paintShapes(painter, stage.shapes, colours);
    }
    if (split == area.width())
        return;

    GraphZoom zoom;
    if (!view.sketch() && !view.shows(Tool::Slope))
        zoom.showWholeRun();
    zoom.follow(session, view);
    GraphStack graphs(session, view, zoom);
    graphs.setViewport(QRect(0, 0, area.width() - split, area.height()));

    graphs.setGraphStyle({colours, scale});
    graphs.compose();
    painter.save();
    painter.translate(area.left() + split, area.top());
    graphs.drawOn(painter);
    painter.restore();
}

QImage pictureImage(const Session& session, const ViewState& view, std::optional<Pane> only, int scale)
{
    QImage image(sizeOfPicture(session, only) * (isOwnPicture(session, only) ? 1 : scale),
                 QImage::Format_RGB32);
    drawPicture(image, session, view, only);
    return image;
}

QByteArray pictureFile(const QString& suffix, const Session& session, const ViewState& view,
                       std::optional<Pane> only)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const QSize size = sizeOfPicture(session, only);
    if (suffix == u"png") {
        pictureImage(session, view, only).save(&buffer, "PNG");
    } else if (suffix == u"svg") {
        return svgFile(size, session.lesson().title,
                       [&](QPaintDevice& svg) { drawPicture(svg, session, view, only); });
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(session.lesson().title);
        pdf.setPageSize(QPageSize(QSizeF(size) * 0.6, QPageSize::Point));
        pdf.setPageMargins({});
        drawPicture(pdf, session, view, only);
    }
    return buffer.data();
}

} // namespace framewise
