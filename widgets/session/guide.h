#pragma once

#include "core/analysis/scene.h"
#include "widgets/session/player.h"
#include "widgets/session/viewstate.h"

namespace framewise {

/// Takes a session through its lesson's walkthrough, and keeps the student's answers.
class Guide : public QObject
{
    Q_OBJECT
public:
    /// A step with a question is shown, then asked, then revealed.
    enum class Phase : std::uint8_t { Shown, Asked, Revealed };

    Guide(Session& session, Edits& edits, Player& player, ViewState& view);

    bool available() const { return !m_session.lesson().steps.empty(); }
    bool active() const { return m_active; }
    int index() const { return m_index; }
    Phase phase() const { return m_phase; }
    const WalkthroughStep& step() const { return m_session.lesson().steps[m_index]; }
    const Scene& scene() const { return m_scene; }
    /// True once the user has changed the run, so that the caption may no longer describe it.
    bool strayed() const { return m_active && m_session.setup() != m_scene.setup; }

    /// Goes back to the step that was left, or to the first.
    void resume();
    void leave();
    void next();
    void back();
    bool hasNext() const;
    bool hasBack() const { return m_active && (m_index > 0 || m_phase != Phase::Shown); }
    void goTo(int index);
    /// Shows the step again as the lesson has it.
    void restore();

    /// What to save and hand in: the user's latest own run, rather than one that a step is showing.
    Setup work() const;
    const Answers& answers() const { return m_answers; }
    /// The answer to the current question; empty if there is none yet.
    QList<double> answer() const;
    void setAnswer(const QList<double>& answer);

    /// Both throw a Failure if the lesson's file cannot be changed so.
    void addViewAsStep(const QString& caption);
    void removeStep();

signals:
    void changed();
    void answered();
    void remarked(const QString& message);

private:
    void enter(int index, Phase phase, bool animated);
    void show(bool animated);
    void showSketch();
    void keepWork();
    void moveGhost();
    void replaceLesson(const QString& text);

    Session& m_session;
    Edits& m_edits;
    Player& m_player;
    ViewState& m_view;
    bool m_active = false;
    int m_index = 0;
    Phase m_phase = Phase::Shown;
    Scene m_scene;
    Answers m_answers;
    /// By step: what a student made of its challenge, for when they come back to it.
    QHash<QString, Setup> m_challengeWork;
    /// The user's latest own run, from before the walkthrough or from a challenge. It comes back when
    /// they leave.
    std::optional<Setup> m_ownWork;
    QTimer m_ghostTimer;
};

} // namespace framewise
