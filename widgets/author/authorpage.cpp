#include "widgets/author/authorpage.h"

#include "widgets/theme/parts.h"

#include <QMenu>

namespace framewise {

void AuthorPage::offer(QMenu& menu, const QString& text, const std::function<void()>& add) const
{
    menu.addAction(literalText(text), &m_author, [this, add] {
        try {
            m_workspace.edits.endGesture();
            add();
        } catch (const Failure& failure) {
            m_workspace.notices.send({failure.problem().message});
        }
    });
}

} // namespace framewise
