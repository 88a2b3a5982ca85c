#include "widgets/code/codeeditor.h"

#include "core/platform/keyboard.h"
#include "core/script/typing.h"
#include "widgets/code/highlighting.h"
#include "widgets/code/typingaids.h"

#include <Qsci/qscicommand.h>
#include <Qsci/qscicommandset.h>

#include <QGuiApplication>
#include <QKeyEvent>
#include <QTimer>

namespace framewise {

CodeEditor::CodeEditor(Workspace& workspace) : m_workspace(workspace)
{
    setUtf8(true);
    setEolMode(EolUnix);
    setBackspaceUnindents(true);
    // Typing shares the one undo stack with the controls. Scintilla's own serves only to take back an
    // input method's preview.
    send(SCI_SETUNDOCOLLECTION, 0);
    send(SCI_AUTOCSETORDER, SC_ORDER_PERFORMSORT);
    // The window's own commands must work from the editor too.
    const QList<int> kept{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X};
    for (QsciCommand* command : standardCommands()->commands()) {
        const int key = command->key() & ~static_cast<int>(Qt::KeyboardModifierMask);
        if (key < Qt::Key_Escape && !kept.contains(key))
            command->setKey(0);
    }
    connect(this, &QsciScintilla::textChanged, this, &CodeEditor::onTyped);
    setReadOnly(true);
    setFocusPolicy(Qt::TabFocus);
    setCaretWidth(0);
}

long CodeEditor::send(unsigned message, long first, long second) const
{
    return SendScintilla(message, static_cast<unsigned long>(first), second);
}

int CodeEditor::caretLine() const
{
    return static_cast<int>(send(SCI_LINEFROMPOSITION, send(SCI_GETCURRENTPOS)));
}

void CodeEditor::setFile(const QString& file)
{
    dropPreview();
    cancelList();
    m_file = file;
}

bool CodeEditor::takeScript()
{
    const QString script = m_workspace.session.recipe().code(m_file);
    // Python does not let a block mix tabs and spaces.
    const bool isLua = m_workspace.session.language() == Language::lua();
    if (const int width = isLua ? 2 : 4; tabWidth() != width)
        setTabWidth(width);
    setIndentationsUseTabs(!isLua && script.contains(u":\n\t"));
    if (script == m_text || m_workspace.edits.isTyping())
        return false;
    dropPreview();
    // Only what differs is replaced, so that the view, the caret and the breakpoints stay.
    const QByteArray before = m_text.toUtf8();
    const QByteArray after = script.toUtf8();
    const auto insideCharacter = [&after](qsizetype at) {
        return at < after.size() && (static_cast<unsigned char>(after[at]) & 0xC0U) == 0x80U;
    };
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (insideCharacter(head))
        --head;
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    while (insideCharacter(after.size() - tail))
        --tail;
    const bool wasReadOnly = isReadOnly();
    m_replacing = true;
    send(SCI_SETREADONLY, 0);
    send(SCI_SETTARGETRANGE, head, before.size() - tail);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(after.size() - tail - head),
                  after.constData() + head);
    send(SCI_SETREADONLY, wasReadOnly ? 1 : 0);
    if (!wasReadOnly)
        send(SCI_GOTOPOS, after.size() - tail);
    m_replacing = false;
    m_text = script;
    return true;
}

void CodeEditor::onTyped()
{
    if (m_replacing || m_previewing)
        return;
    m_text = text();
    m_workspace.edits.type(m_text, m_file);
    emit typed();
}

void CodeEditor::inputMethodEvent(QInputMethodEvent* event)
{
    if (isReadOnly())
        return;
    m_previewing = true;
    send(SCI_SETUNDOCOLLECTION, 1);
    // The committed part goes in by itself, so that it is kept even if a new preview follows it.
    // Unlike a paste, it would keep a carriage return, which Lua and the editor count differently.
    QString letters = event->commitString();
    letters.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    QInputMethodEvent committed;
    committed.setCommitString(letters, event->replacementStart(), event->replacementLength());
    QsciScintilla::inputMethodEvent(&committed);
    send(SCI_EMPTYUNDOBUFFER);
    m_previewing = false;
    if (text() != m_text)
        onTyped();
    m_previewing = !event->preeditString().isEmpty();
    if (m_previewing) {
        QInputMethodEvent preview(event->preeditString(), event->attributes());
        QsciScintilla::inputMethodEvent(&preview);
    } else {
        send(SCI_SETUNDOCOLLECTION, 0);
        if (!letters.isEmpty())
            assistAfter(letters.back());
    }
    event->accept();
}

void CodeEditor::dropPreview()
{
    if (!m_previewing)
        return;
    QInputMethodEvent nothing;
    inputMethodEvent(&nothing);
    QGuiApplication::inputMethod()->reset();
}

void CodeEditor::setEditing(bool editing)
{
    dropPreview();
    setReadOnly(!editing);
    setCaretWidth(editing ? 2 : 0);
    setFocusPolicy(editing ? Qt::StrongFocus : Qt::TabFocus);
    if (editing) {
        setFocus();
    } else {
        clearFocus();
        send(SCI_SETXOFFSET, 0);
        m_workspace.edits.stopTyping();
    }
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const QKeySequence suggest =
        QKeySequence::fromString(platform::localShortcut(QStringLiteral("Ctrl+Space")));
    if (!event->text().isEmpty())
        dropPreview();
    const bool isTab = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
    if (isTab && isReadOnly()) {
        event->ignore();
    } else if (event->key() == Qt::Key_Escape && !isListActive()) {
        send(SCI_CALLTIPCANCEL);
        m_workspace.view.set(ViewState::Editing, false);
    } else if (event->keyCombination() == suggest[0]) {
        offerCompletions(true);
    } else {
        // A browser gives Ctrl+Q the text "q", and Scintilla would type it. Ctrl with Alt is Windows's AltGr.
        const bool isCommand = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier) &&
                               !event->modifiers().testFlag(Qt::AltModifier);
        QKeyEvent press(event->type(), event->key(), event->modifiers(),
                        isCommand ? QString() : event->text());
        const int linesBefore = lines();
        QsciScintilla::keyPressEvent(&press);
        event->setAccepted(press.isAccepted());
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (isEnter && lines() > linesBefore)
            assistAfter(u'\n');
        else if (isEnter || event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete)
            assistAfter({}); // These keys have no text in a browser.
        else if (press.text().size() == 1)
            assistAfter(press.text().front());
    }
}

void CodeEditor::focusOutEvent(QFocusEvent* event)
{
    // A message about half-typed code can rearrange the panes, which hides the editor for a moment and may
    // shrink it. Scintilla then closes its list or its tip, just as the user has paused to read it.
    if (!isVisible() && !isReadOnly()) {
        QTimer::singleShot(0, this, [this, hadList = isListActive(), hadTip = isCallTipActive()] {
            if (!hasFocus())
                return;
            send(SCI_SCROLLCARET);
            if (hadList)
                offerCompletions(true);
            else if (hadTip)
                showCallTip();
        });
    }
    QsciScintilla::focusOutEvent(event);
}

void CodeEditor::assistAfter(QChar typed)
{
    if (isReadOnly())
        return;
    if (typed == u'\n' ||
        (typed.isPrint() && endsInBlockWord(textBeforeCaret(), m_workspace.session.language())))
        indentLine();
    if (typed.isLetter() || typed == u'.')
        offerCompletions(false);
    if (!isListActive())
        showCallTip();
}

QString CodeEditor::textBeforeCaret() const
{
    return text(0, static_cast<int>(send(SCI_GETCURRENTPOS)));
}

QString CodeEditor::textAfterCaret() const
{
    return text(static_cast<int>(send(SCI_GETCURRENTPOS)), length());
}

void CodeEditor::indentLine()
{
    const int line = caretLine();
    setIndentation(line, indentOfLastLine(text(0, static_cast<int>(send(SCI_GETLINEENDPOSITION, line))),
                                          m_workspace.session.language()));
    send(SCI_GOTOPOS, std::max(send(SCI_GETCURRENTPOS), send(SCI_GETLINEINDENTPOSITION, line)));
}

void CodeEditor::toggleComments()
{
    const long first = send(SCI_LINEFROMPOSITION, send(SCI_GETSELECTIONSTART));
    const bool hadSelection = hasSelectedText();
    // A selection that ends at the start of a line has none of that line.
    const long last = send(SCI_LINEFROMPOSITION, send(SCI_GETSELECTIONEND) - (hadSelection ? 1 : 0));
    const long start = send(SCI_POSITIONFROMLINE, first);
    const long end = send(SCI_GETLINEENDPOSITION, last);
    const QByteArray lines = withCommentsToggled(text(static_cast<int>(start), static_cast<int>(end)),
                                                 m_workspace.session.language())
                                 .toUtf8();
    const long after = start + static_cast<long>(lines.size());
    // Line by line, so that breakpoints keep their places.
    const QByteArrayList all = lines.split('\n');
    m_workspace.edits.endGesture();
    for (long line = first; line <= last; ++line) {
        const QByteArray& wanted = all[line - first];
        send(SCI_SETTARGETRANGE, send(SCI_POSITIONFROMLINE, line), send(SCI_GETLINEENDPOSITION, line));
        SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(wanted.size()), wanted.constData());
    }
    send(SCI_SETSEL, hadSelection ? start : after, after);
}

bool CodeEditor::isOnScreen(long position) const
{
    const QPoint corner(static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, position)),
                        static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, position)));
    return viewport()->rect().contains(corner) && QGuiApplication::screenAt(viewport()->mapToGlobal(corner));
}

void CodeEditor::offerCompletions(bool asked)
{
    const long caret = send(SCI_GETCURRENTPOS);
    const long style = caret > 1 ? send(SCI_GETSTYLEAT, caret - 2) : 0;
    if (isReadOnly() || style == static_cast<long>(CodeStyle::Comment) ||
        style == static_cast<long>(CodeStyle::String))
        return;
    const auto [prefix, names] =
        completionsAt(m_workspace.session.recipe(), textBeforeCaret(), textAfterCaret(), asked);
    if (names.isEmpty() || !isOnScreen(caret - static_cast<long>(prefix.size()))) {
        cancelList();
        return;
    }
    send(SCI_AUTOCSETSEPARATOR, ' ');
    SendScintilla(SCI_AUTOCSHOW, static_cast<uintptr_t>(prefix.size()),
                  names.join(u' ').toUtf8().constData());
}

void CodeEditor::showCallTip()
{
    const CallTip tip = callTipAt(m_workspace.session.recipe(), textBeforeCaret(), textAfterCaret());
    const long start = send(SCI_GETLINEINDENTPOSITION, caretLine());
    const long place = isOnScreen(start) ? start : send(SCI_GETCURRENTPOS);
    if (tip.text.isEmpty() || !isOnScreen(place)) {
        send(SCI_CALLTIPCANCEL);
        return;
    }
    SendScintilla(SCI_CALLTIPSHOW, static_cast<uintptr_t>(place), tip.text.toUtf8().constData());
    send(SCI_CALLTIPSETHLT, tip.first, tip.end);
}

} // namespace framewise
