#pragma once

#include "core/session/model.h"
#include "widgets/theme/theme.h"
#include "widgets/workspace/commands.h"

namespace framewise {

/// What a pane is handed: the read-only session, and the model's commands. Panes know this, and never each
/// other. The playhead and the runs are not in it.
struct Workspace {
    Workspace(Model& model, const std::vector<MenuEntry>& menus)
        : session(model.session), edits(model.edits), gamepad(model.gamepad), stepper(model.stepper),
          player(model.player), view(model.view), guide(model.guide), author(model.author),
          notices(model.notices), noticeBoard(model.noticeBoard), scheduler(model.scheduler), commands(menus)
    {
    }

    void switchesTool(Command command, Tool tool)
    {
        commands.onSwitch(
            command, [this, tool] { return view.shows(tool); },
            [this, tool](bool on) { view.show(tool, on); });
    }

    const Session& session;
    Edits& edits;
    Gamepad& gamepad;
    Stepper& stepper;
    Player& player;
    ViewState& view;
    Guide& guide;
    Author& author;
    Notices& notices;
    NoticeBoard& noticeBoard;
    Scheduler& scheduler;
    Theme theme;
    Commands commands;
};

} // namespace framewise
