#include "core/session/place.h"

#include "core/lesson/readers.h"
#include "core/lesson/tomltree.h"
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
    Section(table, untranslated).read([&overrides](Section& run) { overrides = readRun(run); });
    return recipeOf(lesson, overrides);
}

} // namespace

QJsonObject placeOf(const Model& model)
{
    const Session& session = model.session;
    QJsonObject place{{"frame", session.target().frame},
                      {"statement", session.target().statement},
                      {"editor", model.author.active()},
                      {"typing", model.view.is(ViewState::Editing)}};
    if (model.guide.active()) {
        place[u"step"] = model.guide.step().id;
        place[u"phase"] = static_cast<int>(model.guide.phase());
    }
    if (const auto& pinned = session.pinned();
        pinned && (pinned->variant.isEmpty() || session.lesson().variant(pinned->variant))) {
        // With the whole script, since what the lesson's own is may have changed by the time it is saved.
        Overrides overrides = overridesOf(session.lesson(), *pinned);
        overrides.script = pinned->script;
        place[u"pinned"] = sectionText({}, keysOf(overrides));
    }
    return place;
}

void returnTo(Model& model, const QJsonObject& place)
{
    if (place.isEmpty())
        return;
    const Lesson& lesson = model.session.lesson();
    const auto step = std::ranges::find(lesson.steps, place[u"step"].toString(), &WalkthroughStep::id);
    // Homework is revealed only where the work says so, since a reveal fixes the answer.
    const auto latest = lesson.isHomework ? Guide::Phase::Asked : Guide::Phase::Revealed;
    if (step != lesson.steps.end())
        model.guide.preview(static_cast<int>(step - lesson.steps.begin()),
                            std::min(static_cast<Guide::Phase>(place[u"phase"].toInt()), latest));
    else
        model.guide.leave();
    try {
        if (place[u"editor"].toBool())
            model.author.begin();
        model.playhead.pin(pinnedIn(place, model.session.lesson()));
    } catch (const Failure& failure) {
        model.notices.send({failure.problem().message});
    }
    model.playhead.seek({place[u"frame"].toInt(), place[u"statement"].toInt()});
    if (place[u"typing"].toBool() && model.edits.allowed()) {
        if (!model.view.shows(Pane::Code))
            model.view.show(Pane::Code, true);
        model.view.set(ViewState::Editing, true);
    }
}

} // namespace framewise
