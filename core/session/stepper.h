#pragma once

#include "core/session/edits.h"
#include "core/session/gamepad.h"

namespace framewise {

/// Every way of moving the cursor but playing. Each command first pauses, and runs what has been typed.
class Stepper : public QObject
{
    Q_OBJECT
public:
    Stepper(Transactor& transactor, Playhead& playhead, Edits& edits, Gamepad& gamepad, Notices& notices);

    void goTo(Cursor cursor);
    /// Goes to the end of a program that has one, and otherwise to the last frame that has been played.
    void toEnd();
    /// Stops a replay at the frame that it has reached, or gives up a search.
    void cancel();
    /// Follows the body with this number, or the member of the crowd in this slot.
    void follow(int body);
    /// Follows a shape that is on the stage, and goes to the statement that drew it.
    void pickShape(int frame, int number);
    void dropShape();
    /// Follows an object of the program's scene if it is a body, and says which line made it.
    void pickSolid(Identity solid);
    /// Keeps the run on screen for comparison, if it has no mistake, or lets the kept one go.
    void setPinned(bool pinned);
    /// Goes to where the run first differs from the pinned one.
    void toParting();

    void stepFrame(Direction direction);
    void stepStatement(Direction direction);
    /// Goes to the next statement that is not inside a function called from here.
    void stepOver();
    /// Goes to the statement that called this function.
    void stepOut();
    void toEvent(Direction direction);
    /// Moves forward, with sound and with the keys that are down. Play uses this, so it does not pause.
    void advance(Cursor to, bool readsPointer = true);

    const LinesByFile& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(LinesByFile lines);
    void toggleBreakpoint(const SourceLine& place);
    /// The first statement on a breakpoint after the cursor, up to the end of this frame.
    std::optional<Cursor> breakpointUpTo(int frame);
    void toBreakpoint(Direction direction);
    void runUntil(const Formula& condition, Direction direction);

    /// Goes to the statement that last changed a variable, at or before a cursor.
    void askWhy(const Formula& variable, Cursor from);
    /// Goes to where an operand of the current statement got its value.
    void askWhyOfOperand(int operand);
    /// Goes to another cause of the current statement.
    void goToOrigin(const Origin& origin);

private:
    /// Pauses, and begins a command.
    [[nodiscard]] Transaction interrupt();
    /// Goes to what the search finds, and remarks on the outcome.
    void search(Search search, const QString& ifFound, const QString& ifNot);
    void stepForward(int deepest);
    Search::Matcher amongStops(Search::Matcher matcher) const;

    Transactor& m_transactor;
    Playhead& m_playhead;
    const Session& m_session;
    Edits& m_edits;
    Gamepad& m_gamepad;
    Notices& m_notices;
    LinesByFile m_breakpoints;
};

} // namespace framewise
