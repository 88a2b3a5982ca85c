#pragma once

#include <QString>

namespace framewise::python {

/// Python's `Language::fromLua` and `Language::toLua`.
QString fromLua(const QString& lua);
QString toLua(const QString& typed);

} // namespace framewise::python
