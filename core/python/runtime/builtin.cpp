#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

/// What a built-in function's closure holds.
enum BuiltinUpvalue : std::uint8_t { ownUpvalue = 1, kindUpvalue, ownerUpvalue };

/// The kind that `self` must have is enough, but for classes whose objects are plain tables.
void checkSelf(lua_State* lua, const std::string& name)
{
    const auto wanted = static_cast<Kind>(lua_tointeger(lua, lua_upvalueindex(kindUpvalue)));
    if (wanted == Kind::Missing ||
        (wanted != Kind::Object && wanted != Kind::Iterator && kindOf(lua, 1) == wanted))
        return;
    lua_pushvalue(lua, lua_upvalueindex(ownerUpvalue));
    if (!isInstance(lua, 1, -1)) {
        lua_rawgeti(lua, -1, nameKey);
        raiseError(lua, "TypeError",
                   "descriptor '" + name + "' for '" + std::string(textAt(lua, -1)) +
                       "' objects doesn't apply to a " + quotedType(lua, 1) + " object");
    }
    lua_pop(lua, 1);
}

} // namespace

Builtin::Builtin(const char* signature, lua_CFunction function, const char* pureName)
    : m_function(function), m_pureName(pureName)
{
    const QByteArray text(signature);
    m_name = text.first(text.indexOf('(')).toStdString();
    bool needsKeywords = false;
    for (const QByteArray& part : text.sliced(std::ssize(m_name) + 1).chopped(1).split(',')) {
        const QByteArray word = part.trimmed();
        if (word.startsWith("**")) {
            m_takesKeywords = true;
        } else if (word.startsWith('*')) {
            needsKeywords = true;
            m_takesRest = word.size() > 1;
        } else if (!word.isEmpty() && word != "/") {
            m_parameters.push_back(word.chopped(word.endsWith('=') ? 1 : 0).toStdString());
            m_positional += needsKeywords ? 0 : 1;
            m_required = word.endsWith('=') ? m_required : static_cast<int>(m_parameters.size());
        }
    }
}

const Builtin* Builtin::at(lua_State* lua, int index)
{
    if (lua_tocfunction(lua, index) != &run)
        return nullptr;
    lua_getupvalue(lua, index, ownUpvalue);
    const auto* builtin = static_cast<const Builtin*>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    return builtin;
}

void Builtin::push(lua_State* lua, int owner) const
{
    lua_pushlightuserdata(lua, const_cast<Builtin*>(this));
    if (owner == 0 || m_name == "__new__")
        return lua_pushcclosure(lua, &run, ownUpvalue);
    lua_rawgeti(lua, owner, metatableKey);
    lua_rawgeti(lua, -1, kindSlot);
    lua_replace(lua, -2);
    lua_pushvalue(lua, owner);
    lua_pushcclosure(lua, &run, ownerUpvalue);
}

bool takesSelf(lua_State* lua, int function)
{
    if (!lua_iscfunction(lua, function))
        return lua_isfunction(lua, function);
    const bool hasOwner = Builtin::at(lua, function) && lua_getupvalue(lua, function, ownerUpvalue);
    lua_pop(lua, hasOwner ? 1 : 0);
    return hasOwner;
}

int Builtin::run(lua_State* lua)
{
    const auto& self = *static_cast<const Builtin*>(lua_touserdata(lua, lua_upvalueindex(ownUpvalue)));
    const int count = lua_gettop(lua);
    const int named = static_cast<int>(self.m_parameters.size());
    constexpr int fewParameters = 4;
    if (named > fewParameters)
        makeRoom(lua, named);
    if (count < self.m_required || count > self.m_positional || self.m_takesKeywords ||
        (count > 0 && kindOfData(lua, count) == Kind::Keywords))
        self.bind(lua);
    else if (count < named)
        lua_settop(lua, named);
    checkSelf(lua, self.m_name);
    return self.m_function(lua);
}

void Builtin::bind(lua_State* lua) const
{
    makeRoom(lua, static_cast<int>(m_parameters.size()));
    const auto fail = [&](const std::string& reason) {
        raiseError(lua, "TypeError", m_name + "() " + reason);
    };
    const bool hasKeywords = lua_gettop(lua) > 0 && kindOf(lua, -1) == Kind::Keywords;
    const int count = lua_gettop(lua) - (hasKeywords ? 1 : 0);
    const int named = static_cast<int>(m_parameters.size());
    const int given = std::min(count, m_positional);
    const int unseen = named > 0 && (m_parameters[0] == "self" || m_parameters[0] == "cls") ? 1 : 0;
    const auto arguments = [&](int number) {
        number -= unseen;
        return (number == 0   ? "no"
                : number == 1 ? "one"
                              : std::to_string(number)) +
               (number == 1 ? " argument (" : " arguments (") + std::to_string(count - unseen) + " given)";
    };
    const bool isFixed = m_required == m_positional && !m_takesRest;
    if (count > m_positional && !m_takesRest)
        fail((m_positional == unseen ? "takes "
              : isFixed              ? "takes exactly "
                                     : "takes at most ") +
             arguments(m_positional));
    for (int place = given; place < named; ++place)
        lua_pushnil(lua);
    if (m_takesKeywords)
        pushDict(lua);
    lua_rotate(lua, given + 1, named - given + (m_takesKeywords ? 1 : 0));
    const int last = lua_gettop(lua) - (hasKeywords ? 1 : 0);
    if (hasKeywords)
        lua_getiuservalue(lua, -1, 1);
    for (int place = 1; hasKeywords && lua_rawgeti(lua, last + 2, place) != LUA_TNIL;
         place += 2, lua_settop(lua, last + 2)) {
        const std::string name(textAt(lua, -1));
        lua_rawgeti(lua, last + 2, place + 1);
        const int slot = static_cast<int>(std::find(m_parameters.begin() + unseen, m_parameters.end(), name) -
                                          m_parameters.begin()) +
                         1;
        if (slot > named && m_takesKeywords)
            Mapping(lua, named + 1).set(-2);
        else if (slot > named)
            fail("got an unexpected keyword argument '" + name + '\'');
        else if (!lua_isnil(lua, slot))
            fail("got multiple values for argument '" + name + '\'');
        else
            lua_replace(lua, slot);
    }
    lua_settop(lua, last);
    for (int slot = 1; slot <= m_required; ++slot) {
        if (lua_isnil(lua, slot))
            fail(isFixed && !hasKeywords && slot > unseen
                     ? "takes exactly " + arguments(m_required)
                     : "missing required argument '" + m_parameters[slot - 1] + "' (pos " +
                           std::to_string(slot - unseen) + ')');
    }
}

void define(lua_State* lua, const Builtins& functions)
{
    const int owner = lua_gettop(lua);
    const bool isClass = kindOf(lua, owner) == Kind::Class;
    for (const Builtin& function : functions) {
        function.push(lua, isClass ? owner : 0);
        setAttribute(lua, owner, function.name());
    }
}

void defineProperties(lua_State* lua, const Builtins& getters)
{
    const int owner = lua_gettop(lua);
    for (const Builtin& getter : getters) {
        pushType(lua, "property");
        getter.push(lua, owner);
        callFunction(lua, 1);
        setAttribute(lua, owner, getter.name());
    }
}

void defineIn(lua_State* lua, const char* type, const Builtins& methods, const Builtins& properties)
{
    pushType(lua, type);
    define(lua, methods);
    defineProperties(lua, properties);
    lua_pop(lua, 1);
}

} // namespace framewise::python
