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
    bool operator==(const Hold&) const = default;
};

/// Where the mouse is from one frame on, in the program's pixels.
struct Pointing {
    int frame = 0;
    QPoint place;
    bool operator==(const Pointing&) const = default;
};

/// Everything that reaches a run from outside.
struct Inputs {
    /// By frame; within a frame, in the order in which they run.
    std::vector<InputStatement> statements;
    std::vector<Hold> holds;
    /// By frame. It is shared between copies, since it can have an entry for every frame.
    QList<Pointing> pointer;

    bool operator==(const Inputs&) const = default;
    bool empty() const { return statements.empty() && holds.empty() && pointer.isEmpty(); }
    QPoint pointerAt(int frame) const;
    bool isDown(QAnyStringView key, int frame) const;
    int statementCount(int frame) const;

    void add(const InputStatement& statement);
    /// Holds the key for one frame, joining that to a hold that ends on the frame before.
    void press(const QString& key, int frame);
    /// Takes the place of what was said for that frame.
    void point(const Pointing& pointing);
    /// Forgets everything after this frame.
    void dropAfter(int frame);
};

/// The first frame that the two would run differently.
std::optional<int> firstDifference(const Inputs& left, const Inputs& right);

/// Reads "10:200,150".
std::optional<Pointing> parsePointing(const QString& text);

/// Left, right, up and down.
const QStringList& arrowKeys();
/// LÖVE's names for the keys, then "mouse1" to "mouse5", "wheelup" and "wheeldown".
const QStringList& keyNames();
bool isKeyName(std::string_view name);
/// Says that there is no such key, and which one may be meant.
QString unknownKey(const QString& name);

} // namespace framewise
