#include "core/session/gamepad.h"

#include "core/script/askedkeys.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// The keys that start a shortcut or move the focus. They would cut a replay short, so a program gets only
/// those that it names.
bool isWindowKey(const QString& key)
{
    static const QRegularExpression names(QStringLiteral(R"(^([lr](ctrl|alt|gui)|f\d+|page.*|tab)$)"));
    return key.contains(names);
}

auto sameKeyAs(const InputEvent& key)
{
    return [&key](const InputEvent& other) { return other.hasKeyOf(key); };
}

} // namespace

Gamepad::Gamepad(Transactor& transactor, const Session& session)
    : m_transactor(transactor), m_session(session)
{
    connect(&transactor, &Transactor::settling, this, [this](Changes changes) {
        if (changes.testFlag(Changed::Opening)) {
            m_down.clear();
            m_pointer.reset();
        }
        // A key that was tapped at one step must not change the run that the next one's caption describes.
        if (changes.testFlag(Changed::Step))
            forgetTaps();
        if (changes.testFlag(Changed::Binding))
            findKeysInUse();
    });
}

void Gamepad::forgetTaps()
{
    m_queue.clear();
    m_transactor.note(Changed::Keys);
}

void Gamepad::findKeysInUse()
{
    const Project& project = m_session.project();
    const Framework& framework = project.framework();
    const auto mentionsAny = [&project](const Framework::Names& names) {
        return std::ranges::any_of(names, [&project](const char* name) {
            return project.mentions(name) || project.hasString(QLatin1String(name));
        });
    };
    m_takesAnyKey = mentionsAny(framework.keyCallbacks);
    const auto callsHost = [&project](const char* name) {
        return project.mentions(name) && !project.assigns(QLatin1String(name));
    };
    m_usesMouse =
        mentionsAny(framework.mouse) || (m_session.language() == Language::python() && callsHost("mouse"));
    m_readsKeys = m_takesAnyKey || mentionsAny(framework.keyboard) || callsHost("key");
    m_keysInUse = m_readsKeys ? keyNames() : QStringList();
    // A game's "left" may as well be how its text is aligned, but its "escape" can hardly be anything else.
    const QStringList asked = m_readsKeys && framework.hasEvents ? stringsAboutKeys(project) : QStringList();
    m_keysInUse.removeIf([&](const QString& key) {
        const bool isSurelyKey =
            !framework.hasEvents || isWindowKey(key) || key == u"escape" || key == u"space";
        return isSurelyKey && (m_session.language() == Language::lua() || !framework.hasEvents)
                   ? !project.hasString(key)
                   : !asked.contains(key);
    });
    m_transactor.note(Changed::Keys);
}

bool Gamepad::wants(const QString& key) const
{
    const Project& project = m_session.project();
    // Escape is the way out of a game, unless it has another use for it than to quit.
    if (key == u"escape")
        return m_keysInUse.contains(key) && !project.mentions("quit") && !project.mentions("exit");
    if (isWindowKey(key))
        return m_keysInUse.contains(key);
    if (!project.framework().hasEvents || key == u"space")
        return m_keysInUse.contains(key) || m_takesAnyKey;
    return m_readsKeys;
}

bool Gamepad::isReplaying() const
{
    const int frame = m_session.target().frame;
    return m_session.recipe().inputs.playsAfter(frame) || (m_usesMouse && m_session.horizon() > frame);
}

bool Gamepad::isQueued(const InputEvent& key) const
{
    return std::ranges::any_of(
        m_queue, [&key](const InputEvent& event) { return event.isPress() && event.hasKeyOf(key); });
}

bool Gamepad::willBeDown(const QString& key) const
{
    return std::ranges::any_of(
        m_down + m_queue, [&key](const InputEvent& event) { return event.isPress() && event.key == key; });
}

void Gamepad::press(const InputEvent& event)
{
    if (hasKey(m_down, event))
        return;
    if (!event.isWheel())
        m_down << event;
    // While paused, a second tap takes the first one back.
    if (!m_session.playing() && isQueued(event))
        m_queue.removeIf(sameKeyAs(event));
    else
        m_queue << event;
    m_transactor.note(Changed::Keys);
}

void Gamepad::release(const InputEvent& key)
{
    const auto held = std::ranges::find_if(m_down, sameKeyAs(key));
    if (held == m_down.end())
        return;
    m_queue << held->released();
    m_down.erase(held);
    m_transactor.note(Changed::Keys);
}

void Gamepad::releaseKeys()
{
    for (const InputEvent& key : std::exchange(m_down, {}))
        m_queue << key.released();
    m_transactor.note(Changed::Keys);
}

void Gamepad::point(QPoint place)
{
    m_pointer = place;
    if (!m_usesMouse || !m_session.playing())
        return;
    if (!m_queue.isEmpty() && m_queue.last().kind == InputEvent::Kind::Move)
        m_queue.removeLast();
    m_queue << moveTo(place);
}

InputEvents Gamepad::takeDueEvents()
{
    InputEvents due = m_queue;
    const auto endsTap = [this](const InputEvent& event) {
        return event.kind == InputEvent::Kind::Release && isQueued(event) && !hasKey(m_down, event);
    };
    if (!m_session.playing() || !m_session.framework().hasEvents)
        std::ranges::stable_partition(due, std::not_fn(endsTap));
    const auto afterPresses =
        std::find_if(due.rbegin(), due.rend(), std::mem_fn(&InputEvent::isPress)).base();
    const qsizetype count = std::find_if(afterPresses, due.end(), endsTap) - due.begin();
    m_queue = due.mid(count);
    return due.first(count);
}

std::optional<Playing> Gamepad::read()
{
    const int frame = m_session.target().frame;
    const Inputs& inputs = m_session.recipe().inputs;
    InputEvents events = takeDueEvents();
    Playing playing{m_down, {}};
    for (const InputEvent& waiting : m_queue) {
        if (waiting.kind != InputEvent::Kind::Release || hasKey(playing.held, waiting))
            continue;
        playing.held << pressOf(waiting.key);
        playing.held.last().scancode = waiting.scancode;
    }
    // The mouse may have come here during a pause or a replay.
    const auto isMove = [](const InputEvent& event) { return event.kind == InputEvent::Kind::Move; };
    if (m_usesMouse && m_session.playing() && m_pointer && *m_pointer != inputs.pointerAt(frame) &&
        std::ranges::none_of(events + m_queue, isMove))
        events.prepend(moveTo(*m_pointer));
    if (m_session.framework().hasEvents)
        playing.events = events;
    if (playing.pressesAny()) {
        m_transactor.note(Changed::Keys);
        return playing;
    }
    // Moving the mouse across a replay, or letting a key go, is no wish to play it differently.
    const bool hasFuture = m_session.horizon() > frame || inputs.playsAfter(frame) ||
                           (!inputs.statements.empty() && inputs.statements.back().frame > frame + 1);
    return playing.events && !events.isEmpty() && !hasFuture ? std::optional(playing) : std::nullopt;
}

} // namespace framewise
