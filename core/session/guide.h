#pragma once

#include "core/analysis/scene.h"
#include "core/session/player.h"
#include "core/session/viewstate.h"

namespace framewise {

/// Takes a session through its lesson's walkthrough, and keeps the student's answers.
class Guide : public QObject
{
    Q_OBJECT
public:
    /// A step with a question is shown, then asked, then revealed.
    enum class Phase : std::uint8_t { Shown, Asked, Revealed };

    Guide(Playhead& playhead, Edits& edits, Player& player, ViewState& view, Notices& notices,
          Scheduler& scheduler);

    bool available() const { return !m_session.lesson().steps.empty(); }
    bool active() const { return m_active; }
    /// True while a step's run is being replayed, before the step is on screen.
    bool entering() const { return m_entrance.has_value(); }
    int index() const { return m_index; }
    Phase phase() const { return m_phase; }
    const WalkthroughStep& step() const { return m_session.lesson().steps[m_index]; }
    const Scene& scene() const { return m_scene; }
    /// True once the user has changed the run, so that the caption may no longer describe it.
    bool strayed() const { return m_active && m_session.recipe() != m_scene.recipe; }

    /// Goes back to the step that was left, or to the first.
    void resume();
    void leave();
    /// Outside the walkthrough: `resume` will go to the first step.
    void rewind();
    void next();
    void back();
    bool hasNext() const;
    bool hasBack() const { return m_active && (m_index > 0 || m_phase != Phase::Shown); }
    void goTo(int index);
    /// Shows a step at once, as the lesson now has it.
    void preview(int index, Phase phase);
    /// Discards the step's draft, and shows it again as the lesson has it.
    void restore();
    /// For a session that has just opened on this work: takes its answers, and goes to its step.
    void carryOn(const Work& work);
    /// Stands where the guide of a window that is being replaced does.
    void takeOver(const Guide& other);

    const Answers& answers() const { return m_answers; }
    const UnreadAnswers& unreadAnswers() const { return m_unreadAnswers; }
    const Answers& firstAnswers() const { return m_firstAnswers; }
    /// True if something has been given for a step's question, or it is too late for that.
    bool isDone(const QString& step) const;
    const QString& studentName() const { return m_studentName; }
    void setStudentName(const QString& name);
    /// The answer to the current question; empty if there is none yet.
    QList<double> answer() const;
    void setAnswer(const QList<double>& answer);
    /// Keeps what was typed in a cell and is no number; empty if there is nothing of the kind.
    void setUnreadAnswer(qsizetype cell, const QString& text);

    /// Steps start from the lesson's script, which for the user's own is the code that they have typed.
    void adoptOwnScript();

signals:
    void changed();
    /// The last step has been reached.
    void finished();
    /// An answer or the student's name has changed.
    void worked();

private:
    /// A step whose run is still being computed. The one before stays on screen meanwhile.
    struct Entrance {
        int index = 0;
        Phase phase = Phase::Shown;
        bool animated = false;
        std::unique_ptr<Run> run;
    };

    void enter(int index, Phase phase, bool animated);
    bool finishEntering(QDeadlineTimer deadline);
    void show(bool animated);
    /// Empty unless homework would lose a mark that the student may yet earn.
    QString warningBeforeReveal() const;
    void conclude();
    void showSketch();
    /// The step's view, for its phase.
    View viewOfStep() const;
    DraftKey key() const { return {{}, step().id}; }
    void stand(int index, Phase phase, std::unique_ptr<Run> prepared = nullptr);
    bool hasAnswer(const QString& step) const;
    /// Homework's answers stay as they were when they were revealed.
    bool isLocked(const QString& step) const
    {
        return m_session.lesson().isHomework && m_firstAnswers.contains(step);
    }
    void moveGhost();

    Playhead& m_playhead;
    const Session& m_session;
    Edits& m_edits;
    Player& m_player;
    ViewState& m_view;
    Notices& m_notices;
    bool m_active = false;
    int m_index = 0;
    Phase m_phase = Phase::Shown;
    Scene m_scene;
    Answers m_answers;
    UnreadAnswers m_unreadAnswers;
    Answers m_firstAnswers;
    /// What a lesson's author has answered to try the step on screen. It is no part of the work.
    QList<double> m_trialAnswer;
    QString m_studentName;
    /// The student has been told that going on would reveal a question that they have not answered.
    bool m_isWarned = false;
    /// What the user was working on before the walkthrough. It comes back when they leave.
    DraftKey m_keyBefore;
    Alarm m_ghostTimer;
    Clock& m_clock;
    std::optional<Entrance> m_entrance;
    Job m_entering;
};

} // namespace framewise
