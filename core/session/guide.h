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

    /// Where the walkthrough stands, or stood when it was left.
    struct Position {
        bool isActive = false;
        int index = 0;
        Phase phase = Phase::Shown;
        /// What the user was working on before the walkthrough. It comes back when they leave.
        DraftKey keyBefore;
    };

    Guide(Transactor& transactor, Playhead& playhead, Edits& edits, Player& player, ViewState& view,
          Notices& notices, Scheduler& scheduler);

    bool available() const { return !m_session.lesson().steps.empty(); }
    bool active() const { return m_at.isActive; }
    /// True while a step's run is being replayed, before the step is on screen.
    bool entering() const { return m_entrance.has_value(); }
    int index() const { return m_at.index; }
    Phase phase() const { return m_at.phase; }
    const WalkthroughStep& step() const { return m_session.lesson().steps[m_at.index]; }
    const Scene& scene() const { return m_scene; }
    /// True once the user has changed the run, so that the caption may no longer describe it.
    bool strayed() const { return m_at.isActive && m_session.recipe() != m_scene.recipe; }

    /// Goes back to the step that was left, or to the first.
    void resume();
    void leave();
    /// Makes `resume` go to the first step. It is for use outside the walkthrough.
    void rewind();
    void next();
    void back();
    bool hasNext() const;
    bool hasBack() const { return m_at.isActive && (m_at.index > 0 || m_at.phase != Phase::Shown); }
    void goTo(int index);
    /// Shows a step at once, as the lesson now has it.
    void preview(int index, Phase phase);
    /// Discards the step's draft, and shows it again as the lesson has it.
    void restore();
    const Position& position() const { return m_at; }
    /// Takes over the answers and the position in the walkthrough, for a lesson that has just been opened.
    void carryOn(const AnswerSheet& sheet, const Position& position);

    /// True once the question's answer is out, and the lesson has the key to it.
    bool showsKey() const { return m_at.phase == Phase::Revealed && !m_session.lesson().isHomework; }
    const AnswerSheet& sheet() const { return m_sheet; }
    /// True if a step's question has a whole answer, or it is too late for one.
    bool isDone(const QString& step) const;

    void setStudentName(const QString& name);
    /// The answer to the current question; empty if there is none yet.
    QList<double> answer() const;
    void setAnswer(const QList<double>& answer);
    /// Keeps text that was typed in a cell and is not a number. The text is empty if the cell has nothing of
    /// the kind.
    void setUnreadAnswer(qsizetype cell, const QString& text);

    /// Keeps an answer in words, or a number as it was typed.
    void setWrittenAnswer(const QString& text);
    /// Takes the sketch on the pad as the answer.
    void setSketch(const Sketch& sketch);
    /// Moves the ghost as the sketch says.
    void watchSketch();

    /// Steps start from the lesson's script, which for the user's own is the code that they have typed.
    void adoptOwnScript();

signals:

    /// The last step has been reached.
    void finished();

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
    enum class Entry : std::uint8_t {
        /// The lesson or the window has brought the step up, which is no step of Undo.
        Preview,
        Visit,
        /// The step's run plays up to its cursor.
        AnimatedVisit
    };
    void show(Entry entry);
    void put(const DraftKey& key, const Recipe& recipe, Cursor cursor, bool isVisit);
    /// The warning to give before a reveal. It is empty unless homework would lose a mark that the student
    /// may yet earn.
    QString warningBeforeReveal() const;
    void conclude();
    void showSketch();
    /// The step's view, for its phase.
    View viewOfStep() const;
    DraftKey key() const { return {{}, step().id}; }
    void stand(int index, Phase phase, Scene scene);
    /// The scene of a step, or nothing if the deadline came first. A broken step gives a scene that says what
    /// is wrong with it.
    std::optional<Scene> sceneAt(int index, std::unique_ptr<Run>& run, QDeadlineTimer deadline) const;

    /// Homework's answers stay as they were when they were revealed.
    bool isLocked(const QString& step) const
    {
        return m_session.lesson().isHomework && m_sheet.first.contains(step);
    }
    void moveGhost();

    Transactor& m_transactor;
    Playhead& m_playhead;
    const Session& m_session;
    Edits& m_edits;
    Player& m_player;
    ViewState& m_view;
    Notices& m_notices;
    Position m_at;
    Scene m_scene;
    AnswerSheet m_sheet;
    /// What a lesson's author has answered to try the step on screen. It is no part of the work.
    QList<double> m_trialAnswer;

    /// The student has been told that going on would reveal a question that they have not answered.
    bool m_isWarned = false;
    Alarm m_ghostTimer;

    std::optional<Entrance> m_entrance;
    Job m_entering;
};

} // namespace framewise
