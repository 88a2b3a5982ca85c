// What the code view says of Python's loops in its margin, and of whatever is pointed at.

#include "core/script/typing.h"
#include "widgets/code/codeview.h"
#include "widgets/code/typingaids.h"

#include <QPainter>

namespace framewise {
namespace {

/// An arrow that goes round. The chosen loop's stands on a disc, so that colour alone does not tell it.
QImage loopSign(int size, const QColor& ink, const QColor& disc)
{
    QImage image(size, size, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size / 20.0, size / 20.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(disc);
    painter.drawEllipse(QRectF(0, 0, 20, 20));
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{9.5, 1.8}, {14.5, 5.4}, {9.5, 9}}));
    painter.setPen(QPen(ink, 2));
    painter.drawArc(QRectF(5, 5.4, 10, 10), 90 * 16, 280 * 16);
    return image;
}

} // namespace

void CodeView::defineLoopMarkers()
{
    const Colours& colours = m_workspace.theme.colours();
    markerDefine(loopSign(m_fontPixels, colours.onAccent, colours.accent), FrameLoop);
    markerDefine(loopSign(m_fontPixels, colours.faint, Qt::transparent), OtherLoop);
}

void CodeView::markLoops()
{
    const Session& session = m_workspace.session;
    const QList<int> chosen = session.program().frameLoopLines();
    const bool hasChoice =
        file().isEmpty() && session.language() != Language::lua() && session.project().passesAreFrames() &&
        (!chosen.isEmpty() || session.program().lineOfFunction(session.framework().update) == 0);
    const QList<int> loops = hasChoice ? loopLinesIn(code()) : QList<int>();
    // While the run is of other code, the marks move with their lines.
    if (session.runIsCurrent() || !hasChoice) {
        const QSet<int> frames = hasChoice ? QSet<int>(chosen.begin(), chosen.end()) : QSet<int>();
        markLines(FrameLoop, frames);
        markLines(OtherLoop, QSet<int>(loops.begin(), loops.end()) - frames);
    }
    if (const int wanted = qRound(m_fontPixels * (loops.isEmpty() ? 0.4 : 1.3));
        wanted != marginWidth(innerMargin)) {
        setMarginWidth(innerMargin, wanted);
        placeColumns();
    }
}

void CodeView::chooseLoopAt(int line)
{
    QList<int> loops = file().isEmpty() ? loopLinesIn(code()) : QList<int>();
    loops.removeIf([line](int loop) { return loop > line; });
    if (loops.isEmpty())
        m_workspace.notices.send({tr("First click in a “for” or a “while” loop of the main file.")});
    else
        m_workspace.edits.chooseFrameLoop(loops.last());
}

QString CodeView::tipAt(QPoint point)
{
    const int line =
        static_cast<int>(send(SCI_LINEFROMPOSITION, send(SCI_POSITIONFROMPOINT, 0, point.y()))) + 1;
    if (!lineBox(line).contains(point) || isFolded(line))
        return {};
    const long position = send(SCI_POSITIONFROMPOINTCLOSE, point.x(), point.y());
    if (position < 0 && point.x() < indentOf(line) && linesMarked(FrameLoop).contains(line))
        return tr("Each pass of this loop is a frame.");
    if (position < 0 && point.x() < indentOf(line) && linesMarked(OtherLoop).contains(line))
        return tr("Click the round arrow to make each pass of this loop a frame.");
    if (const int end = static_cast<int>(position < 0 ? 0 : send(SCI_WORDENDPOSITION, position, 1));
        end > 0 && send(SCI_GETCHARAT, end) == '(') {
        if (QString help = helpOnCall(m_workspace.session.language(), text(0, end + 1)); !help.isEmpty())
            return help;
    }
    return showsNotes() ? m_notes.textOf(line, m_workspace.session) : QString();
}

} // namespace framewise
