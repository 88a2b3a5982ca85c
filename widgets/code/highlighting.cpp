#include "widgets/code/highlighting.h"

#include "core/script/text.h"

namespace framewise {

QColor colourOf(CodeStyle style, const Colours& colours)
{
    switch (style) {
    case CodeStyle::Plain: return colours.text;
    case CodeStyle::Keyword: return colours.keyword;
    case CodeStyle::Comment: return colours.muted;
    case CodeStyle::String: return colours.good;
    case CodeStyle::Folded:
    case CodeStyle::Skipped: return colours.faint;
    default:
        return colours.of(
            static_cast<Quantity>(static_cast<int>(style) - static_cast<int>(CodeStyle::FirstQuantity)));
    }
}

bool isBold(CodeStyle style)
{
    return style == CodeStyle::Keyword || style >= CodeStyle::FirstQuantity;
}

std::vector<CodeStyle> stylesOf(const std::string& source, const Session& session)
{
    std::vector<CodeStyle> styles(source.size(), CodeStyle::Plain);
    for (const Highlight& word : highlightsOf(source, session.language())) {
        constexpr std::array usual{CodeStyle::Plain, CodeStyle::Keyword, CodeStyle::String,
                                   CodeStyle::Comment};
        CodeStyle style = usual[static_cast<std::size_t>(word.kind)];
        if (word.kind == Highlight::Kind::Name) {
            if (const auto quantity = session.quantityOf(asText(word.text)))
                style = static_cast<CodeStyle>(static_cast<int>(CodeStyle::FirstQuantity) +
                                               static_cast<int>(*quantity));
        }
        std::fill_n(styles.begin() + static_cast<std::ptrdiff_t>(word.offset), word.text.size(), style);
    }
    return styles;
}

QString colouredHtml(const QString& text, const QColor& colour, bool bold)
{
    return QStringLiteral("<span style='color:%1;font-weight:%2'>")
               .arg(colour.name(), bold ? QStringLiteral("700") : QStringLiteral("400")) +
           text.toHtmlEscaped().replace(u' ', QStringLiteral("&nbsp;")) + "</span>";
}

QString codeHtml(const QString& code, const Session& session, const Colours& colours)
{
    const std::string source = code.toStdString();
    const std::vector<CodeStyle> styles = stylesOf(source, session);
    QString html;
    for (std::size_t begin = 0, end = 0; begin < source.size(); begin = end) {
        while (end < source.size() && styles[end] == styles[begin])
            ++end;
        html += colouredHtml(QString::fromStdString(source.substr(begin, end - begin)),
                             colourOf(styles[begin], colours), isBold(styles[begin]));
    }
    return html;
}

} // namespace framewise
