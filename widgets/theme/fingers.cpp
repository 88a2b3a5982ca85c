#include "widgets/theme/fingers.h"

#include <QApplication>
#include <QMenu>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>
#include <QTouchEvent>

namespace framewise {

namespace {

/// Qt gives a popup no touch events, but mouse events that it makes of them. So a drag by any means scrolls.
class MenuScroller : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        constexpr double entryHeight = 36; // Pixels.
                                           // A second swipe may come as a double click.
        const QEvent::Type type =
            event->type() == QEvent::MouseButtonDblClick ? QEvent::MouseButtonPress : event->type();
        const bool isMouse = type == QEvent::MouseButtonPress || type == QEvent::MouseMove ||
                             type == QEvent::MouseButtonRelease;
        auto* menu = isMouse ? qobject_cast<QMenu*>(watched) : nullptr;
        const auto* mouse = menu ? static_cast<QMouseEvent*>(event) : nullptr;
        if (!mouse || menu->isEmpty())
            return false;
        const double y = mouse->position().y();
        if (type == QEvent::MouseButtonPress) {
            const QRect entries =
                menu->actionGeometry(menu->actions().first()) | menu->actionGeometry(menu->actions().last());
            m_pressed = entries.height() > menu->height() ? menu : nullptr;
            m_scrolledAt = y;
            m_hasScrolled = false;
        }
        if (m_pressed != menu)
            return false;
        if (type == QEvent::MouseButtonRelease)
            m_pressed = nullptr;
        // A menu scrolls only by whole entries, as a wheel turns it.
        while (std::abs(y - m_scrolledAt) >= entryHeight) {
            const int way = y > m_scrolledAt ? 1 : -1;
            const QPointF middle = menu->rect().center();
            QWheelEvent turn(middle, menu->mapToGlobal(middle), {}, {0, 120 * way}, {}, {}, Qt::NoScrollPhase,
                             false);
            QApplication::sendEvent(menu, &turn);
            m_scrolledAt += way * entryHeight;
            m_hasScrolled = true;
        }
        return m_hasScrolled;
    }

private:
    /// The menu that is being pressed, if it is too long for the screen.
    QPointer<QMenu> m_pressed;
    double m_scrolledAt = 0;
    bool m_hasScrolled = false;
};

} // namespace

Fingers::Fingers(QWidget* widget) : QObject(widget), m_widget(widget)
{
    widget->setAttribute(Qt::WA_AcceptTouchEvents);
    widget->installEventFilter(this);
}

void Fingers::scroll(QScrollArea* area)
{
    (new Fingers(area->viewport()))->swiped = [bar = area->verticalScrollBar()](QPointF shift) {
        bar->setValue(bar->value() - qRound(shift.y()));
    };
}

void Fingers::scrollMenus(QObject* owner)
{
    qApp->installEventFilter(new MenuScroller(owner));
}

bool Fingers::areAvailable()
{
    return std::ranges::count(QInputDevice::devices(), QInputDevice::DeviceType::TouchScreen,
                              &QInputDevice::type) > 0;
}

bool Fingers::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    const auto* touch = type == QEvent::TouchBegin || type == QEvent::TouchUpdate ||
                                type == QEvent::TouchEnd || type == QEvent::TouchCancel
                            ? static_cast<QTouchEvent*>(event)
                            : nullptr;
    // A touchpad's fingers move the mouse pointer.
    if (!touch || touch->deviceType() != QInputDevice::DeviceType::TouchScreen)
        return false;
    const QPointF place = touch->points().isEmpty() ? m_start : touch->points().first().position();
    if (type == QEvent::TouchBegin) {
        m_gesture = Gesture::Tap;
        m_start = place;
        m_places.clear();
    }
    if (type == QEvent::TouchBegin || type == QEvent::TouchUpdate)
        follow(*touch);
    else if (m_gesture == Gesture::Drag)
        sendMouse(QEvent::MouseButtonRelease, place, *touch);
    else if (m_gesture == Gesture::Tap && type == QEvent::TouchEnd) {
        sendMouse(QEvent::MouseButtonPress, m_start, *touch);
        sendMouse(QEvent::MouseButtonRelease, m_start, *touch);
    }
    event->accept();
    return true;
}

void Fingers::follow(const QTouchEvent& touch)
{
    constexpr double tapReach = 10; // Pixels.
    QList<QPointF> places;
    std::ranges::transform(touch.points(), std::back_inserter(places), &QEventPoint::globalPosition);
    const QList<QPointF> before = std::exchange(m_places, places);
    const QPointF place = touch.points().first().position();
    if (places.size() > 1 && std::exchange(m_gesture, Gesture::Pinch) == Gesture::Drag)
        sendMouse(QEvent::MouseButtonRelease, place, touch);
    if (m_gesture == Gesture::Tap && QLineF(m_start, place).length() > tapReach) {
        m_gesture = swiped ? Gesture::Swipe : Gesture::Drag;
        if (!swiped)
            sendMouse(QEvent::MouseButtonPress, m_start, touch);
    }
    if (m_gesture == Gesture::Drag) {
        sendMouse(QEvent::MouseMove, place, touch);
    } else if (m_gesture == Gesture::Swipe && !before.isEmpty()) {
        swiped(places[0] - before[0]);
    } else if (pinched && places.size() == 2 && before.size() == 2) {
        const QLineF old(before[0], before[1]);
        const QLineF now(places[0], places[1]);
        pinched(std::max(old.length(), tapReach) / std::max(now.length(), tapReach),
                m_widget->mapFromGlobal(now.center()), now.center() - old.center());
    }
}

void Fingers::sendMouse(QEvent::Type type, QPointF place, const QTouchEvent& touch)
{
    QWidget* child = m_widget->childAt(m_start.toPoint());
    QWidget* target = child ? child : m_widget;
    QMouseEvent mouse(type, target->mapFrom(m_widget, place), m_widget->mapToGlobal(place),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {},
                      touch.pointingDevice());
    QApplication::sendEvent(target, &mouse);
}

} // namespace framewise
