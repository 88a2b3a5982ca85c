#include "app/preferences.h"

#include "app/languages.h"

#include <QSettings>

namespace framewise {

void addPreferences(Workspace& workspace, const QString& language,
                    const std::function<void(const QString&)>& chooseLanguage)
{
    Theme& theme = workspace.theme;
    Actions& actions = workspace.actions;
    QMenu* menu = actions.menu(Actions::View);
    const QSettings settings;
    theme.setZoom(settings.value("zoom", 1.0).toDouble());

    const auto zoomTo = [&theme](double zoom) {
        theme.setZoom(zoom);
        QSettings().setValue("zoom", theme.zoom());
    };
    constexpr double zoomStep = 0.125;
    actions.add("view.larger", menu, QObject::tr("Larger text"),
                "Ctrl++; Ctrl+=", [&theme, zoomTo] { zoomTo(theme.zoom() + zoomStep); });
    actions.add("view.smaller", menu, QObject::tr("Smaller text"), "Ctrl+-",
                [&theme, zoomTo] { zoomTo(theme.zoom() - zoomStep); });
    actions.add("view.usual-size", menu, QObject::tr("Usual text size"), "Ctrl+0", [zoomTo] { zoomTo(1); });
    menu->addSeparator();

    QMenu* themes = menu->addMenu(QObject::tr("Theme"));
    const auto addTheme = [&](const char* id, const QString& text, Theme::Kind kind) {
        if (settings.value("theme").toString() == QLatin1String(id))
            theme.setKind(kind);
        actions.addSwitch(
            id, themes, text, nullptr, [&theme, kind] { return theme.kind() == kind; },
            [&theme, kind, id](bool) {
                theme.setKind(kind);
                QSettings().setValue("theme", QLatin1String(id));
            });
    };
    addTheme("theme.light", QObject::tr("Light"), Theme::Kind::Light);
    addTheme("theme.dark", QObject::tr("Dark"), Theme::Kind::Dark);
    addTheme("theme.contrast", QObject::tr("High contrast"), Theme::Kind::HighContrast);

    QMenu* languages = menu->addMenu(QObject::tr("Language"));
    for (const QString& code : Language::available()) {
        actions.addSwitch(("language." + code.toLatin1()).constData(), languages, Language::nativeName(code),
                          nullptr, [isCurrent = code == language] { return isCurrent; },
                          [code, chooseLanguage](bool) {
                              QSettings().setValue("language", code);
                              chooseLanguage(code);
                          });
    }
}

} // namespace framewise
