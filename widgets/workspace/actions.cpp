#include "widgets/workspace/actions.h"

#include "core/platform/keyboard.h"

namespace framewise {

Actions::Actions()
{
    const QStringList titles{tr("&File"),  tr("&Edit"),  tr("&Run"), tr("&View"),
                             tr("T&ools"), tr("&Teach"), tr("&Help")};
    for (std::size_t i = 0; i < m_menus.size(); ++i)
        m_menus[i] = std::make_unique<QMenu>(titles[static_cast<qsizetype>(i)]);
}

QAction* Actions::add(const char* id, QMenu* menu, const QString& text, const char* keys,
                      const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(id));
    QList<QKeySequence> shortcuts;
    for (const QString& one : QString::fromLatin1(keys).split(QStringLiteral("; "), Qt::SkipEmptyParts))
        shortcuts << QKeySequence::fromString(platform::localShortcut(one));
    action->setShortcuts(shortcuts);
    connect(action, &QAction::triggered, this, [this, run] {
        run();
        refresh();
    });
    menu->addAction(action);
    m_all << action;
    return action;
}

QAction* Actions::addSwitch(const char* id, QMenu* menu, const QString& text, const char* keys,
                            const std::function<bool()>& isOn, const std::function<void(bool)>& set)
{
    QAction* action = add(id, menu, text, keys, [isOn, set] { set(!isOn()); });
    action->setCheckable(true);
    action->setChecked(isOn());
    m_refreshers.emplace_back([action, isOn] { action->setChecked(isOn()); });
    return action;
}

void Actions::enableWhile(QAction* action, const std::function<bool()>& isEnabled)
{
    action->setEnabled(isEnabled());
    m_refreshers.emplace_back([action, isEnabled] { action->setEnabled(isEnabled()); });
}

void Actions::refresh()
{
    for (const auto& refresher : m_refreshers)
        refresher();
}

QAction* Actions::operator[](const char* id) const
{
    auto* action = findChild<QAction*>(QLatin1String(id));
    Q_ASSERT_X(action, "Actions", id);
    return action;
}

} // namespace framewise
