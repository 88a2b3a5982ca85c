#pragma once

#include <QStringList>

#include "core/script/language.h"
#include <string_view>
#include <vector>

/// What editors and lesson files ask about code, which need not compile.
namespace framewise {

struct Highlight {
    enum class Kind : std::uint8_t { Name, Keyword, String, Comment };
    Kind kind = Kind::Name;
    /// Where the token starts, in bytes of the source. The text points into that source.
    std::size_t offset = 0;
    std::string_view text;
};

std::vector<Highlight> highlightsOf(std::string_view source, const Language& language = Language::lua());

/// Lists each name once. It leaves out a name that ends at this byte, as the one being typed does.
QStringList namesIn(std::string_view source, const Language& language = Language::lua(),
                    std::size_t exceptEndingAt = 0);

bool isIdentifier(std::string_view text);
/// True for a literal or a table of literals, which names no variable and calls no function.
bool isLiteral(const QString& text);

/// The line's code with one space between its words and signs. A line with no code keeps its comment.
QString evenlySpaced(const QString& line, const Language& language = Language::lua());
/// For a language that marks blocks by indenting them: the last line of each, with the indentation of its
/// head, in order. An `if` with its `elif` and `else` counts as one block.
QList<std::pair<int, qsizetype>> indentedBlockEnds(const QString& code, const Language& language);
/// Removes the comments, and leaves every line its number.
QString withoutComments(const QString& code, const Language& language = Language::lua());
/// True if two scripts differ at most in their comments and spacing.
bool isSameCode(const QString& one, const QString& other, const Language& language = Language::lua());

} // namespace framewise
