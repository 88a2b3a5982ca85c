#pragma once

#include "core/run/host/host.h"

#include "core/run/love/unpacker.h"
#include "core/run/recorder.h"

namespace framewise::love {

/// LÖVE 11 for one machine: the `love` table, and the calling of its callbacks. The files beside this one
/// each add a module.
class Love
{
public:
    /// The objects that the style points to.
    enum class Held : std::uint8_t { Font, Canvas };

    /// Adds `love` to the globals, and for a LÖVE program, makes the library LuaJIT's.
    Love(Sandbox& ownSandbox, Host& ownHost, Chunks& ownChunks, Recorder& recorder);
    // Functions in the Lua state point back at it.
    Q_DISABLE_COPY(Love)

    /// The `Love` that the running function belongs to. Only LÖVE's own functions may ask.
    static Love& of(lua_State* lua) { return upvalueOwner<Love>(lua); }

    std::optional<Problem> run(Framework::Phase phase);
    /// True if the program has quit in an earlier frame.
    bool hasQuit() const { return device.quitFrame && *device.quitFrame < host.frame(); }
    /// Fills in everything about the screen except its drawing calls.
    void describe(Screen& screen) const;

    /// A shape in the current style.
    DrawnBase styled(DrawnBase::Kind kind) const;
    /// Draws a shape. `position` is before the current transform. `detail` is the shape's points, vertices or
    /// sprites, or its tints and then its text. `source` is the stack index of the texture that it draws, if
    /// any.
    void add(DrawnBase shape, QPointF position, std::span<const std::byte> detail = {}, int source = 0);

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

private:
    static int runPhase(lua_State* lua);
    void configure();
    void draw();

    Recorder& m_recorder;
    /// Unpacks the shapes of the frame that is being recorded.
    std::optional<Unpacker> m_unpacker;
    /// Registry references: to the `love` table, and to the held objects.
    int m_table = 0;
    int m_held = 0;
};

} // namespace framewise::love
