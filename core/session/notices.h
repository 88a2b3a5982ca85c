#pragma once

#include "core/session/transaction.h"

#include <QList>

#include <functional>
#include <optional>

namespace framewise {

/// Something to tell the user.
struct Notice {
    enum class Kind : std::uint8_t {
        /// A remark is shown for a few seconds. It may say, for example, that a search found nothing.
        Remark,
        /// The other kinds stay on screen: an offer until one of its choices is made, and a note or a warning
        /// while it is true.
        Offer,
        Note,
        Warning
    };

    struct Choice {
        QString text;
        /// What the choice does. It is empty for a choice that only closes the notice.
        std::function<void()> chosen;
    };

    /// What a standing notice is about. It takes the place only of one about the same thing.
    enum class Topic : std::uint8_t { Start, Starters, KeptWork, File, LeftOut, Storage, Fit };

    QString text;
    Kind kind = Kind::Remark;
    QList<Choice> choices;
    Topic topic = Topic::Start;
};

/// The one way for any part of the program to tell the user something without interrupting them.
class Notices
{
public:
    explicit Notices(Transactor& transactor) : m_transactor(transactor) {}

    /// A remark is passed on. Any other kind stands until it is answered, over those that were sent before.
    void send(Notice notice);
    /// Runs an action, and sends any Failure that it throws as a remark.
    void attempt(const std::function<void()>& action);
    void withdraw(Notice::Topic topic);
    void withdrawAll();
    /// The standing notice that is on top of the others.
    std::optional<Notice> standing() const;

    /// The latest remark.
    const QString& remark() const { return m_remark; }

private:
    Transactor& m_transactor;
    QList<Notice> m_standing;
    QString m_remark;
};

} // namespace framewise
