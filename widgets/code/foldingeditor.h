#pragma once

#include "core/session/folding.h"
#include "widgets/code/codeeditor.h"

namespace framewise {

/// An editor that wraps long lines, and folds away those that the lesson is not about. Lines count from 1.
class FoldingEditor : public CodeEditor
{
    Q_OBJECT

public:
    explicit FoldingEditor(Workspace& workspace);

    /// True if all of the line can be read.
    bool isInView(int line) const;
    /// In pixels of the viewport, with all its rows.
    QRect lineBox(int line) const;

signals:
    void foldsChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    const QList<Fold>& folds() const { return m_folds; }
    bool isFolded(int line) const;
    /// For after the text or the file has changed.
    void refold();
    /// Unfolds a line if need be, and scrolls only if it must for that line and some rows below it.
    void reveal(int line, int rowsBelow = 0);
    /// True from a press on a fold until the next press.
    bool hasJustUnfolded() const { return m_hasJustUnfolded; }
    /// Folds again what has been opened since the lesson or the step began.
    void closeFolds();
    int topLine() const;
    void scrollTo(int line);
    /// Covers each fold's stand-in, and a last row that would be cut.
    void paintFolds(QPainter& painter, int fontPixels) const;

private:
    const Fold* foldAt(QPoint point) const;

    QList<Fold> m_folds;
    QSet<int> m_opened;
    bool m_hasJustUnfolded = false;
    /// The text and the passages that `m_mattering` was found for.
    std::pair<QString, QStringList> m_basis;
    QSet<int> m_mattering;
};

} // namespace framewise
