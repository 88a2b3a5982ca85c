#pragma once

#include "core/session/session.h"

#include <QFontMetricsF>

namespace framewise {

/// The lesson's notes on the lines of its main script, for the column beside the code.
class LineNotes
{
public:
    /// Reads them for the script on screen.
    void place(const Session& session);
    bool isEmpty() const { return m_notes.isEmpty(); }
    /// A note's values are those of its own statement, so one that may have changed since then is left out.
    QString textOf(int line, const Session& session) const;
    /// Those of the notes that can change as the cursor moves.
    QStringList textsWithValues(const Session& session) const;
    /// As many of a note's sentences as fit this width, or else the start of the first.
    static QString shortened(const QString& note, const QFontMetricsF& metrics, double width);

private:
    QMap<int, QString> m_notes;
    State m_start;
};

} // namespace framewise
