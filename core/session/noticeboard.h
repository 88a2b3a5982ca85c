#pragma once

#include "core/session/guide.h"

namespace framewise {

/// Picks the one thing about the code that matters most now: an error, a NaN, a warning, or what the variant
/// does differently. An offer stands beside it, so that neither hides the other.
class NoticeBoard : public QObject
{
    Q_OBJECT
public:
    NoticeBoard(Transactor& transactor, const Session& session, Stepper& stepper, const Guide& guide,
                Notices& notices);

    /// The notice that matters most now. Its text is empty if there is none.
    Notice current();

private:
    Notice withCursor(const QString& text, Cursor cursor) const;

    Transactor& m_transactor;
    const Session& m_session;
    Stepper& m_stepper;
    const Guide& m_guide;
    const Notices& m_notices;
    /// The warnings that the user has read, by their words, since their lines move.
    QStringList m_dismissed;
};

} // namespace framewise
