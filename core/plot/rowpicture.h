#pragma once

#include "core/picture/drawing.h"
#include "core/plot/heading.h"
#include "core/plot/plotmapping.h"

namespace framewise {

/// A row's heading, curves, marks, cursor and tools: all but its grid and ticks. The sheet is the row with
/// its margins. The value in the frame `hover` is written beside the curve.
Shapes rowPicture(const Session& session, const ViewState& view, const Row& row, const PlotMapping& mapping,
                  const Sheet& sheet, std::optional<int> hover = std::nullopt);

/// The frame under a pixel; in a phase plot, the nearest.
double frameUnder(const Session& session, const Row& row, const PlotMapping& mapping, QPointF pixel);

/// These give a row during a long replay: the new run's curve as far as it has got, from frame 0 to the
/// target. It has no read-outs, since the cursor is still in the old run.
PlotMapping fitReplayRow(const Session& session, const ViewState& view, const Row& row);

Shapes replayRowPicture(const Session& session, const Row& row, const PlotMapping& mapping,
                        const Sheet& sheet);

} // namespace framewise
