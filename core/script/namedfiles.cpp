#include "core/script/namedfiles.h"

#include "core/script/lexer.h"
#include "core/script/path.h"
#include "core/script/problem.h"

namespace framewise {
namespace {

/// Visits each string in the code, with the name of the function that it is the first argument of, if any.
template <typename Visit>
void forEachString(const QString& code, Visit visit)
{
    const std::string source = code.toStdString();
    const std::vector<Token> tokens = tokenize(source);
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        const auto literal =
            tokens[at].kind == Token::Kind::String ? parseLiteral(tokens[at].text) : std::nullopt;
        if (const auto* text = literal ? std::get_if<std::string>(&*literal) : nullptr)
            visit(QString::fromStdString(*text),
                  tokens[at > 1 && tokens[at - 1].is("(") ? at - 2 : at - 1].text);
    }
}

} // namespace

Modules modulesNamedBy(const QString& script, const Folder& folder, Modules known)
{
    QStringList unread = known.values() << script;
    while (!unread.isEmpty()) {
        forEachString(unread.takeLast(), [&](const QString& text, std::string_view function) {
            const QString file = function == "require" ? fileOfModule(folder, text) : QString();
            if (file.isEmpty() || known.contains(file))
                return;
            try {
                unread << folder.readText(file);
                known[file] = unread.last();
            } catch (const Failure&) {
                return; // The `require` says what is wrong with it, if it runs.
            }
        });
    }
    return known;
}

QStringList filesNamedBy(const QString& script, const Modules& modules, const Folder& folder)
{
    const Modules all = modulesNamedBy(script, folder, modules);
    QStringList files = all.keys() + folder.filesInUse();
    const QStringList sources = all.values() << script;
    for (const QString& code : sources.filter(QStringLiteral("love."))) {
        forEachString(code, [&](const QString& text, std::string_view) {
            files << folder.find(text);
            // The start of a name that is put together, as in "images/" .. name .. ".png".
            const QString inner = folder.find(text.left(text.lastIndexOf(u'/') + 1));
            for (const QString& name : inner.endsWith(u'/') ? folder.entriesOf(inner) : QStringList()) {
                if (name.startsWith(text.section(u'/', -1)))
                    files << inner + name;
            }
        });
    }
    files.removeIf([](const QString& file) { return file.isEmpty() || file.endsWith(u'/'); });
    files.sort();
    files.removeDuplicates();
    return files;
}

} // namespace framewise
