#include "core/session/author.h"

#include "core/analysis/goals.h"
#include "core/authoring/renaming.h"
#include "core/authoring/scriptedits.h"
#include "core/authoring/stageedits.h"
#include "core/lesson/anchors.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"

namespace framewise {
namespace {

/// These delays are long enough for the next key, or the next move of a drag, to come first.
constexpr std::chrono::milliseconds showingDelay{120};
constexpr std::chrono::milliseconds checkingDelay{700};

Author::Page pageOf(const Address& where)
{
    using enum Author::Page;
    static const QHash<QString, Author::Page> pages{
        {"controls", Sliders}, {"notes", Notes}, {"algebra", Notes}, {"steps", Steps}, {"goals", Steps}};
    return where.value(1) == QStringLiteral("items") ? Stage : pages.value(where.value(0).toString(), Lesson);
}

} // namespace

Author::Author(Transactor& transactor, Playhead& playhead, Edits& edits, ViewState& view, Guide& guide,
               Notices& notices, Scheduler& scheduler)
    : m_transactor(transactor), m_playhead(playhead), m_session(playhead.session()), m_edits(edits),
      m_view(view), m_guide(guide), m_notices(notices), m_showing(scheduler.clock(), [this] { show(); }),
      m_checking(scheduler.clock(), [this] { m_check.start(); }),
      m_check(scheduler, Scheduler::Urgency::Background, [this](QDeadlineTimer end) { return check(end); })
{
    connect(&transactor, &Transactor::settling, this, &Author::settle);
}

void Author::settle(Changes changes)
{
    if (changes.testFlag(Changed::UndoneRevision))
        followRevision(m_edits.undoneRevision(), true);
    if (!active())
        return m_showing.stop();
    if (changes.testFlag(Changed::Binding) && m_session.lesson().guessesPicture) {
        readFile();
        m_transactor.note(Changed::Editor);
    }
    if (changes.testFlag(Changed::Edit))
        takeInEdit();
    if (changes.testFlag(Changed::Step))
        followGuide();
}

void Author::checkIn(Clock::Time delay)
{
    m_check.stop();
    m_validation.reset();
    m_checking.ringIn(delay);
}

bool Author::check(QDeadlineTimer deadline)
{
    if (!active())
        return true;
    if (!m_validation) {
        m_validation.emplace(revisedLesson(m_session.lesson(), baseText(m_session.lesson())), m_atBeginning);
        m_validation->includeTwin();
    }
    if (!m_validation->proceed(deadline))
        return false;
    m_problems = m_validation->problems;
    m_staleSteps = m_validation->staleSteps;
    m_transactor.note(Changed::Editor);
    return true;
}

void Author::begin()
{
    if (active())
        return;
    const Transaction transaction(m_transactor);
    m_guide.adoptOwnScript();
    Lesson lesson = *revisedLesson(m_session.lesson(), baseText(m_session.lesson()));
    lesson.isOwnScript = false;
    m_atBeginning = std::make_shared<Lesson>(lesson);
    m_playhead.reviseLesson(m_atBeginning);
    m_guessed = {};
    m_beganInWalkthrough = m_guide.active();
    m_unfitVariant.clear();
    m_problems.reset();
    readFile();
    m_view.set(ViewState::Authoring, true);
    // A slider that was moved while exploring is no change to the lesson.
    if (m_edits.revertSliders())
        m_notices.send({tr("The sliders are back at the lesson's values. Move them now to change those.")});
    if (const auto own = m_edits.drafts().find({});
        own != m_edits.drafts().end() && !own->hasCodeOf(recipeOf(lesson))) {
        takeInCode(Recipe(*own), {"script"});
        if (m_session.lesson().script.text != lesson.script.text)
            m_notices.send({tr("Your changed code is now the lesson's own.")});
    }
    if (!m_problems)
        checkIn(showingDelay);
    m_guide.active() ? turnTo(Page::Steps, m_guide.index()) : turnTo(Page::Lesson, -1);
}

void Author::end()
{
    if (!active())
        return;
    const Transaction transaction(m_transactor);
    putAwayTry();
    if (m_guide.active() && !m_beganInWalkthrough) {
        turnTo(Page::Lesson, -1);
        m_playhead.seek({0});
        m_guide.rewind();
    }
    m_showing.stop();
    m_view.arrange(std::nullopt);
    m_view.set(ViewState::Editing, false);
    m_view.set(ViewState::AllCode, false);
    m_view.set(ViewState::Authoring, false);
    if (m_guide.active())
        m_guide.preview(m_guide.index(), Guide::Phase::Shown);
    else
        m_view.setView(m_view.usualView());
    m_view.showAdditions();
    m_transactor.note(Changed::Editor);
}

void Author::readFile()
{
    m_file = LessonText(baseText(m_session.lesson()));
    writePicture(m_file, m_session.lesson(), m_session.project());
    if (m_session.lesson().guessesPicture)
        m_guessed = guessedParts(m_file);
}

void Author::turnTo(Page page, int picked)
{
    const Transaction transaction(m_transactor);
    m_edits.endGesture();
    const bool isNewPage = std::exchange(m_page, page) != page || page == Page::Lesson;
    m_picked = picked;
    m_phase = Guide::Phase::Asked;
    show();
    if (isNewPage && !m_guide.active())
        showPage();
    if (page == Page::Notes && picked >= 0 && !m_session.codeProblem()) {
        if (const auto cursor =
                firstRunOf(m_session.lesson(),
                           anchorOf(picked + 1, m_session.lesson().script.text, m_session.language())))
            m_playhead.seek(*cursor);
    }
    m_transactor.note(Changed::Editor);
}

void Author::showPage()
{
    using enum Pane;
    View view = m_view.usualView();
    const std::array<QList<Pane>, 5> panes{
        {{Stage, Code}, {Stage, Controls}, {Stage}, {Stage, Code}, {Stage, Controls, Graphs}}};
    view.panes = panes[static_cast<std::size_t>(m_page)];
    m_playhead.pin(std::nullopt);
    m_view.setView(view);
    m_view.set(ViewState::AllCode, true);
    m_view.set(ViewState::Editing, m_page == Page::Lesson);
}

void Author::show()
{
    const Transaction transaction(m_transactor);
    const Lesson& lesson = m_session.lesson();
    m_showing.stop();
    m_view.arrange(active() && m_page == Page::Stage ? std::optional(m_picked) : std::nullopt);
    if (!active() && m_guide.active())
        return m_guide.preview(m_guide.index(), m_guide.phase());
    if (active() && m_page == Page::Steps && m_picked >= 0 && m_picked < std::ssize(lesson.steps))
        return m_guide.preview(m_picked, m_phase);
    if (m_guide.active()) {
        m_guide.leave();
        showPage();
    }
    const DraftKey key = active() ? DraftKey() : m_edits.key();
    const Recipe recipe = m_edits.drafts().value(key, startOf(lesson, key));
    if (m_edits.key() != key || recipe != m_session.recipe())
        m_edits.show(key, recipe, {m_session.target().frame});
    // The edit may have added or removed steps or goals.
    m_transactor.note(Changed::Step);
}

void Author::followGuide()
{
    if (m_showing.isSet())
        return;
    if (m_guide.active())
        m_phase = m_guide.phase();
    const bool isStepPicked =
        m_page == Page::Steps && m_picked >= 0 && m_picked < std::ssize(m_session.lesson().steps);
    if (m_guide.active() ? isStepPicked && m_picked == m_guide.index() : !isStepPicked)
        return;
    m_page = Page::Steps;
    m_picked = m_guide.active() ? m_guide.index() : -1;
    m_view.arrange(std::nullopt);
    m_transactor.note(Changed::Editor);
}

void Author::change(const Address& where, const Edit& edit)
{
    const Transaction transaction(m_transactor);
    // Until its picture or its walkthrough is touched, a lesson goes on guessing from its code.
    const QString key = where.value(0).toString();
    const bool isPicture = QStringList{"stage", "time", "horizontal", "vertical", "movers"}.contains(key);
    LessonText file = isPicture || (key == u"steps" && !m_session.draws())
                          ? m_file
                          : LessonText(baseText(m_session.lesson()));
    const QString before = file.text();
    edit(file);
    if (file.text() != before)
        commit(file, where, m_session.lesson().modules);
}

void Author::commit(LessonText file, const Address& where, const Modules& modules)
{
    file.set({"format"}, lessonFormat);
    if (std::cmp_greater(file.text().size(), limits::fileBytes))
        throw Failure(0, QObject::tr("The file is larger than 1 MB."));
    Lesson old = m_session.lesson();
    old.modules = modules;
    const LessonPointer lesson = revisedLesson(old, file.text());
    for (const Variant& variant : lesson->variants) {
        try {
            recipeOf(*lesson, variant.name);
        } catch (const Failure& failure) {
            // A file with a variant that does not fit its script could not be opened again.
            m_unfitVariant = variant.name;
            throw Failure(0, QObject::tr("In variant “%1”: %2").arg(variant.name, failure.problem().message));
        }
    }
    m_edits.revise(lesson, where);
    if (old.twinScript && !lesson->twinScript) {
        m_notices.send({phrase(tr("You have changed the %1 code, so the lesson no longer has a %2 script. "
                                  "Undo brings it back."),
                               old.language->title, otherThan(*old.language).title),
                        Notice::Kind::Offer,
                        {{tr("OK"), {}}},
                        Notice::Topic::File});
    }
    followRevision(where, false);
}

void Author::followRevision(const Address& where, bool isUndoing)
{
    if (!active())
        return show();
    readFile();
    m_problems.reset();
    checkIn(checkingDelay);
    const bool isInStep = where.size() > 1 && where.first() == QStringLiteral("steps");
    const auto isOfAnswer = [](const QVariant& key) {
        return QStringList{"until", "reveal", "why"}.contains(key.toString());
    };
    if (isInStep)
        m_phase = std::ranges::any_of(where, isOfAnswer) ? Guide::Phase::Revealed : Guide::Phase::Asked;
    if (isUndoing && where.size() > 1 && pageOf(where) != m_page) {
        turnTo(pageOf(where), -1);
    } else if (m_page == Page::Steps && !isUndoing && !where.isEmpty()) {
        m_showing.ringIn(showingDelay);
    } else if (!where.isEmpty() || isUndoing) {
        m_picked = isUndoing && isInStep ? where[1].toInt() : m_picked;
        show();
    } else if (m_guide.active()) {
        // The step has taken in a slider, and stays at the frame on screen.
        const Cursor cursor = m_session.target();
        show();
        m_playhead.seek(cursor);
    }
    m_transactor.note(Changed::Editor);
}

void Author::takeInEdit()
{
    const Lesson& lesson = m_session.lesson();
    const Recipe recipe = m_session.recipe();
    if (m_edits.isTyping() || m_edits.history().canRedo())
        return;
    if (m_edits.key() == DraftKey()) {
        takeInCode(recipe, {});
    } else if (m_guide.strayed() && m_guide.step().goal.isEmpty() &&
               !runKeys(lesson, recipe).contains("script")) {
        LessonText file = m_file;
        try {
            setStepRun(file, lesson, m_guide.index(), recipe);
            commit(file, {}, lesson.modules);
        } catch (const Failure& failure) {
            m_notices.send({failure.problem().message});
        }
    }
}

void Author::takeInCode(const Recipe& recipe, const Address& where)
{
    const Lesson& lesson = m_session.lesson();
    m_unfitVariant.clear();
    // The complaint about a variant was for other code, and no longer holds.
    if (recipe.hasCodeOf(recipeOf(lesson)))
        return active() ? checkIn(checkingDelay) : void();
    LessonText file(baseText(lesson));
    const bool followsCode =
        !lesson.guessesPicture && m_guessed == guessedParts(file) && !m_session.codeProblem();
    try {
        requireFinished(lesson, recipe.script);
        followRenaming(file, lesson, recipe.script);
        setScript(file, *lesson.language, recipe.script);
        if (followsCode) {
            guessPictureAgain(file, recipe);
            m_guessed = guessedParts(file);
        }
        commit(file, where, recipe.modules);
    } catch (const Failure& failure) {
        m_checking.stop();
        m_check.stop();
        m_problems = {failure.problem()};
        m_transactor.note(Changed::Editor);
        if (!active())
            m_notices.send({failure.problem().message});
    }
}

void Author::adoptCode()
{
    const Transaction transaction(m_transactor);
    m_edits.endGesture();
    const Lesson& lesson = m_session.lesson();
    Recipe recipe = m_session.recipe();
    const DraftKey key = m_edits.key();
    if (m_guide.active()) {
        const QVariantMap own = startValuesOf(lesson);
        for (const QString& name : m_guide.step().run.set.keys()) {
            if (own.contains(name) && recipe.script.contains(name))
                recipe = overridden(recipe, {.set = {{name, own[name].toString()}}});
        }
    }
    takeInCode(recipe, {"script"});
    if (m_guide.active() && m_session.lesson().script.text == recipe.script && m_edits.drafts().contains(key))
        m_edits.discard(key);
}

void Author::putAwayTry()
{
    constexpr std::chrono::seconds judgingTime{1};
    const Transaction transaction(m_transactor);
    const Lesson& lesson = m_session.lesson();
    const QString id = active() && m_guide.strayed() ? m_guide.step().goal : QString();
    const Goal* goal = lesson.goal(id);
    if (!goal)
        return;
    const Recipe tried = m_session.recipe();
    m_notices.attempt([&] {
        if (!lesson.variant(solutionName(lesson, id)) &&
            GoalCheck(lesson, *goal, tried).proceed(judgingTime).value_or(GoalResult{}).met)
            change({"goals", id, "solution"},
                   [&](LessonText& file) { setSolution(file, lesson, id, tried.script); });
        else if (runKeys(lesson, tried).contains("script"))
            return;
        m_guide.restore();
    });
}

OnScreen Author::onScreen() const
{
    OnScreen screen{m_session.recipe(), m_session.pinned(), m_session.target(), m_view.view()};
    if (const auto pane = m_view.enlarged())
        screen.view.panes = {*pane};
    return screen;
}

Guess Author::guess() const
{
    return guessMotion(recipeOf(m_session.lesson()), m_session.lesson().frames, {}, {});
}

void Author::addStep(StepKind kind)
{
    const Transaction transaction(m_transactor);
    putAwayTry();
    OnScreen screen = onScreen();
    const int index =
        m_guide.active() ? m_guide.index() + 1 : static_cast<int>(m_session.lesson().steps.size());
    // What was tried at a challenge may be its solution.
    if (m_guide.active())
        screen.recipe = m_guide.scene().recipe;
    begin();
    if (kind != StepKind::Explanation)
        screen.view.panes =
            kind == StepKind::Challenge
                ? QList{Pane::Stage, m_session.lesson().controls.empty() ? Pane::Code : Pane::Controls}
                : QList{Pane::Stage, kind == StepKind::Table ? Pane::Code : Pane::Graphs};
    m_edits.endGesture();
    change({"steps", index},
           [&](LessonText& file) { framewise::addStep(file, m_session.lesson(), index, kind, screen); });
    turnTo(Page::Steps, index);
}

} // namespace framewise
