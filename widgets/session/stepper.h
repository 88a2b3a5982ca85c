#pragma once

#include "widgets/session/edits.h"

namespace framewise {

/// Every way of moving the cursor by a step, and the arrow keys that the next frame will see.
class Stepper : public QObject
{
    Q_OBJECT
public:
    Stepper(Session& session, Edits& edits);

    void stepFrame(Direction direction);
    void stepStatement(Direction direction);
    /// To the next statement that is not inside a function called from here.
    void stepOver();
    /// To the statement that called this function.
    void stepOut();
    void toEvent(Direction direction);
    /// Moves forward, with sound, and with the keys that are down.
    void advance(Cursor to);

    const QSet<int>& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(const QSet<int>& lines);
    void toggleBreakpoint(int line);
    /// The first statement on a breakpoint after the cursor, up to the end of this frame.
    std::optional<Cursor> breakpointUpTo(int frame);
    void toBreakpoint(Direction direction);
    void runUntil(const Formula& condition, Direction direction);

    /// Goes to what the search finds, and remarks on the outcome.
    void search(Search search, const QString& ifFound, const QString& ifNot);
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
    /// Something to tell the user, such as that a search found nothing.
    void remarked(const QString& message);

private:
    void stepForward(int deepest);
    Search::Matcher amongStops(Search::Matcher matcher) const;
    void findKeysInUse();

    Session& m_session;
    Edits& m_edits;
    QSet<int> m_breakpoints;
    QStringList m_keysInUse;
    QStringList m_down;
    QStringList m_tapped;
};

} // namespace framewise
