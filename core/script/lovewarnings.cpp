#include "core/script/warnings.h"

#include "core/script/advice.h"
#include "core/script/syntax.h"

#include <QHash>

namespace framewise {
namespace {

/// All that LÖVE 11 calls, whether or not Framewise does.
const QStringList& callbackNames()
{
    static const QStringList names =
        QStringLiteral(
            "load update draw conf run quit keypressed keyreleased textinput textedited mousepressed "
            "mousereleased mousemoved wheelmoved focus mousefocus visible resize displayrotated "
            "filedropped directorydropped lowmemory errorhandler errhand threaderror touchpressed "
            "touchreleased touchmoved joystickadded joystickremoved joystickpressed joystickreleased "
            "joystickaxis joystickhat gamepadpressed gamepadreleased gamepadaxis")
            .replace(u' ', QLatin1String(" love."))
            .prepend(u"love.")
            .split(u' ');
    return names;
}

/// "x" for a global, and "a.x" for a global's field. It is empty for anything else.
QString globalNameOf(const Syntax& syntax, const Expression& expression)
{
    const bool isField = expression.isNamedField();
    const Expression& root = isField ? syntax.expressions[expression.object] : expression;
    if (!root.isGlobal())
        return {};
    const QString name = asText(syntax.wordOf(root));
    return isField ? name + u'.' + asText(syntax.wordOf(expression)) : name;
}

bool isGivenValue(const Project& project, const QString& name)
{
    return std::ranges::any_of(project.programs(), [&name](const ProgramPointer& program) {
        return std::ranges::any_of(program->syntax().expressions, [&](const Expression& target) {
            return target.isTarget && globalNameOf(program->syntax(), target) == name;
        });
    });
}

bool isEverRead(const Project& project, const QString& word)
{
    const std::string wanted = word.toStdString();
    return project.hasString(word) ||
           std::ranges::any_of(project.programs(), [&](const ProgramPointer& program) {
               return std::ranges::any_of(program->syntax().expressions, [&](const Expression& use) {
                   return !use.isTarget && program->syntax().wordOf(use) == wanted;
               });
           });
}

void warnOfCallbacks(const Project& project, const Syntax& syntax, std::vector<Problem>& warnings)
{
    for (const Statement& statement : syntax.statements) {
        const bool defines =
            statement.kind == Statement::Kind::Function ||
            (statement.kind == Statement::Kind::Assignment &&
             syntax.expressions[statement.values.front()].kind == Expression::Kind::Function);
        if (!defines)
            continue;
        const Expression& target = syntax.expressions[statement.targets.front()];
        const QString name = globalNameOf(syntax, target);
        const bool hasColon = target.word > 0 && syntax.tokens[target.word - 1].is(":");
        if (hasColon && callbackNames().contains(name) && !syntax.tokens[target.word + 2].is(")"))
            warnings.push_back(
                {syntax.firstLine(statement),
                 QObject::tr("With a colon, this function's first value goes to “self”. Write %1 instead.")
                     .arg(name)});
        const QString word = name.section(u'.', -1);
        const bool isMisspelt = name.startsWith(u"love.") && !callbackNames().contains(name);
        const bool lacksLove = callbackNames().contains("love." + name) &&
                               (name != QLatin1String(project.framework().update)) &&
                               !isGivenValue(project, "love." + name);
        if (!(isMisspelt || lacksLove) || isEverRead(project, word))
            continue;
        const QString advice = lacksLove ? u' ' + QObject::tr("Did you mean “%1”?").arg("love." + name)
                                         : suggestion(name, callbackNames());
        warnings.push_back(
            {syntax.firstLine(statement), QObject::tr("LÖVE never calls “%1”.").arg(name) + advice});
    }
}

/// Warns once of each thing.
void warnOfNewerLua(int line, const QString& what, const QString& instead, std::vector<Problem>& warnings)
{
    QString message = QObject::tr("“%1” is Lua 5.4's. It runs here, but real LÖVE will refuse it.").arg(what);
    if (!instead.isEmpty())
        message += u' ' + QObject::tr("Write %1 instead.").arg(instead);
    if (std::ranges::find(warnings, message, &Problem::message) == warnings.end())
        warnings.push_back({line, message});
}

void warnOfNewerSyntax(const Syntax& syntax, std::vector<Problem>& warnings)
{
    const std::vector<Token>& tokens = syntax.tokens;
    for (const Token& token : tokens) {
        if (token.isAnyOf({"//", "&", "|", "~", "<<", ">>"}))
            warnOfNewerLua(token.line, QString::fromLatin1(QByteArrayView(token.text)),
                           token.is("//") ? QStringLiteral("math.floor(a / b)") : QString(), warnings);
    }
    for (const Statement& statement : syntax.statements) {
        if (statement.kind != Statement::Kind::Local)
            continue;
        for (const int target : statement.targets) {
            if (const int name = syntax.expressions[target].word; tokens[name + 1].is("<"))
                warnOfNewerLua(tokens[name].line,
                               u'<' + QString::fromLatin1(QByteArrayView(tokens[name + 2].text)) + u'>', {},
                               warnings);
        }
    }
}

/// True if the code looks whether there is such a thing, or which Lua it has, before it gets to this use.
bool isGuarded(const Syntax& syntax, const Expression& use)
{
    const QString name = globalNameOf(syntax, use);
    const auto isTestOfIt = [&](int index) {
        const QString tested = globalNameOf(syntax, syntax.expressions[index]);
        return tested == name || tested == u"_VERSION" || tested == u"jit" ||
               (tested == u"unpack" && name == u"table.unpack");
    };
    const auto tests = [&](const Expression& test) {
        const std::string_view sign = test.isOperation() ? syntax.wordOf(test) : "";
        const bool asksType = test.kind == Expression::Kind::Call && syntax.wordAt(test.object) == "type";
        return (asksType || sign == "or" || sign == "and" || sign == "not" || sign == "==" || sign == "~=") &&
               std::ranges::any_of(test.parts, isTestOfIt);
    };
    return std::ranges::any_of(syntax.statements, [&](const Statement& statement) {
        const bool isCondition = statement.kind == Statement::Kind::Condition;
        // An `if` may return early, so it guards the rest of its function.
        const int end = isCondition ? syntax.functions[statement.function].end : statement.span.last;
        if (statement.span.first > use.span.first || (end != none && end < use.span.first))
            return false;
        return (isCondition && isTestOfIt(statement.values.front())) ||
               std::ranges::any_of(syntax.expressions, [&](const Expression& test) {
                   return statement.span.contains(test.span) && test.function == statement.function &&
                          tests(test);
               });
    });
}

void warnOfNewerNames(const Project& project, const Syntax& syntax, std::vector<Problem>& warnings)
{
    // Each with what LÖVE has in its place.
    QHash<QString, QString> newer{{"table.unpack", "unpack"},
                                  {"table.pack", "{...}"},
                                  {"math.type", {}},
                                  {"math.tointeger", "math.floor"},
                                  {"math.ult", {}},
                                  {"math.maxinteger", "math.huge"},
                                  {"math.mininteger", "-math.huge"},
                                  {"rawlen", "#"},
                                  {"_ENV", "_G"},
                                  {"utf8", "local utf8 = require(\"utf8\")"}};
    // Looking for a guard reads the whole file, so a file with very many is taken to guard them all.
    int looksLeft = 50;
    for (const Expression& use : syntax.expressions) {
        const QString name = globalNameOf(syntax, use);
        if (!newer.contains(name) || looksLeft-- <= 0)
            continue;
        if (isGivenValue(project, name))
            newer.remove(name);
        else if (!isGuarded(syntax, use))
            warnOfNewerLua(syntax.lineOf(use), name, newer.take(name), warnings);
    }
}

} // namespace

std::vector<Problem> loveWarningsAbout(const Project& project, const Program& program)
{
    std::vector<Problem> warnings;
    if (project.framework().hasScreen && project.language() == Language::lua())
        warnOfCallbacks(project, program.syntax(), warnings);
    if (project.dialect().isLuaJit) {
        warnOfNewerSyntax(program.syntax(), warnings);
        warnOfNewerNames(project, program.syntax(), warnings);
    }
    return inOrderOfLines(std::move(warnings), program);
}

} // namespace framewise
