#pragma once

#include "core/session/playhead.h"
#include "core/session/undohistory.h"

namespace framewise {

/// Every change to the script, the seed and the inputs, on one undo stack. Each is kept in the draft of
/// the variant or step that it was made in.
class Edits : public QObject
{
    Q_OBJECT
public:
    /// Whether a new value applies from the start of the run or from the cursor on.
    enum class From : std::uint8_t { Start, Here };
    using Values = QList<std::pair<QString, Value>>;

    Edits(Transactor& transactor, Playhead& playhead, Clock& clock);

    /// The recipe on screen and the drafts, including what has been typed but has not run yet.
    Versions versions() const;
    const DraftKey& key() const { return m_key; }
    const Drafts& drafts() const { return m_drafts; }
    const UndoHistory& history() const { return m_history; }
    void setHistory(const UndoHistory& history) { m_history = history; }
    /// Puts these versions in place for a lesson that has just been opened. The undo history stays.
    void restore(const Versions& versions, Cursor cursor);

    /// False while a prediction is waiting for its answer, which a change could give away.
    bool allowed() const { return !m_session.ceiling(); }

    /// Rewrites start values in the script, formulas too. A value that is set from here on becomes an input,
    /// except in frame 0 where the script has a literal for it.
    void setValues(const Values& values, From from);
    void press(const Button& button);
    /// Moves on to this frame with what the user is doing, in place of any later inputs.
    void play(const Playing& playing, Cursor to);
    /// Takes the code that another program has saved, as one step of Undo.
    void takeFromDisk(const Recipe& recipe);
    /// Makes each pass of the Python loop on this line a frame, as one step of Undo.
    void chooseFrameLoop(int line);
    /// Goes to a variant or a step's draft, with the user's changes if it has any.
    void choose(const DraftKey& key);
    /// Drops a draft, and shows how it starts.
    void discard(const DraftKey& key);
    /// Takes other measurements, as one step of Undo.
    void setData(const RealData& data);
    void newSeed();
    /// Removes the recorded inputs. With `From::Here`, the statements of frame 0 stay, since they are start
    /// values.
    void clearInputs(From from = From::Start);
    /// Puts the variant's or the step's own script back.
    void revert();
    /// Reverts the lesson's own draft if only its sliders have been moved. Returns whether it did.
    bool revertSliders();
    /// Goes to a whole recipe, as a walkthrough step does. It changes no draft.
    void show(const DraftKey& key, const Recipe& recipe, Cursor cursor);
    /// Does what `show` does, but as a step of Undo, for when the user asks to go there. One Undo comes back
    /// from any number of visits.
    void visit(const DraftKey& key, const Recipe& recipe, Cursor cursor);
    /// Leaves the recipe on screen, and keeps later changes to it under another key.
    void rekey(const DraftKey& key) { m_key = key; }
    /// Takes a changed lesson, as a step of Undo. With no address, the lesson has only taken in the last edit
    /// of the code, and both are one step.
    void revise(const LessonPointer& lesson, const Address& address);
    /// The address of the revision that Undo or Redo last went through.
    const Address& undoneRevision() const { return m_undoneRevision; }

    /// The editor's text has changed. It runs after a pause in typing.
    void type(const QString& code, const QString& file = {});
    bool isTyping() const { return !m_typed.isEmpty(); }

    /// Typing is over, so a script that fails is shown failing.
    void stopTyping();

    /// The next change is a new undo step. Until then, changes of one kind merge, as in a drag.
    void endGesture() { ++m_gesture; }
    /// Stops play. The keys of one stretch of play are one step of Undo.
    void pause();
    void undo();
    /// Undoes the latest change to the code, and with it the keys that have been played since.
    void undoPastPlay();
    void redo();
    bool canUndo() const { return allowed() && (m_history.canUndo() || isTyping()); }
    bool canRedo() const { return allowed() && m_history.canRedo(); }

signals:
    /// `setValues` has written a literal over the formula for this variable.
    void replacedFormula(const QString& name);
    /// Undo has taken back what another program had changed in these files.
    void undidDisk(const QStringList& files);
    /// Redo has brought all of that back.
    void redidDisk(const QStringList& files);

private:
    Versions applied() const { return fittedTo(m_session.lesson(), {m_key, m_session.recipe(), m_drafts}); }
    Recipe withTyping() const;
    /// Runs what has been typed, as every transaction does first.
    void flush();
    Versions changedTo(const Recipe& recipe, bool typed) const;
    void push(const Recipe& recipe, Cursor cursor, const QString& mergeKey = {}, bool typed = false);
    void record(const Versions& after, Cursor cursor, const QString& mergeKey = {}, bool typed = false);
    void apply(Versions versions, Cursor cursor, bool typed = false);
    void noteEdit(bool typed)
    {
        m_transactor.note(Changed::Edit | (typed ? Changed::Work : Changed::Settings));
    }
    void addStatement(const QString& code, const QString& replacesPrefix);
    void swapLessonAndData(UndoHistory::Entry& entry);

    Transactor& m_transactor;
    Playhead& m_playhead;
    const Session& m_session;
    DraftKey m_key;
    Drafts m_drafts;
    UndoHistory m_history;
    int m_gesture = 0;
    Address m_undoneRevision;
    /// The code that has been typed and has not run yet, by file.
    QMap<QString, QString> m_typed;
    Alarm m_typingPause;
};

} // namespace framewise
