#pragma once

#include "core/session/viewstate.h"

#include <QImage>

class QCPPainter;

/// The stage and the graphs away from the window, always in the light colours.
namespace framewise {

/// Draws at the cursor, with the stage on the left. `stageShare` is its part of the width.
void drawStageAndGraphs(QCPPainter& painter, const QRect& area, const Session& session, const ViewState& view,
                        double stageShare, double scale);

/// Draws both panes, or `only` one, as an image. A program's own picture is at its own size, whatever the
/// `scale`.
QImage pictureImage(const Session& session, const ViewState& view, std::optional<Pane> only = std::nullopt,
                    int scale = 2);

/// The bytes of a "png", "svg" or "pdf" file, of both panes or of `only` one. A program's own picture is then
/// at its own size.
QByteArray pictureFile(const QString& suffix, const Session& session, const ViewState& view,
                       std::optional<Pane> only = std::nullopt);

} // namespace framewise
