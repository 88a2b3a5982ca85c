#pragma once

#include "core/script/lexer.h"

namespace framewise::python {

/// Python's `Language::tokenize`. An f-string is split up, so that what is in its braces has tokens like any
/// other expression. No token stands for a line break: `Token::indent` marks where each line starts.
std::vector<Token> tokenize(std::string_view source, Comments comments = Comments::Skip);

/// The letters before a string's quotes, in lower case.
std::string prefixOf(std::string_view literal);
/// What is between a string's quotes; nothing if they are never closed.
std::optional<std::string_view> bodyOf(std::string_view literal);
/// The text that a string's body stands for; nothing if it has an escape that is not valid.
std::optional<std::string> unescaped(std::string_view body);

/// The length up to the end of a first line of code such as “Web VPython 3.2”, which counts as a comment; 0
/// if there is none.
std::size_t headerLength(std::string_view source);

} // namespace framewise::python
