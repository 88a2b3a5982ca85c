#include "core/session/snapshot.h"

#include "core/lesson/readers.h"
#include "core/lesson/tomltree.h"
#include "core/lesson/twins.h"
#include "core/lesson/writer.h"

namespace framewise {
namespace {

std::optional<Recipe> pinnedIn(const QJsonObject& place, const Lesson& lesson)
{
    if (!place.contains(u"pinned"))
        return std::nullopt;
    Overrides overrides;
    const toml::table table = parseToml(place[u"pinned"].toString());
    const Translate untranslated = [](const QString& text) { return text; };
    Section(table, untranslated, *lesson.language).read([&overrides](Section& run) {
        overrides = readRun(run);
    });
    return recipeOf(lesson, overrides);
}

} // namespace

Snapshot Snapshot::of(const LessonPointer& lesson, const Work& work)
{
    Snapshot snapshot{lesson, work};
    const Versions versions = fittedTo(*lesson, work.versions);
    // A question's run can be changed only once its answer is out.
    if (const WalkthroughStep* step = lesson->step(versions.key.step))
        snapshot.guide = {true, lesson->indexOf(step),
                          versions.recipe == startOf(*lesson, versions.key) ? Guide::Phase::Shown
                                                                            : Guide::Phase::Revealed};
    return snapshot;
}

Work Snapshot::savedWork() const
{
    Work saved = work;
    // The step that is being written is not where the lesson should open.
    if (isAuthoring && guide.isActive) {
        saved.versions = {{}, work.versions.drafts.value({}, recipeOf(*lesson)), work.versions.drafts};
        saved.frame = 0;
    }
    return saved;
}

Snapshot Snapshot::inTwin() const
{
    Snapshot twin = *this;
    twin.lesson = twinOf(*lesson);
    twin.work = workInTwin(*lesson, *twin.lesson, work);
    // The scripts count their statements differently, so only a step knows its own in the twin.
    const bool isAtStep = guide.isActive && sceneOf(*lesson, lesson->steps[guide.index]).cursor == cursor;
    twin.cursor =
        isAtStep ? sceneOf(*twin.lesson, twin.lesson->steps[guide.index]).cursor : Cursor{work.frame};
    twin.pinned = pinned ? recipeInTwin(*pinned, *lesson, *twin.lesson) : std::nullopt;
    twin.earlier.reset();
    twin.breakpoints.clear();
    for (const int line : breakpoints.value({})) {
        if (const int paired = lineInTwin(line, work.versions.recipe, *lesson, twin.work.versions.recipe))
            twin.breakpoints[{}] << paired;
    }
    return twin;
}

QJsonObject Snapshot::place() const
{
    QJsonObject place{{"frame", work.frame},
                      {"statement", cursor.value_or(Cursor()).statement},
                      {"horizon", horizon},
                      {"editor", isAuthoring},
                      {"typing", settings.modes[ViewState::Editing]}};
    if (guide.isActive) {
        place[u"step"] = lesson->steps[guide.index].id;
        place[u"phase"] = static_cast<int>(guide.phase);
    }
    if (pinned && (pinned->variant.isEmpty() || lesson->variant(pinned->variant))) {
        // The whole script is noted, since the lesson's own may have changed by the time it is saved.
        Overrides overrides = overridesOf(*lesson, *pinned);
        overrides.script = pinned->script;
        place[u"pinned"] = sectionText({}, keysOf(overrides));
    }
    return place;
}

void Snapshot::returnTo(const QJsonObject& place)
{
    if (place.isEmpty())
        return;
    const WalkthroughStep* step = lesson->step(place[u"step"].toString());
    // Homework is revealed only where the work says so, since a reveal fixes the answer.
    const auto latest = static_cast<int>(lesson->isHomework ? Guide::Phase::Asked : Guide::Phase::Revealed);
    guide = {step != nullptr, std::max(lesson->indexOf(step), 0),
             static_cast<Guide::Phase>(std::clamp(place[u"phase"].toInt(), 0, latest))};
    cursor = {place[u"frame"].toInt(), place[u"statement"].toInt()};
    horizon = place[u"horizon"].toInt();
    isAuthoring = place[u"editor"].toBool();
    settings = {};
    settings.modes[ViewState::Editing] = place[u"typing"].toBool();
    try {
        pinned = pinnedIn(place, *lesson);
    } catch (const Failure&) {
        pinned.reset();
    }
}

} // namespace framewise
