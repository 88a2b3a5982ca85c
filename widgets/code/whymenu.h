#pragma once

class QMenu;

namespace framewise {

struct Workspace;

/// Lists what can be asked at the cursor: about the statement's values, its shape's place, and why it ran.
void fillWhyMenu(QMenu& menu, Workspace& workspace);

} // namespace framewise
