#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace framewise {

/// A Lua statement that runs before a frame's `update()`; in frame 0, after set-up.
struct InputStatement {
    int frame = 0;
    QString code;
    bool operator==(const InputStatement&) const = default;
};

/// A key that is down from one frame to another, both included.
struct Hold {
    QString key;
    int first = 0;
    int last = 0;
    bool operator==(const Hold&) const = default;
};

/// Everything that reaches a run from outside.
struct Inputs {
    /// By frame; within a frame, in the order in which they run.
    std::vector<InputStatement> statements;
    std::vector<Hold> holds;

    bool operator==(const Inputs&) const = default;
    bool empty() const { return statements.empty() && holds.empty(); }
    bool isDown(QAnyStringView key, int frame) const;
    int statementCount(int frame) const;

    void add(const InputStatement& statement);
    /// Holds the key for one frame, joining that to a hold that ends on the frame before.
    void press(const QString& key, int frame);
    /// Forgets everything after this frame.
    void dropAfter(int frame);
};

/// The first frame that the two would run differently.
std::optional<int> firstDifference(const Inputs& left, const Inputs& right);

/// The names that `key(name)` knows.
const QStringList& keyNames();

} // namespace framewise
