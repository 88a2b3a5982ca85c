#include "core/script/problem.h"
#include "core/script/language.h"

#include <QDir>

namespace framewise {

QString locatedIn(const QString& opened, const Problem& problem)
{
    const bool holdsFiles = QFileInfo(opened).isDir() || opened.endsWith(u".love", Qt::CaseInsensitive);
    QString file = opened;
    if (!problem.file.isEmpty()) {
        const bool isBeside = Language::ofFile(opened) != nullptr;
        file = QDir::cleanPath((isBeside ? QFileInfo(opened).path() : opened) + u'/' + problem.file);
    } else if (holdsFiles && problem.line > 0) {
        file = QDir::cleanPath(opened + "/main.lua");
    }
    return file + (problem.line > 0 ? u':' + QString::number(problem.line) : QString()) + ": " +
           problem.message;
}

QString lineText(const SourceLine& place)
{
    return place.file.isEmpty() ? QObject::tr("Line %1").arg(place.line)
                                : phrase(QObject::tr("%1, line %2"), place.file, place.line);
}

} // namespace framewise
