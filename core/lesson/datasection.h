#pragma once

#include "core/lab/realdata.h"

#include <QVariantMap>

namespace framewise {

class Section;

/// Reads the `data` table of a lesson, or of its saved work. Returns nothing if there is none.
std::optional<RealData> readData(Section& parent);

/// The keys of a `data` table, without the video.
QVariantMap keysOf(const RealData& data);
/// The whole of `[saved.data]`. Its bulk is made only once for the same readings and the same footage.
QString savedDataText(const RealData& data);
/// Throws a Failure if the measurements are too large to be saved.
void requireRoomFor(const RealData& data);

} // namespace framewise
