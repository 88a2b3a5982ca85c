#pragma once

#include "core/lesson/setup.h"

namespace framewise {

/// The open lesson and its runs: the one on screen, a new script's while it catches up, and the pinned one.
class Runs
{
public:
    enum class Status : std::uint8_t {
        /// The run on screen is the setup's.
        Current,
        /// The setup has a new script or seed, whose run has not reached the cursor yet.
        Pending,
        /// The setup has no run.
        Broken
    };

    Runs();

    /// An empty run stands in until `setSetup` gives the lesson one.
    void open(LessonPointer lesson, const Setup& setup);
    /// For a change to the lesson that leaves its runs alone, such as a new step.
    void reviseLesson(LessonPointer lesson) { m_lesson = std::move(lesson); }
    /// If only the inputs differ, the run on screen takes them, and this is the first frame that changes.
    std::optional<int> setSetup(const Setup& setup);
    /// Puts the pending run on screen.
    void adoptPending();
    /// Gives up a pending run that has failed, and keeps the one on screen.
    void rejectPending();
    void pin(const std::optional<Setup>& setup);
    /// All the runs keep a column for each of these.
    void watch(const QList<Formula>& formulas);

    Status status() const
    {
        return m_pending ? Status::Pending : m_problem ? Status::Broken : Status::Current;
    }
    const Lesson& lesson() const { return *m_lesson; }
    const Setup& setup() const { return m_setup; }
    const std::optional<Problem>& problem() const { return m_problem; }
    Run& shown() const { return *m_shown; }
    const QString& shownVariant() const { return m_shownSetup.variant; }
    bool showsStandIn() const { return m_showsStandIn; }
    /// The pending run, or else the one on screen.
    Run& newest() const { return m_pending ? *m_pending : *m_shown; }
    const std::optional<Setup>& pinnedSetup() const { return m_pinnedSetup; }
    /// Null if there is none.
    const std::shared_ptr<Run>& pinned() const { return m_pinned; }

    /// Of the run on screen.
    double fps() const { return m_fps; }
    double secondsPerFrame() const { return m_secondsPerFrame; }

private:
    LessonPointer m_lesson;
    Setup m_setup;
    std::optional<Problem> m_problem;
    Setup m_shownSetup;
    std::unique_ptr<Run> m_shown;
    bool m_showsStandIn = true;
    std::unique_ptr<Run> m_pending;
    std::optional<Setup> m_pinnedSetup;
    std::shared_ptr<Run> m_pinned;
    QList<Formula> m_watched;
    double m_fps = 30;
    double m_secondsPerFrame = 1 / m_fps;
};

} // namespace framewise
