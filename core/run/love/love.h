#pragma once

#include "core/run/host/host.h"
#include "core/run/love/names.h"
#include "core/run/love/recorder.h"

namespace framewise::love {

/// The parts of set-up, then those of a later frame.
enum class Phase : std::uint8_t { Configure, Load, Input, Update, Draw };

/// LÖVE 11 for one machine: the `love` table, and the calling of its callbacks. The files beside this one
/// each add a module.
class Love
{
public:
    /// The objects that the style points to.
    enum class Held : std::uint8_t { Font, Canvas };

    /// Adds `love` to the globals, and for a LÖVE program, makes the library LuaJIT's.
    Love(Sandbox& ownSandbox, Host& ownHost, Chunks& ownChunks);
    // Functions in the Lua state point back at it.
    Love(const Love&) = delete;
    Love& operator=(const Love&) = delete;

    /// In one of its functions.
    static Love& of(lua_State* lua);

    std::optional<Problem> run(Phase phase);
    /// In an earlier frame.
    bool hasQuit() const { return device.quitFrame && *device.quitFrame < host.frame(); }
    /// Fills in all but the calls.
    void describe(Screen& screen) const;

    /// Pushes the program's function of this name. If it has none, it pushes nothing and is false.
    bool pushCallback(const char* name) const;
    /// Pops an object, and keeps it alive as the current style's, or as that of one that has been pushed.
    void hold(Held what, int depth = -1) const;
    void pushHeld(Held what, int depth = -1) const;

    Sandbox& sandbox;
    Host& host;
    Chunks& chunks;
    Device& device;
    Media media;
    Recorder recorder{*this, chunks};

private:
    static int runPhase(lua_State* lua);
    void configure();
    void draw();

    /// Registry references: to the `love` table, and to the held objects.
    int m_table = 0;
    int m_held = 0;
};

} // namespace framewise::love
