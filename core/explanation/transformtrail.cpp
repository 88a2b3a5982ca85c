#include "core/explanation/transformtrail.h"

#include "core/run/display/device.h"

namespace framewise {
namespace {

/// True apart from rounding. A transform that is not finite is like any other such.
bool isSameTransform(const Affine& a, const Affine& b)
{
    const auto size = [](QPointF across, QPointF down, QPointF origin) {
        return across.manhattanLength() + down.manhattanLength() + origin.manhattanLength();
    };
    return size(a.across - b.across, a.down - b.down, a.origin - b.origin) < 1e-9 ||
           (!std::isfinite(size(a.across, a.down, a.origin)) &&
            !std::isfinite(size(b.across, b.down, b.origin)));
}

} // namespace

TransformTrail::TransformTrail(const display::Device* device) : m_device(device)
{
    // What the last frame left behind is the work of no statement in this one.
    if (device) {
        m_steps.push_back({device->transform});
        m_latest = 1;
        m_pushed.resize(static_cast<std::size_t>(device->depth));
    }
}

int TransformTrail::follow(int statement)
{
    if (!m_device)
        return 0;
    const auto depth = static_cast<std::size_t>(m_device->depth);
    if (depth < m_pushed.size())
        m_latest = m_pushed[depth];
    m_pushed.resize(depth, m_latest);

    // A statement that undoes the step before, or all of them, leaves nothing of those to explain.
    for (const std::size_t step : {m_latest, m_steps[m_latest].earlier, std::size_t{0}}) {
        if (isSameTransform(m_steps[step].transform, m_device->transform)) {
            m_latest = step;
            return m_steps[step].statement;
        }
    }
    const int before = m_steps[m_latest].statement;
    m_steps.push_back({m_device->transform, statement, m_latest});
    m_latest = m_steps.size() - 1;
    return before;
}

} // namespace framewise
