#include "widgets/paint/algebraview.h"

#include "core/picture/algebra.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"

#include <QPainter>
#include <QStyle>
#include <QtMath>

namespace framewise {

AlgebraView::AlgebraView(const Theme& theme, Qt::Alignment alignment, QWidget* parent)
    : QWidget(parent), m_theme(theme), m_alignment(alignment)
{
    setAccessibleName(tr("Algebra"));
}

void AlgebraView::setLines(const QStringList& lines, int largestPixels)
{
    m_lines = lines;
    m_largestPixels = largestPixels;
    setAccessibleDescription(spokenAlgebra(lines));
    update();
}

QSize AlgebraView::sizeFor(int width) const
{
    const QSizeF size =
        isEmpty() ? QSizeF(0, 0) : fitAlgebra(m_lines, width, m_largestPixels, &measureText).size;
    return {qCeil(size.width()), qCeil(size.height())};
}

void AlgebraView::paintEvent(QPaintEvent* /*event*/)
{
    AlgebraFit fit = fitAlgebra(m_lines, width(), m_largestPixels, &measureText);
    while (fit.size.height() > height() && fit.pixels > 8)
        fit = fitAlgebra(m_lines, width(), fit.pixels - 1, &measureText);
    const QRect place = QStyle::alignedRect(Qt::LeftToRight, m_alignment, fit.size.toSize(), rect());
    QPainter painter(this);
    paintShapes(painter,
                algebraPicture(m_lines, fit, {QRect(place.topLeft(), rect().bottomRight()), 1, &measureText}),
                m_theme.colours());
}

} // namespace framewise
