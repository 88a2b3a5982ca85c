#pragma once

// The patterns come from `QObject::tr`.
#include <QObject>
#include <QRegularExpression>

#include <string_view>

namespace framewise {

/// Converts UTF-8 text, such as a token's or a Lua string's.
inline QString asText(std::string_view utf8)
{
    return QString::fromUtf8(QByteArrayView(utf8));
}

/// The pattern with %1, %2 and so on filled in, all at once. `QString::arg` in a chain would fill in a
/// "%2" inside the first text too, and formulas such as `frame%2` have those.
template <typename... Parts>
QString phrase(const QString& pattern, const Parts&... parts)
{
    const auto textOfPart = []<typename Part>(const Part& part) {
        if constexpr (std::is_arithmetic_v<Part>)
            return QString::number(part);
        else
            return QString(part);
    };
    return pattern.arg(textOfPart(parts)...);
}

/// The text with each match of the pattern replaced by what `replacement` makes of that match.
template <typename Replacement>
QString replaceMatches(const QString& text, const QRegularExpression& pattern, const Replacement& replacement)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).mid(copied, match.capturedStart() - copied);
        result += replacement(match);
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

} // namespace framewise
