#include "core/script/startvalues.h"

#include "core/script/syntax.h"
#include "core/script/text.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// The entry that a table constructor has for a key, or that a Python call has for a keyword; none if there
/// is none.
int entryOf(const Program& program, const Expression& table, const Value& key)
{
    const Syntax& syntax = program.syntax();
    Integer position = 0;
    for (const int index :
         table.kind == Expression::Kind::Table || table.isCall() ? table.parts : std::vector<int>()) {
        const Expression& entry = syntax.expressions[index];
        if (entry.kind != Expression::Kind::Entry)
            continue;
        const auto written = entry.key == none
                                 ? std::nullopt
                                 : program.language().parseLiteral(program.text(entry.key).toStdString());
        if (entry.word != none  ? key == Value(std::string(syntax.wordOf(entry)))
            : entry.key == none ? key == Value(++position)
                                : written && key == program.language().keyOf(*written, {}, 0))
            return index;
    }
    return none;
}

/// The argument that gives this part in a call such as `vector(3, 4, 0)`; none for any other expression.
int partOfVector(const Syntax& syntax, const Expression& call, const Value& key)
{
    const auto* name = std::get_if<std::string>(&key);
    const std::size_t place =
        name && name->size() == 1 ? std::string_view("xyz").find(*name) : call.parts.size();
    if (!call.isCall() || call.parts.size() < 2 || place >= call.parts.size() ||
        syntax.expressions[call.parts[place]].kind == Expression::Kind::Entry)
        return none;
    constexpr std::array makers{"vector", "vec", "Vector2", "Vector3"};
    const std::string_view callee =
        call.kind == Expression::Kind::Call ? syntax.wordAt(call.object) : syntax.wordOf(call);
    return std::ranges::count(makers, callee) > 0 ? call.parts[place] : none;
}

/// False for a target that starts at another variable than the one that its name stands for.
bool isOfShownVariable(const Syntax& syntax, int target)
{
    const Expression& root = syntax.expressions[syntax.rootOf(target)];
    if (!root.isName() || syntax.isShown(root))
        return true;
    // A local that only the top level uses is not shown, but it has a start value unless its name is taken.
    return root.local != none && syntax.locals[root.local].function == 0 &&
           !syntax.locals[root.local].isHidden && syntax.isShown({.word = root.word});
}

/// Visits each target's text, its statement and its position there.
template <typename Visit>
void forEachTopLevelTarget(const Program& program, Visit visit)
{
    const Syntax& syntax = program.syntax();
    for (const bool inLoad : {false, true}) {
        for (const Statement& statement : syntax.statements) {
            const bool counts = inLoad ? statement.kind == Statement::Kind::Assignment &&
                                             syntax.functions[statement.function].name == "love.load"
                                       : statement.topLevel;
            for (std::size_t i = 0; counts && i < statement.targets.size() && !statement.values.empty(); ++i)
                visit(program.text(statement.targets[i]), statement, i);
        }
    }
}

std::optional<Path> pathOfTarget(const Program& program, const QString& target)
{
    try {
        return parsePath(program.language().toLua(target).toStdString());
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// True if a Python program's main file takes this name from the module, as it often does its settings.
bool importsName(const Program& main, const Program& module, const QString& name)
{
    const QString from = QRegularExpression::escape(module.file().chopped(3).replace(u'/', u'.'));
    const QRegularExpression statement("(?m)^from +" + from + R"( +import +(\*|([^#\n]*|\([^)]*)\b)" +
                                       QRegularExpression::escape(name) + R"(\b(?! +as)))");
    return !module.file().isEmpty() && QString::fromStdString(main.source()).contains(statement);
}

/// With `isImported`, a module's own global counts, though the panes show only the main file's copy of it.
std::optional<StartValue> startValueIn(const Program& program, const QString& name, bool isImported)
{
    const Path wanted = parsePath(name.toStdString()).value_or(Path{});
    const Syntax& syntax = program.syntax();
    const std::vector<Token>& tokens = syntax.tokens;
    const Language& language = program.language();
    std::optional<StartValue> found;
    forEachTopLevelTarget(program, [&](const QString& target, const Statement& statement,
                                       std::size_t position) {
        // Where a value needs a statement of its own, that may have been added already.
        const bool isSought =
            !found || (!found->prefix.isEmpty() && tokens[statement.span.first].line == found->line);
        const auto path = isSought ? pathOfTarget(program, target) : std::nullopt;
        if (!path || path->size() > wanted.size() ||
            !std::equal(path->begin(), path->end(), wanted.begin()) ||
            !(isImported || isOfShownVariable(syntax, statement.targets[position])))
            return;
        // In `x, y = f()` and `v = {f()}`, one expression gives several values, and must stay.
        const bool isLast = position + 1 == statement.values.size();
        const Expression* value =
            position < statement.values.size() ? &syntax.expressions[statement.values[position]] : nullptr;
        bool isShared =
            *path == wanted && (!value || statement.sharesValue ||
                                (isLast && position + 1 < statement.targets.size() && value->givesSeveral()));
        for (std::size_t i = path->size(); i < wanted.size() && value; ++i) {
            if (const int part = partOfVector(syntax, *value, wanted[i]); part != none) {
                value = &syntax.expressions[part];
                continue;
            }
            const int entry = entryOf(program, *value, wanted[i]);
            const bool isOpenEnd =
                entry != none && entry == value->parts.back() && std::holds_alternative<Integer>(wanted[i]);
            value = entry == none ? nullptr : &syntax.expressions[syntax.expressions[entry].parts[0]];
            isShared = isOpenEnd && value->givesSeveral() && language == Language::lua();
        }
        const Token& last = tokens[statement.span.last];
        if (isShared)
            found = {last.end(), last.end(), last.line, std::nullopt, "; " + language.fromLua(name) + " = "};
        else if (value)
            found = {tokens[value->outer.first].offset, tokens[value->outer.last].end(),
                     tokens[value->outer.first].line,
                     language.parseLiteral(program.text(value->outer).toStdString())};
    });
    if (found)
        found->program = &program;
    return found;
}

} // namespace

std::optional<StartValue> findStartValue(const Program& program, const QString& name)
{
    return startValueIn(program, name, false);
}

std::optional<StartValue> findStartValue(const Project& project, const QString& name)
{
    for (const ProgramPointer& program : project.programs()) {
        const bool isImported =
            program->syntax().hasOwnGlobals && importsName(*project.main(), *program, name);
        if (auto found = startValueIn(*program, name, isImported))
            return found;
    }
    return std::nullopt;
}

QString withStartValue(const StartValue& start, const QString& literal)
{
    std::string source = start.program->written();
    const std::size_t length = start.end - start.begin;
    const auto lineBreaks = std::ranges::count(source.substr(start.begin, length), '\n');
    // `x = f()y = 2` is valid Lua, and a number there would run into the y.
    const bool touches = start.end < source.size() && isIdentifier(source.substr(start.end, 1));
    source.replace(start.begin, length,
                   (start.prefix + start.program->language().fromLua(literal)).toStdString() +
                       std::string(lineBreaks, '\n') + (touches ? " " : ""));
    return QString::fromStdString(source);
}

QString withValueHeld(const Program& program, const QString& name, const QString& literal)
{
    const Syntax& syntax = program.syntax();
    std::string source = program.written();
    const Language& language = program.language();
    const auto isWanted = [&](int target) { return program.text(target) == language.fromLua(name); };
    // In Lua, a bracket on the next line would call the value.
    const QString held = "; " + language.fromLua(name) + " = " + language.fromLua(literal) +
                         (language == Language::lua() ? ";" : "");
    // From the end, so that the places of the others hold.
    for (auto statement = syntax.statements.rbegin(); statement != syntax.statements.rend(); ++statement) {
        if (syntax.runsInSetUp(statement->function) && statement->kind <= Statement::Kind::Local &&
            std::ranges::any_of(statement->targets, isWanted))
            source.insert(syntax.tokens[statement->span.last].end(), held.toStdString());
    }
    return QString::fromStdString(source);
}

QStringList startNames(const Program& program)
{
    QStringList names;
    forEachTopLevelTarget(
        program, [&names](const QString& target, const Statement&, std::size_t) { names << target; });
    names.removeDuplicates();
    return names;
}

} // namespace framewise
