#include "core/lesson/tomlsplice.h"

#include "core/lesson/section.h"
#include "core/lesson/tomltree.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// False for what is written after an `=`.
bool hasHeadings(const toml::node& node)
{
    if (const toml::array* array = node.as_array())
        return !array->empty() && array->front().is_table() && hasHeadings(array->front());
    return node.is_table() && !node.as_table()->is_inline();
}

QString headingOf(const Address& address)
{
    QStringList keys;
    for (const QVariant& part : address) {
        if (part.typeId() == QMetaType::QString)
            keys << keyText(part.toString());
    }
    return keys.join(u'.');
}

class Splicer
{
public:
    explicit Splicer(const QString& text) : m_text(text), m_file(parseToml(text))
    {
        for (qsizetype at = m_text.indexOf(u'\n'); at >= 0; at = m_text.indexOf(u'\n', at + 1))
            m_lineStarts << at + 1;
    }

    QString in(const Address& address, const QVariant& value)
    {
        const toml::node* node = find(address);
        const toml::node* parent = find(address.chopped(1));
        if (node && !hasHeadings(*node))
            return m_text.replace(begin(*node), end(*node) - begin(*node),
                                  valueText(value, hasHeadings(*parent)));
        if (node)
            return Splicer(out(address)).in(address, value);
        if (!parent)
            return in(address.chopped(1), address.last().typeId() == QMetaType::QString
                                              ? QVariant(QVariantMap{{address.last().toString(), value}})
                                              : QVariant(QVariantList{value}));
        if (!hasHeadings(*parent))
            return addInline(address, *parent, value);
        if (parent->is_array())
            return m_text.insert(lineEnd(end(*parent)), sectionText(headingOf(address), QVariantList{value}));
        return addKey(address, *parent->as_table(), value);
    }

    QString out(const Address& address)
    {
        const toml::node* node = find(address);
        if (!node)
            return m_text;
        const toml::node& parent = *find(address.chopped(1));
        qsizetype from = begin(*node);
        qsizetype to = end(*node);
        if (!hasHeadings(*node) && parent.is_table())
            from = offset(
                parent.as_table()->find(address.last().toString().toStdString())->first.source().begin);
        if (hasHeadings(parent) || hasLinesToItself(from, to)) {
            from = lineStart(from);
            to = lineEnd(to);
            if (m_text.first(from).endsWith(u"\n\n") && (to == m_text.size() || m_text[to] == u'\n'))
                --from;
        } else if (m_text.sliced(to).trimmed().startsWith(u',')) {
            to = m_text.indexOf(u',', to) + 1;
            to += m_text.sliced(to).startsWith(u' ') ? 1 : 0;
        } else if (m_text.first(from).trimmed().endsWith(u',')) {
            from = m_text.lastIndexOf(u',', from);
        }
        return m_text.remove(from, to - from);
    }

    QString swap(const Address& list, int first)
    {
        const toml::array& array = *find(list)->as_array();
        const auto [from, to] = extentOf(array[first]);
        const auto [nextFrom, nextTo] = extentOf(array[first + 1]);
        return m_text.first(from) + m_text.mid(nextFrom, nextTo - nextFrom) + m_text.mid(to, nextFrom - to) +
               m_text.mid(from, to - from) + m_text.sliced(nextTo);
    }

private:
    const toml::node* find(const Address& address) const
    {
        toml::node_view<const toml::node> node(m_file);
        for (const QVariant& part : address)
            node = part.typeId() == QMetaType::QString ? node[part.toString().toStdString()]
                                                       : node[static_cast<std::size_t>(part.toInt())];
        return node.node();
    }

    /// toml++ counts columns in code points.
    qsizetype offset(const toml::source_position& position) const
    {
        qsizetype at = m_lineStarts.value(static_cast<qsizetype>(position.line) - 1, m_text.size());
        for (std::size_t column = 1; column < position.column && at < m_text.size(); ++column)
            at += m_text[at].isHighSurrogate() ? 2 : 1;
        return at;
    }

    qsizetype lineStart(qsizetype at) const { return at == 0 ? 0 : m_text.lastIndexOf(u'\n', at - 1) + 1; }
    qsizetype lineEnd(qsizetype at) const
    {
        return m_text.indexOf(u'\n', at) < 0 ? m_text.size() : m_text.indexOf(u'\n', at) + 1;
    }

    qsizetype begin(const toml::node& node) const
    {
        return offset(node.is_array() && hasHeadings(node) ? node.as_array()->front().source().begin
                                                           : node.source().begin);
    }

    /// Where the last thing inside a table or a list ends, or else its opening bracket.
    qsizetype endOfContents(const toml::node& node) const
    {
        qsizetype last = std::min(begin(node) + 1, m_text.size());
        if (const toml::table* table = node.as_table()) {
            for (const auto& entry : *table)
                last = std::max(last, end(entry.second));
        } else {
            for (const toml::node& element : *node.as_array())
                last = std::max(last, end(element));
        }
        return last;
    }

    /// toml++ is exact only about where a scalar ends.
    qsizetype end(const toml::node& node) const
    {
        static const QRegularExpression closing(QStringLiteral(R"(\G(?:[\s,]|#.*+)*+[\]}])"));
        if (node.is_value())
            return offset(node.source().end);
        const qsizetype last = endOfContents(node);
        return hasHeadings(node) ? last : std::max(closing.match(m_text, last).capturedEnd(), last);
    }

    bool hasLinesToItself(qsizetype from, qsizetype to) const
    {
        static const QRegularExpression rest(QStringLiteral(R"(\G[ \t]*,[ \t]*(#.*)?\n)"));
        return m_text.mid(lineStart(from), from - lineStart(from)).trimmed().isEmpty() &&
               rest.match(m_text, to).hasMatch();
    }

    qsizetype aboveComments(qsizetype start) const
    {
        while (start > 0 &&
               m_text.mid(lineStart(start - 1), start - lineStart(start - 1)).trimmed().startsWith(u'#'))
            start = lineStart(start - 1);
        return start;
    }

    std::pair<qsizetype, qsizetype> extentOf(const toml::node& element) const
    {
        if (hasHeadings(element) || hasLinesToItself(begin(element), end(element)))
            return {aboveComments(lineStart(begin(element))), lineEnd(end(element))};
        return {begin(element), end(element)};
    }

    QString addInline(const Address& address, const toml::node& parent, const QVariant& value)
    {
        const toml::array* array = parent.as_array();
        if (array ? array->empty() : parent.as_table()->empty())
            return in(address.chopped(1), array ? QVariant(QVariantList{value})
                                                : QVariant(QVariantMap{{address.last().toString(), value}}));
        if (!array)
            return m_text.insert(endOfContents(parent),
                                 ", " + keyText(address.last().toString()) + " = " + valueText(value, false));
        const qsizetype from = begin(array->back());
        if (!hasLinesToItself(from, end(array->back())))
            return m_text.insert(end(array->back()), ", " + valueText(value, false));
        return m_text.insert(lineEnd(end(array->back())),
                             m_text.mid(lineStart(from), from - lineStart(from)) + valueText(value, false) +
                                 ",\n");
    }

    /// It goes after the last key that belongs before it.
    QString addKey(const Address& address, const toml::table& parent, const QVariant& value)
    {
        const QString key = address.last().toString();
        const bool isSection = takesHeading(headingOf(address), value);
        qsizetype at = &parent == &m_file ? 0 : lineEnd(begin(parent));
        for (const auto& [name, node] : parent) {
            const bool isEarlier =
                rankOfKey(QString::fromStdString(std::string(name.str()))) <= rankOfKey(key);
            if (isSection ? isEarlier || !hasHeadings(node) : isEarlier && !hasHeadings(node))
                at = std::max(at, lineEnd(end(node)));
        }
        return m_text.insert(at, isSection ? sectionText(headingOf(address), value)
                                           : keyText(key) + " = " + valueText(value, true) + u'\n');
    }

    QString m_text;
    toml::table m_file;
    QList<qsizetype> m_lineStarts{0};
};

} // namespace

QString splicedIn(const QString& text, const Address& address, const QVariant& value)
{
    return Splicer(text).in(address, value);
}

QString splicedOut(const QString& text, const Address& address)
{
    return Splicer(text).out(address);
}

QString withNeighboursSwapped(const QString& text, const Address& list, int first)
{
    return Splicer(text).swap(list, first);
}

} // namespace framewise
