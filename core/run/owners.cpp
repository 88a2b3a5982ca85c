#include "core/run/owners.h"

#include "core/run/host/luastack.h"
#include "core/script/syntax.h"

namespace framewise {
namespace {

/// Replaces the table on top of the stack by the first of its fields whose name passes the test, or by nil.
template <typename Test>
void replaceByField(lua_State* lua, int mostLooks, Test isWanted)
{
    const int table = lua_gettop(lua);
    bool found = false;
    if (lua_istable(lua, table)) {
        for (lua_pushnil(lua); mostLooks-- > 0 && lua_next(lua, table) != 0; lua_pop(lua, 1)) {
            found = lua_type(lua, -2) == LUA_TSTRING && isWanted(std::string_view(lua_tostring(lua, -2)));
            if (found)
                break;
        }
    }
    if (!found)
        lua_pushnil(lua);
    lua_copy(lua, -1, table);
    lua_settop(lua, table);
}

void replaceByField(lua_State* lua, std::string_view name)
{
    replaceByField(lua, 1000, [name](std::string_view key) { return key == name; });
}

/// True if the value on top of the stack is a table with a field such as `x` or `pos`.
bool hasPlace(lua_State* lua)
{
    lua_pushvalue(lua, -1);
    replaceByField(lua, 64, [](std::string_view key) {
        // A guest puts a byte before each attribute's name.
        key.remove_prefix(key.starts_with('\xFF') ? 1 : 0);
        return key == "x" || key == "y" || key == "pos" || key == "position";
    });
    const bool found = !lua_isnil(lua, -1);
    lua_pop(lua, 1);
    return found;
}

/// Pushes what a name means in a running function: a local, an upvalue or a global.
void pushNamed(lua_State* lua, lua_Debug& function, std::string_view wanted)
{
    int innermost = 0;
    for (int local = 1; const char* name = lua_getlocal(lua, &function, local); ++local) {
        innermost = name == wanted ? local : innermost;
        lua_pop(lua, 1);
    }
    if (innermost > 0) {
        lua_getlocal(lua, &function, innermost);
        return;
    }
    lua_getinfo(lua, "f", &function);
    for (int upvalue = 1; const char* name = lua_getupvalue(lua, -1, upvalue); ++upvalue) {
        if (name == wanted)
            return lua_remove(lua, -2);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    lua_pushglobaltable(lua);
    replaceByField(lua, wanted);
}

} // namespace

const std::vector<Owners::Pick>& Owners::picksOn(const char* chunkName, int line)
{
    const auto [known, isNew] = m_picks.try_emplace({chunkName, line});
    for (const ProgramPointer& program : isNew ? m_chunks.files() : std::vector<ProgramPointer>()) {
        const Syntax& syntax = program->syntax();
        const auto statement = std::ranges::find_if(syntax.statements, [&](const Statement& one) {
            return one.kind == Statement::Kind::Call && syntax.firstLine(one) <= line &&
                   line <= syntax.lastLine(one);
        });
        if (program->file() != fileOfChunk(chunkName) || statement == syntax.statements.end())
            continue;
        for (const Expression& field : syntax.expressions) {
            if (!statement->span.contains(field.span) || field.kind != Expression::Kind::Field)
                continue;
            // The variable of a Python loop at the top level is a global, and so is not among the locals.
            if (const Guest* guest = m_sandbox.guest()) {
                if (syntax.expressions[field.object].isGlobal())
                    known->second.push_back({.list = {guest->keyOfName(syntax.wordAt(field.object))}});
                continue;
            }
            if (field.key == none || !syntax.expressions[field.key].isName())
                continue;
            Pick pick{.index = std::string(syntax.wordAt(field.key))};
            const Expression* part = &syntax.expressions[field.object];
            for (; part->isNamedField(); part = &syntax.expressions[part->object])
                pick.list.emplace(pick.list.begin(), syntax.wordOf(*part));
            if (!part->isName())
                continue;
            pick.list.emplace(pick.list.begin(), syntax.wordOf(*part));
            known->second.insert(known->second.begin(), std::move(pick));
        }
    }
    return known->second;
}

std::vector<Identity> Owners::ofCall(lua_State* lua, int nearest)
{
    // A helper such as drawShot(x, y) has no table, but its caller has.
    constexpr int levelsSearched = 3;
    std::vector<Identity> found;
    const auto take = [&](bool isOwner) {
        if (isOwner && std::ranges::find(found, identityOf(lua, -1)) == found.end())
            found.push_back(identityOf(lua, -1));
        lua_pop(lua, 1);
    };
    lua_Debug function;
    for (int level = nearest;
         found.empty() && level < nearest + levelsSearched && lua_getstack(lua, level, &function) != 0;
         ++level) {
        lua_getinfo(lua, "Sl", &function);
        for (int local = 1; const char* name = lua_getlocal(lua, &function, local); ++local)
            take(lua_istable(lua, -1) && *name != '(' && !std::string_view(name).starts_with("_t") &&
                 (name == std::string_view("self") || hasPlace(lua)));
        for (const Pick& pick : picksOn(function.source, function.currentline)) {
            pushNamed(lua, function, pick.list.front());
            for (std::size_t part = 1; part < pick.list.size(); ++part)
                replaceByField(lua, pick.list[part]);
            if (lua_istable(lua, -1) && !pick.index.empty()) {
                pushNamed(lua, function, pick.index);
                lua_rawget(lua, -2);
                lua_remove(lua, -2);
            }
            take(hasPlace(lua));
        }
    }
    return found;
}

} // namespace framewise
