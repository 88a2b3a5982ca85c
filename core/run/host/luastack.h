#pragma once

#include "core/run/host/library.h"
#include "core/run/sandbox.h"
#include "core/script/value.h"

#include <lauxlib.h>

/// What the functions that Lua calls have in common: naming them, and moving values to and from Lua's stack.
namespace framewise {

/// A function that only adapts its arguments for one of the library's has that one as this upvalue.
inline constexpr int adaptedFunction = 3;

/// A function for Lua to call, with its name.
struct NamedFunction {
    NamedFunction(const char* ownName, lua_CFunction ownFunction) : name(ownName), function(ownFunction) {}
    /// Takes a lambda that captures nothing, and that gives the script no results.
    template <typename Action>
        requires std::is_void_v<std::invoke_result_t<Action, lua_State*>>
    NamedFunction(const char* ownName, Action /*action*/) : NamedFunction(ownName, &perform<Action>)
    {
    }

    const char* name;
    lua_CFunction function;

private:
    template <typename Action>
    static int perform(lua_State* lua)
    {
        Action()(lua);
        return 0;
    }
};
using Functions = std::initializer_list<NamedFunction>;

/// Puts functions into the table on top of the stack. Each can find the owner again with `upvalueOwner`.
void setMethods(lua_State* lua, void* owner, Functions functions);

/// The C++ object that the running function has as its first upvalue.
template <typename Owner>
Owner& upvalueOwner(lua_State* lua)
{
    return *static_cast<Owner*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

/// Raises a Lua error at the script's line.
[[noreturn]] void fail(lua_State* lua, const QString& message);

/// The string at a stack index. Like `luaL_checklstring`, this raises an error if there is none.
std::string_view checkText(lua_State* lua, int index);
/// Pushes what `tostring` gives.
std::string_view pushText(lua_State* lua, int index);

/// The identity of the table, function or object at a stack index.
Identity identityOf(lua_State* lua, int index);
/// The userdata that a script can hold all start with this.
struct ScriptObject {
    const char* type = nullptr;
};

/// Copies the value at a stack index. A table comes out with its identity, but with no index in a State.
Value toValue(lua_State* lua, int index);
/// Pushes a scalar, or nil for anything else.
void pushValue(lua_State* lua, const Value& value);

} // namespace framewise
