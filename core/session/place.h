#pragma once

#include "core/session/model.h"

#include <QJsonObject>

/// Where a window stands in its lesson, beyond what a saved file says: the statement, the step's phase, the
/// pinned run, and whether the code or the lesson is being edited.
namespace framewise {

QJsonObject placeOf(const Model& model);

/// For a model that has just opened the same lesson and work. What no longer fits is left as it is.
void returnTo(Model& model, const QJsonObject& place);

} // namespace framewise
