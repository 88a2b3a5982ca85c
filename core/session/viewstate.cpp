#include "core/session/viewstate.h"

#include "core/authoring/scriptedits.h"
#include "core/lesson/usualpicture.h"

#include <cmath>

namespace framewise {
namespace {

/// The vertical axis, unless the body sets off along another alone. Only its first moves count, so that the
/// answer holds while the run is played.
Axis axisOfFirstMoves(const Session& session)
{
    constexpr std::size_t framesToFollow = 10;
    constexpr std::ptrdiff_t framesToSearch = 10'000;
    const auto firstMove = [&](Axis axis) {
        const Formula& position = session.motion(axis).position;
        for (const Column* column : {&session.forecast().of(position), &session.column(position)}) {
            const auto end = column->begin() + std::min(std::ssize(*column), framesToSearch);
            const auto move =
                std::adjacent_find(column->begin(), end, [](double a, double b) { return a < b || a > b; });
            if (move != end)
                return static_cast<std::size_t>(move - column->begin());
        }
        return std::size_t{limits::frames};
    };
    Axis first = Axis::Vertical;
    for (const Axis axis : {Axis::Horizontal, Axis::Depth})
        first = firstMove(axis) + framesToFollow < firstMove(first) ? axis : first;
    return first;
}

} // namespace

std::vector<double> Sketch::positions(const Session& session) const
{
    const Motion& motion = session.motion(axis);
    const Column& position = session.column(motion.position);
    const Column& velocity = session.column(motion.velocity);
    if (first >= std::min(std::ssize(position), std::ssize(velocity)))
        return {};
    const double ownStep = toPlotted(session.evaluate(motion.timeStep));
    std::vector<double> result{position[first]};
    double old = velocity[first];
    for (const double now : velocities) {
        if (std::isnan(now))
            break;
        const double step = motion.timeStep.isEmpty()
                                ? session.columns().stepOf(first + static_cast<int>(result.size()))
                                : ownStep;
        result.push_back(result.back() + motion.velocityUsed(std::exchange(old, now), now) * step);
    }
    return result;
}

ViewState::ViewState(Transactor& transactor, Playhead& playhead)
    : m_transactor(transactor), m_playhead(playhead), m_session(playhead.session()), m_view(usualView())
{
    connect(&transactor, &Transactor::settling, this, [this] { m_zoom.follow(m_session, *this); });
}

void ViewState::reset(const Additions& additions)
{
    m_additions = additions;
    m_sketch.reset();
    m_arranged.reset();
    m_zoom = {};
    m_modes[Editing] = m_modes[LiveControls] = m_modes[OtherTimeUnit] = m_modes[AllCode] =
        m_modes[Authoring] = false;
    setView(usualView());
    showAdditions();
}

void ViewState::restore(const Settings& settings)
{
    if (settings.view) {
        // The step's own names are in today's language.
        const View named = std::exchange(m_view, *settings.view);
        m_view.pinnedName =
            m_view.pinnedName.isEmpty() || named.pinnedName.isEmpty() ? m_view.pinnedName : named.pinnedName;
        m_view.runName = named.runName.isEmpty() ? m_view.runName : named.runName;
        m_enlarged = settings.enlarged;
        m_zoom = settings.zoom;
    }
    for (const Mode mode : {Editing, MathsAxes, OtherTimeUnit, AllCode, LiveControls}) {
        if (settings.modes[mode] && !(mode == Editing && m_session.ceiling()))
            set(mode, true);
    }
    announce();
}

void ViewState::changeZoom(const std::function<void(GraphZoom&)>& change)
{
    change(m_zoom);
    m_transactor.note(Changed::Overlay);
}

View ViewState::usualView() const
{
    View view{.panes = allPanes(), .rows = m_session.lesson().rows};
    if (hasDataAlone())
        view.panes = {Pane::Stage, Pane::Graphs};
    for (const Curve& curve : m_session.lesson().curves) {
        if (curve.shown)
            view.curves << curve.value;
    }
    return view;
}

bool ViewState::hasDataAlone() const
{
    return m_session.data().isTimed() && drawsNothing(m_session.lesson()) &&
           std::ranges::all_of(m_session.data().matches, &Formula::isEmpty, &Match::variable);
}

void ViewState::showData(bool shown)
{
    m_view.hiddenItems.removeAll(dataItem);
    m_view.omittedItems.removeAll(dataItem);
    if (!shown)
        m_view.hiddenItems << dataItem;
    announce();
}

void ViewState::announce(Changes others)
{
    const Transaction transaction(m_transactor, Transaction::Typing::Waits);
    QList<Formula> watched = m_view.curves;
    if (m_view.phase)
        watched << m_view.phase->first << m_view.phase->second;
    m_playhead.correct(m_additions.corrections);
    m_playhead.showData(showsData());
    m_playhead.watchAlso(watched);
    m_transactor.note(Changed::View | others);
}

void ViewState::setView(View view)
{
    m_view = std::move(view);
    m_enlarged.reset();
    announce();
}

void ViewState::showAdditions()
{
    for (const Formula& curve : m_additions.curves) {
        if (!m_view.curves.contains(curve))
            m_view.curves << curve;
    }
    m_view.phase = m_additions.phase;
    if (m_additions.results)
        m_view.results = m_additions.results;
    announce();
}

bool ViewState::addSlider(const QString& variable)
{
    const std::optional<double> value =
        toNumber(m_session.stateAfterSetUp().at(Formula(variable).path().value_or(Path{Nil()})));
    if (!value || !(std::abs(*value) < 1e12))
        return false;

    std::erase_if(m_additions.sliders,
                  [&variable](const Control& slider) { return slider.variable == variable; });
    m_additions.sliders.push_back(sliderFor(variable, *value));
    show(Pane::Controls, true);
    m_transactor.note(Changed::Work);
    return true;
}

void ViewState::removeSlider(const QString& variable)
{
    std::erase_if(m_additions.sliders,
                  [&variable](const Control& slider) { return slider.variable == variable; });
    announce(Changed::Work);
}

void ViewState::tickSlider(const QString& variable, bool isTicked)
{
    m_additions.ticked.removeAll(variable);
    if (isTicked)
        m_additions.ticked << variable;
    m_transactor.note(Changed::View | Changed::Settings);
}

void ViewState::correctGuess(const QString& key, const QString& value)
{
    if (key.isEmpty())
        m_additions.corrections.clear();
    else
        m_additions.corrections[key] = value;
    announce(Changed::Work);
}

bool ViewState::hasSomethingToPlot() const
{
    return !(m_session.draws() || m_session.framework().ownsLoop) || !axes().isEmpty() ||
           !m_view.curves.isEmpty() || m_view.phase || !m_session.charts().empty() ||
           !m_session.traces().empty();
}

bool ViewState::hasSomethingToStage() const
{
    if (m_session.traceAlong(Axis::Horizontal) || m_session.traceAlong(Axis::Vertical))
        return true;
    if (hasDataAlone())
        return false;
    return !m_session.framework().ownsLoop || m_session.draws() || m_session.hasWorld() ||
           !m_session.stage().items.empty();
}

Charts ViewState::charts() const
{
    Charts shown = m_session.charts();
    int room = axes().isEmpty() ? 4 : 2;
    std::erase_if(shown, [&](const auto& chart) { return !m_view.charts.value(chart->number, room-- > 0); });
    return shown;
}

void ViewState::showChart(int number, bool shown)
{
    m_view.charts[number] = shown;
    m_transactor.note(Changed::View);
}

void ViewState::show(Pane pane, bool shown)
{
    View view = m_view;
    view.panes.removeAll(pane);
    if (shown)
        view.panes << pane;
    if (!view.panes.isEmpty())
        setView(view);
}

void ViewState::show(Tool tool, bool shown)
{
    View view = m_view;
    // Tools that would share a place take turns.
    for (const QList<Tool>& rivals : {measuringTools(), QList{Tool::Table, Tool::Variables, Tool::Output,
                                                              Tool::Compare, Tool::Results}}) {
        if (shown && rivals.contains(tool))
            view.tools.removeIf([&rivals](Tool other) { return rivals.contains(other); });
    }
    view.tools.removeAll(tool);
    if (shown)
        view.tools << tool;
    const bool isOnGraphs = measuringTools().contains(tool) || tool == Tool::Acceleration;
    if (shown && isOnGraphs && !view.panes.contains(Pane::Graphs))
        view.panes << Pane::Graphs;
    // The handles and the curve carry over from one measuring tool to the next.
    if (measuringTools().contains(tool) && !shown) {
        view.area.reset();
        view.slopeOf = {};
    }
    if (shown && isOnGraphs)
        view.rows = View().rows;
    const std::optional<Pane> enlarged = m_enlarged;
    const Transaction transaction(m_transactor);
    setView(view);
    if (isOnGraphs && enlarged == Pane::Graphs)
        m_enlarged = enlarged;
}

std::optional<Tool> ViewState::measuringTool() const
{
    const auto found = std::ranges::find_first_of(m_view.tools, measuringTools());
    return found == m_view.tools.end() ? std::nullopt : std::optional(*found);
}

void ViewState::enlarge(std::optional<Pane> pane)
{
    m_enlarged = pane;
    m_transactor.note(Changed::View);
}

void ViewState::arrange(std::optional<int> item)
{
    if (std::exchange(m_arranged, item) != item)
        m_transactor.note(Changed::Overlay);
}

QList<Axis> ViewState::axes() const
{
    if (m_sketch)
        return {m_sketch->axis};
    QList<Axis> existing;
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        if (m_session.hasPosition(axis) || !m_session.motion(axis).velocity.isEmpty())
            existing << axis;
    }
    const GraphChoice choice =
        m_view.graphs == GraphChoice::Unsaid ? m_session.lesson().graphs : m_view.graphs;
    const bool hasDepth = !m_session.motion(Axis::Depth).position.isEmpty();
    if (hasDepth && choice == GraphChoice::Depth)
        return {Axis::Depth};
    // Four graphs would leave each too little room.
    if (choice == GraphChoice::Unsaid && (m_session.lesson().guessesPicture || m_session.followsShape()) &&
        existing.size() == 2 && (m_session.motionValues().size() == 4 || m_session.hasWorld()))
        return {axisOfFirstMoves(m_session)};
    if (existing.size() < 2 || choice == GraphChoice::Unsaid || choice == GraphChoice::Both)
        return existing;
    return {choice == GraphChoice::Horizontal ? Axis::Horizontal : Axis::Vertical};
}

void ViewState::setGraphs(GraphChoice choice)
{
    m_view.graphs = choice;
    if (m_view.rows.isEmpty())
        m_view.rows = View().rows;
    m_transactor.note(Changed::View);
}

void ViewState::setOverlay(bool together)
{
    m_view.overlay = together;
    m_transactor.note(Changed::View);
}

void ViewState::showResults(const SweepPlan& plan)
{
    const Transaction transaction(m_transactor);
    m_additions.results = m_view.results = plan;
    show(Tool::Results, true);
    m_transactor.note(Changed::Work);
}

void ViewState::setSlopeOf(const Formula& curve)
{
    m_view.slopeOf = curve;
    m_transactor.note(Changed::Overlay);
}

void ViewState::setArea(int first, int last)
{
    m_view.area = std::minmax(first, last);
    m_transactor.note(Changed::Overlay);
}

void ViewState::showCurve(const Formula& formula, bool shown)
{
    View view = m_view;
    view.curves.removeAll(formula);
    m_additions.curves.removeAll(formula);
    if (shown) {
        view.curves << formula;
        m_additions.curves << formula;
    }
    if (shown && !view.panes.contains(Pane::Graphs))
        view.panes << Pane::Graphs;
    setView(view);
    const std::vector<Curve> offered = offeredCurves();
    m_transactor.note(std::ranges::find(offered, formula, &Curve::value) == offered.end()
                          ? Changed::Work
                          : Changed::Settings);
}

std::vector<Curve> ViewState::offeredCurves() const
{
    const Lesson& lesson = m_session.lesson();
    QStringList squares;
    for (const Axis axis : allAxes) {
        if (!m_session.motion(axis).velocity.isEmpty() && !m_session.followsShape())
            squares << u'(' + lesson.motion(axis, m_session.recipe().variant).velocity.text() + ")^2";
    }
    std::vector<Curve> curves = lesson.curves;
    if (!squares.isEmpty() && std::ranges::find(curves, tr("Speed"), &Curve::label) == curves.end())
        curves.push_back({tr("Speed"), Formula("math.sqrt(" + squares.join(QStringLiteral(" + ")) + u')'),
                          m_session.velocityUnit()});
    return curves;
}

void ViewState::setPhase(std::optional<std::pair<Formula, Formula>> phase)
{
    m_additions.phase = m_view.phase = std::move(phase);
    announce(Changed::Work);
}

void ViewState::set(Mode mode, bool on)
{
    const Transaction transaction(m_transactor);
    if (std::exchange(m_modes[mode], on) == on)
        return;
    if (mode == Editing && on && !shows(Pane::Code))
        show(Pane::Code, true);
    m_transactor.note(Changed::View);
}

void ViewState::setSketch(std::optional<Sketch> sketch)
{
    const bool samePad = sketch && m_sketch && sketch->first == m_sketch->first &&
                         sketch->axis == m_sketch->axis && sketch->editable == m_sketch->editable &&
                         sketch->last() == m_sketch->last();
    if (!sketch && !m_sketch)
        return;
    m_sketch = std::move(sketch);
    if (!samePad)
        m_zoom = {};
    m_transactor.note(samePad ? Changed::Overlay : Changed::View);
}

} // namespace framewise
