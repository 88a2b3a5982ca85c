#include "widgets/stage/gamepointer.h"

#include <QMouseEvent>

namespace framewise {
namespace {

/// Empty for a button that a program has no name for.
QString buttonName(Qt::MouseButton button)
{
    const qsizetype index =
        QList{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton, Qt::BackButton, Qt::ForwardButton}.indexOf(
            button);
    return index < 0 ? QString() : "mouse" + QString::number(index + 1);
}

} // namespace

bool GamePointer::isPlayed() const
{
    return m_workspace.session.playing() && m_workspace.gamepad.usesMouse();
}

const Drawn* GamePointer::shapeUnder(QPointF point) const
{
    constexpr double reach = 5; // Pixels of the stage.
    if (!m_window || !m_window->bounds.contains(point))
        return nullptr;
    const Affine toStage = m_window->fromSurface();
    const Surface& surface = m_window->screen->whole();
    const Drawn* exact = shapeAt(surface, toStage.unmap(point), 0).shape;
    const Drawn* near = shapeAt(surface, toStage.unmap(point), reach / toStage.across.x()).shape;
    // A near miss of something small means that, rather than the background behind it.
    const auto areaOf = [](const Drawn* shape) { return std::abs(shape->box.width() * shape->box.height()); };
    return exact && near && areaOf(exact) < 4 * areaOf(near) ? exact : near;
}

/// Qt counts only to two, and LÖVE goes on. These limits are LÖVE's.
int GamePointer::countClick(const QMouseEvent& event)
{
    constexpr quint64 longestGap = 500; // Milliseconds.
    constexpr double reach = 32;
    const QPointF step = event.position() - m_lastClick.position;
    const bool follows = event.button() == m_lastClick.button &&
                         event.timestamp() - m_lastClick.milliseconds < longestGap &&
                         std::max(std::abs(step.x()), std::abs(step.y())) <= reach;
    m_lastClick = {event.button(), event.timestamp(), event.position(), follows ? m_lastClick.count + 1 : 1};
    return m_lastClick.count;
}

bool GamePointer::press(const QMouseEvent& event)
{
    if (!m_window && !isPlayed())
        return false;
    if (isPlayed()) {
        move(event);
        if (const QString name = buttonName(event.button());
            !name.isEmpty() && (!m_window || m_window->bounds.contains(event.position())))
            m_workspace.gamepad.press({.key = name, .clicks = countClick(event)});
    } else if (const Drawn* shape = shapeUnder(event.position()); shape && event.button() == Qt::LeftButton) {
        m_workspace.stepper.pickShape(shape->frame, shape->number);
    } else {
        m_workspace.stepper.dropShape();
    }
    return true;
}

void GamePointer::move(const QMouseEvent& event)
{
    if (m_window && !m_window->bounds.contains(event.position()))
        return;
    const QPointF place =
        m_window ? m_window->fromSurface().unmap(event.position()) : m_mapping.toStage(event.position());
    if (!(place.manhattanLength() < 1e9))
        return;
    m_workspace.gamepad.point({static_cast<int>(place.x()), static_cast<int>(place.y())});
}

void GamePointer::release(const QMouseEvent& event)
{
    m_workspace.gamepad.release({.key = buttonName(event.button())});
}

bool GamePointer::turnWheel(const QWheelEvent& event)
{
    constexpr int notch = 120;
    const QPoint turn = event.angleDelta();
    if (!isPlayed() || turn.isNull())
        return false;
    const QString name =
        QLatin1String(std::abs(turn.y()) >= std::abs(turn.x()) ? (turn.y() > 0 ? "wheelup" : "wheeldown")
                                                               : (turn.x() > 0 ? "wheelleft" : "wheelright"));
    // A touchpad sends many small turns, which count once in a frame.
    const int fewest = m_workspace.gamepad.willBeDown(name) ? 0 : 1;
    for (int left = std::max(turn.manhattanLength() / notch, fewest); left > 0; --left)
        m_workspace.gamepad.press({.key = name});
    return true;
}

bool GamePointer::pressKey(const QKeyEvent& event)
{
    const Session& session = m_workspace.session;
    if (m_window && event.key() == Qt::Key_Backspace) {
        m_workspace.stepper.dropShape();
        return true;
    }
    if (!m_window || (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter))
        return false;
    const std::vector<DrawingCall>& calls = session.moment().screen->calls;
    const auto count = static_cast<int>(calls.size());
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? count - 1 : 1;
    int number = session.shapeCall() ? session.shapeCall()->shape.number : 0;
    for (int tried = 0; tried < count; ++tried) {
        number = (number + step) % count;
        if (const Drawn& shape = calls[number].shape;
            shape.kind != DrawnBase::Kind::Clear && shape.kind != DrawnBase::Kind::Canvas) {
            m_workspace.stepper.pickShape(shape.frame, number);
            break;
        }
    }
    return true;
}

} // namespace framewise
