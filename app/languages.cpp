#include "app/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

namespace framewise {

QStringList Translation::available()
{
    QStringList codes{QStringLiteral("en")};
    for (const QFileInfo& file : QDir(QStringLiteral(":/translations")).entryInfoList())
        codes << file.baseName().section(u'_', 1);
    return codes;
}

QString Translation::nativeName(const QString& code)
{
    // Qt's own names carry a region, as in "American English".
    const QHash<QString, QString> plain{{"en", "English"}, {"es", "Español"}};
    const QString name = plain.value(code, QLocale(code).nativeLanguageName());
    return name.left(1).toUpper() + name.mid(1);
}

QString Translation::usual()
{
    for (const QString& wanted :
         QStringList{QSettings().value("language").toString()} + QLocale::system().uiLanguages()) {
        if (QString code = wanted.section(u'-', 0, 0); available().contains(code))
            return code;
    }
    return available().first();
}

Translation::Translation(const QString& code)
{
    // The builds that carry Qt with them carry its catalogues too.
    if (m_qt.load(":/qt-translations/qtbase_" + code + ".qm") ||
        m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(":/translations/framewise_" + code + ".qm"))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace framewise
