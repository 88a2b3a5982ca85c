#pragma once

#include <QList>
#include <QObject>

#include <functional>
#include <optional>

namespace framewise {

/// Something to tell the user.
struct Notice {
    enum class Kind : std::uint8_t {
        /// Shown for a few seconds, such as that a search found nothing.
        Remark,
        /// These stay: an offer until one of its choices is made, the others while they are true.
        Offer,
        Note,
        Warning
    };

    struct Choice {
        QString text;
        /// May be empty, for a choice that only closes the notice.
        std::function<void()> chosen;
    };

    QString text;
    Kind kind = Kind::Remark;
    QList<Choice> choices;
};

/// The one way for any part of the program to tell the user something without interrupting them.
class Notices : public QObject
{
    Q_OBJECT
public:
    /// A remark is passed on. Any other kind stands, in place of the one before, until it is answered.
    void send(Notice notice);
    void withdraw();
    const std::optional<Notice>& standing() const { return m_standing; }

signals:
    void remarked(const QString& text);
    void changed();

private:
    std::optional<Notice> m_standing;
};

} // namespace framewise
