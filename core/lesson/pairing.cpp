#include "core/lesson/pairing.h"

#include "core/lesson/anchors.h"
#include "core/lesson/section.h"
#include "core/script/text.h"

namespace framewise {
namespace {

template <typename Convert>
QString withEachEnd(const QString& passage, Convert convert)
{
    QStringList ends = passage.split(QStringLiteral(" -> "));
    std::ranges::transform(ends, ends.begin(), convert);
    return ends.contains(QString()) ? QString() : ends.join(QStringLiteral(" -> "));
}

/// Converts the code between each pair of backticks, and puts `mark` in place of those.
template <typename Convert>
QString withEachQuote(const QString& words, const QString& mark, Convert convert)
{
    static const QRegularExpression quoted(QStringLiteral("`([^`]+)`"));
    return replaceMatches(words, quoted, [&](const QRegularExpressionMatch& match) -> QString {
        return mark + convert(match.captured(1)) + mark;
    });
}

/// Moving a value, unlike copying it, keeps its place in the file's text.
void moveInto(toml::table& table, const std::string& key, toml::node& node)
{
    node.visit([&](auto& value) { table.insert_or_assign(key, std::move(value)); });
}

} // namespace

Pairing::Pairing(const toml::table& file, const Language& language)
    : m_hasTwoScripts(file.contains("python_script") && file["language"] != "python"),
      m_isPython(m_hasTwoScripts && language == Language::python())
{
    if (!m_isPython)
        return;
    const Translate untranslated;
    Section section(file, untranslated);
    const auto lines =
        section.map<QString>("python_lines", [](Section& table, const char* key) { return table.text(key); });
    for (const auto& [lua, python] : lines.asKeyValueRange())
        m_exceptions[evenlySpaced(lua)] = python;
    m_luaCode << section.text("script");
    for (std::size_t variant = 0; file["variants"][variant]; ++variant) {
        for (std::size_t edit = 0; const auto replacement = file["variants"][variant]["edits"][edit]; ++edit)
            m_luaCode << asText(replacement["with"].value_or(std::string_view()));
    }
}

QString Pairing::line(const QString& lua) const
{
    const QString text = lua.trimmed();
    if (const auto exception = m_exceptions.find(evenlySpaced(text)); exception != m_exceptions.end())
        return *exception;
    if (!m_isPython || text == u"end")
        return lua;
    // The anchor of a start value is only half a statement.
    return text.endsWith(u'=') ? Language::python().fromLua(text + " 0").chopped(2)
                               : Language::python().fromLua(text);
}

QString Pairing::block(const QString& lua) const
{
    QStringList lines;
    for (const QString& text : lua.split(u'\n')) {
        // Lessons indent Lua by two spaces and Python by four.
        if (const QString code = text.trimmed(); code != u"end")
            lines << (code.isEmpty() ? code : text.left(text.indexOf(code)).repeated(2) + line(code));
    }
    return lines.join(u'\n');
}

QString Pairing::shown(const QString& passage) const
{
    if (const auto exception = m_exceptions.find(evenlySpaced(passage)); exception != m_exceptions.end())
        return *exception;
    return !m_isPython || parsePath(passage.toStdString())
               ? passage
               : withEachEnd(passage, [this](const QString& end) { return line(end); });
}

QString Pairing::partnerOf(const QString& python) const
{
    const QString wanted = evenlySpaced(python, Language::python());
    for (const QString& code : m_luaCode) {
        int number = 0;
        for (const QString& text : code.split(u'\n')) {
            for (const QString& lua : {anchorOf(++number, code, Language::lua()), text.trimmed()}) {
                if (!lua.isEmpty() && evenlySpaced(line(lua), Language::python()) == wanted)
                    return lua;
            }
        }
    }
    return {};
}

QString Pairing::stored(const QString& passage) const
{
    const auto partner = [this](const QString& end) { return hasPartner(end) ? partnerOf(end) : end; };
    return m_isPython ? withEachEnd(passage, partner) : passage;
}

QString Pairing::inWords(const QString& words) const
{
    return m_hasTwoScripts ? withEachQuote(words, {}, [this](const QString& lua) { return line(lua); })
                           : words;
}

QString Pairing::quotesShown(const QString& words) const
{
    return withEachQuote(words, QStringLiteral("`"), [this](const QString& lua) { return line(lua); });
}

QString Pairing::quotesStored(const QString& words, const QString& old) const
{
    if (!m_isPython)
        return words;
    QHash<QString, QString> kept;
    withEachQuote(old, {}, [&](const QString& lua) { return kept[line(lua)] = lua; });
    return withEachQuote(words, QStringLiteral("`"), [&](const QString& python) {
        try {
            return kept.contains(python) ? kept[python]
                   : hasPartner(python)  ? partnerOf(python)
                                         : Language::python().toLua(python);
        } catch (const Failure&) {
            return python; // It is no formula, and both scripts' readers see it as it was typed.
        }
    });
}

void Pairing::keepOneScript(toml::table& file) const
{
    if (!m_hasTwoScripts)
        return;
    file.erase("python_lines");
    convertTable(file, {});
    if (m_isPython)
        file.insert_or_assign("language", Language::python().id.toStdString());
}

void Pairing::convertTable(toml::table& table, std::string_view key) const
{
    if (m_isPython && table.contains("script") && !table.contains("python_script"))
        throw Failure(static_cast<int>(table["script"].node()->source().begin.line),
                      QObject::tr("The key “%1” is missing.").arg(QStringLiteral("python_script")));
    // The keys of `set` are the author's own, and may be any word.
    for (auto&& [name, node] : table) {
        if (name != "set" && name != "saved" && name != "files" && !name.str().starts_with("python_"))
            convert(node, name.str(), key);
    }
    for (const std::string name : {"script", "edits", "run", "notes", "seed"}) {
        toml::node* own = table.get("python_" + name);
        toml::table* notes = own && own->is_table() ? table[name].as_table() : nullptr;
        if (m_isPython && notes) {
            for (auto&& [anchor, note] : *own->as_table())
                moveInto(*notes, std::string(anchor.str()), note);
        } else if (m_isPython && own) {
            moveInto(table, name, *own);
        }
        table.erase("python_" + name);
    }
}

void Pairing::convert(toml::node& node, std::string_view key, std::string_view parent) const
{
    static const QStringList passages{"line", "through", "lines", "focus", "may_change"};
    toml::table* table = node.as_table();
    if (toml::array* list = node.as_array()) {
        for (toml::node& element : *list)
            convert(element, key, parent);
    } else if (table && (key == "notes" || key == "algebra")) {
        toml::table paired;
        for (auto&& [anchor, note] : *table) {
            if (const QString own = shown(asText(anchor.str())); !own.isEmpty())
                moveInto(paired, own.toStdString(), note);
        }
        table->clear();
        for (auto&& [anchor, note] : paired)
            moveInto(*table, std::string(anchor.str()), note);
    } else if (table) {
        convertTable(*table, key);
    } else if (auto* text = node.as_string(); text && m_isPython) {
        if (passages.contains(asText(key)))
            text->get() = shown(asText(text->get())).toStdString();
        else if (key == "with" || (key == "run" && (parent == "buttons" || parent == "inputs")))
            text->get() = block(asText(text->get())).toStdString();
    }
}

} // namespace framewise
