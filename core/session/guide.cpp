#include "core/session/guide.h"

#include "core/lesson/reader.h"
#include "core/lesson/writer.h"
#include "core/picture/scales.h"

#include <QUuid>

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

void Guide::carryOn(const Work& work)
{
    m_answers = work.answers;
    m_unreadAnswers = work.unreadAnswers;
    const auto& steps = m_session.lesson().steps;
    const auto saved = std::ranges::find(steps, work.code.key.step, &WalkthroughStep::id);
    if (saved == steps.end() || work.code.key.step.isEmpty())
        return;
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
                    .curves = last.curves,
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

void Guide::next()
{
    if (!m_active)
        resume();
    else if (m_scene.question && m_phase != Phase::Revealed)
        enter(m_index, m_phase == Phase::Shown ? Phase::Asked : Phase::Revealed, m_phase == Phase::Asked);
    else if (hasNext())
        enter(m_index + 1, Phase::Shown, true);
}

void Guide::back()
{
    if (m_active && m_phase != Phase::Shown)
        enter(m_index, m_phase == Phase::Revealed ? Phase::Asked : Phase::Shown, false);
    else if (hasBack())
        enter(m_index - 1, m_session.lesson().steps[m_index - 1].question ? Phase::Revealed : Phase::Shown,
              false);
}

void Guide::goTo(int index)
{
    enter(index, Phase::Shown, true);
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
    m_index = index;
    m_phase = m_scene.question ? phase : Phase::Shown;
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
    m_edits.show(
        key(), question && !revealed ? m_scene.recipe : m_edits.drafts().value(key(), m_scene.recipe), start);
    m_playhead.pin(m_scene.pinned);
    m_view.setView(viewOfStep());
    m_playhead.setCeiling(question && !revealed ? std::optional(cursor) : std::nullopt);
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
    QList<double> given = m_answers.value(step().id);
    given.resize(m_scene.question->right.size(), toPlotted({}));
    return given;
}

void Guide::setAnswer(const QList<double>& answer)
{
    if (!m_active || m_phase != Phase::Asked)
        return;
    m_answers[step().id] = answer;
    emit worked();
}

void Guide::setUnreadAnswer(qsizetype cell, const QString& text)
{
    QStringList& texts = m_unreadAnswers[step().id];
    texts.resize(std::max(texts.size(), cell + 1));
    texts[cell] = text;
    if (texts.join(QString()).isEmpty())
        m_unreadAnswers.remove(step().id);
    emit worked();
}

/// Steps start from the lesson's script, which for the user's own is the code that they have typed.
void Guide::adoptOwnScript()
{
    try {
        if (const LessonPointer own = withOwnScript(m_session.lesson(), m_edits.code()))
            m_playhead.reviseLesson(own);
    } catch (const Failure& failure) {
        m_notices.send({failure.problem().message});
    }
}

void Guide::makeCodeTheLessons()
{
    m_edits.flush();
    const LessonPointer revised =
        revisedLesson(m_session.lesson(), textWithScript(m_session.lesson(), m_session.recipe().script));
    requireVariantsToFit(*revised);
    m_playhead.reviseLesson(revised);
    emit worked();
    m_notices.send({tr("The walkthrough and the variants now start from this code.")});
}

void Guide::addViewAsStep(const QString& caption)
{
    m_edits.flush();
    adoptOwnScript();
    const Lesson& lesson = m_session.lesson();
    const Cursor cursor = m_session.target();
    const std::size_t index = m_active ? static_cast<std::size_t>(m_index) + 1 : lesson.steps.size();
    WalkthroughStep added{.id = QString::number(index + 1),
                          .caption = caption,
                          .run = overridesOf(lesson, m_session.recipe()),
                          .at = {.frame = cursor.frame, .statement = cursor.atEnd() ? 0 : cursor.statement},
                          .view = m_view.view()};
    if (const auto pane = m_view.enlarged())
        added.view.panes = {*pane};
    if (const auto& pinned = m_session.pinned())
        added.pinned = overridesOf(lesson, *pinned);
    sceneOf(lesson, added); // A failure names the step by its number, which says more than its id.
    added.id = "step-" + QUuid::createUuid().toString(QUuid::Id128).left(6);
    m_playhead.reviseLesson(revisedLesson(lesson, textWithStep(lesson, added, index)));
    emit worked();
    if (m_active)
        enter(static_cast<int>(index), Phase::Shown, false);
    else
        emit changed();
    m_notices.send({tr("This view is now step %1 of the walkthrough.").arg(index + 1)});
}

void Guide::removeStep()
{
    const QString text = textWithoutStep(m_session.lesson(), static_cast<std::size_t>(m_index));
    leave();
    m_index = std::max(std::min(m_index, static_cast<int>(m_session.lesson().steps.size()) - 2), 0);
    m_phase = Phase::Shown;
    m_playhead.reviseLesson(revisedLesson(m_session.lesson(), text));
    emit worked();
    resume();
    emit changed();
}

} // namespace framewise
