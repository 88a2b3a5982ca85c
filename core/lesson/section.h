#pragma once

#include "core/lesson/lesson.h"

#include <toml++/toml.h>

namespace framewise {

/// Turns a lesson's prose into the reader's language.
using Translate = std::function<QString(const QString&)>;

/// Parses TOML. Throws a Failure with the line of a mistake.
toml::table parseToml(const QString& text);

/// One table of a lesson file, read key by key. A missing key, a value of the wrong kind and a key that
/// nobody asks for are each a Failure at their line.
class Section
{
public:
    enum Need : std::uint8_t { Optional, Required };
    using Reader = std::function<void(Section&)>;

    Section(const toml::table& table, const Translate& translate, const Language& language = Language::lua())
        : m_table(table), m_translate(translate), m_language(language)
    {
    }

    /// The language of the statements in this table and in those inside it.
    const Language& language() const { return m_language; }

    /// Gives the table to `reader`, then rejects the keys that it did not ask for.
    void read(const Reader& reader);

    int line(const char* key = nullptr) const;
    bool has(const char* key) const { return m_table.contains(key); }
    QStringList keys() const;
    [[noreturn]] void fail(const char* key, const QString& message) const;

    QString text(const char* key, Need need = Optional);
    /// Text for people, which may be translated and may hold `{formulas}`.
    QString prose(const char* key, Need need = Optional);
    /// A list of texts; one text alone counts as a list.
    QStringList texts(const char* key);
    QStringList proseList(const char* key);
    /// One of the allowed words; the first, if the key is missing.
    QString word(const char* key, const QStringList& allowed);
    QStringList words(const char* key, const QStringList& allowed);
    /// Reads one of the allowed words as an enum whose values are in the same order.
    template <typename Enum>
    Enum choice(const char* key, const QStringList& allowed = wordsFor(Enum()))
    {
        return static_cast<Enum>(allowed.indexOf(word(key, allowed)));
    }
    template <typename Enum>
    std::optional<Enum> optionalChoice(const char* key)
    {
        const Enum chosen = choice<Enum>(key);
        return has(key) ? std::optional(chosen) : std::nullopt;
    }
    template <typename Enum>
    QList<Enum> choices(const char* key)
    {
        const QStringList allowed = wordsFor(Enum());
        QList<Enum> chosen;
        for (const QString& given : words(key, allowed))
            chosen << static_cast<Enum>(allowed.indexOf(given));
        return chosen;
    }
    SourceText source(const char* key, Need need = Optional);
    bool flag(const char* key);
    double number(const char* key, double fallback, Need need = Optional);
    QList<double> numbers(const char* key);
    std::optional<Integer> integer(const char* key);
    int count(const char* key, int fallback, int minimum = 0, Need need = Optional);
    Formula formula(const char* key, const Formula& fallback = {}, Need need = Optional);
    QList<Formula> formulas(const char* key);
    StartValues startValues(const char* key);

    /// Gives a table, or each of a list of tables, to `reader`. These return false if the key is missing.
    bool table(const char* key, const Reader& reader);
    bool tables(const char* key, const Reader& reader, const Language* language = nullptr);
    /// Reads a table whose keys the lesson's author chooses. `readValue` is called with the table and each
    /// key.
    template <typename Entry, typename ReadValue>
    QMap<QString, Entry> map(const char* key, ReadValue readValue)
    {
        QMap<QString, Entry> entries;
        table(key, [&](Section& inner) {
            for (const QString& name : inner.keys())
                entries[name] = std::invoke(readValue, inner, name.toUtf8().constData());
        });
        return entries;
    }

private:
    const toml::node* find(const char* key, Need need = Optional);
    Formula checked(const char* key, const Formula& formula) const;
    QString translated(const char* key, const QString& text) const;

    const toml::table& m_table;
    const Translate& m_translate;
    const Language& m_language;
    QStringList m_asked;
    /// The first required key that is missing. It is reported after unknown keys, one of which is often its
    /// misspelling.
    QString m_missing;
};

} // namespace framewise
