#include "core/lesson/lessontext.h"

#include "core/lesson/outline.h"
#include "core/lesson/section.h"
#include "core/lesson/tomlsplice.h"
#include "core/lesson/tomltree.h"

namespace framewise {
namespace {

/// As it would read back from a file.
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
          wanted.isValid() ? splicedIn(m_text, address, wanted) : splicedOut(m_text, address));
}

void LessonText::move(const Address& list, int from, int to)
{
    for (int index = from; index != to; index += to > from ? 1 : -1) {
        const int first = to > from ? index : index - 1;
        QVariantList elements = at(list).toList();
        elements.swapItemsAt(first, first + 1);
        adopt(treeWith(m_tree, list, elements), withNeighboursSwapped(m_text, list, first));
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
