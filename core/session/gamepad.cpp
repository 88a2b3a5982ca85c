#include "core/session/gamepad.h"

#include <QRegularExpression>

namespace framewise {

Gamepad::Gamepad(const Session& session) : m_session(session)
{
    connect(&session, &Session::opened, this, [this] {
        m_tapped.clear();
        m_pointer.reset();
        releaseKeys();
    });
    connect(&session, &Session::rebound, this, &Gamepad::findKeysInUse);
}

void Gamepad::findKeysInUse()
{
    const Project& project = m_session.project();
    const auto mentionsAny = [&project](std::initializer_list<std::string_view> names) {
        return project.usesLove() && std::ranges::any_of(names, [&project](std::string_view name) {
                   return project.mentions(name);
               });
    };
    m_takesAnyKey = mentionsAny({"keypressed", "keyreleased", "textinput"});
    m_usesMouse = mentionsAny({"mouse", "mousepressed", "mousereleased", "mousemoved", "wheelmoved"});
    const bool asks = m_takesAnyKey || mentionsAny({"keyboard"}) ||
                      (project.mentions("key") && !project.assigns(QStringLiteral("key")));
    m_keysInUse = asks ? keyNames() : QStringList();
    // A game's "left" may as well be how its text is aligned.
    m_keysInUse.removeIf([&project](const QString& key) {
        return project.usesLove() ? !project.asksForKey(key) : !project.hasString(key);
    });
    emit changed();
}

bool Gamepad::wants(const QString& key) const
{
    const Project& project = m_session.project();
    // Escape is the way out of a game, unless it has another use for it than to quit.
    if (key == u"escape")
        return m_keysInUse.contains(key) && !project.mentions("quit");
    // Those that start a shortcut or move the focus would otherwise cut a replay short.
    static const QRegularExpression special(QStringLiteral(R"(^([lr](ctrl|alt|gui)|f\d+|page.*|tab)$)"));
    if (key.contains(special))
        return m_keysInUse.contains(key);
    if (!project.usesLove() || key == u"space")
        return m_keysInUse.contains(key) || m_takesAnyKey;
    return m_takesAnyKey || project.mentions("keyboard") || m_keysInUse.contains(key);
}

void Gamepad::setKeyDown(const QString& key, bool down)
{
    if (down == m_down.contains(key))
        return;
    if (!down) {
        m_down.removeAll(key);
    } else {
        m_down << key;
        // While paused, a second tap takes the first one back.
        if (m_session.playing() || m_tapped.removeAll(key) == 0)
            m_tapped << key;
    }
    emit changed();
}

void Gamepad::releaseKeys()
{
    m_down.clear();
    emit changed();
}

std::optional<Gamepad::Reading> Gamepad::read()
{
    const int frame = m_session.target().frame;
    const Inputs& inputs = m_session.recipe().inputs;
    Reading reading{m_down + std::exchange(m_tapped, {}),
                    m_usesMouse && m_session.playing() ? m_pointer : std::nullopt};
    reading.keys.removeDuplicates();
    if (!reading.keys.isEmpty()) {
        emit changed();
        return reading;
    }
    // Moving the mouse across a replay is no wish to play it differently.
    const bool isReplay =
        m_session.horizon() > frame || (!inputs.pointer.isEmpty() && inputs.pointer.last().frame > frame) ||
        std::ranges::any_of(inputs.holds, [frame](const Hold& hold) { return hold.last > frame; }) ||
        (!inputs.statements.empty() && inputs.statements.back().frame > frame + 1);
    const bool hasMoved = reading.pointer && *reading.pointer != inputs.pointerAt(frame);
    return hasMoved && !isReplay ? std::optional(reading) : std::nullopt;
}

} // namespace framewise
