#pragma once

namespace framewise {

class Canvas;

/// The lesson's scene, over the whole view, and the grid.
void drawBackdrop(Canvas& canvas);

} // namespace framewise
