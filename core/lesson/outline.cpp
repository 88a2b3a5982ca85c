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

    explicit Outline(const QString& text) : m_lines(text.split(u'\n')), m_codeEnds(m_lines.size() + 1)
    {
        for (const toml::table file = parseToml(text); const auto& [key, node] : file) {
            cover(key.source());
            visit(node, {std::string(key.str()), true});
        }
    }

    int lineCount() const { return static_cast<int>(m_lines.size()); }

    QString commentOn(int line) const
    {
        const std::u32string text = m_lines[line].toStdU32String();
        const std::size_t at = text.find(U'#', m_codeEnds[line]);
        return at == std::u32string::npos ? QString() : QString::fromStdU32String(text.substr(at));
    }

    /// By line.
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
            if (!table->is_inline() && m_lines.value(line).trimmed().startsWith(u'['))
                headings.try_emplace(line, heading);
            for (const auto& [key, inner] : *table) {
                cover(key.source());
                visit(inner, {heading.topKey, false});
            }
        } else {
            cover(node.source());
        }
    }

    QStringList m_lines;
    /// By line: how many characters are known to be no comment.
    std::vector<std::size_t> m_codeEnds;
};

/// A heading and what follows it, with the tables under it.
struct Block {
    /// Lines, from 0; `end` is the first after it.
    int begin = 0;
    int end = 0;
    QStringList comments;
};

/// Those under a top-level key, in the file's order.
std::vector<Block> blocksNamed(const QString& text, std::string_view name)
{
    const Outline outline(text);
    std::vector<Block> blocks;
    bool isInside = false;
    for (int line = 0; line < outline.lineCount(); ++line) {
        if (const auto heading = outline.headings.find(line); heading != outline.headings.end()) {
            const bool wasInside = std::exchange(isInside, heading->second.topKey == name);
            if (isInside && (heading->second.isTop || !wasInside))
                blocks.push_back({line, line, {}});
        }
        if (!isInside)
            continue;
        blocks.back().end = line + 1;
        if (const QString comment = outline.commentOn(line); !comment.isEmpty())
            blocks.back().comments << comment;
    }
    return blocks;
}

/// The text with only the block's comments left of it.
QString without(const QString& text, const Block& block)
{
    const QStringList lines = text.split(u'\n');
    const QStringList kept =
        block.comments.isEmpty() ? QStringList() : block.comments + QStringList(QString());
    return (lines.first(block.begin) + kept + lines.sliced(block.end)).join(u'\n');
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
    for (int line = 0; line < outline.lineCount(); ++line)
        comments << outline.commentOn(line);
    comments.removeAll(QString());
    return comments;
}

QString withoutTable(QString text, std::string_view name)
{
    const std::vector<Block> blocks = blocksNamed(text, name);
    for (auto block = blocks.rbegin(); block != blocks.rend(); ++block)
        text = without(text, *block);
    const toml::table file = parseToml(text);
    if (!file.contains(name))
        return text;
    QStringList lines = text.split(u'\n');
    clearLinesOf(*file.get(name), lines);
    return lines.join(u'\n');
}

} // namespace framewise
