#include "core/session/notices.h"

namespace framewise {

void Notices::send(Notice notice)
{
    if (notice.kind == Notice::Kind::Remark) {
        emit remarked(notice.text);
        return;
    }
    for (Notice::Choice& choice : notice.choices) {
        choice.chosen = [this, chosen = choice.chosen, topic = notice.topic] {
            // Withdrawing may destroy this very function.
            const std::function<void()> action = chosen;
            withdraw(topic);
            if (action)
                action();
        };
    }
    m_standing.removeIf([&notice](const Notice& old) { return old.topic == notice.topic; });
    m_standing << std::move(notice);
    emit changed();
}

void Notices::withdraw(Notice::Topic topic)
{
    if (m_standing.removeIf([topic](const Notice& notice) { return notice.topic == topic; }) > 0)
        emit changed();
}

void Notices::withdrawAll()
{
    m_standing.clear();
    emit changed();
}

std::optional<Notice> Notices::standing() const
{
    return m_standing.isEmpty() ? std::nullopt : std::optional(m_standing.last());
}

} // namespace framewise
