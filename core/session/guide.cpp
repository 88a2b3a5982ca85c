#include "core/session/guide.h"

#include "core/analysis/allowance.h"
#include "core/analysis/goalgaps.h"
#include "core/lesson/writer.h"
#include "core/picture/scales.h"

namespace framewise {

Guide::Guide(Transactor& transactor, Playhead& playhead, Edits& edits, Player& player, ViewState& view,
             Notices& notices, Scheduler& scheduler)
    : m_transactor(transactor), m_playhead(playhead), m_session(playhead.session()), m_edits(edits),
      m_player(player), m_view(view), m_notices(notices),
      m_ghostTimer(scheduler.clock(), [this] { moveGhost(); }),
      m_entering(scheduler, Scheduler::Urgency::Search,
                 [this](QDeadlineTimer end) { return finishEntering(end); })
{
    connect(&transactor, &Transactor::settling, this, [this](Changes changes) {
        if (!changes.testFlag(Changed::Lesson))
            return;
        const int last = static_cast<int>(m_session.lesson().steps.size()) - 1;
        m_at.index = std::max(std::min(m_at.index, last), 0);
        if (m_entrance)
            m_entrance = {std::min(m_entrance->index, last), m_entrance->phase, m_entrance->animated,
                          nullptr};
        if (!available())
            leave();
    });
}

void Guide::setSketch(const Sketch& sketch)
{
    const Transaction transaction(m_transactor);
    m_ghostTimer.stop();
    m_view.setSketch(sketch);
    setAnswer(sketch.velocities);
}

void Guide::watchSketch()
{
    if (auto sketch = m_view.sketch()) {
        sketch->ghostFrame = sketch->first;
        m_view.setSketch(sketch);
        m_ghostTimer.ringEvery(std::chrono::milliseconds(std::max(qRound(1000 / m_session.fps()), 1)));
    }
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
    return available() && (!m_at.isActive || m_at.index + 1 < std::ssize(m_session.lesson().steps) ||
                           (m_scene.question && m_at.phase != Phase::Revealed));
}

void Guide::resume()
{
    if (available())
        enter(m_at.index, m_at.phase, m_at.phase == Phase::Shown);
}

void Guide::rewind()
{
    m_at.index = 0;
    m_at.phase = Phase::Shown;
}

void Guide::carryOn(const AnswerSheet& sheet, const Position& position)
{
    m_ghostTimer.stop();
    m_entrance.reset();
    m_scene = {};
    m_sheet = sheet;
    m_at = position;
    if (position.isActive)
        preview(position.index, position.phase);
}

void Guide::put(const DraftKey& key, const Recipe& recipe, Cursor cursor, bool isVisit)
{
    // While a lesson is being written, going to its steps is no step of Undo.
    if (isVisit && available() && !m_view.is(ViewState::Authoring))
        m_edits.visit(key, recipe, cursor);
    else
        m_edits.show(key, recipe, cursor);
}

void Guide::leave()
{
    m_entrance.reset();
    if (!m_at.isActive)
        return;
    const Transaction transaction(m_transactor);
    m_at.isActive = false;
    m_playhead.holdLessonData(false);
    m_view.changeZoom([](GraphZoom& zoom) { zoom = {}; });
    m_player.pause();
    m_playhead.setCeiling(std::nullopt);
    m_view.setSketch(std::nullopt);
    // The graphs and tools stay, and the settings that only framed the step are dropped.
    const View& last = m_view.view();
    m_view.setView({.panes = allPanes(),
                    .graphs = last.graphs,
                    .tools = last.tools,
                    .curves = last.curves.isEmpty() ? m_view.usualView().curves : last.curves,
                    .area = last.area,
                    .rows = last.curves.isEmpty() ? m_view.usualView().rows : last.rows,
                    .overlay = last.overlay,
                    .slopeOf = last.slopeOf,
                    .pinnedName = last.pinnedName,
                    .results = last.results});
    m_view.showAdditions();

    // The user's own code stays on screen, or else comes back. A user who has none explores from the step's
    // run.
    const Drafts& drafts = m_edits.drafts();
    const DraftKey variant{m_session.recipe().variant, {}};
    const std::array candidates{m_edits.key(), m_at.keyBefore, variant};
    const auto* own =
        std::ranges::find_if(candidates, [&drafts](const DraftKey& key) { return drafts.contains(key); });
    if (own == candidates.end()) {
        m_edits.rekey(variant);
    } else if (drafts[*own] == m_session.recipe()) {
        m_edits.rekey(*own);
    } else {
        put(*own, drafts[*own], {m_session.target().frame}, true);
        m_playhead.pin(std::nullopt);
    }
    m_transactor.note(Changed::Step);
}

QString Guide::warningBeforeReveal() const
{
    if (!m_session.lesson().isHomework || isDone(step().id))
        return {};
    if (!hasAnswer(m_sheet, step().id))
        return tr("You have not answered. Go on again to watch the run, and lose the mark.");
    return m_sheet.unread.contains(step().id)
               ? tr("What you typed is not a number. Go on again to commit it as it is.")
               : tr("Your answer is not complete. Go on again to commit it as it is.");
}

void Guide::next()
{
    const QString warning = m_at.isActive && m_at.phase == Phase::Asked ? warningBeforeReveal() : QString();
    if (!m_at.isActive)
        resume();
    else if (!warning.isEmpty() && !std::exchange(m_isWarned, true))
        m_notices.send({warning});
    else if (m_scene.question && m_at.phase != Phase::Revealed)
        enter(m_at.index, m_at.phase == Phase::Shown ? Phase::Asked : Phase::Revealed,
              m_at.phase == Phase::Asked);
    else if (hasNext())
        enter(m_at.index + 1, Phase::Shown, true);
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
    if (m_at.phase != Phase::Shown)
        return enter(m_at.index,
                     m_at.phase == Phase::Revealed && !isLocked(step().id) ? Phase::Asked : Phase::Shown,
                     false);
    const WalkthroughStep& previous = m_session.lesson().steps[m_at.index - 1];
    // Going back must not reveal homework that was skipped.
    enter(m_at.index - 1,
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
    const Transaction transaction(m_transactor);
    m_entrance.reset();
    std::unique_ptr<Run> run;
    stand(index, phase, sceneAt(index, run, QDeadlineTimer::Forever).value_or(Scene()));
    show(Entry::Preview);
}

void Guide::restore()
{
    const Transaction transaction(m_transactor);
    m_edits.discard(key());
    show(Entry::Preview);
}

void Guide::enter(int index, Phase phase, bool animated)
{
    // A second press of the clicker must not start a long replay again.
    if (m_entrance && m_entrance->index == index && m_entrance->phase == phase)
        return;
    const Transaction transaction(m_transactor);
    adoptOwnScript();
    m_entrance = {index, phase, animated, nullptr};
    m_entering.start();
}

std::optional<Scene> Guide::sceneAt(int index, std::unique_ptr<Run>& run, QDeadlineTimer deadline) const
{
    try {
        return sceneOf(m_session.lesson(), m_session.lesson().steps[index], run, deadline);
    } catch (const Failure& failure) {
        return Scene{.recipe = m_session.recipe(),
                     .cursor = m_session.target(),
                     .caption = phrase(tr("Line %1 of the lesson: %2"), failure.problem().line,
                                       failure.problem().message)};
    }
}

bool Guide::finishEntering(QDeadlineTimer deadline)
{
    if (!m_entrance)
        return true;
    std::optional<Scene> scene = sceneAt(m_entrance->index, m_entrance->run, deadline);
    if (!scene)
        return false;
    const Entrance entrance = std::move(*m_entrance);
    m_entrance.reset();
    const Transaction transaction(m_transactor);
    const bool leavesOwnCode = !m_at.isActive && m_edits.drafts().contains(m_edits.key()) &&
                               m_edits.key().step.isEmpty() &&
                               !m_session.recipe().hasCodeOf(startOf(m_session.lesson(), m_edits.key()));
    stand(entrance.index, entrance.phase, std::move(*scene));
    show(entrance.animated ? Entry::AnimatedVisit : Entry::Visit);
    if (leavesOwnCode)
        m_notices.send(
            {tr("The walkthrough uses the lesson's own code. Yours comes back when you leave it.")});
    if (strayed())
        m_notices.send({tr("This is your own code for this step. “Reset step” discards it.")});
    else if (m_view.is(ViewState::Presenting) && !step().goal.isEmpty() && m_view.shows(Pane::Code))
        m_notices.send({tr("Click the code to change it.")});
    return true;
}

void Guide::stand(int index, Phase phase, Scene scene)
{
    if (!m_at.isActive)
        m_at.keyBefore = m_edits.key();
    const WalkthroughStep& wanted = m_session.lesson().steps[index];
    m_scene = std::move(scene);
    m_at.isActive = true;
    if (std::exchange(m_at.index, index) != index)
        m_trialAnswer.clear();
    m_at.phase = !m_scene.question                              ? Phase::Shown
                 : phase == Phase::Asked && isLocked(wanted.id) ? Phase::Revealed
                                                                : phase;
    m_isWarned = false;
    if (m_at.phase != Phase::Revealed || m_sheet.first.contains(wanted.id) || m_view.is(ViewState::Authoring))
        return;
    m_sheet.first[wanted.id] = hasAnswer(m_sheet, wanted.id) ? answer() : QList<double>();
    if (m_session.lesson().isHomework)
        m_transactor.note(Changed::Answer | Changed::Work);
}

/// The run, the view and the ceiling all become the step's. They take effect together, when the transaction
/// ends.
void Guide::show(Entry entry)
{
    const bool animated = entry == Entry::AnimatedVisit;
    const auto& question = m_scene.question;
    const bool revealed = question && m_at.phase == Phase::Revealed;
    const Cursor cursor = revealed ? question->until : m_scene.cursor;
    Cursor start = cursor;
    if (animated && revealed)
        start = question->from;
    else if (const auto& from = step().from; animated && from && m_at.phase == Phase::Shown)
        start = {*from};
    if (start.frame == cursor.frame)
        start = cursor;

    m_ghostTimer.stop();
    m_view.changeZoom([](GraphZoom& zoom) { zoom = {}; });
    m_view.set(ViewState::Editing, false);
    m_view.set(ViewState::AllCode, false);
    if (m_session.followed() != 1)
        m_playhead.follow(m_session.lesson().subject());
    // A question is about the lesson's own run, so a draft waits until the answer is out.
    const bool isHeld = question && !revealed && !m_view.is(ViewState::Authoring);
    put(key(), isHeld ? m_scene.recipe : m_edits.drafts().value(key(), m_scene.recipe), start,
        entry != Entry::Preview);
    m_playhead.pin(m_scene.pinned);
    m_playhead.holdLessonData(asksAboutData(m_session.lesson(), step()) && !m_view.is(ViewState::Authoring));
    if (m_session.holdsLessonData() && m_session.ownData())
        m_notices.send({tr("This step goes by the lesson's measurements. Yours come back after it.")});
    m_view.setView(viewOfStep());
    m_playhead.setCeiling(isHeld ? std::optional(cursor) : std::nullopt);
    showSketch();
    m_transactor.note(Changed::Step);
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
    if (posed && m_at.phase == Phase::Revealed) {
        view.hiddenItems.clear();
        view.closeUp = posed->question.closeUp ? posed->question.closeUp : view.closeUp;
    }
    // Under the code, two graphs would leave a sketch no room.
    if (posed && posed->question.kind == Question::Kind::Sketch && view.panes.contains(Pane::Code))
        view.rows = {MotionRow::Velocity};
    const Goal* goal = m_session.lesson().goal(step().goal);
    if (goal && view.lines.isEmpty() && !m_view.is(ViewState::Authoring))
        view.lines = passagesToShow(*goal, m_scene.recipe);
    const int last = posed ? posed->until.frame : m_scene.cursor.frame;
    if (last > 0 && step().goal.isEmpty())
        view.lastPlayed = last;
    if (!view.span && !view.area && view.tools.contains(Tool::Slope)) {
        // A step about the slope of one frame shows only a few, so that its triangle can be read.
        view.span = {std::max(last - 5, 0), std::max(last + 3, 8)};
    } else if (!view.span && last > 0 && step().goal.isEmpty()) {
        // The span is rounded up, so that the axis does not tell when something will happen.
        const double notch = roundStep(last / 4.0);
        view.span = {0, std::max(static_cast<int>(std::ceil(1.08 * last / notch) * notch), shortestSpan)};
    }
    return view;
}

void Guide::showSketch()
{
    const auto& posed = m_scene.question;
    if (!m_at.isActive || !posed || posed->question.kind != Question::Kind::Sketch ||
        m_at.phase == Phase::Shown) {
        m_view.setSketch(std::nullopt);
        return;
    }
    m_view.setSketch(Sketch{posed->question.axis,
                            posed->from.frame,
                            answer(),
                            posed->question.range,
                            m_at.phase == Phase::Asked,
                            {}});
}

QList<double> Guide::answer() const
{
    if (!m_at.isActive || !m_scene.question)
        return {};
    QList<double> given = m_view.is(ViewState::Authoring) ? m_trialAnswer : m_sheet.answers.value(step().id);
    given.resize(m_scene.question->right.size(), noNumber);
    return given;
}

bool Guide::isDone(const QString& step) const
{
    const QList<double> cells = m_sheet.answers.value(step);
    const auto blanks = std::ranges::count_if(cells, [](double cell) { return std::isnan(cell); });
    const WalkthroughStep* asked = m_session.lesson().step(step);
    const bool isSketch = asked && asked->question && asked->question->kind == Question::Kind::Sketch;
    // A sketch need not reach quite to the ends of its axis.
    const bool isWhole =
        isSketch ? 5 * blanks <= cells.size() : blanks == 0 && !m_sheet.unread.contains(step);
    return (hasAnswer(m_sheet, step) && isWhole) || m_sheet.first.contains(step);
}

void Guide::setStudentName(const QString& name)
{
    if (std::exchange(m_sheet.name, name) != name)
        m_transactor.note(Changed::Answer | Changed::Work);
}

void Guide::setAnswer(const QList<double>& answer)
{
    if (!m_at.isActive || m_at.phase != Phase::Asked)
        return;
    (m_view.is(ViewState::Authoring) ? m_trialAnswer : m_sheet.answers[step().id]) = answer;
    m_transactor.note(Changed::Answer | Changed::Work);
}

void Guide::setUnreadAnswer(qsizetype cell, const QString& text)
{
    if (m_view.is(ViewState::Authoring))
        return;
    QStringList& texts = m_sheet.unread[step().id];
    texts.resize(std::max(texts.size(), cell + 1));
    texts[cell] = text;
    if (texts.join(QString()).isEmpty())
        m_sheet.unread.remove(step().id);
    m_transactor.note(Changed::Answer | Changed::Work);
}

void Guide::setWrittenAnswer(const QString& text)
{
    if (m_view.is(ViewState::Authoring) || m_at.phase != Phase::Asked)
        return;
    text.isEmpty() ? void(m_sheet.written.remove(step().id)) : void(m_sheet.written[step().id] = text);
    m_transactor.note(Changed::Answer | Changed::Work);
}

void Guide::adoptOwnScript()
{
    m_notices.attempt([&] {
        if (const LessonPointer own = withOwnScript(m_session.lesson(), m_edits.versions()))
            m_playhead.reviseLesson(own);
    });
}

} // namespace framewise
