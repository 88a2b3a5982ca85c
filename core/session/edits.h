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

    Edits(Playhead& playhead, Clock& clock);

    /// With what has been typed but has not run yet.
    Code code() const;
    const DraftKey& key() const { return m_key; }
    const Drafts& drafts() const { return m_drafts; }
    const UndoHistory& history() const { return m_history; }
    /// For a session that has just opened on this code's recipe.
    void carryOn(const Code& code, const UndoHistory& history = {});

    /// False while a prediction is waiting for its answer, which a change could give away.
    bool allowed() const { return !m_session.ceiling(); }

    /// Rewrites start values in the script. One that is computed, or set from here on, becomes an input.
    void setValues(const Values& values, From from);
    void press(const Button& button);
    /// Moves on to this frame with what the user is doing, in place of any later inputs.
    void play(const Playing& playing, Cursor to);
    /// Takes the code that another program has saved, as one step of Undo.
    void takeFromDisk(const Recipe& recipe);
    /// Goes to a variant or a step's draft, with the user's changes if it has any.
    void choose(const DraftKey& key);
    /// Drops a draft, and shows how it starts.
    void discard(const DraftKey& key);
    void newSeed();
    /// With `From::Here`, the statements of frame 0 stay: they are start values.
    void clearInputs(From from = From::Start);
    /// Puts the variant's or the step's own script back.
    void revert();
    /// Goes to a whole recipe, as a walkthrough step does. It changes no draft.
    void show(const DraftKey& key, const Recipe& recipe, Cursor cursor);

    /// Leaves the recipe on screen, and keeps later changes to it under another key.
    void rekey(const DraftKey& key) { m_key = key; }
    /// Takes a changed lesson, as a step of Undo. `where` names the change. With none, the lesson has only
    /// taken in the last edit of the code, and both are one step.
    void revise(const LessonPointer& lesson, const QString& where);
    /// While a lesson is being written, going to its steps is no step of Undo.
    void setRecordsVisits(bool records) { m_recordsVisits = records; }

    /// The editor's text has changed. It runs after a pause in typing.
    void type(const QString& code, const QString& file = {});
    bool isTyping() const { return !m_typed.isEmpty(); }
    /// Runs what has been typed now.
    void flush();
    /// Typing is over, so a script that fails is shown failing.
    void stopTyping();

    /// The next change is a new undo step. Until then, changes of one kind merge, as in a drag.
    void endGesture() { ++m_gesture; }
    void undo();
    void redo();
    bool canUndo() const { return allowed() && (m_history.canUndo() || isTyping()); }
    bool canRedo() const { return allowed() && m_history.canRedo(); }

signals:
    /// The user has changed something. `typed` is true for the script's text.
    void edited(bool typed);
    /// The lesson itself has changed, or Undo has changed it back.
    void revised(const QString& where, bool isUndoing);
    /// Undo has taken back what another program had changed in these files.
    void undidDisk(const QStringList& files);
    /// Redo has brought all of that back.
    void redidDisk(const QStringList& files);
    /// Sent before a command that takes the user somewhere else, where play should not go on.
    void interrupting();

private:
    struct Amendment {
        Recipe recipe;
        Cursor cursor;
        /// Changes with the same name merge within a gesture; an empty one never does.
        QString kind;
        bool typed = false;
    };

    Code applied() const { return {m_key, m_session.recipe(), m_drafts}; }
    Recipe withTyping() const;
    Code changedTo(const Recipe& recipe, bool typed) const;
    void push(const Amendment& amendment);
    void record(const Code& after, Cursor cursor, const QString& kind = {}, bool typed = false);
    void apply(Code code, Cursor cursor, bool typed, int horizon = 0);
    void addStatement(const QString& code, const QString& replacesPrefix);
    /// Returns a copy of the entry, because what follows a signal may change the history.
    UndoHistory::Entry swapLesson(UndoHistory::Entry& entry);

    Playhead& m_playhead;
    const Session& m_session;
    DraftKey m_key;
    Drafts m_drafts;
    UndoHistory m_history;
    int m_gesture = 0;
    bool m_recordsVisits = true;
    /// By file.
    QMap<QString, QString> m_typed;
    Alarm m_typingPause;
};

} // namespace framewise
