#pragma once

#include "core/session/model.h"
#include "widgets/theme/theme.h"
#include "widgets/workspace/commands.h"

namespace framewise {

/// What a pane is handed: the read-only session, and the model's commands. Panes know this, and never each
/// other. The playhead and the runs are not in it.
struct Workspace {
    Workspace(Model& model, const std::vector<MenuEntry>& menus)
        : transactor(model.transactor), session(model.session), edits(model.edits), gamepad(model.gamepad),
          stepper(model.stepper), player(model.player), view(model.view), guide(model.guide),
          author(model.author), notices(model.notices), scheduler(model.scheduler),
          commands(menus, model.transactor), m_model(model)
    {
    }

    /// See `Transactor::follow`.
    template <typename Owner, typename Slot>
    void follow(Changes wanted, Owner* owner, Slot slot) const
    {
        transactor.follow(wanted, owner, std::move(slot));
    }
    Snapshot snapshot() const { return m_model.snapshot(); }

    void switchesTool(Command command, Tool tool)
    {
        commands.onSwitch(
            command, [this, tool] { return view.shows(tool); },
            [this, tool](bool on) { view.show(tool, on); });
    }

    Transactor& transactor;
    const Session& session;
    Edits& edits;
    Gamepad& gamepad;
    Stepper& stepper;
    Player& player;
    ViewState& view;
    Guide& guide;
    Author& author;
    Notices& notices;
    Scheduler& scheduler;
    Theme theme;
    Commands commands;

private:
    const Model& m_model;
};

} // namespace framewise
