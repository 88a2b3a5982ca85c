#include "app/launcher.h"
#include "app/requestedrun.h"
#include "app/subcommands.h"
#include "app/webpage.h"
#include "core/lesson/course.h"
#include "core/platform/browser.h"
#include "core/platform/system.h"

#include <QApplication>
#include <QFile>
#include <QLoggingCategory>

using namespace framewise;

namespace {

/// A mistyped name gets its message from `check`, with no window. A broken file does open one, since
/// it may have been double-clicked.
Options optionsOf(const QStringList& arguments)
{
    Options options = parseOptions(arguments);
    const QString name = options.lessons.value(0);
    if (options.subcommand == Options::Subcommand::Window && !name.isEmpty() && !QFile::exists(name) &&
        !loadCourse().ids().contains(name))
        options.subcommand = Options::Subcommand::Check;
    return options;
}

Options::Subcommand subcommandOf(const QStringList& arguments)
{
    try {
        return optionsOf(arguments).subcommand;
    } catch (const UsageError&) {
        return Options::Subcommand::Help; // The error is reported later, in the right language.
    }
}

/// Only the window needs a display, and only export needs fonts.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv)
{
    QStringList arguments;
    for (const std::string& argument : platform::arguments(argc, argv))
        arguments << QString::fromStdString(argument);
    const Options::Subcommand subcommand = subcommandOf(arguments);
    if (subcommand != Options::Subcommand::Window)
        platform::attachConsole();
    if (subcommand == Options::Subcommand::Export) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules(
            QStringLiteral("default.warning=false")); // Qt's remarks on having no desktop.
    }
    if (subcommand == Options::Subcommand::Window || subcommand == Options::Subcommand::Export)
        return std::make_unique<QApplication>(argc, argv);
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

int main(int argc, char* argv[])
{
    if constexpr (platform::isBrowser) {
        // The browser runs the event loop once main has returned, so these live as long as the page.
        static int count = 0;
        static const QApplication application(count, nullptr);
        configureApplication();
        static WebPage page;
        return Success;
    }
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    configureApplication();
    const QString requested = requestedLanguage(QCoreApplication::arguments());
    const bool known = Translation::available().contains(requested);
    Launcher launcher(known ? requested : Translation::usual());
    try {
        if (!known && !requested.isEmpty())
            throw UsageError(
                QObject::tr("--lang can be: %1.").arg(Translation::available().join(QStringLiteral(", "))));
        const Options options = optionsOf(QCoreApplication::arguments());
        if (options.subcommand != Options::Subcommand::Window)
            return runSubcommand(options);
        launcher.show(options);
    } catch (const UsageError& error) {
        report(QStringLiteral("framewise"),
               {0, error.problem().message + u'\n' + QObject::tr("See framewise --help.")});
        return WrongCall;
    }
    return QCoreApplication::exec();
}
