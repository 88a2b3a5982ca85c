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
    workspace.follow(Changed::Step, this, refresh);
    // The algebra is an argument about one moment, so at any other it says which that is.
    QLabel* moment = plainLabel({}, "muted");
    moment->setObjectName("guide.algebra-frame");
    moment->setParent(this);
    workspace.follow(Changed::Step | Changed::Moment, this, [moment, &workspace] {
        const Guide& guide = workspace.guide;
        const Cursor cursor = guide.scene().cursor;
        const bool hasValues = guide.active() && guide.scene().algebra != guide.step().algebra;
        moment->setText(!hasValues        ? QString()
                        : guide.strayed() ? tr("These numbers are from before your change.")
                        : workspace.session.target().frame != cursor.frame
                            ? tr("These numbers are for frame %1.").arg(cursor.frame)
                            : QString());
        moment->setFont(Theme::font(workspace.theme.barPx(13), QFont::DemiBold));
        moment->setGeometry({QPoint(8, 2), moment->sizeHint()});
    });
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
