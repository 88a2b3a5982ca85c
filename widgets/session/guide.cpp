#include "widgets/session/guide.h"

#include "core/lesson/reader.h"
#include "core/lesson/writer.h"

#include <QUuid>

namespace framewise {

Guide::Guide(Session& session, Edits& edits, Player& player, ViewState& view)
    : m_session(session), m_edits(edits), m_player(player), m_view(view)
{
    connect(&session, &Session::closing, this, [this] {
        m_ghostTimer.stop();
        m_active = false;
        m_index = 0;
        m_phase = Phase::Shown;
        m_scene = {};
        m_challengeWork.clear();
        m_ownWork.reset();
    });
    connect(&session, &Session::opened, this, [this] {
        const auto& saved = m_session.lesson().saved;
        m_answers = saved ? saved->answers : Answers();
        // Saved work is where a challenge carries on from.
        for (const WalkthroughStep& step : m_session.lesson().steps) {
            if (saved && saved->script && !step.goal.isEmpty() && saved->variant == step.run.variant)
                m_challengeWork[step.id] = m_session.setup();
        }
        emit changed();
    });
    connect(&view, &ViewState::sketchFinished, this, [this] {
        if (auto sketch = m_view.sketch()) {
            sketch->ghostFrame = sketch->first;
            m_view.setSketch(sketch);
            m_ghostTimer.start(qRound(1000 / m_session.fps()));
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
    connect(&m_ghostTimer, &QTimer::timeout, this, &Guide::moveGhost);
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

void Guide::keepWork()
{
    m_edits.flush();
    if (strayed() && !step().goal.isEmpty())
        m_challengeWork[step().id] = m_session.setup();
    if (const Setup own = work(); own != setupOf(m_session.lesson()) && (!m_active || strayed()))
        m_ownWork = own;
}

Setup Guide::work() const
{
    // Trying a slider at an ordinary step is not work that should displace a solved challenge.
    const bool isStepsOwn = m_session.setup() == m_scene.setup || (m_active && step().goal.isEmpty());
    return isStepsOwn ? m_ownWork.value_or(m_session.setup()) : m_session.setup();
}

void Guide::leave()
{
    if (!m_active)
        return;
    keepWork();
    m_active = false;
    m_player.pause();
    m_session.setCeiling(std::nullopt);
    m_view.setSketch(std::nullopt);
    View view = m_view.view();
    view.panes = paneNames();
    m_view.setView(view);
    if (const Setup own = work(); own != m_session.setup()) {
        m_edits.show(own, {m_session.target().frame});
        m_session.pin(std::nullopt);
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
    m_challengeWork.remove(step().id);
    show(false);
}

void Guide::enter(int index, Phase phase, bool animated)
{
    keepWork();
    const WalkthroughStep& wanted = m_session.lesson().steps[index];
    try {
        m_scene = sceneOf(m_session.lesson(), wanted);
    } catch (const Failure& failure) {
        // A broken step says what is wrong with it, and the walkthrough can go on past it.
        m_scene = {
            .setup = m_session.setup(),
            .cursor = m_session.target(),
            .caption =
                tr("Line %1 of the lesson: %2").arg(failure.problem().line).arg(failure.problem().message)};
    }
    m_active = true;
    m_index = index;
    m_phase = m_scene.question ? phase : Phase::Shown;
    show(animated);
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
    m_session.setCeiling(std::nullopt);
    if (m_session.followed() != 1)
        m_session.follow(1);
    m_edits.show(m_challengeWork.value(step().id, m_scene.setup), start);
    m_session.pin(m_scene.pinned);
    m_view.setPhase(std::nullopt);
    m_view.setView(step().view);
    m_session.setCeiling(question && !revealed ? std::optional(cursor) : std::nullopt);
    showSketch();
    emit changed();
    if (start != cursor)
        m_player.playTo(cursor);
}

void Guide::showSketch()
{
    const auto& posed = m_scene.question;
    if (!posed || posed->question.kind != Question::Kind::Sketch || m_phase == Phase::Shown) {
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
    emit answered();
}

void Guide::replaceLesson(const QString& text)
{
    Lesson lesson = readLesson(text);
    lesson.origin = m_session.lesson().origin;
    lesson.isBuiltIn = m_session.lesson().isBuiltIn;
    m_session.updateLesson(std::make_shared<Lesson>(std::move(lesson)));
}

void Guide::addViewAsStep(const QString& caption)
{
    m_edits.flush();
    const Lesson& lesson = m_session.lesson();
    const Cursor cursor = m_session.target();
    WalkthroughStep added{.id = "step-" + QUuid::createUuid().toString(QUuid::Id128).left(6),
                          .caption = caption,
                          .run = changesOf(lesson, m_session.setup()),
                          .at = {.frame = cursor.frame, .statement = cursor.atEnd() ? 0 : cursor.statement},
                          .view = m_view.view()};
    if (!m_view.enlarged().isEmpty())
        added.view.panes = {m_view.enlarged()};
    if (const auto& pinned = m_session.pinned())
        added.pinned = changesOf(lesson, pinned->setup);
    sceneOf(lesson, added);
    const std::size_t index = m_active ? static_cast<std::size_t>(m_index) + 1 : lesson.steps.size();
    replaceLesson(textWithStep(lesson, added, index));
    if (m_active)
        enter(static_cast<int>(index), Phase::Shown, false);
    else
        emit changed();
    emit remarked(tr("This view is now step %1 of the walkthrough.").arg(index + 1));
}

void Guide::removeStep()
{
    const QString text = textWithoutStep(m_session.lesson(), static_cast<std::size_t>(m_index));
    leave();
    m_index = std::max(std::min(m_index, static_cast<int>(m_session.lesson().steps.size()) - 2), 0);
    m_phase = Phase::Shown;
    replaceLesson(text);
    resume();
    emit changed();
}

} // namespace framewise
