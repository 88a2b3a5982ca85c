#pragma once

#include "widgets/session/session.h"

#include <QUndoStack>

namespace framewise {

/// Every change to the script, the seed and the inputs, on one undo stack.
class Edits : public QObject
{
    Q_OBJECT
public:
    /// Whether a new value applies from the start of the run or from the cursor on.
    enum class From : std::uint8_t { Start, Here };
    using Values = QList<std::pair<QString, Value>>;

    explicit Edits(Session& session);

    /// False while a prediction is waiting for its answer, which a change could give away.
    bool allowed() const { return !m_session.ceiling(); }

    /// Rewrites start values in the script. One that is computed, or set from here on, becomes an input.
    void setValues(const Values& values, From from);
    void press(const Button& button);
    /// Moves on to this frame with these keys down, in place of any later inputs.
    void holdKeys(const QStringList& keys, Cursor to);
    void chooseVariant(const QString& name);
    void newSeed();
    void clearInputs();
    /// Puts the variant's own script back.
    void revert();
    /// Goes to a whole setup, as a walkthrough step does. It is not the user's work.
    void show(const Setup& setup, Cursor cursor);

    /// The editor's text has changed. It runs after a pause in typing.
    void type(const QString& script);
    bool isTyping() const { return m_draft.has_value(); }
    /// Runs what has been typed now.
    void flush();
    /// Typing is over, so a script that fails is shown failing.
    void stopTyping();

    /// The next change is a new undo step. Until then, changes of one kind merge, as in a drag.
    void endGesture() { ++m_gesture; }
    void undo();
    void redo();
    bool canUndo() const { return allowed() && (m_stack.canUndo() || m_draft); }
    bool canRedo() const { return allowed() && m_stack.canRedo(); }

signals:
    /// The user has changed something. `typed` is true for the script's text.
    void edited(bool typed);

private:
    class Command;
    struct Change {
        Setup setup;
        Cursor cursor;
        /// Changes with the same name merge within a gesture; an empty one never does.
        QString kind;
        Session::OnError onError = Session::OnError::GoThere;
    };

    void push(const Change& change);
    void addAction(const QString& code, const QString& replacesPrefix);

    Session& m_session;
    QUndoStack m_stack;
    int m_gesture = 0;
    std::optional<QString> m_draft;
    QTimer m_typingPause;
};

} // namespace framewise
