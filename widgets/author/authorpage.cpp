#include "widgets/author/authorpage.h"

#include "widgets/theme/parts.h"

#include <QMenu>

namespace framewise {

void AuthorPage::offer(QMenu& menu, const QString& text, const std::function<void()>& add) const
{
    menu.addAction(literalText(text), &m_author, [this, add] {
        m_workspace.edits.endGesture();
        m_workspace.notices.attempt(add);
    });
}

Field frameOfPlace(const QString& label, const Address& place, const std::function<QVariant()>& read)
{
    const auto write = [place](LessonText& text, const QVariant& frame) {
        setPlace(text, place, {frame.toInt()});
    };
    return Field{Field::Kind::Frame, label, place / "frame"}.through(read, write);
}

} // namespace framewise
