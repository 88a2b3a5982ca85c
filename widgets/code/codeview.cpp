#include "widgets/code/codeview.h"

#include "core/analysis/linediff.h"
#include "widgets/code/codesize.h"
#include "widgets/code/highlighting.h"
#include "widgets/code/workingpanel.h"
#include "widgets/paint/text.h"
#include "widgets/theme/parts.h"

#include <QHelpEvent>
#include <QPaintEvent>
#include <QPainter>

namespace framewise {
namespace {

constexpr int numberMargin = 1;

long scintillaColour(const QColor& colour)
{
    return (colour.blue() << 16) | (colour.green() << 8) | colour.red();
}

} // namespace

CodeView::CodeView(Workspace& workspace)
    : FoldingEditor(workspace), m_working(new WorkingPanel(workspace, this))
{
    setAccessibleName(tr("Code"));
    setObjectName("code.text");
    setFrameShape(NoFrame);
    setAnnotationDisplay(AnnotationStandard);
    connect(m_working, &WorkingPanel::changed, this, &CodeView::placeWorking);

    setMinimumSize(120, 60);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    send(SCI_SETBUFFEREDDRAW, 0);
    send(SCI_SETLAYOUTCACHE, SC_CACHE_PAGE);

    setMarginType(0, SymbolMargin);
    setMarginMarkerMask(0, (1 << Arrow) | (1 << Breakpoint));
    setMarginType(numberMargin, NumberMargin);
    setMarginMarkerMask(numberMargin, 0);
    setMarginType(2, SymbolMargin);
    setMarginMarkerMask(2, 1 << Differs);
    markerDefine(Background, CurrentLine);
    markerDefine(Background, ErrorLine);
    markerDefine(RightTriangle, Arrow);
    markerDefine(Circle, Breakpoint);
    markerDefine(LeftRectangle, Differs);
    for (int margin = 0; margin <= 2; ++margin)
        setMarginSensitivity(margin, true);

    connect(this, &QsciScintilla::marginClicked, this,
            [this](int, int line) { m_workspace.stepper.toggleBreakpoint({file(), line + 1}); });
    connect(this, &CodeEditor::typed, this, &CodeView::keepBreakpoints);
    connect(this, &CodeEditor::typed, this, &CodeView::refresh, Qt::QueuedConnection);
    connect(this, &CodeEditor::typed, this, &CodeView::restyle, Qt::QueuedConnection);

    workspace.follow(Changed::Opening, this, [this] {
        m_justOpened = true;
        m_scrolled.clear();
        setFile({});
        emit fileChanged();
    });
    connect(this, &FoldingEditor::foldsChanged, this, &CodeView::restyle);
    connect(this, &FoldingEditor::foldsChanged, this, &CodeView::placeColumns);
    workspace.follow(Changed::Recipe, this, &CodeView::showScript);
    workspace.follow(Changed::Pin, this, &CodeView::markDifferences);
    workspace.follow(Changed::Binding, this, &CodeView::restyle);

    workspace.follow(Changed::View, this, &CodeView::followMode);
    workspace.follow(Changed::View, this, &CodeView::fitFont);
    workspace.follow(Changed::Moment, this, &CodeView::refresh);
    workspace.follow(Changed::Binding | Changed::Ceiling, this, [this] {
        m_notes.place(m_workspace.session);
        placeColumns();
    });
    workspace.follow(Changed::Breakpoints, this, &CodeView::markBreakpoints);
    workspace.follow(Changed::Step, this, [this] {
        closeFolds();
        fitFont();
        if (m_workspace.guide.active())
            showWhatMatters();
        reveal(m_marks.first, m_opening.second);
    });
    workspace.theme.follow(this, [this] { applyTheme(); });
}

void CodeView::markBreakpoints()
{
    markLines(Breakpoint, m_workspace.stepper.breakpoints().value(file()));
}

/// The editor has moved the markers with their lines.
void CodeView::keepBreakpoints()
{
    LinesByFile lines = m_workspace.stepper.breakpoints();
    lines[file()] = linesMarked(Breakpoint);
    m_workspace.stepper.setBreakpoints(lines);
}

void CodeView::showFile(const QString& name)
{
    if (name == file())
        return;
    const Transaction transaction(m_workspace.transactor);
    m_scrolled[file()] = topLine();
    setFile(name);
    takeScript();
    markerDeleteAll();
    m_marks = {};
    m_errorLine = 0;
    m_compared = {};
    refold();
    if (folds().isEmpty())
        send(SCI_GOTOLINE, m_scrolled.value(name, 1) - 1);
    scrollTo(m_scrolled.value(name, 1));

    m_fontPixels = 0;
    fitFont();
    restyle();
    markBreakpoints();
    markDifferences();
    refresh();
    viewport()->update();
    emit fileChanged();
}

void CodeView::followCursor(const std::optional<Problem>& problem)
{
    const Moment& moment = m_workspace.session.moment();
    const bool hasMoved = std::exchange(m_followed, moment.cursor) != moment.cursor;
    const bool isNewProblem = std::exchange(m_followedProblem, problem) != problem;
    if (m_workspace.edits.isTyping() || (!isReadOnly() && hasFocus() && !hasMoved))
        return;
    if (const Execution* execution = moment.execution(); hasMoved && execution && !execution->isInput)
        showFile(execution->program->file());
    else if (isNewProblem && problem && problem->line > 0 && (isReadOnly() || !hasFocus()))
        showFile(problem->file);
}

void CodeView::showScript(Changes changes)
{
    if (takeScript()) {
        if (!changes.testFlag(Changed::Opening))
            keepBreakpoints();
        refold();
        m_fontPixels = m_justOpened ? 0 : m_fontPixels;
        fitFont();
        restyle();
    }
    markDifferences();
    refresh();
}

void CodeView::followMode()
{
    const bool editing = m_workspace.view.is(ViewState::Editing);
    if (const bool wasEditing = !isReadOnly(); editing == wasEditing)
        return;
    if (editing && (!isInView(caretLine() + 1) || m_marks.first > 0)) {
        const int line = m_marks.first > 0 ? m_marks.first - 1 : std::min(topLine(), lines() - 1);
        send(SCI_GOTOPOS, send(SCI_GETLINEENDPOSITION, line));
    }
    setEditing(editing);
    placeColumns();
    refresh();
}

void CodeView::applyTheme()
{
    const Colours& colours = m_workspace.theme.colours();
    for (int style = 0; style <= STYLE_LINENUMBER; ++style) {
        const auto codeStyle = static_cast<CodeStyle>(style < codeStyleCount ? style : 0);
        send(SCI_STYLESETFORE, style,
             scintillaColour(style == STYLE_LINENUMBER ? colours.muted : colourOf(codeStyle, colours)));
        send(SCI_STYLESETBACK, style, scintillaColour(colours.card));
        send(SCI_STYLESETVISIBLE, style, codeStyle == CodeStyle::Folded ? 0 : 1);
        send(SCI_STYLESETBOLD, style, isBold(codeStyle) ? 1 : 0);
        SendScintilla(SCI_STYLESETFONT, static_cast<uintptr_t>(style),
                      Theme::codeFont(1).family().toUtf8().constData());
    }
    setCaretForegroundColor(colours.text);
    setCallTipsBackgroundColor(colours.accentSoft);
    setCallTipsForegroundColor(colours.muted);
    setCallTipsHighlightColor(colours.accent);
    setSelectionBackgroundColor(colours.accent);
    setSelectionForegroundColor(colours.onAccent);
    const std::array markerColours{colours.current, colours.badSoft, colours.text, colours.bad,
                                   colours.accent};
    for (int marker = 0; marker < std::ssize(markerColours); ++marker) {
        setMarkerBackgroundColor(markerColours[marker], marker);
        setMarkerForegroundColor(markerColours[marker], marker);
    }
    m_fontPixels = 0;
    fitFont();
}

void CodeView::fitFont()
{
    const int pixels =
        fittingCodePixels(m_workspace, {width(), parentWidget() ? parentWidget()->height() : height()});
    if (std::exchange(m_fontPixels, pixels) == pixels)
        return;
    const double pointsPerPixel = 72.0 * int{SC_FONT_SIZE_MULTIPLIER} / logicalDpiY();
    for (int style = 0; style <= STYLE_LINENUMBER; ++style)
        send(SCI_STYLESETSIZEFRACTIONAL, style,
             qRound(pixels * pointsPerPixel * (style == STYLE_LINENUMBER ? 0.8 : 1)));
    setExtraAscent(qRound(pixels * 0.1));
    setExtraDescent(qRound(pixels * 0.06));
    setMarginWidth(0, pixels);
    setMarginWidth(numberMargin,
                   QString(std::max<qsizetype>(QString::number(lines()).size(), 2), u'9') + u'.');
    setMarginWidth(2, qRound(pixels * 0.4));
    placeColumns();
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    QsciScintilla::resizeEvent(event);
    fitFont();
    event->oldSize().width() != event->size().width() ? placeColumns() : placeWorking();
    if (m_workspace.guide.active() && isReadOnly() && event->oldSize().width() != event->size().width())
        showWhatMatters();
    // A scroll bar that appears when a fold is opened must not take the view away from it.
    if (event->oldSize().height() != event->size().height() || !hasJustUnfolded())
        reveal(m_marks.first, m_opening.second);
}

/// Editing unfolds the text, so it begins only once the click is over, and keeps the clicked line where it
/// is. A finger would bring up the keyboard by mistake, and so would a presenter's click outside a challenge.
void CodeView::mouseReleaseEvent(QMouseEvent* event)
{
    const Guide& guide = m_workspace.guide;
    const bool isOnText = event->position().x() > marginWidth(0) + marginWidth(numberMargin);
    const bool isMeant = (guide.active() && !guide.step().goal.isEmpty()) ||
                         (!m_workspace.view.is(ViewState::Presenting) &&
                          event->deviceType() != QInputDevice::DeviceType::TouchScreen);
    FoldingEditor::mouseReleaseEvent(event);
    if (!isOnText || !isReadOnly() || !isMeant || hasJustUnfolded() || event->button() != Qt::LeftButton ||
        !m_workspace.edits.allowed())
        return;
    const long anchor = send(SCI_GETANCHOR);
    const long caret = send(SCI_GETCURRENTPOS);
    const int line = caretLine();
    const long row = send(SCI_VISIBLEFROMDOCLINE, line) - firstVisibleLine();
    m_workspace.view.set(ViewState::Editing, true);
    send(SCI_SETSEL, anchor, caret);
    setFirstVisibleLine(static_cast<int>(std::max(send(SCI_VISIBLEFROMDOCLINE, line) - row, 0L)));
}

bool CodeView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return FoldingEditor::viewportEvent(event);
    const auto* pointing = static_cast<QHelpEvent*>(event);
    const int line =
        static_cast<int>(send(SCI_LINEFROMPOSITION, send(SCI_POSITIONFROMPOINT, 0, pointing->y()))) + 1;
    showPlainTip(pointing->globalPos(),
                 showsNotes() && lineBox(line).contains(pointing->pos()) && !isFolded(line)
                     ? m_notes.textOf(line, m_workspace.session)
                     : QString(),
                 this);
    return true;
}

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
    // These are in widths of the font's size.
    constexpr double resultWidth = 5;
    constexpr double narrowestNote = 12;
    constexpr double wideNote = 21;
    const QStringList all = code().split(u'\n');
    std::vector<qsizetype> lengths;
    for (int line = 1; line <= all.size() && !m_notes.isEmpty() && file().isEmpty(); ++line) {
        if (!isFolded(line))
            lengths.push_back(all[line - 1].size());
    }
    std::ranges::sort(lengths);
    const std::size_t usualCount = lengths.size() * 4 / 5;
    const auto columnAfter = [this](qsizetype characters) {
        return marginWidth(0) + marginWidth(numberMargin) + marginWidth(2) +
               qRound(m_fontPixels * (0.602 * static_cast<double>(characters) + resultWidth));
    };
    // The few longest lines push their own result and note aside, if they would leave the others' too short.
    while (lengths.size() > 1 && lengths.back() > lengths[usualCount] &&
           roomAcross() - columnAfter(lengths.back()) < wideNote * m_fontPixels)
        lengths.pop_back();
    const int column = lengths.empty() ? 0 : columnAfter(lengths.back());
    m_noteColumn = roomAcross() - column >= narrowestNote * m_fontPixels ? column : 0;
    placeWorking();
    viewport()->update();
}

void CodeView::placeWorking()
{
    const int rowHeight = static_cast<int>(send(SCI_TEXTHEIGHT));
    const int line = isReadOnly() && !isFolded(m_marks.last) ? m_marks.last : 0;
    const int indent = line == 0 ? 0
                                 : static_cast<int>(send(SCI_POINTXFROMPOSITION, 0,
                                                         send(SCI_GETLINEINDENTPOSITION, m_marks.first - 1)));
    const int height = m_working->layOut({roomAcross(), line > 0, indent, m_noteColumn, m_fontPixels});
    const std::pair opening(line, line > 0 ? (height + rowHeight * 2 / 3) / rowHeight : 0);
    setViewportMargins(0, 0, 0, line > 0 ? 0 : std::min(height, this->height() * 2 / 3));
    if (std::exchange(m_opening, opening) != opening) {
        send(SCI_ANNOTATIONCLEARALL);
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
    return Theme::font(qRound(m_fontPixels * 0.94));
}

QRect CodeView::noteBox(int line) const
{
    const QRect result = resultBox(line);
    return m_noteColumn == 0 || result.isNull()
               ? QRect()
               : QRect(QPoint(result.right() + m_fontPixels / 2, result.top()),
                       QPoint(viewport()->width() - 2, result.bottom()));
}

QString CodeView::shownNote(int line) const
{
    const int width = noteBox(line).width();
    // The current statement's note is in its working, whole.
    if (!showsNotes() || width < 7 * m_fontPixels || isFolded(line) ||
        (line == m_marks.first && m_opening.first > 0))
        return {};
    return LineNotes::shortened(m_notes.textOf(line, m_workspace.session), QFontMetricsF(noteFont()), width);
}

int CodeView::activeLine() const
{
    return hasFocus() || m_marks.first == 0 ? caretLine() + 1 : m_marks.first;
}

void CodeView::refresh()
{
    const Session& session = m_workspace.session;
    // Results belong to the text that ran, and to no other.
    const bool current = session.runIsCurrent() && !m_workspace.edits.isTyping();

    const Moment& moment = session.moment();
    const std::optional<Problem> problem =
        current && moment.failed() ? moment.explanation->error : session.codeProblem();
    followCursor(problem);
    LineMarks marks = current ? lineMarksOf(session, file()) : LineMarks();
    if (!isReadOnly())
        marks.skipped.clear();
    const int errorLine =
        problem && problem->file == file() && !m_workspace.edits.isTyping() ? problem->line : 0;
    if (std::exchange(m_errorLine, errorLine) != errorLine) {
        markLines(ErrorLine, {errorLine});
        if (isReadOnly())
            reveal(errorLine);
    }
    if (m_justOpened && current)
        showWhatMatters();
    const QStringList notes =
        m_noteColumn > 0 && showsNotes() ? m_notes.textsWithValues(session) << QString() : QStringList();
    if (std::exchange(m_paintedNotes, notes) != notes)
        viewport()->update();
    if (marks == m_marks)
        return;
    const LineMarks old = std::exchange(m_marks, std::move(marks));
    if (old.first != m_marks.first || old.last != m_marks.last) {
        QSet<int> lines;
        for (int line = m_marks.first; line <= m_marks.last; ++line)
            lines << line;
        markLines(CurrentLine, lines);
        markLines(Arrow, {m_marks.first});
        if (isReadOnly() || !hasFocus())
            reveal(m_marks.first);
        placeWorking();
        viewport()->update();
    }
    if (old.skipped != m_marks.skipped)
        restyle();
    for (const auto* results : {&old.results, &std::as_const(m_marks).results}) {
        for (auto it = results->begin(); it != results->end(); ++it) {
            if (old.results.value(it.key()) != m_marks.results.value(it.key()) && !isFolded(it.key()))
                viewport()->update(resultBox(it.key()));
        }
    }
}

void CodeView::restyle()
{
    const std::string source = code().toStdString();
    std::vector<CodeStyle> styles = stylesOf(source, m_workspace.session);
    int line = 1;
    for (std::size_t at = 0; at < source.size(); line += source[at++] == '\n' ? 1 : 0) {
        if (isFolded(line))
            styles[at] = CodeStyle::Folded;
        else if (m_marks.skipped.contains(line))
            styles[at] = CodeStyle::Skipped;
    }
    send(SCI_STARTSTYLING, 0, 0xFF);
    SendScintilla(SCI_SETSTYLINGEX, static_cast<uintptr_t>(styles.size()),
                  reinterpret_cast<const char*>(styles.data()));
}

void CodeView::markLines(Marker marker, const QSet<int>& lines)
{
    markerDeleteAll(marker);
    for (const int line : lines) {
        if (line > 0)
            markerAdd(line - 1, marker);
    }
}

QSet<int> CodeView::linesMarked(Marker marker)
{
    QSet<int> found;
    for (int line = markerFindNext(0, 1U << marker); line >= 0; line = markerFindNext(line + 1, 1U << marker))
        found << line + 1;
    return found;
}

/// Marks the lines that differ from the pinned run's, or else from the lesson's own script.
void CodeView::markDifferences()
{
    const Session& session = m_workspace.session;
    const auto& pinned = session.pinned();
    const std::pair compared((pinned ? *pinned : recipeOf(session.lesson())).code(file()), code());
    if (std::exchange(m_compared, compared) == compared)
        return;
    QSet<int> lines;
    for (const DifferingLine& line : differingLines(compared.first, compared.second)) {
        if (line.added)
            lines << line.line;
    }
    if (lines != linesMarked(Differs))
        markLines(Differs, lines);
}

void CodeView::showWhatMatters()
{
    m_justOpened = false;
    const Session& session = m_workspace.session;
    if (!file().isEmpty())
        return;
    refold();
    const QSet<int> mattering = linesThatMatter(session, m_workspace.view, code());
    send(SCI_SETEMPTYSELECTION, 0);
    if (mattering.isEmpty())
        return scrollTo(session.program().lineOfFunction(session.framework().update));
    // The fold above goes out of view only if its row is needed.
    scrollTo(1);
    if (!isInView(std::ranges::max(mattering)))
        scrollTo(std::ranges::min(mattering));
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

void CodeView::paintEvent(QPaintEvent* event)
{
    QsciScintilla::paintEvent(event);
    const Colours& colours = m_workspace.theme.colours();
    QPainter painter(viewport());
    painter.setFont(Theme::codeFont(qRound(m_fontPixels * 0.92), QFont::Bold));
    const QFontMetricsF metrics(painter.font());
    for (auto it = m_marks.results.lowerBound(topLine()); it != m_marks.results.end(); ++it) {
        if (isFolded(it.key()))
            continue;
        const QRect box = resultBox(it.key()).adjusted(0, 0, -m_fontPixels / 3, 0);
        if (box.top() > event->rect().bottom())
            break;
        if (!box.isValid() || !event->region().intersects(box))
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
    painter.setFont(noteFont());
    for (int line = topLine(); m_noteColumn > 0 && line <= lines(); ++line) {
        if (!isFolded(line) && lineBox(line).top() > event->rect().bottom())
            break;
        if (const QRect box = isFolded(line) ? QRect() : noteBox(line); event->region().intersects(box)) {
            painter.setPen(colours.muted);
            painter.drawText(box, Qt::AlignVCenter, shownNote(line));
        }
    }
    // The editor has no signal for every way in which its lines can move.
    if (m_opening.first > 0)
        m_working->move(0, lineBox(m_opening.first).bottom() + 1);
    paintFolds(painter, m_fontPixels);
    if (hasFocus() && isReadOnly())
        drawFocusRing(painter, viewport()->rect(), m_workspace.theme);
}

} // namespace framewise
