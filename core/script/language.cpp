#include "core/script/language.h"

#include "core/run/guest.h"
#include "core/script/program.h"
#include "core/script/syntax.h"
#include "core/script/warnings.h"

namespace framewise {
namespace {

class Lua : public Language
{
public:
    Lua() : Language("Lua", ".lua", "--") {}

    std::vector<Token> tokenize(std::string_view source, Comments comments) const override
    {
        return framewise::tokenize(source, comments);
    }
    std::unique_ptr<Syntax> parse(const std::string& source, bool /*isModule*/) const override
    {
        if (const auto problem = luaSyntaxProblem(source))
            throw Failure(*problem);
        return framewise::parse(source);
    }
    std::vector<Problem> warningsAbout(const Program& program) const override
    {
        return luaWarningsAbout(program);
    }
    std::unique_ptr<Guest> guestIn(Sandbox& /*sandbox*/) const override { return nullptr; }
    std::string literal(const Value& value, bool keepFloat) const override
    {
        return luaLiteral(value, keepFloat);
    }
    std::optional<Value> parseLiteral(std::string_view text) const override
    {
        return framewise::parseLiteral(text);
    }
    QString fromLua(const QString& text) const override { return text; }
    QString toLua(const QString& typed) const override { return typed; }
    QString nameOf(const Path& path, const Lookup& /*lookup*/) const override
    {
        return asText(pathText(path));
    }
    Value keyOf(const Value& index, const TableRef& /*table*/, Integer /*size*/) const override
    {
        return std::holds_alternative<double>(index) ? fromNumber(toPlotted(index)) : index;
    }
};

} // namespace

Language::Language(const char* ownTitle, const char* ownEnding, const char* ownCommentSign)
    : id(asText(ownTitle).toLower()), title(asText(ownTitle)), ending(asText(ownEnding)),
      commentSign(asText(ownCommentSign))
{
}

const Language& Language::lua()
{
    static const Lua language;
    return language;
}

const Language* Language::withId(QStringView id)
{
    return id == lua().id ? &lua() : id == python().id ? &python() : nullptr;
}

const Language* Language::ofFile(QStringView name)
{
    for (const Language* language : {&lua(), &python()}) {
        if (name.endsWith(language->ending, Qt::CaseInsensitive))
            return language;
    }
    return nullptr;
}

QString Language::display(const Value& value, int digits) const
{
    return isScalar(value) && !toNumber(value) ? asText(literal(value)) : displayText(value, digits);
}

} // namespace framewise
