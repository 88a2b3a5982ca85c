#include "core/script/project.h"

#include "core/script/compiler.h"
#include "core/script/namedfiles.h"
#include "core/script/syntax.h"

namespace framewise {
namespace {

/// The names in the code that are not those of fields, each once.
std::set<std::string> variableNamesIn(const QString& code)
{
    const std::string source = code.toStdString();
    std::set<std::string> names;
    for (const Token& name : bareNamesIn(source))
        names.emplace(name.text);
    return names;
}

bool isLoveName(const Syntax& syntax, int expression)
{
    return syntax.expressions[expression].isName() && syntax.wordAt(expression) == "love";
}

bool makesOwnLove(const Syntax& syntax)
{
    return std::ranges::any_of(syntax.statements, [&syntax](const Statement& statement) {
        return !statement.targets.empty() && !statement.values.empty() &&
               isLoveName(syntax, statement.targets[0]) &&
               syntax.expressions[statement.values[0]].kind == Expression::Kind::Table;
    });
}

void refuseLuaJitNames(const ProgramPointer& program)
{
    for (const Token& token : program->syntax().tokens) {
        if (token.kind == Token::Kind::Name && isOnlyForLuaJit(token.text))
            throw Failure(Problem::at({program->file(), token.line},
                                      QObject::tr("“%1” cannot be a name. Names use the letters a to z, "
                                                  "digits and _, and are none of Lua's own words.")
                                          .arg(asText(token.text))));
    }
}

} // namespace

Project::Project(const QString& script, Modules modules, FolderPointer folder, const Language& language)
    : m_folder(folder ? std::move(folder) : std::make_shared<Folder>()),
      m_programs{std::make_shared<Program>(script, language)}
{
    m_modules = mentions("require") || mentions("import")
                    ? modulesNamedBy(script, language, *m_folder, std::move(modules))
                    : std::move(modules);
    std::map<std::string, int, std::less<>> filesUsing;
    for (const QString& code : m_modules.isEmpty() ? QStringList() : m_modules.values() << script) {
        for (const std::string& name : variableNamesIn(code))
            ++filesUsing[name];
    }
    // A module's local is shown as a variable only where no other file could mean something else by its name.
    const auto isShared = [&filesUsing](std::string_view name) { return filesUsing[std::string(name)] > 1; };
    for (auto it = m_modules.cbegin(); it != m_modules.cend(); ++it) {
        if (compiles(it->toStdString(), language))
            m_programs.push_back(std::make_shared<Program>(*it, language, it.key(), isShared));
    }
    if (language == Language::python()) {
        for (const ProgramPointer& program : m_programs) {
            const Syntax& syntax = program->syntax();
            if (program == main() || (!m_framework->hasScreen && syntax.framework->hasScreen))
                m_framework = syntax.framework;
            m_passesAreFrames = m_passesAreFrames && !syntax.endsFrames;
        }
        m_draws = m_framework->hasScreen && !m_framework->hasScene;
        return;
    }
    findKind();
    if (!m_dialect.isLuaJit)
        std::ranges::for_each(m_programs, &refuseLuaJitNames);
}

void Project::findKind()
{
    bool usesLove = false;
    bool hasLoveUpdate = false;
    const bool hasOwnUpdate = main()->assigns(QStringLiteral("update"));
    bool usesGraphics = false;
    for (const ProgramPointer& program : m_programs) {
        const Syntax& syntax = program->syntax();
        for (const Expression& field : syntax.expressions) {
            if (field.kind != Expression::Kind::Field || !isLoveName(syntax, field.object))
                continue;
            usesLove = true;
            m_draws = m_draws || syntax.wordOf(field) == "draw";
            usesGraphics = usesGraphics || syntax.wordOf(field) == "graphics";
            hasLoveUpdate = hasLoveUpdate || syntax.wordOf(field) == "update";
        }
    }
    usesLove = usesLove && !makesOwnLove(main()->syntax());
    m_draws = m_draws && usesLove;
    // A main.lua that only prints is a LÖVE program by its name alone.
    usesLove = usesLove || (!hasOwnUpdate && m_folder->filesInUse().contains(u"main.lua"));
    if (usesLove)
        m_framework = hasLoveUpdate || !hasOwnUpdate ? &Framework::love() : &Framework::scriptWithLove();
    m_dialect.isLuaJit = m_framework->isLuaJit;
    // A library of game states may be what sets `love.draw`.
    m_draws = m_draws || (m_dialect.isLuaJit && usesGraphics && m_programs.size() > 1);
    m_dialect.hasOperators = mentionsAny({"__add", "__sub", "__mul", "__div", "__unm"});
}

bool Project::mayRunForever() const
{
    return main()->loopsForever() ||
           (m_draws && (!m_passesAreFrames || mentionsAny(m_framework->keyCallbacks) ||
                        mentionsAny(m_framework->keyboard) || mentionsAny(m_framework->mouse)));
}

bool Project::movesBySeconds() const
{
    // Python's games may ask for the time step, but most move by so many pixels a frame.
    return language() == Language::lua() ? m_framework->givesTimeStep : mentions("dt");
}

bool hasNoFrames(const QString& script)
{
    return !variableNamesIn(script).contains("love") && !script.contains(u"update", Qt::CaseInsensitive);
}

ProgramPointer Project::module(const QString& file) const
{
    const auto known = std::ranges::find(m_programs, file, &Program::file);
    if (known != m_programs.end())
        return *known;
    return std::make_shared<Program>(hasModule(file) ? m_modules[file] : m_folder->readText(file), language(),
                                     file, [](std::string_view) { return true; });
}

} // namespace framewise
