#include "widgets/theme/stylesheet.h"

#include "core/script/folder.h"
#include "core/script/phrase.h"

#include <QApplication>
#include <QPalette>

namespace framewise {

void setPaletteAndFont(const Theme& theme)
{
    const Colours& c = theme.colours();
    QPalette palette(c.card, c.window);
    const QList<std::pair<QPalette::ColorRole, QColor>> roles{{QPalette::WindowText, c.text},
                                                              {QPalette::Text, c.text},
                                                              {QPalette::ButtonText, c.text},
                                                              {QPalette::Base, c.card},
                                                              {QPalette::AlternateBase, c.panel},
                                                              {QPalette::Highlight, c.accent},
                                                              {QPalette::HighlightedText, c.onAccent},
                                                              {QPalette::PlaceholderText, c.faint},
                                                              {QPalette::Link, c.accent},
                                                              {QPalette::ToolTipBase, c.card},
                                                              {QPalette::ToolTipText, c.text}};
    for (const auto& [role, colour] : roles)
        palette.setColor(role, colour);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, c.faint);

    if (palette != QApplication::palette())
        QApplication::setPalette(palette);
    if (const QFont font = Theme::font(theme.barPx(14)); font != QApplication::font())
        QApplication::setFont(font);
}

void styleApplication(const Theme& theme)
{
    const Colours& c = theme.colours();
    // In the sheet, @name is a colour and 8u is 8 pixels at the bars' scale.
    const QHash<QString, QColor> named{{"window", c.window},         {"card", c.card},
                                       {"panel", c.panel},           {"current", c.current},
                                       {"border", c.border},         {"text", c.text},
                                       {"muted", c.muted},           {"faint", c.faint},
                                       {"accent", c.accent},         {"onAccent", c.onAccent},
                                       {"accentSoft", c.accentSoft}, {"bad", c.bad},
                                       {"badSoft", c.badSoft},       {"good", c.good}};
    // The rules after this mark make targets large enough for a finger.
    const QString source =
        QString::fromUtf8(contentsOf(":/style.qss"))
            .section(QStringLiteral("/* On a small screen. */"), 0, theme.isForFingers() ? 1 : 0);
    static const QRegularExpression variable(QStringLiteral(R"(@(\w+)|(\d+)u\b)"));
    const QString sheet = replaceMatches(source, variable, [&](const QRegularExpressionMatch& match) {
        return match.hasCaptured(1) ? named[match.captured(1)].name()
                                    : QString::number(theme.barPx(match.captured(2).toInt())) + "px";
    });
    // Restyling every widget is slow, and a walkthrough's steps change only the panes' scale.
    if (sheet == qApp->styleSheet())
        return;
    setPaletteAndFont(theme);
    qApp->setStyleSheet(sheet);
}

} // namespace framewise
