#include "core/session/guide.h"

#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/picture/scales.h"

namespace framewise {

Guide::Guide(Playhead& playhead, Edits& edits, Player& player, ViewState& view, Notices& notices,
             Scheduler& scheduler)
    : m_playhead(playhead), m_session(playhead.session()), m_edits(edits), m_player(player), m_view(view),
      m_notices(notices), m_ghostTimer(scheduler.clock(), [this] { moveGhost(); }),
      m_clock(scheduler.clock()), m_entering(scheduler, Scheduler::Urgency::Search,
                                             [this](QDeadlineTimer end) { return finishEntering(end); })
{
    connect(&m_session, &Session::closing, this, [this] {
        m_ghostTimer.stop();
        m_active = false;
        m_index = 0;
        m_phase = Phase::Shown;
        m_scene = {};
        m_keyBefore = {};
        m_entrance.reset();
        m_answers.clear();
        m_unreadAnswers.clear();
        m_firstAnswers.clear();
        m_studentName.clear();
    });
    connect(&m_session, &Session::revised, this, [this] {
        m_entrance.reset();
        m_index = std::max(std::min(m_index, static_cast<int>(m_session.lesson().steps.size()) - 1), 0);
        if (!available())
            leave();
    });
    connect(&m_session, &Session::opened, this, &Guide::changed);
    connect(&view, &ViewState::sketchFinished, this, [this] {
        if (auto sketch = m_view.sketch()) {
            sketch->ghostFrame = sketch->first;
            m_view.setSketch(sketch);
            m_ghostTimer.ringEvery(std::chrono::milliseconds(std::max(qRound(1000 / m_session.fps()), 1)));
        }
    });
    connect(&view, &ViewState::marked, this, [this] {
        const auto& sketch = m_view.sketch();
        const auto same = [](double a, double b) { return sameValue(a, b); };
        if (sketch && sketch->editable && !std::ranges::equal(sketch->velocities, answer(), same)) {
            m_ghostTimer.stop();
            setAnswer(sketch->velocities);
        }
    });
}

void Guide::moveGhost()
{
    auto sketch = m_view.sketch();
    if (!sketch || sketch->ghostFrame.value_or(sketch->last()) >= sketch->last()) {
        m_ghostTimer.stop();
        return;
    }
    sketch->ghostFrame = sketch->ghostFrame.value_or(0) + 1;
    m_view.setSketch(sketch);
}

bool Guide::hasNext() const
{
    return available() && (!m_active || m_index + 1 < std::ssize(m_session.lesson().steps) ||
                           (m_scene.question && m_phase != Phase::Revealed));
}

void Guide::resume()
{
    if (available())
        enter(m_index, m_phase, m_phase == Phase::Shown);
}

void Guide::rewind()
{
    m_index = 0;
    m_phase = Phase::Shown;
}

void Guide::carryOn(const Work& work)
{
    m_answers = work.answers;
    m_unreadAnswers = work.unreadAnswers;
    m_firstAnswers = work.firstAnswers;
    m_studentName = work.name;
    const auto& steps = m_session.lesson().steps;
    const auto saved = std::ranges::find(steps, work.code.key.step, &WalkthroughStep::id);
    if (saved == steps.end() || work.code.key.step.isEmpty()) {
        if (m_session.lesson().isHomework && work.code.drafts.isEmpty())
            resume();
        return emit changed();
    }
    // A question's run can be changed only once its answer is out.
    const bool isChanged = work.code.recipe != startOf(m_session.lesson(), work.code.key);
    stand(static_cast<int>(saved - steps.begin()), isChanged ? Phase::Revealed : Phase::Shown);
    show(false);
    m_edits.show(key(), work.code.recipe, {work.frame});
}

void Guide::takeOver(const Guide& other)
{
    m_answers = other.m_answers;
    m_unreadAnswers = other.m_unreadAnswers;
    m_firstAnswers = other.m_firstAnswers;
    m_studentName = other.m_studentName;
    m_index = other.m_index;
    m_phase = other.m_phase;
    if (other.m_active)
        stand(m_index, m_phase);
    m_keyBefore = other.m_keyBefore;
    m_playhead.setCeiling(other.m_session.ceiling());
    showSketch();
    emit changed();
}

void Guide::leave()
{
    m_entrance.reset();
    if (!m_active)
        return;
    m_edits.flush();
    m_active = false;
    m_player.pause();
    m_playhead.setCeiling(std::nullopt);
    m_view.setSketch(std::nullopt);
    // The graphs and tools stay, and what only framed the step goes.
    const View& last = m_view.view();
    m_view.setView({.panes = allPanes(),
                    .graphs = last.graphs,
                    .tools = last.tools,
                    .curves = last.curves.isEmpty() ? m_view.usualView().curves : last.curves,
                    .area = last.area,
                    .rows = last.curves.isEmpty() ? m_view.usualView().rows : last.rows,
                    .overlay = last.overlay,
                    .slopeOf = last.slopeOf,
                    .pinnedName = last.pinnedName});
    m_view.showAdditions();

    // The user's own code stays on screen, or else comes back. With none, they explore from the step's run.
    const Drafts& drafts = m_edits.drafts();
    const DraftKey variant{m_session.recipe().variant, {}};
    const std::array candidates{m_edits.key(), m_keyBefore, variant};
    const auto* own =
        std::ranges::find_if(candidates, [&drafts](const DraftKey& key) { return drafts.contains(key); });
    if (own == candidates.end()) {
        m_edits.rekey(variant);
    } else if (drafts[*own] == m_session.recipe()) {
        m_edits.rekey(*own);
    } else {
        m_edits.show(*own, drafts[*own], {m_session.target().frame});
        m_playhead.pin(std::nullopt);
    }
    emit changed();
}

QString Guide::warningBeforeReveal() const
{
    if (!m_session.lesson().isHomework)
        return {};
    if (!hasAnswer(step().id))
        return tr("You have not answered. Go on again to see the answer, and lose its mark.");
    if (m_unreadAnswers.contains(step().id))
        return tr("What you typed is not a number. Go on again to see the answer, and lose its mark.");
    return {};
}

void Guide::next()
{
    const QString warning = m_active && m_phase == Phase::Asked ? warningBeforeReveal() : QString();
    if (!m_active)
        resume();
    else if (!warning.isEmpty() && !std::exchange(m_isWarned, true))
        m_notices.send({warning});
    else if (m_scene.question && m_phase != Phase::Revealed)
        enter(m_index, m_phase == Phase::Shown ? Phase::Asked : Phase::Revealed, m_phase == Phase::Asked);
    else if (hasNext())
        enter(m_index + 1, Phase::Shown, true);
    else
        conclude();
}

void Guide::conclude()
{
    m_notices.send({m_view.is(ViewState::Presenting) ? tr("That was the last step. Esc stops presenting.")
                                                     : tr("That was the last step.")});
    // A teacher may leave the challenge to the class.
    if (m_view.is(ViewState::Presenting))
        emit finished();
}

void Guide::back()
{
    if (!hasBack())
        return;
    if (m_phase != Phase::Shown)
        return enter(m_index,
                     m_phase == Phase::Revealed && !isLocked(step().id) ? Phase::Asked : Phase::Shown, false);
    const WalkthroughStep& previous = m_session.lesson().steps[m_index - 1];
    // Going back must not reveal homework that was skipped.
    enter(m_index - 1,
          m_session.lesson().isHomework ? Phase::Asked
          : previous.question           ? Phase::Revealed
                                        : Phase::Shown,
          false);
}

void Guide::goTo(int index)
{
    enter(index, Phase::Shown, true);
}

void Guide::preview(int index, Phase phase)
{
    m_entrance.reset();
    stand(index, phase);
    show(false);
}

void Guide::restore()
{
    m_edits.discard(key());
    show(false);
}

void Guide::enter(int index, Phase phase, bool animated)
{
    // A second press of the clicker must not start a long replay again.
    if (m_entrance && m_entrance->index == index && m_entrance->phase == phase)
        return;
    m_edits.flush();
    adoptOwnScript();
    m_entrance = {index, phase, animated, nullptr};
    try {
        m_entrance->run = startRun(recipeOf(m_session.lesson(), m_session.lesson().steps[index].run));
    } catch (const Failure&) {
        m_entrance->run = nullptr; // The step says what is wrong, once it is on screen.
    }
    if (!finishEntering(m_clock.endOfSlice()))
        m_entering.start();
}

bool Guide::finishEntering(QDeadlineTimer deadline)
{
    if (!m_entrance)
        return true;
    if (m_entrance->run &&
        !prepareScene(*m_entrance->run, m_session.lesson().steps[m_entrance->index], deadline))
        return false;
    auto [index, phase, animated, run] = std::move(*m_entrance);
    m_entrance.reset();
    m_edits.flush();
    const bool leavesOwnCode = !m_active && m_edits.drafts().contains(m_edits.key()) &&
                               m_edits.key().step.isEmpty() &&
                               !m_session.recipe().hasCodeOf(startOf(m_session.lesson(), m_edits.key()));
    stand(index, phase, std::move(run));
    show(animated);
    if (leavesOwnCode)
        m_notices.send(
            {tr("The walkthrough uses the lesson's own code. Yours comes back when you leave it.")});
    if (strayed())
        m_notices.send({tr("This is your own code for this step. “Reset step” discards it.")});
    else if (m_view.is(ViewState::Presenting) && !step().goal.isEmpty() && m_view.shows(Pane::Code))
        m_notices.send({tr("Click the code to change it.")});
    return true;
}

void Guide::stand(int index, Phase phase, std::unique_ptr<Run> prepared)
{
    if (!m_active)
        m_keyBefore = m_edits.key();
    const WalkthroughStep& wanted = m_session.lesson().steps[index];
    try {
        m_scene = sceneOf(m_session.lesson(), wanted, std::move(prepared));
    } catch (const Failure& failure) {
        // A broken step says what is wrong with it, and the walkthrough can go on past it.
        m_scene = {.recipe = m_session.recipe(),
                   .cursor = m_session.target(),
                   .caption = phrase(tr("Line %1 of the lesson: %2"), failure.problem().line,
                                     failure.problem().message)};
    }
    m_active = true;
    if (std::exchange(m_index, index) != index)
        m_trialAnswer.clear();
    m_phase = !m_scene.question                              ? Phase::Shown
              : phase == Phase::Asked && isLocked(wanted.id) ? Phase::Revealed
                                                             : phase;
    m_isWarned = false;
    if (m_phase != Phase::Revealed || m_firstAnswers.contains(wanted.id) || m_view.is(ViewState::Authoring))
        return;
    m_firstAnswers[wanted.id] = hasAnswer(wanted.id) ? answer() : QList<double>();
    if (m_session.lesson().isHomework)
        emit worked();
}

void Guide::show(bool animated)
{
    const auto& question = m_scene.question;
    const bool revealed = question && m_phase == Phase::Revealed;
    const Cursor cursor = revealed ? question->until : m_scene.cursor;
    Cursor start = cursor;
    if (animated && revealed)
        start = question->from;
    else if (const auto& from = step().from; animated && from && m_phase == Phase::Shown)
        start = {*from};
    if (start.frame == cursor.frame)
        start = cursor;

    m_player.pause();
    m_ghostTimer.stop();
    m_view.set(ViewState::Editing, false);
    m_view.set(ViewState::AllCode, false);
    m_playhead.setCeiling(std::nullopt);
    if (m_session.followed() != 1)
        m_playhead.follow(1);
    // A question is about the lesson's own run, so a draft waits until the answer is out.
    const bool isHeld = question && !revealed && !m_view.is(ViewState::Authoring);
    m_edits.show(key(), isHeld ? m_scene.recipe : m_edits.drafts().value(key(), m_scene.recipe), start);
    m_playhead.pin(m_scene.pinned);
    m_view.setView(viewOfStep());
    m_playhead.setCeiling(isHeld ? std::optional(cursor) : std::nullopt);
    showSketch();
    emit changed();
    if (start != cursor)
        m_player.playTo(cursor);
    if (!hasNext() && step().goal.isEmpty())
        emit finished();
}

View Guide::viewOfStep() const
{
    constexpr int shortestSpan = 10;
    View view = step().view;
    view.script = m_scene.recipe.script;
    const auto& posed = m_scene.question;
    if (posed && m_phase == Phase::Revealed) {
        view.hiddenItems.clear();
        view.closeUp = posed->question.closeUp ? posed->question.closeUp : view.closeUp;
    }
    const int last = posed ? posed->until.frame : m_scene.cursor.frame;
    if (last > 0 && step().goal.isEmpty())
        view.lastPlayed = last;
    if (!view.span && last > 0 && step().goal.isEmpty() && !view.tools.contains(Tool::Slope)) {
        // Rounded up, so that the axis does not tell when something will happen.
        const double notch = roundStep(last / 4.0);
        view.span = {0, std::max(static_cast<int>(std::ceil(1.08 * last / notch) * notch), shortestSpan)};
    }
    return view;
}

void Guide::showSketch()
{
    const auto& posed = m_scene.question;
    if (!m_active || !posed || posed->question.kind != Question::Kind::Sketch || m_phase == Phase::Shown) {
        m_view.setSketch(std::nullopt);
        return;
    }
    m_view.setSketch(Sketch{posed->question.axis,
                            posed->from.frame,
                            answer(),
                            posed->question.range,
                            m_phase == Phase::Asked,
                            {}});
}

QList<double> Guide::answer() const
{
    if (!m_active || !m_scene.question)
        return {};
    QList<double> given = m_view.is(ViewState::Authoring) ? m_trialAnswer : m_answers.value(step().id);
    given.resize(m_scene.question->right.size(), toPlotted({}));
    return given;
}

bool Guide::hasAnswer(const QString& step) const
{
    return !isBlank(m_answers.value(step)) || m_unreadAnswers.contains(step);
}

bool Guide::isDone(const QString& step) const
{
    return (hasAnswer(step) && !m_unreadAnswers.contains(step)) || m_firstAnswers.contains(step);
}

void Guide::setStudentName(const QString& name)
{
    if (std::exchange(m_studentName, name) != name)
        emit worked();
}

void Guide::setAnswer(const QList<double>& answer)
{
    if (!m_active || m_phase != Phase::Asked)
        return;
    (m_view.is(ViewState::Authoring) ? m_trialAnswer : m_answers[step().id]) = answer;
    emit worked();
}

void Guide::setUnreadAnswer(qsizetype cell, const QString& text)
{
    if (m_view.is(ViewState::Authoring))
        return;
    QStringList& texts = m_unreadAnswers[step().id];
    texts.resize(std::max(texts.size(), cell + 1));
    texts[cell] = text;
    if (texts.join(QString()).isEmpty())
        m_unreadAnswers.remove(step().id);
    emit worked();
}

void Guide::adoptOwnScript()
{
    try {
        if (const LessonPointer own = withOwnScript(m_session.lesson(), m_edits.code()))
            m_playhead.reviseLesson(own);
    } catch (const Failure& failure) {
        m_notices.send({failure.problem().message});
    }
}

} // namespace framewise
