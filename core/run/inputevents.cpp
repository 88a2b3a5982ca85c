// The events of a frame: those that the holds imply, and the recording of those that differ.

#include "core/run/inputs.h"

#include <QHash>

#include <algorithm>
#include <set>

namespace framewise {
namespace {

enum class KeyOrder : std::uint8_t { ByName, AsListed };

InputEvent pressIn(const Inputs& inputs, const Hold& hold, int frame)
{
    InputEvent press = pressOf(hold.key);
    press.scancode = hold.scancode;
    if (!press.text.isEmpty() && (inputs.isDown(u"lshift", frame) || inputs.isDown(u"rshift", frame)))
        press.text = press.text.toUpper();
    return press;
}

/// A press for each key that is down. Set-up has no callbacks, so no key has been pressed by then.
InputEvents heldIn(const Inputs& inputs, int frame, KeyOrder order)
{
    InputEvents held;
    for (const Hold& hold : inputs.holds) {
        if (frame < 1 || !hold.covers(frame))
            continue;
        if (const InputEvent press = pressIn(inputs, hold, frame); !hasKey(held, press))
            held << press;
    }
    if (order == KeyOrder::ByName)
        std::ranges::sort(held, {}, [](const InputEvent& key) { return std::tie(key.key, key.scancode); });
    return held;
}

InputEvents impliedIn(const Inputs& inputs, int frame, KeyOrder order)
{
    InputEvents events;
    if (const QPoint place = inputs.pointerAt(frame); place != inputs.pointerAt(frame - 1))
        events << moveTo(place);
    const InputEvents before = heldIn(inputs, frame - 1, order);
    const InputEvents now = heldIn(inputs, frame, order);
    for (const InputEvent& key : before) {
        if (!key.isWheel() && !hasKey(now, key))
            events << key.released();
    }
    for (const InputEvent& key : now) {
        if (key.isWheel() || !hasKey(before, key))
            events << key;
    }
    for (InputEvent& event : events)
        event.frame = frame;
    return events;
}

auto ownEventsIn(const Inputs& inputs, int frame)
{
    return std::ranges::equal_range(inputs.events, frame, {}, &InputEvent::frame);
}

/// Most frames need no events of their own, which keeps files short.
void addUnlessImplied(Inputs& inputs, InputEvents events, int frame)
{
    for (InputEvent& event : events)
        event.frame = frame;
    if (events != impliedIn(inputs, frame, KeyOrder::ByName))
        inputs.events << events;
}

/// The user may take over from a recording that has other keys down. A program must still see each key go
/// down and up in turn.
InputEvents followingOn(const Inputs& inputs, int frame, const InputEvents& held, const InputEvents& done)
{
    InputEvents down = heldIn(inputs, frame, KeyOrder::ByName);
    down.removeIf([](const InputEvent& key) { return key.isWheel(); });
    InputEvents wanted;
    for (const InputEvent& key : down) {
        if (!hasKey(held, key) && !hasKey(done, key))
            wanted << key.released();
    }
    for (const InputEvent& key : held) {
        if (!hasKey(down, key) && !hasKey(done, key))
            wanted << key;
    }
    InputEvents events;
    QPoint place = inputs.pointerAt(frame);
    for (const InputEvent& event : wanted + done) {
        if (event.kind == InputEvent::Kind::Move) {
            if (std::exchange(place, event.place) != event.place)
                events << event;
            continue;
        }
        if (down.removeIf([&event](const InputEvent& key) { return key.hasKeyOf(event); }) > 0)
            events << event.released();
        if (event.isPress())
            events << event;
        if (event.isPress() && !event.isWheel())
            down << event;
    }
    return events;
}

QString typedOnUsKeyboard(const InputEvent& press, bool hasShift, bool hasCapsLock)
{
    constexpr QStringView plain = uR"(`1234567890-=[]\;',./)";
    constexpr QStringView shifted = uR"(~!@#$%^&*()_+{}|:"<>?)";
    if (const qsizetype sign = press.key.size() == 1 ? plain.indexOf(press.key) : -1; sign >= 0)
        return hasShift ? QString(shifted[sign]) : press.key;
    return hasShift != hasCapsLock ? press.text.toUpper() : press.text.toLower();
}

} // namespace

bool hasKey(const InputEvents& events, const InputEvent& key)
{
    return std::ranges::any_of(events, [&key](const InputEvent& event) { return event.hasKeyOf(key); });
}

InputEvent pressOf(const QString& key)
{
    const QString character = key == u"space"         ? QStringLiteral(" ")
                              : key.startsWith(u"kp") ? key.mid(2)
                                                      : key;
    return {.key = key, .text = character.size() == 1 ? character : QString()};
}

InputEvent moveTo(QPoint place)
{
    return {.kind = InputEvent::Kind::Move, .place = place};
}

bool Playing::pressesAny() const
{
    return !held.isEmpty() || (events && std::ranges::any_of(*events, &InputEvent::isPress));
}

InputEvents Inputs::eventsIn(int frame) const
{
    const auto own = ownEventsIn(*this, frame);
    return own.empty() ? impliedIn(*this, frame, KeyOrder::ByName) : InputEvents(own.begin(), own.end());
}

InputEvent Inputs::repeatOf(const Hold& hold, int frame) const
{
    InputEvent repeat = pressIn(*this, hold, frame);
    for (const InputEvent& event : ownEventsIn(*this, hold.first)) {
        if (event.isPress() && event.hasKeyOf(repeat))
            repeat.text = event.text;
    }
    return repeat;
}

void Inputs::record(const Playing& playing, int first, int last)
{
    const InputEvents happened =
        playing.events ? followingOn(*this, first - 1, playing.held, *playing.events) : InputEvents();
    for (const InputEvent& key : playing.held) {
        const auto open = std::ranges::find_if(holds, [&](const Hold& hold) {
            return hold.last == first - 1 && hold.key == key.key && hold.scancode == key.scancode;
        });
        if (open != holds.end() && !hasKey(happened, key))
            open->last = last;
        else
            holds.push_back({key.key, first, last, key.scancode});
    }
    for (const InputEvent& event : happened) {
        if (event.kind == InputEvent::Kind::Move)
            point({first, event.place});
        else if (event.isWheel() && !isDown(event.key, first))
            holds.push_back({event.key, first, first, {}});
    }
    if (playing.events)
        addUnlessImplied(*this, happened, first);
}

void Inputs::playHoldsInOrder()
{
    // Half a second of a LÖVE program.
    constexpr int doubleClickFrames = 30;
    std::set<int> frames;
    for (const Hold& hold : holds)
        frames.insert({std::max(hold.first, 1), hold.last + 1});
    QHash<QString, InputEvent> lastPresses;
    bool hasCapsLock = false;
    for (const int frame : frames) {
        InputEvents played = impliedIn(*this, frame, KeyOrder::AsListed);
        for (InputEvent& event : played) {
            const InputEvent before = lastPresses.value(event.key);
            if (!event.isPress()) {
                event.clicks = before.clicks;
                continue;
            }
            hasCapsLock = hasCapsLock != (event.key == u"capslock");
            event.text =
                typedOnUsKeyboard(event, isDown(u"lshift", frame) || isDown(u"rshift", frame), hasCapsLock);
            if (before.button() != 0 && frame - before.frame < doubleClickFrames &&
                pointerAt(frame) == pointerAt(before.frame))
                event.clicks = before.clicks + 1;
            lastPresses[event.key] = event;
        }
        addUnlessImplied(*this, played, frame);
    }
}

} // namespace framewise
