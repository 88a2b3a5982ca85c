#pragma once

#include "core/session/graphzoom.h"
#include "core/session/playhead.h"

namespace framewise {

/// A velocity curve that a student draws before the real one is shown.
struct Sketch {
    Axis axis = Axis::Vertical;
    /// The frame that it starts from; `velocities` is for the frames after it, with NaN for a blank.
    int first = 0;
    QList<double> velocities;
    double range = 1;
    bool editable = true;
    /// The frame that its ghost is at while it moves by itself; otherwise it follows the cursor.
    std::optional<int> ghostFrame;

    int last() const { return first + static_cast<int>(velocities.size()); }
    /// Where the sketch takes the body, from frame `first` on, as far as it is drawn.
    std::vector<double> positions(const Session& session) const;
};

/// Which panes and tools are out, and the modes that the window is in.
class ViewState : public QObject
{
    Q_OBJECT
public:
    enum Mode : std::uint8_t {
        Editing,
        Presenting,
        /// Present's screen is black.
        Blank,
        /// Graphs of a downward axis point up, as in a maths lesson.
        MathsAxes,
        /// The time axis is in seconds where the lesson counts frames, or the other way round.
        OtherTimeUnit,
        /// No code is folded.
        AllCode,
        /// Controls act from the cursor's frame on.
        LiveControls,
        /// The lesson itself is being changed.
        Authoring,
        ModeCount
    };

    /// How the user has set the panes up.
    struct Settings {
        /// Nothing leaves it to the step or the lesson.
        std::optional<View> view;
        std::optional<Pane> enlarged;
        std::array<bool, ModeCount> modes{};
        GraphZoom zoom;
    };

    ViewState(Transactor& transactor, Playhead& playhead);

    Settings settings() const { return {m_view, m_enlarged, m_modes, m_zoom}; }
    /// Shows what a lesson opens with, and what the user has added to it.
    void reset(const Additions& additions);
    void restore(const Settings& settings);

    const View& view() const { return m_view; }
    void setView(View view);

    /// What the lesson opens with.
    View usualView() const;

    bool shows(Pane pane) const { return m_enlarged ? m_enlarged == pane : m_view.panes.contains(pane); }
    bool shows(Tool tool) const { return m_view.tools.contains(tool); }
    bool showsData() const { return !(m_view.hiddenItems + m_view.omittedItems).contains(dataItem); }
    void showData(bool shown);
    /// True where measurements are looked at with no program beside them.
    bool hasDataAlone() const;
    /// The one of the `measuringTools` that is in use.
    std::optional<Tool> measuringTool() const;
    /// The last pane stays.
    void show(Pane pane, bool shown);
    void show(Tool tool, bool shown);
    /// The pane that fills the window for now.
    std::optional<Pane> enlarged() const { return m_enlarged; }
    void enlarge(std::optional<Pane> pane);

    /// The axes whose graphs are shown.
    QList<Axis> axes() const;
    void setGraphs(GraphChoice choice);
    void setArea(int first, int last);
    void setOverlay(bool together);
    /// Shows a table of results, and keeps its plan with the user's work.
    void showResults(const SweepPlan& plan);
    /// Puts the slope tool on a curve.
    void setSlopeOf(const Formula& curve);
    const GraphZoom& zoom() const { return m_zoom; }
    void changeZoom(const std::function<void(GraphZoom&)>& change);
    bool countsSeconds() const { return m_session.lesson().inSeconds != is(OtherTimeUnit); }
    QString pinnedName() const { return m_view.pinnedName.isEmpty() ? tr("Pinned run") : m_view.pinnedName; }
    /// A run that the user pins is not the one that a step has named.
    void forgetPinnedName() { m_view.pinnedName.clear(); }

    void showCurve(const Formula& formula, bool shown);
    /// The lesson's curves, with speed where there is a velocity.
    std::vector<Curve> offeredCurves() const;
    /// One value plotted against another: across, then up.
    const std::optional<std::pair<Formula, Formula>>& phase() const { return m_view.phase; }
    void setPhase(std::optional<std::pair<Formula, Formula>> phase);

    /// Those of the program's own charts that are shown: the first few, unless the user has chosen.
    Charts charts() const;
    void showChart(int number, bool shown);

    /// What the user has added, which is kept while a step shows something else.
    const Additions& additions() const { return m_additions; }

    void showAdditions();
    /// A slider or a switch for the value that a variable has after set-up. False if it has no such value.
    bool addSlider(const QString& variable);
    void removeSlider(const QString& variable);
    void tickSlider(const QString& variable, bool isTicked);
    /// The empty key forgets all corrections.
    void correctGuess(const QString& key, const QString& value);
    /// False where a program draws or has its own loop, and no body, shape, curve or chart is there for a
    /// graph.
    bool hasSomethingToPlot() const;
    /// False for a program with its own loop, or for measurements alone, in which nothing was found to move.
    bool hasSomethingToStage() const;

    /// While the stage's items can be dragged: the one that is picked, or -1.
    std::optional<int> arranged() const { return m_arranged; }
    void arrange(std::optional<int> item);

    bool is(Mode mode) const { return m_modes[mode]; }
    void set(Mode mode, bool on);

    const std::optional<Sketch>& sketch() const { return m_sketch; }
    void setSketch(std::optional<Sketch> sketch);

private:
    /// Has the runs keep columns for what is plotted, and notes the change of view, with any others.
    void announce(Changes others = {});

    Transactor& m_transactor;
    Playhead& m_playhead;
    const Session& m_session;
    View m_view;
    GraphZoom m_zoom;
    std::optional<Pane> m_enlarged;
    std::optional<int> m_arranged;
    Additions m_additions;

    std::array<bool, ModeCount> m_modes{};
    std::optional<Sketch> m_sketch;
};

} // namespace framewise
