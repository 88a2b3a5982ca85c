// What the code view sets beside and between its lines: results, notes and the working.

#include "widgets/code/codeview.h"
#include "widgets/code/workingpanel.h"
#include "widgets/paint/text.h"

#include <QPainter>

namespace framewise {
namespace {

// These are in widths of the font's size.
constexpr double narrowestNote = 12;
constexpr double wideNote = 21;
/// What two rows hold, in widths of one. They lose a word or so where the first one breaks.
constexpr double twoRows = 1.7;

} // namespace

/// A note could answer the question that is open, and one on a line that is being typed may no longer be
/// true.
bool CodeView::showsNotes() const
{
    const Session& session = m_workspace.session;
    return file().isEmpty() && !session.ceiling() && session.runIsCurrent() && !m_workspace.edits.isTyping();
}

/// It leaves out the scroll bar even while that is hidden. Otherwise the bar could make the working taller or
/// shorter, and that could make the bar come and go without end.
int CodeView::roomAcross() const
{
    return width() - m_workspace.theme.barPx(10);
}

void CodeView::placeColumns()
{
    // With no notes beside them, results have more room. It is in widths of the font's size.
    const double resultWidth = m_notes.isEmpty() ? 10 : 5;
    const QStringList all = code().split(u'\n');
    std::vector<qsizetype> lengths;
    for (int line = 1; line <= all.size() && file().isEmpty(); ++line) {
        if (!isFolded(line))
            lengths.push_back(all[line - 1].size());
    }
    std::ranges::sort(lengths);
    const std::size_t usualCount = lengths.size() * 4 / 5;
    const auto columnAfter = [&](qsizetype characters) {
        return marginWidth(0) + marginWidth(numberMargin) + marginWidth(innerMargin) +
               qRound(m_fontPixels * (0.602 * static_cast<double>(characters) + resultWidth));
    };
    // The few longest lines push their own result and note aside, if they would leave the others' too short.
    while (!m_notes.isEmpty() && lengths.size() > 1 && lengths.back() > lengths[usualCount] &&
           roomAcross() - columnAfter(lengths.back()) < wideNote * m_fontPixels)
        lengths.pop_back();
    const int column = lengths.empty() ? 0 : columnAfter(lengths.back());
    m_noteColumn = roomAcross() - column >= narrowestNote * m_fontPixels ? column : 0;
    placeWorking();
    viewport()->update();
}

int CodeView::indentOf(int line) const
{
    return static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, send(SCI_GETLINEINDENTPOSITION, line - 1)));
}

QMap<int, int> CodeView::rowsForNotes(int workingRows) const
{
    const bool fitBeside = m_noteColumn > 0 && roomAcross() - m_noteColumn >= wideNote * m_fontPixels;
    if (fitBeside || m_notes.isEmpty() || !showsNotes() || !isReadOnly())
        return {};
    // Outside a walkthrough, room is kept for a usual working, so that notes do not come and go while
    // stepping.
    const int keptRows = std::max(workingRows, m_workspace.guide.active() ? 0 : 3);
    qsizetype spare = height() / send(SCI_TEXTHEIGHT) - keptRows - folds().size();
    QMap<int, int> rows;
    for (int line = 1; line <= lines() && spare >= 0; ++line) {
        if (isFolded(line))
            continue;
        spare -= send(SCI_WRAPCOUNT, line - 1);
        if ((line < m_marks.first || line > m_marks.last) &&
            !m_notes.textOf(line, m_workspace.session).isEmpty()) {
            rows[line] = 1;
            --spare;
        }
    }
    if (spare < 0)
        return {};
    const QFontMetricsF metrics(noteFont());
    for (auto note = rows.begin(); note != rows.end() && spare > 0; ++note) {
        const int width = roomAcross() - indentOf(note.key());
        const QString text = m_notes.textOf(note.key(), m_workspace.session);
        if (metrics.horizontalAdvance(LineNotes::shortened(text, metrics, twoRows * width)) > width) {
            *note = 2;
            --spare;
        }
    }
    return rows;
}

void CodeView::placeWorking()
{
    const int rowHeight = static_cast<int>(send(SCI_TEXTHEIGHT));
    const int line = isReadOnly() && !isFolded(m_marks.last) ? m_marks.last : 0;
    const int indent = line == 0 ? 0 : indentOf(m_marks.first);
    const int wanted = m_working->layOut({roomAcross(), line > 0, indent, m_noteColumn, m_fontPixels});
    // While the code is edited, the working gives way to it in a low pane.
    constexpr int leastEditedRows = 5;
    const int height = isReadOnly() || this->height() - wanted >= leastEditedRows * rowHeight ? wanted : 0;
    const std::pair opening(line, line > 0 ? (height + rowHeight * 2 / 3) / rowHeight : 0);
    setViewportMargins(0, 0, 0, line > 0 ? 0 : std::min(height, this->height() * 2 / 3));
    const QMap<int, int> noteRows = rowsForNotes((height + rowHeight - 1) / rowHeight);
    const bool haveNotesMoved = std::exchange(m_noteRows, noteRows) != noteRows;
    if (std::exchange(m_opening, opening) != opening || haveNotesMoved) {
        send(SCI_ANNOTATIONCLEARALL);
        for (const auto [noted, rows] : noteRows.asKeyValueRange())
            annotate(noted - 1, QString(rows - 1, u'\n') + u' ', 0);
        if (opening.second > 0)
            annotate(line - 1, QString(opening.second - 1, u'\n') + u' ', 0);
        if (line > 0)
            reveal(m_marks.first, opening.second + m_marks.last - m_marks.first);
    }
    m_working->setGeometry(0, line > 0 ? lineBox(line).bottom() + 1 : viewport()->height(), roomAcross(),
                           line > 0 ? opening.second * rowHeight : height);
}

QFont CodeView::noteFont() const
{
    return Theme::font(qRound(m_fontPixels * (m_noteColumn > 0 ? 0.94 : 0.85)));
}

QRect CodeView::noteBox(int line) const
{
    if (const int rows = m_noteRows.value(line); rows > 0)
        return {indentOf(line), lineBox(line).bottom() + 1, roomAcross() - indentOf(line),
                rows * static_cast<int>(send(SCI_TEXTHEIGHT))};
    const QRect result = resultBox(line);
    return m_noteColumn == 0 || result.isNull()
               ? QRect()
               : QRect(QPoint(result.right() + m_fontPixels / 2, result.top()),
                       QPoint(viewport()->width() - 2, result.bottom()));
}

QString CodeView::shownNote(int line) const
{
    const int width = qRound(noteBox(line).width() * (m_noteRows.value(line) > 1 ? twoRows : 1));
    // The current statement's note is in its working, whole.
    if (!showsNotes() || width < 7 * m_fontPixels || isFolded(line) ||
        (line == m_marks.first && m_opening.first > 0))
        return {};
    return LineNotes::shortened(m_notes.textOf(line, m_workspace.session), QFontMetricsF(noteFont()), width);
}

/// A result never covers code: it is shortened instead, and the working has all of it.
QRect CodeView::resultBox(int line) const
{
    QRect box = lineBox(line);
    if (box.isNull())
        return box;
    box.setTop(box.bottom() + 1 - static_cast<int>(send(SCI_TEXTHEIGHT)));
    box.setLeft(static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, send(SCI_GETLINEENDPOSITION, line - 1))) +
                m_fontPixels / 2);
    if (m_noteColumn > 0)
        box.setRight(std::min(std::max(m_noteColumn, box.left() + 4 * m_fontPixels), box.right()));
    // A row that is cut by the foot of the pane stays blank.
    return box.isValid() && box.bottom() < viewport()->height() ? box : QRect();
}

void CodeView::paintResults(QPainter& painter, const QRegion& damage) const
{
    const Colours& colours = m_workspace.theme.colours();
    painter.setFont(Theme::codeFont(qRound(m_fontPixels * 0.92), QFont::Bold));
    const QFontMetricsF metrics(painter.font());
    for (auto it = m_marks.results.lowerBound(topLine()); it != m_marks.results.end(); ++it) {
        if (isFolded(it.key()))
            continue;
        const QRect box = resultBox(it.key()).adjusted(0, 0, -m_fontPixels / 3, 0);
        if (box.top() > damage.boundingRect().bottom())
            break;
        if (!box.isValid() || !damage.intersects(box))
            continue;
        const auto& quantity = it->quantity;
        painter.setPen(it.key() == m_errorLine ? colours.bad
                       : quantity              ? colours.of(*quantity)
                                               : colours.muted);
        constexpr qsizetype shortestUseful = 7;
        if (const QString text = fittedNumbers(it->text, metrics, box.width());
            !text.endsWith(u'…') || text.size() >= shortestUseful)
            painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, text);
    }
}

void CodeView::paintNotes(QPainter& painter, const QRegion& damage) const
{
    painter.setFont(noteFont());
    painter.setPen(m_workspace.theme.colours().muted);
    for (int line = topLine(); !m_notes.isEmpty() && line <= lines(); ++line) {
        if (!isFolded(line) && lineBox(line).top() > damage.boundingRect().bottom())
            break;
        if (const QRect box = isFolded(line) ? QRect() : noteBox(line); damage.intersects(box))
            painter.drawText(box, Qt::AlignVCenter | (m_noteRows.value(line) > 1 ? Qt::TextWordWrap : 0),
                             shownNote(line));
    }
}

} // namespace framewise
