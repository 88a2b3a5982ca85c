#pragma once

#include <QStringList>
#include <QTranslator>

namespace framewise {

/// The program's and Qt's translations, installed for as long as this lives.
class Translation
{
public:
    /// English, and each language that has a translation file, by code.
    static QStringList available();
    /// The language's name for itself.
    static QString nativeName(const QString& code);
    /// The one chosen in the menu, or else the system's.
    static QString usual();

    explicit Translation(const QString& code);

private:
    QTranslator m_qt;
    QTranslator m_own;
};

} // namespace framewise
