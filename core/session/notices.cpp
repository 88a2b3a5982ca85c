#include "core/session/notices.h"

namespace framewise {

void Notices::send(Notice notice)
{
    if (notice.kind == Notice::Kind::Remark) {
        emit remarked(notice.text);
        return;
    }
    for (Notice::Choice& choice : notice.choices) {
        choice.chosen = [this, chosen = choice.chosen] {
            // Withdrawing may destroy this very function.
            const std::function<void()> action = chosen;
            withdraw();
            if (action)
                action();
        };
    }
    m_standing = std::move(notice);
    emit changed();
}

void Notices::withdraw()
{
    m_standing.reset();
    emit changed();
}

} // namespace framewise
