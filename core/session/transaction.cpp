#include "core/session/transaction.h"

#include <utility>

namespace framewise {

void Transactor::note(Changes changes)
{
    const Transaction transaction(*this, Transaction::Typing::Waits);
    m_noted |= changes;
}

void Transactor::begin(bool runsTyping)
{
    if (runsTyping)
        emit beginning();
    ++m_depth;
}

void Transactor::end()
{
    for (Changes all; m_depth == 1;) {
        emit working();
        all |= m_noted;
        if (m_noted)
            emit settling(std::exchange(m_noted, {}));
        else if (all)
            emit ended(std::exchange(all, {}));
        else
            break;
    }
    --m_depth;
}

} // namespace framewise
