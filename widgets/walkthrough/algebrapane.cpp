#include "widgets/walkthrough/algebrapane.h"

#include "widgets/paint/algebraview.h"

#include <QVBoxLayout>

namespace framewise {
namespace {

constexpr QMargins algebraMargins(18, 12, 18, 12);

} // namespace

AlgebraPane::AlgebraPane(Workspace& workspace)
    : Card(tr("Algebra"), workspace.theme), m_view(new AlgebraView(workspace.theme, Qt::AlignCenter))
{
    m_view->setObjectName("guide.algebra");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(algebraMargins);
    layout->addWidget(m_view);
    const auto refresh = [this, &workspace] {
        m_view->setLines(workspace.guide.active() ? workspace.guide.scene().algebra : QStringList(),
                         qRound(workspace.theme.captionPx() * 1.15));
    };
    connect(&workspace.guide, &Guide::changed, this, refresh);
    workspace.theme.follow(this, refresh);
}

bool AlgebraPane::isEmpty() const
{
    return m_view->isEmpty();
}

QSize AlgebraPane::sizeFor(int width) const
{
    const QMargins margins = algebraMargins + frameWidth();
    return m_view->sizeFor(width - margins.left() - margins.right()).grownBy(margins);
}

} // namespace framewise
