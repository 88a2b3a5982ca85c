#pragma once

#include "core/script/language.h"

#include <QMap>
#include <QStringList>

// Only core has the headers of toml++.
namespace toml::inline v3 {
class node;
class table;
} // namespace toml::inline v3

namespace framewise {

/// A file with two scripts names lines and quotes code once, in Lua. This says what each is in the language
/// that the file is read in. For Lua, and for a file with one script, it changes no code.
class Pairing
{
public:
    Pairing(const toml::table& file, const Language& language);

    bool hasTwoScripts() const { return m_hasTwoScripts; }
    /// An anchor or a passage of the file, in the language. It is empty if that has no such line.
    QString shown(const QString& passage) const;
    /// The reverse of `shown`. What has no partner among the Lua lines stays as it is.
    QString stored(const QString& passage) const;
    bool hasPartner(const QString& anchor) const { return !partnerOf(anchor).isEmpty(); }
    /// The words with the code between backticks in the language, and without the backticks.
    QString inWords(const QString& words) const;
    /// The same with the backticks, for editing.
    QString quotesShown(const QString& words) const;
    /// The reverse of that. A quotation that is still as `old` showed it stays as it was.
    QString quotesStored(const QString& words, const QString& old) const;

    /// Makes of the file a lesson that has only this language's script. Each value keeps its place in the
    /// file's text, for messages, and saved work is left alone. Throws a Failure.
    void keepOneScript(toml::table& file) const;

private:
    QString partnerOf(const QString& python) const;
    QString line(const QString& lua) const;
    QString block(const QString& lua) const;
    void convert(toml::node& node, std::string_view key, std::string_view parent) const;
    void convertTable(toml::table& table, std::string_view key) const;

    bool m_hasTwoScripts = false;
    bool m_isPython = false;
    /// What `python_lines` says, by the evenly spaced Lua.
    QMap<QString, QString> m_exceptions;
    /// The Lua script, and the lines that variants add to it.
    QStringList m_luaCode;
};

} // namespace framewise
