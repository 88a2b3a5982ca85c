#include "core/plot/mathtext.h"

#include "core/plot/units.h"
#include "core/script/phrase.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// The sign that a command such as `alpha` stands for. One that sets a font has none, and `sin` is itself.
QString texSign(const QString& command)
{
    static const QStringList greek =
        QStringLiteral("alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi "
                       "rho varsigma sigma tau upsilon phi chi psi omega")
            .split(u' ');
    static const QHash<QString, QString> signs{
        {"cdot", "·"},   {"times", "×"},      {"circ", "°"},   {"degree", "°"}, {"pm", "±"},
        {"infty", "∞"},  {"sqrt", "√"},       {"approx", "≈"}, {"leq", "≤"},    {"geq", "≥"},
        {"varphi", "φ"}, {"varepsilon", "ε"}, {"quad", " "}};
    static const QRegularExpression styling(
        QStringLiteral("^(math.*|text.*|rm|bf|it|left|right|vec|hat|bar)$"));
    if (const qsizetype letter = greek.indexOf(command.toLower()); letter >= 0)
        return QChar(static_cast<int>((command[0].isUpper() ? u'Α' : u'α') + letter));
    return command.contains(styling) ? QString() : signs.value(command, command);
}

QString plainFormula(QString tex)
{
    static const QRegularExpression command(QStringLiteral(R"(\\(?!d?frac|d?dot)([A-Za-z]+) ?|\\[,;: ])"));
    static const QRegularExpression lowered(QStringLiteral(R"(_(?:(\d)|\{(\d)\}))"));
    static const QRegularExpression group(
        QStringLiteral(R"(\\d?frac\{([^{}]*)\}\{([^{}]*)\}|\\(d?dot) ?\{?(\w)\}?)"));
    static const QRegularExpression sum(QStringLiteral(R"([-+ ])"));
    tex = replaceMatches(tex, command, [](const QRegularExpressionMatch& match) {
        return match.hasCaptured(1) ? texSign(match.captured(1)) : QStringLiteral(" ");
    });
    tex = replaceMatches(tex, lowered, [](const QRegularExpressionMatch& match) {
        return QString(QChar(u'₀' + (match.captured(1) + match.captured(2)).toInt()));
    });
    tex = replaceMatches(tex, group, [](const QRegularExpressionMatch& match) {
        const auto part = [&match](int number) {
            return match.captured(number).contains(sum) ? QString(u'(' + match.captured(number) + u')')
                                                        : match.captured(number);
        };
        return match.hasCaptured(3)
                   ? QString(match.captured(4) + (match.capturedLength(3) == 3 ? u'\u0307' : u'\u0308'))
                   : QString(part(1) + u'/' + part(2));
    });
    return typeset(
        tex.remove(u'{').remove(u'}').remove(u'\\').replace(QStringLiteral("^°"), QStringLiteral("°")));
}

} // namespace

QString withoutTex(const QString& text)
{
    QStringList parts = text.split(u'$');
    // With an odd number of dollar signs, they are just that.
    if (parts.size() % 2 == 0)
        return text.simplified();
    for (qsizetype part = 1; part < parts.size(); part += 2)
        parts[part] = plainFormula(parts[part]);
    return parts.join(QString()).simplified();
}

} // namespace framewise
