#pragma once

#include "core/lesson/lessontext.h"

namespace framewise {

/// The smallest changes to a TOML text that make one change to its tree. They expect the usual ways of
/// writing a file, so the caller checks the result.

/// Replaces a value, adds a key, or adds an element just past the end of a list.
QString splicedIn(const QString& text, const Address& address, const QVariant& value);

QString splicedOut(const QString& text, const Address& address);

/// Exchanges an element of a list with the next. Each takes along the comments directly above it.
QString withNeighboursSwapped(const QString& text, const Address& list, int first);

} // namespace framewise
