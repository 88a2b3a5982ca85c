#pragma once

#include "core/run/chunks.h"
#include "core/run/love/owners.h"
#include "core/run/love/unpacker.h"

#include <span>

namespace framewise::love {

class Love;

/// Takes each drawing call. One to a canvas is kept in the Lua state. For the rest, an ordinary frame does
/// no more than count them: they are found again by running it with a `Screen`.
class Recorder
{
public:
    static constexpr QPointF nowhere{std::numeric_limits<double>::quiet_NaN(),
                                     std::numeric_limits<double>::quiet_NaN()};

    Recorder(Love& love, const Chunks& chunks) : m_love(love), m_owners(chunks) {}

    /// The screen may be null.
    void start(int frame, Screen* screen);
    /// A mark in the current style.
    Mark markFor(Mark::Kind kind) const;
    /// `position` is before the current transform. `detail` is the mark's points, vertices or sprites, or its
    /// tints and then its text. `source` is the stack index of the texture that it draws, if any.
    void add(Mark mark, QPointF position, std::span<const std::byte> detail = {}, int source = 0);

    void track(const std::optional<ShapeKey>& key);
    QPointF trackedPosition() const { return m_trackedPosition; }

private:
    void record(const Mark& mark, QPointF position, std::span<const std::byte> detail, int source);
    bool isTracked();

    Love& m_love;
    Owners m_owners;
    int m_frame = 0;
    int m_count = 0;
    Screen* m_screen = nullptr;
    std::optional<Unpacker> m_unpacker;
    /// Tables with a later identity were made in this frame.
    Identity m_newestAtStart = 0;
    /// While recording: the calls so far, by their line and their owner, which is 0 for any.
    std::map<std::tuple<QString, int, Identity>, int> m_seen;

    std::optional<ShapeKey> m_tracked;
    QByteArray m_trackedChunk;
    int m_trackedSeen = 0;
    QPointF m_trackedPosition = nowhere;
};

} // namespace framewise::love
