#include "widgets/code/foldingeditor.h"
#include "widgets/theme/fingers.h"

#include <QMouseEvent>
#include <QPainter>

namespace framewise {

FoldingEditor::FoldingEditor(Workspace& workspace) : CodeEditor(workspace)
{
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    (new Fingers(viewport()))->swiped = [this, rows = 0.0](QPointF shift) mutable {
        rows -= shift.y() / static_cast<double>(send(SCI_TEXTHEIGHT));
        send(SCI_LINESCROLL, 0, static_cast<long>(rows));
        rows -= std::trunc(rows);
    };
    ViewState& view = workspace.view;
    workspace.commands.onSwitch(
        Command::AllCode, [&view] { return view.is(ViewState::AllCode); },
        [this, &view](bool on) {
            m_opened.clear();
            view.set(ViewState::AllCode, on);
        });

    workspace.follow(Changed::Opening, this, [this] {
        m_opened.clear();
        m_basis = {};
    });
    workspace.follow(Changed::View, this, &FoldingEditor::refold);
}

bool FoldingEditor::isFolded(int line) const
{
    return std::ranges::any_of(
        m_folds, [line](const Fold& folded) { return folded.first <= line && line <= folded.last; });
}

void FoldingEditor::refold()
{
    const ViewState& view = m_workspace.view;
    QList<Fold> wanted;
    bool isNewText = false;
    if (file().isEmpty() && !view.is(ViewState::Editing) && !view.is(ViewState::AllCode)) {
        const std::pair basis(code(), view.view().lines);
        isNewText = std::exchange(m_basis, basis) != basis;
        if (isNewText)
            m_mattering = linesThatMatter(m_workspace.session, view, code());
        if (!m_mattering.isEmpty())
            wanted = foldsAround(m_mattering + m_opened, code().split(u'\n'));
    }
    if (wanted == m_folds && (!isNewText || wanted.isEmpty()))
        return;
    const int top = topLine();
    const int kept =
        m_folds.isEmpty() || m_folds.first().first > top ? top : std::max(m_folds.first().last, top);
    m_folds = wanted;
    send(SCI_SHOWLINES, 0, lines() - 1);
    for (const Fold& folded : std::as_const(m_folds)) {
        if (folded.standIn > folded.first)
            send(SCI_HIDELINES, folded.first - 1, folded.standIn - 2);
        if (folded.standIn < folded.last)
            send(SCI_HIDELINES, folded.standIn, folded.last - 1);
    }
    emit foldsChanged();
    // A line that was styled as folded had no width, and the editor does not wrap it again by itself.
    setWrapMode(WrapNone);
    setWrapMode(WrapWord);
    scrollTo(m_folds.isEmpty() ? kept : top);
    viewport()->update();
}

void FoldingEditor::closeFolds()
{
    m_opened.clear();
    refold();
}

int FoldingEditor::topLine() const
{
    return static_cast<int>(send(SCI_DOCLINEFROMVISIBLE, firstVisibleLine())) + 1;
}

void FoldingEditor::scrollTo(int line)
{
    // The editor wraps lines when it is idle, and until then would miscount its rows.
    send(SCI_ENSUREVISIBLE, 0);
    const auto folded = std::ranges::find_if(
        m_folds, [line](const Fold& one) { return one.first <= line && line <= one.last; });
    setFirstVisibleLine(static_cast<int>(
        send(SCI_VISIBLEFROMDOCLINE, std::max(folded == m_folds.end() ? line : folded->standIn, 1) - 1)));
}

void FoldingEditor::reveal(int line, int rowsBelow)
{
    if (line <= 0 || line > lines())
        return;
    if (isFolded(line)) {
        m_opened += paragraphOf(line, code().split(u'\n'));
        refold();
    }
    send(SCI_ENSUREVISIBLE, 0);
    const int rows = static_cast<int>(send(SCI_LINESONSCREEN));
    if (isInView(line) && lineBox(line).bottom() + rowsBelow * send(SCI_TEXTHEIGHT) < viewport()->height())
        return;
    // By enough to show what led to it, and that the next steps need not scroll again.
    const auto row = static_cast<int>(send(SCI_VISIBLEFROMDOCLINE, line - 1));
    setFirstVisibleLine(std::max(row - std::max(rows - rowsBelow - 1, 0) / 3, 0));
}

QRect FoldingEditor::lineBox(int line) const
{
    // The editor would abort, and the text may just have become shorter.
    if (line < 1 || line > lines())
        return {};
    const auto height = static_cast<int>(send(SCI_TEXTHEIGHT));
    const auto row = static_cast<int>(send(SCI_VISIBLEFROMDOCLINE, line - 1)) - firstVisibleLine();
    return {0, row * height, viewport()->width(), height * static_cast<int>(send(SCI_WRAPCOUNT, line - 1))};
}

bool FoldingEditor::isInView(int line) const
{
    if (isFolded(line) || !viewport()->rect().contains(lineBox(line)))
        return false;
    return send(SCI_VISIBLEFROMDOCLINE, line) - send(SCI_VISIBLEFROMDOCLINE, line - 1) >=
               send(SCI_WRAPCOUNT, line - 1) ||
           line == lines();
}

const Fold* FoldingEditor::foldAt(QPoint point) const
{
    const auto found = std::ranges::find_if(
        m_folds, [&](const Fold& folded) { return lineBox(folded.standIn).contains(point); });
    return found == m_folds.end() ? nullptr : &*found;
}

void FoldingEditor::mousePressEvent(QMouseEvent* event)
{
    const Fold* folded = foldAt(event->pos());
    m_hasJustUnfolded = folded != nullptr;
    if (!folded)
        return CodeEditor::mousePressEvent(event);
    const int first = folded->first;
    for (int line = first; line <= folded->last; ++line)
        m_opened << line;
    refold();
    scrollTo(std::min(first, topLine()));
}

void FoldingEditor::mouseMoveEvent(QMouseEvent* event)
{
    CodeEditor::mouseMoveEvent(event);
    if (foldAt(event->pos()))
        viewport()->setCursor(Qt::PointingHandCursor);
}

void FoldingEditor::paintFolds(QPainter& painter, int fontPixels) const
{
    const Colours& colours = m_workspace.theme.colours();
    painter.setFont(Theme::font(qRound(std::max(fontPixels * 0.72, 11.0))));
    for (const Fold& folded : m_folds) {
        const QRect row = lineBox(folded.standIn);
        painter.fillRect(row, colours.card);
        if (!viewport()->rect().contains(row))
            continue;
        QRect words;
        painter.setPen(colours.faint);
        painter.drawText(row.adjusted(fontPixels * 3 / 2, 0, 0, 0), Qt::AlignVCenter,
                         "▸ " + tr("%1 more lines").arg(folded.last - folded.first + 1), &words);
        painter.fillRect(words.right() + fontPixels / 2, row.center().y(),
                         row.width() - words.right() - fontPixels, 1, colours.border);
    }
    const int whole = viewport()->height() - viewport()->height() % static_cast<int>(send(SCI_TEXTHEIGHT));
    painter.fillRect(viewport()->rect().adjusted(0, whole, 0, 0), colours.card);
}

} // namespace framewise
