#include "core/lesson/outline.h"

#include "core/lesson/section.h"

#include <map>

namespace framewise {
namespace {

/// Where a file's headings and comments are, from the places that toml++ gives its keys and values.
class Outline
{
public:
    struct Heading {
        std::string topKey;
        bool isTop = false;
    };

    explicit Outline(const QString& text) : lines(text.split(u'\n')), m_codeEnds(lines.size() + 1)
    {
        for (const toml::table file = parseToml(text); const auto& [key, node] : file) {
            cover(key.source());
            visit(node, {std::string(key.str()), true});
        }
    }

    QString commentOn(int line) const
    {
        const std::u32string text = lines[line].toStdU32String();
        const std::size_t at = text.find(U'#', m_codeEnds[line]);
        return at == std::u32string::npos ? QString() : QString::fromStdU32String(text.substr(at));
    }

    QStringList lines;
    /// The file's headings, by the number of their line counted from 0.
    std::map<int, Heading> headings;

private:
    /// A # in a key or a value starts no comment.
    void cover(const toml::source_region& region)
    {
        for (std::size_t line = region.begin.line;
             line <= std::min<std::size_t>(region.end.line, m_codeEnds.size()); ++line)
            m_codeEnds[line - 1] = std::max(
                m_codeEnds[line - 1], line < region.end.line ? std::u32string::npos : region.end.column - 1);
    }

    void visit(const toml::node& node, const Heading& heading)
    {
        if (const toml::array* array = node.as_array()) {
            for (const toml::node& element : *array)
                visit(element, heading);
        } else if (const toml::table* table = node.as_table()) {
            const int line = static_cast<int>(node.source().begin.line) - 1;
            // A table that dotted keys make has no heading, and one that a heading only implies shares its
            // line.
            if (!table->is_inline() && lines.value(line).trimmed().startsWith(u'['))
                headings.try_emplace(line, heading);
            for (const auto& [key, inner] : *table) {
                cover(key.source());
                visit(inner, {heading.topKey, false});
            }
        } else {
            cover(node.source());
        }
    }

    /// For each line, how many of its first characters are known not to be a comment.
    std::vector<std::size_t> m_codeEnds;
};

/// Removes the headings under a top-level key, and all that follows each of them but for its comments. A
/// blank line follows the comments that are left of each table.
QString withoutHeadings(const QString& text, std::string_view name)
{
    const Outline outline(text);
    QStringList kept;
    bool isInside = false;
    bool needsGap = false;
    for (int line = 0; line < outline.lines.size(); ++line) {
        if (const auto heading = outline.headings.find(line); heading != outline.headings.end()) {
            isInside = heading->second.topKey == name;
            if ((!isInside || heading->second.isTop) && std::exchange(needsGap, false))
                kept << QString();
        }
        if (!isInside) {
            kept << outline.lines[line];
        } else if (const QString comment = outline.commentOn(line); !comment.isEmpty()) {
            kept << comment;
            needsGap = true;
        }
    }
    return kept.join(u'\n') + (needsGap ? "\n" : "");
}

/// Empties the lines of a value that is written inline, or of a table that is written with dotted keys.
void clearLinesOf(const toml::node& node, QStringList& lines)
{
    if (const toml::table* table = node.as_table(); table && !table->is_inline()) {
        for (const auto& entry : *table)
            clearLinesOf(entry.second, lines);
        return;
    }
    for (qsizetype line = node.source().begin.line;
         line <= std::min<qsizetype>(node.source().end.line, lines.size()); ++line)
        lines[line - 1].clear();
}

} // namespace

QStringList commentsIn(const QString& text)
{
    if (!text.contains(u'#'))
        return {};
    const Outline outline(text);
    QStringList comments;
    for (int line = 0; line < outline.lines.size(); ++line)
        comments << outline.commentOn(line);
    comments.removeAll(QString());
    return comments;
}

QString withoutTable(QString text, std::string_view name)
{
    text = withoutHeadings(text, name);
    const toml::table file = parseToml(text);
    if (!file.contains(name))
        return text;
    QStringList lines = text.split(u'\n');
    clearLinesOf(*file.get(name), lines);
    return lines.join(u'\n');
}

} // namespace framewise
