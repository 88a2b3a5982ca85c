#pragma once

#include "core/screen/affine.h"

#include <vector>

namespace framewise {

namespace display {
struct Device;
}

/// Finds which statements made the drawing's transform what it is. It looks at the transform itself after
/// each one, so it needs to know none of the functions that change it.
class TransformTrail
{
public:
    /// The device is null for a script that draws nothing.
    explicit TransformTrail(const display::Device* device);

    /// The transform is about to be reset, for `love.draw`.
    void restart() { m_latest = 0; }
    /// Call this as each statement ends. It returns that statement's `Execution::movedBy`.
    int follow(int statement);

private:
    struct Step {
        Affine transform;
        int statement = 0;
        /// The step that this one built on.
        std::size_t earlier = 0;
    };

    const display::Device* m_device;
    /// Each transform that the frame has had. The first step is the identity.
    std::vector<Step> m_steps{1};
    std::size_t m_latest = 0;
    /// The latest step at each `push` that is still to be popped.
    std::vector<std::size_t> m_pushed;
};

} // namespace framewise
