#include "app/preferences.h"

#include "app/languages.h"

#include <QSettings>

namespace framewise {

namespace {

/// In the order of Theme::Kind.
QStringList storedThemes()
{
    return {"theme.light", "theme.dark", "theme.contrast"};
}

} // namespace

void restoreTheme(Theme& theme)
{
    const QSettings settings;
    theme.setZoom(settings.value("zoom", 1.0).toDouble());
    const qsizetype kind = storedThemes().indexOf(settings.value("theme").toString());
    theme.setKind(static_cast<Theme::Kind>(std::max<qsizetype>(kind, 0)));
}

void addPreferences(Workspace& workspace, const QString& language,
                    const std::function<void(const QString&)>& chooseLanguage)
{
    Theme& theme = workspace.theme;
    Commands& commands = workspace.commands;

    const auto zoomTo = [&theme](double zoom) {
        theme.setZoom(zoom);
        QSettings().setValue("zoom", theme.zoom());
    };
    constexpr double zoomStep = 0.125;
    commands.on(Command::LargerText, [&theme, zoomTo] { zoomTo(theme.zoom() + zoomStep); });
    commands.on(Command::SmallerText, [&theme, zoomTo] { zoomTo(theme.zoom() - zoomStep); });
    commands.on(Command::UsualText, [zoomTo] { zoomTo(1); });

    commands.addChoices(
        Command::ThemeMenu, {QObject::tr("Light"), QObject::tr("Dark"), QObject::tr("High contrast")},
        [&theme] { return static_cast<int>(theme.kind()); },
        [&theme](int index) {
            theme.setKind(static_cast<Theme::Kind>(index));
            QSettings().setValue("theme", storedThemes().at(index));
        });

    const QStringList codes = Language::available();
    QStringList names;
    std::ranges::transform(codes, std::back_inserter(names), &Language::nativeName);
    commands.addChoices(
        Command::LanguageMenu, names,
        [current = codes.indexOf(language)] { return static_cast<int>(current); },
        [codes, chooseLanguage](int index) {
            QSettings().setValue("language", codes[index]);
            chooseLanguage(codes[index]);
        });
}

} // namespace framewise
