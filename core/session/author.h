#pragma once

#include "core/analysis/validation.h"
#include "core/authoring/stepedits.h"
#include "core/session/guide.h"

namespace framewise {

/// Changes the lesson itself. Each change is made to the file's text, is a step of Undo, is shown at once,
/// and is then checked as `framewise check` would. Meanwhile the code on screen is the lesson's own.
class Author : public QObject
{
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Lesson, Sliders, Stage, Notes, Steps };
    using Edit = std::function<void(LessonText&)>;

    Author(Transactor& transactor, Playhead& playhead, Edits& edits, ViewState& view, Guide& guide,
           Notices& notices, Scheduler& scheduler);

    bool active() const { return m_view.is(ViewState::Authoring); }
    void begin();
    void end();

    Page page() const { return m_page; }
    /// The number of the picked slider, item, line or step, from 0, or -1 if none is picked. Goals that no
    /// step sets are numbered after the steps.
    int picked() const { return m_picked; }
    void turnTo(Page page, int picked);

    /// The lesson's file, with all that is guessed about its picture written out.
    const LessonText& file() const { return m_file; }
    /// Changes with the same `where` merge into one step of Undo. Throws a Failure, and changes nothing, if
    /// the lesson would no longer read.
    void change(const Address& where, const Edit& edit);
    /// The problems that the check found. There is no list while the last change has yet to be checked.
    const std::optional<std::vector<Problem>>& problems() const { return m_problems; }
    /// The steps, counted from 1, whose answer had changed with the code by the last check, since editing
    /// began.
    const QList<int>& staleSteps() const { return m_staleSteps; }
    /// The name of a variant that the code on screen no longer fits, which keeps that code from becoming the
    /// lesson's. It is empty if all variants fit.
    const QString& unfitVariant() const { return m_unfitVariant; }

    OnScreen onScreen() const;
    Guess guess() const;
    /// Adds a step after the one that is picked.
    void addStep(StepKind kind);
    /// Makes the code on screen the lesson's own. At a step, the start values stay the step's.
    void adoptCode();
    /// Clears away what was tried at the challenge on screen, so that a class does not find it solved. The
    /// first try that meets the goal becomes its solution. Other typed code stays, as a draft.
    void putAwayTry();

private:
    void commit(LessonText file, const Address& where, const Modules& modules);
    void takeInEdit();
    void takeInCode(const Recipe& recipe, const Address& where);
    void followRevision(const Address& where, bool isUndoing);
    void followGuide();
    void readFile();
    void settle(Changes changes);
    void checkIn(Clock::Time delay);
    bool check(QDeadlineTimer deadline);
    void show();
    void showPage();

    Transactor& m_transactor;
    Playhead& m_playhead;
    const Session& m_session;
    Edits& m_edits;
    ViewState& m_view;
    Guide& m_guide;
    Notices& m_notices;
    Page m_page = Page::Lesson;
    int m_picked = -1;
    Guide::Phase m_phase = Guide::Phase::Asked;
    LessonText m_file;
    /// The picture that was last written into the file for a guess. While the file still has just that
    /// picture, it is guessed again whenever the code changes.
    QVariant m_guessed;
    std::optional<std::vector<Problem>> m_problems;
    LessonPointer m_atBeginning;
    QList<int> m_staleSteps;
    QString m_unfitVariant;

    bool m_beganInWalkthrough = false;
    Alarm m_showing;
    Alarm m_checking;
    std::optional<Validation> m_validation;
    Job m_check;
};

} // namespace framewise
