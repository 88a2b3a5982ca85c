#include "app/mainwindow.h"
#include "tests/support/runner.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char* argv[])
{
    // The tests need no display or sound, and must not touch the user's settings or recovered work.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" SOURCE_DIR "/tests/data/screen.json");
    qputenv("QT_FONT_DPI", "96");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(home.filePath("pulse.socket")));
    const QApplication application(argc, argv);
    framewise::configureApplication();
    QLocale::setDefault(QLocale::c());
    return framewise::test::runTests(QCoreApplication::arguments());
}
