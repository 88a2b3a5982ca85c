#pragma once

#include "core/script/value.h"

#include <functional>
#include <string_view>
#include <vector>

namespace framewise {

/// A variable's name and the keys below it: `balls[2].x` is {"balls", 2, "x"}. A TableRef as a key stands for
/// the table with that identity, wherever in the list it is.
using Path = std::vector<Value>;

/// As a key, this stands for the item that a sequence was last given, and is written `._latest`. A list or an
/// array that a loop fills is thus plotted as the value that it has reached.
inline const Value latestItem = Foreign{"_latest"};

/// Gives the value at a path, or nil.
using Lookup = std::function<Value(const Path&)>;

std::optional<Path> parsePath(std::string_view text);
std::string pathText(const Path& path);
/// Appends `.x` or `[2]` to the text of a path; to an empty one, just `x`.
std::string childText(const std::string& parent, const Value& key);

/// Reads nil, a boolean, a decimal number with its sign, or a string without escapes.
std::optional<Value> parseLiteral(std::string_view text);

} // namespace framewise
