#include "widgets/workspace/keynames.h"

#include "core/platform/keyboard.h"

#include <QKeyEvent>

namespace framewise {
namespace {

/// The combining mark of a dead key. It is null for any other key.
QChar accentOf(int key)
{
    // In the order of Qt's keys, from the grave accent to the ogonek.
    constexpr QStringView marks =
        u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";
    return key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Ogonek ? marks[key - Qt::Key_Dead_Grave]
                                                                   : QChar();
}

/// The name of what the key gives at the moment; "unknown" if LÖVE has none.
QString nameOfQtKey(const QKeyEvent& event)
{
    // Qt's own name serves for the rest.
    static const QHash<int, QString> others{
        {Qt::Key_Escape, "escape"}, {Qt::Key_Enter, "kpenter"},     {Qt::Key_Delete, "delete"},
        {Qt::Key_Insert, "insert"}, {Qt::Key_PageUp, "pageup"},     {Qt::Key_PageDown, "pagedown"},
        {Qt::Key_Backtab, "tab"},   {Qt::Key_Print, "printscreen"}, {Qt::Key_Menu, "application"},
        {Qt::Key_Shift, "lshift"},  {Qt::Key_Control, "lctrl"},     {Qt::Key_Alt, "lalt"},
        {Qt::Key_AltGr, "ralt"},    {Qt::Key_Meta, "lgui"}};
    QString name = others.value(event.key(), QKeySequence(event.key()).toString().toLower());
    if (name.size() == 1 && event.modifiers().testFlag(Qt::KeypadModifier))
        name.prepend(u"kp");
    return isKeyName(name.toStdString()) ? name : QStringLiteral("unknown");
}

bool isModifierName(const QString& name)
{
    return QStringList{"shift", "ctrl", "alt", "gui"}.contains(name.mid(1));
}

bool variesByLayout(const QString& place)
{
    return place.size() == 1 || place == u"nonusbackslash";
}

/// Guesses the name of a key that has so far been seen only with Shift or AltGr.
QString likelyPlainName(const QString& place, const QString& altered)
{
    // By a place and what Shift gives there, in the British, German, Spanish and French layouts.
    static const QHash<QString, QString> signs{{"\\~", "#"},
                                               {"\\'", "#"},
                                               {"]*", "+"},
                                               {"/_", "-"},
                                               {"m?", ","},
                                               {",.", ";"},
                                               {"./", ":"},
                                               {"nonusbackslash>", "<"},
                                               {"nonusbackslash|", "\\"}};
    return signs.value(place + altered, place.size() == 1 ? place : QStringLiteral("unknown"));
}

} // namespace

QString placeOf(const QKeyEvent& event)
{
    return platform::keyPlace(event.nativeScanCode(), event.nativeVirtualKey());
}

bool KeyNames::isAltered(const QKeyEvent& event) const
{
    return m_hasAltGr || !m_accent.isNull() ||
           event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier);
}

void KeyNames::note(const QKeyEvent& event)
{
    const QString place = placeOf(event);
    if (place == u"ralt")
        m_hasAltGr = event.type() != QEvent::KeyRelease;
    if (event.type() != QEvent::KeyPress)
        return;
    if (variesByLayout(place) && !isAltered(event))
        m_plainNames[place] = nameOfQtKey(event);
    if (const QChar accent = accentOf(event.key()); !accent.isNull() || !event.text().isEmpty())
        m_accent = accent;
}

QString KeyNames::nameOf(const QKeyEvent& event, const QString& place) const
{
    QString name = nameOfQtKey(event);
    if (place.isEmpty())
        return name;
    // The row of digits has those names even where they need Shift, and so has the keypad without Num Lock.
    if (place.front().isDigit() || place.startsWith(u"kp"))
        return place;
    // Qt does not tell the right Shift from the left.
    if (!variesByLayout(place))
        return name == u"unknown" || (isModifierName(name) && isModifierName(place)) ? place : name;
    // A browser keeps a dead key to itself, and then reports the next key as the letter with its accent.
    if (name == u"unknown" &&
        event.text().toLower().normalized(QString::NormalizationForm_D).startsWith(place))
        return place;
    const bool isLetter =
        QChar::isLetter(static_cast<char32_t>(event.key())) && !m_hasAltGr && m_accent.isNull();
    return isLetter || !isAltered(event) ? name : m_plainNames.value(place, likelyPlainName(place, name));
}

QString KeyNames::typedBy(const QKeyEvent& event) const
{
    QString text = event.text();
    // On Windows, AltGr is Ctrl and Alt together.
    const bool isCommand =
        event.modifiers().testFlag(Qt::ControlModifier) && !event.modifiers().testFlag(Qt::AltModifier);
    if (text.isEmpty() || text.front().category() == QChar::Other_Control || isCommand ||
        !accentOf(event.key()).isNull())
        return {};
    // Some systems join an accent to its letter only in a text field.
    const QString joined = QString(text + m_accent).normalized(QString::NormalizationForm_C);
    return joined.size() == 1 ? joined : text;
}

InputEvent KeyNames::pressFor(const QKeyEvent& event) const
{
    const QString place = placeOf(event);
    const QString name = nameOf(event, place);
    return {.key = name, .scancode = place == name ? QString() : place, .text = typedBy(event)};
}

} // namespace framewise
