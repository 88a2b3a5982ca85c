#pragma once

#include "core/session/viewstate.h"

#include <QImage>

class QCPPainter;

/// The stage and the graphs away from the window, always in the light colours.
namespace framewise {

/// Draws at the cursor, with the stage on the left. `stageShare` is its part of the width.
void drawStageAndGraphs(QCPPainter& painter, const QRect& area, const Session& session, const ViewState& view,
                        double stageShare, double scale);

QImage pictureImage(const Session& session, const ViewState& view);

/// The bytes of a "png", "svg" or "pdf" file.
QByteArray pictureFile(const QString& suffix, const Session& session, const ViewState& view);

} // namespace framewise
