#include "core/analysis/motionnames.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// `ball.velX1` gives ball, vel, x, 1.
QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression word(QStringLiteral(R"([A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+)"));
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words << match.captured().toLower();
    return words;
}

/// Splits `vx`, `xpos` and `ballx`, but not `gravity` or `index`.
QStringList withAxisApart(const QString& word, const QString& name, const QStringList& others)
{
    static const QRegularExpression known(
        QStringLiteral("^(?:([vdaf]|vel|speed|pos|acc)([xy])|([xy])(v|vel|speed|pos))$"));
    if (const QRegularExpressionMatch match = known.match(word); match.hasMatch())
        return {match.captured(1) + match.captured(4), match.captured(2) + match.captured(3)};
    const bool endsInAxis =
        word.size() > 1 && name.endsWith(word) && (word.endsWith(u'x') || word.endsWith(u'y'));
    if (endsInAxis && others.contains(name.chopped(1) + (word.endsWith(u'x') ? u'y' : u'x')))
        return withAxisApart(word.chopped(1), {}, {}) << word.right(1);
    return {word};
}

} // namespace

MotionName::MotionName(const QString& name, const QStringList& others)
{
    static const QStringList ofVelocity{"u", "v", "d", "vel", "velocity", "speed", "spd"};
    static const QStringList ofPosition{"pos", "position", "location", "loc"};
    static const QStringList ofHeight{"h", "height", "altitude"};
    static const QStringList ofNeither{
        "a",         "f",   "g",   "acc", "accel", "acceleration", "force", "gravity", "scale",  "dir",
        "direction", "max", "min", "old", "prev",  "last",         "new",   "next",    "offset", "start"};
    QStringList words;
    for (const QString& word : wordsOfName(name))
        words << withAxisApart(word, name, others);
    // A body may itself be called `a` or `d`, so a table's name says nothing unless it is the last.
    const qsizetype ownWords =
        words.size() -
        wordsOfName(
            name.section(u'.', 0, name.count(u'.') > 1 ? -3 : 0).left(name.contains(u'.') ? name.size() : 0))
            .size();
    bool isVelocity = false;
    bool isPosition = false;
    bool isNeither = false;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString& word = words[i];
        const bool isOwn = i >= words.size() - ownWords || word.size() > 1;
        if (isOwn && (word == u"x" || word == u"y"))
            axis = word == u"x" ? Axis::Horizontal : Axis::Vertical;
        else if (isOwn && ofVelocity.contains(word))
            isVelocity = true;
        else if (ofPosition.contains(word) ||
                 (i == 0 && (words.size() == 1 || (words.size() == 2 && words[1][0].isDigit())) &&
                  (word == u"s" || word == u"distance" || ofHeight.contains(word))))
            isPosition = true;
        else
            body += word + u' ';
        isNeither = isNeither || (isOwn && ofNeither.contains(word));
    }
    role = isNeither            ? Role::Other
           : isVelocity         ? Role::Velocity
           : isPosition || axis ? Role::Position
                                : Role::Other;
    if (role == Role::Position && !axis) {
        isHeight = ofHeight.contains(words.value(0));
        axis = isHeight ? Axis::Vertical : Axis::Horizontal;
    }
}

} // namespace framewise
