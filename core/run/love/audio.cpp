// love.audio. Nothing is heard here: a source only keeps count of where it would be, by the run's own time.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// The registry key of a list that has, for each voice, the source that last had it.
constexpr const char* voicedSources = "framewise.voices";

/// Makes a change to the first argument, from now on.
template <typename Change>
int change(lua_State* lua, Change changed)
{
    Love& love = Love::of(lua);
    auto& source = object<SourceObject>(lua, 1);
    SourceObject* voice = love.voiceOf(source.take);
    if (source.take != 0)
        source.position = voice ? love.positionOf(*voice) : 0;
    source.take = voice ? source.take : 0;
    source.since = love.host.seconds();
    changed(source);
    if (voice)
        *voice = source;
    return 0;
}

int play(lua_State* lua)
{
    Love& love = Love::of(lua);
    change(lua, [](SourceObject&) {});
    auto& source = object<SourceObject>(lua, 1);
    if (const SourceObject* free = source.take == 0 ? love.sound(source) : nullptr) {
        luaL_getsubtable(lua, LUA_REGISTRYINDEX, voicedSources);
        lua_pushvalue(lua, 1);
        lua_rawseti(lua, -2, free - love.device.voices.begin() + 1);
    }
    return give(lua, source.take != 0);
}

template <bool Rewinds>
int halt(lua_State* lua)
{
    return change(lua, [](SourceObject& source) {
        source.take = 0;
        source.position = Rewinds ? 0 : source.position;
    });
}

/// Pushes a list of the sources that have a voice, or that had one last.
void pushVoiced(lua_State* lua, bool onlyPlaying)
{
    lua_newtable(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, voicedSources);
    lua_Integer count = 0;
    for (int place = 0; place < Device::mostVoices; ++place) {
        const bool counts = !onlyPlaying || Love::of(lua).isSounding(deviceOf(lua).voices[place]);
        if (lua_rawgeti(lua, -1, place + 1) != LUA_TNIL && counts)
            lua_rawseti(lua, -3, ++count);
        else
            lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

/// Calls a source's method for each one among the arguments, or in a list. It is true if they all were.
template <lua_CFunction Method>
int forSources(lua_State* lua)
{
    const bool isList = lua_istable(lua, 1);
    const lua_Integer count =
        isList ? static_cast<lua_Integer>(lua_rawlen(lua, 1)) : std::max(lua_gettop(lua), 1);
    // The method works on the first argument, so each source takes that place in turn.
    lua_settop(lua, std::max(lua_gettop(lua), 1));
    lua_pushvalue(lua, 1);
    const int list = lua_gettop(lua);
    bool succeeded = true;
    for (int number = 1; number <= count; ++number, lua_settop(lua, list)) {
        Sandbox::of(lua).charge(100);
        if (isList)
            lua_rawgeti(lua, list, number);
        else
            lua_pushvalue(lua, number);
        lua_replace(lua, 1);
        succeeded = (Method(lua) == 0 || lua_toboolean(lua, -1) != 0) && succeeded;
    }
    lua_copy(lua, list, 1);
    return give(lua, succeeded);
}

/// With no argument it means every source, and `pause` gives a list of those that were playing.
template <bool Rewinds>
int haltSources(lua_State* lua)
{
    const bool meansAll = lua_isnone(lua, 1);
    if (meansAll)
        pushVoiced(lua, !Rewinds);
    forSources<&halt<Rewinds>>(lua);
    lua_settop(lua, 1);
    return meansAll && !Rewinds ? 1 : 0;
}

/// How many of the units that the argument names make a second of the first argument.
double unitsAt(lua_State* lua, int index)
{
    return wordAt(lua, index, {"seconds", "samples"}, true) == 0 ? 1
                                                                 : object<SourceObject>(lua, 1).sampleRate;
}

int seek(lua_State* lua)
{
    const double position = std::fmax(luaL_checknumber(lua, 2), 0) / unitsAt(lua, 3);
    return change(lua, [&](SourceObject& source) {
        source.position = position;
        source.take = source.take == 0 ? 0 : ++deviceOf(lua).takes;
    });
}

int tell(lua_State* lua)
{
    change(lua, [](SourceObject&) {});
    return give(lua, object<SourceObject>(lua, 1).position * unitsAt(lua, 2));
}

int countPlaying(lua_State* lua)
{
    pushVoiced(lua, true);
    return give(lua, static_cast<int>(lua_rawlen(lua, -1)));
}

int clone(lua_State* lua)
{
    auto& copy = make(lua, object<SourceObject>(lua, 1));
    copy.take = 0;
    copy.position = 0;
    return 1;
}

float levelAt(lua_State* lua, int index)
{
    return static_cast<float>(std::fmin(std::fmax(luaL_checknumber(lua, index), 0), 100));
}

} // namespace

void addAudio(Love& love)
{
    using Source = SourceObject;
    addFunctions(love, "audio",
                 {{"newSource", &newSource},
                  {"play", &forSources<&play>},
                  {"pause", &haltSources<false>},
                  {"stop", &haltSources<true>},
                  {"getActiveSourceCount", &countPlaying},
                  {"getSourceCount", &countPlaying},
                  {"getVolume", [](L* lua) { return give(lua, deviceOf(lua).volume); }},
                  {"setVolume", [](L* lua) { deviceOf(lua).volume = levelAt(lua, 1); }}});
    // The sound is mono, with no place and no effects.
    for (const char* owner : {"audio", Source::name})
        addSettings(love, owner,
                    {{"getPosition", "0, 0, 0", "setPosition"},
                     {"getVelocity", "0, 0, 0", "setVelocity"},
                     {"setEffect", "false"}});
    addSettings(
        love, "audio",
        {{"getDistanceModel", "'inverseclamped'", "setDistanceModel"}, {"isEffectsSupported", "false"}});
    addIgnored(love, "audio", {"setOrientation", "setDopplerScale", "setMixWithSystem"});
    addSettings(love, Source::name,
                {{"isRelative", "false", "setRelative"}, {"getType", "'static'"}, {"setFilter", "false"}});
    addIgnored(love, Source::name,
               {"setAttenuationDistances", "setRolloff", "setVolumeLimits", "setDirection", "setCone"});
    addMethods(
        love, Source::name,
        {{"play", &play},
         {"pause", &halt<false>},
         {"stop", &halt<true>},
         {"clone", &clone},
         {"getChannelCount", [](L* lua) { return give(lua, object<Source>(lua, 1).channels); }},
         {"seek", &seek},
         {"tell", &tell},
         {"isPlaying",
          [](L* lua) { return give(lua, Love::of(lua).voiceOf(object<Source>(lua, 1).take) != nullptr); }},
         {"isLooping", [](L* lua) { return give(lua, object<Source>(lua, 1).loops); }},
         {"getVolume", [](L* lua) { return give(lua, object<Source>(lua, 1).volume); }},
         {"getPitch", [](L* lua) { return give(lua, object<Source>(lua, 1).pitch); }},
         {"getDuration", [](L* lua) { return give(lua, object<Source>(lua, 1).seconds * unitsAt(lua, 2)); }},
         {"setLooping",
          [](L* lua) {
              return change(lua, [lua](Source& source) { source.loops = lua_toboolean(lua, 2) != 0; });
          }},
         {"setVolume",
          [](L* lua) { return change(lua, [lua](Source& source) { source.volume = levelAt(lua, 2); }); }},
         {"setPitch",
          [](L* lua) { return change(lua, [lua](Source& source) { source.pitch = levelAt(lua, 2); }); }}});
}

} // namespace framewise::love
