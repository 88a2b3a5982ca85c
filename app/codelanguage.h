#pragma once

#include "app/filecommands.h"

/// The user's choice between a lesson's two scripts.
namespace framewise {

/// The language that lessons open in: the one that was chosen last, or else Python.
const Language& chosenLanguage();

/// Adds the commands that go to the other script, and remember the choice.
void addLanguageSwitch(Workspace& workspace, FileCommands& files);

} // namespace framewise
