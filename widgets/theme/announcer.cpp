#include "widgets/theme/announcer.h"
#include "core/platform/browser.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace framewise {
namespace {

/// An unseen notification whose name is the latest announcement. Qt before 6.8 has no event for
/// announcing, and passes no `Alert` on to Orca, which does read a notification as it appears.
class Announcer : public QWidget
{
public:
    explicit Announcer(QWidget* window) : QWidget(window)
    {
        QAccessible::installFactory(&Announcer::accessibleFor);
        setObjectName("announcer");
        hide();
    }

    /// A screen reader fetches the name later, so what one action announces is sent as one text.
    void add(const QString& text)
    {
        if (m_waiting.isEmpty())
            QTimer::singleShot(0, this, [this] { send(); });
        m_waiting << text;
    }

private:
    static QAccessibleInterface* accessibleFor(const QString& /*className*/, QObject* object)
    {
        auto* announcer = dynamic_cast<Announcer*>(object);
        return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
    }

    void send()
    {
        m_waiting.removeDuplicates();
        setAccessibleName(std::exchange(m_waiting, {}).join(u' '));
        if constexpr (platform::isBrowser)
            platform::browser::announce(accessibleName());
        QAccessibleEvent shown(this, QAccessible::ObjectShow);
        QAccessible::updateAccessibility(&shown);
    }

    QStringList m_waiting;
};

} // namespace

void announce(const QWidget* from, const QString& text)
{
    QWidget* window = from->window();
    if (!window->isVisible() || text.isEmpty())
        return;
    auto* announcer =
        static_cast<Announcer*>(window->findChild<QWidget*>("announcer", Qt::FindDirectChildrenOnly));
    (announcer ? announcer : new Announcer(window))->add(text);
}

void describe(QWidget* widget, const QString& description)
{
    if (widget->accessibleDescription() != description)
        widget->setAccessibleDescription(description);
}

} // namespace framewise
