#include "core/session/model.h"

namespace framewise {

Snapshot Model::snapshot() const
{
    return {.lesson = std::make_shared<Lesson>(session.lesson()),
            .work = {edits.versions(), session.target().frame, guide.sheet(), view.additions(), twinDrafts,
                     session.ownData()},
            .cursor = session.target(),
            .horizon = session.horizon(),
            .subject = session.subject(),
            .pinned = session.pinned(),
            .earlier = session.showsEarlierCode() ? std::optional(session.shownRecipe()) : std::nullopt,
            .guide = guide.position(),
            .settings = view.settings(),
            .breakpoints = stepper.breakpoints(),
            .isAuthoring = author.active()};
}

void Model::restore(const Snapshot& snapshot)
{
    const Transaction transaction(transactor);
    const Work& work = snapshot.work;
    const Cursor cursor = snapshot.cursor.value_or(Cursor{work.frame});
    twinDrafts = work.twinDrafts;
    playhead.open(*snapshot.lesson, work.versions.recipe, snapshot.earlier);
    playhead.setData(work.data);
    playhead.holdLessonData(false);
    edits.restore(work.versions, cursor);
    view.reset(work.additions);
    stepper.setBreakpoints(snapshot.breakpoints);
    guide.carryOn(work.sheet, snapshot.guide);
    // The work may have a try at its step that is no draft.
    if (guide.active() && guide.step().id == work.versions.key.step)
        edits.restore(work.versions, cursor);
    notices.attempt([&] {
        if (snapshot.isAuthoring)
            author.begin();
        if (snapshot.pinned || snapshot.settings.view)
            playhead.pin(snapshot.pinned);
    });
    view.restore(snapshot.settings);
    playhead.follow(snapshot.subject.value_or(session.subject()));
    playhead.seek(snapshot.cursor.value_or(session.target()));
    playhead.setHorizon(snapshot.horizon);
    transactor.note(Changes::fromInt(2 * static_cast<unsigned>(Changed::Notices) - 1));
}

} // namespace framewise
