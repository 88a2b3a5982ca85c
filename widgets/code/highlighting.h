#pragma once

#include "core/session/session.h"

namespace framewise {

/// How a piece of code is coloured. The quantities follow in the order of Quantity.
enum class CodeStyle : std::uint8_t { Plain, Keyword, Comment, String, Skipped, Folded, FirstQuantity };
inline constexpr int codeStyleCount = static_cast<int>(CodeStyle::FirstQuantity) + 6;

QColor colourOf(CodeStyle style, const Colours& colours);
bool isBold(CodeStyle style);

/// A style for each byte of the source.
std::vector<CodeStyle> stylesOf(const std::string& source, const Session& session);

/// The code as rich text. Nothing in it is taken for markup.
QString codeHtml(const QString& code, const Session& session, const Colours& colours);
/// Any text as rich text in one colour, with its spaces kept.
QString colouredHtml(const QString& text, const QColor& colour, bool bold = false);

} // namespace framewise
