#include "core/plot/units.h"

#include "core/script/phrase.h"

namespace framewise {
namespace {

constexpr QStringView plainDigits = u"0123456789-−";
constexpr QStringView raisedDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻";

QString raised(QString digits)
{
    for (QChar& digit : digits)
        digit = raisedDigits[plainDigits.indexOf(digit)];
    return digits;
}

/// Each symbol of a unit with its power, in the order in which they are written.
using Powers = QList<std::pair<QString, int>>;

void multiply(Powers& powers, const QString& unit, int sign)
{
    static const QRegularExpression term(QStringLiteral(R"((/)|([^\s·*/()⁻⁰¹²³⁴-⁹]+)(⁻?)([⁰¹²³⁴-⁹]?))"));
    bool isBelow = false;
    for (const QRegularExpressionMatch& match : term.globalMatch(typeset(unit))) {
        isBelow = isBelow || match.hasCaptured(1);
        if (match.hasCaptured(1) || match.captured(2) == u"1")
            continue;
        const int size =
            match.capturedLength(4) > 0 ? static_cast<int>(raisedDigits.indexOf(match.captured(4))) : 1;
        const int power = (isBelow != (match.capturedLength(3) > 0) ? -sign : sign) * size;
        const auto known = std::ranges::find(powers, match.captured(2), &std::pair<QString, int>::first);
        if (known == powers.end())
            powers.emplace_back(match.captured(2), power);
        else
            known->second += power;
    }
}

QString combined(const QString& unit, const QString& other, int sign)
{
    if (unit.isEmpty() || other.isEmpty())
        return {};
    Powers powers;
    multiply(powers, unit, 1);
    multiply(powers, other, sign);
    QStringList above;
    QStringList below;
    for (const auto& [symbol, power] : powers) {
        if (power != 0)
            (power > 0 ? above : below)
                << symbol + (std::abs(power) > 1 ? raised(QString::number(std::abs(power))) : QString());
    }
    if (below.isEmpty())
        return above.join(u'·');
    return (above.isEmpty() ? QStringLiteral("1") : above.join(u'·')) + u'/' +
           (below.size() > 1 ? u'(' + below.join(u'·') + u')' : below.first());
}

} // namespace

QString typeset(const QString& text)
{
    static const QRegularExpression power(
        QStringLiteral(R"((?: ?\^ ?([-−]?\d+)|\b(\d+(?:\.\d+)?)e\+?([-−]?)0*(\d+))\b(?!\.\d))"));
    return replaceMatches(text, power, [](const QRegularExpressionMatch& match) {
        return match.hasCaptured(1)
                   ? raised(match.captured(1))
                   : QString(match.captured(2) + "×10" + raised(match.captured(3) + match.captured(4)));
    });
}

QString unitPer(const QString& unit, const QString& divisor)
{
    return combined(unit, divisor, -1);
}

QString unitTimes(const QString& unit, const QString& factor)
{
    return combined(unit, factor, 1);
}

QString withUnit(const QString& number, const QString& unit)
{
    return unit.isEmpty() ? number : number + QChar::Nbsp + unit;
}

} // namespace framewise
