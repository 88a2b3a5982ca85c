#pragma once

#include <QStringList>

#include <QPoint>
#include <optional>
#include <vector>

namespace framewise {

/// A Lua statement that runs before a frame's `update()`; in frame 0, after set-up.
struct InputStatement {
    int frame = 0;
    QString code;
    bool operator==(const InputStatement&) const = default;
};

/// A key or a mouse button that is down from one frame to another, both included.
struct Hold {
    QString key;
    int first = 0;
    int last = 0;
    /// LÖVE's name for the key's place on the keyboard, where that is not the key's own name.
    QString scancode;

    bool covers(int frame) const { return first <= frame && frame <= last; }
    bool operator==(const Hold&) const = default;
};

/// Where the mouse is from one frame on, in the program's pixels.
struct Pointing {
    int frame = 0;
    QPoint place;
    bool operator==(const Pointing&) const = default;
};

/// One thing that a key, a button, the wheel or the mouse does, for which a LÖVE program is called back.
struct InputEvent {
    enum class Kind : std::uint8_t { Press, Release, Move };
    Kind kind = Kind::Press;
    /// The key's name and its place on the keyboard, as in a `Hold`.
    QString key;
    QString scancode;
    /// What a key's press types.
    QString text;
    /// The second click of a double click has 2, in its press and in its release.
    int clicks = 1;
    /// Where a move ends.
    QPoint place;
    int frame = 0;

    bool isPress() const { return kind == Kind::Press; }
    bool isWheel() const { return key.startsWith(u"wheel"); }
    /// The number of a mouse button, from 1; 0 for anything else.
    int button() const { return key.startsWith(u"mouse") ? key.mid(5).toInt() : 0; }
    bool hasKeyOf(const InputEvent& other) const { return key == other.key && scancode == other.scancode; }
    InputEvent released() const { return {Kind::Release, key, scancode, {}, clicks, {}, frame}; }
    bool operator==(const InputEvent&) const = default;
};
using InputEvents = QList<InputEvent>;

/// True if any of the events is of the same key as this one.
bool hasKey(const InputEvents& events, const InputEvent& key);

/// A press that types the key's own character, if it has one.
InputEvent pressOf(const QString& key);
InputEvent moveTo(QPoint place);

/// What the user has done since the frame before.
struct Playing {
    /// The press of each key and button that is down once the events are over.
    InputEvents held;
    /// The events, in the order in which they came. A script without LÖVE cannot tell the order, and has
    /// none.
    std::optional<InputEvents> events;

    bool pressesAny() const;
};

/// Everything that reaches a run from outside.
struct Inputs {
    /// The statements are sorted by frame, and within a frame are in the order in which they run.
    std::vector<InputStatement> statements;
    std::vector<Hold> holds;
    /// The mouse's places, sorted by frame. Copies share the list, since it can have an entry for every
    /// frame.
    QList<Pointing> pointer;
    /// The events, sorted by frame, of only those frames whose events are not what the holds and the pointer
    /// imply.
    InputEvents events;

    bool operator==(const Inputs&) const = default;
    bool empty() const
    {
        return statements.empty() && holds.empty() && pointer.isEmpty() && events.isEmpty();
    }
    QPoint pointerAt(int frame) const;
    bool isDown(QAnyStringView key, int frame) const;
    /// The frame's own events if it has any. Otherwise the mouse moves, then keys go up, and then keys go
    /// down, each in the order of their names.
    InputEvents eventsIn(int frame) const;
    /// The press of a key that is being held, as it would be repeated in this frame.
    InputEvent repeatOf(const Hold& hold, int frame) const;
    /// True if a key, a button or the mouse is used after this frame.
    bool playsAfter(int frame) const;
    int statementCount(int frame) const;

    void add(const InputStatement& statement);
    /// Adds an event after the others of its frame.
    void addEvent(const InputEvent& event);
    /// Adds frames at the end. The events happen in the first of them, and the keys stay down to the last.
    void record(const Playing& playing, int first, int last);
    /// Gives each frame the events of someone who plays the holds on a US keyboard, in the order in which
    /// they are listed.
    void playHoldsInOrder();
    /// Sets where the mouse is from a frame on, in place of any earlier entry for that frame.
    void point(const Pointing& pointing);
    /// Forgets everything after this frame.
    void dropAfter(int frame);
};

/// The first frame that the two would run differently.
std::optional<int> firstDifference(const Inputs& left, const Inputs& right);

/// Reads a frame and the mouse's x and y from text such as "10:200,150".
std::optional<Pointing> parsePointing(const QString& text);

/// The names of the arrow keys: left, right, up and down.
const QStringList& arrowKeys();
/// LÖVE's names for the keys, then "mouse1" to "mouse5", and the wheel's four ways, such as "wheelup".
const QStringList& keyNames();
bool isKeyName(std::string_view name);
/// True if this is LÖVE's name for a place on a keyboard.
bool isScancode(const QString& name);
/// Says that there is no such key, and which one may be meant.
QString unknownKey(const QString& name);

} // namespace framewise
