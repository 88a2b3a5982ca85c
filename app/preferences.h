#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

/// Restores the theme and the zoom, and adds the commands that change and remember them and the
/// language.
void addPreferences(Workspace& workspace, const QString& language,
                    const std::function<void(const QString&)>& chooseLanguage);

} // namespace framewise
