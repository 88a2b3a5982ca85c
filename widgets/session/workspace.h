#pragma once

#include "widgets/session/actions.h"
#include "widgets/session/guide.h"

namespace framewise {

/// The one model that every pane is handed. Panes know it, and never each other.
struct Workspace {
    Theme theme;
    Session session;
    Edits edits{session};
    Stepper stepper{session, edits};
    Player player{session, stepper, edits};
    ViewState view{session};
    Guide guide{session, edits, player, view};
    Actions actions;
};

} // namespace framewise
