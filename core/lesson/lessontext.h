#pragma once

#include <QVariant>

namespace framewise {

/// A place in a lesson file: keys and list indexes, such as {"steps", 2, "caption"}.
class Address : public QVariantList
{
public:
    using QVariantList::QVariantList;

    Address operator/(const QVariant& part) const
    {
        Address longer = *this;
        longer.append(part);
        return longer;
    }

    Address chopped(qsizetype count) const { return {begin(), end() - count}; }
    QString text() const { return QVariant(QVariantList(*this)).toStringList().join(u'/'); }
};

/// A lesson file that can be changed value by value. All else stays as its author wrote it, and no comment is
/// lost. Tables are QVariantMaps, and lists QVariantLists.
class LessonText
{
public:
    LessonText() = default;
    /// Throws a Failure if the text is not TOML.
    explicit LessonText(QString text);

    const QString& text() const { return m_text; }
    /// Returns the value at an address, which is invalid if there is nothing there.
    QVariant at(const Address& address) const;
    QString textAt(const Address& address) const { return at(address).toString(); }
    int count(const Address& list) const { return static_cast<int>(at(list).toList().size()); }
    /// The index of the first table in a list with this value for a key, or -1.
    int find(const Address& list, const QString& key, const QVariant& value) const;

    /// Sets a value, and makes any tables on the way to it. An invalid value removes what is there.
    void set(const Address& address, const QVariant& value);
    void remove(const Address& address) { set(address, {}); }
    void append(const Address& list, const QVariant& value) { set(list / count(list), value); }
    void move(const Address& list, int from, int to);

private:
    void adopt(const QVariant& tree, const QString& spliced);

    QString m_text;
    QVariant m_tree;
};

/// A formula as a file has it: a number if it is one, and nothing if it is empty.
QVariant formulaValue(const QString& formula);
/// A number without rounding noise, and whole if it can be.
QVariant numberValue(double number);

} // namespace framewise
