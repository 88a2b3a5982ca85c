// love.sound: sounds that a program makes, sample by sample.

#include "core/run/love/api.h"

#include <QDataStream>
#include <QIODevice>

namespace framewise::love {
namespace {

/// Its content is its 16-bit samples, with the channels in turn, unless it is still as its file has it.
struct SoundDataObject : ScriptObject {
    static constexpr const char* name = "SoundData";
    int clip = none;
    int sampleRate = 0;
    int channels = 1;
    /// The number of samples in each channel.
    int length = 0;

    double seconds() const { return static_cast<double>(length) / sampleRate; }
};

constexpr double loudest = 32'767;

SoundDataObject soundOfFile(lua_State* lua, int index)
{
    const QString path = textAt(lua, index);
    const QStringList trackers{"mod", "xm", "it", "s3m", "mid"};
    if (trackers.contains(path.section(u'.', -1), Qt::CaseInsensitive) &&
        !Love::of(lua).chunks.project()->folder().find(path).isEmpty()) {
        Love::of(lua).host.noteSkipped(
            QObject::tr("Tracker and MIDI music is played as a minute of silence."));
        return {{}, none, 1, 1, 60};
    }
    const int number = loaded(lua, [&path](Media& media) { return media.loadClip(path); });
    const Clip& clip = *Love::of(lua).media.clip(number);
    const auto length = static_cast<int>(std::fmin(std::round(clip.seconds * clip.sampleRate), 1e9));
    return {{}, number, clip.sampleRate, clip.channels, length};
}

int newSoundData(lua_State* lua)
{
    if (maybe<SoundDataObject>(lua, 1)) {
        lua_settop(lua, 1);
        return 1;
    }
    if (lua_type(lua, 1) != LUA_TNUMBER)
        return giveNew(lua, soundOfFile(lua, 1));
    const SoundDataObject sound{{}, none, wholeAt(lua, 2, 44'100), wholeAt(lua, 4, 2), wholeAt(lua, 1)};
    luaL_argcheck(lua, sound.length > 0, 1, "invalid sample count");
    luaL_argcheck(lua, sound.sampleRate > 0 && sound.sampleRate <= 192'000, 2, "invalid sample rate");
    luaL_argcheck(lua, sound.channels == 1 || sound.channels == 2, 4, "invalid channel count");
    make(lua, sound);
    itemsOf<std::int16_t>(lua, -1,
                          static_cast<std::size_t>(sound.length) * static_cast<std::size_t>(sound.channels));
    return 1;
}

/// By its place among all the samples, or if `hasChannel`, among those of the channel that follows.
std::int16_t& sampleAt(lua_State* lua, bool hasChannel)
{
    auto& sound = object<SoundDataObject>(lua, 1);
    const auto channels = static_cast<std::size_t>(sound.channels);
    if (sound.clip != none) {
        const std::span all = itemsOf<std::int16_t>(
            lua, 1, static_cast<std::size_t>(sound.length) * std::min<std::size_t>(channels, 4));
        Sandbox::of(lua).charge(std::ssize(all));
        const std::vector<std::int16_t> mono =
            Love::of(lua).media.clip(std::exchange(sound.clip, none))->samples();
        for (std::size_t i = 0; i < all.size() && i / channels < mono.size(); ++i)
            all[i] = mono[i / channels];
        Sandbox::of(lua).excuseTime();
    }
    const std::span all = itemsOf<std::int16_t>(lua, 1);
    const std::int64_t place =
        hasChannel ? std::int64_t{wholeAt(lua, 2)} * sound.channels + wholeAt(lua, 3) - 1 : wholeAt(lua, 2);
    luaL_argcheck(lua, place >= 0 && place < std::ssize(all), 2, "no such sample");
    return all[static_cast<std::size_t>(place)];
}

int setSample(lua_State* lua)
{
    const bool hasChannel = lua_gettop(lua) > 3;
    const double level = std::fmin(std::fmax(luaL_checknumber(lua, hasChannel ? 4 : 3), -1), 1);
    sampleAt(lua, hasChannel) = static_cast<std::int16_t>(level * loudest);
    return 0;
}

QByteArray asWaveFile(const SoundDataObject& sound, std::span<const std::int16_t> samples)
{
    const auto bytes = static_cast<quint32>(samples.size_bytes());
    const auto frameBytes = static_cast<quint16>(2 * sound.channels);
    QByteArray file;
    QDataStream stream(&file, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << bytes + 36;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32{16} << quint16{1} << static_cast<quint16>(sound.channels) << sound.sampleRate
           << sound.sampleRate * frameBytes << frameBytes << quint16{16};
    stream.writeRawData("data", 4);
    stream << bytes;
    return file + QByteArray(reinterpret_cast<const char*>(samples.data()), static_cast<qsizetype>(bytes));
}

} // namespace

int newSource(lua_State* lua)
{
    const auto* given = maybe<SoundDataObject>(lua, 1);
    SoundDataObject sound = given ? *given : soundOfFile(lua, 1);
    if (given && sound.clip == none && !itemsOf<std::int16_t>(lua, 1).empty()) {
        const std::span<const std::int16_t> samples = itemsOf<std::int16_t>(lua, 1);
        Sandbox::of(lua).charge(std::ssize(samples) / 4);
        sound.clip = loaded(lua, [&](Media& media) { return media.keepClip(asWaveFile(sound, samples)); });
    }
    return giveNew<SourceObject>(lua, {{}, sound.clip, sound.sampleRate, sound.channels, sound.seconds()});
}

void addSoundData(Love& love)
{
    using Sound = SoundDataObject;
    addFunctions(love, "sound", {{"newSoundData", &newSoundData}, {"newDecoder", &newSoundData}});
    addMethods(love, Sound::name,
               {{"setSample", &setSample},
                {"getSample", [](L* lua) { return give(lua, sampleAt(lua, lua_gettop(lua) > 2) / loudest); }},
                {"getSampleCount", [](L* lua) { return give(lua, object<Sound>(lua, 1).length); }},
                {"getSampleRate", [](L* lua) { return give(lua, object<Sound>(lua, 1).sampleRate); }},
                {"getChannelCount", [](L* lua) { return give(lua, object<Sound>(lua, 1).channels); }},
                {"getDuration", [](L* lua) { return give(lua, object<Sound>(lua, 1).seconds()); }}});
    addSettings(love, Sound::name, {{"getBitDepth", "16"}});
}

} // namespace framewise::love
