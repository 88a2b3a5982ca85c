#include "widgets/theme/stylesheet.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>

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
                                       {"badSoft", c.badSoft},       {"good", c.good},
                                       {"current", c.current}};
    QFile file(QStringLiteral(":/style.qss"));
    file.open(QIODevice::ReadOnly);
    // The rules after this mark make targets large enough for a finger.
    const QString source = QString::fromUtf8(file.readAll())
                               .section(QStringLiteral("/* On a small screen. */"), 0,
                                        theme.screen() == Theme::Screen::Wide ? 0 : 1);
    static const QRegularExpression variable(QStringLiteral(R"(@(\w+)|(\d+)u\b)"));
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(source)) {
        sheet += source.mid(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? named[match.captured(1)].name()
                                      : QString::number(theme.barPx(match.captured(2).toInt())) + "px";
        copied = match.capturedEnd();
    }
    sheet += source.mid(copied);
    // Restyling every widget is slow, and a walkthrough's steps change only the panes' scale.
    if (sheet == qApp->styleSheet())
        return;
    setPaletteAndFont(theme);
    qApp->setStyleSheet(sheet);
}

} // namespace framewise
