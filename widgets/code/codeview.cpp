#include "widgets/code/codeview.h"

#include "core/analysis/linediff.h"
#include "widgets/code/codesize.h"
#include "widgets/code/highlighting.h"
#include "widgets/code/workingpanel.h"
#include "widgets/theme/parts.h"

#include <QHelpEvent>
#include <QPaintEvent>
#include <QPainter>

namespace framewise {
namespace {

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
    setMarginType(innerMargin, SymbolMargin);
    setMarginMarkerMask(innerMargin, (1 << Differs) | (1 << FrameLoop) | (1 << OtherLoop));
    markerDefine(Background, CurrentLine);
    markerDefine(Background, ErrorLine);
    markerDefine(RightTriangle, Arrow);
    markerDefine(Circle, Breakpoint);
    markerDefine(LeftRectangle, Differs);
    for (int margin = 0; margin <= innerMargin; ++margin)
        setMarginSensitivity(margin, true);

    connect(this, &QsciScintilla::marginClicked, this, [this](int margin, int line) {
        if (margin == innerMargin && linesMarked(OtherLoop).contains(line + 1))
            chooseLoopAt(line + 1);
        else if (margin != innerMargin || !linesMarked(FrameLoop).contains(line + 1))
            m_workspace.stepper.toggleBreakpoint({file(), line + 1});
    });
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
    workspace.follow(Changed::Binding | Changed::Recipe, this, &CodeView::markLoops);

    workspace.follow(Changed::View, this, &CodeView::followMode);
    workspace.follow(Changed::View, this, &CodeView::fitFont);
    workspace.follow(Changed::Moment | Changed::Playing, this, &CodeView::refresh);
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
    m_openedAt = 0;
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
    markLoops();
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
    const int marked = m_marks.first > 0 ? m_marks.first : m_errorLine;
    if (editing && (!isInView(caretLine() + 1) || marked > 0)) {
        const int line = marked > 0 ? marked - 1 : std::min(topLine(), lines() - 1);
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
    defineLoopMarkers();
    markLoops();
    placeColumns();
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    const bool isAsOpened = topLine() == m_openedAt;
    QsciScintilla::resizeEvent(event);
    fitFont();
    event->oldSize().width() != event->size().width() ? placeColumns() : placeWorking();
    if (isReadOnly() && (m_workspace.guide.active() ? event->oldSize().width() != event->size().width()
                                                    : isAsOpened && m_marks.first == 0 && !hasJustUnfolded()))
        showWhatMatters();
    // A scroll bar that appears when a fold is opened must not take the view away from it.
    if (event->oldSize().height() != event->size().height() || !hasJustUnfolded())
        reveal(m_marks.first, m_opening.second);
    if (caretLine() + 1 == m_errorLine)
        reveal(m_errorLine);
    // A notice or the output may take room while a line is typed, and must not hide that line.
    if (!isReadOnly() && hasFocus() && event->oldSize().boundedTo(event->size()) != event->oldSize())
        send(SCI_SCROLLCARET);
}

/// Editing unfolds the text, so it begins only once the click is over, and keeps the clicked line where it
/// is. A finger would bring up the keyboard by mistake, and so would a presenter's click outside a challenge.
void CodeView::mouseReleaseEvent(QMouseEvent* event)
{
    const Guide& guide = m_workspace.guide;
    const bool isOnText =
        event->position().x() > marginWidth(0) + marginWidth(numberMargin) + marginWidth(innerMargin);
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
    showPlainTip(pointing->globalPos(), tipAt(pointing->pos()), this);
    return true;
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
    // The lines of a question or a challenge are there to be read, whether or not they have just run.
    const Guide& guide = m_workspace.guide;
    if (!isReadOnly() || session.ceiling() || (guide.active() && !guide.step().goal.isEmpty()))
        marks.skipped.clear();
    marks.results.removeIf(
        [&](const auto& result) { return !showsValuesOf(result.key(), session, m_workspace.view); });
    const int errorLine =
        problem && problem->file == file() && !m_workspace.edits.isTyping() ? problem->line : 0;
    if (std::exchange(m_errorLine, errorLine) != errorLine) {
        markLines(ErrorLine, {errorLine});
        // Mending code that opened with a mistake must not take the caret away.
        m_justOpened = m_justOpened && errorLine == 0;
        if (isReadOnly())
            reveal(errorLine);
    }
    if (m_justOpened && current)
        showWhatMatters();
    const QStringList notes = (m_noteColumn > 0 || !m_noteRows.isEmpty()) && showsNotes()
                                  ? m_notes.textsWithValues(session) << QString()
                                  : QStringList();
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
    const int update = session.program().frameLoopLines().value(
        0, session.program().lineOfFunction(session.framework().update));
    // The fold above goes out of view only if its row is needed.
    scrollTo(mattering.isEmpty() ? update : 1);
    if (!mattering.isEmpty() && !isInView(std::ranges::max(mattering)))
        scrollTo(folds().isEmpty() && !m_workspace.guide.active() ? update : std::ranges::min(mattering));
    m_openedAt = topLine();
}

void CodeView::paintEvent(QPaintEvent* event)
{
    QsciScintilla::paintEvent(event);
    QPainter painter(viewport());
    paintResults(painter, event->region());
    paintNotes(painter, event->region());
    // The editor has no signal for every way in which its lines can move.
    if (m_opening.first > 0)
        m_working->move(0, lineBox(m_opening.first).bottom() + 1);
    paintFolds(painter, m_fontPixels);
    if (hasFocus() && isReadOnly())
        drawFocusRing(painter, viewport()->rect(), m_workspace.theme);
}

} // namespace framewise
