#pragma once

#include "widgets/theme/theme.h"

#include <QWidget>

namespace framewise {

/// A few lines of algebra, as large as fit.
class AlgebraView : public QWidget
{
    Q_OBJECT

public:
    AlgebraView(const Theme& theme, Qt::Alignment alignment, QWidget* parent = nullptr);

    void setLines(const QStringList& lines, int largestPixels);
    bool isEmpty() const { return m_lines.isEmpty(); }
    QSize sizeFor(int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    Qt::Alignment m_alignment;
    QStringList m_lines;
    int m_largestPixels = 0;
};

} // namespace framewise
