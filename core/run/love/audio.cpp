// love.audio. Nothing is heard here: a source only keeps count of where it would be, by the run's own time.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

double positionNow(const Love& love, const SourceObject& voice)
{
    const double length = love.media.clip(voice.clip)->seconds;
    const double position = voice.position + (love.host.seconds() - voice.since) * voice.pitch;
    return voice.loops && length > 0 ? std::fmod(position, length) : position;
}

bool isSounding(const Love& love, const SourceObject& voice)
{
    return voice.take != 0 && positionNow(love, voice) < love.media.clip(voice.clip)->seconds;
}

/// Null unless the source is playing.
SourceObject* voiceOf(Love& love, const SourceObject& source)
{
    auto* found = std::ranges::find(love.device.voices, source.take, &SourceObject::take);
    return found != love.device.voices.end() && isSounding(love, *found) ? found : nullptr;
}

/// Makes a change to the first argument, from now on.
template <typename Change>
int change(lua_State* lua, Change changed)
{
    Love& love = Love::of(lua);
    auto& source = object<SourceObject>(lua, 1);
    SourceObject* voice = voiceOf(love, source);
    if (source.take != 0)
        source.position = voice ? positionNow(love, *voice) : 0;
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
    auto* free = std::ranges::find_if(
        love.device.voices, [&love](const SourceObject& voice) { return !isSounding(love, voice); });
    if (source.take == 0 && free != love.device.voices.end()) {
        source.take = ++love.device.takes;
        *free = source;
    }
    return give(lua, source.take != 0);
}

/// For one source, or with no argument, for all.
template <bool Rewinds>
int halt(lua_State* lua)
{
    if (lua_isnone(lua, 1)) {
        deviceOf(lua).voices = {};
        return 0;
    }
    return change(lua, [](SourceObject& source) {
        source.take = 0;
        source.position = Rewinds ? 0 : source.position;
    });
}

int seek(lua_State* lua)
{
    const double position = std::fmax(luaL_checknumber(lua, 2), 0);
    return change(lua, [&](SourceObject& source) {
        source.position = position;
        source.take = source.take == 0 ? 0 : ++deviceOf(lua).takes;
    });
}

int tell(lua_State* lua)
{
    change(lua, [](SourceObject&) {});
    return give(lua, object<SourceObject>(lua, 1).position);
}

int newSource(lua_State* lua)
{
    const QString path = textAt(lua, 1);
    make<SourceObject>(lua, {{}, loaded(lua, [&path](Media& media) { return media.loadClip(path); })});
    return 1;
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

std::vector<Sounding> soundsOf(const Love& love)
{
    std::vector<Sounding> sounds;
    for (const SourceObject& voice : love.device.voices) {
        if (isSounding(love, voice) && !love.hasQuit())
            sounds.push_back({voice.take, love.media.clip(voice.clip), positionNow(love, voice),
                              voice.volume * love.device.volume, voice.pitch, voice.loops});
    }
    return sounds;
}

void addAudio(Love& love)
{
    using L = lua_State;
    using Source = SourceObject;
    const Functions transport{{"play", &play}, {"pause", &halt<false>}, {"stop", &halt<true>}};
    addFunctions(love, "audio", transport);
    addFunctions(love, "audio",
                 {{"newSource", &newSource},
                  {"getVolume", [](L* lua) { return give(lua, deviceOf(lua).volume); }},
                  {"setVolume", [](L* lua) {
                       deviceOf(lua).volume = levelAt(lua, 1);
                       return 0;
                   }}});
    addMethods(love, Source::name, transport);
    addMethods(
        love, Source::name,
        {{"clone", &clone},
         {"seek", &seek},
         {"tell", &tell},
         {"isPlaying",
          [](L* lua) { return give(lua, voiceOf(Love::of(lua), object<Source>(lua, 1)) != nullptr); }},
         {"isLooping", [](L* lua) { return give(lua, object<Source>(lua, 1).loops); }},
         {"getVolume", [](L* lua) { return give(lua, object<Source>(lua, 1).volume); }},
         {"getPitch", [](L* lua) { return give(lua, object<Source>(lua, 1).pitch); }},
         {"getDuration",
          [](L* lua) { return give(lua, Love::of(lua).media.clip(object<Source>(lua, 1).clip)->seconds); }},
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
