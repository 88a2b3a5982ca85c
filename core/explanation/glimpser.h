#pragma once

#include "core/explanation/explanation.h"
#include "core/run/sandbox.h"

namespace framewise {

/// Notes what small tables hold as a probed frame reads them.
class Glimpser
{
public:
    explicit Glimpser(Sandbox& sandbox) : m_sandbox(sandbox) {}

    /// Makes a glimpse of the table at this stack index, which has these fields. There is none if the table
    /// is too large to show.
    std::optional<Glimpse> glimpse(int index, const State::Table& fields);
    /// True while a `__tostring` runs, which is no part of the frame.
    bool isAside() const { return m_isAside; }

private:
    std::optional<QString> askForText(int index);

    Sandbox& m_sandbox;
    bool m_isAside = false;
    /// Each `__tostring` is undone by copying the Lua state, so a frame can afford only so many.
    std::size_t m_bytesCopied = 0;
};

} // namespace framewise
