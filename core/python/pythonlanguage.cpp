#include "core/python/advice.h"
#include "core/python/formulas.h"
#include "core/python/runtime/runtime.h"
#include "core/python/tokens.h"
#include "core/python/tree.h"

#include <cmath>

namespace framewise {
namespace {

class Python : public Language
{
public:
    Python() : Language("Python", ".py", "#") {}

    std::vector<Token> tokenize(std::string_view source, Comments comments) const override
    {
        return python::tokenize(source, comments);
    }

    std::unique_ptr<Syntax> parse(const std::string& source, bool isModule) const override
    {
        try {
            return python::parse(source, isModule);
        } catch (const Failure& failure) {
            throw Failure(python::adviseOnSyntax(source, failure.problem()));
        }
    }

    std::vector<Problem> warningsAbout(const Program& program) const override
    {
        return python::warningsAbout(program);
    }
    std::unique_ptr<Guest> guestIn(Sandbox& sandbox) const override
    {
        return std::make_unique<python::Runtime>(sandbox);
    }

    std::string literal(const Value& value, bool keepFloat) const override
    {
        if (const bool* truth = std::get_if<bool>(&value))
            return *truth ? "True" : "False";
        if (isNonFinite(value))
            return std::isnan(toPlotted(value)) ? "math.nan"
                   : toPlotted(value) > 0       ? "math.inf"
                                                : "-math.inf";
        if (const auto* text = std::get_if<std::string>(&value)) {
            std::string quoted = "\"";
            for (const char c : *text) {
                quoted += c == '"' || c == '\\' ? std::string{'\\', c}
                          : c == '\n'           ? "\\n"
                          : static_cast<unsigned char>(c) < ' '
                              ? QString::asprintf("\\x%02x", c).toStdString()
                              : std::string(1, c);
            }
            return quoted + '"';
        }
        return isNil(value) ? "None" : luaLiteral(value, keepFloat);
    }

    std::optional<Value> parseLiteral(std::string_view text) const override
    {
        if (text == "True" || text == "False")
            return text == "True";
        if (text == "None")
            return Foreign{"None"};
        const std::optional<Value> value = framewise::parseLiteral(text);
        // Lua takes a whole number that is too large for a float.
        const bool isRounded = value && std::holds_alternative<double>(*value) &&
                               text.find_first_of(".eE") == std::string_view::npos;
        return value && !isRounded && !isNil(*value) && !std::holds_alternative<bool>(*value) ? value
                                                                                              : std::nullopt;
    }

    QString fromLua(const QString& text) const override { return python::fromLua(text); }
    QString toLua(const QString& typed) const override { return python::toLua(typed); }

    QString nameOf(const Path& path, const Lookup& lookup) const override
    {
        std::string text;
        for (auto key = path.begin(); key != path.end(); ++key) {
            const auto* name = std::get_if<std::string>(&*key);
            const auto* slot = std::get_if<Integer>(&*key);
            const Value holder = name && lookup && !text.empty() ? lookup({path.begin(), key}) : Value();
            const auto* table = std::get_if<TableRef>(&holder);
            if (name && (!table || table->hasFields()))
                (text += text.empty() ? "" : ".") += *name;
            else
                ((text += '[') += slot                                   ? std::to_string(*slot - 1)
                                  : isScalar(*key) && *key != latestItem ? literal(*key, false)
                                                                         : "…") += ']';
        }
        return asText(text);
    }

    Value keyOf(const Value& index, const TableRef& table, Integer size) const override
    {
        const Value key = lua().keyOf(index, table, size);
        const auto* whole = std::get_if<Integer>(&key);
        return whole ? Value(*whole + 1 + (*whole < 0 && table.isSequence() ? size : 0)) : key;
    }
};

} // namespace

const Language& Language::python()
{
    static const Python language;
    return language;
}

} // namespace framewise
