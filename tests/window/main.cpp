#include "tests/window/app.h"

#include <QApplication>

#include <QTemporaryDir>

namespace {

/// Types into a lesson without a pause, until the test that started this program kills it.
int typeUntilKilled(const QString& lesson, const QString& text)
{
    framewise::test::App app(lesson);
    app.press("Ctrl+E Ctrl+End");
    app.type(text);
    for (int i = 0; i < 1200; ++i) {
        app.type("-");
        QTest::qWait(50);
    }
    return 1;
}

} // namespace

int main(int argc, char* argv[])
{
    const bool isVictim = argc == 4 && std::string_view(argv[1]) == "--type-until-killed";
    // The tests need no display or sound, and must not touch the user's settings or recovered work.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" SOURCE_DIR "/tests/data/screen.json");
    qputenv("QT_FONT_DPI", "96");
    qputenv("QT_QPA_FONTDIR", QFile::encodeName(home.path())); // Without fontconfig, Qt warns if it has none.
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(home.path()));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    if (!isVictim)
        qputenv("FRAMEWISE_HOME", QFile::encodeName(home.path()));
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home.filePath("pulse.socket")));
    const QApplication application(argc, argv);
    framewise::configureApplication();
    framewise::test::organizationSettings().setValue("code", "lua");
    QLocale::setDefault(QLocale::c());
    const QStringList arguments = QCoreApplication::arguments();
    return isVictim ? typeUntilKilled(arguments[2], arguments[3]) : framewise::test::runTests(arguments);
}
