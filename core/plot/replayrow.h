#pragma once

#include "core/picture/drawing.h"
#include "core/plot/plotmapping.h"

/// A row during a long replay: the new run's curve as far as it has got, from frame 0 to the target. It
/// has no read-outs, since the cursor is still in the old run.
namespace framewise {

PlotMapping fitReplayRow(const Session& session, const ViewState& view, const Row& row);

Shapes replayRowPicture(const Session& session, const Row& row, const PlotMapping& mapping,
                        const Sheet& sheet);

} // namespace framewise
