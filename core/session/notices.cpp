#include "core/session/notices.h"

#include "core/script/problem.h"

namespace framewise {

void Notices::send(Notice notice)
{
    if (notice.kind == Notice::Kind::Remark) {
        m_remark = notice.text;
        return m_transactor.note(Changed::Remark);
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
    m_transactor.note(Changed::Notices);
}

void Notices::attempt(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Failure& failure) {
        send({failure.problem().message});
    }
}

void Notices::withdraw(Notice::Topic topic)
{
    if (m_standing.removeIf([topic](const Notice& notice) { return notice.topic == topic; }) > 0)
        m_transactor.note(Changed::Notices);
}

void Notices::withdrawAll()
{
    m_standing.clear();
    m_transactor.note(Changed::Notices);
}

std::optional<Notice> Notices::standing() const
{
    return m_standing.isEmpty() ? std::nullopt : std::optional(m_standing.last());
}

} // namespace framewise
