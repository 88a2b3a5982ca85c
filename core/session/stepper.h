#pragma once

#include "core/session/edits.h"
#include "core/session/notices.h"

namespace framewise {

/// Every way of moving the cursor but playing, and the arrow keys that the next frame will see. Each command
/// first pauses, and runs what has been typed.
class Stepper : public QObject
{
    Q_OBJECT
public:
    Stepper(Playhead& playhead, Edits& edits, Notices& notices);

    void goTo(Cursor cursor);
    /// Stops a replay at the frame that it has reached, or gives up a search.
    void cancel();
    void follow(int body) { m_playhead.follow(body); }
    /// Keeps the run on screen for comparison, if it has no mistake, or lets the kept one go.
    void setPinned(bool pinned);
    /// To where the run first differs from the pinned one.
    void toParting();

    void stepFrame(Direction direction);
    void stepStatement(Direction direction);
    /// To the next statement that is not inside a function called from here.
    void stepOver();
    /// To the statement that called this function.
    void stepOut();
    void toEvent(Direction direction);
    /// For play, and so does not pause. Moves forward, with sound, and with the keys that are down.
    void advance(Cursor to);

    const QSet<int>& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(const QSet<int>& lines);
    void toggleBreakpoint(int line);
    /// The first statement on a breakpoint after the cursor, up to the end of this frame.
    std::optional<Cursor> breakpointUpTo(int frame);
    void toBreakpoint(Direction direction);
    void runUntil(const Formula& condition, Direction direction);

    /// Goes to the statement that last changed a variable, at or before a cursor.
    void askWhy(const Formula& variable, Cursor from);
    /// Goes to where an operand of the current statement got its value.
    void askWhyOfOperand(int operand);

    /// The keys that the script asks about.
    const QStringList& keysInUse() const { return m_keysInUse; }
    /// A key that is let go before a frame has seen it stays down for one frame.
    void setKeyDown(const QString& key, bool down);
    void releaseKeys();
    bool willBeDown(const QString& key) const { return m_down.contains(key) || m_tapped.contains(key); }

signals:
    void breakpointsChanged();
    void keysChanged();

private:
    void interrupt();
    /// Goes to what the search finds, and remarks on the outcome.
    void search(Search search, const QString& ifFound, const QString& ifNot);
    void stepForward(int deepest);
    Search::Matcher amongStops(Search::Matcher matcher) const;
    void findKeysInUse();

    Playhead& m_playhead;
    const Session& m_session;
    Edits& m_edits;
    Notices& m_notices;
    QSet<int> m_breakpoints;
    QStringList m_keysInUse;
    QStringList m_down;
    QStringList m_tapped;
};

} // namespace framewise
