#include "core/lesson/lessontext.h"

#include "core/lesson/outline.h"
#include "core/lesson/section.h"
#include "core/lesson/tomltree.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// Returns the value as it would read back from a file.
QVariant normalised(const QVariant& value)
{
    if (value.typeId() == QMetaType::QVariantMap) {
        QVariantMap table = value.toMap();
        table.removeIf([](const QVariantMap::iterator& entry) { return !entry->isValid(); });
        std::ranges::transform(table, table.begin(), &normalised);
        return table;
    }
    if (value.typeId() != QMetaType::QVariantList && value.typeId() != QMetaType::QStringList)
        return value;
    QVariantList list = value.toList();
    std::ranges::transform(list, list.begin(), &normalised);
    return list;
}

QVariant treeWith(const QVariant& tree, std::span<const QVariant> address, const QVariant& value)
{
    if (address.empty())
        return value;
    if (address.front().typeId() == QMetaType::QString) {
        QVariantMap table = tree.toMap();
        const QString key = address.front().toString();
        table[key] = treeWith(table.value(key), address.subspan(1), value);
        if (!table[key].isValid())
            table.remove(key);
        return table;
    }
    QVariantList list = tree.toList();
    const qsizetype index = std::min<qsizetype>(address.front().toInt(), list.size());
    list.resize(std::max(list.size(), index + 1));
    list[index] = treeWith(list[index], address.subspan(1), value);
    if (!list[index].isValid())
        list.removeAt(index);
    return list;
}

bool readsAs(const QString& text, const QVariant& tree)
{
    try {
        return treeOf(parseToml(text)) == tree;
    } catch (const Failure&) {
        return false;
    }
}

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

/// Makes the smallest change to a TOML text that gives one change to its tree. It expects the usual ways of
/// writing a file, so the caller checks the result.
class Splicer
{
public:
    explicit Splicer(const QString& text) : m_text(text), m_file(parseToml(text))
    {
        for (qsizetype at = m_text.indexOf(u'\n'); at >= 0; at = m_text.indexOf(u'\n', at + 1))
            m_lineStarts << at + 1;
    }

    /// Replaces a value, adds a key, or adds an element just past the end of a list.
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

    /// Exchanges an element of a list with the next. Each takes along the comments directly above it.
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

    /// Adds a key to a table, after the last key that belongs before it.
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

LessonText::LessonText(QString text) : m_text(std::move(text)), m_tree(treeOf(parseToml(m_text)))
{
    if (!m_text.endsWith(u'\n'))
        m_text += u'\n';
}

QVariant LessonText::at(const Address& address) const
{
    QVariant node = m_tree;
    for (const QVariant& part : address)
        node = part.typeId() == QMetaType::QString ? node.toMap().value(part.toString())
                                                   : node.toList().value(part.toInt());
    return node;
}

int LessonText::find(const Address& list, const QString& key, const QVariant& value) const
{
    for (int index = 0; index < count(list); ++index) {
        if (at(list / index / key) == value)
            return index;
    }
    return -1;
}

void LessonText::set(const Address& address, const QVariant& value)
{
    const QVariant wanted = normalised(value);
    if (at(address) == wanted)
        return;
    // A list whose elements have headings cannot be left empty.
    if (!wanted.isValid() && address.last().typeId() != QMetaType::QString &&
        count(address.chopped(1)) == 1 && address.size() == 2)
        return remove(address.chopped(1));
    adopt(treeWith(m_tree, address, wanted),
          wanted.isValid() ? Splicer(m_text).in(address, wanted) : Splicer(m_text).out(address));
}

void LessonText::move(const Address& list, int from, int to)
{
    for (int index = from; index != to; index += to > from ? 1 : -1) {
        const int first = to > from ? index : index - 1;
        QVariantList elements = at(list).toList();
        elements.swapItemsAt(first, first + 1);
        adopt(treeWith(m_tree, list, elements), Splicer(m_text).swap(list, first));
    }
}

void LessonText::adopt(const QVariant& tree, const QString& spliced)
{
    // A file with dotted keys, or with a table's parts far apart, is laid out afresh.
    const QString text = readsAs(spliced, tree) ? spliced : sectionText({}, tree);
    QStringList lost = commentsIn(m_text);
    for (const QString& comment : lost.isEmpty() ? QStringList() : commentsIn(text))
        lost.removeOne(comment);
    const QString comments = lost.isEmpty() ? QString() : lost.join(u'\n') + u'\n';
    const qsizetype same = std::ranges::mismatch(text, m_text).in1 - text.begin();
    const QString inPlace = QString(text).insert(text.first(same).lastIndexOf(u'\n') + 1, comments);
    m_text = lost.isEmpty() || readsAs(inPlace, tree) ? inPlace : text + comments;
    m_tree = tree;
}

QVariant numberValue(double number)
{
    return formulaValue(QString::number(number + 0.0, 'g', 10));
}

QVariant formulaValue(const QString& formula)
{
    bool isNumber = false;
    if (const qlonglong whole = formula.toLongLong(&isNumber); isNumber)
        return whole;
    if (const double number = formula.toDouble(&isNumber); isNumber && std::isfinite(number))
        return number;
    return formula.trimmed().isEmpty() ? QVariant() : formula.trimmed();
}

} // namespace framewise
