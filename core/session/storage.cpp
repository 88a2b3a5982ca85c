#include "core/session/storage.h"

#include <QSettings>
#include <QStandardPaths>

namespace framewise {
namespace {

QString chosenHome()
{
    return qEnvironmentVariable("FRAMEWISE_HOME");
}

} // namespace

void chooseStorage()
{
    if (chosenHome().isEmpty())
        return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, chosenHome());
}

QString recoveryFolder()
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    return (chosenHome().isEmpty() ? usual : chosenHome()) + "/recovery";
}

} // namespace framewise
