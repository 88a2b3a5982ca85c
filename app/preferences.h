#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

/// Gives the theme the colours and the text size that were chosen last. Best done before any pane follows it.
void restoreTheme(Theme& theme);

/// Adds the commands that change and remember those, and the language.
void addPreferences(Workspace& workspace, const QString& language,
                    const std::function<void(const QString&)>& chooseLanguage);

} // namespace framewise
