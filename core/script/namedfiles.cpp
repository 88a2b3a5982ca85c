#include "core/script/namedfiles.h"

#include "core/script/lexer.h"
#include "core/script/limits.h"
#include "core/script/path.h"
#include "core/script/problem.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>

namespace framewise {
namespace {

/// Visits each string in the code, with the tokens round it. Where it is a call's first argument, the one
/// before it is the function's name.
template <typename Visit>
void forEachString(const QString& code, Visit visit)
{
    const std::string source = code.toStdString();
    const std::vector<Token> tokens = tokenize(source);
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        const auto literal =
            tokens[at].kind == Token::Kind::String ? parseLiteral(tokens[at].text) : std::nullopt;
        if (const auto* text = literal ? std::get_if<std::string>(&*literal) : nullptr)
            visit(QString::fromStdString(*text), tokens[at > 1 && tokens[at - 1].is("(") ? at - 2 : at - 1],
                  tokens[at + 1]);
    }
}

/// The names of the modules that the code may load.
QStringList modulesIn(const QString& code, const Language& language)
{
    QStringList names;
    if (language == Language::lua()) {
        forEachString(code, [&names](const QString& text, const Token& before, const Token&) {
            if (before.text == "require")
                names << text;
        });
        return names;
    }
    static const QRegularExpression statement(QStringLiteral(R"(\b(?:from +([\w.]+) +)?import\b([^#\n;]*))"));
    for (const QRegularExpressionMatch& match : statement.globalMatch(code)) {
        // What is imported from a package may be a module, and a module brings its packages.
        for (const QString& item : match.captured(2).split(u',')) {
            const QString name = match.captured(1) + u'.' + item.simplified().section(u' ', 0, 0);
            for (qsizetype last = 0; last <= name.count(u'.'); ++last)
                names << name.section(u'.', 0, last, QString::SectionSkipEmpty);
        }
    }
    // The library's modules come first, even for a program that is itself called turtle.py.
    names.removeIf([](const QString& name) { return QFile::exists(":/python/" + name + ".py"); });
    return names;
}

bool isForPrograms(const QString& file)
{
    static const QRegularExpression usual(
        QStringLiteral(
            R"(\.(lua|png|jpe?g|gif|bmp|tga|wav|ogg|mp3|flac|ttf|otf|fnt|txt|csv|json|xml|tmx|glsl|map|dat)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return file.contains(usual);
}

/// The files in a folder and below it, the nearest first. A home folder may hold more than can be looked
/// through.
QStringList filesUnder(const Folder& folder, const QString& top)
{
    QStringList paths{top};
    for (qsizetype at = 0; at < paths.size() && paths.size() < limits::archivedFiles; ++at) {
        const QString path = paths[at];
        for (const QString& name : at == 0 || path.endsWith(u'/') ? folder.entriesOf(path) : QStringList())
            paths << path + name;
    }
    paths.removeIf([](const QString& path) { return path.isEmpty() || path.endsWith(u'/'); });
    return paths;
}

/// Collects the files that a program's strings may name, wholly or in part.
class NameCollector
{
public:
    explicit NameCollector(const Folder& folder) : m_folder(folder) {}

    /// `inside` is the folder that the code's own file is in. Libraries and maps name files from there.
    void read(const QString& code, const QString& inside)
    {
        static const QRegularExpression placeholder(QStringLiteral(R"(%[-\d.]*[dis])"));
        forEachString(code, [&](const QString& text, const Token& before, const Token& after) {
            m_words << text.toLower();
            add(m_folder.find(text));
            add(m_folder.find(inside + text));
            if (text.contains(u'.') || before.text == "require")
                add(fileOfModule(m_folder, text));
            if (before.text == "getDirectoryItems" && !text.isEmpty())
                addStartingWith(text + u'/', {});
            else if (text.contains(placeholder))
                addStartingWith(text.section(placeholder, 0, 0), text.section(placeholder, -1));
            else if (after.is("..") || text.contains(u'/'))
                addStartingWith(text, {});
            if (before.is("..") || text.startsWith(u'%'))
                m_endings << text.section(placeholder, -1).toLower();
        });
        // A library puts the names of its parts together from its own.
        if (!inside.isEmpty())
            addStartingWith(inside, QStringLiteral(".lua"));
    }

    /// Beside the main script there may be anything, so an ending alone is not enough: the rest of the name
    /// must be a small number, or a string in the code.
    void addByEndings()
    {
        static const QRegularExpression number(QStringLiteral(R"(^\d{1,3}$)"));
        for (const QString& name : m_folder.entriesOf({})) {
            const QString start = name.toLower().section(u'.', 0, -2);
            if (m_endings.contains(name.toLower().mid(start.size())) &&
                (m_words.contains(start) || start.contains(number)))
                add(name);
        }
    }

    void add(const QString& path)
    {
        if (!path.isEmpty() && !path.endsWith(u'/') && path.toLower() != u"main.lua" &&
            !m_seen.contains(path)) {
            m_seen << path;
            files << path;
        }
    }

    QStringList files;

private:
    /// For the start of a name that is put together, as in "images/" .. name or "levels.level" .. n.
    void addStartingWith(const QString& start, const QString& ending)
    {
        const QString path = start.contains(u'/') ? start : QString(start).replace(u'.', u'/');
        const QString given = path.left(path.lastIndexOf(u'/') + 1);
        const QString inner = m_folder.find(given);
        const QString rest = path.mid(given.size());
        if (inner.isEmpty() ? !given.isEmpty() || rest.size() < 2 : !inner.endsWith(u'/'))
            return;
        for (const QString& file : inner.isEmpty() ? m_folder.entriesOf({}) : filesUnder(m_folder, inner)) {
            if (file.startsWith(inner + rest, Qt::CaseInsensitive) &&
                (isForPrograms(file) || !inner.isEmpty()) &&
                (file.endsWith(ending, Qt::CaseInsensitive) || file.endsWith(ending + ".lua")))
                add(file);
        }
    }

    const Folder& m_folder;
    QSet<QString> m_seen;
    QSet<QString> m_words;
    QSet<QString> m_endings;
};

/// The pictures, sounds, fonts and texts that a Python program's strings may name, wholly or by their first
/// word.
QStringList mediaNamedBy(const QString& code, const Folder& folder)
{
    static const QRegularExpression library(
        QStringLiteral(R"(\b(pygame|pgzrun|turtle|Actor|screen|open)\b)"));
    static const QRegularExpression medium(QStringLiteral(
        R"(([^/\d._-]*)[^/]*\.(png|jpe?g|gif|bmp|tga|wav|ogg|mp3|flac|ttf|otf|txt|csv|json)$)"));
    static const QRegularExpression zerosFolder(QStringLiteral("^(images|sounds|music|fonts)/"));
    static const QRegularExpression number(QStringLiteral(R"(\d*\.\w+$)"));
    const auto startsString = [&code](const QString& word) {
        return !word.isEmpty() &&
               code.contains(QRegularExpression(R"(["'/\\])" + QRegularExpression::escape(word) + "(?![a-z])",
                                                QRegularExpression::CaseInsensitiveOption));
    };
    QStringList files = code.contains(library) ? filesUnder(folder, {}) : QStringList();
    files.removeIf([&](const QString& file) {
        const QString path = file.toLower();
        const QRegularExpressionMatch match = medium.match(path);
        if (!match.hasMatch())
            return true;
        // A text may be private, such as a class's marks, so it is never taken for its folder's sake.
        if (QStringList{"txt", "csv", "json"}.contains(match.captured(2)))
            return !startsString(path);
        // Beside the program there may be anything, so there the whole name must be given, but for a number.
        if (!path.contains(u'/'))
            return !startsString(path) && !(path.contains(QRegularExpression(QStringLiteral(R"(\d\.)"))) &&
                                            startsString(QString(path).remove(number)));
        return !(startsString(path.section(u'/', 0, 0)) ||
                 (path.contains(zerosFolder) && code.contains(match.captured(1), Qt::CaseInsensitive)));
    });
    return files;
}

} // namespace

Modules modulesNamedBy(const QString& script, const Language& language, const Folder& folder, Modules known)
{
    QStringList unread = known.values() << script;
    while (!unread.isEmpty()) {
        for (const QString& name : modulesIn(unread.takeLast(), language)) {
            const QString file = fileOfModule(folder, name, language.ending);
            if (file.isEmpty() || known.contains(file))
                continue;
            try {
                unread << folder.readText(file);
                known[file] = unread.last();
            } catch (const Failure&) {
                continue; // The line that loads it says what is wrong with it, if it runs.
            }
        }
    }
    return known;
}

QStringList filesNamedBy(const QString& script, const Language& language, const Modules& modules,
                         const Folder& folder)
{
    const Modules all = modulesNamedBy(script, language, folder, modules);
    QStringList files = all.keys() + folder.filesInUse();
    const QStringList sources = all.values() << script;
    if (language == Language::python()) {
        files += mediaNamedBy(sources.join(u'\n'), folder);
    } else if (!sources.filter(QRegularExpression(QStringLiteral(R"(\b(love\.|require\b))"))).isEmpty()) {
        NameCollector collector(folder);
        for (const QString& file : all.keys())
            collector.add(file);
        collector.read(script, {});
        // A Lua file whose name is put together can name further files.
        for (qsizetype at = 0; at < collector.files.size(); ++at) {
            const QString file = collector.files[at];
            try {
                if (file.endsWith(u".lua"))
                    collector.read(all.contains(file) ? all[file] : folder.readText(file),
                                   file.left(file.lastIndexOf(u'/') + 1));
            } catch (const Failure&) {
                continue; // The `require` says what is wrong with it, if it runs.
            }
        }
        collector.addByEndings();
        files += collector.files;
    }
    files.sort();
    files.removeDuplicates();
    return files;
}

QStringList filesLeftOut(const Folder& folder)
{
    const QStringList kept = folder.filesInUse();
    QStringList files = filesUnder(folder, {});
    files.removeIf([&kept](const QString& file) {
        const QString name = file.toLower();
        return !isForPrograms(file) || kept.contains(file) || name == u"main.lua" || name == u"main.py" ||
               name.startsWith(u"readme") || name.startsWith(u"licen");
    });
    return files;
}

} // namespace framewise
